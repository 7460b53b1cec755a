"""What the game is waiting for: as a question with its answers, and as a line for everyone."""

from __future__ import annotations

from operator import attrgetter

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.rules import turn
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.text import tiles
from plaguecore.games.carcassonne.text.labels import TURNED, Words, place, segment_at, segment_on
from plaguecore.kit import Label

TASKS = {
    "setup": "the table is being set up",
    "draw": "it is time for {who} to draw a tile",
    "place": "it is time for {who} to place the tile",
    "figure": "it is time for {who} to deploy a figure or pass",
    "before_scoring": "it is time for {who} to score",
    "after_scoring": "it is time for {who} to finish the turn",
    "flea": "it is time for {who} to put the lifted flea down",
    "flight": "it is time for {who} to choose where to flee",
}


def waiting(words: Words, view: State) -> str:
    """What the game waits for, or how it ended."""
    if result := words.rules.result(view):
        return words.result(result)
    task = words.say(TASKS[view.phase], who=words.names[view.active])
    return f"{task[0].upper()}{task[1:]}."


def prompt(words: Words, view: State) -> str:
    if view.drawn:
        return words.say("Where do you place the {tile}?", tile=words.name("tile", view.drawn))
    if view.lifted:
        return words.say("Where does the flea from {cell} go?", cell=place(*view.lifted))
    if it := view.fugitive:
        figure, cell = words.name("figure", it.kind), place(it.x, it.y)
        return words.say("Where does your {figure} on {cell} flee to?", figure=figure, cell=cell)
    offered = set(map(type, words.rules.legal(view, view.active)))
    spreads = bool(offered & {c.PlaceFlea, c.LiftFlea})
    if c.Deploy in offered:
        return "Do you put a figure on the tile?"
    if c.Pass in offered:
        return "No figure of yours can go on the tile. Do you go on?"
    if c.Score in offered and spreads:
        return "Do you score now, or spread the plague first?"
    if c.Score in offered:
        return "Do you score now, or let a figure flee first?"
    if c.Done not in offered and view.flea_supply:
        return "The plague must spread. Which tile gets a flea?"
    if c.Done not in offered:
        return "The plague must spread. Which flea do you move?"
    if spreads:
        return "Do you spread the plague now, or go on to your second tile?"
    if turn.has_second_part(view):
        return "Do you let a figure flee, or go on to your second tile?"
    return "Do you let a figure flee, or end your turn?"


def answer(words: Words, view: State, command: c.Command, field: str) -> Label | None:
    """A button names all that it settles: a column, a cell, or a figure and its segment."""
    fields: tuple[str, ...] = command.__match_args__
    legal = words.rules.legal(view, view.active)
    settled = attrgetter("tag", *fields[: fields.index(field) + 1])
    alike = [it for it in legal if type(it) is type(command) and settled(it) == settled(command)]
    match command:
        case c.PlaceTile(rotation=rotation) if field == "rotation":
            face = words.rules.index.faces[view.drawn or ""][rotation]
            return Label(f"{TURNED[rotation]}: {tiles.sides(face)}")
        case c.Deploy(segment=segment) if len(alike) == 1:
            where = f"the {segment_on(words, view, view.tiles[-1].x, view.tiles[-1].y, segment)}"
        case c.PickFugitive() | c.FleeTo() if len(alike) == 1:
            where = segment_at(words, view, command.x, command.y, command.segment)
        case _ if field in ("x", "y"):
            (x, y), *others = set(map(attrgetter("x", "y"), alike))
            return Label(f"column {x}" if others else place(x, y))
        case _:
            return None
    if isinstance(command, c.FleeTo) or field != "kind":
        return Label(where)
    return Label(words.say("{kind} on {where}", command, where=where))
