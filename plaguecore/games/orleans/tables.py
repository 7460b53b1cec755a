"""What is computed once from the pack, the options and the number of players."""

from __future__ import annotations

import functools
from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from plaguecore.games.orleans import commands as cmd
from plaguecore.games.orleans.components import Components, IndulgenceCard, Place, Route, kinds
from plaguecore.games.orleans.components.names import (
    FOLLOWERS,
    OWN_FOLLOWERS,
    TRACKS,
    WORKS_AS,
    Back,
    Piece,
    Way,
)
from plaguecore.games.orleans.state import Seat, State

C = TypeVar("C")

PLACEABLE: tuple[Piece, ...] = (*OWN_FOLLOWERS, *FOLLOWERS, "doctor")


def _menu(commands: Sequence[C]) -> Callable[[int], tuple[C, ...]]:
    """From a command for each slot, the function that gives those for a mask of slots."""

    @functools.lru_cache(4096)
    def pick(mask: int) -> tuple[C, ...]:
        picked = []
        while mask:
            lowest = mask & -mask
            picked.append(commands[lowest.bit_length() - 1])
            mask ^= lowest
        return tuple(picked)

    return pick


class Edicts(NamedTuple):
    """The rules as a game's plague cards leave them."""

    fees: dict[str, int]
    infected_tracks: tuple[str, ...]
    technology_on_tiles: bool
    corpse_penalty: int


