"""The guide's page with a `<plague-table>`, built from the packed package."""

import shutil

import pytest
from playwright.sync_api import expect

import plaguecore as pc
from tests.table.person import DESK, Person
from tests.web.packed import ROOT, run
from tests.web.static import hosted


@pytest.fixture(scope="module")
def address(installed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    (folder / "node_modules").symlink_to(installed / "node_modules")
    shutil.copy(installed / "package.json", folder)
    shutil.copy(ROOT / "docs/examples/table.html", folder / "index.html")
    run("npx", "--no", "vite", "build", cwd=folder)
    with hosted(folder / "dist") as address:
        yield address


def play_and_resign(person):
    """Plays until the bot has moved too, gives up, and opens the game from its share code."""
    person.page.locator("#dock").wait_for(timeout=90_000)
    while person.story.locator(".step").count() < 8:  # past the setup, plans and all
        assert person.act()
    for label in "Menu", "Resign", "Resign", "Get a share code":
        person.button(label).click()
    code = person.page.locator("textarea")
    expect(code).not_to_have_value("")
    game = pc.from_share(code.input_value())
    assert {step.seat for step in game.steps} >= {0, 1}
    assert person.story.locator(".step").count() == len(game.steps)
    expect(person.page.locator("#places li").first).to_contain_text("Bot")
    assert person.page.problems == []


def test_the_table_plays_with_no_server(address, visit):
    person = Person(visit(address, **DESK))
    play_and_resign(person)
    assert all(url.startswith(address) for url in person.page.fetched)


def test_the_same_page_takes_a_seat_at_a_server(address, serve, visit):
    table = serve(origins=[address[:-1]]).table(
        "black-death", ["Ana", "Bot"], bots=[None, "greedy"]
    )
    person = Person(visit(f"{address}#{table.links[0]}", **DESK))
    play_and_resign(person)
    assert pc.load(table.log).result.winners == (1,)
    assert not any(url.endswith(".wasm") for url in person.page.fetched)
