"""What plague cards decree for the whole game. `setup` has those that change the start."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.orleans.components.names import Track
from plaguecore.games.orleans.state import State

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


def fee(rules: Orleans, state: State, place: str) -> int:
    """The price of a place's action."""
    fees = rules.index.in_force(state.plague_cards, "action_fee")
    return sum([fee.coins for fee in fees if fee.place == place]) if fees else 0


def corpses_per_step(rules: Orleans, state: State, track: Track) -> int:
    """The corpses that a step on a track brings onto the market."""
    infections = rules.index.in_force(state.plague_cards, "corpse_on_step")
    return sum([infection.track == track for infection in infections])


def keep_technology_off_tiles(rules: Orleans, state: State) -> bool:
    return bool(rules.index.in_force(state.plague_cards, "no_technology_on_tiles"))


def corpse_penalty(rules: Orleans, state: State) -> int:
    """The points that each corpse costs at the end."""
    penalties = rules.index.in_force(state.plague_cards, "corpse_penalty")
    return int(penalties[-1].amount) if penalties else rules.components.plague.corpse_penalty
