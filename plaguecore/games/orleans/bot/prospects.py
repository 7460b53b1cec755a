"""The score that a seat can expect, from what it owns at the start of a round."""

from plaguecore.games.orleans.rules import Orleans, scoring
from plaguecore.games.orleans.state import Seat, State

# Points for each asset. docs/bots.md says how to fit them afresh.
WORTH = {
    "points": 1.0,
    "few coins": 1.1,
    "few coins, lasting": 0.1,
    "followers": -0.6,
    "followers, lasting": 0.4,
    "monks": 8.6,
    "monks, lasting": -2.5,
    "a knight": 0.0,
    "a knight, lasting": 3.9,
    "a scholar": 0.8,
    "a scholar, lasting": 6.1,
    "followers at hand": 1.6,
    "followers at hand, lasting": 0.2,
    "followers placed": 1.2,
    "followers placed, lasting": 0.3,
    "doctor placed": -0.7,
    "doctor placed, lasting": -1.4,
    "next draw": -0.7,
    "next draw, lasting": 3.6,
    "allowance": 9.2,
    "allowance, lasting": 0.3,
    "corpses on the market": -1.8,
    "corpses on the market, lasting": 0.6,
    "corpses in the bag": -2.0,
    "corpses in the bag, lasting": 0.3,
    "technology": 9.4,
    "technology, lasting": -1.2,
    "place tiles": 2.9,
    "place tiles, lasting": 1.5,
    "development": 1.4,
    "development, lasting": -0.1,
    "status": -2.8,
    "status, lasting": -0.2,
    "multiplied": -0.2,
    "multiplied, lasting": 3.8,
    "multiplied development": -6.1,
    "multiplied development, lasting": 1.6,
    "multiplied status": 2.5,
    "multiplied status, lasting": -1.1,
    "room for a station": 0.9,
    "room for a station, lasting": 0.8,
    "cards": 4.1,
    "cards, lasting": 1.1,
    "farmer track": 5.6,
    "farmer track, lasting": -2.2,
    "boatman track": 3.9,
    "boatman track, lasting": -1.5,
}


def prospect(rules: Orleans, state: State, seat: int) -> float:
    """Less what all seats will gain alike."""
    points = 0.0
    for name, amount in assets(rules, state, seat).items():
        points += WORTH[name] * amount
    return points


def assets(rules: Orleans, state: State, seat: int) -> dict[str, float]:
    """Each holding has a part that shrinks evenly with the rounds, and one that lasts longer."""
    left = rules.components.game.rounds - state.turn + 1
    even, lasting = left / rules.components.game.rounds, left / (left + 2)
    amounts: dict[str, float] = {"points": scoring.score(rules, state, state.seats[seat]).total}
    for name, amount in _holdings(rules, state, state.seats[seat]).items():
        amounts[name], amounts[f"{name}, lasting"] = amount * even, amount * lasting
    return amounts


def _holdings(rules: Orleans, state: State, mine: Seat) -> dict[str, float]:
    placed = [piece for slots in mine.places.values() for piece in slots if piece]
    gears, doctor = placed.count("technology"), placed.count("doctor")
    tiles = [*mine.bag, *mine.market, *placed]
    blocking, buried = mine.market.count("corpse"), mine.bag.count("corpse")
    working = len(tiles) - blocking - buried - gears - doctor
    allowance = rules.components.tracks["knight"].draw_at_position[mine.tracks["knight"]]
    room = min(allowance, mine.free_spaces, len(mine.bag))
    multiplied = len(mine.stations) + mine.citizens
    return {
        "few coins": min(mine.coins, 6),
        "followers": working,
        "monks": tiles.count("monk"),
        "a knight": "knight" in tiles,
        "a scholar": "scholar" in tiles,
        "followers at hand": len(mine.market) - blocking,
        "followers placed": len(placed) - gears - doctor,
        "doctor placed": doctor,
        "next draw": room * (1 - buried / max(1, len(mine.bag))),
        "allowance": allowance,
        "corpses on the market": blocking,
        "corpses in the bag": buried,
        "technology": gears + mine.technology,
        "place tiles": len(mine.place_tiles),
        "development": mine.development,
        "status": mine.status,
        "multiplied": multiplied,
        "multiplied development": multiplied * mine.development / 10,
        "multiplied status": multiplied * mine.status,
        "room for a station": not any(mine.town in seat.stations for seat in state.seats),
        "cards": len(mine.backs),
        "farmer track": mine.tracks["farmer"],
        "boatman track": mine.tracks["boatman"],
    }
