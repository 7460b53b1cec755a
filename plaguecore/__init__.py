"""An event-sourced rules engine for board games. Start with `new` or `load`."""

from plaguecore.engine.catalogue import GameInfo, game_info, list_games, load_pack, pack_text
from plaguecore.engine.draft import Chance, Draft
from plaguecore.engine.errors import (
    DrawError,
    DrawNeeded,
    IllegalCommand,
    LogError,
    NotALog,
    PackError,
    PlagueError,
    RulesError,
    SetupError,
    UsageError,
)
from plaguecore.engine.game import Game, svg, text
from plaguecore.engine.messages import BaseCommand, BaseEvent
from plaguecore.engine.options import about
from plaguecore.engine.outcome import Result, Status
from plaguecore.engine.packs import Pack
from plaguecore.engine.parts import Artist, Narrator, Strategist
from plaguecore.engine.rules import Rules
from plaguecore.engine.start import new
from plaguecore.engine.steps import Step
from plaguecore.engine.text import printable
from plaguecore.engine.values import HIDDEN, FrozenMap, Hidden, replace
from plaguecore.engine.wire import from_dict, to_dict

__all__ = [
    "HIDDEN",
    "Artist",
    "BaseCommand",
    "BaseEvent",
    "Chance",
    "Draft",
    "DrawError",
    "DrawNeeded",
    "FrozenMap",
    "Game",
    "GameInfo",
    "Hidden",
    "IllegalCommand",
    "LogError",
    "Narrator",
    "NotALog",
    "Pack",
    "PackError",
    "PlagueError",
    "Result",
    "Rules",
    "RulesError",
    "SetupError",
    "Status",
    "Step",
    "Strategist",
    "UsageError",
    "about",
    "from_dict",
    "game_info",
    "list_games",
    "load_pack",
    "new",
    "pack_text",
    "printable",
    "replace",
    "svg",
    "text",
    "to_dict",
]
