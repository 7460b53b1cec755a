"""What `greedy`, `search` and the evaluation make of plain positions."""

import pytest

import plaguecore as pc
from plaguecore.bots import choose
from plaguecore.games.carcassonne.bot import CarcassonneStrategist
from tests.games.carcassonne.positions import STRIP, Table

both = pytest.mark.parametrize("bot", ["greedy", "search"])


def chosen(table, bot="search"):
    return str(choose(table.game, 0, bot, seed=0))


def turn_of_search(table):
    """The table once `search` has played seat 0's turn."""
    while table.game.to_act == (0,):
        table.play(chosen(table))
    return table


def chances(table):
    return CarcassonneStrategist(table.game.rules).evaluate(table.state)


@both
def test_a_bot_completes_its_own_city_and_not_a_rivals(bot):
    assert chosen(Table(figures="0:follower(0,0,c1)", draw="E"), bot) == "place_tile 0 -1 2"
    assert chosen(Table(figures="1:follower(0,0,c1)", draw="E"), bot) != "place_tile 0 -1 2"


@both
def test_a_bot_claims_a_city_that_it_has_just_completed(bot):
    assert chosen(Table(draw="E").play("place_tile 0 -1 2"), bot).endswith(" c1")


@both
def test_a_bot_turns_the_flea_on_a_rival(bot):
    figures = "0:follower(1,0,f1) 1:follower(3,0,r1)"
    table = Table(f"{STRIP} PL1(2,-1,0)", fleas="(2,0)", figures=figures, draw="V")
    assert chosen(table.play("place_tile 11 0 0"), bot) == "place_flea 3 0"


def test_greedy_flees_from_the_plague():
    table = Table(f"{STRIP} PL1(2,-1,0)", fleas="(2,0)", figures="0:follower(3,0,r1)", draw="V")
    assert chosen(table.play("place_tile 11 0 0"), "greedy") == "pick_fugitive follower 3 0 r1"
    assert int(chosen(table.play("pick_fugitive follower 3 0 r1"), "greedy").split()[1]) > 4


def test_search_ends_its_turn_out_of_the_plagues_reach():
    table = Table(f"{STRIP} PL1(2,-1,0)", fleas="(2,0)", figures="0:follower(3,0,r1)", draw="V")
    state = turn_of_search(table).state
    assert state.feature_at(3, 0, "r1").holders == (0,)
    assert min(figure.x for figure in state.figures if figure.kind == "follower") > 4


def test_search_takes_the_most_that_the_last_tile_can_bring():
    # E ends the city for 4 points. Anywhere else it brings 1 at most.
    assert turn_of_search(Table(bag="E", draw="E")).state.scores == (4, 0)


def test_search_joins_a_rivals_road_to_share_it():
    # Seat 1 has a road of 3 tiles. Only a U on (3, 0) joins it to seat 0's, for 5 points each.
    figures = "1:follower(1,0,r1) 0:follower(4,0,r1)"
    table = Table("U(1..2,0,0) B(2..4,1,0) U(4,0,0)", figures=figures, bag="U", draw="U")
    assert chosen(table).startswith("place_tile 3 0")


def test_search_frees_a_rivals_road_with_the_flea_and_takes_it():
    # CA-8: the last tile makes the road 12 long, and the flea comes before the follower.
    tiles, figures = f"{STRIP} PL1(2,-1,0)", "1:follower(3,0,r1)"
    table = Table(tiles, fleas="(2,0)", figures=figures, bag="V", draw="V")
    assert turn_of_search(table).state.scores == (12, 0)


def test_a_city_that_no_tile_can_end_is_worth_less():
    def chance(bag):
        return chances(Table(figures="0:follower(0,0,c1)", bag=bag, draw="V"))[0]

    assert chance("V V V V V") < chance("V E E E E")


def test_a_lead_is_worth_more_when_the_bag_is_nearly_empty():
    figures = "0:follower(3,0,r1) 0:follower(3,0,f1) 0:pig(4,0,f1)"
    early = chances(Table(STRIP, figures=figures, draw="V"))
    late = chances(Table(STRIP, figures=figures, bag="V V", draw="V"))
    assert 0.5 < early[0] < late[0] < 1


def test_goods_count_in_the_evaluation():
    table = Table("TB01(0,-1,2)", draw="E").play("place_tile 1 -1 3; pass")
    strategist, state = CarcassonneStrategist(table.game.rules), table.state
    swapped = pc.replace(state, goods=state.goods[::-1])
    assert strategist.evaluate(state)[0] > strategist.evaluate(swapped)[0]
