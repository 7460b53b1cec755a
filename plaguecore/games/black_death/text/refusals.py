"""Why a command is not legal, in the game's words. Only the seat's own view is read."""

from __future__ import annotations

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.rules import cards, infection, movement, setup
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text.wording import Wording
from plaguecore.kit import Refusal, count, listed, unknown

_PHASES: dict[type, tuple[str, ...]] = {
    c.PickMarker: ("marker",),
    c.Design: ("design",),
    c.Begin: ("window",),
    c.DropOut: ("window",),
    c.Place: ("place",),
    c.Assign: ("luck",),
    c.Infect: ("infect",),
    c.PickUnit: ("move",),
    c.MoveTo: ("move_to",),
    c.MoveOff: ("move_to",),
    c.Done: ("infect", "move"),
    c.Remove: ("kill", "cure"),
    c.Ruin: ("ruin",),
}
_TRUCE = "first_turn", "on its first turn a disease may not touch units that are not its own"


def refusal(words: Wording, view: State, seat: int, command: c.Command) -> Refusal | None:
    if isinstance(command, c.PlayCard):
        return _card(words, view, seat, command)
    if isinstance(command, c.Pass | c.Rest):
        return "not_now", f"nobody is waiting for {words.names[seat]} to play a card or pass"
    if seat != (view.active if view.remover is None else view.remover):
        return None
    if view.phase not in _PHASES.get(type(command), ()):
        return (
            "not_now",
            f"that is not possible while {words.names[view.active]} {words.doing(view)}",
        )
    square: str | None = getattr(command, "square", None)
    if square is not None and (missing := _missing(words, view, square)):
        return missing
    return _in_phase(words, view, command)


def _in_phase(words: Wording, view: State, command: c.Command) -> Refusal | None:
    match command:
        case c.PickMarker(marker) if marker not in words.index.markers:
            return unknown("marker", marker)
        case c.PickMarker(marker):
            return "marker_taken", f"the marker {words.marker(marker)} is taken"
        case c.Design():
            fits = [design.virulence for design in setup.designs(words.rules, view)]
            return "rating_out_of_range", f"Virulence must be {fits[0]} to {fits[-1]}"
        case c.Begin() | c.DropOut() if view.waiting:
            waiting = listed(words.names[seat] for seat in view.waiting)
            return "window_open", f"{waiting} may still want to play a card"
        case c.DropOut() if view.seats[view.active].fresh:
            return "cannot_drop_out", "a disease cannot drop out before its first turn"
        case c.DropOut():
            return "cannot_drop_out", f"{words.names[view.active]} has no drop-out left"
        case c.Place(square) if words.board.region_of[square] not in words.board.starts:
            return "not_a_start", f"{words.place(square)} is not at the east edge"
        case c.Place(square):
            return _closed(words, view, square) or _occupied(words, square)
        case c.Infect():
            return _infect(words, view, command)
        case c.PickUnit(square):
            return _pick(words, view, square)
        case c.MoveTo(square):
            return _move(words, view, square)
        case c.MoveOff():
            return _move_off(words, view)
        case c.Remove(square):
            return "no_unit", f"{words.names[view.active]} has no unit on {words.place(square)}"
        case c.Ruin(square) if square not in view.vacated:
            return "not_vacated", f"no unit has just died on {words.place(square)}"
        case c.Ruin(square):
            return _not_ruinable(words, square)
    return _duty(words, view)  # nothing else can stand in the way of `Done`


def _missing(words: Wording, view: State, square: str) -> Refusal | None:
    board = words.board
    if square in board.regions:
        squares = listed(board.squares_in[square], "or")
        return "unknown_square", f"name a square of {words.place(square)}: {squares}"
    if square not in board.region_of:
        return unknown("square", square, f"in {words.index.variant.era}")
    return ("ruined", f"{words.place(square)} lies in ruins") if square in view.ruins else None


def _closed(words: Wording, view: State, *squares: str) -> Refusal | None:
    for square in squares:
        if (region := words.board.region_of[square]) in view.closed:
            return "quarantined", f"{words.place(region)} is in quarantine"
    return None


def _occupied(words: Wording, square: str) -> Refusal:
    return "occupied", f"there is a unit on {words.place(square)} already"


