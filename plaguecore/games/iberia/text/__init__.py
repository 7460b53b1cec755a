"""The game in words."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from plaguecore.games.iberia import commands as c, events as e
from plaguecore.games.iberia.rules import Iberia
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.text import hints, labels, narration, prompts
from plaguecore.games.iberia.text.refusals import Refusals
from plaguecore.kit import Labels, Narrator, Refusal, Result, printable, stopped


class IberiaNarrator(Narrator[Iberia]):
    """Tells a game as it would be called out at the table."""

    quiet = narration.QUIET

    def labels(self) -> Labels:
        return labels.labels(self.rules)

    def goal(self) -> str:
        box = self.rules.components
        return (
            f"Research all four diseases together, each with {box.actions.research_cards} City "
            f"cards of its colour at its hospital. You lose at {box.tracks.outbreaks_to_lose} "
            "outbreaks, or when a colour's cubes or the Player cards run out."
        )

    def event(self, event: e.Event) -> str:
        return narration.event(self, event)

    def command(self, command: c.Command) -> str:
        return narration.command(self, command)

    def reason(self, code: str) -> str:
        return prompts.ENDINGS.get(code) or super().reason(code)

    def result(self, result: Result) -> str:
        if 0 < len(result.winners) < len(self.names):  # a referee may say so
            return super().result(result)
        sentence = "The team wins: {reason}" if result.winners else "The team loses: {reason}"
        return self.say(sentence, reason=stopped(printable(self.reason(result.reason))))

    def prompt(self, view: State, seat: int) -> str:
        return prompts.prompt(self, view, seat)

    def hint(self, view: State, seat: int, command: c.Command) -> str:
        return hints.hint(self, view, seat, command)

    def ways_from(self, view: State, seat: int) -> Mapping[str, Sequence[tuple[str, int, str]]]:
        return hints.ways(self, view, seat)

    def refusal(self, view: State, seat: int, command: c.Command) -> Refusal | None:
        return Refusals(self, view, seat).refusal(command)

    def obstacle(
        self, view: State, seat: int, kind: type, chosen: Mapping[str, Any]
    ) -> Refusal | None:
        return Refusals(self, view, seat).obstacle(kind)
