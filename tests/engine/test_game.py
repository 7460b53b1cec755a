"""`Game`: playing, forking, undoing, ending, and being a value."""

import copy
import pickle
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest

import plaguecore as pc
from plaguecore.bots import next_move, play_out
from tests.support import GAMES, entries, refused
from tests.toy import CardPlayed, Creep, Fleas, PlayCard, Roll, Scored, TurnBegan, crept


def dealt(**more):
    return pc.new(Fleas, ["Ana", "Rui"], draws=["rat", "tick"], **more)


def test_a_new_game_has_its_terms():
    game = pc.new(Fleas, 3, seed=7, options={"goal": 5}, meta={"table": [1, 2]})
    assert game.players == ("Ada", "Ben", "Cleo")
    assert game.options == {"cards": True, "goal": 5}
    assert game.meta == {"table": [1, 2]}
    assert (game.mode, game.closed, game.redacted, game.viewer) == ("seeded", False, False, None)
    assert game.status == pc.Status(1, "race", (0, 0, 0))
    assert (game.to_act, game.result, len(game.steps)) == ((0,), None, 1)
    assert repr(game) == "<Game fleas ['Ada', 'Ben', 'Cleo'] after step 0>"


@pytest.mark.parametrize(
    "form", [Creep(2), "creep 2", "  CRÉEP   2 ", {"type": "creep", "points": 2}]
)
def test_a_command_plays_in_each_of_its_forms(form):
    before = dealt()
    step = before.play(0, form, meta={"clock": 3}).steps[-1]
    assert (step.number, step.seat, step.command) == (1, 0, Creep(2))
    assert (step.events, step.meta) == ((Scored(0, 2), TurnBegan()), {"clock": 3})
    assert before.state.scores == (0, 0)


def test_a_seat_that_is_not_awaited_may_have_commands():
    game = dealt()
    assert game.legal(1) == (PlayCard("tick"),)
    assert game.play(1, "play card tick").steps[1].events == (CardPlayed(1, "tick"), Scored(1, 3))


@pytest.mark.parametrize(
    ("seat", "command", "code", "words"),
    [
        (1, "roll", "not_your_turn", "waiting for Ana"),
        (0, "play_card tick", "not_legal", "Nearest legal: play_card rat"),
        (0, "rol", "malformed", "did you mean roll?"),
        (0, "creep", "malformed", "missing"),
        (0, "creep 1 2", "malformed", "more than"),
        (0, "x" * 2000, "malformed", "at most 1000"),
        (0, Creep(True), "malformed", "True"),
        (0, {"type": "creep", "points": 1.0}, "malformed", "1.0"),
        (0, {"type": "creep", "points": 1, "extra": 0}, "malformed", "unknown key 'extra'"),
        (0, {"points": 1}, "malformed", "unknown type"),
        (0, Scored(0, 9), "malformed", "not a command"),
        (0, "\x1b[2J", "malformed", "\\x1b"),
        (2, "roll", "no_such_seat", "0 to 1"),
        (True, "roll", "no_such_seat", "True"),
        ([], "roll", "no_such_seat", "[]"),
    ],
)
def test_a_refusal_says_why(seat, command, code, words):
    with refused(code, words, pc.IllegalCommand) as caught:
        dealt().play(seat, command)
    again = pickle.loads(pickle.dumps(caught.value))
    assert (str(again), again.code, again.step) == (str(caught.value), code, 1)


def test_a_kind_of_command_that_is_not_open_is_not_now():
    with refused("not_now", "“Play card” is no choice of Ana in this phase (race)"):
        dealt().play(0, "play_card rat").play(0, "play_card rat")


def test_nothing_is_played_after_the_end():
    game = dealt(options={"goal": 2}).play(0, "creep 2")
    assert game.result == pc.Result((0,), (1, 2), (2, 0), "goal")
    assert (game.to_act, game.legal(1)) == ((), ())
    assert game.describe(game.result) == "Ana wins: goal."
    with refused("game_over"):
        game.play(1, "roll")
    with refused("game_over"):
        game.end([1], "resignation")


def test_steps_are_a_sequence():
    steps = crept(9).steps
    assert [step.number for step in steps] == list(range(10))
    assert [step.number for step in steps[7:]] == [7, 8, 9]
    assert steps[-2] == steps[8] != steps[7]
    assert steps == list(steps)
    with pytest.raises(IndexError):
        steps[10]


