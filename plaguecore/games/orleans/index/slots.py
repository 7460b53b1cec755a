"""Questions about slots, answered from two masks that each seat carries."""

import functools
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import get_args

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import HourGlassTile, Place, kinds
from plaguecore.games.orleans.components.names import Piece, Slot
from plaguecore.games.orleans.state import Placement, Seat
from plaguecore.kit import HIDDEN, Hidden, amend, menu, selected

Effects = Sequence[kinds.PlaceEffect | kinds.EventEffect]
SlotRule = Callable[[Piece, Effects], Collection[Slot]]
"""The kinds of slot that a piece may go on, while these effects hold."""

Plan = Iterable[Placement | Hidden]

_FIRST_SLOTS = (1 << 14) - 1


class Slots:
    """Each slot of each place has a bit. Answers list the slots in the order of the pack."""

    def __init__(
        self,
        places: Mapping[str, Place],
        towers: Iterable[str],
        events: Mapping[str, HourGlassTile],
        fitting: SlotRule,
    ) -> None:
        self._places, self._events, self._fitting = places, events, fitting
        self.all = [(place, slot) for place in places for slot in range(len(places[place].slots))]
        self.bits = {slot: 1 << n for n, slot in enumerate(self.all)}
        masks = dict.fromkeys(places, 0)
        self._showing = dict.fromkeys(get_args(Slot), 0)
        for (place, slot), bit in self.bits.items():
            masks[place] |= bit
            self._showing[places[place].slots[slot]] |= bit
        self.neutral = list(selected(self._showing["neutral"], self.all))
        self._towers = sum(masks[place] for place in towers)
        acting = [
            place.id for place in places.values() if not isinstance(place.effect, kinds.Passive)
        ]
        self._firsts = sum(masks[place] & -masks[place] for place in acting)
        self._lasts = sum(1 << masks[place].bit_length() - 1 for place in acting)
        self._leading = sum(masks[place] for place in acting) - self._lasts
        self._of_kind = dict.fromkeys(get_args(kinds.PlaceEffect), 0)
        for place in acting:
            self._of_kind[type(places[place].effect)] |= masks[place]
        self._acts = menu([c.Act(place) for place, _ in self.all])
        self._recalls = menu([c.Recall(*slot) for slot in self.all])
        self._placings = {
            piece: menu([c.Place(piece, *slot) for slot in self.all])
            for piece in get_args(Piece)
            if fitting(piece, ())
        }
        self._taking = functools.lru_cache(1 << 10)(self._masks_taking)
        self.taking = functools.lru_cache(1 << 8)(self._slots_taking)

    def reindexed(self, seat: Seat) -> Seat:
        """The seat, with its masks made afresh."""
        empty = manned = 0
        for place, pieces in seat.places.items():
            for slot, piece in enumerate(pieces):
                if piece is None:
                    empty |= self.bits[place, slot]
                elif piece != "technology":
                    manned |= self.bits[place, slot]
        return amend(seat, _empty=empty, _manned=manned)

    def empty(self, seat: Seat, plan: Plan = ()) -> list[tuple[str, int]]:
        """A seat's empty slots, less those that its plan is seen to fill."""
        return list(selected(self._unplanned(seat, plan), self.all))

    def recalls(self, seat: Seat) -> tuple[c.Recall, ...]:
        """A command for each slot with a follower or the doctor on it."""
        low = seat._manned & _FIRST_SLOTS  # in two parts, since a whole mask seldom recurs
        return self._recalls(low) + self._recalls(seat._manned ^ low)

    def on_towers(self, seat: Seat) -> tuple[c.Recall, ...]:
        """Those of `recalls` that are on a Gunpowder Tower."""
        return self._recalls(seat._manned & self._towers)

    def filled(self, seat: Seat, one_is_enough: type) -> tuple[c.Act, ...]:
        """The actions of the places with no empty slot, and of those of one kind with a follower.

        All places are tested at once, by sums that carry into the bit of each one's last slot.
        """
        leading, manned, filled = self._leading, seat._manned, ~seat._empty
        any_manned = ((manned & leading) + leading) | manned
        all_filled = ((filled & leading) + self._firsts) & filled
        return self._acts(any_manned & (all_filled | self._of_kind[one_is_enough]) & self._lasts)

    def placings(
        self, seat: Seat, pieces: Iterable[Piece], event: str | None = None, plan: Plan = ()
    ) -> tuple[c.Place, ...]:
        """A command for each of these pieces and each `empty` slot that is `taking` it."""
        taking, empty = self._taking(seat.place_tiles, event), self._unplanned(seat, plan)
        commands: tuple[c.Place, ...] = ()
        last = None
        for piece in pieces:  # sorted, so that equal tiles are neighbours
            if piece != last and (slots := taking[piece] & empty):
                commands += self._placings[piece](slots)
            last = piece
        return commands

    def _unplanned(self, seat: Seat, plan: Plan) -> int:
        empty = seat._empty
        for placement in plan:
            if placement is not HIDDEN:
                empty ^= self.bits[placement.place, placement.slot]
        return empty

    def _slots_taking(
        self, tiles: tuple[str, ...], event: str | None
    ) -> dict[Piece, set[tuple[str, int]]]:
        """The slots that the rule lets each piece go on, with these place tiles and this event."""
        masks = self._taking(tiles, event)
        return {piece: set(selected(mask, self.all)) for piece, mask in masks.items()}

    def _masks_taking(self, tiles: tuple[str, ...], event: str | None) -> dict[Piece, int]:
        effects: Effects = [self._places[tile].effect for tile in tiles]
        if event:
            effects = [*effects, self._events[event].effect]
        return {
            piece: sum([self._showing[kind] for kind in self._fitting(piece, effects)])
            for piece in get_args(Piece)
        }
