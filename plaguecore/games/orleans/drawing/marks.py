"""What the last step touched: on whose panel, which part, and how."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, Literal

from plaguecore import drawing as d
from plaguecore.games.orleans import events as e
from plaguecore.games.orleans.state import Placement

Kind = Literal["from", "scored", "failed"] | None
Touch = tuple[int | str, Hashable, Kind]
"""A seat or the name of a shared panel, a part of that panel, and the kind of its mark."""

_RANKS: tuple[Kind, ...] = ("from", None, "scored", "failed")  # of two on one part, the later shows


class Marks:
    def __init__(self, events: Sequence[e.Event], players: int) -> None:
        touches = [touch for event in events for touch in _touched(event, players)]
        if events and not touches:  # a decision to do nothing, or only a question
            seat = getattr(events[0], "seat", None)
            touches = [("status", "heading", None) if seat is None else (seat, "note", None)]
        self._parts: dict[int | str, dict[Hashable, Kind]] = {}
        for panel, part, kind in sorted(touches, key=lambda touch: _RANKS.index(touch[2])):
            self._parts.setdefault(panel, {})[part] = kind
        self.journeys = [(it.origin, it.to) for it in events if isinstance(it, e.MerchantMoved)]
        self._sums: Counter[tuple[int | str, Hashable]] = Counter()
        for event in events:
            match event:
                case e.CoinsGained(seat, coins):
                    self._sums[seat, "coins"] += coins
                case e.CoinsPaid(seat, coins):
                    self._sums[seat, "coins"] -= coins

    def on(self, panel: int | str) -> Mapping[Hashable, Kind]:
        return self._parts.get(panel, {})

    def drawn(self, panel: int | str, boxes: Mapping[Any, d.Box]) -> Iterator[d.Svg]:
        """The marks of a panel, given where its parts are."""
        for part, kind in self.on(panel).items():
            if part in boxes:
                change = self._sums[panel, part]
                yield d.mark(boxes[part], kind=kind, label=f"{change:+}" if change else "")


def _touched(event: e.Event, players: int) -> list[Touch]:
    return _followers(event) or _holdings(event) or _plague(event, players) or _course(event)


def _home(piece: str) -> str:
    return "doctor" if piece == "doctor" else "market"


def _followers(event: e.Event) -> list[Touch]:
    match event:
        case e.TilesDrawn(seat, tiles):
            return (
                [(seat, "bag", "from"), (seat, "market", None)] if tiles else [(seat, "note", None)]
            )
        case e.FollowerRecalled(seat, follower, place, slot):
            return [(seat, (place, slot), "from"), (seat, _home(follower), None)]
        case e.FollowerPlanned(seat, Placement(follower, place, slot)):
            return [(seat, _home(follower), "from"), (seat, (place, slot), None)]
        case e.FollowerPlanned(seat) | e.PlanFinished(seat):
            return [(seat, "note", None)]
        case e.PlansRevealed(plans):
            return [(n, (it.place, it.slot), None) for n, plan in enumerate(plans) for it in plan]
        case e.FollowersReturned(seat, place, _, followers):
            homes = ("doctor" if it == "doctor" else "bag" for it in followers)
            return [(seat, ("place", place), "from"), *((seat, home, None) for home in homes)]
        case e.FollowerRecruited(seat, follower):
            return [("supply", follower, "from"), (seat, "bag", None)]
        case e.TilesSetAside(seat) | e.TilesPutBack(seat) | e.FollowerForfeited(seat):
            return [(seat, "bag", None)]
        case e.FollowerPlaced(seat, _, place, slot):
            return [(seat, "bag", "from"), (seat, (place, slot), None)]
        case e.FollowerLost(seat, follower):
            return [(seat, "bag", "from"), ("supply", follower, None)]
        case e.FollowerSent(seat, _, place, slot, deed):
            return [(seat, (place, slot), "from"), ("deeds", deed, None)]
        case e.MarketResized(seat):
            return [(seat, "market", None)]
    return []


def _holdings(event: e.Event) -> list[Touch]:
    match event:
        case e.CoinsGained(seat):
            return [(seat, "coins", "scored")]
        case e.CoinsPaid(seat):
            return [(seat, "coins", None)]
        case e.Tortured(seat):
            return [(seat, "coins", "failed")]
        case e.GoodGained(seat, good, route):
            origin: Touch = (
                ("board", route, "from") if route else ("supply", ("good", good), "from")
            )
            return [origin, (seat, ("good", good), "scored")]
        case e.GoodsGiven(seat, good):
            return [(seat, ("good", good), "from"), ("supply", ("good", good), None)]
        case e.GoodForfeited(seat, good):
            return [(seat, ("good", good), None)]
        case e.TrackAdvanced(_, track, position):
            return [("tracks", (track, position - 1), "from"), ("tracks", (track, position), None)]
        case e.DevelopmentMoved(_, steps, position):
            return [("tracks", position - steps, "from"), ("tracks", position, None)]
        case e.CitizenGained(seat):
            return [(seat, "citizens", "scored")]
        case e.MerchantMoved(to=town):
            return [("board", town, None)]
        case e.StationBuilt(seat, town):
            return [(seat, "unbuilt", "from"), ("board", town, "scored")]
        case e.StationForfeited(seat, lost):
            return (
                [(seat, "stations", None), ("board", lost, None)]
                if lost
                else [(seat, "unbuilt", None)]
            )
        case e.PlaceTileTaken(seat, tile):
            return [("offer", tile, "from"), (seat, ("place", tile), None)]
        case e.PlaceTileLost(seat):
            return [(seat, "tiles", None)]
        case e.TechnologyGained(seat):
            return [("supply", "technology", "from"), (seat, "technology", None)]
        case e.TechnologyPlaced(seat, place, slot):
            return [(seat, "technology", "from"), (seat, (place, slot), None)]
        case e.TechnologyLost(seat, lost):
            return [(seat, ("place", lost) if lost else "technology", None)]
    return []


def _plague(event: e.Event, players: int) -> list[Touch]:
    match event:
        case e.CorpsesDealt():
            return [("supply", "corpse", "from"), *((n, "bag", None) for n in range(players))]
        case e.CorpseArrived(seat, to):
            return [("supply", "corpse", "from"), (seat, to, None)]
        case e.CorpseLaidOut(seat):
            return [(seat, "market", "from"), (seat, "cemetery", None)]
        case e.CorpsesBuried(seat, _, source):
            return [(seat, source.replace("drawn", "bag"), "from"), ("supply", "corpse", None)]
        case e.CorpsesThrownBack(seat):
            return [(seat, "market", "from"), (seat, "bag", None)]
        case e.CorpsesKept(seat):
            return [(seat, "market", None)]
        case e.DoctorArrived(seat) | e.DoctorReadied(seat):
            return [(seat, "doctor", None)]
        case e.CardDrawn(seat):
            return [("cards", "pile", "from"), (seat, "hand", None)]
        case e.CardTurnedUp(card):
            return [("cards", "pile", "from"), ("cards", ("card", card), None)]
        case e.CardTaken(seat):
            return [("cards", "display", "from"), (seat, "hand", None)]
        case e.CardFulfilled(seat):
            return [(seat, "hand", "from"), (seat, "fulfilled", "scored")]
    return []


def _course(event: e.Event) -> list[Touch]:
    match event:
        case e.RoundBegan():
            return [("status", "event", None)]
        case e.ActionBegan(seat, place):
            return [(seat, ("place", place), None)]
        case e.EventShielded(seat, _, place):
            return [(seat, ("place", place), None), ("status", "event", "failed")]
        case e.Passed(seat) | e.Declined(seat):
            return [(seat, "note", None)]
        case e.GameEnded(scores):
            return [(seat, "points", "scored") for seat in range(len(scores))]
    return []
