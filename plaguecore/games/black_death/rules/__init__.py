"""The rules of Black Death: a module for each chapter, joined here."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar

from plaguecore.engine import HIDDEN, Chance, Pack, Result, Rules, SetupError, Status, put, replace
from plaguecore.games.black_death import caches, evolve, invariants
from plaguecore.games.black_death.commands import Command, Done
from plaguecore.games.black_death.components import Components
from plaguecore.games.black_death.events import CardDrawn, Event
from plaguecore.games.black_death.options import Options
from plaguecore.games.black_death.rules import (
    cards,
    deck,
    infection,
    mortality,
    movement,
    setup,
    turn,
)
from plaguecore.games.black_death.rules.common import DECIDE, Choices, Draft
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.tables import Tables

_CHOICES: dict[str, Callable[[Tables, State], Choices]] = {
    "marker": setup.markers_left,
    "design": setup.designs,
    "window": turn.openings,
    "place": infection.placements,
    "luck": infection.assignments,
    "infect": infection.attempts,
    "move": movement.picks,
    "move_to": movement.moves,
    "kill": mortality.removals,
    "ruin": mortality.ruins,
    "cure": mortality.removals,
    "over": lambda tables, state: (),
}


@DECIDE.on(Done)
def _done(tables: Tables, draft: Draft, seat: int, command: Done) -> None:
    """BD-13: infection and movement are optional."""
    if draft.state.phase == "infect":
        movement.begin(tables, draft)
    else:
        mortality.roll_for_deaths(tables, draft)


class BlackDeath(Rules[State, Command, Event, Options, Components]):
    """Each player is a disease, racing across medieval Europe to the highest Body Count."""

    id = "black-death"
    name = "Black Death"
    player_counts = range(2, 7)
    most_events = 8_000
    longest_list = 2_000  # the largest deck
    packs: ClassVar[Mapping[str, str]] = {
        "standard": "plaguecore.games.black_death:components.toml"
    }
    narrator = "plaguecore.games.black_death.narration:BlackDeathNarrator"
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
        self._tables = Tables(pack, options, players)

    def default_names(self) -> tuple[str, ...]:
        return self.components.limits.default_names[: self.players]

    def initial(self) -> State:
        return evolve.initial(self._tables)

    def setup(self, draft: Draft) -> None:
        setup.set_up(self._tables, draft)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.ending:
            return ()
        decider = state.active if state.remover is None else state.remover
        return state.waiting or self._tables.alone[decider]

    def legal(self, state: State, seat: int) -> Choices:
        phase = state.phase
        choices: Choices = ()
        if seat == (state.active if state.remover is None else state.remover):
            choices = _CHOICES[phase](self._tables, state)
        elif seat in state.waiting:
            choices = turn.PASS_OR_REST
        if phase in cards.CARD_PHASES and state.seats[seat].hand:
            return choices + cards.plays(self._tables, state, seat)
        return choices

    def decide(self, draft: Draft, seat: int, command: Command) -> None:
        DECIDE[type(command)](self._tables, draft, seat, command)

    def evolve(self, state: State, event: Event) -> State:
        if getattr(event, "seat", 0) not in self._tables.seats:
            raise ValueError("no such seat")
        after: State = evolve.EVOLVE[type(event)](self._tables, state, event)
        return after

    def status(self, state: State) -> Status:
        return Status(state.turn, state.phase, tuple([seat.body_count for seat in state.seats]))

    def result(self, state: State) -> Result | None:
        return turn.outcome(state, state.ending) if state.ending else None

    def check(self, state: State) -> Iterable[str]:
        return invariants.broken(self._tables, state)

    def reindex(self, state: State) -> State:
        return caches.reindex(self._tables, state)

    def view(self, state: State, seat: int | None) -> State:
        seats = state.seats
        for other, disease in enumerate(seats):
            if disease.hand and other != seat:
                seats = put(seats, other, replace(disease, hand=(HIDDEN,) * len(disease.hand)))
        return state if seats is state.seats else replace(state, seats=seats)

    def redact(self, event: Event, seat: int | None) -> Event:
        if type(event) is CardDrawn and event.seat != seat:
            return CardDrawn(event.seat, HIDDEN)
        return event

    def imagine(self, view: State, seat: int | None, chance: Chance) -> State:
        left, seats = deck.unseen(self._tables, view), view.seats
        for other, disease in enumerate(seats):
            if HIDDEN in disease.hand:
                hand = tuple(sorted([deck.take(chance, left) for _ in disease.hand]))
                seats = put(seats, other, replace(disease, hand=hand))
        return replace(view, seats=seats)
