"""The words that the command takes."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.bots import BOTS
from game.cli import commands
from game.session.games import GAMES

EXAMPLES = """examples:
  undercroft                                    open the home screen
  undercroft new delve --set quest=cellars --set heroes=dwarf,elf
  undercroft show first.dungeon --at 40
  undercroft export first.dungeon map.png
  undercroft export first.dungeon replay.gif
  undercroft export first.dungeon floor.pdf --paper letter
  undercroft import quest.xml quest.dungeon
  undercroft cards castle castle.pdf
  undercroft simulate delve --games 100 --set rooms=12"""

KEYS = (
    "delve: quest=explore|undead-keep|elven-sword|orc-raid|cellars|bounty, rooms=N, levels=N, "
    "heroes=barbarian,dwarf,elf,wizard, party=FINISHED-SAVE, gold=N, guile=true|false, "
    "events=true|false, secret_doors=true|false, event_table=ID; "
    "guild: guilds=good,evil,..., rivals=N, turns=N, heroes=N, rooms=N; "
    "castle: levels=N, heroes=ulv,rohan,..., combat=chart|tactics, "
    "h1 to h17=true|false; any game: pack=FOLDER, once for each pack"
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"undercroft: {message} (see {self.prog} --help)\n")


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key.strip().lower(), value.strip()


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def parse(words: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="undercroft",
        description="Dungeon board games without a game master.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"undercroft {__version__}")
    parser.set_defaults(run=commands.home)
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], int | None], about: str
    ) -> argparse.ArgumentParser:
        added = subparsers.add_parser(name, help=about, description=about)
        added.set_defaults(run=run)
        return added

    new = command("new", commands.new, "begin a game in a window")
    opened = command("open", commands.open_save, "open a save in a window")
    show = command("show", commands.show, "print what is on the board")
    log = command("log", commands.log, "print every fact, one a line")
    check = command("check", commands.check, "check saves or pack folders, changing nothing")
    export = command("export", commands.export, "write a map, an animation, a report or a save to share")
    imported = command("import", commands.import_quest, "make a table map of a HeroScribe quest")
    cards = command("cards", commands.cards, "write a game's cards and tiles as a PDF to print and cut out")
    played = command("simulate", commands.simulate, "have a bot play many games")

    for each in (new, played):
        each.add_argument(
            "--seed", type=int, metavar="N", help="the same seed and answers give the same game"
        )
    for each in (new, played, cards):
        each.add_argument("game", metavar="GAME", type=str.lower, help=", ".join(GAMES))
        each.add_argument("--set", type=_setting, action="append", default=[], metavar="KEY=VALUE", help=KEYS)
    for each in (opened, show, log, export):
        each.add_argument("save", metavar="SAVE", type=Path)
    left = "default: where the game was left"
    show.add_argument("--at", type=int, metavar="STEP", help=left)
    export.add_argument("--at", type=int, metavar="STEP", help=f"{left}; for .gif and .dungeon, the end")
    for each in (show, log, played):
        each.add_argument("--json", action="store_true")
    check.add_argument("files", metavar="FILE", type=Path, nargs="+")
    export.add_argument(
        "out", metavar="OUT", type=Path, help="ending in .png, .webp, .gif, .pdf, .md, .dd2vtt or .dungeon"
    )
    export.add_argument("--level", type=int, metavar="N", help="default: all; as .dd2vtt, a file for each")
    imported.add_argument("quest", metavar="QUEST.xml", type=Path)
    imported.add_argument("save", metavar="SAVE", type=Path, help="a new file; none is ever replaced")
    cards.add_argument("out", metavar="OUT.pdf", type=Path)
    for each in (export, cards):
        each.add_argument(
            "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="for a PDF; default: a4"
        )
        each.add_argument("--force", action="store_true", help="replace OUT if it exists")
    export.add_argument("--salvage", action="store_true", help="use the good part of a damaged save")
    played.add_argument("--games", type=_count, default=100, metavar="N", help="default: 100")
    played.add_argument("--bot", choices=BOTS, default="careful")
    played.add_argument("--jobs", type=_count, default=1, metavar="N", help="processes to use")
    played.add_argument("--keep", type=Path, metavar="DIR", help="write each game there as a save")
    return parser.parse_args(words)
