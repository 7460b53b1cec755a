"""What a player wants to know about a choice: its odds, its cost, or what follows."""

from __future__ import annotations

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.components import DIE
from plaguecore.games.black_death.index.board import OFF
from plaguecore.games.black_death.rules import infection, mortality, movement
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text.labels import Words, card_effects, signed
from plaguecore.kit import count, printable, stopped


def faces(sixths: int) -> str:
    return "1" if sixths == 1 else f"1-{sixths}"


def hint(words: Words, view: State, seat: int, command: c.Command) -> str:
    rules, board = words.rules, words.rules.index.board
    match command:
        case c.Design(virulence):
            deadliness = rules.index.variant.rating_total - virulence
            row = printable(" ".join(rules.components.drt.rows[deadliness]))
            return f"infects on {faces(infection.sixths(virulence))}; deaths by roll: {_keyed(row)}"
        case c.Begin():
            return "place your first units" if view.seats[seat].fresh else "roll the Luck dice"
        case c.DropOut():
            units, dead = count(len(view.units[seat]), "unit"), view.seats[seat].body_count
            return f"you lose your {units}, your cards and your Body Count of {dead}"
        case c.Place(square):
            room = board.room_near(view, board.region_of[square]) - 1
            return f"{count(room, 'free square')} in reach"
        case c.Assign():
            for_infection, for_movement = infection.assigned(view, command)
            attempts = count(infection.attempts_for(rules, view, for_infection), "attempt")
            points = count(movement.points_for(rules, view, for_movement), "movement point")
            return f"{attempts}, {points}"
        case c.Infect():
            return odds(words, view, command)
        case c.PickUnit(square):
            return _outlook(words, view, seat, square)
        case c.MoveTo(square):
            here = board.region_of[movement.picked(view)[1]]
            cost = board.costs(view, here)[board.region_of[square]]
            return f"costs {cost} of {view.move_points}{_edge(words, square)}"
        case c.MoveOff():
            return f"costs {board.off_map_cost} of {view.move_points}; nobody scores"
        case c.Done():
            return _what_follows(words, view)
        case c.Remove(square):
            ruinable = view.skull and mortality.ruinable(rules, view, [square])
            ruin = "; may fall into ruin" if ruinable else ""
            return f"{_modifier(words, square)}{_edge(words, square)}{ruin}"
        case c.Ruin(square):
            return _modifier(words, square)
        case c.PlayCard():
            return _card(words, view, command)
    return ""


def _keyed(deaths: str) -> str:
    return f"{deaths} (! is a skull)" if "!" in deaths else deaths


def _modifier(words: Words, square: str) -> str:
    mod = words.rules.index.board.mod[square]
    return f"a {signed(mod) if mod else 'plain'} square"


def _edge(words: Words, square: str) -> str:
    board = words.rules.index.board
    return "; at the map's edge" if board.region_of[square] in board.exits else ""


def odds(words: Words, view: State, command: c.Infect) -> str:
    rules, square = words.rules, command.square
    _, way = infection.approach(rules, view, words.rules.index.board.region_of[square])
    good = infection.sixths(infection.need(rules, view, square, way, command.boost))
    needs = f"needs {faces(good)} ({round(100 * good / 6)}%){'; takes 2 attempts' * command.boost}"
    if view.owner(square) is not None:
        return f"{needs}; converts a rival's unit"
    return f"{needs}; converts an abandoned unit" if square in view.abandoned else needs


def _outlook(words: Words, view: State, seat: int, square: str) -> str:
    board, owner = words.rules.index.board, view.owner(square)
    room = movement.destinations(words.rules, view, square)
    ways: dict[int, list[str]] = {}
    for region, cost in board.costs(view, board.region_of[square]).items():
        if region in room:
            way = "off the map" if region == OFF else words.name("region", region)
            ways.setdefault(cost, []).append(way)
    prices = (f"{count(cost, 'point')}: {', '.join(ways[cost])}" for cost in sorted(ways))
    whose = "yours" if owner is None or owner == seat else f"{words.names[owner]}'s"
    return "; ".join((whose, *prices))


def _what_follows(words: Words, view: State) -> str:
    if view.phase == "infect":
        return f"give up {count(view.attempts, 'attempt')}, and go on to movement"
    if not (units := len(view.units[view.active])):
        return "end your phase"
    row = words.rules.index.fates[view.mortalities[view.active]]
    fates = [row[mortality.column(words.rules, view, roll)] for roll in DIE]
    deaths = ["cure" if fate.cure else f"{fate.of(units)}{'!' * fate.skull}" for fate in fates]
    return f"roll for deaths, which on a 1 to 6 are {_keyed(', '.join(deaths))}"


def _card(words: Words, view: State, command: c.PlayCard) -> str:
    card, target, active = words.rules.index.cards[command.card], command.target, view.active
    if card.ruin:
        owner = view.owner(str(target))
        return "ruins an empty square" if owner is None else f"{words.names[owner]} scores 1"
    if isinstance(target, tuple):
        ratings = f"Virulence {view.virulences[active]} and Mortality {view.mortalities[active]}"
        return f"for this phase of {words.names[active]}, which has {ratings} now"
    # The card is named, since a picker passes over the choice of a seat's only card.
    effects = f"{stopped(words.name('card', command.card))} {card_effects(words, command.card)}"
    if card.lasts == "owner":
        return f"{effects} This binds everyone until your next phase."
    return f"{effects} This binds {words.names[active]} in this phase."


def ways(words: Words, view: State, seat: int) -> dict[str, list[tuple[str, int, str]]]:
    """In movement points, under the cards in play. The unit that is picked stands for the seat."""
    board = words.rules.index.board
    here = board.region_of.get(view.picked or next(iter(view.units[seat]), ""))
    return {
        region: [
            (to, points, f"for {count(points, 'point')}")
            for to, points in board.costs(view, region).items()
            if to in board.lines[region]
        ]
        for region in sorted(board.regions, key=lambda it: it != here)
    }
