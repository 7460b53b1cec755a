"""The methods on one connection to a hosted table: the service's, and those that a host adds."""

from __future__ import annotations

import re
from typing import Any

from attrs import evolve

from plaguecore.engine.choices import Choices
from plaguecore.engine.errors import UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.text import listed
from plaguecore.server import parameters as hosted
from plaguecore.server.deal import Deal
from plaguecore.server.guards import Limits, Rate
from plaguecore.server.table import Table, saving
from plaguecore.service import parameters as p, results as r
from plaguecore.service.jsonrpc import INVALID_PARAMS, Fault, method
from plaguecore.service.seated import Link, about, exported

_SHARED = "Other tables are still playing this deal. It can be seen once all have ended."


class Guest(Link):
    max_batch = 10

    def __init__(self, table: Table, seat: int | None, limits: Limits, key: str | None) -> None:
        super().__init__(table.name, seat)
        self.max_message = limits.message
        self._at, self._key, self._rate = table, key, Rate(limits.rate)

    def _perform(self, name: str, params: Any) -> Any:
        self._rate.count()
        with saving():
            return super()._perform(name, params)

    def _game(self, table: str) -> Game:
        if self._is_shut_out():
            raise UsageError(_SHARED, code="shared_deal")
        if self._at.game is None:
            raise UsageError("the game has not begun", code="not_begun")
        return self._at.game

    def _game_or_id(self, asked: p.OfGame) -> Game:
        assert self._at.blank
        return self._at.blank

    def _is_shut_out(self) -> bool:
        return self.seat is None and self._shares_its_deal()

    def _shares_its_deal(self) -> bool:
        booking = self._at.booking
        return len(booking.deal) > 1 and not booking.closed

    def _view(self, game: Game, seat: int | None, asked: p.Showing, new_steps: int = 1) -> r.View:
        view = super()._view(game, seat, asked, new_steps)
        booking, clocks = self._at.booking, self._at.clocks
        if not booking.aids:
            view = evolve(view, legal=tuple(evolve(it, hint="") for it in view.legal))
        if view.may_undo and not (booking.undo and game.to_act):
            view = evolve(view, may_undo=False)
        return evolve(view, clocks=clocks.now().left) if clocks else view

    def _deal(self, seat: int) -> tuple[Deal, int]:
        if (deal := self._at.deal) is None:
            raise UsageError("this game was opened from a log, and needs no phrase")
        return deal, deal.place(self.table, seat)

    def standing(self) -> r.Hosting:
        table, booking, present = self._at, self._at.booking, self._at.present
        game, clocks = None if self._is_shut_out() else table.game, table.clocks
        seats = enumerate(zip(booking.players, booking.bots, strict=True))
        sitters = tuple(
            r.Sitter(name, bot, bool(bot) or at in present) for at, (name, bot) in seats
        )
        return r.Hosting(
            stage=table.stage,
            tick=game.tick if game else None,
            seat=self.seat,
            seats=sitters,
            spectators=sum(page.seat is None for page in table.pages.copy()),
            clocks=clocks.now().left if clocks and game else None,
            running=clocks.running if clocks and game else (),
            undo=booking.undo,
            undo_request=table.undo_request if game else None,
            aids=booking.aids,
            held_by=tuple(table.held_by()),
            luck=self._luck(),
            notice=table.trouble or self._notice(sitters),
        )

    def _luck(self) -> r.Luck | None:
        table, deal = self._at, self._at.deal
        if deal is None or table.commitment is None:
            return None
        given = deal.given  # first, so that phrases never come without their hashes
        return r.Luck(
            commitment=table.commitment,
            place=None if self.seat is None else deal.place(self.table, self.seat),
            hashes=deal.exchange.hashes if deal.exchange else None,
            phrases=given,
            receipt=None if self._is_shut_out() else table.receipt,
            key=self._key,
        )

    def _notice(self, sitters: tuple[r.Sitter, ...]) -> str:
        if self._is_shut_out() or (self._at.stage == "ended" and self._shares_its_deal()):
            return _SHARED
        if self._at.booking.ruling or self._at.stage != "waiting":
            return self._at.booking.ruling
        if missing := [each.name for each in sitters if not each.present]:
            return f"Waiting for {listed(missing)} to come to the table."
        return "Waiting for the other tables." if self._shares_its_deal() else "Shuffling."

    @method
    def about(self, asked: p.AtTable) -> r.About:
        """The table's game, players and options."""
        return about(self.table, self._game_or_id(p.OfGame()))

    @method
    def hosting(self, asked: p.AtTable) -> r.Hosting:
        """What the host adds to the game. It is also sent by itself, whenever it changes."""
        return self.standing()

    @method
    def play(self, asked: hosted.Playing) -> r.View:  # type: ignore[override]
        """Plays all the commands or none, and gives the seat's view once they are on the disk.

        Only the last command may draw, or turn on a secret.
        """
        if asked.key is not None:
            _check(asked.key, "[0-9A-Za-z]{1,32}", "key: give 1 to 32 letters and digits")
        return self._view(self._at.play(asked, asked.key), asked.seat, asked, len(asked.commands))

    @method
    def choices(self, asked: p.Choosing) -> Choices[Any]:
        """The next field to choose on the way to a legal command, with a button for each value."""
        found: Choices[Any] = super().choices(asked)
        if self._at.booking.aids:
            return found
        return evolve(found, answers=tuple(evolve(each, hint="") for each in found.answers))

    @method
    def export(self, asked: hosted.Exporting) -> r.Export:  # type: ignore[override]
        """The seat's own log. Once the table is closed, the whole game in any format."""
        game = self._game(self.table)
        if self._at.booking.closed:
            return exported(game if asked.at is None else game.at(asked.at), asked.format)
        if self._shares_its_deal():
            raise UsageError(_SHARED, code="shared_deal")
        return exported(game.seen_by(self.seat), asked.format)

    @method
    def promise(self, asked: hosted.Promising) -> None:
        """Promises a phrase. Send it on each new connection, until the game has begun."""
        _check(asked.hash, "[0-9a-f]{64}", "hash: give 64 hexadecimal digits, in lower case")
        deal, place = self._deal(asked.seat)
        deal.promise(self, place, asked.hash)

    @method
    def phrase(self, asked: hosted.Phrasing) -> None:
        """Gives the phrase. Send it only once you hold the commitment and everyone's hash."""
        _check(asked.phrase, "[0-9a-f]{32}", "phrase: give 32 hexadecimal digits, in lower case")
        deal, place = self._deal(asked.seat)
        deal.give(place, asked.phrase)

    @method
    def resign(self, asked: p.AtSeat) -> None:
        """Ends the game. All the others win it, or in a cooperative game nobody does."""
        self._at.resign(asked.seat)

    @method
    def ask_undo(self, asked: hosted.AskingUndo) -> None:
        """Asks the other people to let the seat take its last step back. Bots always agree."""
        self._at.ask_undo(asked.seat, asked.tick)

    @method
    def answer_undo(self, asked: hosted.AnsweringUndo) -> None:
        """Agrees to the request or refuses it. The seat that asked withdraws it by refusing."""
        self._at.answer_undo(asked.seat, asked.tick, asked.agree)

    @method
    def hold(self, asked: hosted.Holding) -> None:
        """Makes the bots wait until the seat has played, for a minute at most."""
        self._at.hold(asked.seat, asked.hold)


def _check(text: str, form: str, remedy: str) -> None:
    if not re.fullmatch(form, text):
        raise Fault(INVALID_PARAMS, "data", f"params.{remedy}")
