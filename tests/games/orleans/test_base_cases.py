"""Examples of play in the base game."""

import pytest

import plaguecore as pc
from plaguecore.games.orleans import Orleans
from tests.games.orleans.positions import (
    change,
    coins,
    facing,
    legal,
    me,
    next_round,
    planning,
    play,
    refusal,
    table,
    tiles,
)


@pytest.mark.parametrize(
    ("players", "on_routes", "in_market"), [(2, 43, 35), (3, 48, 36), (4, 52, 38), (5, 52, 38)]
)
def test_the_setup_deals_goods_by_the_number_of_players_and_bans_no_tile(
    players, on_routes, in_market
):
    """Case 1, OR-18."""
    game = pc.new(Orleans, players, seed=1, options={"plague": False})
    state = game.state
    assert sum(map(len, state.routes.values())) == on_routes
    assert sum(state.goods_market.values()) == in_market
    assert len(state.routes["orleans.vierzon.road"]) == (1 if players == 2 else 2)
    assert {(seat.coins, len(seat.market), seat.bag) for seat in state.seats} == {(5, 4, ())}
    assert len([source for source in state.citizens if source != "stations"]) == 13
    assert (state.event, len(state.offer)) == ("pilgrimage", 20)
    assert game.to_act == tuple(range(players))
    assert legal(game) == ["draw 0"]


@pytest.mark.parametrize(
    ("farmers", "after"),
    [((3, 1, 0), [6, 5, 4]), ((2, 2, 0), [5, 5, 4]), ((2, 0, 0), [6, 5, 5]), ((1, 0), [6, 5])],
)
def test_the_census_pays_the_sole_leader_and_charges_the_sole_last(farmers, after):
    """Case 2."""
    others = {seat: {"tracks": {"farmer": at}} for seat, at in enumerate(farmers)}
    assert (
        coins(next_round(table(players=len(farmers), others=others, event="pilgrimage"))) == after
    )


@pytest.mark.parametrize(("knights", "at_first", "after_recalls"), [(2, 5, 3), (0, 4, 2)])
def test_recalls_come_first_and_use_up_draws_and_market_spaces(knights, at_first, after_recalls):
    """Case 3, OR-2."""
    on = {"castle": "farmer boatman -"}
    game = next_round(table(tracks={"knight": knights}, market="3 monk", bag="9 farmer", on=on))
    assert legal(game, kind="draw")[-1] == f"draw {at_first}"
    game = play(game, "recall castle 0", "recall castle 1")
    assert legal(game) == [f"draw {n}" for n in range(after_recalls + 1)]
    assert legal(play(game, "draw 1", draws="farmer")) == []


def test_a_slot_takes_its_own_type_a_monk_or_a_substitute():
    """Case 4."""
    market = "monk own_boatman boatman own_farmer scholar"
    on = {"herb_garden": "", "brewery": "-"}
    choices = legal(planning(market=market, on=on))
    for fits in ("monk castle 0", "own_boatman university 2", "monk brewery 0", "monk town_hall 0"):
        assert f"place {fits}" in choices
    for unfit in (
        "boatman scriptorium 0",
        "boatman brewery 0",
        "own_farmer town_hall 0",
        "scholar castle 0",
    ):
        assert refusal(planning(market=market, on=on), f"place {unfit}") == "wrong_follower"
    assert "place scholar castle 0" in legal(planning(market=market, on=on | {"school": ""}))


FARM = {"farm_house": "own_boatman own_craftsman"}


def test_the_farm_house_gives_a_farmer_a_step_and_a_good():
    """Case 5."""
    before = table(tracks={"farmer": 2}, on=FARM)
    game = play(before, "act farm_house")
    assert (me(game).tracks["farmer"], me(game).goods) == (3, {"cheese": 1})
    assert change(before, game, "farmer") == -1
    assert me(game).bag == tiles("farmer own_boatman own_craftsman")


@pytest.mark.parametrize(
    ("track", "supply", "code"),
    [
        (2, {"cheese": 0}, "good_exhausted"),
        (2, {"farmer": 0}, "follower_exhausted"),
        (8, {}, "track_ended"),
    ],
)
def test_the_farm_house_cannot_act_without_a_farmer_a_step_or_its_good(track, supply, code):
    """Case 5, OR-5."""
    assert (
        refusal(table(tracks={"farmer": track}, on=FARM, supply=supply), "act farm_house") == code
    )


def test_development_pays_coins_to_all_and_a_citizen_to_the_first():
    """Case 6."""
    on = {"university": "farmer craftsman trader"}
    student = {"tracks": {"scholar": 3}, "development": 2, "coins": 0, "on": on}
    game = play(table(**student, others={1: student}), "act university")
    game = play(game, "act university", seat=1)
    outcomes = [
        (s.tracks["scholar"], s.development, s.status, s.coins, s.citizens)
        for s in game.state.seats
    ]
    assert outcomes[:2] == [(4, 7, 2, 3, 1), (4, 7, 2, 3, 0)]


