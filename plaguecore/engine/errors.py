"""Every error that plaguecore raises. None changes anything, and none names a secret."""

from __future__ import annotations

from typing import Any


class PlagueError(Exception):
    """The base of all our errors.

    Attributes:
        code: A stable word for the cause, for programs. The text is for people.
    """

    code: str = "error"

    def __init__(self, message: str, *, code: str | None = None) -> None:
        super().__init__(message)
        if code is not None:
            self.code = code

    def __reduce__(self) -> tuple[Any, ...]:
        # Errors cross process pools, and the default would call __init__ with the text alone.
        return type(self).__new__, (type(self),), {"args": self.args, **self.__dict__}


class UsageError(PlagueError):
    """A call that cannot be carried out: no such step, a closed game, a wrong secret."""

    code = "usage"


class SetupError(UsageError):
    """An unknown game, or players or options that it does not allow."""

    code = "setup"


class PackError(SetupError):
    """A component pack that cannot be read, or does not make a playable game."""

    code = "pack"


class DataError(UsageError):
    """Plain data that is not the form of the value it should stand for."""

    code = "data"


class IllegalCommand(PlagueError):
    """A command that the seat may not give now.

    Attributes:
        reason: Why not, in the game's words.
        seat: The seat that tried.
        step: The number that the step would have had.
        nearest: The seat's legal commands that are most like it.
    """

    def __init__(
        self, code: str, reason: str, *, seat: object, step: int, nearest: tuple[Any, ...] = ()
    ) -> None:
        offer = f" Nearest legal: {'; '.join(map(str, nearest))}." if nearest else ""
        stop = "" if reason.endswith((".", "?", "!")) else "."
        super().__init__(f"{code} at step {step}: {reason}{stop}{offer}", code=code)
        self.reason = reason
        self.seat = seat
        self.step = step
        self.nearest = nearest


class DrawError(UsageError):
    """In table mode, a draw that cannot have happened, or more draws than the step makes."""

    code = "wrong_draw"


class DrawNeeded(PlagueError):
    """In table mode, the step needs one more draw than was given.

    Attributes:
        stream: What is rolled or drawn from.
        options: What can come up. They can give away hidden cards, so the text omits them.
    """

    code = "draw_needed"

    def __init__(self, stream: str, options: tuple[str | int, ...]) -> None:
        super().__init__(f"a draw from {stream} is needed")
        self.stream = stream
        self.options = options


class LogError(PlagueError):
    """A log, transcript or share code that cannot be read or written.

    Attributes:
        reason: The cause, without the place.
        file: The file's name, if it came from one.
        step: The step at which reading stopped, if known.
        line: The line of a transcript, if it was one.
        game: For a transcript or share code, the game as far as it replayed; else None.
    """

    code = "malformed"

    def __init__(
        self,
        reason: str,
        *,
        code: str | None = None,
        file: str | None = None,
        step: int | None = None,
        line: int | None = None,
        game: Any = None,
    ) -> None:
        super().__init__(reason, code=code)
        self.reason = reason
        self.file = file
        self.step = step
        self.line = line
        self.game = game

    def __str__(self) -> str:
        place = [self.file] if self.file else []
        if self.line is not None:
            place.append(f"line {self.line}")
        if self.step is not None:
            place.append(f"step {self.step}")
        return f"{', '.join(place)}: {self.reason}" if place else self.reason


class NotALog(LogError):
    """Input that is no log at all: missing, empty, or some other kind of file."""

    code = "not-a-log"


class RulesError(PlagueError):
    """A bug in a game's code. `pc.share(error)` gives the line to report.

    Attributes:
        game: The game before the failure; if the setup failed, its empty table.
        seat: The seat whose command failed, if one did.
        command: That command.
        draws: The draws that the step had made by then.
    """

    code = "rules_error"

    def __init__(
        self,
        message: str,
        *,
        game: Any = None,
        seat: int | None = None,
        command: Any = None,
        draws: tuple[tuple[str, str | int], ...] = (),
    ) -> None:
        super().__init__(message)
        self.game = game
        self.seat = seat
        self.command = command
        self.draws = draws
