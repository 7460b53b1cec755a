"""What the last step touched."""

from __future__ import annotations

from collections.abc import Sequence

from attrs import Factory, define

from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.components import EPIDEMIC


@define
class Marks:
    stepped: bool
    places: set[str] = Factory(set)  # cities, regions, and lines as `a-b`
    spared: set[str] = Factory(set)  # cities that a token or the Nurse kept a cube out of
    journeys: list[tuple[str, str]] = Factory(list)  # of pawns, patients and outbreaks
    cards: set[tuple[int, str]] = Factory(set)  # each that came into a hand, after its seat
    givers: set[int] = Factory(set)  # the seats whose hands a card left
    parts: set[str] = Factory(set)  # tracks, decks and the supply
    researched: set[str] = Factory(set)

    @property
    def only_the_turn(self) -> bool:
        """Whether the step did no more than move the turn on, or ask a question."""
        return self == Marks(stepped=True)


def marks_of(events: Sequence[e.Event]) -> Marks:
    marks = Marks(bool(events))
    for event in events:
        _on_the_map(marks, event)
        _beside_the_map(marks, event)
    return marks


def _on_the_map(marks: Marks, event: e.Event) -> None:
    match event:
        case e.PawnMoved() | e.PatientMoved():
            marks.places.add(event.to)
            marks.journeys.append((event.origin, event.to))
        case e.PatientLost(origin):
            marks.places.add(origin)
        case e.OutbreakOccurred(city=city, targets=targets):
            marks.places.add(city)
            marks.journeys += ((city, target) for target in targets)
        case e.HospitalBuilt(city=city, origin=origin):
            marks.places.add(city)
            marks.journeys += [(origin, city)] if origin else []
        case e.CityInfected() | e.CubesPlaced() | e.CubesRemoved() | e.CityOverflowed():
            marks.places.add(event.city)
        case e.PawnPlaced() | e.CityThreatened() | e.HospitalOverrun():
            marks.places.add(event.city)
        case e.TokensPlaced() | e.PreventionPlaced() | e.PreventionLifted():
            marks.places.add(event.region)
        case e.TokenSpent(city=city, region=region):
            marks.places.add(region)
            marks.spared.add(city)
        case e.CubesPrevented(city):
            marks.spared.add(city)
        case e.RailroadBuilt(a=a, b=b):
            marks.places.add(f"{a}-{b}")


def _beside_the_map(marks: Marks, event: e.Event) -> None:
    match event:
        case e.CardDrawn(card=card) if card == EPIDEMIC:
            marks.parts.add("player")
        case e.CardDealt(seat, card) | e.CardDrawn(seat, card) | e.CardRecovered(seat, card):
            marks.cards.add((seat, card))
        case e.CardPassed(seat, to, card):
            marks.givers.add(seat)
            marks.cards.add((to, card))
        case e.CardDiscarded(seat) | e.CardPlayed(seat):
            marks.givers.add(seat)
        case e.CardRevealed() | e.DeckReordered() | e.DeckStacked():
            marks.parts.add("player")
        case e.DeckIntensified() | e.GoodSeasonForecast():
            marks.parts.add("infection")
        case e.EpidemicBegan():
            marks.parts.add("rate")
        case e.OutbreakOccurred() | e.OverrunEnded():
            marks.parts.add("outbreaks")
        case e.TokensReleased():
            marks.parts.add("supply")
        case e.DiseaseResearched(colour=colour):
            marks.researched.add(colour)
