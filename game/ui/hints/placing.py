"""Finds a hint a place near what it is about, where it hides least."""

from collections.abc import Sequence
from itertools import product

import pygame
from pygame import Mask, Rect, Vector2

from game.ui.canvas import Canvas

_COARSE = 4  # Units to a point of the survey.
_DETAIL = 14  # What it costs to lie wholly on lettering or pictures.
_BLOCKING = 20  # And to touch anything that can be clicked.
_ADRIFT = 1.5  # And to lie too far off for a pointer, which reaches `_NEAR` units.
_NEAR = 48
_TOLERANCE = 0.4  # How much worse a place may get before the hint leaves it.


class Survey:
    """What is on screen: the rects that are `needed`, each with its weight, and wherever there is detail."""

    def __init__(self, c: Canvas, about: Rect, within: Rect, needed: Sequence[tuple[Rect, float]]) -> None:
        self._c, self._about, self._within = c, about, within
        near = [(rect, weight) for rect, weight in needed if rect.colliderect(within)]
        self._needed = [*near, (about.inflate(c.u(24), c.u(24)), 200)]
        self._rects = [rect for rect, _ in self._needed]
        self._buttons = [spot.rect for spot in c.spots if spot.action or spot.drag]
        self._grain = c.u(_COARSE)
        small = pygame.transform.scale_by(c.surface, 1 / self._grain)
        self._detail = pygame.mask.from_threshold(pygame.transform.laplacian(small), "black", (90, 90, 90))
        self._detail.invert()

    def cost(self, box: Rect) -> float:
        hidden = ((box.clip(self._rects[at]), self._needed[at][1]) for at in box.collidelistall(self._rects))
        covered = sum(part.w * part.h * weight for part, weight in hidden) / (box.w * box.h)
        x, y, w, h = (length // self._grain for length in box)
        detail = self._detail.overlap_area(Mask((w, h), fill=True), (x, y)) / (w * h)
        nearest = Rect(box.center, (0, 0)).clamp(self._about)
        gap = Vector2(nearest.clamp(box).topleft).distance_to(nearest.topleft)
        blocks = _BLOCKING * (box.collidelist(self._buttons) >= 0)
        adrift = _ADRIFT * (gap > self._c.u(_NEAR))
        return covered + blocks + adrift + _DETAIL * detail + gap / self._c.u(70)

    def best(self, size: tuple[int, int], before: tuple[Rect, float] | None) -> tuple[Rect, float]:
        """A place and its cost. So that it sits still, the one it had `before` is kept while it will do."""
        if before and self.cost(kept := before[0].clamp(self._within)) <= before[1] + _TOLERANCE:
            return kept, before[1]
        steps = [self._c.u(36) * step for step in range(-12, 13)]
        near = Rect((0, 0), size).move_to(center=self._about.center)
        corners = sorted({near.move(step).clamp(self._within).topleft for step in product(steps, steps)})
        box = min((Rect(corner, size) for corner in corners), key=self.cost)
        return box, self.cost(box)
