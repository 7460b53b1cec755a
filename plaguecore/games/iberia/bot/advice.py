"""The ratings of `search`: a planned turn, and the events that are worth more when well timed."""

from __future__ import annotations

import math
from collections.abc import Sequence

from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.bot import timing
from plaguecore.games.iberia.bot.choices import rate_answer
from plaguecore.games.iberia.bot.forecast import Forecast
from plaguecore.games.iberia.bot.jobs import moved
from plaguecore.games.iberia.bot.team import TeamPlan
from plaguecore.games.iberia.components import EPIDEMIC
from plaguecore.games.iberia.state import questions as q

_NOW = 1_000_000  # an event costs no action, so one that is due comes before all else
_HASTE = 200  # what an event loses by being played early
_JOINT = {
    q.WhichTelegram: "telegraph_message",
    q.WhichMail: "mail_correspondence",
    q.WhichHospital: "hospital_founding",
    q.WhichArrival: "ships_arrive",
    q.WhichJourney: "travel_day_and_night",
}


def advise(forecast: Forecast, seat: int, legal: Sequence[c.Command]) -> Sequence[float]:
    state = forecast.state
    if state.question:
        return _answers(forecast, state.question, legal)
    ratings: dict[c.Command, float] = {c.EndActions(): 0, c.Continue(): 0}
    for command in legal:
        if isinstance(command, c.PlayCard):
            if timing.surplus(forecast, seat, command.card) > 0:
                ratings[command] = _NOW
            elif len(state.hands[seat]) > forecast.index.hand_limit:  # better than a dear discard
                ratings[command] = -_HASTE
        elif isinstance(command, c.Discard):
            ratings[command] = -forecast.loss(seat, command.card)
    actions = forecast.rules.components.turn.actions
    if not state.turn or state.mobilizing:
        plan = TeamPlan(forecast, seat)
        for command in legal:
            if isinstance(command, c.Start):
                ratings[command] = plan.best(plan.start, command.city, actions - 1)
        if state.mobilizing:
            left = state.actions_left if seat == state.active else 0
            ratings |= plan.ratings(state.city_of(seat), min(left, actions - 1) + 1)
            ratings[c.Stay()] = plan.best(plan.start, state.city_of(seat), min(left, actions - 1))
    elif c.EndActions() in legal and state.actions_left and _NOW not in ratings.values():
        ratings |= TeamPlan(forecast, seat).ratings(state.city_of(seat), state.actions_left)
    return [ratings.get(command, -math.inf) for command in legal]


def _answers(forecast: Forecast, asked: q.Question, legal: Sequence[c.Command]) -> Sequence[float]:
    """Most questions are answered as `greedy` does, but with the forecast's numbers."""
    state = forecast.state
    ratings: list[float] = [*rate_answer(forecast, asked, legal)]
    if event := _JOINT.get(type(asked)):
        _, best = timing.best_use(forecast, event, getattr(asked, "port", None))
        if any(answer in legal for answer in best):
            return [answer in best for answer in legal]
    for place, answer in enumerate(legal):
        match answer, asked:
            case c.ChooseRegion(region), _:
                ratings[place] = timing.triumph(forecast, region)
            case c.Repeat(card), _:
                ratings[place] = timing.surplus(forecast, asked.seat, card) - _NOW * (
                    "rail" in card
                )
            case c.Done(), q.WhichArrival():
                ratings[place] = _NOW
            case c.Protect(region), _:
                ratings[place] = forecast.prevention(region)
            case c.PutNext(card), _ if card != EPIDEMIC:
                following = (asked.seat + 1) % forecast.rules.players
                ratings[place] = forecast.gain(asked.seat, card) - forecast.gain(following, card)
            case c.Carry() | c.Done(), q.WhichPassenger(seat, _, to):
                pawns = moved(state.pawns, getattr(answer, "seat", seat), to)
                plan = TeamPlan(Forecast(forecast.rules, forecast.after(pawns=pawns).state), seat)
                ratings[place] = plan.best(plan.start, to, state.actions_left)
    return ratings
