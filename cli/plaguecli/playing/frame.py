"""One screenful: the position, the latest news, the question and its answers."""

import plaguecore as pc
from plaguecli.output import Said, count, wrapped
from plaguecli.playing.keyboard import Question

_LEAST_ANSWERS = 4


def frame(question: Question, news: list[Said], typed: str, columns: int, rows: int) -> list[Said]:
    """Just so many rows. What is being typed narrows the answers, and may show its outcome."""
    heading = wrapped(question.heading) or [""]
    room = rows - 1 - len(heading)
    usual = max(len(question.answers("", room // 3)), question.least, _LEAST_ANSWERS)
    told = min(max(len(news), 3), room // 7)
    after, outcome = question.preview(typed)
    game = after or question.game
    most = max(room - min(usual, room // 2) - told, 1)
    position = _position(game, question.seat, columns, most) if game else []
    room -= len(position)
    answers = question.answers(typed, room - told)
    room -= len(answers)
    if outcome:
        news = [Said(line, "cyan") for line in outcome[:room]]
    elif len(news) > room:
        earlier = len(news) - room + 1
        news = [Said(f"       ({count(earlier, 'line')} before: `log`)", "grey"), *news[earlier:]]
    lines = [
        *map(Said, position),
        Said("── `help` lists what you can type ".ljust(columns, "─"), "grey"),
        *[Said("")] * (room - len(news)),
        *news,
        *(Said(line, bold=True) for line in heading),
        *map(Said, answers),
    ]
    return [line._replace(text=_cut(line.text, columns)) for line in lines[-rows:]]


def _cut(line: str, columns: int) -> str:
    line = pc.printable(line.rstrip())
    return line if len(line) <= columns else f"{line[: columns - 1]}…"


def _position(game: pc.Game, seat: int, columns: int, rows: int) -> list[str]:
    events = game.steps[-1].events
    lines = pc.artist(game).text_within(game.state, events, seat, columns, rows).splitlines()
    return lines if len(lines) <= rows else [*lines[: rows - 1], "(`look` shows the rest.)"]
