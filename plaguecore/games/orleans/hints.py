"""What a legal command would bring or cost, in a few words."""

from plaguecore.engine import count, listed
from plaguecore.games.orleans import commands as cmd
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import WORKS_AS, Follower
from plaguecore.games.orleans.rules import actions, deeds, followers
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.tables import Tables
from plaguecore.games.orleans.wording import card_text, place_text, reward_text, step_text


def _step_hint(t: Tables, state: State, seat: int, follower: Follower) -> str:
    if follower == "monk":
        return "a monk"
    position = state.seats[seat].tracks[follower]
    first = t.pack.tracks[follower].citizen_at == position + 1
    citizen = "a citizen" if first and f"track.{follower}" in state.citizens else ""
    return listed(filter(None, (step_text(t, follower, position), citizen)))


def _action_hint(t: Tables, state: State, seat: int, place: str) -> str:
    text, effect = place_text(t, place), t.places[place].effect
    if isinstance(effect, kinds.Recruit) and len(effect.types) == 1 and effect.types[0] != "monk":
        text += f": {_step_hint(t, state, seat, effect.types[0])}"
    fee = t.edicts(state.plague_cards).fees.get(place)
    return f"{text}; costs {count(fee, 'coin')}" if fee else text


def _placing_hint(t: Tables, state: State, seat: int, command: cmd.Place) -> str:
    place = command.place
    if isinstance(t.places[place].effect, kinds.SendToDeeds):  # one follower is enough there
        follower = WORKS_AS[command.follower]
        taken = any(not deeds.deed_obstacle(t, state, follower, d) for d in t.deeds.values())
        return place_text(t, place) + ("" if taken else f"; none takes a {follower} now")
    empty = followers.unplanned(t, state, seat)[1]
    shown = t.places[place].slots
    wanted = [slot for number, slot in enumerate(shown) if empty & t.bits[place, number]]
    # After the actions, this round's obstacles are no longer of interest.
    stopped = state.phase != "event" and actions.obstacle(t, state, seat, place)
    blocked = "; cannot act now" if stopped else ""
    return f"{place_text(t, place)}; lacks {listed(wanted)}{blocked}"


def hint(t: Tables, state: State, seat: int, command: cmd.Command) -> str:
    mine = state.seats[seat]
    effect = t.event_effect(state) if state.phase == "event" else None
    match command:
        case cmd.Place():
            return _placing_hint(t, state, seat, command)
        case cmd.Recall():
            return "in place of one draw"
        case cmd.Act(place):
            return _action_hint(t, state, seat, place)
        case cmd.Recruit(follower) if effect is None:
            return _step_hint(t, state, seat, follower)
        case cmd.Train(track):
            return _step_hint(t, state, seat, track)
        case cmd.TakeTile(tile):
            return ": ".join(filter(None, (" + ".join(t.tiles[tile].slots), place_text(t, tile))))
        case cmd.Move(to, by):
            return listed(state.routes[t.exits[mine.town][to, by].id]) or "no goods"
        case cmd.Give(good) if isinstance(effect, kinds.Retraining):
            return f"{t.goods[good].points} development"
        case cmd.TakeGood(good) | cmd.Give(good) | cmd.Forfeit("good", str(good)):
            return count(t.goods[good].points, "point")
        case cmd.Send(deed=deed):
            last = len(state.deeds[deed]) + 1 == t.deed_sizes[deed] and t.deeds[deed].citizen
            return reward_text(t, deed) + (", and the citizen" if last else "")
        case cmd.TakeCard(card) | cmd.Fulfil(card):
            return f"{card_text(t, card)}: {count(t.cards[card].points, 'point')}"
        case cmd.Pay() if isinstance(effect, kinds.Harvest | kinds.Retraining):
            return count(effect.coins, "coin")
        case cmd.Bury(number) if isinstance(effect, kinds.PaidBurial):
            return count(number * effect.cost, "coin")
    return ""
