"""What each command does. One that returns true has failed, and has said why."""

import argparse
import json
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Any

from game import folders
from game.cli.terminal import quoted, say, warn, writing
from game.engine.collector import making_to_last
from game.engine.errors import DamagedSave, GameError
from game.engine.words import printable

if TYPE_CHECKING:
    from game.session.game import Game


def _settings(args: argparse.Namespace) -> dict[str, Any]:
    """Of a key that is repeated the last value counts, but every pack does."""
    given = getattr(args, "set", [])
    packs = [value for key, value in given if key == "pack"]
    return dict(given) | ({"pack": packs} if packs else {})


def visiting(args: argparse.Namespace) -> AbstractContextManager[None]:
    """Lends the pictures of the packs that were named, for as long as the command runs."""
    if "pack" not in (settings := _settings(args)):
        return nullcontext()
    from game.content import installed
    from game.session.games import pack_folders

    return installed.visiting(pack_folders(settings))


def _watch(path: Path, at: int | None = None) -> "Game":
    from game.engine.journal import free_name
    from game.session.game import Game

    try:
        game = Game.open(path, watch=True)
    except DamagedSave as error:
        Game.open(path, salvage=True)  # Raises the same, without advice, if no part is good.
        copy = free_name(path.with_name(f"{path.stem}-salvaged.dungeon"))
        command = f"undercroft export {quoted(path)} {quoted(copy)} --salvage"
        raise GameError(f"{error}; to copy the good part, run: {command}") from error
    for notice in game.notices:
        warn(notice)
    if at is not None:
        game.seek(at)
    return game


def new(args: argparse.Namespace) -> None:
    from game.ui import launch

    launch.new(args.game, args.seed, _settings(args))


def open_save(args: argparse.Namespace) -> None:
    from game.ui import launch

    launch.open_save(args.save)


def home(args: argparse.Namespace) -> None:
    with making_to_last():
        from game.ui import opening

    opening.home()


def show(args: argparse.Namespace) -> None:
    from game.session import report

    board = report.board(_watch(args.save, args.at))
    if args.json:
        print(json.dumps(board))
        return
    print("{game}, step {step} of {steps}, round {round}:".format_map(board), board["outcome"] or "in play")
    for section in ("pieces", "props"):
        say(f"{section.title()}: {', '.join(entry['name'] for entry in board[section]) or 'none'}")
    print(f"Doors: {len(board['doors'])}, {sum(door['open'] for door in board['doors'])} open")
    for figure in board["figures"]:
        say("{name}: Body {body}/{max_body}, at {x},{y} on level {level}".format_map(figure))


def log(args: argparse.Namespace) -> None:
    from game.session import report

    for entry in report.log(_watch(args.save)):
        print(json.dumps(entry) if args.json else f"{entry['step']:>5}  {printable(entry['text'])}")


def _check_pack(folder: Path) -> bool:
    from game.content import installed, loader
    from game.session import reviewing

    kept = folder.resolve().parent == folders.packs().resolve()  # It may build on those before it.
    under = installed.under(folders.packs() / folder.resolve().name) if kept else loader.built_in()
    faults, remarks = reviewing.review(under, folder)
    for fault in faults:
        warn(fault)
    if not faults:
        print(f"{folder}: a good pack")
    for remark in remarks:
        say(f"  {remark}")
    return bool(faults)


def _to_check(named: Path) -> list[Path]:
    """A folder of saves stands for the saves in it; any other folder is a pack."""
    if any(named.glob("*.[tT][oO][mM][lL]")):
        return [named]
    return sorted(named.glob("*.dungeon")) or [named]


def check(args: argparse.Namespace) -> bool:
    failed = False
    for path in (path for named in args.files for path in _to_check(named)):
        try:
            if path.is_dir():
                failed |= _check_pack(path)
            elif path.suffix.lower() == ".toml":
                raise GameError(f"{path.name} is one file of a pack; check its folder, {quoted(path.parent)}")
            else:
                game = _watch(path)
                print(f"{path}: a good save, {game.steps} steps")
        except GameError as error:
            warn(error)
            failed = True
    return failed


def import_quest(args: argparse.Namespace) -> None:
    from game.exchange import files
    from game.exchange.heroscribe import importing

    files.check([args.save], None, replace=False)
    game, account = importing.import_quest(args.quest)
    with game:
        game.save_as(args.save)
    for line in (*account, f"Saved as {args.save}"):
        say(line)


def cards(args: argparse.Namespace) -> None:
    from game.exchange import files
    from game.exchange.printing.cards import sheets

    if args.out.suffix.lower() != ".pdf":
        raise GameError(f"cannot write cards to {args.out}: the name must end in .pdf")
    with writing("Drawing") as progress:
        files.check([args.out], None, replace=args.force)
        files.write({args.out: sheets(args.game, _settings(args), args.paper, progress)}, replace=args.force)


def export(args: argparse.Namespace) -> None:
    from game.exchange.export import export as write
    from game.session.game import Game

    game = Game.open(args.save, salvage=True) if args.salvage else _watch(args.save)
    with writing("Exporting") as progress:
        written = write(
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
        say(f"One file a level: {', '.join(map(str, written))}")
    if args.salvage:
        say(f"{args.out}: made from the good part of {args.save}, which ends at step {game.steps}")


def simulate(args: argparse.Namespace) -> bool:
    from tqdm import tqdm

    from game.session import simulate as simulation

    start = perf_counter()
    games = simulation.simulate(
        args.game, args.games, args.seed or 0, _settings(args), args.bot, args.jobs, args.keep
    )
    results = list(tqdm(games, total=args.games, unit="game", disable=None, leave=False))
    summary = simulation.summary(results, perf_counter() - start)
    print(
        json.dumps(summary) if args.json else "\n".join(f"{key:<12}{value}" for key, value in summary.items())
    )
    failures = [result for result in results if result.outcome in ("error", "unfinished")]
    for result in failures[:10]:
        warn(f"seed {result.seed}: {result.error or f'still going after {simulation.MOST_STEPS} steps'}")
    return bool(failures)
