"""Several levels take many blended layers to draw, so a copy of the result is kept."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface, Vector2

from game.render.camera import Camera
from game.render.colours import TABLE


class Still:
    def __init__(self) -> None:
        self.stands_in = False  # Whether, in this frame, the copy can be scaled to hide what is unpainted.
        self._last: object = None
        self._copy: Surface | None = None
        self._of: tuple[object, int, tuple[int, int]] = (None, 0, (0, 0))  # Its subject, zoom and origin.

    def show(
        self,
        surface: Surface,
        rect: Rect,
        subject: object,
        camera: Camera,
        draw: Callable[[], bool],
        *,
        scales: bool,
    ) -> bool:
        """`draw` is needed only if the subject or the camera has changed. False until all is sharp."""
        rect = rect.clip(surface.get_clip())
        wanted = ((subject, *rect), camera.cell, camera.origin)
        at_rest, self._last = wanted == self._last, wanted
        if self._copy and wanted == self._of:
            surface.blit(self._copy, rect)
            return True
        self.stands_in = scales and wanted[0] == self._of[0]
        if (sharp := draw()) and at_rest:
            self._copy, self._of = surface.subsurface(rect).copy(), wanted
        elif self._copy and self.stands_in and not sharp:
            self._scale(self._copy, surface, rect, camera)
        return sharp

    def _scale(self, copy: Surface, surface: Surface, rect: Rect, camera: Camera) -> None:
        _, cell, origin = self._of
        times = camera.cell / cell
        whole = Rect((Vector2(rect.topleft) - origin) * times + camera.origin, Vector2(rect.size) * times)
        surface.fill(TABLE, rect)
        to = whole.clip(rect)
        cut = Rect((Vector2(to.topleft) - whole.topleft) / times, Vector2(to.size) / times).clip(
            copy.get_rect()
        )
        if to and cut:
            pygame.transform.scale(copy.subsurface(cut), to.size, surface.subsurface(to))
