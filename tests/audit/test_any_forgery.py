"""Any one changed value in any step gives exactly one finding, at that step.

A change can give another honest game, where the new seat, command or draw leads to the same events.
Such changes are left out, and the validator has no say in which they are: a change is honest only
if `Game.play`, given the changed seat, command and draws, writes the changed entry byte for byte.
A changed event is never honest. `meta`, which no rule reads, is not changed.
"""

import copy
import functools
import random

import msgpack
import pytest

import plaguecore as pc
from plaguecore.bots import next_move
from tests.audit.events import PHRASES, secret
from tests.support import GAMES, chained, entries

MODES = ("seeded", "committed", "table")
STEPS = 40  # of each game, so that every forgery is quick to judge


def begin(game_id, mode, draws):
    luck = {
        "seeded": {"seed": 1},
        "committed": {"secret": secret(1), "phrases": PHRASES},
        "table": {"draws": draws},
    }
    return pc.new(game_id, 2, **luck[mode])


@functools.cache
def recorded(game_id, mode, steps):
    dice = random.Random(1)

    def roll(_, options):
        return dice.choice(options)

    game = begin(game_id, mode, roll)
    while len(game.steps) < steps and (move := next_move(game, "random", seed=1)):
        game = game.play(*move, draws=roll if mode == "table" else None)
    return game


def places(value, path=()):
    """The path to every value inside an entry: lists and maps, and all that they hold."""
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in items:
        yield (*path, key)
        if isinstance(item, dict | list):
            yield from places(item, (*path, key))


def at(value, path):
    return functools.reduce(lambda holder, key: holder[key], path, value)


def field(entry, path):
    """What a place means, whatever its step and its index in a list."""
    tag = entry["events"][path[1]]["type"] if path[0] == "events" and path[1:] else ""
    return tag, *(key for key in path if isinstance(key, str))


def others(value, seen):
    """Values to put in place of one: near it, plausible in that field, and of other types."""
    yield from (seen, None, b"x", "?", [])
    if isinstance(value, bool):
        yield from (not value, int(value))
    elif isinstance(value, int):
        yield from (value + 1, value - 1, 10**9, float(value), bool(value), str(value))
    elif isinstance(value, list):
        yield from (value[:-1], value + value[-1:], value[::-1])


def is_honest(game, mode, step, entry):
    try:
        draws = [value for _, value in entry["draws"]]
        if step == 0:
            played = begin(game.rules.id, mode, draws)
        else:
            given = draws if mode == "table" else None
            played = game.at(step - 1).play(entry["seat"], entry["command"], draws=given)
    except (pc.PlagueError, TypeError, ValueError):
        return False
    return msgpack.packb(entries(pc.dumps(played))[-1]) == msgpack.packb(entry)


def check(game, mode, steps, tries):
    """Changes each kind of field that these steps hold, and gives how many logs were forged."""
    dice, forgeries = random.Random(1), 0
    log = entries(pc.dumps(game.reveal() if mode == "committed" else game))
    packed, fields = list(map(msgpack.packb, log)), {}
    for step in steps:
        for path in places(log[step + 1]):
            fields.setdefault(field(log[step + 1], path), []).append((step, path))
    for found in fields.values():
        for _ in range(tries):
            (step, path), (other, there) = dice.choice(found), dice.choice(found)
            entry = copy.deepcopy(log[step + 1])
            old, seen = at(entry, path), at(log[other + 1], there)
            values = [v for v in others(old, seen) if msgpack.packb(v) != msgpack.packb(old)]
            at(entry, path[:-1])[path[-1]] = new = dice.choice(values)
            if path[0] != "events" and is_honest(game, mode, step, entry):
                continue
            report = pc.validate(chained([*packed[: step + 1], entry, *packed[step + 2 :]]))
            assert [each.step for each in report.findings] == [step], (path, old, new, report)
            assert report.result is None
            assert report.game == (game.at(step - 1) if step else None)
            forgeries += 1
    return forgeries


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("game_id", GAMES)
def test_one_changed_value_gives_one_finding_at_its_step(game_id, mode):
    game = recorded(game_id, mode, STEPS)
    assert check(game, mode, range(len(game.steps)), tries=2) > 80


@pytest.mark.parametrize(("game_id", "mode"), list(zip(GAMES, (*MODES, "seeded"), strict=True)))
def test_so_it_is_in_the_last_step_with_its_final_scores(game_id, mode):
    game = recorded(game_id, mode, 100_000)
    assert game.result
    assert check(game, mode, [len(game.steps) - 1], tries=1) > 8
