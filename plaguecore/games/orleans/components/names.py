"""The pieces that the rules know by name, and that no pack can change."""

from typing import Literal, get_args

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

TRACKS: tuple[Track, ...] = get_args(Track)
FOLLOWERS: tuple[Follower, ...] = get_args(Follower)
OWN_FOLLOWERS: tuple[OwnFollower, ...] = get_args(OwnFollower)

WORKS_AS: dict[str, Follower] = {
    **dict(zip(FOLLOWERS, FOLLOWERS, strict=True)),
    **dict(zip(OWN_FOLLOWERS, FOLLOWERS, strict=False)),
}
"""The type of each follower, own or neutral."""
