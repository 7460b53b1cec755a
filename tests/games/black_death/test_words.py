"""Labels, sentences, prompts, hints and refusals."""

import pytest

import plaguecore as pc
from tests.games.black_death.positions import (
    A,
    B,
    C,
    disease,
    infecting,
    moving,
    play,
    refused,
    rolled,
    window,
)
from tests.support import finished


def test_an_attempt_is_told_with_its_source_and_its_odds():
    game = infecting(disease("lyon.1"), disease("paris.2")).play(A, "infect paris.2", draws=[2])
    told = "A converts B's unit on Paris 2 from Lyon (rolled 2, needed 1-2)."
    assert game.narrate(game.steps[-1]) == (told,)


def test_results_are_told():
    game = window(disease("paris.1", body_count=19, hand=["fire"]))
    won = game.play(A, "play_card fire paris.1")
    assert won.describe(won.result) == "A wins with a Body Count of 20 million."
    assert game.describe(game.end([B], "time_out").result) == "B wins: time out."
    assert "20 million" in game.goal
    for picture in (pc.text(won), pc.svg(won)):
        assert "The game is over, and A wins." in picture


def test_hints_give_the_roll_needed_and_the_cost():
    game = infecting(disease("lyon.1"), disease("paris.2"), abandoned=("paris.3",))
    assert game.hint(A, "infect paris.1") == "needs 1-4 (67%)"
    assert game.hint(A, "infect paris.2") == "needs 1-2 (33%); converts a rival's unit"
    assert game.hint(A, "infect paris.3").endswith("an abandoned unit")
    assert play(game, "done", "pick_unit lyon.1").hint(A, "move_to geneve.1") == "costs 2 of 3"
    assert game.play(A, "done").hint(A, "pick_unit lyon.1") == (
        "yours; 1 point: Lyon, Paris, Marseille; 2 points: Geneve"
    )
    game = moving(disease(18, (4, 2)))  # case 19
    assert game.hint(A, "done").endswith("cure, 1, 2, 3, 3, 3")
    game = moving(disease(8, (2, 4)))  # case 18
    assert game.hint(A, "done").endswith("1, 1, 2, 2, 4!, 4! (! is a skull)")


def test_a_duty_is_told_as_owed_only_if_it_can_be_met():
    """BD-23."""

    def told(*effects):
        game = moving(disease("yerushalayim.1"), effects=effects, points=1)
        return game.narrate(game.steps[-1])[-1]

    assert told("crusade").endswith("owes a move towards Yerushalayim if it can be made.")
    assert told("crusade", "famine") == "A has 0 movement points."


def test_a_region_of_one_square_is_not_said_to_have_lost_one():
    game = window(disease(hand=["fire"]), ruins=("lyon.1",))
    for square, reason in (("geneve.1", "its only square"), ("lyon.2", "another square")):
        with pytest.raises(pc.IllegalCommand, match=f"cannot lose {reason}"):
            game.play(A, f"play_card fire {square}")


def test_refusals_name_their_cause():
    placing = play(window(disease(fresh=True)), "begin", "place moskva.1")
    hand = ["famine", "fire", "mutation_or", "war"]
    spreading = infecting(disease("lyon.1", hand=hand), ruins=("paris.1",))
    stepping = moving(disease("lyon.1 geneve.1"), points=1)
    picked = moving(disease("lyon.1"), points=1).play(A, "pick_unit lyon.1")
    expected = [
        (placing, "place paris.1", "not_a_start"),
        (placing, "place moskva.1", "occupied"),
        (placing, "done", "not_now"),
        (placing, "pass", "not_now"),
        (spreading, "infect lyon.1", "own_unit"),
        (spreading, "infect paris.1", "ruined"),
        (spreading, "infect paris", "unknown_square"),
        (spreading, "play_card pogrom", "unknown_card"),
        (spreading, "play_card crusade", "card_not_held"),
        (spreading, "play_card famine paris", "wrong_target"),
        (spreading, "play_card war", "wrong_target"),
        (spreading, "play_card fire paris.1", "ruined"),
        (window(disease(hand=hand)), "play_card mutation_or 1,1", "wrong_target"),
        (stepping, "pick_unit paris.1", "no_unit"),
        (stepping, "pick_unit geneve.1", "no_move"),
        (picked, "move_to york.1", "not_connected"),
        (picked, "move_to geneve.1", "too_far"),
        (picked, "move_off", "no_exit"),
        (rolled(disease(6), roll=3), "remove paris.1", "no_unit"),
    ]
    assert [refused(game, command) for game, command, _ in expected] == [e[2] for e in expected]
    assert refused(spreading, "infect lyon.2", B) == "not_your_turn"
    with pytest.raises(pc.IllegalCommand, match="Lyon is not connected to York"):
        picked.play(A, "move_to york.1")


