import re

import pytest
from playwright.sync_api import expect

import plaguecore as pc
from plaguecore.bots import play_out
from tests.browser import HOSTILE
from tests.support import GAMES, finished
from tests.toy import Fleas

SHOWS = """panels => {
    const svgs = new Map([["board", board.svg], ...document.getElementById("panels").svgs]);
    return svgs.size === panels.length && panels.every(([name, text]) => {
        const expected = document.createElement("div");
        expected.innerHTML = text.replaceAll("\\n", "");
        const shown = svgs.get(name).cloneNode(true);
        for (const layer of text.includes("\\n") ? [...shown.children] : []) {
            layer.replaceWith(...layer.childNodes);
        }
        return shown.isEqualNode(expected.firstChild);
    });
}"""
STEP_TO_THE_END = """() => {
    let steps = 0;
    for (const next = document.getElementById("next"); !next.disabled; steps++) next.click();
    return steps;
}"""


@pytest.fixture(scope="module")
def race():
    game = pc.new(Fleas, ["Ana", "Rui"], draws=["flea", "louse"])
    game = game.play(0, "play_card flea")
    while not game.result:
        game = game.play(game.to_act[0], "creep 2")
    return game


def shows(page, game):
    return page.evaluate(SHOWS, [list(each) for each in pc.panels(game).items()])


def step_of(page):
    return int(page.input_value("#slider"))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_steps_through_offline_at_the_width_of_a_phone(game, watch):
    played = play_out(pc.new(game, [HOSTILE, "Rui"], seed=3), "greedy")
    page = watch(played, viewport={"width": 360, "height": 740}, offline=True)
    assert shows(page, played.at(0))
    assert page.evaluate(STEP_TO_THE_END) == len(played.steps) - 1
    assert shows(page, played)
    assert page.text_content("#result") == played.describe(played.result)
    assert page.text_content("#verdict summary") == "Valid"
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for place in ("title", "#players", "#story ol", "#board svg, #panels svg"):
        assert HOSTILE in "".join(page.locator(place).all_text_contents())
    assert page.locator("img").count() == 0
    page.fill("#slider", "20")
    assert shows(page, played.at(20))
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
    assert shows(page, race.at(5))
    assert page.locator("#story [aria-current] p").all_text_contents() == [
        *race.narrate(race.steps[5])
    ]
    assert page.locator("#chart li").all_text_contents() == ["Ana7", "Rui4"]
    page.click("#story [data-number='3']")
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
    page.get_by_label("Pause").click()
    page.clock.run_for(1500)
    assert step_of(page) == 2
    page.click("#play")
    page.clock.run_for(60_000)
    assert (step_of(page), page.get_attribute("#play", "aria-label")) == (
        len(race.steps) - 1,
        "Play",
    )


def test_a_link_names_the_step_and_the_eyes(race, watch):
    page = watch(race, "#step=2&eyes=0")
    assert shows(page, race.at(2).seen_by(0))
    assert "louse" not in page.inner_text("#story ol") + page.text_content("#board svg")
    page.select_option("#eyes", label="Rui")
    assert "louse" in page.inner_text("#story ol")
    expect(page).to_have_url(re.compile("#step=2&eyes=1$"))
    page.goto(page.url.partition("#")[0] + "#step=999&eyes=nobody")
    expect(page.locator("#slider")).to_have_value(str(len(race.steps) - 1))
    assert page.problems == []


def test_a_hostile_name_and_reason_are_text_in_every_part(watch):
    game = pc.new(Fleas, [HOSTILE, "Rui"], seed=1).play(0, "creep 1").end([0], HOSTILE)
    page = watch(game, "#step=1")
    for place in ("#players", "#story ol", "#chart ul", "#places", "#eyes", "#result"):
        assert HOSTILE in page.locator(place).first.text_content()
    assert page.locator("img").count() == 0
    assert page.problems == page.fetched == []


@pytest.mark.parametrize(
    ("eyes", "seat", "damaged"),
    [("1.", 1, False), ("Spectator", None, False), ("7", None, True), ("", None, True)],
)
def test_a_damaged_link_shows_no_more_secrets(eyes, seat, damaged, race, watch):
    page = watch(race, f"#step=2&eyes={eyes}")
    assert shows(page, race.at(2).seen_by(seat))
    assert page.is_visible("#notice") == damaged


def test_space_plays_after_a_click_and_presses_a_button_that_the_keyboard_chose(race, watch):
    page = watch(race)
    page.clock.install()
    page.clock.pause_at(2**40)
    page.click("#next")
    page.keyboard.press(" ")
    assert (step_of(page), page.get_attribute("#play", "aria-label")) == (1, "Pause")
    page.focus("#next")
    page.keyboard.press(" ")
    assert (step_of(page), page.get_attribute("#play", "aria-label")) == (2, "Play")


def test_a_held_arrow_steps_until_it_is_let_go(race, watch):
    page = watch(race)
    page.clock.install()
    page.clock.pause_at(2**40)
    page.hover("#next")
    page.mouse.down()
    page.clock.run_for(700)
    page.mouse.up()
    page.clock.run_for(700)
    assert step_of(page) == 3


def test_the_story_comes_back_to_the_step(watch):
    page = watch(finished("iberia").at(40), "#step=3")
    page.evaluate("story.scrollTop = 1e6")
    current = page.locator("#story [aria-current]")
    expect(current).not_to_be_in_viewport()
    page.keyboard.press("ArrowRight")
    expect(current).to_be_in_viewport()


@pytest.mark.parametrize("size", [(390, 720), (1280, 800)])
def test_the_heading_leads_to_how_the_log_ends(size, race, watch):
    running = race.at(3)
    for game, word, sentence, places in [
        (running, "Unfinished", "This game is not finished. It waits for Ana.", 0),
        (running.end([1], "resignation"), "Result", "Rui wins: Ana resigned.", 2),
        (race, "Result", race.describe(race.result), 2),
    ]:
        page = watch(game, viewport={"width": size[0], "height": size[1]})
        assert page.is_hidden("#result")
        page.get_by_role("button", name=word).click()
        expect(page.locator("#result")).to_be_in_viewport(ratio=1)
        assert page.text_content("#result") == sentence
        assert page.locator("#places li").count() == places
        assert (page.text_content("#status") == "The game is over") == bool(game.result)
        assert shows(page, game)
