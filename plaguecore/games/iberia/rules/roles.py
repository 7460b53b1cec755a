"""The roles' own actions and questions.

Where a role changes a common action, that action names it: see `movement` for the Sailor and for
passengers, and `actions` for treating, purifying and building. The Nurse's token is lifted when her
pawn moves (`movement`), is placed again before play goes on (`turn`), and stops cubes in
`infection`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from plaguecore.games.iberia.components import Role, city_cards
from plaguecore.games.iberia.rules.costs import discard, spend
from plaguecore.games.iberia.rules.decks import turn_up
from plaguecore.games.iberia.rules.diseases import treat_cost
from plaguecore.games.iberia.rules.dispatch import DECIDE, QUESTIONS, Commands, Draft, ask, c, e
from plaguecore.games.iberia.state import State, questions as q
from plaguecore.kit import without

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia

PEEKED_CARDS = 3


def cubes_among(rules: Iberia, state: State, cities: Iterable[str]) -> list[c.RemoveCube]:
    """A `remove_cube` for each colour in each of these cities."""
    return [
        c.RemoveCube(city, colour)
        for city in cities
        for colour in rules.index.colours_in(state.cubes, city)
    ]


# Agronomist


def _agronomist(rules: Iberia, state: State, seat: int, here: str) -> Commands:
    return rules.index.token_places[here] if state.token_supply else ()


@DECIDE.on(c.PlaceToken)
def _place_token(rules: Iberia, draft: Draft, seat: int, command: c.PlaceToken) -> None:
    spend(draft, seat)
    draft.emit(e.TokensPlaced(seat, command.region, 1))


@QUESTIONS.offer(q.WhichTokenCount)
def _token_counts(rules: Iberia, state: State, asked: q.WhichTokenCount) -> Commands:
    usual = rules.components.actions.purify_tokens
    return c.UseTokens(usual), c.UseTokens(usual + 1)


@QUESTIONS.answer(q.WhichTokenCount, c.UseTokens)
def _use_tokens(
    rules: Iberia, draft: Draft, asked: q.WhichTokenCount, command: c.UseTokens
) -> None:
    draft.emit(e.TokensPlaced(asked.seat, asked.region, command.count))


# Nurse


@QUESTIONS.offer(q.WhichPrevention)
def _preventions(rules: Iberia, state: State, asked: q.WhichPrevention) -> Commands:
    return rules.index.protections[state.city_of(asked.seat)]


@QUESTIONS.answer(q.WhichPrevention, c.Protect)
def _prevent(rules: Iberia, draft: Draft, asked: q.WhichPrevention, command: c.Protect) -> None:
    draft.emit(e.PreventionPlaced(asked.seat, command.region))


# Politician


def _politician(rules: Iberia, state: State, seat: int, here: str) -> Commands:
    """He gives his city's card to anyone, or swaps two City cards if one of them is that card."""
    hand = state.hands[seat]
    if here in hand:
        gifts = [c.Give(other) for other in range(rules.players) if other != seat]
        return (*gifts, c.Swap(here)) if city_cards(state.discards) else tuple(gifts)
    return tuple(map(c.Swap, city_cards(hand))) if here in state.discards else ()


@DECIDE.on(c.Give)
def _give(rules: Iberia, draft: Draft, seat: int, command: c.Give) -> None:
    spend(draft, seat)
    draft.emit(e.CardPassed(seat, command.seat, draft.state.city_of(seat)))


@DECIDE.on(c.Swap)
def _swap(rules: Iberia, draft: Draft, seat: int, command: c.Swap) -> None:
    spend(draft, seat)
    ask(rules, draft, q.WhichDiscard(seat, command.card))


@QUESTIONS.offer(q.WhichDiscard)
def _discards(rules: Iberia, state: State, asked: q.WhichDiscard) -> Commands:
    here = state.city_of(asked.seat)
    return tuple(map(c.Take, city_cards(state.discards) if asked.card == here else [here]))


@QUESTIONS.answer(q.WhichDiscard, c.Take)
def _take_discard(rules: Iberia, draft: Draft, asked: q.WhichDiscard, command: c.Take) -> None:
    discard(draft, asked.seat, asked.card, "swap")
    draft.emit(e.CardRecovered(asked.seat, command.card))


# Railwayman


@QUESTIONS.offer(q.WhichSecondLine)
def _second_lines(rules: Iberia, state: State, asked: q.WhichSecondLine) -> Commands:
    free = sorted(rules.index.solid_at[asked.city] - state.railroads)
    return (*[c.LayRailroad(*ends) for ends in free], c.Done())


@QUESTIONS.answer(q.WhichSecondLine, c.LayRailroad)
def _build_on(
    rules: Iberia, draft: Draft, asked: q.WhichSecondLine, command: c.LayRailroad
) -> None:
    draft.emit(e.RailroadBuilt(asked.seat, command.a, command.b, second=True))


# Royal Academy Scientist


def _scientist(rules: Iberia, state: State, seat: int, here: str) -> Commands:
    return (c.Peek(),) if state.deck.piles or state.deck.known else ()


@DECIDE.on(c.Peek)
def _peek(rules: Iberia, draft: Draft, seat: int, command: c.Peek) -> None:
    spend(draft, seat)
    while len(draft.state.deck.known) < PEEKED_CARDS and draft.state.deck.piles:
        draft.emit(e.CardRevealed(seat, turn_up(rules, draft)))  # to all seats (IB-1)
    ask(rules, draft, q.WhichOrder(seat, draft.state.deck.known))


@QUESTIONS.offer(q.WhichOrder)
def _next_cards(rules: Iberia, state: State, asked: q.WhichOrder) -> Commands:
    return tuple(map(c.PutNext, dict.fromkeys(asked.left)))  # two Epidemics are one choice


@QUESTIONS.answer(q.WhichOrder, c.PutNext)
def _put_next(rules: Iberia, draft: Draft, asked: q.WhichOrder, command: c.PutNext) -> None:
    placed = (*asked.placed, command.card)
    if left := without(asked.left, command.card):
        ask(rules, draft, q.WhichOrder(asked.seat, left, placed))
    else:
        draft.emit(e.DeckReordered(asked.seat, placed))


# Rural Doctor


def surcharge(rules: Iberia, state: State, asked: q.WhichSecondCube, cube: c.RemoveCube) -> int:
    """The further actions that the second cube costs: Typhus prices the action once (IB-23)."""
    return max(0, treat_cost(rules, state, cube.city, cube.colour) - asked.actions_paid)


@QUESTIONS.offer(q.WhichSecondCube)
def _second_cubes(rules: Iberia, state: State, asked: q.WhichSecondCube) -> Commands:
    cubes = cubes_among(rules, state, rules.index.vicinity[state.city_of(asked.seat)])  # IB-7
    return (
        *[it for it in cubes if surcharge(rules, state, asked, it) <= state.actions_left],
        c.Done(),
    )


@QUESTIONS.answer(q.WhichSecondCube, c.RemoveCube)
def _treat_again(
    rules: Iberia, draft: Draft, asked: q.WhichSecondCube, command: c.RemoveCube
) -> None:
    if more := surcharge(rules, draft.state, asked, command):
        spend(draft, asked.seat, more)
    draft.emit(e.CubesRemoved(asked.seat, command.city, command.colour, 1))


EXTRA_ACTIONS: dict[Role, Callable[[Iberia, State, int, str], Commands]] = {
    "agronomist": _agronomist,
    "politician": _politician,
    "royal_academy_scientist": _scientist,
}
