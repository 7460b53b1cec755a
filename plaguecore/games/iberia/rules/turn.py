"""The course of a turn: actions, patients (with Influx), two Player cards, and infections.

Between its steps it may pause in a window, so that Event cards can be played (IB-4).
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from plaguecore.games.iberia.rules.decks import intensify, turn_up
from plaguecore.games.iberia.rules.dispatch import DECIDE, Draft, ask, c, e
from plaguecore.games.iberia.rules.ending import end_game
from plaguecore.games.iberia.rules.event_cards import anyone_can_play
from plaguecore.games.iberia.rules.infection import epidemic, infect, resolve
from plaguecore.games.iberia.rules.influx import call_patients
from plaguecore.games.iberia.state import Window, questions as q

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


def advance(rules: Iberia, draft: Draft) -> None:
    """Runs on to the next real decision, or to the end of the setup.

    What has begun is finished first: cubes and outbreaks, an Event card, the Nurse's move.
    """
    while not (state := draft.state).question:
        if state.resolution:
            _resolve(rules, draft)
        elif state.playing:
            if state.mobilizing:
                return
            draft.emit(e.CardResolved(state.playing))
        elif not state.prevention and "nurse" in state.roles:
            ask(rules, draft, q.WhichPrevention(state.roles.index("nurse")))
        elif state.actions_left or not state.turn or rules.index.over_limit(state.hands):
            return  # a seat has to act, to choose its starting city, or to discard
        elif state.window or state.phase == "actions":  # in a window, or after the last action
            if anyone_can_play(rules, state):
                return
            _go_on(rules, draft)
        elif state.phase == "infect":
            _go_on_infecting(rules, draft)
        elif state.phase == "draw":  # the cards are drawn, and their Epidemics are over
            epidemic_or_event = not rules.index.city_cards.issuperset(state.drawn)
            if _pauses(rules, draft, "before_infections", key=epidemic_or_event):
                return
            _begin_infections(rules, draft)
        elif state.patients_due:
            ask(rules, draft, q.WhichPatient(state.active, state.patients_due[0]))
        elif not _pauses(rules, draft, "before_draw"):  # all the patients have moved
            _draw_cards(rules, draft)


@DECIDE.on(c.Discard)
def _discard(rules: Iberia, draft: Draft, seat: int, command: c.Discard) -> None:
    draft.emit(e.CardDiscarded(seat, command.card, "hand_limit"))


def begin_turn(rules: Iberia, draft: Draft, seat: int) -> None:
    draft.emit(e.TurnBegan(seat, draft.state.turn + 1, rules.components.turn.actions))


@DECIDE.on(c.EndActions, c.Continue)
def _move_on(rules: Iberia, draft: Draft, seat: int, command: c.EndActions | c.Continue) -> None:
    _go_on(rules, draft)


def _go_on(rules: Iberia, draft: Draft) -> None:
    """Leaves the open window, or else ends the actions."""
    state = draft.state
    if state.window:
        draft.emit(e.WindowClosed())
        _AFTER_WINDOW[state.window](rules, draft)
        return
    if state.actions_left:
        draft.emit(e.ActionsForfeited(state.active, state.actions_left))
    if rules.options.influx:
        call_patients(rules, draft)
    else:
        _draw_cards(rules, draft)


def _pauses(rules: Iberia, draft: Draft, window: Window, key: bool = False) -> bool:
    """Opens a window if someone could use it. By default, play pauses only at `key` moments."""
    if (key or rules.options.event_windows == "all") and anyone_can_play(rules, draft.state):
        draft.emit(e.WindowOpened(window))
        return True
    return False


def _draw_cards(rules: Iberia, draft: Draft) -> None:
    cards = rules.components.turn.cards_drawn
    if draft.state.deck.size < cards:
        end_game(draft, "out_of_cards")
    for _ in range(cards):
        known = draft.state.deck.known  # the top cards, if the Scientist has looked at them
        draft.emit(e.CardDrawn(draft.state.active, known[0] if known else turn_up(rules, draft)))
    if draft.state.epidemics_due:
        epidemic(rules, draft)


def _resolve(rules: Iberia, draft: Draft) -> None:
    """Places the cubes. An Epidemic then intensifies, and only after that does a second begin."""
    resolve(rules, draft)
    if draft.state.phase == "epidemic" and not draft.state.resolution:
        intensify(draft)
        if draft.state.epidemics_due and not _pauses(rules, draft, "between_epidemics", key=True):
            epidemic(rules, draft)


def _begin_infections(rules: Iberia, draft: Draft) -> None:
    """As many cards as the infection rate or, after Good Season, the bottom card alone (IB-9)."""
    good_season = draft.state.good_season
    draft.emit(e.InfectionsBegan(1 if good_season else draft.state.infection_rate, good_season))
    infect(rules, draft, from_bottom=good_season)
    _go_on_infecting(rules, draft)


def _go_on_infecting(rules: Iberia, draft: Draft) -> None:
    while not (state := draft.state).resolution:
        if not state.infections_left:
            begin_turn(rules, draft, (state.active + 1) % rules.players)
            return
        if _pauses(rules, draft, "between_infections"):
            return
        infect(rules, draft)


_AFTER_WINDOW: dict[Window, Callable[[Iberia, Draft], None]] = {
    "before_draw": _draw_cards,
    "between_epidemics": epidemic,
    "before_infections": _begin_infections,
    "between_infections": infect,
}
