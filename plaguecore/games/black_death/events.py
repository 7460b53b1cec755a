"""What can happen. `seat` is always the disease that acts, or that it happens to."""

from typing import ClassVar

from attrs import frozen

from plaguecore.engine import BaseEvent, Hidden
from plaguecore.games.black_death.state import Reason, Target


@frozen
class DraftOrdered(BaseEvent):
    """Chance fixed the order in which the diseases are designed."""

    tag: ClassVar[str] = "draft_ordered"
    order: tuple[int, ...]


@frozen
class DesignBegan(BaseEvent):
    """A seat's time came to design its disease, perhaps picking a marker first."""

    tag: ClassVar[str] = "design_began"
    seat: int
    picks_marker: bool


@frozen
class MarkerPicked(BaseEvent):
    """A seat took a disease track marker."""

    tag: ClassVar[str] = "marker_picked"
    seat: int
    marker: str


@frozen
class DiseaseDesigned(BaseEvent):
    """A disease got its ratings."""

    tag: ClassVar[str] = "disease_designed"
    seat: int
    virulence: int
    mortality: int


@frozen
class TurnBegan(BaseEvent):
    """A turn began, in which the seats take their phases in this order."""

    tag: ClassVar[str] = "turn_began"
    turn: int
    order: tuple[int, ...]


@frozen
class PhaseBegan(BaseEvent):
    """A seat's phase began, with the window for cards."""

    tag: ClassVar[str] = "phase_began"
    seat: int


@frozen
class WindowOpened(BaseEvent):
    """The game began to wait for these seats to play a card or pass."""

    tag: ClassVar[str] = "window_opened"
    waiting: tuple[int, ...]


@frozen
class SeatPassed(BaseEvent):
    """A seat played no card; if `resting`, it is not waited for until its own phase."""

    tag: ClassVar[str] = "seat_passed"
    seat: int
    resting: bool


@frozen
class DroppedOut(BaseEvent):
    """A seat gave up its disease. The units on `squares` were abandoned, or left the map."""

    tag: ClassVar[str] = "dropped_out"
    seat: int
    squares: tuple[str, ...]
    abandoned: bool
    drop_outs: int


@frozen
class PlacingBegan(BaseEvent):
    """A new disease arrived at the east edge, to place its first units."""

    tag: ClassVar[str] = "placing_began"
    seat: int


@frozen
class UnitPlaced(BaseEvent):
    """A unit was placed without a roll."""

    tag: ClassVar[str] = "unit_placed"
    seat: int
    square: str


@frozen
class LuckRolled(BaseEvent):
    """The two Luck dice were rolled."""

    tag: ClassVar[str] = "luck_rolled"
    seat: int
    dice: tuple[int, int]


@frozen
class LuckAssigned(BaseEvent):
    """One Luck die went to infection and the other to movement."""

    tag: ClassVar[str] = "luck_assigned"
    seat: int
    infection: int
    movement: int


@frozen
class InfectionBegan(BaseEvent):
    """A disease got its attempts. If `entering`, it infects from off the map."""

    tag: ClassVar[str] = "infection_began"
    seat: int
    attempts: int
    entering: bool


@frozen
class InfectionFailed(BaseEvent):
    """An attempt from the region `source`, or from off the map, failed."""

    tag: ClassVar[str] = "infection_failed"
    seat: int
    square: str
    source: str | None
    roll: int
    need: int
    boosted: bool


@frozen
class SquareInfected(BaseEvent):
    """An attempt from the region `source`, or from off the map, took an empty square."""

    tag: ClassVar[str] = "square_infected"
    seat: int
    square: str
    source: str | None
    roll: int
    need: int
    boosted: bool


@frozen
class UnitConverted(BaseEvent):
    """An attempt replaced a unit of `owner`, or an abandoned one."""

    tag: ClassVar[str] = "unit_converted"
    seat: int
    square: str
    source: str | None
    roll: int
    need: int
    boosted: bool
    owner: int | None


@frozen
class MovementBegan(BaseEvent):
    """A disease got its movement points, and a duty for each of these cards."""

    tag: ClassVar[str] = "movement_began"
    seat: int
    points: int
    duties: tuple[str, ...]


@frozen
class UnitPicked(BaseEvent):
    """A seat chose the unit to move next."""

    tag: ClassVar[str] = "unit_picked"
    seat: int
    square: str


@frozen
class UnitMoved(BaseEvent):
    """A seat moved a unit of `owner` from the square `origin` to another."""

    tag: ClassVar[str] = "unit_moved"
    seat: int
    owner: int
    origin: str
    square: str
    cost: int


