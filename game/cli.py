"""The command line."""

import argparse
import json
import os
import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from io import TextIOWrapper
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Any, NoReturn

from game import __version__, folders
from game.engine.collector import making_to_last
from game.engine.errors import DamagedSave, GameError

if TYPE_CHECKING:  # The rules are imported where they are needed, as the home screen opens without them.
    from game.session.game import Game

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


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"undercroft: {message} (see {self.prog} --help)\n")


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key.strip().lower(), value.strip()


def _settings(args: argparse.Namespace) -> dict[str, Any]:
    """Of a key that is repeated the last value counts, but every pack does."""
    given = getattr(args, "set", [])
    packs = [value for key, value in given if key == "pack"]
    return dict(given) | ({"pack": packs} if packs else {})


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    from game.bots import BOTS
    from game.session.games import GAMES

    parser = _Parser(
        prog="undercroft",
        description="Dungeon board games without a game master.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"undercroft {__version__}")
    parser.set_defaults(run=_home)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], int | None], about: str
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=about, description=about)
        added.set_defaults(run=run)
        return added

    new = command("new", _window, "begin a game in a window")
    opened = command("open", _window, "open a save in a window")
    show = command("show", _show, "print what is on the board")
    log = command("log", _log, "print every fact, one a line")
    check = command("check", _check, "check saves or pack folders, changing nothing")
    export = command("export", _export, "write a map, an animation, a report or a save to share")
    imported = command("import", _import, "make a table map of a HeroScribe quest")
    cards = command("cards", _cards, "write a game's cards and tiles as a PDF to print and cut out")
    played = command("simulate", _simulate, "have a bot play many games")

    for each in (new, played):
        each.add_argument(
            "--seed", type=int, metavar="N", help="the same seed and answers give the same game"
        )
    for each in (new, played, cards):
        each.add_argument("game", metavar="GAME", type=str.lower, help=", ".join(GAMES))
        keys = (
            "delve: quest=explore|undead-keep|elven-sword|orc-raid|cellars|bounty, rooms=N, levels=N, "
            "heroes=barbarian,dwarf,elf,wizard, party=FINISHED-SAVE, gold=N, guile=true|false, "
            "events=true|false, secret_doors=true|false, event_table=ID; "
            "guild: guilds=good,evil,..., rivals=N, turns=N, heroes=N, rooms=N; "
            "castle: levels=N, heroes=ulv,rohan,..., combat=chart|tactics, "
            "h1 to h17=true|false; any game: pack=FOLDER, once for each pack"
        )
        each.add_argument("--set", type=_setting, action="append", default=[], metavar="KEY=VALUE", help=keys)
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
    return parser


