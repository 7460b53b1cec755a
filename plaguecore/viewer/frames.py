"""Every step of a game as each pair of eyes sees it, with all that repeats stored once."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, NamedTuple

from plaguecore import drawing
from plaguecore.engine import inside
from plaguecore.engine.errors import LogError
from plaguecore.engine.game import Game
from plaguecore.engine.narrator import narrator_of
from plaguecore.engine.text import printable

_UNDRAWABLE = "The rules cannot reach this position, and it cannot be drawn."
MAX_STEPS = 10_000
MAX_DRAWN = 1_000_000_000  # characters, in all pictures
_NEW = 20  # how much more a new part costs than one that repeats, which is cached


class Eyes(NamedTuple):
    """One way to watch a game: its word in a link, its name in the menu, and what it sees."""

    key: str
    name: str
    game: Game


class Frame(NamedTuple):
    """One step for one pair of eyes. Its texts are numbers in the pool; page.js reads this."""

    picture: int  # the numbers of its lines, joined by commas
    story: list[int]
    values: list[int]  # one for each line of the chart
    turn: int
    phase: int


class Pool(dict[str, int]):
    """Gives each distinct text a number."""

    size = 0

    def __missing__(self, text: str) -> int:
        self.size += len(text)
        self[text] = number = len(self)
        return number


def all_eyes(game: Game) -> list[Eyes]:
    """The ways to watch a game. A seat's game has only its own."""
    names = [printable(name) for name in game.players]
    if game.redacted:
        seat = game.viewer
        return [Eyes("seen", "A spectator" if seat is None else names[seat], game)]
    eyes = [Eyes("all", "Everything", game)]
    if game.rules.has_secrets:
        eyes += (Eyes(str(seat), name, game.seen_by(seat)) for seat, name in enumerate(names))
        eyes.append(Eyes("spectator", "A spectator", game.seen_by(None)))
    return eyes


class Film:
    """The data of a page. Unless the game is `trusted`, a step that cannot be drawn is marked."""

    def __init__(self, game: Game, *, trusted: bool) -> None:
        self._game = game
        self._trusted = trusted
        self._artist = inside.artist(game.at(0))
        self._narrator = narrator_of(inside.now(game).table)
        self._pool = Pool()
        self._drawn = 0

    def data(self, progress: Callable[[int, int], object] | None) -> dict[str, Any]:
        eyes, steps = self._eyes(), self._game.steps
        shots = []
        for step in steps:
            games = [each.game.at(step.number) for each in eyes]
            commands = [game.steps[-1].command for game in games]
            shots.append(
                {
                    "seat": step.seat,
                    "commands": [command and printable(str(command)) for command in commands],
                    "frames": self._frames(games),
                }
            )
            if self._drawn + _NEW * self._pool.size > MAX_DRAWN:
                raise _too_large("its pictures are too large")
            if progress:
                progress(step.number + 1, len(steps))
        result = self._game.result
        return {
            "players": [
                {"name": printable(name), "sign": _sign(seat)}
                for seat, name in enumerate(self._game.players)
            ],
            "eyes": [{"key": each.key, "name": each.name} for each in eyes],
            "chart": self._chart(),
            "result": result and self._game.describe(result),
            "steps": shots,
            "pool": list(self._pool),
        }

    def _eyes(self) -> list[Eyes]:
        """As many of the ways to watch as there is room for, going by the last picture."""
        game = self._game
        if len(game.steps) > MAX_STEPS:
            raise _too_large(f"it has more than {MAX_STEPS:,} steps")
        sample = Film(game, trusted=False)
        sample._frame(game)
        size = sample._drawn * len(game.steps)
        room = 0.8 * MAX_DRAWN  # the rest is for the new parts
        if size > room:
            raise _too_large("its pictures are too large")
        ways = len(game.players) + 2 if game.rules.has_secrets and not game.redacted else 1
        if size * ways > room:
            return [Eyes("all", "Everything (too long a game for each seat's view)", game)]
        return all_eyes(game)

    def _frames(self, games: list[Game]) -> list[Frame]:
        """A frame for each game. Those who see the same share one, which is drawn once."""
        sights = [(game.state, game.steps[-1].events) for game in games]
        frame = functools.cache(lambda index: self._frame(games[index]))
        return [frame(sights.index(sight)) for sight in sights]

    def _frame(self, game: Game) -> Frame:
        pool, narrator, state, events = (
            self._pool,
            self._narrator,
            game.state,
            inside.now(game).events,
        )
        try:  # not through `game`, which would look for the forged step again at each failure
            picture, chart = self._artist.svg(state, events), self._artist.chart(state)
            story = [narrator.event(e) for e in events if not isinstance(e, narrator.quiet)]
            status = game.rules.status(state)
        except Exception as error:
            if self._trusted:
                raise inside.bug(self._game.at(inside.last_step(game)), error) from error
            blank = drawing.document(600, 200, drawing.text(_UNDRAWABLE, 30, 100), title="No board")
            return Frame(pool[str(pool[blank])], [], [], 0, pool["unknown"])
        self._drawn += len(picture)
        # Only in a document of the drawing kit is each line known to be a whole part.
        parts = picture.split("\n") if isinstance(picture, drawing.Svg) else [picture]
        lines = ",".join([str(pool[part]) for part in parts])
        values = list(status.scores if chart is None else chart.values())
        told = [pool[printable(sentence)] for sentence in story]
        return Frame(pool[lines], told, values, status.turn, pool[status.phase.replace("_", " ")])

    def _chart(self) -> dict[str, Any]:
        own = self._artist.chart(self._game.rules.initial())
        labels = self._game.players if own is None else own
        lines = [
            {
                "label": printable(label),
                "colour": drawing.seat_colour(index),
                "sign": _sign(index) if own is None else "",
            }
            for index, label in enumerate(labels)
        ]
        return {"title": "Scores" if own is None else "Progress", "lines": lines}


def _too_large(cause: str) -> LogError:
    advice = "draw one step as a picture, or make a page of a fork at an earlier step"
    return LogError(f"this game is too long for a replay page: {cause}; {advice}", code="too-large")


def _sign(seat: int) -> str:
    piece = drawing.piece(seat, 10, 10, 7)
    return drawing.element("svg", piece, viewBox=(0, 0, 20, 20), class_="sign", aria_hidden="true")
