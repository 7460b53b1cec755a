"""What is computed once from the pack and the options, and what a state keeps up to date."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, cast

from attrs import astuple

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.components import Marker, read_fate
from plaguecore.games.black_death.index.board import Board, Costs
from plaguecore.games.black_death.state import Conditions, State, Target
from plaguecore.kit import amend

if TYPE_CHECKING:
    from plaguecore.games.black_death.rules import BlackDeath

AddUp = Callable[["BlackDeath", State], Conditions]

_NO_MARKER = Marker("", "")
_MANY_CARDS = 50  # in play; an owner's deck can have 2,000
_board = functools.lru_cache(16)(Board)


class Index:
    """All that the rules look up. It also keeps the answers of two rules, which it is given."""

    def __init__(self, rules: BlackDeath, costs: Costs, add_up: AddUp) -> None:
        box, options, players = rules.components, rules.options, rules.players
        self.variant = variant = box.variants[options.variant]
        self.goal = box.goals[options.goal].by_players[str(players)]
        self.board = _board(rules.pack, variant.era, costs)
        self.fates = tuple(tuple(map(read_fate, row)) for row in box.drt.rows)
        self.cured = read_fate(box.game.cure_fraction)
        self.mutations = box.game.mutation_milestones if options.mutations else ()
        self.milestones = sorted({*box.game.card_milestones, *self.mutations})
        self.markers = {marker.id: marker for marker in box.markers.list}

        self.cards = cards = dict(sorted(box.cards.items()))
        self.deck = {name: cards[name].count for name in cards if name not in variant.remove_cards}
        self.deck_size = sum(self.deck.values())
        on: dict[str, Collection[Target]]
        on = {"none": (None,), "region": self.board.regions, "square": self.board.squares}
        self.card_targets = {name: card.shifts or on[card.arg] for name, card in cards.items()}
        self.plays = functools.cache(self._plays)
        self._add_up = functools.partial(add_up, rules)
        self.conditions: Callable[[State], Conditions] = operator.attrgetter("_conditions")

        seats = range(players)
        self.seats = frozenset(seats)
        self.alone = tuple((seat,) for seat in seats)
        self.round_from = tuple((*seats[seat:], *seats[:seat]) for seat in seats)
        # Each seat has its own dice, so that its luck does not hang on how often others roll.
        self.luck_die, self.infection_die, self.mortality_die, self.mutation_die = (
            tuple(f"{use}-die-{seat}" for seat in seats)
            for use in ("luck", "infection", "mortality", "mutation")
        )

    def reindexed(self, state: State) -> State:
        taken = self.board.mask(sum(state.units, state.ruins + state.abandoned))
        return self.reckoned(amend(state, _free=self.board.everywhere & ~taken))

    def reckoned(self, state: State) -> State:
        """With its `conditions` afresh, after a change to the ratings or to the cards in play."""
        if len(state.effects) > _MANY_CARDS:
            return amend(state, _conditions=cast(Conditions, _Deferred(self._add_up, state)))
        return amend(state, _conditions=self._add_up(state))

    def marker(self, state: State) -> Marker:
        """The active seat's marker, or one that does nothing."""
        marker = state.seats[state.active].marker
        return _NO_MARKER if marker is None else self.markers[marker]

    def is_order(self, order: tuple[int, ...]) -> bool:
        """Whether it holds each seat once."""
        return tuple(sorted(order)) == self.round_from[0]

    def _plays(self, card: str) -> tuple[c.PlayCard, ...]:
        """A card on each region or square, with each of its shifts, or else on nothing."""
        return tuple(c.PlayCard(card, target) for target in self.card_targets[card])


class _Deferred:
    """Conditions that are added up when first read, which loading a log never does."""

    def __init__(self, add_up: Callable[[State], Conditions], state: State) -> None:
        bare = amend(state, _conditions=Conditions())  # so that it keeps no earlier state alive
        self._sum = functools.cache(lambda: add_up(bare))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sum(), name)

    def __reduce__(self) -> tuple[Any, ...]:
        return Conditions, astuple(self._sum(), recurse=False)
