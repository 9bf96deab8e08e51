"""Tiles as the board will show them, and the photo that goes on one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import Self

import pygame
from pygame import Surface

from game.board.grid import Square, bounds
from game.board.placing import Shape
from game.board.state import Piece, Prop
from game.content.pictures import SUFFIXES
from game.render import photos
from game.render.cache import kept
from game.render.painter import tile_picture
from game.render.scene import Tile
from game.ui.app import App
from game.ui.files import FileDialog

MOST_TRIM = 40


@dataclass(frozen=True)
class Photo:
    whole: Surface
    turns: int = 0
    trim: int = 0  # Per cent off the width and the height: the table round the tile.

    def turned(self) -> Self:
        return replace(self, turns=(self.turns + 1) % 4)

    @property
    def picture(self) -> Surface:
        return _cut(self)

    def jpeg(self) -> bytes:
        pygame.image.save(self.picture, file := BytesIO(), "photo.jpg")
        return file.getvalue()


@kept(20)
def _cut(photo: Photo) -> Surface:
    box = photo.whole.get_rect()
    part = photo.whole.subsurface(box.inflate(-(box.w * photo.trim // 100), -(box.h * photo.trim // 100)))
    return pygame.transform.rotate(part, -90 * photo.turns)


class PhotoDialog(FileDialog):
    def __init__(
        self, app: App, chosen: Callable[[Path], object], title: str = "A photo of the tile, from above"
    ) -> None:
        super().__init__(app, title, "picture", chosen)

    def _lists(self, file: Path) -> bool:
        return file.suffix.lower() in SUFFIXES


def preview(
    shape: Shape, kind: str, tint: str, box: tuple[int, int], card: str = "", photo: Photo | None = None
) -> Surface:
    """With the `card`'s photo from its pack or, for a tile still being made, with this `photo`."""

    def squares(cells: tuple[tuple[int, int], ...]) -> tuple[Square, ...]:
        return tuple(Square(1, 0, x, y) for x, y in cells)

    piece = Piece("", kind, card, "", squares(shape.cells), 0, tint)
    gaps = tuple((cell, port.side) for port in shape.ports for cell in port.cells)
    props = tuple(Prop("", prop, prop, squares(cells)) for prop, cells in shape.features)
    tile = (Tile if card else photos.Pictured)(piece, gaps, (), props)
    if isinstance(tile, photos.Pictured):
        tile.photo = photo.picture if photo else None
    _, _, width, height = bounds(shape.cells)
    cell = max(4, int(min(box[0] / (max(width, 4) + 0.6), box[1] / (max(height, 4) + 0.6))))
    return tile_picture(tile, cell)
