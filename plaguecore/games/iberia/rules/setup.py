"""Setting the table up, the starting cities and the first player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.iberia.components import COLOURS, city_cards
from plaguecore.games.iberia.rules.decks import infection_card, turn_up
from plaguecore.games.iberia.rules.dispatch import DECIDE, Draft, c, e
from plaguecore.games.iberia.rules.turn import advance, begin_turn
from plaguecore.games.iberia.state import Pile, PlayerDeck, State
from plaguecore.kit import FrozenMap, SetupError

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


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
    """The pieces in their supplies. With Influx, some tokens lie under the hospitals."""
    box, cities = rules.components, tuple(rules.index.cities)
    tokens, under = box.pieces.purification_tokens, 0
    if rules.options.influx:
        tokens = box.influx.purification_supply_at_start
        under = box.influx.tokens_under_each_hospital
    event_slots = box.setup.events_in_deck[str(rules.players)]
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
        deck=PlayerDeck(cities, tuple(sorted(box.events)), event_slots),
        infection_deck=(cities,),
    )


def set_up(rules: Iberia, draft: Draft) -> None:
    """Infects the first cities, and deals the roles and the hands."""
    box, seats = rules.components, range(rules.players)
    _add_diseases(rules, draft)
    for count in box.setup.initial_infections:  # no role or disease applies (IB-3)
        city = infection_card(draft)
        draft.emit(e.CityInfected(city, rules.index.colour[city], count, from_bottom=False))
    for seat, role in enumerate(rules.options.roles):
        draft.emit(e.RoleDealt(seat, role))
    for seat in seats[len(rules.options.roles) :]:
        left = sorted(box.roles.keys() - draft.state.roles)
        draft.emit(e.RoleDealt(seat, draft.draw("roles", left)))
    for seat in seats:
        for _ in range(box.setup.starting_hand[str(rules.players)]):
            draft.emit(e.CardDealt(seat, turn_up(rules, draft)))
    for seat in seats:
        if len(choices := starts(rules, draft.state, seat)) == 1:
            _place_pawn(rules, draft, seat, choices[0])


def _add_diseases(rules: Iberia, draft: Draft) -> None:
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
    return tuple(map(c.Start, city_cards(state.hands[seat]) or rules.index.cities))


@DECIDE.on(c.Start)
def _place_pawn(rules: Iberia, draft: Draft, seat: int, start: c.Start) -> None:
    draft.emit(e.PawnPlaced(seat, start.city))


def start_when_ready(rules: Iberia, draft: Draft) -> None:
    """Play begins once every pawn stands, and the Nurse has placed her token."""
    if all(draft.state.pawns):
        advance(rules, draft)  # which asks the Nurse
        if not draft.state.question:
            _begin_play(rules, draft)


def _begin_play(rules: Iberia, draft: Draft) -> None:
    """Stacks the Player deck, the larger piles on top. The holder of the oldest city begins."""
    state, cities, piles = draft.state, rules.index.cities, rules.options.epidemics
    size, larger = divmod(state.deck.size, piles)
    sizes = [size + 1] * larger + [size] * (piles - larger)
    draft.emit(e.DeckStacked(tuple(Pile(cards, epidemic=True) for cards in sizes)))
    _, first = min(
        (cities[card].founded, seat)
        for seat, hand in enumerate(state.hands)
        for card in hand
        if card in cities
    )
    begin_turn(rules, draft, first)
