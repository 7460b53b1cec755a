"""The parts of `web/`, as a page other than the replay uses them."""

import pytest
from playwright.sync_api import expect

from plaguecore import drawing
from plaguecore.viewer.script import joined

SPOT = drawing.target(drawing.element("circle", cx=1000, cy=500, r=30), id="spot")
SHEET = "board.svg.getBoundingClientRect().toJSON()"


def board(*marked, width=2000):
    marks = [drawing.mark(drawing.Box(x, y, 20, 20), kind=kind) for x, y, kind in marked]
    return drawing.document(width, 1000, drawing.text("word", 9, 9, 10), SPOT, *marks, title="Map")


@pytest.fixture
def page(visit, tmp_path):
    """A board of 400 by 200 px in the corner of the screen, which shows all of 2000 by 1000."""
    path = tmp_path / "board.html"
    path.write_text(
        '<body style="margin: 0"><plague-board id="board" style="width: 400px; height: 200px">'
        f'</plague-board><script type="module">{joined("parts/board.js")}</script>',
        encoding="utf-8",
    )
    page = visit(path, reduced_motion="reduce", has_touch=True)
    page.wait_for_selector("#board .tools")
    show(page, board())
    page.wait_for_function(f"{SHEET}.width === 400")
    yield page
    assert page.problems == []


def show(page, svg):
    page.evaluate("svg => board.show(svg)", svg)


def place(page):
    """The picture's left, top and width on the screen."""
    box = page.evaluate(SHEET)
    return pytest.approx((box["x"], box["y"], box["width"]), abs=0.5)


def test_the_wheel_zooms_at_the_pointer_and_a_drag_pans_as_far_as_the_edge(page):
    page.mouse.move(100, 50)
    page.mouse.wheel(0, -500)
    page.wait_for_function(f"{SHEET}.width > 400")
    width = page.evaluate(SHEET)["width"]
    assert place(page) == (100 - width / 4, 50 - width / 8, width)
    page.mouse.down()
    page.mouse.move(70, 30, steps=3)
    assert place(page) == (70 - width / 4, 30 - width / 8, width)
    page.mouse.move(900, 600)
    assert place(page) == (0, 0, width)


def test_two_fingers_pinch(page):
    touch = page.context.new_cdp_session(page)
    for kind, spread in ("touchStart", 40), ("touchMove", 60), ("touchMove", 80):
        points = [{"x": 200 + side * spread, "y": 100} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function(f"{SHEET}.width > 799")
    assert place(page) == (-200, -100, 800)


def test_keys_zoom_and_pan(page):
    page.keyboard.press("Tab")
    for key, expected in [
        ("+", (-80, -40, 560)),
        ("ArrowLeft", (0, -40, 560)),
        ("ArrowDown", (0, -80, 560)),
        ("0", (0, 0, 400)),
        ("-", (0, 0, 400)),
    ]:
        page.keyboard.press(key)
        assert place(page) == expected, key


def test_a_tap_is_a_click_on_the_picture_and_a_drag_is_none(page):
    page.evaluate(
        """() => {
        window.hits = [];
        board.onclick = (event) => hits.push(event.composedPath()[1].dataset.id);
    }"""
    )
    page.mouse.move(200, 100)
    page.mouse.down()
    page.mouse.move(230, 100)
    page.mouse.move(200, 100)
    page.mouse.up()
    page.mouse.click(200, 100)
    page.touchscreen.tap(200, 100)
    page.wait_for_function("hits.length > 1")
    assert page.evaluate("hits") == ["spot", "spot"]


def test_it_follows_where_a_piece_went_and_moves_only_when_it_must(page):
    show(page, board((100, 100, "from"), (1500, 700, None)))
    expect(page.locator(".last-step:not(.from)")).to_be_in_viewport(ratio=1)
    box = page.evaluate(SHEET)
    assert 1.1 <= box["width"] / 2000 < 1.11  # a text of 10 has 11 px
    mark = page.locator(".last-step:not(.from)").bounding_box()
    assert mark["x"] + mark["width"] / 2 == pytest.approx(200, abs=1)
    for svg in board((1540, 710, None)), board():
        show(page, svg)
        assert page.evaluate(SHEET) == box


def test_a_chosen_size_lasts_until_following_is_asked_for(page):
    page.get_by_label("Show the whole board").click()
    show(page, board((1500, 700, None)))
    assert place(page) == (0, 0, 400)
    page.get_by_label("Zoom in").click()
    show(page, board((1900, 100, None)))
    assert place(page) == (-160, 0, 560)
    page.get_by_label("Follow the step").click()
    assert page.evaluate(SHEET)["width"] >= 2200


def test_a_board_that_grows_stays_where_it_is(page):
    svg = board((990, 490, None))
    show(page, svg)
    before = page.locator("[data-id=spot]").bounding_box()
    show(page, svg.replace('viewBox="0 0 2000 1000"', 'viewBox="-300 -100 2300 1100"'))
    assert page.locator("[data-id=spot]").bounding_box() == pytest.approx(before, abs=0.1)


def test_a_picture_with_elements_over_several_lines_is_drawn_whole(page):
    show(page, '<svg viewBox="0 0 9 9">\n<g fill="red">\n<rect id="in"/>\n</g>\n</svg>')
    expect(page.locator("#in")).to_have_css("fill", "rgb(255, 0, 0)")
    show(page, board())
    assert (page.locator("#in").count(), page.locator("[data-id=spot]").count()) == (0, 1)


def test_a_seat_has_the_same_sign_as_in_the_pictures(page):
    page.add_script_tag(
        content=joined("parts/seats.js") + '\nwindow.seats = modules["parts/seats.js"];',
        type="module",
    )
    page.wait_for_function("window.seats")
    compare = """([seat, piece]) => {
        const holder = document.createElement("div");
        holder.innerHTML = `<svg>${piece}</svg>`;
        const signs = [seats.seatSign(seat), holder]
            .map((each) => each.querySelector("circle, polygon"));
        return signs.map((sign) => [
            sign.closest("[fill]").getAttribute("fill"),
            sign.getAttribute("r") ?? sign.getAttribute("points"),
        ]);
    }"""
    for seat in range(7):
        ours, drawn = page.evaluate(compare, [seat, drawing.piece(seat, 0, 0, 10)])
        assert ours == drawn
