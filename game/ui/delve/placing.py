"""The tile, door or piece of furniture in the player's hand."""

from math import inf

from pygame import FRect, Rect, Vector2

from game.board.grid import STEPS, Cell, Square, bounds, opposite, outline
from game.board.placing import Placement
from game.board.state import Door, Piece, Prop
from game.board.ways import covered, floor, standing, ways
from game.content.schema import Pack
from game.engine.prompt import Option, Prompt
from game.render import art
from game.render.colours import BLOOD, GOLD, GREEN, RED
from game.render.painter import Painter, tile_picture
from game.render.scene import Tile
from game.rules.delve import boundary, layout, planner
from game.rules.delve.decks import printed
from game.rules.delve.layout import Edge, Spot
from game.rules.delve.state import Delve
from game.rules.telling import named
from game.ui.canvas import Tip


def _cells(option: Option) -> list[Cell]:
    value = option.value
    if isinstance(value, Placement):
        return list(value.shape.cells)
    return [square.cell for square in value.squares] if isinstance(value, Spot) else [value.square.cell]


def centre(option: Option) -> Vector2:
    middle = Vector2(FRect(bounds(_cells(option))).center)
    return middle + Vector2(STEPS[option.value.side]) / 2 if isinstance(option.value, Edge) else middle


def _rotation(option: Option) -> int:
    return 0 if isinstance(option.value, Edge) else int(option.value.rotation)


