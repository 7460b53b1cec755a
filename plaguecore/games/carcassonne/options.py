"""Which expansions are played."""

from attrs import field, frozen

from plaguecore.kit import about


@frozen
class Options:
    """The expansions, in any combination."""

    plague: bool = field(
        default=True, metadata=about("The Plague: outbreaks and fleas drive figures off the board.")
    )
    traders_builders: bool = field(
        default=False, metadata=about("Traders & Builders: goods, the pig and the builder.")
    )
    inns_cathedrals: bool = field(
        default=False,
        metadata=about("Inns & Cathedrals: higher stakes, the big follower and a sixth player."),
    )
