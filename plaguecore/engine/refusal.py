"""From what a caller passed to the legal command that it means, or why there is none."""

from __future__ import annotations

import difflib
from collections.abc import Mapping, Sequence
from typing import Any

from plaguecore.engine.choices import fitting
from plaguecore.engine.codec import notation, storable, typeinfo
from plaguecore.engine.codec.records import decoder, encode
from plaguecore.engine.entries import headers
from plaguecore.engine.errors import DataError, IllegalCommand, UsageError
from plaguecore.engine.history import Moment
from plaguecore.engine.narrator import Refusal, narrator_of
from plaguecore.engine.rules import Rules
from plaguecore.engine.text import fold, listed, printable, quoted, suggest, words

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
    spoken: Sequence[Any] = ()
    if isinstance(given, str) and legal:  # by the look of things: "deploy follower road"
        view = now.table.rules.view(now.state, seat)
        spoken = narrator_of(now.table).commands_meant(view, seat, given[: notation.MAX_TEXT])
        if len(spoken) == 1:
            return legal[legal.index(spoken[0])]
    text = str(command) if command else given if isinstance(given, str) else ""
    if not (refusal := _out_of_play(now, seat) or (malformed and ("malformed", malformed))):
        view = now.table.rules.view(now.state, seat)  # so that no reason can give a secret away
        refusal = narrator_of(now.table).refusal(view, seat, command)
    if spoken:
        several = listed((f"`{each}`" for each in spoken), "or")
        refusal = refusal[0] if refusal else "not_legal", f"that can mean {several}"
    raise _refused(now, seat, type(command), text, tuple(spoken) or legal, refusal)


def why_not(now: Moment, seat: Any, given: object, legal: tuple[Any, ...]) -> IllegalCommand | None:
    """Why no legal command fits `given`, which may be a dict that lacks some fields."""
    rules = now.table.rules
    try:
        if not isinstance(given, Mapping):
            resolve(now, seat, given, legal)
        elif not fitting(legal, given):
            kind, chosen = _read_part(rules, given)
            if kind and len(chosen) == len(typeinfo.public_fields(kind)):
                resolve(now, seat, given, legal)
            if not (refusal := _out_of_play(now, seat)) and kind:
                view = rules.view(now.state, seat)
                refusal = narrator_of(now.table).obstacle(view, seat, kind, chosen)
            text = " ".join(map(notation.write_value, given.values()))
            return _refused(now, seat, kind, text, legal, refusal)
    except IllegalCommand as error:
        return error.with_traceback(None)
    except DataError as error:
        refusal = _out_of_play(now, seat) or ("malformed", str(error))
        return _refused(now, seat, None, "", legal, refusal)
    return None


def _read_part(rules: Rules, given: Mapping[str, Any]) -> tuple[Any, dict[str, Any]]:
    """The class that part of a command's dict names, if any, and the typed values of its fields."""
    if "type" not in given:
        return None, {}
    if not isinstance(tag := given["type"], str) or tag not in rules.command_types:
        raise DataError(f"there is no command {quoted(tag)}; {suggest(tag, rules.command_types)}")
    types = {field.name: hint for field, hint in typeinfo.public_fields(rules.command_types[tag])}
    for key in given.keys() - types.keys() - {"type"}:
        raise DataError(f"{tag} has no field {quoted(key)}; {suggest(key, types)}")
    data = storable.json_value(given, "the choice", 1)
    chosen = {key: decoder.read(data[key], hint, key) for key, hint in types.items() if key in data}
    return rules.command_types[tag], chosen


def _out_of_play(now: Moment, seat: Any) -> Refusal | None:
    rules = now.table.rules
    if not headers.is_seat(seat, rules.players):
        return "no_such_seat", f"the seats are 0 to {rules.players - 1}, not {quoted(seat)}"
    if now.table.cut:
        raise UsageError("the preview stopped at a draw or a secret", code="preview_stopped")
    return (
        ("game_over", "the game is over") if now.table.ending or rules.result(now.state) else None
    )


def _refused(
    now: Moment, seat: Any, kind: Any, text: str, legal: tuple[Any, ...], own: Refusal | None
) -> IllegalCommand:
    alike = tuple(each for each in legal if type(each) is kind)
    code, reason = own or _plain_refusal(now, seat, kind, text, bool(alike))
    nearest = _nearest(fold(text[:80]), alike or legal)
    step = now.number + 1
    return IllegalCommand(code, printable(reason[:400]), seat=seat, step=step, nearest=nearest)


def _plain_refusal(now: Moment, seat: int, kind: Any, text: str, offered: bool) -> Refusal:
    rules, names = now.table.rules, now.table.header.players
    view = rules.view(now.state, seat)
    if seat not in (awaited := rules.to_act(view)) and not offered:
        waiting = listed(names[other] for other in awaited)
        return "not_your_turn", f"the game is waiting for {waiting}, not for {names[seat]}"
    if kind and not offered:
        name = narrator_of(now.table).name
        what, phase = name("command", kind.tag), name("phase", rules.status(view).phase).lower()
        return "not_now", f"“{what}” is no choice of {names[seat]} in this phase ({phase})"
    return "not_legal", f"`{text}` is not among the choices of {names[seat]}"


def _nearest(text: str, alike: tuple[Any, ...]) -> tuple[Any, ...]:
    matcher = difflib.SequenceMatcher(b=text)

    def likeness(candidate: Any) -> float:
        matcher.set_seq1(str(candidate))
        return matcher.quick_ratio()

    return tuple(sorted(alike, key=likeness, reverse=True)[:_OFFERED])
