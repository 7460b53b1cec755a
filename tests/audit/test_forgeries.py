"""Logs forged as a cheat would, with the chain computed again each time."""

import pytest

import plaguecore as pc
from tests.support import GAMES, chained, entries, finished
from tests.toy import Fleas, crept


def first(log, test, start=2):
    return next(index for index in range(start, len(log)) if test(log[index]))


def ones(value):
    """Each place in an entry that holds the number 1."""
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, item in items:
        if isinstance(item, dict | list):
            yield from ones(item)
        elif type(item) is int and item == 1:
            yield value, key


def an_illegal_command(game, log):
    for index in range(20, len(log)):
        before, seat = game.at(index - 2), log[index]["seat"]
        other = game.steps[index - 10].command
        if seat in before.to_act and other not in before.legal(seat):
            log[index]["command"] = pc.to_dict(other)
            return index
    raise AssertionError


def a_better_draw_with_the_events_to_match(game, log):
    table = pc.new(
        game.rules.id, game.players, options=game.options, draws=[v for _, v in game.steps[0].draws]
    )
    for step in game.steps[1:]:
        if step.draws:
            for pick in (0, -1):
                forged = table.play(step.seat, step.command, draws=lambda _, o, pick=pick: o[pick])
                if forged.steps[-1].draws != step.draws:
                    log[step.number + 1 :] = entries(pc.dumps(forged, since=table))
                    return step.number + 1
        table = table.play(step.seat, step.command, draws=[value for _, value in step.draws])
    raise AssertionError


def true_in_place_of_1(game, log):
    index = first(log, lambda entry: any(ones(entry["events"])))
    holder, key = next(ones(log[index]["events"]))
    holder[key] = True
    return index


def an_added_event(game, log):
    log[30]["events"].append(log[30]["events"][-1])
    return 30


def a_dropped_event(game, log):
    index = first(log, lambda entry: len(entry["events"]) > 1, 15)
    log[index]["events"].pop()
    return index


def a_move_out_of_turn(game, log):
    for index in range(15, len(log)):
        other = (log[index]["seat"] + 1) % len(game.players)
        if not game.at(index - 2).legal(other):
            log[index]["seat"] = other
            return index
    raise AssertionError


def a_move_after_the_end(game, log):
    log.append(log[-1] | {"events": [], "draws": []})
    return len(log) - 1


def another_result_after_the_end(game, log):
    log.append({"kind": "end", "winners": [1], "reason": "referee", "meta": {}})
    return len(log) - 2


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(
    ("forge", "code"),
    [
        (an_illegal_command, "illegal-command"),
        (a_better_draw_with_the_events_to_match, "wrong-draws"),
        (true_in_place_of_1, "malformed"),
        (an_added_event, "wrong-events"),
        (a_dropped_event, "wrong-events"),
        (a_move_out_of_turn, "out-of-turn"),
        (a_move_after_the_end, "after-end"),
        (another_result_after_the_end, "after-end"),
    ],
)
def test_validate_names_the_step_of_a_forgery(game_id, forge, code):
    game = finished(game_id)
    log = entries(pc.dumps(game))
    entry = forge(game, log)
    report = pc.validate(chained(log))
    assert not report.ok
    assert (report.findings[0].code, report.findings[0].step) == (code, entry - 1)


@pytest.mark.parametrize("game_id", GAMES)
def test_an_honest_log_is_ok(game_id):
    game = finished(game_id)
    report = pc.validate(pc.dumps(game))
    assert (report.ok, report.finished, report.luck, report.result) == (
        True,
        True,
        "seeded",
        game.result,
    )


def test_a_forgery_in_an_undone_step_also_names_its_entry():
    log = entries(pc.dumps(crept(3).undo(2).play(1, "roll")))
    log[3]["events"][0]["points"] = 2
    (finding,) = pc.validate(chained(log), Fleas).findings
    assert (finding.code, finding.step, finding.entry) == ("wrong-events", 2, 3)
    assert finding.message.endswith("the log gives Ben 2 as `points`; the rules give 1")


@pytest.mark.parametrize(
    "draws", [[["die", 7]], [], [["coin", 3]], [["die", 3], ["die", 3]], [["die", "3"]]]
)
def test_in_table_mode_the_draws_must_be_possible(draws):
    log = entries(pc.dumps(pc.new(Fleas, draws=["rat", "rat"]).play(0, "roll", draws=[3])))
    assert pc.validate(chained(log), Fleas).luck == "possible"
    log[2]["draws"] = draws
    assert [(f.code, f.step) for f in pc.validate(chained(log), Fleas).findings] == [
        ("wrong-draws", 1)
    ]
