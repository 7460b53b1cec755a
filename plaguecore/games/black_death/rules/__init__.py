"""The rules of Black Death: a module for each chapter, joined here."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import ClassVar

from plaguecore.games.black_death import evolve, invariants
from plaguecore.games.black_death.commands import Command
from plaguecore.games.black_death.components import Components
from plaguecore.games.black_death.events import Event
from plaguecore.games.black_death.index import Index
from plaguecore.games.black_death.options import Options
from plaguecore.games.black_death.rules import cards, effects, movement, secrets, setup, turn
from plaguecore.games.black_death.rules.dispatch import DECIDE, OFFERS, Commands, Draft
from plaguecore.games.black_death.state import State
from plaguecore.kit import Chance, Pack, Result, Rules, SetupError, Status

_DECIDE = DECIDE.complete()
_OFFERS = OFFERS.complete()
_EVOLVE = evolve.EVOLVE.complete()


class BlackDeath(Rules[State, Command, Event, Options, Components]):
    """Each player is a disease, racing across medieval Europe to the highest Body Count."""

    id = "black-death"
    name = "Black Death"
    player_counts = range(2, 7)
    revision = 1
    oldest_revision = 1  # for good
    most_events = 8_000
    longest_list = 2_000  # the largest deck
    packs: ClassVar[Mapping[str, str]] = {
        "standard": "plaguecore.games.black_death:components.toml"
    }
    narrator = "plaguecore.games.black_death.text:BlackDeathNarrator"
    artist = "plaguecore.games.black_death.drawing:BlackDeathArtist"
    strategist = "plaguecore.games.black_death.bot:BlackDeathStrategist"

    def __init__(self, pack: Pack[Components], options: Options, players: int) -> None:
        super().__init__(pack, options, players)
        low, high = pack.components.game.min_players, pack.components.game.max_players
        if not low <= players <= high:
            cause = f"this pack is for {low} to {high} players, not {players}"
            raise SetupError(cause, code="players")
        if options.max_turns < 1:
            raise SetupError("option max_turns: it must be at least 1", code="option")
        self.index = Index(self, movement.costs, effects.conditions)

    def default_names(self) -> tuple[str, ...]:
        return self.components.limits.default_names[: self.players]

    def initial(self) -> State:
        return evolve.initial(self)

    def setup(self, draft: Draft) -> None:
        setup.set_up(self, draft)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.ending:
            return ()
        decider = state.active if state.remover is None else state.remover
        return state.waiting or self.index.alone[decider]

    def legal(self, state: State, seat: int) -> Commands:
        phase = state.phase
        choices: Commands = ()
        if seat == (state.active if state.remover is None else state.remover):
            choices = _OFFERS[phase](self, state)
        elif seat in state.waiting:
            choices = turn.PASS_OR_REST
        if phase in cards.CARD_PHASES and state.seats[seat].hand:
            return choices + cards.plays(self, state, seat)
        return choices

    def decide(self, draft: Draft, seat: int, command: Command) -> None:
        _DECIDE[type(command)](self, draft, seat, command)

    def evolve(self, state: State, event: Event) -> State:
        if getattr(event, "seat", 0) not in self.index.seats:
            raise ValueError("no such seat")
        return _EVOLVE[type(event)](self, state, event)  # type: ignore[no-any-return]

    def status(self, state: State) -> Status:
        return Status(state.turn, state.phase, tuple([seat.body_count for seat in state.seats]))

    def result(self, state: State) -> Result | None:
        return turn.outcome(state, state.ending) if state.ending else None

    def check(self, state: State) -> Iterable[str]:
        return invariants.broken(self, state)

    def reindex(self, state: State) -> State:
        return self.index.reindexed(state)

    def view(self, state: State, seat: int | None) -> State:
        return secrets.view(state, seat)

    def redact(self, event: Event, seat: int | None) -> Event:
        return secrets.redact(event, seat)

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        return secrets.imagine(self, view, chance)
