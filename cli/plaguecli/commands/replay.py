"""`plague replay`."""

from typing import Annotated

import typer

import plaguecore as pc
from plaguecli import arguments, telling
from plaguecli.files import read_marked
from plaguecli.output import say, say_json, say_wrapped
from plaguecli.playing.seating import SEATING


def command(
    log: arguments.Log,
    at: arguments.At = None,
    turn: arguments.Turn = None,
    seat: arguments.Seat = None,
    unmarked: Annotated[
        bool, typer.Option("--whole", help="Narrate past a marked moment.")
    ] = False,
    as_json: arguments.Json = False,
) -> None:
    """Narrate a game like a match report, or show it at one moment.

    The numbers in the margin are steps, as --at takes them. A share code that marks a moment is
    shown at that moment, unless you give --whole.
    """
    try:
        game, mark = read_marked(log)
    except pc.RulesError as error:  # the code of a crash: what led to it is worth seeing
        if error.game is not None and error.command is not None:
            _replay(arguments.seen(error.game, seat), telling.last_step(error.game), as_json)
        raise
    step = arguments.read_step(game, at, turn, None if unmarked else mark)
    try:
        _replay(arguments.seen(game, seat), step, as_json)
    except (pc.PlagueError, OSError):
        raise
    except Exception as error:  # forged events can leave, say, the turn with a seat that is empty
        for found in pc.validate(pc.dumps(game)).findings:
            cause = f"the position cannot be told, and the log is not valid: {found.message}"
            raise pc.LogError(cause, code=found.code, step=found.step) from error
        raise


def _replay(game: pc.Game, step: int | None, as_json: bool) -> None:
    last = telling.last_step(game)
    if step is not None and step < last:  # `at` would drop an ending
        game = game.at(step)
    steps = game.steps if step is None else game.steps[-1:]
    if as_json:
        told = [pc.to_dict(each) | {"narration": game.narrate(each)} for each in steps]
        say_json(telling.summary(game) | {"steps": told, "state": pc.to_dict(game.state)})
        return
    telling.tell_terms(game)
    for key, value in game.meta.items():
        if key not in ("marked_step", SEATING):
            say(f"{telling.brief(key)}: {telling.brief(value)}")
    if step is None:
        say_wrapped(game.goal)
    else:
        say(f"After step {step} of {last}.")
    say()
    telling.tell_steps(game, steps)
    if step is not None:
        say()
        say(pc.text(game).rstrip())
    say()
    telling.tell_standing(game)
