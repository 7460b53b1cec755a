"""The actions that every role has, and what some roles add to them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.engine import Handlers, interned
from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia import events as e
from plaguecore.games.iberia import questions as q
from plaguecore.games.iberia.components import COLOURS
from plaguecore.games.iberia.rules import roles
from plaguecore.games.iberia.rules.asking import ANSWERED, ANSWERS, Commands, Step, ask, end_game
from plaguecore.games.iberia.rules.diseases import treat_cost
from plaguecore.games.iberia.rules.influx import open_hospital
from plaguecore.games.iberia.rules.movement import companions, discard, moves, payments, travel
from plaguecore.games.iberia.rules.roles import spend
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.tables import ANY_COLOUR, BIT, line

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia

ACTIONS = Handlers()
"""By class of command: `(rules, draft, seat, command)` carries out an action and pays for it."""

_TREAT = {colour: c.Treat(colour) for colour in COLOURS}
_BUILD_HOSPITAL: Commands = (c.BuildHospital(),)
_RESEARCH: Commands = (c.Research(),)
_share_with = interned(c.Share)
_cubes_removed = interned(e.CubesRemoved)
_tokens_placed = interned(e.TokensPlaced)
_which_payment = interned(q.WhichPayment)
_railroad_built = interned(e.RailroadBuilt)


def actions(rules: Iberia, state: State, seat: int) -> Commands:
    """What the active seat can do with an action."""
    board, here, hand = rules.board, state.city_of(seat), state.hands[seat]
    colours = board.colours_of(hand)
    found = moves(board, state, seat, here, colours)
    if state.railroad_supply:
        built = state.railroads & board.solid_at[here]
        found += board.builds(here, built) if built else board.first_builds[here]
    if state.hospitals.get(board.colour[here]) == here:
        if can_research(rules, state, seat):
            found += _RESEARCH
    elif here in hand:
        found += _BUILD_HOSPITAL
    if (cubes := state.cubes.get(here)) is not None:
        for colour in rules.colours:
            if colour in cubes and treat_cost(rules, state, here, colour) <= state.actions_left:
                found += (_TREAT[colour],)
    if state.pawns.count(here) > 1:
        for other in companions(state, seat):
            if here in hand or here in state.hands[other]:
                found += (_share_with(other),)
    if colours and state.token_supply:
        found += board.purifications[here][ANY_COLOUR if colours & _wild(state, seat) else colours]
    if extra := roles.EXTRA_ACTIONS.get(state.roles[seat]):
        found += extra(rules, state, seat, here)
    return found


ACTIONS.update(roles.ACTIONS)


@ACTIONS.on(c.Carriage, c.Train, c.Ship)
def _move(rules: Iberia, draft: Step, seat: int, command: c.Carriage | c.Train | c.Ship) -> None:
    spend(draft, seat)
    travel(rules, draft, seat, command)


@ACTIONS.on(c.BuildRailroad)
def _build_railroad(rules: Iberia, draft: Step, seat: int, command: c.BuildRailroad) -> None:
    spend(draft, seat)
    draft.emit(_railroad_built(seat, *line(draft.state.city_of(seat), command.to)))
    state = draft.state
    if state.roles[seat] == "railwayman" and state.railroad_supply and not state.second_line_built:
        ask(rules, draft, q.WhichSecondLine(seat, command.to))


@ACTIONS.on(c.BuildHospital)
def _build_hospital(rules: Iberia, draft: Step, seat: int, command: c.BuildHospital) -> None:
    here = draft.state.city_of(seat)
    spend(draft, seat)
    discard(draft, seat, here, "hospital")
    open_hospital(rules, draft, seat, here)


@ACTIONS.on(c.Treat)
def _treat(rules: Iberia, draft: Step, seat: int, command: c.Treat) -> None:
    here = draft.state.city_of(seat)
    cost = treat_cost(rules, draft.state, here, command.colour)
    spend(draft, seat, cost)
    draft.emit(_cubes_removed(seat, here, command.colour, 1))
    if draft.state.roles[seat] == "rural_doctor":
        ask(rules, draft, q.WhichSecondCube(seat, cost))


@ACTIONS.on(c.Share)
def _share(rules: Iberia, draft: Step, seat: int, command: c.Share) -> None:
    here = draft.state.city_of(seat)
    spend(draft, seat)
    if here in draft.state.hands[seat]:
        draft.emit(e.CardPassed(seat, command.seat, here))
    else:
        draft.emit(e.CardPassed(command.seat, seat, here))


# Research


def research_cards(rules: Iberia, state: State, seat: int) -> list[str]:
    """A seat's City cards of the colour of its city."""
    bits = rules.board.bits
    wanted = bits[state.city_of(seat)]
    return [card for card in state.hands[seat] if bits[card] == wanted]


