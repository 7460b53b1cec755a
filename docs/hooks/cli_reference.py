"""An MkDocs hook that writes the reference of `plague` from its code, where a page asks for it."""

import inspect
import re

from plaguecli.main import SECTIONS, load_command

MARK = "<!-- the reference of plague -->"


def on_page_markdown(markdown, **_):
    return markdown.replace(MARK, reference()) if MARK in markdown else markdown


def reference():
    parts = []
    for title, commands in SECTIONS.items():
        parts += [f"## {title}", *map(describe, commands)]
    return "\n\n".join(parts)


def describe(name):
    command = load_command(name)
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    options = [each for each in command.params if each not in arguments and not each.hidden]
    needed = [spelling(each) for each in options if each.required]
    usage = ["plague", name, *map(spelling, arguments), *needed, "[OPTIONS]"]
    rows = [
        f"| `{spelling(each).strip('[]').replace('|', ' or ')}` | {explanation(each)} |"
        for each in arguments + options
    ]
    text = as_code(inspect.cleandoc(command.help))
    table = "\n".join(["| Argument | Meaning |", "|---|---|", *rows])
    return f"### plague {name}\n\n```text\n{' '.join(usage)}\n```\n\n{text}\n\n{table}"


def spelling(parameter):
    if parameter.param_type_name == "argument":
        word = (parameter.metavar or parameter.name.upper()).strip("[].")
        word += "..." * (parameter.nargs == -1)
        return word if parameter.required else f"[{word}]"
    flag = max(parameter.opts, key=len)
    return flag if parameter.is_flag else f"{flag} {parameter.metavar or parameter.name.upper()}"


def explanation(parameter):
    text = as_code(parameter.help or "").replace("|", "\\|")
    if parameter.default not in (None, False, (), [], ""):
        text += f" Default: `{parameter.default}`."
    return text


def as_code(text):
    """Help text is plain, so its flags are set as code here."""
    return re.sub(r"`[^`]*`|(--[a-z-]+)", lambda m: f"`{m[1]}`" if m[1] else m[0], text)
