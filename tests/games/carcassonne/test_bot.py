"""What `greedy` and the evaluation make of plain positions."""

from plaguecore.bots import choose
from plaguecore.games.carcassonne.bot import CarcassonneStrategist
from tests.games.carcassonne.positions import STRIP, Table


def chosen(table):
    return str(choose(table.game, 0, "greedy", seed=0))


def chances(table):
    return CarcassonneStrategist(table.game.rules).evaluate(table.state)


def test_greedy_completes_its_own_city_and_not_a_rivals():
    assert chosen(Table(figures="0:follower(0,0,c1)", draw="E")) == "place_tile 0 -1 2"
    assert chosen(Table(figures="1:follower(0,0,c1)", draw="E")) != "place_tile 0 -1 2"


def test_greedy_claims_a_city_that_it_has_just_completed():
    assert chosen(Table(draw="E").play("place_tile 0 -1 2")).endswith(" c1")


def test_greedy_turns_the_flea_on_a_rival():
    figures = "0:follower(1,0,f1) 1:follower(3,0,r1)"
    table = Table(f"{STRIP} PL1(2,-1,0)", fleas="(2,0)", figures=figures, draw="V")
    assert chosen(table.play("place_tile 11 0 0")) == "place_flea 3 0"


def test_greedy_flees_from_the_plague():
    table = Table(f"{STRIP} PL1(2,-1,0)", fleas="(2,0)", figures="0:follower(3,0,r1)", draw="V")
    assert chosen(table.play("place_tile 11 0 0")) == "pick_fugitive follower 3 0 r1"
    assert int(chosen(table.play("pick_fugitive follower 3 0 r1")).split()[1]) > 4


def test_a_lead_is_worth_more_when_the_bag_is_nearly_empty():
    assert chances(Table(STRIP, draw="V")) == [0.5, 0.5]
    figures = "0:follower(3,0,r1) 0:follower(3,0,f1) 0:pig(4,0,f1)"
    early = chances(Table(STRIP, figures=figures, draw="V"))
    late = chances(Table(STRIP, figures=figures, bag="V V", draw="V"))
    assert 0.5 < early[0] < late[0] < 1


def test_goods_count_in_the_evaluation():
    table = Table("TB01(0,-1,2)", draw="E").play("place_tile 1 -1 3; pass")
    assert chances(table)[0] > 0.5
