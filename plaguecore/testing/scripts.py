"""A game as bare terms and moves, which can be edited, sent to a process and played again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from attrs import frozen

from plaguecore.engine import inside
from plaguecore.engine.chance import Dealer, Draw, Drawn
from plaguecore.engine.errors import RulesError, UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.options import changed_options
from plaguecore.engine.packs import Pack
from plaguecore.engine.rules import Rules
from plaguecore.engine.start import new

Played: TypeAlias = Game | RulesError
"""A game, or one that crashed in its setup or in a command."""


def as_played(error: RulesError) -> Played:
    """The error if it ended a step; if a question about a position crashed, that game."""
    game: Game = error.game
    in_setup = not inside.last_step(game) and not inside.now(game).events
    return error if in_setup or error.seat is not None else game


def game_of(played: Played) -> Game:
    game: Game = played.game if isinstance(played, RulesError) else played
    return game


def length(played: Played) -> int:
    """The steps after the setup, with the one that crashed."""
    crashed = isinstance(played, RulesError) and played.seat is not None
    return inside.last_step(game_of(played)) + crashed


def is_set_up(played: Played) -> bool:
    return not isinstance(played, RulesError) or length(played) > 0


class Move(NamedTuple):
    seat: int
    command: Any
    draws: tuple[Draw, ...] = ()


@frozen
class Script:
    """With no seed it is a table-mode game, and `dealt` holds the draws of its setup."""

    game: type[Rules]
    pack: Pack
    players: int
    options: dict[str, Any]
    seed: str | None
    dealt: tuple[Draw, ...] = ()
    moves: tuple[Move, ...] = ()
    revision: int | None = None

    def start(self, dealer: Dealer | None = None) -> Game:
        draws = None if self.seed else dealer or Deck(self.dealt)
        terms: dict[str, Any] = {"options": self.options, "pack": self.pack, "seed": self.seed}
        return new(self.game, self.players, draws=draws, revision=self.revision, **terms)

    def follow(self, game: Game, move: Move) -> Game:
        return game.play(move.seat, move.command, draws=None if self.seed else Deck(move.draws))


class Deck:
    """A dealer that gives each stream the first of these draws that can come up."""

    def __init__(self, draws: Sequence[Draw]) -> None:
        self.left = list(draws)

    def take(self, stream: str, options: Sequence[Drawn]) -> Drawn | None:
        for index, (source, value) in enumerate(self.left):
            if source == stream and value in options:
                return self.left.pop(index)[1]
        return None

    def __call__(self, stream: str, options: Sequence[Drawn]) -> Drawn:
        value = self.take(stream, options)
        return options[0] if value is None else value


def script_of(played: Played) -> Script:
    """The surviving steps of a game, or those that end in a crash."""
    game = game_of(played)
    header, line = inside.header(game), inside.line(game)
    if header.redacted or header.imagined:
        raise UsageError(
            "only a whole game, from its setup on, can be played again", code="no_past"
        )
    moves = [Move(moment.seat or 0, moment.command, moment.draws) for moment in line[1:]]
    dealt = line[0].draws
    if isinstance(played, RulesError) and played.seat is not None:
        moves.append(Move(played.seat, played.command, played.draws))
    elif isinstance(played, RulesError):
        dealt = played.draws
    reseeded = len({moment.table.key for moment in inside.now(game).back()}) > 1
    rules, changed = game.rules, changed_options(game.rules.options)
    seed = None if reseeded else header.seed
    terms = type(rules), rules.pack, rules.players, changed, seed
    return Script(*terms, dealt, tuple(moves), rules.revision)
