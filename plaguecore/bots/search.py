"""The `search` bot: information-set Monte Carlo tree search, for any game.

A tenth of a second buys only some dozens of playouts, so each must count. The moves that the game
advises are all tried in the same imagined games, which cancels most of the luck between them,
and the worse half is dropped from time to time. Below them the tree widens as it is visited.
"""

from __future__ import annotations

import itertools
import math
import random
import time
from collections.abc import Callable
from typing import Any

from attrs import define, field, frozen

from plaguecore.engine import inside
from plaguecore.engine.catalogue import load_class
from plaguecore.engine.errors import UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.playout import Playout
from plaguecore.engine.strategist import Strategist

_DOUBT = 0.5  # standard errors by which a move must beat the one that is advised
_EXPLORATION = 0.05  # about how far luck moves the evaluation of one playout
_WIDENING = 4  # visits before a node tries its second move


@frozen
class Search:
    """A bot that tries its moves in imagined games, so it sees no hidden card and no seed.

    Attributes:
        iterations: Playouts for each decision. The same number always gives the same move. By
            default the game spends more on the decisions that matter, and at most about a tenth
            of a second on average.
        seconds: Time for each decision instead.
    """

    iterations: int | None = None
    seconds: float | None = None

    def __attrs_post_init__(self) -> None:
        budgets = [budget for budget in (self.iterations, self.seconds) if budget is not None]
        if len(budgets) > 1 or not all(0 < budget < math.inf for budget in budgets):
            raise UsageError("give a search either iterations or seconds, above 0", code="bot")

    def __call__(self, game: Game, seat: int, luck: random.Random) -> Any:
        strategist: Strategist = load_class(game.rules.strategist)(game.rules)
        tree = _Tree(strategist, game, seat, luck)
        # Chances to play out of turn come at every step, and are not worth a search.
        effort = inside.ask(game, strategist.effort, game, seat) if seat in game.to_act else 0
        if not effort:
            return inside.ask(game, tree.advised)
        if self.seconds is None:
            iterations = self.iterations or effort * strategist.iterations
            return inside.ask(game, tree.best, lambda: tree.playouts / iterations)
        start, seconds = time.perf_counter(), self.seconds
        return inside.ask(game, tree.best, lambda: (time.perf_counter() - start) / seconds)


@define
class _Node:
    """The moves made so far, whatever the secrets and the luck. `total` is the last mover's."""

    visits: int = 0
    total: float = 0.0
    children: dict[tuple[int, Any], _Node] = field(factory=dict)


@define
class _Candidate:
    command: Any
    node: _Node = field(factory=_Node)
    values: list[float] = field(factory=list)

    def advantage(self, usual: _Candidate) -> float:
        """How much better than `usual` it did in the same games, less what may be luck."""
        gains = [own - other for own, other in zip(self.values, usual.values, strict=False)]
        mean = math.fsum(gains) / len(gains)
        spread = math.fsum((gain - mean) * (gain - mean) for gain in gains)
        return mean - _DOUBT * math.sqrt(spread) / len(gains)


class _Tree:
    def __init__(self, strategist: Strategist, game: Game, seat: int, luck: random.Random) -> None:
        self.strategist = strategist
        self.game = game
        self.seat = seat
        self.luck = luck
        self.playouts = 0

    def advised(self) -> Any:
        rating, command = self._ranked(self.game, self.seat)[0]
        return command if rating > 0 or self.seat in self.game.to_act else None

    def best(self, spent: Callable[[], float]) -> Any:
        """The move to make, once the share of the budget that is `spent` reaches 1."""
        game, seat = self.game, self.seat
        ranked = self._ranked(game, seat)
        usual, *others = (_Candidate(command) for _, command in ranked[: self.strategist.breadth])
        stages = len(others).bit_length()
        for stage in range(1, stages + 1):
            while not usual.values or spent() < stage / stages:
                world = game.imagine(seat, self.luck.getrandbits(64))
                for candidate in (usual, *others):
                    candidate.values.append(self._playout(world, candidate))
            others.sort(key=lambda candidate: -candidate.advantage(usual))
            del others[(len(others) + 1) // 2 :]
        return others[0].command if others and others[0].advantage(usual) > 1e-9 else usual.command

    def _ranked(self, game: Game, seat: int) -> list[tuple[float, Any]]:
        rated = zip(self.strategist.advise(game, seat), game.legal(seat), strict=True)
        first, *others = sorted(rated, key=lambda pair: -pair[0])
        return [first, *(pair for pair in others if pair[0] > -math.inf)]

    def _playout(self, world: Game, candidate: _Candidate) -> float:
        """Plays down the tree, adds a node, goes on greedily, and backs the evaluation up."""
        self.playouts += 1
        game = Playout(world)
        game.advance(self.seat, candidate.command)
        node: _Node | None = candidate.node
        path = [(self.seat, candidate.node)]
        for steps in itertools.count(1):
            awaited = game.to_act
            if not awaited or self.strategist.settled(world.state, game.state, self.seat, steps):
                break
            seat = self.seat if self.seat in awaited else awaited[0]
            command, *alternatives = game.legal(seat)
            if alternatives:
                command = self._select(node, seat, self._ranked(game, seat))
                node = (
                    node.children.setdefault((seat, command), _Node())
                    if node and node.visits
                    else None
                )
                path += [(seat, node)] if node else []
            game.advance(seat, command)
        worth = self.strategist.worth(game)
        for seat, visited in path:
            visited.visits += 1
            visited.total += worth[seat]
        return worth[self.seat]

    def _select(self, node: _Node | None, seat: int, ranked: list[tuple[float, Any]]) -> Any:
        """Among the moves that the node has widened to, the best so far or one not yet tried."""
        if node is None or node.visits < _WIDENING:
            return ranked[0][1]
        width = min(1 + math.isqrt(node.visits // _WIDENING), self.strategist.breadth)
        exploration = _EXPLORATION * math.sqrt(node.visits.bit_length())

        def promise(command: Any) -> float:
            if (child := node.children.get((seat, command))) is None:
                return math.inf
            return child.total / child.visits + exploration / math.sqrt(child.visits)

        return max((command for _, command in ranked[:width]), key=promise)