class Hand:
    def __init__(self, s: Delve, cards: Pack, prompt: Prompt) -> None:
        self.s, self.cards, self.prompt = s, cards, prompt
        self.card, _, self._anchor = prompt.subject.partition(" ")
        self.suggested = self.held = planner.suggest(s, prompt)
        self.keyed = self.held  # What Enter takes: the keys change it, but the pointer does not.
        self.adrift: Vector2 | None = None  # Where it hangs, while that is no legal spot.
        self.rotations = sorted({_rotation(option) for option in prompt.options})
        self.area = Rect(bounds(cell for option in prompt.options for cell in _cells(option)))
        self._tiles: dict[str, Tile] = {}

    @property
    def layer(self) -> int:
        value = self.held.value
        if isinstance(value, Placement):
            return value.layer
        return int((value.squares[0] if isinstance(value, Spot) else value.square).layer)

    @property
    def handle(self) -> Vector2:
        """Where the rotate handle stands: clear of every place that the thing could go."""
        return Vector2(self.area.right + 0.6, self.area.top - 0.6)

    def _turned(self, rotation: int) -> list[Option]:
        return [option for option in self.prompt.options if _rotation(option) == rotation]

    def point(self, at: Vector2, rotation: int | None = None) -> None:
        near = min(
            self._turned(_rotation(self.held) if rotation is None else rotation),
            key=lambda o: centre(o).distance_to(at),
        )
        snap = {"door": 1.3, "furniture": 1.1}.get(self.prompt.kind, max(bounds(_cells(near))[2:]) / 2 + 0.6)
        self.held, self.adrift = near, None if centre(near).distance_to(at) <= snap else Vector2(at)

    def rotate(self, at: Vector2 | None) -> None:
        rotation = self.rotations[(self.rotations.index(_rotation(self.held)) + 1) % len(self.rotations)]
        self.point(at or centre(self.held), rotation)
        self.keyed = self.held
        if not at:
            self.adrift = None

    def nudge(self, dx: int, dy: int) -> None:
        def cost(option: Option) -> float:
            offset = centre(option) - centre(self.held)
            along = offset.dot((dx, dy))
            return along + 2 * abs(offset.cross((dx, dy))) if along > 0 else inf

        best = min(self._turned(_rotation(self.held)), key=cost)
        self.held = self.keyed = best if cost(best) < inf else self.held
        self.adrift = None

    def _shift(self) -> Vector2:
        return self.adrift - centre(self.held) if self.adrift else Vector2()

    def tip(self) -> Tip | None:
        if self.adrift:
            return Tip("Not here", warning=self.why_not())
        if isinstance(value := self.held.value, Edge):
            return self._door_tip(value)
        return self._tile_tip(value) if isinstance(value, Placement) else None

    def _door_tip(self, edge: Edge) -> Tip:
        if not (room := planner.clearance(self.s, edge)):
            return Tip("Space behind it", warning="None: its room will overlap another tile.")
        _, _, width, height = bounds(room)
        return Tip("Space behind it", [f"Up to {width} by {height} squares."])

    def _tile_tip(self, placement: Placement) -> Tip | None:
        if boundary.overhang(self.s, placement.shape.cells):
            return Tip("It must overhang", ["There is no way to lay it within the table's edge."])
        if placement.overlaps and not self.suggested.value.overlaps:
            return Tip("It overlaps here", ["It will lie on a layer of its own."])
        if placement.layer:
            return Tip("It must overlap", ["There is no clear space, so it lies on a layer of its own."])
        if blocked := self._crowded(placement):
            warning = f"It leaves no space {blocked}, whose tile would have to overlap this one."
            return Tip("Mind what comes next", warning=warning)
        return None

    def _crowded(self, placement: Placement) -> str:
        cells, s = set(placement.shape.cells), self.s
        if any(
            door.square.beside(door.side).cell in cells
            for door in layout.closed_doors(s)
            if door.id != self._anchor
        ):
            return "behind another door"
        ahead = (
            square.beside(end.side).cell
            for square, end in layout.open_ends(s).items()
            if end.id != self._anchor
        )
        return "" if cells.isdisjoint(ahead) else "beyond an open end"

    def why_not(self) -> str:
        s, shift = self.s, self._shift()
        cells = [(x + round(shift.x), y + round(shift.y)) for x, y in _cells(self.held)]
        if self.prompt.kind == "door":
            return "A door goes in a free stretch of this tile's wall."
        if isinstance(spot := self.held.value, Spot):
            room = floor(s)[spot.squares[0]]
            squares = {spot.squares[0]._replace(x=x, y=y) for x, y in cells}
            if not squares <= set(room.squares):
                return f"It must stand inside the {room.name}."
            if squares & (ways(s).props.keys() | standing(s).keys()):
                return "Something is in the way."
            doorways = {square for square, _ in layout.openings(s)}
            return "Doorways stay clear." if squares & doorways else "It would cut off part of the room."
        if boundary.overhang(s, cells) > boundary.overhang(s, _cells(self.held)):
            return "It would hang over the table's edge."
        taken = covered(s, self.held.value.level)
        may_overlap = any(option.value.overlaps for option in self.prompt.options)
        if not may_overlap and (cell := next((cell for cell in cells if cell in taken), None)):
            under = floor(s)[Square(self.held.value.level, taken[cell][0], *cell)]
            return f"It would overlap the {under.name}."
        return f"It must join the {'door' if self.prompt.kind == 'room' else 'open end of the passage'}."

    def _tile(self) -> Tile:
        if self.held.id not in self._tiles:
            placed: Placement = self.held.value
            card = (
                self.cards.rooms[printed(self.card)]
                if self.prompt.kind == "room"
                else self.cards.passages[self.card]
            )
            piece = Piece(
                "",
                self.prompt.kind,
                self.card,
                card.name,
                placed.squares(placed.shape.cells),
                placed.rotation,
                card.tint,
            )
            gaps = [(cell, port.side) for port in placed.shape.ports for cell in port.cells]
            joined = self.s.joints.get(self._anchor) or self.s.doors[self._anchor]
            for square in [joined.square] if isinstance(joined, Door) else joined.squares:
                gaps.append((square.beside(joined.side).cell, opposite(joined.side)))
            props = tuple(
                Prop("", kind, kind, placed.squares(cells)) for kind, cells in placed.shape.features
            )
            self._tiles[self.held.id] = Tile(piece, tuple(gaps), (), props)
        return self._tiles[self.held.id]

    def draw(self, painter: Painter) -> None:
        value, shift, inset = self.held.value, self._shift(), max(1, painter.cell // 16)
        moved = Painter(painter.surface, painter.at(*shift), painter.cell)
        if isinstance(value, Edge):
            painter.trace(
                [(o.value.square.cell, o.value.side) for o in self.prompt.options], GOLD, dashed=True
            )
            if not self.adrift:
                painter.wash(planner.clearance(self.s, value), GREEN, 46, inset)
            moved.door(Door("", value.square, value.side, self.card == "secret-door"))
            return
        painter.wash(
            sorted({cell for o in self._turned(_rotation(self.held)) for cell in _cells(o)}), GOLD, 34, inset
        )
        painter.trace(list(outline(_cells(self.suggested))), GOLD, dashed=True)
        if isinstance(value, Spot):
            moved.prop(
                Prop("", self.card, named({}, self.card), value.squares, value.rotation),
                0.6 if self.adrift else 1,
            )
        else:
            picture = tile_picture(self._tile(), painter.cell)
            moved.centred(art.faded(picture, 0.6) if self.adrift else picture, *centre(self.held))
            if self._anchor in self.s.doors:
                painter.door(self.s.doors[self._anchor])
        if self.adrift:
            moved.wash(_cells(self.held), BLOOD, 60)
        moved.trace(list(outline(_cells(self.held))), RED if self.adrift else GREEN, dashed=bool(self.adrift))
