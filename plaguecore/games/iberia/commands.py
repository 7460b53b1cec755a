"""What a seat can decide. Cities, regions and cards are named by their ids."""

from __future__ import annotations

from typing import ClassVar

from attrs import frozen

from plaguecore.games.iberia.components import (
    CardId,
    CityId,
    ColourId,
    RegionId,
)
from plaguecore.kit import BaseCommand, SeatId


@frozen
class Start(BaseCommand):
    """Put your pawn in its starting city."""

    tag: ClassVar[str] = "start"
    city: CityId


@frozen
class Carriage(BaseCommand):
    """Move to a neighbouring city."""

    tag: ClassVar[str] = "carriage"
    to: CityId


@frozen
class Train(BaseCommand):
    """Move along railroads, however far."""

    tag: ClassVar[str] = "train"
    to: CityId


@frozen
class Ship(BaseCommand):
    """Sail from port to port, for a City card of the destination's colour."""

    tag: ClassVar[str] = "ship"
    to: CityId


@frozen
class BuildRailroad(BaseCommand):
    """Build a railroad on the line from your city to a neighbour."""

    tag: ClassVar[str] = "build_railroad"
    to: CityId


@frozen
class BuildHospital(BaseCommand):
    """Pay your city's card to put the hospital of its colour there."""

    tag: ClassVar[str] = "build_hospital"


@frozen
class Treat(BaseCommand):
    """Remove a cube from your city."""

    tag: ClassVar[str] = "treat"
    colour: ColourId


@frozen
class Share(BaseCommand):
    """Give your city's card to a seat whose pawn is there too, or take it from them."""

    tag: ClassVar[str] = "share"
    seat: SeatId


@frozen
class Research(BaseCommand):
    """At a hospital, pay five City cards of its colour to research that disease."""

    tag: ClassVar[str] = "research"


@frozen
class Purify(BaseCommand):
    """Pay a City card to put two purification tokens in a region beside your city."""

    tag: ClassVar[str] = "purify"
    region: RegionId


@frozen
class PlaceToken(BaseCommand):
    """Put one purification token in a region, as the Agronomist or for Purify Water."""

    tag: ClassVar[str] = "place_token"
    region: RegionId


@frozen
class Give(BaseCommand):
    """Pass a card to a seat at any distance, as the Politician or for Telegraph Message."""

    tag: ClassVar[str] = "give"
    seat: SeatId


@frozen
class Swap(BaseCommand):
    """As the Politician, trade this City card for one in the discard pile."""

    tag: ClassVar[str] = "swap"
    card: CardId


@frozen
class Peek(BaseCommand):
    """As the Royal Academy Scientist, see and reorder the top three Player cards."""

    tag: ClassVar[str] = "peek"


@frozen
class EndActions(BaseCommand):
    """End your actions, giving up any that are left."""

    tag: ClassVar[str] = "end_actions"


@frozen
class Continue(BaseCommand):
    """Go on with the turn, after a pause for events."""

    tag: ClassVar[str] = "continue"


@frozen
class PlayCard(BaseCommand):
    """Play an Event card, also in another seat's turn. It costs no action."""

    tag: ClassVar[str] = "play_card"
    card: CardId


@frozen
class Discard(BaseCommand):
    """Discard a card from a hand that is over the limit."""

    tag: ClassVar[str] = "discard"
    card: CardId


@frozen
class Stay(BaseCommand):
    """Leave your pawn where it is, during Government Mobilization."""

    tag: ClassVar[str] = "stay"


@frozen
class Pay(BaseCommand):
    """Pay this City card for the voyage or the purification."""

    tag: ClassVar[str] = "pay"
    card: CardId


@frozen
class Keep(BaseCommand):
    """Keep this card out of those that pay for the research."""

    tag: ClassVar[str] = "keep"
    card: CardId


@frozen
class Carry(BaseCommand):
    """Take this seat's pawn along as a passenger."""

    tag: ClassVar[str] = "carry"
    seat: SeatId


@frozen
class LayRailroad(BaseCommand):
    """Lay a railroad on a line, named by its two cities in alphabetical order."""

    tag: ClassVar[str] = "lay_railroad"
    a: CityId
    b: CityId


@frozen
class UseTokens(BaseCommand):
    """As the Agronomist, say how many tokens the purification places."""

    tag: ClassVar[str] = "use_tokens"
    count: int


@frozen
class Protect(BaseCommand):
    """As the Nurse, put the prevention token in a region beside your city."""

    tag: ClassVar[str] = "protect"
    region: RegionId


@frozen
class PutNext(BaseCommand):
    """Put this card next in the Player deck, counting from the top."""

    tag: ClassVar[str] = "put_next"
    card: CardId


@frozen
class RemoveCube(BaseCommand):
    """Remove a cube, as the Rural Doctor or for an event."""

    tag: ClassVar[str] = "remove_cube"
    city: CityId
    colour: ColourId


@frozen
class Send(BaseCommand):
    """Name a card, in any hand, for Mail Correspondence or Telegraph Message."""

    tag: ClassVar[str] = "send"
    card: CardId


@frozen
class Take(BaseCommand):
    """Name the card that comes back in a swap or in Mail Correspondence."""

    tag: ClassVar[str] = "take"
    card: CardId


@frozen
class Repeat(BaseCommand):
    """Name the discarded Event card that takes effect again."""

    tag: ClassVar[str] = "repeat"
    card: CardId


@frozen
class ChooseCity(BaseCommand):
    """Name the city for an event, or the city whose patient moves."""

    tag: ClassVar[str] = "choose_city"
    city: CityId


@frozen
class ChooseRegion(BaseCommand):
    """Name the region for Science Triumph."""

    tag: ClassVar[str] = "choose_region"
    region: RegionId


@frozen
class ChoosePawn(BaseCommand):
    """Name the seat whose pawn an event moves."""

    tag: ClassVar[str] = "choose_pawn"
    seat: SeatId


@frozen
class MovePatient(BaseCommand):
    """Send the patient to this city."""

    tag: ClassVar[str] = "move_patient"
    to: CityId


@frozen
class SpendToken(BaseCommand):
    """Spend a region's purification token to spare a city one cube."""

    tag: ClassVar[str] = "spend_token"
    city: CityId
    region: RegionId


@frozen
class Done(BaseCommand):
    """Decline the rest: no passenger, or no further cube, line, token, pawn or card."""

    tag: ClassVar[str] = "done"


Action = (
    Carriage
    | Train
    | Ship
    | BuildRailroad
    | BuildHospital
    | Treat
    | Share
    | Research
    | Purify
    | PlaceToken
    | Give
    | Swap
    | Peek
)
Command = (
    Start
    | Action
    | EndActions
    | Continue
    | PlayCard
    | Discard
    | Stay
    | Pay
    | Keep
    | Carry
    | LayRailroad
    | UseTokens
    | Protect
    | PutNext
    | RemoveCube
    | Send
    | Take
    | Repeat
    | ChooseCity
    | ChooseRegion
    | ChoosePawn
    | MovePatient
    | SpendToken
    | Done
)
