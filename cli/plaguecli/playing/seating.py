"""Which seats people play, and which bot plays the rest."""

from collections.abc import Sequence
from typing import Any, Self

from attrs import frozen

import plaguecore as pc
from plaguecli.arguments import read_seat
from plaguecore.bots import BOTS

# An unusual seating is kept under this key of the header's meta, so that a bare --resume never
# lets a bot move for a person.
SEATING = "plague_play"


@frozen
class Seating:
    people: tuple[int, ...]
    bot: str = "greedy"

    @classmethod
    def usual(cls, game: pc.Game, *, table: bool) -> Self:
        """One person; but at a real table or in a tournament, no bot plays unless asked."""
        everyone = table or game.mode == "committed"
        return cls(tuple(range(len(game.players))) if everyone else (0,))

    @classmethod
    def of(cls, game: pc.Game) -> Self:
        """The seating that a game began with. Anyone can write meta, so nonsense is passed over."""
        match game.meta.get(SEATING):
            case {"people": list(people), "bot": str(bot)} if bot in BOTS:
                return cls(tuple(seat for seat in range(len(game.players)) if seat in people), bot)
        return cls.usual(game, table=game.mode == "table")

    def changed(
        self, game: pc.Game, human: Sequence[str] | None, auto: bool, bot: str | None
    ) -> Self:
        """The seating after --human, --auto and --bot."""
        named = tuple(sorted({read_seat(game, seat) for seat in human or ()}))
        return type(self)(() if auto else named or self.people, bot or self.bot)

    def stored(self) -> dict[str, Any]:
        return {"people": list(self.people), "bot": self.bot}

    def flags(self, game: pc.Game) -> list[str]:
        """What --resume needs to seat everyone like this again."""
        begun = self.of(game)
        people = [word for seat in self.people for word in ("--human", str(seat))] or ["--auto"]
        bot = ["--bot", self.bot]
        return people * (self.people != begun.people) + bot * (self.bot != begun.bot)
