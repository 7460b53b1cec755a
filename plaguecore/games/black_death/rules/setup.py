"""Picking your poison, and dropping out to pick another."""

from __future__ import annotations

from plaguecore.games.black_death import commands as c, events as e
from plaguecore.games.black_death.rules import deck, infection, turn
from plaguecore.games.black_death.rules.common import DECIDE, Choices, Draft
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.tables import Tables


def set_up(tables: Tables, draft: Draft) -> None:
    order = draft.shuffled("draft-order", range(tables.players))  # BD-2
    draft.emit(e.DraftOrdered(order))
    draft.emit(e.DesignBegan(order[0], tables.options.markers))


def markers_left(tables: Tables, state: State) -> Choices:
    taken = [seat.marker for seat in state.seats]
    return tuple(pick for marker, pick in tables.pick_marker.items() if marker not in taken)


def designs(tables: Tables, state: State) -> Choices:
    return tables.designs


@DECIDE.on(c.PickMarker)
def _pick_marker(tables: Tables, draft: Draft, seat: int, command: c.PickMarker) -> None:
    draft.emit(e.MarkerPicked(seat, command.marker))


@DECIDE.on(c.Design)
def _design(tables: Tables, draft: Draft, seat: int, command: c.Design) -> None:
    variant, state = tables.variant, draft.state
    draft.emit(e.DiseaseDesigned(seat, command.virulence, variant.rating_total - command.virulence))
    if state.turn:  # after dropping out, which leaves no second window
        deck.draw(tables, draft, seat, variant.start_cards)
        infection.begin_placing(tables, draft)
    elif (following := turn.following(state)) is not None:  # BD-3
        draft.emit(e.DesignBegan(following, tables.options.markers))
    else:
        for each in range(tables.players):
            deck.draw(tables, draft, each, variant.start_cards)
        first = draft.draw("first-seat", range(tables.players))
        turn.begin_turn(tables, draft, tables.round_from[first])


@DECIDE.on(c.DropOut)
def _drop_out(tables: Tables, draft: Draft, seat: int, command: c.DropOut) -> None:
    state = draft.state
    disease = state.seats[seat]
    draft.emit(
        e.DroppedOut(seat, state.units[seat], state.spare_colours > 0, disease.drop_outs + 1)
    )
    for card in disease.hand:
        draft.emit(e.CardDiscarded(seat, card))
    draft.emit(e.DesignBegan(seat, picks_marker=False))