def test_the_first_technology_goes_on_a_farmer_slot_and_stays_there():
    """Case 7."""
    game = play(table(technology=2, market="boatman craftsman"), "pass")
    assert refusal(game, "place_technology village 1") == "farmer_first"
    game = play(game, "place_technology village 0")
    assert refusal(game, "place_technology village 2") == "one_technology_per_place"
    assert refusal(game, "place_technology town_hall 0") == "no_technology_slot"
    game = next_round(play(game, "place_technology scriptorium 0"))
    for seat in range(3):
        game = play(game, "draw 0", seat=seat)
    game = play(game, "place boatman village 1", "place craftsman village 2", "done")
    game = play(play(game, "done", seat=1), "done", seat=2)
    game = play(play(play(game, "pass", seat=1), "pass", seat=2), "act village", "recruit boatman")
    assert me(game).places["village"] == ("technology", None, None)
    assert me(game).bag == tiles("2 boatman craftsman")


def test_the_merchant_takes_one_good_and_builds_only_where_there_is_room():
    """Case 8."""
    on = {"ship": "farmer boatman knight", "guildhall": "farmer craftsman knight"}
    given = {"on": on, "others": {1: {"stations": "briare orleans"}}, "waiting": (0,)}
    start = table(routes={"briare.orleans.water": "wine wool"}, **given)
    game = play(start, "act ship")
    assert legal(game) == ["move blois water", "move briare water"]
    game = play(game, "move briare water", "take_good wool")
    assert (game.state.routes["briare.orleans.water"], me(game).goods) == (("wine",), {"wool": 1})
    assert refusal(game, "act guildhall") == "town_taken"
    assert me(play(start, "act guildhall")).stations == ("orleans",)
    assert refusal(table(stations="orleans", **given), "act guildhall") == "town_taken"
    assert refusal(table(town="le_mans", **given), "act ship") == "no_route"


def test_the_town_hall_sends_followers_to_deeds_that_want_their_very_type():
    """Case 9."""
    game = table(on={"town_hall": "monk farmer"}, deeds={"papal_conclave": "knight monk"})
    game = play(game, "act town_hall")
    assert refusal(game, "send 0 city_wall") == "no_space_on_deed"
    assert "done" not in legal(game)
    game = play(game, "send 0 papal_conclave")
    assert (me(game).coins, me(game).citizens) == (8, 1)
    both = me(play(game, "send 1 canalization", "take_reward development"))
    assert (both.development, both.coins, both.places["town_hall"], both.bag) == (
        1,
        8,
        (None, None),
        (),
    )
    assert me(play(game, "done")).places["town_hall"] == (None, "farmer")


def test_torture_takes_one_thing_for_each_missing_coin():
    """Case 10."""
    given = {"coins": 2, "goods": {"wool": 1}, "development": 9, "bag": "own_farmer own_trader"}
    start = facing("harvest", **given)
    assert (me(start).coins, me(start).status, start.state.question.coins) == (0, 3, 3)
    assert legal(start) == ["forfeit station", "forfeit development", "forfeit good wool"]
    game = play(start, "forfeit development")
    assert (me(game).development, me(game).status) == (8, 2)
    assert refusal(game, "forfeit development") == "coin_space"
    game = play(game, "forfeit good wool", "forfeit station")
    assert (me(game).coins, me(game).goods, me(game).unbuilt_stations) == (0, {}, 9)
    assert change(start, game, "wool") == 0


def test_the_plague_takes_a_drawn_neutral_follower_unless_the_sacristy_shields():
    """Case 11."""
    given = {"bag": "own_farmer knight", "tracks": {"knight": 1}}
    before, lost = table(**given), facing("plague", "knight", **given)
    assert (change(before, lost, "knight"), me(lost).tracks["knight"]) == (1, 1)
    assert me(lost).bag == ("own_farmer",)
    assert me(facing("plague", "own_farmer", **given)).bag == tiles("own_farmer knight")
    shielded = play(facing("plague", on={"sacristy": "monk"}, **given), "shield")
    assert me(shielded).bag == tiles("own_farmer knight monk")


def scored(rival):
    goods = {"grain": 2, "wine": 1, "brocade": 2}
    stations = "orleans blois tours chinon loches"
    given = {"coins": 12, "goods": goods, "stations": stations, "citizens": 1, "development": 16}
    return facing("pilgrimage", turn=18, others={1: rival}, **given)


def test_the_most_stations_win_the_last_citizen_and_development_breaks_a_tie():
    """Case 12."""
    game = scored({"stations": "briare nevers bourges vierzon"})
    assert pc.to_dict(game.state.scores[0]) == {
        "coins": 12,
        "goods": 15,
        "stations": 20,
        "citizens": 8,
        "cards": 0,
        "corpses": 0,
        "total": 55,
    }
    assert (game.to_act, game.legal(0)) == ((), ())
    rival = {"stations": "briare nevers bourges vierzon sancerre", "coins": 31}
    assert scored(rival | {"development": 17}).result == pc.Result(
        (1,), (2, 1, 3), (51, 51, 5), "most_points"
    )
    assert scored(rival | {"development": 16}).result.winners == (0, 1)
