"""An event-sourced rules engine for board games. Start with `new` or `load`."""

from typing import TYPE_CHECKING

from plaguecore.audit.findings import Finding
from plaguecore.audit.validate import Report, validate
from plaguecore.engine import lazy as _lazy
from plaguecore.engine.artist import Artist
from plaguecore.engine.catalogue import (
    CommandInfo,
    GameInfo,
    game_info,
    list_games,
    load_pack,
    pack_text,
)
from plaguecore.engine.choices import Answer, Choices
from plaguecore.engine.copying import replace
from plaguecore.engine.dicts import from_dict, to_dict
from plaguecore.engine.draft import Chance, Draft
from plaguecore.engine.errors import (
    DataError,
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
from plaguecore.engine.game import Game, Preview
from plaguecore.engine.history import Undo
from plaguecore.engine.messages import BaseCommand, BaseEvent
from plaguecore.engine.narrator import Label, Narrator
from plaguecore.engine.options import OptionInfo, about
from plaguecore.engine.outcome import Result, Status
from plaguecore.engine.packs import Block, Pack
from plaguecore.engine.pictures import artist, panels, svg, text
from plaguecore.engine.rules import Rules
from plaguecore.engine.start import new
from plaguecore.engine.steps import Step
from plaguecore.engine.strategist import Strategist
from plaguecore.engine.text import printable
from plaguecore.engine.values import HIDDEN, FrozenMap, Hidden
from plaguecore.log.plog import dumps, load, loads, save
from plaguecore.log.writing import write_file

if TYPE_CHECKING:
    from plaguecore.audit.corrections import would_change
    from plaguecore.audit.diff import Change, Diff, diff
    from plaguecore.audit.receipts import receipt
    from plaguecore.audit.seals import keygen, seal
    from plaguecore.engine.schema import schema
    from plaguecore.log.recorder import Recorder
    from plaguecore.log.saves import from_save
    from plaguecore.log.share import from_share, share
    from plaguecore.log.transcript import transcript
    from plaguecore.log.transcript_reader import from_transcript
    from plaguecore.tournament.commitments import (
        Commitment,
        commit,
        new_committed,
        new_listed,
        read_secret,
        reveal,
    )
    from plaguecore.tournament.folder import audit_folder
    from plaguecore.tournament.listing import Pairing
    from plaguecore.tournament.reports import Audit
    from plaguecore.tournament.rounds import Round, pair
    from plaguecore.tournament.verdicts import AuditFinding, Decision, Standing, Verdict
    from plaguecore.viewer.page import html
else:
    # Loaded when first used, so that a program that only plays or validates starts quickly.
    __getattr__, __dir__ = _lazy.exports(
        globals(),
        {
            "tournament.commitments": (
                "Commitment commit new_committed new_listed read_secret reveal"
            ),
            "audit.corrections": "would_change",
            "audit.diff": "Change Diff diff",
            "tournament.folder": "audit_folder",
            "audit.receipts": "receipt",
            "tournament.reports": "Audit",
            "audit.seals": "keygen seal",
            "tournament.verdicts": "AuditFinding Decision Standing Verdict",
            "tournament.listing": "Pairing",
            "tournament.rounds": "Round pair",
            "engine.schema": "schema",
            "log.recorder": "Recorder",
            "log.transcript_reader": "from_transcript",
            "log.saves": "from_save",
            "log.share": "from_share share",
            "log.transcript": "transcript",
            "viewer.page": "html",
        },
    )

__all__ = [
    "HIDDEN",
    "Answer",
    "Artist",
    "Audit",
    "AuditFinding",
    "BaseCommand",
    "BaseEvent",
    "Block",
    "Chance",
    "Change",
    "Choices",
    "CommandInfo",
    "Commitment",
    "DataError",
    "Decision",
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
    "Label",
    "LogError",
    "Narrator",
    "NotALog",
    "OptionInfo",
    "Pack",
    "PackError",
    "Pairing",
    "PlagueError",
    "Preview",
    "Recorder",
    "Report",
    "Result",
    "Round",
    "Rules",
    "RulesError",
    "SetupError",
    "Standing",
    "Status",
    "Step",
    "Strategist",
    "Undo",
    "UsageError",
    "Verdict",
    "about",
    "artist",
    "audit_folder",
    "commit",
    "diff",
    "dumps",
    "from_dict",
    "from_save",
    "from_share",
    "from_transcript",
    "game_info",
    "html",
    "keygen",
    "list_games",
    "load",
    "load_pack",
    "loads",
    "new",
    "new_committed",
    "new_listed",
    "pack_text",
    "pair",
    "panels",
    "printable",
    "read_secret",
    "receipt",
    "replace",
    "reveal",
    "save",
    "schema",
    "seal",
    "share",
    "svg",
    "text",
    "to_dict",
    "transcript",
    "validate",
    "would_change",
    "write_file",
]
