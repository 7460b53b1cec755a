"""Each invariant notices a position that breaks it."""

import pytest

import plaguecore as pc
from plaguecore.games import iberia as ib
from tests.games.iberia.positions import table

MAP = pc.FrozenMap
FULL = "vigo leon jaen soria cadiz porto braga palma"


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"infected": "vigo 4"}, "vigo holds 4 blue"),
        ({"infected": "vigo 4", "hospitals": "vigo", "options": {"influx": True}}, "vigo holds 4"),
        ({"infected": "vigo 25"}, "below zero"),
        ({"cubes": MAP({"vigo": MAP({"red": 1})})}, "25 red cubes"),
        ({"railroad_supply": 19}, "a railroad was lost"),
        ({"railroads": "cadiz-gibraltar"}, "no solid line"),
        ({"token_supply": 15}, "token was lost"),
        ({"roles": ("sailor", "sailor")}, "one role each"),
        ({"prevention": "r13"}, "not beside the Nurse"),
        ({"role": "nurse"}, "off the board"),
        ({"hand": ("vigo", "vigo")}, "a Player card"),
        ({"epidemics_due": 1}, "an Epidemic card"),
        ({"infection_discards": ("vigo",)}, "an Infection card"),
        ({"infection_rate": 3}, "infection rate"),
        ({"outbreaks": 8}, "outbreaks and the ending"),
        ({"ending": "all_researched"}, "research and the ending"),
        ({"actions_left": -1}, "more actions"),
        (
            {"hand": FULL, "phase": "infect", "resolution": ib.Resolution("red", None, MAP())},
            "limit",
        ),
    ],
)
def test_a_broken_position_is_noticed(given, fault):
    game = table(**given)
    assert fault in "; ".join(game.rules.check(game.state))


def test_misplaced_hospitals_and_events_are_noticed():
    game = table()
    assert not list(game.rules.check(game.state))
    deck = pc.replace(game.state.deck, event_slots=5)
    state = pc.replace(game.state, hospitals=MAP({"red": "vigo"}), deck=deck)
    faults = "; ".join(game.rules.check(state))
    assert all(it in faults for it in ("another colour", "number of Event cards", "the piles"))
