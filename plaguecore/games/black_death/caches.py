"""The state's private fields, computed from its public ones."""

from __future__ import annotations

import functools
from typing import Any, cast

from attrs import astuple

from plaguecore.engine import FrozenMap, replace
from plaguecore.games.black_death.state import Conditions, State
from plaguecore.games.black_death.tables import Tables

_NOWHERE: FrozenMap[str, int] = FrozenMap()
_MANY_CARDS = 50  # in play; an owner's deck can have 2,000


def reindex(tables: Tables, state: State) -> State:
    board = tables.board
    ruined = board.mask(state.ruins)
    taken = ruined | board.mask(state.abandoned)
    for units in state.units:
        taken |= board.mask(units)
    return replace(
        state,
        _free=board.everywhere & ~taken,
        _ruined=ruined,
        _conditions=_conditions(tables, state),
    )


class _Deferred:
    """Conditions that are added up when first read, which loading a log never does."""

    def __init__(self, tables: Tables, state: State) -> None:
        bare = replace(state, _conditions=Conditions())  # so that it keeps no earlier state alive
        self._sum = functools.cache(lambda: _added_up(tables, bare))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sum(), name)

    def __reduce__(self) -> tuple[Any, ...]:
        return Conditions, astuple(self._sum(), recurse=False)


def _conditions(tables: Tables, state: State) -> Conditions:
    if len(state.effects) > _MANY_CARDS:
        return cast(Conditions, _Deferred(tables, state))
    return _added_up(tables, state)


def _added_up(tables: Tables, state: State) -> Conditions:
    virulences = [seat.virulence for seat in state.seats]
    mortalities = [seat.mortality for seat in state.seats]
    attempts = move_points = drt_die = extra_moves = 0
    duties, closed, tolls = [], [], []
    into = out_of = _NOWHERE
    for effect in state.effects:
        card, target = tables.cards[effect.card], effect.target
        shift = target if isinstance(target, tuple) else (0, 0)
        # BD-19: a card that outlasts the phase binds every seat, its player too.
        for seat in range(tables.players) if card.lasts == "owner" else [state.active]:
            virulences[seat] += card.virulence + shift[0]
            mortalities[seat] += card.mortality + shift[1]
        attempts += card.attempts
        move_points += card.move_points
        drt_die += card.drt_die
        extra_moves += card.moves_per_unit
        if card.duty:
            duties.append(effect.card)
        if isinstance(target, str):
            closed += [target] * card.closed
            tolls += [target] * card.border_cost
            into = into.add(target, card.infect_into)
            out_of = out_of.add(target, card.infect_out_of)
    return Conditions(
        virulences=tuple(map(tables.clamp, virulences)),
        mortalities=tuple(map(tables.clamp, mortalities)),
        attempts=attempts,
        move_points=move_points,
        drt_die=drt_die,
        moves_per_unit=1 + extra_moves,
        duties=tuple(sorted(duties)),
        closed=frozenset(closed),
        tolls=tuple(sorted(tolls)),
        infect_into=into,
        infect_out_of=out_of,
    )


def reckoned(tables: Tables, state: State) -> State:
    """After a change to the ratings or to the cards in play."""
    return replace(state, _conditions=_conditions(tables, state))
