"""Panning and zooming a board of 500 pieces, with its figures."""

import math
from collections.abc import Iterator
from functools import partial
from statistics import median

import pygame

from game import Game
from game.render.camera import ZOOMS, Camera
from game.render.levels import Stack
from game.render.terrain import Terrain
from game.render.tokens import draw_figures
from tools.benchmarks import peers
from tools.benchmarks.measure import SIZE, Row, Setting, percentile, timed

CIRCLE = [(75 + 14 * math.cos(n / 40), 60 + 14 * math.sin(n / 40)) for n in range(240)]
NOTCHES = [cell for cell in ZOOMS if 16 <= cell <= 136]
REST = 3  # Notches of the wheel, one a frame, after which the hand rests until all is sharp.


def rows(setting: Setting) -> Iterator[Row]:
    view, terrain = Game.open(setting.save("flat"), watch=True).view(), Terrain()
    screen = pygame.Surface(SIZE, depth=32)
    camera, sharp = Camera(screen.get_rect()), True

    def ours(x: float, y: float, cell: int) -> None:
        nonlocal sharp
        camera.centre, camera.cell = pygame.Vector2(x, y), cell
        stack = Stack(view, "tabs", 1, camera.rect)
        sharp = stack.draw(screen, camera, terrain)
        draw_figures(stack.painter(screen, camera, 1), view, 1)

    def pan(frame: peers.Frame, cell: int) -> float:
        return median(timed(partial(frame, x, y, cell)) for x, y in CIRCLE)

    yield Row("pan 500 pieces, median / blit", pan(ours, 64), peers.blit(), 2)
    far, zooms, waits = pan(ours, 16), [], []
    for number, cell in enumerate(NOTCHES, 1):
        zooms.append(timed(partial(ours, 75, 60, cell)))
        if number % REST == 0 or cell == NOTCHES[-1]:
            rested = len(zooms)
            while not sharp:
                zooms.append(timed(partial(ours, 75, 60, cell)))
            waits.append((len(zooms) - rested) * 1000 / 60)
    theirs = peers.scroller(view)
    yield Row("pan at 0.25x, median / pyscroll", far, pan(theirs, 16), 1 / 5)
    # Sixty steps over the same range, or its 95th percentile would be its one worst frame.
    peer = percentile((timed(partial(theirs, 75, 60, 16 * 8.5 ** (n / 59))) for n in range(60)), 0.95)
    yield Row("zoom and sharpen, 95th percentile / pyscroll", percentile(zooms, 0.95), peer, 1 / 10)
    yield Row("longest wait at 60 Hz for a sharp board / pyscroll's zoom", max(waits), peer, None)
