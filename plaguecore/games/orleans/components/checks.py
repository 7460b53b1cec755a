"""What an owner's pack must satisfy, so that every game with it can be played to its end."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, Any, get_args

import attrs

from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import FOLLOWERS, TRACKS, Piece
from plaguecore.kit import (
    FrozenMap,
    PackError,
    check_known,
    check_range,
    check_typed_ids,
    printable,
)

if TYPE_CHECKING:
    from plaguecore.games.orleans.components import Components, Deed, Place

Known = dict[str, list[str]]

_PLAYER_COUNTS = ("2", "3", "4", "5")
_MOST = 99  # of any figure, and of the rows of any table
_MOST_TEXT = 200
_BONUSES = ("goods", "coins", "technology", "development", "max_tile_category")
_LASTING = (kinds.NoTechnologyOnTiles, kinds.ActionFee, kinds.CorpseOnStep)


def check_components(pack: Components) -> None:
    _check_sizes(pack, "")
    _check_basics(pack)
    _check_map(pack)
    _check_tracks(pack)
    known = _known(pack)
    _check_places(pack, known)
    _check_deeds(pack, pack.deeds.items, "deeds")
    _check_deeds(pack, pack.plague.deeds.items, "plague.deeds")
    _check_hour_glass(pack, known)
    _check_cards(pack, known)


def _need(condition: object, where: str, cause: str) -> None:
    if not condition:
        raise PackError(f"{where}: {cause}")


def _check_sizes(value: Any, where: str) -> None:
    """No figure is negative or absurd, no table endless, and every text can be shown."""
    if type(value) is int:
        check_range(value, 0, _MOST, where)
    elif isinstance(value, float):
        _need(-180 <= value <= 180, where, "a coordinate is between -180 and 180")
    elif isinstance(value, str):
        fine = len(value) <= _MOST_TEXT and printable(value) == value
        _need(fine, where, f"a text is one line of at most {_MOST_TEXT} characters")
    elif isinstance(value, tuple):
        _need(len(value) <= _MOST, where, f"a list has at most {_MOST} items")
        for index, item in enumerate(value):
            _check_sizes(item, f"{where}[{index}]")
    elif value is not None and not isinstance(value, bool):
        parts = value if isinstance(value, FrozenMap) else attrs.asdict(value, recurse=False)
        for name, item in parts.items():
            _check_sizes(item, f"{where}.{printable(name[:60])}".lstrip("."))


def _ids(rows: Iterable[Any], where: str) -> list[str]:
    ids = [row.id for row in rows]
    check_typed_ids(ids, where)
    for name in ids:
        _need("." not in name, where, f"write {name} in a-z, 0-9 and _")
    return ids


def _check_keys(table: Collection[str], keys: Sequence[str], where: str) -> None:
    _need(set(table) == set(keys), where, f"it must have exactly {', '.join(keys)}")


def _check_basics(pack: Components) -> None:
    game = pack.game
    check_range(game.rounds, 1, 40, "game.rounds")
    check_range(game.market_spaces, 4, 16, "game.market_spaces")
    _need(game.follower_types == FOLLOWERS, "game.follower_types", "they cannot be changed")
    _need(game.own_followers == FOLLOWERS[:4], "game.own_followers", "they cannot be changed")
    goods = _ids(pack.goods.items, "goods")
    check_range(len(goods), 1, 10, "the number of goods")
    for good in goods:
        _need(good not in get_args(Piece), "goods", f"{good} names a piece")
    _check_keys(pack.supply, _PLAYER_COUNTS, "supply")
    in_all = sum(good.count for good in pack.goods.items)
    for players in _PLAYER_COUNTS:
        supply, where = pack.supply[players], f"supply.{players}"
        _check_keys(supply.followers, FOLLOWERS, f"{where}.followers")
        spaces = sum(least <= int(players) for r in pack.routes.items for least in r.spaces)
        enough = supply.goods_removed + spaces <= in_all
        _need(enough, f"{where}.goods_removed", "too few goods are left for the routes")


def _check_map(pack: Components) -> None:
    towns = _ids(pack.towns.items, "towns")
    check_known(pack.game.start_town, towns, "game.start_town")
    seen = set()
    for route in pack.routes.items:
        check_known(route.a, towns, "routes")
        check_known(route.b, towns, "routes")
        _need(route.a != route.b, "routes", f"{route.id} leads nowhere")
        _need(route.id not in seen, "routes", f"{route.id} is listed twice")
        check_range(len(route.spaces), 0, 4, f"routes: the spaces of {route.id}")
        seen.add(route.id)


def _check_tracks(pack: Components) -> None:
    _check_keys(pack.tracks, TRACKS, "tracks")
    for name in TRACKS:
        track, where = pack.tracks[name], f"tracks.{name}"
        for bonus in _BONUSES:
            fits = len(getattr(track, bonus)) in (0, track.length)
            _need(fits, f"{where}.{bonus}", "it needs an entry for each step")
        for good in track.goods:
            check_known(good, [each.id for each in pack.goods.items], f"{where}.goods")
        if track.citizen_at is not None:
            check_range(track.citizen_at, 1, track.length, f"{where}.citizen_at")
        for bonus, owner in (("max_tile_category", "trader"), ("technology", "craftsman")):
            _need(name == owner or not getattr(track, bonus), where, f"only {owner} gives {bonus}")
        entries = track.length + 1 if name == "knight" else 0
        fits = len(track.draw_at_position) == entries
        _need(fits, f"{where}.draw_at_position", f"it needs {entries} entries")
    development = pack.development
    starts = development.status_from
    rising = starts[:1] == (0,) and list(starts) == sorted(set(starts))
    _need(rising, "development.status_from", "it must rise from 0")
    coins = [space.at for space in development.coins]
    for key, spaces in (("coins", coins), ("citizens_at", development.citizens_at)):
        _need(len(set(spaces)) == len(spaces), f"development.{key}", "a space is listed twice")
        for space in spaces:
            check_range(space, 1, development.length, f"development.{key}")


def _places(pack: Components) -> tuple[Place, ...]:
    plague = pack.plague
    tiles = (*pack.place_tiles.items, *plague.place_tiles.items)
    return (*pack.board_places.items, plague.infirmary, *tiles)


def _check_places(pack: Components, known: Known) -> None:
    plague = pack.plague
    _ids(_places(pack), "board_places and place_tiles")
    tables = {
        "board_places": pack.board_places.items,
        "plague.infirmary": (plague.infirmary,),
        "place_tiles": pack.place_tiles.items,
        "plague.place_tiles": plague.place_tiles.items,
    }
    for table, places in tables.items():
        for place in places:
            _check_place(known, place, f"{table}.{place.id}", table.endswith("tiles"))
    # Two such places could fill each other for ever.
    refilling = [p.id for p in _places(pack) if isinstance(p.effect, kinds.DrawAndPlace)]
    _need(len(refilling) < 2, "place_tiles", f"only one of {refilling} may be a draw_and_place")
    for tile in plague.excluded_place_tiles:
        check_known(tile, [p.id for p in pack.place_tiles.items], "plague.excluded_place_tiles")
    _check_keys(plague.place_tiles_per_category, _PLAYER_COUNTS, "plague.place_tiles_per_category")


def _check_place(known: Known, place: Place, where: str, is_tile: bool) -> None:
    effect = place.effect
    check_range(place.category, int(is_tile), 2 * is_tile, f"{where}.category")
    slotless = isinstance(effect, kinds.Substitute | kinds.HoldCorpse | kinds.CleanseBag)
    check_range(len(place.slots), int(not slotless), 4 * (not slotless), f"{where}: its slots")
    lasting = isinstance(effect, kinds.Passive) or (
        isinstance(effect, kinds.SendToDeeds) and effect.extra_market_spaces > 0
    )
    _need(is_tile or not lasting, where, "only a place tile can have this effect")
    if isinstance(effect, kinds.SendToDeeds):
        _need(set(place.slots) == {"neutral"}, where, "only neutral slots can send to deeds")
    _check_effect(known, effect, f"{where}.effect")


def _known(pack: Components) -> Known:
    """The ids that an effect's field can name."""
    goods = [good.id for good in pack.goods.items]
    places = [place.id for place in _places(pack)]
    return {
        **dict.fromkeys(("good", "goods"), goods),
        **dict.fromkeys(("place", "places"), places),
        "town": [town.id for town in pack.towns.items],
        "events": [tile.id for tile in (*pack.hour_glass.items, *pack.plague.hour_glass.items)],
    }


