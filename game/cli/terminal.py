"""What the commands write to the terminal."""

import os
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.engine.errors import GameError
from game.engine.words import printable


def say(line: str) -> None:
    print(printable(line))


def warn(message: object) -> None:
    print(f"undercroft: {printable(str(message))}", file=sys.stderr)


def quoted(path: Path) -> str:
    """As it would be typed in a command."""
    name = f".{os.sep}{path}" if str(path).startswith("-") else str(path)
    return f'"{name}"' if os.name == "nt" else shlex.quote(name)


@contextmanager
def writing(doing: str) -> Iterator[Callable[[float], object]]:
    """Gives a progress bar to move."""
    from tqdm import tqdm

    from game.exchange.files import Exists

    with tqdm(total=100, desc=doing, bar_format="{l_bar}{bar}| {elapsed}", disable=None, leave=False) as bar:
        try:
            yield lambda share: bar.update(int(share * 100) - bar.n)
        except Exists as error:
            raise GameError(f"{error}; use --force to replace it") from error
