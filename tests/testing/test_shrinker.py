import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.testing import LawBroken, check_game, shrink
from plaguecore.testing.laws import faults
from tests.testing import fleas
from tests.toy import Fleas, crept


def long_game(rules=Fleas, seed=0):
    names = ["Ana", "Rui", "Bo", "Cy"]
    return play_out(pc.new(rules, names, seed=seed, options={"goal": 30}))


def crash_of(rules):
    for seed in range(100):
        try:
            long_game(rules, seed)
        except pc.RulesError as error:
            return error
    raise AssertionError("no crash")


def run_test(text):
    namespace = {}
    exec(text, namespace)
    (test,) = (value for name, value in namespace.items() if name.startswith("test_"))
    test()


def test_steps_players_and_options_are_removed_and_draws_changed():
    game = long_game()
    shrunk = shrink(game, fleas.nobody_scores_ten)
    # Only `roll twice` scores ten in one step, with two dice of 5 or more.
    assert [str(step.command) for step in shrunk.game.steps[1:]] == ["roll twice"]
    assert min(value for _, value in shrunk.game.steps[1].draws) >= 5
    assert (len(shrunk.game.players), shrunk.game.options["goal"]) == (2, 20)
    assert (shrunk.steps, shrunk.original_steps) == (1, len(game.steps) - 1)
    assert shrunk.message.endswith("ten points")
    assert isinstance(shrunk.error, AssertionError)
    assert pc.from_share(shrunk.share_code, Fleas).state == shrunk.game.state
    assert shrink(game, fleas.nobody_scores_ten) == shrunk


def test_luck_that_no_short_seed_has_gives_a_table_mode_game():
    def fewer_than_six_sixes(game):
        return sum(value == 6 for step in game.steps for _, value in step.draws) < 6

    game = pc.new(Fleas, 2, options={"goal": 99}, draws=["rat", "rat"])
    for die in [6, 1, 2] * 6:
        game = game.play(game.to_act[0], "roll", draws=[die])
    shrunk = shrink(game, fewer_than_six_sixes)
    assert shrunk.game.mode == "table"
    assert shrunk.steps <= 6
    assert pc.validate(pc.dumps(shrunk.game), Fleas).ok


def test_commands_are_simplified():
    shrunk = shrink(long_game(), lambda game: game.status.turn < 5)
    assert [str(step.command) for step in shrunk.game.steps[1:]] == ["roll"] * 4


def two_bugs(game):
    assert game.status.turn != 3, "early"
    assert game.status.turn < 6, "late"


@pytest.mark.parametrize(
    ("mark", "step", "word"),
    [(None, 2, "early"), (2, 2, "early"), (3, 2, "early"), (7, 7, "late")],
)
def test_the_failure_is_that_at_the_mark_or_else_the_first(mark, step, word):
    shrunk = shrink(pc.from_share(pc.share(crept(9), at=mark), Fleas), two_bugs, effort=0)
    assert (shrunk.failed_at, shrunk.steps, shrunk.original_steps) == (step, step, 9)
    assert shrunk.message.endswith(word)


def test_the_cause_is_kept_where_another_would_be_shorter():
    shrunk = shrink(pc.from_share(pc.share(crept(9), at=7), Fleas), two_bugs, effort=500)
    assert (shrunk.failed_at, shrunk.steps) == (7, 5)
    again = shrink(pc.from_share(shrunk.share_code, Fleas), two_bugs, effort=0)
    assert again.message == shrunk.message


def test_a_check_that_crashes_on_the_setup_looks_broken():
    with pytest.raises(pc.UsageError, match=r"looks broken.*AttributeError.*scroes") as caught:
        shrink(crept(3), lambda game: game.state.scroes)
    assert caught.value.code == "check"
    assert shrink(crept(3), lambda game: False, effort=0).steps == 0
    assert shrink(crept(3), lambda game: 1 / (3 - game.status.turn), effort=0).steps == 2
    unset = shrink(crash_of(fleas.CrashesInSetup), lambda game: game.state.hands[0][0], effort=0)
    assert unset.message.startswith("KeyError")


