"""What the players bring about with their actions, roles and Event cards."""

from __future__ import annotations

from typing import ClassVar, Literal

from attrs import frozen

from plaguecore.games.iberia.components import (
    CardId,
    CityId,
    ColourId,
    RegionId,
)
from plaguecore.kit import BaseEvent, SeatId

Transport = Literal["carriage", "train", "ship", "event"]
Purpose = Literal["ship", "hospital", "research", "purify", "swap", "hand_limit"]


@frozen
class PawnMoved(BaseEvent):
    """A pawn changed city, by itself or as the passenger of the seat `carried_by`."""

    tag: ClassVar[str] = "pawn_moved"
    seat: SeatId
    origin: CityId
    to: CityId
    by: Transport
    carried_by: SeatId | None = None


@frozen
class RailroadBuilt(BaseEvent):
    """A line got a railroad. `second` marks the Railwayman's free one."""

    tag: ClassVar[str] = "railroad_built"
    seat: SeatId
    a: CityId
    b: CityId
    second: bool = False


@frozen
class HospitalBuilt(BaseEvent):
    """A hospital was put in a city, from the supply or from `origin`."""

    tag: ClassVar[str] = "hospital_built"
    seat: SeatId
    city: CityId
    colour: ColourId
    origin: CityId | None


@frozen
class CubesRemoved(BaseEvent):
    """A seat returned cubes from a city to the supply."""

    tag: ClassVar[str] = "cubes_removed"
    seat: SeatId
    city: CityId
    colour: ColourId
    count: int


@frozen
class DiseaseResearched(BaseEvent):
    """A disease was researched."""

    tag: ClassVar[str] = "disease_researched"
    seat: SeatId
    colour: ColourId


@frozen
class TokensPlaced(BaseEvent):
    """Purification tokens went from the supply to a region."""

    tag: ClassVar[str] = "tokens_placed"
    seat: SeatId
    region: RegionId
    count: int


@frozen
class TokensReleased(BaseEvent):
    """The tokens under a hospital joined the supply."""

    tag: ClassVar[str] = "tokens_released"
    colour: ColourId
    count: int


@frozen
class PreventionLifted(BaseEvent):
    """The prevention token left its region, since the Nurse had moved."""

    tag: ClassVar[str] = "prevention_lifted"
    region: RegionId


@frozen
class PreventionPlaced(BaseEvent):
    """The Nurse put the prevention token in a region."""

    tag: ClassVar[str] = "prevention_placed"
    seat: SeatId
    region: RegionId


@frozen
class CardDiscarded(BaseEvent):
    """A card went from a hand to the discard pile."""

    tag: ClassVar[str] = "card_discarded"
    seat: SeatId
    card: CardId
    purpose: Purpose


@frozen
class CardPassed(BaseEvent):
    """A card went from one hand to another."""

    tag: ClassVar[str] = "card_passed"
    seat: SeatId
    to: SeatId
    card: CardId


@frozen
class CardRecovered(BaseEvent):
    """A City card went from the discard pile to a hand."""

    tag: ClassVar[str] = "card_recovered"
    seat: SeatId
    card: CardId


@frozen
class CardRevealed(BaseEvent):
    """The topmost unknown Player card was seen by all, and stayed in the deck."""

    tag: ClassVar[str] = "card_revealed"
    seat: SeatId
    card: CardId


@frozen
class DeckReordered(BaseEvent):
    """The top cards of the Player deck were put in this order."""

    tag: ClassVar[str] = "deck_reordered"
    seat: SeatId
    cards: tuple[CardId, ...]


@frozen
class CardPlayed(BaseEvent):
    """An Event card left a hand to take effect."""

    tag: ClassVar[str] = "card_played"
    seat: SeatId
    card: CardId


@frozen
class CardRepeated(BaseEvent):
    """An Event card in the discard pile took effect again."""

    tag: ClassVar[str] = "card_repeated"
    seat: SeatId
    card: CardId


@frozen
class CardResolved(BaseEvent):
    """The Event card that was played had done its work, and was discarded."""

    tag: ClassVar[str] = "card_resolved"
    card: CardId


@frozen
class GoodSeasonForecast(BaseEvent):
    """The next infection step shrank to one card, from the bottom of the deck."""

    tag: ClassVar[str] = "good_season_forecast"


@frozen
class ActionsGained(BaseEvent):
    """The active seat got more actions."""

    tag: ClassVar[str] = "actions_gained"
    seat: SeatId
    count: int


@frozen
class MobilizationBegan(BaseEvent):
    """Each of these seats was offered a free move."""

    tag: ClassVar[str] = "mobilization_began"
    seats: tuple[SeatId, ...]


@frozen
class SeatMobilized(BaseEvent):
    """A seat took its free move, or declined it."""

    tag: ClassVar[str] = "seat_mobilized"
    seat: SeatId
    moves: bool


TeamEvent = (
    PawnMoved
    | RailroadBuilt
    | HospitalBuilt
    | CubesRemoved
    | DiseaseResearched
    | TokensPlaced
    | TokensReleased
    | PreventionLifted
    | PreventionPlaced
    | CardDiscarded
    | CardPassed
    | CardRecovered
    | CardRevealed
    | DeckReordered
    | CardPlayed
    | CardRepeated
    | CardResolved
    | GoodSeasonForecast
    | ActionsGained
    | MobilizationBegan
    | SeatMobilized
)
