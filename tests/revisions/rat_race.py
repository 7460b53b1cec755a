"""The example game of version 1.0, and its correction, as an outside author has them. Leave it."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import field, frozen

import plaguecore as pc


@frozen
class Options:
    goal: int = field(default=30, metadata=pc.about("The score that wins.", examples=[10, 50]))


@frozen(slots=False)
class State:
    """The race."""

    scores: tuple[int, ...]
    turn: int = 0
    active: int = 0
    pot: int = 0


@frozen
class Roll(pc.BaseCommand):
    """Roll the die."""

    tag: ClassVar[str] = "roll"


@frozen
class Bank(pc.BaseCommand):
    """Keep the pot, and end the turn."""

    tag: ClassVar[str] = "bank"


@frozen
class TurnBegan(pc.BaseEvent):
    """A seat begins its turn, with an empty pot."""

    tag: ClassVar[str] = "turn_began"
    seat: int


@frozen
class DieRolled(pc.BaseEvent):
    """The die showed `pips`, and the pot now holds `pot`."""

    tag: ClassVar[str] = "die_rolled"
    pips: int
    pot: int


@frozen
class PotBanked(pc.BaseEvent):
    """A seat banked the pot, and now has `score`."""

    tag: ClassVar[str] = "pot_banked"
    seat: int
    score: int


Command = Roll | Bank
Event = TurnBegan | DieRolled | PotBanked


class RatRace(pc.Rules[State, Command, Event, Options]):
    """Push your luck to the goal."""

    id = "rat-race"
    name = "Rat Race"
    player_counts = range(2, 5)

    def initial(self) -> State:
        return State(scores=(0,) * self.players)

    def setup(self, draft: pc.Draft[State, Event]) -> None:
        draft.emit(TurnBegan(draft.draw("first-seat", range(self.players))))

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if self.result(state) else (state.active,)

    def legal(self, state: State, seat: int) -> tuple[Command, ...]:
        if seat not in self.to_act(state):
            return ()
        return (Roll(), Bank()) if state.pot else (Roll(),)

    def decide(self, draft: pc.Draft[State, Event], seat: int, command: Command) -> None:
        match command:
            case Roll():
                pips = draft.draw("die", range(1, 7))
                draft.emit(DieRolled(pips, 0 if pips == 1 else draft.state.pot + pips))
            case Bank():
                draft.emit(PotBanked(seat, draft.state.scores[seat] + draft.state.pot))
        if not draft.state.pot and not self.result(draft.state):
            draft.emit(TurnBegan((seat + 1) % self.players))

    def evolve(self, state: State, event: Event) -> State:
        match event:
            case TurnBegan(seat):
                return pc.replace(state, turn=state.turn + 1, active=seat)
            case DieRolled(_, pot):
                return pc.replace(state, pot=pot)
            case PotBanked(seat, score):
                scores = (*state.scores[:seat], score, *state.scores[seat + 1 :])
                return pc.replace(state, scores=scores, pot=0)

    def status(self, state: State) -> pc.Status:
        return pc.Status(state.turn, "rolling", state.scores)

    def result(self, state: State) -> pc.Result | None:
        if not any(state.scores) or max(state.scores) < self.options.goal:
            return None
        return pc.Result.ranked(state.scores, state.scores, "goal")

    def check(self, state: State) -> Iterator[str]:
        if state.pot == 1:
            yield "a 1 was added to the pot"


class Corrected(RatRace):
    revision = 2
    corrections: ClassVar = {2: "the first seat is seat 0"}

    def setup(self, draft):
        draft.emit(TurnBegan(0))
