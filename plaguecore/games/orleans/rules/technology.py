"""Placing technology."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components.names import TRACKS
from plaguecore.games.orleans.rules import plague_cards
from plaguecore.games.orleans.rules.dispatch import QUESTIONS, Commands, Draft, ask, e
from plaguecore.games.orleans.state import State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


def slot_obstacle(rules: Orleans, state: State, seat: int, place: str, slot: int) -> str | None:
    """Why a technology cannot go on one of a seat's slots, as a refusal code."""
    mine, shown = state.seats[seat], rules.index.places[place].slots[slot]
    pieces = mine.places[place]
    if pieces[slot]:  # OR-9
        return "slot_taken"
    if shown not in TRACKS or len(pieces) < 2:
        return "no_technology_slot"
    if "technology" in pieces:
        return "one_technology_per_place"
    if shown != "farmer" and not mine.has_placed_technology:  # OR-10
        return "farmer_first"
    if place in rules.index.tiles and plague_cards.keep_technology_off_tiles(rules, state):
        return "board_only"
    return None


def open_window(rules: Orleans, draft: Draft, seat: int) -> None:
    if draft.state.seats[seat].technology:
        ask(rules, draft, q.TechnologyWindow(seat))


@QUESTIONS.offer(q.TechnologyWindow)
def _window_options(rules: Orleans, state: State, question: q.TechnologyWindow) -> Commands:
    empty = rules.index.slots.empty(state.seats[question.seat])
    fitting = (slot for slot in empty if not slot_obstacle(rules, state, question.seat, *slot))
    return (*(c.PlaceTechnology(*slot) for slot in fitting), c.Done())


@QUESTIONS.answer(q.TechnologyWindow, c.PlaceTechnology, c.Done)
def _place(rules: Orleans, draft: Draft, question: q.TechnologyWindow, command: c.Command) -> None:
    if isinstance(command, c.PlaceTechnology):
        draft.emit(e.TechnologyPlaced(question.seat, command.place, command.slot))
        open_window(rules, draft, question.seat)
