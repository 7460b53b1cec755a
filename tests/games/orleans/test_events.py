"""The hour glass tiles that no example of play covers, torture, and their rulings."""

from collections import Counter

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.games.orleans import Orleans
from tests.games.orleans.positions import (
    change,
    coins,
    facing,
    legal,
    me,
    plagued,
    play,
    refusal,
    table,
    tags,
    tiles,
)


def test_the_base_game_uses_each_tile_three_times():
    state = play_out(pc.new(Orleans, 2, seed=3, options={"plague": False}), "random").state
    events = ("pilgrimage", "income", "trading_day", "harvest", "taxes", "plague")
    assert Counter((*state.past_events, state.event)) == dict.fromkeys(events, 3)


@pytest.mark.parametrize(
    ("event", "gain"),
    [
        *[("income", 3), ("a_income", 6), ("trading_day", 2), ("b_trading_day", 2)],
        *[("taxes", -1), ("c_goods_tax", -1), ("d_development_tax", -3)],
        ("victory_over_plague", 0),
    ],
)
def test_or_35_incomes_pay_and_taxes_round_down(event, gain):
    game = facing(event, development=9, stations="blois tours", goods={"grain": 3, "wool": 2})
    assert me(game).coins == 5 + gain


@pytest.mark.parametrize(
    ("event", "place", "pieces", "code"),
    [
        ("pilgrimage", "monastery", "scholar trader", "forbidden"),
        ("c_curfew", "ship", "monk monk monk", "forbidden"),
        ("c_curfew", "wagon", "monk monk monk", "forbidden"),
        ("c_curfew", "horse_wagon", "monk monk", "forbidden"),
        ("b_sabotage", "castle", "technology boatman trader", "sabotage"),
    ],
)
def test_an_event_that_stops_a_place(event, place, pieces, code):
    game = table(plague=event[1] == "_", event=event, on={place: pieces, "brewery": "monk"})
    assert refusal(game, f"act {place}") == code
    assert legal(game) == ["act brewery", "pass"]


def test_or_13_harvest():
    goods = {"grain": 1, "wine": 1, "wool": 1}
    assert legal(facing("harvest", goods=goods)) == ["give grain", "give wine"]
    game = facing("a_harvest", goods=goods)
    assert legal(game) == ["give grain", "give wine", "pay"]
    assert (me(play(game, "pay")).coins, change(game, play(game, "give wine"), "wine")) == (0, 1)
    assert refusal(facing("a_harvest", goods=goods, coins=4), "pay") == "must_give"
    assert facing("a_harvest", coins=4).state.question.coins == 1


def test_or_13_retraining():
    game = facing("c_retraining", goods={"wool": 1})
    mine = me(play(game, "give wool"))
    assert (mine.development, mine.goods, mine.citizens) == (4, {}, 1)
    assert me(play(game, "pay")).coins == 2
    assert me(facing("c_retraining", goods={"wool": 1}, coins=2)).development == 4


def test_or_32_training():
    game = facing("a_training", supply={"craftsman": 0}, tracks={"knight": 5})
    tracks = ("farmer", "boatman", "craftsman", "trader", "scholar")
    assert legal(game) == [*(f"train {track}" for track in tracks), "decline"]
    game = play(game, "train craftsman", "place_technology village 0")
    assert (me(game).coins, me(game).bag, game.to_act) == (3, (), (1,))
    assert facing("a_training", coins=1).to_act == (1,)


def test_taking_to_the_road():
    game = play(facing("a_taking_to_the_road", "knight", bag="knight"), "place knight ship 2")
    assert me(game).places["ship"][2] == "knight"
    assert "corpses_buried" in tags(facing("a_taking_to_the_road", "corpse", bag="corpse"))


def test_consolation_and_or_30():
    game = play(facing("a_consolation", development=15), "draw_card", draws="c20 c1")
    assert (me(game).coins, game.state.hands[0], game.state.display) == (3, ("c1",), ("c20",))


def test_or_30_the_last_card_is_kept_and_an_empty_pile_sells_none():
    display = tuple(f"c{n}" for n in range(1, 25) if n != 20)
    game = play(facing("a_consolation", development=15, display=display), "draw_card", draws="c20")
    assert (game.state.hands[0], game.state.turn) == (("c20",), 18)
    on = {"infirmary": "monk"}
    game = play(plagued(on=on, display=display, hand="c20"), "act infirmary")
    assert "draw_card" not in legal(game)
    assert len(play(game, "take_card c1").state.display) == 22
    game = plagued(on=on, hand="c20", fulfilled=" ".join(display))
    assert refusal(game, "act infirmary") == "no_card_left"


def test_indulgence_sells_any_follower_but_a_monk():
    game = facing("a_indulgence", supply={"farmer": 0}, tracks={"knight": 5})
    assert not {"recruit farmer", "recruit monk"} & {*legal(game)}
    mine = me(play(game, "recruit knight"))
    assert (mine.coins, mine.bag, mine.tracks["knight"]) == (3, ("knight",), 5)


def test_bon_voyage_goes_in_turn_order_from_the_start_player():
    game = facing("b_bon_voyage", start_seat=2, routes={"blois.orleans.water": "wine"})
    assert (game.to_act, len(legal(game, 2, "move"))) == ((2,), 6)
    game = play(game, "move blois water", "take_good wine", seat=2)
    assert (coins(game), game.state.seats[2].goods, game.to_act) == ([5, 5, 3], {"wine": 1}, (0,))


