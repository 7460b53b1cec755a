"""The game in words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from plaguecore.games.black_death import commands as c, events as e
from plaguecore.games.black_death.rules import BlackDeath
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text import hints, labels, narration, prompts, refusals
from plaguecore.kit import Label, Labels, Narrator, Refusal, Result, Step

_REASONS = {
    "goal": "the Body Count goal is reached",
    "turn_limit": "the highest Body Count at the turn limit",
}


class BlackDeathNarrator(Narrator[BlackDeath]):
    """Tells the game as a chronicle of the plague years."""

    quiet = narration.QUIET
    tie_breaks: ClassVar[dict[str, str]] = {
        "turn_limit": "tied on Body Count at the turn limit, but with more units on the map"
    }

    def labels(self) -> Labels:
        return labels.labels(self.rules)

    def goal(self) -> str:
        return (
            "You are a disease. "
            f"Be the first to a Body Count of {self.rules.index.goal} million. "
            "Virulence spreads your units over the map; Mortality then kills a share of them in "
            "each of your phases, and each unit that dies is a million victims."
        )

    def step(self, step: Step) -> Iterable[str]:
        return list(narration.step(self, step)) or super().step(step)

    def event(self, event: e.Event) -> str:
        return narration.event(self, event)

    def command(self, command: c.Command) -> str:
        return narration.command(self, command)

    def reason(self, code: str) -> str:
        return _REASONS.get(code) or super().reason(code)

    def result(self, result: Result) -> str:
        if result.reason == "goal" and len(result.winners) == 1:
            (seat,) = result.winners
            return f"{self.names[seat]} wins with a Body Count of {result.scores[seat]} million."
        return super().result(result)

    def prompt(self, view: State, seat: int) -> str:
        return prompts.prompt(self, view, seat)

    def answer(self, view: State, seat: int, command: c.Command, field: str) -> Label:
        own = prompts.answer(self, view, command, field)
        return own or super().answer(view, seat, command, field)

    def hint(self, view: State, seat: int, command: c.Command) -> str:
        return hints.hint(self, view, seat, command)

    def ways_from(self, view: State, seat: int) -> Mapping[str, Sequence[tuple[str, int, str]]]:
        return hints.ways(self, view, seat)

    def refusal(self, view: State, seat: int, command: c.Command) -> Refusal | None:
        return refusals.refusal(self, view, seat, command)

    def obstacle(
        self, view: State, seat: int, kind: type, chosen: Mapping[str, Any]
    ) -> Refusal | None:
        return refusals.obstacle(self, view, seat, kind, chosen)
