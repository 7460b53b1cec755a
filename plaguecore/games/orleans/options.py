"""What can be chosen before a game of Orléans."""

from attrs import field, frozen

from plaguecore.kit import about


@frozen
class Options:
    """The options of Orléans.

    Attributes:
        plague: Whether The Plague is played, or the base game alone.
    """

    plague: bool = field(
        default=True,
        metadata=about("Play with The Plague: corpses, the plague doctor and indulgence cards."),
    )
