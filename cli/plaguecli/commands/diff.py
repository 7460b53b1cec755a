"""`plague diff`."""

from collections.abc import Sequence
from typing import Annotated

import typer

import plaguecore as pc
from plaguecli import arguments, exits, telling
from plaguecli.files import label, read_marked
from plaguecli.output import count, say, say_json, say_table, say_wrapped

_LISTED = 20


def command(
    first: arguments.Log,
    second: Annotated[str, typer.Argument(metavar="LOG", help="The one to compare it with.")],
    as_json: arguments.Json = False,
) -> None:
    """Show the first step at which two games differ, from both sides.

    Notes (meta) are not compared. The exit code is 0 if the games are the same, and 1 if not.
    """
    (a, _), (b, _) = read_marked(first), read_marked(second)
    diff = pc.diff(a, b)
    labels = label(first), label(second)
    if labels[0] == labels[1]:
        labels = "the first", "the second"
    if as_json:
        fields = "step", "a", "b", "terms", "changes"
        say_json({"same": not diff} | {name: pc.to_dict(getattr(diff, name)) for name in fields})
    elif diff:
        _tell_changes("The terms differ:", diff.terms, labels)
        if diff.step is None:
            say("Every step is the same.", bold=True)
        else:
            say(f"The games part at step {diff.step}.", bold=True)
            for name, game, step in zip(labels, (a, b), (diff.a, diff.b), strict=True):
                _tell_side(name, game, step)
            say()
        _tell_changes("The positions then differ in:", diff.changes, labels)
        for name, game in zip(labels, (a, b), strict=True):
            steps = count(telling.last_step(game), "step")
            say_wrapped(f"{name} has {steps}. {telling.standing(game)}")
    else:
        say(f"The games are the same, in all {count(telling.last_step(a), 'step')}.")
    if diff:
        raise typer.Exit(exits.FINDING)


def _tell_side(name: str, game: pc.Game, step: pc.Step | None) -> None:
    say()
    if step is None:
        say(f"{name}: no such step")
        return
    if step.seat is None:
        say(f"{name}: the setup")
    else:
        say(f"{name}: {telling.name(game, step.seat)} plays `{step.command or '?'}`")
    if step.draws:
        say_wrapped(
            ", ".join(f"{stream} {value}" for stream, value in step.draws), "       Drawn: "
        )
    telling.tell_steps(game, [step])


def _tell_changes(title: str, changes: Sequence[pc.Change], labels: tuple[str, str]) -> None:
    if not changes:
        return
    say(title)
    rows = ((f"  {c.path}", telling.brief(c.a), telling.brief(c.b)) for c in changes[:_LISTED])
    say_table(("", *labels), rows)
    if len(changes) > _LISTED:
        say(f"  and {len(changes) - _LISTED} more, which --json lists")
    say()
