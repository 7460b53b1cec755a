"""What games are written with. The four games import nothing else but `plaguecore.drawing`."""

from plaguecore.engine.artist import Artist
from plaguecore.engine.chance import Weights
from plaguecore.engine.codec.kinds import Kind, SeatId
from plaguecore.engine.draft import Chance, Draft
from plaguecore.engine.errors import IllegalCommand, LogError, PackError, SetupError
from plaguecore.engine.game import Game
from plaguecore.engine.messages import BaseCommand, BaseEvent
from plaguecore.engine.narrator import Label, Labels, Narrator, Refusal
from plaguecore.engine.options import about
from plaguecore.engine.outcome import Result, Status
from plaguecore.engine.packs import Pack
from plaguecore.engine.rules import Rules
from plaguecore.engine.start import new
from plaguecore.engine.steps import Step
from plaguecore.engine.strategist import Strategist
from plaguecore.engine.text import count, listed, printable, quoted, stopped
from plaguecore.engine.values import HIDDEN, FrozenMap, Hidden
from plaguecore.kit.dispatch import Handlers
from plaguecore.kit.masks import menu, selected
from plaguecore.kit.odds import chances
from plaguecore.kit.packs import check_ids, check_known, check_range, check_typed_ids
from plaguecore.kit.questions import Questions
from plaguecore.kit.sharing import shared
from plaguecore.kit.values import amend, including, put, without
from plaguecore.kit.wording import house_note, unknown, verdict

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
    "IllegalCommand",
    "Kind",
    "Label",
    "Labels",
    "LogError",
    "Narrator",
    "Pack",
    "PackError",
    "Questions",
    "Refusal",
    "Result",
    "Rules",
    "SeatId",
    "SetupError",
    "Status",
    "Step",
    "Strategist",
    "Weights",
    "about",
    "amend",
    "chances",
    "check_ids",
    "check_known",
    "check_range",
    "check_typed_ids",
    "count",
    "house_note",
    "including",
    "listed",
    "menu",
    "new",
    "printable",
    "put",
    "quoted",
    "selected",
    "shared",
    "stopped",
    "unknown",
    "verdict",
    "without",
]
