"""What a player wants to know about a choice: its odds, its cost, or what follows."""

from __future__ import annotations

from plaguecore.engine import count, printable
from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.rules import infection, mortality, movement
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.tables import DIE
from plaguecore.games.black_death.wording import Wording, signed


def faces(sixths: int) -> str:
    return "1" if sixths == 1 else f"1-{sixths}"


def hint(words: Wording, view: State, seat: int, command: c.Command) -> str:
    tables = words.tables
    match command:
        case c.PickMarker(marker):
            return printable(tables.markers[marker].text)
        case c.Design(virulence):
            row = printable(" ".join(tables.results[tables.variant.rating_total - virulence]))
            return f"infects on {faces(infection.sixths(virulence))}; deaths by roll: {_keyed(row)}"
        case c.Begin():
            return "place your first units" if view.seats[seat].fresh else "roll the Luck dice"
        case c.DropOut():
            units, dead = count(len(view.units[seat]), "unit"), view.seats[seat].body_count
            return f"you lose your {units}, your cards and your Body Count of {dead}"
        case c.Place(square):
            near = tables.board.routes(view._conditions).spread[square] & view._free
            return f"{count(near.bit_count() - 1, 'free square')} in reach"
        case c.Assign():
            for_infection, for_movement = infection.assigned(view, command)
            attempts = count(infection.attempts_for(tables, view, for_infection), "attempt")
            points = count(movement.points_for(tables, view, for_movement), "movement point")
            return f"{attempts}, {points}"
        case c.Infect():
            return _odds(words, view, command)
        case c.PickUnit(square):
            return _outlook(words, view, seat, square)
        case c.MoveTo(square):
            cost = movement.cost(tables, view, movement.picked(view)[1], square)
            return f"costs {cost} of {view.move_points}{_edge(words, square)}"
        case c.MoveOff():
            return f"costs {tables.board.off_map_cost} of {view.move_points}; nobody scores"
        case c.Done():
            return _what_follows(words, view)
        case c.Remove(square):
            ruinable = view.skull and tables.board.ruinable(view._ruined) & tables.board.bit[square]
            ruin = "; may fall into ruin" if ruinable else ""
            return f"{_modifier(words, square)}{_edge(words, square)}{ruin}"
        case c.Ruin(square):
            return _modifier(words, square)
        case c.PlayCard():
            return _card(words, view, command)
    return ""


def _keyed(deaths: str) -> str:
    return f"{deaths} (! is a skull)" if "!" in deaths else deaths


def _modifier(words: Wording, square: str) -> str:
    mod = words.tables.board.mod[square]
    return f"a {signed(mod) if mod else 'plain'} square"


def _edge(words: Wording, square: str) -> str:
    board = words.tables.board
    return "; at the map's edge" if board.region_of[square] in board.exits else ""


def _odds(words: Wording, view: State, command: c.Infect) -> str:
    tables, square = words.tables, command.square
    _, way = infection.approach(tables, view, tables.board.region_of[square])
    good = infection.sixths(infection.need(tables, view, square, way, command.boost))
    odds = f"needs {faces(good)} ({round(100 * good / 6)}%){'; takes 2 attempts' * command.boost}"
    if view.owner(square) is not None:
        return f"{odds}; converts a rival's unit"
    return f"{odds}; converts an abandoned unit" if square in view.abandoned else odds


def _outlook(words: Wording, view: State, seat: int, square: str) -> str:
    board, owner = words.tables.board, view.owner(square)
    room = movement.destinations(words.tables, view, square)
    costs = board.routes(view._conditions).costs[board.region_of[square]]
    ways: dict[int, list[str]] = {}
    for region, cost in costs.items():
        if room & board.area[region]:
            ways.setdefault(cost, []).append(words.place(region))
    if room & board.off:
        ways.setdefault(board.off_map_cost, []).append("off the map")
    prices = (f"{count(cost, 'point')}: {', '.join(ways[cost])}" for cost in sorted(ways))
    whose = "yours" if owner is None or owner == seat else f"{words.names[owner]}'s"
    return "; ".join((whose, *prices))


def _what_follows(words: Wording, view: State) -> str:
    if view.phase == "infect":
        return f"give up {count(view.attempts, 'attempt')}, and go on to movement"
    if not (units := len(view.units[view.active])):
        return "end your phase"
    row = words.tables.fates[view.mortalities[view.active]]
    fates = [row[mortality.column(view, roll)] for roll in DIE]
    deaths = ["cure" if fate.cure else f"{fate.of(units)}{'!' * fate.skull}" for fate in fates]
    return f"roll for deaths, which on a 1 to 6 are {_keyed(', '.join(deaths))}"


def _card(words: Wording, view: State, command: c.PlayCard) -> str:
    card, target, active = words.tables.cards[command.card], command.target, view.active
    if card.ruin:
        owner = view.owner(str(target))
        return "ruins an empty square" if owner is None else f"{words.names[owner]} scores 1"
    power = words.power(command.card)
    if card.lasts == "owner":
        return f"{power}; for all, until your next phase"
    if isinstance(target, tuple):
        power = f"from Virulence {view.virulences[active]}, Mortality {view.mortalities[active]}"
    return f"{power}; for {words.names[active]}, this phase"
