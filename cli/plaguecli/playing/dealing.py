"""Table mode: asking for each die and card."""

from collections.abc import Callable

import plaguecore as pc
from plaguecli.output import say, say_wrapped
from plaguecli.playing.keyboard import ask

Drawn = str | int
_LISTED = 12


def deal(attempt: Callable[[list[Drawn]], pc.Game]) -> pc.Game | None:
    """Makes a step with the draws that a person types; None if they back out of it.

    The step is tried afresh after each answer, so the engine alone judges what can come up.
    """
    draws: list[Drawn] = []
    forced: set[int] = set()
    while True:
        try:
            return attempt(draws)
        except pc.DrawError as error:
            say(f"{error}. Type ? to see what can.", colour="red")
            draws.pop()
        except pc.DrawNeeded as need:
            options = list(dict.fromkeys(need.options))
            if len(options) == 1:
                forced.add(len(draws))
                draws.append(options[0])
            elif (answer := _ask_draw(need.stream, options)).casefold() != "undo":
                draws.append(answer)
            elif typed := set(range(len(draws))) - forced:
                del draws[max(typed) :]
                forced = {index for index in forced if index < len(draws)}
            else:
                return None


def _ask_draw(stream: str, options: list[Drawn]) -> str:
    listed = ", ".join(map(str, options))
    offer = listed if len(options) <= _LISTED and len(listed) < 50 else "? lists them"
    while (answer := ask(f"  {stream} ({offer})> ")).casefold() in ("", "?", "help"):
        say_wrapped(f"Type what came up: {listed}. Or `undo` to go back, or `quit`.", "  ")
    return answer
