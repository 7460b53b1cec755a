"""What holds in every position."""

from __future__ import annotations

from collections.abc import Iterator

from plaguecore.engine import HIDDEN
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.tables import Tables


def broken(tables: Tables, state: State) -> list[str]:
    return [
        *_map(tables, state),
        *_cards(tables, state),
        *_diseases(tables, state),
        *_turn(tables, state),
    ]


def _map(tables: Tables, state: State) -> Iterator[str]:
    board = tables.board
    squares = [*state.abandoned, *state.ruins]
    for units in state.units:
        squares += units
        if len(units) > tables.game.units_per_player:
            yield "a disease has more units on the map than it owns"
    distinct = set(squares)
    if len(distinct) < len(squares):
        yield "a square holds two units, or a unit and a ruin"
    if not board.bit.keys() >= distinct:
        yield "a unit or a ruin is on a square that this era does not have"
        return
    regions = [board.region_of[square] for square in state.ruins]
    if any(regions.count(region) > board.ruin_limit[region] for region in regions):
        yield "a region has more ruins than its limit"


def _cards(tables: Tables, state: State) -> Iterator[str]:
    out = [*state.discards, *[effect.card for effect in state.effects]]
    for seat in state.seats:
        out += seat.hand
    if state.deck_size < 0 or state.deck_size + len(out) != tables.deck_size:
        yield "a card was lost or gained"
    if any(out.count(card) > tables.deck.get(card, 0) for card in out if card is not HIDDEN):
        yield "there are more copies of a card than the deck has"


def _diseases(tables: Tables, state: State) -> Iterator[str]:
    game, at_goal = tables.game, 0
    for seat in state.seats:
        at_goal += seat.body_count == state.goal
        if not 0 <= seat.body_count <= state.goal:
            yield "a Body Count is below 0 or past the goal"
        if seat.drop_outs > tables.drop_outs:
            yield "a seat has dropped out too often"
        virulence, mortality = seat.virulence, seat.mortality
        if not state.turn and not virulence and not mortality:
            continue  # not designed yet
        low, high = game.rating_min, game.rating_max
        if not tables.mutations:
            low, high = game.start_rating_min, game.start_rating_max
            if virulence + mortality != tables.variant.rating_total:
                yield "a disease's ratings do not add up to the total"
        if not (low <= virulence <= high and low <= mortality <= high):
            yield "a rating is out of range"
    if at_goal != (state.ending == "goal"):
        yield "the game must end by the goal exactly when one disease has reached it"
    markers = [seat.marker for seat in state.seats if seat.marker]
    if len(set(markers)) < len(markers):
        yield "a marker has two owners"


def _turn(tables: Tables, state: State) -> Iterator[str]:
    for order in (state.order, state.next_order):
        if order and tuple(sorted(order)) != tables.round_from[0]:
            yield "a turn order does not hold each seat once"
    if min(state.attempts, state.move_points, state.removals, state.spare_colours) < 0:
        yield "attempts, movement points, removals or spare colours are negative"
    if state.waiting and (state.phase != "window" or state.active in state.waiting):
        yield "the game waits for cards outside the window, or from the active seat"
