"""The advice for `search`: how many points of lead each command gains."""

import math
from typing import Any

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.bot.odds import Odds
from plaguecore.games.carcassonne.bot.prospects import WORTH, Position
from plaguecore.games.carcassonne.rules import Carcassonne, figures
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.state.records import Figure
from plaguecore.kit import Game

_TRIFLE = 0.02  # points, for which no figure flees


class Adviser:
    """One decision. A command that only begins something is rated with its best sequel."""

    def __init__(self, rules: Carcassonne, game: Game[State, c.Command], seat: int) -> None:
        self.rules, self.seat, self.game = rules, seat, game.imagine(seat, 0)
        self.odds = Odds(rules.index, game.state.bag, rules.players)
        self.now = Position(rules, self.game.state, self.odds)
        self.lead = self.now.lead(seat, self.now.entries())
        self.victims = [
            c.PlaceFlea(figure.x, figure.y)
            for figure in game.state.figures
            if figure.seat != seat
            and self.now.plague.targets >> self.now.land.at[figure.x, figure.y].number & 1
        ]
        self.tried: set[Any] = set()

    def gain(self, command: c.Command) -> float:
        state = self.game.state
        match command:
            case c.PlaceTile():
                return self._placing(command)
            case c.Deploy():
                return self._deploying(self.now, command)
            case c.PlaceFlea():
                return self._change(self._after(self.game.play(self.seat, command)))
            case c.LiftFlea():
                lifted = self.game.play(self.seat, command)
                return max(
                    self._change(self._after(it)) for it in self._strikes(lifted) or [lifted]
                )
            case c.PickFugitive(kind, x, y, segment):
                figure = Figure(self.seat, kind, x, y, segment, self.rules.index.strength[kind])
                refuges = self.rules.index.refuges(state, figure)
                return max([self._fleeing(figure, refuge) for refuge in refuges]) - _TRIFLE
            case c.FleeTo() if state.fugitive:
                return self._fleeing(state.fugitive, command)
        return 0.0

    def _after(self, game: Game[State, c.Command]) -> Position:
        return Position(self.rules, game.state, self.odds)

    def _change(self, position: Position) -> float:
        return position.lead(self.seat, position.entries()) - self.lead

    def _placing(self, command: c.PlaceTile) -> float:
        face = self.rules.index.faces[self.game.state.drawn or ""][command.rotation]
        pieces = [(it.sides, it.halves, it.pennants, it.landmark, it.goods) for it in face.pieces]
        if (look := (command.x, command.y, frozenset(pieces))) in self.tried:
            return -math.inf  # another rotation of a symmetric tile
        self.tried.add(look)
        placed = self.game.play(self.seat, command)
        return max(map(self._best_deployment, self._strikes(placed) or [placed]))  # CA-8

    def _best_deployment(self, game: Game[State, c.Command]) -> float:
        position, deployments = self._after(game), figures.deployments(self.rules, game.state)
        gains = [self._deploying(position, each) for each in deployments]
        return self._change(position) + max([0.0, *gains])

    def _strikes(self, game: Game[State, c.Command]) -> list[Game[State, c.Command]]:
        """The games after each spread that sends a rival's figure home, with any one flea."""
        if not self.victims:
            return []
        lifts = [each for each in game.legal(self.seat) if type(each) is c.LiftFlea]
        game = game.play(self.seat, lifts[0]) if lifts else game
        return [game.play(self.seat, it) for it in game.legal(self.seat) if it in self.victims]

    def _deploying(self, position: Position, command: c.Deploy) -> float:
        index, seat, tile = self.rules.index, self.seat, position.state.tiles[-1]
        feature = index.feature_at(position.state, tile.x, tile.y, command.segment)
        strength = index.strength[command.kind]
        figure = Figure(seat, command.kind, tile.x, tile.y, command.segment, strength)
        if there := position.held.get(feature):  # the builder or the pig joins a follower
            before = position.lead(seat, position.claim(feature, there, ()))
            return position.lead(seat, position.claim(feature, [*there, figure], ())) - before
        gain = position.lead(seat, position.claim(feature, [figure], position.held))
        if not feature.complete:
            followers, coming = position.followers[seat], position.coming[seat]
            gain -= position.lead(seat, position.supply(seat, followers, coming))
            coming += position.promise(feature).homecoming
            gain += position.lead(seat, position.supply(seat, followers - 1, coming))
        return gain

    def _fleeing(self, figure: Figure, refuge: c.FleeTo) -> float:
        now, gain = self.now, 0.0
        feature = self.rules.index.feature_of(now.state, figure)
        if feature.complete:
            return 0.0
        for sign, at in ((-1, figure), (1, refuge)):
            name, share = now.danger(self.seat, at, may_flee=False)
            gain += sign * WORTH[name] * share
        return gain * (now.stake(feature, figure, now.strengths[feature]) + _TRIFLE)
