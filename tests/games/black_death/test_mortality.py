"""Deaths, ruins, cures, milestones and victory."""

import pytest

import plaguecore as pc
from plaguecore.games import black_death as bd
from tests.games.black_death.positions import (
    STARTS,
    VILLAGES,
    A,
    B,
    C,
    choices,
    disease,
    events,
    moving,
    play,
    refused,
    rolled,
    window,
)

LETHAL = (2, 4)


def remove(game, squares, draws=(), seat=A):
    *first, last = [f"remove {square}" for square in squares]
    return play(game, *first, seat=seat).play(seat, last, draws=draws)


def test_deaths_round_down():
    """Case 18."""
    game = rolled(disease(8, LETHAL), roll=4)
    assert (events(game, bd.MortalityRolled)[0].result, game.state.removals) == ("1/3", 2)
    state = remove(game, VILLAGES[:2]).state
    assert (state.seats[A].body_count, len(state.units[A]), state.active) == (2, 6, B)
    state = rolled(disease(2, LETHAL), roll=4).state
    assert (state.active, state.phase, len(state.units[A])) == (B, "window", 2)


def test_eighteen_units_at_mortality_2_kill_two_a_turn_on_average():
    """Case 19."""
    games = [rolled(disease(18, (4, 2)), roll=roll) for roll in range(1, 7)]
    assert [events(game, bd.MortalityRolled)[0].deaths for game in games] == [0, 1, 2, 3, 3, 3]
    assert games[0].state.phase == "cure"


def test_with_no_units_there_is_no_roll():
    assert moving(disease()).play(A, "done", draws=[]).state.active == B


def test_a_skull_ruins_one_of_the_squares_where_units_died_if_it_can():
    """Case 20, BD-13, BD-14."""
    game = rolled(disease("paris.1 lyon.1 geneve.1 bordeaux.1", LETHAL), roll=5)
    struck = remove(game, ["paris.1", "lyon.1"])
    assert choices(struck) == {"ruin paris.1", "ruin lyon.1"}
    assert refused(struck, "ruin paris.2") == "not_vacated"
    state = struck.play(A, "ruin lyon.1").state
    assert (state.ruins, state.active, state.seats[A].body_count) == (("lyon.1",), B, 2)
    state = remove(game, ["geneve.1", "bordeaux.1"]).state
    assert (state.ruins, state.active, state.seats[A].body_count) == ((), B, 2)
    assert refused(remove(game, ["paris.1", "geneve.1"]), "ruin geneve.1") == "not_ruinable"


@pytest.mark.parametrize(
    ("square", "ruins", "variant", "ruinable"),
    [
        ("paris.2", ("paris.1",), "slow", True),
        ("paris.3", ("paris.1", "paris.2"), "slow", False),
        ("lyon.2", ("lyon.1",), "slow", False),
        ("al_qahirah.3", ("al_qahirah.1", "al_qahirah.2"), "slow", False),
        ("wien.1", (), "y1665", True),
        ("wien.1", (), "slow", False),
        ("kaffa.1", (), "y1665", False),
    ],
)
def test_a_region_loses_at_most_half_its_squares_rounded_up_and_never_its_last(
    square, ruins, variant, ruinable
):
    """Case 21, BD-15."""
    a = disease([square, "york.1"], (1, 4))
    game = remove(rolled(a, roll=5, ruins=ruins, options={"variant": variant}), [square])
    assert (game.state.phase == "ruin") == ruinable


def test_a_cure_lets_the_next_seat_remove_one_unit_in_six_without_score():
    """Case 22."""
    game = rolled(disease(13), roll=1, order=(A, C, B))
    assert (game.to_act, game.legal(A)) == ((C,), ())
    game = remove(game, VILLAGES[:2], seat=C)
    assert (len(game.state.units[A]), game.status.scores, game.state.active) == (11, (0, 0, 0), C)
    state = rolled(disease(5), roll=1, order=(A, C, B)).state
    assert (len(state.units[A]), state.active, state.phase) == (5, C, "window")


