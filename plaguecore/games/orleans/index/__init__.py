"""What is computed once from the pack, and what is known of slots without looking at each."""

import functools
from bisect import bisect_right
from typing import Any

from plaguecore.games.orleans.components import Components, IndulgenceCard, Place, Route, kinds
from plaguecore.games.orleans.components.names import TRACKS, Back, Way
from plaguecore.games.orleans.index.slots import SlotRule, Slots
from plaguecore.games.orleans.state import Placement, Seat, State


class Index:
    """The components in use, by id. `slots` answers questions about the slots of their places."""

    def __init__(self, box: Components, plague: bool, players: int, fitting: SlotRule) -> None:
        self.box, self.plague, self.players = box, plague, players
        self.seats = tuple(range(players))
        self.bags = tuple(f"bag-{seat}" for seat in self.seats)
        self.supply = box.supply[str(players)]
        self.goods = {good.id: good for good in box.goods.items}
        self.towns = {town.id: town for town in box.towns.items}
        self.routes = {route.id: route for route in box.routes.items}
        self.route_spaces = {
            name: sum(least <= players for least in route.spaces)
            for name, route in self.routes.items()
        }
        self.exits: dict[str, dict[tuple[str, Way], Route]] = {town: {} for town in self.towns}
        for route in box.routes.items:
            self.exits[route.a][route.b, route.by] = self.exits[route.b][route.a, route.by] = route
        self._choose_components()
        self.slots = Slots(self.places, self.towers, self.events, fitting)
        self.distances = functools.cache(self._distances)
        self.in_force = functools.lru_cache(1 << 12)(self._in_force)
        self.placement = functools.lru_cache(1 << 12)(Placement)  # so that histories share them

    def _choose_components(self) -> None:
        box, extra = self.box, self.box.plague
        board, tiles = box.board_places.items, box.place_tiles.items
        hour_glass, deeds = box.hour_glass.items, box.deeds.items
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
        self.towers = {
            tile.id: tile.effect.extra_market_spaces
            for tile in tiles
            if isinstance(tile.effect, kinds.SendToDeeds) and tile.effect.extra_market_spaces
        }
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
        self.payments = {
            card.id: card.condition for card in cards if type(card.condition) is kinds.Payment
        }
        self.decks = {back: [card.id for card in cards if card.back == back] for back in "ABC"}
        self.card_order = {card: index for index, card in enumerate((*self.cards, "?"))}
        self.plague_cards = {card.id: card for card in extra.plague_cards.items if self.plague}
        self.corpses = extra.corpses if self.plague else 0
        self.totals: dict[str, int] = {"technology": self.supply.technology, "corpse": self.corpses}
        self.totals.update(self.supply.followers.items())
        self.totals.update({good.id: good.count for good in self.goods.values()})
        self.citizens = (
            *(f"track.{track}" for track in TRACKS if box.tracks[track].citizen_at),
            *(f"development.{position}" for position in box.development.citizens_at),
            *(f"deed.{deed.id}" for deed in deeds if deed.citizen),
            "stations",
        )

    def status_at(self, development: int) -> int:
        return bisect_right(self.box.development.status_from, development)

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

    def _in_force(self, plague_cards: tuple[str, ...], kind: str) -> tuple[Any, ...]:
        """The effects of one kind that these plague cards have."""
        effects = (self.plague_cards[card].effect for card in plague_cards)
        return tuple(effect for effect in effects if effect.kind == kind)
