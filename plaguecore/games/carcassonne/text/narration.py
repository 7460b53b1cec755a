"""The sentences of a match report."""

from typing import assert_never

from plaguecore.games.carcassonne import commands as c, events as e
from plaguecore.games.carcassonne.components import Cell, Tile
from plaguecore.games.carcassonne.rules import Carcassonne
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.state.records import Award
from plaguecore.games.carcassonne.text import hints, refusals
from plaguecore.games.carcassonne.text.wording import FIGURES, place, turned
from plaguecore.kit import Narrator, Result, count, listed, printable, verdict

_MODIFIERS = {
    None: "",
    "inn": ", with an inn",
    "cathedral": ", with a cathedral",
    "pig": ", with the pig",
}
_ERADICATED = {
    "merged": "its region has joined a newer one",
    "no_flea_left": "no flea is left to spread with",
    "superseded": "the plague has moved elsewhere",
}


def _sum(award: Award) -> str:
    terms = (
        f"{count(term.count, term.per, 'cities' if term.per == 'city' else None)} × {term.each}"
        for term in award.terms
    )
    return " + ".join(terms) + _MODIFIERS[award.modifier]


def _fleas(tiles: tuple[Cell, ...]) -> str:
    if len(tiles) == 1:
        return f"The flea on {place(*tiles[0])} is"
    if len(tiles) <= 3:
        return f"The fleas on {listed(place(*tile) for tile in tiles)} are"
    return f"{len(tiles)} fleas are"


def _design(tile: Tile) -> str:
    """A tile's note, and then where its cities and roads lie when it is unturned."""
    parts = ["plague source"] * tile.plague_source + ["cloister"] * tile.cloister
    for city in tile.cities:
        marks = ["pennant"] * city.pennant + ["cathedral"] * city.cathedral
        marks += [city.goods] if city.goods else []
        parts.append(f"city {'-'.join(city.sides)}{f' with {listed(marks)}' if marks else ''}")
    parts += (f"road {'-'.join(road.sides)}{' with inn' * road.inn}" for road in tile.roads)
    layout = ", ".join(parts) or "field"
    return f"{tile.note}: {layout}" if tile.note not in ("", layout) else layout


