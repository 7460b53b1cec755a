"""A sentence for each command and each event. `Narrator.say` fills in the blanks."""

from __future__ import annotations

from plaguecore.games.carcassonne import commands as c, events as e
from plaguecore.games.carcassonne.state import State
from plaguecore.games.carcassonne.state.records import Award
from plaguecore.games.carcassonne.text.labels import TURNED, Words, place, segment_at, segment_on
from plaguecore.kit import Step, count, listed

QUIET = (e.TurnBegan, e.ScoringFinished)

_ON_SEGMENTS = (e.FigureDeployed, e.FigureReturned, e.FugitivePicked, e.FigureFled, e.FeatureScored)
_COMMANDS: dict[type, str] = {
    c.PlaceTile: "Place the tile on ({x}, {y}), {turned}.",
    c.Deploy: "Put a {kind} on the tile's {segment}.",
    c.Pass: "Put no figure on the tile.",
    c.Score: "Score what the tile completed.",
    c.Done: "Finish with this tile.",
    c.PlaceFlea: "Spread the plague to ({x}, {y}).",
    c.LiftFlea: "Lift the flea from ({x}, {y}).",
    c.PickFugitive: "Let the {kind} on the {segment} at ({x}, {y}) flee.",
    c.FleeTo: "Flee to the {segment} at ({x}, {y}).",
}
_EVENTS: dict[type, str] = {
    e.StartTilePlaced: "The start tile, the {tile}, lies on (0, 0).",
    e.TurnBegan: "Turn {turn} is {seat}'s.",
    e.TileDrawn: "{seat} draws the {tile}.",
    e.TileDiscarded: "There is no place for the {tile}, so that tile leaves the game.",
    e.TilePlaced: "{seat} places the {tile} on ({x}, {y}), {turned}.",
    e.DoubleTurnEarned: "The builder earns {seat} a double turn.",
    e.SecondPartBegan: "{seat} goes on with a second tile.",
    e.FigureDeployed: "{seat} puts a {kind} on {where}.",
    e.FigureWithheld: "{seat} puts no figure on the tile.",
    e.GoodsTaken: "{seat} takes {tokens} for completing the city.",
    e.ScoringFinished: "Nothing more is to be scored.",
    e.OutbreakBegan: "The plague breaks out on ({x}, {y}): outbreak {number}.",
    e.FleaLifted: "{seat} lifts the flea from ({x}, {y}).",
    e.FleaPlaced: "{seat} spreads the plague to ({x}, {y}).",
    e.FugitivePicked: "{seat}'s {kind} on {where} is about to flee.",
    e.FigureFled: "{seat}'s {kind} flees from {origin} to {where}.",
    e.FinalScoringBegan: "The bag is empty, and the final scoring begins.",
    e.GoodsScored: "For the most {goods} ({tokens:token}), {gain}.",
    e.GameEnded: "The game ends: {scores}.",
}
_CAUSES = {
    "scored": "{seat}'s {kind} comes home from {where}.",
    "flea": "The flea sends {seat}'s {kind} home from {where}, unscored.",
    "deserted": "{seat}'s {kind} has no follower left on its {feature}, and goes home.",
    "merged": "Outbreak {number} on ({x}, {y}) is eradicated: its region has joined a newer one.",
    "no_flea_left": "Outbreak {number} on ({x}, {y}) is eradicated: no flea is left to spread.",
    "superseded": "Outbreak {number} on ({x}, {y}) is eradicated: the plague has moved elsewhere.",
}
_FLEAS: dict[type, tuple[str, str, str]] = {  # for one, for a few and for many
    e.FleasCutOff: (
        "The flea on {cells} is cut off from every outbreak, and latent.",
        "The fleas on {cells} are cut off from every outbreak, and latent.",
        "{number} fleas are cut off from every outbreak, and latent.",
    ),
    e.FleasRevived: (
        "The flea on {cells} is active again.",
        "The fleas on {cells} are active again.",
        "{number} fleas are active again.",
    ),
}
_TERMS = {"tile": ("tile",), "pennant": ("shield",), "city": ("city", "cities")}
_MODIFIERS = {
    None: "",
    "inn": ", with an inn",
    "cathedral": ", with a cathedral",
    "pig": ", with the pig",
}


