"""The core, which knows no game. These are the names that a game is written with."""

from plaguecore.engine.draft import Chance, Draft
from plaguecore.engine.errors import PackError, SetupError
from plaguecore.engine.game import Game
from plaguecore.engine.messages import BaseCommand, BaseEvent
from plaguecore.engine.options import about
from plaguecore.engine.outcome import Result, Status
from plaguecore.engine.packs import Pack
from plaguecore.engine.presenters import Artist, Narrator, Refusal
from plaguecore.engine.rules import Rules
from plaguecore.engine.strategist import Strategist
from plaguecore.engine.text import count, listed, printable, stopped
from plaguecore.engine.values import (
    HIDDEN,
    FrozenMap,
    Handlers,
    Hidden,
    compact,
    including,
    interned,
    minus,
    plus,
    put,
    replace,
    without,
)
from plaguecore.kit.odds import chances
from plaguecore.kit.packs import check_ids, check_known, check_range, check_typed_ids
from plaguecore.kit.wording import unknown, verdict

__all__ = [
    "HIDDEN",
    "Artist",
    "BaseCommand",
    "BaseEvent",
    "Chance",
    "Draft",
    "FrozenMap",
    "Game",
    "Handlers",
    "Hidden",
    "Narrator",
    "Pack",
    "PackError",
    "Refusal",
    "Result",
    "Rules",
    "SetupError",
    "Status",
    "Strategist",
    "about",
    "chances",
    "check_ids",
    "check_known",
    "check_range",
    "check_typed_ids",
    "compact",
    "count",
    "including",
    "interned",
    "listed",
    "minus",
    "plus",
    "printable",
    "put",
    "replace",
    "stopped",
    "unknown",
    "verdict",
    "without",
]
