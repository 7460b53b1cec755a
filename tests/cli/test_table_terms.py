"""What an event's terms allow at the terminal."""

import pytest

import plaguecore as pc
from tests.cli.running import plague

TERMS = 'game = "{game}"\nseed = 1\n{more}\n[tables.R1-T1]\nplayers = ["Ana", "Rui"]\n'
BOTH = ("--human", "Ana", "--human", "Rui")


def sit(folder, more, typed, game="carcassonne"):
    (folder / "event.toml").write_text(TERMS.format(game=game, more=more))
    flags = "--terms", "event.toml", "--meta", "table=R1-T1", "--out", "1.plog", "--force"
    return plague("play", *flags, *BOTH, stdin=typed).out


def test_without_aids_no_hint_is_shown_or_given_also_after_a_restart(folder):
    shown = sit(folder, "", "1\n" * 2 + "list\nquit\n", "iberia")
    game = pc.load("1.plog")
    seat = game.to_act[0]
    hints = {game.hint(seat, each).rstrip(".") for each in game.legal(seat)} - {""}
    assert any(hint in shown for hint in hints)
    first = sit(folder, "aids = false", "1\n" * 2 + "list\nhint\nquit\n", "iberia")
    for out in first, plague("play", "--resume", "1.plog", stdin="list\nhint\nquit\n").out:
        assert "allow no hints" in out
        assert not any(f": {hint}" in out for hint in hints)


@pytest.mark.parametrize(("undo", "undos"), [("", 1), ('undo = "own"', 0), ('undo = "none"', 0)])
def test_another_seats_move_is_taken_back_only_where_the_terms_are_silent(folder, undo, undos):
    out = sit(folder, undo, "1\nundo\nquit\n", "iberia")
    assert len(pc.load("1.plog").undos) == undos
    assert ("The event's terms" in out) == (not undos)


@pytest.mark.parametrize(("undo", "undos"), [("own", 1), ("none", 0)])
def test_ones_own_move_is_taken_back_unless_the_terms_allow_no_undo(folder, undo, undos):
    sit(folder, f'undo = "{undo}"', "1\n1\ncarriage\n1\nundo\nquit\n", "iberia")
    assert len(pc.load("1.plog").undos) == undos


def test_a_committed_table_keeps_its_terms_too(folder):
    (folder / "event.toml").write_text('game = "iberia"\nundo = "none"\n')
    plague("commit", "--players", "Ana,Rui", "--table", "1", "--terms", "event.toml")
    text = (folder / "event.toml").read_text()
    (folder / "event.toml").write_text(text.replace("phrases = []", 'phrases = ["a", "b"]'))
    plague("play", "--secret", "1.secret", "--terms", "event.toml", "--out", "1.plog", stdin="1\n")
    out = plague("play", "--resume", "1.plog", "--secret", "1.secret", stdin="undo\n").out
    assert "allow no undo" in out
