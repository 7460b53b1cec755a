"""The hour glass tiles: which one comes up, and what each kind does to a seat."""

from collections.abc import Iterable
from typing import cast

from plaguecore.engine import interned
from plaguecore.games.orleans import commands as cmd, events as ev
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import FOLLOWERS, TRACKS, Follower
from plaguecore.games.orleans.questions import WhichEffect, WhichShield
from plaguecore.games.orleans.rules import (
    corpses,
    followers,
    indulgence,
    technology,
    torture,
    tracks,
    travel,
)
from plaguecore.games.orleans.rules.asking import (
    ANSWERS,
    DECLINE,
    OPTIONS,
    Commands,
    Table,
    ask,
    offer,
)
from plaguecore.games.orleans.state import Seat, State
from plaguecore.games.orleans.tables import Tables

_PAY = cmd.Pay()
_met = interned(ev.EventMet)
_resolved = interned(ev.EventResolved)
_which_effect = interned(WhichEffect)
_travel_to = interned(cmd.Travel)
_training = interned(cmd.Train)
_hiring = interned(cmd.Recruit)


def next_tile(t: Tables, draft: Table) -> str:
    """The tile of the coming round. One that is known beforehand needs no draw."""
    state, first = draft.state, t.pack.hour_glass.first
    if not t.plague and first and state.turn == 0:
        return first
    pile = t.piles[t.pack.plague.round_piles[state.turn] if t.plague else ""]
    left = list(pile)
    for tile in (*state.past_events, state.event):
        if tile is not None and tile in left:
            left.remove(tile)
    return pile[0] if len(pile) == 1 else draft.draw("hour-glass", left)


def begin(t: Tables, draft: Table) -> bool:
    """Does what the event does once for all. True if it goes on to each seat in turn."""
    effect = t.event_effect(draft.state)
    if isinstance(effect, kinds.ExtendDisplay):
        indulgence.turn_up(t, draft)
        return False
    return not isinstance(effect, (kinds.Forbid, kinds.Decree))


def meet(t: Tables, draft: Table, seat: int, event: str) -> None:
    draft.emit(_met(seat, event))
    mine = draft.state.seats[seat]
    for tile in mine.place_tiles:  # OR-17
        effect = t.tiles[tile].effect
        if isinstance(effect, kinds.Shield) and event in effect.events and all(mine.places[tile]):
            ask(draft, WhichShield(seat, tile))
            return
    _suffer(t, draft, seat, event)


@OPTIONS.on(WhichShield)
def _shield_options(t: Tables, state: State, seat: int, question: WhichShield) -> Commands:
    return cmd.Shield(), DECLINE


@ANSWERS.on(WhichShield)
def _shield(
    t: Tables, draft: Table, seat: int, question: WhichShield, command: cmd.Command
) -> None:
    event = cast(str, draft.state.event)
    if isinstance(command, cmd.Shield):
        draft.emit(ev.EventShielded(seat, event, question.place))
        followers.return_followers(draft, seat, question.place)
    else:
        _suffer(t, draft, seat, event)


def _suffer(t: Tables, draft: Table, seat: int, event: str) -> None:
    mine = draft.state.seats[seat]
    match effect := t.events[event].effect:
        case kinds.CoinsPer():  # OR-35
            tracks.gain_coins(draft, seat, tracks.coins_for(mine, effect), "event")
        case kinds.Tax():
            torture.owe(t, draft, seat, tax_of(mine, effect), "event")
        case kinds.LoseFollower():
            followers.set_aside(t, draft, seat, effect.draw)
            if not offer(t, draft, _which_effect(seat, event)):
                followers.put_back(draft, seat)
        case kinds.DrawAndPlace():
            followers.draw_and_place(t, draft, seat, effect)
        case kinds.Outbreak():  # OR-20
            if mine.doctor == "aside":
                draft.emit(ev.DoctorArrived(seat))
            corpses.arrive(t, draft, seat)
        case kinds.Uprising():
            _end_uprising(t, draft, seat, effect)
        case _:
            offer(t, draft, _which_effect(seat, event))


