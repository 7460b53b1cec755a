"""Picking your poison, and dropping out to pick another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.rules import deck, infection, turn
from plaguecore.games.black_death.rules.dispatch import DECIDE, OFFERS, Commands, Draft, e
from plaguecore.games.black_death.state import State

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath


def set_up(rules: BlackDeath, draft: Draft) -> None:
    order = draft.shuffled("draft-order", range(rules.players))  # BD-2
    draft.emit(e.DraftOrdered(order))
    draft.emit(e.DesignBegan(order[0], rules.options.markers))


@OFFERS.on("marker")
def markers_left(rules: BlackDeath, state: State) -> Commands:
    taken = [seat.marker for seat in state.seats]
    return tuple(c.PickMarker(marker) for marker in rules.index.markers if marker not in taken)


@OFFERS.on("design")
def designs(rules: BlackDeath, state: State) -> tuple[c.Design, ...]:
    """BD-29: both ratings start within the same limits, and add up to the variant's total."""
    game, total = rules.components.game, rules.index.variant.rating_total
    ratings = range(game.start_rating_min, game.start_rating_max + 1)
    return tuple(c.Design(virulence) for virulence in ratings if total - virulence in ratings)


@DECIDE.on(c.PickMarker)
def _pick_marker(rules: BlackDeath, draft: Draft, seat: int, command: c.PickMarker) -> None:
    draft.emit(e.MarkerPicked(seat, command.marker))


@DECIDE.on(c.Design)
def _design(rules: BlackDeath, draft: Draft, seat: int, command: c.Design) -> None:
    variant, state = rules.index.variant, draft.state
    draft.emit(e.DiseaseDesigned(seat, command.virulence, variant.rating_total - command.virulence))
    if state.turn:  # after dropping out, which leaves no second window
        deck.draw(rules, draft, seat, variant.start_cards)
        infection.begin_placing(rules, draft)
    elif (following := turn.following(state)) is not None:  # BD-3
        draft.emit(e.DesignBegan(following, rules.options.markers))
    else:
        for each in range(rules.players):
            deck.draw(rules, draft, each, variant.start_cards)
        first = draft.draw("first-seat", range(rules.players))
        turn.begin_turn(rules, draft, rules.index.round_from[first])


@DECIDE.on(c.DropOut)
def _drop_out(rules: BlackDeath, draft: Draft, seat: int, command: c.DropOut) -> None:
    """The new disease has a Body Count of 0, and a first turn."""
    state = draft.state
    disease = state.seats[seat]
    abandoned = state.spare_colours > 0  # without a spare colour, the old units leave the map
    draft.emit(e.DroppedOut(seat, state.units[seat], abandoned, disease.drop_outs + 1))
    for card in disease.hand:
        draft.emit(e.CardDiscarded(seat, card))
    draft.emit(e.DesignBegan(seat, picks_marker=False))
