"""Whether a save is of a game that we play, and on which terms."""

from __future__ import annotations

import re
from typing import Any

from plaguecore.games.carcassonne.index.jcloisterzone.fields import take
from plaguecore.games.carcassonne.index.jcloisterzone.tiles import START
from plaguecore.kit import LogError, count, quoted

_SETS = {
    f"{theirs}:{edition}": (ours, edition)
    for theirs, ours in {
        "basic": "base",
        "inns-and-cathedrals": "inns_cathedrals",
        "traders-and-builders": "traders_builders",
    }.items()
    for edition in (1, 2)
}
_FIGURES = {  # the set that brings each, and how many
    "small-follower": ("base", 7),
    "big-follower": ("inns_cathedrals", 1),
    "builder": ("traders_builders", 1),
    "pig": ("traders_builders", 1),
}
# A figure that is off is simply never played. With one of these off, the scores would differ.
_NEEDED = {
    "base": ("small-follower",),
    "inns_cathedrals": ("inn", "cathedral"),
    "traders_builders": ("traders",),
}
_FEATURES = ("farmers", "inn", "cathedral", "traders", "pig-herd")
_RULES = {  # the only ones that touch these sets
    "tiny-city-scoring": ("base", "4"),
    "inn-and-cathedral-final-scoring": ("inns_cathedrals", "zero"),
}
_START = [{"tile": START, "x": 0, "y": 0, "rotation": 0}]


def another_game(cause: str) -> LogError:
    return LogError(f"this save is of a game that we do not play: {cause}", code="other-rules")


def unread_version(name: str) -> LogError:
    cause = f"it was saved by JCloisterZone {name}, and only versions 5.7 to 6.x can be read"
    return LogError(cause, code="other-version")


def version(save: dict[str, Any]) -> tuple[int, int]:
    text = take(save, "appVersion", str)
    if not (found := re.match(r"([0-9]{1,4})\.([0-9]{1,4})\b", text)):
        raise LogError(f"appVersion must be a version such as 5.12.0, not {quoted(text)}")
    numbers = int(found[1]), int(found[2])
    if not (5, 7) <= numbers < (7, 0):
        raise unread_version(found[0])
    return numbers


def editions(setup: dict[str, Any]) -> dict[str, int]:
    """The edition of each of our sets that is in play."""
    found: dict[str, int] = {}
    for name in _in_use(setup, "sets"):
        if name not in _SETS:
            raise another_game(f"it has the tile set {quoted(name)}")
        ours, edition = _SETS[name]
        if take(setup["sets"], name, int) != 1 or ours in found:
            raise another_game(f"it does not have just one copy of {name.partition(':')[0]}")
        found[ours] = edition
    if "base" not in found:
        raise another_game("it lacks the basic tiles")
    return found


def elements(setup: dict[str, Any], sets: dict[str, int]) -> set[str]:
    """The figures and features in use."""
    found = _in_use(setup, "elements")
    for name, number in found.items():
        if name not in _FIGURES and name not in _FEATURES:
            raise another_game(f"it has the element {quoted(name)}")
        home, usual = _FIGURES.get(name, ("base", 1))
        if home not in sets:
            raise another_game(f"it has the {name} without the tiles of that expansion")
        if number != usual:
            raise another_game(f"{name} is {quoted(number)}, not {usual}")
    if off := [name for each in sets for name in _NEEDED[each] if name not in found]:
        raise another_game(f"it has {' and '.join(off)} switched off")
    return set(found)


def check_rules(setup: dict[str, Any], sets: dict[str, int]) -> None:
    rules = take(setup, "rules", dict, {})
    for name, (home, usual) in _RULES.items():
        if home in sets and rules.get(name, usual) != usual:
            raise another_game(f"the rule {name} is {quoted(rules[name])}, not {usual!r}")
    if take(setup, "start", list) != _START:
        raise another_game(f"it does not start with just {START}, unturned, on (0, 0)")


def names(save: dict[str, Any], sets: dict[str, int]) -> list[str]:
    """In order of play. Ours must differ, so a repeated name gets its player's number."""
    players = take(save, "players", list)
    if not 2 <= len(players) <= 5 + ("inns_cathedrals" in sets):
        ours = "ours is for 2 to 5, or 6 with Inns & Cathedrals"
        raise another_game(f"it has {count(len(players), 'player')}, and {ours}")
    found: list[str] = []
    for number, player in enumerate(players, 1):
        name = take(player, "name", str, "").strip() or f"Player {number}"
        while name.casefold() in map(str.casefold, found):
            name += f" ({number})"
        found.append(name)
    return found


def _in_use(setup: dict[str, Any], key: str) -> dict[str, Any]:
    return {name: value for name, value in take(setup, key, dict).items() if value != 0}
