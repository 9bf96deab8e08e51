"""Shows one hint at a time, beside what it is about and clear of all that the player needs."""

from collections.abc import Iterator
from typing import Any

import pygame
from pygame import Rect, Vector2

from game.board.grid import Square, bounds
from game.render import art
from game.render.colours import BLUE, DIM, INK
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.dialogs import Menu
from game.ui.hints.lessons import HINTS, Hint, Moment
from game.ui.hints.placing import Survey
from game.ui.pictures import illustration
from game.ui.play.pointing import extent
from game.ui.play.table import Table

PATIENCE = 3  # Things that the player may do instead, before a hint gives up on him.
WIDE = 262  # Units.
_GROUND = (22, 30, 44)


class Guide:
    def __init__(self, table: Table[Any, Any]) -> None:
        self._table, self._app = table, table.app
        self.hint: Hint | None = None  # The one last shown, until it has done its work.
        self.box: Rect | None = None  # Where it is, while it is on screen.
        self._since: object = None  # What its `until` was at first.
        self._deeds = 0  # Things that the player has done while it was shown.
        self._doing: object = None  # Changes with each of them.
        self._resting: object = None  # After a dismissal, the next hint waits for the player to act.
        self._placed: tuple[Rect, float] | None = None
        self._placed_for: tuple[object, object] = (None, None)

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
        if not hint.until:
            return self._deeds > 0
        return self._deeds >= PATIENCE or hint.until(m) != self._since

    def _due(self, c: Canvas, m: Moment) -> Iterator[tuple[Hint, Rect]]:
        game, seen = self._table.match.game.header.game, self._app.settings.hints_seen
        for hint in HINTS:
            if game in hint.games and hint.id not in seen and hint.when(m):
                where = hint.where if isinstance(hint.where, str) else hint.where(m)
                if isinstance(where, Square | list):
                    squares = where if isinstance(where, list) else [where]
                    rect = self._on_screen(squares[0].level, extent(squares))
                    if rect and self._table.viewport.rect.collidepoint(rect.center):
                        yield hint, rect.clip(self._table.viewport.rect)
                elif isinstance(where, Rect):
                    yield hint, where
                elif where in m.spots:
                    yield hint, m.spots[where].rect

    def _on_screen(self, level: int, squares: Rect) -> Rect | None:
        if self._table.away or level not in self._table.stack.shown:
            return None
        at = self._table.painter(level).at
        corners = [at(x, y) for x in (squares.left, squares.right) for y in (squares.top, squares.bottom)]
        return Rect(bounds(corners))

    def draw(self, c: Canvas, within: Rect) -> None:
        """Last of all that is on the play screen."""
        app, match, was_shown = self._app, self._table.match, bool(self.box)
        self.box = None
        if not (app.hinting and app.settings.hints):
            return
        before, self._doing = self._doing, (match.gestures, match.stage.step)
        opened_its_menu = self.hint and isinstance(app.top, Menu) and self.hint.opens_menu
        if was_shown and (before != self._doing or opened_its_menu):
            self._deeds += 1
        spots: dict[str, Spot] = {}
        for spot in c.spots:  # The first of a name is the whole: a campaign's timeline adds a sliver.
            spots.setdefault(spot.id, spot)
        m = Moment(match.shown, self._table.controls.prompt, spots)
        if self.hint and self._is_done(self.hint, m):
            self._retire()
        if app.dialogs or match.busy or self._resting == self._doing:
            return
        if not (due := next(self._due(c, m), None)):
            return
        hint, about = due
        if hint is not self.hint:
            self.hint, self._deeds, self._since = hint, 0, hint.until and hint.until(m)
        board = self._table.viewport.rect
        on_board = not self._table.away and board.contains(about)
        self._show(c, hint, about, board if on_board else within)

    def _show(self, c: Canvas, hint: Hint, about: Rect, within: Rect) -> None:
        pad, room, pictured = c.u(12), c.u(WIDE - 24), c.u(38) * bool(hint.pictures)
        tall = len(c.lines(hint.words, room, 16)) * c.leading(16) + pictured + c.u(54)
        box = self.box = self._place(c, hint, about, within, (c.u(WIDE), tall))
        ring = about.inflate(c.u(6), c.u(6))
        # A pointer, not a line, which would strike through whatever lies between.
        root = Vector2(Rect(ring.center, (0, 0)).clamp(box.inflate(-2 * pad, -2 * pad)).topleft)
        way = Vector2(Rect(root, (0, 0)).clamp(ring).topleft) - root
        if 0 < way.length() < c.u(64):  # From further off it would point at something else.
            way.clamp_magnitude_ip(c.u(33))
            side = way.normalize().rotate(90) * c.u(11)
            pygame.draw.polygon(c.surface, BLUE, (root - side, root + way, root + side))
        c.blit(art.slab(ring.size, (0, 0, 0, 0), BLUE, c.u(7), c.u(3)), ring.topleft)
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
            yield spot.rect, 3 if spot.action or spot.tip else 0
        for piece in s.pieces.values():
            squares = extent(piece.squares)
            yield self._on_screen(piece.level, squares), 4
            yield self._on_screen(piece.level, squares.inflate(4, 4)), 1  # Cards and new tiles lie here.
        for figure in s.figures.values():
            level, square = figure.square.level, Rect(figure.square.cell, (1, 1))
            yield self._on_screen(level, square), 100
            yield self._on_screen(level, square.inflate(2, 2)), 5
        for square in getattr(table.controls, "targets", ()):
            yield self._on_screen(square.level, Rect(square.cell, (1, 1))), 100
        if hand := getattr(table.controls, "hand", None):
            yield self._on_screen(table.stack.level, Rect(hand.area)), 12

    def _place(self, c: Canvas, hint: Hint, about: Rect, within: Rect, size: tuple[int, int]) -> Rect:
        layout = hint.id, c.rect.size, c.scale
        scene = *about, self._doing, *self._table.camera.seen, *(spot.id for spot in c.spots)
        if not self._placed or (layout, scene) != self._placed_for:
            needed = [(rect, weight) for rect, weight in self._needed(c) if rect]
            before = self._placed if layout == self._placed_for[0] else None
            self._placed = Survey(c, about, within.inflate(-c.u(12), -c.u(12)), needed).best(size, before)
            self._placed_for = layout, scene
        return self._placed[0]
