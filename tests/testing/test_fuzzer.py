import functools
import json
import os
import sys
import tomllib
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import attrs
import pytest

import plaguecore as pc
from plaguecore.testing import check_laws, fuzz, shrink
from plaguecore.testing.fuzzing import trials
from plaguecore.testing.laws import faults, watchdog
from tests.support import GAMES
from tests.testing import fleas
from tests.toy import Fleas

quick = functools.partial(fuzz, seed=1, compare=False, effort=1500)


@pytest.mark.parametrize("game", GAMES)
def test_the_four_games_pass(game):
    report = quick(game, 5, probes=2)
    assert report.failures == ()
    assert report.games == sum(report.endings.values()) == 5


def test_the_report_adds_up():
    report = fuzz(Fleas, 60, seed=1)
    assert report.ok
    assert (report.games, report.replayed, report.stopped) == (60, 60, None)
    assert 5 <= report.compared < 15
    assert report.players == {"2": 20, "3": 20, "4": 20}
    assert report.endings == {"goal": 60}
    assert sum(report.styles.values()) == 60
    assert all(report.styles.values())
    assert report.options.keys() == {"cards=true", "cards=false", "goal=5", "goal=20", "goal=30"}
    # In Fleas each command scores once, and each card that is played is one command.
    assert sum(report.commands.values()) == report.events["scored"] == report.steps
    assert report.commands["play_card"] == report.events["card_played"] > 0
    assert report.unseen_commands == report.unseen_events == ()


def test_types_that_never_came_up_are_named():
    class Cardless(Fleas):
        def legal(self, state, seat):
            return super().legal(state, seat)[: 4 * (seat in self.to_act(state))]

    report = fuzz(Cardless, 5, seed=1)
    assert (report.unseen_commands, report.unseen_events) == (("play_card",), ("card_played",))
    assert json.loads(json.dumps(pc.to_dict(report)))["unseen_events"] == ["card_played"]
    assert report.compared == 0  # no other process can import the class


def test_commands_are_played_out_of_turn():
    def in_turn(game):
        return len(game.steps) == 1 or game.steps[-1].seat in game.at(-2).to_act

    (failure,) = quick(Fleas, 10, check=in_turn).failures
    assert (failure.steps, failure.by_check) == (1, True)


def test_failures_are_grouped_by_cause_and_each_code_shows_its_own():
    report = quick(fleas.HasTwoBugs, 40)
    crash, lost = sorted(report.failures, key=lambda failure: failure.cause)
    assert crash.cause.startswith("ZeroDivisionError in tests.testing.fleas.CrashesOnDoubleSix")
    assert lost.cause == "law 6: a card was lost or gained"
    assert crash.steps == lost.steps == 1
    assert min(crash.games, lost.games) > 1
    with pytest.raises(pc.RulesError):
        pc.from_share(crash.share_code, fleas.HasTwoBugs)
    assert shrink(pc.from_share(lost.share_code, fleas.HasTwoBugs)).message == lost.message


def test_numbers_and_ids_do_not_split_a_cause():
    pack = pc.load_pack("iberia")
    causes = {
        faults._masked(f"{city} holds {n} red cubes", pack)
        for n, city in enumerate(("madrid", "lisboa"))
    }
    assert causes == {"_ holds _ cubes"}


@pytest.mark.parametrize(
    ("rules", "error", "steps"),
    [
        (fleas.CrashesInSetup, "KeyError", 0),
        (fleas.CrashesInLegal, "IndexError", 3),
        (fleas.CrashesInBot, "OverflowError", 2),
    ],
)
def test_a_crash_anywhere_is_found_and_shrunk(rules, error, steps):
    (failure,) = quick(rules, 30, check=lambda game: True).failures
    assert failure.message.startswith(error)
    assert failure.steps == steps


