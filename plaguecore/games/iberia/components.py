"""The map, the cards and the numbers, as read from a pack."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Annotated, Final, Literal, get_args

from attrs import frozen

from plaguecore.kit import (
    FrozenMap,
    Kind,
    PackError,
    check_ids,
    check_known,
    check_range,
    check_typed_ids,
)

Colour = Literal["blue", "red", "black", "yellow"]
Disease = Literal["cholera", "malaria", "typhus", "yellow_fever"]
Role = Literal[
    "agronomist",
    "nurse",
    "politician",
    "railwayman",
    "royal_academy_scientist",
    "rural_doctor",
    "sailor",
]
EventId = Literal[
    "good_season",
    "government_mobilization",
    "hospital_founding",
    "mail_correspondence",
    "new_rails",
    "one_more_day",
    "overseas_migration",
    "purify_water",
    "ring_railroads",
    "science_triumph",
    "second_chance",
    "ships_arrive",
    "telegraph_message",
    "travel_day_and_night",
    "when_the_plans_were_good",
]
Line = tuple[str, str]

CityId = Annotated[str, Kind("city", "A city.")]
RegionId = Annotated[str, Kind("region", "An area that lines enclose.")]
CardId = Annotated[str, Kind("card", "A Player card: a city, an event, or `epidemic`.")]
ColourId = Annotated[Colour, Kind("colour", "The colour of a disease, and of its cities.")]
RoleId = Annotated[Role, Kind("role", "A role.")]
DiseaseId = Annotated[Disease, Kind("disease", "A historical disease.")]

EPIDEMIC: Final = "epidemic"
COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)
EVENT_CARDS: Final[frozenset[str]] = frozenset(get_args(EventId))

_EVENT_NUMBERS = {
    "good_season": ("cards", 1),
    "new_rails": ("railroads", 10),
    "one_more_day": ("actions", 10),
    "overseas_migration": ("cubes", 10),
    "purify_water": ("tokens", 10),
    "ring_railroads": ("railroads", 10),
    "telegraph_message": ("cards", 10),
}
_ACTIONS = "carriage train ship build_railroad build_hospital treat share research purify"
_DEFAULTS = {"epidemics": 4, "influx": False, "historical_diseases": 0, "event_windows": "key"}


@frozen
class Pieces:
    """What is in the box."""

    colours: tuple[Colour, ...]
    cubes_per_colour: int
    hospitals_per_colour: int
    railroad_tokens: int
    purification_tokens: int
    prevention_tokens: int
    city_cards: int
    event_cards: int
    epidemic_cards: int
    infection_cards: int


@frozen
class Setup:
    """The numbers of the setup. The first two maps go by the number of players."""

    players: tuple[int, ...]
    events_in_deck: FrozenMap[str, int]
    starting_hand: FrozenMap[str, int]
    epidemics: FrozenMap[str, int]
    initial_infections: tuple[int, ...]


@frozen
class Turn:
    """The numbers of a turn."""

    actions: int
    cards_drawn: int
    hand_limit: int
    max_cubes_per_colour_in_city: int
    epidemic_cubes: int


@frozen
class Tracks:
    """The infection rate after each epidemic, and the outbreak that loses the game."""

    infection_rate: tuple[int, ...]
    outbreaks_to_lose: int


@frozen
class Actions:
    """What research costs and what purifying yields."""

    ids: tuple[str, ...]
    research_cards: int
    purify_tokens: int


@frozen
class Influx:
    """The numbers of the Influx of Patients challenge."""

    purification_supply_at_start: int
    tokens_under_each_hospital: int
    overrun_at: int


@frozen
class City:
    """A city and its card. `founded` is negative for BC; `x` and `y` place it on the board."""

    id: str
    name: str
    colour: Colour
    port: bool
    founded: int
    x: int
    y: int
    lat: float = 0.0
    lon: float = 0.0


@frozen
class Cities:
    """All the cities."""

    list: tuple[City, ...]


@frozen
class Lines:
    """The pairs of neighbours. A dashed line never takes a railroad."""

    solid: tuple[Line, ...]
    dashed: tuple[Line, ...]


@frozen
class Region:
    """An area that lines enclose, with the cities around it in order."""

    id: str
    cities: tuple[str, ...]


@frozen
class Regions:
    """All the regions."""

    list: tuple[Region, ...]


@frozen
class RoleCard:
    """A role, with the colour of its pawn and a summary of its ability."""

    name: str
    pawn: str
    effect: str


@frozen
class EventCard:
    """An Event card, with a summary of its effect and the one number that it may have."""

    name: str
    effect: str
    cards: int = 0
    railroads: int = 0
    actions: int = 0
    cubes: int = 0
    tokens: int = 0


@frozen
class DiseaseCard:
    """A historical disease, with a summary of its effect and the one number that it may have."""

    name: str
    colour: Colour
    effect: str
    treat_cost: int = 1
    first_infection_cubes: int = 1


@frozen
class Components:
    """Everything in the box, table by table."""

    pieces: Pieces
    setup: Setup
    turn: Turn
    tracks: Tracks
    actions: Actions
    influx: Influx
    options: FrozenMap[str, bool | int | str]
    cities: Cities
    lines: Lines
    regions: Regions
    roles: FrozenMap[Role, RoleCard]
    events: FrozenMap[EventId, EventCard]
    diseases: FrozenMap[Disease, DiseaseCard]

    def check(self) -> None:
        """Raises `PackError` if no game could be played with these."""
        _check_cities(self)
        _check_map(self)
        _check_numbers(self)
        _check_cards(self)


def _check_is(found: object, expected: object, where: str) -> None:
    if found != expected:
        raise PackError(f"{where}: it must be {expected}")


def _check_cities(box: Components) -> None:
    _check_is(sorted(box.pieces.colours), sorted(COLOURS), "pieces.colours")
    cities = box.cities.list
    check_range(len(cities), 8, 200, "cities.list, the number of cities")
    check_range(len(box.regions.list), 1, 400, "regions.list, the number of regions")
    for where, rows in (("cities.list", cities), ("regions.list", box.regions.list)):
        check_typed_ids((row.id for row in rows), where)
    for city in cities:
        if city.id == EPIDEMIC or city.id in EVENT_CARDS:
            raise PackError(f"cities.list: {city.id} is the id of another card")
        check_range(len(city.name), 1, 60, f"cities.list, the length of the name of {city.id}")
        check_range(city.x, 0, 10_000, f"cities.list, x of {city.id}")
        check_range(city.y, 0, 10_000, f"cities.list, y of {city.id}")
    if len({city.founded for city in cities}) < len(cities):
        raise PackError("cities.list: two cities were founded in the same year")
    for colour in COLOURS:
        cards = sum(city.colour == colour for city in cities)
        check_range(box.actions.research_cards, 1, cards, f"actions.research_cards, for {colour}")


def _check_map(box: Components) -> None:
    neighbours: dict[str, set[str]] = {city.id: set() for city in box.cities.list}
    for where, lines in (("lines.solid", box.lines.solid), ("lines.dashed", box.lines.dashed)):
        check_range(len(lines), 0, 600, f"{where}, the number of lines")
        for a, b in lines:
            check_known(a, neighbours, where)
            check_known(b, neighbours, where)
            if a == b or b in neighbours[a]:
                raise PackError(f"{where}: the line from {a} to {b} is a loop or a repeat")
            neighbours[a].add(b)
            neighbours[b].add(a)
    first = box.cities.list[0].id
    if cut_off := neighbours.keys() - distances(first, neighbours).keys():
        raise PackError(f"lines: no way leads from {first} to {min(cut_off)}")
    for region in box.regions.list:
        where = f"regions.list, {region.id}"
        check_range(len(region.cities), 3, 40, f"{where}, the number of cities")
        check_ids(region.cities, where)
        for city in region.cities:
            check_known(city, neighbours, where)
    bordering = {city for region in box.regions.list for city in region.cities}
    if outside := neighbours.keys() - bordering:
        raise PackError(f"regions.list: {min(outside)} borders no region")


def _check_numbers(box: Components) -> None:
    pieces, turn, influx = box.pieces, box.turn, box.influx
    most = turn.max_cubes_per_colour_in_city
    seeded = box.setup.initial_infections
    for number, low, high, where in (
        (most, 1, 9, "turn.max_cubes_per_colour_in_city"),
        (turn.actions, 1, 20, "turn.actions"),
        (turn.cards_drawn, 1, 5, "turn.cards_drawn"),
        (turn.hand_limit, box.actions.research_cards, 20, "turn.hand_limit"),
        (turn.epidemic_cubes, 1, 9, "turn.epidemic_cubes"),
        (len(seeded), 0, len(box.cities.list) - 1, "setup.initial_infections, their number"),
        *((cubes, 1, most, "setup.initial_infections") for cubes in seeded),
        (pieces.cubes_per_colour, max(1, sum(seeded)), 200, "pieces.cubes_per_colour"),
        (pieces.railroad_tokens, 0, 200, "pieces.railroad_tokens"),
        (pieces.purification_tokens, 0, 200, "pieces.purification_tokens"),
        (pieces.epidemic_cards, 1, 20, "pieces.epidemic_cards"),
        (len(box.tracks.infection_rate), pieces.epidemic_cards + 1, 21, "tracks.infection_rate"),
        *((rate, 1, 10, "tracks.infection_rate") for rate in box.tracks.infection_rate),
        (box.tracks.outbreaks_to_lose, 1, 30, "tracks.outbreaks_to_lose"),
        (box.actions.purify_tokens, 1, 10, "actions.purify_tokens"),
        (influx.purification_supply_at_start, 0, 200, "influx.purification_supply_at_start"),
        (influx.tokens_under_each_hospital, 0, 50, "influx.tokens_under_each_hospital"),
    ):
        check_range(number, low, high, where)
    # The rules read none of these, so a pack that changed one would mislead its owner.
    _check_is(pieces.hospitals_per_colour, 1, "pieces.hospitals_per_colour")
    _check_is(pieces.prevention_tokens, 1, "pieces.prevention_tokens")
    _check_is(pieces.city_cards, len(box.cities.list), "pieces.city_cards")
    _check_is(pieces.infection_cards, len(box.cities.list), "pieces.infection_cards")
    # The box may hold more than are played with, so that one line of a pack bans a card.
    check_range(pieces.event_cards, len(box.events), len(EVENT_CARDS), "pieces.event_cards")
    _check_is(influx.overrun_at, most + 1, "influx.overrun_at")
    _check_is(list(box.actions.ids), _ACTIONS.split(), "actions.ids")
    _check_is(sorted(box.setup.epidemics.values()), [4, 5, 6], "setup.epidemics")
    _check_is(box.options, _DEFAULTS, "options")


def _check_cards(box: Components) -> None:
    check_range(len(box.setup.players), 1, 4, "setup.players, their number")
    for players in box.setup.players:
        check_range(players, 2, 5, "setup.players")
        check_known(str(players), box.setup.starting_hand, "setup.starting_hand")
        check_known(str(players), box.setup.events_in_deck, "setup.events_in_deck")
        hand, events = box.setup.starting_hand[str(players)], box.setup.events_in_deck[str(players)]
        most = min(box.turn.hand_limit, len(box.cities.list) // players)
        check_range(hand, 1, most, f"setup.starting_hand.{players}")
        most = min(len(box.events), hand * players - 1)  # someone must hold a City card to begin
        check_range(events, 0, most, f"setup.events_in_deck.{players}")
    for event, card in box.events.items():
        if event in _EVENT_NUMBERS:
            number, most = _EVENT_NUMBERS[event]
            check_range(getattr(card, number), 1, most, f"events.{event}.{number}")
    for name, disease in box.diseases.items():
        check_range(disease.treat_cost, 1, box.turn.actions + 1, f"diseases.{name}.treat_cost")
        check_range(disease.first_infection_cubes, 1, 9, f"diseases.{name}.first_infection_cubes")


def city_cards(cards: Iterable[str]) -> list[str]:
    return [card for card in cards if card not in EVENT_CARDS]


def distances(start: str, neighbours: Mapping[str, Iterable[str]]) -> dict[str, int]:
    """The fewest steps from one city to each that can be reached from it."""
    found = {start: 0}
    frontier = [start]
    for city in frontier:
        for other in neighbours[city]:
            if other not in found:
                found[other] = found[city] + 1
                frontier.append(other)
    return found
