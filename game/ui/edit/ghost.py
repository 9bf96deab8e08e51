"""Things in the hand, drawn as they would lie."""

from dataclasses import replace
from itertools import count

import pygame
from pygame import Rect, Surface

from game.board.editing import Things, sorted_out, squares_of
from game.board.facts import Rearranged
from game.board.grid import NORTH, bounds
from game.render import art
from game.render.cache import kept
from game.render.painter import Painter
from game.render.scene import Scene
from game.render.tokens import draw_figures, portrait
from game.rules.ruleset import Entry
from game.rules.table.adding import Placing
from game.rules.table.edits import EDITS
from game.rules.table.state import Map

LARGEST = 1600  # Pixels a side, beyond which a ghost is drawn straight onto the board.
_LEVEL = 2  # Of what is not yet placed: stairs up need one above.


class Ghost:
    def __init__(self, things: Things, level: int) -> None:
        self.board, self.level = Map(), level
        ids = map(str, count())  # What is not yet on a board has no id of its own.
        numbered = sorted_out(replace(thing, id=next(ids)) for thing in things.each())
        Rearranged("added", *numbered).apply(self.board)
        self.rect = Rect(bounds(square.cell for thing in things.each() for square in squares_of(thing)))
        self._scene = Scene(self.board, level)

    def paint_tiles(self, painter: Painter) -> None:
        painter.tiles(self._scene.tiles)

    def draw(self, painter: Painter, dx: int, dy: int) -> None:
        moved = Painter(painter.surface, painter.at(dx, dy), painter.cell, tilted=painter.tilted)
        if max(self.rect.size) * painter.cell <= LARGEST or painter.tilted:
            picture = art.faded(painter.slanted(_picture(self, painter.cell)), 0.85)
            painter.lay(picture, self.rect.inflate(2, 2).move(dx, dy))
        else:
            self.paint_tiles(moved)
        # A token's shadow would turn solid black on a clear picture, so figures go straight on the board.
        draw_figures(moved, self.board, self.level)


@kept(24)
def _picture(ghost: Ghost, cell: int) -> Surface:
    area = ghost.rect.inflate(2, 2)
    surface = Surface((area.w * cell, area.h * cell), pygame.SRCALPHA)
    ghost.paint_tiles(Painter(surface, (-area.x * cell, -area.y * cell), cell))
    return surface


def ghost_of(entry: Entry, turns: int = 0, **more: object) -> Ghost:
    """With its top left square at 0, 0."""
    edit = EDITS[entry.edit].model_validate(
        {"x": 0, "y": 0, "level": _LEVEL, "turns": turns, **entry.arguments, **more}
    )
    assert isinstance(edit, Placing)
    return Ghost(edit.placed(Map()), _LEVEL)


def thumbnail(entry: Entry, size: int) -> Surface:
    if entry.edit == "figure":
        return portrait(entry.arguments["kind"], entry.name, size)
    if entry.edit == "stairs":  # At this size, a flight's letter would hide its arrow.
        return art.picture(f"props/stairs-{entry.arguments['way']}", size, size)
    ghost = ghost_of(entry, side=NORTH) if entry.edit == "door" else ghost_of(entry)
    walls = 0.3 if entry.edit == "tile" else 0  # Squares that they add.
    cell = max(2, int(size / (max(ghost.rect.size) + walls)))
    left, top = (size - ghost.rect.w * cell) // 2, (size - ghost.rect.h * cell) // 2
    if entry.edit == "door":  # It lies along the top of its square.
        top += cell // 2
    surface = Surface((size, size), pygame.SRCALPHA)
    ghost.paint_tiles(Painter(surface, (left, top), cell))
    return surface
