"""All the methods, for a caller who is trusted with every seat and every secret."""

from __future__ import annotations

import base64
from contextlib import suppress
from typing import Any, ClassVar

import plaguecore as pc
from plaguecore.audit.validate import Report
from plaguecore.engine.errors import DrawNeeded, PlagueError, RulesError, UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.text import quoted
from plaguecore.service import parameters as p, results as r
from plaguecore.service.jsonrpc import INVALID_PARAMS, Fault, method
from plaguecore.service.seated import Seated, about, just_one


class Service(Seated):
    """Open tables, and the methods of the protocol on them.

    Give `call` a JSON-RPC request as plain data, or `answer` its text. The caller is trusted with
    every seat and every secret, but no method reads or writes a file. Use it from one thread.

    Attributes:
        max_tables: The most tables that can be open at once.
    """

    max_tables: ClassVar[int] = 1000

    def __init__(self) -> None:
        self._tables: dict[str, Game] = {}
        self._opened = 0

    def _game(self, table: str) -> Game:
        if table not in self._tables:
            raise UsageError(f"there is no open table {quoted(table)}", code="no_such_table")
        return self._tables[table]

    def _keep(self, table: str, game: Game) -> None:
        self._tables[table] = game

    def _details(self, error: PlagueError) -> dict[str, Any]:
        if isinstance(error, DrawNeeded):
            return {"stream": error.stream, "options": pc.to_dict(error.options)}
        if isinstance(error, RulesError) and error.game:
            with suppress(PlagueError):  # a seat's game has no code
                return {"share": pc.share(error)}
        return {}

    @method
    def new(self, asked: p.Starting) -> r.About:
        """Sets a game up at a new table."""
        self._check_room()
        game = pc.new(
            asked.game,
            asked.players,
            seed=asked.seed,
            options=asked.options,
            pack=asked.pack,
            draws=asked.draws,
        )
        return self._seat(game)

    @method
    def open(self, asked: p.Opening) -> r.About:
        """Opens a saved game at a new table. Only `validate` shows that a log is honest."""
        self._check_room()
        name, text = just_one(asked)
        if name == "log":
            return self._seat(pc.loads(log_bytes(text)))
        return self._seat(pc.from_share(text) if name == "code" else pc.from_transcript(text))

    @method
    def fork(self, asked: p.Forking) -> r.About:
        """Copies a game, up to a step, to a new table."""
        self._check_room()
        game = self._game(asked.table).at(asked.at)
        return self._seat(game if asked.seed is None else game.reseed(asked.seed))

    @method
    def bot(self, asked: p.Advising) -> r.Advice[Any]:
        """A bot's move for a seat, from what that seat may see."""
        from plaguecore.bots import choose

        return r.Advice(choose(self._game(asked.table), asked.seat, asked.bot))

    @method
    def undo(self, asked: p.Undoing) -> r.Changed:
        """Takes steps back. The log keeps them, and who asked."""
        return self._change(asked, self._game(asked.table).undo(asked.steps, asked.seat))

    @method
    def end(self, asked: p.Ending) -> r.Changed:
        """Ends the game from outside its rules: a resignation, a time-out, a referee's word."""
        return self._change(asked, self._game(asked.table).end(asked.winners, asked.reason))

    @method
    def close(self, asked: p.AtTable) -> None:
        """Forgets a table. Export its game first to keep it."""
        self._game(asked.table)
        del self._tables[asked.table]

    @method
    def validate(self, asked: p.Validating) -> Report:
        """Checks that every move was legal, and gave the recorded draws and events."""
        name, text = just_one(asked)
        return pc.validate(log_bytes(text) if name == "log" else pc.dumps(self._game(text)))

    def _check_room(self) -> None:
        if len(self._tables) >= self.max_tables:
            cause = f"at most {self.max_tables} tables can be open; close one"
            raise UsageError(cause, code="too_many_tables")

    def _seat(self, game: Game) -> r.About:
        opened = about(f"t{self._opened + 1}", game)
        self._opened += 1
        self._keep(opened.table, game)
        return opened

    def _change(self, asked: p.AtTable, game: Game) -> r.Changed:
        self._keep(asked.table, game)
        return r.Changed(game.tick)


def log_bytes(text: str) -> bytes:
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise Fault(INVALID_PARAMS, "data", "params.log: this is not Base64") from None
