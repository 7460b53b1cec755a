"""The Influx of Patients challenge."""

import pytest

from plaguecore.games import iberia as ib
from tests.games.iberia.positions import (
    SPARE_EVENT,
    board,
    cubes,
    epidemic,
    happened,
    infect,
    offered,
    play,
    table,
)

INFLUX = {"influx": True}


def patients(infected, **given):
    """The step in which patients move, with a window after it that stops the turn."""
    options = INFLUX | {"event_windows": "all"}
    return play(table(infected, hand=("", SPARE_EVENT), options=options, **given), "end_actions")


def test_a_hospital_clears_its_city_each_time_and_frees_its_tokens_once():
    """Case 23, IB-16."""
    game = table(
        "madrid 3, madrid 1 black, burgos 2", hand="madrid hospital_founding", options=INFLUX
    )
    assert game.state.token_supply == 6
    game = play(game, "build_hospital")
    assert (game.state.token_supply, board(game)) == (8, cubes("madrid 1 black, burgos 2"))
    game = play(game, "play_card hospital_founding", "choose_city burgos")
    assert (game.state.token_supply, board(game)) == (8, cubes("madrid 1 black"))
    assert not offered(table(hand="madrid", hospitals="madrid", options=INFLUX), "build_hospital")


@pytest.mark.parametrize(
    ("city", "after"),
    [("burgos", "burgos 1, valladolid 1, leon 1"), ("leon", "burgos 2, salamanca 1 red")],
)
def test_the_player_chooses_which_of_the_closest_patients_moves(city, after):
    """Case 24."""
    infected = "madrid 1, burgos 2, leon 1, pamplona 3, toledo 1"
    game = patients(infected, hospitals="madrid", tokens={"r13": 1})
    assert offered(game) == {"choose_city burgos", "choose_city leon"}
    game = play(game, f"choose_city {city}")
    assert board(game) == cubes(f"madrid 1, pamplona 3, toledo 1, {after}")
    assert (game.state.tokens, game.state.window) == ({"r13": 1}, "before_draw")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("santiago 1", "lisboa 1"),
        ("santiago 1, caceres 1", "santiago 1, coimbra 1"),
        ("a_coruna 1", "santiago 1"),
    ],
)
def test_the_closest_patient_is_found_by_lines_but_travels_by_train(before, after):
    """Case 25, IB-18."""
    game = patients(before, hospitals="lisboa", railroads="santiago-vigo porto-vigo lisboa-porto")
    assert board(game) == cubes(after)


def test_equally_fast_routes_are_a_choice():
    """IB-18."""
    game = patients("huelva 1 blue", hospitals="lisboa")
    assert offered(game) == {"move_patient albufeira", "move_patient evora"}


def test_hospitals_call_in_colour_order_researched_or_not():
    """IB-17."""
    infected = "palma 1, sevilla 1, soria 1, vigo 1"
    game = patients(infected, hospitals="valencia cadiz burgos porto", researched=("red",))
    moved = [event.colour for event in happened(game, ib.PatientMoved)]
    assert moved == ["blue", "red", "black", "yellow"]


def test_the_key_windows_do_not_stop_after_the_patients():
    game = table("soria 1", hospitals="burgos vigo", hand=("", SPARE_EVENT), options=INFLUX)
    game = play(game, "end_actions", draws="vigo leon jaen cadiz")
    assert board(game) == cubes("burgos 1, jaen 1, cadiz 1")


def test_a_fourth_patient_overruns_the_hospital_and_all_flee_past_the_tokens():
    """Case 26."""
    game = patients("cadiz 3, sevilla 1", hospitals="cadiz", tokens={"r34": 2})
    assert (board(game), game.state.outbreaks) == (cubes("cadiz 4"), 0)
    game = play(game, *["move_patient gibraltar", "move_patient sevilla"] * 2)
    assert (board(game), game.state.outbreaks) == (cubes("gibraltar 2, sevilla 2"), 1)
    assert game.state.tokens == {"r34": 2}


def test_an_infection_card_overruns_a_hospital_and_those_who_flee_cause_an_outbreak():
    """Case 27, IB-21."""
    game = infect("alicante", "alicante 3, cartagena 3", hospitals="alicante", options=INFLUX)
    game = play(game, "move_patient valencia", "move_patient cartagena")
    assert board(game) == cubes("valencia 3, cartagena 3, albacete 1, almeria 1 yellow")
    assert (game.state.outbreaks, game.state.cube_supply["yellow"]) == (2, 16)


def test_a_hospital_can_be_overrun_by_cubes_of_another_colour():
    """Case 28, IB-20."""
    game = infect("evora", "huelva 1, huelva 3 blue, evora 3", hospitals="huelva", options=INFLUX)
    assert offered(game) == {"move_patient albufeira", "move_patient sevilla"}
    game = play(game, *["move_patient albufeira", "move_patient sevilla"] * 2)
    expected = "evora 3, lisboa 1, badajoz 1 blue, huelva 1, albufeira 2, sevilla 2 blue"
    assert (board(game), game.state.outbreaks) == (cubes(expected), 2)


def test_a_patient_who_meets_a_full_city_causes_an_outbreak():
    """IB-19."""
    railroads = "madrid-zaragoza soria-zaragoza burgos-soria burgos-vitoria bilbao-vitoria"
    game = patients("santander 1, bilbao 3", hospitals="madrid", railroads=railroads)
    game = play(game, "move_patient bilbao")
    assert board(game) == cubes("bilbao 3, santander 1, san_sebastian 1, vitoria 1")
    assert game.state.outbreaks == 1


def test_patients_with_nowhere_to_go_return_to_the_supply():
    """IB-21."""
    game = infect("girona", "girona 3, andorra 3, barcelona 3", hospitals="girona", options=INFLUX)
    game = play(game, "move_patient andorra")
    assert [event.to for event in happened(game, ib.PatientLost)] == [
        "andorra",
        "barcelona",
        None,
        None,
    ]
    assert (game.state.cubes_in("girona", "yellow"), game.state.outbreaks) == (0, 3)


def test_an_epidemic_adds_only_the_fourth_cube_and_an_overrun_can_lose_the_game():
    game = epidemic("cadiz", "cadiz 3", hospitals="cadiz", options=INFLUX, outbreaks=7)
    assert board(game) == cubes("cadiz 4")
    game = play(game, *["move_patient gibraltar", "move_patient sevilla"] * 2)
    assert game.result.reason == "outbreaks"


def test_an_overrun_has_no_far_hits():
    """IB-24."""
    game = infect(
        "albufeira", "albufeira 3", hospitals="albufeira", options=INFLUX, diseases=("cholera",)
    )
    game = play(game, *["move_patient lisboa", "move_patient huelva"] * 2)
    assert board(game) == cubes("lisboa 2, huelva 2 blue")


def test_without_the_challenge_a_hospital_has_plain_outbreaks():
    assert board(infect("cadiz", "cadiz 3", hospitals="cadiz")) == cubes(
        "cadiz 3, gibraltar 1, sevilla 1"
    )
