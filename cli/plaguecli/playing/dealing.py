"""Table mode: asking for each die and card."""

import difflib
import itertools
from collections.abc import Callable
from functools import partial
from typing import Any

import plaguecore as pc
from plaguecli.output import say, say_wrapped
from plaguecli.playing.keyboard import Line, ask

Drawn = str | int
Attempt = Callable[[Any], pc.Game]
"""Makes the step, given what `draws=` takes."""

_LISTED = 50  # characters of options that fit in a prompt


def deal(game: pc.Game, attempt: Attempt) -> pc.Game | None:
    """Makes a step with the draws that a person types; None if they back out of it.

    The step is tried afresh after each answer, so the engine alone judges what can come up.
    `game` is any on the same terms, and only describes the draws.
    """
    draws: list[Drawn] = []
    asked: list[int] = []  # a draw with one outcome is not asked for
    options: list[Drawn] = []
    while True:
        try:
            return attempt(draws)
        except pc.DrawError as error:
            typed = str(draws.pop())[:80].lower()
            asked.pop()
            close = difflib.get_close_matches(typed, list(map(str, options)), n=1)
            advice = f"Did you mean {close[0]}?" if close else "Type ? to see what can."
            say(f"{error}. {advice}", colour="red")
        except pc.DrawNeeded as need:
            options = list(dict.fromkeys(need.options))
            if len(options) == 1:
                draws.append(options[0])
                continue
            answer = _ask_draw(game, need.stream, options, _purpose(attempt, draws, options))
            if answer.request != "undo":
                asked.append(len(draws))
                draws.append(answer.text)
            elif asked:
                say(f"Took back {draws[asked[-1]]}.")
                del draws[asked.pop() :]
            else:
                return None


def play(game: pc.Game, seat: int, command: Any) -> pc.Game | None:
    """The game after a move, whose draws are asked for in table mode; None if it is taken back."""
    attempt = partial(game.play, seat, command)
    return deal(game, lambda draws: attempt(draws=draws)) if game.mode == "table" else attempt()


def _ask_draw(game: pc.Game, stream: str, options: list[Drawn], purpose: str) -> Line:
    listed = ", ".join(map(str, options))
    if purpose:
        say_wrapped(purpose, "  ")
    offer = f" ({listed})" if len(listed) <= _LISTED else ""
    known = {str(option).casefold() for option in options}

    def is_draw(typed: str) -> bool:
        return typed in known or typed == "q"  # a tile Q that is gone is a mistake, no goodbye

    while (answer := ask(f"  {stream}{offer}> ", is_draw)).request in ("", "?", "help"):
        for option in options:
            if words := game.describe((stream, option)):
                say_wrapped(words, f"  {option:>6}  ")
        say_wrapped(f"Type what came up: {listed}. Or `/undo` to go back, or `/quit`.", "  ")
    return answer


def _purpose(attempt: Attempt, draws: list[Drawn], options: list[Drawn]) -> str:
    """What the next draw is for, such as "Ana is dealt ...", which its stream does not say.

    The step is made with a few outcomes. The first sentence that differs is the one about the draw.
    """
    outcomes = options[0], options[len(options) // 2], options[-1]
    stories = [_story(attempt, [*draws, outcome]) for outcome in outcomes]
    for sentences in zip(*stories, strict=False):
        if len(set(sentences)) > 1:
            first, *others = (sentence.split() for sentence in sentences)
            words = [word if all(word in other for other in others) else "..." for word in first]
            gapped = [word for word, _ in itertools.groupby(words)]
            return " ".join(gapped) if len(gapped) > 1 else ""
    return ""


def _story(attempt: Attempt, draws: list[Drawn]) -> tuple[str, ...]:
    given = iter(draws)
    game = attempt(lambda _, options: next(given, options[0]))
    return game.narrate(game.steps[-1])
