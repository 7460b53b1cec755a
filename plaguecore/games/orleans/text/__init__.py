"""The game in words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from plaguecore.games.orleans import commands as c, events as e
from plaguecore.games.orleans.rules import Orleans
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.text import hints, labels, narration, prompts, shortcuts
from plaguecore.games.orleans.text.refusals import Refusals
from plaguecore.kit import Label, Labels, Narrator, Refusal, Step


class OrleansNarrator(Narrator[Orleans]):
    """Tells a game of Orléans as a match report."""

    quiet = narration.QUIET
    tie_breaks: ClassVar[dict[str, str]] = {
        "most_points": "tied on points, but further on the development track"
    }

    def labels(self) -> Labels:
        return labels.labels(self.rules)

    def goal(self) -> str:
        index = self.rules.index
        plague = ", plus fulfilled indulgence cards, less corpses" if index.plague else ""
        return (
            f"Have the most points after {index.box.game.rounds} rounds: coins, goods, and trading "
            f"stations and citizens times your development status{plague}."
        )

    def step(self, step: Step) -> Iterable[str]:
        before = step.view_before()
        told = list(narration.step(self, before, step.events)) if before else None
        return told or super().step(step)

    def event(self, event: e.Event) -> str:
        return narration.event(self, event)

    def command(self, command: c.Command) -> str:
        return narration.command(self, command)

    def reason(self, code: str) -> str:
        return "the most points" if code == "most_points" else super().reason(code)

    def prompt(self, view: State, seat: int) -> str:
        return prompts.prompt(self, view, seat)

    def answer(self, view: State, seat: int, command: c.Command, field: str) -> Label:
        own = prompts.answer(self, view, seat, command, field)
        return own or super().answer(view, seat, command, field)

    def hint(self, view: State, seat: int, command: c.Command) -> str:
        return hints.hint(self.rules, view, seat, command)

    def shortcuts(self, view: State, seat: int) -> Mapping[Label, Sequence[c.Command]]:
        return shortcuts.shortcuts(self, view, seat)

    def ways_from(self, view: State, seat: int) -> Mapping[str, Sequence[tuple[str, int, str]]]:
        return hints.ways(self.rules, view, seat)

    def refusal(self, view: State, seat: int, command: c.Command) -> Refusal | None:
        return Refusals(self, view, seat).refusal(command)

    def obstacle(
        self, view: State, seat: int, kind: type, chosen: Mapping[str, Any]
    ) -> Refusal | None:
        return Refusals(self, view, seat).obstacle(kind, chosen)
