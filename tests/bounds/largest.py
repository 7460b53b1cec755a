"""Each game's largest allowed pack, with its places at random and its lines across the map."""

import copy
import itertools
import random

import plaguecore as pc
from plaguecore.engine.packs.loading import builtin_tables


def _tables(game):
    return copy.deepcopy(builtin_tables(type(pc.new(game).rules), "standard"))


def _pairs(ids, number, luck):
    """So many different pairs, the first of which join all the ids."""
    path = list(itertools.pairwise(ids))
    others = [(a, b) for i, a in enumerate(ids) for b in ids[i + 2 :]]
    return [list(pair) for pair in path + luck.sample(others, number - len(path))]


def _spot(luck, heaped):
    """Degrees in Europe. In a heap, all but a few places lie on one spot."""
    if heaped and luck.random() > 0.03:
        return {"lat": 45.0, "lon": 10.0}
    return {"lat": round(luck.uniform(32, 58), 2), "lon": round(luck.uniform(-8, 40), 2)}


def black_death(luck, heaped):
    tables = _tables("black-death")
    ids = [region["id"] for region in tables["map"]["regions"]]
    ids += [f"r{number}" for number in range(600 - len(ids))]
    regions = [
        {"id": name, "name": name, "squares": [{"mod": 0}], **_spot(luck, heaped)} for name in ids
    ]
    lines = [{"a": a, "b": b, "mod": -1} for a, b in _pairs(ids, 2400, luck)]
    return {"map": tables["map"] | {"regions": regions, "lines": lines}}, {}


def iberia(luck, heaped):
    tables = _tables("iberia")
    ids, cities = [f"c{number}" for number in range(200)], []
    for number, name in enumerate(ids):
        spot, colour = _spot(luck, heaped), tables["pieces"]["colours"][number % 4]
        at = {"x": int(spot["lon"] * 100) + 800, "y": int(spot["lat"] * 100)}
        city = {"id": name, "name": name * 15, "colour": colour, "port": True, "founded": number}
        cities.append(city | spot | at)
    lines = _pairs(ids, 1200, luck)
    regions = [{"id": f"r{number}", "cities": luck.sample(ids, 40)} for number in range(400)]
    return {
        "pieces": tables["pieces"] | {"city_cards": 200, "infection_cards": 200},
        "cities": {"list": cities},
        "lines": {"solid": lines[:600], "dashed": lines[600:]},
        "regions": {"list": regions},
    }, {}


def orleans(luck, heaped):
    tables = _tables("orleans")
    ids = [town["id"] for town in tables["towns"]["items"]]
    ids += [f"t{number}" for number in range(99 - len(ids))]
    towns = [{"id": name, "name": name.ljust(200, "w"), **_spot(luck, heaped)} for name in ids]
    routes = [{"a": a, "b": b, "by": "road", "spaces": [2]} for a, b in _pairs(ids, 99, luck)]
    goods = [good | {"count": 99} for good in tables["goods"]["items"]]
    return {"towns": {"items": towns}, "routes": {"items": routes}, "goods": {"items": goods}}, {}


def carcassonne(luck, heaped):
    tables = _tables("carcassonne")
    sets, tiles = tables["sets"], tables["tile"]
    for name, box in sets.items():
        own = [tile for tile in tiles if tile["set"] == name]
        for tile in itertools.islice(itertools.cycle(own), 200 - box["tiles"]):
            tile["count"] += 1
        box["tiles"] = 200
    sets["plague"]["outbreak_tokens"] = 200
    sets["traders_builders"]["goods"] = dict.fromkeys(("wine", "grain", "cloth"), 200)
    return {"sets": sets, "tile": tiles}, {"traders_builders": True, "inns_cathedrals": True}


def largest(game, heaped=False, **options):
    """A new game with the largest pack."""
    pack, needed = globals()[game.replace("-", "_")](random.Random(1), heaped)
    return pc.new(game, 2, seed=1, pack=pack, options=needed | options)
