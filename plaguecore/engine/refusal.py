"""From what a caller passed to the legal command that it means, or why there is none."""

from __future__ import annotations

import difflib
from collections.abc import Mapping
from typing import Any

from plaguecore.engine.codec import notation
from plaguecore.engine.codec.records import decoder, encode
from plaguecore.engine.entries import headers
from plaguecore.engine.errors import DataError, IllegalCommand
from plaguecore.engine.history import Moment
from plaguecore.engine.presenters import narrator_of
from plaguecore.engine.rules import Rules
from plaguecore.engine.text import fold, listed, printable, quoted, words

_OFFERED = 3


def read_command(rules: Rules | type[Rules], given: object) -> Any:
    """The typed command for a command, its text or its dict, whether or not it is legal."""
    if isinstance(given, str):
        return notation.read(given, rules.command_types)
    if type(given) in rules.command_types.values():
        try:
            given = encode(given)  # and read back, since Design(True) == Design(1)
        except (TypeError, ValueError, AttributeError):
            raise DataError(f"{quoted(given)} has a field of the wrong type") from None
    if isinstance(given, Mapping):
        return decoder.read(dict(given), rules.command_type, "command")
    raise DataError(f"{quoted(given)} is not a command of {rules.name}")


def resolve(now: Moment, seat: Any, given: object, legal: tuple[Any, ...]) -> Any:
    """The one of `legal` that `given` means."""
    kind = type(given)  # an equal command will do, unless it has True for 1
    for candidate in legal:
        if type(candidate) is kind and candidate == given and repr(candidate) == repr(given):
            return candidate
    command = malformed = None
    try:
        command = read_command(now.table.rules, given)
    except DataError as error:
        malformed = str(error)
    for candidate in legal:
        if type(candidate) is type(command) and candidate == command:
            return candidate
    if isinstance(given, str):  # ids typed as names: "carriage A Coruña"
        typed = words(given[: notation.MAX_TEXT])
        if len(meant := [each for each in legal if words(str(each)) == typed]) == 1:
            return meant[0]
    code, reason = _why_not(now, seat, command, malformed, legal)
    text = given if isinstance(given, str) else str(command or "")
    raise IllegalCommand(
        code,
        printable(reason[:400]),
        seat=seat,
        step=now.number + 1,
        nearest=_nearest(command, fold(text[:80]), legal),
    )


def _why_not(
    now: Moment, seat: Any, command: Any, malformed: str | None, legal: tuple[Any, ...]
) -> tuple[str, str]:
    rules, names = now.table.rules, now.table.header.players
    if not headers.is_seat(seat, rules.players):
        return "no_such_seat", f"the seats are 0 to {rules.players - 1}, not {quoted(seat)}"
    if now.table.ending or rules.result(now.state):
        return "game_over", "the game is over"
    if malformed:
        return "malformed", malformed
    view = rules.view(now.state, seat)  # so that no reason can give a secret away
    awaited = rules.to_act(view)
    kinds = {type(each) for each in legal}
    own = narrator_of(now.table).refusal(view, seat, command)
    if own:
        code, reason = own
        return code, reason
    if seat not in awaited and type(command) not in kinds:
        waiting = listed(names[other] for other in awaited)
        return "not_your_turn", f"the game is waiting for {waiting}, not for {names[seat]}"
    if type(command) not in kinds:
        phase = rules.status(view).phase.replace("_", " ")
        return "not_now", f"`{command.tag}` is no choice of {names[seat]} in this phase ({phase})"
    return "not_legal", f"`{command}` is not among the choices of {names[seat]}"


def _nearest(command: Any, text: str, legal: tuple[Any, ...]) -> tuple[Any, ...]:
    alike = [each for each in legal if type(each) is type(command)] or legal
    matcher = difflib.SequenceMatcher(b=text)

    def likeness(candidate: Any) -> float:
        matcher.set_seq1(str(candidate))
        return matcher.quick_ratio()

    return tuple(sorted(alike, key=likeness, reverse=True)[:_OFFERED])
