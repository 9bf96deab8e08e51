"""Plays many games, checking each as it goes, and exits non-zero if one breaks or stalls."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import GameError
from tools.soaks import campaigns, delves, packs, raids, window

SOAKS = {"delve": delves, "castle": raids, "guild": campaigns, "packs": packs, "window": window}


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    subparsers = parser.add_subparsers(dest="soak", required=True)
    for name, soak in SOAKS.items():
        own = subparsers.add_parser(name, help=soak.__doc__, description=soak.__doc__)
        own.add_argument("--seed", type=int, default=0, help="the first game's seed")
        own.add_argument("--jobs", type=int, default=1, help="processes to use")
        own.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="such as rooms=12")
        soak.add_arguments(own)
    args = parser.parse_args(argv)
    options = dict(pair.partition("=")[::2] for pair in args.set)
    try:
        return int(SOAKS[args.soak].soak(args, options))
    except GameError as error:
        parser.error(str(error))


if __name__ == "__main__":
    sys.exit(main())
