"""The setup and the course of a turn."""

from __future__ import annotations

from plaguecore.engine import including, put, replace
from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.components import EPIDEMIC
from plaguecore.games.iberia.evolve.pieces import EVOLVE, hands_with, turned_up
from plaguecore.games.iberia.state import State


@EVOLVE.on(e.DiseaseAdded)
def _disease_added(state: State, event: e.DiseaseAdded) -> State:
    return replace(state, diseases=including(state.diseases, event.disease))


@EVOLVE.on(e.RoleDealt)
def _role_dealt(state: State, event: e.RoleDealt) -> State:
    return replace(state, roles=(*state.roles, event.role))


@EVOLVE.on(e.CardDealt)
def _card_dealt(state: State, event: e.CardDealt) -> State:
    return replace(
        state,
        deck=turned_up(state.deck, event.card),
        hands=hands_with(state, event.seat, event.card),
    )


@EVOLVE.on(e.PawnPlaced)
def _pawn_placed(state: State, event: e.PawnPlaced) -> State:
    return replace(state, pawns=put(state.pawns, event.seat, event.city))


@EVOLVE.on(e.DeckStacked)
def _deck_stacked(state: State, event: e.DeckStacked) -> State:
    return replace(state, deck=replace(state.deck, piles=event.piles))


@EVOLVE.on(e.TurnBegan)
def _turn_began(state: State, event: e.TurnBegan) -> State:
    return replace(
        state,
        turn=event.turn,
        phase="actions",
        active=event.seat,
        actions_left=event.actions,
        drawn=(),
        second_line_built=False,
    )


@EVOLVE.on(e.ActionsSpent)
def _actions_spent(state: State, event: e.ActionsSpent) -> State:
    return replace(state, actions_left=state.actions_left - event.count)


@EVOLVE.on(e.ActionsForfeited)
def _actions_forfeited(state: State, event: e.ActionsForfeited) -> State:
    return replace(state, actions_left=0)


@EVOLVE.on(e.CardDrawn)
def _card_drawn(state: State, event: e.CardDrawn) -> State:
    deck, card, drawn = state.deck, event.card, (*state.drawn, event.card)
    deck = replace(deck, known=deck.known[1:]) if deck.known else turned_up(deck, card)
    if card == EPIDEMIC:
        due = state.epidemics_due + 1
        return replace(state, phase="draw", deck=deck, drawn=drawn, epidemics_due=due)
    return replace(
        state, phase="draw", deck=deck, drawn=drawn, hands=hands_with(state, event.seat, card)
    )


@EVOLVE.on(e.WindowOpened)
def _window_opened(state: State, event: e.WindowOpened) -> State:
    return replace(state, window=event.window)


@EVOLVE.on(e.WindowClosed)
def _window_closed(state: State, event: e.WindowClosed) -> State:
    return replace(state, window=None)


@EVOLVE.on(e.QuestionAsked)
def _question_asked(state: State, event: e.QuestionAsked) -> State:
    return replace(state, question=event.question)


@EVOLVE.on(e.QuestionAnswered)
def _question_answered(state: State, event: e.QuestionAnswered) -> State:
    return replace(state, question=None)


@EVOLVE.on(e.GameEnded)
def _game_ended(state: State, event: e.GameEnded) -> State:
    return replace(state, phase="over", ending=event.reason)
