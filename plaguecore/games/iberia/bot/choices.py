"""When the bot plays an Event card, and how it answers a question."""

from __future__ import annotations

from collections.abc import Sequence

from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.bot.outlook import RESEARCH, SET, Outlook
from plaguecore.games.iberia.components import EPIDEMIC, EVENT_CARDS
from plaguecore.games.iberia.rules.event_cards import has_effect
from plaguecore.games.iberia.state import questions as q

_NOW = 5 * RESEARCH  # an event costs no action, so one that is due comes before all else


def rate_card(outlook: Outlook, seat: int, card: str) -> int:
    """Above 0 if the moment for an Event card has come, or if it would else be discarded."""
    crowded = len(outlook.state.hands[seat]) > outlook.rules.index.hand_limit
    return _NOW if _is_due(outlook, seat, card) else 1 if crowded else -1


def _is_due(outlook: Outlook, seat: int, card: str) -> bool:
    state = outlook.state
    match card:
        case "good_season":
            return state.window == "before_infections"
        case "one_more_day":
            return not state.actions_left
        case "hospital_founding":
            return _founding(outlook) is not None
        case "telegraph_message" | "mail_correspondence":
            return (
                max((_sending(outlook, it) for it in outlook.wanted), default=0) >= SET[2] - SET[1]
            )
        case "second_chance":
            return outlook.gain(seat, state.city_of(seat)) > SET[1]
        case "travel_day_and_night" | "ships_arrive":
            return _errand(outlook, ports_only=card == "ships_arrive") is not None
        case "overseas_migration" | "science_triumph" | "purify_water":
            return any(outlook.rules.index.most_cubes in it.values() for it in state.cubes.values())
        case "when_the_plans_were_good":
            return any(
                has_effect(outlook.rules, state, seat, it, card) and _is_due(outlook, seat, it)
                for it in state.discards
                if it in EVENT_CARDS and "rail" not in it and it != "government_mobilization"
            )
    return True


def _founding(outlook: Outlook) -> str | None:
    """Where a hospital would let the active seat research soon."""
    state, index = outlook.state, outlook.index
    away = index.distance[state.city_of(state.active)]
    for colour, held in outlook.sets.items():
        if held[state.active] >= outlook.needed:
            steps, city = min((away[it], it) for it in index.cities if index.colour[it] == colour)
            if colour not in state.hospitals or away[state.hospitals[colour]] > steps + 2:
                return city
    return None


def _errand(outlook: Outlook, ports_only: bool) -> str | None:
    """Where the active seat should be taken, to research without a long walk."""
    state, index = outlook.state, outlook.index
    for colour, held in outlook.sets.items():
        if held[state.active] >= outlook.needed and colour in state.hospitals:
            away = index.distance[state.hospitals[colour]]
            steps, city = min(
                (away[it], it) for it in (index.ports if ports_only else index.cities)
            )
            if away[state.city_of(state.active)] > steps + 2:
                return city
    return None


def _sending(outlook: Outlook, card: str) -> int:
    """What the best new holder for a card would gain over the present one."""
    giver = outlook.state.holder(card) or 0
    others = (seat for seat in range(outlook.rules.players) if seat != giver)
    return max(outlook.transfer(giver, seat, card) for seat in others)


def rate_answer(outlook: Outlook, asked: q.Question, answers: Sequence[c.Command]) -> list[int]:
    """A number for each answer. `done` is 0."""
    state = outlook.state
    match asked:
        case q.WhichHospital() if city := _founding(outlook):
            return [answer == c.ChooseCity(city) for answer in answers]
        case q.WhichJourney() | q.WhichArrival():
            city = _errand(outlook, isinstance(asked, q.WhichArrival))
            best = c.ChoosePawn(state.active), c.ChooseCity(city or ""), c.Done()
            return [answer in best for answer in answers]
    return [_answer(outlook, asked, answer) for answer in answers]


def _answer(outlook: Outlook, asked: q.Question, answer: c.Command) -> int:
    state, index = outlook.state, outlook.index
    match answer, asked:
        case c.Pay(card), _:
            return -outlook.price(asked.seat, card)
        case c.RemoveCube(city, colour), _:
            return 1 + outlook.cubes(city, colour)[0]
        case c.Protect(region) | c.PlaceToken(region) | c.ChooseRegion(region), _:
            return 1 + outlook.shelter(region)
        case c.UseTokens(count), _:
            return count
        case c.LayRailroad(a, b), _:
            return 1 + outlook.railroad(a, b)
        case c.SpendToken(city, region), _:
            return outlook.danger(city) + state.tokens[region]
        case c.MovePatient(to), _:
            return -outlook.danger(to)
        case c.ChooseCity(city), q.WhichHospital():
            return outlook.hospital(None, city) + len(index.neighbours[city])
        case c.ChooseCity(city), _:
            return outlook.danger(city)
        case c.Send(card), q.WhichPostscript(_, giver, receiver):
            return outlook.transfer(giver, receiver, card)
        case c.Send(card), _:
            return _sending(outlook, card)
        case c.Give(seat), q.WhichTelegram(_, str(card)):
            return outlook.gain(seat, card)
        case c.Take(card), q.WhichMail(_, str(sent)):
            one, other = state.holder(sent) or 0, state.holder(card) or 0
            alike = index.colour.get(card) == index.colour.get(sent)
            return 0 if alike else outlook.gain(other, sent) + outlook.transfer(other, one, card)
        case c.Take(card), q.WhichDiscard(seat, given):
            return (
                0 if index.colour.get(card) == index.colour.get(given) else outlook.gain(seat, card)
            )
        case c.PutNext(card), _:
            return -1 if card == EPIDEMIC else outlook.gain(asked.seat, card)
        case c.Repeat(card), _:
            return _is_due(outlook, asked.seat, card) + ("rail" not in card)
        case c.Carry(), _:
            return -1
    return 0
