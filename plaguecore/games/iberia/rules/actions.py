"""The actions that every role has, and what some roles add to them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.iberia.components import COLOURS, Colour
from plaguecore.games.iberia.index import EVERY_COLOUR, line
from plaguecore.games.iberia.rules import roles
from plaguecore.games.iberia.rules.costs import discard, spend
from plaguecore.games.iberia.rules.diseases import treat_cost
from plaguecore.games.iberia.rules.dispatch import DECIDE, QUESTIONS, Commands, Draft, ask, c, e
from plaguecore.games.iberia.rules.ending import end_game
from plaguecore.games.iberia.rules.influx import open_hospital
from plaguecore.games.iberia.rules.movement import companions, moves, travel
from plaguecore.games.iberia.state import State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


def actions(rules: Iberia, state: State, seat: int) -> Commands:
    """What the active seat can do with an action."""
    index, here, hand = rules.index, state.city_of(seat), state.hands[seat]
    found = moves(rules, state, seat)
    if state.railroad_supply:
        found += index.new_railroads(here, state.railroads)
    if state.hospitals.get(index.colour[here]) == here:
        if _can_research(rules, state, seat):
            found += (c.Research(),)
    elif here in hand:
        found += (c.BuildHospital(),)
    for colour in index.colours_in(state.cubes, here):
        if treat_cost(rules, state, here, colour) <= state.actions_left:
            found += (c.Treat(colour),)
    if state.pawns.count(here) > 1:
        for other in companions(state, seat):
            if here in hand or here in state.hands[other]:
                found += (c.Share(other),)
    if state.token_supply:
        found += _purifications(rules, state, seat, here)
    if extra := roles.EXTRA_ACTIONS.get(state.roles[seat]):
        found += extra(rules, state, seat, here)
    return found


@DECIDE.on(c.Carriage, c.Train, c.Ship)
def _move(rules: Iberia, draft: Draft, seat: int, command: c.Carriage | c.Train | c.Ship) -> None:
    spend(draft, seat)
    travel(rules, draft, seat, command)


@DECIDE.on(c.BuildRailroad)
def _build_railroad(rules: Iberia, draft: Draft, seat: int, command: c.BuildRailroad) -> None:
    spend(draft, seat)
    draft.emit(e.RailroadBuilt(seat, *line(draft.state.city_of(seat), command.to)))
    state = draft.state
    if state.roles[seat] == "railwayman" and state.railroad_supply and not state.second_line_built:
        ask(rules, draft, q.WhichSecondLine(seat, command.to))


@DECIDE.on(c.BuildHospital)
def _build_hospital(rules: Iberia, draft: Draft, seat: int, command: c.BuildHospital) -> None:
    here = draft.state.city_of(seat)
    spend(draft, seat)
    discard(draft, seat, here, "hospital")
    open_hospital(rules, draft, seat, here)


@DECIDE.on(c.Treat)
def _treat(rules: Iberia, draft: Draft, seat: int, command: c.Treat) -> None:
    here = draft.state.city_of(seat)
    cost = treat_cost(rules, draft.state, here, command.colour)
    spend(draft, seat, cost)
    draft.emit(e.CubesRemoved(seat, here, command.colour, 1))
    if draft.state.roles[seat] == "rural_doctor":
        ask(rules, draft, q.WhichSecondCube(seat, cost))


@DECIDE.on(c.Share)
def _share(rules: Iberia, draft: Draft, seat: int, command: c.Share) -> None:
    here = draft.state.city_of(seat)
    spend(draft, seat)
    if here in draft.state.hands[seat]:
        draft.emit(e.CardPassed(seat, command.seat, here))
    else:
        draft.emit(e.CardPassed(command.seat, seat, here))


# Research


def research_cards(rules: Iberia, state: State, seat: int) -> list[str]:
    """A seat's City cards of the colour of its city."""
    return rules.index.cards_of(state.hands[seat], [rules.index.colour[state.city_of(seat)]])


def _can_research(rules: Iberia, state: State, seat: int) -> bool:
    """For a seat that stands at a hospital."""
    return (
        rules.index.colour[state.city_of(seat)] not in state.researched
        and len(research_cards(rules, state, seat)) >= rules.components.actions.research_cards
    )


@DECIDE.on(c.Research)
def _research(rules: Iberia, draft: Draft, seat: int, command: c.Research) -> None:
    spend(draft, seat)
    _research_keeping(rules, draft, seat, ())


def _research_keeping(rules: Iberia, draft: Draft, seat: int, kept: tuple[str, ...]) -> None:
    """A seat with more cards than research takes first says which it keeps, one at a time."""
    cards = [card for card in research_cards(rules, draft.state, seat) if card not in kept]
    if len(cards) > rules.components.actions.research_cards:
        ask(rules, draft, q.WhichSpareCard(seat, kept))
        return
    for card in cards:
        discard(draft, seat, card, "research")
    draft.emit(e.DiseaseResearched(seat, rules.index.colour[cards[0]]))
    if len(draft.state.researched) == len(COLOURS):
        end_game(draft, "all_researched")


@QUESTIONS.offer(q.WhichSpareCard)
def _spare_cards(rules: Iberia, state: State, asked: q.WhichSpareCard) -> Commands:
    cards = research_cards(rules, state, asked.seat)
    return tuple(c.Keep(card) for card in cards if card not in asked.kept)


@QUESTIONS.answer(q.WhichSpareCard, c.Keep)
def _keep(rules: Iberia, draft: Draft, asked: q.WhichSpareCard, command: c.Keep) -> None:
    _research_keeping(rules, draft, asked.seat, (*asked.kept, command.card))


# Purifying water


def _wild(state: State, seat: int) -> tuple[Colour, ...]:
    """The colours that purify any region: those that are researched, or all for the Scientist."""
    return COLOURS if state.roles[seat] == "royal_academy_scientist" else state.researched


def _purifications(rules: Iberia, state: State, seat: int, here: str) -> Commands:
    """A region beside the city takes a City card in the colour of any city around it."""
    held = rules.index.colours_of(state.hands[seat])
    if held.isdisjoint(_wild(state, seat)):
        return rules.index.purifications(here, held)
    return rules.index.purifications(here, EVERY_COLOUR)  # one wild card opens all its regions


@DECIDE.on(c.Purify)
def _purify(rules: Iberia, draft: Draft, seat: int, command: c.Purify) -> None:
    spend(draft, seat)
    ask(rules, draft, q.WhichPayment(seat, command.region))


@QUESTIONS.offer(q.WhichPayment)
def purify_payments(rules: Iberia, state: State, asked: q.WhichPayment) -> tuple[c.Pay, ...]:
    colours = rules.index.region_colours[asked.region].union(_wild(state, asked.seat))
    return tuple(map(c.Pay, rules.index.cards_of(state.hands[asked.seat], colours)))


@QUESTIONS.answer(q.WhichPayment, c.Pay)
def _pay_to_purify(rules: Iberia, draft: Draft, asked: q.WhichPayment, command: c.Pay) -> None:
    discard(draft, asked.seat, command.card, "purify")
    state, usual = draft.state, rules.components.actions.purify_tokens
    if state.roles[asked.seat] == "agronomist" and state.token_supply > usual:
        ask(rules, draft, q.WhichTokenCount(asked.seat, asked.region))
    else:  # as many as the supply has (IB-5)
        draft.emit(e.TokensPlaced(asked.seat, asked.region, min(usual, state.token_supply)))
