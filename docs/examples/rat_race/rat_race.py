"""Rat Race: roll as often as you dare, but a 1 loses all that you have not banked."""

# --8<-- [start:types]
from collections.abc import Iterator
from typing import ClassVar

from attrs import field, frozen

from plaguecore import kit


@frozen
class Options:
    goal: int = field(default=30, metadata=kit.about("The score that wins.", examples=[10, 50]))


@frozen(slots=False)
class State:
    """The race."""

    scores: tuple[int, ...]
    turn: int = 0
    active: int = 0
    pot: int = 0


@frozen
class Roll(kit.BaseCommand):
    """Roll the die."""

    tag: ClassVar[str] = "roll"


@frozen
class Bank(kit.BaseCommand):
    """Keep the pot, and end the turn."""

    tag: ClassVar[str] = "bank"


@frozen
class TurnBegan(kit.BaseEvent):
    """A seat begins its turn, with an empty pot."""

    tag: ClassVar[str] = "turn_began"
    seat: int


@frozen
class DieRolled(kit.BaseEvent):
    """The die showed `pips`, and the pot now holds `pot`."""

    tag: ClassVar[str] = "die_rolled"
    pips: int
    pot: int


@frozen
class PotBanked(kit.BaseEvent):
    """A seat banked the pot, and now has `score`."""

    tag: ClassVar[str] = "pot_banked"
    seat: int
    score: int


Command = Roll | Bank
Event = TurnBegan | DieRolled | PotBanked
# --8<-- [end:types]


# --8<-- [start:rules]
class RatRace(kit.Rules[State, Command, Event, Options]):
    """Push your luck to the goal."""

    id = "rat-race"
    name = "Rat Race"
    player_counts = range(2, 5)

    def initial(self) -> State:
        return State(scores=(0,) * self.players)

    def setup(self, draft: kit.Draft[State, Event]) -> None:
        draft.emit(TurnBegan(draft.draw("first-seat", range(self.players))))

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if self.result(state) else (state.active,)

    def legal(self, state: State, seat: int) -> tuple[Command, ...]:
        if seat not in self.to_act(state):
            return ()
        return (Roll(), Bank()) if state.pot else (Roll(),)

    def decide(self, draft: kit.Draft[State, Event], seat: int, command: Command) -> None:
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
                return kit.amend(state, turn=state.turn + 1, active=seat)
            case DieRolled(_, pot):
                return kit.amend(state, pot=pot)
            case PotBanked(seat, score):
                return kit.amend(state, scores=kit.put(state.scores, seat, score), pot=0)

    def status(self, state: State) -> kit.Status:
        return kit.Status(state.turn, "rolling", state.scores)

    def result(self, state: State) -> kit.Result | None:
        if not any(state.scores) or max(state.scores) < self.options.goal:
            return None
        return kit.Result.ranked(state.scores, state.scores, "goal")

    def check(self, state: State) -> Iterator[str]:
        if state.pot == 1:
            yield "a 1 was added to the pot"


# --8<-- [end:rules]
