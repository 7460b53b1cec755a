"""The codes of refused commands that other tests do not meet."""

import pytest

import plaguecore as pc
from tests.games.orleans.positions import drawing, facing, plagued, planning, play, refusal, table

FULL = {"village": "farmer boatman craftsman", "ship": "monk monk monk", "town_hall": "knight -"}


@pytest.mark.parametrize(
    ("commands", "code"),
    [
        (["act palace"], "unknown_place"),
        (["take_tile village"], "unknown_tile"),
        (["travel paris"], "unknown_town"),
        (["give gold"], "unknown_good"),
        (["fulfil z1"], "unknown_card"),
        (["recall village -1"], "unknown_slot"),
        (["act winery"], "not_your_place"),
        (["act castle"], "not_activated"),
        (["act guildhall"], "no_station_left"),
        (["fulfil a2"], "card_not_held"),
        (["fulfil a4"], "card_not_payable"),
        (["fulfil c2"], "cannot_pay"),
        (["draw 1"], "not_now"),
        (["act ship", "pass"], "not_now"),
        (["act ship", "move tours water"], "not_connected"),
        (["act ship", "move vierzon road"], "wrong_way"),
        (["act ship", "move blois water", "take_good wool"], "not_on_offer"),
        (["act village", "recruit monk"], "not_on_offer"),
        (["act town_hall", "send 1 city_watch"], "nothing_to_send"),
        (["pass", "pass"], "not_your_turn"),
    ],
)
def test_in_the_actions(commands, code):
    on, routes = FULL | {"guildhall": "monk monk monk"}, {"blois.orleans.water": "wine"}
    game = plagued(on=on, hand="a4 c2", unbuilt_stations=0, routes=routes)
    assert refusal(play(game, *commands[:-1]), commands[-1]) == code


@pytest.mark.parametrize(
    ("given", "command", "code"),
    [
        ({"clearing": (0,), "market": "6 corpse"}, "draw 0", "corpses_first"),
        ({}, "draw 5", "allowance_spent"),
        ({"market": "7 farmer"}, "draw 2", "market_full"),
        ({}, "draw 1", "bag_too_small"),
        ({}, "draw -1", "not_legal"),
        ({}, "recall winery 0", "not_your_place"),
        ({"on": {"castle": "technology - -"}}, "recall castle 0", "nothing_to_recall"),
        ({"on": FULL, "allowance": 0}, "recall village 0", "allowance_spent"),
    ],
)
def test_in_the_followers_phase(given, command, code):
    assert refusal(drawing(plague=True, **given), command) == code


@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("place knight ship 2", "follower_not_available"),
        ("place farmer winery 0", "not_your_place"),
        ("place farmer ship 0", "slot_taken"),
    ],
)
def test_in_planning(command, code):
    game = play(planning(market="2 farmer"), "place farmer ship 0")
    assert refusal(game, command) == code


@pytest.mark.parametrize(
    ("event", "command", "code"),
    [
        ("a_harvest", "give wool", "cannot_give"),
        ("a_training", "train knight", "track_ended"),
        ("d_arson", "forfeit place_tile infirmary", "cannot_forfeit"),
        ("a_indulgence", "recruit monk", "not_on_offer"),
        ("c_grave_goods", "bury 9", "not_legal"),
    ],
)
def test_in_an_event(event, command, code):
    given = {"goods": {"wool": 1, "wine": 1}, "tracks": {"knight": 5}, "market": "corpse"}
    assert refusal(facing(event, on={"school": "", "brewery": "-"}, **given), command) == code


def test_a_follower_is_refused_for_the_true_cause():
    game = play(table(on=FULL, tracks={"knight": 5}), "act village")
    assert refusal(game, "recruit knight") == "not_on_offer"  # the Village never gives one
    game = facing("a_indulgence", supply={"farmer": 0})
    assert refusal(game, "recruit farmer") == "follower_exhausted"
    with pytest.raises(pc.IllegalCommand, match="random"):  # OR-15
        play(facing("harvest", coins=4, bag="knight"), "forfeit follower knight")


def test_a_refusal_is_in_the_games_words():
    with pytest.raises(pc.IllegalCommand, match="Orléans is not connected to Tours by water"):
        play(table(on=FULL), "act ship", "move tours water")
