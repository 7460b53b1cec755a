"""An event: the server follows its terms file, hosts each round, and posts what must be public."""

from __future__ import annotations

import asyncio
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import astuple

from plaguecore.audit.files import File, refusal
from plaguecore.engine import inside
from plaguecore.engine.errors import PlagueError, UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.text import fold, listed, printable
from plaguecore.server.board import LOOK, Board, stamp
from plaguecore.server.hall import Hall
from plaguecore.server.store import Booking, new_link
from plaguecore.server.table import logger
from plaguecore.tournament import listing
from plaguecore.tournament.commitments import new_committed, read_secret
from plaguecore.tournament.deciding import awarded
from plaguecore.tournament.names import table_key
from plaguecore.tournament.rulings import Bye
from plaguecore.tournament.terms import Terms, read_tournament


class Event:
    """The terms are the organiser's file, so all here is done again if a change undoes it.

    Attributes:
        entrants: Each one's name, by their link.
        problems: Sentences for the organiser on what cannot be hosted or posted.
    """

    def __init__(self, hall: Hall, terms: File) -> None:
        self._hall, self.terms = hall, Path(terms)
        self._stamp: object = None
        self._links = hall.store.read("entrants", "links", tuple[tuple[str, str], ...]) or ()
        self.entrants: dict[str, str] = {}
        self.problems: tuple[str, ...] = ()
        self._read()
        self.board = Board(hall, self.terms, lambda: self.tournament, self.name)
        hall.unposted = lambda booking: any(self._unposted(booking))

    @property
    def name(self) -> str:
        return self.tournament.name or self.terms.stem

    def tables_of(self, entrant: str) -> list[dict[str, str]]:
        """An entrant's tables so far, each with the link to their seat."""
        roster, hall = self.tournament.roster, self._hall
        return [
            {"table": booking.listed, "link": f"t/{link}"}
            for booking in hall.bookings.copy().values()
            for player, link in zip(booking.players, booking.links, strict=True)
            if booking.listed and (player == entrant or roster.aliases.get(fold(player)) == entrant)
            if all(name in hall.bookings for name in booking.deal)
        ]

    def bye_of(self, entrant: str) -> int | None:
        """The number of the latest round, if the entrant has a bye in it."""
        latest = self.tournament.rounds
        return latest if Bye(latest, entrant) in self.tournament.byes else None

    async def follow(self) -> None:
        hall = self._hall
        while True:
            hall.news.clear()
            try:
                await asyncio.to_thread(self._read)
                for booking in list(filter(self._is_void, hall.bookings.copy().values())):
                    await hall.drop(booking)
                problems = await asyncio.to_thread(tuple, self._book())
                await asyncio.to_thread(self._post)
            except (PlagueError, OSError) as error:
                problems = (str(error),)
            for problem in (each for each in problems if each not in self.problems):
                logger.error("%s", problem)
            self.problems = problems
            for booking in hall.bookings.copy().values():
                if not booking.closed and hall.may_reveal(booking):
                    hall.take_up(booking)
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK):
                    await hall.news.wait()

    def _read(self) -> None:
        if (now := stamp(self.terms)) and now == self._stamp:
            return
        tournament = read_tournament(self.terms)
        common, entrants = tournament.common, tournament.roster.entrants
        if not entrants:
            cause = 'name the entrants at the top, as in entrants = "names.txt"'
            raise refusal(self.terms, cause, "terms")
        if common.chance not in (None, "committed"):
            cause = "a server commits to every table's luck, so take out chance and seed"
            raise refusal(self.terms, cause, "terms")
        if common.keys and self._hall.public_key not in common.keys:
            cause = "these terms demand a seal; give the private key for it, as in --key seal.key"
            raise refusal(self.terms, cause, "wrong_key")
        links = dict(self._links)
        if newcomers := tuple((key, new_link()) for key in entrants if key not in links):
            self._hall.store.write("entrants", "links", (*self._links, *newcomers))
            self._links += newcomers
            links.update(newcomers)
        self.entrants = {links[key]: name for key, name in entrants.items()}
        self.tournament, self._stamp = tournament, now

    def _own(self, booking: Booking) -> Terms | None:
        """A table's terms, while they list the commitment that it was booked with."""
        _, own = self.tournament.tables.get(table_key(booking.listed or ""), (None, None))
        return own if own and booking.listed and own.commitment == booking.commitment else None

    def _is_void(self, booking: Booking) -> bool:
        """Whether its round was taken out of the terms or paired again, and no log stands."""
        if not booking.listed or self._own(booking):
            return False
        again = table_key(booking.listed) in self.tournament.tables
        begun = any(self._hall.store.published(name).exists() for name in booking.deal)
        return not begun and (again or not booking.phrases)

    def _book(self) -> Iterator[str]:
        """Books the tables that are new, and says why any cannot be."""
        hall, deals = self._hall, defaultdict(list)
        for name, own in self.tournament.tables.values():
            file = listing.secret_file(self.terms, name)
            if (booking := hall.bookings.get(file.stem)) and self._own(booking):
                rules = {} if booking.phrases else self._rules(name, own)
                hall.amend(booking.name, **rules, **self._ruling(name, booking.players))
            elif own.phrases or not own.commitment:
                continue  # it is played somewhere else
            elif (log := hall.store.published(file.stem)).exists():
                yield f"Table {name} cannot begin until the old {log} is taken out of the folder."
            elif not file.exists():
                yield f"Table {name} cannot begin, since its secret is not at {file}."
            elif not booking:
                deals[read_secret(file)].append((name, own, file))
        for secret, tables in deals.items():
            try:
                self._book_deal(secret, tables)
            except UsageError as error:
                yield f"Table {tables[0][0]} cannot begin: {error}"

    def _book_deal(self, secret: str, tables: list[tuple[str, Terms, Path]]) -> None:
        hall, blanks = self._hall, [_blank(own, file) for _, own, file in tables]
        if len({len(game.players) for game in blanks}) > 1:
            raise UsageError("tables that share a deal must have the same number of players")
        deal = tuple(file.stem for _, _, file in tables)
        # A crash can leave a part of a deal booked. Any other twin would see this one's cards.
        for other in hall.bookings.copy().values() if self.tournament.shared_deal else ():
            if other.listed and read_secret(hall.store.file(other.name, "secret")) == secret:
                if not set(deal) <= set(other.deal):
                    raise UsageError(f"its deal has been given out at table {other.listed}")
                deal = other.deal
        hall.check_room(len(tables))
        for (name, own, file), game in zip(tables, blanks, strict=True):
            hall.store.write(file.stem, "secret", file.read_bytes())
            terms: dict[str, Any] = {"game": game.rules.name, "players": game.players, "deal": deal}
            terms |= {"listed": name, "commitment": own.commitment, **self._rules(name, own)}
            with hall.booking_lock:
                hall.book(hall.new_booking(file.stem, [None] * len(game.players), **terms))

    def _rules(self, name: str, own: Terms) -> dict[str, Any]:
        clock, meta = own.clock and astuple(own.clock), json.dumps(self.tournament.meta(name))
        return {"clock": clock, "undo": own.undo != "none", "aids": own.aids, "meta": meta}

    def _ruling(self, name: str, players: tuple[str, ...]) -> dict[str, Any]:
        award, roster = self.tournament.rulings.awards.get(table_key(name)), self.tournament.roster
        if not (award and (result := awarded(award.winners, players, None, roster))):
            return {"ruled": None, "ruling": ""}
        winners = listed(players[seat] for seat in result.winners) or "nobody"
        words = f"The organiser has ruled a win for {winners}. {award.reason}"
        return {"ruled": result.winners, "ruling": printable(words)}

    def _unposted(self, booking: Booking) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The phrases and the receipts of a table that the terms still lack."""
        if (own := self._own(booking)) is None:
            return (), ()
        receipts = () if booking.receipt in (None, *own.receipts) else (str(booking.receipt),)
        return () if own.phrases else booking.phrases, receipts

    def _post(self) -> None:
        due = {str(it.listed): self._unposted(it) for it in self._hall.bookings.copy().values()}
        phrases = {table: each for table, (each, _) in due.items() if each}
        receipts = {table: each for table, (_, each) in due.items() if each}
        if phrases or receipts:
            listing.fill_in(self.terms, phrases=phrases, receipts=receipts)
            self._read()


def _blank(own: Terms, secret: Path) -> Game:
    game = new_committed(secret, ["-"] * len(own.players))
    if inside.header(game).commitment != own.commitment:
        raise refusal(secret, "this is not the secret of the commitment in the terms", "terms")
    return game
