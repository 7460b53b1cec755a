"""What a player would want to know about a legal command. Alike choices get equal hints."""

from collections.abc import Iterator, Sequence

from plaguecore.games.carcassonne import commands as c, events as e
from plaguecore.games.carcassonne.index.survey import Joined
from plaguecore.games.carcassonne.rules import Carcassonne, figures, scoring, turn
from plaguecore.games.carcassonne.state import State, leaders, strengths
from plaguecore.games.carcassonne.text.labels import FIGURES
from plaguecore.kit import count, listed


def hint(rules: Carcassonne, names: Sequence[str], state: State, command: c.Command) -> str:
    index, seat = rules.index, state.active
    match command:
        case c.PlaceTile(x, y, rotation):
            after = rules.evolve(state, e.TilePlaced(seat, state.drawn or "", x, y, rotation))
            return "; ".join(dict.fromkeys(_effects(rules, names, after)))
        case c.Deploy(_, segment):
            return _worth(rules, state, dict(index.newest_features(state))[segment])
        case c.Score():
            return "; ".join(
                _completed(rules, names, state, each) for each in index.completed(state)
            )
        case c.Done():
            return "on to the second tile" if turn.has_second_part(state) else "ends the turn"
        case c.PlaceFlea(x, y):
            struck = [each for each in state.figures if (each.x, each.y) == (x, y)]
            victims = listed(f"{names[each.seat]}'s {FIGURES[each.kind]}" for each in struck)
            return victims and f"sends home {victims}"
        case c.LiftFlea(x, y):
            _, cut_off = index.turned_fleas(state, rules.evolve(state, e.FleaLifted(seat, x, y)))
            return f"cuts off {count(len(cut_off), 'flea')}" if cut_off else ""
        case c.PickFugitive(_, x, y, _) | c.FleeTo(x, y, _):
            tile = index.land(state).at[x, y]
            if tile.face.source:
                return "safe for good"
            return "next to the plague" if index.plague(state).targets >> tile.number & 1 else ""
    return ""


def _effects(rules: Carcassonne, names: Sequence[str], after: State) -> Iterator[str]:
    newest, survey = rules.index.land(after).laid[-1], rules.index.land(after).survey
    for feature in survey.completed:
        yield _completed(rules, names, after, feature)
    cloisters = (survey.features[segment] for segment in survey.cloisters)
    for feature in (*survey.features[newest.first :], *cloisters):
        if feature.kind != "farm" and not feature.complete and feature.tiles >> newest.number:
            holders = leaders(strengths(after, rules.index.figures_on(after, feature)))
            if owners := listed(f"{names[seat]}'s" for seat in holders):
                yield f"adds to {owners} {feature.kind}"
    if figures.earns_double_turn(rules, after):
        yield "earns a double turn"


def _completed(rules: Carcassonne, names: Sequence[str], state: State, feature: Joined) -> str:
    points = scoring.award(rules, state, feature, state.active).points
    holders = leaders(strengths(state, rules.index.figures_on(state, feature)))
    if not holders:
        return f"completes an empty {feature.kind} worth {points}"
    return f"completes a {feature.kind}: {points} for {listed(names[seat] for seat in holders)}"


def _worth(rules: Carcassonne, state: State, feature: Joined) -> str:
    if feature.kind == "farm":
        cities = rules.index.cities_beside(state, feature)
        complete = sum(city.complete for city in cities)
        return f"farm by {count(len(cities), 'city', 'cities')}, {complete} complete"
    if feature.complete:
        points = scoring.award(rules, state, feature, state.active).points
        return f"{feature.kind}, scores {points} now"
    size = count(feature.size, "tile")
    if feature.kind == "cloister":
        return f"cloister, {size} of 9"
    return f"{feature.kind} of {size}, {count(feature.openings, 'open side')}"