def test_a_step_begins_with_what_the_seat_chose():
    game = infecting(disease("lyon.1")).play(A, "done")
    assert game.seen_by(B).narrate(game.seen_by(B).steps[-1])[0] == "A stops infecting."
    game = moving(disease()).play(A, "done")
    assert game.narrate(game.steps[-1])[0] == "A ends its phase."
    seen = infecting(disease("lyon.1")).seen_by(A).preview(A, ["infect paris.1"]).seen
    assert seen.narrate(seen.steps[-1]) == ("A is about to roll to infect Paris 1.",)


def test_each_seat_is_asked_its_own_question():
    game = window(disease("lyon.1", hand=["war"]), disease(hand=["famine", "fire"]))
    game = game.play(B, "play_card famine")
    assert game.prompt(A).startswith("The others may still play cards")
    assert game.prompt(B) == "A is about to begin its phase. Do you play a card first?"
    assert game.prompt(C) == ""
    game = game.play(B, "pass")
    assert game.prompt(B) == "Do you play a card in A's phase?"
    game = game.play(A, "begin", draws=[2, 5])
    assert game.prompt(A) == "You rolled 2 and 5. Which die goes to infection?"
    assert [answer.label for answer in game.choices(A, {"type": "assign"}).answers] == [
        "5 to infection, 2 to movement",
        "2 to infection, 5 to movement",
    ]
    owing = moving(disease("dimashq.1"), effects=["crusade"], points=1)
    assert owing.prompt(A) == "You must first move a unit towards Yerushalayim. Which one?"


def test_a_square_shows_its_odds_before_the_boost_is_chosen():
    game = infecting(disease("lyon.1"))
    answers = {it.label: it for it in game.choices(A, {"type": "infect"}).answers}
    assert (answers["Paris 1"].hint, answers["Paris 1"].command) == ("needs 1-4 (67%)", None)
    boosts = game.choices(A, {"type": "infect", "square": "paris.1"}).answers
    assert [it.label for it in boosts] == ["Without a boost", "With a boost"]


def test_labels_come_from_the_figures_and_own_up_to_house_designs():
    game = window(disease())
    assert game.label("square", "paris.1").name == "Paris 1"
    assert game.label("square", "geneve.1").name == "Geneve"
    assert "Mortality gets +1. The die for movement gets -1." in game.label("card", "famine").text
    assert "house" not in game.label("card", "famine").text
    for named in (("card", "war"), ("marker", "relapsing"), ("region", "paris"), ("fate", "cure")):
        assert "house design" in game.label(*named).text
    card = {"name": "Comet", "count": 1, "timing": "any", "lasts": "phase", "drt_die": 3}
    markers = [{"id": f"m{n}", "name": f"M{n}", "move_points": n} for n in range(6)]
    own = pc.new("black-death", 2, pack={"cards": {"comet": card}, "markers": {"list": markers}})
    assert own.label("card", "comet").text.startswith("The roll for deaths gets +3.")
    assert own.label("marker", "m2").text == "Your die for movement gets +2."


def test_a_grey_button_has_its_reason():
    spreading = infecting(disease("lyon.1", hand=["merchants"]))
    expected = [
        (spreading, {"type": "pick_unit"}, "not_now"),
        (spreading, {"type": "play_card"}, "wrong_time"),
        (spreading, {"type": "play_card", "card": "war"}, "card_not_held"),
        (spreading, {"type": "infect", "square": "york.1"}, "out_of_reach"),
        (
            spreading.play(A, "infect paris.1", draws=[6]),
            {"type": "infect", "boost": True},
            "no_boost",
        ),
        (infecting(disease(18)), {"type": "infect"}, "supply_empty"),
        (infecting(disease(18)), {"type": "play_card"}, "card_not_held"),
        (moving(disease("dublin.1"), points=1), {"type": "pick_unit"}, "no_move"),
    ]
    assert [game.why_not(A, part).code for game, part, _ in expected] == [it[2] for it in expected]


@pytest.mark.parametrize(("number", "bot"), [(2, "random"), (9, "random"), (4, "greedy")])
def test_every_step_of_a_game_has_its_words_and_pictures(number, bot):
    game = finished("black-death", number, bot)
    for step in game.steps:
        for event in step.events:
            assert game.describe(event).endswith((".", "!"))
        if step.command:
            before = game.at(step.number - 1)
            assert game.describe(step.command).endswith((".", "!"))
            assert "None" not in before.hint(step.seat, step.command)
            assert max(map(len, pc.text(before).splitlines())) <= 80
    assert len(pc.svg(game)) < 60_000
