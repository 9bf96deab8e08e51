"""The board on screen: its levels, its figures, and what the pointer and the cursor do there."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

import pygame
from pygame import Event, Rect, Vector2

from game.board.facts import Moved
from game.board.grid import Square, outline
from game.engine.facts import Drew, Rolled
from game.render.colours import GOLD, INK, PANEL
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
from game.ui.play.pointing import Intent, Pointed, extent
from game.ui.play.stage import Beat
from game.ui.play.tabletop import FELT, MOST_DICE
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
        self.tabletop_shown = True  # The column of cards and dice has not been folded away.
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
        self._steer_cursor(key)

    def _steer_cursor(self, key: str) -> None:
        if key in CURSOR_KEYS:
            start, (dx, dy) = self.cursor or self._cursor_start(), CURSOR_KEYS[key]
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

    def _pick(self, pixel: Point) -> Pointed:
        return Pointed(*self.stack.pick(self.app.window.get_surface(), self.camera, pixel))

    def _cursor_start(self) -> Square:
        middle = self._pick(self.stack.pane(self.stack.level).center).square
        return middle if self.editing else self._actor_square() or middle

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
        framing = self._framing_now()
        reframed, self._framing = framing != self._framing, framing
        if reframed:
            viewport.steered = viewport.zoomed = False
            if stack.tilted or (self.framed and stack.view != "side"):
                viewport.fit(self.whole(), keep=True)
                return
        subject = match.stage.beat or self.controls.prompt or match.stage.step
        if reframed or not (subject is self._followed or self._can_rest()):
            self._followed = subject
            self._follow(reframed=reframed)

    def _can_rest(self) -> bool:
        """With the whole board in view it keeps still, unless the action reaches past what is laid."""
        seen, stack = self.camera.seen.inflate(1, 1), self.stack
        if not (seen.contains(stack.rect) and (self.viewport.fitted or self.match.replaying)):
            return False
        squares = [] if self.framed or self.match.replaying else self._interest()
        return not squares or self.camera.seen.contains(stack.place(squares[0].level, extent(squares)))

    def _follow(self, *, reframed: bool) -> None:
        match, viewport, stack, squares = self.match, self.viewport, self.stack, self._interest()
        area = stack.place(squares[0].level, extent(squares)) if squares else None
        if match.replaying and not (self.framed or stack.tilted or viewport.zoomed):
            whole = stack.rect.inflate(2, 2)  # As much of the level as can be made out.
            viewport.follow(area or whole, at_once=reframed, settle=reframed, limits=whole, zoom_for=whole)
        elif area or reframed:
            limits = stack.rect.inflate(0, 1) if self.framed else None
            settle = not match.stage.beat
            viewport.follow(area or scene(match.view).rect, at_once=reframed, limits=limits, settle=settle)

    def _framing_now(self) -> tuple[object, ...]:
        """When any of this changes, the old place of the camera means nothing."""
        stack = self.stack
        panes = tuple(stack.shown) if len(stack.shown) > 1 else None
        fixed_size = (*stack.within.size, *stack.area) if self.framed else None
        replay_size = stack.within.size if self.match.replaying and not self.framed else None
        levels_line_up = self.framed or stack.board.loose
        return stack.view, panes, fixed_size, replay_size, None if levels_line_up else stack.level

    # Drawing.

    def painter(self, level: int) -> Painter:
        return self.stack.painter(self.app.window.get_surface(), self.camera, level)

    def draw(self, c: Canvas, rect: Rect, underlay: Callable[[Mapping[int, Painter]], None]) -> None:
        match = self.match
        s, beat, share = match.shown, match.stage.beat, match.stage.progress
        self.picture_size = c.u(44)
        rect = self._make_room(c, rect)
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
            if editor := self.editing:
                editor.draw(c, painters)
                self._draw_latest(c)
            else:
                self._draw_over(c, painters)
            for cry in match.cries:
                if cry.at.level in painters:
                    cry.draw(painters[cry.at.level], c.u(24))
            self._draw_tip(c)

    def draw_minimaps(self, c: Canvas, clear_of: Sequence[Rect]) -> None:
        for level in self.stack.shown:
            self.viewport.draw_minimap(c, self.stack, level, clear_of)

    def _draw_tip(self, c: Canvas) -> None:
        if cursor := self.cursor:
            self.painter(cursor.level).trace(list(outline([cursor.cell])), INK)
            c.tip_at = self.pixel(cursor)
        if not self.match.busy and (c.tip_at or not self.typing):
            c.tip = self.editing.tip() if self.editing else self.intent().tip
        if square := self._actor_square():
            c.tip_clear_of = self.pixel(square)

    def _corner(self, c: Canvas, width: float, height: float) -> Rect:
        corner = self.viewport.rect.move(-c.u(10), c.u(10)).topright
        return Rect(0, 0, c.u(width), c.u(height)).move_to(topright=corner)

    def _draw_dice(self, c: Canvas) -> None:
        """The tray again, large, where the player is looking."""
        match, rows = self.match, self.match.tabletop.rows
        dice = max((sum(len(roll.values) for roll in row) for row in rows), default=0)
        tray = self._corner(c, max(170, 24 + 41 * min(dice, MOST_DICE)), 16 + 57 * len(rows))
        c.panel(tray, FELT, GOLD, 10)
        match.tabletop.draw_dice(c, tray.inflate(-c.u(22), -c.u(12)), match.shown, match.stage, 38)

    def _draw_latest(self, c: Canvas) -> None:
        """What the player has just rolled or drawn on a free map, while there is no column to show it."""
        match = self.match
        if self.tabletop_shown or match.game.rules.corrections:
            return
        facts = match.game.history.head.facts
        if any(isinstance(fact, Drew) for fact in facts) and match.tabletop.card:
            c.panel(box := self._corner(c, 250, 140), PANEL, GOLD, 10)
            match.tabletop.draw_card(c, box.inflate(-c.u(16), -c.u(16)), match.stage)
        elif any(isinstance(fact, Rolled) for fact in facts) and match.tabletop.rows:
            self._draw_dice(c)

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
            return self._pick(pointer)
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
            if event.button == pygame.BUTTON_LEFT:
                self._press, self._carrying = pointer, editor.press() if editor else self._carries()
            elif event.button == pygame.BUTTON_RIGHT:
                (editor.right_click if editor else self._right_click)()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self._press:
            self._press = None
            (editor.release if editor else self._click)()
        elif key and not editor:
            self._key(key)
        elif key and editor and not editor.key(key):
            self._steer_cursor(key)

    def _click(self) -> None:
        intent = self.intent() if self.pointed() else Intent()
        if intent.answer or intent.order:
            self.controls.do(intent.answer, intent.order)
        elif intent.tip and intent.tip.warning and self.controls.prompt and not self.controls.stale:
            self.app.toast(intent.tip.warning)
