"""The score that a seat can expect, from what it owns at the start of a round."""

from plaguecore.games.orleans.rules import Orleans, scoring
from plaguecore.games.orleans.state import Seat, State

# Points still to come for each asset: a part that shrinks evenly with the rounds left, and one that
# lasts until the final rounds. Fitted by least squares to games of `greedy` with varied tastes.
_WORTH = {
    "few coins": (1.1, 0.1),
    "followers": (-0.6, 0.4),
    "monks": (8.6, -2.5),
    "a knight": (0.0, 3.9),
    "a scholar": (0.8, 6.1),
    "followers at hand": (1.6, 0.2),
    "followers placed": (1.2, 0.3),
    "doctor placed": (-0.7, -1.4),
    "next draw": (-0.7, 3.6),
    "allowance": (9.2, 0.3),
    "corpses on the market": (-1.8, 0.6),
    "corpses in the bag": (-2.0, 0.3),
    "technology": (9.4, -1.2),
    "place tiles": (2.9, 1.5),
    "development": (1.4, -0.1),
    "status": (-2.8, -0.2),
    "multiplied": (-0.2, 3.8),
    "multiplied development": (-6.1, 1.6),
    "multiplied status": (2.5, -1.1),
    "room for a station": (0.9, 0.8),
    "cards": (4.1, 1.1),
    "farmer track": (5.6, -2.2),
    "boatman track": (3.9, -1.5),
}


def prospect(rules: Orleans, state: State, seat: int) -> float:
    """Less what all seats will gain alike."""
    left = rules.components.game.rounds - state.turn + 1
    even, lasting = left / rules.components.game.rounds, left / (left + 2)
    points = float(scoring.score(rules, state, state.seats[seat]).total)
    for name, amount in assets(rules, state, state.seats[seat]).items():
        points += amount * (_WORTH[name][0] * even + _WORTH[name][1] * lasting)
    return points


def assets(rules: Orleans, state: State, mine: Seat) -> dict[str, float]:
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
