"""Where two games part."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from attrs import frozen

from plaguecore.engine import inside
from plaguecore.engine.dicts import to_dict
from plaguecore.engine.game import Game
from plaguecore.engine.history import Moment
from plaguecore.engine.steps import Step


@frozen
class Change:
    """One value that differs, in its dict form.

    Attributes:
        path: Where it is, such as `seats[1].hand`.
        a: The first game's value; None also if it has none there.
        b: The second game's.
    """

    path: str
    a: Any
    b: Any


@frozen
class Diff:
    """What differs between two games. It is false if nothing does.

    Attributes:
        step: The number of the first step that differs, if one does.
        a: That step in the first game; None if that game is shorter.
        b: That step in the second.
        changes: What differs in the states after it.
        terms: What differs besides the steps: game, players, options, pack, chance, or a result
            declared from outside. If a step differs, the revision of the rules is compared too.
    """

    step: int | None
    a: Step | None
    b: Step | None
    changes: tuple[Change, ...]
    terms: tuple[Change, ...]

    def __bool__(self) -> bool:
        return self.step is not None or bool(self.terms)


def diff(a: Game, b: Game) -> Diff:
    """The first surviving step at which two games differ, and how. `meta` is ignored."""
    found = Diff(None, None, None, (), tuple(_changes(_terms(a), _terms(b), "")))
    for number, pair in enumerate(zip_longest(inside.line(a), inside.line(b))):
        if _facts(pair[0]) != _facts(pair[1]):
            steps = [game.steps[number] if number < len(game.steps) else None for game in (a, b)]
            states = [to_dict(inside.now(game).at(number).state) for game in (a, b)]
            changes = _changes(states[0], states[1], "") if a.rules.id == b.rules.id else ()
            revisions = [inside.now(game).at(number).table.revision for game in (a, b)]
            terms = (*found.terms, *_changes(revisions[0], revisions[1], "revision"))
            return Diff(number, steps[0], steps[1], tuple(changes), terms)
    return found


def _facts(moment: Moment | None) -> object:
    return moment and (moment.seat, moment.command, moment.draws, moment.events)


def _terms(game: Game) -> dict[str, Any]:
    header, ending = inside.header(game), inside.now(game).table.ending
    return {
        "game": game.rules.id,
        "players": list(game.players),
        "options": to_dict(game.options),
        "pack": game.pack.digest,
        "chance": {"mode": header.mode, "seed": header.seed, "commitment": header.commitment},
        "end": ending and {"winners": list(ending.winners), "reason": ending.reason},
    }


def _changes(a: Any, b: Any, path: str) -> Iterator[Change]:
    if a == b:
        return
    if isinstance(a, dict) and isinstance(b, dict):
        for key in a | b:
            yield from _changes(a.get(key), b.get(key), f"{path}.{key}" if path else key)
    elif isinstance(a, list) and isinstance(b, list) and len(a) == len(b) and _nested(a):
        for index, (left, right) in enumerate(zip(a, b, strict=True)):
            yield from _changes(left, right, f"{path}[{index}]")
    else:
        yield Change(path, a, b)


def _nested(items: list[Any]) -> bool:
    """A flat list, such as a hand, reads better whole."""
    return any(isinstance(item, dict | list) for item in items)
