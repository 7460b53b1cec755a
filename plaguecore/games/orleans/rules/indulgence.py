"""Indulgence cards: taking them and fulfilling them."""

from typing import cast

from plaguecore.engine import Chance, FrozenMap, interned
from plaguecore.games.orleans import commands as cmd, events as ev
from plaguecore.games.orleans.components import IndulgenceCard, kinds
from plaguecore.games.orleans.components.names import Back, Counter, Track
from plaguecore.games.orleans.questions import CardWindow
from plaguecore.games.orleans.rules import corpses, tracks
from plaguecore.games.orleans.rules.asking import ANSWERS, DONE, OPTIONS, Commands, Table, ask
from plaguecore.games.orleans.state import Seat, State
from plaguecore.games.orleans.tables import Tables

DRAW_CARD = cmd.DrawCard()
_fulfil = interned(cmd.Fulfil)
_window = interned(CardWindow)


def next_card(t: Tables, state: State, chance: Chance, back: Back) -> str:
    return chance.draw(f"cards-{back.lower()}", t.unseen(state, back))


def turn_up(t: Tables, draft: Table) -> None:
    if draft.state.pile_size:
        draft.emit(ev.CardTurnedUp(next_card(t, draft.state, draft, "C"), None))


def take(t: Tables, draft: Table, seat: int, card: str) -> None:
    draft.emit(ev.CardTaken(seat, card))
    turn_up(t, draft)


def draw(t: Tables, draft: Table, seat: int) -> None:
    """OR-30: an unusable card goes to the display, and the second is kept whatever it is."""
    card = next_card(t, draft.state, draft, "C")
    if is_unusable(draft.state.seats[seat], t.cards[card]) and draft.state.pile_size > 1:
        draft.emit(ev.CardTurnedUp(card, seat))
        card = next_card(t, draft.state, draft, "C")
    draft.emit(ev.CardDrawn(seat, "C", card))


def counted(mine: Seat, counter: Counter) -> int:
    match counter:
        case "stations":
            return len(mine.stations)
        case "status":
            return mine.status
        case "citizens":
            return mine.citizens
        case "followers_sent":
            return mine.followers_sent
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


def is_closing_day(t: Tables, state: State) -> bool:
    return t.event_effect(state).kind == "no_indulgence"


def payable(t: Tables, state: State, seat: int) -> tuple[cmd.Fulfil, ...]:
    commands: tuple[cmd.Fulfil, ...] = ()
    for card in state.hands[seat]:
        if card in t.payments and can_pay(state.seats[seat], t.payments[card]):
            commands += (_fulfil(card),)
    return () if commands and is_closing_day(t, state) else commands


def pay_for(t: Tables, draft: Table, seat: int, command: cmd.Fulfil) -> None:
    price = t.payments[command.card]
    tracks.pay_coins(draft, seat, price.coins, "card")
    for good in t.goods:
        if count := price.goods.get(good):
            draft.emit(ev.GoodsGiven(seat, good, count))
    _reveal(t, draft, seat, t.cards[command.card])


def fulfil_triggered(t: Tables, draft: Table, seat: int) -> None:
    """OR-26: a visit or a rise fulfils its card at once. OR-28: on Closing Day it is wasted."""
    state = draft.state
    before, mine = state.before, state.seats[seat]
    if before is None or before is mine:
        return
    for card in state.hands[seat]:
        goal = t.cards[card].condition
        if type(goal) is kinds.Visit:
            met = before.town != goal.town == mine.town  # OR-33: only where the move ends
        elif type(goal) is kinds.Reach:  # OR-27: only the rise counts
            met = counted(before, goal.counter) < goal.value <= counted(mine, goal.counter)
        else:
            continue
        if met and not is_closing_day(t, state):
            _reveal(t, draft, seat, t.cards[card])


def _reveal(t: Tables, draft: Table, seat: int, card: IndulgenceCard) -> None:
    draft.emit(ev.CardFulfilled(seat, card.id, card.points))
    mine = draft.state.seats[seat]
    corpses.bury(draft, seat, len(mine.market))
    if mine.cemetery:
        draft.emit(ev.CorpsesBuried(seat, mine.cemetery, "cemetery"))
    effects = (t.tiles[tile].effect for tile in mine.place_tiles)
    cleansed = sum(effect.per_card for effect in effects if isinstance(effect, kinds.CleanseBag))
    if count := min(cleansed, mine.bag.count("corpse")):
        draft.emit(ev.CorpsesBuried(seat, count, "bag"))


def open_window(t: Tables, draft: Table, seat: int) -> None:
    """Any seat with a hand is asked: to skip it would show what the hand cannot do."""
    if draft.state.hands[seat] and not is_closing_day(t, draft.state):
        ask(draft, _window(seat))


@OPTIONS.on(CardWindow)
def _window_options(t: Tables, state: State, seat: int, question: CardWindow) -> Commands:
    commands = payable(t, state, seat)
    if commands and state.phase == "event" and (before := state.before):  # OR-29
        commands = tuple(c for c in commands if not can_pay(before, t.payments[c.card]))
    return (*commands, DONE)


@ANSWERS.on(CardWindow)
def _use_window(
    t: Tables, draft: Table, seat: int, question: CardWindow, command: cmd.Command
) -> None:
    if isinstance(command, cmd.Fulfil):
        pay_for(t, draft, seat, command)
        open_window(t, draft, seat)
