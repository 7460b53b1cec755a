"""Setting the table up, with the plague cards that change it."""

from collections.abc import Iterable

from plaguecore.engine import FrozenMap
from plaguecore.games.orleans import events as ev
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.rules import corpses, indulgence, tracks
from plaguecore.games.orleans.rules.asking import Table
from plaguecore.games.orleans.tables import Tables


def set_up(t: Tables, draft: Table) -> None:
    _deal_goods(t, draft)
    if not t.plague:
        draft.emit(ev.PlaceTilesOffered(tuple(t.tiles)))  # OR-18: none is banned
        return
    plague = t.pack.plague
    for seat in t.seats:
        for back in ("A", "B"):
            draft.emit(ev.CardDrawn(seat, back, indulgence.next_card(t, draft.state, draft, back)))
    for _ in range(plague.indulgence_display):
        indulgence.turn_up(t, draft)
    for card in _some(draft, "plague-cards", list(t.plague_cards), plague.plague_cards_in_play):
        draft.emit(ev.PlagueCardDrawn(card))
    laid_out = plague.place_tiles_per_category[str(t.players)]  # OR-19
    draft.emit(ev.PlaceTilesOffered(_some_tiles(t, draft, t.tiles, laid_out)))
    for card in draft.state.plague_cards:
        _apply(t, draft, t.plague_cards[card].effect)


def _some(draft: Table, stream: str, heap: list[str], count: int) -> tuple[str, ...]:
    """Takes so many out of the heap at random, or all of it without a draw."""
    taken = []
    if count >= len(heap) and len(set(heap)) == len(heap):
        taken, heap[:] = heap[:], []
    while heap and len(taken) < count:
        taken.append(item := draft.draw(stream, heap))
        heap.remove(item)
    return tuple(taken)


def _some_tiles(t: Tables, draft: Table, tiles: Iterable[str], each: int) -> tuple[str, ...]:
    """So many random tiles of each category."""
    chosen: tuple[str, ...] = ()
    for category in (1, 2):
        heap = sorted(tile for tile in tiles if t.tiles[tile].category == category)
        chosen += _some(draft, f"place-tiles-{category}", heap, each)
    return chosen


def _deal_goods(t: Tables, draft: Table) -> None:
    heap = [good.id for good in t.goods.values() for _ in range(good.count)]
    if removed := _some(draft, "goods", heap, t.supply.goods_removed):
        draft.emit(ev.GoodsRemoved(removed))
    dealt = {route: _some(draft, "goods", heap, spaces) for route, spaces in t.route_spaces.items()}
    draft.emit(ev.GoodsDealt(FrozenMap(dealt)))


def _apply(t: Tables, draft: Table, effect: kinds.PlagueEffect) -> None:
    """What a plague card does before the first round. `Tables.edicts` has the lasting rules."""
    state = draft.state
    match effect:
        case kinds.RemoveFollowers(type=follower, per_player=each):
            _reduce_supply(draft, follower, each * t.players)
        case kinds.LimitTechnology(per_player=each):
            _reduce_supply(draft, "technology", state.supply["technology"] - each * t.players)
        case kinds.RemoveGoods(goods=goods):
            gone = [g for g in t.goods for _ in range(min(goods.get(g, 0), state.goods_market[g]))]
            if gone:
                draft.emit(ev.GoodsRemoved(tuple(gone)))
        case kinds.ClearRoutes(town=town):
            for route in t.exits[town].values():
                if state.routes[route.id]:
                    draft.emit(ev.RouteCleared(route.id, state.routes[route.id]))
        case kinds.RemovePlaceTiles(per_category=each):
            if tiles := _some_tiles(t, draft, state.offer, each):
                draft.emit(ev.PlaceTilesRemoved(tiles))
        case kinds.Amount(kind="start_coins", amount=coins):
            for seat, mine in enumerate(state.seats):
                tracks.pay_coins(draft, seat, max(0, mine.coins - coins), "plague_card")
                tracks.gain_coins(draft, seat, max(0, coins - mine.coins), "plague_card")
        case kinds.Amount(kind="start_corpses", amount=each):
            corpses.deal(t, draft, each)
        case kinds.Amount(kind="start_stations", amount=left) if (
            left < state.seats[0].unbuilt_stations
        ):
            draft.emit(ev.StationsRemoved(state.seats[0].unbuilt_stations - left))
        case kinds.Amount(kind="market_spaces", amount=spaces):
            for seat in t.seats:
                draft.emit(ev.MarketResized(seat, spaces))


def _reduce_supply(draft: Table, item: str, most: int) -> None:
    if (count := min(most, draft.state.supply[item])) > 0:
        draft.emit(ev.SupplyReduced(item, count))
