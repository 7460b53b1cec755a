"""Copies of Fleas with one fault each, and checks that fail, where any process can import them."""

import itertools
import os
from pathlib import Path

import attrs

import plaguecore as pc
from tests.toy import CardDealt, CardPlayed, Creep, Fleas, PlayCard, Roll, Scored, TurnBegan


class LosesLice(Fleas):
    def evolve(self, state, event):
        after = super().evolve(state, event)
        lost = isinstance(event, CardPlayed) and event.card == "louse"
        return pc.replace(after, discards=state.discards) if lost else after


class CrashesOnDoubleSix(Fleas):
    def decide(self, draft, seat, command):
        super().decide(draft, seat, command)
        if [value for _, value in draft._draws] == [6, 6]:
            raise ZeroDivisionError("two sixes")


class HasTwoBugs(LosesLice, CrashesOnDoubleSix):
    pass


class CrashesInSetup(Fleas):
    def setup(self, draft):
        super().setup(draft)
        if self.players > 2 and ("flea",) in draft.state.hands:
            raise KeyError("flea")


class CrashesInLegal(Fleas):
    def legal(self, state, seat):
        if state.turn == 4:
            raise IndexError
        return super().legal(state, seat)


class Dazed(pc.Strategist):
    def rate(self, game, seat):
        if game.state.turn == 3:
            raise OverflowError("dazed")
        return [0] * len(game.legal(seat))


class CrashesInBot(Fleas):
    strategist = Dazed


class Trap(Fleas):
    """Once a tick is played nobody can win."""

    def result(self, state):
        return None if "tick" in state.discards else super().result(state)


class Loops(Fleas):
    def decide(self, draft, seat, command):
        while command == Creep(2):
            pass
        super().decide(draft, seat, command)


class DealsFromASet(Fleas):
    def setup(self, draft):
        cards = list({"flea", "louse", "rat", "tick"})
        for seat in range(self.players * self.options.cards):
            draft.emit(CardDealt(seat, card := draft.draw("deck", cards)))
            cards.remove(card)
        draft.emit(TurnBegan())


class ListsFromASet(Fleas):
    """From the third turn on, the legal commands come in the order of a set."""

    def legal(self, state, seat):
        by_text = {str(command): command for command in super().legal(state, seat)}
        return tuple(by_text[text] for text in (set(by_text) if state.turn > 2 else by_text))


class EndsLate(Fleas):
    def legal(self, state, seat):
        return super().legal(state, seat) or (Roll(),)


class WaitsForNobody(Fleas):
    def to_act(self, state):
        return () if state.turn == 3 else super().to_act(state)


class HasADeadEnd(Fleas):
    def legal(self, state, seat):
        return () if state.turn == 3 else super().legal(state, seat)


class ListsTwice(Fleas):
    def legal(self, state, seat):
        return super().legal(state, seat) * 2


class RedactsNothing(Fleas):
    def redact(self, event, seat):
        return event


class LeaksInStatus(Fleas):
    def status(self, state):
        return pc.Status(state.turn, str(state.hands), state.scores)


class ImaginesNoCards(Fleas):
    def imagine(self, view, seat, chance):
        return pc.replace(view, hands=((),) * self.players)


class ImaginesOwnCard(Fleas):
    def imagine(self, view, seat, chance):
        return pc.replace(view, hands=(("gnat",),) * self.players)


class ImaginesAtRandom(Fleas):
    count = itertools.count()

    def imagine(self, view, seat, chance):
        hands = (h if s == seat else (f"gnat{next(self.count)}",) for s, h in enumerate(view.hands))
        return pc.replace(view, hands=tuple(hands))


class HoldsAList(Fleas):
    def initial(self):
        return pc.replace(super().initial(), scores=([],) * self.players)

    def result(self, state):
        return None


class HoldsAWrongType(Fleas):
    def initial(self):
        return pc.replace(super().initial(), discards=(7,))

    def check(self, state):
        return ()

    def setup(self, draft):
        draft.emit(TurnBegan())


class EmitsAWrongType(Fleas):
    def decide(self, draft, seat, command):
        draft.emit(Scored(seat, True))


class ChangesStateDirectly(Fleas):
    view = pc.Rules.view

    def decide(self, draft, seat, command):
        super().decide(draft, seat, command)
        draft.state = pc.replace(draft.state, turn=draft.state.turn + self.players)


class CountsItsCalls(Fleas):
    calls = itertools.count()

    def decide(self, draft, seat, command):
        draft.emit(Scored(seat, next(self.calls) % 1000 * (command == Creep(1))))
        draft.emit(TurnBegan())


class CannotBeTyped(Fleas):
    def legal(self, state, seat):
        return (*super().legal(state, seat), PlayCard("Two Words"))


class ForgetsInReindex(Fleas):
    def reindex(self, state):
        return attrs.evolve(state, turn=0)


def nobody_scores_ten(game):
    assert max(game.status.scores) < 10, "ten points"


def no_rat_is_played(game):
    return "rat" not in game.state.discards


def die_once(marker, parent, game):
    """Ends the first worker that comes to a finished game of four players."""
    if game.result and len(game.players) == 4 and os.getpid() != parent:
        try:
            Path(marker).touch(exist_ok=False)
        except FileExistsError:
            return
        os._exit(1)


def die(game):
    os._exit(1)
