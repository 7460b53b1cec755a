"""The things on the table, as a frontend reads them in a state or an event."""

from typing import Literal

from attrs import frozen

from plaguecore.games.carcassonne.components import (
    Cell,
    FeatureKind,
    FigureKind,
    Goods,
    Rotation,
    Segment,
)
from plaguecore.kit import SeatId


@frozen
class PlacedTile:
    """A tile on the board, turned clockwise by `rotation` quarters."""

    tile: str
    x: int
    y: int
    rotation: Rotation


@frozen
class Figure:
    """A figure on the board. Its `strength` counts towards the majority on its feature."""

    seat: int
    kind: FigureKind
    x: int
    y: int
    segment: str
    strength: int


@frozen
class Outbreak:
    """An outbreak token on its source tile. Once eradicated, it is never active again."""

    number: int
    x: int
    y: int
    active: bool


@frozen
class Feature:
    """A road, a city, a cloister or a farm.

    Attributes:
        kind: Which of those.
        segments: All its segments, oldest first.
        tiles: The cells that it covers; for a cloister, also the tiles round it.
        complete: Whether it is finished. A farm never is.
        strengths: Each seat's strength on it.
        holders: The seats with the greatest strength, who would score it.
        pennants: How many a city has.
        inn: Whether a road has one.
        cathedral: Whether a city has one.
        goods: The symbols in a city.
    """

    kind: FeatureKind
    segments: tuple[Segment, ...]
    tiles: tuple[Cell, ...]
    complete: bool
    strengths: tuple[int, ...]
    holders: tuple[int, ...]
    pennants: int
    inn: bool
    cathedral: bool
    goods: tuple[Goods, ...]


@frozen
class Region:
    """Adjacent tiles with fleas or an active outbreak. With no `outbreak`, its fleas are latent."""

    tiles: tuple[Cell, ...]
    outbreak: int | None


@frozen
class Term:
    """One line of a sum: `count` things that are worth `each`. A farm counts complete cities."""

    per: Literal["tile", "pennant", "city"]
    count: int
    each: int


@frozen
class Award:
    """What one seat got for a feature: `points` is the sum of the `terms`.

    `modifier` names what changed the usual rate.
    """

    seat: SeatId
    points: int
    terms: tuple[Term, ...]
    modifier: Literal["inn", "cathedral", "pig"] | None
