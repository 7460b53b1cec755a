"""Sentences, hints, refusals and pictures."""

from xml.etree import ElementTree

import pytest

import plaguecore as pc
from plaguecore.games.black_death import Effect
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
        assert "the game is over, and A wins" in picture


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


def test_the_pictures_show_units_ruins_cards_and_the_last_step():
    game = infecting(
        disease("lyon.1", hand=["war"]),
        disease("paris.2", hand=["fire"]),
        ruins=("paris.3",),
        abandoned=("lyon.2",),
        effects=[Effect(C, "quarantine", "york"), "famine"],
    )
    seen = game.play(A, "infect paris.1", draws=[1]).seen_by(A)
    text = pc.text(seen)
    for part in ("1[A]+* 2[B] 3[#]", "1[A] 2[x]", "A holds War!", "Quarantine! on York", "4 (3)"):
        assert part in text
    assert "| paris geneve-1 marseille" in text  # the lines of case 7
    svg = pc.svg(seen)
    assert "Fire!" not in text + svg
    root = ElementTree.fromstring(svg)
    drawn = {
        square: [use.get("href") for use in root.find(f".//*[@data-id='{square}']")][-1]
        for square in ("paris.1", "paris.2", "paris.3", "lyon.2")
    }
    assert list(drawn.values()) == [f"#black-death-{s}" for s in (A, B, "ruin", "abandoned")]
    assert len(root.findall(".//*[@class='last-step']")) == 1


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
