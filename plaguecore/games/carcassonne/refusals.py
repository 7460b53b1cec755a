"""Why a command of the active player is not legal."""

from plaguecore.engine import Handlers, Refusal, listed
from plaguecore.games.carcassonne import commands as cmd
from plaguecore.games.carcassonne.records import Cell
from plaguecore.games.carcassonne.rules import figures, plague, tiles
from plaguecore.games.carcassonne.sites import Laid
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.tables import OPPOSITE, Tables
from plaguecore.games.carcassonne.wording import DIRECTIONS, FIGURES, TERRAINS, place, task

_WHY = Handlers()
_PLAGUE_MOMENTS = ("figure", "before_scoring", "after_scoring")
_PHASES: dict[type, tuple[str, ...]] = {
    cmd.PlaceTile: ("place",),
    cmd.Deploy: ("figure",),
    cmd.Pass: ("figure",),
    cmd.Score: ("before_scoring",),
    cmd.Done: ("after_scoring",),
    cmd.PlaceFlea: (*_PLAGUE_MOMENTS, "flea"),
    cmd.LiftFlea: _PLAGUE_MOMENTS,
    cmd.PickFugitive: _PLAGUE_MOMENTS,
    cmd.FleeTo: ("flight",),
}
_OF_THE_PLAGUE = (cmd.PlaceFlea, cmd.LiftFlea, cmd.PickFugitive, cmd.FleeTo)


def refusal(tables: Tables, name: str, state: State, command: cmd.Command) -> Refusal | None:
    """A code and a reason."""
    if state.phase == "over":
        return None
    if isinstance(command, _OF_THE_PLAGUE) and not state.outbreaks:
        reason = "the plague has not broken out" if tables.fleas else "this game has no plague"
        return "no_outbreak", reason
    if isinstance(command, cmd.FleeTo) and state.phase in _PLAGUE_MOMENTS:
        if state.flight_done:
            return _already_fled(name)
        return "no_fugitive", f"{name} must first choose who flees, with pick_fugitive"
    if state.phase not in _PHASES[type(command)]:
        return "not_now", f"it is time for {name} to {task(state)}"
    why = _WHY.get(type(command))
    return why(tables, name, state, command) if why else None


def _already_fled(name: str) -> Refusal:
    return "already_fled", f"one of {name}'s figures has already fled in this turn"


def _no_tile(x: int, y: int) -> Refusal:
    return "no_tile", f"there is no tile on {place(x, y)}"


def _unknown_segment(tile: Laid, segment: str) -> Refusal:
    has = f"tile {tile.face.tile} has the segments {listed(tile.face.ids)}"
    return "unknown_segment", f"{has}, but no {segment[:20]}"


@_WHY.on(cmd.PlaceTile)
def _place_tile(tables: Tables, name: str, state: State, command: cmd.PlaceTile) -> Refusal | None:
    here = place(command.x, command.y)
    if (command.x, command.y) in state._land.at:
        return "cell_taken", f"there is already a tile on {here}"
    around = state._land.around(command.x, command.y)
    if not any(around):
        return "not_adjacent", f"{here} shares a side with no tile"
    edges = tables.faces[state.drawn or ""][command.rotation].edges
    fitting = listed(tiles.fitting(tables, state).get(Cell(command.x, command.y), ()), "or")
    advice = f"it fits there with rotation {fitting}" if fitting else "it fits there in no rotation"
    for side, other in enumerate(around):
        if other and (theirs := other.face.edges[OPPOSITE[side]]) != edges[side]:
            clash = f"the tile's {TERRAINS[edges[side]]} would meet a {TERRAINS[theirs]}"
            return "sides_differ", f"to the {DIRECTIONS[side]} of {here}, {clash}; {advice}"
    return None


@_WHY.on(cmd.Deploy)
def _deploy(tables: Tables, name: str, state: State, command: cmd.Deploy) -> Refusal | None:
    land, kind, figure = state._land, command.kind, FIGURES[command.kind]
    tile = land.laid[-1]
    if command.segment not in tile.face.ids:
        return _unknown_segment(tile, command.segment)
    if kind not in tables.supply:
        return "not_in_play", f"this game is played without the {figure}"
    if kind not in state.supplies[state.active]:
        return "supply_empty", f"{name} has no {figure} in the supply"
    if tile.face.source:
        return "source_tile", "no figure can be deployed on a plague source"
    if tile.segments & state._plague.blocked:
        return "has_flea", "no figure can be deployed on a tile with a flea"
    feature = land.features[land.number(tile.x, tile.y, command.segment)]
    if tables.strength[kind]:
        return "occupied", f"that {feature.kind} already has a follower"
    if feature.kind not in (("farm",) if kind == "pig" else ("road", "city")):
        return "wrong_feature", f"a {figure} cannot stand on a {feature.kind}"
    if not figures.has_follower(state, state.active, feature):
        return "no_follower", f"{name} has no follower on that {feature.kind}"
    return "feature_complete", f"that {feature.kind} is complete, so it needs no builder"


