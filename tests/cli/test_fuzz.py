import csv
import re
import shlex
import sys

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.engine import catalogue
from tests.cli.running import plague
from tests.testing import fleas
from tests.toy import Fleas

TEN = "tests.testing.fleas:nobody_scores_ten"


@pytest.fixture(autouse=True)
def own_path(folder, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


def install(monkeypatch, rules):
    monkeypatch.setattr(catalogue, "_entry_points", lambda: {"fleas": None})
    monkeypatch.setattr(catalogue, "_load", lambda _: rules)


def test_a_clean_run_ends_with_what_it_reached(monkeypatch):
    install(monkeypatch, Fleas)
    out = plague("fuzz", "--games", 6, "--seed", 1).out
    assert out.startswith("fleas: no failure in 6 games with --seed 1\n")
    assert "Players     2: 2, 3: 2, 4: 2\n" in out
    assert "Endings     goal: 6\n" in out
    assert out.endswith("Never seen  no type of command or event\n")


def test_the_printed_command_shows_the_failure_again(monkeypatch):
    install(monkeypatch, fleas.CrashesOnDoubleSix)
    out = plague("fuzz", "fleas", "--games", 20, "--seed", 1, "--check", TEN, code=1).out
    assert "2 causes of failure" in out
    shown = [plague(*shlex.split(line)).out for line in re.findall(r"^  plague (.*)", out, re.M)]
    crash, ten = sorted(shown)
    assert re.search(r"\n0 roll twice( \| 6 6)?  # this crashes\n", crash)
    assert 'raise ZeroDivisionError("two sixes")' in crash
    assert "AssertionError: ten points" in ten


def test_json_is_the_same_with_any_number_of_workers():
    call = "fuzz", "fleas", "--games", 12, "--seed", 1, "--check", TEN, "--json"
    alone = plague(*call, code=1).json
    assert alone == plague(*call, "--workers", 2, code=1).json
    assert (alone["ok"], alone["reports"][0]["failures"][0]["steps"]) == (False, 1)


def test_shrink_writes_a_log_a_test_and_json(folder):
    pc.save(play_out(pc.new(Fleas, 4, seed=1)), "long.plog")
    (folder / "my_own.py").write_text("def young(game):\n    return game.status.turn < 3\n")
    call = "shrink", "long.plog", "--check", "my_own.py:young"
    assert plague(*call, "--out", "short.plog", "--json").json["steps"] == 2
    assert len(pc.load("short.plog").steps) == 3
    assert "exists" in plague(*call, "--out", "short.plog", code=2).err
    assert plague(*call, "--out", "-").data == (folder / "short.plog").read_bytes()
    text = plague(
        "shrink", "-", *call[2:], "--pytest", stdin=(folder / "long.plog").read_bytes()
    ).out
    assert "# Keep my_own.py beside this file" in text
    assert "from my_own import young\n" in text
    assert "def test_fleas_young():" in text
    assert "Found at step 2 of the original game." in plague(*call, "--effort", 0).out
    assert "pc.from_transcript(TRANSCRIPT)" in text


def test_a_log_without_the_command_that_crashes_is_warned_of(monkeypatch):
    install(monkeypatch, fleas.CrashesOnDoubleSix)
    with pytest.raises(pc.RulesError) as caught:
        pc.new("fleas", draws=["rat", "rat"]).play(0, "roll twice", draws=[6, 6])
    run = plague("shrink", pc.share(caught.value), "--effort", 0, "--out", "short.plog")
    assert "stops before `roll twice`" in run.err


def test_a_lawful_game_needs_a_check_and_a_typo_in_one_is_no_bug(folder):
    code = pc.share(pc.new(Fleas, seed=1))
    assert "for a wrong rule, give a check (--check" in plague("shrink", code, code=2).err
    (folder / "typo.py").write_text("def check(game):\n    assert game.state.scroes\n")
    fuzzing = "fuzz", "fleas", "--games", 2
    for call in ("shrink", code), fuzzing, (*fuzzing, "--workers", 2):
        err = plague(*call, "--check", "typo:check", code=2).err
        assert re.search(r"looks broken.*typo.check, line 2.*scroes", err)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("fuzz chess", "unknown game"),
        ("fuzz --pack mine.toml", "name the GAME"),
        ("fuzz fleas --seconds 0", "seconds must be"),
        ("fuzz fleas --check young", "MODULE:FUNCTION"),
        ("fuzz fleas --check nowhere:young", "No module named 'nowhere'"),
        ("fuzz fleas --check os:nothing", "no attribute 'nothing'"),
        ("fuzz fleas --check os:sep", "a function of one game"),
        ("fuzz fleas --workers 2 --scheduler tcp://127.0.0.1:1", "not both"),
        ("shrink none.plog", "none.plog"),
        ("shrink none.plog --out - --pytest", "name a file"),
        ("simulate fleas --csv --json", "not both"),
        ("simulate fleas --bot clever", "unknown bot"),
        ("simulate fleas --bot random,greedy --players 3", "each of the 3 seats"),
    ],
)
def test_a_wrong_call_gets_a_sentence(call, message):
    assert message in plague(*call.split(), code=2).err


def test_simulate_gives_the_same_figures_in_each_form():
    call = "simulate", "fleas", "--games", 20, "--seed", "=1", "--bot", "random", "--bot", "Greedy"
    result = plague(*call, "--json").json
    rows = list(csv.DictReader(plague(*call, "--csv").out.splitlines()))
    table = plague(*call).out
    assert sum(seat["wins"] for seat in result["seats"]) == 20
    for seat, row in zip(result["seats"], rows, strict=True):
        assert (row["bot"], int(row["wins"])) == (seat["bot"], seat["wins"])
        assert (row["seed"], row["ended_goal"]) == ("'=1", "20")
        assert re.search(rf"{seat['bot']} +{seat['wins']} +{seat['wins'] * 5}.0% ± ", table)
    assert re.search(r"goal +20 +100.0%", table)
