"""Why a command of the active player is not legal."""

from plaguecore.games.carcassonne import commands as c
from plaguecore.games.carcassonne.index.faces import OPPOSITE
from plaguecore.games.carcassonne.rules import Carcassonne, figures, plague
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.text.labels import FIGURES, Words, place, segment_at
from plaguecore.games.carcassonne.text.prompts import TASKS
from plaguecore.games.carcassonne.text.tiles import DIRECTIONS, TERRAINS
from plaguecore.kit import Handlers, Refusal, listed

_WHY = Handlers(c.Command)
_PLAGUE_MOMENTS = ("figure", "before_scoring", "after_scoring")
_PHASES: dict[type, tuple[str, ...]] = {
    c.PlaceTile: ("place",),
    c.Deploy: ("figure",),
    c.Pass: ("figure",),
    c.Score: ("before_scoring",),
    c.Done: ("after_scoring",),
    c.PlaceFlea: (*_PLAGUE_MOMENTS, "flea"),
    c.LiftFlea: _PLAGUE_MOMENTS,
    c.PickFugitive: _PLAGUE_MOMENTS,
    c.FleeTo: ("flight",),
}
_OF_THE_PLAGUE = (c.PlaceFlea, c.LiftFlea, c.PickFugitive, c.FleeTo)
_SCATTERED = "flea_active", "an active flea moves only when all fleas are in one region"


def refusal(words: Words, state: State, command: c.Command) -> Refusal | None:
    """A code and a reason."""
    why = _WHY.get(type(command))
    return _not_now(words, state, type(command)) or (why(words, state, command) if why else None)


def obstacle(words: Words, state: State, kind: type) -> Refusal | None:
    """Why no command of a class is legal."""
    rules, name = words.rules, words.names[state.active]
    if kind in map(type, rules.legal(state, state.active)):
        return None
    if refused := _not_now(words, state, kind):
        return refused
    match kind:
        case c.Deploy if not any(it in state.supplies[state.active] for it in figures.FOLLOWERS):
            return "supply_empty", f"{name} has no follower in the supply"
        case c.Deploy:
            return _barred(rules, state) or ("occupied", "all that is on the tile has a follower")
        case c.PickFugitive if any(figure.seat == state.active for figure in state.figures):
            return "no_way", f"no figure of {name}'s has anywhere to flee to"
        case c.PickFugitive:
            return "no_figure", f"{name} has no figure on the board"
        case c.LiftFlea if not (state.latent_fleas or rules.index.all_fleas_in_one_region(state)):
            return _SCATTERED
    return "no_target", "no tile beside the plague can take a flea"


def _not_now(words: Words, state: State, kind: type) -> Refusal | None:
    """What rules a command out, whatever it names."""
    rules, name = words.rules, words.names[state.active]
    if kind in _OF_THE_PLAGUE and not state.outbreaks:
        reason = "the plague has not broken out" if rules.index.fleas else "this game has no plague"
        return "no_outbreak", reason
    if kind in (c.PickFugitive, c.FleeTo) and state.phase in _PLAGUE_MOMENTS:
        if state.flight_done:
            return "already_fled", f"one of {name}'s figures has already fled in this turn"
        if kind is c.FleeTo:
            return "no_fugitive", f"{name} must first pick the figure that flees"
    if state.phase not in _PHASES[kind]:
        return "not_now", TASKS[state.phase].format(who=name)
    if kind is c.Done:
        return "must_spread", f"{name} must spread the plague before the turn ends"
    return _no_spreading(rules, name, state, kind) if kind in (c.PlaceFlea, c.LiftFlea) else None


def _no_spreading(rules: Carcassonne, name: str, state: State, kind: type) -> Refusal | None:
    if state.spread_done:
        return "already_spread", f"{name} has already spread the plague in this turn"
    if not plague.is_due(rules, state):
        return "source_tile", "whoever places a plague source does not spread the plague with it"
    if kind is c.LiftFlea and state.flea_supply:
        return "supply_first", "no flea is lifted while the supply has one"
    if kind is c.PlaceFlea and not state.flea_supply and state.lifted is None:
        return "lift_first", "the supply has no flea, so one must first be lifted"
    return None


def _barred(rules: Carcassonne, state: State) -> Refusal | None:
    tile = state.tiles[-1]
    if tile.tile in rules.index.sources:
        return "source_tile", "no figure can be deployed on a plague source"
    if (tile.x, tile.y) in state.fleas:
        return "has_flea", "no figure can be deployed on a tile with a flea"
    return None


def _no_tile(x: int, y: int) -> Refusal:
    return "no_tile", f"there is no tile on {place(x, y)}"


def _no_segment(rules: Carcassonne, state: State, x: int, y: int, segment: str) -> Refusal | None:
    if (tile := rules.index.land(state).at.get((x, y))) is None:
        return _no_tile(x, y)
    if segment in tile.face.ids:
        return None
    has = f"the tile on {place(x, y)} has the segments {listed(tile.face.ids)}"
    return "unknown_segment", f"{has}, but no {segment[:20]}"