def test_exorcism_turns_up_one_card():
    assert facing("b_exorcism", "c7", display=("c1", "c9")).state.display == ("c1", "c7", "c9")


def test_or_34_malfunction():
    game = facing("c_malfunction", technology=1, on={"castle": "technology - -"})
    assert legal(game) == ["forfeit technology", "forfeit technology castle"]
    assert change(game, play(game, "forfeit technology"), "technology") == 1
    assert "technology_lost" not in tags(facing("c_malfunction"))


def test_or_16_arson():
    on = {"winery": "technology trader", "brewery": "doctor", "cemetery": ""}
    game = facing("d_arson", on=on, cemetery=1, market="corpse")
    assert legal(game) == [f"forfeit place_tile {tile}" for tile in sorted(on)]
    state = play(game, "forfeit place_tile winery").state
    assert (state.seats[0].bag, state.removed) == (("trader",), {"technology": 1})
    assert "winery" in state.removed_tiles
    assert me(play(game, "forfeit place_tile brewery")).doctor == "spent"
    mine = me(play(game, "forfeit place_tile cemetery"))
    assert (mine.market, mine.cemetery) == (tiles("2 corpse"), 0)


def test_or_16_a_tiles_technology_pays_no_debt():
    game = facing("harvest", coins=3, on={"winery": "technology -"})
    assert play(game, "forfeit place_tile winery").state.question.coins == 1


def test_or_33_fast_travel():
    game = facing("d_fast_travel", hand="a4 b5", routes={"blois.tours.water": "wine"})
    assert {"travel blois", "travel tours", "travel bourges"} < {*legal(game)}
    assert {refusal(game, f"travel {to}") for to in ("orleans", "chinon")} == {"out_of_reach"}
    mine = me(play(game, "travel tours"))
    assert (mine.fulfilled, mine.goods, mine.coins) == (("b5",), {}, 5)


def test_or_29_the_card_window_holds_only_what_the_event_made_possible():
    game = facing("a_income", coins=3, hand="a1 c1 c2")
    assert legal(game) == ["fulfil c1", "done"]
    assert refusal(game, "fulfil a1") == "not_by_event"
    assert legal(play(game, "fulfil c1")) == ["done"]
    assert facing("c_goods_tax", hand="a1").state.turn == 18


def test_or_25_corpses_just_returned_are_dealt_again():
    game = play(facing("c_grave_goods", market="2 corpse", supply={"corpse": 1}), "bury 2")
    assert [seat.bag for seat in game.state.seats] == [("corpse",)] * 3


def test_outbreak_brings_no_corpse_to_a_full_market_or_from_an_empty_supply():
    game = facing("outbreak", market="8 farmer", supply={"corpse": 1})
    assert [seat.corpses for seat in game.state.seats] == [0, 1, 0]


@pytest.mark.parametrize("position", range(31))
def test_or_14_development_under_torture(position):
    offered = "forfeit development" in legal(facing("harvest", coins=4, development=position))
    assert offered == (position not in (0, 7, 8, 12, 13, 25, 26))


def test_or_15_torture_takes_only_a_neutral_follower():
    game = facing("a_harvest", coins=4, bag="2 corpse own_farmer knight")
    with pytest.raises(pc.DrawNeeded) as needed:
        game.play(0, "forfeit follower", draws=[])
    assert (needed.value.stream, needed.value.options) == ("bag-0", ("knight",))
    state = play(game, "forfeit follower", draws="knight").state
    assert (state.seats[0].bag, state.removed) == (tiles("2 corpse own_farmer"), {"knight": 1})
    assert legal(facing("a_harvest", coins=4, bag="corpse")) == ["forfeit station"]


def test_or_27_a_counter_that_fell_can_rise_again():
    game = facing("a_harvest", coins=4, development=4, hand="a8")
    assert (me(play(game, "forfeit development")).status, me(game).fulfilled) == (1, ())
    game = plagued(development=3, hand="a8", on={"scriptorium": "knight scholar"})
    assert me(play(game, "act scriptorium")).fulfilled == ("a8",)


def test_the_debt_lapses_with_nothing_left_to_forfeit():
    game = facing("harvest", coins=0, unbuilt_stations=0, stations="blois", technology=1)
    game = play(game, "forfeit station blois", "forfeit technology")
    assert (game.state.turn, me(game).stations, game.state.removed) == (18, (), {"technology": 1})


def test_the_census_can_torture():
    ahead = {"tracks": {"farmer": 1}}
    game = facing("pilgrimage", coins=0, others={1: ahead, 2: ahead})
    assert (game.status.phase, legal(game)) == ("census", ["forfeit station"])
    assert play(game, "forfeit station").status.phase == "followers"


@pytest.mark.parametrize(
    ("card", "given", "commands"),
    [
        ("a6", {"tracks": {"knight": 1}, "on": {"castle": "monk monk monk"}}, ["act castle"]),
        ("c21", {"citizens": 1, "development": 2, "on": {"library": "monk monk"}}, ["act library"]),
        ("b4", {"followers_sent": 2, "on": {"town_hall": "monk -"}}, ["act town_hall"]),
    ],
)
def test_each_counter_triggers_its_card(card, given, commands):
    assert me(play(plagued(hand=card, **given), *commands)).fulfilled == (card,)


def test_the_last_citizen_triggers_no_card():
    game = facing("victory_over_plague", turn=18, hand="c21", citizens=1, stations="blois")
    assert (me(game).citizens, me(game).fulfilled) == (2, ())
