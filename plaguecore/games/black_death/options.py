"""The rulebook's options, and the house's turn limit."""

from typing import Literal

from attrs import field, frozen

from plaguecore.kit import about

VariantName = Literal["standard", "fast", "slow", "y1665"]
GoalName = Literal["standard", "first_game", "long"]

MAX_TURNS = 100


@frozen
class Options:
    """What a table agrees on before playing Black Death."""

    variant: VariantName = field(
        default="standard",
        metadata=about(
            "Ratings add up to 6; fast: to 7, with two cards; slow: to 5; "
            "y1665: to 5, on the map of 1665, with twice the cards."
        ),
    )
    goal: GoalName = field(
        default="standard",
        metadata=about(
            "The Body Count that wins: 20, 15 or 10 million by the number of players; "
            "first_game: 10; long: 30, 20 or 15."
        ),
    )
    mutations: bool = field(
        default=False, metadata=about("Roll for a lasting change of ratings at 10 and 20 million.")
    )
    markers: bool = field(
        default=True, metadata=about("Each disease picks a marker with a small power.")
    )
    max_turns: int = field(
        default=MAX_TURNS,
        metadata=about("After this turn the highest Body Count wins.", examples=[MAX_TURNS, 40, 8]),
    )
