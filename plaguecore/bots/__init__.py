"""Bots for any game, and the loop that lets them play."""

from plaguecore.bots.choosing import BOTS, Bot, choose
from plaguecore.bots.loop import next_move, play_out
from plaguecore.bots.search import Search
from plaguecore.bots.simulation import Simulation, simulate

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
