"""The board on screen: its levels, its figures, and what the pointer and the cursor do there."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

import pygame
from pygame import Event, Rect, Vector2

from game.board.facts import Moved
from game.board.grid import Square, bounds, outline
from game.render.colours import GOLD, INK
from game.render.levels import Stack, View
from game.render.painter import Painter
from game.render.scene import levels, scene
from game.render.tokens import Pose, draw_figures
from game.ui.canvas import Canvas, Choice, Point
from game.ui.dialogs import Dialog
from game.ui.edit.editor import Editor
from game.ui.play import looking, motion
from game.ui.play.controls import Controls
from game.ui.play.ending import Ending
from game.ui.play.match import Match
from game.ui.play.pointing import Intent, Pointed
from game.ui.play.stage import Beat
from game.ui.play.tabletop import FELT
from game.ui.play.viewport import Viewport

M = TypeVar("M", bound=Match[Any])
C = TypeVar("C", bound=Controls[Any])

CURSOR_KEYS = {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}
DRAG = 6  # Pixels that make a press a drag.


class Away(Protocol):
    """What fills the window between the bars while the board is not in play."""

    @property
    def keys(self) -> Sequence[tuple[str, str]]: ...

    def draw(self, c: Canvas, rect: Rect) -> None: ...

    def handle(self, event: Event, key: str) -> object: ...


class Table(Generic[M, C]):
    usual_view: View = "tabs"
    usual_cell = 50  # Units a square.
    framed = False  # Whether the board has a fixed size, and is shown whole where it can be.

    def __init__(self, match: M, controls: C) -> None:
        self.match, self.controls, self.app = match, controls, match.app
        self.viewport = Viewport(self.app)
        self.camera = self.viewport.camera
        self.cursor: Square | None = None  # The keyboard's pointer.
        self.chosen_level: int | None = None  # Until the next gesture, like `chosen_layer`.
        self.chosen_layer: int | None = None
        self.stack = Stack(match.shown, self.view, 1, self.viewport.rect)
        self.editor: Editor | None = None  # While things can be picked up and moved.
        self.picture_size = 44
        self.typing = False  # A resting pointer should not cover the board with its card.
        self._press: Point | None = None
        self._carrying = False  # The press began on the hero or the thing in hand, so it does not pan.
        self._followed: object = None
        self._framing: object = None
        self._gestures = 0

    # What each game fills in.

    @property
    def front(self) -> int:
        """The layer that is drawn clear."""
        return self.chosen_layer or 0

    @property
    def away(self) -> Away | None:
        return None

    def tell_news(self, watch: Callable[[int], None]) -> None:
        """Open whatever must be seen before play goes on. `watch` replays from a step."""

    def ending(self, choices: Sequence[Choice]) -> Dialog:
        return Ending(self.controls, choices)

    def intent(self) -> Intent:
        raise NotImplementedError

    def _interest(self) -> list[Square]:
        """What should be in view just now."""
        beat = self.match.stage.beat
        return motion.scene_of(beat.fact) if beat else []

    def _posed(self, beat: Beat, share: float) -> Pose | None:
        return motion.posed(beat, share, self.match.shown)

    def _make_room(self, c: Canvas, rect: Rect) -> Rect:
        """Draw whatever takes space from the board, and return what is left."""
        return rect

    def _draw_floor(self, c: Canvas, painters: Mapping[int, Painter]) -> None:
        """Marks that lie under the figures."""

    def _draw_over(self, c: Canvas, painters: Mapping[int, Painter]) -> None:
        """And those over them."""

    def _carries(self) -> bool:
        """Whether a drag from here moves something, rather than the board."""
        return False

    def _right_click(self) -> None: ...

    def _key(self, key: str) -> None:
        if key in CURSOR_KEYS and (start := self.cursor or self._cursor_start()):
            dx, dy = CURSOR_KEYS[key]
            self.cursor, self.viewport.steered = start._replace(x=start.x + dx, y=start.y + dy), False
            self.viewport.follow(self.stack.place(start.level, Rect(self.cursor.cell, (1, 1))))
        elif key == "return" and self.cursor:
            self._click()
            self.cursor = None

    @property
    def editing(self) -> Editor | None:
        return None if self.match.replaying or self.away else self.editor

    # Levels.

    @property
    def view(self) -> View:
        return self.app.settings.level_views.get(self.match.game.header.game, self.usual_view)

    def _actor_square(self) -> Square | None:
        s = self.match.shown
        figure = s.figures.get(self.match.actor(s)) or next(iter(s.figures.values()), None)
        return figure.square if figure else None

    def _cursor_start(self) -> Square:
        middle = Pointed(
            *self.stack.pick(
                self.app.window.get_surface(), self.camera, self.stack.pane(self.stack.level).center
            )
        )
        return middle.square if self.editing else self._actor_square() or middle.square

    def _level(self) -> int:
        """The one where the action is, unless the player has asked for another."""
        beat, s = self.match.stage.beat, self.match.shown
        there = motion.scene_of(beat.fact) if beat else []
        square = there[0] if there else self._actor_square() if self.match.actor(s) else None
        level = self.chosen_level or (square.level if square else self.stack.level)
        return level if level in levels(s) else next(iter(levels(s)), 1)

    def choices(self) -> list[Choice]:
        return looking.choices(self)

    def whole(self) -> pygame.FRect:
        return self.stack.rect if self.stack.board.extents else self.stack.rect.inflate(3, 3)

    def _look(self, c: Canvas, rect: Rect) -> None:
        """Keep the action in view."""
        match, viewport = self.match, self.viewport
        if self._gestures != match.gestures:
            self._gestures, viewport.steered = match.gestures, False
            self.chosen_level = self.chosen_layer = self._followed = None
        stack = self.stack = Stack(match.shown, self.view, self._level(), rect)
        viewport.place(stack, c.scale, self.usual_cell)
        framing = (
            stack.view,
            tuple(stack.shown) * (len(stack.shown) > 1),
            self.framed and (*rect.size, *stack.area),
            stack.level * (not self.framed and not stack.board.loose),  # Such levels lie anywhere.
        )
        reframed, self._framing = framing != self._framing, framing
        if reframed:
            viewport.steered = False
            if stack.tilted or (self.framed and stack.view != "side"):
                viewport.fit(self.whole(), keep=True)
                return
        subject = match.stage.beat or self.controls.prompt or match.stage.step
        all_in_view = self.camera.seen.inflate(1, 1).contains(stack.rect)
        if not reframed and (
            subject is self._followed or (all_in_view and (self.viewport.fitted or match.replaying))
        ):
            return
        self._followed, squares = subject, self._interest()
        area = (
            stack.place(squares[0].level, Rect(bounds(square.cell for square in squares)))
            if squares
            else None
        )
        if area or reframed:
            viewport.follow(
                area or scene(match.view).rect,
                at_once=reframed,
                limits=stack.rect.inflate(0, 1) if self.framed else None,
                settle=not match.stage.beat,
            )

    # Drawing.

    def painter(self, level: int) -> Painter:
        return self.stack.painter(self.app.window.get_surface(), self.camera, level)

    def draw(self, c: Canvas, rect: Rect, underlay: Callable[[Mapping[int, Painter]], None]) -> None:
        match, s, beat, share = self.match, self.match.shown, self.match.stage.beat, self.match.stage.progress
        rect, self.picture_size = self._make_room(c, rect), c.u(44)
        self._look(c, rect)
        stack, front, actor, piece = self.stack, self.front, match.actor(s), motion.piece_in_motion(beat)
        with c.clipped(rect):
            self.viewport.draw(c, stack, front, piece)
            painters = {level: self.painter(level) for level in stack.shown}
            if beat and piece and s.pieces[piece].level in painters:
                motion.draw_piece(painters[s.pieces[piece].level], beat, share, s)
            if not self.editing:
                self._draw_floor(c, painters)
            underlay(painters)
            pose = self._posed(beat, share) if beat else None
            moving = [pose.figure.id] if pose else []
            if stack.ghost:
                draw_figures(self.painter(stack.ghost), s, stack.ghost, moving=moving, opacity=0.4)
            for level, painter in painters.items():
                draw_figures(painter, s, level, front, actor, moving)
            if beat and pose and (pose.figure.square.level in painters or isinstance(beat.fact, Moved)):
                motion.draw_pose(self.painter, beat, share, pose, active=pose.figure.id == actor)
            stack.draw_names(c.surface, self.camera, c.u(16))
            for level in stack.shown:
                self.viewport.draw_minimap(c, stack, level)
            (self.editing.draw if self.editing else self._draw_over)(c, painters)
            for cry in match.cries:
                if cry.at.level in painters:
                    cry.draw(painters[cry.at.level], c.u(24))
            self._draw_tip(c)

    def _draw_tip(self, c: Canvas) -> None:
        if cursor := self.cursor:
            self.painter(cursor.level).trace(list(outline([cursor.cell])), INK)
            c.tip_at = self.pixel(cursor)
        c.tip = (
            None
            if self.match.busy or (self.typing and not c.tip_at)
            else self.editing.tip()
            if self.editing
            else self.intent().tip
        )
        if square := self._actor_square():
            c.tip_clear_of = self.pixel(square)

    def _draw_dice(self, c: Canvas) -> None:
        """The tray again, large, where the player is looking."""
        match, rect = self.match, self.viewport.rect
        dice = max(3, *(sum(len(roll.values) for roll in row) for row in match.tabletop.rows), 0)
        tray = Rect(0, 0, c.u(max(170, 24 + 41 * dice)), c.u(132)).move_to(
            topright=(rect.right - c.u(10), rect.y + c.u(10))
        )
        c.panel(tray, FELT, GOLD, 10)
        match.tabletop.draw_dice(
            c, tray.inflate(-c.u(22), -c.u(12)), match.shown, match.stage.beat, match.stage.progress, 38
        )

    def pixel(self, square: Square) -> Point:
        return self.painter(square.level).at(square.x + 0.5, square.y + 0.5)

    # Input.

    def pointed(self) -> Pointed | None:
        pointer = self.app.pointer
        if self.app.dialogs:
            return None
        if self.cursor:
            return Pointed(self.cursor.level, Vector2(self.cursor.cell) + Vector2(0.5))
        if (
            self.viewport.rect.collidepoint(pointer)
            and not self.app.under(pointer)
            and not self.viewport.panning
        ):
            return Pointed(*self.stack.pick(self.app.window.get_surface(), self.camera, pointer))
        return None

    def handle(self, event: Event, key: str) -> None:
        pointer = self.app.pointer
        if event.type == pygame.MOUSEMOTION:
            self.cursor, self.typing = None, False
            if self._press and not self._carrying and Vector2(pointer).distance_to(self._press) > DRAG:
                self.viewport.grab(self._press)
                self._press = None
        self.viewport.handle(event, key)
        if editor := self.editing:
            editor.motion(event)
        if event.type == pygame.MOUSEBUTTONDOWN and self.viewport.rect.collidepoint(pointer):
            self.cursor = None
            if event.button == 1:
                self._press, self._carrying = pointer, editor.press() if editor else self._carries()
            elif event.button == 3:
                editor.right_click() if editor else self._right_click()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == 1 and self._press:
            self._press = None
            editor.release() if editor else self._click()
        elif key and not (editor and editor.key(key)):
            Table._key(self, key) if editor else self._key(key)

    def _click(self) -> None:
        intent = self.intent() if self.pointed() else Intent()
        if intent.answer or intent.order:
            self.controls.do(intent.answer, intent.order)
        elif intent.tip and intent.tip.warning and self.controls.prompt and not self.controls.stale:
            self.app.toast(intent.tip.warning)
