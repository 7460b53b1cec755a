"""The actions that research, build with a card or move one, as a plan imagines them."""

from __future__ import annotations

from collections.abc import Iterator

from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.bot.forecast import Forecast
from plaguecore.games.iberia.components import Colour, city_cards
from plaguecore.kit import without


def card_actions(
    cards: Forecast, seat: int, city: str
) -> Iterator[tuple[c.Command, str, Forecast]]:
    """Each with the city where the pawn then is, and the hands that it leaves."""
    state, colour = cards.state, cards.index.colour[city]
    hand, politician = state.hands[seat], state.roles[seat] == "politician"
    if colour in cards.sets:
        held = cards.sets[colour]
        if state.hospitals.get(colour) == city:
            if held[seat] >= cards.needed:
                kept = tuple(it for it in hand if cards.index.colour.get(it) != colour)
                hands = (*state.hands[:seat], kept, *state.hands[seat + 1 :])
                researched = (*state.researched, colour)
                yield c.Research(), city, cards.after(researched=researched, hands=hands)
        elif city in hand and max(held) >= cards_to_build(cards, colour):
            hospitals = state.hospitals.set(colour, city)
            then = cards.after(hands=_passed(cards, city, None), hospitals=hospitals)
            yield c.BuildHospital(), city, then
        for _, card, giver, receiver in cards.transfers:
            other = giver + receiver - seat
            if card == city and seat in (giver, receiver):
                near = state.pawns[other] == city
                if near or (politician and giver == seat):
                    then = cards.after(hands=_passed(cards, city, receiver))
                    yield c.Share(other) if near else c.Give(other), city, then
    if politician and (swap := _swap(cards, seat, city)):
        given, taken = swap
        hands = (*state.hands[:seat], (*without(hand, given), taken), *state.hands[seat + 1 :])
        then = cards.after(hands=hands, discards=without(state.discards, taken))
        yield c.Swap(given), city, then


def cards_to_build(cards: Forecast, colour: Colour) -> int:
    """Only a full set is a reason to move a hospital, and one that draws patients is built late."""
    if colour in cards.state.hospitals:
        return cards.needed
    return cards.needed - 1 if cards.rules.options.influx else 0


def _swap(cards: Forecast, seat: int, city: str) -> tuple[str, str] | None:
    """The card that the Politician would give here, and the discard that he would take."""
    hand, discards = city_cards(cards.state.hands[seat]), cards.state.discards
    colour = cards.index.colour
    if city in hand:
        useful = [it for it in city_cards(discards) if colour[it] in cards.sets]
        if useful := [it for it in useful if colour[it] != colour[city]]:
            return city, max(useful, key=lambda it: cards.gain(seat, it))
    elif hand and city in discards and colour[city] in cards.sets:
        return min(hand, key=lambda it: cards.loss(seat, it)), city
    return None


def _passed(cards: Forecast, card: str, receiver: int | None) -> tuple[tuple[str, ...], ...]:
    return tuple(
        (*hand, card) if seat == receiver else tuple(it for it in hand if it != card)
        for seat, hand in enumerate(cards.state.hands)
    )
