"""`plague play` with people, whose answers are scripted."""

import re
import shlex

import pytest

import plaguecore as pc
from tests.cli.running import Stream, plague
from tests.toy import Fleas

pytestmark = pytest.mark.usefixtures("folder")

NO_CARDS = "--option", "cards=off"
BOTH = "--players", "Ana,Rui", "--human", "ana", "--human", "1"


def play(*flags, typed=(), **how):
    lines = "".join(f"{line}\n" for line in typed)
    return plague("play", "fleas", "--out", "a.plog", *flags, stdin=lines, **how)


def moves(seat=None):
    steps = pc.load("a.plog").steps[1:]
    return [str(step.command) for step in steps if seat in (None, step.seat)]


def resuming(run):
    """The arguments of the command that a goodbye gives."""
    return shlex.split(next(line for line in run.out.splitlines() if "--resume" in line))[1:]


class Interrupted(Stream):
    """A keyboard at which Ctrl-C follows the last line."""

    def readline(self, *size):
        if line := super().readline(*size):
            return line
        raise KeyboardInterrupt


def test_a_person_is_told_the_goal_and_sees_the_position_and_the_choices():
    game = pc.new(Fleas, seed=1)
    out = play("--seed", 1, "--bot", "random").out
    shown = game.goal, pc.text(game.seen_by(0)), "2) roll twice"
    assert sorted(shown, key=out.index) == list(shown)
    assert game.describe(game.steps[0].events[1]) not in out  # the bot's card


@pytest.mark.parametrize("line", ["2", " 2 ", "roll twice", "ROLL  Twice", "twice", "\ufeff2\r"])
def test_a_move_is_its_number_its_text_or_a_part_that_only_it_has(line):
    play(*NO_CARDS, typed=[line])
    assert moves(0) == ["roll twice"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("9", "There is no choice 9; there are 4"),
        ("0", "There is no choice 0"),
        ("9" * 5000, "at most 1000 characters"),
        ("", "Type a choice's number"),
        ("cre", "2 choices like that"),
        ("creep", "2 choices like that"),
        ("creep 3", "not allowed"),
        ("play_card rat", "“Play card” is no choice"),
        ("undo", "no move of yours"),
        ("as 1", "A bot plays"),
        ("as Zed", "There is no seat 'Zed'"),
        ("chances often", "`chances all`"),
        ("help", "Take back the last move"),
        ("?", "Take back the last move"),
        ("rules", "creep POINTS"),
        ("hint", "The search bot likes"),
        ("log", "Turn began"),
        ("list", "creep 2"),
        ("look", "scores"),
    ],
    ids=lambda value: value[:20],
)
def test_anything_else_is_answered_and_plays_nothing(line, answer):
    assert answer in play(*NO_CARDS, typed=[line]).out.partition("> ")[2]
    assert moves() == []


def test_a_game_played_to_the_end_names_the_winner_and_is_validated():
    run = play("--players", "Ana,Rui", "--option", "goal=2", *NO_CARDS, typed=["creep 2"])
    assert "Ana wins" in run.out
    assert "a.plog: valid" in run.out
    assert "--resume" not in run.out


def test_undo_takes_back_the_bots_answer_too_and_stays_in_the_log():
    play(*NO_CARDS, "--seed", 1, typed=["creep 1", "undo", "creep 2"])
    assert moves(0) == ["creep 2"]
    assert len(moves(1)) == 1
    assert b"undo" in pc.dumps(pc.load("a.plog"))
    plague("validate", "a.plog")


@pytest.mark.parametrize(
    ("keyboard", "code"),
    [(b"creep 1\nquit\ncreep 2\n", 0), (b"creep 1\n", 0), (Interrupted(b"creep 1\n"), 130)],
    ids=["quit", "end of input", "Ctrl-C"],
)
def test_leaving_loses_nothing_and_says_how_to_go_on(keyboard, code):
    run = plague("play", "fleas", *NO_CARDS, "--out", "my game.plog", stdin=keyboard, code=code)
    assert not run.err
    plague(*resuming(run), stdin="creep 2\n")
    own = [str(step.command) for step in pc.load("my game.plog").steps if step.seat == 0]
    assert own == ["creep 1", "creep 2"]


def test_a_bare_resume_lets_no_bot_move_for_a_person():
    play(*BOTH, *NO_CARDS, typed=["creep 1"])
    plague("play", "--resume", "a.plog", stdin="creep 2\n")
    assert moves() == ["creep 1", "creep 2"]


def test_the_goodbye_repeats_a_seating_that_was_changed_on_resuming():
    play(*NO_CARDS)
    run = plague("play", "--resume", "a.plog", "--human", 1, "--bot", "random")
    assert resuming(run) == ["play", "--resume", "a.plog", "--human", "1", "--bot", "random"]


def test_each_game_gets_a_new_file(folder):
    for _ in range(2):
        plague("play", "fleas")
    assert sorted(path.name for path in folder.glob("*.plog")) == ["fleas-1.plog", "fleas-2.plog"]


def test_resuming_moves_a_torn_tail_aside(folder):
    play(*BOTH, *NO_CARDS, typed=["creep 1", "creep 2"])
    log = folder / "a.plog"
    log.write_bytes(log.read_bytes()[:-40])
    assert "a.plog.torn" in plague("play", "--resume", log).err
    assert moves() == ["creep 1"]


