import re

import pytest
from playwright.sync_api import expect

import plaguecore as pc
from plaguecore.bots import play_out
from tests.browser import HOSTILE
from tests.support import GAMES
from tests.toy import Fleas

SHOWS = """svg => {
    const expected = document.createElement("div");
    expected.innerHTML = svg.replaceAll("\\n", "");
    const shown = document.getElementById("board").cloneNode(true);
    for (const layer of shown.querySelectorAll(":scope > svg > g")) {
        layer.replaceWith(...layer.childNodes);
    }
    return expected.innerHTML === shown.innerHTML;
}"""
STEP_TO_THE_END = """() => {
    let steps = 0;
    for (const next = document.getElementById("next"); !next.disabled; steps++) next.click();
    return steps;
}"""


@pytest.fixture
def watch(visit, tmp_path):
    def watch(game, fragment="", **options):
        path = tmp_path / "game.html"
        path.write_text(pc.html(game), encoding="utf-8")
        page = visit(path.as_uri() + fragment, **options)
        page.wait_for_selector("#board > svg")
        return page

    return watch


@pytest.fixture(scope="module")
def race():
    game = pc.new(Fleas, ["Ana", "Rui"], draws=["flea", "louse"])
    game = game.play(0, "play_card flea")
    while not game.result:
        game = game.play(game.to_act[0], "creep 2")
    return game


def step_of(page):
    return int(page.input_value("#slider"))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_steps_through_offline_at_the_width_of_a_phone(game, watch):
    played = play_out(pc.new(game, [HOSTILE, "Rui"], seed=3), "greedy")
    page = watch(played, viewport={"width": 360, "height": 740}, offline=True)
    assert page.evaluate(SHOWS, pc.svg(played.at(0)))
    assert page.evaluate(STEP_TO_THE_END) == len(played.steps) - 1
    assert page.evaluate(SHOWS, pc.svg(played))
    assert page.text_content("#result") == played.describe(played.result)
    assert page.text_content("#verdict summary") == "Valid"
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for place in ("title", "#players", "#board", "#story"):
        assert HOSTILE in page.locator(place).first.text_content()
    assert page.locator("img").count() == 0
    page.fill("#slider", "20")
    assert page.evaluate(SHOWS, pc.svg(played.at(20)))
    assert page.problems == page.fetched == []


def test_keys_slider_story_and_chart_move_the_step(race, watch):
    page, last = watch(race), len(race.steps) - 1
    # Steps 0 and 1 are in turn 1, and each later step begins a turn.
    for key, step in [
        ("ArrowLeft", 0),
        ("Shift+ArrowRight", 2),
        ("ArrowRight", 3),
        ("Shift+ArrowLeft", 2),
        ("Shift+ArrowLeft", 0),
        ("End", last),
        ("ArrowRight", last),
        ("Home", 0),
    ]:
        page.keyboard.press(key)
        assert step_of(page) == step, key
    page.fill("#slider", "5")
    assert page.evaluate(SHOWS, pc.svg(race.at(5)))
    assert page.locator("#story li").first.locator("p").all_text_contents() == [
        *race.narrate(race.steps[5])
    ]
    assert page.locator("#legend li").all_text_contents() == ["Ana7", "Rui4"]
    page.click("#story a >> text=3. Rui")
    expect(page.locator("#slider")).to_have_value("3")
    page.click("#chart", position={"x": page.locator("#chart").bounding_box()["width"] - 2, "y": 9})
    assert step_of(page) == last
    assert page.problems == []


def test_play_runs_until_it_is_paused_or_over(race, watch):
    page = watch(race)
    page.clock.install()
    page.clock.pause_at(2**40)
    page.keyboard.press(" ")
    page.clock.run_for(1500)
    page.click("text=Pause")
    page.clock.run_for(1500)
    assert step_of(page) == 2
    page.click("#play")
    page.clock.run_for(60_000)
    assert (step_of(page), page.text_content("#play")) == (len(race.steps) - 1, "Play")


def test_a_link_names_the_step_and_the_eyes(race, watch):
    page = watch(race, "#step=2&eyes=0")
    assert page.evaluate(SHOWS, pc.svg(race.at(2).seen_by(0)))
    assert "louse" not in page.inner_text("body")
    page.select_option("#eyes", label="Rui")
    assert "louse" in page.inner_text("#story")
    expect(page).to_have_url(re.compile("#step=2&eyes=1$"))
    page.goto(page.url.partition("#")[0] + "#step=999&eyes=nobody")
    expect(page.locator("#slider")).to_have_value(str(len(race.steps) - 1))
    assert page.problems == []


def test_a_hostile_name_and_reason_are_text_in_every_part(watch):
    game = pc.new(Fleas, [HOSTILE, "Rui"], seed=1).play(0, "creep 1").end([0], HOSTILE)
    page = watch(game, "#step=1")
    for place in ("#players", "#story a", "#legend", "#eyes", "#result"):
        assert HOSTILE in page.locator(place).first.text_content()
    assert page.locator("img").count() == 0
    assert page.problems == page.fetched == []