def finish(t: Tables, draft: Table, seat: int, event: str) -> None:
    draft.emit(_resolved(seat))
    if draft.state.hands[seat]:
        indulgence.fulfil_triggered(t, draft, seat)
        if t.events[event].card_window:
            indulgence.open_window(t, draft, seat)


def tax_of(mine: Seat, effect: kinds.Tax) -> int:
    return (sum(mine.goods.values()) if effect.per == "goods" else mine.status) // effect.every


def _end_uprising(t: Tables, draft: Table, seat: int, effect: kinds.Uprising) -> None:
    mine = draft.state.seats[seat]
    for place in sorted({manned.place for manned in t.recalls(mine._manned)}):
        pieces, shown = mine.places[place], t.places[place].slots
        rebels = [
            slot
            for slot, piece in enumerate(pieces)
            if piece in ("farmer", "own_farmer") and shown[slot] in effect.stands_for
        ]
        followers.return_followers(draft, seat, place, rebels)


@OPTIONS.on(kinds.Harvest, kinds.Retraining)
def _goods_or_coins(
    t: Tables, state: State, seat: int, effect: kinds.Harvest | kinds.Retraining
) -> Commands:
    """OR-13: torture cannot be chosen, and the base game's Harvest takes food if there is any."""
    mine, harvest = state.seats[seat], isinstance(effect, kinds.Harvest)
    goods = (good for good in t.goods.values() if good.food or not harvest)
    gifts = tuple(cmd.Give(good.id) for good in goods if good.id in mine.goods)
    must_give = mine.coins < effect.coins or (
        isinstance(effect, kinds.Harvest) and effect.food_first
    )
    return gifts if gifts and must_give else (*gifts, _PAY)


@ANSWERS.on(kinds.Harvest, kinds.Retraining)
def _give_or_pay(
    t: Tables,
    draft: Table,
    seat: int,
    effect: kinds.Harvest | kinds.Retraining,
    command: cmd.Command,
) -> None:
    if not isinstance(command, cmd.Give):
        torture.owe(t, draft, seat, effect.coins, "event")
        return
    draft.emit(ev.GoodsGiven(seat, command.good, 1))
    if isinstance(effect, kinds.Retraining):
        tracks.develop(t, draft, seat, t.goods[command.good].points)


@OPTIONS.on(kinds.LoseFollower)
def _victims(t: Tables, state: State, seat: int, effect: kinds.LoseFollower) -> Commands:
    drawn = state.seats[seat].drawn
    return tuple(cmd.Forfeit("follower", kind) for kind in FOLLOWERS if kind in drawn)


@ANSWERS.on(kinds.LoseFollower)
def _lose_follower(
    t: Tables, draft: Table, seat: int, effect: kinds.LoseFollower, command: cmd.Forfeit
) -> None:
    draft.emit(ev.FollowerLost(seat, cast(Follower, command.which)))
    followers.put_back(draft, seat)


def _for_sale(state: State, seat: int, cost: int, wares: Iterable[cmd.Command]) -> Commands:
    return (*wares, DECLINE) if state.seats[seat].coins >= cost else (DECLINE,)


@OPTIONS.on(kinds.Training)
def _trainings(t: Tables, state: State, seat: int, effect: kinds.Training) -> Commands:
    """OR-32: the supply of followers plays no part."""
    steps = (
        _training(track) for track in TRACKS if not tracks.step_obstacle(t, state, seat, track)
    )
    return _for_sale(state, seat, effect.cost, steps)


@ANSWERS.on(kinds.Training)
def _train(t: Tables, draft: Table, seat: int, effect: kinds.Training, command: cmd.Train) -> None:
    tracks.pay_coins(draft, seat, effect.cost, "event")
    tracks.step(t, draft, seat, command.track)
    if command.track == "craftsman":  # OR-32: the seat has passed already
        technology.open_window(t, draft, seat)


