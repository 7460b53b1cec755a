"""Ways to spoil an input a little, so that it still reaches the inside of its reader."""

import copy
import json
import re

ODD_VALUES = [None, True, False, 0, 1, -1, 2, 7, 99, 10**9, 2**63, -(2**63), 1.5, "", "?", "x", "0"]
ODD_VALUES += ["\x1b[2J", "é" * 300, [], [[]], [0], [1, 1], ["x"], {}, {"type": "x"}]
ODD_TEXT = [
    *'0189-,|#"{}[]:=.\\ \t\n\r\0?é²٣\ufeff\u2028',
    "undo",
    "end",
    "setup",
    "9" * 5000,
    "[" * 2000,
]


def places(value):
    """Each holder and key in nested data."""
    for key, item in list(value.items() if isinstance(value, dict) else enumerate(value)):
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


def spoil_data(value, luck):
    """Changes nested data in place."""
    spots = list(places(value))
    holder, key = luck.choice(spots)
    old, how = holder[key], luck.randrange(8)
    alike = [other[name] for other, name in spots if type(other[name]) is type(old)]
    if how == 0:
        del holder[key]
    elif how == 1 and isinstance(holder, list):
        holder.insert(key, copy.deepcopy(old))
    elif how == 1:
        holder[luck.choice([name for _, name in spots if isinstance(name, str)])] = copy.deepcopy(
            old
        )
    elif how == 2 and type(old) is int and abs(old) < 2**60:
        holder[key] = old + luck.choice([-2, -1, 1, 2, 10])
    elif how <= 4:
        holder[key] = copy.deepcopy(luck.choice(alike))
    else:
        holder[key] = copy.deepcopy(luck.choice(ODD_VALUES))


def spoil_text(text, luck):
    pieces = luck.choice([list(text), re.split(r"(\W)", text), text.splitlines(keepends=True)]) or [
        ""
    ]
    at, how = luck.randrange(len(pieces)), luck.randrange(5)
    new = [
        [],
        [pieces[at]] * 2,
        [luck.choice(pieces)],
        [luck.choice(ODD_TEXT)],
        [luck.choice(ODD_TEXT), pieces[at]],
    ]
    pieces[at : at + 1] = new[how]
    return "".join(pieces)


def spoil_bytes(data, luck):
    at = luck.randrange(len(data))
    return data[:at] + luck.randbytes(luck.randrange(3)) + data[at + luck.randrange(3) :]


def as_toml(value):
    if isinstance(value, dict):
        pairs = (f"{json.dumps(key)} = {as_toml(item)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return json.dumps("" if value is None else value)
