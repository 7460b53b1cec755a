"""Each invariant can fail."""

import pytest

import plaguecore as pc
from plaguecore.games import black_death as bd
from tests.games.black_death.positions import (
    VILLAGES,
    A,
    B,
    disease,
    window,
)


@pytest.mark.parametrize(
    ("diseases", "fields", "broken"),
    [
        ([disease([*VILLAGES, "paris.1"])], {}, "more units"),
        ([disease(1), disease(1)], {}, "two units"),
        ([disease("paris.1")], {"ruins": ("paris.1",)}, "a unit and a ruin"),
        ([], {"ruins": ("lyon.1", "lyon.2")}, "more ruins"),
        ([], {"deck_size": 19}, "lost or gained"),
        ([disease(hand=["fire"] * 2)], {}, "more copies"),
        ([disease(body_count=21)], {}, "past the goal"),
        ([disease(body_count=20)], {}, "must end"),
        ([disease(drop_outs=2)], {}, "too often"),
        ([disease(ratings=(3, 4))], {}, "add up"),
        ([disease(ratings=(0, 6))], {}, "out of range"),
        ([disease(marker="relapsing")] * 2, {}, "two owners"),
        ([], {"order": (A, A, B)}, "each seat once"),
        ([], {"move_points": -1}, "negative"),
        ([], {"waiting": (A,)}, "waits for cards"),
    ],
)
def test_a_broken_position_is_found(diseases, fields, broken):
    game = window(*diseases, **fields)
    (found,) = game.rules.check(game.state)
    assert broken in found


def test_a_unit_in_the_wrong_era_is_found():
    game = window()
    assert not game.rules.check(game.state)
    (found,) = game.rules.check(pc.replace(game.state, abandoned=("alger.1",)))
    assert "this era" in found


@pytest.mark.parametrize(
    "event",
    [
        bd.PlacingBegan(-1),
        bd.TurnBegan(3, (A, B, 9)),
        bd.WindowOpened((9,)),
        bd.UnitPicked(A, "atlantis.1"),
        bd.CardDrawn(A, "pogrom"),
        bd.CardPlayed(A, "war", "atlantis", A),
        bd.CardPlayed(A, "war", (1, 1), A),
    ],
)
def test_an_event_that_names_what_does_not_exist_is_not_folded(event):
    game = window(disease(hand=["war"]))
    with pytest.raises(ValueError, match=r"no such seat|does not fit"):
        game.rules.evolve(game.state, event)
