"""The names of things, for sentences and pictures."""

from __future__ import annotations

from collections.abc import Sequence

from plaguecore.games.black_death.rules import BlackDeath
from plaguecore.games.black_death.rules.turn import outcome
from plaguecore.games.black_death.state import State, Target
from plaguecore.kit import HIDDEN, count, printable, verdict

_NUMERALS = {0: "", 1: " II", 2: " III"}


def reborn(name: str, drop_outs: int) -> str:
    """Such as "Scrofula II", for a player's second disease."""
    return name + _NUMERALS.get(drop_outs, " IV")


def rating(own: int, now: int) -> str:
    """A rating with the cards in play and, if that differs, without them."""
    return str(own) if own == now else f"{now} ({own})"


def signed(number: int) -> str:
    return f"{number:+d}"


class Wording:
    """Names for one table. An unknown id stands for itself, and a pack's text is made safe."""

    def __init__(self, rules: BlackDeath, names: Sequence[str]) -> None:
        self.rules, self.index, self.board = rules, rules.index, rules.index.board
        self.names = names

    def disease(self, state: State, seat: int) -> str:
        return reborn(self.names[seat], state.seats[seat].drop_outs)

    def place(self, place: str) -> str:
        """A region, or a square: "Paris 1", but "Geneve" where there is only one."""
        board = self.board
        region = board.regions.get(board.region_of.get(place, place))
        if region is None:
            return printable(place)
        several = place != region.id and len(board.squares_in[region.id]) > 1
        return printable(f"{region.name} {place.rpartition('.')[2]}" if several else region.name)

    def marker(self, marker: str) -> str:
        known = self.index.markers.get(marker)
        return printable(known.name if known else marker)

    def card(self, card: str, target: Target = None) -> str:
        known = self.index.cards.get(card)
        name = "a card" if card is HIDDEN else printable(known.name if known else card)
        if isinstance(target, tuple):
            return f"{name} for {_changes(Virulence=target[0], Mortality=target[1]) or 'nothing'}"
        return f"{name} on {self.place(target)}" if target else name

    def power(self, name: str) -> str:
        """What a card does, from its figures, so that an owner's cards are explained too."""
        card = self.index.cards[name]
        ratings = _changes(Virulence=card.virulence, Mortality=card.mortality)
        parts = [
            ratings,
            _changes(attempts=card.attempts, movement=card.move_points),
            card.drt_die and f"{signed(card.drt_die)} on the death roll",
            card.moves_per_unit and f"{card.moves_per_unit + 1} moves for each unit",
            card.closed and "closes the region",
            card.infect_into and f"{signed(card.infect_into)} to infect there",
            card.infect_out_of and f"{signed(card.infect_out_of)} to infect from there",
            card.border_cost and f"crossing its borders costs {card.border_cost} more",
            card.ruin and "ruins a square, and a unit on it dies and scores",
            card.shifts and "changes the ratings",
            card.duty and f"one move must go {self.direction(name)}",
        ]
        return ", ".join(part for part in parts if isinstance(part, str) and part) or "nothing"

    def direction(self, card: str) -> str:
        """Where a card's duty sends a unit."""
        known = self.index.cards.get(card)
        if not known or not known.duty:
            return "nowhere"
        way = "towards" if known.duty.direction == "towards" else "away from"
        return f"{way} {self.place(known.duty.region)}"

    def headline(self, state: State) -> str:
        """The turn, and who is deciding what in it, or who has won."""
        turn = f"Turn {state.turn}" if state.turn else "Setup"
        if not state.ending:
            return f"{turn}: {self.disease(state, state.active)[:40]} {self.doing(state)}"
        winners = outcome(state, state.ending).winners
        names = (self.disease(state, seat)[:40] for seat in winners)
        return f"{turn}: the game is over, and {verdict(names)}"

    def doing(self, state: State) -> str:
        """What is being decided, in a few words that follow the active disease's name."""
        removals = count(state.removals, "unit")
        points = count(state.move_points, "movement point")
        return {
            "marker": "picks a marker",
            "design": "chooses its ratings",
            "window": "is about to begin its phase",
            "place": "places its first units",
            "luck": f"assigns the Luck dice, {' and '.join(map(str, state.dice))}",
            "infect": f"infects, with {count(state.attempts, 'attempt')} left",
            "move": f"moves, with {points} left",
            "move_to": f"moves the unit on {self.place(state.picked or '')}, with {points} left",
            "kill": f"chooses {removals} to die",
            "ruin": "ruins a square",
            "cure": f"is cured of {removals}, chosen by {self.names[state.remover or 0]}",
            "over": "had the last phase",
        }[state.phase]


def _changes(**changes: int) -> str:
    return " and ".join(f"{name} {signed(change)}" for name, change in changes.items() if change)
