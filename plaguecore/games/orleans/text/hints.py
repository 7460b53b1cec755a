"""What a legal command would bring or cost, in a few words."""

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import WORKS_AS, Follower
from plaguecore.games.orleans.rules import Orleans, actions, deeds, plague_cards
from plaguecore.games.orleans.state import State
from plaguecore.games.orleans.text.wording import card_text, place_text, reward_text, step_text
from plaguecore.kit import count, listed


def _step_hint(rules: Orleans, state: State, seat: int, follower: Follower) -> str:
    if follower == "monk":
        return "a monk"
    position = state.seats[seat].tracks[follower]
    first = rules.components.tracks[follower].citizen_at == position + 1
    citizen = "a citizen" if first and f"track.{follower}" in state.citizens else ""
    return listed(filter(None, (step_text(rules.index, follower, position), citizen)))


def _action_hint(rules: Orleans, state: State, seat: int, place: str) -> str:
    text, effect = place_text(rules.index, place), rules.index.places[place].effect
    if isinstance(effect, kinds.Recruit) and len(effect.types) == 1 and effect.types[0] != "monk":
        text += f": {_step_hint(rules, state, seat, effect.types[0])}"
    fee = plague_cards.fee(rules, state, place)
    return f"{text}; costs {count(fee, 'coin')}" if fee else text


def _placing_hint(rules: Orleans, state: State, seat: int, command: c.Place) -> str:
    index, place = rules.index, command.place
    if isinstance(index.places[place].effect, kinds.SendToDeeds):  # one follower is enough there
        follower = WORKS_AS[command.follower]
        taken = deeds.open_to(rules, state, follower)
        return place_text(index, place) + ("" if taken else f"; none takes a {follower} now")
    empty = index.slots.empty(state.seats[seat], state.plans[seat])
    wanted = [index.places[place].slots[slot] for at, slot in empty if at == place]
    # After the actions, this round's obstacles are no longer of interest.
    stopped = state.phase != "event" and actions.obstacle(rules, state, seat, place)
    blocked = "; cannot act now" if stopped else ""
    return f"{place_text(index, place)}; lacks {listed(wanted)}{blocked}"


def hint(rules: Orleans, state: State, seat: int, command: c.Command) -> str:
    index, mine = rules.index, state.seats[seat]
    effect = index.event_effect(state) if state.phase == "event" else None
    match command:
        case c.Place():
            return _placing_hint(rules, state, seat, command)
        case c.Recall():
            return "in place of one draw"
        case c.Act(place):
            return _action_hint(rules, state, seat, place)
        case c.Recruit(follower) if effect is None:
            return _step_hint(rules, state, seat, follower)
        case c.Train(track):
            return _step_hint(rules, state, seat, track)
        case c.TakeTile(tile):
            return ": ".join(
                filter(None, (" + ".join(index.tiles[tile].slots), place_text(index, tile)))
            )
        case c.Move(to, by):
            return listed(state.routes[index.exits[mine.town][to, by].id]) or "no goods"
        case c.Give(good) if isinstance(effect, kinds.Retraining):
            return f"{index.goods[good].points} development"
        case c.TakeGood(good) | c.Give(good) | c.Forfeit("good", str(good)):
            return count(index.goods[good].points, "point")
        case c.Send(deed=deed):
            last = len(state.deeds[deed]) + 1 == index.deed_sizes[deed]
            return reward_text(index, deed) + (
                ", and the citizen" if last and index.deeds[deed].citizen else ""
            )
        case c.TakeCard(card) | c.Fulfil(card):
            return f"{card_text(index, card)}: {count(index.cards[card].points, 'point')}"
        case c.Pay() if isinstance(effect, kinds.Harvest | kinds.Retraining):
            return count(effect.coins, "coin")
        case c.Bury(number) if isinstance(effect, kinds.PaidBurial):
            return count(number * effect.cost, "coin")
    return ""
