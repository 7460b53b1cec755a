"""Tools for testing a game or a frontend: the laws, the fuzzer and the shrinker."""

from plaguecore.testing.broken import LawBroken
from plaguecore.testing.fuzzing.fuzzer import fuzz
from plaguecore.testing.laws.stages import check_laws
from plaguecore.testing.positions import position, setups
from plaguecore.testing.reports import Failure, FuzzReport
from plaguecore.testing.shrinking.shrinker import Shrunk, check_game, shrink
from plaguecore.testing.strategies import legal_moves, reachable_games

__all__ = [
    "Failure",
    "FuzzReport",
    "LawBroken",
    "Shrunk",
    "check_game",
    "check_laws",
    "fuzz",
    "legal_moves",
    "position",
    "reachable_games",
    "setups",
    "shrink",
]
