"""The whole window, worked through its own event loop, on saves that are on disk."""

import math
import resource
import shutil
from collections.abc import Callable, Iterator
from random import Random
from statistics import median
from time import perf_counter, process_time
from typing import Any

import pygame
from pygame import Vector2

from game import Game, folders
from game.engine import collector
from game.render.scene import scene
from game.ui import launch
from game.ui.play.screen import Play
from tools.benchmarks import peers
from tools.benchmarks.measure import SIZE, Row, Setting, clock, percentile
from tools.hands import Hands

FRAMES = 200  # Of each activity.
HOUR = 3600 * 60


class Stopwatch(Hands):
    """Notes how long each frame takes, and which of them answered a prompt or made an edit."""

    def __init__(self, setting: Setting, speed: float = 1) -> None:
        super().__init__(SIZE, speed)
        collector.put_off()  # As `App.run` does.
        self.setting = setting
        self.times: list[float] = []
        self.answers: list[float] = []
        draw = self.app.frame

        def frame(seconds: float) -> bool:
            before, start = self._steps(), clock()
            moving = draw(seconds)
            self.times.append(clock() - start)
            if self._steps() > before:
                self.answers.append(self.times[-1])
            return moving

        self.app.frame = frame  # type: ignore[method-assign]

    def _steps(self) -> int:
        return len(self.play.game.history.steps) if isinstance(self.app.screen, Play) else 0

    def open(self, name: str) -> None:
        folders.saves().mkdir(parents=True, exist_ok=True)
        launch.open_path(
            self.app, shutil.copyfile(self.setting.save(name), folders.saves() / f"{name}.dungeon")
        )
        self.settle()
        while self.app.dialogs:
            self.key("escape")

    def scrub(self) -> None:
        """From the end to the start and back."""
        track, seen = self.spot("timeline").rect.inflate(-4, 0), set()
        self.move(track.midright)
        self.press(track.midright)
        for n in range(FRAMES):
            self.move((track.right - round(track.w * math.sin(n * math.pi / FRAMES)), track.centery))
            seen.add(self.play.game.step)
        self.release(track.midright, settle=False)
        if len(seen) < 20:
            raise RuntimeError("the timeline did not follow the pointer")

    def animate(self) -> None:
        """A replay at four times the usual pace, from when there is more than one level."""
        play = self.play
        play.watch()
        play.match.seek(play.game.steps * 2 // 3)
        play.transport.toggle()
        for _ in range(FRAMES):
            if not self.app.frame(4 / 60):
                return

    def zoom(self) -> None:
        """Out and in again by bursts of the wheel, with the frames that sharpen after each."""
        self.play.match.seek(self.play.game.steps)
        self.move(self.play.table.viewport.rect.center)
        for way in (-1, -1, 1, 1, 1, 1, -1, -1):
            for _ in range(3):
                self.post(pygame.MOUSEWHEEL, x=0, y=way)
                self.app.frame(1 / 60)
            self.settle()

    def carry_a_tile(self) -> None:
        table = self.play.table
        level, middle = table.stack.level, table.stack.pane(table.stack.level).center
        places = (
            table.painter(level).at(*tile.rect.center) for tile in scene(table.stack.board, level).tiles
        )
        start = min(places, key=Vector2(middle).distance_to)
        self.click(start)
        self.press(start)
        for n in range(FRAMES):
            x, y = start + Vector2(180 * math.sin(n / 30), 120 * math.sin(n / 20))
            self.move((round(x), round(y)))
        self.release(self.app.pointer)
        if not table.editor or not self.answers:
            raise RuntimeError("the drag moved nothing")


def frames(setting: Setting, view: Any) -> Iterator[Row]:
    hands = Stopwatch(setting)
    hands.app.settings.level_views = dict.fromkeys(("delve", "castle", "table"), view)
    watching: dict[str, Callable[[], None]] = {"scrub": hands.scrub, "animate": hands.animate}
    mapping = {"drag a tile in": hands.carry_a_tile, **watching}
    for name, activities in (
        ("delve", watching),
        ("castle", watching),
        ("facts-100000", watching if view == "tabs" else {}),  # It has one level.
        ("pieces-50", mapping),
        ("pieces-500", mapping),
    ):
        if activities:
            hands.open(name)
        for doing, do in activities.items():
            hands.times, hands.answers = [], []
            do()
            worst = percentile(hands.times, 0.99)
            yield Row(f"{view}: {doing} {name}, 99th percentile / blit", worst, peers.blit(), 20)
    hands.times = []
    hands.zoom()
    yield Row(
        f"{view}: zoom pieces-500, 95th percentile / blit", percentile(hands.times, 0.95), peers.blit(), None
    )
    hands.close()


def answers(setting: Setting) -> Iterator[Row]:
    hands, seed = Stopwatch(setting, speed=8), setting.seed

    def press_on() -> None:
        hands.key("p")

    for name, gesture, wanted in (("delve", hands.take_a_gesture, 300), ("castle", press_on, 200)):
        hands.times, hands.answers = [], []
        while len(hands.answers) < wanted:
            launch.begin(hands.app, game := Game.new(name, seed=(seed := seed + 1)))
            hands.settle()
            while not game.over and len(hands.answers) < wanted:
                gesture()
        slowest = percentile(hands.answers, 0.99)
        yield Row(f"an answer to its first frame, {name}, 99th percentile / blit", slowest, peers.blit(), 45)
        yield Row(f"any frame of that {name}, median / blit", median(hands.times), peers.blit(), None)
    hands.close()


def idle(setting: Setting) -> Iterator[Row]:
    hands = Stopwatch(setting)
    hands.open("delve")
    pygame.time.set_timer(pygame.QUIT, 5000, 1)
    start, used = perf_counter(), process_time()
    hands.app.run()
    yield Row(
        "idle window, CPU time / time passed",
        (process_time() - used) * 1000,
        (perf_counter() - start) * 1000,
        0.02,
    )


def memory(setting: Setting, one_in: str) -> Iterator[Row]:
    """An hour of turning the wheel and dragging the board, of which one frame in so many is drawn."""
    hands, random = Stopwatch(setting), Random(setting.seed)
    hands.open("facts-100000")
    pane, drawn = hands.play.table.viewport.rect, 0
    while drawn < HOUR // int(one_in):
        hands.times.clear()
        if random.random() < 0.1:
            hands.key("f", settle=False)
        hands.move(at := pane.center)
        hands.post(pygame.MOUSEWHEEL, x=0, y=random.randint(-6, 8))
        hands.press(at, 2)
        heading = Vector2(random.uniform(0, 400), 0).rotate(random.uniform(0, 360))
        for n in range(length := 180 // int(one_in)):
            x, y = at + heading * n / length
            hands.move((round(x), round(y)))
        hands.release(hands.app.pointer, 2, settle=False)
        drawn += len(hands.times)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    yield Row(f"peak MB with 100,000 facts, an hour's gestures in {drawn:,} frames / 300", peak, 300, 1)
