"""The costly checks of the laws, which look at one position from all sides."""

from __future__ import annotations

import functools
import json
import random
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import attrs

from plaguecore.engine import inside
from plaguecore.engine.codec import typeinfo
from plaguecore.engine.dicts import from_dict, to_dict
from plaguecore.engine.errors import DataError, IllegalCommand
from plaguecore.engine.game import Game, pastless
from plaguecore.engine.history import Moment
from plaguecore.engine.pictures import text
from plaguecore.engine.refusal import read_command
from plaguecore.engine.rules import Rules
from plaguecore.engine.values import FrozenMap
from plaguecore.testing.broken import LawBroken
from plaguecore.testing.laws.picker import check_picker
from plaguecore.testing.styles import any_draw

_ILLEGAL_TRIES = 4


def probe(game: Game, following: Moment | None) -> None:
    """Checks one position. Its own choices follow from the step's number alone."""
    luck = random.Random(inside.last_step(game))
    seats = range(len(game.players))
    _check_frozen(game, game.state)
    for seat in seats:
        _check_legal(game, seat, luck)
    _check_dict(game, following)
    seat = luck.choice(game.to_act + tuple(seats))
    twin = _check_secrets(game, seat)
    for command in (illegal := list(_illegal(game, seat, luck))):
        refusal = _refusal(game, seat, command)
        if twin and refusal != _refusal(twin, seat, command):
            raise LawBroken(5, f"the refusal of {command.tag} depends on a secret", game)
    check_picker(game, twin, seat, illegal)
    text(pastless(game.rules, game.players, game.view(seat), None))


def _check_frozen(game: Game, value: Any) -> None:
    if attrs.has(type(value)):
        parts: Iterable[Any] = (
            getattr(value, f.name) for f, _ in typeinfo.public_fields(value.__class__)
        )
    elif isinstance(value, FrozenMap):
        parts = value.values()
    elif isinstance(value, tuple | frozenset):
        parts = value
    else:
        raise LawBroken(1, f"the state holds a {type(value).__name__}, which can change", game)
    for part in parts:
        if part is not None and not isinstance(part, str | int):
            _check_frozen(game, part)


def _check_legal(game: Game, seat: int, luck: random.Random) -> None:
    legal = game.legal(seat)
    if type(legal) is not tuple or len(set(legal)) < len(legal):
        raise LawBroken(3, "the legal commands are not a tuple of different commands", game)
    check_notation(game, legal)
    for command in legal:
        game.play(seat, command, draws=any_draw(game, luck))
    for command in luck.sample(legal, min(len(legal), 2)):
        game.describe(command)
        game.hint(seat, command)


def check_notation(game: Game, commands: Iterable[Any]) -> None:
    for command in commands:
        if not _survives(type(game.rules), command):
            raise LawBroken(4, f"{command.tag} does not survive its text or its dict", game)


@functools.lru_cache(maxsize=1 << 16)
def _survives(game: type[Rules], command: Any) -> bool:
    forms = str(command), json.loads(json.dumps(to_dict(command)))
    try:
        return all(read_command(game, form) == command for form in forms)
    except DataError:
        return False


def _check_dict(game: Game, following: Moment | None) -> None:
    """The public fields are the whole truth: a state rebuilt from them is as good."""
    try:
        state = from_dict(to_dict(game.state), game)
    except DataError as error:
        raise LawBroken(1, f"the state does not survive its dict: {error}", game) from error
    if state != game.state or hash(state) != hash(game.state):
        raise LawBroken(1, "the state does not survive its dict", game)
    rebuilt = pastless(game.rules, game.players, state, None)
    if any(rebuilt.legal(seat) != game.legal(seat) for seat in range(len(game.players))):
        raise LawBroken(1, "a state rebuilt from its dict has other legal commands", game)
    if following and following.seat is not None:
        draws = [value for _, value in following.draws]
        after = inside.now(rebuilt.play(following.seat, following.command, draws=draws))
        if (after.events, after.state) != (following.events, following.state):
            raise LawBroken(
                1, "a state rebuilt from its dict plays on differently", Game(following)
            )


def _check_secrets(game: Game, seat: int) -> Game | None:
    """Returns a game that differs only in what the seat cannot see."""
    rules = game.rules
    if not rules.has_secrets:
        return None
    view, twin = game.view(seat), game.imagine(seat, inside.last_step(game))
    for broken in rules.check(twin.state):
        raise LawBroken(5, f"an imagined game is not sound: {broken}", game)
    if _insides(twin.view(seat)) != _insides(view) or rules.view(view, seat) != view:
        raise LawBroken(5, "a view changes when the secrets are dealt afresh", game)
    facts = [
        (rules.to_act(state), rules.legal(state, seat), rules.status(state), rules.result(state))
        for state in (game.state, twin.state, view)
    ]
    if facts.count(facts[0]) < len(facts):
        raise LawBroken(5, "who is to act, or what a seat may do, depends on a secret", game)
    if twin.imagine(seat, 0).state != game.imagine(seat, 0).state:
        raise LawBroken(5, "equal views imagine different games", game)
    return twin


def _insides(value: Any) -> Any:
    """A value with its private fields, which equality passes over but which can hold a secret."""
    if attrs.has(type(value)):
        return [_insides(getattr(value, field.name)) for field in attrs.fields(type(value))]
    if isinstance(value, tuple) and value and attrs.has(type(value[0])):
        return [_insides(item) for item in value]
    return value


def _illegal(game: Game, seat: int, luck: random.Random) -> Iterator[Any]:
    """Well-typed commands that are not legal: earlier ones, near misses and nonsense."""
    now, legal = inside.now(game), game.legal(seat)
    for _ in range(_ILLEGAL_TRIES):
        earlier = now.at(luck.randint(0, now.number)).command
        command = luck.choice(legal) if legal and luck.random() < 0.5 else earlier
        if command is None or luck.random() < 0.2:
            cls = luck.choice(list(game.rules.command_types.values()))
            command = cls(*(_nonsense(hint, luck) for _, hint in typeinfo.public_fields(cls)))
        elif (fields := typeinfo.public_fields(command.__class__)) and command is not earlier:
            field, hint = luck.choice(fields)
            value = getattr(earlier, field.name) if type(earlier) is type(command) else None
            command = attrs.evolve(command, **{field.name: value or _nonsense(hint, luck)})
        if command not in legal:
            yield command


def _nonsense(hint: Any, luck: random.Random) -> Any:
    hint = luck.choice(typeinfo.members(hint))
    if values := typeinfo.choices(hint):
        return luck.choice(values)
    if (fixed := typeinfo.fixed_items(hint)) is not None:
        return getattr(hint, "_make", tuple)([_nonsense(item, luck) for item in fixed])
    if (item := typeinfo.repeated_item(hint)) is not None:
        return hint(_nonsense(item, luck) for _ in range(luck.randrange(4)))
    samples: Mapping[Any, list[Any]] = {
        int: [-99, -1, 0, 1, 2, 3, 7, 10**9],
        bool: [False, True],
        str: ["nowhere", "x.1", "?"],
    }
    return luck.choice(samples.get(hint, [None]))


def _refusal(game: Game, seat: int, command: Any) -> tuple[Any, ...]:
    try:
        game.play(seat, command)
    except IllegalCommand as error:
        return error.code, error.reason, error.nearest
    raise LawBroken(3, f"{command.tag} plays although it is not legal", game)
