"""The bots gather sets, build hospitals and research, and treat on the way.

`greedy` is `outlook`, `plan` and `choices`, whose moves never change. `search` starts at `advice`.
"""

from __future__ import annotations

from collections.abc import Sequence

from plaguecore.games.iberia import commands as c
from plaguecore.games.iberia.bot.advice import advise
from plaguecore.games.iberia.bot.choices import rate_answer, rate_card
from plaguecore.games.iberia.bot.forecast import Forecast
from plaguecore.games.iberia.bot.outlook import RESEARCH, Outlook
from plaguecore.games.iberia.bot.plan import PACE, STEP, Plan
from plaguecore.games.iberia.components import city_cards
from plaguecore.games.iberia.rules import Iberia
from plaguecore.games.iberia.rules.actions import purify_payments
from plaguecore.games.iberia.state import State
from plaguecore.games.iberia.state.questions import WhichPayment
from plaguecore.kit import Game, Strategist

_RESEARCHED = 3700  # more than a full set, its hospital and the way there


class IberiaStrategist(Strategist[Iberia]):
    """Rates a command by what it brings, and by the best use of the actions left after it."""

    def evaluate(self, state: State) -> Sequence[float]:
        rules, outlook = self.rules, Outlook(self.rules, state)
        progress = _RESEARCHED * len(state.researched)
        for colour, held in outlook.sets.items():
            progress += sum([outlook.set_worth(seat, colour, n) for seat, n in enumerate(held)])
            if hospital := state.hospitals.get(colour):
                progress += 400
                collector = outlook.collectors[colour]
                if held[collector] >= outlook.needed:
                    steps = outlook.journeys(collector)[hospital][state.city_of(collector)]
                    progress += PACE // 2 * max(0, 8 - steps)
        spare = max(0, rules.components.tracks.outbreaks_to_lose - state.outbreaks)
        danger = sum([outlook.danger(city) for city in state.cubes]) + 6000 // (spare + 1)
        means = 50 * (sum(state.tokens.values()) + state.actions_left)
        means += (210 + 2 * len(state.railroads)) * state.deck.size
        lead = progress + means - danger - 4 * _RESEARCHED
        return [0.5 + lead / (2 * (abs(lead) + 2500))] * rules.players

    def advise(self, game: Game, seat: int) -> Sequence[float]:
        return advise(Forecast(self.rules, game.state), seat, game.legal(seat))

    def effort(self, game: Game, seat: int) -> float:
        return 0  # the advice has searched the whole turn, which costs as much as many playouts

    def rate(self, game: Game, seat: int) -> Sequence[float]:
        state: State = game.state
        outlook, legal = Outlook(self.rules, state), game.legal(seat)
        if state.question:
            return rate_answer(outlook, state.question, legal)
        acting = seat == state.active and state.actions_left
        plan = Plan(outlook, seat) if acting or state.mobilizing or not state.turn else None
        return [_rate(outlook, plan, seat, command) for command in legal]


def _rate(outlook: Outlook, plan: Plan | None, seat: int, command: c.Command) -> int:
    state = outlook.state
    if isinstance(command, c.PlayCard):
        return rate_card(outlook, seat, command.card)
    if isinstance(command, c.Discard):
        return -outlook.loss(seat, command.card)
    if plan is None:
        return 0
    free = state.mobilizing or not state.turn
    left = outlook.rules.components.turn.actions if free else state.actions_left - 1
    if isinstance(command, c.Start):
        return plan.best(command.city, left)
    if isinstance(command, c.Carriage | c.Train | c.Ship):
        paid = isinstance(command, c.Ship) and state.roles[seat] != "sailor"
        fare = 3 * STEP + outlook.fare(seat, command.to) if paid else 0
        return plan.best(command.to, left) - STEP - fare
    here = state.city_of(seat)
    if isinstance(command, c.Stay):
        return plan.best(here, left)
    if isinstance(command, c.EndActions):
        return plan.ending(here, 0)
    worth = _action(outlook, seat, here, command)
    return worth + plan.after_acting(here, left) if worth > 0 else -1


def _action(outlook: Outlook, seat: int, here: str, command: c.Command) -> int:
    state = outlook.state
    match command:
        case c.Research():
            return RESEARCH
        case c.BuildHospital():
            return outlook.hospital(seat, here)
        case c.Treat(colour):
            return 1 + outlook.cubes(here, colour)[0]
        case c.Share(other) | c.Give(other):
            giver, receiver = (seat, other) if here in state.hands[seat] else (other, seat)
            return outlook.transfer(giver, receiver, here)
        case c.Swap(card):
            taken = city_cards(state.discards) if card == here else [here]
            colour_of = outlook.index.colour
            gains = [outlook.gain(seat, it) for it in taken if colour_of[it] != colour_of[card]]
            return max(gains, default=0) - outlook.loss(seat, card)
        case c.PlaceToken(region):
            return outlook.shelter(region) // 2
        case c.Purify(region):
            pays = purify_payments(outlook.rules, state, WhichPayment(seat, region))
            cost = min(outlook.price(seat, pay.card) for pay in pays)
            return outlook.shelter(region) * min(2, state.token_supply) * 7 // 10 - cost
        case c.BuildRailroad(to):
            return outlook.railroad(here, to)
    return 0
