"""The setup, the first turn, turn order, dropping out and the end."""

import pytest

import plaguecore as pc
from plaguecore.games import black_death as bd
from plaguecore.games.black_death import BlackDeath
from tests.games.black_death.positions import (
    STARTS,
    VILLAGES,
    A,
    B,
    C,
    choices,
    designed,
    disease,
    events,
    infecting,
    need,
    play,
    refused,
    rolled,
    squares,
    window,
)


@pytest.mark.parametrize(
    ("variant", "virulences", "deck"),
    [("standard", "12345", 17), ("fast", "2345", 14), ("slow", "1234", 17), ("y1665", "1234", 12)],
)
def test_each_variant_has_its_own_designs_and_its_own_deck_after_the_deal(
    variant, virulences, deck
):
    """Case 1, BD-29."""
    game = pc.new(BlackDeath, 3, options={"variant": variant, "markers": False}, draws=[0, 1])
    assert choices(game) == {f"design {virulence}" for virulence in virulences}
    assert refused(game, "design 6") == "rating_out_of_range"
    assert designed(variant=variant).state.deck_size == deck


@pytest.mark.parametrize(
    ("goal", "by_players"),
    [("standard", [20, 20, 15, 15, 10]), ("first_game", [10] * 5), ("long", [30, 20, 20, 15, 15])],
)
def test_the_goal_depends_on_the_number_of_players(goal, by_players):
    """Case 1."""
    games = [pc.new(BlackDeath, players, options={"goal": goal}) for players in range(2, 7)]
    assert [game.state.goal for game in games] == by_players


def test_variants_exclude_one_another():
    """BD-29."""
    with pytest.raises(pc.SetupError, match="variant"):
        pc.new(BlackDeath, options={"variant": "fast,slow"})


def test_a_turn_limit_below_one_is_refused():
    with pytest.raises(pc.SetupError, match="max_turns"):
        pc.new(BlackDeath, options={"max_turns": 0})


def test_the_default_names_are_diseases():
    assert pc.new(BlackDeath, 3).players == ("Scrofula", "The Sweat", "Bloody Flux")


def test_roll_offs_are_single_draws_and_play_passes_to_the_left():
    """BD-2."""
    with pytest.raises(pc.DrawNeeded) as caught:
        pc.new(BlackDeath, 4, draws=[2])
    assert (caught.value.stream, caught.value.options) == ("draft-order", (0, 1, 3))
    assert designed(4, first=2).state.order == (2, 3, 0, 1)


def test_each_seat_picks_and_designs_openly_before_the_next():
    """BD-3."""
    game = pc.new(BlackDeath, 3, draws=[C, A]).play(C, "pick_marker ship_rats")
    assert (game.to_act, game.state.phase) == ((C,), "design")
    game = game.play(C, "design 4")
    assert game.to_act == (A,)
    seen = game.view(A).seats[C]
    assert (seen.marker, seen.virulence, seen.mortality) == ("ship_rats", 4, 2)
    assert len(game.legal(A)) == 5
    assert refused(game, "pick_marker ship_rats") == "marker_taken"
    assert refused(game, "pick_marker cats") == "unknown_marker"


def test_a_first_turn_places_two_units_and_takes_attempts_and_points_from_the_ratings():
    """Case 2, BD-4, BD-6."""
    game = window(disease(ratings=(4, 2), fresh=True), disease(hand=["bad_weather_travel"]), turn=1)
    game = game.play(B, "play_card bad_weather_travel").play(A, "begin", draws=[])
    assert squares(game, "place") == set(STARTS)
    game = play(game, "place dimashq.1", "place moskva.1")
    assert (game.state.phase, game.state.attempts) == ("infect", 2)
    game = game.play(A, "done")
    assert game.state.move_points == 4
    assert events(game.play(A, "done", draws=[3]), bd.MortalityRolled)


