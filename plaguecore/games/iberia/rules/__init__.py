"""The rules: who decides, between what, and which chapter takes it from there.

In the rulebook's order, the chapters are `setup`, `turn`, `movement`, `actions`, `decks`,
`infection`, `event_cards`, `ending`, `influx`, `diseases` and `roles`. The printed numbers are in
`components.toml`, and the rulings that they cite, such as IB-4, are on the game's page in the docs.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import ClassVar

from plaguecore.games.iberia import commands as c, evolve, invariants
from plaguecore.games.iberia.commands import Command
from plaguecore.games.iberia.components import Components
from plaguecore.games.iberia.events import Event
from plaguecore.games.iberia.index import index_of
from plaguecore.games.iberia.options import Options
from plaguecore.games.iberia.rules import actions, decks, event_cards, setup, turn
from plaguecore.games.iberia.rules.dispatch import DECIDE, QUESTIONS, Commands, Draft, e
from plaguecore.games.iberia.rules.ending import GameOver
from plaguecore.games.iberia.state import State
from plaguecore.kit import Pack, Result, Rules, Status

_END_ACTIONS: Commands = (c.EndActions(),)
_CONTINUE: Commands = (c.Continue(),)
_DECIDE = DECIDE.complete(besides={*QUESTIONS.complete(), c.Stay})  # `mobilize` takes `Stay`
_EVOLVE = evolve.EVOLVE.complete()


class Iberia(Rules[State, Command, Event, Options, Components]):
    """Work together to research four diseases before they overrun the peninsula of 1848."""

    id = "iberia"
    name = "Pandemic Iberia"
    player_counts = range(2, 6)
    cooperative = True
    revision = 1
    oldest_revision = 1  # for good
    most_events = 8_000
    longest_list = 400  # the most regions
    packs: ClassVar[Mapping[str, str]] = {"standard": "plaguecore.games.iberia:components.toml"}
    narrator = "plaguecore.games.iberia.text:IberiaNarrator"
    artist = "plaguecore.games.iberia.drawing:IberiaArtist"
    strategist = "plaguecore.games.iberia.bot:IberiaStrategist"

    def __init__(self, pack: Pack[Components], options: Options, players: int) -> None:
        super().__init__(pack, options, players)
        setup.check_terms(self)
        self.index = index_of(pack, decks.odds)

    def initial(self) -> State:
        return setup.empty_table(self)

    def setup(self, draft: Draft) -> None:
        setup.set_up(self, draft)
        setup.start_when_ready(self, draft)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.question:
            return (state.question.seat,)
        if state.ending:
            return ()
        if state.mobilizing:
            return state.mobilizing
        if not state.turn:
            return tuple(seat for seat, city in enumerate(state.pawns) if city is None)
        return self.index.over_limit(state.hands) or (state.active,)

    def legal(self, state: State, seat: int) -> Commands:
        if question := state.question:
            return QUESTIONS.legal(self, state, question) if seat == question.seat else ()
        if state.ending:
            return ()
        if state.mobilizing:
            return event_cards.free_moves(self, state, seat) if seat in state.mobilizing else ()
        if not state.turn:
            return setup.starts(self, state, seat)
        plays = event_cards.plays(self, state, seat)
        if crowded := self.index.over_limit(state.hands):  # they discard before all else
            return (*map(c.Discard, state.hands[seat]), *plays) if seat in crowded else plays
        if seat != state.active:
            return plays
        if state.actions_left:
            return actions.actions(self, state, seat) + plays + _END_ACTIONS
        return plays + (_CONTINUE if state.window else _END_ACTIONS)

    def decide(self, draft: Draft, seat: int, command: Command) -> None:
        state = draft.state
        try:
            if state.question:
                draft.emit(e.QuestionAnswered(seat))
                QUESTIONS.carry_out(self, draft, state.question, command)
            elif state.mobilizing:
                event_cards.mobilize(self, draft, seat, command)
            else:
                _DECIDE[type(command)](self, draft, seat, command)
            if state.turn:
                turn.advance(self, draft)
            else:
                setup.start_when_ready(self, draft)
        except GameOver:
            return

    def evolve(self, state: State, event: Event) -> State:
        return _EVOLVE[type(event)](self, state, event)  # type: ignore[no-any-return]

    def status(self, state: State) -> Status:
        return Status(state.turn, state.phase, (len(state.researched),) * self.players)

    def result(self, state: State) -> Result | None:
        if state.ending is None:
            return None
        winners = range(self.players) if state.ending == "all_researched" else ()
        return Result.declared(winners, self.status(state).scores, state.ending)

    def merit(self, state: State, won: bool) -> Mapping[str, int]:
        if won:
            return {"turns": -state.turn}
        return {
            "turns": state.turn,
            "researched": len(state.researched),
            "outbreaks": -state.outbreaks,
            "cubes": -sum(sum(cubes.values()) for cubes in state.cubes.values()),
        }

    def check(self, state: State) -> Iterable[str]:
        return invariants.broken(self, state)
