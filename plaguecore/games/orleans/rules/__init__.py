"""The rules of Orléans, with a module for each chapter."""

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar

from plaguecore.engine import Chance, Draft, Pack, Result, Rules, Status, replace
from plaguecore.games.orleans import commands as cmd, invariants, secrets
from plaguecore.games.orleans.commands import Command
from plaguecore.games.orleans.components import Components
from plaguecore.games.orleans.events import Event
from plaguecore.games.orleans.evolve import EVOLVE, empty_table, reindexed
from plaguecore.games.orleans.options import Options
from plaguecore.games.orleans.rules import (
    actions,
    asking,
    corpses,
    followers,
    indulgence,
    rounds,
    scoring,
    setup,
)
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.tables import Tables

_EVOLVE = dict(EVOLVE)  # a plain dict is quicker to look up in

# The commands that a phase itself waits for. All others answer a question.
_PHASE_COMMANDS: dict[type, Callable[..., None]] = {
    cmd.Trim: corpses.clear,
    cmd.ThrowBack: corpses.clear,
    cmd.Keep: corpses.clear,
    cmd.Recall: followers.recall,
    cmd.Draw: followers.draw,
    cmd.Place: followers.plan,
    cmd.Done: followers.finish_plan,
    cmd.Act: actions.act,
    cmd.Pass: actions.pass_turn,
    cmd.Fulfil: indulgence.pay_for,
}


class Orleans(Rules[State, Command, Event, Options, Components]):
    """Build a bag of followers, trade along the Loire, and keep the corpses off your market."""

    id = "orleans"
    name = "Orléans"
    player_counts = range(2, 6)
    most_events = 8_000
    longest_list = 2_000  # more than the most tiles, or slots
    packs: ClassVar[Mapping[str, str]] = {"standard": "plaguecore.games.orleans:components.toml"}
    narrator = "plaguecore.games.orleans.narration:OrleansNarrator"
    artist = "plaguecore.games.orleans.drawing:OrleansArtist"
    strategist = "plaguecore.games.orleans.bot:OrleansStrategist"

    def __init__(self, pack: Pack[Components], options: Options, players: int) -> None:
        super().__init__(pack, options, players)
        self._tables = Tables(pack.components, options.plague, players)

    def initial(self) -> State:
        return empty_table(self._tables)

    def setup(self, draft: Draft[State, Event]) -> None:
        setup.set_up(self._tables, draft)
        rounds.run_on(self._tables, draft)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.question is not None:
            return (state.question.seat,)
        if state.active is not None:
            return (state.active,)
        return state.waiting or state.clearing

    def legal(self, state: State, seat: int) -> tuple[Command, ...]:
        t = self._tables
        if (question := state.question) is not None:
            return asking.options(t, state, question) if question.seat == seat else ()
        if state.active is not None:
            return actions.turn_options(t, state, seat) if state.active == seat else ()
        if seat in state.clearing:
            return corpses.clearing_options(t, state)
        if seat not in state.waiting:
            return ()
        if state.phase == "planning":
            return followers.planning_options(t, state, seat)
        return followers.drawing_options(t, state, seat)

    def decide(self, draft: Draft[State, Event], seat: int, command: Command) -> None:
        t = self._tables
        if (question := draft.state.question) is None:
            _PHASE_COMMANDS[type(command)](t, draft, seat, command)
        else:
            asking.answer(t, draft, question, command)
        rounds.run_on(t, draft)

    def evolve(self, state: State, event: Event) -> State:
        after: State = _EVOLVE[type(event)](self._tables, state, event)
        return after

    def status(self, state: State) -> Status:
        scores = state.scores or [scoring.score(self._tables, state, seat) for seat in state.seats]
        return Status(state.turn, state.phase, tuple([score.total for score in scores]))

    def result(self, state: State) -> Result | None:
        return scoring.result(state) if state.phase == "over" else None

    def check(self, state: State) -> Iterable[str]:
        return invariants.broken(self._tables, state)

    def reindex(self, state: State) -> State:
        t = self._tables
        seats = tuple(reindexed(t, seat) for seat in state.seats)
        return replace(state, seats=seats, before=state.before and reindexed(t, state.before))

    def view(self, state: State, seat: int | None) -> State:
        return secrets.view(state, seat)

    def redact(self, event: Event, seat: int | None) -> Event:
        return secrets.redact(event, seat)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        return secrets.imagine(self._tables, view, chance)