def _not_ruinable(words: Wording, square: str) -> Refusal:
    board = words.board
    region = board.region_of[square]
    which = "another square" if len(board.squares_in[region]) > 1 else "its only square"
    return "not_ruinable", f"{words.place(region)} cannot lose {which}"


def _duty(words: Wording, view: State) -> Refusal:
    owed = listed((f"{words.direction(card)} ({words.card(card)})" for card in view.duties), "or")
    return "duty", f"a unit must first be moved {owed}"


def _too_far(view: State, cost: int) -> Refusal:
    return "too_far", f"that costs {count(cost, 'movement point')}, with {view.move_points} left"


def _infect(words: Wording, view: State, command: c.Infect) -> Refusal:
    rules, square, name = words.rules, command.square, words.names[view.active]
    if not view.stocks[view.active]:
        return "supply_empty", f"all {view.unit_limit} units of {name} are on the map"
    if square in view.units[view.active]:
        return "own_unit", f"{name} holds {words.place(square)} already"
    region = words.board.region_of[square]
    source, _ = infection.approach(rules, view, region)
    if not (region in infection.entrances(rules, view) if view.entering else source):
        way = "way onto the map" if view.entering else f"unit with which {name} began to infect"
        far = "out_of_reach", f"{words.place(square)} is not in reach of any {way}"
        return _closed(words, view, square) or far
    if square in infection.barred(view):
        return _TRUCE
    return "no_boost", "a boost takes two attempts, and only the phase's first roll can have it"


def _pick(words: Wording, view: State, square: str) -> Refusal:
    owner, place = view.owner(square), words.place(square)
    if square in view.abandoned:
        return "abandoned", f"the unit on {place} is abandoned, and never moves"
    if owner is None:
        return "no_unit", f"there is no unit on {place}"
    if owner != view.active and view.seats[view.active].fresh:
        return _TRUCE
    if square not in movement.unspent(words.rules, view):
        return "already_moved", f"the unit on {place} has made its move in this phase"
    if not movement.destinations(words.rules, view, square):
        points = count(view.move_points, "movement point")
        return "no_move", f"the unit on {place} can reach no free square with {points}"
    return _duty(words, view)


def _move(words: Wording, view: State, square: str) -> Refusal | None:
    board, (_, origin) = words.board, movement.picked(view)
    if not board.is_free(view, square):
        return _occupied(words, square)
    here, there = board.region_of[origin], board.region_of[square]
    if (cost := board.costs(view, here).get(there)) is None:
        if there in board.lines[here]:
            return _closed(words, view, origin, square)
        return "not_connected", f"{words.place(here)} is not connected to {words.place(there)}"
    return _too_far(view, cost) if cost > view.move_points else _duty(words, view)


def _move_off(words: Wording, view: State) -> Refusal:
    board, (_, origin) = words.board, movement.picked(view)
    if (region := board.region_of[origin]) not in board.exits:
        return "no_exit", f"no line leads off the map from {words.place(region)}"
    if board.off_map_cost > view.move_points:
        return _too_far(view, board.off_map_cost)
    return _closed(words, view, origin) or _duty(words, view)


def _card(words: Wording, view: State, seat: int, command: c.PlayCard) -> Refusal:
    card, name = words.index.cards.get(command.card), words.card(command.card)
    target = command.target
    if card is None:
        return unknown("card", command.card)
    if command.card not in view.seats[seat].hand:
        return "card_not_held", f"{words.names[seat]} does not hold {name}"
    if card.timing == "window" and view.phase != "window":
        return "wrong_time", f"{name} must be played before a phase begins"
    if view.phase not in cards.CARD_PHASES:
        return "wrong_time", "cards are played before a phase, or between its attempts or moves"
    if card.arg == "shift":
        shifts = listed((f"{v},{m}" for v, m in card.shifts), "or")
        return "wrong_target", f"{name} needs a change of Virulence and Mortality: {shifts}"
    if card.arg == "none":
        return "wrong_target", f"{name} is played on nothing in particular"
    if not isinstance(target, str):
        return "wrong_target", f"{name} needs a {card.arg}"
    if card.arg == "region":
        return unknown("region", target, f"in {words.index.variant.era}")
    if target in view.abandoned:
        return "abandoned", f"the unit on {words.place(target)} is abandoned, and never dies"
    return _missing(words, view, target) or _not_ruinable(words, target)
