"""Tools for testing a game or a frontend: the laws, the fuzzer and the shrinker."""

from plaguecore.testing.broken import LawBroken
from plaguecore.testing.laws import check_laws
from plaguecore.testing.positions import position, setups

__all__ = [
    "LawBroken",
    "check_laws",
    "position",
    "setups",
]