def test_a_step_gives_the_state_after_each_event():
    first, second = dealt().play(0, "creep 2").steps[1].views()
    assert (first.scores, first.turn, second.turn) == ((2, 0), 1, 2)


def test_a_fork_is_the_game_as_it_was():
    games = [crept(0, goal=999)]
    for _ in range(300):
        games.append(games[-1].play(games[-1].to_act[0], "roll"))
    assert all(games[-1].at(n).state is game.state for n, game in enumerate(games))
    assert games[-1].at(-2) == games[-2]
    assert games[-1].at(17).play(1, "roll") == games[18]
    for step in (301, -302, "1", True):
        with refused("no_such_step"):
            games[-1].at(step)


@pytest.mark.parametrize("name", GAMES)
def test_old_steps_let_go_of_their_states_and_give_them_again(name):
    game = pc.new(name, seed=1)
    states = [game.state]
    for _ in range(50):
        game = game.play(*next_move(game, "random"))
        states.append(game.state)
    for each in game, pc.loads(pc.dumps(game)):
        assert sum(moment.kept is not None for moment in each._now.back()) < 25
        assert [each.at(n).state for n in reversed(range(51))] == states[::-1]


def test_undo_takes_the_luck_back_and_stays_in_the_log():
    game = crept(2).play(0, "roll")
    again = game.undo(seat=0).play(0, "roll")
    assert again.steps == game.steps
    assert (game.undos, again.undos) == ((), (pc.Undo(to=2, seat=0),))
    assert entries(pc.dumps(again))[-2] == {"kind": "undo", "to": 2, "seat": 0}
    assert pc.loads(pc.dumps(again), Fleas).steps == game.steps
    for steps in (0, 4, "1"):
        with refused("no_such_step"):
            game.undo(steps)
    with refused("no_such_seat"):
        game.undo(seat=5)


def test_a_reseed_starts_each_stream_afresh():
    fresh = pc.new(Fleas, seed="other").play(0, "roll twice")
    game = crept(1).play(1, "roll").reseed("other").play(0, "roll twice")
    assert game.steps[-1].draws == fresh.steps[-1].draws
    assert dealt().reseed("other").play(0, "roll twice").steps[-1].draws == fresh.steps[-1].draws


def test_undo_keeps_a_reseed_before_the_step_and_drops_one_after_it():
    start = crept(2)
    reseeded = start.reseed(8).play(0, "roll twice")
    assert reseeded.undo().play(0, "roll twice").steps == reseeded.steps
    back = reseeded.undo(2).play(1, "creep 1").play(0, "roll twice")
    assert back.steps == start.play(0, "roll twice").steps != reseeded.steps


def test_a_game_ended_from_outside_is_closed_but_can_be_forked():
    game = crept(3).end([1], "time-out", meta={"by": "clock"})
    assert game.result == pc.Result((1,), (2, 1), (2, 1), "time-out")
    assert (game.closed, game.to_act, game.legal(1)) == (True, (), ())
    assert game.imagine(0, 1).result == game.result
    with refused("game_over"):
        game.play(1, "roll")
    with refused("game_over"):
        game.end([0], "again")
    for call in (game.undo, lambda: game.reseed(1)):
        with refused("closed"):
            call()
    assert game.at(3) == crept(3)


@pytest.mark.parametrize(("winners", "reason"), [([2], "x"), ([0, 0], "x"), (0, "x"), ([0], " ")])
def test_an_ending_is_checked(winners, reason):
    with refused("data"):
        crept(0).end(winners, reason)


def test_meta_is_a_copy_of_json_values():
    game = crept(0).play(0, "roll", meta={"list": [1]})
    game.steps[1].meta["list"].append(2)
    assert game.steps[1].meta == {"list": [1]}
    deep = []
    for _ in range(40):
        deep = [deep]
    for meta in ([1], {1: 2}, {"a": b"x"}, {"a": float("nan")}, {"a": 2**64}, {"a": "\ud800"}):
        with refused("data"):
            game.play(1, "roll", meta=meta)
    for meta in ({"a": deep}, {"a": "x" * 2**21}):
        with refused("too-large"):
            game.play(1, "roll", meta=meta)


