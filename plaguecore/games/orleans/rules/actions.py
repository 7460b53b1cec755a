"""The actions phase: a turn, and what each kind of place does."""

from plaguecore.engine import interned
from plaguecore.games.orleans import commands as cmd, events as ev
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import Follower
from plaguecore.games.orleans.questions import WhichDeed, WhichEffect
from plaguecore.games.orleans.rules import (
    corpses,
    deeds,
    followers,
    indulgence,
    technology,
    tracks,
    travel,
)
from plaguecore.games.orleans.rules.asking import ANSWERS, OPTIONS, Commands, Table, offer
from plaguecore.games.orleans.state import Seat, State
from plaguecore.games.orleans.tables import Tables

_PASS = (cmd.Pass(),)
_passed = interned(ev.Passed)
_began = interned(ev.ActionBegan)
_ended = interned(ev.ActionEnded)


def turn_options(t: Tables, state: State, seat: int) -> Commands:
    commands: Commands = ()
    for act in t.activated(state.seats[seat]):
        if not obstacle(t, state, seat, act.place):
            commands += (act,)
    return commands + indulgence.payable(t, state, seat) + _PASS


def obstacle(t: Tables, state: State, seat: int, place: str) -> str | None:
    """Why one of a seat's places cannot act even when activated, as a refusal code."""
    mine, decree = state.seats[seat], t.event_effect(state)
    if type(decree) is kinds.Forbid and place in decree.places:
        return "forbidden"
    if decree.kind == "no_technology" and "technology" in mine.places[place]:
        return "sabotage"
    if decree.kind == "no_doctor" and "doctor" in mine.places[place]:  # OR-23
        return "quarantine"
    fee = t.edicts(state.plague_cards).fees.get(place, 0)
    if mine.coins < fee:  # OR-36: a price, not a debt
        return "too_few_coins"
    match effect := t.places[place].effect:
        case kinds.SendToDeeds():
            return None if any(deeds.sendings(t, state, seat, place)) else "no_deed_open"
        case kinds.Recruit():
            obstacles = [recruiting_obstacle(t, state, seat, kind) for kind in effect.types]
            return obstacles[0] if all(obstacles) else None
        case kinds.Move():
            return None if travel.moves(t, mine.town, effect.by) else "no_route"
        case kinds.BuildStation():
            return travel.building_obstacle(t, state, seat)
        case kinds.Gain():
            return _gaining_obstacle(state, mine, effect)
        case kinds.BuyDevelopment():
            return None if mine.coins > fee else "too_few_coins"
        case kinds.TakeIndulgence():
            return None if state.display or state.pile_size else "no_card_left"
    return None


def recruiting_obstacle(t: Tables, state: State, seat: int, follower: Follower) -> str | None:
    if not state.supply[follower]:
        return "follower_exhausted"
    return None if follower == "monk" else tracks.step_obstacle(t, state, seat, follower)


def _gaining_obstacle(state: State, mine: Seat, effect: kinds.Gain) -> str | None:
    if effect.good and not state.goods_market[effect.good]:
        return "good_exhausted"
    if state.supply["technology"] < effect.technology:  # OR-5
        return "technology_exhausted"
    return "no_corpse" if effect.bury and "corpse" not in mine.market else None


def pass_turn(t: Tables, draft: Table, seat: int, command: cmd.Pass) -> None:
    draft.emit(_passed(seat))
    technology.open_window(t, draft, seat)


def act(t: Tables, draft: Table, seat: int, command: cmd.Act) -> None:
    place = command.place
    draft.emit(_began(seat, place))
    tracks.pay_coins(draft, seat, t.edicts(draft.state.plague_cards).fees.get(place, 0), "fee")
    mine = draft.state.seats[seat]
    match effect := t.places[place].effect:
        case kinds.SendToDeeds():
            offer(t, draft, WhichDeed(seat, False, 0))
        case kinds.BuildStation():
            draft.emit(ev.StationBuilt(seat, mine.town))
        case kinds.Gain():
            _gain(t, draft, seat, effect)
        case kinds.CoinsPer():
            tracks.gain_coins(draft, seat, tracks.coins_for(mine, effect), "action")
        case kinds.DrawAndPlace():
            followers.draw_and_place(t, draft, seat, effect)
        case _:
            offer(t, draft, WhichEffect(seat, place))


def finish_action(t: Tables, draft: Table, seat: int, place: str) -> None:
    """Only now do the followers return, so an action never draws its own."""
    if not isinstance(t.places[place].effect, kinds.SendToDeeds):
        followers.return_followers(draft, seat, place)
    draft.emit(_ended(seat, place))
    indulgence.fulfil_triggered(t, draft, seat)
    indulgence.open_window(t, draft, seat)


def _gain(t: Tables, draft: Table, seat: int, effect: kinds.Gain) -> None:
    if effect.good:
        draft.emit(ev.GoodGained(seat, effect.good, None))
    if effect.technology:
        draft.emit(ev.TechnologyGained(seat, effect.technology))
    tracks.gain_coins(draft, seat, effect.coins, "action")
    tracks.develop(t, draft, seat, effect.development)
    corpses.bury(draft, seat, effect.bury)


@OPTIONS.on(kinds.Recruit)
def _recruits(t: Tables, state: State, seat: int, effect: kinds.Recruit) -> Commands:
    return tuple(
        cmd.Recruit(kind) for kind in effect.types if not recruiting_obstacle(t, state, seat, kind)
    )


@ANSWERS.on(kinds.Recruit)
def _recruit(
    t: Tables, draft: Table, seat: int, effect: kinds.Recruit, command: cmd.Recruit
) -> None:
    draft.emit(ev.FollowerRecruited(seat, command.follower))
    if command.follower != "monk":
        tracks.step(t, draft, seat, command.follower)


@OPTIONS.on(kinds.Move)
def _moves(t: Tables, state: State, seat: int, effect: kinds.Move) -> Commands:
    return travel.moves(t, state.seats[seat].town, effect.by)


@ANSWERS.on(kinds.Move)
def _move(t: Tables, draft: Table, seat: int, effect: kinds.Move, command: cmd.Move) -> None:
    travel.move(t, draft, seat, command)


@OPTIONS.on(kinds.BuyDevelopment)
def _amounts(t: Tables, state: State, seat: int, effect: kinds.BuyDevelopment) -> Commands:
    return tuple(map(cmd.Develop, range(1, min(effect.max, state.seats[seat].coins) + 1)))


@ANSWERS.on(kinds.BuyDevelopment)
def _buy_development(
    t: Tables, draft: Table, seat: int, effect: kinds.BuyDevelopment, command: cmd.Develop
) -> None:
    tracks.pay_coins(draft, seat, command.steps, "action")
    tracks.develop(t, draft, seat, command.steps)


@OPTIONS.on(kinds.TakeIndulgence)
def _cards(t: Tables, state: State, seat: int, effect: kinds.TakeIndulgence) -> Commands:
    takes = tuple(map(cmd.TakeCard, state.display))
    return (*takes, indulgence.DRAW_CARD) if state.pile_size else takes


@ANSWERS.on(kinds.TakeIndulgence)
def _take_card(
    t: Tables, draft: Table, seat: int, effect: kinds.TakeIndulgence, command: cmd.Command
) -> None:
    if isinstance(command, cmd.TakeCard):
        indulgence.take(t, draft, seat, command.card)
    else:
        indulgence.draw(t, draft, seat)
