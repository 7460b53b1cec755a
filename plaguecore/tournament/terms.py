"""An event's terms file: what each table must have played, who enters, and how they are ranked."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import field, frozen

from plaguecore.audit.files import File, read_digits, read_text, refusal
from plaguecore.audit.seals import public_key
from plaguecore.engine.catalogue import find_game
from plaguecore.engine.chance import seed_text
from plaguecore.engine.entries.encoding import stored_options
from plaguecore.engine.entries.headers import pasted_hex
from plaguecore.engine.errors import UsageError
from plaguecore.engine.options import read_options
from plaguecore.engine.packs.loading import open_pack, read_toml
from plaguecore.engine.text import quoted, suggest
from plaguecore.tournament.clocks import Clock, read_clock
from plaguecore.tournament.names import round_of, table_key
from plaguecore.tournament.roster import Roster, read_roster
from plaguecore.tournament.rulings import (
    Bye,
    Rulings,
    Waiver,
    read_byes,
    read_rulings,
    read_waivers,
)
from plaguecore.tournament.sections import (
    ANYWHERE,
    OF_A_GAME,
    OF_A_TABLE,
    OF_THE_EVENT,
    by_name,
    choice,
    get,
    one_of,
    section,
    texts,
    within,
)

_MODES = ("committed", "seeded", "table")
_MOST_SEATS = 6
NOTED = "plague_terms"
FIGURES = (
    *("wins", "score", "difference", "buchholz", "buchholz-cut-1"),
    *("head-to-head", "places", "survival"),
)


@frozen
class Terms:
    """What one table must have played. What is None or empty is not checked."""

    game: str | None = None
    revision: int | None = None
    options: Mapping[str, Any] = field(factory=dict)  # as a log stores them, without the free ones
    pack: str | None = None  # its digest
    pack_source: str | None = None
    chance: str | None = None
    seed: str | None = None
    keys: frozenset[str] = frozenset()
    players: tuple[str, ...] = ()
    commitment: str | None = None
    phrases: tuple[str, ...] = ()
    receipts: tuple[str, ...] = ()
    tie: str = "shared"
    clock: Clock | None = None
    undo: str | None = None  # "own" or "none". Unstated, an audit holds a game to "own"
    aids: bool = True


@frozen
class Tournament:
    name: str | None = None
    common: Terms = field(factory=Terms)
    tables: Mapping[str, tuple[str, Terms]] = field(factory=dict)  # by key: its name and terms
    shared_deal: bool = False
    waivers: tuple[Waiver, ...] = ()
    roster: Roster = field(factory=Roster)
    pairing: str = "swiss"
    seats: int = 2
    ranking: tuple[str, ...] = ("wins", "score")
    place_points: tuple[int, ...] = ()
    byes: tuple[Bye, ...] = ()
    rulings: Rulings = field(factory=Rulings)

    @property
    def rounds(self) -> int:
        """The last round that has a table or a bye; 0 before the first."""
        numbers = (round_of(name) or 0 for name, _ in self.tables.values())
        return max([0, *numbers, *(bye.round for bye in self.byes)])

    def meta(self, table: str) -> dict[str, Any]:
        """What a listed table's header notes, so that the terms hold when its game is resumed."""
        name, own = self.tables[table_key(table)]
        event = self.name if self.roster.entrants else None
        notes = {"event": event, "undo": own.undo, "aids": None if own.aids else False}
        stated = {key: value for key, value in notes.items() if value is not None}
        return {"table": name} | ({NOTED: stated} if stated else {})


def read_tournament(path: File) -> Tournament:
    text = read_text(path, "a terms file", "terms")
    try:
        return _Reader(Path(path).parent).tournament(read_toml(text))
    except UsageError as error:
        raise refusal(path, str(error), "terms") from None


