"""Bots for any game, and the loop that lets them play."""

from typing import TYPE_CHECKING

from plaguecore.bots.choosing import BOTS, Bot, choose
from plaguecore.bots.loop import next_move, play_out
from plaguecore.bots.search import Search
from plaguecore.engine import lazy

if TYPE_CHECKING:
    from plaguecore.bots.simulation import Simulation, simulate
else:
    __getattr__, __dir__ = lazy.exports(globals(), {"simulation": "Simulation simulate"})

__all__ = [
    "BOTS",
    "Bot",
    "Search",
    "Simulation",
    "choose",
    "next_move",
    "play_out",
    "simulate",
]