@OPTIONS.on(kinds.BuyIndulgence)
def _consolations(t: Tables, state: State, seat: int, effect: kinds.BuyIndulgence) -> Commands:
    return _for_sale(state, seat, effect.cost, [indulgence.DRAW_CARD] if state.pile_size else [])


@ANSWERS.on(kinds.BuyIndulgence)
def _buy_card(
    t: Tables, draft: Table, seat: int, effect: kinds.BuyIndulgence, command: cmd.DrawCard
) -> None:
    tracks.pay_coins(draft, seat, effect.cost, "event")
    indulgence.draw(t, draft, seat)


@OPTIONS.on(kinds.BuyFollower)
def _hirelings(t: Tables, state: State, seat: int, effect: kinds.BuyFollower) -> Commands:
    return _for_sale(
        state, seat, effect.cost, (_hiring(kind) for kind in TRACKS if state.supply[kind])
    )


@ANSWERS.on(kinds.BuyFollower)
def _buy_follower(
    t: Tables, draft: Table, seat: int, effect: kinds.BuyFollower, command: cmd.Recruit
) -> None:
    tracks.pay_coins(draft, seat, effect.cost, "event")
    draft.emit(ev.FollowerRecruited(seat, command.follower))


@OPTIONS.on(kinds.PaidMove)
def _voyages(t: Tables, state: State, seat: int, effect: kinds.PaidMove) -> Commands:
    return _for_sale(state, seat, effect.cost, travel.moves(t, state.seats[seat].town, None))


@ANSWERS.on(kinds.PaidMove)
def _buy_move(
    t: Tables, draft: Table, seat: int, effect: kinds.PaidMove, command: cmd.Move
) -> None:
    tracks.pay_coins(draft, seat, effect.cost, "event")
    travel.move(t, draft, seat, command)


@OPTIONS.on(kinds.PaidBurial)
def _burials(t: Tables, state: State, seat: int, effect: kinds.PaidBurial) -> Commands:
    mine = state.seats[seat]
    most = min(mine.market.count("corpse"), mine.coins // effect.cost)
    return tuple(map(cmd.Bury, range(most + 1)))


@ANSWERS.on(kinds.PaidBurial)
def _buy_burial(
    t: Tables, draft: Table, seat: int, effect: kinds.PaidBurial, command: cmd.Bury
) -> None:
    tracks.pay_coins(draft, seat, effect.cost * command.count, "event")
    corpses.bury(draft, seat, command.count)


@OPTIONS.on(kinds.LoseTechnology)
def _gear_wheels(t: Tables, state: State, seat: int, effect: kinds.LoseTechnology) -> Commands:
    return torture.technology(state.seats[seat])


@ANSWERS.on(kinds.LoseTechnology)
def _lose_technology(
    t: Tables, draft: Table, seat: int, effect: kinds.LoseTechnology, command: cmd.Forfeit
) -> None:
    draft.emit(ev.TechnologyLost(seat, command.which, True))  # OR-34


@OPTIONS.on(kinds.LosePlaceTile)
def _buildings(t: Tables, state: State, seat: int, effect: kinds.LosePlaceTile) -> Commands:
    return torture.place_tiles(state.seats[seat])


@ANSWERS.on(kinds.LosePlaceTile)
def _burn(
    t: Tables, draft: Table, seat: int, effect: kinds.LosePlaceTile, command: cmd.Forfeit
) -> None:
    torture.lose_place_tile(t, draft, seat, cast(str, command.which))


@OPTIONS.on(kinds.FastTravel)
def _destinations(t: Tables, state: State, seat: int, effect: kinds.FastTravel) -> Commands:
    near = t.distances(state.seats[seat].town)
    return (
        *(_travel_to(town) for town in sorted(near) if 0 < near[town] <= effect.max_steps),
        DECLINE,
    )


@ANSWERS.on(kinds.FastTravel)
def _travel(
    t: Tables, draft: Table, seat: int, effect: kinds.FastTravel, command: cmd.Travel
) -> None:
    draft.emit(ev.MerchantMoved(seat, draft.state.seats[seat].town, command.to, None))
