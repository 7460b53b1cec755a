"""What the file of a replay holds."""

import json
from pathlib import Path

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from tests.support import GAMES, chained, entries, finished
from tests.toy import Fleas
from tests.viewer.films import film, panels, phase, sentences

REPLAYS = Path(__file__).parents[2] / "replays"


def fleas(*cards):
    game = pc.new(Fleas, draws=cards, meta={"link": "sesame"})
    return game.play(0, "creep 1").play(1, "creep 2")


@pytest.mark.parametrize("game", GAMES)
def test_each_frame_is_what_those_eyes_see_and_are_told(game):
    played = finished(game).at(60)
    shown = film(pc.html(played))
    seats = (*range(len(played.players)), None) if played.rules.has_secrets else ()
    assert len(shown["eyes"]) == 1 + len(seats)
    for eyes, seen in enumerate((played, *map(played.seen_by, seats))):
        for step in (0, 31, 60):
            then = seen.at(step)
            assert panels(shown, step, eyes) == pc.panels(then)
            assert sentences(shown, step, eyes) == then.narrate(then.steps[-1])
            name = then.label("phase", then.status.phase).name
            assert phase(shown, step, eyes).lower() == name.lower()


@pytest.mark.parametrize("game", GAMES)
def test_only_the_last_picture_knows_of_a_resignation(game):
    played = finished(game).at(9)
    resigned = played.end([1], "resignation")
    shown = film(pc.html(resigned))
    assert panels(shown, 9) == pc.panels(resigned)
    assert panels(shown, 8) == pc.panels(played.at(8))


def test_the_page_of_a_seat_does_not_depend_on_what_others_hold():
    one, other = fleas("flea", "louse"), fleas("flea", "tick")
    for seat in (0, None):
        assert pc.html(one.seen_by(seat)) == pc.html(other.seen_by(seat))
    assert pc.html(one.seen_by(1)) != pc.html(other.seen_by(1))
    assert "louse" in json.dumps(film(pc.html(one)))


def test_no_page_holds_the_seed_or_meta():
    page = pc.html(pc.new(Fleas, seed="sesame", meta={"link": "sesame"}))
    assert "sesame" not in page + json.dumps(film(page))


def test_the_verdict_is_shown():
    game = pc.new(Fleas, seed=1)
    assert "<summary>Valid<" in pc.html(game)
    assert "is not finished" in pc.html(game)
    assert "is not finished" not in pc.html(play_out(game))
    assert "<summary>Unchecked<" in pc.html(game.seen_by(0))


def test_a_seat_is_told_a_finding_without_its_details():
    log = entries(pc.dumps(fleas("flea", "louse")))
    log[1]["events"][1]["card"] = "tick"
    report = pc.validate(chained(log), Fleas)
    assert "tick" in report.findings[0].message
    game = pc.loads(chained(log), Fleas)
    assert "tick" in pc.html(game)
    page = pc.html(game.seen_by(0), report=report)
    assert "<summary>Not valid<" in page
    assert report.findings[0].code in page
    assert "tick" not in page.replace("ticks", "")


class Fussy(pc.Artist):
    def text(self, view, events):
        return ("no score", "one", "two")[max(view.scores)]

    def chart(self, view):
        return {"Turns": view.turn}


class FussyFleas(Fleas):
    artist = Fussy


def test_a_game_chooses_its_chart_and_progress_is_told():
    told = []
    game = pc.new(FussyFleas, seed=1).play(0, "creep 2")
    shown = film(pc.html(game, at=-1, progress=lambda *counts: told.append(counts)))
    assert [line["label"] for line in shown["chart"]["lines"]] == ["Turns"]
    assert [step["frames"][0][2] for step in shown["steps"]] == [[1], [2]]
    assert (shown["start"], told) == (1, [(1, 2), (2, 2)])


def test_a_picture_may_fail_only_in_a_forged_game():
    game = pc.new(FussyFleas, seed=1).play(0, "creep 2")
    log = entries(pc.dumps(game))
    log[2]["events"][0]["points"] = 9
    shown = film(pc.html(pc.loads(chained(log), FussyFleas)))
    assert "no score" in panels(shown, 0)["board"]
    assert "cannot be drawn" in panels(shown, 1)["board"]
    with pytest.raises(pc.RulesError):
        pc.html(game.play(0, game.legal(0)[0]))


def test_the_longest_replay_is_under_3_mb():
    longest = max(map(pc.load, REPLAYS.rglob("*.plog")), key=lambda game: len(game.steps))
    assert len(pc.html(longest).encode()) < 3_000_000
