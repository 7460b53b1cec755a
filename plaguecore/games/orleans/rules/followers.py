"""The followers and planning phases, and every other way from the bag to a slot and back."""

from collections.abc import Iterable
from typing import cast

from plaguecore.engine import HIDDEN, interned
from plaguecore.games.orleans import commands as cmd, events as ev
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import Piece, Tile
from plaguecore.games.orleans.questions import WhichPlacement
from plaguecore.games.orleans.rules import corpses
from plaguecore.games.orleans.rules.asking import ANSWERS, DONE, OPTIONS, Commands, Table, offer
from plaguecore.games.orleans.state import Placement, State
from plaguecore.games.orleans.tables import Tables

_DRAWS = tuple(cmd.Draw(count) for count in range(100))
_FIRST_SLOTS = (1 << 14) - 1
_DONE: Commands = (DONE,)
_began = interned(ev.DrawingBegan)
_recalled = interned(ev.FollowerRecalled)
_drawn = interned(ev.TilesDrawn)
_finished = interned(ev.PlanFinished)


def begin_drawing(t: Tables, draft: Table) -> None:
    if t.tower_mask:
        _empty_towers(t, draft)
    state, by_position = draft.state, t.pack.tracks["knight"].draw_at_position
    allowances = tuple([by_position[seat.tracks["knight"]] for seat in state.seats])
    crowded = corpses.more_than(state, t.pack.plague.corpse_trim_to) if t.plague else ()
    draft.emit(_began(allowances, crowded))


def _empty_towers(t: Tables, draft: Table) -> None:
    """OR-12: followers on the Gunpowder Tower return to the market, and cost no draw."""
    for seat, mine in enumerate(draft.state.seats):
        for command in t.recalls(mine._manned & t.tower_mask):
            recall(t, draft, seat, command, cost=0)


def drawing_options(t: Tables, state: State, seat: int) -> Commands:
    """OR-2: recalls come first, and the number to draw is named before a tile is seen."""
    mine, allowance = state.seats[seat], state.allowances[seat]
    free = mine.market_spaces - len(mine.market)
    if allowance and free > 0:
        draws = _DRAWS[: min(allowance, free, len(mine.bag)) + 1]
        low = mine._manned & _FIRST_SLOTS  # in two parts, since a whole mask seldom recurs
        return draws + t.recalls(low) + t.recalls(mine._manned ^ low)
    draws = _DRAWS[:1]
    if allowance and mine.doctor == "placed":  # OR-22: he needs no market space
        place = next(place for place, pieces in mine.places.items() if "doctor" in pieces)
        return draws + t.recalls(t.bits[place, mine.places[place].index("doctor")])
    return draws


def recall(t: Tables, draft: Table, seat: int, command: cmd.Recall, cost: int = 1) -> None:
    follower = draft.state.seats[seat].places[command.place][command.slot]
    assert follower is not None
    draft.emit(_recalled(seat, follower, command.place, command.slot, cost))


def draw(t: Tables, draft: Table, seat: int, command: cmd.Draw) -> None:
    tiles = _from_bag(t, draft, seat, command.count) if command.count else ()
    draft.emit(_drawn(seat, tiles))
    if "corpse" in tiles:
        corpses.tend_cemetery(t, draft, seat)


def _from_bag(t: Tables, draft: Table, seat: int, count: int) -> tuple[Tile, ...]:
    """Each bag is a stream of its own, so that seats can draw in any order."""
    bag, stream = list(draft.state.seats[seat].bag), t.bags[seat]
    tiles = []
    for _ in range(min(count, len(bag))):
        tiles.append(tile := draft.draw(stream, bag))
        bag.remove(tile)
    return tuple(tiles)


def unplanned(t: Tables, state: State, seat: int) -> tuple[list[Piece], int]:
    """The pieces that a seat's plan has not yet used, and the mask of the slots it leaves empty."""
    mine = state.seats[seat]
    pieces: list[Piece] = [*mine.market, "doctor"] if mine.doctor == "ready" else [*mine.market]
    empty = mine._empty
    for placement in state.plans[seat]:
        if placement is not HIDDEN:
            pieces.remove(placement.follower)
            empty ^= t.bits[placement.place, placement.slot]
    return pieces, empty


