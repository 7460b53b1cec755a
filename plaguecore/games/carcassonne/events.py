"""What can happen, each a fact that carries its outcome."""

from typing import ClassVar, Literal

from attrs import frozen

from plaguecore.games.carcassonne.components import (
    Cell,
    FeatureId,
    FigureId,
    GoodsId,
    Rotation,
    Segment,
    SegmentId,
    TileId,
)
from plaguecore.games.carcassonne.state.records import Award
from plaguecore.kit import BaseEvent, SeatId

Homecoming = Literal["scored", "flea", "deserted"]
Eradication = Literal["merged", "no_flea_left", "superseded"]


@frozen
class StartTilePlaced(BaseEvent):
    """The start tile was laid on (0, 0), unturned."""

    tag: ClassVar[str] = "start_tile_placed"
    tile: TileId


@frozen
class TurnBegan(BaseEvent):
    """A seat's turn began."""

    tag: ClassVar[str] = "turn_began"
    seat: SeatId
    turn: int


@frozen
class TileDrawn(BaseEvent):
    """A tile came out of the bag."""

    tag: ClassVar[str] = "tile_drawn"
    seat: SeatId
    tile: TileId


@frozen
class TileDiscarded(BaseEvent):
    """The drawn tile fitted nowhere, and left the game."""

    tag: ClassVar[str] = "tile_discarded"
    seat: SeatId
    tile: TileId


@frozen
class TilePlaced(BaseEvent):
    """The drawn tile was laid."""

    tag: ClassVar[str] = "tile_placed"
    seat: SeatId
    tile: TileId
    x: int
    y: int
    rotation: Rotation


@frozen
class DoubleTurnEarned(BaseEvent):
    """The tile extended the road or city on which the seat's builder stands."""

    tag: ClassVar[str] = "double_turn_earned"
    seat: SeatId


@frozen
class SecondPartBegan(BaseEvent):
    """The second part of a double turn began."""

    tag: ClassVar[str] = "second_part_began"
    seat: SeatId


@frozen
class FigureDeployed(BaseEvent):
    """A figure went from its owner's supply to the tile just placed."""

    tag: ClassVar[str] = "figure_deployed"
    seat: SeatId
    kind: FigureId
    x: int
    y: int
    segment: SegmentId
    feature: FeatureId


@frozen
class FigureWithheld(BaseEvent):
    """No figure was put on the tile just placed."""

    tag: ClassVar[str] = "figure_withheld"
    seat: SeatId


@frozen
class FigureReturned(BaseEvent):
    """A figure went back to its owner's supply.

    Its feature was `scored`, or a `flea` came to its tile, or it is a builder or a pig and was
    `deserted` by its owner's last follower there.
    """

    tag: ClassVar[str] = "figure_returned"
    seat: SeatId
    kind: FigureId
    x: int
    y: int
    segment: SegmentId
    feature: FeatureId
    cause: Homecoming


@frozen
class FeatureScored(BaseEvent):
    """A feature was scored: on completion, or at the end of the game.

    Attributes:
        kind: What it is.
        complete: Whether it was completed.
        segment: Its oldest segment, for `State.feature_at`.
        tiles: The cells that it covers; for a cloister, also the tiles round it.
        strengths: Each seat's strength on it.
        awards: The points of each of the strongest seats; none if nobody held it.
    """

    tag: ClassVar[str] = "feature_scored"
    kind: FeatureId
    complete: bool
    segment: Segment
    tiles: tuple[Cell, ...]
    strengths: tuple[int, ...]
    awards: tuple[Award, ...]


@frozen
class GoodsTaken(BaseEvent):
    """The seat that completed a city took a token for each goods symbol in it."""

    tag: ClassVar[str] = "goods_taken"
    seat: SeatId
    goods: tuple[GoodsId, ...]


@frozen
class ScoringFinished(BaseEvent):
    """All that the tile completed, if anything, has been scored."""

    tag: ClassVar[str] = "scoring_finished"


@frozen
class OutbreakBegan(BaseEvent):
    """The plague broke out on the source tile just placed."""

    tag: ClassVar[str] = "outbreak_began"
    number: int
    x: int
    y: int


@frozen
class OutbreakEradicated(BaseEvent):
    """An outbreak ended for good.

    Its region `merged` with a newer one, or there was `no_flea_left` to spread with, or it held
    every flea and was `superseded` by an outbreak elsewhere.
    """

    tag: ClassVar[str] = "outbreak_eradicated"
    number: int
    x: int
    y: int
    cause: Eradication


@frozen
class FleaLifted(BaseEvent):
    """A flea was taken up, to be put down elsewhere."""

    tag: ClassVar[str] = "flea_lifted"
    seat: SeatId
    x: int
    y: int


@frozen
class FleaPlaced(BaseEvent):
    """The plague spread to a tile, with the flea lifted from `origin` or else from the supply."""

    tag: ClassVar[str] = "flea_placed"
    seat: SeatId
    x: int
    y: int
    origin: Cell | None


@frozen
class FleasCutOff(BaseEvent):
    """These fleas lost touch with every active outbreak, and are latent."""

    tag: ClassVar[str] = "fleas_cut_off"
    tiles: tuple[Cell, ...]


@frozen
class FleasRevived(BaseEvent):
    """These latent fleas were joined to an active outbreak, and are active."""

    tag: ClassVar[str] = "fleas_revived"
    tiles: tuple[Cell, ...]


@frozen
class FugitivePicked(BaseEvent):
    """A figure was chosen to flee."""

    tag: ClassVar[str] = "fugitive_picked"
    seat: SeatId
    kind: FigureId
    x: int
    y: int
    segment: SegmentId
    feature: FeatureId


@frozen
class FigureFled(BaseEvent):
    """A figure moved from `origin` to another segment of its feature."""

    tag: ClassVar[str] = "figure_fled"
    seat: SeatId
    kind: FigureId
    x: int
    y: int
    segment: SegmentId
    feature: FeatureId
    origin: Segment


@frozen
class FinalScoringBegan(BaseEvent):
    """The bag is empty. Figures stay where they are while all that is left is scored."""

    tag: ClassVar[str] = "final_scoring_began"


@frozen
class GoodsScored(BaseEvent):
    """The `seats` with the most `tokens` of one kind of goods got `points` each."""

    tag: ClassVar[str] = "goods_scored"
    goods: GoodsId
    seats: tuple[SeatId, ...]
    tokens: int
    points: int


@frozen
class GameEnded(BaseEvent):
    """The game ended with these scores."""

    tag: ClassVar[str] = "game_ended"
    scores: tuple[int, ...]


Event = (
    StartTilePlaced
    | TurnBegan
    | TileDrawn
    | TileDiscarded
    | TilePlaced
    | DoubleTurnEarned
    | SecondPartBegan
    | FigureDeployed
    | FigureWithheld
    | FigureReturned
    | FeatureScored
    | GoodsTaken
    | ScoringFinished
    | OutbreakBegan
    | OutbreakEradicated
    | FleaLifted
    | FleaPlaced
    | FleasCutOff
    | FleasRevived
    | FugitivePicked
    | FigureFled
    | FinalScoringBegan
    | GoodsScored
    | GameEnded
)
