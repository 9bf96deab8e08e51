"""A game's tiles, packed onto pages at the size of miniatures."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.board.grid import block
from game.content.schema import Pack
from game.exchange.plan import WHITE, Ground
from game.exchange.printing.paper import DOTS, GREY, INCH, LARGE_TILE, Paper, photograph
from game.render import art
from game.render.colours import BLACK, GOLD
from game.render.scene import Tile
from game.rules.table import stock
from game.rules.table.adding import AddTile
from game.rules.table.state import Map

_GAP = 15  # Points between tiles, which hold a caption.
_TOWERS = 4


class Cutting(NamedTuple):
    """A tile, or as much of one as a page holds."""

    name: str
    tile: Tile
    squares: Rect
    turned: bool = False

    @property
    def inches(self) -> int:
        return LARGE_TILE if self.tile.piece.edges else 1

    @property
    def size(self) -> tuple[float, float]:
        wide, tall = (n * self.inches * INCH for n in self.squares.size)
        return (tall, wide) if self.turned else (wide, tall)


def printed(cards: Pack) -> dict[str, Tile]:
    """By their ids in the table's palette."""
    tiles = {}
    for entry in stock.palette(cards):
        if entry.edit == "tile":
            things = AddTile(x=0, y=0, **entry.arguments).placed(Map())
            gaps = tuple((square.cell, joint.side) for joint in things.joints for square in joint.squares)
            tiles[entry.id] = Tile(things.pieces[0], gaps, props=things.props)
    return tiles


def delve_copies(cards: Pack) -> dict[str, int]:
    rooms = {f"rooms/{key}": room.count for key, room in cards.rooms.items() if not room.caster}
    return rooms | {f"passages/{key}": passage.count for key, passage in cards.passages.items()}


def castle_copies(cards: Pack) -> dict[str, int]:
    bag = {
        f"castle/{key}-{layout}": count
        for key, tile in cards.castle_tiles.items()
        for layout, count in tile.layouts.items()
    }
    return bag | {"castle/tower-oow": _TOWERS, "castle/chamber-ooo": 1}


def picture(tile: Tile, squares: Rect, cell: int, bleed: int, ground: tuple[int, ...] = WHITE) -> Surface:
    surface = Surface((squares.w * cell + 2 * bleed, squares.h * cell + 2 * bleed), pygame.SRCALPHA)
    surface.fill(ground)
    painter = Ground(surface, (bleed - squares.x * cell, bleed - squares.y * cell), cell)
    painter.tiles([tile])
    if not bleed:  # Walls are halved on the grid line, so that tiles laid side by side keep the grid.
        painter.wash(sorted({*block(*squares.size, *squares.topleft)} - {*tile.cells}), WHITE, 255)
    if tile.piece.kind == "stairs":  # On screen a prop says which way they lead.
        painter.centred(art.picture("props/stairs", cell // 2, cell // 2), 0.5, 0.5)
    if tile.piece.edges and tile.piece.kind not in ("tower", "chamber"):  # The way in.
        arrow = [painter.at(x, y) for x, y in ((0.5, 0.89), (0.56, 0.97), (0.44, 0.97))]
        pygame.draw.polygon(surface, GOLD, arrow)
        pygame.draw.aalines(surface, BLACK, True, arrow)
    return surface


def _cuttings(tile: Tile, room: FRect) -> Iterator[Cutting]:
    whole, name = Cutting(tile.piece.name, tile, tile.rect), tile.piece.name
    for cutting in (whole, whole._replace(turned=True)):
        if cutting.size[0] <= room.w and cutting.size[1] + _GAP <= room.h:
            yield cutting
            return
    wide, tall = (int((side - _GAP) / INCH) for side in room.size)
    corners = list(product(range(0, tile.rect.h, tall), range(0, tile.rect.w, wide)))
    for number, (y, x) in enumerate(corners, 1):
        yield Cutting(f"{number}/{len(corners)} {name}", tile, Rect(x, y, wide, tall).clip(tile.rect))


def pages(tiles: list[Tile], page: FRect) -> list[list[tuple[Cutting, FRect]]]:
    """The largest first, each in the first corner of any page that holds it either way round."""
    room = FRect(0.4 * INCH, 0.45 * INCH, page.w - 0.8 * INCH, page.h - 0.95 * INCH)
    cuttings = [cutting for tile in tiles for cutting in _cuttings(tile, room)]
    filled: list[list[tuple[Cutting, FRect]]] = []
    tried: dict[tuple[float, float], int] = {}  # Pages before this had no room for that size.
    for cutting in sorted(cuttings, key=lambda cutting: -cutting.size[0] * cutting.size[1]):
        number = tried.get(cutting.size, 0)
        while number < len(filled) and not _fit(cutting, filled[number], room):
            number += 1
        if number == len(filled):
            filled.append([(cutting, FRect(room.topleft, cutting.size))])
        tried[cutting.size] = number
    return filled


def _fit(cutting: Cutting, page: list[tuple[Cutting, FRect]], room: FRect) -> bool:
    taken = [FRect(box.topleft, (box.w + _GAP / 2, box.h + _GAP)) for _, box in page]
    lefts = sorted({room.x, *(box.right + 0.1 for box in taken)})
    tops = sorted({room.y, *(box.bottom + 0.1 for box in taken)})
    for way, top, left in product((cutting, cutting._replace(turned=not cutting.turned)), tops, lefts):
        needed = FRect(left, top, way.size[0], way.size[1] + _GAP)
        if needed.right <= room.right and needed.bottom <= room.bottom and needed.collidelist(taken) < 0:
            page.append((way, FRect((left, top), way.size)))
            return True
    return False


def draw(paper: Paper, heading: str, page: list[tuple[Cutting, FRect]]) -> None:
    paper.page(heading, "Cut round each tile.")
    for cutting, box in page:
        surface = picture(cutting.tile, cutting.squares, cutting.inches * DOTS, 0)
        paper.show(photograph(pygame.transform.rotate(surface, 90 * cutting.turned)), box)
        paper.frame(box, GREY)
        paper.write(cutting.name, (box.x, box.bottom + 9), 8, colour=GREY, room=box.w)
