"""The position. A square is named by its id, such as `paris.1`."""

from __future__ import annotations

from typing import Literal

from attrs import field, frozen

from plaguecore.games.black_death.components import RegionId, SquareId
from plaguecore.kit import FrozenMap, Hidden

Phase = Literal[
    "marker",
    "design",
    "window",
    "place",
    "luck",
    "infect",
    "move",
    "move_to",
    "kill",
    "ruin",
    "cure",
    "over",
]
Ending = Literal["goal", "turn_limit"]
Target = RegionId | SquareId | tuple[int, int] | None


@frozen(slots=False)
class Seat:
    """One player's disease.

    Attributes:
        marker: The id of its disease track marker.
        virulence: Its own Virulence, without cards; 0 until it is designed.
        mortality: Its own Mortality, likewise.
        body_count: Its victims, in millions.
        hand: Its cards, sorted; `HIDDEN` to all others.
        fresh: Its next phase, or the one that it is in, is a first turn.
        resting: The game does not wait for its cards until its own next phase.
        drop_outs: How often the player has started again with a new disease.
    """

    marker: str | None = None
    virulence: int = 0
    mortality: int = 0
    body_count: int = 0
    hand: tuple[str | Hidden, ...] = ()
    fresh: bool = True
    resting: bool = False
    drop_outs: int = 0


@frozen
class Effect:
    """A card in play.

    Attributes:
        seat: Who played it.
        card: Its id.
        target: The region that it lies on, or its change to Virulence and Mortality.
    """

    seat: int
    card: str
    target: Target = None


@frozen
class Conditions:
    """What the cards in play add up to."""

    virulences: tuple[int, ...] = ()
    mortalities: tuple[int, ...] = ()
    attempts: int = 0
    move_points: int = 0
    drt_die: int = 0
    moves_per_unit: int = 1
    duties: tuple[str, ...] = ()
    closed: frozenset[str] = frozenset()
    # A region once for each extra point that its lines cost.
    tolls: tuple[str, ...] = ()
    infect_into: FrozenMap[str, int] = field(factory=FrozenMap)
    infect_out_of: FrozenMap[str, int] = field(factory=FrozenMap)


NOT_MOVED: FrozenMap[str, int] = FrozenMap()


@frozen(slots=False)
class State:
    """A game of Black Death at one moment.

    Attributes:
        goal: The Body Count that wins.
        unit_limit: The units that each disease has, on the map and in stock.
        seats: The diseases.
        units: For each seat, the squares that it holds, sorted.
        deck_size: The cards left to draw.
        spare_colours: How many more diseases can leave their units behind when they drop out.
        abandoned: Squares held by the units of diseases that dropped out.
        ruins: Squares that no longer exist.
        discards: The spent cards, sorted.
        effects: The cards in play, oldest first.
        turn: From 1; 0 while the diseases are designed.
        order: The seats in this turn's order, or in turn 0 the order of designing.
        next_order: The next turn's order, if a cure has fixed it already.
        active: The seat whose phase it is.
        phase: What is being decided.
        waiting: In the window, the seats that may still want to play a card.
        dice: The Luck dice; once assigned, the one for infection first.
        attempts: The infection attempts left.
        attempted: The phase's first attempt has been made.
        sources: The units that can infect in this phase.
        entering: The disease had no units, and infects from off the map.
        move_points: The movement points left.
        moved: How often the unit now on a square has moved in this phase.
        duties: The cards whose compulsory move is still owed.
        picked: The square of the unit that is about to move.
        removals: The units still to remove, as dead or as cured.
        remover: The seat that chooses them.
        skull: The Death Results Table showed a skull.
        vacated: The squares of the units that died in this phase.
        ending: Why the game is over.
    """

    goal: int
    unit_limit: int
    seats: tuple[Seat, ...]
    units: tuple[tuple[str, ...], ...]
    deck_size: int
    spare_colours: int
    abandoned: tuple[str, ...] = ()
    ruins: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    turn: int = 0
    order: tuple[int, ...] = ()
    next_order: tuple[int, ...] = ()
    active: int = 0
    phase: Phase = "design"
    waiting: tuple[int, ...] = ()
    dice: tuple[int, ...] = ()
    attempts: int = 0
    attempted: bool = False
    sources: tuple[str, ...] = ()
    entering: bool = False
    move_points: int = 0
    moved: FrozenMap[str, int] = NOT_MOVED
    duties: tuple[str, ...] = ()
    picked: str | None = None
    removals: int = 0
    remover: int | None = None
    skull: bool = False
    vacated: tuple[str, ...] = ()
    ending: Ending | None = None
    # The squares that are neither held nor ruined, as a mask over the board's.
    _free: int = field(alias="_free", default=0, eq=False, repr=False)
    _conditions: Conditions = field(alias="_conditions", factory=Conditions, eq=False, repr=False)

    @property
    def stocks(self) -> tuple[int, ...]:
        """For each seat, the units that are not on the map."""
        return tuple(self.unit_limit - len(units) for units in self.units)

    @property
    def virulences(self) -> tuple[int, ...]:
        """For each seat, its Virulence with the cards in play."""
        return self._conditions.virulences

    @property
    def mortalities(self) -> tuple[int, ...]:
        """For each seat, its Mortality with the cards in play."""
        return self._conditions.mortalities

    @property
    def closed(self) -> tuple[str, ...]:
        """The regions in quarantine."""
        return tuple(sorted(self._conditions.closed))

    def owner(self, square: str) -> int | None:
        """The seat whose unit is on a square, if any."""
        for seat, units in enumerate(self.units):
            if square in units:
                return seat
        return None
