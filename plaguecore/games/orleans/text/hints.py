"""What a legal command would bring or cost."""

from plaguecore.games.orleans import commands as c
from plaguecore.games.orleans.components import kinds
from plaguecore.games.orleans.components.names import WORKS_AS, Follower
from plaguecore.games.orleans.rules import Orleans, actions, deeds, plague_cards
from plaguecore.games.orleans.state import State, questions as q
from plaguecore.games.orleans.text import effects
from plaguecore.kit import count, listed

_DONE: dict[type, str] = {
    type(None): "Your plan is final.",
    q.WhichDeed: "Send no more followers.",
    q.TechnologyWindow: "Keep your technology for later.",
    q.CardWindow: "Fulfil no card now.",
}


def _step(rules: Orleans, state: State, seat: int, follower: Follower) -> str:
    if follower == "monk":
        return ""
    position = state.seats[seat].tracks[follower]
    first = rules.components.tracks[follower].citizen_at == position + 1
    citizen = "a citizen" if first and f"track.{follower}" in state.citizens else ""
    gains = listed(filter(None, (effects.step_bonus(rules.index, follower, position), citizen)))
    return f"The step gives {gains or 'nothing'}."


def _acting(rules: Orleans, state: State, seat: int, place: str) -> str:
    told, effect = [effects.of_place(rules.index, place)], rules.index.places[place].effect
    if isinstance(effect, kinds.Recruit) and len(effect.types) == 1:
        told.append(_step(rules, state, seat, effect.types[0]))
    if fee := plague_cards.fee(rules, state, place):
        told.append(f"It costs {count(fee, 'coin')}.")
    return " ".join(filter(None, told))


def _placing(rules: Orleans, state: State, seat: int, command: c.Place) -> str:
    index, place = rules.index, command.place
    told = effects.of_place(index, place)
    if isinstance(index.places[place].effect, kinds.SendToDeeds):  # one follower is enough there
        follower = WORKS_AS[command.follower]
        taken = deeds.open_to(rules, state, follower)
        return told if taken else f"{told} No deed takes a {follower} now."
    empty = index.slots.empty(state.seats[seat], state.plans[seat])
    wanted = [index.places[at].slots[n] for at, n in empty if at == place and n != command.slot]
    told += f" It will still lack {effects.pieces(wanted)}." if wanted else " This fills it."
    # After the actions, this round's obstacles are no longer of interest.
    stopped = state.phase != "event" and actions.obstacle(rules, state, seat, place)
    return f"{told} It cannot act now." if stopped else told


def hint(rules: Orleans, state: State, seat: int, command: c.Command) -> str:
    index, mine = rules.index, state.seats[seat]
    effect = index.event_effect(state) if state.phase == "event" else None
    match command:
        case c.Place():
            return _placing(rules, state, seat, command)
        case c.Done():
            return _DONE.get(type(state.question), "")
        case c.Recall():
            return "It takes the place of one draw."
        case c.Draw(number) if number:
            return f"Your bag holds {effects.pieces(mine.bag)}."
        case c.Act(place):
            return _acting(rules, state, seat, place)
        case c.Recruit(follower) if effect is None:
            return _step(rules, state, seat, follower)
        case c.Recruit():
            return "It brings no step on its track."
        case c.Train(track):
            return _step(rules, state, seat, track)
        case c.TakeTile(tile):
            slots, told = index.tiles[tile].slots, effects.of_place(index, tile)
            return f"{told} It needs {effects.pieces(slots)}." if slots else told
        case c.Move(to, by):
            goods = effects.goods(state.routes[index.exits[mine.town][to, by].id])
            return f"The route has {goods or 'no goods'}."
        case c.Give(good) if isinstance(effect, kinds.Retraining):
            return f"It gives {index.goods[good].points} development."
        case c.TakeGood(good) | c.Give(good) | c.Forfeit("good", str(good)):
            return f"It is worth {count(index.goods[good].points, 'point')}."
        case c.Send(deed=deed):
            last = len(state.deeds[deed]) + 1 == index.deed_sizes[deed]
            citizen = ", and the citizen" if last and index.deeds[deed].citizen else ""
            return f"It earns {effects.rewards(index, deed)}{citizen}."
        case c.TakeCard(card) | c.Fulfil(card):
            return (
                f"{effects.condition(index, card)}, for {count(index.cards[card].points, 'point')}."
            )
        case c.Pay() if isinstance(effect, kinds.Harvest | kinds.Retraining):
            return f"It costs {count(effect.coins, 'coin')}."
        case c.Bury(number) if isinstance(effect, kinds.PaidBurial):
            return f"It costs {count(number * effect.cost, 'coin')}."
    return ""


def ways(rules: Orleans, state: State, seat: int) -> dict[str, list[tuple[str, int, str]]]:
    """Each road or waterway is one move, and may have goods on it."""
    found: dict[str, list[tuple[str, int, str]]] = {state.seats[seat].town: []}
    for town, exits in rules.index.exits.items():
        found[town] = []
        for (to, by), route in exits.items():
            goods = effects.goods(state.routes[route.id])
            found[town].append((to, 1, f"by {by}" + f" ({goods})" * bool(goods)))
    return found