def test_only_the_two_counts_ignore_cards_and_markers():
    """BD-6."""
    first = disease(ratings=(4, 2), fresh=True, marker="persistent")
    game = window(first, effects=["famine", "good_weather", "flagellants"], turn=1)
    game = play(game, "begin", "place dimashq.2", "place dimashq.3")
    assert (game.state.attempts, need(game, "halab.1")) == (2, 3)
    assert game.play(A, "done").state.move_points == 4


def test_a_first_turn_neither_converts_nor_moves_a_rivals_units():
    """Case 3."""
    game = window(disease(fresh=True), disease("dimashq.1 halab.1"), turn=1)
    game = play(game, "begin", "place dimashq.2", "place dimashq.3")
    assert squares(game, "infect") == {"yerushalayim.1", "yerushalayim.2", "halab.2", "famagusta.1"}
    assert refused(game, "infect halab.1") == "first_turn"
    game = game.play(A, "done")
    assert squares(game, "pick_unit") == {"dimashq.2", "dimashq.3"}
    assert refused(game, "pick_unit halab.1") == "first_turn"


def test_with_no_room_to_start_a_disease_converts_one_unit_to_get_in():
    """Case 4, BD-5."""
    game = window(disease(fresh=True), disease(STARTS), turn=1).play(A, "begin")
    assert (game.state.phase, game.state.attempts) == ("infect", 3)
    assert squares(game, "infect") == set(STARTS)
    game = game.play(A, "infect dimashq.1", draws=[3])
    assert events(game, bd.UnitConverted) == [
        bd.UnitConverted(A, "dimashq.1", None, 3, 3, False, B)
    ]
    assert (game.state.attempts, choices(game)) == (2, {"done"})


def test_a_seat_that_could_place_one_unit_forfeits_the_second():
    """BD-5."""
    game = play(
        window(disease(fresh=True), disease(STARTS[:-1]), turn=1), "begin", "place moskva.2"
    )
    assert (game.state.phase, game.state.units[A]) == ("infect", ("moskva.2",))
    assert not squares(game, "infect") & set(STARTS)


def end_of_turn(*diseases, draws=(), **more):
    """A, who is last and has 3 units, kills nobody."""
    return rolled(*diseases, roll=2, then=draws, order=(B, C, A), **more)


def test_the_lowest_body_count_goes_first_then_the_fewest_units_then_chance():
    """Case 5, BD-1."""
    a, b = disease(3, body_count=7), disease(STARTS[:9], body_count=4)
    c = disease(VILLAGES[3:9], body_count=4)
    assert end_of_turn(a, b, c).state.order == (C, B, A)
    b = disease(STARTS[:6], body_count=4)
    assert end_of_turn(a, b, c, draws=[B]).state.order == (B, C, A)
    assert end_of_turn(a, b, c, draws=[C]).state.order == (C, B, A)


def test_at_the_turn_limit_the_highest_body_count_wins_then_the_most_units():
    """Case 34."""
    a, c = disease(4, body_count=12), disease(STARTS + VILLAGES[14:], body_count=9)
    b = disease(VILLAGES[7:14], body_count=12)
    game = end_of_turn(a, b, c, turn=10, options={"max_turns": 10})
    assert game.result == pc.Result((B,), (2, 1, 3), (12, 12, 9), "turn_limit")
    assert (game.to_act, game.legal(A)) == ((), ())
    game = end_of_turn(disease(7, body_count=12), b, c, turn=10, options={"max_turns": 10})
    assert game.result.winners == (A, B)
    assert end_of_turn(a, b, c, turn=9, options={"max_turns": 10}).state.turn == 10


def quitter():
    return disease(4, body_count=6, hand=["fire", "war"], marker="relapsing")


