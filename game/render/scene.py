"""What stays still on one level, sorted into tiles that can be drawn and cached alone."""

from collections import Counter, defaultdict
from functools import lru_cache

from pygame import Rect

from game.board.grid import Cell, Square, beside, bounds, opposite, outline
from game.board.state import Board, Door, Extent, Joint, Piece, Prop
from game.board.ways import covered, floor
from game.engine.state import Table, derived

MARGIN = 2  # Squares round a piece that its shadow and cards may reach.

NOTES = ("label", "pin")  # Props that are drawn with the figures, over everything else.
HOLES = ("pit", "chasm", "bridge")

Face = tuple[Cell, int]


class Tile:
    """A piece with all that is fixed to it. Alike tiles are one object, so they compare by identity."""

    def __init__(
        self,
        piece: Piece,
        gaps: tuple[Face, ...] = (),
        doors: tuple[Door, ...] = (),
        props: tuple[Prop, ...] = (),
        ends: tuple[tuple[Joint, int], ...] = (),  # Open ends, each with the size of its pile.
        stacked: bool = False,
        below: "Tile | None" = None,  # What shows through it, if it is a hole.
        carded: bool = True,  # Whether a room card lies behind each closed door.
    ) -> None:
        self.below, self.carded = below, carded
        self.piece, self.doors, self.props, self.ends, self.stacked = piece, doors, props, ends, stacked
        self.layer = piece.layer
        self.cells = [square.cell for square in piece.squares]
        self.rect = Rect(bounds(self.cells))
        self.solid = len(self.cells) == self.rect.w * self.rect.h
        self.reach = self.rect.unionall([Rect(bounds(sq.cell for sq in prop.squares)) for prop in props])
        if not piece.kind:  # It only holds something that lies off the floor.
            self.cells, self.solid = [], False
        self.edges = list(outline(self.cells))
        self.walls = [face for face in self.edges if face not in gaps]
        self.masonry = [(min(ends_of(cell, side)), side % 2) for cell, side in self.walls]  # Start; upright.
        straight = {(beside(cell, (side + 1) % 4), side) for cell, side in self.walls}.intersection(
            self.walls
        )
        corners = {corner for face in self.walls for corner in ends_of(*face)}
        self.posts = corners - {ends_of(*face)[0] for face in straight}


def ends_of(cell: Cell, side: int) -> tuple[Cell, Cell]:
    """The two grid points of a cell's side, clockwise."""
    x, y = cell
    points = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1))
    return points[side], points[(side + 1) % 4]


class Backing:
    """The unexplored spaces of a level of fixed size, and the markers that lie on them."""

    def __init__(self, extent: Extent | None, markers: tuple[Prop, ...]) -> None:
        self.extent = Rect(extent.left, extent.top, extent.width, extent.height) if extent else None
        self.markers = markers

    def under(self, squares: Rect) -> "Backing | None":
        return self if self.extent and self.extent.inflate(2, 2).colliderect(squares) else None


def _nowhere(squares: tuple[Square, ...]) -> Piece:
    return Piece("", "", "", "", squares, 0, "#000000")


_tile = lru_cache(maxsize=4096)(Tile)
_backing = lru_cache(maxsize=64)(Backing)


class _Fixed:
    """All that is fixed to each piece of a level, by the piece's id. Under "" is what lies on none."""

    def __init__(self, board: Board, level: int) -> None:
        self._board, self._level = board, level
        self._under, self._layers = floor(board), covered(board, level)
        self.gaps: defaultdict[str, list[Face]] = defaultdict(list)
        self.doors: defaultdict[str, list[Door]] = defaultdict(list)
        self.props: defaultdict[str, list[Prop]] = defaultdict(list)
        self.ends: defaultdict[str, list[tuple[Joint, int]]] = defaultdict(list)
        self._hang_doors()
        if board.loose:
            self._run_passages_together()
        self._open_joints()
        for prop in board.props.values():
            if prop.kind not in NOTES and prop.squares[0].level == level:
                self.props[self._owner(prop.squares[0])].append(prop)

    def _owner(self, square: Square) -> str:
        """On a loose board, whatever tile lies there, on any layer."""
        under = self._under
        if piece := under.get(square):
            return piece.id
        held = (square._replace(layer=n) for n in self._layers.get(square.cell, ()) if self._board.loose)
        return next((under[there].id for there in held if there in under), "")

    def _hang_doors(self) -> None:
        for door in (door for door in self._board.doors.values() if door.square.level == self._level):
            beyond = door.beyond or (door.square.beside(door.side) if self._board.loose else None)
            for square, side in ((door.square, door.side), (beyond, opposite(door.side))):
                if square:
                    self.gaps[key := self._owner(square)].append((square.cell, side))
                    self.doors[key].append(door)

    def _run_passages_together(self) -> None:
        under, level = self._under, self._level
        for piece in self._board.pieces.values():
            if piece.kind == "passage" and piece.level == level:
                for cell, side in outline(square.cell for square in piece.squares):
                    near = under.get(Square(level, piece.layer, *beside(cell, side)))
                    if near and near.kind == "passage":
                        self.gaps[piece.id].append((cell, side))

    def _open_joints(self) -> None:
        for joint in (joint for joint in self._board.joints.values() if joint.state != "closed"):
            for squares, side in ((joint.squares, joint.side), (joint.beyond, opposite(joint.side))):
                for square in squares:
                    self.gaps[self._owner(square)].append((square.cell, side))
            if joint.state == "open":
                cards = len(self._board.piles.get(joint.id, ()))
                self.ends[self._owner(joint.squares[0])].append((joint, cards))

    def strays(self) -> list[Tile]:
        """A tile for each prop that lies on no piece, and for each door with none on either side."""
        doors = (door for door, sides in Counter(self.doors[""]).items() if sides == 2)
        return [
            *(_tile(_nowhere((door.square,)), doors=(door,), carded=False) for door in doors),
            *(_tile(_nowhere(prop.squares), props=(prop,)) for prop in self.props[""]),
        ]


