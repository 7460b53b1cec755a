"""The words that sentences, refusals, hints and pictures share."""

from collections.abc import Sequence

from plaguecore.games.carcassonne.components import FIGURE_KINDS, GOODS, FigureKind
from plaguecore.games.carcassonne.state import State
from plaguecore.kit import count, verdict

FIGURES: dict[FigureKind, str] = {
    "follower": "follower",
    "big": "big follower",
    "builder": "builder",
    "pig": "pig",
}
DIRECTIONS = ("north", "east", "south", "west")
TERRAINS = {"C": "city", "R": "road", "F": "field"}

_TURNED = ("unturned", "turned right", "turned round", "turned left")
_TASKS = {
    "setup": "wait for the setup",
    "draw": "draw a tile",
    "place": "place the tile",
    "figure": "deploy a figure or pass",
    "before_scoring": "score",
    "after_scoring": "finish the turn",
    "flea": "put the lifted flea down",
    "flight": "choose where to flee",
}


def place(x: int, y: int) -> str:
    return f"({x}, {y})"


def turned(rotation: int) -> str:
    return _TURNED[rotation]


def shortened(names: Sequence[str]) -> list[str]:
    """The names, cut to fit in a picture."""
    return [name if len(name) <= 20 else f"{name[:19]}…" for name in names]


def task(state: State) -> str:
    """What the active player is waited for to do."""
    return _TASKS[state.phase]


def turn_line(state: State, names: Sequence[str]) -> str:
    if state.phase == "over":
        best = [
            name
            for name, score in zip(names, state.scores, strict=True)
            if score == max(state.scores)
        ]
        return f"The game is over: {verdict(best)}"
    part = ", second tile" if state.part == 2 else ""
    return f"Turn {state.turn}{part}: {names[state.active]} to {task(state)}"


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