def planning_options(t: Tables, state: State, seat: int) -> Commands:
    """OR-4: a follower may go on a place that cannot act."""
    pieces, empty = unplanned(t, state, seat)
    accepting = t.accepting(state.seats[seat].place_tiles, state.event)
    return _placings(t, pieces, empty, accepting) + _DONE


def _placings(
    t: Tables, pieces: Iterable[Piece], empty: int, accepting: dict[Piece, int]
) -> Commands:
    commands: Commands = ()
    last = None
    for piece in pieces:  # sorted, so that equal tiles are neighbours
        if piece != last and (slots := accepting[piece] & empty):
            commands += t.placings[piece](slots)
        last = piece
    return commands


@interned
def _planned(seat: int, follower: Piece, place: str, slot: int) -> ev.FollowerPlanned:
    return ev.FollowerPlanned(seat, Placement(follower, place, slot))


def plan(t: Tables, draft: Table, seat: int, command: cmd.Place) -> None:
    """OR-3: a plan stays apart from the board until every seat is done."""
    draft.emit(_planned(seat, command.follower, command.place, command.slot))


def finish_plan(t: Tables, draft: Table, seat: int, command: cmd.Done) -> None:
    draft.emit(_finished(seat))


def reveal_plans(draft: Table) -> None:
    draft.emit(ev.PlansRevealed(cast("tuple[tuple[Placement, ...], ...]", draft.state.plans)))


def return_followers(
    draft: Table, seat: int, place: str, slots: Iterable[int] | None = None
) -> None:
    """Followers go from a place into the bag, and the doctor is spent (OR-21). Technology stays."""
    pieces = draft.state.seats[seat].places[place]
    leaving: dict[int, Piece] = {}
    for slot in range(len(pieces)) if slots is None else slots:
        if (piece := pieces[slot]) and piece != "technology":
            leaving[slot] = piece
    if leaving:
        draft.emit(ev.FollowersReturned(seat, place, tuple(leaving), tuple(leaving.values())))


def set_aside(t: Tables, draft: Table, seat: int, count: int) -> None:
    """Draws tiles for a place, a deed or an event. Corpses among them return to the supply."""
    if tiles := _from_bag(t, draft, seat, count):
        draft.emit(ev.TilesSetAside(seat, tiles))
    if "corpse" in tiles:
        draft.emit(ev.CorpsesBuried(seat, tiles.count("corpse"), "drawn"))


def put_back(draft: Table, seat: int) -> None:
    if tiles := draft.state.seats[seat].drawn:
        draft.emit(ev.TilesPutBack(seat, tiles))


def draw_and_place(t: Tables, draft: Table, seat: int, effect: kinds.DrawAndPlace) -> None:
    set_aside(t, draft, seat, effect.draw)
    _place_drawn(t, draft, seat, effect.place, 0)


def alchemy(t: Tables, draft: Table, seat: int, draws: int) -> None:
    """So many times, one tile is drawn and placed."""
    if draws:
        set_aside(t, draft, seat, 1)
        _place_drawn(t, draft, seat, 1, draws - 1)


def _place_drawn(t: Tables, draft: Table, seat: int, left: int, draws: int) -> None:
    if not (left and offer(t, draft, WhichPlacement(seat, left, draws))):
        put_back(draft, seat)
        alchemy(t, draft, seat, draws)


@OPTIONS.on(WhichPlacement)
def _placing_options(t: Tables, state: State, seat: int, question: WhichPlacement) -> Commands:
    """OR-11: placing is a must, and never on the Gunpowder Tower. An acting Bathhouse is full."""
    mine = state.seats[seat]
    return _placings(
        t, mine.drawn, mine._empty & ~t.tower_mask, t.accepting(mine.place_tiles, None)
    )


@ANSWERS.on(WhichPlacement)
def _place(
    t: Tables, draft: Table, seat: int, question: WhichPlacement, command: cmd.Place
) -> None:
    draft.emit(ev.FollowerPlaced(seat, cast(Tile, command.follower), command.place, command.slot))
    _place_drawn(t, draft, seat, question.left - 1, question.draws)
