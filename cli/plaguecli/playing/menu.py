"""A seat's choices: numbered, short enough for a screen, and found by any part of their text."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from attrs import evolve, frozen

import plaguecore as pc
from plaguecli.arguments import unaccented
from plaguecli.output import count, say, width, wrapped

_IN_FULL = 12  # this many choices get a line each
_FEW = 3  # in a longer list, so does a kind with this many
_ROOM = 22  # the lines that a list may take before its longest kinds are folded away
_WIDEST = 120
_WORD = re.compile(r"(?<!\w)-?\d+|[^\W_]+")


@frozen
class Choice:
    number: int
    command: Any
    text: str
    sentence: str
    hint: str

    @property
    def is_shortcut(self) -> bool:
        return type(self.command) is tuple

    @property
    def run(self) -> tuple[Any, ...]:
        """Its commands: one, or all those of a shortcut."""
        return self.command if self.is_shortcut else (self.command,)

    @property
    def kind(self) -> str:
        return self.text.partition(" ")[0]

    @property
    def rest(self) -> str:
        return self.text.partition(" ")[2]


def choices(seen: pc.Game, seat: int, *, aids: bool = True) -> list[Choice]:
    hint = seen.hint if aids else lambda seat, command: ""
    return [
        Choice(number, command, str(command), seen.describe(command), hint(seat, command))
        for number, command in enumerate(seen.legal(seat), 1)
    ]


def spaced(text: str) -> str:
    """The plain words of a text, each between spaces."""
    return f" {' '.join(_WORD.findall(unaccented(text)))} "


def matching(offered: Iterable[Choice], typed: str, *, whole_words: bool) -> list[Choice]:
    """The choices whose text has these words together, or else has words that begin with them."""
    wanted = spaced(typed)
    if not wanted.strip():
        return []
    if whole_words:
        return [choice for choice in offered if wanted in spaced(choice.text)]
    return [
        choice
        for choice in offered
        if all(f" {word}" in spaced(f"{choice.text} {choice.sentence}") for word in wanted.split())
    ]


def having(offered: Iterable[Choice], typed: str) -> list[Choice]:
    """The choices that have each of these words whole, in their text or their sentence."""
    wanted = set(spaced(typed).split())
    return [
        it for it in offered if wanted and wanted <= set(spaced(f"{it.text} {it.sentence}").split())
    ]


def show(offered: Sequence[Choice], *, fold: bool = True) -> None:
    brief = len(offered) <= _IN_FULL
    for line in _in_full(offered, offered) if brief else _by_kind(offered, _ROOM if fold else None):
        say(line)


def fitted(offered: Sequence[Choice], rows: int) -> list[str]:
    """The choices in at most so many rows, with as much about each as there is room for."""
    shortcuts = [choice for choice in offered if choice.is_shortcut]
    moves = offered[len(shortcuts) :]
    first = _a_line_each(shortcuts)
    if shortcuts and len(first) > rows - 4:
        first = _run_on([evolve(it, hint=it.sentence.partition(".")[0]) for it in shortcuts])
    if shortcuts and len(first) > rows - 4:
        first = _run_on(shortcuts)
    rows -= len(first)
    bare = [evolve(choice, hint="") for choice in moves]
    forms: tuple[Callable[[], list[str]], ...] = (
        lambda: _in_full(moves, moves),
        lambda: _a_line_each(moves),
        lambda: _by_kind(moves, None),
        lambda: _run_on(moves),
        lambda: _by_kind(moves, rows, _without_flag),
        lambda: _run_on(bare),
        lambda: _by_kind(bare, rows, _without_flag),
        lambda: _by_kind(bare, rows),
    )
    for form in forms[2 * (len(moves) > rows) :]:
        if len(lines := form()) <= rows:
            return first + lines
    kinds = _grouped(moves, lambda choice: choice.kind)
    cells = [
        f"{'':>5}  {it[0].kind} ({len(it)})" if it[1:] else f"{it[0].number:>5}) {it[0].text}"
        for it in kinds
    ]
    return [*first, *_columns(cells)[: max(rows - 1, 0)], "  Type a word to see its choices."]


def _a_line_each(shown: Sequence[Choice]) -> list[str]:
    """Where the sentence and the hint do not both fit, the hint says more."""
    column, lines = max((len(choice.text) for choice in shown), default=0), []
    for it in shown:
        lead, both = f"{it.number:>5}) {it.text:<{column}}  ", hinted(it.sentence, it.hint)
        lines.append(lead + (both if len(lead + both) <= width() else it.hint or both))
    return lines


def _run_on(offered: Sequence[Choice]) -> list[str]:
    """Each kind as one paragraph, with a hint given once for all that share it."""
    lines = []
    for kind in _grouped(offered, lambda choice: choice.kind):
        cells = [f"  {kind[0].kind}:"] if kind[0].rest else [" "]
        alike = _grouped(kind, lambda choice: choice.hint)
        for group in sorted(alike, key=lambda group: bool(group[0].hint and group[1:])):
            first, *others = (f"{it.number}) {it.rest or it.kind}" for it in group)
            if hint := group[0].hint.rstrip("."):
                first = f"| {hint}: {first}" if others else f"{first} [{hint}]"
            cells += first, *others
        lines.append(cells[0])
        for cell in cells[1:]:
            joined = f"{lines[-1]}  {cell}"
            lines[-1:] = [joined] if len(joined) <= width() else [lines[-1], f"      {cell}"]
    return lines


def _by_kind(
    offered: Sequence[Choice],
    room: int | None,
    shorten: Callable[[Sequence[Choice]], list[str]] | None = None,
) -> list[str]:
    """The longest kinds are shortened until all fit the room."""
    kinds = _grouped(offered, lambda choice: choice.kind)
    few = [choice for kind in kinds if len(kind) <= _FEW for choice in kind]
    blocks = {kind[0].kind: _packed(kind) for kind in kinds if len(kind) > _FEW}
    for kind in sorted(kinds, key=lambda kind: -len(blocks.get(kind[0].kind, ()))):
        crowded = room is not None and len(few) + sum(map(len, blocks.values())) > room
        if crowded and len(kind) > _FEW:
            blocks[kind[0].kind] = (shorten or _shortened)(kind) or blocks[kind[0].kind]
    return [line for kind in kinds for line in blocks.get(kind[0].kind) or _in_full(kind, few)]


def _grouped(offered: Iterable[Choice], key: Callable[[Choice], str]) -> list[list[Choice]]:
    groups = defaultdict(list)
    for choice in offered:
        groups[key(choice)].append(choice)
    return list(groups.values())


def _in_full(shown: Iterable[Choice], aligned: Sequence[Choice]) -> list[str]:
    column = min(max((len(choice.text) for choice in aligned), default=0), 30)
    return [
        line
        for it in shown
        for line in wrapped(hinted(it.sentence, it.hint), f"{it.number:>5}) {it.text:<{column}}  ")
    ]


def hinted(sentence: str, hint: str) -> str:
    sentence = sentence.rstrip(".")
    colon = "" if sentence.endswith("!") else ":"
    return f"{sentence}{colon} {hint.rstrip('.')}" if hint else sentence


def _packed(kind: Sequence[Choice]) -> list[str]:
    """Every choice of one kind, side by side, with a hint given once for all that share it."""
    alike = _grouped(kind, lambda choice: choice.hint)
    if len(alike) > len(kind) * 2 / 3:
        column = max(len(choice.rest) for choice in kind)
        cells = [f"{each.number:>5}) {each.rest:<{column}}  {each.hint}" for each in kind]
        return [f"  {kind[0].kind}", *_columns(cells)]
    lines = []
    for group in alike:
        lines.append(f"  {hinted(group[0].kind, group[0].hint)}")
        lines += _columns([f"{choice.number:>5}) {choice.rest}" for choice in group])
    return lines


def _without_flag(kind: Sequence[Choice]) -> list[str]:
    """One kind without those that only add a flag; nothing if it has none."""
    texts = {choice.text for choice in kind}
    plain = [choice for choice in kind if choice.text.rpartition(" ")[0] not in texts]
    extras = {choice.text.split()[-1] for choice in kind} - {c.text.split()[-1] for c in plain}
    if len(extras) == 1 and len(plain) < len(kind):  # each again with a flag, such as `boost`
        word, more = extras.pop(), len(kind) - len(plain)
        return [*_packed(plain), f"  and {more} more with `{word}`: type that to list them"]
    return []


def _shortened(kind: Sequence[Choice]) -> list[str]:
    """One kind in fewer lines, keeping the hints if it can."""
    packed, folded = _packed(kind), _folded(kind)
    return _without_flag(kind) or (folded if len(folded) * 2 < len(packed) else packed)


def _folded(kind: Sequence[Choice]) -> list[str]:
    """One kind of choice by its next word alone, such as the card without its target."""
    word = kind[0].kind
    lines = [f"  {word}: {count(len(kind), 'choice')}; type `{word}`, or more, to list them"]
    cells = [
        f"{group[0].number:>5}) {group[0].rest}"
        if len(group) == 1
        else f"{'':>5}  {group[0].rest.split()[0]} ({len(group)})"
        for group in _grouped(kind, lambda choice: choice.rest.partition(" ")[0])
    ]
    return lines + _columns(cells)


def _columns(cells: Sequence[str]) -> list[str]:
    """Cells in columns; or run on, where a few long ones would waste most of the room."""
    room, column = min(width(), _WIDEST), max(map(len, cells))
    across = max(room // column, 1)
    rows = (cells[start : start + across] for start in range(0, len(cells), across))
    aligned = ["".join(cell.ljust(column) for cell in row).rstrip() for row in rows]
    running = [cells[0]]
    for cell in cells[1:]:
        joined = f"{running[-1]}  {cell.lstrip()}"
        running[-1:] = [joined] if len(joined) <= room else [running[-1], cell]
    return running if len(running) < len(aligned) * 2 / 3 else aligned