class _Reader:
    """Reads one terms file. The files that it names lie beside it, and are each read once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._key = functools.cache(self._read_key)
        self._pack = functools.cache(self._read_pack)

    def tournament(self, data: dict[str, Any]) -> Tournament:
        top = section(data, (*ANYWHERE, *OF_THE_EVENT))
        common = self._terms(top)
        tables: dict[str, tuple[str, Terms]] = {}
        for name, values in (get(top, "tables", dict) or {}).items():
            with within(f"table {quoted(name)}"):
                if (key := table_key(name)) in tables:
                    raise UsageError(f"it is the same table as {quoted(tables[key][0])}")
                own = section(values, (*ANYWHERE, *OF_A_TABLE))
                tables[key] = name, self._terms(_inherited(top, common, own))
        roster = read_roster(top, self._folder, _is_cooperative(common))
        seated = {key: own.players for key, (_, own) in tables.items()}
        return Tournament(
            get(top, "name", str),
            common,
            tables,
            bool(get(top, "shared_deal", bool)),
            read_waivers(top),
            roster,
            choice(top, "pairing", ("swiss", "round-robin")) or "swiss",
            _seats(top, common),
            *_ranking(top, common),
            read_byes(top, roster),
            read_rulings(top, roster, seated),
        )

    def _terms(self, values: dict[str, Any]) -> Terms:
        commitment, seed = get(values, "commitment", str), get(values, "seed", str)
        phrases, receipts = texts(values, "phrases"), texts(values, "receipts")
        chance, clock = choice(values, "chance", _MODES), get(values, "clock", str)
        modes = {chance} if chance else set()
        modes |= {"committed"} if commitment is not None or phrases or receipts else set()
        modes |= {"seeded"} if seed is not None else set()
        if len(modes) > 1:
            raise UsageError(f"the chance cannot be both {' and '.join(sorted(modes))}")
        return Terms(
            **self._game(values),
            chance=next(iter(modes), None),
            seed=None if seed is None else seed_text(seed),
            keys=frozenset(map(self._key, texts(values, "keys"))),
            players=texts(values, "players"),
            commitment=None if commitment is None else read_digits(commitment, "a commitment"),
            phrases=phrases,
            receipts=tuple(read_digits(each, "a receipt") for each in receipts),
            tie=choice(values, "tie", ("shared", "last-seat")) or "shared",
            clock=None if clock is None else read_clock(clock),
            undo=choice(values, "undo", ("own", "none")),
            aids=get(values, "aids", bool) is not False,
        )

    def _game(self, values: dict[str, Any]) -> dict[str, Any]:
        """Naming the game fixes its options and components too: unlisted ones are the defaults."""
        if (name := get(values, "game", str)) is None:
            if stated := [key for key in OF_A_GAME if key in values]:
                raise UsageError(f'{stated[0]} needs a game; add a line such as game = "iberia"')
            return {}
        game = find_game(name)
        options = stored_options(read_options(game.options_type, get(values, "options", dict)))
        for free in by_name(dict.fromkeys(texts(values, "free_options"))):
            if free not in options:
                raise UsageError(f"unknown option {quoted(free)}; {suggest(free, options)}")
            del options[free]
        digest, source = self._pack(game.id, get(values, "pack", str))
        revision = get(values, "revision", int)
        return {
            "game": game.id,
            "revision": revision,
            "options": options,
            "pack": digest,
            "pack_source": source,
        }

    def _read_pack(self, game_id: str, name: str | None) -> tuple[str, str | None]:
        if digest := pasted_hex(name):
            return digest, None
        game = find_game(game_id)
        source = name if name is None or name in game.packs else str(self._folder / name)
        return open_pack(game, source).digest, source

    def _read_key(self, name: str) -> str:
        return public_key(name if pasted_hex(name) else self._folder / name)


def _inherited(top: dict[str, Any], common: Terms, own: dict[str, Any]) -> dict[str, Any]:
    """A table's values over the event's. A table of another game takes none of that game's."""
    name = get(own, "game", str)
    if name is not None and find_game(name).id != common.game:
        top = {key: value for key, value in top.items() if key not in OF_A_GAME}
    if "chance" in own:
        top = {key: value for key, value in top.items() if key != "seed"}
    values = top | own
    if "options" in top and "options" in own:
        values["options"] = by_name(top["options"]) | by_name(get(own, "options", dict))
    return values


def _is_cooperative(terms: Terms) -> bool:
    return terms.game is not None and find_game(terms.game).cooperative


def _seats(top: dict[str, Any], common: Terms) -> int:
    counts = find_game(common.game).player_counts if common.game else range(2, _MOST_SEATS + 1)
    allowed = [number for number in counts if 2 <= number <= _MOST_SEATS] or [2]
    if (seats := get(top, "seats", int)) not in (None, *allowed):
        raise UsageError(f"seats must be from {allowed[0]} to {allowed[-1]}, not {quoted(seats)}")
    return int(seats or allowed[0])


def _ranking(top: dict[str, Any], common: Terms) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The figures that the standings go by, and the points for each place."""
    named = (one_of(figure, FIGURES, "ranking") for figure in texts(top, "ranking"))
    ranking = tuple(dict.fromkeys(named)) or ("wins", "score")
    points = top.get("place_points", [])
    if not isinstance(points, list) or not all(type(n) is int and abs(n) < 10**9 for n in points):
        raise UsageError("place_points must be a list of whole numbers, such as [5, 3, 2, 1]")
    if ("places" in ranking) != bool(points):
        raise UsageError('"places" in ranking and place_points = [5, 3, 2, 1] need each other')
    if "survival" in ranking and not _is_cooperative(common):
        raise UsageError('"survival" needs a cooperative game at the top, such as game = "iberia"')
    return ranking, tuple(points)
