"""Sentences that must not say what did not happen."""

import pkgutil

import pytest
from attrs import frozen

import plaguecore as pc
from plaguecore.bots import play_out
from tests.support import GAMES


@frozen
class Sneezed:
    seat: int


@pytest.mark.parametrize("game_id", GAMES)
def test_an_event_that_the_narrator_does_not_know_is_not_told_as_another(game_id):
    game = pc.new(game_id, seed=1)
    narrator = pkgutil.resolve_name(game.rules.narrator)(game.rules, game.players)
    with pytest.raises((AssertionError, KeyError), match="Sneezed"):
        narrator.event(Sneezed(0))


@pytest.mark.parametrize(
    ("game_id", "reason", "tie_break"),
    [
        ("orleans", "most_points", "further on the development track"),
        ("black-death", "turn_limit", "more units on the map"),
    ],
)
def test_a_tie_break_is_named_only_where_it_decided(game_id, reason, tie_break):
    game = pc.new(game_id, ["Ada", "Bo", "Cy"], seed=1)

    def told(keys, why=reason):
        return game.describe(pc.Result.ranked(keys, [score for score, _ in keys], why))

    assert told([(8, 2), (8, 1), (3, 9)]).startswith("Ada wins: tied")
    assert tie_break in told([(8, 2), (8, 1), (3, 9)])
    assert tie_break in told([(8, 2), (8, 2), (8, 1)])
    assert tie_break not in told([(9, 1), (8, 2), (8, 1)])
    assert tie_break not in told([(8, 2), (8, 2), (3, 9)])
    assert told([(8, 2), (8, 1), (3, 9)], "resignation") == "Ada wins: resignation."


def test_a_played_tie_keeps_its_reason_and_is_told_with_its_tie_break():
    games = (
        play_out(pc.new("black-death", 2, seed=seed, options={"max_turns": 2}), "random")
        for seed in range(100)
    )
    game = next(it for it in games if len(set(it.result.scores)) == len(it.result.winners) == 1)
    assert game.result.reason == "turn_limit"
    assert "more units on the map" in game.describe(game.result)
