"""The fifteen Event cards, and the windows for them."""

import pytest

import plaguecore as pc
from plaguecore.games.iberia import Pile
from tests.games.iberia.positions import (
    INDEX,
    SPARE_EVENT,
    board,
    changed,
    cubes,
    infect,
    offered,
    play,
    refusal,
    table,
    words,
)

ALL = {"event_windows": "all"}


def played(card, infected="", hand=("", ""), **given):
    """Seat 1 has just played a card in seat 0's turn."""
    hands = (hand[0], f"{hand[1]} {card}", *hand[2:])
    return play(table(infected, hand=hands, **given), f"play_card {card}", seat=1)


def answered(game, *commands):
    return play(game, *commands, seat=1)


def test_play_does_not_pause_for_events_after_two_city_cards():
    """Case 19a."""
    game = play(table(hand=("", "good_season")), "end_actions", draws="vigo leon jaen soria")
    assert (game.to_act, board(game)) == ((1,), cubes("jaen 1, soria 1"))


def test_good_season_after_an_epidemic_infects_only_the_bottom_card():
    """Case 19b, IB-9."""
    game = table(hand=("", "good_season"), epidemics=2)
    game = play(game, "end_actions", draws="epidemic vigo jaen")
    assert (game.state.infection_rate, game.to_act, offered(game)) == (3, (0,), {"continue"})
    game = play(game, "play_card good_season", seat=1, draws="soria")
    assert game.steps[-1].draws == (("infection-deck-bottom", "soria"),)
    assert (game.state.infection_deck[0], game.state.turn) == (("jaen",), 2)
    assert not game.state.good_season


def test_good_season_between_two_infection_cards_waits_a_turn():
    """IB-9."""
    game = table(hand=("", "good_season"), options=ALL)
    game = play(play(game, "end_actions", draws="vigo leon"), "continue", draws="jaen")
    assert game.state.window == "between_infections"
    game = play(game, "play_card good_season", seat=1, draws="soria")
    assert game.steps[-1].draws == (("infection-deck", "soria"),)
    game = play(game, "end_actions", seat=1, draws="porto braga cadiz")
    assert board(game) == cubes("jaen 1, soria 1, cadiz 1")


def test_an_event_that_is_drawn_opens_the_key_window():
    """IB-4."""
    game = play(table(), "end_actions", draws="vigo new_rails")
    assert offered(game) == {"continue", "play_card new_rails"}


def test_an_event_drawn_with_an_epidemic_waits_for_it():
    """IB-4."""
    game = play(table(), "end_actions", draws="overseas_migration epidemic jaen")
    assert (game.state.window, board(game)) == ("before_infections", cubes("jaen 3"))


def test_a_window_lies_between_two_epidemics():
    """IB-4."""
    game = table(hand=("", "overseas_migration"))
    piles = (Pile(0, True), Pile(17, True), Pile(17, True), Pile(17, True))
    game = changed(game, deck=pc.replace(game.state.deck, piles=piles))
    game = play(game, "end_actions", draws="epidemic epidemic jaen")
    assert (game.state.window, game.state.epidemics) == ("between_epidemics", 1)
    assert game.state.infection_deck[0] == ("jaen",)
    assert board(play(game, "continue", draws="vigo")) == cubes("jaen 3, vigo 3")


def test_no_event_fits_inside_an_outbreak():
    """IB-4."""
    game = infect("coimbra", tokens={"r14": 1, "r19": 2}, hand=(SPARE_EVENT, "purify_water"))
    assert (offered(game, "play_card"), game.legal(1)) == (set(), ())


@pytest.mark.parametrize(
    ("card", "given"),
    [
        ("good_season", {"good_season": True}),
        ("mail_correspondence", {"hand": "vigo"}),
        ("new_rails", {"railroad_supply": 0}),
        ("overseas_migration", {}),
        ("purify_water", {"tokens": {"r01": 14}}),
        ("ring_railroads", {"railroads": " ".join(map("-".join, INDEX.coastal))}),
        ("science_triumph", {}),
        ("second_chance", {"discards": "madrid"}),
        ("telegraph_message", {}),
        ("when_the_plans_were_good", {"discards": "overseas_migration vigo"}),
        ("when_the_plans_were_good", {"discards": "mail_correspondence", "hand": "vigo"}),
    ],
)
def test_an_event_without_effect_cannot_be_played_and_opens_no_window(card, given):
    """IB-8."""
    game = table(**given | {"hand": (given.get("hand", ""), card)})
    assert refusal(game, f"play_card {card}", seat=1).code == "no_effect"
    with pytest.raises(pc.DrawNeeded):
        play(changed(game, actions_left=1), "carriage toledo")