class CarcassonneNarrator(Narrator[Carcassonne]):
    """Tells a game of Carcassonne."""

    quiet = (e.TurnBegan, e.FigureWithheld, e.ScoringFinished, e.FugitivePicked, e.FleaLifted)

    def goal(self) -> str:
        goal = "Have the most points from roads, cities, cloisters and farms when the tiles run out"
        return goal + ("; fleas send figures home unscored." if self.rules.options.plague else ".")

    def reason(self, code: str) -> str:
        return "the most points" if code == "most_points" else super().reason(code)

    def result(self, result: Result) -> str:
        if result.reason != "most_points" or not result.winners:
            return super().result(result)
        winners = verdict(self.names[seat] for seat in result.winners)
        points = count(result.scores[result.winners[0]], "point")
        return f"{winners} with {points}."

    def drawn(self, stream: str, value: str | int) -> str:
        design = self.rules.index.tiles.get(str(value))
        return "" if design is None else printable(_design(design))

    def hint(self, view: State, seat: int, command: c.Command) -> str:
        return hints.hint(self.rules, self.names, view, command)

    def refusal(self, view: State, seat: int, command: c.Command) -> tuple[str, str] | None:
        if seat != view.active:
            return None
        return refusals.refusal(self.rules, self.names[seat], view, command)

    def command(self, command: c.Command) -> str:
        match command:
            case c.PlaceTile(x, y, rotation):
                return f"Place the tile on {place(x, y)}, {turned(rotation)}."
            case c.Deploy(kind, segment):
                return f"Put a {FIGURES[kind]} on {segment}."
            case c.Pass():
                return "Put no figure on the tile."
            case c.Score():
                return "Score what the tile completed."
            case c.Done():
                return "Finish with this tile."
            case c.PlaceFlea(x, y):
                return f"Spread the plague to {place(x, y)}."
            case c.LiftFlea(x, y):
                return f"Lift the flea from {place(x, y)}."
            case c.PickFugitive(kind, x, y, segment):
                return f"Let the {FIGURES[kind]} on {segment} of {place(x, y)} flee."
            case c.FleeTo(x, y, segment):
                return f"Flee to {segment} of {place(x, y)}."
        assert_never(command)

    def event(self, event: e.Event) -> str:
        names = self.names
        match event:
            case e.StartTilePlaced(tile):
                return f"The start tile, {self._tile(tile)}, lies on (0, 0)."
            case e.TurnBegan(seat, turn):
                return f"Turn {turn} is {names[seat]}'s."
            case e.TileDrawn(seat, tile):
                return f"{names[seat]} draws {self._tile(tile)}."
            case e.TileDiscarded(_, tile):
                return f"Tile {tile} fits nowhere and leaves the game."
            case e.TilePlaced(seat, tile, x, y, rotation):
                return f"{names[seat]} places {tile} on {place(x, y)}, {turned(rotation)}."
            case e.DoubleTurnEarned(seat):
                return f"The builder earns {names[seat]} a double turn."
            case e.SecondPartBegan(seat):
                return f"{names[seat]} goes on with a second tile."
            case e.FigureDeployed(seat, kind, x, y, segment, feature):
                where = f"the {feature} at {place(x, y)} {segment}"
                return f"{names[seat]} puts a {FIGURES[kind]} on {where}."
            case e.FigureWithheld(seat):
                return f"{names[seat]} puts no figure on the tile."
            case e.FigureReturned():
                return self._returned(event)
            case e.FeatureScored():
                return self._scored(event)
            case e.GoodsTaken(seat, goods):
                tokens = listed(f"{goods.count(each)} {each}" for each in dict.fromkeys(goods))
                return f"{names[seat]} takes {tokens} for completing the city."
            case e.ScoringFinished():
                return "Nothing more is to be scored."
            case e.OutbreakBegan(number, x, y):
                return f"The plague breaks out on {place(x, y)}: outbreak {number}."
            case e.OutbreakEradicated(number, x, y, cause):
                return f"Outbreak {number} on {place(x, y)} is eradicated: {_ERADICATED[cause]}."
            case e.FleaLifted(seat, x, y):
                return f"{names[seat]} lifts the flea from {place(x, y)}."
            case e.FleaPlaced(seat, x, y, origin):
                flea = f", with the flea from {place(*origin)}" if origin else ""
                return f"{names[seat]} spreads the plague to {place(x, y)}{flea}."
            case e.FleasCutOff(tiles):
                return f"{_fleas(tiles)} cut off from every outbreak, and latent."
            case e.FleasRevived(tiles):
                return f"{_fleas(tiles)} active again."
            case e.FugitivePicked(seat, kind, x, y):
                return f"{names[seat]}'s {FIGURES[kind]} on {place(x, y)} is about to flee."
            case e.FigureFled(seat, kind, x, y, segment, feature, origin):
                across = "along" if feature == "road" else "across"
                way = f"from {place(origin.x, origin.y)} to {place(x, y)} {segment}"
                return f"{names[seat]}'s {FIGURES[kind]} flees {across} its {feature} {way}."
            case e.FinalScoringBegan():
                return "The bag is empty, and the final scoring begins."
            case e.GoodsScored(goods, seats, tokens, points):
                most = f"the most {goods} ({count(tokens, 'token')})"
                return f"For {most}, {self._gain(seats, points)}."
            case e.GameEnded(scores):
                totals = (f"{name} {score}" for name, score in zip(names, scores, strict=False))
                return f"The game ends: {', '.join(totals)}."
        assert_never(event)

    def _gain(self, seats: tuple[int, ...], points: int) -> str:
        verb = "each score" if len(seats) > 1 else "scores"
        return f"{listed(self.names[seat] for seat in seats)} {verb} {points}"

    def _tile(self, tile: str) -> str:
        design = self.rules.index.tiles.get(tile)
        if design is None:
            return printable(tile)
        notes = ["plague source"] * design.plague_source + [design.note.partition(" (")[0]]
        note = printable(", ".join(filter(None, notes)))
        return f"{tile} ({note})" if note else tile

    def _returned(self, event: e.FigureReturned) -> str:
        figure = f"{self.names[event.seat]}'s {FIGURES[event.kind]}"
        if event.cause == "flea":
            return f"The flea sends {figure} home from a {event.feature}, unscored."
        if event.cause == "deserted":
            return f"{figure} has no follower left on its {event.feature}, and goes home."
        return f"{figure} comes home."

    def _scored(self, event: e.FeatureScored) -> str:
        where = f"{event.kind} at {place(event.segment.x, event.segment.y)}"
        alike: dict[tuple[int, str], tuple[int, ...]] = {}
        for award in event.awards:
            key = award.points, _sum(award)
            alike[key] = (*alike.get(key, ()), award.seat)
        gains = listed(
            f"{self._gain(seats, points)} ({how})" for (points, how), seats in alike.items()
        )
        if event.complete:
            return f"The {where} is complete: {gains or 'nobody holds it'}."
        return f"For the {'' if event.kind == 'farm' else 'unfinished '}{where}, {gains}."
