"""A server that is slow, stopped or started again."""

import pytest
from playwright.sync_api import expect

import plaguecore as pc
from tests.table.person import DESK, Person


@pytest.fixture
def about_to_confirm(serve, visit):
    server = serve(process=True)
    table = server.table("black-death", ["Ana", "Rui"], bots=[None, "random"])
    person = Person(visit(table.links[0], **DESK))
    person.page.locator(".lit[data-marker]").first.click()
    expect(person.confirm).to_be_enabled()
    return server, table, person


def played_once(table, person, chosen):
    expect(person.plan).to_have_count(0)
    expect(person.banner).to_be_hidden()
    expect(person.page.locator("#trouble")).to_be_empty()
    game = pc.load(table.log)
    assert [game.describe(step.command) for step in game.steps if step.seat == 0] == [chosen]


def test_a_slow_server_shows_and_a_second_click_does_nothing(about_to_confirm):
    server, table, person = about_to_confirm
    chosen = person.plan.locator("span").inner_text()
    server.freeze()
    person.confirm.click()
    expect(person.prompt).to_have_text("Sending your move…")
    expect(person.banner).to_contain_text("slow")
    person.confirm.click(force=True)
    server.thaw()
    played_once(table, person, chosen)


def test_a_stopped_server_shows_and_the_move_is_played_when_it_is_back(about_to_confirm):
    server, table, person = about_to_confirm
    chosen = person.plan.locator("span").inner_text()
    server.stop()
    expect(person.banner).to_contain_text("cannot be reached")
    person.confirm.click()
    expect(person.banner).to_contain_text("Your move is kept")
    server.start()
    played_once(table, person, chosen)
    for _ in range(6):
        person.act()
    person.idle()
    assert sum(step.seat == 0 for step in pc.load(table.log).steps) > 1
