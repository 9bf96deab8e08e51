"""The command line. Rules are imported only where they are needed, as the home screen opens without them."""

import argparse
import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from game.cli import commands
from game.cli.terminal import warn
from game.engine.collector import making_to_last
from game.engine.errors import GameError


def _arguments(words: Sequence[str]) -> argparse.Namespace:
    if not words:
        return argparse.Namespace(run=commands.home)
    with making_to_last():
        from game.cli.parser import parse

        return parse(words)


def main(argv: Sequence[str] | None = None) -> int:
    args = _arguments(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, TextIOWrapper):  # A name may have letters that the terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with commands.visiting(args):
            failed = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # As in `undercroft log SAVE | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (GameError, OSError) as error:
        warn(
            f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        )
        return 1
    except KeyboardInterrupt:
        return 130
    return int(bool(failed))
