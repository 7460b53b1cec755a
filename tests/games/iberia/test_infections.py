"""Infections, outbreaks, epidemics and the historical diseases."""

import pytest

import plaguecore as pc
from plaguecore.games import iberia as ib
from plaguecore.games.iberia import Pile
from tests.games.iberia.positions import (
    INDEX,
    SPARE_EVENT,
    board,
    changed,
    cubes,
    epidemic,
    happened,
    infect,
    offered,
    play,
    table,
    words,
)


def outbreaks(game):
    return [event.city for event in happened(game, ib.OutbreakOccurred)]


def test_two_epidemics_drawn_together_are_resolved_one_after_the_other():
    """Case 2."""
    named = ("vigo", "leon", "madrid", "jaen", "teruel")
    others = tuple(city for city in INDEX.cities if city not in named)
    game = table(
        epidemics=1,
        infection_deck=(("leon", "vigo"), others),
        infection_discards=("jaen", "madrid", "teruel"),
    )
    piles = (Pile(0, True), Pile(26, True), Pile(26, True))
    game = changed(game, deck=pc.replace(game.state.deck, piles=piles))
    with pytest.raises(pc.DrawNeeded) as needed:
        play(game, "end_actions", draws="epidemic epidemic soria cadiz")
    assert needed.value.options == ("cadiz",)
    game = play(game, "end_actions", draws="epidemic epidemic soria cadiz cadiz soria jaen")
    step = game.steps[-1]
    before = step.views()[[type(event) for event in step.events].index(ib.InfectionsBegan)]
    layers = [words("cadiz"), words("soria madrid jaen teruel"), words("vigo leon")]
    assert list(map(set, before.infection_deck)) == [*layers, set(others) - words("soria cadiz")]
    assert (game.state.epidemics, game.state.outbreaks, game.state.hands[0]) == (3, 2, ())
    expected = "cadiz 3, gibraltar 1, sevilla 1, soria 3, burgos 1, zaragoza 1 red, jaen 1"
    assert board(game) == cubes(expected)


def test_in_a_chain_reaction_each_city_has_only_one_outbreak():
    """Case 6."""
    game = infect("lisboa", "lisboa 3, porto 3, coimbra 3, evora 1")
    assert outbreaks(game) == ["lisboa", "coimbra", "porto"]
    expected = "lisboa 3, porto 3, coimbra 3, evora 2, albufeira 1, caceres 1, braga 1, vigo 1"
    assert (board(game), game.state.cube_supply["blue"]) == (cubes(expected), 9)


def test_a_cube_of_another_colour_causes_no_outbreak_in_a_full_city():
    """Case 7."""
    game = infect("badajoz evora", "badajoz 3, evora 3, caceres 3")
    assert outbreaks(game) == ["badajoz", "evora"]
    assert board(game) == cubes(
        "badajoz 3, badajoz 1 blue, evora 3, evora 1 black, caceres 3, caceres 1 black, "
        "ciudad_real 1, cordoba 1, huelva 1 blue, lisboa 1"
    )


def test_the_player_must_spend_a_token_and_chooses_from_which_region():
    """Case 8, IB-14."""
    game = infect("coimbra", "coimbra 3", tokens={"r14": 1, "r19": 2})
    assert offered(game) == {"spend_token coimbra r14", "spend_token coimbra r19"}
    game = play(game, "spend_token coimbra r19")
    assert (game.state.tokens, game.state.outbreaks) == ({"r14": 1, "r19": 1}, 0)
    assert board(game) == cubes("coimbra 3")


@pytest.mark.parametrize(
    ("city", "count", "more"),
    [("cordoba", 1, "malaga 1"), ("malaga", 2, "badajoz 1, ciudad_real 1, jaen 1, malaga 1")],
)
def test_the_player_chooses_which_city_a_scarce_token_saves(city, count, more):
    """Case 9, IB-15."""
    game = infect("sevilla", "sevilla 3, cordoba 3", tokens={"r31": 1})
    assert offered(game) == {"spend_token cordoba r31", "spend_token malaga r31"}
    game = play(game, f"spend_token {city} r31")
    assert game.state.outbreaks == count
    assert board(game) == cubes(f"sevilla 3, cordoba 3, cadiz 1, huelva 1, {more}")


def test_nothing_is_asked_when_there_are_tokens_for_every_city():
    """Case 9c."""
    game = infect("sevilla", "sevilla 3, cordoba 3", tokens={"r31": 2})
    assert (game.to_act, game.state.tokens, game.state.outbreaks) == ((1,), {}, 1)
    assert board(game) == cubes("sevilla 3, cordoba 3, cadiz 1, huelva 1")


@pytest.mark.parametrize(
    ("tokens", "count", "expected"),
    [
        ({}, 1, "girona 3, andorra 1, barcelona 1"),
        ({"r09": 1}, 1, "girona 3, andorra 1, barcelona 1"),
        ({"r09": 2}, 0, "girona 3"),
        ({"r09": 3}, 0, "girona 2"),
    ],
)
def test_each_token_stops_one_cube_of_an_epidemic(tokens, count, expected):
    """Case 10."""
    game = epidemic("girona", "girona 2", tokens=tokens)
    assert (game.state.outbreaks, board(game), game.state.tokens) == (count, cubes(expected), {})


def test_the_eighth_outbreak_ends_the_game_at_once():
    """Case 11a."""
    game = infect("girona", "girona 3, andorra 3", outbreaks=6)
    assert (game.result.reason, game.result.winners, game.state.outbreaks) == ("outbreaks", (), 8)
    assert board(game) == cubes("girona 3, andorra 3, barcelona 1")


