"""Things in the hand, drawn as they would lie."""

from dataclasses import replace
from itertools import count
from typing import Any, cast

import pygame
from pygame import Rect, Surface

from game.board.editing import Things, squares_of
from game.board.facts import Rearranged
from game.board.grid import bounds
from game.render import art
from game.render.cache import kept
from game.render.painter import Painter
from game.render.scene import Scene
from game.render.tokens import draw_figures
from game.rules.ruleset import Entry
from game.rules.table.adding import Placing
from game.rules.table.edits import EDITS
from game.rules.table.state import Map

LARGEST = 1600  # Pixels a side, beyond which a ghost is drawn straight onto the board.


class Ghost:
    def __init__(self, things: Things, level: int) -> None:
        self.board, self.level = Map(), level
        ids = map(str, count())  # What is not yet on a board has no id of its own.
        numbered: Any = [tuple(replace(thing, id=next(ids)) for thing in kind) for kind in cast(Any, things)]
        Rearranged("added", *numbered).apply(self.board)
        self.rect = Rect(bounds(square.cell for thing in things.each() for square in squares_of(thing)))
        self._scene = Scene(self.board, level)

    def paint(self, painter: Painter) -> None:
        painter.tiles(self._scene.tiles)
        draw_figures(painter, self.board, self.level)

    def draw(self, painter: Painter, dx: int, dy: int) -> None:
        if max(self.rect.size) * painter.cell <= LARGEST or painter.tilted:
            picture = art.faded(painter.slanted(_picture(self, painter.cell)), 0.85)
            painter.lay(picture, self.rect.inflate(2, 2).move(dx, dy))
        else:
            self.paint(Painter(painter.surface, painter.at(dx, dy), painter.cell))


@kept(24)
def _picture(ghost: Ghost, cell: int) -> Surface:
    area = ghost.rect.inflate(2, 2)
    surface = Surface((area.w * cell, area.h * cell), pygame.SRCALPHA)
    ghost.paint(Painter(surface, (-area.x * cell, -area.y * cell), cell))
    return surface


def ghost_of(entry: Entry, turns: int = 0, **more: object) -> Ghost:
    """With its top left square at 0, 0."""
    edit = EDITS[entry.edit].model_validate(
        {"x": 0, "y": 0, "level": 2, "turns": turns, **entry.arguments, **more}
    )
    assert isinstance(edit, Placing)
    return Ghost(edit.placed(Map()), 2)


def thumbnail(entry: Entry, size: int) -> Surface:
    ghost = ghost_of(entry, **{"side": 0} if entry.edit == "door" else {})
    cell = max(2, int(size / (max(ghost.rect.size) + 0.3 * (entry.edit == "tile"))))
    surface = Surface((size, size), pygame.SRCALPHA)
    origin = (
        (size - ghost.rect.w * cell) // 2,
        (size - ghost.rect.h * cell) // 2 + (entry.edit == "door") * cell // 2,
    )
    ghost.paint(Painter(surface, origin, cell))
    return surface
