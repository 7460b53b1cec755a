"""An event-sourced rules engine for board games. Start with `new` or `load`."""

from plaguecore.audit.diff import Diff, diff
from plaguecore.audit.validate import Finding, Report, validate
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
from plaguecore.log.plog import dumps, load, loads, save
from plaguecore.log.recorder import Recorder
from plaguecore.log.retelling import from_transcript
from plaguecore.log.share import from_share, share
from plaguecore.log.transcript import transcript

__all__ = [
    "HIDDEN",
    "Artist",
    "BaseCommand",
    "BaseEvent",
    "Chance",
    "Diff",
    "Draft",
    "DrawError",
    "DrawNeeded",
    "Finding",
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
    "Recorder",
    "Report",
    "Result",
    "Rules",
    "RulesError",
    "SetupError",
    "Status",
    "Step",
    "Strategist",
    "UsageError",
    "about",
    "diff",
    "dumps",
    "from_dict",
    "from_share",
    "from_transcript",
    "game_info",
    "list_games",
    "load",
    "load_pack",
    "loads",
    "new",
    "pack_text",
    "printable",
    "replace",
    "save",
    "share",
    "svg",
    "text",
    "to_dict",
    "transcript",
    "validate",
]