@_WHY.on(c.PlaceTile)
def _place_tile(words: Words, state: State, command: c.PlaceTile) -> Refusal | None:
    rules = words.rules
    here = place(command.x, command.y)
    if (command.x, command.y) in rules.index.land(state).at:
        return "cell_taken", f"there is already a tile on {here}"
    around = rules.index.land(state).around(command.x, command.y)
    if not any(around):
        return "not_adjacent", f"{here} shares a side with no tile"
    edges = rules.index.faces[state.drawn or ""][command.rotation].edges
    fitting = listed(rules.index.fitting(state).get((command.x, command.y), ""), "or")
    advice = f"it fits there with rotation {fitting}" if fitting else "it fits there in no rotation"
    for side, other in enumerate(around):
        if other and (theirs := other.face.edges[OPPOSITE[side]]) != edges[side]:
            clash = f"the tile's {TERRAINS[edges[side]]} would meet a {TERRAINS[theirs]}"
            return "sides_differ", f"to the {DIRECTIONS[side]} of {here}, {clash}; {advice}"
    return None


@_WHY.on(c.Deploy)
def _deploy(words: Words, state: State, command: c.Deploy) -> Refusal | None:
    rules, name = words.rules, words.names[state.active]
    tile, kind, figure = state.tiles[-1], command.kind, FIGURES[command.kind]
    if refused := _no_segment(rules, state, tile.x, tile.y, command.segment):
        return refused
    if kind not in rules.index.supply:
        return "not_in_play", f"this game is played without the {figure}"
    if kind not in state.supplies[state.active]:
        return "supply_empty", f"{name} has no {figure} in the supply"
    if refused := _barred(rules, state):
        return refused
    feature = rules.index.feature_at(state, tile.x, tile.y, command.segment)
    if rules.index.strength[kind]:
        return "occupied", f"that {feature.kind} already has a follower"
    if feature.kind not in (("farm",) if kind == "pig" else ("road", "city")):
        return "wrong_feature", f"a {figure} cannot stand on a {feature.kind}"
    if not figures.has_follower(rules, state, state.active, feature):
        return "no_follower", f"{name} has no follower on that {feature.kind}"
    return "feature_complete", f"that {feature.kind} is complete, so it needs no builder"


@_WHY.on(c.PlaceFlea)
def _place_flea(words: Words, state: State, command: c.PlaceFlea) -> Refusal | None:
    rules = words.rules
    cell, here = (command.x, command.y), place(command.x, command.y)
    if (tile := rules.index.land(state).at.get(cell)) is None:
        return _no_tile(*cell)
    if tile.face.source:
        return "source_tile", f"{here} is a plague source, which never takes a flea"
    if cell in state.fleas:
        return "has_flea", f"there is already a flea on {here}"
    if cell == state.lifted:
        return "same_tile", "the flea must move to another tile"
    return "not_adjacent", f"{here} is next to no active outbreak or active flea"


@_WHY.on(c.LiftFlea)
def _lift_flea(words: Words, state: State, command: c.LiftFlea) -> Refusal | None:
    rules = words.rules
    cell, latent = (command.x, command.y), state.latent_fleas
    if cell not in state.fleas:
        return "no_flea", f"there is no flea on {place(*cell)}"
    if latent and cell not in latent:
        return "flea_active", "an active flea stays where it is while any flea is latent"
    if not latent and not rules.index.all_fleas_in_one_region(state):
        return _SCATTERED
    return "no_target", f"the flea from {place(*cell)} would have nowhere to go"


@_WHY.on(c.PickFugitive)
def _pick(words: Words, state: State, command: c.PickFugitive) -> Refusal | None:
    rules, name = words.rules, words.names[state.active]
    x, y, segment, figure = command.x, command.y, command.segment, FIGURES[command.kind]
    if refused := _no_segment(rules, state, x, y, segment):
        return refused
    own = [each for each in state.figures if each.seat == state.active]
    if command not in [c.PickFugitive(each.kind, each.x, each.y, each.segment) for each in own]:
        return "no_figure", f"{name} has no {figure} on {segment_at(words, state, x, y, segment)}"
    if rules.index.feature_at(state, x, y, segment).kind == "cloister":
        return "monk", "a follower in a cloister cannot flee"
    return "no_way", f"the {figure} on {place(x, y)} has nowhere to flee to"


@_WHY.on(c.FleeTo)
def _flee_to(words: Words, state: State, command: c.FleeTo) -> Refusal | None:
    rules = words.rules
    figure, x, y, segment = state.fugitive, command.x, command.y, command.segment
    assert figure is not None
    if refused := _no_segment(rules, state, x, y, segment):
        return refused
    if (x, y, segment) == (figure.x, figure.y, figure.segment):
        return "same_segment", f"the {FIGURES[figure.kind]} already stands there"
    feature, there = rules.index.feature_of(state, figure), segment_at(words, state, x, y, segment)
    if rules.index.feature_at(state, x, y, segment) is not feature:
        return "other_feature", f"{there} is not part of the same {feature.kind}"
    return "no_way", f"a flea or an active outbreak bars the way to {there}"


_WHY.complete(besides=(c.Pass, c.Score, c.Done))  # these name nothing