def test_no_effort_still_cuts_the_game_at_the_failure():
    game = long_game().undo(1).reseed(3)
    shrunk = shrink(game, lambda game: game.status.turn != 3, effort=0)
    assert shrunk.game.status.turn == 3
    assert list(shrunk.game.steps) == list(game.steps[: shrunk.steps + 1])


def test_a_crash_keeps_its_command():
    shrunk = shrink(crash_of(fleas.CrashesOnDoubleSix))
    assert (shrunk.steps, len(shrunk.game.steps)) == (1, 1)
    assert str(shrunk.error.command) == "roll twice"
    assert shrunk.message.endswith("two sixes")


@pytest.mark.parametrize(
    ("rules", "effort"),
    [
        (fleas.CrashesOnDoubleSix, 0),
        (fleas.CrashesOnDoubleSix, 500),
        (fleas.CrashesInSetup, 0),
        (fleas.CrashesInLegal, 500),
    ],
)
def test_the_written_test_crashes_until_the_bug_is_mended(rules, effort):
    text = shrink(crash_of(rules), effort=effort).as_test()
    with pytest.raises(pc.RulesError):
        run_test(text)
    run_test(text.replace(rules.__name__, "Fleas"))


def test_the_written_test_of_a_table_mode_crash():
    def crashes():
        yield lambda: pc.new(fleas.CrashesInSetup, 3, draws=["rat", "flea", "rat"])
        table = pc.new(fleas.CrashesOnDoubleSix, 2, draws=["rat", "rat"])
        yield lambda: table.play(0, "roll twice", draws=[6, 6])

    for crash in crashes():
        with pytest.raises(pc.RulesError) as caught:
            crash()
        text = shrink(caught.value, effort=0).as_test()
        with pytest.raises(pc.RulesError):
            run_test(text)
        run_test(text.replace(type(caught.value.game.rules).__name__, "Fleas"))


def test_the_written_test_of_a_law_and_of_a_check():
    lost = pc.new(fleas.LosesLice, 2, draws=["louse", "rat"]).play(0, "play_card louse")
    text = shrink(lost, effort=500).as_test()
    with pytest.raises(LawBroken, match="law 6"):
        run_test(text)
    run_test(text.replace("LosesLice", "Fleas"))
    rat = pc.new(Fleas, 2, draws=["rat", "rat"]).play(0, "play_card rat")
    with pytest.raises(AssertionError):
        run_test(shrink(rat, fleas.no_rat_is_played, effort=500).as_test())
    with pytest.raises(pc.UsageError, match="top of a module"):
        shrink(rat, lambda game: False, effort=0).as_test()


def test_check_game_plays_on_to_see_an_end(monkeypatch):
    monkeypatch.setattr(faults, "LONGEST", 400)

    class Trap(fleas.Trap):  # not importable, which spares the helper processes
        pass

    game = pc.new(Trap, 2, draws=["tick", "rat"]).play(0, "play_card tick")
    with pytest.raises(LawBroken, match="random play does not end"):
        check_game(game)
    assert check_game(pc.new(Trap, 2, draws=["rat", "rat"])) is None


def test_what_does_not_fail_or_has_no_past_is_refused():
    game = long_game()
    with pytest.raises(pc.UsageError, match="the check passes") as caught:
        shrink(game, lambda game: None)
    assert caught.value.code == "no_failure"
    for wrong in game.seen_by(0), game.imagine(0, 1), 7:
        with pytest.raises(pc.UsageError):
            shrink(wrong, lambda game: False)
    with pytest.raises(pc.LogError, match="damaged"):
        shrink(pc.share(game)[:-9])


@pytest.mark.parametrize(
    ("game_id", "option"),
    [("carcassonne", "plague"), ("orleans", "plague"), ("black-death", "markers")],
)
def test_what_was_switched_off_stays_off(game_id, option):
    game = pc.new(game_id, 3, seed=1, options={option: False})
    for _ in range(3):
        game = game.play(game.to_act[0], game.legal(game.to_act[0])[0])
    shrunk = shrink(game, lambda game: len(game.steps) < 3, effort=300)
    assert (len(shrunk.game.players), shrunk.game.options[option]) == (2, False)