def test_dropping_out_abandons_the_units_and_starts_a_new_disease():
    """Case 31."""
    game = window(quitter()).play(A, "drop_out").play(A, "design 4", draws=["famine"])
    state = game.state
    assert (set(state.abandoned), state.spare_colours) == (set(VILLAGES[:4]), 2)
    assert (state.seats[A].body_count, state.seats[A].hand) == (0, ("famine",))
    assert (state.discards, state.seats[A].marker) == (("fire", "war"), "relapsing")
    game = play(game, "place moskva.1", "place moskva.2")
    assert game.state.attempts == 2
    assert "smolensk.1" not in squares(game, "infect")
    assert game.play(A, "done").state.move_points == 4
    assert "A II" in pc.text(game)
    game = game.play(A, "done").play(A, "done", draws=[2]).play(A, "rest")
    for seat, draws in ((B, []), (C, [B])):
        game = play(game.play(seat, "begin", draws=[1, 1]), "done", seat=seat)
        game = game.play(seat, "done", draws=draws)
    for seat in (B, C):
        game = play(game.play(seat, "begin", draws=[1, 1]), "done", "done", seat=seat)
    assert (game.to_act, refused(game, "drop_out")) == ((A,), "cannot_drop_out")


def test_with_six_seats_the_units_of_a_drop_out_leave_the_map():
    """Case 31."""
    state = window(quitter(), players=6).play(A, "drop_out").state
    assert (state.abandoned, state.units[A], state.spare_colours) == ((), (), 0)


def test_a_seat_drops_out_only_once_and_not_before_its_first_turn():
    """Case 31, BD-28."""
    assert refused(window(disease(drop_outs=1)), "drop_out") == "cannot_drop_out"
    assert refused(window(disease(fresh=True)), "drop_out") == "cannot_drop_out"


def test_rivals_may_attack_a_restarted_disease_at_once():
    """BD-28."""
    game = window(disease(), disease("smolensk.1")).play(A, "drop_out")
    game = play(game.play(A, "design 3", draws=["war"]), "place moskva.1", "place moskva.2", "done")
    game = game.play(A, "done", draws=[2]).play(A, "pass").play(B, "begin", draws=[2, 2])
    assert "moskva.1" in squares(game, "infect", B)
    assert "moskva.1" in squares(game.play(B, "done"), "pick_unit", B)


def test_abandoned_units_block_and_can_only_be_converted():
    game = infecting(disease("lyon.1"), abandoned=("paris.2",))
    assert need(game, "paris.2") == 2
    after = game.play(A, "infect paris.2", draws=[2]).state
    assert (after.abandoned, after.units[A]) == ((), ("lyon.1", "paris.2"))
    game = game.play(A, "done")
    assert refused(game, "pick_unit paris.2") == "abandoned"
    assert refused(game.play(A, "pick_unit lyon.1"), "move_to paris.2") == "occupied"


def test_the_year_1665_has_its_own_squares_and_draws_two_cards():
    """Case 32."""
    late = {"options": {"variant": "y1665"}}
    game = infecting(disease("tunis.1 brugge.1 kyiv.1", (3, 2)), **late)
    assert {"alger.1", "alger.2", "london.3"} <= squares(game, "infect")
    assert refused(game, "infect kaffa.2") == "unknown_square"
    game = infecting(disease("alger.1", (3, 2)), **late)
    reached = {square.split(".")[0] for square in squares(game, "infect")}
    assert reached == {"alger", "tunis", "fas", "barcelona", "marseille"}

    game = infecting(disease("tunis.1", hand=["quarantine"]))
    assert refused(game, "infect alger.1") == "unknown_square"
    assert refused(game, "play_card quarantine alger") == "unknown_region"

    game = rolled(disease(6, (3, 2), body_count=4), roll=4, **late)
    with pytest.raises(pc.DrawNeeded) as caught:
        game.play(A, "remove konya.1")
    assert not {"crusade", "mongols"} & set(caught.value.options)
    assert game.play(A, "remove konya.1", draws=["war", "war"]).state.seats[A].hand == (
        "war",
        "war",
    )
