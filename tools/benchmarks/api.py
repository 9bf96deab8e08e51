"""`Game`, with no window and no start-up to hide behind."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from game import Game
from game.bots import BOTS
from game.exchange.export import export
from game.session import report
from tools.benchmarks import peers
from tools.benchmarks.measure import TENFOLD, USUAL, Row, Setting, percentile, timed


def history(setting: Setting) -> Iterator[Row]:
    from tools.benchmarks.event_store import replay_and_seek

    path, games = setting.pair("facts")[1], list[Game]()
    opened = timed(lambda: games.append(Game.open(path, watch=True)))
    random = Random(setting.seed)

    def seek() -> None:
        games[0].seek(random.randrange(games[0].steps))
        games[0].view()

    seeks = [timed(seek) for _ in range(500)]
    games.clear()  # Or the peer's garbage collector would have it to walk.
    with tempfile.TemporaryDirectory() as folder:
        replay, peer = replay_and_seek(100_000, Path(folder) / "events.db", setting.seed)
    yield Row("open 100,000 facts / eventsourcing's replay", opened, replay, 1 / 5)
    yield Row(
        "seek in them, 99th percentile / eventsourcing's median seek", percentile(seeks, 0.99), peer, 1 / 10
    )


def answers(setting: Setting) -> Iterator[Row]:
    for name in ("delve", "castle", "guild"):
        times, seed = list[float](), setting.seed
        while len(times) < 1000:
            with (
                tempfile.TemporaryDirectory() as folder,
                Game.new(name, (seed := seed + 1), Path(folder) / "game.dungeon") as game,
            ):
                bot = BOTS["careful"](game.cards, 0)
                while (prompt := game.prompt) and len(times) < 1000:
                    times.append(timed(partial(game.answer, bot(game.view(), prompt))))
        yield Row(
            f"`Game.answer` to disk, {name}, 99th percentile / blit",
            percentile(times, 0.99),
            peers.blit(),
            45,
        )


def _tenfold(name: str, paths: tuple[Path, Path], cost: Callable[[Path], float]) -> Row:
    """Quick work is repeated, as one stall would decide the ratio."""
    small, great = map(cost, paths)
    if great < 400:
        small, great = (median(map(cost, [path] * 3)) for path in paths)
    return Row(f"{name}, {paths[1].stem} / {paths[0].stem}", great, small, TENFOLD)


def scaling(setting: Setting) -> Iterator[Row]:
    """Opening is part of each, as nothing can be done without it."""
    with tempfile.TemporaryDirectory() as folder:
        uses: dict[str, Callable[[Game], object]] = {
            "`Game.open`": Game.view,
            "the board as data": report.board,
            "the log in words": lambda game: list(report.log(game)),
        }
        uses |= {
            f"`export` to .{kind}": partial(export, out=Path(folder) / f"out.{kind}", replace=True)
            for kind in ("md", "dungeon")
        }
        for what in USUAL:
            for name, use in uses.items():
                yield _tenfold(name, setting.pair(what), partial(_open_and, use))


def _open_and(use: Callable[[Game], object], path: Path) -> float:
    return timed(lambda: use(Game.open(path, watch=True)))


def _monsters_turn(path: Path) -> float:
    with tempfile.TemporaryDirectory() as folder, Game.open(shutil.copy(path, folder)) as game:
        spent, first = 0.0, game.rules.rounds(game.view())
        while (prompt := game.prompt) and game.rules.rounds(game.view()) == first:
            spent += timed(partial(game.answer, (prompt.find("end") or prompt.options[0]).id))
        return spent


def monsters(setting: Setting) -> Iterator[Row]:
    yield _tenfold("a round with the monsters' turn", setting.pair("monsters"), _monsters_turn)
