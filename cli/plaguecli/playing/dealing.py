"""Table mode: asking for each die and card."""

import difflib
import itertools
from collections.abc import Callable
from functools import partial
from typing import Any

import plaguecore as pc
from plaguecli.output import say, say_wrapped
from plaguecli.playing.keyboard import Keyboard, Line, Question
from plaguecli.playing.naming import Drawn, Heap

Attempt = Callable[[Any], pc.Game]
"""Makes the step, given what `draws=` takes."""

_LISTED = 50  # characters of options that fit in a prompt


def deal(
    game: pc.Game, attempt: Attempt, keyboard: Keyboard, seat: int | None = None
) -> pc.Game | None:
    """Makes a step with the draws that a person types; None if they back out of it.

    The step is tried afresh after each answer, so the engine alone judges what can come up.
    `game` is the one in which `seat` moves. For the setup, it is any on the same terms.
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
            keyboard.forget()
        except pc.DrawNeeded as need:
            options = list(dict.fromkeys(need.options))
            if len(options) == 1:
                draws.append(options[0])
                continue
            purpose = _purpose(attempt, draws, options)
            answer = _ask_draw(game, seat, need.stream, options, purpose, keyboard)
            if answer.request not in ("undo", "correct"):
                asked.append(len(draws))
                draws.append(answer.text)
            elif asked:
                say(f"Took back {draws[asked[-1]]}.")
                del draws[asked.pop() :]
            else:
                return None


def play(game: pc.Game, seat: int, command: Any, keyboard: Keyboard) -> pc.Game | None:
    """The game after a move, whose draws are asked for in table mode; None if it is taken back."""
    if game.mode != "table":
        return game.play(seat, command)
    attempt = partial(game.play, seat, command, meta=mark(game))
    return deal(game, lambda draws: attempt(draws=draws), keyboard, seat)


def mark(game: pc.Game) -> dict[str, Any] | None:
    """The `meta` for what comes next, if the referee has just corrected their own typing.

    A correction is an undo that names no seat, so the log remembers it over a restart.
    """
    last, undos = len(game.steps) - 1, game.undos if game.mode == "table" else ()
    if undos and undos[-1].to == last and any(it.seat is None and it.to >= last for it in undos):
        return {"correction": True}
    return None


def _ask_draw(
    game: pc.Game,
    seat: int | None,
    stream: str,
    options: list[Drawn],
    purpose: str,
    keyboard: Keyboard,
) -> Line:
    listed, heap = ", ".join(map(str, options)), Heap(game, stream, options)
    if purpose and not keyboard.framed:
        say_wrapped(purpose, "  ")
    offer = f" ({listed})" if len(listed) <= _LISTED and not keyboard.framed else ""
    known = {str(option).casefold() for option in options}
    question = Question(
        f"  {stream}{offer}> ",
        lambda typed: typed in known or typed == "q",  # a tile Q that is gone is no goodbye
        heading=f"What came up? {purpose}",
        answers=heap.lines,
        least=20 * heap.has_pictures,
        phrases=heap.phrases,
        game=None if seat is None else game,
        seat=seat or 0,
    )
    while True:
        answer = keyboard.ask(question)
        if answer.request in ("", "?", "help"):
            _tell_options(game, stream, options, heap if keyboard.framed else None)
            keyboard.page()
        elif answer.request in ("undo", "correct") or not (meant := heap.meant(answer.text)):
            return answer
        elif len(meant) == 1:
            return Line(str(meant[0]), None)
        else:
            heap.candidates = meant
            keyboard.forget()
            for line in () if keyboard.framed else heap.pictures(meant):
                say(line)
            say("  Which of these is it? Type its number, or name it with more words.")


def _tell_options(game: pc.Game, stream: str, options: list[Drawn], heap: Heap | None) -> None:
    if heap and heap.has_pictures:
        heap.candidates = heap.candidates or options
        say("\n".join(heap.pictures(heap.candidates)))
    else:
        for option in options:
            if words := game.describe((stream, option)):
                say_wrapped(words, f"  {option:>6}  ")
    listed = ", ".join(map(str, options))
    say_wrapped(f"Type what came up: {listed}. Or `/undo` to go back, or `/quit`.", "  ")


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
