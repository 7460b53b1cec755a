"""How many phases a disease still needs to reach the goal."""

from __future__ import annotations

import functools

from plaguecore.games.black_death.rules import BlackDeath, infection, setup
from plaguecore.games.black_death.state import State

ATTEMPTS = 4.4  # in an average phase
_GOOD_SQUARES = 0.8  # what picking them adds to the Virulence
_LOSSES = 0.7  # the units that rivals convert or push off the map, between two phases
_HORIZON = 40


def growth(virulence: int, attempts: float = ATTEMPTS) -> float:
    """The new units that so many attempts bring."""
    usual, good = infection.sixths(virulence), infection.sixths(virulence + 1)
    return attempts * (usual + _GOOD_SQUARES * (good - usual)) / 6


def phases_to_win(rules: BlackDeath, state: State, seat: int) -> float:
    """Counted from the start of this turn, so that a seat that has played is a phase later."""
    disease, units = state.seats[seat], len(state.units[seat])
    virulence, mortality = disease.virulence, disease.mortality
    if not virulence and not mortality:  # not designed yet
        designs = setup.designs(rules, state)
        virulence = designs[len(designs) // 2].virulence
        mortality = rules.index.variant.rating_total - virulence
    needed, attempts = state.goal - disease.body_count, ATTEMPTS
    late = float(state.turn > 0 and state.order.index(seat) < state.order.index(state.active))
    if disease.fresh and not units:
        units = rules.components.game.start_units
    if seat == state.active:
        if state.phase == "infect":
            attempts = state.attempts
        elif state.phase in ("move", "move_to"):
            attempts = 0
        elif state.phase in ("kill", "ruin", "cure"):
            late, units = 1, units - state.removals
            needed -= state.removals * (state.phase == "kill")
    return late + phases(rules, virulence, mortality, units + growth(virulence, attempts), needed)


@functools.lru_cache(maxsize=1 << 15)
def phases(rules: BlackDeath, virulence: int, mortality: int, units: float, needed: float) -> float:
    """How long it takes to kill so many with average luck, from just before a roll for deaths."""
    if needed <= 0:
        return 0
    for phase in range(_HORIZON):
        units = min(units, rules.components.game.units_per_player)
        dead, cured = toll(rules, mortality, units)
        if dead >= needed:
            return phase + needed / dead
        units = max(0, units - dead - cured - _LOSSES) + growth(virulence)
        needed -= dead
    return _HORIZON + needed


def toll(rules: BlackDeath, mortality: int, units: float, shift: int = 0) -> tuple[float, float]:
    """How many units die and how many are cured on average, with a shift to the die."""
    row, dead, cured = rules.index.fates[mortality], 0.0, 0.0
    for roll in range(len(row)):
        fate = row[max(0, min(roll + shift, len(row) - 1))]
        share = rules.index.cured if fate.cure else fate
        lost = max(0, units * share.numerator / share.denominator - 0.35) / len(row)  # rounded down
        dead, cured = (dead, cured + lost) if fate.cure else (dead + lost, cured)
    return max(0.05, dead), cured
