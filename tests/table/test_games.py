"""Whole games, played by clicks alone."""

import pytest
from playwright.sync_api import expect

import plaguecore as pc
from tests.server.hosting import eventually
from tests.table.person import DESK, PHONE, Person

# As many bots as fit, and the options that end a game soonest.
SHORT = {
    "black-death": (2, {"max_turns": 2}),
    "carcassonne": (5, {}),
    "iberia": (2, {"epidemics": 6}),
    "orleans": (2, {"plague": False}),
}


def play_out(server, visit, name, screen):
    seats, options = SHORT[name]
    table = server.table(name, seats, bots=[None] + ["random"] * (seats - 1), options=options)
    person = Person(visit(table.links[0], **screen), touch=screen is PHONE)
    person.play_out()
    expect(person.button("Save the log")).to_be_visible()
    game = eventually(lambda: (found := pc.load(table.log)).result and found)
    assert person.prompt.inner_text() == game.describe(game.result)
    assert game.result.reason != "resignation"
    assert person.story.locator(".step").count() == len(game.steps)
    assert person.clicks["target"] > 3
    assert person.page.problems == []
    return person


@pytest.mark.parametrize("name", SHORT)
def test_a_game_is_played_to_its_end(server, visit, name):
    play_out(server, visit, name, DESK)


def test_a_game_is_played_to_its_end_by_touch_on_a_small_phone(server, visit):
    page = play_out(server, visit, "black-death", PHONE).page
    size = page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
    assert size == [360, 640]
