"""Tiles and segments as people at a table name them, without their ids."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.text import tiles
from plaguecore.games.carcassonne.text.labels import Words

T = TypeVar("T")

_FILLING = {"a", "an", "and", "at", "from", "in", "of", "on", "the", "to", "with"}
_ALSO = {
    **dict.fromkeys(("farm", "meadow"), "field"),
    **dict.fromkeys(("monastery", "abbey"), "cloister"),
    "pennant": "shield",
    "curve": "bend",
    "cities": "city",
    "crossroad": "crossroads",
    "caps": "cap",
    "roads": "road",
    "bends": "bend",
    "gates": "gate",
    "bands": "band",
    "2": "two",
    "3": "three",
    "4": "four",
    "meeple": "follower",
}
_SIDES = {word: sign for sign, name in tiles.TERRAINS.items() for word in (name, sign.lower())}


def _terms(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", text.casefold())
    return [_ALSO.get(word, word) for word in words if word not in _FILLING]


def _named(said: Sequence[str], names: Mapping[T, str], *, exactly: bool = True) -> list[T]:
    """Those whose name has just these words, in any order; or else all whose name has them."""
    wanted = Counter(said)
    terms = {key: Counter(_terms(name)) for key, name in names.items()}
    exact = [key for key, has in terms.items() if exactly and wanted == has]
    return exact or [key for key, has in terms.items() if wanted <= has]


def tiles_meant(words: Words, text: str) -> list[str]:
    """By name, or by four sides clockwise from any one, which words of the name may follow."""
    index, said = words.rules.index, _terms(text)
    names = {id: words.name("tile", id) for id in index.tiles}
    if said and re.fullmatch("[crf]{4}", said[0]):
        said[:1] = said[0]
    if len(said) >= 4 and all(word in _SIDES for word in said[:4]):
        sides = "".join(_SIDES[word] for word in said[:4])
        turned = (id for id in names if any("".join(it.edges) == sides for it in index.faces[id]))
        return _named(said[4:], {id: names[id] for id in turned}, exactly=False)
    return _named(said, names) if said else []


def commands_meant(words: Words, view: State, seat: int, text: str) -> list[c.Command]:
    """Such as `deploy follower road`, `deploy big city north` or `flee_to 2 -1 farm`."""
    found = re.fullmatch(
        r"(deploy|pick.fugitive|flee.to)\b(\D*)(?:(?<![^ (])(-?\d+)[ ,]+(-?\d+))?(\D*)",
        text.casefold().strip(),
    )
    if not found:
        return []
    said = _terms(f"{found[2]} {found[5]}")
    figure = next((it for it in ("big", "builder", "pig") if it in said), "follower")
    said = [word for word in said if word not in (figure, "follower")]
    names: dict[c.Command, str] = {}
    for it in words.rules.legal(view, seat) if said else ():
        if not isinstance(it, c.Deploy | c.PickFugitive | c.FleeTo) or it.tag[:4] != found[1][:4]:
            continue
        on = view.tiles[-1] if isinstance(it, c.Deploy) else it
        there = not found[3] or (found[3], found[4]) == (str(on.x), str(on.y))
        if there and (isinstance(it, c.FleeTo) or it.kind == figure):
            face = words.rules.index.land(view).at[on.x, on.y].face
            kind = face.pieces[face.ids.index(it.segment)].kind
            names[it] = tiles.segments(face).get(it.segment, kind)
    return _named(said, names, exactly=len(said) > 1)
