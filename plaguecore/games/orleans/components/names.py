"""The pieces that the rules know by name, and the kinds of id that commands and events hold."""

from typing import Annotated, Literal, get_args

from plaguecore.kit import Kind

Track = Literal["farmer", "boatman", "craftsman", "trader", "knight", "scholar"]
Follower = Literal[Track, "monk"]
OwnFollower = Literal["own_farmer", "own_boatman", "own_craftsman", "own_trader"]
Tile = Literal[Follower, OwnFollower, "corpse"]
Piece = Literal[Tile, "doctor", "technology"]
Slot = Literal[Follower, "any", "neutral"]
Way = Literal["road", "water"]
Back = Literal["A", "B", "C"]
Reward = Literal["coins", "development", "bury", "draw_and_place"]
Counter = Literal[
    "stations",
    "status",
    "citizens",
    "followers_sent",
    "farmer_track",
    "boatman_track",
    "craftsman_track",
    "trader_track",
    "knight_track",
    "scholar_track",
]
Item = Literal["station", "follower", "development", "good", "place_tile", "technology"]

_PIECE = Kind("piece", "A follower, a corpse, the plague doctor or a technology.")
PieceId = Annotated[Piece, _PIECE]
TileId = Annotated[Tile, _PIECE]
FollowerId = Annotated[Follower, _PIECE]
AnyPieceId = Annotated[str, _PIECE]
PlaceId = Annotated[str, Kind("place", "A place on the player board, or a place tile.")]
TownId = Annotated[str, Kind("town", "A town.")]
RouteId = Annotated[str, Kind("route", "A road or a waterway between two towns.")]
GoodId = Annotated[str, Kind("good", "A kind of good.")]
DeedId = Annotated[str, Kind("deed", "A Beneficial Deed.")]
CardId = Annotated[str, Kind("card", "An indulgence card.")]
PlagueCardId = Annotated[str, Kind("plague_card", "A plague card.")]
EventId = Annotated[str, Kind("event", "An hour glass tile.")]
CitizenId = Annotated[str, Kind("citizen", "A citizen, by where it waits.")]
TrackId = Annotated[Track, Kind("track", "A follower track.")]
WayId = Annotated[Way, Kind("way", "A way to travel.")]
RewardId = Annotated[Reward, Kind("reward", "What a deed can give.")]
ItemId = Annotated[Item, Kind("item", "A kind of thing that can be given up.")]

TRACKS: tuple[Track, ...] = get_args(Track)
FOLLOWERS: tuple[Follower, ...] = get_args(Follower)
OWN_FOLLOWERS: tuple[OwnFollower, ...] = get_args(OwnFollower)

WORKS_AS: dict[str, Follower] = {
    **dict(zip(FOLLOWERS, FOLLOWERS, strict=True)),
    **dict(zip(OWN_FOLLOWERS, FOLLOWERS, strict=False)),
}
"""The type of each follower, own or neutral."""
