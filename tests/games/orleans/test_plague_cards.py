"""Each of the 15 plague cards. Mass Graves is also in the last example of play."""

import pytest

import plaguecore as pc
from plaguecore.games.orleans import Orleans
from tests.games.orleans.positions import change, coins, legal, me, plagued, play, refusal, tiles


def begun(*cards):
    """A game for three with these plague cards, and then such as do not change the setup."""
    wanted = [*cards, "river_toll", "costly_pardon"]

    def deal(stream, options):
        return wanted.pop(0) if stream == "plague-cards" else options[-1]

    return pc.new(Orleans, 3, draws=deal)


def test_plague_cards_take_monks_deal_corpses_and_clear_roads_at_the_start():
    """Case 28."""
    state = begun("empty_cloisters", "first_victims", "deserted_roads").state
    assert (state.supply["monk"], state.supply["corpse"]) == (5, 40)
    assert {seat.bag for seat in state.seats} == {tiles("2 corpse")}
    assert sum(map(len, state.routes.values())) == 40


def test_poverty():
    assert coins(begun("poverty")) == [3, 3, 3]


def test_tainted_cloth_takes_up_to_two_of_each():
    def deal(stream, options):
        return "tainted_cloth" if "tainted_cloth" in options else options[0]

    # The 54 goods that are removed or dealt are the cheapest, so all the cloth is in the market.
    market = pc.new(Orleans, 3, draws=deal).state.goods_market
    assert (market["wool"], market["brocade"]) == (13, 10)
    assert begun("tainted_cloth").state.goods_market["wool"] == 0


def test_lost_tools():
    assert begun("lost_tools").state.supply["technology"] == 6


def test_abandoned_houses():
    assert len(begun("abandoned_houses").state.offer) == 7 + 6


def test_short_of_timber():
    assert {seat.unbuilt_stations for seat in begun("short_of_timber").state.seats} == {8}


def test_closed_stalls():
    assert {seat.free_spaces for seat in begun("closed_stalls").state.seats} == {7 - 4}


def test_rusted_gears():
    game = play(plagued(plague_cards=("rusted_gears",), technology=1, on={"winery": "- -"}), "pass")
    assert refusal(game, "place_technology winery 0") == "board_only"
    assert "place_technology village 0" in legal(game)


@pytest.mark.parametrize(
    ("card", "place", "pieces"),
    [
        ("building_levy", "guildhall", "3"),
        ("river_toll", "ship", "3"),
        ("costly_pardon", "infirmary", "1"),
    ],
)
def test_a_place_with_a_fee_cannot_act_without_the_coin(card, place, pieces):
    """Case 28, OR-36."""
    given = {"plague_cards": (card,), "on": {place: "monk " * int(pieces)}, "display": ("c1",)}
    assert refusal(plagued(coins=0, **given), f"act {place}") == "too_few_coins"
    game = plagued(coins=1, **given)
    assert "costs 1 coin" in game.hint(0, f"act {place}")
    assert me(play(game, f"act {place}")).coins == 0


@pytest.mark.parametrize(
    ("market", "tile", "arrived", "cemetery"),
    [
        ("", "winery", 1, 0),
        ("8 knight", "winery", 0, 0),
        ("8 knight", "cemetery", 1, 1),
        ("8 corpse", "cemetery", 1, 1),
    ],
)
def test_infected_caravans_bring_a_corpse_with_a_trader_step_if_there_is_room(
    market, tile, arrived, cemetery
):
    """Case 28."""
    on = {"village": "farmer boatman craftsman"}
    start = plagued(plague_cards=("infected_caravans",), market=market, on=on)
    game = play(start, "act village", "recruit trader", f"take_tile {tile}")
    assert (-change(start, game, "corpse"), me(game).cemetery) == (arrived, cemetery)
    assert change(start, play(start, "act village", "recruit boatman"), "corpse") == 0


def test_mass_graves():
    assert plagued(plague_cards=("mass_graves",), bag="2 corpse").status.scores[0] == 5 - 4