@_WHY.on(cmd.Done)
def _done(tables: Tables, name: str, state: State, command: cmd.Done) -> Refusal | None:
    return "must_spread", f"{name} must spread the plague before the turn ends"


def _not_due(name: str, state: State) -> Refusal | None:
    if state.spread_done:
        return "already_spread", f"{name} has already spread the plague in this turn"
    if not plague.is_due(state):
        return "source_tile", "whoever places a plague source does not spread the plague with it"
    return None


@_WHY.on(cmd.PlaceFlea)
def _place_flea(tables: Tables, name: str, state: State, command: cmd.PlaceFlea) -> Refusal | None:
    cell, here = (command.x, command.y), place(command.x, command.y)
    if refused := _not_due(name, state):
        return refused
    if not state.flea_supply and state.lifted is None:
        return "lift_first", "the supply has no flea, so one must first be lifted, with lift_flea"
    if (tile := state._land.at.get(cell)) is None:
        return _no_tile(*cell)
    if tile.face.source:
        return "source_tile", f"{here} is a plague source, which never takes a flea"
    if cell in state.fleas:
        return "has_flea", f"there is already a flea on {here}"
    if cell == state.lifted:
        return "same_tile", "the flea must move to another tile"
    return "not_adjacent", f"{here} is next to no active outbreak or active flea"


@_WHY.on(cmd.LiftFlea)
def _lift_flea(tables: Tables, name: str, state: State, command: cmd.LiftFlea) -> Refusal | None:
    cell, latent = (command.x, command.y), state.latent_fleas
    if refused := _not_due(name, state):
        return refused
    if state.flea_supply:
        return "supply_first", "no flea is lifted while the supply has one"
    if cell not in state.fleas:
        return "no_flea", f"there is no flea on {place(*cell)}"
    if latent and cell not in latent:
        return "flea_active", "an active flea stays where it is while any flea is latent"
    if not latent and not plague.is_one_swarm(state):
        return "flea_active", "an active flea moves only when all fleas are in one region"
    return "no_target", f"the flea from {place(*cell)} would have nowhere to go"


@_WHY.on(cmd.PickFugitive)
def _pick(tables: Tables, name: str, state: State, command: cmd.PickFugitive) -> Refusal | None:
    x, y, segment, figure = command.x, command.y, command.segment, FIGURES[command.kind]
    if state.flight_done:
        return _already_fled(name)
    if (tile := state._land.at.get((x, y))) is None:
        return _no_tile(x, y)
    if segment not in tile.face.ids:
        return _unknown_segment(tile, segment)
    number = state._land.number(x, y, segment)
    if (number, state.active, command.kind) not in [
        (p.segment, p.seat, p.kind) for p in state._posts
    ]:
        return "no_figure", f"{name} has no {figure} on {segment} of {place(x, y)}"
    if state._land.features[number].kind == "cloister":
        return "monk", "a follower in a cloister cannot flee"
    return "no_way", f"the {figure} on {place(x, y)} has nowhere to flee to"


@_WHY.on(cmd.FleeTo)
def _flee_to(tables: Tables, name: str, state: State, command: cmd.FleeTo) -> Refusal | None:
    land, figure, x, y = state._land, state.fugitive, command.x, command.y
    assert figure is not None
    if (tile := land.at.get((x, y))) is None:
        return _no_tile(x, y)
    if command.segment not in tile.face.ids:
        return _unknown_segment(tile, command.segment)
    start, end = land.number(figure.x, figure.y, figure.segment), land.number(x, y, command.segment)
    feature, there = land.features[start], f"{command.segment} of {place(x, y)}"
    if start == end:
        return "same_segment", f"the {FIGURES[figure.kind]} already stands there"
    if land.features[end] is not feature:
        return "other_feature", f"{there} is not part of the same {feature.kind}"
    return "no_way", f"a flea or an active outbreak bars the way to {there}"
