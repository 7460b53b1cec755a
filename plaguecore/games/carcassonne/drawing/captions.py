"""The lines that the picture and the terminal's text share."""

from collections.abc import Sequence

from plaguecore.games.carcassonne.components import FIGURE_KINDS, GOODS
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.text.labels import FIGURES
from plaguecore.games.carcassonne.text.prompts import TASKS
from plaguecore.kit import count, verdict


def shortened(names: Sequence[str]) -> list[str]:
    """The names, cut to fit in a picture."""
    return [name if len(name) <= 20 else f"{name[:19]}…" for name in names]


def turn_line(state: State, names: Sequence[str]) -> str:
    if state.phase == "over":
        best = [
            name
            for name, score in zip(names, state.scores, strict=True)
            if score == max(state.scores)
        ]
        return f"The game is over: {verdict(best)}"
    part = ", second tile" if state.part == 2 else ""
    return f"Turn {state.turn}{part}: {TASKS[state.phase].format(who=names[state.active])}"


def stock_line(state: State, plague: bool) -> str:
    """What is left beside the board."""
    parts = [f"{count(len(state.bag), 'tile')} in the bag"]
    if state.safe_draws:
        parts.append(count(state.safe_draws, "safe draw"))
    if plague:
        parts.append(f"{count(state.flea_supply, 'flea')} in the supply")
    return ", ".join(parts)


def supply_of(state: State, seat: int) -> list[str]:
    supply = state.supplies[seat]
    return [count(supply[kind], FIGURES[kind]) for kind in FIGURE_KINDS if kind in supply]


def goods_of(state: State, seat: int) -> list[str]:
    tokens = state.goods[seat]
    return [f"{tokens[goods]} {goods}" for goods in GOODS if goods in tokens]
