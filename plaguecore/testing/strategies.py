"""Hypothesis strategies. Hypothesis itself is imported only when one is asked for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from plaguecore.bots.batches import check_count
from plaguecore.bots.loop import LONGEST
from plaguecore.engine.catalogue import find_game, game_ids
from plaguecore.engine.errors import SetupError, UsageError
from plaguecore.engine.game import Game
from plaguecore.engine.options import describe_options, read_options
from plaguecore.engine.packs import PackSource
from plaguecore.engine.packs.loading import open_pack
from plaguecore.engine.rules import C, E, Rules, S, check_players
from plaguecore.engine.start import new
from plaguecore.engine.text import words
from plaguecore.log.share import share
from plaguecore.testing.styles import Player

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn, SearchStrategy


def _require_hypothesis() -> None:
    try:
        import hypothesis  # noqa: F401
    except ImportError:
        cause = "the strategies need Hypothesis: install plaguecore with its extra `hypothesis`"
        raise UsageError(cause, code="missing_extra") from None


def reachable_games(
    game: str | type[Rules] | None = None,
    *,
    players: int | Sequence[str] | None = None,
    options: Mapping[str, Any] | None = None,
    pack: PackSource = None,
    finished: bool | None = None,
    max_steps: int = 1000,
) -> SearchStrategy[Game]:
    """A Hypothesis strategy for any seeded game that legal play can reach.

    It shrinks towards few steps, few players, the default options and the first legal commands.
    A failing example is shown with its share code.

    Args:
        game: Its id or its class; by default any that is installed.
        players: Their number or names; by default any number.
        options: Those to fix. The others vary.
        pack: Components to play with, as for `new`.
        finished: True for finished games alone, and False for running ones alone.
        max_steps: The most steps after the setup, unless the game is to be finished.
    """
    _require_hypothesis()
    from hypothesis import note, reject, strategies as st

    check_count("max_steps", max_steps, 0)
    if game is None:
        terms: Any = {"players": players, "options": options, "pack": pack, "finished": finished}
        return st.one_of([reachable_games(g, max_steps=max_steps, **terms) for g in game_ids()])
    cls = find_game(game)
    if players is not None:
        check_players(cls, len(players) if isinstance(players, Sequence) else players)
    read_options(cls.options_type, options)
    components = open_pack(cls, pack)
    fixed = {"_".join(words(name)) for name in options or ()}
    varied = {
        option.name: st.sampled_from(
            [*dict.fromkeys((option.default, *option.choices, *option.examples))]
        )
        for option in describe_options(cls.options_type)
        if option.name not in fixed
    }

    lengths = st.integers(0, max_steps // 10) | st.integers(0, max_steps)  # some games are short

    @st.composite
    def played(draw: DrawFn) -> Game:
        steps = LONGEST if finished else draw(lengths)
        seats = players or draw(st.sampled_from(cls.player_counts))
        chosen = {name: draw(values) for name, values in varied.items()} | dict(options or {})
        seed = draw(st.integers(0, 2**32))
        try:
            now = new(cls, seats, seed=seed, options=chosen, pack=components)
        except SetupError:  # terms that do not go together
            reject()
        # A long game holds more choices than Hypothesis can, so a seeded walk makes the rest.
        opening = draw(st.lists(st.integers(0, 9999), max_size=steps))[::-1]
        player = Player(draw(st.sampled_from(["uniform", "weighted"])), Random(seed))
        while len(now.steps) <= steps and (move := player.move(now)):
            if opening:
                moves = _moves(now)
                move = moves[opening.pop() % len(moves)]
            after = now.play(*move)
            if finished is False and after.result:
                break
            now = after
        if finished is not None and finished != bool(now.result):
            reject()
        note(_Shared(now))
        return now

    return played()


def legal_moves(game: Game[S, C, E]) -> SearchStrategy[tuple[int, C]]:
    """A Hypothesis strategy for a seat and one of its legal commands, in turn or out of it."""
    _require_hypothesis()
    from hypothesis import strategies as st

    moves = _moves(game)
    return st.sampled_from(moves) if moves else st.nothing()


def _moves(game: Game[S, C, E]) -> list[tuple[int, C]]:
    seats = dict.fromkeys((*game.to_act, *range(len(game.players))))
    return [(seat, command) for seat in seats for command in game.legal(seat)]


class _Shared:
    """Works the code out only for the example that is shown."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def __repr__(self) -> str:
        return f"Share code: {share(self._game)}"
