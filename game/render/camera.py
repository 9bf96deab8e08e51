"""Which part of the board a rectangle of the screen shows."""

from bisect import bisect_left, bisect_right
from typing import Literal

from pygame import FRect, Rect, Vector2

View = Literal["tabs", "side", "ghost", "cutaway"]  # The ways of showing several levels.

# Pixels a square. Whole steps keep the art crisp and its caches few.
ZOOMS = (4, 6, 8, 10, 12, 14, 16, 19, 22, 26, 30, 35, 41, 48, 56, 64, 74, 86, 100, 116, 136, 160, 190)


class Camera:
    def __init__(self, rect: Rect, cell: int = 48) -> None:
        self.rect = rect
        self.cell = cell
        self.centre = Vector2()  # In squares.

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel at the corner of square 0, 0."""
        return (
            self.rect.centerx - round(self.centre.x * self.cell),
            self.rect.centery - round(self.centre.y * self.cell),
        )

    @property
    def seen(self) -> FRect:
        """The squares in view."""
        return FRect((0, 0), Vector2(self.rect.size) / self.cell).move_to(center=self.centre)

    def to_screen(self, x: float, y: float) -> tuple[int, int]:
        left, top = self.origin
        return left + round(x * self.cell), top + round(y * self.cell)

    def to_board(self, pixel: tuple[int, int]) -> Vector2:
        return (Vector2(pixel) - self.origin) / self.cell

    def pan(self, dx: float, dy: float) -> None:
        """Drag the board by so many pixels."""
        self.centre -= Vector2(dx, dy) / self.cell

    def zoom(self, steps: int, pixel: tuple[int, int]) -> None:
        """The square under `pixel` stays there."""
        before = self.to_board(pixel)
        at = bisect_right(ZOOMS, self.cell) - 1 if steps > 0 else bisect_left(ZOOMS, self.cell)
        self.cell = ZOOMS[max(0, min(len(ZOOMS) - 1, at + steps))]
        self.centre += before - self.to_board(pixel)

    def _room(self, squares: Rect | FRect, largest: float) -> float:
        return min(self.rect.w / squares.w, self.rect.h / squares.h, largest)

    def fitting(self, squares: Rect | FRect, largest: float) -> int:
        """The closest zoom that shows all of an area."""
        room = self._room(squares, largest)
        return max((cell for cell in ZOOMS if cell <= room), default=ZOOMS[0])

    def fit(self, squares: FRect, largest: float) -> None:
        """Exactly, even if that falls between two zooms."""
        self.cell = max(ZOOMS[0], int(self._room(squares, largest)))
        self.centre = Vector2(squares.center)
