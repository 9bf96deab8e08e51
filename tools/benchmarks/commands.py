"""The command line: whole processes, from their start. This one stays small, as each inherits its size."""

import json
import os
import pty
import shutil
import subprocess
import sys
import tempfile
import termios
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tools.benchmarks.measure import EXPORTS, TENFOLD, USUAL, Row, Setting, clock, queued

WINDOW = """
import os, pygame, pygame_gui, pydantic
pygame.display.set_mode((1280, 720))
pygame.display.flip()
os._exit(0)
"""
# The real command, ended by the first frame that offers a button. The keys are pressed after the first frame.
UNTIL = """
import os, sys
from game import cli
from game.ui.app import App, pygame
frame, (wanted, *keys) = App.frame, sys.argv[1:]
def watched(app, seconds):
    moving = frame(app, seconds)
    if any(spot.id == wanted and spot.action for spot in app.spots):
        os._exit(0)
    while keys:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(keys.pop()), mod=0))
    return moving
App.frame = watched
cli.main([])
"""


class Cost(NamedTuple):
    ms: float
    megabytes: float
    output: bytes


def python(*words: object) -> Cost:
    command, start = [sys.executable, *map(str, words)], clock()
    # Not a pipe: its reader would be waiting for a core too, and that would be taken out twice.
    with tempfile.TemporaryFile() as printed, subprocess.Popen(command, stdout=printed) as child:
        os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
        spent = clock() - start - queued(child.pid)
        _, status, usage = os.wait4(child.pid, 0)
        printed.seek(0)
        output = printed.read(4096)
    if status:
        raise RuntimeError(f"{words} failed")
    return Cost(spent, usage.ru_maxrss * 1024 / 1e6, output)


def undercroft(*words: object) -> Cost:
    return python("-m", "game", *words)


def launch(setting: Setting) -> Iterator[Row]:
    saves = Path(os.environ["XDG_DATA_HOME"]) / "undercroft" / "saves"
    saves.mkdir(parents=True)
    for number in range(500):
        shutil.copyfile(setting.save("delve" if number % 2 else "castle"), saves / f"{number}.dungeon")
    python("-c", WINDOW)  # Compiles the libraries' bytecode, as installing does.
    python("-c", UNTIL, "menu", "q")
    shutil.rmtree(saves.parent / "library", ignore_errors=True)
    first = python("-c", UNTIL, "continue").ms
    ours, peer = zip(
        *((python("-c", UNTIL, "continue").ms, python("-c", WINDOW).ms) for _ in range(7)), strict=True
    )
    yield Row("launch to the home screen, 500 saves / a bare window", median(ours), median(peer), 2)
    yield Row("the same with nothing in the cache / a bare window", first, median(peer), None)
    for doing, key, wanted in (
        ("Continue", "return", "menu"),
        ("Quick start", "q", "menu"),
        ("Library", "l", "search"),
    ):
        spent = median(python("-c", UNTIL, wanted, key).ms for _ in range(3))
        yield Row(f"launch, {doing} at once, to its first frame / a bare window", spent, median(peer), None)


def _progress_bar() -> bool:
    """Whether one is drawn on a terminal."""
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    words = [sys.executable, "-m", "game", "simulate", "castle", "--games", "20"]
    subprocess.run(words, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    os.close(terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown, suppress(OSError):
        return b"%|" in shown.read(65536)
    return False


def simulate(setting: Setting) -> Iterator[Row]:
    for name, games, rate in (("delve", 100, 10), ("castle", 1000, 200)):
        words = ("simulate", name, "--games", games, "--seed", setting.seed, "--json", "--jobs")
        one, two = undercroft(*words, 1), undercroft(*words, 2)
        yield Row(f"simulate {name}, a game on one core / {rate} a second", one.ms / games, 1000 / rate, 1)
        # The program's own figure: its workers' waits for a core cannot be taken out.
        shared = 1000 / json.loads(two.output)["games_per_s"]
        yield Row(
            f"simulate {name}, two jobs / one",
            shared,
            min(one.ms / games, 1000 / json.loads(one.output)["games_per_s"]),
            1 / 1.8,
        )
    campaigns = undercroft("simulate", "guild", "--games", 5, "--seed", setting.seed, "--json", "--jobs", 1)
    yield Row("simulate guild, a campaign on one core / a second", campaigns.ms / 5, 1000, None)
    yield Row("simulate: progress bars missing on a terminal / 1", not _progress_bar(), 1, 0)


def scaling(setting: Setting) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        commands = {name: [name] for name in ("show", "log", "check")}
        commands |= {f"export .{kind}": ["export", f"{folder}/out.{kind}", "--force"] for kind in EXPORTS}
        for what in USUAL:
            paths = setting.pair(what)
            for name, (command, *more) in commands.items():
                small, great = (undercroft(command, path, *more) for path in paths)
                sizes = f"{paths[1].stem} / {paths[0].stem}"
                yield Row(f"`{name}`, {sizes}", great.ms, small.ms, TENFOLD)
                yield Row(f"`{name}`, peak MB, {sizes}", great.megabytes, small.megabytes, TENFOLD)


def _quest(path: Path, monsters: int) -> Path:
    objects = (f'<object id="Orc" left="{1 + n % 26}" top="{1 + n // 26}"/>' for n in range(monsters))
    path.write_text(
        f'<quest name="Horde" region="Europe" width="1" height="1"><board>{"".join(objects)}</board></quest>'
    )
    return path


def others(setting: Setting) -> Iterator[Row]:
    """The commands that read no save."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        small, great = (
            undercroft("import", _quest(folder / f"{n}.xml", n), folder / f"{n}.dungeon") for n in (40, 400)
        )
        yield Row("`import`, 400 monsters / 40", great.ms, small.ms, TENFOLD)
        yield Row("`import`, peak MB, 400 monsters / 40", great.megabytes, small.megabytes, TENFOLD)
        floor = python("-c", WINDOW).ms
        yield Row("`--help` / a bare window", undercroft("--help").ms, floor, None)
        for game in ("delve", "castle"):
            yield Row(
                f"`cards {game}` / a bare window",
                undercroft("cards", game, folder / f"{game}.pdf").ms,
                floor,
                None,
            )
