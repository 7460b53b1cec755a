"""The greedy bot and its evaluation."""

import pytest

import plaguecore as pc
from plaguecore.bots import choose, play_out
from plaguecore.games.black_death import BlackDeath
from plaguecore.games.black_death.bot import BlackDeathStrategist
from tests.games.black_death.positions import (
    A,
    B,
    disease,
    infecting,
    moving,
    rolled,
    window,
)


def chosen(game, seat=A):
    command = choose(game, seat, "greedy", 1)
    return command and str(command)


def test_greedy_wins_four_games_in_five_against_random():
    wins = 0
    for seed in range(20):
        bots = ["random", "greedy"] if seed % 2 else ["greedy", "random"]
        wins += play_out(pc.new(BlackDeath, 2, seed=seed), bots).result.winners == (seed % 2,)
    assert wins >= 16


def test_greedy_takes_the_best_odds_and_pushes_a_rival_off_the_map():
    assert chosen(infecting(disease("bordeaux.1"))) == "infect paris.1"
    game = moving(disease("lyon.1"), disease("moskva.1"))
    assert chosen(game) == "pick_unit moskva.1"
    assert chosen(game.play(A, "pick_unit moskva.1")) == "move_off"


def test_greedy_wins_by_fire_out_of_turn_and_gives_no_rival_a_victim():
    game = window(disease("lyon.1"), disease("paris.1", body_count=19, hand=["fire"]))
    assert chosen(game, B) == "play_card fire paris.1"
    game = window(disease("lyon.1", body_count=19), disease(body_count=19, hand=["fire"]))
    assert chosen(game, B) is None


def test_greedy_helps_itself_with_cards_and_hinders_the_leader():
    assert chosen(window(disease(9, hand=["mutation_and"]))) == "play_card mutation_and 1,1"
    b = disease(hand=["mutation_and"])
    assert chosen(window(disease(9), b), B) == "play_card mutation_and -1,-1"
    assert chosen(window(disease(9), b, disease(body_count=9)), B) is None


def chances(game):
    return BlackDeathStrategist(game.rules).evaluate(game.state)


def test_the_evaluation_follows_body_count_units_and_deaths_to_come():
    assert chances(pc.new(BlackDeath, 4)) == pytest.approx([0.25] * 4)
    worth = [
        chances(game)[A]
        for game in (
            window(disease(2)),
            window(disease(8)),
            infecting(disease(8, body_count=9)),
            moving(disease(8, body_count=15)),
            rolled(disease(8, body_count=18), roll=6),
        )
    ]
    assert worth == sorted(set(worth))
    assert 0.99 < worth[-1] <= 1
