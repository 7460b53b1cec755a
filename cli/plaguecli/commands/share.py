"""`plague share`."""

from plaguecli import arguments
from plaguecli.files import read_marked
from plaguecli.output import say, say_json
from plaguecli.sharing import share_code


def command(
    log: arguments.Log,
    at: arguments.At = None,
    turn: arguments.Turn = None,
    as_json: arguments.Json = False,
) -> None:
    """Print one line that reproduces a game on any machine, for a bug report.

    Every command that takes a LOG takes the line. It holds the whole game, without the players'
    names or notes; --at or --turn marks the moment that you mean.
    """
    game, mark = read_marked(log)
    mark = arguments.read_step(game, at, turn, mark)
    code = share_code(game, mark)
    if as_json:
        say_json({"code": code, "marked_step": mark, "finished": game.result is not None})
    else:
        say(code)