def test_a_game_is_a_value_at_any_length():
    game = crept(3000).undo(5).reseed(2)
    assert pickle.loads(pickle.dumps(game)) == game != game.at(2000)
    assert len({game, copy.copy(game), copy.deepcopy(game), game.at(3), "game"}) == 3
    assert game != "game"
    imagined = game.imagine(0, 1).play(1, "roll")
    assert pickle.loads(pickle.dumps(imagined)).state == imagined.state
    assert pickle.loads(pickle.dumps(game.steps[5])).views() == game.steps[5].views()
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        game.state.turn = 0


def test_threads_share_a_game():
    game = pc.new(Fleas, 4, seed=1, options={"goal": 200})

    def log(_):
        played = play_out(game)
        return pc.dumps(played), pc.dumps(played.seen_by(1))

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(log, range(8)))) == 1


def test_a_crash_in_the_rules_carries_the_game_and_names_no_secret():
    class Faulty(Fleas):
        def decide(self, draft, seat, command):
            draft.draw("die", [4])
            raise KeyError(draft.state.hands)

        def status(self, state):
            raise KeyError(state.hands)

        legal = to_act = status

    class Deciding(Faulty):
        legal, to_act = Fleas.legal, Fleas.to_act

    game = pc.new(Deciding, draws=["rat", "tick"])
    with refused("rules_error", "KeyError in step 1") as caught:
        game.play(0, "roll", draws=[4])
    error = caught.value
    assert (error.game, error.seat, error.command, error.draws) == (game, 0, Roll(), (("die", 4),))
    assert "tick" not in str(error)
    game = pc.new(Faulty, seed=1)
    for call in (lambda: game.status, lambda: game.to_act, lambda: game.legal(0)):
        with refused("rules_error", "after step 0"):
            call()


def test_the_plain_parts_serve_a_game_that_has_none():
    game = dealt().play(0, "creep 2")
    assert game.goal == "Win at Fleas."
    assert game.describe("creep 2") == "Score 1 or 2 without a roll (points 2)."
    assert game.narrate(game.steps[1]) == ("Scored: seat 0, points 2.", "Turn began.")
    assert game.hint(1, "roll") == ""
    assert "scores: [2, 0]" in pc.text(game)
    assert "scores: [2, 0]</text>" in pc.svg(game) == game._repr_svg_()
    assert game.describe(game.end([0, 1], "a_draw").result) == "Ana and Rui win: a draw."
    assert game.describe("creep 1") == game.describe({"type": "creep", "points": 1})
    with refused("data"):
        game.describe(7)


@pytest.mark.parametrize(
    ("terms", "code", "words"),
    [
        ({"players": 5}, "players", "2 to 4 players, not 5"),
        ({"players": 10**9}, "players", "2 to 4"),
        ({"players": "Ana"}, "players", "'Ana'"),
        ({"players": ["Ana", " ana"]}, "players", "two players"),
        ({"players": ["Ana", "x" * 201]}, "players", "200 characters"),
        ({"options": {"gaol": 3}}, "option", "did you mean goal?"),
        ({"options": {"goal": True}}, "option", "option goal: expected a whole number"),
        ({"options": {"cards": "maybe"}}, "option", "true or false"),
        ({"options": {"goal": 1, "Goal": 2}}, "option", "twice"),
        ({"options": ["goal"]}, "option", "map"),
        ({"seed": 1.5}, "seed", "number"),
        ({"seed": 1, "draws": []}, "chance", "only one"),
    ],
)
def test_wrong_terms_are_refused(terms, code, words):
    with refused(code, words):
        pc.new(Fleas, **terms)


def test_options_are_read_as_typed():
    assert pc.new(Fleas, options={" Cards": "OFF", "goal": "5"}).options == {
        "cards": False,
        "goal": 5,
    }


def test_an_id_typed_as_a_name_is_refused_for_the_true_reason():
    with refused("not_legal", "play_card black_rat.2"):
        dealt().play(0, "play card Black Rat 2")


def test_games_are_found_by_id_as_people_type_it():
    assert pc.new("Black Death").rules.id == "black-death"
    with refused("game", "did you mean iberia?"):
        pc.new("iberya")
    info = pc.game_info(Fleas)
    assert (info.description, info.player_counts) == ("A race to a score.", (2, 3, 4))
    assert [command.usage for command in info.commands] == [
        "roll [twice]",
        "creep POINTS",
        "play_card CARD",
    ]
