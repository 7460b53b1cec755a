"""How far a seat is from the cards that research a colour."""

from __future__ import annotations

import functools
import math

_SLOWNESS = 3.0  # the turns in which half of the cards in other hands could be fetched


@functools.lru_cache(maxsize=1 << 14)
def shortfall(missing: int, unseen: int, share: float) -> float:
    """How many cards must change hands, if a seat draws this share of the unseen ones."""
    short = 0.0
    for drawn, chance in enumerate(_spread([share] * unseen, missing)):
        short += chance * (missing - drawn)
    return short


@functools.lru_cache(maxsize=1 << 14)
def doubt(missing: int, strays: int, unseen: int, share: float, turns: float, built: bool) -> float:
    """About minus the logarithm of the chance to research in time, by drawing and by sharing."""
    if not built:  # the hospital takes a card, and a journey
        turns *= 0.85
        if strays:
            strays -= 1
        elif unseen:
            unseen, turns = unseen - 1, turns * 0.85
        else:
            missing += 1
    fetched, later = turns / (turns + _SLOWNESS), max(0, turns - 1) / (turns + 2 * _SLOWNESS)
    chance = 1.0
    for short in _spread([fetched] * strays + [share + (1 - share) * later] * unseen, missing):
        chance -= short
    # The way to the hospital takes time as well.
    chance *= turns * turns / (turns * turns + (0.6 if missing else 0.15))
    root = math.sqrt(chance + 0.02)  # which, unlike a logarithm, is the same on every machine
    return 1 / root - root


def _spread(chances: list[float], missing: int) -> list[float]:
    """The chances that none of these cards comes, that one does, and so on, short of `missing`."""
    spread = [1.0, *[0.0] * missing][:missing]
    for chance in chances:
        spread = [
            same * (1 - chance) + fewer * chance
            for same, fewer in zip(spread, [0.0, *spread], strict=False)
        ]
    return spread
