"""The course of a turn, and the pauses in it for events (IB-4)."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from plaguecore.engine import interned
from plaguecore.games.iberia import events as e
from plaguecore.games.iberia import questions as q
from plaguecore.games.iberia.rules.asking import (
    Step,
    ask,
    end_game,
)
from plaguecore.games.iberia.rules.decks import intensify, turn_up
from plaguecore.games.iberia.rules.event_cards import anyone_can_play
from plaguecore.games.iberia.rules.infection import epidemic, infect, resolve
from plaguecore.games.iberia.rules.influx import call_patients
from plaguecore.games.iberia.state import State, Window

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia

_turn_began = interned(e.TurnBegan)
_actions_ended = interned(e.ActionsEnded)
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
        elif max(map(len, state.hands)) > rules.hand_limit or state.actions_left or not state.turn:
            return
        elif state.window or state.phase == "actions":
            if anyone_can_play(rules, state):
                return
            go_on(rules, draft)
        elif state.phase == "infect":
            _next_infection(rules, draft)
        elif state.phase == "draw":
            _pause(rules, draft, "before_infections")
        elif state.patients_due:
            ask(rules, draft, q.WhichPatient(state.active, state.patients_due[0]))
        else:
            _pause(rules, draft, "before_draw")


def begin_turn(rules: Iberia, draft: Step, seat: int) -> None:
    draft.emit(_turn_began(seat, draft.state.turn + 1, rules.components.turn.actions))


def go_on(rules: Iberia, draft: Step) -> None:
    """Leaves the open window, or else ends the actions."""
    state = draft.state
    if state.window:
        draft.emit(e.WindowClosed())
        _AFTER[state.window](rules, draft)
        return
    draft.emit(_actions_ended(state.active, state.actions_left))
    if rules.options.influx:
        call_patients(rules, draft)
    else:
        _draw_cards(rules, draft)


def _pause(rules: Iberia, draft: Step, window: Window) -> None:
    state = draft.state
    wanted = rules.options.event_windows == "all" or _is_key(rules, state, window)
    if wanted and anyone_can_play(rules, state):
        draft.emit(e.WindowOpened(window))
    else:
        _AFTER[window](rules, draft)


def _is_key(rules: Iberia, state: State, window: Window) -> bool:
    if window == "before_infections":  # only an Epidemic or an Event card changes anyone's plans
        return not rules.board.cities.keys() >= set(state.drawn)
    return window == "between_epidemics"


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
        if draft.state.epidemics_due:
            _pause(rules, draft, "between_epidemics")


def _begin_infections(rules: Iberia, draft: Step) -> None:
    good = draft.state.good_season  # it waits for the next step to begin (IB-9)
    draft.emit(_infections_began(1 if good else draft.state.infection_rate, good))
    infect(rules, draft, from_bottom=good)


def _next_infection(rules: Iberia, draft: Step) -> None:
    if draft.state.infections_left:
        _pause(rules, draft, "between_infections")
    else:
        begin_turn(rules, draft, (draft.state.active + 1) % rules.players)


_AFTER: dict[Window, Callable[[Iberia, Step], None]] = {
    "before_draw": _draw_cards,
    "between_epidemics": epidemic,
    "before_infections": _begin_infections,
    "between_infections": infect,
}
