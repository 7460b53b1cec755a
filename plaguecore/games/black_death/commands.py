"""What a player can decide."""

from typing import ClassVar, Literal

from attrs import frozen

from plaguecore.games.black_death.components import CardId, MarkerId, SquareId
from plaguecore.games.black_death.state import Target
from plaguecore.kit import BaseCommand


@frozen
class PickMarker(BaseCommand):
    """Take one of the disease track markers that are left."""

    tag: ClassVar[str] = "pick_marker"
    marker: MarkerId


@frozen
class Design(BaseCommand):
    """Choose your Virulence; the rest of the rating total is your Mortality."""

    tag: ClassVar[str] = "design"
    virulence: int


@frozen
class Pass(BaseCommand):
    """Play no card before this phase."""

    tag: ClassVar[str] = "pass"


@frozen
class Rest(BaseCommand):
    """Pass, and do not be asked for cards again until your own next phase."""

    tag: ClassVar[str] = "rest"


@frozen
class Begin(BaseCommand):
    """Close the window for cards and start your phase."""

    tag: ClassVar[str] = "begin"


@frozen
class DropOut(BaseCommand):
    """Give up your disease, with its Body Count and cards, and start again with a new one."""

    tag: ClassVar[str] = "drop_out"


@frozen
class Place(BaseCommand):
    """On a first turn, put a unit on a free square at the east edge."""

    tag: ClassVar[str] = "place"
    square: SquareId


@frozen
class Assign(BaseCommand):
    """Give the high or the low Luck die to infection, and the other to movement."""

    tag: ClassVar[str] = "assign"
    die: Literal["high", "low"]


@frozen
class Infect(BaseCommand):
    """Roll to infect a square. On the first attempt, `boost` trades another attempt for +1."""

    tag: ClassVar[str] = "infect"
    square: SquareId
    boost: bool = False


@frozen
class PickUnit(BaseCommand):
    """Choose the unit to move next: yours or a rival's."""

    tag: ClassVar[str] = "pick_unit"
    square: SquareId


@frozen
class MoveTo(BaseCommand):
    """Move the chosen unit to a free square."""

    tag: ClassVar[str] = "move_to"
    square: SquareId


@frozen
class MoveOff(BaseCommand):
    """Move the chosen unit off the map, back to its owner's stock."""

    tag: ClassVar[str] = "move_off"


@frozen
class Done(BaseCommand):
    """Stop infecting, or stop moving."""

    tag: ClassVar[str] = "done"


@frozen
class Remove(BaseCommand):
    """Take a unit off the map: one of yours that dies, or one that is cured."""

    tag: ClassVar[str] = "remove"
    square: SquareId


@frozen
class Ruin(BaseCommand):
    """After a skull, ruin one of the squares where your units died."""

    tag: ClassVar[str] = "ruin"
    square: SquareId


@frozen
class PlayCard(BaseCommand):
    """Play a card from your hand, in your own phase or another's.

    Attributes:
        target: What the card needs: a region, a square, or a change to Virulence and Mortality
            such as `1,-1`.
    """

    tag: ClassVar[str] = "play_card"
    card: CardId
    target: Target = None


Command = (
    PickMarker
    | Design
    | Pass
    | Rest
    | Begin
    | DropOut
    | Place
    | Assign
    | Infect
    | PickUnit
    | MoveTo
    | MoveOff
    | Done
    | Remove
    | Ruin
    | PlayCard
)
