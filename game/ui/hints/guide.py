"""Shows one hint at a time, beside what it is about and clear of all that the player needs."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import pygame
from pygame import Rect, Vector2

from game.board.grid import Square, bounds
from game.render import art
from game.render.colours import BLUE, DIM, INK
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.dialogs import Menu
from game.ui.hints.lessons import HINTS, Hint, Moment
from game.ui.pictures import illustration
from game.ui.play.table import Table

PATIENCE = 3  # Things that the player may do instead, before a hint gives up on him.
WIDE = 262
_GROUND = (22, 30, 44)


class Guide:
    def __init__(self, table: Table[Any, Any]) -> None:
        self._table, self._app = table, table.app
        self.hint: Hint | None = None  # The one last shown, until it has done its work.
        self.box: Rect | None = None  # Where it is, while it is on screen.
        self._since: object = None  # What its `until` was at first.
        self._deeds = 0
        self._doing: object = None
        self._resting: object = None  # After a dismissal, the next hint waits for the player to act.
        self._placed: tuple[object, Rect] = (None, Rect())

    def _retire(self) -> None:
        if self.hint:
            self._app.remember(hints_seen=[*self._app.settings.hints_seen, self.hint.id])
        self.hint = None

    def _dismiss(self) -> None:
        self._retire()
        self._resting, self._app.focus = self._doing, ""

    def _switch_off(self) -> None:
        self.hint, self._app.focus = None, ""
        self._app.remember(hints=False)
        self._app.toast("No more hints. Settings brings them back.")

    def _is_done(self, hint: Hint, m: Moment) -> bool:
        return self._deeds >= PATIENCE or hint.until(m) != self._since if hint.until else self._deeds > 0

    def _due(self, c: Canvas, m: Moment) -> Iterator[tuple[Hint, Rect]]:
        game, seen = self._table.match.game.header.game, self._app.settings.hints_seen
        for hint in HINTS:
            if game in hint.games and hint.id not in seen and hint.when(m):
                where = hint.where if isinstance(hint.where, str) else hint.where(m)
                if isinstance(where, Square):
                    rect = self._on_screen(where.level, Rect(where.cell, (1, 1)))
                    if rect and self._table.viewport.rect.collidepoint(rect.center):
                        yield hint, rect
                elif where in m.spots:
                    yield hint, m.spots[where].rect

    def _on_screen(self, level: int, squares: Rect) -> Rect | None:
        if self._table.away or level not in self._table.stack.shown:
            return None
        at = self._table.painter(level).at
        corners = [at(x, y) for x in (squares.left, squares.right) for y in (squares.top, squares.bottom)]
        return Rect(bounds(corners))

    def draw(self, c: Canvas) -> None:
        """Last of all that is on the play screen."""
        app, match, was_shown, self.box = self._app, self._table.match, self.box, None
        if not (app.hinting and app.settings.hints):
            return
        doing, self._doing = self._doing, (match.gestures, match.stage.step)
        opened_its_menu = self.hint and isinstance(app.top, Menu) and self.hint.id in ("spells", "stance")
        self._deeds += bool(was_shown and (doing != self._doing or opened_its_menu))
        m = Moment(match.shown, self._table.controls.prompt, {spot.id: spot for spot in c.spots})
        if self.hint and self._is_done(self.hint, m):
            self._retire()
        if app.dialogs or match.busy or self._resting == self._doing:
            return
        if not (due := next(self._due(c, m), None)):
            return
        hint, about = due
        if hint is not self.hint:
            self.hint, self._deeds, self._since = hint, 0, hint.until and hint.until(m)
        self._show(c, hint, about)

    def _show(self, c: Canvas, hint: Hint, about: Rect) -> None:
        pad, room, pictured = c.u(12), c.u(WIDE - 24), c.u(38) * bool(hint.pictures)
        tall = len(c.lines(hint.words, room, 16)) * c.leading(16) + pictured + c.u(54)
        key = hint.id, *about, c.rect.size, c.scale, self._doing, *self._table.camera.seen, len(c.spots)
        if self._placed[0] != key:
            self._placed = key, self._place(c, about, (c.u(WIDE), tall))
        box = self.box = self._placed[1]
        ring = about.inflate(c.u(6), c.u(6))
        start = Rect(ring.center, (0, 0)).clamp(box.inflate(-pad, -pad)).topleft
        end = Rect(start, (0, 0)).clamp(ring).topleft
        pygame.draw.aaline(c.surface, BLUE, start, end, c.u(2))
        c.blit(art.slab(ring.size, (0, 0, 0, 0), BLUE, c.u(7), c.u(2)), ring.topleft)
        c.panel(box, _GROUND, BLUE, 8)
        for number, name in enumerate(hint.pictures):
            c.blit(illustration(name, c.u(32)), (box.x + pad + number * c.u(37), box.y + pad))
        c.paragraph(hint.words, (box.x + pad, box.y + c.u(10) + pictured), room, 16)
        # Only the two buttons are spots, so a click anywhere else goes to what lies beneath.
        foot = Rect(box.x + pad, box.bottom - c.u(36), room, c.u(27))
        off = Rect(foot.topleft, (c.width("No more hints", 14), foot.h))
        lit = c.spot(Spot("hints-off", off, self._switch_off))
        c.text("No more hints", off.midleft, 14, INK if lit else DIM, "text", "midleft")
        c.row([Choice("hint-done", "Got it", self._dismiss, "check")], foot)

    def _needed(self, c: Canvas) -> Iterator[tuple[Rect | None, float]]:
        """What should not be covered, each with how much that would matter."""
        table, s = self._table, self._table.match.shown
        for spot in c.spots:
            yield spot.rect, 30 if spot.action or spot.drag else 6 if spot.tip else 1
        for piece in s.pieces.values():
            squares = Rect(bounds(square.cell for square in piece.squares))
            yield self._on_screen(piece.level, squares), 4
            yield self._on_screen(piece.level, squares.inflate(4, 4)), 1  # Cards and new tiles lie here.
        for figure in s.figures.values():
            yield self._on_screen(figure.square.level, Rect(figure.square.cell, (1, 1)).inflate(2, 2)), 12
        if hand := getattr(table.controls, "hand", None):
            yield self._on_screen(table.stack.level, Rect(hand.area)), 12

    def _place(self, c: Canvas, about: Rect, size: tuple[int, int]) -> Rect:
        between_bars = Rect(0, c.u(36), c.rect.w, c.rect.h - c.u(112))
        within = (between_bars if self._table.away else self._table.viewport.rect).inflate(-c.u(12), -c.u(12))
        needed = [(rect, weight) for rect, weight in self._needed(c) if rect and rect.colliderect(within)]
        needed.append((about.inflate(c.u(24), c.u(24)), 200))
        rects = [rect for rect, _ in needed]

        def cost(box: Rect) -> float:
            hidden = ((box.clip(rects[at]), needed[at][1]) for at in box.collidelistall(rects))
            covered = sum(part.w * part.h * weight for part, weight in hidden) / (box.w * box.h)
            return covered + Vector2(box.center).distance_to(about.center) / c.u(260)

        steps = [c.u(48) * step for step in range(-9, 10)]
        near = Rect((0, 0), size).move_to(center=about.center)
        return min((near.move(step).clamp(within) for step in product(steps, steps)), key=cost)
