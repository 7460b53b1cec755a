"""What holds in every position."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from plaguecore.games.black_death.state import State
from plaguecore.kit import HIDDEN

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath


def broken(rules: BlackDeath, state: State) -> list[str]:
    return [
        *_map(rules, state),
        *_cards(rules, state),
        *_diseases(rules, state),
        *_turn(rules, state),
    ]


def _map(rules: BlackDeath, state: State) -> Iterator[str]:
    board = rules.index.board
    squares = [*state.abandoned, *state.ruins]
    for units in state.units:
        squares += units
        if len(units) > rules.components.game.units_per_player:
            yield "a disease has more units on the map than it owns"
    distinct = set(squares)
    if len(distinct) < len(squares):
        yield "a square holds two units, or a unit and a ruin"
    if not board.region_of.keys() >= distinct:
        yield "a unit or a ruin is on a square that this era does not have"
        return
    regions = [board.region_of[square] for square in state.ruins]
    sizes = {region: len(board.squares_in[region]) for region in regions}
    if any(regions.count(region) > min((n + 1) // 2, n - 1) for region, n in sizes.items()):
        yield "a region has more ruins than its limit"


def _cards(rules: BlackDeath, state: State) -> Iterator[str]:
    out = [*state.discards, *[effect.card for effect in state.effects]]
    for seat in state.seats:
        out += seat.hand
    if state.deck_size < 0 or state.deck_size + len(out) != rules.index.deck_size:
        yield "a card was lost or gained"
    if any(out.count(card) > rules.index.deck.get(card, 0) for card in out if card is not HIDDEN):
        yield "there are more copies of a card than the deck has"


def _diseases(rules: BlackDeath, state: State) -> Iterator[str]:
    game, at_goal = rules.components.game, 0
    for seat in state.seats:
        at_goal += seat.body_count == state.goal
        if not 0 <= seat.body_count <= state.goal:
            yield "a Body Count is below 0 or past the goal"
        if seat.drop_outs > rules.components.limits.drop_outs_per_seat:
            yield "a seat has dropped out too often"
        virulence, mortality = seat.virulence, seat.mortality
        if not state.turn and not virulence and not mortality:
            continue  # not designed yet
        low, high = game.rating_min, game.rating_max
        if not rules.index.mutations:
            low, high = game.start_rating_min, game.start_rating_max
            if virulence + mortality != rules.index.variant.rating_total:
                yield "a disease's ratings do not add up to the total"
        if not (low <= virulence <= high and low <= mortality <= high):
            yield "a rating is out of range"
    if at_goal != (state.ending == "goal"):
        yield "the game must end by the goal exactly when one disease has reached it"
    markers = [seat.marker for seat in state.seats if seat.marker]
    if len(set(markers)) < len(markers):
        yield "a marker has two owners"


def _turn(rules: BlackDeath, state: State) -> Iterator[str]:
    for order in (state.order, state.next_order):
        if order and not rules.index.is_order(order):
            yield "a turn order does not hold each seat once"
    if min(state.attempts, state.move_points, state.removals, state.spare_colours) < 0:
        yield "attempts, movement points, removals or spare colours are negative"
    if state.waiting and (state.phase != "window" or state.active in state.waiting):
        yield "the game waits for cards outside the window, or from the active seat"
