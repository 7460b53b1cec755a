"""The bots and their evaluation."""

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


def chosen(game, seat=A, bot="greedy"):
    command = choose(game, seat, bot, 1)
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


def test_search_converts_a_lone_rival_where_that_is_as_easy_as_a_free_square():
    game = infecting(disease("bordeaux.1"), disease("paris.1"), players=2)
    assert chosen(game, bot="search") == "infect paris.1"


def test_search_pushes_a_rival_off_the_map():
    game = moving(disease("lyon.1"), disease("moskva.1 kyiv.1"), players=2, points=2)
    assert chosen(game, bot="search") == "pick_unit moskva.1"
    assert chosen(game.play(A, "pick_unit moskva.1"), bot="search") == "move_off"


def test_search_lets_the_unit_die_that_a_rival_could_push_off():
    game = rolled(disease("lisboa.1 toledo.1 barcelona.1 barcelona.2"), roll=5)
    assert chosen(game, bot="search") == "remove lisboa.1"


def test_search_keeps_the_physicians_for_the_phase_that_could_win():
    b = disease(hand=["physicians"])
    assert chosen(window(disease(3), b, players=2), B, "search") is None
    game = window(disease(9, body_count=18), b, players=2)
    assert chosen(game, B, "search") == "play_card physicians"
