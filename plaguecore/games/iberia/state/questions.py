"""What the game can be waiting to hear in mid-action, in mid-event or in mid-outbreak.

Each names the seat that answers. `optional` means that `done` is an answer too.
"""

from __future__ import annotations

from typing import ClassVar, Literal

from attrs import frozen

from plaguecore.games.iberia.components import Colour


@frozen
class WhichFare:
    """Which card pays for the voyage? Answered by `pay`."""

    tag: ClassVar[str] = "fare"
    seat: int
    to: str


@frozen
class WhichPassenger:
    """Who comes along? Answered by `carry` or `done`."""

    tag: ClassVar[str] = "passenger"
    seat: int
    by: Literal["train", "ship"]
    to: str


@frozen
class WhichSecondLine:
    """Where does the Railwayman build on from `city`? Answered by `lay_railroad` or `done`."""

    tag: ClassVar[str] = "second_line"
    seat: int
    city: str


@frozen
class WhichSpareCard:
    """Which card is not spent on the research? Answered by `keep`."""

    tag: ClassVar[str] = "spare_card"
    seat: int
    kept: tuple[str, ...] = ()


@frozen
class WhichPayment:
    """Which card pays for purifying the region? Answered by `pay`."""

    tag: ClassVar[str] = "payment"
    seat: int
    region: str


@frozen
class WhichTokenCount:
    """How many tokens does the Agronomist place? Answered by `use_tokens`."""

    tag: ClassVar[str] = "token_count"
    seat: int
    region: str


@frozen
class WhichPrevention:
    """Where does the Nurse put the prevention token? Answered by `protect`."""

    tag: ClassVar[str] = "prevention"
    seat: int


@frozen
class WhichDiscard:
    """Which discarded card does the Politician get for `card`? Answered by `take`."""

    tag: ClassVar[str] = "discard"
    seat: int
    card: str


@frozen
class WhichOrder:
    """Which of the cards `left` lies under those `placed`? Answered by `put_next`."""

    tag: ClassVar[str] = "order"
    seat: int
    left: tuple[str, ...]
    placed: tuple[str, ...] = ()


@frozen
class WhichSecondCube:
    """Which other cube does the Rural Doctor take? Answered by `remove_cube` or `done`."""

    tag: ClassVar[str] = "second_cube"
    seat: int
    actions_paid: int


@frozen
class WhichHospital:
    """Where is a hospital founded? Answered by `choose_city`."""

    tag: ClassVar[str] = "hospital"
    seat: int


@frozen
class WhichMail:
    """Which two cards are exchanged? Answered by `send`, then by `take`."""

    tag: ClassVar[str] = "mail"
    seat: int
    card: str | None = None


@frozen
class WhichRails:
    """Which line gets the next of the railroads `left`? Answered by `lay_railroad`."""

    tag: ClassVar[str] = "rails"
    seat: int
    left: int
    ports_only: bool


@frozen
class WhichEmigrant:
    """Which cube leaves in Overseas Migration? Answered by `remove_cube`."""

    tag: ClassVar[str] = "emigrant"
    seat: int
    left: int
    optional: bool = False


@frozen
class WhichWater:
    """Which region gets a token from Purify Water? Answered by `place_token`."""

    tag: ClassVar[str] = "water"
    seat: int
    left: int
    optional: bool = False


@frozen
class WhichTriumph:
    """Where does science triumph? Answered by `choose_region`, then `remove_cube` or `done`."""

    tag: ClassVar[str] = "triumph"
    seat: int
    region: str | None = None
    treated: tuple[str, ...] = ()


@frozen
class WhichArrival:
    """Where do the ships arrive, and with whom? Answered by `choose_city`, then `choose_pawn`."""

    tag: ClassVar[str] = "arrival"
    seat: int
    port: str | None = None
    optional: bool = False


@frozen
class WhichTelegram:
    """Which card is sent, and to whom? Answered by `send`, then by `give`."""

    tag: ClassVar[str] = "telegram"
    seat: int
    card: str | None = None


@frozen
class WhichPostscript:
    """Which further card goes the same way by telegraph? Answered by `send` or `done`."""

    tag: ClassVar[str] = "postscript"
    seat: int
    giver: int
    receiver: int
    left: int


@frozen
class WhichJourney:
    """Who travels day and night, and where? Answered by `choose_pawn`, then `choose_city`."""

    tag: ClassVar[str] = "journey"
    seat: int
    pawn: int | None = None


@frozen
class WhichPlan:
    """Which discarded event takes effect again? Answered by `repeat`."""

    tag: ClassVar[str] = "plan"
    seat: int


@frozen
class WhichPatient:
    """Which patient moves, and where? Answered by `choose_city`, then by `move_patient`."""

    tag: ClassVar[str] = "patient"
    seat: int
    colour: Colour
    city: str | None = None


@frozen
class WhichRefuge:
    """Where does a patient flee from an overrun hospital? Answered by `move_patient`."""

    tag: ClassVar[str] = "refuge"
    seat: int
    colour: Colour
    city: str


@frozen
class WhichToken:
    """Which purification token stops which cube? Answered by `spend_token`."""

    tag: ClassVar[str] = "token"
    seat: int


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
