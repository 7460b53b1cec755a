"""The follower tracks with their bonuses, the development track and the citizens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import Track
from plaguecore.games.orleans.rules import corpses, plague_cards
from plaguecore.games.orleans.rules.dispatch import QUESTIONS, Commands, Draft, ask, e
from plaguecore.games.orleans.state import Seat, State, questions as q

if TYPE_CHECKING:
    from plaguecore.games.orleans.rules import Orleans


def gain_coins(draft: Draft, seat: int, coins: int, cause: e.Cause) -> None:
    """OR-1: the coins never run out."""
    if coins:
        draft.emit(e.CoinsGained(seat, coins, cause))


def pay_coins(draft: Draft, seat: int, coins: int, cause: e.Cause) -> None:
    if coins:
        draft.emit(e.CoinsPaid(seat, coins, cause))


def coins_for(mine: Seat, effect: kinds.CoinsPer) -> int:
    return effect.amount * (mine.status if effect.per == "status" else len(mine.stations))


def claim_citizen(draft: Draft, seat: int, source: str) -> None:
    """The first to get there takes the citizen, if one waits there at all: Alchemy I has none."""
    if source in draft.state.citizens:
        draft.emit(e.CitizenGained(seat, source))


def develop(rules: Orleans, draft: Draft, seat: int, steps: int) -> None:
    """OR-7: development past the end of the track is lost."""
    track, start = rules.components.development, draft.state.seats[seat].development
    end = min(start + steps, track.length)
    if end > start:
        draft.emit(e.DevelopmentMoved(seat, end - start, end, rules.index.status_at(end)))
    for space in track.coins:
        if start < space.at <= end:
            gain_coins(draft, seat, space.amount, "development")
    for position in track.citizens_at:
        if start < position <= end:
            claim_citizen(draft, seat, f"development.{position}")


def step_obstacle(rules: Orleans, state: State, seat: int, track: Track) -> str | None:
    """Why a seat cannot take a step, as a refusal code (OR-5)."""
    bonuses, position = rules.components.tracks[track], state.seats[seat].tracks[track]
    if position >= bonuses.length:
        return "track_ended"
    if bonuses.goods and not state.goods_market[bonuses.goods[position]]:
        return "good_exhausted"
    if bonuses.technology and state.supply["technology"] < bonuses.technology[position]:
        return "technology_exhausted"
    return None


def step(rules: Orleans, draft: Draft, seat: int, track: Track) -> None:
    bonuses, start = rules.components.tracks[track], draft.state.seats[seat].tracks[track]
    draft.emit(e.TrackAdvanced(seat, track, start + 1))
    if bonuses.goods:
        draft.emit(e.GoodGained(seat, bonuses.goods[start], None))
    if bonuses.coins:
        gain_coins(draft, seat, bonuses.coins[start], "track")
    if bonuses.technology and bonuses.technology[start]:
        draft.emit(e.TechnologyGained(seat, bonuses.technology[start]))
    if bonuses.development:
        develop(rules, draft, seat, bonuses.development[start])
    if bonuses.citizen_at == start + 1:
        claim_citizen(draft, seat, f"track.{track}")
    # OR-6: a place tile must be taken, but the step stands if there is none.
    categories = bonuses.max_tile_category
    if not (categories and ask(rules, draft, q.WhichTile(seat, categories[start]))):
        _end_step(rules, draft, seat, track)


def _end_step(rules: Orleans, draft: Draft, seat: int, track: Track) -> None:
    for _ in range(plague_cards.corpses_per_step(rules, draft.state, track)):
        corpses.arrive(rules, draft, seat)


@QUESTIONS.offer(q.WhichTile)
def _tile_options(rules: Orleans, state: State, question: q.WhichTile) -> Commands:
    tiles = (rules.index.tiles[tile] for tile in state.offer)
    return tuple(c.TakeTile(tile.id) for tile in tiles if tile.category <= question.category)


@QUESTIONS.answer(q.WhichTile, c.TakeTile)
def _take_tile(rules: Orleans, draft: Draft, question: q.WhichTile, command: c.TakeTile) -> None:
    seat = question.seat
    draft.emit(e.PlaceTileTaken(seat, command.tile))
    if extra := rules.index.towers.get(command.tile):
        draft.emit(e.MarketResized(seat, draft.state.seats[seat].market_spaces + extra))
    corpses.tend_cemetery(rules, draft, seat)
    _end_step(rules, draft, seat, "trader")
