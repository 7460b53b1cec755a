"""The keyboard of a real terminal: a whole screen for each question, completion and history."""

import functools
import re
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.shortcuts import CompleteStyle

import plaguecore as pc
from plaguecli.output import OVERHEARD, Said, say
from plaguecli.playing.frame import frame
from plaguecli.playing.keyboard import Keyboard, Leave, Line, Question, understood

_INKS = {"grey": "#8a8a8a", "blue": "ansibrightblue"}  # these read on dark and on light
_NUMBER = r"(?<=[ :] )\d+\)(?= )"


class Console(Keyboard):
    """It shows again, on each screen, what was said since the last line was typed."""

    framed = True

    def __init__(self) -> None:
        super().__init__()
        self._news: list[Said] = []
        self._paged = False
        # One for each seat, since what a person typed can be a secret.
        self._histories: defaultdict[int, InMemoryHistory] = defaultdict(InMemoryHistory)
        OVERHEARD.set(self._news)

    def ask(self, question: Question) -> Line:
        if not self.ahead:
            text = self._read(question, framed=False) if self._paged else ""
            self._paged = False
            text = text or self._read(question, framed=True)
            self.ahead.extend([part for part in map(str.strip, text.split(";")) if part] or [""])
        return understood(self.ahead.popleft(), question.is_answer)

    def forget(self) -> None:
        if self.ahead:
            say(f"Not played: {'; '.join(self.ahead)}", colour="red")
        self.ahead.clear()

    def page(self) -> None:
        self._paged = len(self._news) > shutil.get_terminal_size().lines // 8 or self._is_too_wide()

    def _is_too_wide(self) -> bool:
        """Whether a line of the news, such as a share code, would be cut short on a screen."""
        return any(len(line.text) >= shutil.get_terminal_size().columns for line in self._news)

    def _read(self, question: Question, *, framed: bool) -> str:
        """Unless it is framed, the screen is the news alone: again, but now in colour."""
        label = pc.printable(question.label)
        lead = label if framed else f"Enter goes back to the position. {label.lstrip()}"
        inks = pc.artist(question.game).text_colours() if question.game else {}
        session: PromptSession[str] = PromptSession(
            history=self._histories[question.seat],
            completer=_Words(question),
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=0,
            erase_when_done=True,
        )

        @functools.lru_cache(maxsize=8)
        def screen(text: str, columns: int, rows: int) -> StyleAndTextTuples:
            room = max(rows - 1 - (len(lead) + len(text)) // columns, 8)
            typed = "" if ";" in text else text.strip()
            if framed:
                news = [line for line in self._news if line.text]
                lines = frame(question, news, typed, columns - 1, room)
            elif len(self._news) > room or self._is_too_wide():
                lines = []  # it was printed, and can be copied or scrolled back to
            else:
                lines = [*[Said("")] * room, *self._news][-room:]
            return [*(part for line in lines for part in painted(line, inks)), ("bold", lead)]

        def message() -> StyleAndTextTuples:
            size = session.app.output.get_size()
            return screen(session.default_buffer.text, size.columns, size.rows)

        message()  # a fault in drawing is raised here, and not swallowed by the event loop
        try:
            text = session.prompt(message, set_exception_handler=False)
        except EOFError:
            raise Leave from None
        say(label + text)
        self._news.clear()
        return text.strip()


def painted(line: Said, inks: Mapping[str, str]) -> StyleAndTextTuples:
    """A line in its own colour, or else with the colours that the game gives to its words."""
    base = _style(line.colour) + " bold" * line.bold
    styles = [base] * len(line.text)
    marks = {pattern: f"{base} {_style(ink)}" for pattern, ink in inks.items()} | {_NUMBER: "bold"}
    for pattern, style in () if line.colour else marks.items():
        for found in re.finditer(pattern, line.text):
            styles[found.start() : found.end()] = [style] * len(found[0])
    return [*zip(styles, line.text, strict=True), ("", "\n")]


def _style(colour: str | None) -> str:
    return _INKS.get(colour, f"ansi{colour}") if colour else ""


class _Words(Completer):
    """The next word of the phrases that begin as the line does, or else any of their words."""

    def __init__(self, question: Question) -> None:
        self._phrases = functools.cache(lambda: [it.split() for it in question.phrases()])

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        *before, begun = re.split(r" +", document.text_before_cursor.split(";")[-1].lstrip())
        before = [word.casefold() for word in before]

        def fitting(words: Iterable[str]) -> list[str]:
            return [it for it in dict.fromkeys(words) if it.casefold().startswith(begun.casefold())]

        phrases, at = self._phrases(), len(before)
        following = fitting(it[at] for it in phrases if it[:at] == before and it[at:])
        for word in following or fitting(word for it in phrases for word in it if begun):
            yield Completion(pc.printable(word), -len(begun))