@frozen
class UnitMovedOff(BaseEvent):
    """A seat moved a unit of `owner` off the map."""

    tag: ClassVar[str] = "unit_moved_off"
    seat: int
    owner: int
    origin: str
    cost: int


@frozen
class DutyMet(BaseEvent):
    """A move did what a card compelled."""

    tag: ClassVar[str] = "duty_met"
    seat: int
    card: str


@frozen
class MortalityRolled(BaseEvent):
    """The Death Results Table gave `result` for `roll` plus `modifier`: `deaths` must die."""

    tag: ClassVar[str] = "mortality_rolled"
    seat: int
    mortality: int
    roll: int
    modifier: int
    result: str
    units: int
    deaths: int
    skull: bool


@frozen
class UnitDied(BaseEvent):
    """A unit died, which raised its owner's Body Count to `body_count`."""

    tag: ClassVar[str] = "unit_died"
    seat: int
    square: str
    body_count: int


@frozen
class CatastropheStruck(BaseEvent):
    """After a skull, a seat must ruin one of these squares."""

    tag: ClassVar[str] = "catastrophe_struck"
    seat: int
    squares: tuple[str, ...]


@frozen
class SquareRuined(BaseEvent):
    """A seat ruined a square for the rest of the game."""

    tag: ClassVar[str] = "square_ruined"
    seat: int
    square: str


@frozen
class OrderFixed(BaseEvent):
    """The next turn's order was fixed early, to know who carries out a cure."""

    tag: ClassVar[str] = "order_fixed"
    order: tuple[int, ...]


@frozen
class CureFound(BaseEvent):
    """A disease must lose this many units without score, chosen by `remover`."""

    tag: ClassVar[str] = "cure_found"
    seat: int
    remover: int
    units: int


@frozen
class UnitCured(BaseEvent):
    """A unit went back to stock without score."""

    tag: ClassVar[str] = "unit_cured"
    seat: int
    remover: int
    square: str


@frozen
class MilestoneReached(BaseEvent):
    """A Body Count reached a number that brings cards or a mutation."""

    tag: ClassVar[str] = "milestone_reached"
    seat: int
    milestone: int


@frozen
class DiseaseMutated(BaseEvent):
    """A die for each rating left a disease with these ratings."""

    tag: ClassVar[str] = "disease_mutated"
    seat: int
    dice: tuple[int, int]
    virulence: int
    mortality: int


@frozen
class PhaseEnded(BaseEvent):
    """A seat's phase ended."""

    tag: ClassVar[str] = "phase_ended"
    seat: int


@frozen
class CardDrawn(BaseEvent):
    """A seat drew a card, which only it sees."""

    tag: ClassVar[str] = "card_drawn"
    seat: int
    card: str | Hidden


@frozen
class DeckRemade(BaseEvent):
    """The discards became the deck."""

    tag: ClassVar[str] = "deck_remade"
    cards: int


@frozen
class CardPlayed(BaseEvent):
    """A seat played a card during the phase of `active`."""

    tag: ClassVar[str] = "card_played"
    seat: int
    card: str
    target: Target
    active: int


@frozen
class UnitBurnt(BaseEvent):
    """A unit died in a fire, which raised its owner's Body Count to `body_count`."""

    tag: ClassVar[str] = "unit_burnt"
    seat: int
    square: str
    body_count: int


@frozen
class CardExpired(BaseEvent):
    """A card that a seat had played went to the discards."""

    tag: ClassVar[str] = "card_expired"
    seat: int
    card: str
    target: Target


@frozen
class CardDiscarded(BaseEvent):
    """A seat that dropped out discarded a card from its hand."""

    tag: ClassVar[str] = "card_discarded"
    seat: int
    card: str


@frozen
class GameEnded(BaseEvent):
    """The game ended."""

    tag: ClassVar[str] = "game_ended"
    winners: tuple[int, ...]
    reason: Reason


Event = (
    DraftOrdered
    | DesignBegan
    | MarkerPicked
    | DiseaseDesigned
    | TurnBegan
    | PhaseBegan
    | WindowOpened
    | SeatPassed
    | DroppedOut
    | PlacingBegan
    | UnitPlaced
    | LuckRolled
    | LuckAssigned
    | InfectionBegan
    | InfectionFailed
    | SquareInfected
    | UnitConverted
    | MovementBegan
    | UnitPicked
    | UnitMoved
    | UnitMovedOff
    | DutyMet
    | MortalityRolled
    | UnitDied
    | CatastropheStruck
    | SquareRuined
    | OrderFixed
    | CureFound
    | UnitCured
    | MilestoneReached
    | DiseaseMutated
    | PhaseEnded
    | CardDrawn
    | DeckRemade
    | CardPlayed
    | UnitBurnt
    | CardExpired
    | CardDiscarded
    | GameEnded
)
