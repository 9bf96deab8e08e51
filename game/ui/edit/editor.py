"""Selecting, dragging, turning and placing things on the board."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event, Rect, Vector2

from game.board.editing import Thing, Things, find, gather, squares_of
from game.board.grid import Cell, bounds, outline
from game.board.state import Door, Piece
from game.engine.errors import IllegalEdit
from game.render.colours import BLUE, GOLD
from game.render.painter import Painter
from game.rules.ruleset import Entry
from game.ui.canvas import Canvas, Choice, Tip
from game.ui.edit import picking
from game.ui.edit.ghost import Ghost, ghost_of
from game.ui.edit.palette import Palette

if TYPE_CHECKING:
    from game.ui.play.pointing import Pointed
    from game.ui.play.table import Table

SLIP = 0.3  # Squares that the pointer may stray in a click.
_NUDGES = {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}


class Editor:
    """A free map and a ruled game each say what their palette holds and what can be done to a thing."""

    def __init__(self, table: "Table[Any, Any]") -> None:
        self.table, self.match, self.app = table, table.match, table.app
        self.palette = Palette(self.app, self.entries, self.take, self._drop)
        self.tool = "select"
        self.held: Entry | None = None
        self.turns = 0
        self.selected: list[str] = []
        self.start: Pointed | None = None  # Where the drag under way began.
        self._lifted: Ghost | None = None
        self._ghost: tuple[object, Ghost] | None = None  # Of what is held, after what it was made for.

    def entries(self) -> Sequence[Entry]:
        raise NotImplementedError

    def offers(self, things: Sequence[Thing]) -> list[Choice]:
        """The menu for what is selected."""
        raise NotImplementedError

    def describe(self, thing: Thing) -> Tip:
        return Tip(getattr(thing, "name", "Door"), hint="Drag to move it. Right-click for more.")

    def tools(self) -> list[Choice]:
        select = "Click a thing to select it, or drag it to move it. Drag empty space to pan."
        many = "Drag a box round several things. Shift does the same."
        return [
            self.tool_button("select", "Select", "hand", select, "1"),
            self.tool_button("box", "Many", "fit", many, "2"),
        ]

    def tool_button(self, tool: str, label: str, icon: str, about: str, key: str) -> Choice:
        in_use = self.tool == tool and not self.held
        return Choice(f"tool:{tool}", label, partial(self.use, tool), icon, key, about, on=in_use)

    def use(self, tool: str) -> None:
        self.tool, self.held, self.selected, self.start = tool, None, [], None

    def take(self, entry: Entry) -> None:
        if entry != self.held:
            self.use("select")
            self.held, self.turns = entry, 0

    @property
    def things(self) -> list[Thing]:
        """Those selected that are still there, as an undo may have taken some away."""
        found = []
        for key in self.selected:
            with suppress(IllegalEdit):
                found.append(find(self.match.view, key))
        return found

    def edit(self, name: str, /, **arguments: Any) -> None:
        self.match.edit(name, **arguments)

    def to_selection(self, name: str, /, **arguments: Any) -> None:
        self.edit(name, ids=[thing.id for thing in self.things], **arguments)

    def rotate(self) -> None:
        if self.held:
            self.turns = (self.turns + 1) % 4
        elif self.things:
            self.to_selection("move", turns=1)

    def sentence(self) -> str:
        if self.held:
            return f"Click to put down the {self.held.name}, as often as you like."
        if things := self.things:
            what = self.describe(things[0]).title if len(things) == 1 else f"{len(things)} things"
            return f"{what}: drag to move."
        return "Drag a box round what you want." if self.tool == "box" else ""

    def choices(self) -> list[Choice]:
        turn = Choice("turn", "Turn", self.rotate, "rotate", "r")
        done = Choice("done", "Done", partial(self.use, "select"), "check", "escape")
        if self.things:
            delete = Choice("delete", "Delete", partial(self.to_selection, "delete"), "trash", "delete")
            return [turn, delete, Choice("more", "More", partial(self.open_menu, "more"), "menu", "m"), done]
        if self.held:
            return [turn, done]
        return [done] if self.tool != "select" else []

    def open_menu(self, under: str = "") -> None:
        self.table.controls.menu(self.offers(self.things), under)

    # Placing what is held.

    def _placing(self, pointed: "Pointed") -> tuple[Ghost, dict[str, Any]]:
        assert self.held
        more: dict[str, Any] = {}
        square, turns = pointed.square, self.turns
        if self.held.edit == "door":
            square, more["side"] = picking.wall_at(self.match.view, pointed.level, pointed.at)
            turns = 0
        elif self.held.edit == "stairs" and (under := picking.thing_at(self.match.view, *pointed)):
            more["size"] = 1 if isinstance(under, Piece) and under.edges else 2
        key = self.held, turns, more
        if not self._ghost or self._ghost[0] != key:
            self._ghost = key, ghost_of(self.held, turns, **more)
        ghost = self._ghost[1]
        corner = pointed.at - Vector2(ghost.rect.size) / 2
        x, y = square.cell if self.held.edit == "door" else (round(corner.x), round(corner.y))
        return ghost, {**self.held.arguments, **more, "x": x, "y": y, "level": pointed.level, "turns": turns}

    def _put_down(self, pointed: "Pointed") -> None:
        assert self.held
        self.edit(self.held.edit, **self._placing(pointed)[1])

    def _drop(self) -> None:
        """A drag from the palette has ended. Off the board, the thing stays in hand for a click."""
        if not self.table.cursor and not self.app.focus and (pointed := self.table.pointed()):
            try:
                self._put_down(pointed)
            finally:
                self.held = None

    # The pointer and the keys.

    def _thing(self, pointed: "Pointed") -> Thing | None:
        return picking.thing_at(self.match.view, pointed.level, pointed.at, self.table.front)

    def press(self) -> bool:
        """True if a drag from here is the editor's, and should not pan."""
        self.start = pointed = self.table.pointed()
        if not pointed or self.held:
            return False
        if self.tool != "select" or self.app.shift:
            return True
        if not (thing := self._thing(pointed)):
            return False
        # One of several, or what stands on one, takes them all along.
        if not (len(self.selected) > 1 and thing in self._gathered().each()):
            self.selected = [thing.id]
        self._lifted = Ghost(self._gathered(), pointed.level)
        return True

    def _gathered(self) -> Things:
        return gather(self.match.view, [thing.id for thing in self.things])

    def release(self) -> None:
        pointed, start, lifted = self.table.pointed(), self.start, self._lifted
        self.start = self._lifted = None
        if not pointed:
            return
        start = start or pointed
        if self.held:
            self._put_down(pointed)
        elif lifted and (move := self._moving(start, pointed)):
            self.to_selection("move", **move)
        elif self.tool not in ("select", "box"):
            self.use_tool(start, pointed)
        elif start.square != pointed.square and not lifted:
            found = picking.things_in(self.match.view, start.level, box(start, pointed))
            kept = self.selected if self.app.shift else []
            self.tool, self.selected = "select", list(dict.fromkeys([*kept, *found]))
        elif (thing := self._thing(pointed)) and (self.app.shift or self.tool == "box"):
            others = [key for key in self.selected if key != thing.id]
            self.selected = others if thing.id in self.selected else [*others, thing.id]
        else:
            self.selected = [thing.id] if thing else []

    def use_tool(self, start: "Pointed", end: "Pointed") -> None:
        """For the tools that a free map adds."""

    def _moving(self, start: "Pointed", end: "Pointed") -> dict[str, int]:
        """The arguments of the move that a drag makes; none if it goes nowhere."""
        if start.level == end.level and start.at.distance_to(end.at) <= SLIP:
            return {}
        first, *others = self.things
        if isinstance(first, Door) and not others:
            square, side = picking.wall_at(self.match.view, end.level, end.at)
            move = {"dx": square.x - first.square.x, "dy": square.y - first.square.y, "side": side}
        else:
            move = {"dx": end.square.x - start.square.x, "dy": end.square.y - start.square.y}
        move["levels"] = end.level - start.level
        return move if "side" in move or any(move.values()) else {}

    def right_click(self) -> None:
        if self.held:
            self.rotate()
        elif (pointed := self.table.pointed()) and (thing := self._thing(pointed)):
            self.selected = self.selected if thing.id in self.selected else [thing.id]
            self.open_menu()

    def key(self, key: str) -> bool:
        """True if it has been dealt with."""
        if key in _NUDGES and self.things:
            dx, dy = _NUDGES[key]
            self.to_selection("move", dx=dx, dy=dy)
        elif key == "backspace" and self.things:
            self.to_selection("delete")
        elif key == "return" and self.table.cursor:
            # The keyboard's drag is two presses: one at each corner.
            if self.tool in ("box", "room") and not self.start:
                self.start = self.table.pointed()
            else:
                self.release()
        else:
            return False
        return True

    def motion(self, event: Event) -> None:
        if event.type == pygame.MOUSEMOTION and self.table.viewport.panning:
            self.start = None

    # Drawing.

    def tip(self) -> Tip | None:
        pointed = self.table.pointed()
        thing = pointed and not (self.held or self.start) and self.tool == "select" and self._thing(pointed)
        return self.describe(thing) if thing and not isinstance(thing, Piece) else None

    def draw(self, c: Canvas, painters: Mapping[int, Painter]) -> None:
        for thing in self.things:
            if painter := painters.get(squares_of(thing)[0].level):
                painter.wash(picking.outlined(thing), BLUE, 40)
                painter.trace(list(outline(picking.outlined(thing))), BLUE)
        pointed, start = self.table.pointed(), self.start
        if not pointed or pointed.level not in painters:
            return
        painter = painters[pointed.level]
        if self.held:
            ghost, arguments = self._placing(pointed)
            ghost.draw(painter, arguments["x"], arguments["y"])
        elif start and self._lifted and self.things and (move := self._moving(start, pointed)):
            if "side" in move and isinstance(door := self.things[0], Door):
                moved = door.square._replace(x=door.square.x + move["dx"], y=door.square.y + move["dy"])
                painter.door(Door("", moved, move["side"], door.secret))
            else:
                self._lifted.draw(painter, move["dx"], move["dy"])
        elif start and not self._lifted and (self.tool in ("box", "room") or self.app.shift):
            _draw_box(painter, box(start, pointed))


def box(start: "Pointed", end: "Pointed") -> Rect:
    return Rect(bounds([start.square.cell, end.square.cell]))


def _draw_box(painter: Painter, area: Rect) -> None:
    corners: list[Cell] = [
        painter.at(*corner) for corner in (area.topleft, area.topright, area.bottomright, area.bottomleft)
    ]
    pygame.draw.polygon(painter.surface, GOLD, corners, max(2, painter.cell // 20))
