"""The seven roles."""

import plaguecore as pc
from plaguecore.games import iberia as ib
from plaguecore.games.iberia import Pile, PlayerDeck
from tests.games.iberia.positions import (
    board,
    changed,
    cubes,
    epidemic,
    happened,
    infect,
    offered,
    play,
    refusal,
    table,
    words,
)


def test_the_agronomist_places_a_token_without_a_card_and_may_purify_with_three():
    """Case 12."""
    game = play(table(role="agronomist", at="albufeira", hand="cadiz"), "place_token r29")
    assert game.state.tokens == {"r29": 1}
    game = play(game, "purify r29")
    assert offered(game) == {"use_tokens 2", "use_tokens 3"}
    state = play(game, "use_tokens 3").state
    assert (state.tokens, state.token_supply, state.actions_left) == ({"r29": 4}, 10, 2)


def test_the_agronomist_is_not_asked_without_a_third_token():
    game = table(role="agronomist", at="albufeira", hand="cadiz", tokens={"r01": 12})
    game = play(game, "purify r29")
    assert game.state.tokens["r29"] == 2
    assert not offered(game, "place_token")


NURSE = {"role": "nurse", "at": "valladolid", "prevention": "r13", "tokens": {"r13": 1}}


def test_the_nurse_keeps_all_cubes_from_the_cities_around_her_token():
    """Case 13, IB-13."""
    game = epidemic("madrid", "madrid 2, toledo 3", **NURSE)
    assert (board(game), game.state.tokens) == (cubes("madrid 2, toledo 3"), {"r13": 1})
    game = infect("toledo", "madrid 2, toledo 3", **NURSE)
    assert board(game) == cubes("madrid 2, toledo 3, caceres 1 black, ciudad_real 1")
    assert (game.state.outbreaks, game.state.tokens, game.state.prevention) == (
        1,
        {"r13": 1},
        "r13",
    )
    assert offered(play(table(**NURSE), "carriage burgos"), "protect") == words("r03 r07 r11")


def test_a_protected_city_has_no_outbreak():
    """IB-13."""
    assert infect("madrid", "madrid 3", **NURSE).state.outbreaks == 0


def test_the_nurse_chooses_once_the_whole_event_is_over():
    game = table(hand=("", "ships_arrive"), **NURSE)
    game = play(game, "play_card ships_arrive", "choose_city porto", "choose_pawn 0", seat=1)
    assert game.to_act == (1,)
    assert offered(play(game, "done", seat=1), "protect") == words("r10 r14 r19")


def test_the_politician_gives_away_or_swaps_the_card_of_his_city():
    """Case 14."""
    game = table(players=3, at="toledo", hand="toledo vigo", discards="madrid jaen new_rails")
    assert offered(game, "give") == {"1", "2"}
    assert play(game, "give 2").state.hands == (("vigo",), (), ("toledo",))
    assert offered(game, "swap") == {"toledo"}
    game = play(game, "swap toledo")
    assert offered(game) == {"take jaen", "take madrid"}
    state = play(game, "take jaen").state
    assert (state.hands[0], state.discards) == (("jaen", "vigo"), ("madrid", "new_rails", "toledo"))
    assert state.actions_left == 3


def test_the_politician_takes_the_card_of_his_city():
    """Case 14a."""
    game = table(at="toledo", hand="vigo", discards="toledo madrid jaen new_rails")
    assert (offered(game, "give"), offered(game, "swap")) == (set(), {"vigo"})
    assert play(game, "swap vigo").state.hands[0] == ("toledo",)


def test_the_railwayman_builds_a_second_line_once_a_turn_and_takes_a_passenger():
    """Case 15."""
    game = table(role=("railwayman", "nurse"), at=("zaragoza", "zaragoza"), prevention="r09")
    game = play(game, "build_railroad huesca")
    assert offered(game) == {"lay_railroad huesca pamplona", "done"}
    game = play(game, "lay_railroad huesca pamplona", "build_railroad madrid")
    assert offered(game, "train") == words("huesca madrid pamplona")
    game = play(game, "train pamplona", "carry 1")
    assert (game.to_act, offered(game, "protect", seat=1)) == ((1,), {"r01", "r06"})
    state = play(game, "protect r01", seat=1).state
    assert (state.pawns, state.railroad_supply, state.actions_left) == (("pamplona",) * 2, 17, 1)


