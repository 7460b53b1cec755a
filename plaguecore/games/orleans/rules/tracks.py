"""The follower tracks with their bonuses, the development track and the citizens."""

from plaguecore.engine import interned
from plaguecore.games.orleans import commands as cmd, events as ev
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import Track
from plaguecore.games.orleans.questions import WhichTile
from plaguecore.games.orleans.rules import corpses
from plaguecore.games.orleans.rules.asking import ANSWERS, OPTIONS, Commands, Table, offer
from plaguecore.games.orleans.state import Seat, State
from plaguecore.games.orleans.tables import Tables

_gained = interned(ev.CoinsGained)
_paid = interned(ev.CoinsPaid)


def gain_coins(draft: Table, seat: int, coins: int, cause: ev.Cause) -> None:
    """OR-1: the coins never run out."""
    if coins:
        draft.emit(_gained(seat, coins, cause))


def pay_coins(draft: Table, seat: int, coins: int, cause: ev.Cause) -> None:
    if coins:
        draft.emit(_paid(seat, coins, cause))


def coins_for(mine: Seat, effect: kinds.CoinsPer) -> int:
    return effect.amount * (mine.status if effect.per == "status" else len(mine.stations))


def claim_citizen(draft: Table, seat: int, source: str) -> None:
    if source in draft.state.citizens:
        draft.emit(ev.CitizenGained(seat, source))


def develop(t: Tables, draft: Table, seat: int, steps: int) -> None:
    """OR-7: development past the end of the track is lost."""
    track, start = t.pack.development, draft.state.seats[seat].development
    end = min(start + steps, track.length)
    if end > start:
        draft.emit(ev.DevelopmentMoved(seat, end - start, end, t.status_at(end)))
    for space in track.coins:
        if start < space.at <= end:
            gain_coins(draft, seat, space.amount, "development")
    for position in track.citizens_at:
        if start < position <= end:
            claim_citizen(draft, seat, f"development.{position}")


def step_obstacle(t: Tables, state: State, seat: int, track: Track) -> str | None:
    """Why a seat cannot take a step, as a refusal code (OR-5)."""
    bonuses, position = t.pack.tracks[track], state.seats[seat].tracks[track]
    if position >= bonuses.length:
        return "track_ended"
    if bonuses.goods and not state.goods_market[bonuses.goods[position]]:
        return "good_exhausted"
    if bonuses.technology and state.supply["technology"] < bonuses.technology[position]:
        return "technology_exhausted"
    return None


def step(t: Tables, draft: Table, seat: int, track: Track) -> None:
    bonuses, index = t.pack.tracks[track], draft.state.seats[seat].tracks[track]
    draft.emit(ev.TrackAdvanced(seat, track, index + 1))
    if bonuses.goods:
        draft.emit(ev.GoodGained(seat, bonuses.goods[index], None))
    if bonuses.coins:
        gain_coins(draft, seat, bonuses.coins[index], "track")
    if bonuses.technology and bonuses.technology[index]:
        draft.emit(ev.TechnologyGained(seat, bonuses.technology[index]))
    if bonuses.development:
        develop(t, draft, seat, bonuses.development[index])
    if bonuses.citizen_at == index + 1:
        claim_citizen(draft, seat, f"track.{track}")
    # OR-6: a place tile must be taken, but the step stands if there is none.
    if not (
        bonuses.max_tile_category
        and offer(t, draft, WhichTile(seat, bonuses.max_tile_category[index]))
    ):
        _end_step(t, draft, seat, track)


def _end_step(t: Tables, draft: Table, seat: int, track: Track) -> None:
    for _ in range(t.edicts(draft.state.plague_cards).infected_tracks.count(track)):
        corpses.arrive(t, draft, seat)


@OPTIONS.on(WhichTile)
def _tile_options(t: Tables, state: State, seat: int, question: WhichTile) -> Commands:
    return tuple(
        cmd.TakeTile(tile) for tile in state.offer if t.tiles[tile].category <= question.category
    )


@ANSWERS.on(WhichTile)
def _take_tile(
    t: Tables, draft: Table, seat: int, question: WhichTile, command: cmd.TakeTile
) -> None:
    draft.emit(ev.PlaceTileTaken(seat, command.tile))
    if extra := t.extra_spaces.get(command.tile):
        draft.emit(ev.MarketResized(seat, draft.state.seats[seat].market_spaces + extra))
    corpses.tend_cemetery(t, draft, seat)
    _end_step(t, draft, seat, "trader")