def test_government_mobilization_gives_each_seat_a_free_move():
    """IB-10."""
    game = played(
        "government_mobilization",
        players=4,
        role=("sailor", "railwayman"),
        at=("vigo", "vigo", "vigo", "vigo"),
        hand=("", "", "jaen toledo"),
        railroads="porto-vigo lisboa-porto",
    )
    assert game.to_act == (0, 1, 2, 3)
    assert {command.tag for command in game.legal(1)} == {"carriage", "train", "stay"}
    game = play(play(game, "ship cadiz", "pay jaen", seat=2), "stay", seat=3)
    assert (game.to_act, game.legal(2)) == ((0, 1), ())
    state = play(play(game, "ship palma"), "train lisboa", seat=1).state
    assert (state.pawns, state.actions_left) == (("palma", "lisboa", "cadiz", "vigo"), 4)
    assert state.discards == ("government_mobilization", "jaen")


def test_hospital_founding_builds_in_any_city_without_a_hospital():
    game = played("hospital_founding", "leon 1", hospitals="madrid")
    assert offered(game, "choose_city", seat=1) == set(INDEX.cities) - {"madrid"}
    game = answered(game, "choose_city leon")
    assert (game.state.hospitals, board(game)) == ({"red": "leon"}, cubes("leon 1"))


def test_mail_correspondence_exchanges_two_cards_between_two_seats():
    game = played("mail_correspondence", players=3, hand=("vigo leon", "", "jaen new_rails"))
    game = answered(game, "send vigo")
    assert offered(game, seat=1) == {"take jaen", "take new_rails"}
    hands = answered(game, "take new_rails").state.hands
    assert hands == (("leon", "new_rails"), (), ("jaen", "vigo"))


def test_new_rails_must_lay_all_its_railroads():
    """IB-11."""
    game = answered(played("new_rails"), "lay_railroad burgos soria")
    assert len(offered(game, seat=1)) == len(offered(game, "lay_railroad", seat=1)) == 74
    state = answered(game, "lay_railroad porto vigo").state
    assert (len(state.railroads), state.discards) == (2, ("new_rails",))


def test_one_more_day_adds_actions_and_only_during_the_actions():
    """IB-12."""
    game = played("one_more_day", role="railwayman", actions_left=0, second_line_built=True)
    assert game.state.actions_left == 2
    assert play(game, "build_railroad toledo").state.question is None
    late = play(
        table(hand=("", f"one_more_day {SPARE_EVENT}")), "end_actions", draws="epidemic vigo jaen"
    )
    assert offered(late, "play_card", seat=1) == {SPARE_EVENT}


def test_overseas_migration_removes_one_or_two_cubes_from_anywhere():
    game = played("overseas_migration", "vigo 3, jaen 1")
    assert "done" not in offered(game, seat=1)  # IB-8
    game = answered(game, "remove_cube vigo blue")
    assert board(answered(game, "done")) == cubes("vigo 2, jaen 1")
    game = answered(game, "remove_cube jaen black")
    assert (board(game), game.to_act) == (cubes("vigo 2"), (0,))


def test_purify_water_places_one_or_two_tokens_anywhere():
    game = answered(played("purify_water"), "place_token r30")
    assert answered(game, "done").state.tokens == {"r30": 1}
    game = answered(game, "place_token r30")
    assert (game.state.tokens, game.to_act) == ({"r30": 2}, (0,))
    assert answered(played("purify_water", tokens={"r01": 13}), "place_token r30").to_act == (0,)


