"""The actions phase: a turn, and what each kind of place does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import Follower
from plaguecore.games.orleans.rules import (
    corpses,
    deeds,
    followers,
    indulgence,
    plague_cards,
    planning,
    technology,
    tracks,
    travel,
)
from plaguecore.games.orleans.rules.dispatch import (
    DECIDE,
    EFFECT_ANSWERS,
    EFFECT_OFFERS,
    Commands,
    Draft,
    ask,
    e,
)
from plaguecore.games.orleans.state import Seat, State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans

_PASS = (c.Pass(),)


def turn_options(rules: Orleans, state: State, seat: int) -> Commands:
    """A place can act once every slot is filled. To send to the deeds, one follower is enough."""
    commands: Commands = ()
    for act in rules.index.slots.filled(state.seats[seat], one_is_enough=kinds.SendToDeeds):
        if not obstacle(rules, state, seat, act.place):
            commands += (act,)
    return commands + indulgence.payable(rules, state, seat) + _PASS


def obstacle(rules: Orleans, state: State, seat: int, place: str) -> str | None:
    """Why one of a seat's places cannot act even when activated, as a refusal code."""
    mine, decree = state.seats[seat], rules.index.event_effect(state)
    if type(decree) is kinds.Forbid and place in decree.places:
        return "forbidden"
    if decree.kind == "no_technology" and "technology" in mine.places[place]:
        return "sabotage"
    if decree.kind == "no_doctor" and "doctor" in mine.places[place]:  # OR-23
        return "quarantine"
    fee = plague_cards.fee(rules, state, place)
    if mine.coins < fee:  # OR-36: a price, not a debt
        return "too_few_coins"
    match effect := rules.index.places[place].effect:
        case kinds.SendToDeeds():
            return None if any(deeds.sendings(rules, state, seat, place)) else "no_deed_open"
        case kinds.Recruit():
            obstacles = [recruiting_obstacle(rules, state, seat, kind) for kind in effect.types]
            return obstacles[0] if all(obstacles) else None
        case kinds.Move():
            return None if travel.moves(rules, mine.town, effect.by) else "no_route"
        case kinds.BuildStation():
            return travel.building_obstacle(rules, state, seat)
        case kinds.Gain():
            return _gaining_obstacle(state, mine, effect)
        case kinds.BuyDevelopment():
            return None if mine.coins > fee else "too_few_coins"
        case kinds.TakeIndulgence():
            return None if state.display or state.pile_size else "no_card_left"
    return None


def recruiting_obstacle(rules: Orleans, state: State, seat: int, follower: Follower) -> str | None:
    if not state.supply[follower]:
        return "follower_exhausted"
    return None if follower == "monk" else tracks.step_obstacle(rules, state, seat, follower)


def _gaining_obstacle(state: State, mine: Seat, effect: kinds.Gain) -> str | None:
    if effect.good and not state.goods_market[effect.good]:
        return "good_exhausted"
    if state.supply["technology"] < effect.technology:  # OR-5
        return "technology_exhausted"
    return "no_corpse" if effect.bury and "corpse" not in mine.market else None


@DECIDE.on(c.Pass)
def _pass(rules: Orleans, draft: Draft, seat: int, command: c.Pass) -> None:
    draft.emit(e.Passed(seat))
    technology.open_window(rules, draft, seat)


@DECIDE.on(c.Act)
def _act(rules: Orleans, draft: Draft, seat: int, command: c.Act) -> None:
    place = command.place
    draft.emit(e.ActionBegan(seat, place))
    tracks.pay_coins(draft, seat, plague_cards.fee(rules, draft.state, place), "fee")
    mine = draft.state.seats[seat]
    match effect := rules.index.places[place].effect:
        case kinds.SendToDeeds():
            ask(rules, draft, q.WhichDeed(seat, False, 0))
        case kinds.BuildStation():
            draft.emit(e.StationBuilt(seat, mine.town))
        case kinds.Gain():
            _gain(rules, draft, seat, effect)
        case kinds.CoinsPer():
            tracks.gain_coins(draft, seat, tracks.coins_for(mine, effect), "action")
        case kinds.DrawAndPlace():
            planning.draw_and_place(rules, draft, seat, effect)
        case _:
            ask(rules, draft, q.WhichEffect(seat, place))


def finish_action(rules: Orleans, draft: Draft, seat: int, place: str) -> None:
    """Only now do the followers return, so an action never draws its own."""
    if not isinstance(rules.index.places[place].effect, kinds.SendToDeeds):
        followers.return_followers(draft, seat, place)
    draft.emit(e.ActionEnded(seat, place))
    indulgence.fulfil_triggered(rules, draft, seat)
    indulgence.open_window(rules, draft, seat)


def _gain(rules: Orleans, draft: Draft, seat: int, effect: kinds.Gain) -> None:
    if effect.good:
        draft.emit(e.GoodGained(seat, effect.good, None))
    if effect.technology:
        draft.emit(e.TechnologyGained(seat, effect.technology))
    tracks.gain_coins(draft, seat, effect.coins, "action")
    tracks.develop(rules, draft, seat, effect.development)
    corpses.bury(draft, seat, effect.bury)


@EFFECT_OFFERS.on(kinds.Recruit)
def _recruits(rules: Orleans, state: State, seat: int, effect: kinds.Recruit) -> Commands:
    possible = (kind for kind in effect.types if not recruiting_obstacle(rules, state, seat, kind))
    return tuple(map(c.Recruit, possible))


@EFFECT_ANSWERS.on(kinds.Recruit)
def _recruit(
    rules: Orleans, draft: Draft, seat: int, effect: kinds.Recruit, command: c.Recruit
) -> None:
    draft.emit(e.FollowerRecruited(seat, command.follower))
    if command.follower != "monk":
        tracks.step(rules, draft, seat, command.follower)


@EFFECT_OFFERS.on(kinds.Move)
def _moves(rules: Orleans, state: State, seat: int, effect: kinds.Move) -> Commands:
    return travel.moves(rules, state.seats[seat].town, effect.by)


@EFFECT_ANSWERS.on(kinds.Move)
def _move(rules: Orleans, draft: Draft, seat: int, effect: kinds.Move, command: c.Move) -> None:
    travel.move(rules, draft, seat, command)


@EFFECT_OFFERS.on(kinds.BuyDevelopment)
def _amounts(rules: Orleans, state: State, seat: int, effect: kinds.BuyDevelopment) -> Commands:
    return tuple(map(c.Develop, range(1, min(effect.max, state.seats[seat].coins) + 1)))


@EFFECT_ANSWERS.on(kinds.BuyDevelopment)
def _buy_development(
    rules: Orleans, draft: Draft, seat: int, effect: kinds.BuyDevelopment, command: c.Develop
) -> None:
    tracks.pay_coins(draft, seat, command.steps, "action")
    tracks.develop(rules, draft, seat, command.steps)


@EFFECT_OFFERS.on(kinds.TakeIndulgence)
def _cards(rules: Orleans, state: State, seat: int, effect: kinds.TakeIndulgence) -> Commands:
    takes = tuple(map(c.TakeCard, state.display))
    return (*takes, c.DrawCard()) if state.pile_size else takes


@EFFECT_ANSWERS.on(kinds.TakeIndulgence)
def _take_card(
    rules: Orleans, draft: Draft, seat: int, effect: kinds.TakeIndulgence, command: c.Command
) -> None:
    if isinstance(command, c.TakeCard):
        indulgence.take(rules, draft, seat, command.card)
    else:
        indulgence.draw(rules, draft, seat)
