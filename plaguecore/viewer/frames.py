"""Every step of a game as each pair of eyes sees it, with all that repeats stored once."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from plaguecore import drawing
from plaguecore.engine import inside
from plaguecore.engine.errors import LogError
from plaguecore.engine.game import Game
from plaguecore.engine.narrator import narrator_of
from plaguecore.engine.text import capitalised, printable

_UNDRAWABLE = "The rules cannot reach this position, and it cannot be drawn."
MAX_STEPS = 10_000
MAX_DRAWN = 2_000_000_000  # characters, in all pictures
_NEW = 40  # how much more a new part costs than one that repeats, which is cached


class Eyes(NamedTuple):
    """One way to watch a game: its word in a link, its name in the menu, and what it sees."""

    key: str
    name: str
    game: Game


class Frame(NamedTuple):
    """One step for one pair of eyes. Its texts are numbers in the pool; film.js reads this."""

    panels: int  # a list of lists: for each panel, its name and then its lines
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

    def listed(self, texts: Iterable[str]) -> str:
        """A list as a text: the numbers of its texts, joined by commas."""
        return ",".join([str(self[text]) for text in texts])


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
        self._last = inside.last_step(game)
        self._narrator = narrator_of(inside.now(game).table)
        self._pool = Pool()
        self._drawn = 0
        self._listed = functools.lru_cache(maxsize=128)(self._lines)  # most panels repeat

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
        return {
            "players": [printable(name) for name in self._game.players],
            "eyes": [{"key": each.key, "name": each.name} for each in eyes],
            "chart": self._chart(),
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
        sights = [(game.state, game.steps[-1].events, game.steps[-1].command) for game in games]
        frame = functools.cache(lambda index: self._frame(games[index]))
        return [frame(sights.index(sight)) for sight in sights]

    def _frame(self, game: Game) -> Frame:
        pool, state, step = self._pool, game.state, game.steps[-1]
        # Only the last step's artist knows of a resignation.
        artist = inside.artist(self._game) if step.number == self._last else self._artist
        try:  # not through `game`, which would look for the forged step again at each failure
            panels, chart = artist.panels(state, step.events), artist.chart(state)
            story = list(self._narrator.step(step))
            status = game.rules.status(state)
            phase = capitalised(self._narrator.name("phase", status.phase))
        except Exception as error:
            if self._trusted:
                raise inside.bug(self._game.at(step.number), error) from error
            blank = drawing.document(600, 200, drawing.text(_UNDRAWABLE, 30, 100), title="No board")
            return Frame(
                self._stored({"board": blank}), [pool[_UNDRAWABLE]], [], 0, pool["Unknown"]
            )
        self._drawn += sum(map(len, panels.values()))
        values = list(status.scores if chart is None else chart.values())
        told = [pool[printable(sentence)] for sentence in story]
        return Frame(self._stored(panels), told, values, status.turn, pool[phase])

    def _stored(self, panels: Mapping[str, str]) -> int:
        pool = self._pool
        return pool[pool.listed([self._listed(*panel) for panel in panels.items()])]

    def _lines(self, name: str, picture: str) -> str:
        return self._pool.listed([name, *picture.split("\n")])

    def _chart(self) -> dict[str, Any]:
        own = self._artist.chart(self._game.rules.initial())
        if own is not None:
            return {"title": "Progress", "lines": [{"label": printable(label)} for label in own]}
        names = map(printable, self._game.players)
        lines = [{"label": name, "seat": seat} for seat, name in enumerate(names)]
        return {"title": "Scores", "lines": lines}


def _too_large(cause: str) -> LogError:
    advice = "draw one step as a picture, or make a page of a fork at an earlier step"
    return LogError(f"this game is too long for a replay page: {cause}; {advice}", code="too-large")
