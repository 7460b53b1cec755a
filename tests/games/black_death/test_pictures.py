"""What the panels show, mark and offer to a click."""

from xml.etree import ElementTree

import plaguecore as pc
from plaguecore.games.black_death import Effect
from tests.games.black_death.positions import A, B, C, disease, infecting, moving, rolled, window


def marks(game, panel):
    """The kinds of the marks in a panel; "" is the plain one."""
    classes = (it.get("class", "") for it in ElementTree.fromstring(pc.panels(game)[panel]).iter())
    return {it.removeprefix("last-step").strip() for it in classes if "last-step" in it}


def test_the_pictures_show_units_ruins_and_cards():
    game = infecting(
        disease("lyon.1", hand=["war"]),
        disease("paris.2", hand=["fire"]),
        ruins=("paris.3",),
        abandoned=("lyon.2",),
        effects=[Effect(C, "quarantine", "york"), "famine"],
    )
    seen = game.play(A, "infect paris.1", draws=[1]).seen_by(A)
    text = pc.text(seen)
    for part in ("1[A]+* 2[B] 3[#]", "1[A] 2[x]", "A holds War!", "Quarantine! on York", "4 (3)"):
        assert part in text
    assert "| paris geneve-1 marseille" in text  # the lines of case 7
    svg = pc.svg(seen)
    assert "Fire!" not in text + svg
    root = ElementTree.fromstring(svg)
    drawn = {
        square: [use.get("href") for use in root.find(f".//*[@data-id='{square}']")][-1]
        for square in ("paris.1", "paris.2", "paris.3", "lyon.2")
    }
    assert list(drawn.values()) == [f"#black-death-{s}" for s in (A, B, "ruin", "abandoned")]


def test_an_infection_a_failure_and_a_kill_look_different():
    game = infecting(disease("lyon.1"), disease("paris.2"))
    failed = game.play(A, "infect paris.2", draws=[6])
    assert marks(failed, "board") == {"from", "failed"}
    assert "2[B]?" in pc.text(failed)
    assert marks(game.play(A, "infect paris.2", draws=[1]), "board") == {"from", ""}
    killed = rolled(disease(6), roll=3).play(A, "remove riga.1")
    assert marks(killed, "board") == marks(killed, "seat-0") == {"scored"}
    assert marks(killed, "seat-1") == set()


def test_a_card_is_marked_when_it_is_played_drawn_or_spent():
    played = window(disease("lyon.1"), disease(hand=["war"])).play(B, "play_card war paris")
    assert [marks(played, it) for it in ("board", "cards", "seat-0", "seat-1")] == [
        {""},
        {""},
        set(),
        {"from"},
    ]
    expired = moving(disease(), effects=[Effect(A, "physicians")]).play(A, "done")
    assert marks(expired, "cards") == {""}
    assert "Just discarded: Physicians!" in pc.panels(expired)["cards"]
    drawn = rolled(disease(6, body_count=4), roll=3).play(A, "remove riga.1", draws=["war"])
    for eyes in (A, B):
        assert marks(drawn.seen_by(eyes), "seat-0") == {"scored", ""}
        assert marks(drawn.seen_by(eyes), "cards") == {"from"}


def test_cards_dice_and_the_way_off_the_map_are_targets():
    game = window(disease("moskva.1", hand=["war"]))
    assert 'data-card="war"' in pc.panels(game)["seat-0"]
    status = ElementTree.fromstring(pc.panels(game.play(A, "begin", draws=[2, 5]))["status"])
    dice = {it.get("data-die"): "".join(it.itertext()) for it in status.findall(".//*[@data-die]")}
    assert dice == {"low": "2", "high": "5"}
    picked = moving(disease("moskva.1"), points=2).play(A, "pick_unit moskva.1")
    assert pc.panels(picked)["board"].count('data-type="move_off"') == 1
