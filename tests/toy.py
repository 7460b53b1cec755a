"""Fleas, a tiny game with dice, hidden hands and a card played out of turn, to test the engine."""

from typing import ClassVar, Literal

from attrs import field, frozen

import plaguecore as pc
from plaguecore.kit import put, without

DECK = ("flea", "louse", "rat", "rat", "tick", "tick")


@frozen
class Options:
    goal: int = field(default=20, metadata=pc.about("The score that wins.", examples=[5, 30]))
    cards: bool = field(default=True, metadata=pc.about("Deal each seat a card."))


@frozen(slots=False)
class State:
    scores: tuple[int, ...]
    hands: tuple[tuple[str | pc.Hidden, ...], ...]
    discards: tuple[str, ...] = ()
    turn: int = 0


@frozen
class Roll(pc.BaseCommand):
    """Roll a die and score it, or with `twice` score the lower of two, doubled."""

    tag: ClassVar[str] = "roll"
    twice: bool = False


@frozen
class Creep(pc.BaseCommand):
    """Score 1 or 2 without a roll."""

    tag: ClassVar[str] = "creep"
    points: Literal[1, 2]


@frozen
class PlayCard(pc.BaseCommand):
    """At any time, discard a card for 3 points."""

    tag: ClassVar[str] = "play_card"
    card: str


@frozen
class CardDealt(pc.BaseEvent):
    """A seat got a card."""

    tag: ClassVar[str] = "card_dealt"
    seat: int
    card: str | pc.Hidden


@frozen
class CardPlayed(pc.BaseEvent):
    """A seat discarded a card."""

    tag: ClassVar[str] = "card_played"
    seat: int
    card: str


@frozen
class Scored(pc.BaseEvent):
    """A seat gained points."""

    tag: ClassVar[str] = "scored"
    seat: int
    points: int


@frozen
class TurnBegan(pc.BaseEvent):
    """The next turn began."""

    tag: ClassVar[str] = "turn_began"


Command = Roll | Creep | PlayCard
Event = CardDealt | CardPlayed | Scored | TurnBegan


def deck(state):
    left = DECK
    for card in (*state.discards, *(card for hand in state.hands for card in hand)):
        left = left if card is pc.HIDDEN else without(left, card)
    return left


class Fleas(pc.Rules[State, Command, Event, Options]):
    """A race to a score."""

    id = "fleas"
    name = "Fleas"
    player_counts = range(2, 5)

    def initial(self):
        return State((0,) * self.players, ((),) * self.players)

    def setup(self, draft):
        for seat in range(self.players * self.options.cards):
            draft.emit(CardDealt(seat, draft.draw("deck", deck(draft.state))))
        draft.emit(TurnBegan())

    def to_act(self, state):
        return () if self.result(state) else ((state.turn - 1) % self.players,)

    def legal(self, state, seat):
        if self.result(state):
            return ()
        moves = (Roll(), Roll(True), Creep(1), Creep(2)) if seat in self.to_act(state) else ()
        return (*moves, *map(PlayCard, state.hands[seat]))

    def decide(self, draft, seat, command):
        match command:
            case PlayCard(card):
                draft.emit(CardPlayed(seat, card))
                draft.emit(Scored(seat, 3))
                return
            case Roll(twice):
                dice = [draft.draw("die", range(1, 7)) for _ in range(1 + twice)]
                draft.emit(Scored(seat, min(dice) * len(dice)))
            case Creep(points):
                draft.emit(Scored(seat, points))
        draft.emit(TurnBegan())

    def evolve(self, state, event):
        match event:
            case CardDealt(seat, card):
                return pc.replace(state, hands=put(state.hands, seat, (card,)))
            case CardPlayed(seat, card):
                hands = put(state.hands, seat, ())
                return pc.replace(state, hands=hands, discards=(*state.discards, card))
            case Scored(seat, points):
                return pc.replace(
                    state, scores=put(state.scores, seat, state.scores[seat] + points)
                )
        return pc.replace(state, turn=state.turn + 1)

    def status(self, state):
        return pc.Status(state.turn, "race", state.scores)

    def result(self, state):
        if max(state.scores) < self.options.goal:
            return None
        return pc.Result.ranked(state.scores, state.scores, "goal")

    def check(self, state):
        if len(state.discards) + sum(map(len, state.hands)) != self.players * self.options.cards:
            yield "a card was lost or gained"

    def view(self, state, seat):
        hands = (h if s == seat else (pc.HIDDEN,) * len(h) for s, h in enumerate(state.hands))
        return pc.replace(state, hands=tuple(hands))

    def redact(self, event, seat):
        if isinstance(event, CardDealt) and event.seat != seat:
            return CardDealt(event.seat, pc.HIDDEN)
        return event

    def imagine(self, view, seat, chance):
        for other, hand in enumerate(view.hands):
            if pc.HIDDEN in hand:
                card = chance.draw("deck", deck(view))
                view = pc.replace(view, hands=put(view.hands, other, (card,)))
        return view


def crept(steps, goal=10**6):
    """A seeded game in which two seats have crept forward for so many steps."""
    game = pc.new(Fleas, seed=1, options={"goal": goal})
    for _ in range(steps):
        game = game.play(game.to_act[0], Creep(1))
    return game