def test_a_game_that_never_ends_is_a_failure(monkeypatch):
    monkeypatch.setattr(faults, "LONGEST", 400)
    monkeypatch.setattr(trials, "_PATIENCE", 100)
    report = quick(fleas.Trap, 1000)
    (failure,) = report.failures
    assert failure.cause == "law 6: random play does not end"
    assert report.games == failure.first_game + 1
    assert "did not end" in report.stopped
    assert failure.steps < 100
    assert ("tick",) in pc.from_share(failure.share_code, fleas.Trap).at(0).state.hands


def test_an_endless_loop_is_a_failure_also_in_a_thread(monkeypatch):
    monkeypatch.setattr(watchdog, "SECONDS", 0.5)
    with ThreadPoolExecutor(1) as pool:
        (failure,) = quick(fleas.Loops, 5, executor=pool).failures
    assert failure.message == "a call into the rules does not return"
    with pytest.raises(pc.RulesError) as caught, watchdog.watched():
        pc.from_share(failure.share_code, fleas.Loops)
    assert str(caught.value.command) == "creep 2"


def test_one_endless_loop_after_another_is_stopped_without_ctypes(monkeypatch):
    monkeypatch.setattr(watchdog, "SECONDS", 0.1)
    monkeypatch.setitem(sys.modules, "ctypes", None)
    game, tracer = pc.new(fleas.Loops, seed=1), sys.gettrace()

    def loop_twice():
        with watchdog.watched():
            for _ in range(2):
                with pytest.raises(pc.RulesError, match="EndlessLoop"):
                    game.play(0, "creep 2")

    loop_twice()
    assert sys.gettrace() is tracer
    with ThreadPoolExecutor(1) as pool:
        pool.submit(loop_twice).result()


def test_the_report_is_the_same_on_any_executor():
    run = functools.partial(quick, fleas.HasTwoBugs, 32, check=fleas.nobody_scores_ten)
    alone = run()
    assert len(alone.failures) == 3
    with ProcessPoolExecutor(2) as processes, ThreadPoolExecutor(3) as threads:
        assert run(executor=processes) == run(executor=threads) == alone
    assert run(seed=2) != alone


def test_a_dead_worker_loses_nothing(tmp_path):
    check = functools.partial(fleas.die_once, tmp_path / "died", os.getpid())
    with ProcessPoolExecutor(2) as pool:
        assert quick(Fleas, 30, check=check, executor=pool) == quick(Fleas, 30)
    assert (tmp_path / "died").exists()


def test_work_that_kills_every_worker_is_given_up():
    with ProcessPoolExecutor(1) as pool, pytest.raises(pc.UsageError, match="died 3 times"):
        quick(Fleas, 5, check=fleas.die, executor=pool)


def test_a_timed_run_is_the_run_of_as_many_games():
    done = []
    with ThreadPoolExecutor(1) as pool:
        timed = quick(Fleas, seconds=0.05, progress=done.append, executor=pool)
    assert timed == quick(Fleas, timed.games)
    assert done[-1] == timed.games


def test_a_run_without_a_seed_names_one():
    report = quick(Fleas, 3, seed=None)
    assert report == quick(Fleas, 3, seed=report.seed, check=check_laws)


def test_replaying_a_sample_plays_the_same_games():
    sampled = quick(Fleas, 40, replay_every=8)
    assert 5 <= sampled.replayed < 20
    assert attrs.evolve(sampled, replayed=40) == quick(Fleas, 40)


def test_terms_that_a_pack_refuses_are_passed_over():
    def pack(**limits):
        tables = tomllib.loads(pc.pack_text("carcassonne"))
        return {"players": tables["players"] | limits}

    report = quick("carcassonne", 2, pack=pack(min=5), probes=1)
    assert report.players["2"] == 0 < report.players["5"]


@pytest.mark.parametrize(
    "wrong",
    [{"games": 0}, {"games": "3"}, {"seconds": 0}, {"probes": 0}, {"effort": -1}, {"check": "f"}],
)
def test_wrong_arguments_are_refused(wrong):
    with pytest.raises(pc.UsageError, match=next(iter(wrong))):
        quick(Fleas, **wrong)