def test_a_second_writer_is_refused():
    play()
    with pc.Recorder("a.plog"):
        assert "another program" in plague("play", "--resume", "a.plog", code=2).err
        assert "another program" in play("--force", code=2).err


def test_two_people_never_have_both_cards_on_one_screen():
    seed = next(n for n in range(99) if len(set(pc.new(Fleas, seed=n).state.hands)) == 2)
    (ana,), (rui,) = pc.new(Fleas, seed=seed).state.hands
    typed = ["", "log", "creep 1", "", "log", "look", "creep 1", "", "as Rui", ""]
    screens = play(*BOTH, "--seed", seed, typed=typed, terminal=True).out.split("\x1b[3J")
    assert [(ana in screen, rui in screen) for screen in screens[::2]] == [
        (True, False),
        (False, True),
    ] * 2
    for while_passing in screens[1::2]:
        assert "Pass the keyboard" in while_passing
        assert ana not in while_passing
        assert rui not in while_passing


def test_people_with_no_secrets_pass_no_keyboard():
    assert "keyboard" not in play(*BOTH, *NO_CARDS, typed=["1", "1"]).out
    assert len(moves()) == 2


def test_a_person_can_take_the_keyboard_to_play_out_of_turn():
    play(*BOTH, typed=["", "as Rui", "", "1"])
    assert [move.split()[0] for move in moves(1)] == ["play_card"]


def test_a_chance_out_of_turn_is_offered_while_a_bot_is_awaited():
    play("--human", 1, typed=["1"])
    assert pc.load("a.plog").steps[1].seat == 1


@pytest.mark.parametrize(("setting", "offers"), [("none", 1), ("new", 2), ("all", 4)])
def test_chances_are_offered_as_often_as_asked(setting, offers):
    run = play("--players", 3, "--human", 2, typed=[f"chances {setting}", *[""] * 9])
    assert run.out.count("out of turn") == offers
    assert moves(2) == []


def test_a_person_can_resign():
    play("--players", "Ana,Rui", typed=["close", "", "resign", "rui", ""])
    result = pc.load("a.plog").result
    assert (result.winners, result.reason) == ((1,), "resignation")


def test_at_a_table_each_card_and_die_is_asked_for_and_a_typo_again():
    typed = ["rta", "?", "RAT", "flea", "roll twice", "7", "6", "undo", "5", "4"]
    run = play("--table", typed=typed)
    game = pc.load("a.plog")
    assert game.state.hands == (("rat",), ("flea",))
    assert game.steps[1].draws == (("die", 5), ("die", 4))
    assert "'rta' cannot come up in deck now. Did you mean rat?" in run.out
    assert run.out.index("Card dealt: seat 1, card ...") < run.out.index("> flea")
    assert "'7' cannot come up" in run.out
    assert "plague end a.plog" in run.out


def test_at_a_table_a_move_can_be_dropped_before_its_dice():
    play("--table", *NO_CARDS, typed=["roll", "undo", "creep 1"])
    assert moves() == ["creep 1"]


def test_a_table_whose_setup_is_given_up_leaves_no_file(folder):
    assert "nothing is saved" in play("--table", typed=["rat"]).out
    assert not list(folder.iterdir())


def test_a_referee_closes_a_game_that_went_on_from_an_illegal_move():
    typed = ["creep 2", "creep 3", "close", "Zed", "close", "Ana", ""]
    assert "valid" in play("--table", "--players", "Ana,Rui", *NO_CARDS, typed=typed).out
    result = pc.load("a.plog").result
    assert (moves(), result.winners, result.reason) == (["creep 2"], (0,), "referee")


def test_a_committed_game_gives_receipts_and_resumes_only_with_its_secret(folder):
    promise = pc.commit(Fleas, 2, options={"cards": False})
    promise.save("t.secret")
    phrases = "--phrase", "one", "--phrase", "two"
    first = play("--secret", "t.secret", *phrases, typed=["roll", "undo"])
    assert "cannot take back a draw" in first.out
    assert "--secret" in plague("play", "--resume", "a.plog", code=2).err
    rest = plague(*resuming(first), "--auto")
    assert promise.secret not in first.out + rest.out
    pc.save(pc.load("a.plog", secret=promise.secret).reveal(), "a.plog")
    receipt = first.out.partition("Receipt: ")[2].split()[0]
    out = plague("validate", "a.plog", "--receipt", receipt, *phrases).out
    assert "proven" in out
    assert "--commitment" in out
    compared = plague("validate", "a.plog", "--commitment", promise.commitment, *phrases).out
    assert "--commitment" not in compared
    assert "up to step 1." in out
    assert "wrong-receipt" in plague("validate", "a.plog", "--receipt", "0" * 64, code=1).out


@pytest.mark.parametrize(
    ("line", "ending"), [("zzz", r"\w and \d+ more\."), ("treet blue", r"did you mean \w+\?")]
)
def test_a_refusal_ends_as_a_sentence_does(line, ending):
    out = plague("play", "iberia", "--seed", 1, stdin=f"{line}\n").out
    assert re.search(f"There is no command .*{ending}\n", out)
