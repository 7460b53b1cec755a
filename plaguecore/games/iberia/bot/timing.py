"""When `search` plays an Event card: once it brings more than it is likely to bring later."""

from __future__ import annotations

from collections.abc import Iterator

from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.bot.forecast import Forecast
from plaguecore.games.iberia.bot.taste import TASTE
from plaguecore.games.iberia.bot.team import TeamPlan
from plaguecore.games.iberia.components import EPIDEMIC, EVENT_CARDS
from plaguecore.games.iberia.rules.event_cards import has_effect

_PATIENCE = 14  # the turns before the end at which a kept event starts to lose its worth
_STEP_SAVED = 130
_FULL_SET = 300  # for completing one, or for researching a round sooner

Use = tuple[float, list[c.Command]]
"""What an event would bring, and the answers that it takes."""


def surplus(forecast: Forecast, seat: int, event: str) -> float:
    """Above 0 if the moment for an event has come."""
    kept = TASTE["event"] * min(1, forecast.threats.turns / _PATIENCE, len(forecast.sets) / 2)
    return _gain(forecast, seat, event) - kept


def _gain(forecast: Forecast, seat: int, event: str) -> float:
    state, index = forecast.state, forecast.index
    match event:
        case "good_season":
            last = state.epidemics == forecast.rules.options.epidemics
            return (
                2
                * TASTE["event"]
                * (state.window is not None and (last or EPIDEMIC in state.drawn))
            )
        case "one_more_day" if not state.actions_left:
            plan, here = TeamPlan(forecast, state.active), state.city_of(state.active)
            return 1.2 * (plan.best(plan.start, here, 2) - plan.best(plan.start, here, 0))
        case "government_mobilization":
            return 0.9 * TASTE["event"] * (state.phase == "actions")
        case "new_rails" | "ring_railroads":
            return 2 * TASTE["event"]
        case "second_chance":
            return 1.8 * forecast.gain(seat, state.city_of(seat))
        case "overseas_migration":
            return sum(sorted(map(forecast.danger, state.cubes))[-2:])
        case "science_triumph":
            return max([triumph(forecast, region) for region in index.regions])
        case "purify_water":
            return 2.5 * max(map(forecast.shelter, index.regions))
        case "when_the_plans_were_good":
            spent = [it for it in state.discards if it in EVENT_CARDS and "rail" not in it]
            spent = [it for it in spent if has_effect(forecast.rules, state, seat, it, event)]
            return max([_gain(forecast, seat, it) for it in spent], default=0)
    return best_use(forecast, event)[0] if state.actions_left else 0


def triumph(forecast: Forecast, region: str) -> int:
    return sum(map(forecast.danger, forecast.index.regions[region]))


def best_use(forecast: Forecast, event: str, port: str | None = None) -> Use:
    """For the events whose answers only make sense together."""
    uses: Iterator[Use] = iter(())
    if event in ("telegraph_message", "mail_correspondence"):
        uses = _letters(forecast, exchange=event == "mail_correspondence")
    elif event == "hospital_founding":
        uses = _foundings(forecast)
    elif event == "ships_arrive":
        uses = _journeys(forecast, (port,) if port else forecast.index.ports, pawns=2)
    elif event == "travel_day_and_night":
        uses = _journeys(forecast, tuple(forecast.index.cities), pawns=1)
    return max(uses, key=lambda use: use[0], default=(0, []))


def _letters(forecast: Forecast, exchange: bool) -> Iterator[Use]:
    hands, colour = forecast.state.hands, forecast.index.colour
    for gain, card, giver, receiver in forecast.transfers:
        gain += _FULL_SET * (forecast.sets[colour[card]][receiver] + 1 == forecast.needed)
        if exchange:
            for back in hands[receiver]:
                if colour.get(back) != colour[card]:
                    both = gain + forecast.transfer(receiver, giver, back)
                    yield 0.7 * both, [c.Send(card), c.Take(back)]
        else:
            more = [forecast.transfer(giver, receiver, it) for it in hands[giver] if it != card]
            yield 0.55 * (gain + max([0, *more])), [c.Send(card), c.Give(receiver)]


def _foundings(forecast: Forecast) -> Iterator[Use]:
    state = forecast.state
    lacking = [colour for colour in forecast.sets if colour not in state.hospitals]
    away = forecast.journeys(state.active)[state.city_of(state.active)]
    for city, colour in forecast.index.colour.items():
        if colour in forecast.sets:
            gain, old = forecast.hospital(None, city), state.hospitals.get(colour)
            if forecast.sets[colour][state.active] >= forecast.needed:
                gain += _STEP_SAVED * ((away[old] if old else 8) - away[city])
            elif lacking == [colour]:
                gain += int(TASTE["event"] / 3)
            if city != old:
                yield gain, [c.ChooseCity(city)]


def _journeys(forecast: Forecast, places: tuple[str, ...], pawns: int) -> Iterator[Use]:
    """The active seat goes near to the hospital of its full set, or meets another for a card."""
    state, seat = forecast.state, forecast.state.active
    away = forecast.journeys(seat)
    for colour, held in forecast.sets.items():
        if held[seat] >= forecast.needed and colour in state.hospitals:
            steps = away[state.hospitals[colour]]
            now = steps[state.city_of(seat)]
            for place in places:
                gain = _STEP_SAVED * (now - steps[place])
                gain += _FULL_SET * (steps[place] < state.actions_left <= now)
                yield gain, [c.ChooseCity(place), c.ChoosePawn(seat)]
    for gain, card, giver, receiver in forecast.transfers:
        gain += _FULL_SET * (forecast.sets[forecast.wanted[card]][receiver] + 1 == forecast.needed)
        absent = [it for it in (giver, receiver) if state.pawns[it] != card]
        if card in places and seat in (giver, receiver) and len(absent) <= pawns:
            if absent == [seat] and away[card][state.city_of(seat)] < state.actions_left:
                gain = min(gain, _STEP_SAVED * away[card][state.city_of(seat)])
            yield 0.85 * gain * bool(absent), [c.ChooseCity(card), *map(c.ChoosePawn, absent)]
