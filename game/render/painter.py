"""Paints tiles: floors, walls, furniture, doors and the face-down cards beside them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse, groupby

import pygame
from pygame import FRect, Rect, Surface

from game.board.grid import STEPS, Cell, beside, block, bounds, opposite
from game.board.state import Door, Prop
from game.render import art, fixtures, large, photos, stone, text, tilt
from game.render.cache import kept
from game.render.colours import BLACK, BLOOD, DIM, GOLD, GRID, INK, RAISED, Rgb, Rgba
from game.render.scene import HOLES, Backing, Tile, ends_of

_CORNERS = {"stairs-up": (-1, -1), "stairs-down": (1, 1), "trapdoor": (-1, 1)}


class Painter:
    """Draws on a surface whose pixel `origin` is the corner of square 0, 0."""

    def __init__(self, surface: Surface, origin: tuple[int, int], cell: int, *, tilted: bool = False) -> None:
        """A tilted painter draws marks and figures. The tiles under them are drawn flat, and tilted whole."""
        self.surface, self.origin, self.cell, self.tilted = surface, origin, cell, tilted
        self._rise, self._lean = (tilt.rise(cell), tilt.lean(cell)) if tilted else (cell, 0)

    def at(self, x: float, y: float) -> tuple[int, int]:
        return self.origin[0] + round(x * self.cell - y * self._lean), self.origin[1] + round(y * self._rise)

    def to_board(self, pixel: tuple[int, int]) -> pygame.Vector2:
        y = (pixel[1] - self.origin[1]) / self._rise
        return pygame.Vector2((pixel[0] - self.origin[0] + y * self._lean) / self.cell, y)

    @property
    def seen(self) -> FRect:
        """The squares that can be drawn on."""
        return self.under(self.surface.get_clip())

    def under(self, pixels: Rect) -> FRect:
        corner = self.to_board(pixels.topleft)
        return FRect(corner, self.to_board(pixels.bottomright) - corner)

    def lay(self, picture: Surface, squares: Rect) -> None:
        """A picture of some squares, already tilted if this painter is."""
        self.surface.blit(picture, (self.at(*squares.bottomleft)[0], self.at(*squares.topleft)[1]))

    def slanted(self, picture: Surface) -> Surface:
        return tilt.tilted(picture, self.cell) if self.tilted else picture

    def _stamp(self, patch: Surface, cells: Sequence[Cell], flags: int = 0) -> None:
        patch = _tilted(patch, self.cell) if self.tilted else patch
        self.surface.fblits([(patch, (self.at(x, y + 1)[0], self.at(x, y)[1])) for x, y in cells], flags)

    def backing(self, backing: Backing, *, filled: bool = True) -> None:
        if extent := backing.extent:
            seen = Rect(self.seen).inflate(4, 4).clip(extent)
            self._stamp(_unexplored(self.cell, filled), block(*seen.size, *seen.topleft))
        for prop in backing.markers:
            picture = large.marker(prop.kind, large.pair_of(prop), round(self.cell * 0.5))
            self.centred(picture, prop.squares[0].x + 0.5, prop.squares[0].y + 0.5)

    def _large(self, tile: Tile) -> None:
        self.surface.blit(large.tile_picture(tile, self.cell), self.at(*tile.rect.topleft))

    def _fittings(self, tile: Tile) -> None:
        """On a large tile, props stand small in the corners, clear of the figure in the middle."""
        for door in tile.doors:
            self.door(door)
        for prop in tile.props:
            dx, dy = pygame.Vector2(_CORNERS.get(prop.kind, (1, -1)))
            if tile.piece.kind in HOLES:  # On the side that it serves, with a step to the left.
                dx, dy = pygame.Vector2(STEPS[prop.rotation]).rotate(-25) * 1.2
            picture = large.marker(prop.kind, large.pair_of(prop), round(self.cell * 0.42))
            self.centred(picture, prop.squares[0].x + 0.5 + dx * 0.22, prop.squares[0].y + 0.5 + dy * 0.22)

    def centred(self, picture: Surface, x: float, y: float) -> None:
        left, top = self.at(x, y)
        self.surface.blit(picture, (left - picture.width // 2, top - picture.height // 2))

    def tiles(self, tiles: Sequence[Tile], front: int = 0) -> None:
        """The `front` layer is drawn last and clear. What it covers is dimmed, and traced over it."""

        def depth(tile: Tile) -> tuple[bool, int]:
            return tile.layer == front, tile.layer

        for tile in tiles:
            if tile.piece.hidden:
                self.wash(tile.cells, (44, 42, 58), 255)
                self.trace(tile.edges, DIM, dashed=True)
        chambers = [tile for tile in tiles if tile.piece.edges and not tile.piece.hidden]
        tiles = [tile for tile in tiles if not (tile.piece.edges or tile.piece.hidden)]
        for draw in (self._large, self._fittings):
            for tile in chambers:
                draw(tile)
        for _, group in groupby(sorted(tiles, key=depth), depth):
            layer = list(group)
            for tile in layer:
                self._surroundings(tile)
            for tile in layer:
                self._floor(tile)
            for tile in layer:
                self._furniture(tile)
                if tile.stacked and tile.layer != front:
                    self.wash(tile.cells, BLACK, 90)
            for tile in layer:
                self._walls(tile)
            post = stone.post(self.cell)
            for corner in (corner for tile in layer for corner in tile.posts):  # Over a neighbour's wall too.
                self.centred(post, *corner)
            for door in dict.fromkeys(door for tile in layer for door in tile.doors):
                self.door(door)
        for tile in tiles:
            for prop in filter(fixtures.on_edge, tile.props):
                self._fixture(prop)
            if tile.stacked and tile.layer != front:
                self.trace(tile.edges, INK, dashed=True)
            self._cards(tile)

    def _surroundings(self, tile: Tile) -> None:
        strength = 255 if tile.stacked else 190
        size, (left, top) = self.cell, self.origin
        shades = [stone.shade(opposite(side), size, strength, 0.9) for side in range(4)]
        self.surface.fblits(
            [
                (shades[side], (left + (x + STEPS[side][0]) * size, top + (y + STEPS[side][1]) * size))
                for (x, y), side in tile.walls
            ]
        )
        for joint, _ in tile.ends:
            for square in joint.squares:
                beyond = self.at(*beside(square.cell, joint.side))
                self.surface.blit(stone.gloom(joint.side, tile.piece.tint, self.cell), beyond)

    def _floor(self, tile: Tile) -> None:
        cell, (left, top) = self.cell, self.origin
        shades = [stone.shade(side, cell, 150, 0.85) for side in range(4)]
        if photo := photos.floor(tile, cell):
            for x, y in tile.cells:
                part = ((x - tile.rect.x) * cell, (y - tile.rect.y) * cell, cell, cell)
                self.surface.blit(photo, (left + x * cell, top + y * cell), part)
        else:
            stones = [stone.flagstone(n, tile.piece.tint, cell) for n in range(stone.FLAGSTONES)]
            self.surface.fblits(
                [
                    (stones[stone.variant(x, y, len(stones))], (left + x * cell, top + y * cell))
                    for x, y in tile.cells
                ]
            )
        self.surface.fblits(
            [(shades[side], (left + x * cell, top + y * cell)) for (x, y), side in tile.walls]
        )

    def _furniture(self, tile: Tile) -> None:
        pits = {prop.squares[0].cell for prop in tile.props if prop.kind == "pit"}
        if any(prop.kind == "cave-in" for prop in tile.props):
            self._crack(tile)
        for prop in filterfalse(fixtures.on_edge, tile.props):
            # Pits in a column turn, so that they run together into one chasm.
            is_pit, cell = (prop.look or prop.kind) == "pit", prop.squares[0].cell
            in_column = is_pit and any(beside(cell, side) in pits for side in (0, 2))
            self.prop(replace(prop, rotation=1) if in_column else prop)

    def _walls(self, tile: Tile) -> None:
        size, (left, top), half = self.cell, self.origin, stone.thickness(self.cell) // 2
        blocks = [[stone.wall(n, upright, size) for n in range(stone.WALLS)] for upright in (False, True)]
        self.surface.fblits(
            [
                (
                    blocks[upright][stone.variant(x, y, stone.WALLS)],
                    (left + x * size - half * upright, top + y * size - half * (1 - upright)),
                )
                for (x, y), upright in tile.masonry
            ]
        )

    def _crack(self, tile: Tile) -> None:
        """Its roof is about to fall."""
        self.wash(tile.cells, BLOOD, 85)
        cracks = art.faded(art.picture("props/cave-in", self.cell, self.cell), 0.55)
        self._stamp(cracks, [(x, y) for x, y in tile.cells if (x + y) % 2])

    def _fixture(self, prop: Prop) -> None:
        for picture, at in fixtures.pictures(prop, self.cell):
            self.centred(picture, *at)

    def prop(self, prop: Prop, opacity: float = 1) -> None:
        if fixtures.on_edge(prop) or prop.kind in fixtures.STREWN:
            self._fixture(prop)
            return
        left, top, width, height = bounds(square.cell for square in prop.squares)
        look, size = prop.look or prop.kind, (width, height)
        picture = prop_picture(look, prop.name, prop.item, prop.spent, size, prop.rotation, self.cell)
        self.centred(
            picture if opacity == 1 else art.faded(picture, opacity), left + width / 2, top + height / 2
        )
        if prop.kind != "stairs" and (letter := large.pair_of(prop)):
            marker = large.marker(prop.kind, letter, round(self.cell * 0.6))
            self.centred(marker, left + width - 0.4, top + height - 0.4)
        if prop.treasure and self.cell >= 20:  # A coin marks what is still worth searching.
            self.centred(art.icon("gold", round(self.cell * 0.3)), left + width - 0.24, top + height - 0.24)

    def door(self, door: Door) -> None:
        shut = "props/secret-door" if door.secret else "props/door"
        name = f"{shut}-open" if door.beyond else shut
        dx, dy = STEPS[door.side]
        size = round(self.cell * 1.1)
        picture = art.picture(name, size, size, opposite(door.side))
        self.centred(picture, door.square.x + 0.5 + dx / 2, door.square.y + 0.5 + dy / 2)

    def _cards(self, tile: Tile) -> None:
        for door in tile.doors:
            if tile.carded and not door.beyond:
                self.centred(pile(1, round(self.cell * 0.86)), *door_card(door))
        for joint, count in tile.ends:
            left, top, width, height = bounds(square.cell for square in joint.squares)
            dx, dy = STEPS[joint.side]
            if count:
                cards = pile(count, round(self.cell * 0.95), numbered=True)
                self.centred(cards, left + width / 2 + dx * 1.5, top + height / 2 + dy * 1.5)

    def wash(self, cells: Sequence[Cell], colour: Rgb, alpha: int, inset: int = 0) -> None:
        self._stamp(_patch(self.cell, (*colour, alpha), None, inset), cells)

    def light(self, cells: Sequence[Cell]) -> None:
        """As if a lamp shone on them."""
        self._stamp(_lamplight(self.cell), cells, pygame.BLEND_RGB_ADD)

    def trace(self, edges: Sequence[tuple[Cell, int]], colour: Rgb, *, dashed: bool = False) -> None:
        thick = max(1, self.cell // 22)
        for cell, side in edges:
            start, end = (pygame.Vector2(self.at(*point)) for point in ends_of(cell, side))
            for near, far in ((0.1, 0.4), (0.6, 0.9)) if dashed else ((0, 1),):
                pygame.draw.line(self.surface, colour, start.lerp(end, near), start.lerp(end, far), thick)


@kept(2)
def _patch(cell: int, fill: Rgba, rim: Rgba | None, inset: int) -> Surface:
    patch = Surface((cell, cell), pygame.SRCALPHA)
    patch.blit(art.slab((cell - 2 * inset,) * 2, fill, rim, 2 * inset), (inset, inset))
    return patch


def _unexplored(cell: int, filled: bool) -> Surface:
    patch = _patch(cell, (38, 36, 46, 255 if filled else 0), (68, 64, 80, 255), max(1, cell // 26))
    return _grouted(patch) if filled else patch


@kept(1)
def _grouted(patch: Surface) -> Surface:
    surface = Surface(patch.size, depth=32)
    surface.fill(GRID)
    surface.blit(patch, (0, 0))
    return surface


_tilted = kept(2)(tilt.tilted)


@kept(1)
def _lamplight(cell: int) -> Surface:
    patch, inset = Surface((cell, cell), depth=32), max(1, cell // 12)
    patch.blit(
        art.slab((cell - 2 * inset,) * 2, (34, 27, 8), (150, 118, 40), inset * 2, max(1, cell // 32)),
        (inset, inset),
    )
    return patch


def door_card(door: Door) -> tuple[float, float]:
    """The centre of the room card that lies behind a closed door."""
    dx, dy = STEPS[door.side]
    return door.square.x + 0.5 + dx * 1.15, door.square.y + 0.5 + dy * 1.25


@kept(10)
def prop_picture(
    kind: str, name: str, item: str, spent: bool, size: Cell, rotation: int, cell: int
) -> Surface:
    width, height = (side * cell for side in (size[::-1] if rotation % 2 else size))
    if item:
        return art.emblem(f"items/{item}", name, round(cell * 0.7))
    file = "props/stairs" if kind.startswith("stairs-") else f"props/{kind}"
    if spent and art.exists(f"props/{kind}-open"):
        file = f"props/{kind}-open"
    if art.exists(file):
        return art.drawn(file, width, height, rotation)
    # The floor shows through a large marker, and its name keeps clear of what stands in the middle.
    fill = (*RAISED, 255 if min(size) == 1 else 70)
    plain = art.slab((size[0] * cell - cell // 6, size[1] * cell - cell // 6), fill, GOLD, cell // 8).copy()
    label = text.outlined(text.shortened(name, cell // 3, plain.width - 4), cell // 3, INK)
    art.centre_on(plain, label, (plain.width // 2, plain.height - cell * 5 // 12))
    return plain


@kept(4)
def pile(count: int, height: int, *, numbered: bool = False, back: str = "room", ring: int = 0) -> Surface:
    """Face-down cards. `ring` is the width of the count's ring, if it is not to shrink with them."""
    card, step = art.picture(f"cards/{back}", height, height), max(1, height // 28)
    shown, margin = min(count, 4), height // 6
    surface = Surface((card.width + 2 * margin, card.height + 2 * margin), pygame.SRCALPHA)
    surface.blit(art.slab(card.size, (0, 0, 0, 130), None, height // 12), (margin + step, margin + 2 * step))
    for n in range(shown):
        surface.blit(card, (margin - n * step, margin - n * step))
    if numbered:
        badge = Rect((0, 0), (ring or round(height * 0.46),) * 2).move_to(bottomright=surface.size)
        surface.blit(art.disc(badge.w, BLACK, GOLD, max(1, height // 40)), badge)
        number = text.line(str(count), round(badge.w * (0.58 if count < 100 else 0.44)), INK, "numerals")
        art.centre_on(surface, number, badge.center)
    return surface


def tile_picture(tile: Tile, cell: int) -> Surface:
    """A tile by itself, with a square of margin all round."""
    return _tile_picture(tile, cell, photos.of(tile))


@kept(16)
def _tile_picture(tile: Tile, cell: int, _photo: object) -> Surface:
    """`_photo` is only part of the cache's key."""
    surface = Surface(((tile.rect.w + 2) * cell, (tile.rect.h + 2) * cell), pygame.SRCALPHA)
    Painter(surface, ((1 - tile.rect.x) * cell, (1 - tile.rect.y) * cell), cell).tiles([tile], tile.layer)
    return surface
