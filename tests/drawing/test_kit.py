import itertools
import math
from xml.etree import ElementTree

import pytest

from plaguecore import drawing as d
from plaguecore.drawing import Box
from tests.browser import HOSTILE

AREA = Box(0, 0, 400, 300)


def parse(part):
    return ElementTree.fromstring(part)


def test_text_and_attributes_stay_text():
    words = f"{HOSTILE} \" ' &amp;"
    part = parse(d.element("g", words, [None, d.element("rect")], id=words))
    assert (part.text, part.get("id")) == (words, words)
    assert [child.tag for child in part] == ["rect"]


def test_characters_that_xml_forbids_are_spelled_out():
    assert parse(d.text("a\x00\n\ud800", 0, 0)).text == r"a\x00\n\ud800"


def test_attributes_are_written_as_svg_spells_them():
    part = d.element("path", stroke_width=1 / 3, class_="a", x=-0.001, y=None, points=[(1, 2.0)])
    assert parse(part).attrib == {"stroke-width": "0.33", "class": "a", "x": "0", "points": "1 2"}
    moved = d.group(at=(3, 4), transform="rotate(90)")
    assert parse(moved).get("transform") == "translate(3 4) rotate(90)"


def test_a_target_carries_values_as_commands_write_them():
    part = parse(d.target(id=["leon", "gijon"], tip="A line", at=(3, -1), by_sea=True))
    assert part.attrib == {"data-id": "leon gijon", "data-at": "3,-1", "data-by-sea": "true"}
    assert part.findtext("title") == "A line"


def test_each_part_of_a_document_has_its_own_line():
    parts = [d.piece(0, 5, 5), d.group(d.badge("x", 9, 9), d.mark(AREA))]
    picture = d.document(400, 300, parts, title=HOSTILE)
    assert picture.split("\n")[2:-1] == parts
    assert parse(picture).get("aria-label") == HOSTILE


def test_long_text_is_shortened_and_whole_in_its_tooltip():
    title = parse(d.text(HOSTILE, 0, 0, width=60))[0]
    assert title.text == HOSTILE
    assert title.tail == "</scrip…"
    assert parse(d.text("Ana", 0, 0, width=60)).text == "Ana"


def test_widths_follow_the_font():
    # Arial: L 0.556, e 0.556, o 0.556, n 0.556 of the type size.
    assert d.text_width("León", 100) == pytest.approx(222.4, abs=2)
    assert d.text_width("Leo\u0301n") == d.text_width("León") < d.text_width("León", bold=True)
    assert d.text_width("疫", 10) >= 10
    assert d.wrap("one two three four", d.text_width("three four")) == ["one two", "three four"]


def test_seats_differ_in_shape_as_well_as_colour():
    pieces = [parse(d.piece(seat, 0, 0)) for seat in range(6)]
    assert len({piece.get("fill") for piece in pieces}) == 6
    assert len({piece.get("points") for piece in pieces}) == 6
    assert parse(d.group(d.piece(1, 0, 0, label=12))).findtext("text") == "12"


@pytest.mark.parametrize(("fill", "ink"), [("#000000", "#fff"), ("#ffff00", d.INK), ("red", d.INK)])
def test_a_badge_contrasts_with_its_colour(fill, ink):
    assert parse(d.group(d.badge(3, 0, 0, fill))).find("text").get("fill") == ink


def test_a_track_and_a_panel_show_more_than_colour():
    track = parse(d.track([2, 3, 4, ""], 1, Box(0, 0, 80, 20)))
    assert [each.text for each in track.iter("text") if each.get("font-weight")] == ["3"]
    idle, active = (parse(d.seat_panel(0, "Ana", AREA, active=on)) for on in (False, True))
    assert (len(idle.findall("polygon")), len(active.findall("polygon"))) == (0, 1)


def test_a_projection_has_north_up_and_true_proportions():
    at = d.projection([(59, 0), (61, 4)], AREA)  # at 60° a degree east is half a degree north
    assert (at(61, 0), at(59, 4)) == ((50, 0), (350, 300))
    assert d.projection([(1, 2)], AREA)(1, 2) == AREA.centre


def test_crowded_places_and_their_labels_end_up_apart():
    crowd = {n: Box.around((200 + n % 4, 290 + n // 4), 30, 16) for n in range(12)}
    places = d.spread(crowd, AREA, gap=24)
    panel = Box(0, 0, 400, 60)
    labels = d.place_labels(places, dict.fromkeys(places, (40, 10)), AREA, avoid=[panel])
    boxes = [*places.values(), *labels.values(), panel]
    assert not any(a.overlap(b) for a, b in itertools.combinations(boxes, 2))
    assert all(box.overlap(AREA) == box.width * box.height for box in boxes)
    assert all(math.dist(places[n].centre, labels[n].centre) < 50 for n in places)


def test_places_with_no_room_stay_on_the_map():
    places = d.spread(dict.fromkeys("abc", AREA), AREA)
    assert list(places.values()) == [AREA] * 3


def test_a_label_keeps_off_a_line():
    place = {"a": Box.around((200, 150), 10, 10)}
    below = d.place_labels(place, {"a": (40, 10)}, AREA)["a"]
    moved = d.place_labels(place, {"a": (40, 10)}, AREA, lines=[((200, 150), (200, 300))])["a"]
    assert moved.y < 150 < below.y


def test_a_coast_follows_the_nearest_place():
    moves = [((0, 0), (10, 0)), ((500, 0), (500, 20))]
    assert d.warp([(1, 1), (499, 1)], moves) == [(11, 1), (499, 21)]
