import pytest

import plaguecore as pc
from tests.cli.running import plague
from tests.support import finished
from tests.viewer.films import film


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = finished("black-death").at(20)
    pc.save(game, "game.plog")
    return game


def read(name):
    with open(name, encoding="utf-8") as file:
        return file.read()


def test_a_picture_shows_the_last_step_or_the_one_asked_for(game):
    plague("view", "game.plog", "--out", "a.svg")
    assert read("a.svg") == pc.svg(game)
    run = plague("view", "game.plog", "--out", "b.SVG", "--at", 7, "--seat", 1, "--json")
    assert read("b.SVG") == pc.svg(game.at(7).seen_by(1))
    assert run.json["out"] == "b.SVG"


def test_the_page_of_a_seat_has_its_eyes_alone_and_the_verdict_on_the_whole_log(game):
    plague("view", "game.plog", "--out", "a.html", "--seat", 1, "--at", 3)
    assert film(read("a.html")) == film(pc.html(game.seen_by(1), at=3))
    assert "<summary>Valid<" in read("a.html")


def test_the_log_of_a_seat_is_unchecked_not_invalid(game):
    assert not plague("view", "-", "--out", "a.html", stdin=pc.dumps(game.seen_by(0))).err
    assert "<summary>Unchecked<" in read("a.html")


def test_a_share_code_opens_at_its_mark(game):
    plague("view", pc.share(game, at=9), "--out", "a.html")
    assert film(read("a.html"))["start"] == 9


def test_a_damaged_log_is_shown_as_far_as_it_reads(game):
    log = pc.dumps(game)
    damaged = log[:-1] + bytes([log[-1] ^ 1])
    assert "not valid" in plague("view", "-", "--out", "a.html", stdin=damaged).err
    assert "<summary>Not valid<" in read("a.html")
    assert len(film(read("a.html"))["steps"]) == 20
    header = log[: len(pc.dumps(game.at(0))) - 40]
    assert "cut off" in plague("view", "-", "--out", "b.html", stdin=header, code=1).err


def test_wrong_calls_write_nothing(game, tmp_path):
    assert ".svg" in plague("view", "game.plog", "--out", "a.png", code=2).err
    assert "no step 21" in plague("view", "game.plog", "--out", "a.html", "--at", 21, code=2).err
    assert not list(tmp_path.glob("a.*"))
    (tmp_path / "a.svg").write_text("mine")
    assert "--force" in plague("view", "game.plog", "--out", "a.svg", code=2).err
    assert read("a.svg") == "mine"