def test_relapsing_loses_one_unit_fewer_to_a_cure():
    """Case 33."""
    assert rolled(disease(13, marker="relapsing"), roll=1, order=(A, C, B)).state.removals == 1


def test_a_cured_seat_that_plays_next_removes_its_own_units():
    """Case 23."""
    diseases = disease(6, body_count=3), disease(body_count=6), disease(body_count=5)
    game = rolled(*diseases, roll=1, order=(B, C, A))
    assert (game.state.next_order, game.to_act) == ((A, C, B), (A,))
    state = remove(game, VILLAGES[:1]).state
    assert (state.turn, state.order, state.active) == (3, (A, C, B), A)


def test_the_order_fixed_for_a_cure_stands():
    """BD-16."""
    diseases = disease(6), disease(STARTS[:6]), disease(body_count=5)
    game = remove(rolled(*diseases, roll=1, then=[B], order=(B, C, A)), VILLAGES[:1], seat=B)
    assert game.state.order == (B, A, C)  # though A now has fewer units


def test_each_milestone_passed_brings_a_card_and_ten_brings_a_mutation():
    """Case 24, BD-30."""
    game = rolled(disease(12, LETHAL, body_count=4), roll=6, options={"mutations": True})
    game = remove(game, VILLAGES[:6], ["war", "fire", 5, 2])
    seat = game.state.seats[A]
    assert (seat.body_count, seat.hand) == (10, ("fire", "war"))
    assert (seat.virulence, seat.mortality) == (3, 3)


def test_the_ruin_comes_before_the_milestones():
    """Case 24."""
    a = disease([*VILLAGES[:11], "paris.1"], LETHAL, body_count=4)
    game = remove(rolled(a, roll=6, options={"mutations": True}), [*VILLAGES[:5], "paris.1"])
    assert (choices(game), game.state.seats[A].hand) == ({"ruin paris.1"}, ())
    seat = game.play(A, "ruin paris.1", draws=["war", "fire", 5, 2]).state.seats[A]
    assert (seat.hand, seat.virulence, seat.mortality) == (("fire", "war"), 3, 3)


def test_mutations_stay_within_0_and_6_and_need_the_option():
    a = disease(4, (0, 6), body_count=9)
    game = remove(rolled(a, roll=1, options={"mutations": True}), VILLAGES[:1], ["war", 1, 6])
    assert events(game, bd.DiseaseMutated) == [bd.DiseaseMutated(A, (1, 6), 0, 6)]
    assert not events(remove(rolled(a, roll=1), VILLAGES[:1], ["war"]), bd.DiseaseMutated)


def test_the_game_ends_the_instant_that_a_disease_reaches_the_goal():
    """Case 25, BD-25."""
    a = disease([*VILLAGES[:8], "paris.1", "lyon.1"], LETHAL, body_count=18)
    game = remove(rolled(a, roll=6), ["paris.1", "lyon.1"])
    assert (game.result.winners, game.result.scores[A], game.result.reason) == ((A,), 20, "goal")
    state = game.state
    assert (len(state.units[A]), state.ruins, state.seats[A].hand) == (8, (), ())


def test_the_long_goal_uses_the_last_milestone():
    """BD-25."""
    game = rolled(disease(6, body_count=19), roll=3, players=2, options={"goal": "long"})
    assert remove(game, VILLAGES[:1], ["war"]).state.seats[A].hand == ("war",)


def test_an_empty_deck_is_remade_from_the_discards_alone():
    """BD-26."""
    a = disease(6, body_count=4)
    cards = window().pack.components.cards
    deck = sorted(name for name, card in cards.items() for _ in range(card.count))
    deck.remove("good_weather")
    game = rolled(a, roll=3, effects=["good_weather"], discards=tuple(deck))
    with pytest.raises(pc.DrawNeeded) as caught:
        remove(game, VILLAGES[:1])
    assert set(caught.value.options) == set(deck)
    state = remove(game, VILLAGES[:1], ["fire"]).state
    assert (state.deck_size, state.discards) == (18, ())

    game = rolled(a, disease(hand=deck, resting=True), roll=3, effects=["good_weather"])
    assert remove(game, VILLAGES[:1]).state.seats[A].hand == ()
