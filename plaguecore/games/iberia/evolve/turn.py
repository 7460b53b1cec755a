"""The setup and the course of a turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.components import EPIDEMIC
from plaguecore.games.iberia.evolve.pieces import EVOLVE, hands_with, turned_up
from plaguecore.games.iberia.state import State
from plaguecore.kit import amend, including, put

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


@EVOLVE.on(e.DiseaseAdded)
def _disease_added(rules: Iberia, state: State, event: e.DiseaseAdded) -> State:
    return amend(state, diseases=including(state.diseases, event.disease))


@EVOLVE.on(e.RoleDealt)
def _role_dealt(rules: Iberia, state: State, event: e.RoleDealt) -> State:
    return amend(state, roles=(*state.roles, event.role))


@EVOLVE.on(e.CardDealt)
def _card_dealt(rules: Iberia, state: State, event: e.CardDealt) -> State:
    return amend(
        state,
        deck=turned_up(state.deck, event.card),
        hands=hands_with(state, event.seat, event.card),
    )


@EVOLVE.on(e.PawnPlaced)
def _pawn_placed(rules: Iberia, state: State, event: e.PawnPlaced) -> State:
    return amend(state, pawns=put(state.pawns, event.seat, event.city))


@EVOLVE.on(e.DeckStacked)
def _deck_stacked(rules: Iberia, state: State, event: e.DeckStacked) -> State:
    return amend(state, deck=amend(state.deck, piles=event.piles))


@EVOLVE.on(e.TurnBegan)
def _turn_began(rules: Iberia, state: State, event: e.TurnBegan) -> State:
    return amend(
        state,
        turn=event.turn,
        phase="actions",
        active=event.seat,
        actions_left=event.actions,
        drawn=(),
        second_line_built=False,
    )


@EVOLVE.on(e.ActionsSpent)
def _actions_spent(rules: Iberia, state: State, event: e.ActionsSpent) -> State:
    return amend(state, actions_left=state.actions_left - event.count)


@EVOLVE.on(e.ActionsForfeited)
def _actions_forfeited(rules: Iberia, state: State, event: e.ActionsForfeited) -> State:
    return amend(state, actions_left=0)


@EVOLVE.on(e.CardDrawn)
def _card_drawn(rules: Iberia, state: State, event: e.CardDrawn) -> State:
    deck, card, drawn = state.deck, event.card, (*state.drawn, event.card)
    deck = amend(deck, known=deck.known[1:]) if deck.known else turned_up(deck, card)
    if card == EPIDEMIC:
        due = state.epidemics_due + 1
        return amend(state, phase="draw", deck=deck, drawn=drawn, epidemics_due=due)
    return amend(
        state, phase="draw", deck=deck, drawn=drawn, hands=hands_with(state, event.seat, card)
    )


@EVOLVE.on(e.WindowOpened)
def _window_opened(rules: Iberia, state: State, event: e.WindowOpened) -> State:
    return amend(state, window=event.window)


@EVOLVE.on(e.WindowClosed)
def _window_closed(rules: Iberia, state: State, event: e.WindowClosed) -> State:
    return amend(state, window=None)


@EVOLVE.on(e.QuestionAsked)
def _question_asked(rules: Iberia, state: State, event: e.QuestionAsked) -> State:
    return amend(state, question=event.question)


@EVOLVE.on(e.QuestionAnswered)
def _question_answered(rules: Iberia, state: State, event: e.QuestionAnswered) -> State:
    return amend(state, question=None)


@EVOLVE.on(e.GameEnded)
def _game_ended(rules: Iberia, state: State, event: e.GameEnded) -> State:
    return amend(state, phase="over", ending=event.reason)