def can_research(rules: Iberia, state: State, seat: int) -> bool:
    """For a seat that stands at a hospital."""
    return (
        rules.board.colour[state.city_of(seat)] not in state.researched
        and len(research_cards(rules, state, seat)) >= rules.components.actions.research_cards
    )


@ACTIONS.on(c.Research)
def _research(rules: Iberia, draft: Step, seat: int, command: c.Research) -> None:
    spend(draft, seat)
    _research_keeping(rules, draft, seat, ())


def _research_keeping(rules: Iberia, draft: Step, seat: int, kept: tuple[str, ...]) -> None:
    cards = [card for card in research_cards(rules, draft.state, seat) if card not in kept]
    if len(cards) > rules.components.actions.research_cards:
        ask(rules, draft, q.WhichSpareCard(seat, kept))
        return
    for card in cards:
        discard(draft, seat, card, "research")
    draft.emit(e.DiseaseResearched(seat, rules.board.colour[cards[0]]))
    if len(draft.state.researched) == len(COLOURS):
        end_game(draft, "all_researched")


@ANSWERS.on(q.WhichSpareCard)
def _spare_cards(rules: Iberia, state: State, asked: q.WhichSpareCard) -> Commands:
    cards = research_cards(rules, state, asked.seat)
    return tuple(c.Keep(card) for card in cards if card not in asked.kept)


@ANSWERED.on(q.WhichSpareCard)
def _keep(rules: Iberia, draft: Step, asked: q.WhichSpareCard, command: c.Keep) -> None:
    _research_keeping(rules, draft, asked.seat, (*asked.kept, command.card))


# Purifying water


def _wild(state: State, seat: int) -> int:
    """The colours with which a seat can purify any region."""
    if state.roles[seat] == "royal_academy_scientist":
        return ANY_COLOUR
    return sum([BIT[colour] for colour in state.researched]) if state.researched else 0


@ACTIONS.on(c.Purify)
def _purify(rules: Iberia, draft: Step, seat: int, command: c.Purify) -> None:
    spend(draft, seat)
    ask(rules, draft, _which_payment(seat, command.region))


@ANSWERS.on(q.WhichPayment)
def purify_payments(rules: Iberia, state: State, asked: q.WhichPayment) -> tuple[c.Pay, ...]:
    colours = rules.board.region_colours[asked.region] | _wild(state, asked.seat)
    return payments(rules.board, state.hands[asked.seat], colours)


@ANSWERED.on(q.WhichPayment)
def _pay_to_purify(rules: Iberia, draft: Step, asked: q.WhichPayment, command: c.Pay) -> None:
    discard(draft, asked.seat, command.card, "purify")
    state, usual = draft.state, rules.components.actions.purify_tokens
    if state.roles[asked.seat] == "agronomist" and state.token_supply > usual:
        ask(rules, draft, q.WhichTokenCount(asked.seat, asked.region))
    else:  # as many as the supply has (IB-5)
        draft.emit(_tokens_placed(asked.seat, asked.region, min(usual, state.token_supply)))
