import json

import plaguecore as pc
from tests.toy import Creep, Fleas, crept


def changes(items):
    return [(change.path, change.a, change.b) for change in items]


def test_games_that_differ_only_in_meta_or_undone_steps_are_the_same():
    assert not pc.diff(crept(2).play(0, "creep 1", meta={"a": 1}), crept(5).undo(2))


def test_the_first_step_that_differs_and_what_it_changes():
    found = pc.diff(crept(6), crept(2).play(0, "creep 2").play(1, "roll"))
    assert (bool(found), found.step, found.a.command, found.b.command) == (
        True,
        3,
        Creep(1),
        Creep(2),
    )
    assert changes(found.changes) == [("scores", [2, 1], [3, 1])]
    assert json.loads(json.dumps(pc.to_dict(found)))["b"]["command"] == {
        "type": "creep",
        "points": 2,
    }


def test_a_shorter_game():
    found = pc.diff(crept(2), crept(3))
    assert (found.step, found.a, found.b.number) == (3, None, 3)


def test_terms_and_endings():
    a, b = (
        pc.new(Fleas, draws=["rat", card], options={"goal": goal})
        for card, goal in [("rat", 5), ("tick", 6)]
    )
    found = pc.diff(a, b)
    assert changes(found.terms) == [("options.goal", 5, 6)]
    assert changes(found.changes) == [("hands[1]", ["rat"], ["tick"])]
    ended = pc.diff(a, a.end([0], "x"))
    assert (bool(ended), ended.step, ended.terms[0].path) == (True, None, "end")
    assert changes(pc.diff(a, pc.new("black-death")).terms)[0] == ("game", "fleas", "black-death")