def _plain(text: str) -> str:
    """Names come from files, and must not steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _say(message: object) -> None:
    print(f"undercroft: {_plain(str(message))}", file=sys.stderr)


def _quoted(path: Path) -> str:
    name = f".{os.sep}{path}" if str(path).startswith("-") else str(path)
    return f'"{name}"' if os.name == "nt" else shlex.quote(name)


def _watch(path: Path, at: int | None = None) -> "Game":
    from game.engine.journal import free_name
    from game.session.game import Game

    try:
        game = Game.open(path, watch=True)
    except DamagedSave as error:
        Game.open(path, salvage=True)  # Raises the same, without advice, if no part is good.
        copy = free_name(path.with_name(f"{path.stem}-salvaged.dungeon"))
        command = f"undercroft export {_quoted(path)} {_quoted(copy)} --salvage"
        raise GameError(f"{error}; to copy the good part, run: {command}") from error
    for notice in game.notices:
        _say(notice)
    if at is not None:
        game.seek(at)
    return game


def _window(args: argparse.Namespace) -> None:
    from game.ui import launch

    if args.command == "new":
        launch.new(args.game, args.seed, _settings(args))
    else:
        launch.open_save(args.save)


def _home(args: argparse.Namespace) -> None:
    with making_to_last():
        from game.ui import opening

    opening.home()


def _show(args: argparse.Namespace) -> None:
    from game.session import report

    board = report.board(_watch(args.save, args.at))
    if args.json:
        print(json.dumps(board))
        return
    print("{game}, step {step} of {steps}, round {round}:".format_map(board), board["outcome"] or "in play")
    for section in ("pieces", "props"):
        print(_plain(f"{section.title()}: {', '.join(entry['name'] for entry in board[section]) or 'none'}"))
    print(f"Doors: {len(board['doors'])}, {sum(door['open'] for door in board['doors'])} open")
    for f in board["figures"]:
        print(
            _plain(
                f"{f['name']}: Body {f['body']}/{f['max_body']}, at {f['x']},{f['y']} on level {f['level']}"
            )
        )


def _log(args: argparse.Namespace) -> None:
    from game.session import report

    for entry in report.log(_watch(args.save)):
        print(json.dumps(entry) if args.json else f"{entry['step']:>5}  {_plain(entry['text'])}")


def _check_pack(folder: Path) -> bool:
    from game.content import installed, loader
    from game.session import reviewing

    kept = folder.resolve().parent == folders.packs().resolve()  # It may build on those before it.
    under = installed.under(folders.packs() / folder.resolve().name) if kept else loader.built_in()
    faults, remarks = reviewing.review(under, folder)
    for fault in faults:
        _say(fault)
    if not faults:
        print(f"{folder}: a good pack")
    for remark in remarks:
        print(_plain(f"  {remark}"))
    return bool(faults)


def _check(args: argparse.Namespace) -> int:
    failed = False
    # A folder of saves stands for the saves in it; any other folder is a pack.
    inside = (
        [*named.glob("*.dungeon")] * (not any(named.glob("*.[tT][oO][mM][lL]"))) or [named]
        for named in args.files
    )
    for path in (path for paths in inside for path in sorted(paths)):
        try:
            if path.is_dir():
                failed |= _check_pack(path)
            elif path.suffix.lower() == ".toml":
                raise GameError(
                    f"{path.name} is one file of a pack; check its folder, {_quoted(path.parent)}"
                )
            else:
                game = _watch(path)
                print(f"{path}: a good save, {game.steps} steps")
        except GameError as error:
            _say(error)
            failed = True
    return failed


@contextmanager
def _writing(doing: str) -> Iterator[Callable[[float], object]]:
    """Gives a progress bar to move."""
    from tqdm import tqdm

    from game.exchange.files import Exists

    with tqdm(total=100, desc=doing, bar_format="{l_bar}{bar}| {elapsed}", disable=None, leave=False) as bar:
        try:
            yield lambda share: bar.update(int(share * 100) - bar.n)
        except Exists as error:
            raise GameError(f"{error}; use --force to replace it") from error


def _import(args: argparse.Namespace) -> None:
    from game.exchange import files
    from game.exchange.heroscribe.importing import import_quest

    files.check([args.save], None, replace=False)
    game, account = import_quest(args.quest)
    with game:
        game.save_as(args.save)
    print(*map(_plain, [*account, f"Saved as {args.save}"]), sep="\n")


def _cards(args: argparse.Namespace) -> None:
    from game.exchange import files
    from game.exchange.printing.cards import sheets

    if args.out.suffix.lower() != ".pdf":
        raise GameError(f"cannot write cards to {args.out}: the name must end in .pdf")
    with _writing("Drawing") as progress:
        files.check([args.out], None, replace=args.force)
        files.write({args.out: sheets(args.game, _settings(args), args.paper, progress)}, replace=args.force)


def _export(args: argparse.Namespace) -> None:
    from game.exchange.export import export
    from game.session.game import Game

    game = Game.open(args.save, salvage=True) if args.salvage else _watch(args.save)
    with _writing("Exporting") as progress:
        written = export(
            game,
            args.out,
            args.level,
            at=args.at,
            replace=args.force,
            progress=progress,
            salvaged_from=args.save if args.salvage else None,
            paper=args.paper,
        )
    if args.out not in written:
        print(_plain(f"One file a level: {', '.join(map(str, written))}"))
    if args.salvage:
        print(_plain(f"{args.out}: made from the good part of {args.save}, which ends at step {game.steps}"))


def _simulate(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from game.session import simulate

    start = perf_counter()
    games = simulate.simulate(
        args.game, args.games, args.seed or 0, _settings(args), args.bot, args.jobs, args.keep
    )
    results = list(tqdm(games, total=args.games, unit="game", disable=None, leave=False))
    summary = simulate.summary(results, perf_counter() - start)
    print(
        json.dumps(summary) if args.json else "\n".join(f"{key:<12}{value}" for key, value in summary.items())
    )
    failures = [result for result in results if result.outcome in ("error", "unfinished")]
    for result in failures[:10]:
        _say(f"seed {result.seed}: {result.error or f'still going after {simulate.MOST_STEPS} steps'}")
    return bool(failures)


def _visiting(args: argparse.Namespace) -> AbstractContextManager[None]:
    if "pack" not in (settings := _settings(args)):
        return nullcontext()
    from game.content import installed
    from game.session.games import pack_folders

    return installed.visiting(pack_folders(settings))


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    with making_to_last():
        args = _parser().parse_args(words) if words else argparse.Namespace(run=_home)
    if isinstance(sys.stdout, TextIOWrapper):  # A name may have letters that the terminal lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with _visiting(args):
            failed = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:  # As in `undercroft log SAVE | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (GameError, OSError) as error:
        _say(
            f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else error
        )
        return 1
    except KeyboardInterrupt:
        return 130
    return int(bool(failed))
