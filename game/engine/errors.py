"""Everything a caller can be told went wrong."""

from collections.abc import Iterable

from game.engine.words import printable


class GameError(Exception):
    """A mistake or mishap, with a one-line message that names the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message[:1000]))  # Messages quote files, which may hold anything.


class IllegalAnswer(GameError):
    """The answer is not one of the prompt's options. Nothing changed."""


class IllegalEdit(GameError):
    """The edit cannot be made. Nothing changed."""


class RuleError(GameError):
    """A rule raised. The step was not written."""

    def __init__(self, message: str, *, in_open_command: bool = False) -> None:
        super().__init__(message)
        self.in_open_command = in_open_command


class DamagedSave(GameError):
    """A line of the file is not what was written. The lines before it are good."""

    def __init__(self, name: str, line: int, why: str) -> None:
        super().__init__(f"{name} is damaged at line {line}: {why}")
        self.line = line


class SaveFailed(GameError):
    """The disk refused a write. The game keeps the step and writes it with the next, or in `save_as`."""


def unknown(noun: str, name: str, known: Iterable[str]) -> str:
    """Word a bad name with its likeliest fix."""
    from difflib import get_close_matches  # Launching need not wait for it.

    names = sorted(known)
    if close := get_close_matches(name, names, n=1):
        return f"no {noun} {name!r}; did you mean {close[0]!r}?"
    return f"no {noun} {name!r}; choose from {', '.join(names)}"
