"""Setting the table up, with the plague cards that change it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.rules import corpses, indulgence, tracks
from plaguecore.games.orleans.rules.dispatch import Draft, e
from plaguecore.kit import FrozenMap

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


def set_up(rules: Orleans, draft: Draft) -> None:
    _deal_goods(rules, draft)
    if not rules.options.plague:
        draft.emit(e.PlaceTilesOffered(tuple(rules.index.tiles)))  # OR-18: none is banned
        return
    plague = rules.components.plague
    for seat in rules.index.seats:
        for back in ("A", "B"):
            draft.emit(e.CardDrawn(seat, back, indulgence.next_card(rules, draft, back)))
    for _ in range(plague.indulgence_display):
        indulgence.turn_up(rules, draft)
    deck = list(rules.index.plague_cards)
    for card in _some(draft, "plague-cards", deck, plague.plague_cards_in_play):
        draft.emit(e.PlagueCardDrawn(card))
    # `index.tiles` already has the three new tiles, and lacks the `excluded_place_tiles`.
    laid_out = plague.place_tiles_per_category[str(rules.players)]  # OR-19
    draft.emit(e.PlaceTilesOffered(_some_tiles(rules, draft, rules.index.tiles, laid_out)))
    for card in draft.state.plague_cards:
        _apply(rules, draft, rules.index.plague_cards[card].effect)


def _some(draft: Draft, stream: str, heap: list[str], count: int) -> tuple[str, ...]:
    """Takes so many out of the heap at random, or all of it without a draw."""
    taken = []
    if count >= len(heap) and len(set(heap)) == len(heap):
        taken, heap[:] = heap[:], []
    while heap and len(taken) < count:
        taken.append(item := draft.draw(stream, heap))
        heap.remove(item)
    return tuple(taken)


def _some_tiles(rules: Orleans, draft: Draft, tiles: Iterable[str], each: int) -> tuple[str, ...]:
    """So many random tiles of each category."""
    chosen: tuple[str, ...] = ()
    for category in (1, 2):
        heap = sorted(tile for tile in tiles if rules.index.tiles[tile].category == category)
        chosen += _some(draft, f"place-tiles-{category}", heap, each)
    return chosen


def _deal_goods(rules: Orleans, draft: Draft) -> None:
    heap = [good.id for good in rules.index.goods.values() for _ in range(good.count)]
    if removed := _some(draft, "goods", heap, rules.index.supply.goods_removed):
        draft.emit(e.GoodsRemoved(removed))
    dealt = {
        route: _some(draft, "goods", heap, spaces)
        for route, spaces in rules.index.route_spaces.items()
    }
    draft.emit(e.GoodsDealt(FrozenMap(dealt)))


def _apply(rules: Orleans, draft: Draft, effect: kinds.PlagueEffect) -> None:
    """What a plague card does before the first round. `plague_cards` has the lasting rules."""
    state = draft.state
    match effect:
        case kinds.RemoveFollowers(type=follower, per_player=each):
            _reduce_supply(draft, follower, each * rules.players)
        case kinds.LimitTechnology(per_player=each):
            _reduce_supply(draft, "technology", state.supply["technology"] - each * rules.players)
        case kinds.RemoveGoods(goods=goods):
            gone = [
                g
                for g in rules.index.goods
                for _ in range(min(goods.get(g, 0), state.goods_market[g]))
            ]
            if gone:
                draft.emit(e.GoodsRemoved(tuple(gone)))
        case kinds.ClearRoutes(town=town):
            for route in rules.index.exits[town].values():
                if state.routes[route.id]:
                    draft.emit(e.RouteCleared(route.id, state.routes[route.id]))
        case kinds.RemovePlaceTiles(per_category=each):
            if tiles := _some_tiles(rules, draft, state.offer, each):
                draft.emit(e.PlaceTilesRemoved(tiles))
        case kinds.Amount(kind="start_coins", amount=coins):
            for seat, mine in enumerate(state.seats):
                tracks.pay_coins(draft, seat, max(0, mine.coins - coins), "plague_card")
                tracks.gain_coins(draft, seat, max(0, coins - mine.coins), "plague_card")
        case kinds.Amount(kind="start_corpses", amount=each):
            corpses.deal(rules, draft, each)
        case kinds.Amount(kind="start_stations", amount=left):
            if (surplus := state.seats[0].unbuilt_stations - left) > 0:
                draft.emit(e.StationsRemoved(surplus))
        case kinds.Amount(kind="market_spaces", amount=spaces):
            for seat in rules.index.seats:
                draft.emit(e.MarketResized(seat, spaces))


def _reduce_supply(draft: Draft, item: str, most: int) -> None:
    if (count := min(most, draft.state.supply[item])) > 0:
        draft.emit(e.SupplyReduced(item, count))