def command(words: Words, it: c.Command) -> str:
    turned = TURNED[it.rotation] if isinstance(it, c.PlaceTile) else ""
    return words.say(_COMMANDS[type(it)], it, turned=turned)


def step(words: Words, it: Step) -> list[str]:
    """A step knows how the tiles lie, so it can say which road is meant."""
    view = it.views()[-1] if any(isinstance(each, _ON_SEGMENTS) for each in it.events) else None
    return [event(words, each, view) for each in it.events if not isinstance(each, QUIET)]


def event(words: Words, it: e.Event, view: State | None = None) -> str:
    sentence = ""
    blanks: dict[str, object] = {}
    if isinstance(it, e.FigureDeployed | e.FigureReturned | e.FugitivePicked | e.FigureFled):
        blanks["where"] = segment_at(words, view, it.x, it.y, it.segment)
    match it:
        case e.FeatureScored():
            return _scored(words, it, view)
        case e.TilePlaced():
            blanks["turned"] = TURNED[it.rotation]
        case e.FigureReturned() | e.OutbreakEradicated():
            sentence = _CAUSES[it.cause]
        case e.FigureFled():
            blanks["origin"] = place(it.origin.x, it.origin.y)
        case e.FleaPlaced() if it.origin:
            sentence = "{seat} spreads the plague to ({x}, {y}), with the flea from {origin}."
            blanks["origin"] = place(*it.origin)
        case e.FleasCutOff(cells) | e.FleasRevived(cells):
            sentence = _FLEAS[type(it)][(len(cells) > 1) + (len(cells) > 3)]
            blanks.update(cells=listed(place(*cell) for cell in cells), number=len(cells))
        case e.GoodsTaken(goods=goods):
            blanks["tokens"] = listed(f"{goods.count(one)} {one}" for one in dict.fromkeys(goods))
        case e.GoodsScored():
            blanks["gain"] = _gain(words, it.seats, it.points)
        case e.GameEnded(scores):
            totals = zip(words.names, scores, strict=False)
            blanks["scores"] = ", ".join(f"{name} {score}" for name, score in totals)
    return words.say(sentence or _EVENTS[type(it)], it, **blanks)


def _gain(words: Words, seats: tuple[int, ...], points: int) -> str:
    clause = "{who} each score {points}" if len(seats) > 1 else "{who} scores {points}"
    return words.say(clause, who=listed(words.name("seat", seat) for seat in seats), points=points)


def _sum(award: Award) -> str:
    terms = (f"{count(term.count, *_TERMS[term.per])} × {term.each}" for term in award.terms)
    return " + ".join(terms) + _MODIFIERS[award.modifier]


def _scored(words: Words, it: e.FeatureScored, view: State | None) -> str:
    alike: dict[tuple[int, str], tuple[int, ...]] = {}
    for award in it.awards:
        key = award.points, _sum(award)
        alike[key] = (*alike.get(key, ()), award.seat)
    gains = listed(
        f"{_gain(words, seats, points)} ({how})" for (points, how), seats in alike.items()
    )
    if it.complete:
        sentence = (
            "The {segment} at {cell} is complete: {gains}."
            if gains
            else "The {segment} at {cell} is complete: nobody holds it."
        )
    elif it.kind == "farm":
        sentence = "For the {segment} at {cell}, {gains}."
    else:
        sentence = "The {segment} at {cell} is unfinished: {gains}."
    segment, cell = segment_on(words, view, *it.segment), place(it.segment.x, it.segment.y)
    return words.say(sentence, segment=segment, cell=cell, gains=gains)