def test_the_railwayman_keeps_his_second_line_if_he_declines_it():
    game = table(role="railwayman", at="zaragoza")
    game = play(game, "build_railroad huesca", "done", "build_railroad soria")
    assert offered(game) == {"lay_railroad burgos soria", "done"}


def test_the_scientist_purifies_with_any_card_and_reorders_the_top_three_for_all_to_see():
    """Case 16, IB-1."""
    game = table(role="royal_academy_scientist", at="soria", hand="lisboa")
    assert offered(game, "purify") == {"r07", "r11"}
    piles = (Pile(1, True), Pile(11, True), Pile(19, True), Pile(20, True))
    game = changed(game, deck=pc.replace(game.state.deck, piles=piles))
    game = play(game, "peek", draws="epidemic vigo jaen")
    assert game.state.deck.piles[0] == Pile(10, True)
    game = play(game, "put_next vigo", "put_next jaen")
    assert game.view(1).deck.known == game.view(None).deck.known == ("vigo", "jaen", "epidemic")
    game = play(game, "end_actions", draws="leon madrid")
    assert [stream for stream, _ in game.steps[-1].draws] == ["infection-deck"] * 2
    assert game.state.hands[0] == ("jaen", "lisboa", "vigo")
    game = play(game, "end_actions", seat=1, draws="porto palma leon madrid")
    assert [event.card for event in happened(game, ib.CardDrawn)][2:] == ["epidemic", "porto"]


def test_the_scientist_sees_what_is_left_and_two_epidemics_are_one_choice():
    game = table(role="royal_academy_scientist")
    twice = changed(game, deck=PlayerDeck((), (), 0, known=("epidemic", "vigo", "epidemic")))
    assert offered(play(twice, "peek")) == {"put_next epidemic", "put_next vigo"}
    assert play(twice, "peek", "put_next vigo").state.deck.known == ("vigo", "epidemic", "epidemic")
    last = changed(game, deck=PlayerDeck((), (), 0, (Pile(0, True),)))
    assert play(last, "peek", draws="epidemic").state.deck.known == ("epidemic",)
    assert refusal(changed(game, deck=PlayerDeck((), (), 0)), "peek").code == "deck_empty"


def test_the_rural_doctor_takes_a_second_cube_from_a_city_that_shares_a_region():
    """Case 17."""
    game = table("granada 1, cartagena 2, sevilla 3", role="rural_doctor", at="granada")
    game = play(game, "treat black")
    assert offered(game) == {"remove_cube cartagena yellow", "done"}
    game = play(game, "remove_cube cartagena yellow")
    assert (board(game), game.state.actions_left) == (cubes("cartagena 1, sevilla 3"), 3)
    assert not offered(game, "treat")  # IB-7


def test_the_second_cube_may_be_of_any_colour_and_may_be_declined():
    """IB-7."""
    game = play(table("granada 1, granada 1 red", role="rural_doctor", at="granada"), "treat black")
    assert board(play(game, "remove_cube granada red")) == {}
    assert board(play(game, "done")) == cubes("granada 1 red")


def test_the_sailor_sails_without_a_card_and_may_take_a_passenger():
    """Case 18."""
    game = table(players=3, role="sailor", at=("cadiz",) * 3)
    assert len(offered(game, "ship")) == 18
    game = play(game, "ship vigo")
    assert offered(game) == {"carry 1", "carry 2", "done"}
    assert play(game, "carry 2").state.pawns == ("vigo", "cadiz", "vigo")
    assert play(game, "done").state.pawns == ("vigo", "cadiz", "cadiz")
    assert not offered(table(role="sailor", at="sevilla"), "ship")


def test_the_scientist_is_not_told_that_the_colour_matters():
    refused = refusal(table(role="royal_academy_scientist", at="soria"), "purify r07")
    assert (refused.code, "colour" in str(refused)) == ("no_matching_card", False)