class Scene:
    def __init__(self, board: Board, level: int, without: str = "") -> None:
        fixed, layers = _Fixed(board, level), covered(board, level)
        overlaps = any(piece.layer for piece in board.pieces.values())
        self.stacked = {cell for cell, held in layers.items() if len(held) > 1} if overlaps else set()
        self.tiles = [
            _tile(
                piece,
                tuple(fixed.gaps[key]),
                tuple(fixed.doors[key]),
                tuple(fixed.props[key]),
                tuple(fixed.ends[key]),
                bool(self.stacked) and any(square.cell in self.stacked for square in piece.squares),
                scene(board, level + 1).tile_at(piece.squares[0].cell) if piece.kind in HOLES else None,
                not board.loose,
            )
            for key, piece in board.pieces.items()
            if piece.level == level and key != without
        ]
        if board.loose:
            self.tiles += fixed.strays()
        self._reach = [tile.reach.inflate(2 * MARGIN, 2 * MARGIN) for tile in self.tiles]
        self.backing = _backing(board.extents.get(level), () if board.loose else tuple(fixed.props[""]))
        pinned = (note.squares[0] for note in notes(board))
        areas = [tile.rect for tile in self.tiles]
        areas += [Rect(at.cell, (1, 1)) for at in pinned if at.level == level]
        if self.backing.extent:
            areas.append(self.backing.extent)
        first, *others = areas or [Rect(0, 0, 1, 1)]
        self.rect = first.unionall(others)
        self._touching: dict[tuple[int, ...], tuple[Tile, ...]] = {}

    def touching(self, squares: Rect) -> tuple[Tile, ...]:
        if (key := tuple(squares)) not in self._touching:
            if len(self._touching) > 4096:
                self._touching.clear()
            self._touching[key] = tuple([self.tiles[index] for index in squares.collidelistall(self._reach)])
        return self._touching[key]

    def tile_at(self, cell: Cell) -> Tile | None:
        return next((tile for tile in self.touching(Rect(cell, (1, 1))) if cell in tile.cells), None)


_MOST_SCENES = 24
_scenes: dict[tuple[object, ...], Scene] = {}


def scene(board: Board, level: int = 1, without: str = "") -> Scene:
    """`without` names a piece to leave out, while it is being animated."""
    piles = [len(board.piles.get(joint.id, ())) for joint in board.joints.values() if joint.state == "open"]
    stamps = [table.stamp for table in (board.pieces, board.doors, board.joints, board.props, board.extents)]
    if (key := (level, without, *stamps, *piles)) not in _scenes:
        built = Scene(board, level, without)
        if len(_scenes) >= _MOST_SCENES:
            del _scenes[next(iter(_scenes))]
        _scenes[key] = built
    return _scenes[key]


@derived
def _notes(props: Table[str, Prop]) -> list[Prop]:
    return [prop for prop in props.values() if prop.kind in NOTES]


def notes(board: Board) -> list[Prop]:
    return _notes(board.props)


@derived
def _levels(pieces: Table[str, Piece], extents: Table[int, Extent]) -> list[int]:
    return sorted({piece.level for piece in pieces.values()} | extents.keys())


def levels(board: Board) -> list[int]:
    return list(range(1, board.depth + 1)) if board.loose else _levels(board.pieces, board.extents)
