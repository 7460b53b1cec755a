"""The course of a turn, and the pauses in it for events (IB-4)."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from plaguecore.engine import interned
from plaguecore.games.iberia import events as e
from plaguecore.games.iberia import questions as q
from plaguecore.games.iberia.rules.asking import Step, ask, end_game
from plaguecore.games.iberia.rules.decks import intensify, turn_up
from plaguecore.games.iberia.rules.event_cards import anyone_can_play
from plaguecore.games.iberia.rules.infection import epidemic, infect, resolve
from plaguecore.games.iberia.rules.influx import call_patients
from plaguecore.games.iberia.state import State, Window

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia

_turn_began = interned(e.TurnBegan)
_actions_forfeited = interned(e.ActionsForfeited)
_window_opened = interned(e.WindowOpened)
_card_drawn = interned(e.CardDrawn)
_infections_began = interned(e.InfectionsBegan)
_which_prevention = interned(q.WhichPrevention)


def advance(rules: Iberia, draft: Step) -> None:
    """Runs on to the next real decision, or to the end of the setup."""
    while not (state := draft.state).question:
        if state.resolution:
            _resolve(rules, draft)
        elif state.playing:
            if state.mobilizing:
                return
            draft.emit(e.CardResolved(state.playing))
        elif not state.prevention and "nurse" in state.roles:
            ask(rules, draft, _which_prevention(state.roles.index("nurse")))
        elif state.actions_left or not state.turn or over_limit(rules, state):
            return
        elif state.window or state.phase == "actions":
            if anyone_can_play(rules, state):
                return
            go_on(rules, draft)
        elif state.phase == "infect":
            _go_on_infecting(rules, draft)
        elif state.phase == "draw":
            key = not rules.board.city_cards.issuperset(state.drawn)  # an Epidemic or an event
            if _pauses(rules, draft, "before_infections", key):
                return
            _begin_infections(rules, draft)
        elif state.patients_due:
            ask(rules, draft, q.WhichPatient(state.active, state.patients_due[0]))
        elif not _pauses(rules, draft, "before_draw"):
            _draw_cards(rules, draft)


def over_limit(rules: Iberia, state: State) -> bool:
    """Whether some hand is too large. A loop is twice as quick here as `any` or `max`."""
    for hand in state.hands:  # noqa: SIM110
        if len(hand) > rules.hand_limit:
            return True
    return False


def begin_turn(rules: Iberia, draft: Step, seat: int) -> None:
    draft.emit(_turn_began(seat, draft.state.turn + 1, rules.components.turn.actions))


def go_on(rules: Iberia, draft: Step) -> None:
    """Leaves the open window, or else ends the actions."""
    state = draft.state
    if state.window:
        draft.emit(e.WindowClosed())
        _AFTER[state.window](rules, draft)
        return
    if state.actions_left:
        draft.emit(_actions_forfeited(state.active, state.actions_left))
    if rules.options.influx:
        call_patients(rules, draft)
    else:
        _draw_cards(rules, draft)


def _pauses(rules: Iberia, draft: Step, window: Window, key: bool = False) -> bool:
    """Opens a window if the options want it and it could be used."""
    if (key or rules.options.event_windows == "all") and anyone_can_play(rules, draft.state):
        draft.emit(_window_opened(window))
        return True
    return False


def _draw_cards(rules: Iberia, draft: Step) -> None:
    cards = rules.components.turn.cards_drawn
    if draft.state.deck.size < cards:
        end_game(draft, "out_of_cards")
    for _ in range(cards):
        known = draft.state.deck.known
        draft.emit(_card_drawn(draft.state.active, known[0] if known else turn_up(draft)))
    if draft.state.epidemics_due:
        epidemic(rules, draft)


def _resolve(rules: Iberia, draft: Step) -> None:
    resolve(rules, draft)
    if draft.state.phase == "epidemic" and not draft.state.resolution:
        intensify(draft)
        if draft.state.epidemics_due and not _pauses(rules, draft, "between_epidemics", key=True):
            epidemic(rules, draft)


def _begin_infections(rules: Iberia, draft: Step) -> None:
    good = draft.state.good_season  # it waits for the next step to begin (IB-9)
    draft.emit(_infections_began(1 if good else draft.state.infection_rate, good))
    infect(rules, draft, good)
    _go_on_infecting(rules, draft)


def _go_on_infecting(rules: Iberia, draft: Step) -> None:
    while not (state := draft.state).resolution:
        if not state.infections_left:
            begin_turn(rules, draft, (state.active + 1) % rules.players)
            return
        if _pauses(rules, draft, "between_infections"):
            return
        infect(rules, draft)


_AFTER: dict[Window, Callable[[Iberia, Step], None]] = {
    "before_draw": _draw_cards,
    "between_epidemics": epidemic,
    "before_infections": _begin_infections,
    "between_infections": infect,
}
