"""Debts, torture, and the losses that events share with it."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components.names import FOLLOWERS, WORKS_AS
from plaguecore.games.orleans.rules import corpses, followers, tracks
from plaguecore.games.orleans.rules.dispatch import QUESTIONS, Commands, Draft, e
from plaguecore.games.orleans.state import Seat, State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans

_NEUTRAL = frozenset(FOLLOWERS)


def owe(rules: Orleans, draft: Draft, seat: int, coins: int, cause: e.Cause) -> None:
    """The seat pays what it can, and forfeits one thing for each coin that is missing."""
    paid = min(coins, draft.state.seats[seat].coins)
    tracks.pay_coins(draft, seat, paid, cause)
    if coins > paid:
        draft.emit(e.Tortured(seat, coins - paid))
        _collect(rules, draft, q.Debt(seat, coins - paid))


def _collect(rules: Orleans, draft: Draft, debt: q.Debt) -> None:
    """With nothing left to forfeit, the rest of the debt lapses."""
    mine = draft.state.seats[debt.seat]
    if debt.coins and (mine.unbuilt_stations or _forfeits(rules, draft.state, debt)):
        draft.emit(e.QuestionAsked(debt))


def may_lose_development(rules: Orleans, position: int) -> bool:
    """OR-14: never back onto or across a coin space, so that none pays twice."""
    return position > 0 and all(
        space.at not in (position, position - 1) for space in rules.components.development.coins
    )


def place_tiles(mine: Seat) -> Commands:
    return tuple([c.Forfeit("place_tile", tile) for tile in mine.place_tiles])


def technology(mine: Seat) -> Commands:
    held = (c.Forfeit("technology", None),) if mine.technology else ()
    if not mine.has_placed_technology:
        return held
    placed = sorted(place for place, pieces in mine.places.items() if "technology" in pieces)
    return (*held, *(c.Forfeit("technology", place) for place in placed))


@QUESTIONS.offer(q.Debt)
def _forfeits(rules: Orleans, state: State, debt: q.Debt) -> Commands:
    mine = state.seats[debt.seat]
    items = [c.Forfeit("station", None)] if mine.unbuilt_stations else []
    items += [c.Forfeit("station", town) for town in mine.stations]
    if not _NEUTRAL.isdisjoint(mine.bag):
        items.append(c.Forfeit("follower", None))
    if may_lose_development(rules, mine.development):
        items.append(c.Forfeit("development", None))
    if mine.goods:
        items += [c.Forfeit("good", good) for good in rules.index.goods if good in mine.goods]
    return (*items, *place_tiles(mine), *technology(mine))


@QUESTIONS.answer(q.Debt, c.Forfeit)
def _suffer(rules: Orleans, draft: Draft, debt: q.Debt, command: c.Forfeit) -> None:
    seat, mine, which = debt.seat, draft.state.seats[debt.seat], command.which
    match command.item:
        case "station":
            draft.emit(e.StationForfeited(seat, which))
        case "follower":  # OR-15: never an own follower or a corpse
            neutral = [WORKS_AS[tile] for tile in mine.bag if tile in _NEUTRAL]
            draft.emit(e.FollowerForfeited(seat, draft.draw(rules.index.bags[seat], neutral)))
        case "development":
            position = mine.development - 1
            draft.emit(e.DevelopmentMoved(seat, -1, position, rules.index.status_at(position)))
        case "good":
            draft.emit(e.GoodForfeited(seat, cast(str, which)))
        case "place_tile":
            lose_place_tile(rules, draft, seat, cast(str, which))
        case _:
            draft.emit(e.TechnologyLost(seat, which, False))
    _collect(rules, draft, q.Debt(seat, debt.coins - 1))


def lose_place_tile(rules: Orleans, draft: Draft, seat: int, tile: str) -> None:
    """OR-16: its followers go to the bag, and its technology leaves the game with it."""
    followers.return_followers(draft, seat, tile)
    if "technology" in draft.state.seats[seat].places[tile]:
        draft.emit(e.TechnologyLost(seat, tile, False))
    draft.emit(e.PlaceTileLost(seat, tile))
    if extra := rules.index.towers.get(tile):  # OR-12: a market above its size keeps its tiles
        draft.emit(e.MarketResized(seat, draft.state.seats[seat].market_spaces - extra))
    corpses.tend_cemetery(rules, draft, seat)
