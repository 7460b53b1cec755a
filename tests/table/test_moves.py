"""Choosing, seeing and confirming a move, while others move too."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

import plaguecore as pc
from plaguecore.bots import choose
from tests.browser import HOSTILE
from tests.server.hosting import Hosted, Page, sit
from tests.table.person import DESK, PHONE, Person


def until(game, holds):
    while not holds(game):
        seat = game.to_act[0]
        game = game.play(seat, choose(game, seat, "greedy", seed=0))
    return game


def can(game, seat, tag):
    return any(command.tag == tag for command in game.legal(seat))


@pytest.fixture
def join(server, visit):
    """Hosts a game from where it stands. One seat is in Chromium, and the other in Python."""

    def join(game, seat, screen=DESK):
        table = Hosted(server, server.call("open", code=pc.share(game)))
        person = Person(visit(table.links[seat], **screen), touch=screen is PHONE)
        person.idle()
        pages.append(Page(table.links[1 - seat]))
        return person, pages[-1]

    pages = []
    yield join
    for page in pages:
        page.close()


def planning():
    game = pc.new("orleans", players=["Ana", "Rui"], seed=1)
    return until(game, lambda game: can(game, 0, "place") and can(game, 1, "place"))


def with_a_war_out_of_turn():
    """The game, and the seat that holds War! and is not awaited."""
    for seed in range(100):
        game = pc.new("black-death", players=["Ana", "Rui"], seed=seed)
        while game.status.turn < 3:
            seat = game.to_act[0]
            wars = [it for it in game.legal(1 - seat) if getattr(it, "card", "") == "war"]
            if wars and can(game, seat, "pick_unit"):
                return game, 1 - seat
            commands = [it for it in game.legal(seat) if it.tag not in ("play_card", "drop_out")]
            game = game.play(seat, commands[0])
    raise AssertionError("nobody draws War!")


def view_of(person, **asked):
    """What the server says of the seat in Chromium."""
    with closing(Page(person.page.url)) as page:
        return page.call("view", state=False, **asked)


def own_commands(person, seat, since):
    steps = view_of(person, since=since)["steps"]
    return [step["command"] for step in steps if step["seat"] == seat]


def other_moves(other, tag=None):
    legal = [offer["command"] for offer in other.call("view", state=False)["legal"]]
    return other.call("play", commands=[next(it for it in legal if tag in (None, it["type"]))])


def slot(person, place, number):
    return person.page.locator(f'[data-panel=seat-0] [data-place={place}][data-slot="{number}"]')


def placement(follower, place, slot):
    return {"type": "place", "follower": follower, "place": place, "slot": slot}


def test_a_seat_moves_between_choice_and_confirmation_and_the_chosen_move_is_played(join):
    person, rui = join(planning(), 0)
    start = rui.hosting["tick"]
    steps = person.story.locator(".step")
    person.page.locator("[data-panel=seat-0] [data-follower=own_farmer]").click()
    expect(person.plan).to_contain_text(["Selected"])
    aimed_at = slot(person, "castle", 0).bounding_box()
    told = steps.count()
    other_moves(rui, "place")
    expect(steps).to_have_count(told + 1)
    assert slot(person, "castle", 0).bounding_box() == aimed_at
    slot(person, "castle", 0).click()
    expect(person.story).to_contain_text("Not yet played")
    person.confirm.hover()
    other_moves(rui, "place")
    expect(steps).to_have_count(told + 3)
    assert own_commands(person, 0, start) == []
    person.page.mouse.down()
    person.page.mouse.up()
    expect(person.plan).to_have_count(0)
    assert own_commands(person, 0, start) == [placement("own_farmer", "castle", 0)]


def test_a_secret_plan_can_be_changed_until_it_is_sent(join):
    person, rui = join(planning(), 0, PHONE)
    start = rui.hosting["tick"]
    for made, (place, number) in enumerate([("castle", 0), ("castle", 1), ("farm_house", 1)], 1):
        slot(person, place, number).tap()
        expect(person.plan).to_have_count(made)
        person.idle()
    person.plan.nth(1).tap()
    expect(person.plan).to_have_count(2)
    person.button("Done").tap()
    expect(person.plan).to_have_count(3)
    assert rui.call("view", state=False)["tick"] == start
    person.confirm.tap()
    expect(person.prompt).to_contain_text("Waiting for")
    assert own_commands(person, 0, start) == [
        placement("own_farmer", "castle", 0),
        placement("own_craftsman", "farm_house", 1),
        {"type": "done"},
    ]


def test_a_card_lights_its_targets_once_chosen_and_gets_in_out_of_turn(join):
    game, seat = with_a_war_out_of_turn()
    person, other = join(game, seat)
    start = other.hosting["tick"]
    lit, war = person.page.locator("plague-board .lit"), person.page.locator("[data-card=war]")
    expect(lit).to_have_count(0)
    war.click()
    expect(person.plan).to_contain_text(["Selected: War!"])
    expect(lit).not_to_have_count(0)
    other.until(lambda hosting: hosting["held_by"] == [seat])
    person.page.keyboard.press("Escape")
    expect(lit).to_have_count(0)
    expect(person.plan).to_have_count(0)
    other.until(lambda hosting: hosting["held_by"] == [])
    war.click()
    person.page.locator("plague-board .lit[data-id=paris]").first.click(position={"x": 9, "y": 4})
    expect(person.story).to_contain_text("Not yet played")
    told = person.story.locator(".step").count()
    other_moves(other, "pick_unit")  # no card can be played until the unit is put down
    expect(person.prompt).to_contain_text("Your choice is kept")
    expect(person.confirm).to_be_disabled()
    other.until(lambda hosting: hosting["held_by"] == [])
    other_moves(other, "move_to")
    expect(person.story.locator(".step")).to_have_count(told + 2)
    person.confirm.click()
    expect(person.plan).to_have_count(0)
    played = own_commands(person, seat, start)
    assert played == [{"type": "play_card", "card": "war", "target": "paris"}]


def test_a_move_that_waits_for_a_die_is_ringed_on_the_board(join):
    game = pc.new("black-death", players=["Ana", "Rui"], seed=1)
    game = until(game, lambda game: can(game, game.to_act[0], "infect"))
    person, _ = join(game, game.to_act[0])
    square = person.page.locator("plague-board .lit[data-id*='.']").last
    name = square.get_attribute("data-id")
    square.click()
    expect(person.plan).to_contain_text(["Infect"])
    expect(person.page.locator(f'plague-board .picked[data-id="{name}"]').last).to_be_visible()


def test_a_tile_turns_in_its_place_and_the_keys_alone_can_play(join):
    game = pc.new("carcassonne", players=["Ana", "Rui"], seed=2)
    (seat,) = game.to_act
    person, other = join(game, seat)
    start, keys = other.hosting["tick"], person.page.keyboard
    cells = [(it.x, it.y) for it in game.legal(seat)]
    x, y = cell = max(cells, key=cells.count)
    first, second, *_ = [it for it in game.legal(seat) if (it.x, it.y) == cell]
    box = person.page.locator(f'.lit[data-x="{x}"][data-y="{y}"]').bounding_box()
    for command in first, second:
        person.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(person.plan).to_contain_text([game.describe(command)])
        person.idle()
    keys.press("Enter")
    expect(person.button("No figure")).to_be_enabled()
    for _ in range(20):
        keys.press("Tab")
        if person.button("No figure").evaluate("(it) => it.matches(':focus')"):
            break
    keys.press("Enter")
    expect(person.confirm).to_be_focused()
    person.idle()
    keys.press("Enter")
    expect(person.prompt).to_contain_text("Waiting for")
    assert own_commands(person, seat, start) == [pc.to_dict(second), {"type": "pass"}]


def test_a_button_that_comes_under_the_pointer_takes_no_click_at_first(join):
    game = pc.new("carcassonne", players=2, seed=2)
    person, _ = join(game, game.to_act[0])
    page = person.page
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.locator("#answers button").first.hover(position={"x": 20, "y": 30})
    with closing(Page(page.url)) as second_device:
        other_moves(second_device)
    expect(page.locator("#answers button").first).to_contain_text("follower")
    for chosen in 0, 1:
        page.mouse.down()
        page.mouse.up()
        assert person.plan.count() == chosen
        page.clock.run_for(1000)


def test_what_is_not_open_says_why_and_everything_says_what_it_is(join):
    game = until(pc.new("iberia", players=2, seed=7), lambda game: game.status.phase == "actions")
    (seat,) = game.to_act
    person, _ = join(game, seat)
    person.button("Why not").click()
    reason = game.why_not(seat, {"type": "train"}).reason
    expect(person.page.locator(".grey button", has_text="Train")).to_contain_text(reason[1:])
    person.page.keyboard.press("Escape")
    person.button("Carriage").click()
    person.idle()
    person.page.locator("plague-board [data-id=palma] circle").first.click(force=True)
    label = person.page.locator("#label")
    expect(label).to_contain_text(game.label("city", "palma").text)
    expect(label).to_contain_text(
        game.why_not(seat, {"type": "carriage", "to": "palma"}).reason[1:]
    )


def test_an_undo_is_asked_for_and_resigning_is_confirmed(server, visit):
    table = server.table("orleans", ["Ana", HOSTILE], options={"plague": False}, clock="5m")
    person = Person(visit(table.links[0], **DESK))
    page = person.page
    expect(person.prompt).to_contain_text(f"Waiting for {HOSTILE}")
    (other,) = sit(table.links[1:])
    watcher = Person(visit(table.watch, **PHONE))
    expect(page).to_have_title("● Your move · Ana · Orléans")
    expect(page.locator("time.running")).to_have_count(2)
    tick = other_moves(other, "draw")["tick"]
    person.button("Draw 0").click()
    other.until(lambda hosting: hosting["tick"] > tick)
    placed = other_moves(other, "place")
    told = placed["step"] + 1
    expect(person.story.locator(".step")).to_have_count(told)
    other.call("ask_undo", tick=placed["tick"])
    expect(person.banner).to_contain_text(f"{HOSTILE} asks")
    person.button("Allow").click()
    expect(person.story.locator(".step")).to_have_count(told - 1)

    person.button("Menu").click()
    person.button("Report this moment").click()
    expect(page.locator("dialog")).to_contain_text("once the game is over")
    page.keyboard.press("Escape")
    other_moves(other, "place")
    person.button("Menu").click()
    person.button("Resign").click()
    assert other.call("view", state=False)["result"] is None
    person.button("Resign").click()
    other.reach("closed")
    game = pc.load(table.log)
    assert game.result.winners == (1,)
    for each in person, watcher:
        expect(each.prompt).to_have_text(game.describe(game.result))
        assert each.page.problems == []
    expect(page).to_have_title("Ana · Orléans")

    person.button("Get a share code").click()
    expect(page.locator("textarea")).not_to_have_value("")
    assert len(pc.from_share(page.locator("textarea").input_value()).steps) == told - 1
    page.keyboard.press("Escape")
    person.button("Proof of fair luck").click()
    assert page.locator("textarea").input_value().startswith("plague validate ")
    expect(page.locator("dialog")).to_contain_text("The host still knew every card")
    with page.expect_download() as saved:
        page.locator("dialog").get_by_role("button", name="Save the log").click()
    assert saved.value.path().read_bytes() == table.log.read_bytes()
    other.close()
