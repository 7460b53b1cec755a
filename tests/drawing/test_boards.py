"""What holds for the pictures of all four games."""

import functools
from pathlib import Path
from xml.etree import ElementTree

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.testing import position, setups
from tests.browser import HOSTILE
from tests.support import GAMES, finished

NAMES = (HOSTILE, "W" * 200, "Maximiliane von Hohenzollern-Sigmaringen", "Zoë", "Ana", "Bo")
OVERLAPS = Path(__file__).with_name("overlaps.js").read_text()


@functools.cache
def crowded(game):
    """A finished game with the most players, and names that strain a picture."""
    most = pc.game_info(game).player_counts[-1]
    options = next(options for players, options in setups(game) if players == most)
    return play_out(pc.new(game, NAMES[:most], seed=1, options=options), "greedy")


def moments(game, count):
    last = len(game.steps) - 1
    return [game.at(last * part // (count - 1)) for part in range(count)]


@pytest.mark.parametrize("game", GAMES)
def test_labels_do_not_overlap(game, visit):
    page = visit("about:blank", viewport={"width": 1400, "height": 900})
    small = finished(game).seen_by(0)
    for moment in (*moments(crowded(game), 6), *moments(small, 3)[1:]):
        page.evaluate("svg => { document.body.innerHTML = svg }", pc.svg(moment))
        assert page.locator("body > svg").evaluate(OVERLAPS) == [], moment
        assert page.locator("img").count() == 0
    assert page.problems == page.fetched == []


def test_cubes_in_every_city_leave_room_for_tokens_in_every_region(visit):
    game = pc.new("iberia", seed=1)
    board = game.rules.index
    cubes = pc.FrozenMap(dict.fromkeys(board.cities, pc.FrozenMap({"red": 3, "blue": 1})))
    tokens = pc.FrozenMap(dict.fromkeys(board.regions, 3))
    page = visit("about:blank")
    page.set_content(pc.svg(position(game, pc.replace(game.state, cubes=cubes, tokens=tokens))))
    assert page.locator("body > svg").evaluate(OVERLAPS) == []


def test_the_overlap_check_can_fail(visit):
    page = visit("about:blank")
    page.set_content(
        '<svg><text y="20">one</text><text x="9" y="24">two</text><text>up</text></svg>'
    )
    assert page.locator("svg").evaluate(OVERLAPS) == [
        '"two" overlaps "one"',
        '"up" leaves the picture',
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_is_xml_with_names_as_text_and_the_last_step_marked(game):
    pictures = [ElementTree.fromstring(pc.svg(each)) for each in moments(crowded(game), 9)]
    for picture in pictures:
        assert any(HOSTILE in words for words in picture.itertext())
        assert not picture.findall(".//{*}img") + picture.findall(".//{*}style")
    assert any(picture.findall(".//*[@class='last-step']") for picture in pictures)


@pytest.mark.parametrize("game", GAMES)
def test_a_notebook_and_a_terminal_show_the_game(game):
    for moment in moments(crowded(game), 3):
        for shown in (moment, moment.seen_by(1), moment.seen_by(None)):
            assert shown._repr_svg_() == pc.svg(shown)
            assert max(map(len, pc.text(shown).splitlines())) <= 100
            assert "Zoë" in pc.text(shown)
