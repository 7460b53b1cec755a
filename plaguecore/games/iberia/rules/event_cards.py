"""The fifteen Event cards: when each can be played, and what it does."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from plaguecore.games.iberia import commands
from plaguecore.games.iberia.components import EVENT_CARDS, city_cards
from plaguecore.games.iberia.rules.dispatch import DECIDE, QUESTIONS, Commands, Draft, ask, c, e
from plaguecore.games.iberia.rules.influx import open_hospital
from plaguecore.games.iberia.rules.movement import move_pawn, moves, travel
from plaguecore.games.iberia.rules.roles import cubes_among
from plaguecore.games.iberia.state import State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.iberia.rules import Iberia


def plays(rules: Iberia, state: State, seat: int) -> Commands:
    """The Event cards that a seat could play at a rest point (IB-4)."""
    found: Commands = ()
    for card in state.hands[seat]:
        if card in EVENT_CARDS and has_effect(rules, state, seat, card):
            found += (c.PlayCard(card),)
    return found


def anyone_can_play(rules: Iberia, state: State) -> bool:
    for seat, hand in enumerate(state.hands):
        for card in hand:
            if card in EVENT_CARDS and has_effect(rules, state, seat, card):
                return True
    return False


def has_effect(rules: Iberia, state: State, seat: int, event: str, card: str = "") -> bool:
    """Whether an event could change something (IB-8). `card` is the one that repeats it, if any."""
    match event:
        case "good_season":
            return not state.good_season
        case "one_more_day":
            return state.phase == "actions"  # IB-12
        case "new_rails":
            return state.railroad_supply > 0 and len(state.railroads) < len(rules.index.solid)
        case "ring_railroads":
            return state.railroad_supply > 0 and not state.railroads.issuperset(rules.index.coastal)
        case "overseas_migration" | "science_triumph":
            return bool(state.cubes)
        case "purify_water":
            return state.token_supply > 0
        case "second_chance":
            return state.pawns[seat] in state.discards
        case "ships_arrive":
            return any(state.pawns.count(port) < rules.players for port in rules.index.ports)
        case "mail_correspondence":  # the card that is played leaves the hand first
            return len([hand for hand in state.hands if hand and hand != (card or event,)]) > 1
        case "telegraph_message":  # someone holds a City card
            return not all(map(EVENT_CARDS.issuperset, state.hands))
        case "when_the_plans_were_good":
            return bool(_plans(rules, state, q.WhichPlan(seat)))
    return True


@DECIDE.on(c.PlayCard)
def _play(rules: Iberia, draft: Draft, seat: int, command: c.PlayCard) -> None:
    draft.emit(e.CardPlayed(seat, command.card))
    _take_effect(rules, draft, seat, command.card)


def _take_effect(rules: Iberia, draft: Draft, seat: int, event: str) -> None:
    state, card = draft.state, rules.index.event_cards[event]
    match event:
        case "good_season":
            draft.emit(e.GoodSeasonForecast())
        case "government_mobilization":
            draft.emit(e.MobilizationBegan(tuple(range(rules.players))))
        case "one_more_day":
            draft.emit(e.ActionsGained(state.active, card.actions))
        case "second_chance":
            draft.emit(e.CardRecovered(seat, state.city_of(seat)))
        case "new_rails" | "ring_railroads":
            ask(rules, draft, q.WhichRails(seat, card.railroads, event == "ring_railroads"))
        case "overseas_migration":
            ask(rules, draft, q.WhichEmigrant(seat, card.cubes))
        case "purify_water":
            ask(rules, draft, q.WhichWater(seat, card.tokens))
        case _:
            ask(rules, draft, _FIRST_QUESTION[event](seat))


_FIRST_QUESTION: dict[str, Callable[[int], q.Question]] = {
    "hospital_founding": q.WhichHospital,
    "mail_correspondence": q.WhichMail,
    "science_triumph": q.WhichTriumph,
    "ships_arrive": q.WhichArrival,
    "telegraph_message": q.WhichTelegram,
    "travel_day_and_night": q.WhichJourney,
    "when_the_plans_were_good": q.WhichPlan,
}


def _or_done(answers: Iterable[c.Command], optional: bool) -> Commands:
    return (*answers, c.Done()) if optional else tuple(answers)


def _holder(state: State, card: str) -> int:
    seat = state.holder(card)
    assert seat is not None
    return seat


# Government Mobilization: the move is free, the fare is not (IB-10)


def free_moves(rules: Iberia, state: State, seat: int) -> Commands:
    return (*moves(rules, state, seat), c.Stay())


def mobilize(rules: Iberia, draft: Draft, seat: int, command: c.Command) -> None:
    draft.emit(e.SeatMobilized(seat, not isinstance(command, commands.Stay)))
    if isinstance(command, commands.Carriage | commands.Train | commands.Ship):
        travel(rules, draft, seat, command)


# Hospital Founding


@QUESTIONS.offer(q.WhichHospital)
def _sites(rules: Iberia, state: State, asked: q.WhichHospital) -> Commands:
    return rules.index.cities_besides(*state.hospitals.values())


@QUESTIONS.answer(q.WhichHospital, c.ChooseCity)
def _found(rules: Iberia, draft: Draft, asked: q.WhichHospital, command: c.ChooseCity) -> None:
    open_hospital(rules, draft, asked.seat, command.city)


# Mail Correspondence


@QUESTIONS.offer(q.WhichMail)
def _letters(rules: Iberia, state: State, asked: q.WhichMail) -> Commands:
    if asked.card is None:
        return tuple(c.Send(card) for hand in state.hands for card in hand)
    return tuple(c.Take(card) for hand in state.hands if asked.card not in hand for card in hand)


@QUESTIONS.answer(q.WhichMail, c.Send, c.Take)
def _mail(rules: Iberia, draft: Draft, asked: q.WhichMail, command: c.Send | c.Take) -> None:
    if asked.card is None:
        ask(rules, draft, q.WhichMail(asked.seat, command.card))
    else:
        one, other = _holder(draft.state, asked.card), _holder(draft.state, command.card)
        draft.emit(e.CardPassed(one, other, asked.card))
        draft.emit(e.CardPassed(other, one, command.card))


# New Rails and Ring Railroads: every railroad must be laid (IB-11)


@QUESTIONS.offer(q.WhichRails)
def _free_lines(rules: Iberia, state: State, asked: q.WhichRails) -> Commands:
    lines = rules.index.coastal if asked.ports_only else rules.index.solid
    return rules.index.layings(lines, state.railroads)


@QUESTIONS.answer(q.WhichRails, c.LayRailroad)
def _lay(rules: Iberia, draft: Draft, asked: q.WhichRails, command: c.LayRailroad) -> None:
    draft.emit(e.RailroadBuilt(asked.seat, command.a, command.b))
    if asked.left > 1 and draft.state.railroad_supply:
        ask(rules, draft, q.WhichRails(asked.seat, asked.left - 1, asked.ports_only))


# Overseas Migration


@QUESTIONS.offer(q.WhichEmigrant)
def _emigrants(rules: Iberia, state: State, asked: q.WhichEmigrant) -> Commands:
    return _or_done(cubes_among(rules, state, sorted(state.cubes)), asked.optional)


@QUESTIONS.answer(q.WhichEmigrant, c.RemoveCube)
def _emigrate(rules: Iberia, draft: Draft, asked: q.WhichEmigrant, command: c.RemoveCube) -> None:
    draft.emit(e.CubesRemoved(asked.seat, command.city, command.colour, 1))
    if asked.left > 1:
        ask(rules, draft, q.WhichEmigrant(asked.seat, asked.left - 1, optional=True))


# Purify Water


@QUESTIONS.offer(q.WhichWater)
def _waters(rules: Iberia, state: State, asked: q.WhichWater) -> Commands:
    return _or_done(rules.index.token_places_anywhere, asked.optional)


@QUESTIONS.answer(q.WhichWater, c.PlaceToken)
def _water(rules: Iberia, draft: Draft, asked: q.WhichWater, command: c.PlaceToken) -> None:
    draft.emit(e.TokensPlaced(asked.seat, command.region, 1))
    if asked.left > 1 and draft.state.token_supply:
        ask(rules, draft, q.WhichWater(asked.seat, asked.left - 1, optional=True))


# Science Triumph


@QUESTIONS.offer(q.WhichTriumph)
def _triumphs(rules: Iberia, state: State, asked: q.WhichTriumph) -> Commands:
    if asked.region is None:
        regions = {region for city in state.cubes for region in rules.index.regions_of[city]}
        return tuple(map(c.ChooseRegion, sorted(regions)))
    cities = (city for city in rules.index.regions[asked.region] if city not in asked.treated)
    return _or_done(cubes_among(rules, state, cities), bool(asked.treated))


@QUESTIONS.answer(q.WhichTriumph, c.ChooseRegion, c.RemoveCube)
def _triumph(
    rules: Iberia, draft: Draft, asked: q.WhichTriumph, command: c.ChooseRegion | c.RemoveCube
) -> None:
    if isinstance(command, commands.ChooseRegion):
        ask(rules, draft, q.WhichTriumph(asked.seat, command.region))
    else:
        draft.emit(e.CubesRemoved(asked.seat, command.city, command.colour, 1))
        ask(rules, draft, q.WhichTriumph(asked.seat, asked.region, (*asked.treated, command.city)))


# Ships Arrive


@QUESTIONS.offer(q.WhichArrival)
def _arrivals(rules: Iberia, state: State, asked: q.WhichArrival) -> Commands:
    if asked.port is None:
        ports = (port for port in rules.index.ports if state.pawns.count(port) < rules.players)
        return tuple(map(c.ChooseCity, ports))
    away = (seat for seat, city in enumerate(state.pawns) if city != asked.port)
    return _or_done(map(c.ChoosePawn, away), asked.optional)


@QUESTIONS.answer(q.WhichArrival, c.ChooseCity, c.ChoosePawn)
def _arrive(
    rules: Iberia, draft: Draft, asked: q.WhichArrival, command: c.ChooseCity | c.ChoosePawn
) -> None:
    if isinstance(command, commands.ChooseCity):
        ask(rules, draft, q.WhichArrival(asked.seat, command.city))
    else:
        assert asked.port is not None
        move_pawn(draft, command.seat, asked.port, "event")
        ask(rules, draft, q.WhichArrival(asked.seat, asked.port, optional=True))


# Telegraph Message


@QUESTIONS.offer(q.WhichTelegram)
def _telegrams(rules: Iberia, state: State, asked: q.WhichTelegram) -> Commands:
    if asked.card is None:
        return tuple(c.Send(card) for hand in state.hands for card in city_cards(hand))
    return tuple(c.Give(seat) for seat, hand in enumerate(state.hands) if asked.card not in hand)


@QUESTIONS.answer(q.WhichTelegram, c.Send, c.Give)
def _telegraph(
    rules: Iberia, draft: Draft, asked: q.WhichTelegram, command: c.Send | c.Give
) -> None:
    if isinstance(command, commands.Send):
        ask(rules, draft, q.WhichTelegram(asked.seat, command.card))
    else:
        assert asked.card is not None
        cards = rules.index.event_cards["telegraph_message"].cards
        giver = _holder(draft.state, asked.card)
        message = q.WhichPostscript(asked.seat, giver, command.seat, cards)
        _send(rules, draft, message, c.Send(asked.card))


@QUESTIONS.offer(q.WhichPostscript)
def _postscripts(rules: Iberia, state: State, asked: q.WhichPostscript) -> Commands:
    return (*map(c.Send, city_cards(state.hands[asked.giver])), c.Done())


@QUESTIONS.answer(q.WhichPostscript, c.Send)
def _send(rules: Iberia, draft: Draft, asked: q.WhichPostscript, command: c.Send) -> None:
    draft.emit(e.CardPassed(asked.giver, asked.receiver, command.card))
    if left := asked.left - 1:
        ask(rules, draft, q.WhichPostscript(asked.seat, asked.giver, asked.receiver, left))


# Travel Day and Night


@QUESTIONS.offer(q.WhichJourney)
def _journeys(rules: Iberia, state: State, asked: q.WhichJourney) -> Commands:
    if asked.pawn is None:
        return tuple(map(c.ChoosePawn, range(rules.players)))
    return rules.index.cities_besides(state.city_of(asked.pawn))


@QUESTIONS.answer(q.WhichJourney, c.ChoosePawn, c.ChooseCity)
def _journey(
    rules: Iberia, draft: Draft, asked: q.WhichJourney, command: c.ChoosePawn | c.ChooseCity
) -> None:
    if isinstance(command, commands.ChoosePawn):
        ask(rules, draft, q.WhichJourney(asked.seat, command.seat))
    else:
        assert asked.pawn is not None
        move_pawn(draft, asked.pawn, command.city, "event")


# When the Plans Were Good


@QUESTIONS.offer(q.WhichPlan)
def _plans(rules: Iberia, state: State, asked: q.WhichPlan) -> Commands:
    card = "when_the_plans_were_good"
    return tuple(
        c.Repeat(event)
        for event in state.discards
        if event in EVENT_CARDS and has_effect(rules, state, asked.seat, event, card)
    )


@QUESTIONS.answer(q.WhichPlan, c.Repeat)
def _repeat(rules: Iberia, draft: Draft, asked: q.WhichPlan, command: c.Repeat) -> None:
    draft.emit(e.CardRepeated(asked.seat, command.card))
    _take_effect(rules, draft, asked.seat, command.card)
