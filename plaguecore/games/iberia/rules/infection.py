"""Epidemics, infections and outbreaks: everything that puts cubes on the board.

A card first threatens its city. The `Resolution` in the state then holds the `hits`, the cubes that
each city is about to get. A city that would get a fourth cube overflows: it joins the `queue` of
outbreaks to come, and the `burst` cities, which get no more cubes from this card.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.iberia.components import Colour
from plaguecore.games.iberia.rules import diseases
from plaguecore.games.iberia.rules.decks import infection_card, refill
from plaguecore.games.iberia.rules.dispatch import QUESTIONS, Commands, Draft, ask, c, e
from plaguecore.games.iberia.rules.ending import end_game
from plaguecore.games.iberia.rules.influx import can_be_overrun, flee
from plaguecore.games.iberia.state import Resolution, State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


def epidemic(rules: Iberia, draft: Draft) -> None:
    """Increase and infect. Intensify follows in `turn`, once the cubes are resolved."""
    box, number = rules.components, draft.state.epidemics + 1
    refill(draft)
    draft.emit(e.EpidemicBegan(number, box.tracks.infection_rate[number]))
    city = infection_card(draft, from_bottom=True)
    colour = rules.index.colour[city]
    draft.emit(e.CityThreatened(city, colour, box.turn.epidemic_cubes, from_bottom=True))


def infect(rules: Iberia, draft: Draft, from_bottom: bool = False) -> None:
    """Draws one card of the infection step."""
    city = infection_card(draft, from_bottom)
    state, colour = draft.state, rules.index.colour[city]
    cubes = diseases.infection_cubes(rules, state, city, colour) if state.diseases else 1
    if _simply_land(rules, state, city, colour, cubes):
        draft.emit(e.CityInfected(city, colour, cubes, from_bottom))
    else:
        draft.emit(e.CityThreatened(city, colour, cubes, from_bottom))


def _simply_land(rules: Iberia, state: State, city: str, colour: Colour, cubes: int) -> bool:
    """Whether the cubes simply land, as most do, so that there is nothing to resolve."""
    regions = rules.index.regions_of[city]
    return (
        state.cubes_in(city, colour) + cubes <= rules.index.most_cubes
        and state.prevention not in regions
        and state.tokens.keys().isdisjoint(regions)
        and cubes <= state.cube_supply[colour]
        and not (state.diseases and diseases.spills(rules, state, colour))
    )


def resolve(rules: Iberia, draft: Draft) -> None:
    """Goes on to the end, or to a question. One outbreak's cubes all land before the next."""
    while (now := draft.state.resolution) and not draft.state.question:
        if now.hits:
            _stop_or_land(rules, draft, now)
        elif not now.queue:
            draft.emit(e.InfectionResolved(now.card))
        elif can_be_overrun(rules, draft.state, now.queue[0]):
            _overrun(rules, draft, now)
        else:
            _outbreak(rules, draft, now)


def _stop_or_land(rules: Iberia, draft: Draft, now: Resolution) -> None:
    """Prevention comes first (IB-13), then purification (IB-14), and what is left lands.

    Each call takes one of these steps, since the next depends on the hits that remain.
    """
    state, index = draft.state, rules.index
    hits = sorted(now.hits.items())
    if state.prevention:
        for city, count in hits:
            if city in index.regions[state.prevention]:
                draft.emit(e.CubesPrevented(city, now.colour, count))
                return
    if state.tokens and (tokens := _usable_tokens(rules, state, now)):
        if obvious := _obvious_token(state, now, tokens):
            draft.emit(e.TokenSpent(obvious.city, now.colour, obvious.region))
        else:
            ask(rules, draft, q.WhichToken(state.active))
        return
    gained = [city for city, count in hits if _land(rules, draft, city, now.colour, count)]
    if state.diseases and diseases.spills(rules, state, now.colour) and not now.spilling:
        diseases.spill(rules, draft, gained)


def _usable_tokens(rules: Iberia, state: State, now: Resolution) -> list[c.SpendToken]:
    stocked = state.tokens.keys()
    return [
        c.SpendToken(city, region)
        for city in sorted(now.hits.keys())
        for region in rules.index.regions_of[city]
        if region in stocked
    ]


def _obvious_token(
    state: State, now: Resolution, tokens: list[c.SpendToken]
) -> c.SpendToken | None:
    """A city's only source of tokens, if it has enough for all: else there is a choice (IB-15)."""
    for token in tokens:
        sources = sum(other.city == token.city for other in tokens)
        demand = sum(now.hits[other.city] for other in tokens if other.region == token.region)
        if sources == 1 and state.tokens[token.region] >= demand:
            return token
    return None


@QUESTIONS.offer(q.WhichToken)
def _tokens(rules: Iberia, state: State, asked: q.WhichToken) -> Commands:
    assert state.resolution is not None
    return tuple(_usable_tokens(rules, state, state.resolution))


@QUESTIONS.answer(q.WhichToken, c.SpendToken)
def _spend_token(rules: Iberia, draft: Draft, asked: q.WhichToken, command: c.SpendToken) -> None:
    assert draft.state.resolution is not None
    draft.emit(e.TokenSpent(command.city, draft.state.resolution.colour, command.region))


def _land(rules: Iberia, draft: Draft, city: str, colour: Colour, count: int) -> bool:
    """Places the cubes that fit, and says whether any did. One more makes the city overflow."""
    room = rules.index.most_cubes - draft.state.cubes_in(city, colour)
    if count <= room:
        _place(draft, city, colour, count)
    else:
        fourth_cube = 1 if can_be_overrun(rules, draft.state, city) else 0
        _place(draft, city, colour, room + fourth_cube)
        draft.emit(e.CityOverflowed(city, colour))
    return room > 0


def _place(draft: Draft, city: str, colour: Colour, count: int) -> None:
    supply = draft.state.cube_supply[colour]
    if count and supply:
        draft.emit(e.CubesPlaced(city, colour, min(count, supply)))
    if count > supply:
        end_game(draft, "out_of_cubes")


def _outbreak(rules: Iberia, draft: Draft, now: Resolution) -> None:
    """The marker moves first. Then each neighbour is hit, unless it has overflowed already."""
    city, number = now.queue[0], draft.state.outbreaks + 1
    if number >= rules.components.tracks.outbreaks_to_lose:
        draft.emit(e.OutbreakOccurred(city, now.colour, number, ()))
        end_game(draft, "outbreaks")
    reach = diseases.outbreak_reach(rules, draft.state, city, now.colour)
    targets = tuple([other for other in reach if other not in now.burst])
    draft.emit(e.OutbreakOccurred(city, now.colour, number, targets))


def _overrun(rules: Iberia, draft: Draft, now: Resolution) -> None:
    """In place of an outbreak the patients flee, and then it counts as one (IB-20)."""
    city = now.queue[0]
    if not now.fleeing:
        draft.emit(e.HospitalOverrun(city, now.colour))
    elif draft.state.cubes_in(city, now.colour):
        flee(rules, draft, city, now.colour)
    else:
        draft.emit(e.OverrunEnded(city, draft.state.outbreaks + 1))
        if draft.state.outbreaks >= rules.components.tracks.outbreaks_to_lose:
            end_game(draft, "outbreaks")
