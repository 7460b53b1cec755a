"""What the diseases do: epidemics, infections, outbreaks and the moves of patients."""

from __future__ import annotations

from typing import ClassVar

from attrs import frozen

from plaguecore.games.iberia.components import (
    CityId,
    ColourId,
    RegionId,
)
from plaguecore.kit import BaseEvent


@frozen
class EpidemicBegan(BaseEvent):
    """An Epidemic card moved the infection rate marker on."""

    tag: ClassVar[str] = "epidemic_began"
    number: int
    rate: int


@frozen
class DeckIntensified(BaseEvent):
    """The Infection discards were shuffled and put on top of their deck."""

    tag: ClassVar[str] = "deck_intensified"
    cards: int


@frozen
class InfectionsBegan(BaseEvent):
    """The infection step began, with this many cards to draw."""

    tag: ClassVar[str] = "infections_began"
    cards: int
    good_season: bool


@frozen
class CityInfected(BaseEvent):
    """An Infection card put its cubes on its city with nothing in the way, and was discarded."""

    tag: ClassVar[str] = "city_infected"
    city: CityId
    colour: ColourId
    count: int
    from_bottom: bool


@frozen
class CityThreatened(BaseEvent):
    """An Infection card was drawn whose cubes may be stopped, overflow or spill."""

    tag: ClassVar[str] = "city_threatened"
    city: CityId
    colour: ColourId
    count: int
    from_bottom: bool


@frozen
class CubesPrevented(BaseEvent):
    """The prevention token kept cubes out of a city."""

    tag: ClassVar[str] = "cubes_prevented"
    city: CityId
    colour: ColourId
    count: int


@frozen
class TokenSpent(BaseEvent):
    """A purification token returned to the supply, and spared a city one cube."""

    tag: ClassVar[str] = "token_spent"
    city: CityId
    colour: ColourId
    region: RegionId


@frozen
class CubesPlaced(BaseEvent):
    """Cubes went from the supply to a city."""

    tag: ClassVar[str] = "cubes_placed"
    city: CityId
    colour: ColourId
    count: int


@frozen
class CityOverflowed(BaseEvent):
    """A city had no room for a cube, and joined the queue for an outbreak."""

    tag: ClassVar[str] = "city_overflowed"
    city: CityId
    colour: ColourId


@frozen
class OutbreakOccurred(BaseEvent):
    """A city had an outbreak, which threatened each of `targets` with a cube."""

    tag: ClassVar[str] = "outbreak_occurred"
    city: CityId
    colour: ColourId
    number: int
    targets: tuple[CityId, ...]


@frozen
class FeverSpilled(BaseEvent):
    """Yellow Fever spread from ports, and threatened a cube for each entry of `targets`."""

    tag: ClassVar[str] = "fever_spilled"
    ports: tuple[CityId, ...]
    targets: tuple[CityId, ...]


@frozen
class InfectionResolved(BaseEvent):
    """All that a card or a patient set off was over, and the card, if any, was discarded."""

    tag: ClassVar[str] = "infection_resolved"
    card: CityId | None


@frozen
class PatientsCalled(BaseEvent):
    """The step began in which a patient of each of these colours moves."""

    tag: ClassVar[str] = "patients_called"
    colours: tuple[ColourId, ...]


@frozen
class PatientMoved(BaseEvent):
    """A cube went from city to city: towards its hospital, or in flight from one."""

    tag: ClassVar[str] = "patient_moved"
    origin: CityId
    to: CityId
    colour: ColourId
    fleeing: bool


@frozen
class PatientLost(BaseEvent):
    """A moving cube returned to the supply: `to` was full, or there was nowhere to go."""

    tag: ClassVar[str] = "patient_lost"
    origin: CityId
    to: CityId | None
    colour: ColourId
    fleeing: bool


@frozen
class HospitalOverrun(BaseEvent):
    """A hospital's city held too many patients of a colour, and they began to flee."""

    tag: ClassVar[str] = "hospital_overrun"
    city: CityId
    colour: ColourId


@frozen
class OverrunEnded(BaseEvent):
    """The last patient had fled, and the overrun counted as an outbreak."""

    tag: ClassVar[str] = "overrun_ended"
    city: CityId
    number: int


DiseaseEvent = (
    EpidemicBegan
    | DeckIntensified
    | InfectionsBegan
    | CityInfected
    | CityThreatened
    | CubesPrevented
    | TokenSpent
    | CubesPlaced
    | CityOverflowed
    | OutbreakOccurred
    | FeverSpilled
    | InfectionResolved
    | PatientsCalled
    | PatientMoved
    | PatientLost
    | HospitalOverrun
    | OverrunEnded
)
