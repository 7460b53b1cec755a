"""Each place and place tile, and the rulings about them."""

from itertools import product

import pytest

from tests.games.orleans.positions import (
    coins,
    drawing,
    facing,
    legal,
    me,
    next_round,
    plagued,
    planning,
    play,
    refusal,
    table,
    tiles,
)

VILLAGE = {"village": "farmer boatman craftsman"}


@pytest.mark.parametrize(
    ("tile", "pieces", "gains"),
    [
        ("hayrick", "farmer", {"goods": {"grain": 1}}),
        ("cheese_factory", "farmer farmer", {"goods": {"cheese": 1}}),
        ("winery", "farmer trader", {"goods": {"wine": 1}}),
        ("wool_manufacturer", "boatman trader", {"goods": {"wool": 1}}),
        ("tailor_shop", "trader scholar", {"goods": {"brocade": 1}}),
        ("brewery", "monk", {"coins": 7}),
        ("windmill", "craftsman craftsman", {"coins": 7, "development": 16}),
        ("library", "knight scholar", {"development": 17}),
        ("hospital", "boatman scholar", {"coins": 9}),
        ("shipping_line", "boatman", {"development": 16}),
        ("cellar", "monk scholar", {"coins": 9}),
        ("office", "scholar scholar", {"coins": 7}),
        ("laboratory", "craftsman scholar", {"technology": 1}),
        ("scriptorium", "knight scholar", {"development": 16}),
    ],
)
def test_a_place_that_gives_something(tile, pieces, gains):
    on = {tile: "- " * len(pieces.split())}
    game = planning(on=on, market=pieces, development=15, stations="blois tours", waiting=(0,))
    plan = [f"place {piece} {tile} {slot}" for slot, piece in enumerate(pieces.split())]
    mine = me(play(game, *plan, "done", f"act {tile}"))
    expected = {"goods": {}, "coins": 5, "development": 15, "technology": 0, "bag": tiles(pieces)}
    assert {key: getattr(mine, key) for key in expected} == expected | gains


@pytest.mark.parametrize("pieces", list(product(("-", "monk"), repeat=6)))
def test_a_place_is_activated_when_full_and_the_town_hall_by_one_follower(pieces):
    on = {"scriptorium": pieces[:2], "town_hall": pieces[2:4], "hayrick": pieces[4:5]}
    on["cheese_factory"] = ("technology", pieces[5])
    acts = [place for place, put in on.items() if "-" not in put]
    acts += ["town_hall"] * ("monk" in on["town_hall"])
    game = table(on={place: " ".join(put) for place, put in on.items()})
    assert {*legal(game, kind="act")} == {f"act {place}" for place in acts}


def test_the_tracks_give_their_bonuses_and_citizens_to_the_first():
    on = VILLAGE | {"castle": "farmer boatman trader"}
    each = {"on": on, "tracks": {"boatman": 4, "knight": 3}}
    game = table(**each, others={1: each, 2: {"on": VILLAGE}})
    for seat in range(3):
        game = play(game, "act village", "recruit boatman", seat=seat)
    game = play(play(game, "act castle"), "act castle", seat=1)
    assert (coins(game), [seat.citizens for seat in game.state.seats]) == ([5, 5, 7], [2, 0, 0])
    assert next_round(game).state.allowances == (7, 7, 4)


def test_pharmacy():
    game = play(table(on={"pharmacy": "knight"}, coins=9), "act pharmacy")
    assert legal(game) == ["develop 1", "develop 2", "develop 3"]
    assert (me(play(game, "develop 2")).coins, me(play(game, "develop 2")).development) == (7, 2)
    assert legal(play(table(on={"pharmacy": "knight"}, coins=2), "act pharmacy"))[-1] == "develop 2"
    assert refusal(table(on={"pharmacy": "knight"}, coins=0), "act pharmacy") == "too_few_coins"


def test_horse_wagon_goes_by_road_and_need_take_nothing():
    game = table(on={"horse_wagon": "knight trader"}, routes={"montargis.orleans.road": "wool"})
    game = play(game, "act horse_wagon")
    assert legal(game) == [
        f"move {to} road" for to in ("chartres", "chateaudun", "montargis", "vierzon")
    ]
    mine = me(play(game, "move montargis road", "decline"))
    assert (mine.town, mine.goods) == ("montargis", {})


