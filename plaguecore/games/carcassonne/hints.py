"""What a player would want to know about a legal command. Alike choices get equal hints."""

from collections.abc import Iterator, Sequence

from plaguecore.engine import count, listed, replace
from plaguecore.games.carcassonne import commands as cmd
from plaguecore.games.carcassonne.land import lay
from plaguecore.games.carcassonne.rules import figures, scoring, turn
from plaguecore.games.carcassonne.state import State, leaders, posts_on, strengths
from plaguecore.games.carcassonne.survey import Joined
from plaguecore.games.carcassonne.tables import Tables
from plaguecore.games.carcassonne.wording import FIGURES


def hint(tables: Tables, names: Sequence[str], state: State, command: cmd.Command) -> str:
    land, plague = state._land, state._plague
    match command:
        case cmd.PlaceTile(x, y, rotation):
            face = tables.faces[state.drawn or ""][rotation]
            after = replace(state, _land=lay(land, face, x, y))
            return "; ".join(dict.fromkeys(_effects(tables, names, after)))
        case cmd.Deploy(_, segment):
            newest = land.laid[-1]
            return _worth(tables, state, land.features[land.number(newest.x, newest.y, segment)])
        case cmd.Score():
            return "; ".join(
                _completed(tables, names, state, each) for each in land.survey.completed
            )
        case cmd.Done():
            return "on to the second tile" if turn.has_second_part(state) else "ends the turn"
        case cmd.PlaceFlea(x, y):
            struck = [each for each in state.figures if (each.x, each.y) == (x, y)]
            victims = listed(f"{names[each.seat]}'s {FIGURES[each.kind]}" for each in struck)
            return victims and f"sends home {victims}"
        case cmd.LiftFlea(x, y):
            cut_off = plague.without(land, land.at[x, y]).latent & ~plague.latent
            return f"cuts off {count(cut_off.bit_count(), 'flea')}" if cut_off else ""
        case cmd.PickFugitive(_, x, y, _) | cmd.FleeTo(x, y, _):
            tile = land.at[x, y]
            if tile.face.source:
                return "safe for good"
            return "next to the plague" if plague.targets >> tile.number & 1 else ""
    return ""


def _effects(tables: Tables, names: Sequence[str], after: State) -> Iterator[str]:
    land = after._land
    newest = land.laid[-1]
    for feature in land.survey.completed:
        yield _completed(tables, names, after, feature)
    cloisters = (land.features[segment] for segment in land.survey.cloisters)
    for feature in (*land.features[newest.first :], *cloisters):
        if feature.kind != "farm" and not feature.complete and feature.tiles >> newest.number:
            holders = leaders(strengths(after, posts_on(after, feature)))
            if owners := listed(f"{names[seat]}'s" for seat in holders):
                yield f"adds to {owners} {feature.kind}"
    if after.part == 1 and figures.extends_builder(after):
        yield "earns a double turn"


def _completed(tables: Tables, names: Sequence[str], state: State, feature: Joined) -> str:
    points = scoring.award(tables.scoring, state._land, feature, state.active).points
    holders = leaders(strengths(state, posts_on(state, feature)))
    if not holders:
        return f"completes an empty {feature.kind} worth {points}"
    return f"completes a {feature.kind}: {points} for {listed(names[seat] for seat in holders)}"


def _worth(tables: Tables, state: State, feature: Joined) -> str:
    if feature.kind == "farm":
        cities = state._land.cities_beside(feature)
        complete = sum(city.complete for city in cities)
        return f"farm by {count(len(cities), 'city', 'cities')}, {complete} complete"
    if feature.complete:
        points = scoring.award(tables.scoring, state._land, feature, state.active).points
        return f"{feature.kind}, scores {points} now"
    size = count(feature.tiles.bit_count(), "tile")
    if feature.kind == "cloister":
        return f"cloister, {size} of 9"
    return f"{feature.kind} of {size}, {count(feature.openings, 'open side')}"