def _check_effect(known: Known, effect: Any, where: str) -> None:
    """Fields of one name mean the same in every kind."""
    for name, value in attrs.asdict(effect, recurse=False).items():
        if name in ("every", "max", "value", "draw", "max_steps", "cost"):
            check_range(value, 1, _MOST, f"{where}.{name}")
        elif name == "types":
            _need(value and len(set(value)) == len(value), where, "list each of its types once")
        elif name in known and not isinstance(value, int | None):
            for each in [value] if isinstance(value, str) else value:
                check_known(each, known[name], f"{where}.{name}")


def _check_deeds(pack: Components, deeds: Sequence[Deed], table: str) -> None:
    ids = _ids(deeds, table)
    for index, deed in enumerate(deeds):
        where = f"{table}.{deed.id}"
        check_range(sum(deed.spaces.values()), 1, 12, f"{where}.spaces")
        named = [kind for reward in deed.rewards for kind in reward]
        single = all(len(reward) == 1 for reward in deed.rewards)
        _need(single and len(set(named)) == len(named), where, "each reward is of its own one kind")
        for reward in deed.rewards:
            check_range(reward.get("draw_and_place", 0), 0, 5, f"{where}.rewards")
        if deed.requires is not None:
            check_known(deed.requires, ids[:index], f"{where}.requires, among the deeds before it")
            first = deeds[ids.index(deed.requires)]
            _need(first.part in ("upper", deed.part), where, "it requires a deed of the lower part")
    on_tracks = sum(track.citizen_at is not None for track in pack.tracks.values())
    needed = on_tracks + len(pack.development.citizens_at) + sum(d.citizen for d in deeds) + 1
    _need(needed <= pack.game.citizens, table, f"{needed} citizens are more than game.citizens")


