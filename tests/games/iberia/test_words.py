"""Sentences, hints and pictures."""

import re
import xml.etree.ElementTree as ET

import pytest

import plaguecore as pc
from plaguecore.games.iberia import Iberia
from plaguecore.games.iberia.drawing import IberiaArtist
from tests.games.iberia.positions import INDEX, infect, play, table
from tests.support import finished


def test_a_turn_reads_like_a_report():
    game = table("lisboa 3, porto 3", at="vigo", hand="braga", tokens={"r29": 2})
    game = play(game, "carriage braga", "build_hospital")
    game = play(game, "end_actions", draws="leon jaen porto soria")
    assert [line for step in game.steps[1:] for line in game.narrate(step)] == [
        "Ada travels from Vigo to Braga by carriage.",
        "Ada pays Braga for a hospital.",
        "Ada builds the blue hospital in Braga.",
        "Ada gives up 2 actions.",
        "Ada draws León.",
        "Ada draws Jaén.",
        "Infections: 2 cards.",
        "Porto is threatened with 1 blue cube.",
        "Outbreak 1 of 8: blue, in Porto! It spreads to Braga, Coimbra, Lisboa and Vigo.",
        "A token from the region Albufeira–Lisboa–Évora spares Lisboa a blue cube.",
        "Braga gets 1 blue cube.",
        "Coimbra gets 1 blue cube.",
        "Vigo gets 1 blue cube.",
        "Soria is infected with 1 red cube.",
        "Turn 2: Ben.",
    ]


def test_everything_has_a_sentence_with_names_in_place_of_ids():
    told = set()
    games = [
        finished("iberia", number, "greedy" if number < 5 else "random") for number in range(70)
    ]
    full = "girona 3, andorra 3, barcelona 3"
    fleeing = infect("girona", full, hospitals="girona", options={"influx": True}, outbreaks=7)
    for game in (*games, play(fleeing, "move_patient andorra")):
        for step in game.steps:
            for value in (*step.events, *filter(None, [step.command])):
                sentence = game.describe(value)
                assert re.fullmatch(r"[A-ZÉ][^_{}]+[.!?]", sentence), sentence
                told.add(type(value))
        assert game.describe(game.result).startswith("The team ")
    assert told >= set(Iberia.event_types.values())
    assert "8 outbreaks" in games[0].goal


def test_a_referee_may_name_some_winners():
    game = pc.new(Iberia, 3, seed=1).end([1], "time_out")
    assert game.describe(game.result) == "Ben wins: time out."


@pytest.mark.parametrize(
    ("command", "hint"),
    [
        ("carriage lisboa", "has 2 blue and 1 red"),
        ("carriage vigo", ""),
        ("ship gijon", "costs a red card"),
        ("treat red", "takes 2 actions"),
        ("treat blue", ""),
        ("purify r19", "Coimbra, Lisboa, Porto"),
        ("share 1", "give Porto to Ben"),
        ("build_hospital", "costs this city's card; it leaves Vigo"),
        ("play_card one_more_day", "the turn in progress gains two actions"),
        ("end_actions", "gives up 4 actions"),
        ("build_railroad braga", ""),
    ],
)
def test_hints(command, hint):
    assert doctor().hint(0, command) == hint


def doctor():
    return table(
        "lisboa 2, lisboa 1 red, porto 1, porto 2 red",
        role="rural_doctor",
        at=("porto", "porto"),
        hand=("porto leon one_more_day mail_correspondence", "jaen soria"),
        hospitals="vigo",
        diseases=("typhus",),
        railroads="porto-vigo",
        tokens={"r01": 2},
    )


def test_hints_for_answers():
    game = play(doctor(), "treat blue")
    assert game.hint(0, "remove_cube porto red") == "takes 1 more action"
    game = play(doctor(), "play_card mail_correspondence")
    assert game.hint(0, "send jaen") == "black, held by Ben"
    assert (
        infect("vigo", "vigo 1", tokens={"r04": 1, "r10": 1}).hint(0, "spend_token vigo r04")
        == "has 1 blue"
    )


def test_the_text_picture_shows_the_position():
    picture = pc.text(play(doctor(), "treat blue", "remove_cube lisboa blue"))
    for part in (
        "Turn 1. Ada has 3 actions left.",
        "Outbreaks 0/8",
        "Typhus",
        "23 cubes in the supply, hospital in vigo",
        "lisboa 1*",
        "porto-vigo, 19 in the supply",
        "2 in r01: bilbao, pamplona, san_sebastian, vitoria",
        "> 0 Ada, Rural Doctor, in porto (blue port)",
        "red: soria, black: jaen",
        "vigo (rail), then braga, ourense, santiago",
    ):
        assert part in picture


@pytest.mark.parametrize("number", [3, 9, 14])
def test_pictures_work_at_every_step(number):
    game = finished("iberia", number, "greedy" if number == 3 else "random")
    for step in range(len(game.steps)):
        assert max(map(len, pc.text(game.at(step)).splitlines())) <= 80
        assert len(pc.svg(game.at(step)).encode()) < 60 * 1024


def test_the_board_carries_the_ids_that_commands_use():
    game = play(doctor(), "build_railroad lisboa")
    parts = list(ET.fromstring(pc.svg(game)).iter())
    ids = {part.get("data-id") for part in parts}
    assert ids >= {*INDEX.cities, *INDEX.regions, "lisboa porto", "porto red"}
    assert {part.get("data-card") for part in parts} >= {"leon", "one_more_day"}


def test_the_chart_follows_the_tracks():
    game = table(outbreaks=3, researched=("red",))
    chart = IberiaArtist(game.rules, game.players).chart(game.state)
    assert chart == {"Outbreaks": 3, "Epidemics": 0, "Researched": 1}
