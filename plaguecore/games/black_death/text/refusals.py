"""Why a command is not legal, in the game's words. Only the seat's own view is read."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from plaguecore.games.black_death import commands as c
from plaguecore.games.black_death.rules import infection, movement, setup
from plaguecore.games.black_death.rules.cards import CARD_PHASES
from plaguecore.games.black_death.rules.dispatch import DONE
from plaguecore.games.black_death.state import State
from plaguecore.games.black_death.text.labels import Words, direction
from plaguecore.kit import Refusal, count, listed, unknown

# When each command is given, and how to say so.
_TIMES: dict[type, tuple[tuple[str, ...], str]] = {
    c.PickMarker: (("marker",), "markers are picked in the setup, before the ratings"),
    c.Design: (("design",), "ratings are chosen only for a new disease, once it has its marker"),
    c.Begin: (("window",), "no phase is about to begin"),
    c.DropOut: (("window",), "a disease can drop out only just before its phase begins"),
    c.Place: (("place",), "units are placed only as a disease's first turn begins"),
    c.Assign: (("luck",), "there are no Luck dice to assign"),
    c.Infect: (("infect",), "infection comes after the Luck roll and before movement"),
    c.PickUnit: (("move",), "units are picked up after infection, one at a time"),
    c.MoveTo: (("move_to",), "no unit has been picked up to move"),
    c.MoveOff: (("move_to",), "no unit has been picked up to move"),
    c.Done: (("infect", "move"), "only infection and movement can be cut short, between moves"),
    c.Remove: (("kill", "cure"), "units are removed only after the roll for deaths"),
    c.Ruin: (("ruin",), "a square falls into ruin only after the deaths that a skull brings"),
}
_NO_BOOST = "no_boost", "a boost takes two attempts, and only the phase's first roll can have it"
_TRUCE = "first_turn", "on its first turn a disease may not touch units that are not its own"


def refusal(words: Words, view: State, seat: int, command: c.Command) -> Refusal | None:
    if isinstance(command, c.PlayCard):
        return _card(words, view, seat, command)
    if isinstance(command, c.Pass | c.Rest):
        return "not_now", f"nobody is waiting for {words.names[seat]} to play a card or pass"
    if not _decides(view, seat):
        return None
    if untimely := _untimely(view, type(command)):
        return untimely
    square: str | None = getattr(command, "square", None)
    if square is not None and (missing := _missing(words, view, square)):
        return missing
    return _in_phase(words, view, command)


def obstacle(
    words: Words, view: State, seat: int, kind: type, chosen: Mapping[str, Any]
) -> Refusal | None:
    """Why no command of a class is legal, with the fields that are chosen so far."""
    if kind is c.PlayCard:
        return _no_card(words, view, seat, chosen)
    if not _decides(view, seat) or kind not in _TIMES:
        return None
    if untimely := _untimely(view, kind):
        return untimely
    if kind is c.Infect:
        if "square" in chosen:
            return refusal(words, view, seat, c.Infect(**chosen))
        if infection.attempts(words.rules, view) != DONE:
            return _NO_BOOST
        return _no_stock(words, view) or ("out_of_reach", "no square in reach can be infected")
    if kind is c.PickUnit:
        if not view.move_points:
            return "no_move", f"{words.names[seat]} has no movement point left"
        return "no_move", f"no unit can move with {count(view.move_points, 'movement point')}"
    return ("no_move", "the unit can reach no free square") if kind is c.MoveTo else None


def _decides(view: State, seat: int) -> bool:
    return seat == (view.active if view.remover is None else view.remover)


def _untimely(view: State, kind: type) -> Refusal | None:
    phases, reason = _TIMES[kind]
    return None if view.phase in phases else ("not_now", reason)


def _in_phase(words: Words, view: State, command: c.Command) -> Refusal | None:
    match command:
        case c.PickMarker(marker) if marker not in words.rules.index.markers:
            return unknown("marker", marker)
        case c.PickMarker(marker):
            return "marker_taken", f"the marker {words.name('marker', marker)} is taken"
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
        case c.Place(square) if (
            words.rules.index.board.region_of[square] not in words.rules.index.board.starts
        ):
            return "not_a_start", f"{words.name('square', square)} is not at the east edge"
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
            return (
                "no_unit",
                f"{words.names[view.active]} has no unit on {words.name('square', square)}",
            )
        case c.Ruin(square) if square not in view.vacated:
            return "not_vacated", f"no unit has just died on {words.name('square', square)}"
        case c.Ruin(square):
            return _not_ruinable(words, square)
    return _duty(words, view)  # nothing else can stand in the way of `Done`


def _missing(words: Words, view: State, square: str) -> Refusal | None:
    board = words.rules.index.board
    if square in board.regions:
        squares = listed(board.squares_in[square], "or")
        return "unknown_square", f"name a square of {words.name('region', square)}: {squares}"
    if square not in board.region_of:
        return unknown("square", square, f"in {words.rules.index.variant.era}")
    return (
        ("ruined", f"{words.name('square', square)} lies in ruins")
        if square in view.ruins
        else None
    )


def _closed(words: Words, view: State, *squares: str) -> Refusal | None:
    for square in squares:
        if (region := words.rules.index.board.region_of[square]) in view.closed:
            return "quarantined", f"{words.name('region', region)} is in quarantine"
    return None


def _occupied(words: Words, square: str) -> Refusal:
    return "occupied", f"there is a unit on {words.name('square', square)} already"


def _not_ruinable(words: Words, square: str) -> Refusal:
    board = words.rules.index.board
    region = board.region_of[square]
    which = "another square" if len(board.squares_in[region]) > 1 else "its only square"
    return "not_ruinable", f"{words.name('region', region)} cannot lose {which}"


def _duty(words: Words, view: State) -> Refusal:
    owed = listed(
        (f"{direction(words, card)} ({words.name('card', card)})" for card in view.duties), "or"
    )
    return "duty", f"a unit must first be moved {owed}"


def _too_far(view: State, cost: int) -> Refusal:
    return "too_far", f"that costs {count(cost, 'movement point')}, with {view.move_points} left"


def _no_stock(words: Words, view: State) -> Refusal | None:
    reason = f"all {view.unit_limit} units of {words.names[view.active]} are on the map"
    return None if view.stocks[view.active] else ("supply_empty", reason)


def _infect(words: Words, view: State, command: c.Infect) -> Refusal:
    rules, square, name = words.rules, command.square, words.names[view.active]
    if no_stock := _no_stock(words, view):
        return no_stock
    if square in view.units[view.active]:
        return "own_unit", f"{name} holds {words.name('square', square)} already"
    region = words.rules.index.board.region_of[square]
    source, _ = infection.approach(rules, view, region)
    if not (region in infection.entrances(rules, view) if view.entering else source):
        way = "way onto the map" if view.entering else f"unit with which {name} began to infect"
        far = "out_of_reach", f"{words.name('square', square)} is not in reach of any {way}"
        return _closed(words, view, square) or far
    if square in infection.barred(view):
        return _TRUCE
    return _NO_BOOST


def _pick(words: Words, view: State, square: str) -> Refusal:
    owner, place = view.owner(square), words.name("square", square)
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


def _move(words: Words, view: State, square: str) -> Refusal | None:
    board, (_, origin) = words.rules.index.board, movement.picked(view)
    if not board.is_free(view, square):
        return _occupied(words, square)
    here, there = board.region_of[origin], board.region_of[square]
    if (cost := board.costs(view, here).get(there)) is None:
        if there in board.lines[here]:
            return _closed(words, view, origin, square)
        return (
            "not_connected",
            f"{words.name('region', here)} is not connected to {words.name('region', there)}",
        )
    return _too_far(view, cost) if cost > view.move_points else _duty(words, view)


def _move_off(words: Words, view: State) -> Refusal:
    board, (_, origin) = words.rules.index.board, movement.picked(view)
    if (region := board.region_of[origin]) not in board.exits:
        return "no_exit", f"no line leads off the map from {words.name('region', region)}"
    if board.off_map_cost > view.move_points:
        return _too_far(view, board.off_map_cost)
    return _closed(words, view, origin) or _duty(words, view)


def _unplayable(words: Words, view: State, seat: int, card: str) -> Refusal | None:
    """What speaks against a card, whatever it is played on."""
    cards, name = words.rules.index.cards, words.name("card", card)
    if card not in cards:
        return unknown("card", card)
    if card not in view.seats[seat].hand:
        return "card_not_held", f"{words.names[seat]} does not hold {name}"
    if cards[card].timing == "window" and view.phase != "window":
        return "wrong_time", f"{name} must be played before a phase begins"
    if view.phase not in CARD_PHASES:
        return "wrong_time", "cards are played before a phase, or between its attempts or moves"
    return None


def _no_card(words: Words, view: State, seat: int, chosen: Mapping[str, Any]) -> Refusal:
    hand = [chosen["card"]] if "card" in chosen else view.seats[seat].hand
    reasons = [_unplayable(words, view, seat, card) for card in hand]
    if not hand:
        return "card_not_held", f"{words.names[seat]} holds no card"
    if reasons[0] and all(reasons):
        return reasons[0]
    if "target" in chosen:
        return "wrong_target", f"{words.names[seat]} has no card to play on that"
    return "not_ruinable", "no region can lose another square"


def _card(words: Words, view: State, seat: int, command: c.PlayCard) -> Refusal:
    if unplayable := _unplayable(words, view, seat, command.card):
        return unplayable
    card, name = words.rules.index.cards[command.card], words.name("card", command.card)
    target = command.target
    if card.arg == "shift":
        shifts = listed((f"{v},{m}" for v, m in card.shifts), "or")
        return "wrong_target", f"{name} needs a change of Virulence and Mortality: {shifts}"
    if card.arg == "none":
        return "wrong_target", f"{name} is played on nothing in particular"
    if not isinstance(target, str):
        return "wrong_target", f"{name} needs a {card.arg}"
    if card.arg == "region":
        return unknown("region", target, f"in {words.rules.index.variant.era}")
    if target in view.abandoned:
        return (
            "abandoned",
            f"the unit on {words.name('square', target)} is abandoned, and never dies",
        )
    return _missing(words, view, target) or _not_ruinable(words, target)
