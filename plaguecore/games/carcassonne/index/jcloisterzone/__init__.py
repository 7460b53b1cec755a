"""A save of JCloisterZone, played again in table mode. It holds no scores and no discards."""

from __future__ import annotations

import functools
import json
import re
from collections.abc import Callable
from typing import Any

from attrs import evolve

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.components import ROTATIONS, FigureKind
from plaguecore.games.carcassonne.index import faces
from plaguecore.games.carcassonne.index.jcloisterzone import terms, tiles
from plaguecore.games.carcassonne.index.jcloisterzone.fields import choice, fraction, position, take
from plaguecore.games.carcassonne.rules import Carcassonne
from plaguecore.kit import Game, IllegalCommand, LogError, SetupError, new, quoted

_MAX_SAVE = 1 << 20
_ROTATIONS = {f"R{90 * rotation}": rotation for rotation in ROTATIONS}
_FIGURES: dict[str, tuple[FigureKind, str]] = {  # our kind, and the element that allows it
    "small": ("follower", "small-follower"),
    "big": ("big", "big-follower"),
    "builder": ("builder", "builder"),
    "pig": ("pig", "pig"),
}
_MAY_FOLLOW = {
    "COMMIT": ("PLACE_TILE",),
    "PLACE_TILE": ("DEPLOY_MEEPLE", "PASS", "COMMIT"),
    "DEPLOY_MEEPLE": ("COMMIT",),
    "PASS": ("COMMIT",),
}


def read(text: str) -> Game | None:
    """The game in a `.jcz` file; None if the text is no such file."""
    start, signs = text.lstrip()[:1], sum(key in text for key in ("appVersion", "initialRandom"))
    if signs + (start in ("{", "<")) < 2:  # any two will do, so that a damaged save is known
        return None
    if start == "<" and "initialRandom" not in text:
        raise terms.unread_version("2 or 3")
    if len(text) > _MAX_SAVE:
        raise LogError("the save is larger than the limit of 1 MiB", code="too-large")
    try:
        save = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"the save is no JSON at column {error.colno}: it is damaged or cut off"
        raise LogError(cause, line=error.lineno) from None
    except (RecursionError, ValueError):
        raise LogError("the save is nested too deeply, or has a huge number") from None
    return _Replay(save).play()


class _Replay:
    """One reading of a save."""

    def __init__(self, save: dict[str, Any]) -> None:
        version = terms.version(save)
        setup = take(save, "setup", dict)
        sets = terms.editions(setup)
        self.elements = terms.elements(setup, sets)
        terms.check_rules(setup, sets)
        if "replay" not in save:
            raise LogError("it has no replay, so it is only a setup and not a game")
        self.commands = take(save, "replay", list)
        self.last = "COMMIT"
        self.figure: c.Deploy | c.Pass = c.Pass()

        notes = take(save, "gameAnnotations", dict, {})
        forced = tuple(take(notes, "drawOrder", list, []))
        meta = {"source": "JCloisterZone {}.{}".format(*version)}
        if "endTurn" in notes:
            meta["left_out"] = "The early final scoring of this test file is left out."
        if self.commands and take(self.commands[-1], "type", str) in ("DEPLOY_MEEPLE", "PASS"):
            meta["left_out"] = "The last choice of a figure was never confirmed, and is left out."
        options = {"plague": False} | {name: True for name in sets if name != "base"}
        names = terms.names(save, sets)
        try:
            # Only its tiles are wanted: the first draw needs the bag, and the bag needs those.
            pack = new(Carcassonne, names, options=options, seed=0).pack
        except SetupError as error:
            raise LogError(str(error)) from None
        self.designs = {tile.id: tile for tile in pack.components.tile if tile.set in sets}
        full = tiles.every_tile(self.designs.values(), sets)
        self.bag = tiles.Bag(full, forced, fraction(save, "initialRandom"), version >= (5, 9))
        self.game = self._dealt(
            functools.partial(new, Carcassonne, names, options=options, meta=meta), 0
        )

    def play(self) -> Game:
        for number, command in enumerate(self.commands, 1):
            try:
                self._follow(command, number)
            except (IllegalCommand, LogError) as error:
                code = error.code if isinstance(error, LogError) else "illegal-command"
                cause = f"command {number} of the replay: {error.reason}"
                raise LogError(cause, code=code, game=self.game) from None
        return self.game

    def _follow(self, command: object, number: int) -> None:
        kind, game = take(command, "type", str), self.game
        if not game.to_act:
            raise LogError("the game is already over", code="illegal-command")
        if kind not in (due := _MAY_FOLLOW[self.last]):
            raise LogError(f"expected {' or '.join(due)}, found {quoted(kind)}")
        seat, payload = game.to_act[0], take(command, "payload", dict, {})
        if (player := take(command, "player", int, seat)) != seat:
            cause = f"it is the turn of seat {seat}, not of seat {quoted(player)}"
            raise LogError(cause, code="illegal-command")
        self.last = kind
        if kind == "PLACE_TILE":
            self.game = game.play(seat, self._placement(payload), draws=[])
            self.figure = c.Pass()
        elif kind == "DEPLOY_MEEPLE":
            self.figure = self._deployment(seat, payload)
            game.play(seat, self.figure, draws=evolve(self.bag))  # only to hear of a refusal now
        elif kind == "COMMIT":
            self.bag.random = fraction(payload, "random")
            self.game = self._dealt(functools.partial(game.play, seat, self.figure), number)

    def _dealt(self, step: Callable[..., Game], following: int) -> Game:
        """The game after a step that draws, given the place of the next command in the replay.

        Versions draw differently after a discard, and a save names only the one in which it began.
        So the other way is taken where only that gives the tile which is placed next.
        """
        usual, other = evolve(self.bag), evolve(self.bag, moves_on=not self.bag.moves_on)
        game, self.bag = step(draws=usual), usual
        if len(game.steps[-1].draws) > 1 and usual.drawn != (due := self._tile_of(following)):
            otherwise = step(draws=other)
            if other.drawn == due:
                game, self.bag = otherwise, other
        return game

    def _tile_of(self, place: int) -> object:
        match self.commands[place : place + 1]:
            case [{"payload": {"tileId": tile}}]:
                return tile
        return None

    def _placement(self, payload: dict[str, Any]) -> c.PlaceTile:
        if (tile := take(payload, "tileId", str)) != self.bag.drawn:
            cause = f"it places {quoted(tile)}, but the tile that was drawn is {self.bag.drawn!r}"
            raise LogError(cause, code="wrong-draws")
        rotation = choice(take(payload, "rotation", str), "rotation", _ROTATIONS)
        return c.PlaceTile(*position(payload), rotation)

    def _deployment(self, seat: int, payload: dict[str, Any]) -> c.Deploy:
        meeple, pointer = take(payload, "meepleId", str), take(payload, "pointer", dict)
        if not (found := re.fullmatch(rf"{seat}\.(\w+)\.[0-9]+", meeple)):
            raise LogError(f"{quoted(meeple)} is no figure of seat {seat}")
        kind, element = choice(found[1], "the figure", _FIGURES)
        feature, newest = take(pointer, "feature", str), self.game.state.tiles[-1]
        for needed in (element, "farmers") if feature == "Field" else (element,):
            if needed not in self.elements:
                raise LogError(f"this game has {needed} switched off", code="illegal-command")
        if position(pointer) != (newest.x, newest.y):
            raise LogError("the figure is not put on the tile just placed", code="illegal-command")
        face = faces.faces(self.designs[newest.tile])[newest.rotation]
        return c.Deploy(kind, tiles.segment(face, feature, take(pointer, "location", str)))
