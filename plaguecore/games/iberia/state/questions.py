"""What the game can be waiting to hear in mid-action, in mid-event or in mid-outbreak.

Each names the seat that answers. `optional` means that `done` is an answer too.
"""

from __future__ import annotations

from typing import ClassVar, Literal

from attrs import frozen

from plaguecore.games.iberia.components import (
    CardId,
    CityId,
    ColourId,
    RegionId,
)
from plaguecore.kit import SeatId


@frozen
class WhichFare:
    """Which card pays for the voyage? Answered by `pay`."""

    tag: ClassVar[str] = "fare"
    seat: SeatId
    to: CityId


@frozen
class WhichPassenger:
    """Who comes along? Answered by `carry` or `done`."""

    tag: ClassVar[str] = "passenger"
    seat: SeatId
    by: Literal["train", "ship"]
    to: CityId


@frozen
class WhichSecondLine:
    """Where does the Railwayman build on from `city`? Answered by `lay_railroad` or `done`."""

    tag: ClassVar[str] = "second_line"
    seat: SeatId
    city: CityId


@frozen
class WhichSpareCard:
    """Which card is not spent on the research? Answered by `keep`."""

    tag: ClassVar[str] = "spare_card"
    seat: SeatId
    kept: tuple[CardId, ...] = ()


@frozen
class WhichPayment:
    """Which card pays for purifying the region? Answered by `pay`."""

    tag: ClassVar[str] = "payment"
    seat: SeatId
    region: RegionId


@frozen
class WhichTokenCount:
    """How many tokens does the Agronomist place? Answered by `use_tokens`."""

    tag: ClassVar[str] = "token_count"
    seat: SeatId
    region: RegionId


@frozen
class WhichPrevention:
    """Where does the Nurse put the prevention token? Answered by `protect`."""

    tag: ClassVar[str] = "prevention"
    seat: SeatId


@frozen
class WhichDiscard:
    """Which discarded card does the Politician get for `card`? Answered by `take`."""

    tag: ClassVar[str] = "discard"
    seat: SeatId
    card: CardId


@frozen
class WhichOrder:
    """Which of the cards `left` lies under those `placed`? Answered by `put_next`."""

    tag: ClassVar[str] = "order"
    seat: SeatId
    left: tuple[CardId, ...]
    placed: tuple[CardId, ...] = ()


@frozen
class WhichSecondCube:
    """Which other cube does the Rural Doctor take? Answered by `remove_cube` or `done`."""

    tag: ClassVar[str] = "second_cube"
    seat: SeatId
    actions_paid: int


@frozen
class WhichHospital:
    """Where is a hospital founded? Answered by `choose_city`."""

    tag: ClassVar[str] = "hospital"
    seat: SeatId


@frozen
class WhichMail:
    """Which two cards are exchanged? Answered by `send`, then by `take`."""

    tag: ClassVar[str] = "mail"
    seat: SeatId
    card: CardId | None = None


@frozen
class WhichRails:
    """Which line gets the next of the railroads `left`? Answered by `lay_railroad`."""

    tag: ClassVar[str] = "rails"
    seat: SeatId
    left: int
    ports_only: bool


@frozen
class WhichEmigrant:
    """Which cube leaves in Overseas Migration? Answered by `remove_cube`."""

    tag: ClassVar[str] = "emigrant"
    seat: SeatId
    left: int
    optional: bool = False


@frozen
class WhichWater:
    """Which region gets a token from Purify Water? Answered by `place_token`."""

    tag: ClassVar[str] = "water"
    seat: SeatId
    left: int
    optional: bool = False


@frozen
class WhichTriumph:
    """Where does science triumph? Answered by `choose_region`, then `remove_cube` or `done`."""

    tag: ClassVar[str] = "triumph"
    seat: SeatId
    region: RegionId | None = None
    treated: tuple[CityId, ...] = ()


@frozen
class WhichArrival:
    """Where do the ships arrive, and with whom? Answered by `choose_city`, then `choose_pawn`."""

    tag: ClassVar[str] = "arrival"
    seat: SeatId
    port: CityId | None = None
    optional: bool = False


@frozen
class WhichTelegram:
    """Which card is sent, and to whom? Answered by `send`, then by `give`."""

    tag: ClassVar[str] = "telegram"
    seat: SeatId
    card: CardId | None = None


@frozen
class WhichPostscript:
    """Which further card goes the same way by telegraph? Answered by `send` or `done`."""

    tag: ClassVar[str] = "postscript"
    seat: SeatId
    giver: SeatId
    receiver: SeatId
    left: int


@frozen
class WhichJourney:
    """Who travels day and night, and where? Answered by `choose_pawn`, then `choose_city`."""

    tag: ClassVar[str] = "journey"
    seat: SeatId
    pawn: SeatId | None = None


@frozen
class WhichPlan:
    """Which discarded event takes effect again? Answered by `repeat`."""

    tag: ClassVar[str] = "plan"
    seat: SeatId


@frozen
class WhichPatient:
    """Which patient moves, and where? Answered by `choose_city`, then by `move_patient`."""

    tag: ClassVar[str] = "patient"
    seat: SeatId
    colour: ColourId
    city: CityId | None = None


@frozen
class WhichRefuge:
    """Where does a patient flee from an overrun hospital? Answered by `move_patient`."""

    tag: ClassVar[str] = "refuge"
    seat: SeatId
    colour: ColourId
    city: CityId


@frozen
class WhichToken:
    """Which purification token stops which cube? Answered by `spend_token`."""

    tag: ClassVar[str] = "token"
    seat: SeatId


Question = (
    WhichFare
    | WhichPassenger
    | WhichSecondLine
    | WhichSpareCard
    | WhichPayment
    | WhichTokenCount
    | WhichPrevention
    | WhichDiscard
    | WhichOrder
    | WhichSecondCube
    | WhichHospital
    | WhichMail
    | WhichRails
    | WhichEmigrant
    | WhichWater
    | WhichTriumph
    | WhichArrival
    | WhichTelegram
    | WhichPostscript
    | WhichJourney
    | WhichPlan
    | WhichPatient
    | WhichRefuge
    | WhichToken
)
