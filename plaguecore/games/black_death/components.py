"""The pack's tables as typed records, and the check that a game can be played with them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple, get_args

from attrs import frozen

from plaguecore.games.black_death.options import MAX_TURNS, GoalName, VariantName
from plaguecore.kit import (
    FrozenMap,
    Kind,
    PackError,
    check_known,
    check_range,
    check_typed_ids,
    printable,
)

LineKind = Literal["land", "sea", "mountain", "desert"]

RegionId = Annotated[str, Kind("region", "A region of the map.")]
SquareId = Annotated[str, Kind("square", "A square: its region, a dot and its number.")]
CardId = Annotated[str, Kind("card", "A kind of card.")]
MarkerId = Annotated[str, Kind("marker", "A disease track marker.")]
FateId = Annotated[str, Kind("fate", "A cell of the Death Results Table.")]

DIE = (1, 2, 3, 4, 5, 6)

_FRACTION = re.compile(r"([0-9]{1,3})/([0-9]{1,3})(!?)")
_MAX_SQUARES = 600


class Fate(NamedTuple):
    """A cell of the Death Results Table, read."""

    numerator: int = 0
    denominator: int = 1
    skull: bool = False
    cure: bool = False

    def of(self, units: int) -> int:
        return units * self.numerator // self.denominator


def read_fate(cell: str, where: str = "drt.rows") -> Fate:
    text = "".join(cell.lower().split())
    if text in ("cure", "0"):
        return Fate(cure=text == "cure")
    found = _FRACTION.fullmatch(text)
    if not found or not int(found[2]) or int(found[1]) > int(found[2]):
        shown = printable(cell[:20])
        raise PackError(f'{where}: "{shown}" is not cure, 0 or a fraction up to 1, such as 1/3!')
    return Fate(int(found[1]), int(found[2]), bool(found[3]))


@frozen
class Constants:
    """The numbers that the rules use."""

    min_players: int
    max_players: int
    colours: int
    units_per_player: int
    start_units: int
    start_rating_min: int
    start_rating_max: int
    rating_min: int
    rating_max: int
    convert_mod: int
    off_map_cost: int
    cure_fraction: str
    card_milestones: tuple[int, ...]
    mutation_milestones: tuple[int, ...]
    mutation_die: tuple[int, int, int, int, int, int]

    def check(self) -> None:
        check_range(self.min_players, 2, 6, "game.min_players")
        check_range(self.max_players, self.min_players, 6, "game.max_players")
        check_range(self.colours, self.max_players, 20, "game.colours")
        check_range(self.units_per_player, 1, 60, "game.units_per_player")
        check_range(self.start_units, 1, self.units_per_player, "game.start_units")
        check_range(self.rating_min, 0, 12, "game.rating_min")
        check_range(self.rating_max, self.rating_min, 12, "game.rating_max")
        low, high = self.start_rating_min, self.start_rating_max
        check_range(low, self.rating_min, self.rating_max, "game.start_rating_min")
        check_range(high, low, self.rating_max, "game.start_rating_max")
        check_range(self.convert_mod, -6, 6, "game.convert_mod")
        check_range(self.off_map_cost, 1, 20, "game.off_map_cost")
        share = read_fate(self.cure_fraction, "game.cure_fraction")
        if share.cure or share.skull:
            raise PackError("game.cure_fraction: it must be a plain fraction, such as 1/6")
        for name in ("card_milestones", "mutation_milestones"):
            for milestone in getattr(self, name):
                check_range(milestone, 1, 200, f"game.{name}")
        for change in self.mutation_die:
            check_range(change, -6, 6, "game.mutation_die")


@frozen
class Limits:
    """The house rules that make a game finite, and the diseases' default names."""

    drop_outs_per_seat: int
    default_names: tuple[str, ...]
    max_turns: int = MAX_TURNS

    def check(self, players: int) -> None:
        if self.max_turns != MAX_TURNS:
            raise PackError("limits.max_turns: change it with the option max_turns, not in a pack")
        check_range(self.drop_outs_per_seat, 0, 3, "limits.drop_outs_per_seat")
        names = self.default_names
        fit = all(name.strip() and len(name) <= 60 and name.isprintable() for name in names)
        if not fit or len({name.casefold() for name in names[:players]}) < players:
            raise PackError(f"limits.default_names: it needs {players} different, short names")


