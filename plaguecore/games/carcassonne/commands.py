"""What the player whose turn it is can decide."""

from typing import ClassVar

from attrs import frozen

from plaguecore.games.carcassonne.components import FigureId, Rotation, SegmentId
from plaguecore.kit import BaseCommand


@frozen
class PlaceTile(BaseCommand):
    """Lay the drawn tile on a cell, turned clockwise by `rotation` quarters."""

    tag: ClassVar[str] = "place_tile"
    x: int
    y: int
    rotation: Rotation


@frozen
class Deploy(BaseCommand):
    """Put a figure on a segment of the tile just placed."""

    tag: ClassVar[str] = "deploy"
    kind: FigureId
    segment: SegmentId


@frozen
class Pass(BaseCommand):
    """Put no figure on the tile just placed."""

    tag: ClassVar[str] = "pass"


@frozen
class Score(BaseCommand):
    """Score what the tile completed now, before spreading the plague or fleeing."""

    tag: ClassVar[str] = "score"


@frozen
class Done(BaseCommand):
    """End the turn, or the first part of a double turn."""

    tag: ClassVar[str] = "done"


@frozen
class PlaceFlea(BaseCommand):
    """Spread the plague to a tile, with the lifted flea or one from the supply."""

    tag: ClassVar[str] = "place_flea"
    x: int
    y: int


@frozen
class LiftFlea(BaseCommand):
    """With the supply empty, take up the flea that will spread the plague."""

    tag: ClassVar[str] = "lift_flea"
    x: int
    y: int


@frozen
class PickFugitive(BaseCommand):
    """Choose one of your figures to flee along its road, city or farm."""

    tag: ClassVar[str] = "pick_fugitive"
    kind: FigureId
    x: int
    y: int
    segment: SegmentId


@frozen
class FleeTo(BaseCommand):
    """Move the chosen figure to another segment of its feature."""

    tag: ClassVar[str] = "flee_to"
    x: int
    y: int
    segment: SegmentId


Command = PlaceTile | Deploy | Pass | Score | Done | PlaceFlea | LiftFlea | PickFugitive | FleeTo