def test_the_last_cube_can_be_placed_but_no_more():
    """Case 11b."""
    elsewhere = ", ".join(f"{it} 3 yellow" for it in words("vigo leon jaen soria cadiz porto"))
    game = infect("palma", f"palma 3, {elsewhere}, braga 1 yellow")
    assert (game.result, game.state.cube_supply["yellow"]) == (None, 0)
    assert infect("palma", f"palma 3, {elsewhere}, braga 2 yellow").result.reason == "out_of_cubes"


@pytest.mark.parametrize(("before", "rate"), list(enumerate([2, 2, 3, 3, 4, 4])))
def test_the_infection_rate_follows_its_track(before, rate):
    assert epidemic("vigo", epidemics=before).state.infection_rate == rate


def test_an_epidemic_that_finds_the_deck_empty_still_intensifies():
    game = table(infection_deck=(), infection_discards=tuple(INDEX.cities), hand=("", SPARE_EVENT))
    state = play(game, "end_actions", draws="epidemic vigo jaen").state
    assert (state.infection_deck[0], len(state.infection_deck[1])) == (("jaen",), 47)


MALARIA = {"diseases": ("malaria",)}


@pytest.mark.parametrize(
    ("before", "tokens", "after"),
    [
        ("", {}, "jaen 2"),
        ("jaen 2 yellow", {}, "jaen 2 yellow, jaen 2"),
        ("jaen 2", {}, "jaen 3"),
        ("", {"r31": 1}, "jaen 1"),
        ("jaen 3", {}, "jaen 3, cordoba 1, granada 1, albacete 1 black"),
    ],
)
def test_malaria_puts_two_cubes_in_a_city_that_has_no_black_one(before, tokens, after):
    """Case 29, IB-22."""
    game = infect("jaen", before, tokens=tokens, **MALARIA)
    assert (board(game), game.state.tokens) == (cubes(after), {})


def test_malaria_leaves_epidemics_and_other_colours_alone():
    """IB-22."""
    assert board(epidemic("jaen", **MALARIA)) == cubes("jaen 3")
    assert board(infect("vigo", **MALARIA)) == cubes("vigo 1")


def typhus(infected="burgos 2, burgos 2 yellow", **given):
    return table(infected, at="burgos", diseases=("typhus",), hand=("", SPARE_EVENT), **given)


def test_with_typhus_treating_takes_two_actions_except_for_the_last_red_cube():
    """Case 30."""
    game = typhus(researched=("red",))
    for colour, left in [("red", 2), ("red", 1), ("yellow", 0)]:
        game = play(game, f"treat {colour}")
        assert game.state.actions_left == left
    assert offered(typhus(actions_left=1), "treat") == {"yellow"}


def test_with_typhus_the_rural_doctor_pays_two_actions_at_most():
    """Case 30b, IB-23."""
    game = play(typhus(role="rural_doctor"), "treat red", "remove_cube burgos red")
    assert (game.state.actions_left, board(game)) == (2, cubes("burgos 2 yellow"))
    for first, infected in [("red", "burgos 3"), ("yellow", "burgos 2, burgos 1 yellow")]:
        game = play(
            typhus(infected, role="rural_doctor"), f"treat {first}", "remove_cube burgos red"
        )
        assert game.state.actions_left == 2
    game = play(typhus(role="rural_doctor", actions_left=1), "treat yellow")
    assert offered(game) == {"remove_cube burgos yellow", "done"}


def test_a_cholera_outbreak_also_reaches_clean_cities_two_lines_away():
    """Case 31."""
    game = infect("albufeira", "albufeira 3, porto 1, sevilla 1", diseases=("cholera",))
    expected = "albufeira 3, lisboa 1, huelva 1 blue, coimbra 1, evora 1, porto 1, sevilla 1"
    assert (game.state.outbreaks, board(game)) == (1, cubes(expected))


def test_far_hits_pass_a_protected_city_and_can_be_stopped():
    """IB-24."""
    nurse = {"role": "nurse", "at": "cadiz", "prevention": "r34", "diseases": ("cholera",)}
    game = infect("albufeira", "albufeira 3, porto 1, evora 1, coimbra 1", **nurse)
    assert not game.state.cubes_in("sevilla", "blue")
    game = infect("albufeira", "albufeira 3", **nurse | {"at": "lisboa", "prevention": "r19"})
    assert board(game) == cubes("albufeira 3, huelva 1 blue, evora 1, sevilla 1 blue")


@pytest.mark.parametrize(
    ("draw", "card", "before", "after"),
    [
        (infect, "valencia", "", "valencia 1, alicante 1, palma 1, tarragona 1"),
        (infect, "cartagena", "", "cartagena 1, alicante 1, almeria 1 yellow"),
        (epidemic, "alicante", "", "alicante 3, cartagena 1, valencia 1"),
        (
            infect,
            "alicante",
            "valencia 3",
            "valencia 3, alicante 2, cartagena 2, barcelona 2, palma 1, tarragona 1, albacete 1, "
            "cuenca 1",
        ),
    ],
)
def test_yellow_fever_spills_from_a_port_to_the_ports_beside_it(draw, card, before, after):
    """Case 32, IB-25."""
    game = draw(card, before, diseases=("yellow_fever",))
    assert (board(game), game.state.outbreaks) == (cubes(after), bool(before))


@pytest.mark.parametrize(("before", "each"), [("alicante 1", 2), ("alicante 3", 1)])
def test_an_overflowing_port_spills_only_if_it_gained_a_cube_first(before, each):
    """IB-25."""
    game = epidemic("alicante", before, diseases=("yellow_fever",))
    beside, beyond = f"cartagena {each}, valencia {each}", "palma 1, tarragona 1, almeria 1 yellow"
    assert (board(game), game.state.outbreaks) == (cubes(f"alicante 3, {beside}, {beyond}"), 1)