@frozen
class Goal:
    """The Body Count that wins, by the number of players."""

    by_players: FrozenMap[str, int]


@frozen
class Variant:
    """What the option `variant` sets."""

    era: int
    rating_total: int
    start_cards: int
    milestone_cards: int
    remove_cards: tuple[str, ...] = ()


@frozen
class DeathResults:
    """The Death Results Table: a row for each Mortality from 0, a cell for each roll."""

    rows: tuple[tuple[str, str, str, str, str, str], ...]


@frozen
class Marker:
    """A disease track marker, which helps only its owner."""

    id: str
    name: str
    text: str = ""
    ease_lines: tuple[LineKind, ...] = ()
    ease_squares: bool = False
    first_convert_bonus: int = 0
    min_attempts: int = 0
    move_points: int = 0
    cure_relief: int = 0


@frozen
class Markers:
    """The markers, one copy of each."""

    list: tuple[Marker, ...]

    def check(self, players: int) -> None:
        check_range(len(self.list), players, 50, "markers.list, the number of markers")
        check_typed_ids((marker.id for marker in self.list), "markers.list")
        for marker in self.list:
            for name in ("first_convert_bonus", "min_attempts", "move_points", "cure_relief"):
                check_range(getattr(marker, name), -12, 12, f"markers.list.{marker.id}.{name}")


@frozen
class Duty:
    """A move that a card compels: towards a region, or away from it."""

    region: str
    direction: Literal["towards", "away"]


@frozen
class Card:
    """A kind of card: when it is played, how long it lasts, what it names and what it does."""

    name: str
    count: int
    timing: Literal["any", "window"]
    lasts: Literal["owner", "phase", "instant"]
    arg: Literal["none", "region", "square", "shift"] = "none"
    virulence: int = 0
    mortality: int = 0
    attempts: int = 0
    move_points: int = 0
    drt_die: int = 0
    moves_per_unit: int = 0
    closed: bool = False
    infect_into: int = 0
    infect_out_of: int = 0
    border_cost: int = 0
    ruin: bool = False
    duty: Duty | None = None
    shifts: tuple[tuple[int, int], ...] = ()

    def check(self, where: str) -> None:
        check_range(self.count, 0, 20, f"{where}.count")
        general = ("virulence", "mortality", "attempts", "move_points", "drt_die")
        for name in (*general, "infect_into", "infect_out_of"):
            check_range(getattr(self, name), -12, 12, f"{where}.{name}")
        for name in ("moves_per_unit", "border_cost"):
            check_range(getattr(self, name), 0, 12, f"{where}.{name}")
        for shift in self.shifts:
            check_range(max(shift, key=abs), -6, 6, f"{where}.shifts")
        local = self.closed or self.infect_into or self.infect_out_of or self.border_cost
        if local and self.arg != "region":
            raise PackError(f'{where}.arg: an effect on a region needs arg = "region"')
        if bool(self.shifts) != (self.arg == "shift") or len(set(self.shifts)) < len(self.shifts):
            raise PackError(f'{where}.shifts: arg = "shift" goes with a list of different shifts')
        if not self.ruin == (self.arg == "square") == (self.lasts == "instant"):
            raise PackError(f'{where}: ruin, arg = "square" and lasts = "instant" go together')


@frozen
class Square:
    """Room for one unit. `mod` is added to attempts to infect it."""

    mod: int = 0
    era: int | None = None


@frozen
class Region:
    """A place on the map. Its squares have the ids `<id>.1`, `<id>.2` and so on."""

    id: str
    name: str
    lat: float
    lon: float
    squares: tuple[Square, ...]


@frozen
class Line:
    """A line of communication, which runs both ways."""

    a: str
    b: str
    kind: LineKind = "land"
    mod: int = 0
    era: int | None = None


@frozen
class OffMap:
    """An open-ended line: a way off the map and, with `start` or `enter`, onto it."""

    region: str
    start: bool = False
    enter: bool = False
    label: str = ""


