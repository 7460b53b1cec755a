"""The position."""

import sys
from typing import Literal

from attrs import field, frozen

from plaguecore.games.orleans.components.names import (
    Back,
    Follower,
    Piece,
    PieceId,
    PlaceId,
    Tile,
    Track,
)
from plaguecore.games.orleans.state import questions
from plaguecore.games.orleans.state.questions import Question
from plaguecore.kit import FrozenMap, Hidden

sys.modules["plaguecore.games.orleans.questions"] = questions  # as pickles of version 1.0 name it

Phase = Literal["setup", "census", "followers", "planning", "actions", "event", "corpses", "over"]
Doctor = Literal["aside", "ready", "placed", "spent"]


@frozen
class Placement:
    """A follower or the plague doctor, and the slot that it is planned for."""

    follower: PieceId
    place: PlaceId
    slot: int


@frozen
class Score:
    """A seat's points, item by item. Those for corpses are negative."""

    coins: int
    goods: int
    stations: int
    citizens: int
    cards: int
    corpses: int

    @property
    def total(self) -> int:
        """The sum of the items."""
        return self.coins + self.goods + self.stations + self.citizens + self.cards + self.corpses


@frozen(slots=False)
class Seat:
    """All that one player has in plain sight. Tuples of tiles, towns and cards are sorted.

    Attributes:
        coins: Its coins.
        goods: How many of each good it has; those with none are left out.
        bag: The tiles in its bag.
        market: The tiles on its market. Planned followers stay here until the plans are revealed.
        market_spaces: How many tiles the market holds.
        drawn: Tiles that are out of the bag while a place or an event is resolved.
        places: What is on each slot of each of its places.
        place_tiles: Those of its places that are place tiles.
        tracks: Its position on each follower track.
        development: Its position on the development track.
        status: The development status of that position.
        town: Where its merchant is.
        stations: The towns with one of its trading stations.
        unbuilt_stations: The stations that it can still build.
        lost_stations: Its stations that have left the game.
        citizens: Its citizens.
        technology: The technology that it holds and has not placed.
        has_placed_technology: Whether its first technology is behind it.
        followers_sent: How many followers it has sent to deeds.
        doctor: Where its plague doctor is; None in the base game.
        cemetery: The corpses in its Cemetery.
        backs: The backs of the indulgence cards in its hand.
        shown: The cards in its hand that all saw it take.
        fulfilled: Its fulfilled cards.
    """

    coins: int
    goods: FrozenMap[str, int]
    bag: tuple[Tile, ...]
    market: tuple[Tile, ...]
    market_spaces: int
    drawn: tuple[Tile, ...]
    places: FrozenMap[str, tuple[Piece | None, ...]]
    place_tiles: tuple[str, ...]
    tracks: FrozenMap[Track, int]
    development: int
    status: int
    town: str
    stations: tuple[str, ...]
    unbuilt_stations: int
    lost_stations: int
    citizens: int
    technology: int
    has_placed_technology: bool
    followers_sent: int
    doctor: Doctor | None
    cemetery: int
    backs: tuple[Back, ...]
    shown: tuple[str, ...]
    fulfilled: tuple[str, ...]
    # For the index: a bit for each empty slot, and for each with a follower or the doctor on it.
    _empty: int = field(alias="_empty", default=0, eq=False, repr=False)
    _manned: int = field(alias="_manned", default=0, eq=False, repr=False)

    @property
    def free_spaces(self) -> int:
        """How many more tiles the market takes."""
        return max(0, self.market_spaces - len(self.market))

    @property
    def corpses(self) -> int:
        """All its corpses: on the market, in the Cemetery and in the bag."""
        return self.market.count("corpse") + self.cemetery + self.bag.count("corpse")


@frozen(slots=False)
class State:
    """A position of Orléans. Only `hands` and `plans` hold secrets.

    Attributes:
        turn: The round, from 1.
        phase: The part of the round.
        start_seat: The start player.
        active: Whose turn it is in the actions and the event; None in other phases.
        waiting: The seats that have not yet drawn, planned, passed or met the event.
        clearing: The seats that must say whether they throw corpses back.
        allowances: How many tiles each seat may still draw or recall, in the followers phase.
        acted: Whether the active seat has acted, passed or met the event in this turn.
        action: The place whose action is under way.
        before: The active seat as it was before its action or its part of the event.
        question: The decision that an effect waits for.
        event: This round's hour glass tile.
        past_events: Those of the earlier rounds, in order.
        seats: Each player's board and holdings.
        hands: Each seat's indulgence cards: the known ones, then a `HIDDEN` for each other.
        plans: Each seat's placements in this planning phase.
        supply: How many there are of each neutral follower, of `technology` and of `corpse`.
        goods_market: How many there are of each good.
        routes: The goods on each route.
        offer: The place tiles that can be taken.
        deeds: The followers on each Beneficial Deed in use.
        citizens: Where citizens wait: `track.knight`, `development.3`, `deed.astronomy`, or
            `stations` for the one of the final scoring.
        removed: How many followers, goods and technology have left the game.
        removed_tiles: The place tiles that are out of the game.
        plague_cards: The plague cards of this game.
        display: The face-up indulgence cards.
        pile_size: How many cards the pile holds.
        scores: The final scoring, once the game is over.
    """

    turn: int
    phase: Phase
    start_seat: int
    active: int | None
    waiting: tuple[int, ...]
    clearing: tuple[int, ...]
    allowances: tuple[int, ...]
    acted: bool
    action: str | None
    before: Seat | None
    question: Question | None
    event: str | None
    past_events: tuple[str, ...]
    seats: tuple[Seat, ...]
    hands: tuple[tuple[str | Hidden, ...], ...]
    plans: tuple[tuple[Placement | Hidden, ...], ...]
    supply: FrozenMap[str, int]
    goods_market: FrozenMap[str, int]
    routes: FrozenMap[str, tuple[str, ...]]
    offer: tuple[str, ...]
    deeds: FrozenMap[str, tuple[Follower, ...]]
    citizens: tuple[str, ...]
    removed: FrozenMap[str, int]
    removed_tiles: tuple[str, ...]
    plague_cards: tuple[str, ...]
    display: tuple[str, ...]
    pile_size: int
    scores: tuple[Score, ...]
