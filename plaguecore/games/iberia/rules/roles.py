"""The roles' own actions and questions. Passengers are in the chapter on movement."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from plaguecore.engine import Handlers, interned, without
from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia import events as e
from plaguecore.games.iberia import questions as q
from plaguecore.games.iberia.components import EVENT_CARDS, Role
from plaguecore.games.iberia.rules.asking import ANSWERED, ANSWERS, DONE, Commands, Step, ask
from plaguecore.games.iberia.rules.decks import turn_up
from plaguecore.games.iberia.rules.diseases import treat_cost
from plaguecore.games.iberia.rules.movement import discard
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.tables import remove_cube

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia

PEEKED_CARDS = 3

ACTIONS = Handlers()

_PEEK: Commands = (c.Peek(),)
_actions_spent = interned(e.ActionsSpent)
_prevention_placed = interned(e.PreventionPlaced)
_give_to = interned(c.Give)


def spend(draft: Step, seat: int, actions: int = 1) -> None:
    draft.emit(_actions_spent(seat, actions))


def city_cards(cards: Iterable[str]) -> list[str]:
    return [card for card in cards if card not in EVENT_CARDS]


def cubes_among(rules: Iberia, state: State, cities: Iterable[str]) -> list[c.RemoveCube]:
    """A `remove_cube` for each colour in each of these cities."""
    return [
        remove_cube(city, colour)
        for city in cities
        if (cubes := state.cubes.get(city)) is not None
        for colour in rules.colours
        if colour in cubes
    ]


# Agronomist


def _agronomist(rules: Iberia, state: State, seat: int, here: str) -> Commands:
    return rules.board.place_tokens[here] if state.token_supply else ()


@ACTIONS.on(c.PlaceToken)
def _place_token(rules: Iberia, draft: Step, seat: int, command: c.PlaceToken) -> None:
    spend(draft, seat)
    draft.emit(e.TokensPlaced(seat, command.region, 1))


@ANSWERS.on(q.WhichTokenCount)
def _token_counts(rules: Iberia, state: State, asked: q.WhichTokenCount) -> Commands:
    usual = rules.components.actions.purify_tokens
    return c.UseTokens(usual), c.UseTokens(usual + 1)


@ANSWERED.on(q.WhichTokenCount)
def _use_tokens(rules: Iberia, draft: Step, asked: q.WhichTokenCount, command: c.UseTokens) -> None:
    draft.emit(e.TokensPlaced(asked.seat, asked.region, command.count))


# Nurse


@ANSWERS.on(q.WhichPrevention)
def _preventions(rules: Iberia, state: State, asked: q.WhichPrevention) -> Commands:
    return rules.board.protections[state.city_of(asked.seat)]


@ANSWERED.on(q.WhichPrevention)
def _prevent(rules: Iberia, draft: Step, asked: q.WhichPrevention, command: c.Protect) -> None:
    draft.emit(_prevention_placed(asked.seat, command.region))


# Politician


def _politician(rules: Iberia, state: State, seat: int, here: str) -> Commands:
    hand = state.hands[seat]
    if here in hand:
        gifts = [_give_to(other) for other in range(rules.players) if other != seat]
        return (*gifts, c.Swap(here)) if city_cards(state.discards) else tuple(gifts)
    return tuple(map(c.Swap, city_cards(hand))) if here in state.discards else ()


@ACTIONS.on(c.Give)
def _give(rules: Iberia, draft: Step, seat: int, command: c.Give) -> None:
    spend(draft, seat)
    draft.emit(e.CardPassed(seat, command.seat, draft.state.city_of(seat)))


@ACTIONS.on(c.Swap)
def _swap(rules: Iberia, draft: Step, seat: int, command: c.Swap) -> None:
    spend(draft, seat)
    ask(rules, draft, q.WhichDiscard(seat, command.card))


@ANSWERS.on(q.WhichDiscard)
def _discards(rules: Iberia, state: State, asked: q.WhichDiscard) -> Commands:
    here = state.city_of(asked.seat)
    return tuple(map(c.Take, city_cards(state.discards) if asked.card == here else [here]))


@ANSWERED.on(q.WhichDiscard)
def _take_discard(rules: Iberia, draft: Step, asked: q.WhichDiscard, command: c.Take) -> None:
    discard(draft, asked.seat, asked.card, "swap")
    draft.emit(e.CardRecovered(asked.seat, command.card))


# Railwayman


@ANSWERS.on(q.WhichSecondLine)
def _second_lines(rules: Iberia, state: State, asked: q.WhichSecondLine) -> Commands:
    free = sorted(rules.board.solid_at[asked.city] - state.railroads)
    return (*[rules.board.lay[ends] for ends in free], *DONE)


@ANSWERED.on(q.WhichSecondLine)
def _build_on(
    rules: Iberia, draft: Step, asked: q.WhichSecondLine, command: c.LayRailroad | c.Done
) -> None:
    if isinstance(command, c.LayRailroad):
        draft.emit(e.RailroadBuilt(asked.seat, command.a, command.b, second=True))


# Royal Academy Scientist


def _scientist(rules: Iberia, state: State, seat: int, here: str) -> Commands:
    return _PEEK if state.deck.piles or state.deck.known else ()


@ACTIONS.on(c.Peek)
def _peek(rules: Iberia, draft: Step, seat: int, command: c.Peek) -> None:
    spend(draft, seat)
    while len(draft.state.deck.known) < PEEKED_CARDS and draft.state.deck.piles:
        draft.emit(e.CardRevealed(seat, turn_up(draft)))  # to all seats (IB-1)
    ask(rules, draft, q.WhichOrder(seat, draft.state.deck.known))


@ANSWERS.on(q.WhichOrder)
def _next_cards(rules: Iberia, state: State, asked: q.WhichOrder) -> Commands:
    return tuple(map(c.PutNext, dict.fromkeys(asked.left)))  # two Epidemics are one choice


@ANSWERED.on(q.WhichOrder)
def _put_next(rules: Iberia, draft: Step, asked: q.WhichOrder, command: c.PutNext) -> None:
    placed = (*asked.placed, command.card)
    if left := without(asked.left, command.card):
        ask(rules, draft, q.WhichOrder(asked.seat, left, placed))
    else:
        draft.emit(e.DeckReordered(asked.seat, placed))


# Rural Doctor


def surcharge(rules: Iberia, state: State, asked: q.WhichSecondCube, cube: c.RemoveCube) -> int:
    """The further actions that the second cube costs: Typhus prices the action once (IB-23)."""
    return max(0, treat_cost(rules, state, cube.city, cube.colour) - asked.actions_paid)


@ANSWERS.on(q.WhichSecondCube)
def _second_cubes(rules: Iberia, state: State, asked: q.WhichSecondCube) -> Commands:
    cubes = cubes_among(rules, state, rules.board.vicinity[state.city_of(asked.seat)])  # IB-7
    return (
        *[it for it in cubes if surcharge(rules, state, asked, it) <= state.actions_left],
        *DONE,
    )


@ANSWERED.on(q.WhichSecondCube)
def _treat_again(
    rules: Iberia, draft: Step, asked: q.WhichSecondCube, command: c.RemoveCube | c.Done
) -> None:
    if isinstance(command, c.RemoveCube):
        if more := surcharge(rules, draft.state, asked, command):
            spend(draft, asked.seat, more)
        draft.emit(e.CubesRemoved(asked.seat, command.city, command.colour, 1))


EXTRA_ACTIONS: dict[Role, Callable[[Iberia, State, int, str], Commands]] = {
    "agronomist": _agronomist,
    "politician": _politician,
    "royal_academy_scientist": _scientist,
}
