"""The position. Nothing in it is secret: undrawn cards have no order yet (IB-1, IB-2)."""

from __future__ import annotations

import sys
from typing import Literal

from attrs import frozen

from plaguecore.games.iberia.components import Colour, Disease, Line, Role
from plaguecore.games.iberia.state import questions
from plaguecore.games.iberia.state.questions import Question
from plaguecore.kit import FrozenMap

sys.modules["plaguecore.games.iberia.questions"] = questions  # as pickles of version 1.0 name it

Phase = Literal["setup", "actions", "patients", "draw", "epidemic", "infect", "over"]
Window = Literal["before_draw", "between_epidemics", "before_infections", "between_infections"]
Ending = Literal["all_researched", "outbreaks", "out_of_cubes", "out_of_cards"]


@frozen
class Pile:
    """One of the piles that the Player deck was stacked from.

    Attributes:
        cards: The City and Event cards left in it.
        epidemic: Whether its Epidemic card is still in it too.
    """

    cards: int
    epidemic: bool


@frozen(slots=False)
class PlayerDeck:
    """The Player deck, as far as anyone at the table knows it.

    Attributes:
        cities: The City cards that nobody has seen yet.
        events: The Event cards that nobody has seen yet, in the deck or in the box.
        event_slots: How many of those are in the deck.
        piles: The piles, the top one first. They share the unseen cards.
        known: The cards above the piles that the Scientist has seen, the top one first.
    """

    cities: tuple[str, ...]
    events: tuple[str, ...]
    event_slots: int
    piles: tuple[Pile, ...] = ()
    known: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        """The number of cards in the deck."""
        epidemics = [pile for pile in self.piles if pile.epidemic]
        return len(self.known) + len(self.cities) + self.event_slots + len(epidemics)


@frozen(slots=False)
class Resolution:
    """An Infection card, an Epidemic or a patient's arrival that is being worked through.

    Attributes:
        colour: The colour of all its cubes.
        card: The Infection card, which is in no pile meanwhile; None for a patient.
        hits: The cubes that each city is about to get.
        spilling: Whether those come from Yellow Fever, and so spill no further.
        burst: The cities that have overflowed, in order. They get no more cubes.
        queue: Those whose outbreak is still to come, or whose overrun is not yet over.
        fleeing: Whether patients are leaving the first city in the queue.
    """

    colour: Colour
    card: str | None
    hits: FrozenMap[str, int]
    spilling: bool = False
    burst: tuple[str, ...] = ()
    queue: tuple[str, ...] = ()
    fleeing: bool = False


@frozen(slots=False, kw_only=True)
class State:
    """A position of Pandemic Iberia. Cards are sorted by id.

    Attributes:
        turn: The turn, from 1; 0 during the setup.
        phase: The part of the turn. The hand limit after drawing belongs to `draw`.
        active: The seat whose turn it is.
        actions_left: The actions that it still has.
        roles: Each seat's role.
        pawns: Each seat's city; None until it has chosen where to start.
        hands: Each seat's City and Event cards.
        cubes: For each infected city, its cubes by colour.
        cube_supply: The cubes off the board, by colour.
        railroads: The lines with a railroad, each with its cities in alphabetical order.
        railroad_supply: The railroads off the board.
        tokens: The purification tokens in each region.
        token_supply: The purification tokens that can be placed.
        hospital_tokens: With Influx of Patients, the tokens under each hospital not yet built.
        prevention: The region of the Nurse's token; None without her, and while she chooses.
        hospitals: The city of each hospital on the board.
        researched: The colours that are researched.
        diseases: The historical diseases in play.
        outbreaks: The outbreaks so far.
        epidemics: The epidemics so far, which is the place of the infection rate marker.
        infection_rate: The number under that marker.
        deck: The Player deck.
        discards: The Player discard pile.
        infection_deck: The Infection deck as layers without an inner order, the top one first.
        infection_discards: The Infection discard pile.
        drawn: The Player cards drawn in this turn.
        epidemics_due: The Epidemic cards among them that have not begun yet.
        infections_left: The Infection cards still to be drawn in this step.
        patients_due: The colours of which a patient still has to move in this step.
        second_line_built: Whether the Railwayman has had his free railroad in this turn.
        good_season: Whether Good Season waits for the next infection step.
        window: The pause for events that the turn is in.
        playing: The Event card that is taking effect, which is in no hand or pile meanwhile.
        mobilizing: The seats that still have their free move from Government Mobilization.
        resolution: The cubes and outbreaks that are being worked through.
        question: What one seat must answer before anything else can happen.
        ending: Why the game ended.
    """

    turn: int = 0
    phase: Phase = "setup"
    active: int = 0
    actions_left: int = 0
    roles: tuple[Role, ...] = ()
    pawns: tuple[str | None, ...]
    hands: tuple[tuple[str, ...], ...]
    cubes: FrozenMap[str, FrozenMap[Colour, int]]
    cube_supply: FrozenMap[Colour, int]
    railroads: frozenset[Line] = frozenset()
    railroad_supply: int
    tokens: FrozenMap[str, int]
    token_supply: int
    hospital_tokens: FrozenMap[Colour, int]
    prevention: str | None = None
    hospitals: FrozenMap[Colour, str]
    researched: tuple[Colour, ...] = ()
    diseases: tuple[Disease, ...] = ()
    outbreaks: int = 0
    epidemics: int = 0
    infection_rate: int
    deck: PlayerDeck
    discards: tuple[str, ...] = ()
    infection_deck: tuple[tuple[str, ...], ...]
    infection_discards: tuple[str, ...] = ()
    drawn: tuple[str, ...] = ()
    epidemics_due: int = 0
    infections_left: int = 0
    patients_due: tuple[Colour, ...] = ()
    second_line_built: bool = False
    good_season: bool = False
    window: Window | None = None
    playing: str | None = None
    mobilizing: tuple[int, ...] = ()
    resolution: Resolution | None = None
    question: Question | None = None
    ending: Ending | None = None

    def cubes_in(self, city: str, colour: Colour) -> int:
        """The cubes of one colour in a city."""
        cubes = self.cubes.get(city)
        return 0 if cubes is None else cubes.get(colour, 0)

    def city_of(self, seat: int) -> str:
        """Where a seat's pawn stands, once it is on the board."""
        city = self.pawns[seat]
        assert city is not None
        return city

    def holder(self, card: str) -> int | None:
        """The seat whose hand holds a card."""
        return next((seat for seat, hand in enumerate(self.hands) if card in hand), None)