def test_or_11_the_bathhouse_must_place_but_not_on_itself_or_the_tower():
    on = {"bathhouse": "boatman", "gunpowder_tower": "- -", "farm_house": "- craftsman"}
    game = table(on=on, bag="2 boatman knight scholar", waiting=(0,))
    game = play(game, "act bathhouse", draws="boatman boatman knight")
    places = {command.split()[2] for command in legal(game)}
    assert "town_hall" in places
    assert not places & {"bathhouse", "gunpowder_tower"}
    assert refusal(game, "place knight gunpowder_tower 0") == "planning_only"
    game = play(game, "place boatman farm_house 0", "place knight ship 2")
    assert me(game).bag == tiles("2 boatman scholar")
    assert legal(game) == ["act farm_house", "pass"]


def test_the_bathhouse_buries_corpses_and_ignores_the_uprising():
    given = {
        "on": {"bathhouse": "boatman"},
        "bag": "2 corpse farmer",
        "event": "c_peasant_uprising",
    }
    game = play(plagued(**given), "act bathhouse", draws="corpse farmer corpse")
    assert (me(game).corpses, legal(game, kind="place farmer scriptorium")) == (0, [])


def test_or_8_herb_garden_and_school_do_not_chain_and_a_placed_follower_stays():
    game = planning(on={"herb_garden": "", "school": "", "brewery": "-"}, market="boatman scholar")
    assert {"place boatman village 0", "place scholar ship 2"} < {*legal(game)}
    assert not {"place boatman ship 2", "place scholar brewery 0"} & {*legal(game)}
    game = facing("d_arson", on={"school": "", "farm_house": "scholar scholar"})
    assert (me(game).place_tiles, me(game).places["farm_house"]) == ((), ("scholar", "scholar"))
    assert "act farm_house" in legal(plagued(on={"farm_house": "scholar scholar"}))


@pytest.mark.parametrize(("event", "left"), [("harvest", 0), ("taxes", 4), ("plague", 5)])
def test_or_17_the_sacristy_is_optional(event, left):
    game = facing(event, on={"sacristy": "monk"}, goods={"wool": 3})
    assert legal(game) == ["shield", "decline"]
    assert (me(play(game, "shield")).coins, me(play(game, "decline")).coins) == (5, left)
    assert me(play(game, "decline")).places["sacristy"] == ("monk",)


def test_or_17_the_sacristy_covers_nothing_else():
    on = {"sacristy": "monk", "monastery": "scholar trader"}
    assert legal(table(event="pilgrimage", on=on)) == ["pass"]
    assert refusal(table(on=on), "act sacristy") == "no_action"
    ahead = {"tracks": {"farmer": 1}}
    assert me(facing("income", on=on, others={1: ahead, 2: ahead})).coins == 5 + 1 - 1


def test_or_12_the_gunpowder_tower():
    game = table(on=VILLAGE, tracks={"trader": 1})
    assert (
        me(play(game, "act village", "recruit trader", "take_tile gunpowder_tower")).market_spaces
        == 10
    )
    given = {"on": {"gunpowder_tower": "knight monk"}, "market_spaces": 10, "market": "8 farmer"}
    assert "send 0 city_wall" in legal(play(table(**given), "act gunpowder_tower"))
    game = next_round(table(**given))
    assert (len(me(game).market), game.state.allowances[0]) == (10, 4)
    given |= {"on": {"gunpowder_tower": "- -"}, "market": "10 farmer", "coins": 4}
    mine = me(play(facing("harvest", **given), "forfeit place_tile gunpowder_tower"))
    assert (len(mine.market), mine.market_spaces, mine.free_spaces) == (10, 8, 0)


def test_the_cemetery_holds_one_corpse_until_a_card_is_fulfilled():
    game = drawing(plague=True, on={"cemetery": ""}, bag="2 corpse")
    mine = me(play(game, "draw 2", draws="corpse corpse"))
    assert (mine.market, mine.cemetery, mine.corpses) == (("corpse",), 1, 2)
    given = {"on": {"cemetery": ""}, "cemetery": 1, "market": "5 corpse"}
    assert "trim" not in legal(next_round(plagued(**given)))
    assert me(play(plagued(hand="a1", **given), "fulfil a1")).corpses == 0