class Tables:
    """The components in use, by id, and masks with a bit for each slot of each place."""

    def __init__(self, pack: Components, plague: bool, players: int) -> None:
        self.pack, self.plague, self.players = pack, plague, players
        self.seats = tuple(range(players))
        self.bags = tuple(f"bag-{seat}" for seat in self.seats)
        self.supply = pack.supply[str(players)]
        self.goods = {good.id: good for good in pack.goods.items}
        self.towns = {town.id: town for town in pack.towns.items}
        self.routes = {route.id: route for route in pack.routes.items}
        self.route_spaces = {
            name: sum(least <= players for least in route.spaces)
            for name, route in self.routes.items()
        }
        self.exits: dict[str, dict[tuple[str, Way], Route]] = {town: {} for town in self.towns}
        for route in pack.routes.items:
            self.exits[route.a][route.b, route.by] = self.exits[route.b][route.a, route.by] = route
        self._choose_components()
        self._number_slots()
        self.edicts = functools.lru_cache(1024)(self._edicts)
        self.distances = functools.cache(self._distances)
        self.accepting = functools.lru_cache(1024)(self._accepting)

    def _choose_components(self) -> None:
        pack, extra = self.pack, self.pack.plague
        board, tiles = pack.board_places.items, pack.place_tiles.items
        hour_glass, deeds = pack.hour_glass.items, pack.deeds.items
        if self.plague:
            board += (extra.infirmary,)
            tiles = tuple(tile for tile in tiles if tile.id not in extra.excluded_place_tiles)
            tiles += extra.place_tiles.items
            hour_glass = extra.hour_glass.items
            lower = self.players >= extra.lower_deeds_from_players
            deeds = tuple(deed for deed in extra.deeds.items if lower or deed.part == "upper")
        self.board = {place.id: place for place in board}
        self.tiles = {tile.id: tile for tile in tiles}
        self.places: dict[str, Place] = self.board | self.tiles
        self.events = {tile.id: tile for tile in hour_glass}
        self.piles: dict[str, list[str]] = {}
        for tile in hour_glass:
            self.piles.setdefault(tile.pile if self.plague else "", []).extend(
                [tile.id] * tile.count
            )
        self.deeds = {deed.id: deed for deed in deeds}
        self.deed_sizes = {deed.id: sum(deed.spaces.values()) for deed in deeds}
        self.rewards = {
            deed.id: {kind: amount for reward in deed.rewards for kind, amount in reward.items()}
            for deed in deeds
        }
        cards = extra.indulgence_cards.items if self.plague else ()
        self.cards: dict[str, IndulgenceCard] = {card.id: card for card in cards}
        self.payments = {c.id: c.condition for c in cards if type(c.condition) is kinds.Payment}
        self.decks = {back: [card.id for card in cards if card.back == back] for back in "ABC"}
        self.card_order = {card: index for index, card in enumerate((*self.cards, "?"))}
        self.plague_cards = {card.id: card for card in extra.plague_cards.items if self.plague}
        self.corpses = extra.corpses if self.plague else 0
        self.totals: dict[str, int] = {"technology": self.supply.technology, "corpse": self.corpses}
        self.totals.update(self.supply.followers.items())
        self.totals.update({good.id: good.count for good in self.goods.values()})
        self.citizens = (
            *(f"track.{track}" for track in TRACKS if pack.tracks[track].citizen_at),
            *(f"development.{position}" for position in pack.development.citizens_at),
            *(f"deed.{deed.id}" for deed in deeds if deed.citizen),
            "stations",
        )

    def _number_slots(self) -> None:
        places = self.places.values()
        self.slots = [(place.id, slot) for place in places for slot in range(len(place.slots))]
        self.bits = {slot: 1 << index for index, slot in enumerate(self.slots)}
        self.masks = dict.fromkeys(self.places, 0)
        self.showing = dict.fromkeys((*FOLLOWERS, "any", "neutral"), 0)
        for (place, slot), bit in self.bits.items():
            self.masks[place] |= bit
            self.showing[self.places[place].slots[slot]] |= bit
        self.neutral_slots = [s for s, bit in self.bits.items() if bit & self.showing["neutral"]]
        self.extra_spaces = {
            place.id: place.effect.extra_market_spaces
            for place in places
            if isinstance(place.effect, kinds.SendToDeeds) and place.effect.extra_market_spaces
        }
        self.tower_mask = sum(self.masks[place] for place in self.extra_spaces)
        # With each action, the slots that must not be empty: none where one follower will do.
        self.actions = tuple(
            (
                cmd.Act(place.id),
                mask := self.masks[place.id],
                0 if isinstance(place.effect, kinds.SendToDeeds) else mask,
            )
            for place in places
            if not isinstance(place.effect, kinds.Passive)
        )
        self.recalls = _menu([cmd.Recall(*slot) for slot in self.slots])
        self.technology_slots = _menu([cmd.PlaceTechnology(*slot) for slot in self.slots])
        self.placings = {
            piece: _menu([cmd.Place(piece, *slot) for slot in self.slots]) for piece in PLACEABLE
        }
        self._acts = _menu([cmd.Act(place) for place, _ in self.slots])
        self._firsts = sum(needed & -needed for _, _, needed in self.actions)
        self._lasts = sum(1 << slots.bit_length() - 1 for _, slots, _ in self.actions)
        self._leading = sum(slots for _, slots, _ in self.actions) - self._lasts
        self._lenient = sum(slots for _, slots, needed in self.actions if not needed)

    def activated(self, seat: Seat) -> tuple[cmd.Act, ...]:
        """The action of each of a seat's places that is filled enough to act.

        All places are tested at once, by sums that carry into the bit of each one's last slot.
        """
        leading, manned, filled = self._leading, seat._manned, ~seat._empty
        any_manned = ((manned & leading) + leading) | manned
        all_filled = ((filled & leading) + self._firsts) & filled
        return self._acts(any_manned & (all_filled | self._lenient) & self._lasts)

    def status_at(self, development: int) -> int:
        return bisect_right(self.pack.development.status_from, development)

    def event_effect(self, state: State) -> kinds.EventEffect:
        assert state.event is not None
        return self.events[state.event].effect

    def unseen(self, state: State, back: Back) -> list[str]:
        """The cards with this back that are in no known place: for `C`, the pile."""
        seen = {*state.display}.union(*state.hands, *[seat.fulfilled for seat in state.seats])
        return [card for card in self.decks[back] if card not in seen]

    def free_graves(self, seat: Seat) -> int:
        """How many more corpses a seat's Cemetery takes; below 0 once it is lost."""
        graves = sum([self.tiles[tile].effect.kind == "hold_corpse" for tile in seat.place_tiles])
        return graves - seat.cemetery

    def _distances(self, origin: str) -> dict[str, int]:
        """How many routes away each town is that can be reached, by road and water mixed."""
        distances, queue = {origin: 0}, [origin]
        for town in queue:
            for to, _ in self.exits[town]:
                if to not in distances:
                    distances[to] = distances[town] + 1
                    queue.append(to)
        return distances

    def _accepting(self, place_tiles: tuple[str, ...], event: str | None) -> dict[Piece, int]:
        """The slots that each piece may go on, with these tiles and, in planning, this event."""
        showing = self.showing
        stands_for: dict[str, set[str]] = {kind: {kind, "any"} for kind in FOLLOWERS}
        stands_for["monk"].update(TRACKS)
        for tile in place_tiles:  # OR-8: substitutions do not chain
            if isinstance(effect := self.tiles[tile].effect, kinds.Substitute):
                stands_for[effect.follower].update(effect.stands_for)
        decree = self.events[event].effect if event else None
        if isinstance(decree, kinds.Uprising):
            stands_for["farmer"].update(decree.stands_for)
        masks = {kind: sum(showing[slot] for slot in slots) for kind, slots in stands_for.items()}
        accepting: dict[Piece, int] = {own: masks[WORKS_AS[own]] for own in OWN_FOLLOWERS}
        for kind in FOLLOWERS:
            accepting[kind] = masks[kind] | showing["neutral"]
        quarantine = decree is not None and decree.kind == "no_doctor"
        accepting["doctor"] = 0 if quarantine else masks["monk"]  # OR-23: not the Town Hall
        accepting["corpse"] = accepting["technology"] = 0
        return accepting

    def _edicts(self, plague_cards: tuple[str, ...]) -> Edicts:
        fees: dict[str, int] = {}
        infected, on_tiles, penalty = [], True, self.pack.plague.corpse_penalty
        for card in plague_cards:
            match self.plague_cards[card].effect:
                case kinds.ActionFee(place=place, coins=coins):
                    fees[place] = fees.get(place, 0) + coins
                case kinds.CorpseOnStep(track=track):
                    infected.append(track)
                case kinds.NoTechnologyOnTiles():
                    on_tiles = False
                case kinds.Amount(kind="corpse_penalty", amount=amount):
                    penalty = amount
        return Edicts(fees, tuple(infected), on_tiles, penalty)
