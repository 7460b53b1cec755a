"""The map, tracks, places, tiles and cards, as a pack gives them."""

from typing import Literal

from attrs import field, frozen

from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.checks import check_components
from plaguecore.games.orleans.components.names import Back, Follower, Reward, Slot, Track, Way
from plaguecore.kit import FrozenMap


def _lower(text: str) -> str:
    """A card is printed as `A1`, but commands are read in lower case."""
    return text.lower()


@frozen
class Basics:
    """The figures that hold for any number of players."""

    rounds: int
    start_coins: int
    start_town: str
    stations_per_player: int
    market_spaces: int
    citizens: int
    follower_types: tuple[Follower, ...]
    own_followers: tuple[Follower, ...]


@frozen
class Supply:
    """What is set out for one number of players."""

    followers: FrozenMap[Follower, int]
    technology: int
    goods_removed: int


@frozen
class Good:
    """One kind of good."""

    id: str
    count: int
    points: int
    food: bool


@frozen
class Place:
    """A place on the player board or, with a category of 1 or 2, a place tile."""

    id: str
    name: str
    slots: tuple[Slot, ...]
    effect: kinds.PlaceEffect
    category: int = 0
    text: str = ""


@frozen
class TrackBonuses:
    """A follower track. Entry i of a bonus is for arriving on position i + 1."""

    length: int
    goods: tuple[str, ...] = ()
    coins: tuple[int, ...] = ()
    technology: tuple[int, ...] = ()
    development: tuple[int, ...] = ()
    max_tile_category: tuple[int, ...] = ()
    citizen_at: int | None = None
    draw_at_position: tuple[int, ...] = ()


@frozen
class CoinSpace:
    """A space of the development track that pays every seat."""

    at: int
    amount: int


@frozen
class Development:
    """The development track."""

    length: int
    status_from: tuple[int, ...]
    coins: tuple[CoinSpace, ...]
    citizens_at: tuple[int, ...]


@frozen
class Town:
    """A town, with its coordinates for drawing."""

    id: str
    name: str
    lat: float
    lon: float


@frozen
class Route:
    """A road or waterway. Each of its `spaces` is the least player count that fills it."""

    a: str
    b: str
    by: Way
    spaces: tuple[int, ...]

    @property
    def id(self) -> str:
        """Its key in `State.routes`, such as `blois.orleans.water`."""
        return ".".join((*sorted((self.a, self.b)), self.by))


@frozen
class HourGlassTile:
    """An event. Those of the base game have a `count`; those of The Plague a `pile`."""

    id: str
    name: str
    effect: kinds.EventEffect
    count: int = 1
    pile: str = ""
    corpses: int = 0
    card_window: bool = False


@frozen
class Deed:
    """A Beneficial Deed. Each follower sent earns one of its rewards."""

    id: str
    name: str
    citizen: bool
    rewards: tuple[FrozenMap[Reward, int], ...]
    spaces: FrozenMap[Follower, int]
    part: Literal["upper", "lower"] = "upper"
    requires: str | None = None


@frozen
class IndulgenceCard:
    """An indulgence card."""

    id: str = field(converter=_lower)
    back: Back
    points: int
    condition: kinds.Condition


@frozen
class PlagueCard:
    """A card that changes the setup, or a rule for the whole game."""

    id: str
    name: str
    when: Literal["setup", "game"]
    effect: kinds.PlagueEffect
    text: str


@frozen
class Goods:
    """The table of goods."""

    items: tuple[Good, ...]


@frozen
class Places:
    """A table of places or place tiles."""

    items: tuple[Place, ...]


@frozen
class Towns:
    """The table of towns."""

    items: tuple[Town, ...]


@frozen
class Routes:
    """The table of routes."""

    items: tuple[Route, ...]


@frozen
class HourGlass:
    """A table of hour glass tiles. In the base game, `first` is the event of round 1."""

    items: tuple[HourGlassTile, ...]
    first: str | None = None


@frozen
class Deeds:
    """A table of Beneficial Deeds."""

    items: tuple[Deed, ...]


@frozen
class IndulgenceCards:
    """The table of indulgence cards."""

    items: tuple[IndulgenceCard, ...]


@frozen
class PlagueCards:
    """The table of plague cards."""

    items: tuple[PlagueCard, ...]


@frozen
class Plague:
    """All that the expansion adds or replaces."""

    corpses: int
    corpse_trim_to: int
    corpse_penalty: int
    plague_cards_in_play: int
    indulgence_display: int
    excluded_place_tiles: tuple[str, ...]
    place_tiles_per_category: FrozenMap[str, int]
    lower_deeds_from_players: int
    round_piles: tuple[str, ...]
    infirmary: Place
    hour_glass: HourGlass
    place_tiles: Places
    deeds: Deeds
    indulgence_cards: IndulgenceCards
    plague_cards: PlagueCards


@frozen
class Components:
    """Everything in the two boxes, with the names of the pack's tables.

    Attributes:
        game: The figures that hold for any number of players.
        supply: What is set out, by number of players.
        goods: The kinds of good.
        board_places: The places on each player board.
        tracks: The six follower tracks.
        development: The development track.
        towns: The towns of the map.
        routes: Its roads and waterways.
        place_tiles: The place tiles of the base game.
        hour_glass: The events of the base game.
        deeds: The Beneficial Deeds of the base game.
        plague: All that The Plague adds or replaces.
    """

    game: Basics
    supply: FrozenMap[str, Supply]
    goods: Goods
    board_places: Places
    tracks: FrozenMap[Track, TrackBonuses]
    development: Development
    towns: Towns
    routes: Routes
    place_tiles: Places
    hour_glass: HourGlass
    deeds: Deeds
    plague: Plague

    def check(self) -> None:
        """Raises `PackError` if a game could not be played to its end with these."""
        check_components(self)
