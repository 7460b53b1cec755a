"""The hour glass tiles: which one comes up, and what each kind does to a seat."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast, get_args

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import FOLLOWERS, TRACKS, Follower
from plaguecore.games.orleans.rules import (
    corpses,
    followers,
    indulgence,
    planning,
    technology,
    torture,
    tracks,
    travel,
)
from plaguecore.games.orleans.rules.dispatch import (
    EFFECT_ANSWERS,
    EFFECT_OFFERS,
    QUESTIONS,
    Commands,
    Draft,
    ask,
    e,
)
from plaguecore.games.orleans.state import Seat, State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans

GoodOrCoins = kinds.Harvest | kinds.Retraining
Loss = kinds.LoseFollower | kinds.LoseTechnology | kinds.LosePlaceTile
Sale = kinds.Training | kinds.BuyIndulgence | kinds.BuyFollower | kinds.PaidMove


def next_tile(rules: Orleans, draft: Draft) -> str:
    """The tile of the coming round. One that is known beforehand needs no draw.

    No stack is built in the setup: each round draws from what is left of its pile (`round_piles`),
    which gives the same odds and leaves no order to hide.
    """
    state, first = draft.state, rules.components.hour_glass.first
    if not rules.options.plague and first and state.turn == 0:
        return first
    pile = rules.index.piles[
        rules.components.plague.round_piles[state.turn] if rules.options.plague else ""
    ]
    left = list(pile)
    for tile in (*state.past_events, state.event):
        if tile is not None and tile in left:
            left.remove(tile)
    return pile[0] if len(pile) == 1 else draft.draw("hour-glass", left)


def begin(rules: Orleans, draft: Draft) -> bool:
    """Does what the event does once for all. True if it goes on to each seat in turn."""
    effect = rules.index.event_effect(draft.state)
    if isinstance(effect, kinds.ExtendDisplay):
        indulgence.turn_up(rules, draft)
        return False
    return not isinstance(effect, (kinds.Forbid, kinds.Decree))


def meet(rules: Orleans, draft: Draft, seat: int, event: str) -> None:
    draft.emit(e.EventMet(seat, event))
    mine = draft.state.seats[seat]
    for tile in mine.place_tiles:  # OR-17
        effect = rules.index.tiles[tile].effect
        if isinstance(effect, kinds.Shield) and event in effect.events and all(mine.places[tile]):
            draft.emit(e.QuestionAsked(q.WhichShield(seat, tile)))
            return
    _suffer(rules, draft, seat, event)


@QUESTIONS.offer(q.WhichShield)
def _shield_options(rules: Orleans, state: State, question: q.WhichShield) -> Commands:
    return c.Shield(), c.Decline()


@QUESTIONS.answer(q.WhichShield, c.Shield, c.Decline)
def _shield(rules: Orleans, draft: Draft, question: q.WhichShield, command: c.Command) -> None:
    seat, event = question.seat, cast(str, draft.state.event)
    if isinstance(command, c.Shield):
        draft.emit(e.EventShielded(seat, event, question.place))
        followers.return_followers(draft, seat, question.place)
    else:
        _suffer(rules, draft, seat, event)


def _suffer(rules: Orleans, draft: Draft, seat: int, event: str) -> None:
    mine = draft.state.seats[seat]
    match effect := rules.index.events[event].effect:
        case kinds.CoinsPer():  # OR-35
            tracks.gain_coins(draft, seat, tracks.coins_for(mine, effect), "event")
        case kinds.Tax():
            torture.owe(rules, draft, seat, tax_of(mine, effect), "event")
        case kinds.LoseFollower():
            followers.set_aside(rules, draft, seat, effect.draw)
            if not ask(rules, draft, q.WhichEffect(seat, event)):
                followers.put_back(draft, seat)
        case kinds.DrawAndPlace():
            planning.draw_and_place(rules, draft, seat, effect)
        case kinds.Outbreak():  # OR-20
            if mine.doctor == "aside":
                draft.emit(e.DoctorArrived(seat))
            corpses.arrive(rules, draft, seat)
        case kinds.Uprising():
            _end_uprising(rules, draft, seat, effect)
        case _:
            ask(rules, draft, q.WhichEffect(seat, event))


def finish(rules: Orleans, draft: Draft, seat: int, event: str) -> None:
    draft.emit(e.EventResolved(seat))
    if draft.state.hands[seat]:
        indulgence.fulfil_triggered(rules, draft, seat)
        if rules.index.events[event].card_window:
            indulgence.open_window(rules, draft, seat)


def tax_of(mine: Seat, effect: kinds.Tax) -> int:
    return (sum(mine.goods.values()) if effect.per == "goods" else mine.status) // effect.every


def _end_uprising(rules: Orleans, draft: Draft, seat: int, effect: kinds.Uprising) -> None:
    mine = draft.state.seats[seat]
    for place in sorted({manned.place for manned in rules.index.slots.recalls(mine)}):
        pieces, shown = mine.places[place], rules.index.places[place].slots
        rebels = [
            slot
            for slot, piece in enumerate(pieces)
            if piece in ("farmer", "own_farmer") and shown[slot] in effect.stands_for
        ]
        followers.return_followers(draft, seat, place, rebels)


@EFFECT_OFFERS.on(*get_args(GoodOrCoins))
def _goods_or_coins(rules: Orleans, state: State, seat: int, effect: GoodOrCoins) -> Commands:
    """OR-13: torture cannot be chosen, and the base game's Harvest takes food if there is any."""
    mine, harvest = state.seats[seat], isinstance(effect, kinds.Harvest)
    goods = (good for good in rules.index.goods.values() if good.food or not harvest)
    gifts = tuple(c.Give(good.id) for good in goods if good.id in mine.goods)
    food_first = isinstance(effect, kinds.Harvest) and effect.food_first
    must_give = food_first or mine.coins < effect.coins
    return gifts if gifts and must_give else (*gifts, c.Pay())


