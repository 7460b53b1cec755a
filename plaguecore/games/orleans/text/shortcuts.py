"""Filling a whole place at once, while planning."""

from __future__ import annotations

from plaguecore.games.orleans import commands as c, events as e
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import WORKS_AS
from plaguecore.games.orleans.rules import actions
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.text import effects
from plaguecore.games.orleans.text.labels import Words
from plaguecore.kit import Label, listed

_STAND_INS = {"monk": 2, "doctor": 3}


def shortcuts(words: Words, view: State, seat: int) -> dict[Label, tuple[c.Place, ...]]:
    """For each place that the market can fill, the placements that spend the least."""
    index, found = words.rules.index, {}
    if view.phase != "planning" or view.question:
        return {}
    empty = index.slots.empty(view.seats[seat], view.plans[seat])
    for place in dict.fromkeys(place for place, _ in empty):
        if isinstance(index.places[place].effect, kinds.SendToDeeds):
            continue  # who goes there is the whole decision
        if plan := _filled(words, view, seat, place, [n for at, n in empty if at == place]):
            who = listed(words.name("piece", each.follower) for each in plan)
            stopped = "; it cannot act now" * bool(actions.obstacle(words.rules, view, seat, place))
            told = f"With {who}{stopped}. {effects.of_place(index, place)}"
            found[Label(f"fill {place}", told)] = plan
    return found


def _filled(
    words: Words, view: State, seat: int, place: str, slots: list[int]
) -> tuple[c.Place, ...] | None:
    if not slots:
        return ()
    rules, wanted = words.rules, words.rules.index.places[place].slots[slots[0]]

    def cost(it: c.Place) -> tuple[int, bool]:
        """An own follower goes first, since only a neutral one could go to a deed instead."""
        other = WORKS_AS.get(it.follower) != wanted
        return other and _STAND_INS.get(it.follower, 1), not it.follower.startswith("own_")

    placings = (it for it in rules.legal(view, seat) if isinstance(it, c.Place))
    for it in sorted((it for it in placings if (it.place, it.slot) == (place, slots[0])), key=cost):
        planned = e.FollowerPlanned(seat, rules.index.placement(it.follower, place, it.slot))
        rest = _filled(words, rules.evolve(view, planned), seat, place, slots[1:])
        if rest is not None:
            return it, *rest
    return None
