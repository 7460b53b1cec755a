"""A word that is a legal answer is that answer; after a slash it is the prompt's own."""

import functools

import pytest

import plaguecore as pc
from plaguecli.playing.dealing import deal
from plaguecli.playing.keyboard import Keyboard
from plaguecore.bots import next_move
from tests.cli.running import Stream, plague
from tests.toy import Fleas

pytestmark = pytest.mark.usefixtures("folder")

TABLE = "play", "carcassonne", "--table", "--option", "plague=false", "--out", "a.plog"


@pytest.mark.parametrize("tile", ["Q", "q"])
def test_tile_q_is_drawn(tile):
    plague(*TABLE, stdin=f"{tile}\n")
    assert [value for _, value in pc.load("a.plog").steps[0].draws] == ["Q"]


def test_a_second_tile_q_is_refused_like_any_tile_that_is_gone():
    assert "'Q' cannot come up" in plague(*TABLE, stdin="Q\n1\npass\nQ\n").out


@pytest.mark.parametrize("word", ["quit", "/quit", "/Q", "exit"])
def test_a_draw_can_be_left(word):
    assert "Saved in a.plog, up to step 1" in plague(*TABLE, stdin=f"Q\n1\npass\n{word}\nA\n").out


@pytest.mark.parametrize("card", ["undo", "help", "exit", "quit"])
def test_a_card_may_have_the_name_of_a_request(card, monkeypatch):
    game, dealt = pc.new(Fleas), []

    def attempt(draws):
        if not isinstance(draws, list):  # a look at what the draw is for
            return game
        if not draws:
            raise pc.DrawNeeded("deck", (card, "other"))
        dealt.extend(draws)
        return game

    monkeypatch.setattr("sys.stdin", Stream(f"/help\n{card}\n".encode()))
    assert deal(game, attempt, Keyboard()) is game
    assert dealt == [card]


@functools.cache
def able_to_share():
    game = pc.new("iberia", seed=1)
    while not any(command.tag == "share" for command in game.legal(game.to_act[0])):
        game = game.play(*next_move(game, "greedy"))
    return game


def typed_in_iberia(line):
    pc.save(game := able_to_share(), "a.plog")
    out = plague("play", "--resume", "a.plog", "--human", game.to_act[0], stdin=f"{line}\n").out
    return out, [step.command.tag for step in pc.load("a.plog").steps[len(game.steps) :]]


def test_share_is_iberias_move_while_that_is_legal():
    out, played = typed_in_iberia("share")
    assert (played[:1], "plague1-" in out) == (["share"], False)


def test_the_share_code_stays_within_reach():
    out, played = typed_in_iberia("/Share")
    assert (played, out.count("plague1-")) == ([], 1)


@pytest.mark.parametrize("winner", ["Q", "Exit", "Nobody"])
def test_a_winner_and_a_reason_may_be_any_word(winner):
    call = "play", "fleas", "--players", f"Ana,{winner}", "--out", "a.plog"
    plague(*call, stdin=f"close\n{winner}\nquit\n")
    result = pc.load("a.plog").result
    assert (result.winners, result.reason) == ((1,), "quit")


def test_an_unknown_request_plays_nothing():
    out = plague("play", "fleas", "--out", "a.plog", stdin="/twice\n").out
    assert "There is no request `/twice`" in out
    assert 0 not in [step.seat for step in pc.load("a.plog").steps]


@pytest.mark.parametrize("word", ["hint", "/hint"])
def test_a_committed_game_gives_no_hint(word):
    plague("commit", "fleas", "--option", "cards=off")
    luck = "--secret", "fleas.secret", "--phrase", "a", "--phrase", "b"
    out = plague("play", *luck, stdin=f"{word}\n").out
    assert "A committed game gives no hints" in out
    assert "search bot" not in out
