"""The lobby in Chromium."""

from playwright.sync_api import expect

import plaguecore as pc
from tests.browser import HOSTILE
from tests.server.hosting import Page, sit
from tests.support import finished


def link_of(page, name):
    return page.get_by_role("link", name=name).evaluate("link => link.href")


def test_a_table_is_made_with_the_chosen_game_options_and_seats(server, visit):
    page = visit(server.url, viewport={"width": 360, "height": 740})
    expect(page.get_by_text("our own designs")).to_be_visible()
    page.get_by_label("Pandemic Iberia").check()
    page.get_by_label("Players").select_option("3")
    page.get_by_label("Name in seat 1").fill(HOSTILE)
    page.get_by_label("Who plays seat 3").select_option("")
    page.get_by_text("Options", exact=True).click()
    page.locator("[name=epidemics]").select_option(label="6")
    page.locator("[name=roles]").fill("no such role")
    page.get_by_text("Make the table").click()
    expect(page.get_by_role("alert")).to_contain_text("roles")
    page.locator("[name=roles]").fill("")
    page.get_by_text("Make the table").click()
    first, _ = sit([link_of(page, f"Play: {name}") for name in (HOSTILE, "Player 3")])
    about = first.call("about")
    assert (about["players"], about["options"]["epidemics"]) == ([HOSTILE, "Bot 2", "Player 3"], 6)
    expect(page.get_by_text("The game is running.")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.problems == []


def test_a_log_or_a_share_code_is_opened_at_a_step(server, visit, tmp_path):
    saved, page = finished("carcassonne").at(9), visit(server.url + server.lobby)
    pc.save(saved, tmp_path / "saved.plog")
    page.get_by_text("Or open a log").click()
    page.get_by_label("Share code").fill(pc.share(saved.at(6)))
    expect(page.get_by_label("Play on after step")).to_have_value("6")
    page.get_by_label("Log", exact=True).set_input_files(tmp_path / "saved.plog")
    expect(page.get_by_label("Play on after step")).to_have_value("9")
    page.get_by_label("Play on after step").fill("4")
    page.get_by_label("Who plays seat 2").select_option("")
    page.get_by_text("Make the table").click()
    assert Page(link_of(page, "Watch")).call("view")["state"] == pc.to_dict(saved.at(4).view(None))
    assert page.problems == []
