"""What `search` makes of plain positions."""

import math

from plaguecore.bots import choose
from plaguecore.games.orleans.bot import OrleansStrategist
from tests.games.orleans.positions import planning


def advised(game):
    """The commands that are worth a playout."""
    ratings = OrleansStrategist(game.rules).advise(game.seen_by(0), 0)
    rated = zip(game.legal(0), ratings, strict=True)
    return [command for command, rating in rated if rating > -math.inf]


def test_each_place_that_can_be_activated_is_tried_once():
    # A farmer, a boatman and a craftsman fill the Village, or two of them the Farm House.
    game = planning(market="own_farmer own_boatman own_craftsman")
    places = [getattr(command, "place", command.tag) for command in advised(game)]
    assert sorted(places) == ["done", "farm_house", "village"]


def test_a_place_that_is_begun_is_filled():
    game = planning(market="own_farmer own_boatman own_craftsman")
    game = game.play(0, "place own_farmer village 0")
    assert [command.place for command in advised(game)] == ["village"]


def test_in_the_last_round_search_takes_points_and_not_a_monk():
    # The Tailor Shop and the Monastery take the same two. Brocade scores 5, and a monk nothing.
    on = {"tailor_shop": "- -"}
    game = planning(market="own_trader scholar", on=on, turn=18, coins=5)
    assert choose(game, 0, "search").place == "tailor_shop"