@EFFECT_ANSWERS.on(*get_args(GoodOrCoins))
def _give_or_pay(
    rules: Orleans, draft: Draft, seat: int, effect: GoodOrCoins, command: c.Command
) -> None:
    if not isinstance(command, c.Give):
        torture.owe(rules, draft, seat, effect.coins, "event")
        return
    draft.emit(e.GoodsGiven(seat, command.good, 1))
    if isinstance(effect, kinds.Retraining):
        tracks.develop(rules, draft, seat, rules.index.goods[command.good].points)


@EFFECT_OFFERS.on(*get_args(Loss))
def _at_risk(rules: Orleans, state: State, seat: int, effect: Loss) -> Commands:
    """The seat chooses what it loses. One that has nothing of the kind is spared."""
    mine = state.seats[seat]
    match effect:
        case kinds.LoseFollower():  # a neutral one among those drawn
            return tuple(c.Forfeit("follower", kind) for kind in FOLLOWERS if kind in mine.drawn)
        case kinds.LoseTechnology():
            return torture.technology(mine)
        case kinds.LosePlaceTile():
            return torture.place_tiles(mine)


@EFFECT_ANSWERS.on(*get_args(Loss))
def _lose(rules: Orleans, draft: Draft, seat: int, effect: Loss, command: c.Forfeit) -> None:
    match effect:
        case kinds.LoseFollower():
            draft.emit(e.FollowerLost(seat, cast(Follower, command.which)))
            followers.put_back(draft, seat)
        case kinds.LoseTechnology():  # OR-34: it returns to the supply
            draft.emit(e.TechnologyLost(seat, command.which, True))
        case kinds.LosePlaceTile():
            torture.lose_place_tile(rules, draft, seat, cast(str, command.which))


@EFFECT_OFFERS.on(*get_args(Sale))
def _for_sale(rules: Orleans, state: State, seat: int, effect: Sale) -> Commands:
    """What may be bought, by a seat that has the whole price."""
    wares: Iterable[c.Command]
    match effect:
        case _ if state.seats[seat].coins < effect.cost:
            wares = ()
        case kinds.Training():  # OR-32: the supply of followers plays no part
            wares = [
                c.Train(it) for it in TRACKS if not tracks.step_obstacle(rules, state, seat, it)
            ]
        case kinds.BuyIndulgence():
            wares = [c.DrawCard()] if state.pile_size else []
        case kinds.BuyFollower():  # any but a monk
            wares = [c.Recruit(follower) for follower in TRACKS if state.supply[follower]]
        case kinds.PaidMove():
            wares = travel.moves(rules, state.seats[seat].town, None)
    return (*wares, c.Decline())


@EFFECT_ANSWERS.on(*get_args(Sale))
def _buy(rules: Orleans, draft: Draft, seat: int, effect: Sale, command: c.Command) -> None:
    tracks.pay_coins(draft, seat, effect.cost, "event")
    match command:
        case c.Train(track):
            tracks.step(rules, draft, seat, track)
            if track == "craftsman":  # OR-32: the seat has passed already
                technology.open_window(rules, draft, seat)
        case c.DrawCard():
            indulgence.draw(rules, draft, seat)
        case c.Recruit(follower):  # with no step on its track
            draft.emit(e.FollowerRecruited(seat, follower))
        case c.Move():
            travel.move(rules, draft, seat, command)


@EFFECT_OFFERS.on(kinds.PaidBurial)
def _burials(rules: Orleans, state: State, seat: int, effect: kinds.PaidBurial) -> Commands:
    mine = state.seats[seat]
    most = min(mine.market.count("corpse"), mine.coins // effect.cost)
    return tuple(map(c.Bury, range(most + 1)))


@EFFECT_ANSWERS.on(kinds.PaidBurial)
def _buy_burial(
    rules: Orleans, draft: Draft, seat: int, effect: kinds.PaidBurial, command: c.Bury
) -> None:
    tracks.pay_coins(draft, seat, effect.cost * command.count, "event")
    corpses.bury(draft, seat, command.count)


@EFFECT_OFFERS.on(kinds.FastTravel)
def _destinations(rules: Orleans, state: State, seat: int, effect: kinds.FastTravel) -> Commands:
    near = rules.index.distances(state.seats[seat].town)
    towns = [town for town in sorted(near) if 0 < near[town] <= effect.max_steps]
    return (*map(c.Travel, towns), c.Decline())


@EFFECT_ANSWERS.on(kinds.FastTravel)
def _travel(
    rules: Orleans, draft: Draft, seat: int, effect: kinds.FastTravel, command: c.Travel
) -> None:
    draft.emit(e.MerchantMoved(seat, draft.state.seats[seat].town, command.to, None))
