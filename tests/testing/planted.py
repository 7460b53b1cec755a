"""Eight bugs, two a game, each planted in a copy of the rules."""

import attrs

import plaguecore as pc
from plaguecore.games import black_death, carcassonne, iberia, orleans


class LeakedCard(black_death.BlackDeath):
    """Everyone is told when a seat draws the Crusade."""

    def redact(self, event, seat):
        leaks = isinstance(event, black_death.CardDrawn) and event.card == "crusade"
        return event if leaks else super().redact(event, seat)


class CrashInRareCard(black_death.BlackDeath):
    """The one Famine card is looked up in the wrong table."""

    def decide(self, draft, seat, command):
        if isinstance(command, black_death.PlayCard) and command.card == "famine":
            draft.emit(draft.state.moved[command.card])
        super().decide(draft, seat, command)


class LostFollower(carcassonne.Carcassonne):
    """A figure that a flea drives off the board does not reach its supply."""

    def evolve(self, state, event):
        after = super().evolve(state, event)
        lost = isinstance(event, carcassonne.FigureReturned) and event.cause == "flea"
        return pc.replace(after, supplies=state.supplies) if lost else after


class DeadEnd(carcassonne.Carcassonne):
    """A seat with no figure left may not even pass."""

    def legal(self, state, seat):
        stuck = state.phase == "figure" and not any(state.supplies[seat].values())
        return () if stuck else super().legal(state, seat)


class SetOrder(iberia.Iberia):
    """An outbreak lists its neighbours in the order of a set."""

    def decide(self, draft, seat, command):
        super().decide(draft, seat, command)
        for index, event in enumerate(draft._events):
            if isinstance(event, iberia.OutbreakOccurred):
                draft._events[index] = attrs.evolve(event, targets=tuple(set(event.targets)))


class LostToken(iberia.Iberia):
    """A purification token that absorbs a cube does not go back to the supply."""

    def evolve(self, state, event):
        after = super().evolve(state, event)
        lost = isinstance(event, iberia.TokenSpent)
        return pc.replace(after, token_supply=state.token_supply) if lost else after


class UncountedGood(orleans.Orleans):
    """A good that is forfeited under torture is not counted as out of the game."""

    def evolve(self, state, event):
        after = super().evolve(state, event)
        lost = isinstance(event, orleans.GoodForfeited)
        return pc.replace(after, removed=state.removed) if lost else after


class StaleIndex(orleans.Orleans):
    """The private index of empty slots misses those of a new place tile."""

    def evolve(self, state, event):
        after = super().evolve(state, event)
        if not isinstance(event, orleans.PlaceTileTaken):
            return after
        seats = list(after.seats)
        seats[event.seat] = pc.replace(seats[event.seat], _empty=state.seats[event.seat]._empty)
        return pc.replace(after, seats=tuple(seats))
