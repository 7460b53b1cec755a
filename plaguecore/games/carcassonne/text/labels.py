"""The name of everything that has an id, and what it does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from plaguecore.games.carcassonne.components import GOODS, Components, FigureKind, Rate, Tile
from plaguecore.games.carcassonne.index.faces import faces
from plaguecore.games.carcassonne.rules import Carcassonne
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.text import tiles
from plaguecore.kit import Label, Labels, Narrator, Pack, count, house_note

Words = Narrator[Carcassonne]

FIGURES: dict[FigureKind, str] = {
    "follower": "follower",
    "big": "big follower",
    "builder": "builder",
    "pig": "pig",
}
TURNED = ("unturned", "turned right", "turned round", "turned left")

_ORDINALS = ("", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_PHASES = {
    "setup": Label("Setup", "The start tile is laid."),
    "draw": Label("Drawing a tile", "A tile comes out of the bag."),
    "place": Label("Placing a tile", "The tile goes beside others, so that their sides match."),
    "figure": Label("Deploying a figure", "One figure may go on the tile just placed."),
    "before_scoring": Label("Before scoring", "A flea or a flight can still change who scores."),
    "after_scoring": Label("End of the turn", "It is the last moment for a flea or a flight."),
    "flea": Label("Moving a flea", "The lifted flea goes to a tile beside the plague."),
    "flight": Label("Fleeing", "The chosen figure moves along its road, city or farm."),
    "over": Label("Game over"),
}
_COMMANDS = {
    "place_tile": Label("Place the tile", "Lay the tile beside others, with matching sides."),
    "deploy": Label("Deploy a figure", "Put a figure on the tile just placed."),
    "pass": Label("No figure", "Put no figure on the tile just placed."),
    "score": Label("Score now", "Score what the tile completed, before any flea or flight."),
    "done": Label("Done", "End the turn, or go on to the second tile of a double turn."),
    "place_flea": Label("Spread the plague", "Put a flea on a tile, whose figures go home."),
    "lift_flea": Label("Move a flea", "Take up the flea with which the plague will spread."),
    "pick_fugitive": Label("Flee", "Move one of your figures along its road, city or farm."),
    "flee_to": Label("Flee there", "Choose where the fleeing figure stops."),
}


def place(x: int, y: int) -> str:
    return f"({x}, {y})"


def segment_on(words: Words, view: State | None, x: int, y: int, segment: str) -> str:
    """Such as "road to the north". Without the position, it can only be "second road"."""
    laid = view and words.rules.index.land(view).at.get((x, y))
    return (laid and tiles.segments(laid.face).get(segment)) or words.name("segment", segment)


def segment_at(words: Words, view: State | None, x: int, y: int, segment: str) -> str:
    return f"the {segment_on(words, view, x, y, segment)} at {place(x, y)}"


def labels(rules: Carcassonne) -> Labels:
    box = rules.components
    points = count(box.scoring.goods_majority, "point")
    goods = f"Whoever completes a city takes its goods. The most of a kind are worth {points}."
    return {
        "tile": _tiles(rules.pack, box.tile),
        "segment": _segments(box.tile),
        "figure": _figures(box),
        "feature": _features(box),
        "goods": {each: Label(each, goods) for each in GOODS},
        "phase": _PHASES,
        "command": _COMMANDS,
    }


def _tiles(pack: Pack[Components], designs: Iterable[Tile]) -> dict[str, Label]:
    uses: Counter[str] = Counter()
    found = {}
    for tile in designs:
        uses[name := tiles.name(tile)] += 1
        text = f"Unturned, it has {tiles.sides(faces(tile)[0])}. The box holds {tile.count}."
        if tile.plague_source:
            text += " The plague breaks out on it, and no figure can be deployed there."
        found[tile.id] = Label(
            name if uses[name] == 1 else f"{name} (design {uses[name]})",
            text + house_note(pack, f"tile.{tile.id}"),
        )
    return found


def _segments(designs: Iterable[Tile]) -> dict[str, Label]:
    """An id does not say on which tile it is, so these only count. See `segment_on`."""
    kinds: dict[str, str] = {}
    for piece in (piece for tile in designs for piece in faces(tile)[0].pieces):
        kinds[piece.id] = piece.kind if kinds.get(piece.id, piece.kind) == piece.kind else "segment"
    uses: Counter[str] = Counter()
    found = {}
    for id, kind in kinds.items():
        nth = uses[kind]
        name = f"{_ORDINALS[nth]} {kind}" if nth < len(_ORDINALS) else f"{kind} number {nth + 1}"
        found[id] = Label(name.strip())
        uses[kind] += 1
    return found


def _figures(box: Components) -> dict[str, Label]:
    texts = {
        "follower": "It claims a road, city, cloister or farm on which nobody stands yet.",
        "big": f"It counts as {count(box.scoring.big_follower_strength, 'follower')}.",
        "builder": "It joins your follower on a road or a city. Add to that for a second tile.",
        "pig": "It joins your follower on a farm, which then pays you "
        f"{box.scoring.farm_per_city_with_pig} for each complete city.",
    }
    return {kind: Label(name, texts[kind]) for kind, name in FIGURES.items()}


def _features(box: Components) -> dict[str, Label]:
    def pays(rate: Rate) -> str:
        return f"{rate.complete} if complete, or else {rate.incomplete} at the end"

    it = box.scoring
    texts = {
        "road": f"Each tile pays {pays(it.road)}. With an inn it pays {pays(it.road_with_inn)}.",
        "city": f"Each tile and shield pays {pays(it.city)}. "
        f"With a cathedral it pays {pays(it.city_with_cathedral)}.",
        "cloister": f"It pays {it.cloister_per_tile} for its own tile and for each tile round it.",
        "farm": f"At the end it pays {it.farm_per_city} for each complete city beside it.",
    }
    return {kind: Label(kind, text) for kind, text in texts.items()}
