"""Owners' packs, good and bad."""

import copy
import tomllib
from importlib import resources

import pytest

import plaguecore as pc
from plaguecore.bots import play_out
from plaguecore.games import iberia as ib
from plaguecore.games.iberia import Iberia
from plaguecore.testing import check_laws
from tests.games.iberia.positions import INDEX, happened

STANDARD = tomllib.loads(resources.files(ib).joinpath("components.toml").read_text("utf-8"))


def pack(*changes):
    """The standard tables that these `(dotted key, value)` pairs change."""
    tables = {}
    for key, value in changes:
        first, *path, last = [int(part) if part.isdigit() else part for part in key.split("/")]
        inner = tables.setdefault(first, copy.deepcopy(STANDARD[first]))
        for part in path:
            inner = inner[part]
        inner[last if isinstance(inner, list) else str(last)] = value
    return tables


def test_the_standard_map_has_the_printed_counts():
    assert (len(INDEX.cities), len(INDEX.ports), len(INDEX.regions)) == (48, 19, 34)
    assert (len(INDEX.solid), len(INDEX.dashed)) == (75, 6)


def test_an_owner_can_change_the_numbers():
    own = pack(("turn/actions", 6), ("events/one_more_day/actions", 3), ("setup/players", [2]))
    game = play_out(pc.new(Iberia, 2, seed=2, pack=own))
    assert {event.actions for event in happened(game, ib.TurnBegan)} == {6}
    with pytest.raises(pc.SetupError, match="not for 3 players"):
        pc.new(Iberia, 3, pack=own)


def ring():
    """Eight cities in a ring, all in one region."""
    names = [f"c{number}" for number in range(8)]
    colours = STANDARD["pieces"]["colours"] * 2
    cities = [
        {
            "id": it,
            "name": it,
            "colour": colours[n],
            "port": False,
            "founded": n,
            "x": n,
            "y": n % 2,
        }
        for n, it in enumerate(names)
    ]
    return pack(
        ("cities/list", cities),
        ("lines/solid", [[names[n - 1], names[n]] for n in range(8)]),
        ("lines/dashed", []),
        ("regions/list", [{"id": "all", "cities": names}]),
        ("pieces/city_cards", 8),
        ("pieces/infection_cards", 8),
        ("actions/research_cards", 1),
        ("tracks/infection_rate", [9] * 7),
        ("tracks/outbreaks_to_lose", 30),
        ("setup/players", [2]),
        ("setup/initial_infections", [1] * 7),
    )


@pytest.mark.parametrize("bot", ["random", "greedy", "search"])
def test_a_tiny_map_plays_to_the_end_though_its_infection_deck_runs_out(bot):
    for seed in range(4):
        game = play_out(pc.new(Iberia, 2, seed=seed, pack=ring(), options={"influx": True}), bot)
        check_laws(game, probes=1)
        assert game.result
    assert "c7" in pc.svg(game)


@pytest.mark.parametrize(
    ("key", "value", "named"),
    [
        ("pieces/colours", ["blue"] * 4, "pieces.colours"),
        ("pieces/cubes_per_colour", 5, "pieces.cubes_per_colour"),
        ("pieces/city_cards", 47, "pieces.city_cards"),
        ("turn/actions", 10**9, "turn.actions"),
        ("turn/hand_limit", 4, "turn.hand_limit"),
        ("tracks/infection_rate", [2, 2], "tracks.infection_rate"),
        ("actions/research_cards", 13, "actions.research_cards"),
        ("influx/overrun_at", 5, "influx.overrun_at"),
        ("options/epidemics", 5, "options"),
        ("setup/events_in_deck/2", 8, "setup.events_in_deck.2"),
        ("setup/starting_hand", {"2": 4}, "setup.starting_hand"),
        ("cities/list/0/id", "Vigo2", "lower case"),
        ("cities/list/0/id", "new_rails", "another card"),
        ("cities/list/0/id", "vigo", "used twice"),
        ("cities/list/0/founded", 750, "same year"),
        ("lines/dashed/0", ["girona", "atlantis"], "lines.dashed"),
        ("lines/dashed/0", ["vigo", "porto"], "a loop or a repeat"),
        ("lines/dashed", [], "no way leads"),
        ("regions/list/1/cities", ["gijon", "leon", "ourense"], "a_coruna borders no region"),
        ("events/new_rails/railroads", 0, "events.new_rails.railroads"),
        ("diseases/typhus/treat_cost", 0, "diseases.typhus.treat_cost"),
    ],
)
def test_a_pack_that_cannot_be_played_is_refused(key, value, named):
    with pytest.raises(pc.PackError, match=named):
        pc.new(Iberia, pack=pack((key, value)))


@pytest.mark.parametrize(
    ("own", "options", "cause"),
    [
        ({"roles": {"nurse": False}}, {"roles": "nurse"}, "no nurse"),
        (pack(("pieces/epidemic_cards", 4)), {"epidemics": 5}, "only 4"),
    ],
)
def test_options_must_fit_the_pack(own, options, cause):
    with pytest.raises(pc.SetupError, match=cause):
        pc.new(Iberia, pack=own, options=options)


def test_an_infection_that_the_supply_cannot_cover_loses_the_game():
    # With few cubes and room for many in a city, a colour runs out on a plain Infection card.
    own = pack(
        ("pieces/cubes_per_colour", 18),
        ("turn/max_cubes_per_colour_in_city", 6),
        ("influx/overrun_at", 7),
    )
    games = [play_out(pc.new(Iberia, 2, seed=seed, pack=own), "random") for seed in range(12)]
    assert "out_of_cubes" in {game.result.reason for game in games}
    for game in games:
        for number in range(len(game.steps)):
            assert min(game.at(number).state.cube_supply.values()) >= 0