def test_back_door():
    on = {"back_door": "knight"}
    assert me(play(plagued(on=on, market="2 corpse"), "act back_door")).market == ("corpse",)
    assert refusal(plagued(on=on | {"cemetery": ""}, cemetery=1), "act back_door") == "no_corpse"


def test_medicinal_spring():
    game = plagued(on={"medicinal_spring": ""}, bag="3 corpse", hand="a1 a2", goods={"grain": 1})
    assert me(game := play(game, "fulfil a1")).bag == ("corpse",)
    assert me(play(game, "fulfil a2")).bag == ()


def test_the_burial_ground_buries_only_a_market_corpse():
    # No other deed in use takes a monk.
    game = play(plagued(on={"town_hall": "monk -"}, market="corpse"), "act town_hall")
    assert me(play(game, "take_reward bury")).market == ()
    assert me(play(plagued(on={"town_hall": "monk -"}), "act town_hall")).coins == 6


def test_the_town_hall_needs_an_open_space():
    game = plagued(on={"town_hall": "monk -"}, deeds={"burial_ground": "monk"})
    assert refusal(game, "act town_hall") == "no_deed_open"


def test_or_1_coins_never_run_out():
    assert me(play(table(coins=999, on={"brewery": "monk"}), "act brewery")).coins == 1001


def test_or_4_a_forbidden_place_may_be_filled():
    assert "place scholar monastery 0" in legal(planning(event="pilgrimage", market="scholar"))


def test_or_5_no_action_without_its_technology_or_good():
    on = VILLAGE | {"laboratory": "craftsman scholar", "hayrick": "farmer"}
    game = table(on=on, supply={"technology": 0, "grain": 0})
    assert refusal(game, "act laboratory") == "technology_exhausted"
    assert refusal(game, "act hayrick") == "good_exhausted"
    assert refusal(play(game, "act village"), "recruit craftsman") == "technology_exhausted"


def test_or_6_a_trader_takes_a_tile_if_one_is_eligible():
    steps = ("act village", "recruit trader")
    game = play(table(on=VILLAGE, offer=("brewery", "cellar", "winery")), *steps)
    assert legal(game) == ["take_tile brewery", "take_tile winery"]
    assert refusal(game, "take_tile cellar") == "wrong_category"
    mine = me(play(table(on=VILLAGE, offer=("cellar",)), *steps))
    assert (mine.tracks["trader"], mine.place_tiles) == (1, ())


@pytest.mark.parametrize("start", [29, 30])
def test_or_7_development_stops_at_30(start):
    mine = me(play(table(development=start, on={"library": "knight scholar"}), "act library"))
    assert (mine.development, mine.status) == (30, 6)


def test_or_9_technology_needs_an_empty_typed_slot_and_may_be_kept():
    on = {"village": "farmer - -", "hayrick": "-", "cellar": "- -", "castle": "technology - -"}
    game = play(table(technology=1, on=on), "pass")
    assert refusal(game, "place_technology village 0") == "slot_taken"
    assert refusal(game, "place_technology hayrick 0") == "no_technology_slot"
    assert legal(game, kind="place_technology cellar") == ["place_technology cellar 1"]
    game = play(game, "done")
    assert (me(game).technology, game.to_act) == (1, (1,))


def test_or_10_the_farmer_rule_does_not_return():
    game = facing("c_malfunction", on={"village": "technology - -"})
    assert (me(game).places["village"][0], me(game).has_placed_technology) == (None, True)
    game = play(table(technology=1, has_placed_technology=True), "pass")
    assert "place_technology village 1" in legal(game)


def test_or_22_recalling_the_doctor_needs_no_market_space():
    game = drawing(plague=True, market="8 farmer", on={"castle": "farmer doctor -"})
    assert legal(game) == ["draw 0", "recall castle 1"]
    game = play(game, "recall castle 1")
    assert (me(game).doctor, game.state.allowances[0]) == ("ready", 3)


def test_passed_seats_are_skipped_and_unused_places_stay_activated():
    game = table(on={"brewery": "monk", "hayrick": "farmer", "cellar": "monk scholar"})
    game = play(play(play(game, "act brewery"), "pass", seat=1), "pass", seat=2)
    game = play(game, "act hayrick", "pass")
    assert (me(game).places["cellar"], game.state.start_seat) == (("monk", "scholar"), 1)