@frozen
class Map:
    """The regions and lines of all eras."""

    regions: tuple[Region, ...]
    lines: tuple[Line, ...]
    off_map: tuple[OffMap, ...]

    def regions_in(self, era: int) -> tuple[Region, ...]:
        """The regions that have a square in an era."""
        return tuple(r for r in self.regions if any(s.era in (None, era) for s in r.squares))

    def check(self, eras: frozenset[int]) -> None:
        ids = [region.id for region in self.regions]
        check_typed_ids(ids, "map.regions")
        squares = sum(len(region.squares) for region in self.regions)
        check_range(squares, 1, _MAX_SQUARES, "map.regions, the number of squares")
        check_range(len(self.lines), 0, 4 * _MAX_SQUARES, "map.lines, the number of lines")
        for region in self.regions:
            where = f"map.regions.{region.id}"
            check_range(len(region.squares), 1, 8, f"{where}, the number of squares")
            if not (abs(region.lat) <= 90 and abs(region.lon) <= 180):
                raise PackError(f"{where}: lat and lon must be degrees")
            for square in region.squares:
                check_range(square.mod, -6, 6, f"{where}.squares.mod")
                check_known(square.era, [*sorted(eras), None], f"{where}.squares.era")
        self._check_lines(ids, eras)
        for index, route in enumerate(self.off_map):
            check_known(route.region, ids, f"map.off_map[{index}].region")
        starts = {route.region for route in self.off_map if route.start}
        for era in sorted(eras):
            if not any(region.id in starts for region in self.regions_in(era)):
                raise PackError(f"map.off_map: no region has start = true in the era {era}")

    def _check_lines(self, ids: list[str], eras: frozenset[int]) -> None:
        joined = set()
        for index, line in enumerate(self.lines):
            where = f"map.lines[{index}]"
            check_known(line.a, ids, f"{where}.a")
            check_known(line.b, ids, f"{where}.b")
            check_range(line.mod, -6, 6, f"{where}.mod")
            check_known(line.era, [*sorted(eras), None], f"{where}.era")
            for era in eras if line.era is None else (line.era,):
                if line.a == line.b or (line.a, line.b, era) in joined:
                    raise PackError(f"{where}: {line.a} and {line.b} are joined already")
                joined |= {(line.a, line.b, era), (line.b, line.a, era)}


@frozen
class Components:
    """All that Black Death is played with."""

    game: Constants
    limits: Limits
    goals: FrozenMap[str, Goal]
    variants: FrozenMap[str, Variant]
    drt: DeathResults
    markers: Markers
    cards: FrozenMap[str, Card]
    map: Map
    printed_facts: object = None

    def check(self) -> None:
        """Raises `PackError`, naming the key, unless a game can be played with these."""
        game = self.game
        game.check()
        self.limits.check(game.max_players)
        self.markers.check(game.max_players)
        self._check_goals()
        self._check_variants()
        self.map.check(frozenset(variant.era for variant in self.variants.values()))
        if len(self.drt.rows) != game.rating_max + 1:
            raise PackError(f"drt.rows: it needs a row for each Mortality, 0 to {game.rating_max}")
        for mortality, row in enumerate(self.drt.rows):
            for index, cell in enumerate(row):
                read_fate(cell, f"drt.rows[{mortality}][{index}]")
        check_range(len(self.cards), 0, 100, "cards, the number of kinds")
        check_typed_ids(self.cards, "cards")
        regions = [region.id for region in self.map.regions]
        for name, card in self.cards.items():
            card.check(f"cards.{name}")
            if card.duty:
                check_known(card.duty.region, regions, f"cards.{name}.duty.region")

    def _check_goals(self) -> None:
        _check_names(self.goals, get_args(GoalName), "goals")
        for name, goal in self.goals.items():
            where = f"goals.{name}.by_players"
            for players in map(str, range(self.game.min_players, self.game.max_players + 1)):
                if players not in goal.by_players:
                    raise PackError(f"{where}: there is no goal for {players} players")
                check_range(goal.by_players[players], 1, 200, f"{where}.{players}")

    def _check_variants(self) -> None:
        _check_names(self.variants, get_args(VariantName), "variants")
        low, high = 2 * self.game.start_rating_min, 2 * self.game.start_rating_max
        for name, variant in self.variants.items():
            where = f"variants.{name}"
            check_range(variant.rating_total, low, high, f"{where}.rating_total")
            check_range(variant.start_cards, 0, 10, f"{where}.start_cards")
            check_range(variant.milestone_cards, 0, 10, f"{where}.milestone_cards")
            for card in variant.remove_cards:
                check_known(card, self.cards, f"{where}.remove_cards")


def _check_names(given: Iterable[str], wanted: tuple[str, ...], where: str) -> None:
    if set(given) != set(wanted):
        raise PackError(f"{where}: it must hold exactly {', '.join(wanted)}")
