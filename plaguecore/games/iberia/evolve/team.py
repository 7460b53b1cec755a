"""Actions, roles and Event cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.evolve.pieces import (
    EVOLVE,
    hands_with,
    hands_without,
    more_cubes,
    more_supply,
    turned_up,
)
from plaguecore.games.iberia.state import State
from plaguecore.kit import amend, including, put, without

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


@EVOLVE.on(e.PawnMoved)
def _pawn_moved(rules: Iberia, state: State, event: e.PawnMoved) -> State:
    return amend(state, pawns=put(state.pawns, event.seat, event.to))


@EVOLVE.on(e.RailroadBuilt)
def _railroad_built(rules: Iberia, state: State, event: e.RailroadBuilt) -> State:
    return amend(
        state,
        railroads=state.railroads | {(event.a, event.b)},
        railroad_supply=state.railroad_supply - 1,
        second_line_built=state.second_line_built or event.second,
    )


@EVOLVE.on(e.HospitalBuilt)
def _hospital_built(rules: Iberia, state: State, event: e.HospitalBuilt) -> State:
    return amend(state, hospitals=state.hospitals.set(event.colour, event.city))


@EVOLVE.on(e.CubesRemoved)
def _cubes_removed(rules: Iberia, state: State, event: e.CubesRemoved) -> State:
    return amend(
        state,
        cubes=more_cubes(state.cubes, event.city, event.colour, -event.count),
        cube_supply=more_supply(state, event.colour, event.count),
    )


@EVOLVE.on(e.DiseaseResearched)
def _disease_researched(rules: Iberia, state: State, event: e.DiseaseResearched) -> State:
    return amend(state, researched=including(state.researched, event.colour))


@EVOLVE.on(e.TokensPlaced)
def _tokens_placed(rules: Iberia, state: State, event: e.TokensPlaced) -> State:
    tokens = state.tokens.add(event.region, event.count)
    return amend(state, tokens=tokens, token_supply=state.token_supply - event.count)


@EVOLVE.on(e.TokensReleased)
def _tokens_released(rules: Iberia, state: State, event: e.TokensReleased) -> State:
    left = state.hospital_tokens.add(event.colour, -event.count)
    return amend(state, hospital_tokens=left, token_supply=state.token_supply + event.count)


@EVOLVE.on(e.PreventionLifted)
def _prevention_lifted(rules: Iberia, state: State, event: e.PreventionLifted) -> State:
    return amend(state, prevention=None)


@EVOLVE.on(e.PreventionPlaced)
def _prevention_placed(rules: Iberia, state: State, event: e.PreventionPlaced) -> State:
    return amend(state, prevention=event.region)


@EVOLVE.on(e.CardDiscarded)
def _card_discarded(rules: Iberia, state: State, event: e.CardDiscarded) -> State:
    hands = hands_without(state, event.seat, event.card)
    return amend(state, hands=hands, discards=including(state.discards, event.card))


@EVOLVE.on(e.CardPassed)
def _card_passed(rules: Iberia, state: State, event: e.CardPassed) -> State:
    hands = hands_without(state, event.seat, event.card)
    return amend(state, hands=put(hands, event.to, including(hands[event.to], event.card)))


@EVOLVE.on(e.CardRecovered)
def _card_recovered(rules: Iberia, state: State, event: e.CardRecovered) -> State:
    hands = hands_with(state, event.seat, event.card)
    return amend(state, hands=hands, discards=without(state.discards, event.card))


@EVOLVE.on(e.CardRevealed)
def _card_revealed(rules: Iberia, state: State, event: e.CardRevealed) -> State:
    deck = turned_up(state.deck, event.card)
    return amend(state, deck=amend(deck, known=(*deck.known, event.card)))


@EVOLVE.on(e.DeckReordered)
def _deck_reordered(rules: Iberia, state: State, event: e.DeckReordered) -> State:
    return amend(state, deck=amend(state.deck, known=event.cards))


@EVOLVE.on(e.CardPlayed)
def _card_played(rules: Iberia, state: State, event: e.CardPlayed) -> State:
    return amend(state, hands=hands_without(state, event.seat, event.card), playing=event.card)


@EVOLVE.on(e.CardRepeated)
def _card_repeated(rules: Iberia, state: State, event: e.CardRepeated) -> State:
    return state


@EVOLVE.on(e.CardResolved)
def _card_resolved(rules: Iberia, state: State, event: e.CardResolved) -> State:
    return amend(state, playing=None, discards=including(state.discards, event.card))


@EVOLVE.on(e.GoodSeasonForecast)
def _good_season_forecast(rules: Iberia, state: State, event: e.GoodSeasonForecast) -> State:
    return amend(state, good_season=True)


@EVOLVE.on(e.ActionsGained)
def _actions_gained(rules: Iberia, state: State, event: e.ActionsGained) -> State:
    return amend(state, actions_left=state.actions_left + event.count)


@EVOLVE.on(e.MobilizationBegan)
def _mobilization_began(rules: Iberia, state: State, event: e.MobilizationBegan) -> State:
    return amend(state, mobilizing=event.seats)


@EVOLVE.on(e.SeatMobilized)
def _seat_mobilized(rules: Iberia, state: State, event: e.SeatMobilized) -> State:
    return amend(state, mobilizing=without(state.mobilizing, event.seat))
