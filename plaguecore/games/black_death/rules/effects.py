"""What the cards in play do. Each card's figures are in components.toml."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.black_death.state import Conditions, State
from plaguecore.kit import FrozenMap

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath

_NOWHERE: FrozenMap[str, int] = FrozenMap()


def clamp(rules: BlackDeath, rating: int) -> int:
    """BD-21: the limit on adjusted ratings holds in every game."""
    low, high = rules.components.game.rating_min, rules.components.game.rating_max
    return low if rating < low else high if rating > high else rating


def conditions(rules: BlackDeath, state: State) -> Conditions:
    """The effects add up. The other chapters read the sum as `index.conditions(state)`."""
    virulences = [seat.virulence for seat in state.seats]
    mortalities = [seat.mortality for seat in state.seats]
    attempts = move_points = drt_die = extra_moves = 0
    duties, closed, tolls = [], [], []
    into = out_of = _NOWHERE
    for effect in state.effects:
        card, target = rules.index.cards[effect.card], effect.target
        shift = target if isinstance(target, tuple) else (0, 0)
        # BD-19: a card that outlasts the phase binds every seat, its player too.
        # Any other binds the active seat, whoever played it.
        for seat in range(rules.players) if card.lasts == "owner" else [state.active]:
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
        virulences=tuple([clamp(rules, rating) for rating in virulences]),
        mortalities=tuple([clamp(rules, rating) for rating in mortalities]),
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
