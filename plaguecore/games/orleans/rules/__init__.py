"""The rules: who decides, between what, and which chapter takes it from there."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, get_args

from plaguecore.games.orleans import commands as c, evolve, invariants
from plaguecore.games.orleans.commands import Command
from plaguecore.games.orleans.components import Components, kinds
from plaguecore.games.orleans.events import Event
from plaguecore.games.orleans.index import Index
from plaguecore.games.orleans.options import Options
from plaguecore.games.orleans.rules import (
    actions,
    corpses,
    followers,
    planning,
    rounds,
    scoring,
    secrets,
    setup,
)
from plaguecore.games.orleans.rules.dispatch import (
    DECIDE,
    EFFECT_ANSWERS,
    EFFECT_OFFERS,
    QUESTIONS,
    Commands,
    Draft,
    e,
)
from plaguecore.games.orleans.state import State
from plaguecore.kit import Chance, Pack, Result, Rules, Status, amend

# The effects that have no `WhichEffect` to ask.
_UNASKED = (
    *(*get_args(kinds.Passive), kinds.BuildStation, kinds.Gain, kinds.SendToDeeds, kinds.CoinsPer),
    *(kinds.DrawAndPlace, kinds.Forbid, kinds.Decree, kinds.Uprising, kinds.Tax, kinds.Outbreak),
    kinds.ExtendDisplay,
)
_DECIDE = DECIDE.complete(besides=QUESTIONS.complete())
_EVOLVE = evolve.EVOLVE.complete()
EFFECT_OFFERS.complete(besides=_UNASKED)
EFFECT_ANSWERS.complete(besides=_UNASKED)


class Orleans(Rules[State, Command, Event, Options, Components]):
    """Build a bag of followers, trade along the Loire, and keep the corpses off your market."""

    id = "orleans"
    name = "Orléans"
    player_counts = range(2, 6)
    revision = 1
    oldest_revision = 1  # for good
    most_events = 8_000
    longest_list = 2_000  # more than the most tiles, or slots
    packs: ClassVar[Mapping[str, str]] = {"standard": "plaguecore.games.orleans:components.toml"}
    narrator = "plaguecore.games.orleans.text:OrleansNarrator"
    artist = "plaguecore.games.orleans.drawing:OrleansArtist"
    strategist = "plaguecore.games.orleans.bot:OrleansStrategist"

    def __init__(self, pack: Pack[Components], options: Options, players: int) -> None:
        super().__init__(pack, options, players)
        self.index = Index(pack.components, options.plague, players, planning.slots_for)

    def initial(self) -> State:
        return evolve.initial(self)

    def setup(self, draft: Draft) -> None:
        setup.set_up(self, draft)
        rounds.run_on(self, draft)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.question is not None:
            return (state.question.seat,)
        if state.active is not None:
            return (state.active,)
        return state.waiting or state.clearing

    def legal(self, state: State, seat: int) -> Commands:
        if (question := state.question) is not None:
            return QUESTIONS.legal(self, state, question) if question.seat == seat else ()
        if state.active is not None:
            return actions.turn_options(self, state, seat) if state.active == seat else ()
        if seat in state.clearing:
            return corpses.clearing_options(self, state)
        if seat not in state.waiting:
            return ()
        if state.phase == "planning":
            return planning.planning_options(self, state, seat)
        return followers.drawing_options(self, state, seat)

    def decide(self, draft: Draft, seat: int, command: Command) -> None:
        if (question := draft.state.question) is None:
            _DECIDE[type(command)](self, draft, seat, command)
        else:
            draft.emit(e.QuestionAnswered(seat))
            if type(command) is c.Decline:
                draft.emit(e.Declined(seat))
            QUESTIONS.carry_out(self, draft, question, command)
        rounds.run_on(self, draft)

    def evolve(self, state: State, event: Event) -> State:
        return _EVOLVE[type(event)](self, state, event)  # type: ignore[no-any-return]

    def status(self, state: State) -> Status:
        scores = state.scores or [scoring.score(self, state, seat) for seat in state.seats]
        return Status(state.turn, state.phase, tuple([score.total for score in scores]))

    def result(self, state: State) -> Result | None:
        return scoring.result(state) if state.phase == "over" else None

    def check(self, state: State) -> Iterable[str]:
        return invariants.broken(self, state)

    def reindex(self, state: State) -> State:
        reindexed = self.index.slots.reindexed
        seats = tuple(map(reindexed, state.seats))
        return amend(state, seats=seats, before=state.before and reindexed(state.before))

    def view(self, state: State, seat: int | None) -> State:
        return secrets.view(state, seat)

    def redact(self, event: Event, seat: int | None) -> Event:
        return secrets.redact(event, seat)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        return secrets.imagine(self, view, chance)
