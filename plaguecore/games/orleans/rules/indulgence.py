"""Indulgence cards: taking them and fulfilling them."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import IndulgenceCard, kinds
from plaguecore.games.orleans.components.names import Back, Counter, Track
from plaguecore.games.orleans.rules import corpses, tracks
from plaguecore.games.orleans.rules.dispatch import DECIDE, QUESTIONS, Commands, Draft, e
from plaguecore.games.orleans.state import Seat, State, questions as q
from plaguecore.kit import FrozenMap

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


def next_card(rules: Orleans, draft: Draft, back: Back) -> str:
    return draft.draw(f"cards-{back.lower()}", rules.index.unseen(draft.state, back))


def turn_up(rules: Orleans, draft: Draft) -> None:
    if draft.state.pile_size:
        draft.emit(e.CardTurnedUp(next_card(rules, draft, "C"), None))


def take(rules: Orleans, draft: Draft, seat: int, card: str) -> None:
    draft.emit(e.CardTaken(seat, card))
    turn_up(rules, draft)


def draw(rules: Orleans, draft: Draft, seat: int) -> None:
    """OR-30: an unusable card goes to the display, and the second is kept whatever it is."""
    card = next_card(rules, draft, "C")
    if is_unusable(draft.state.seats[seat], rules.index.cards[card]) and draft.state.pile_size > 1:
        draft.emit(e.CardTurnedUp(card, seat))
        card = next_card(rules, draft, "C")
    draft.emit(e.CardDrawn(seat, "C", card))


def counted(mine: Seat, counter: Counter) -> int:
    if counter == "stations":
        return len(mine.stations)
    if counter in ("status", "citizens", "followers_sent"):
        return cast(int, getattr(mine, counter))
    return mine.tracks[cast(Track, counter.removesuffix("_track"))]


def is_unusable(mine: Seat, card: IndulgenceCard) -> bool:
    goal = card.condition
    return isinstance(goal, kinds.Reach) and counted(mine, goal.counter) >= goal.value


def can_pay(mine: Seat, goal: kinds.Condition) -> bool:
    if type(goal) is not kinds.Payment or mine.coins < goal.coins:
        return False
    return goal.town in (None, mine.town) and _covers(mine.goods, goal.goods)


def _covers(goods: FrozenMap[str, int], price: FrozenMap[str, int]) -> bool:
    for good, count in price.items():  # noqa: SIM110 - asked at every turn, and `all` is slower
        if goods.get(good, 0) < count:
            return False
    return True


def is_closing_day(rules: Orleans, state: State) -> bool:
    return rules.index.event_effect(state).kind == "no_indulgence"


def payable(rules: Orleans, state: State, seat: int) -> tuple[c.Fulfil, ...]:
    commands: tuple[c.Fulfil, ...] = ()
    for card in state.hands[seat]:
        if card in rules.index.payments and can_pay(state.seats[seat], rules.index.payments[card]):
            commands += (c.Fulfil(card),)
    return () if commands and is_closing_day(rules, state) else commands


@DECIDE.on(c.Fulfil)
def pay_for(rules: Orleans, draft: Draft, seat: int, command: c.Fulfil) -> None:
    price = rules.index.payments[command.card]
    tracks.pay_coins(draft, seat, price.coins, "card")
    for good in rules.index.goods:
        if count := price.goods.get(good):
            draft.emit(e.GoodsGiven(seat, good, count))
    _reveal(rules, draft, seat, rules.index.cards[command.card])


def fulfil_triggered(rules: Orleans, draft: Draft, seat: int) -> None:
    """OR-26: a visit or a rise fulfils its card at once. OR-28: on Closing Day it is wasted.

    `before` is the seat ahead of this action or event, so what it had reached earlier never counts.
    """
    state = draft.state
    before, mine = state.before, state.seats[seat]
    if before is None or before is mine:
        return
    for card in state.hands[seat]:
        goal = rules.index.cards[card].condition
        if type(goal) is kinds.Visit:
            met = before.town != goal.town == mine.town  # OR-33: only where the move ends
        elif type(goal) is kinds.Reach:  # OR-27: only the rise counts
            met = counted(before, goal.counter) < goal.value <= counted(mine, goal.counter)
        else:
            continue
        if met and not is_closing_day(rules, state):
            _reveal(rules, draft, seat, rules.index.cards[card])


def _reveal(rules: Orleans, draft: Draft, seat: int, card: IndulgenceCard) -> None:
    draft.emit(e.CardFulfilled(seat, card.id, card.points))
    mine = draft.state.seats[seat]
    corpses.bury(draft, seat, mine.market.count("corpse"))
    if mine.cemetery:
        draft.emit(e.CorpsesBuried(seat, mine.cemetery, "cemetery"))
    effects = (rules.index.tiles[tile].effect for tile in mine.place_tiles)
    # The Medicinal Spring reaches into the bag as well.
    cleansed = sum(effect.per_card for effect in effects if isinstance(effect, kinds.CleanseBag))
    if count := min(cleansed, mine.bag.count("corpse")):
        draft.emit(e.CorpsesBuried(seat, count, "bag"))


def open_window(rules: Orleans, draft: Draft, seat: int) -> None:
    """Any seat with a hand is asked: to skip it would show what the hand cannot do."""
    if draft.state.hands[seat] and not is_closing_day(rules, draft.state):
        draft.emit(e.QuestionAsked(q.CardWindow(seat)))


@QUESTIONS.offer(q.CardWindow)
def _window_options(rules: Orleans, state: State, question: q.CardWindow) -> Commands:
    commands = payable(rules, state, question.seat)
    if commands and state.phase == "event" and (before := state.before):  # OR-29
        prices = rules.index.payments
        commands = tuple(it for it in commands if not can_pay(before, prices[it.card]))
    return (*commands, c.Done())


@QUESTIONS.answer(q.CardWindow, c.Fulfil, c.Done)
def _use_window(rules: Orleans, draft: Draft, question: q.CardWindow, command: c.Command) -> None:
    if isinstance(command, c.Fulfil):
        pay_for(rules, draft, question.seat, command)
        open_window(rules, draft, question.seat)
