"""What a player reads: prompts, buttons, labels, sentences and the reasons for a greyed button."""

import pytest

import plaguecore as pc
from tests.games.orleans.positions import drawing, facing, plagued, planning, play, table

SHIP = {"ship": "monk monk monk"}
WINE = {"blois.orleans.water": "wine"}


def buttons(game, **chosen):
    return [answer.label for answer in game.choices(0, chosen).answers]


def told(game, eyes=1):
    seen = game.seen_by(eyes)
    return list(seen.narrate(seen.steps[-1]))


def test_a_prompt_has_the_figures_that_the_choice_turns_on():
    assert "up to 2 tiles" in drawing(market="6 farmer", bag="3 knight").prompt(0)
    crowded = drawing(plague=True, clearing=(0,), market="7 corpse")
    assert "all but 5 of the 7 corpses" in crowded.prompt(0)
    assert "for 2 coins each" in facing("c_grave_goods", market="corpse").prompt(0)
    assert "3 coins short" in facing("harvest", coins=2).prompt(0)
    assert table().prompt(1) == ""


def test_buttons_name_followers_and_tell_slots_apart():
    game = planning(market="own_boatman farmer", on={"cheese_factory": "- -"})
    assert sorted(buttons(game, type="place")) == ["Farmer", "Own boatman"]
    slots = buttons(game, type="place", follower="farmer", place="cheese_factory")
    assert slots == ["First farmer slot", "Second farmer slot"]
    game = facing("harvest", coins=4, stations="blois")
    assert buttons(game, type="forfeit", item="station") == ["An unbuilt one", "Blois"]


def test_labels_say_what_a_thing_does_and_whether_it_is_a_house_design():
    label = plagued().label
    assert "a farmer, a boatman and a knight" in label("place", "ship").text
    assert label("card", "c18").name == "Get to 5 stations"
    assert "Part of this is a house design" in label("card", "c18").text
    for kind, id in (("place", "back_door"), ("deed", "alchemy_2"), ("plague_card", "poverty")):
        assert "This is a house design" in label(kind, id).text
    assert "house" not in label("place", "winery").text + table().label("deed", "astronomy").text
    assert "number of corpses is a house design" in label("event", "a_income").text
    assert "opens when Alchemy I is complete" in label("deed", "alchemy_2").text


def test_an_owners_deed_has_a_label_and_no_house_note(tmp_path):
    (path := tmp_path / "mine.toml").write_text(
        '[[plague.deeds.items]]\nid = "pyre"\nname = "Pyre"\ncitizen = false\n'
        "rewards = [{ coins = 2 }]\nspaces = { boatman = 2 }\n"
    )
    label = pc.new("orleans", 2, seed=1, pack=path).label("deed", "pyre")
    assert (label.name, label.text) == ("Pyre", "It takes 2 boatmen. Each earns 2 coins.")


def test_a_plan_is_told_in_full_only_to_its_maker():
    game = play(planning(market="knight"), "place knight ship 2")
    assert told(game) == ["Ada places a follower in secret."]
    assert told(game, 0) == ["Ada plans a knight for the knight slot of the Ship."]


@pytest.mark.parametrize(
    ("make", "commands", "sentence"),
    [
        (
            lambda: table(on=SHIP, routes=WINE),
            ["act ship", "move blois water", "decline"],
            "Ada takes no good from the waterway between Blois and Orléans.",
        ),
        (
            lambda: facing("a_training"),
            ["decline"],
            "Ada declines the offer of the event Training.",
        ),
        (
            lambda: facing("taxes", on={"sacristy": "monk"}),
            ["decline"],
            "does not use the Sacristy",
        ),
        (lambda: facing("c_grave_goods", market="corpse"), ["bury 0"], "Ada buries no corpse."),
        (lambda: table(technology=1), ["pass", "done"], "keeps the unplaced technology"),
        (
            lambda: plagued(hand="a1", on={"scriptorium": "monk monk"}),
            ["act scriptorium", "done"],
            "Ada ends the turn.",
        ),
        (
            lambda: table(on={"town_hall": "knight knight"}),
            ["act town_hall", "send 0 city_wall", "done"],
            "Ada sends no more followers.",
        ),
    ],
)
def test_doing_nothing_is_told_as_what_was_left_undone(make, commands, sentence):
    assert sentence in told(play(make(), *commands))[0]


@pytest.mark.parametrize(
    ("make", "chosen", "code"),
    [
        (table, {"type": "act"}, "not_activated"),
        (lambda: plagued(on=SHIP, event="c_curfew"), {"type": "act"}, "forbidden"),
        (plagued, {"type": "fulfil"}, "card_not_held"),
        (lambda: plagued(hand="a4 c2"), {"type": "fulfil"}, "cannot_pay"),
        (drawing, {"type": "recall"}, "nothing_to_recall"),
        (lambda: drawing(0, on=SHIP), {"type": "recall"}, "allowance_spent"),
        (
            lambda: planning(plague=True, market="corpse"),
            {"type": "place"},
            "follower_not_available",
        ),
        (
            lambda: planning(market="monk", on=SHIP),
            {"type": "place", "place": "ship"},
            "slot_taken",
        ),
        (lambda: planning(market="scholar"), {"type": "place", "place": "ship"}, "wrong_follower"),
        (lambda: planning(market="monk"), {"type": "place", "place": "mill"}, "unknown_place"),
        (
            lambda: play(table(on=SHIP), "act ship"),
            {"type": "move", "to": "tours"},
            "not_connected",
        ),
        (lambda: play(table(on=SHIP), "act ship"), {"type": "move", "to": "vierzon"}, "wrong_way"),
        (table, {"type": "move"}, "not_now"),
    ],
)
def test_a_whole_type_of_command_is_refused_for_its_true_cause(make, chosen, code):
    assert make().why_not(0, chosen).code == code
