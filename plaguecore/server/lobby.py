"""The host's methods: making tables and listing them. None takes a path or a pack."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import Any, Literal

from attrs import astuple, evolve, frozen

from plaguecore.engine import inside
from plaguecore.engine.catalogue import list_games, load_pack
from plaguecore.engine.dicts import to_dict
from plaguecore.engine.errors import UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.packs import Block
from plaguecore.engine.start import new
from plaguecore.log.plog import dumps, loads
from plaguecore.log.share import from_share
from plaguecore.server import parameters as hosted
from plaguecore.server.event import Event
from plaguecore.server.guards import Rate
from plaguecore.server.hall import Hall
from plaguecore.server.store import Booking
from plaguecore.service import parameters as p
from plaguecore.service.jsonrpc import Endpoint, method
from plaguecore.service.seated import Seated, just_one
from plaguecore.service.trusted import log_bytes
from plaguecore.tournament.clocks import read_clock
from plaguecore.tournament.commitments import commit
from plaguecore.tournament.reports import csv_of


@frozen
class Place:
    """A seat.

    Attributes:
        name: Who sits there.
        bot: Which bot plays it; null for a person.
        link: A person's link, from the server's root.
    """

    name: str
    bot: str | None
    link: str | None


@frozen
class Listing:
    """A table.

    Attributes:
        table: Its name.
        game: Its game's name for people.
        seats: Who sits where.
        watch: The spectators' link, from the server's root.
        stage: As in `hosting`.
        outcome: The result as a sentence; empty while the game runs.
    """

    table: str
    game: str
    seats: tuple[Place, ...]
    watch: str
    stage: Literal["waiting", "playing", "ended", "closed"]
    outcome: str


@frozen
class Listings:
    """The tables.

    Attributes:
        tables: All of them, the newest first.
    """

    tables: tuple[Listing, ...]


@frozen
class Saved:
    """What a log or a share code holds.

    Attributes:
        game: The game's name for people.
        players: Their names, in seat order.
        step: The number of its last step.
        over: Whether it has a result.
    """

    game: str
    players: tuple[str, ...]
    step: int
    over: bool


@frozen
class Desk:
    """What the organiser of an event needs.

    Attributes:
        name: The event's name.
        entrants: Each one's link for all rounds, from the address that was given.
        csv: The same, for a spreadsheet.
        problems: Sentences on what needs the organiser's hand.
    """

    name: str
    entrants: tuple[Place, ...]
    csv: str
    problems: tuple[str, ...]


class Lobby(Endpoint):
    max_batch = 10
    rpc_discover, hello = Seated.rpc_discover, Seated.hello

    def __init__(self, hall: Hall, event: Event | None) -> None:
        self._event = event
        self.max_message = hall.limits.upload
        self._hall, self._rate = hall, Rate(hall.limits.rate)

    def _perform(self, name: str, params: Any) -> Any:
        self._rate.count()
        return super()._perform(name, params)

    @method
    def sources(self, asked: p.Nothing) -> dict[str, tuple[Block, ...]]:
        """Where each game's components come from. Those marked `house` are our own designs."""
        return {game.id: to_dict(load_pack(game.id).blocks) for game in list_games()}

    @method
    def tables(self, asked: p.Nothing) -> Listings:
        """The tables, with their links."""
        return Listings(tuple(map(self._listing, reversed(self._hall.bookings.copy().values()))))

    @method
    def event(self, asked: hosted.Addressing) -> Desk | None:
        """The event that is hosted here; null if there is none."""
        if (event := self._event) is None:
            return None
        links = {name: f"{asked.root}event-{link}" for link, name in event.entrants.items()}
        places = tuple(Place(name, None, link) for name, link in links.items())
        sheet = csv_of([{"Name": name, "Link": link} for name, link in links.items()])
        return Desk(event.name, places, sheet, (*event.problems, *event.board.problems))

    @method
    def new(self, asked: hosted.Starting) -> Listing:
        """Makes a table and commits to its luck. It begins once every person has come."""
        terms = commit(asked.game, asked.players, options=asked.options)
        game = new(terms.game, terms.players, options=terms.options, seed=0)
        with self._hall.booking_lock:
            booking = self._booking(game, asked)
            terms = evolve(terms, table=booking.name)
            terms.save(self._hall.store.file(booking.name, "secret"), overwrite=True)
            self._hall.book(booking)
        return self._listing(booking)

    @method
    def read(self, asked: hosted.Reading) -> Saved:
        """What a log or a share code holds, so that its seats can be given out."""
        game = _saved(asked)
        return Saved(game.rules.name, game.players, inside.last_step(game), not game.to_act)

    @method
    def open(self, asked: hosted.Opening) -> Listing:
        """Makes a table of a saved game, with fresh luck from here on. No audit reads its log."""
        saved = _saved(hosted.Reading(log=asked.log, code=asked.code))
        game = _retold(saved if asked.at is None else saved.at(asked.at))
        with self._hall.booking_lock:
            booking = self._booking(game, asked, deal=())
            self._hall.store.write(booking.name, "log", dumps(game))
            self._hall.book(booking)
        return self._listing(booking)

    def _booking(self, game: Game, asked: hosted.Seating, **more: Any) -> Booking:
        if self._event:
            cause = "this server hosts an event, whose tables come from `plague pair`"
            raise UsageError(cause, code="event")
        self._hall.check_room()
        seats = len(game.players)
        bots: Sequence[str | None] = [None] * seats if asked.bots is None else asked.bots
        if len(bots) != seats:
            raise UsageError(f"give a bot or null for each of the {seats} seats", code="bot")
        clock = astuple(read_clock(asked.clock)) if asked.clock else None
        terms = {"game": game.rules.name, "players": game.players, "clock": clock}
        return self._hall.new_booking(None, bots, **terms, **more)

    def _listing(self, booking: Booking) -> Listing:
        seats = zip(booking.players, booking.bots, booking.links, strict=True)
        places = tuple(Place(name, bot, link and f"t/{link}") for name, bot, link in seats)
        stage, watch = self._hall.store.stage(booking), f"t/{booking.watch}"
        return Listing(booking.name, booking.game, places, watch, stage, booking.outcome)


def _saved(asked: hosted.Reading) -> Game:
    form, text = just_one(asked)
    game: Game = loads(log_bytes(text)) if form == "log" else from_share(text)
    if game.redacted:
        raise UsageError(
            "this log holds only what one seat saw; open the whole one", code="seat_game"
        )
    return game


def _retold(saved: Game) -> Game:
    """The same steps in table mode, and then a fresh seed: whoever has the log knows its own."""
    setup, *steps = inside.line(saved)
    game: Game = new(
        type(saved.rules),
        saved.players,
        options=saved.options,
        pack=saved.pack,
        revision=saved.rules.revision,
        draws=[value for _, value in setup.draws],
    )
    for step in steps:
        assert step.seat is not None
        game = game.play(step.seat, step.command, draws=[value for _, value in step.draws])
    if ending := inside.now(saved).table.ending:
        return game.end(ending.winners, ending.reason)
    return game.reseed(secrets.token_hex(16)) if game.to_act else game
