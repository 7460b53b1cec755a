"""Placing technology."""

from plaguecore.games.orleans import commands as cmd, events as ev
from plaguecore.games.orleans.components.names import TRACKS
from plaguecore.games.orleans.questions import TechnologyWindow
from plaguecore.games.orleans.rules.asking import ANSWERS, DONE, OPTIONS, Commands, Table, offer
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.tables import Tables


def slot_obstacle(t: Tables, state: State, seat: int, place: str, slot: int) -> str | None:
    """Why a technology cannot go on one of a seat's slots, as a refusal code."""
    mine, shown = state.seats[seat], t.places[place].slots[slot]
    pieces = mine.places[place]
    if pieces[slot]:  # OR-9
        return "slot_taken"
    if shown not in TRACKS or len(pieces) < 2:
        return "no_technology_slot"
    if "technology" in pieces:
        return "one_technology_per_place"
    if shown != "farmer" and not mine.has_placed_technology:  # OR-10
        return "farmer_first"
    if place in t.tiles and not t.edicts(state.plague_cards).technology_on_tiles:
        return "board_only"
    return None


def open_window(t: Tables, draft: Table, seat: int) -> None:
    if draft.state.seats[seat].technology:
        offer(t, draft, TechnologyWindow(seat))


@OPTIONS.on(TechnologyWindow)
def _window_options(t: Tables, state: State, seat: int, question: TechnologyWindow) -> Commands:
    empty = t.technology_slots(state.seats[seat]._empty)
    return (*(c for c in empty if not slot_obstacle(t, state, seat, c.place, c.slot)), DONE)


@ANSWERS.on(TechnologyWindow)
def _place(
    t: Tables, draft: Table, seat: int, question: TechnologyWindow, command: cmd.Command
) -> None:
    if isinstance(command, cmd.PlaceTechnology):
        draft.emit(ev.TechnologyPlaced(seat, command.place, command.slot))
        open_window(t, draft, seat)
