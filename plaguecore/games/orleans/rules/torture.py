"""Debts, torture, and the losses that events share with it."""

from typing import cast

from plaguecore.engine import interned
from plaguecore.games.orleans import commands as cmd, events as ev
from plaguecore.games.orleans.components.names import FOLLOWERS, WORKS_AS
from plaguecore.games.orleans.questions import Debt
from plaguecore.games.orleans.rules import corpses, followers, tracks
from plaguecore.games.orleans.rules.asking import ANSWERS, OPTIONS, Commands, Table, ask
from plaguecore.games.orleans.state import Seat, State
from plaguecore.games.orleans.tables import Tables

_NEUTRAL = frozenset(FOLLOWERS)
_forfeit = interned(cmd.Forfeit)
_debt = interned(Debt)


def owe(t: Tables, draft: Table, seat: int, coins: int, cause: ev.Cause) -> None:
    """The seat pays what it can, and forfeits one thing for each coin that is missing."""
    paid = min(coins, draft.state.seats[seat].coins)
    tracks.pay_coins(draft, seat, paid, cause)
    if coins > paid:
        draft.emit(ev.Tortured(seat, coins - paid))
        _collect(t, draft, _debt(seat, coins - paid))


def _collect(t: Tables, draft: Table, debt: Debt) -> None:
    """With nothing left to forfeit, the rest of the debt lapses."""
    state, seat = draft.state, debt.seat
    if debt.coins and (state.seats[seat].unbuilt_stations or _forfeits(t, state, seat, debt)):
        ask(draft, debt)


def may_lose_development(t: Tables, position: int) -> bool:
    """OR-14: never back onto or across a coin space, so that none pays twice."""
    return position > 0 and all(
        space.at not in (position, position - 1) for space in t.pack.development.coins
    )


def place_tiles(mine: Seat) -> Commands:
    return tuple([_forfeit("place_tile", tile) for tile in mine.place_tiles])


def technology(mine: Seat) -> Commands:
    held = (_forfeit("technology", None),) if mine.technology else ()
    if not mine.has_placed_technology:
        return held
    placed = sorted(place for place, pieces in mine.places.items() if "technology" in pieces)
    return (*held, *(_forfeit("technology", place) for place in placed))


@OPTIONS.on(Debt)
def _forfeits(t: Tables, state: State, seat: int, debt: Debt) -> Commands:
    mine = state.seats[seat]
    items = [_forfeit("station", None)] if mine.unbuilt_stations else []
    items += [_forfeit("station", town) for town in mine.stations]
    if not _NEUTRAL.isdisjoint(mine.bag):
        items.append(_forfeit("follower", None))
    if may_lose_development(t, mine.development):
        items.append(_forfeit("development", None))
    if mine.goods:
        items += [_forfeit("good", good) for good in t.goods if good in mine.goods]
    return (*items, *place_tiles(mine), *technology(mine))


@ANSWERS.on(Debt)
def _suffer(t: Tables, draft: Table, seat: int, debt: Debt, command: cmd.Forfeit) -> None:
    mine, which = draft.state.seats[seat], command.which
    match command.item:
        case "station":
            draft.emit(ev.StationForfeited(seat, which))
        case "follower":  # OR-15: never an own follower or a corpse
            neutral = [WORKS_AS[tile] for tile in mine.bag if tile in _NEUTRAL]
            draft.emit(ev.FollowerForfeited(seat, draft.draw(t.bags[seat], neutral)))
        case "development":
            position = mine.development - 1
            draft.emit(ev.DevelopmentMoved(seat, -1, position, t.status_at(position)))
        case "good":
            draft.emit(ev.GoodForfeited(seat, cast(str, which)))
        case "place_tile":
            lose_place_tile(t, draft, seat, cast(str, which))
        case _:
            draft.emit(ev.TechnologyLost(seat, which, False))
    _collect(t, draft, _debt(seat, debt.coins - 1))


def lose_place_tile(t: Tables, draft: Table, seat: int, tile: str) -> None:
    """OR-16: its followers go to the bag, and its technology leaves the game with it."""
    followers.return_followers(draft, seat, tile)
    if "technology" in draft.state.seats[seat].places[tile]:
        draft.emit(ev.TechnologyLost(seat, tile, False))
    draft.emit(ev.PlaceTileLost(seat, tile))
    if extra := t.extra_spaces.get(tile):  # OR-12: a market above its size keeps its tiles
        draft.emit(ev.MarketResized(seat, draft.state.seats[seat].market_spaces - extra))
    corpses.tend_cemetery(t, draft, seat)