def test_ring_railroads_lays_three_railroads_between_ports_if_the_supply_lasts():
    """Case 22, IB-11."""
    game = played("ring_railroads")
    lines = offered(game, "lay_railroad", seat=1)
    assert (len(lines), "almeria cartagena" in lines) == (12, True)
    assert not lines & {"cadiz gibraltar", "bilbao santander"}
    two = "lay_railroad almeria cartagena", "lay_railroad porto vigo"
    assert len(offered(answered(game, *two), seat=1)) == 10
    assert answered(game, *two, "lay_railroad lisboa porto").to_act == (0,)
    assert answered(played("ring_railroads", railroad_supply=2), *two).to_act == (0,)


def test_science_triumph_takes_a_cube_from_each_city_of_a_region_and_can_be_repeated():
    """Case 21."""
    infected = "lisboa 3, evora 1, evora 1 black, huelva 2, porto 2"
    game = played("science_triumph", infected, hand=("", "when_the_plans_were_good"))
    game = answered(game, "choose_region r29", "remove_cube evora black", "remove_cube lisboa blue")
    assert offered(game, seat=1) == {"remove_cube huelva black", "done"}
    game = answered(game, "remove_cube huelva black")
    assert board(game) == cubes("lisboa 2, evora 1, huelva 1, porto 2")
    game = answered(game, "play_card when_the_plans_were_good", "choose_region r19")
    game = answered(game, "remove_cube lisboa blue", "remove_cube porto blue")
    assert board(game) == cubes("lisboa 1, evora 1, huelva 1, porto 1")
    assert game.state.discards == ("science_triumph", "when_the_plans_were_good")


def test_when_the_plans_were_good_offers_what_could_be_played():
    game = played("when_the_plans_were_good", discards="good_season one_more_day science_triumph")
    assert offered(game, seat=1) == {"repeat good_season", "repeat one_more_day"}
    assert answered(game, "repeat one_more_day").state.actions_left == 6


def test_second_chance_recovers_the_card_of_the_players_own_city():
    state = played("second_chance", at=("madrid", "vigo"), discards="madrid vigo").state
    assert (state.hands, state.discards) == (((), ("vigo",)), ("madrid", "second_chance"))


def test_ships_arrive_brings_chosen_pawns_to_one_port():
    game = played("ships_arrive", players=3, at=("madrid", "vigo", "soria"))
    assert len(offered(game, "choose_city", seat=1)) == 19
    game = answered(game, "choose_city vigo")
    assert offered(game, seat=1) == {"choose_pawn 0", "choose_pawn 2"}
    assert answered(game, "choose_pawn 2", "choose_pawn 0").state.pawns == ("vigo",) * 3
    assert "vigo" not in offered(played("ships_arrive", at=("vigo", "vigo")), "choose_city", seat=1)


def test_telegraph_message_sends_one_or_two_city_cards_the_same_way():
    game = played("telegraph_message", players=3, hand=("vigo leon jaen new_rails", "soria", ""))
    assert offered(game, "send", seat=1) == words("vigo leon jaen soria")
    game = answered(game, "send vigo", "give 2")
    assert offered(game, seat=1) == {"send jaen", "send leon", "done"}
    assert answered(game, "done").state.hands[2] == ("vigo",)
    game = answered(game, "send leon")
    assert (game.state.hands[2], game.to_act) == (("leon", "vigo"), (0,))


def test_travel_day_and_night_moves_any_pawn_to_any_city():
    game = answered(played("travel_day_and_night"), "choose_pawn 0")
    assert offered(game, "choose_city", seat=1) == set(INDEX.cities) - {"madrid"}
    state = answered(game, "choose_city palma").state
    assert (state.pawns[0], state.actions_left) == ("palma", 4)


def test_several_seats_can_be_over_the_hand_limit_at_once():
    full = "vigo leon jaen soria cadiz porto braga palma bilbao"
    game = table(
        players=3,
        hand=(full, "madrid toledo huelva malaga burgos teruel cuenca", "telegraph_message"),
    )
    game = play(game, "play_card telegraph_message", "send vigo", "give 1", "done", seat=2)
    assert game.to_act == (0, 1)


def test_without_influx_the_draw_follows_the_actions_with_no_window():
    """IB-4."""
    game = play(table(hand=("", SPARE_EVENT), options=ALL), "end_actions", draws="vigo leon")
    assert (game.state.hands[0], game.state.window) == (("leon", "vigo"), "before_infections")
