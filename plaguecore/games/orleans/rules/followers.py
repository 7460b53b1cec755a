"""The followers phase, and every other way out of the bag and back into it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components.names import Piece, Tile
from plaguecore.games.orleans.rules import corpses
from plaguecore.games.orleans.rules.dispatch import DECIDE, Commands, Draft, e
from plaguecore.games.orleans.state import State

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans

_DRAWS = tuple(c.Draw(count) for count in range(100))


def begin_drawing(rules: Orleans, draft: Draft) -> None:
    if rules.index.towers:
        _empty_towers(rules, draft)
    state, by_position = draft.state, rules.components.tracks["knight"].draw_at_position
    allowances = tuple([by_position[seat.tracks["knight"]] for seat in state.seats])
    crowded = corpses.more_than(state, rules.components.plague.corpse_trim_to)
    draft.emit(e.DrawingBegan(allowances, crowded))


def _empty_towers(rules: Orleans, draft: Draft) -> None:
    """OR-12: followers on the Gunpowder Tower return to the market, and cost no draw."""
    for seat, mine in enumerate(draft.state.seats):
        for command in rules.index.slots.on_towers(mine):
            recall(rules, draft, seat, command, cost=0)


def drawing_options(rules: Orleans, state: State, seat: int) -> Commands:
    """OR-2: recalls come first, and the number to draw is named before a tile is seen."""
    mine, allowance = state.seats[seat], state.allowances[seat]
    free = mine.market_spaces - len(mine.market)
    if allowance and free > 0:
        return _DRAWS[: min(allowance, free, len(mine.bag)) + 1] + rules.index.slots.recalls(mine)
    if allowance and mine.doctor == "placed":  # OR-22: he needs no market space
        place = next(place for place, pieces in mine.places.items() if "doctor" in pieces)
        return _DRAWS[0], c.Recall(place, mine.places[place].index("doctor"))
    return _DRAWS[:1]


@DECIDE.on(c.Recall)
def recall(rules: Orleans, draft: Draft, seat: int, command: c.Recall, cost: int = 1) -> None:
    follower = draft.state.seats[seat].places[command.place][command.slot]
    assert follower is not None
    draft.emit(e.FollowerRecalled(seat, follower, command.place, command.slot, cost))


@DECIDE.on(c.Draw)
def _draw(rules: Orleans, draft: Draft, seat: int, command: c.Draw) -> None:
    tiles = _from_bag(rules, draft, seat, command.count) if command.count else ()
    draft.emit(e.TilesDrawn(seat, tiles))
    if "corpse" in tiles:
        corpses.tend_cemetery(rules, draft, seat)


def _from_bag(rules: Orleans, draft: Draft, seat: int, count: int) -> tuple[Tile, ...]:
    """Each bag is a stream of its own, so that seats can draw in any order."""
    bag, stream = list(draft.state.seats[seat].bag), rules.index.bags[seat]
    tiles = []
    for _ in range(min(count, len(bag))):
        tiles.append(tile := draft.draw(stream, bag))
        bag.remove(tile)
    return tuple(tiles)


def return_followers(
    draft: Draft, seat: int, place: str, slots: Iterable[int] | None = None
) -> None:
    """Followers go from a place into the bag, and the doctor is spent (OR-21). Technology stays."""
    pieces = draft.state.seats[seat].places[place]
    leaving: dict[int, Piece] = {}
    for slot in range(len(pieces)) if slots is None else slots:
        if (piece := pieces[slot]) and piece != "technology":
            leaving[slot] = piece
    if leaving:
        draft.emit(e.FollowersReturned(seat, place, tuple(leaving), tuple(leaving.values())))


def set_aside(rules: Orleans, draft: Draft, seat: int, count: int) -> None:
    """Draws tiles for a place, a deed or an event. Corpses among them return to the supply."""
    if tiles := _from_bag(rules, draft, seat, count):
        draft.emit(e.TilesSetAside(seat, tiles))
    if "corpse" in tiles:
        draft.emit(e.CorpsesBuried(seat, tiles.count("corpse"), "drawn"))


def put_back(draft: Draft, seat: int) -> None:
    if tiles := draft.state.seats[seat].drawn:
        draft.emit(e.TilesPutBack(seat, tiles))
