"""Setting the table up, the starting cities and the first player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.engine import FrozenMap, SetupError, interned
from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia import events as e
from plaguecore.games.iberia.components import COLOURS, EVENT_CARDS
from plaguecore.games.iberia.rules.asking import Step
from plaguecore.games.iberia.rules.decks import infection_card, turn_up
from plaguecore.games.iberia.rules.turn import begin_turn
from plaguecore.games.iberia.state import Pile, PlayerDeck, State

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia

_city_infected = interned(e.CityInfected)
_card_dealt = interned(e.CardDealt)
_role_dealt = interned(e.RoleDealt)
_pawn_placed = interned(e.PawnPlaced)
_start = interned(c.Start)


def check_terms(rules: Iberia) -> None:
    """Refuses options that do not go with each other, the players or the pack."""
    box, options, players = rules.components, rules.options, rules.players
    if players not in box.setup.players or players > len(box.roles):
        raise SetupError(f"this pack is not for {players} players", code="players")
    if options.epidemics > box.pieces.epidemic_cards:
        raise _refused("epidemics", f"this pack has only {box.pieces.epidemic_cards}")
    if len(options.roles) > players:
        raise _refused("roles", f"there are {len(options.roles)} for {players} players")
    _check_chosen("roles", options.roles, set(box.roles))
    if not isinstance(options.historical_diseases, int):
        _check_chosen("historical_diseases", options.historical_diseases, set(box.diseases))
    elif not 0 <= options.historical_diseases <= len(box.diseases):
        raise _refused("historical_diseases", f"the number is 0 to {len(box.diseases)}")


def _check_chosen(option: str, chosen: tuple[str, ...], known: set[str]) -> None:
    for name in chosen:
        if name not in known:
            raise _refused(option, f"this pack has no {name}")
        if chosen.count(name) > 1:
            raise _refused(option, f"{name} is named twice")


def _refused(option: str, cause: str) -> SetupError:
    return SetupError(f"option {option}: {cause}", code="option")


def empty_table(rules: Iberia) -> State:
    box, cities = rules.components, tuple(rules.board.cities)
    tokens, under = box.pieces.purification_tokens, 0
    if rules.options.influx:
        tokens = box.influx.purification_supply_at_start
        under = box.influx.tokens_under_each_hospital
    slots = box.setup.events_in_deck[str(rules.players)]
    return State(
        pawns=(None,) * rules.players,
        hands=((),) * rules.players,
        cubes=FrozenMap(),
        cube_supply=FrozenMap(dict.fromkeys(COLOURS, box.pieces.cubes_per_colour)),
        railroad_supply=box.pieces.railroad_tokens,
        tokens=FrozenMap(),
        token_supply=tokens,
        hospital_tokens=FrozenMap(dict.fromkeys(COLOURS, under) if under else {}),
        hospitals=FrozenMap(),
        infection_rate=box.tracks.infection_rate[0],
        deck=PlayerDeck(cities, tuple(sorted(box.events)), slots),
        infection_deck=(cities,),
    )


def set_up(rules: Iberia, draft: Step) -> None:
    box, seats = rules.components, range(rules.players)
    _add_diseases(rules, draft)
    for count in box.setup.initial_infections:  # no role or disease applies (IB-3)
        city = infection_card(draft)
        draft.emit(_city_infected(city, rules.board.colour[city], count, False))
    for seat, role in enumerate(rules.options.roles):
        draft.emit(_role_dealt(seat, role))
    for seat in seats[len(rules.options.roles) :]:
        left = sorted(box.roles.keys() - draft.state.roles)
        draft.emit(_role_dealt(seat, draft.draw("roles", left)))
    for seat in seats:
        for _ in range(box.setup.starting_hand[str(rules.players)]):
            draft.emit(_card_dealt(seat, turn_up(draft)))
    for seat in seats:
        if len(choices := starts(rules, draft.state, seat)) == 1:
            place_pawn(draft, seat, choices[0])


def _add_diseases(rules: Iberia, draft: Step) -> None:
    wanted = rules.options.historical_diseases
    if isinstance(wanted, int):
        for _ in range(wanted):
            left = sorted(rules.components.diseases.keys() - draft.state.diseases)
            draft.emit(e.DiseaseAdded(draft.draw("diseases", left)))
    else:
        for disease in sorted(wanted):
            draft.emit(e.DiseaseAdded(disease))


def starts(rules: Iberia, state: State, seat: int) -> tuple[c.Start, ...]:
    """A seat starts in the city of one of its cards, or anywhere if it holds only events."""
    if state.pawns[seat]:
        return ()
    cities = [card for card in state.hands[seat] if card not in EVENT_CARDS]
    return tuple(map(_start, cities or rules.board.cities))


def place_pawn(draft: Step, seat: int, start: c.Start) -> None:
    draft.emit(_pawn_placed(seat, start.city))


def begin_play(rules: Iberia, draft: Step) -> None:
    """Stacks the Player deck. The holder of the oldest city goes first."""
    state, cities, piles = draft.state, rules.board.cities, rules.options.epidemics
    size, larger = divmod(state.deck.size, piles)
    draft.emit(
        e.DeckStacked((Pile(size + 1, True),) * larger + (Pile(size, True),) * (piles - larger))
    )
    _, first = min(
        (cities[card].founded, seat)
        for seat, hand in enumerate(state.hands)
        for card in hand
        if card in cities
    )
    begin_turn(rules, draft, first)
