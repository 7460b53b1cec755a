"""Luck and infection, and the placing that opens a first turn instead of luck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.components import DIE
from plaguecore.games.black_death.rules import movement
from plaguecore.games.black_death.rules.dispatch import DECIDE, DONE, OFFERS, Commands, Draft, e
from plaguecore.games.black_death.state import State

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath

_ASSIGNMENTS: Commands = (c.Assign("high"), c.Assign("low"))


@DECIDE.on(c.Begin)
def _begin(rules: BlackDeath, draft: Draft, seat: int, command: c.Begin) -> None:
    if draft.state.seats[seat].fresh:  # its first turn, which has no Luck roll
        begin_placing(rules, draft)
        return
    stream = rules.index.luck_die[seat]
    dice = draft.draw(stream, DIE), draft.draw(stream, DIE)
    draft.emit(e.LuckRolled(seat, dice))
    if dice[0] == dice[1]:  # a double leaves nothing to choose
        _use_luck(rules, draft, *dice)


# The first turn


def begin_placing(rules: BlackDeath, draft: Draft) -> None:
    draft.emit(e.PlacingBegan(draft.state.active))
    _go_on_placing(rules, draft)


@OFFERS.on("place")
def placements(rules: BlackDeath, state: State) -> Commands:
    """The free squares at the east edge, but for those in quarantine (BD-22)."""
    board, closed = rules.index.board, rules.index.conditions(state).closed
    return tuple([board.place[square] for square in board.free_in(state, board.starts - closed)])


@DECIDE.on(c.Place)
def _place(rules: BlackDeath, draft: Draft, seat: int, command: c.Place) -> None:
    draft.emit(e.UnitPlaced(seat, command.square))  # BD-4
    _go_on_placing(rules, draft)


def _go_on_placing(rules: BlackDeath, draft: Draft) -> None:
    state = draft.state
    all_placed = len(state.units[state.active]) == rules.components.game.start_units
    if all_placed or not placements(rules, state):
        # BD-6: Mortality gives the attempts, and Virulence the movement, though it looks reversed.
        _begin_infection(rules, draft, state.seats[state.active].mortality)


# Luck


@OFFERS.on("luck")
def assignments(rules: BlackDeath, state: State) -> Commands:
    return _ASSIGNMENTS


def assigned(state: State, command: c.Assign) -> tuple[int, int]:
    """The die for infection, and the one for movement."""
    low, high = sorted(state.dice)
    return (high, low) if command.die == "high" else (low, high)


def attempts_for(rules: BlackDeath, state: State, die: int) -> int:
    """Markers and cards change a die only after it is assigned."""
    marker = rules.index.marker(state)
    return max(0, max(die, marker.min_attempts) + rules.index.conditions(state).attempts)


@DECIDE.on(c.Assign)
def _assign(rules: BlackDeath, draft: Draft, seat: int, command: c.Assign) -> None:
    _use_luck(rules, draft, *assigned(draft.state, command))


def _use_luck(rules: BlackDeath, draft: Draft, for_infection: int, for_movement: int) -> None:
    draft.emit(e.LuckAssigned(draft.state.active, for_infection, for_movement))
    _begin_infection(rules, draft, attempts_for(rules, draft.state, for_infection))


# Infection


def _begin_infection(rules: BlackDeath, draft: Draft, attempts: int) -> None:
    seat = draft.state.active
    entering = not draft.state.units[seat]  # BD-27
    draft.emit(e.InfectionBegan(seat, attempts, entering))
    if not attempts:
        movement.begin(rules, draft)


def entrances(rules: BlackDeath, state: State) -> frozenset[str]:
    """BD-27: where a disease with no units can enter the map. A new one comes from the east."""
    board = rules.index.board
    ways = board.starts if state.seats[state.active].fresh else board.entrances
    return ways - rules.index.conditions(state).closed  # BD-22


def barred(state: State) -> tuple[str, ...]:
    """The squares that the active seat may not try to infect, even in reach."""
    own = state.units[state.active]
    # BD-5: a first turn converts nobody, unless that is the only way onto the map.
    if state.seats[state.active].fresh and (own or not state.entering):
        return sum(state.units, state.abandoned + state.ruins)
    return own + state.ruins


@OFFERS.on("infect")
def attempts(rules: BlackDeath, state: State) -> Commands:
    """BD-7: any square in reach that is not barred, be it empty or a rival's.

    In reach are the regions of the units with which the disease began to infect (BD-8: its
    `sources`), and those a line away. As in `movement.costs`, no line crosses a quarantine.
    """
    if len(state.units[state.active]) >= state.unit_limit:  # BD-10
        return DONE
    board = rules.index.board
    # BD-9: the phase's first roll can have +1, and then uses up two attempts.
    boost = not state.attempted and state.attempts >= 2
    if state.entering:
        return board.infections_in(entrances(rules, state), barred(state), boost) + DONE
    return board.infections_near(state, state.sources, barred(state), boost) + DONE


def approach(rules: BlackDeath, state: State, region: str) -> tuple[str | None, int]:
    """The best region to infect another from, and what that way adds to the roll needed."""
    board, conditions = rules.index.board, rules.index.conditions(state)
    eased = rules.index.marker(state).ease_lines
    near = board.costs(state, region)
    source, best = None, 0
    for square in state.sources:
        if (other := board.region_of[square]) in near:
            mod = 0
            if other != region:
                line = board.lines[region][other]
                mod = line.mod + (line.mod < 0 and line.kind in eased)  # a marker eases it by 1
                mod += conditions.infect_out_of.get(other, 0) if state.effects else 0
            if source is None or mod > best or (mod == best and other == region):
                source, best = other, mod
    return source, best


def need(rules: BlackDeath, state: State, square: str, way: int, boost: bool) -> int:
    """The highest roll that infects a square, over a way with this modifier."""
    board, conditions = rules.index.board, rules.index.conditions(state)
    marker, mod = rules.index.marker(state), board.mod[square]
    mod += mod < 0 and marker.ease_squares  # a marker eases it by 1
    total = conditions.virulences[state.active] + way + mod + boost
    if state.effects:
        total += conditions.infect_into.get(board.region_of[square], 0)
    if not board.is_free(state, square):  # converting another's unit is harder
        total += rules.components.game.convert_mod
        total += 0 if state.attempted else marker.first_convert_bonus
    return total


def sixths(needed: int) -> int:
    """How many faces of the die succeed: a 1 always does, and a 6 never."""
    return 1 if needed < 1 else 5 if needed > 5 else needed


@DECIDE.on(c.Infect)
def _infect(rules: BlackDeath, draft: Draft, seat: int, command: c.Infect) -> None:
    state, square, boost = draft.state, command.square, command.boost
    source, way = approach(rules, state, rules.index.board.region_of[square])
    needed = need(rules, state, square, way, boost)
    roll = draft.draw(rules.index.infection_die[seat], DIE)
    if roll > sixths(needed):
        draft.emit(e.InfectionFailed(seat, square, source, roll, needed, boost))
    elif rules.index.board.is_free(state, square):
        draft.emit(e.SquareInfected(seat, square, source, roll, needed, boost))
    else:
        draft.emit(e.UnitConverted(seat, square, source, roll, needed, boost, state.owner(square)))
    if not draft.state.attempts:
        movement.begin(rules, draft)
