"""The game in words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from plaguecore.games.carcassonne import commands as c, events as e
from plaguecore.games.carcassonne.rules import Carcassonne
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.text import (
    hints,
    labels,
    narration,
    prompts,
    refusals,
    spoken,
    tiles,
)
from plaguecore.kit import Label, Labels, Narrator, Refusal, Result, Step, count, verdict


class CarcassonneNarrator(Narrator[Carcassonne]):
    """Tells a game of Carcassonne."""

    quiet = narration.QUIET

    def labels(self) -> Labels:
        return labels.labels(self.rules)

    def goal(self) -> str:
        goal = "Have the most points from roads, cities, cloisters and farms when the tiles run out"
        return goal + ("; fleas send figures home unscored." if self.rules.options.plague else ".")

    def step(self, step: Step) -> Iterable[str]:
        return narration.step(self, step) or super().step(step)

    def event(self, event: e.Event) -> str:
        return narration.event(self, event)

    def command(self, command: c.Command) -> str:
        return narration.command(self, command)

    def drawn(self, stream: str, value: str | int) -> str:
        if (design := self.rules.index.tiles.get(str(value))) is None:
            return ""
        return ": ".join(filter(None, [self.name("tile", value), tiles.chart(design)]))

    def reason(self, code: str) -> str:
        return "the most points" if code == "most_points" else super().reason(code)

    def result(self, result: Result) -> str:
        if result.reason != "most_points" or not result.winners:
            return super().result(result)
        winners = verdict(self.names[seat] for seat in result.winners)
        return f"{winners} with {count(result.scores[result.winners[0]], 'point')}."

    def prompt(self, view: State, seat: int) -> str:
        return prompts.prompt(self, view)

    def answer(self, view: State, seat: int, command: c.Command, field: str) -> Label:
        own = prompts.answer(self, view, command, field)
        return own or super().answer(view, seat, command, field)

    def hint(self, view: State, seat: int, command: c.Command) -> str:
        return hints.hint(self.rules, self.names, view, command)

    def commands_meant(self, view: State, seat: int, text: str) -> Sequence[c.Command]:
        return spoken.commands_meant(self, view, seat, text)

    def draws_meant(self, stream: str, text: str) -> Sequence[str]:
        return spoken.tiles_meant(self, text)

    def refusal(self, view: State, seat: int, command: c.Command) -> Refusal | None:
        return refusals.refusal(self, view, command) if seat in self.rules.to_act(view) else None

    def obstacle(
        self, view: State, seat: int, kind: type, chosen: Mapping[str, Any]
    ) -> Refusal | None:
        return refusals.obstacle(self, view, kind) if seat in self.rules.to_act(view) else None