def _check_hour_glass(pack: Components, known: Known) -> None:
    base, plague, rounds = pack.hour_glass, pack.plague, pack.game.rounds
    for table, tiles in (
        ("hour_glass", base.items),
        ("plague.hour_glass", plague.hour_glass.items),
    ):
        _ids(tiles, table)
        for tile in tiles:
            check_range(tile.count, 1, _MOST, f"{table}.{tile.id}.count")
            _check_effect(known, tile.effect, f"{table}.{tile.id}.effect")
    check_known(base.first, [tile.id for tile in base.items], "hour_glass.first")
    enough = sum(tile.count for tile in base.items) >= rounds
    _need(enough, "hour_glass", f"{rounds} rounds need as many tiles")
    _need(len(plague.round_piles) == rounds, "plague.round_piles", "name a pile for each round")
    for pile, needed in Counter(plague.round_piles).items():
        held = sum(tile.count for tile in plague.hour_glass.items if tile.pile == pile)
        _need(held >= needed, "plague.hour_glass", f"pile {pile} needs {needed} tiles")


def _check_cards(pack: Components, known: Known) -> None:
    plague = pack.plague
    table, cards = "plague.indulgence_cards", plague.indulgence_cards.items
    _ids(cards, table)
    for back in "AB":
        _need(sum(c.back == back for c in cards) >= 5, table, f"five seats need five {back} cards")
    for card in cards:
        condition, where = card.condition, f"{table}.{card.id}.condition"
        _check_effect(known, condition, where)
        if isinstance(condition, kinds.Payment):
            fits = (condition.town is None) == (condition.kind == "donate")
            _need(fits, where, "a delivery names a town, and a donation does not")

    table = "plague.plague_cards"
    in_all = len(_ids(plague.plague_cards.items, table))
    check_range(plague.plague_cards_in_play, 0, in_all, "plague.plague_cards_in_play")
    for plague_card in plague.plague_cards.items:
        effect, where = plague_card.effect, f"{table}.{plague_card.id}"
        _check_effect(known, effect, f"{where}.effect")
        lasting = isinstance(effect, _LASTING) or effect.kind in ("market_spaces", "corpse_penalty")
        when = "game" if lasting else "setup"
        _need(plague_card.when == when, f"{where}.when", f"a {effect.kind} card has {when}")
        if isinstance(effect, kinds.Amount) and effect.kind == "market_spaces":
            check_range(effect.amount, 4, 16, f"{where}.effect.amount")
        if isinstance(effect, kinds.Amount) and effect.kind == "start_stations":
            check_range(effect.amount, 0, pack.game.stations_per_player, f"{where}.effect.amount")
