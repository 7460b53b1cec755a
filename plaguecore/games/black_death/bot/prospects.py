"""What a disease has going for it, and what each of those things is worth."""

from __future__ import annotations

import functools
from collections.abc import Collection

from plaguecore.games.black_death.bot.race import phases_to_win
from plaguecore.games.black_death.rules import BlackDeath, infection
from plaguecore.games.black_death.state import State

# Fitted by self-play, with `tests.benchmarks.fitting` and `--aim win`.
WORTH = {
    "phases": -0.145,
    "body_count": 0.125,
    "units": 0.0585,
    "cards": 0.0096,
    "targets": 0.113,
    "pastures": 0.128,
    "at_the_edge": -0.147,
}
_TRIES = (1.8, 1.4, 0.85, 0.35, 0.1)  # how a phase's attempts spread over its best squares
_PUSHED = (0, 0.75, 1.1, 1.25, 1.35)  # the units that a rival pushes off, by those at the edge
_FARTHER = 0.25  # what good squares lose for each line that they are away
_CONVERSION = 0.8  # what the rivals' loss adds to the worth of a converted unit


def prospect(rules: BlackDeath, state: State, seat: int) -> float:
    """Between two seats, the difference is the logarithm of the odds of winning."""
    return weighed(assets(rules, state, seat))


def weighed(amounts: dict[str, float]) -> float:
    total = 0.0
    for name, amount in amounts.items():
        total += WORTH[name] * amount
    return total


def assets(rules: BlackDeath, state: State, seat: int) -> dict[str, float]:
    disease = state.seats[seat]
    return {
        "phases": phases_to_win(rules, state, seat),
        "body_count": disease.body_count,
        "units": len(state.units[seat]),
        "cards": len(disease.hand),
        **footing(rules, state, seat, state.units[seat], sum(state.units, state.abandoned)),
    }


def footing(
    rules: BlackDeath, state: State, seat: int, own: Collection[str], taken: Collection[str]
) -> dict[str, float]:
    """How well placed a seat would be with these squares, of all that are taken."""
    board, disease = rules.index.board, state.seats[seat]
    held = [board.region_of[square] for square in own]
    convert, prize = rules.components.game.convert_mod, 1 + _CONVERSION / (rules.players - 1)
    gains = [
        prize * infection.sixths(disease.virulence + mod + convert)
        if square in taken
        else infection.sixths(disease.virulence + mod)
        for square, mod in _reach(rules, disease.marker, frozenset(held)).items()
        if square not in own and square not in state.ruins
    ]
    pastures = _pastures(rules, disease.marker)
    at_the_edge = sum([region in board.exits for region in held])
    return {
        "targets": _tried(gains),
        "pastures": max([pastures[region] for region in held], default=-1),
        "at_the_edge": _PUSHED[min(at_the_edge, len(_PUSHED) - 1)],
    }


def _tried(sixths: Collection[float]) -> float:
    """The units that a phase brings, from each square's chance in sixths."""
    total = 0.0
    for tries, chance in zip(_TRIES, sorted(sixths, reverse=True), strict=False):
        total += tries * chance / 6
    return total


@functools.lru_cache(maxsize=1 << 12)
def _reach(rules: BlackDeath, marker: str | None, held: frozenset[str]) -> dict[str, int]:
    """The squares that some regions can infect, each with the most that is added to the roll."""
    board, power = rules.index.board, rules.index.markers.get(marker or "")
    found: dict[str, int] = {}
    for region in held:
        ways = {region: 0}
        for other, line in board.lines[region].items():
            ways[other] = line.mod + bool(power and line.mod < 0 and line.kind in power.ease_lines)
        for other, way in ways.items():
            for square in board.squares_in[other]:
                mod = board.mod[square]
                mod += way + bool(power and mod < 0 and power.ease_squares)
                found[square] = max(mod, found.get(square, mod))
    return found


@functools.lru_cache(maxsize=64)
def _pastures(rules: BlackDeath, marker: str | None) -> dict[str, float]:
    """For each region, what the best squares add to a phase, from there or from further on."""
    lines = rules.index.board.lines
    rich = {it: _tried(_reach(rules, marker, frozenset([it])).values()) for it in lines}
    for _ in range(4):
        rich = {
            here: max(
                [
                    rich[here],
                    *[
                        rich[it] - _FARTHER * (1 - min(0, line.mod) / 2)
                        for it, line in ways.items()
                    ],
                ]
            )
            for here, ways in lines.items()
        }
    return rich
