"""The board's part of the screen: the camera's handling, and the minimap."""

from collections.abc import Sequence

import pygame
from pygame import Event, FRect, Rect, Surface, Vector2

from game.render import art
from game.render.cache import kept
from game.render.camera import ZOOMS, Camera
from game.render.colours import BLACK, EDGE, GOLD, INK, RED
from game.render.levels import Stack
from game.render.scene import Scene
from game.render.scene import scene as scene_of
from game.render.terrain import Terrain
from game.ui.app import App
from game.ui.canvas import Canvas, Point, Spot

ARROWS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}
CAMERA_KEYS = (*ARROWS, "+", "-", "=", "f")
CLOSEST_FIT, FURTHEST_FOLLOW = 66, 22  # Units a square.
ARROW_STEP, TRACKPAD_STEP = 70, 24  # Units.
LEAD = 0.55  # Of the view's spare room, the share that is opened up round whatever it follows.
GLIDE = 0.0004  # The share of its way that the camera has left after a second.


class Viewport:
    def __init__(self, app: App) -> None:
        self._app = app
        self.camera = Camera(Rect(0, 0, 900, 600))
        self.terrain = Terrain()
        self.steered = False  # The player has moved it since his last gesture.
        self.zoomed = False  # The player has chosen a zoom since the board was last framed.
        self.panning = False
        self.rect = self.camera.rect  # With levels side by side, the camera has only the first pane of it.
        self._scale, self._view = 0.0, ""
        self._liked = self.camera.cell  # The zoom that the player chose.
        self._cell = self.camera.cell  # The one being made for.
        self._goal: Vector2 | None = None
        self._sharp = True  # Every chunk in view has been painted for this zoom.
        self._wheel = 0.0  # What is left of a notch.
        self._last: Point = (0, 0)

    def place(self, stack: Stack, scale: float, usual_cell: float) -> None:
        self.rect, self.camera.rect = stack.within, stack.pane(stack.shown[0])
        if (scale, stack.view) != (self._scale, self._view):
            wanted = self._liked * scale / self._scale if stack.view == self._view else usual_cell * scale
            self._view = stack.view
            self.camera.cell = self._liked = self._cell = min(ZOOMS, key=lambda cell: abs(cell - wanted))
            self._scale = scale

    def follow(
        self,
        squares: Rect | FRect,
        *,
        at_once: bool = False,
        settle: bool = False,
        limits: FRect | None = None,
        zoom_for: FRect | None = None,
    ) -> None:
        """Bring an area into view, moving no more than it takes.

        It zooms out if it must, to hold the area or else `zoom_for`. With `settle` it also zooms back in
        towards the player's own zoom.
        """
        if self.steered:
            return
        camera, wanted = self.camera, FRect(squares).inflate(2, 2)
        closest = self._liked if settle else self._cell
        furthest = camera.fitting(Rect(0, 0, 1, 1), min(FURTHEST_FOLLOW * self._scale, camera.rect.h / 24))
        self._cell = min(closest, max(camera.fitting(zoom_for or wanted, closest), furthest))
        seen = FRect((0, 0), Vector2(camera.rect.size) / self._cell).move_to(
            center=self._goal or camera.centre
        )
        if at_once:
            camera.centre, camera.cell, self._goal = Vector2(wanted.center), self._cell, None
        elif not seen.contains(wanted):
            roomy = wanted.inflate(max(0, seen.w - wanted.w) * LEAD, max(0, seen.h - wanted.h) * LEAD)
            self._goal = Vector2(seen.center) + Vector2(roomy.center) - Vector2(roomy.clamp(seen).center)

        if limits:  # No looking at the void beyond them.
            aim = self._goal or camera.centre
            within = Vector2(seen.move_to(center=aim).clamp(limits).center)
            if at_once:
                camera.centre = within
            elif within != aim:
                self._goal = within

    def fit(self, area: FRect, *, keep: bool = False) -> None:
        """With `keep`, this becomes the zoom that it comes back to."""
        self.camera.fit(area, CLOSEST_FIT * self._scale)
        self._steer()
        if keep:
            self._liked, self.steered = self.camera.cell, False

    @property
    def fitted(self) -> bool:
        """Whether it is at the zoom that it likes, rather than stepping back for a moment."""
        return self._cell == self._liked

    def _steer(self) -> None:
        self.steered, self._goal, self._cell = True, None, self.camera.cell

    def update(self, seconds: float, *, glide: bool) -> bool:
        """Whether another frame is needed: even a jump that is over has yet to be drawn."""
        moving = self._goal is not None or not self._sharp or self._cell != self.camera.cell
        if self._cell != self.camera.cell and not glide:
            self.camera.cell = self._cell
        elif self._cell != self.camera.cell and seconds:
            self.camera.zoom(1 if self._cell > self.camera.cell else -1, self.camera.rect.center)
        if self._goal is not None:
            self.camera.centre = self.camera.centre.lerp(self._goal, 1 - GLIDE**seconds if glide else 1)
            if self.camera.centre.distance_to(self._goal) * self.camera.cell < 1:
                self._goal = None
        return moving

    def grab(self, at: Point) -> None:
        self.panning, self._last = True, at

    def handle(self, event: Event, key: str) -> None:
        camera, pointer = self.camera, self._app.pointer
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_MIDDLE:
            self.grab(pointer)
        elif event.type == pygame.MOUSEBUTTONUP and event.button in (
            pygame.BUTTON_LEFT,
            pygame.BUTTON_MIDDLE,
        ):
            self.panning = False
        elif event.type == pygame.MOUSEMOTION and self.panning:
            camera.pan(pointer[0] - self._last[0], pointer[1] - self._last[1])
            self._last = pointer
            self._steer()
        elif event.type == pygame.MOUSEWHEEL and self.rect.collidepoint(pointer):
            self._scroll(getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y))
        elif key in ARROWS:
            step = Vector2(ARROWS[key]) * ARROW_STEP * self._scale / camera.cell
            self._goal = (self._goal or camera.centre) - step
            self.steered = True
        elif key in ("+", "=", "-"):
            self._zoom(-1 if key == "-" else 1, camera.rect.center)

    def _zoom(self, steps: int, at: Point) -> None:
        pane = self.camera.rect
        self.camera.zoom(steps, (pane.x + (at[0] - pane.x) % pane.w, pane.y + (at[1] - pane.y) % pane.h))
        self._liked, self.zoomed = self.camera.cell, True
        self._steer()

    def _scroll(self, across: float, up: float) -> None:
        if self._app.settings.trackpad and not pygame.key.get_mods() & pygame.KMOD_CTRL:
            self.camera.pan(-across * TRACKPAD_STEP * self._scale, up * TRACKPAD_STEP * self._scale)
        else:
            self._wheel += up
            self._zoom(int(self._wheel), self._app.pointer)
            self._wheel -= int(self._wheel)
        self._steer()

    def draw(self, c: Canvas, stack: Stack, front: int, without: str) -> None:
        self._sharp = stack.draw(c.surface, self.camera, self.terrain, front, without)

    def draw_minimap(self, c: Canvas, stack: Stack, level: int, clear_of: Sequence[Rect]) -> None:
        """In a bottom corner, if much of the level is out of view and something else has not taken both."""
        scene, board, pane = scene_of(stack.board, level), stack.board, stack.pane(level)
        seen = self.camera.seen.clip(scene.rect)
        if stack.tilted or seen.w * seen.h > 0.6 * scene.rect.w * scene.rect.h or not scene.tiles:
            return
        squares = scene.rect.inflate(2, 2)
        dot = min(min(c.u(170), pane.w / 4) / squares.w, c.u(120) / squares.h, c.u(7 if board.extents else 5))
        picture, within = _minimap(scene, dot), pane.inflate(-c.u(16), -c.u(16))
        places = [
            picture.get_rect(bottomright=within.bottomright),
            picture.get_rect(bottomleft=within.bottomleft),
        ]
        # The camera stops at the edge of a board of fixed size, so the map gets out of that corner.
        if board.extents and self.camera.centre.x > scene.rect.centerx + 0.5:
            places.reverse()
        if (held := self._app.held) and held.id == f"minimap:{level}":
            places = [held.rect]
        elif board.extents:  # Nor can a tile at its edge be panned out from under the map.
            painter, laid = stack.painter(c.surface, self.camera, level), [tile.rect for tile in scene.tiles]
            places = [place for place in places if painter.under(place).collidelist(laid) < 0]
        if not (free := [place for place in places if place.collidelist(clear_of) < 0]):
            return
        rect = c.blit(picture, free[0].topleft)

        def to_map(x: float, y: float) -> Vector2:
            return (Vector2(x, y) - squares.topleft) * dot + rect.topleft

        def look(at: Point) -> None:
            self.camera.centre = (Vector2(at) - rect.topleft) / dot + squares.topleft
            self._steer()

        for figure in (figure for figure in board.figures.values() if figure.square.level == level):
            centre, size = to_map(figure.square.x + 0.5, figure.square.y + 0.5), c.u(5)
            if figure.controller == "player":
                c.surface.blit(art.disc(size + 2, GOLD, BLACK, 1), centre - Vector2(size / 2 + 1))
            else:
                c.surface.fill(RED, (centre - Vector2(size / 2 - 1), (size - 1, size - 1)))
        in_view = Rect(to_map(*self.camera.seen.topleft), Vector2(self.camera.seen.size) * dot)
        pygame.draw.rect(c.surface, INK, in_view.clip(rect), c.u(1))
        c.spot(Spot(f"minimap:{level}", rect, drag=look))


@kept(2)
def _minimap(scene: Scene, dot: float) -> Surface:
    squares = scene.rect.inflate(2, 2)
    surface = art.slab((round(squares.w * dot), round(squares.h * dot)), (12, 11, 14, 225), EDGE, 4).copy()
    for tile in scene.tiles:
        tint = pygame.Color(tile.piece.tint).lerp(BLACK, 0.25)
        for x, y, w, h in [tile.rect] if tile.solid else [Rect(cell, (1, 1)) for cell in tile.cells]:
            surface.fill(tint, ((x - squares.x) * dot, (y - squares.y) * dot, w * dot + 1, h * dot + 1))
    return surface
