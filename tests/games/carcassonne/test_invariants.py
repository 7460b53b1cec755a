"""Each invariant can fail, and forged events cannot make a state out of nothing."""

import pytest

import plaguecore as pc
from plaguecore.games import carcassonne as c
from tests.games.carcassonne.positions import STRIP, Table


@pytest.fixture(scope="module")
def game():
    tiles = f"{STRIP} PL1(2,-1,0) PL2(8,-1,0) H(0,-1,0)"
    return Table(tiles, fleas="(2,0)", draw="V").game


def figures(*each):
    return {"figures": tuple(c.Figure(0, kind, *at, int(kind == "follower")) for kind, *at in each)}


def outbreaks(first, second):
    return {"outbreaks": (c.Outbreak(1, 2, -1, first), c.Outbreak(2, 8, -1, second))}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"scores": (0, -1)}, "below zero"),
        ({"bag": ()}, "a tile was lost"),
        ({"safe_draws": 1}, "safe draws"),
        (figures(("follower", 1, 0, "r1")), "a figure was lost"),
        (figures(("follower", 2, 0, "r1")), "shares a tile with a flea"),
        (figures(("follower", 0, 0, "c1")), "a feature that was scored"),
        (figures(("follower", 0, 1, "m"), ("follower", 0, 1, "m")), "several figures"),
        (figures(("pig", 1, 0, "r1")), "a pig stands on a road"),
        (figures(("builder", 1, 0, "r1")), "without a follower"),
        ({"goods": (pc.FrozenMap({"wine": 1}), pc.FrozenMap())}, "goods tokens"),
        ({"flea_supply": 18}, "a flea was lost"),
        ({"outbreaks": ()}, "not on the source tiles"),
        (outbreaks(True, False), "newest outbreak"),
        ({"fleas": tuple(c.Cell(x, 0) for x in range(2, 9))}, "two active outbreaks"),
        ({"flea_supply": 0}, "no flea to spread with"),
        ({"part": 2}, "not earned"),
    ],
)
def test_a_broken_state_is_noticed(game, changes, words):
    state = game.rules.reindex(pc.replace(game.state, **changes))
    assert any(words in sentence for sentence in game.rules.check(state))


def test_a_tile_that_does_not_match_is_noticed(game):
    state = game.rules.evolve(game.state, c.TilePlaced(0, "V", 11, 0, 2))
    assert list(game.rules.check(state)) == ["the newest tile does not match its neighbour"]


@pytest.mark.parametrize(
    "event",
    [
        c.TurnBegan(2, 2),
        c.TileDrawn(0, "PL1"),
        c.TilePlaced(0, "U", 11, 0, 0),
        c.TilePlaced(0, "V", 0, 0, 0),
        c.TilePlaced(0, "V", 10**15, 0, 0),
        c.FigureDeployed(0, "follower", 0, 0, "x", "road"),
        c.FigureReturned(0, "follower", 0, 0, "r1", "road", "flea"),
        c.FigureFled(0, "follower", 0, 0, "r1", "road", c.Segment(1, 0, "r1")),
        c.FleaPlaced(0, 2, 0, None),
        c.FleaLifted(0, 3, 0),
        c.OutbreakBegan(3, 2, -1),
        c.OutbreakEradicated(3, 2, -1, "merged"),
    ],
)
def test_an_event_about_what_is_not_there_does_not_fold(game, event):
    with pytest.raises((ValueError, LookupError)):
        game.rules.evolve(game.state, event)


def test_a_figure_is_neither_deployed_twice_nor_returned_for_another(game):
    pig = c.FigureDeployed(1, "pig", 0, 0, "f1", "farm")
    state = game.rules.evolve(game.state, pig)
    for event in (pig, c.FigureReturned(0, "pig", 0, 0, "f1", "farm", "flea")):
        with pytest.raises(ValueError, match="no such figure"):
            game.rules.evolve(state, event)
