"""Moving and turning things in a Delve, so that every tile still hangs from a door or a passage's end."""

from collections.abc import Iterator
from dataclasses import replace

from game.board.editing import Motion, Thing, sorted_out
from game.board.grid import Cell, Square, beside, block, opposite, outline
from game.board.state import Door, Joint, Piece, Prop
from game.engine.errors import IllegalEdit
from game.rules.corrections import called
from game.rules.delve.corrections.plan import Plan, ahead, cells, facing, obstructs
from game.rules.delve.layout import apart

SNAP = 4  # How far a passage, or a room turned where it lies, is drawn to the way into it.


def move(plan: Plan, things: list[Thing], motion: Motion, side: int | None, *, in_place: bool) -> None:
    tiles = [thing.id for thing in things if isinstance(thing, Piece)]
    roots = [tile for tile in tiles if not any(tile in plan.branch(other)[1:] for other in tiles)]
    carried = {tile for root in roots for tile in plan.branch(root)}
    loose = [thing for thing in things if not isinstance(thing, Piece) and plan.on[thing.id] not in carried]
    ways_in = {root: plan.link(plan.hangs[root]) for root in roots if root in plan.hangs}
    for root in roots:
        plan.carry(root, motion)
    for thing in motion.carry(sorted_out(loose)).each():
        if isinstance(thing, Door):
            door = thing if side is None else replace(thing, side=side)
            _move_door(plan, door, pulls=plan.behind(door.id) not in carried)
        elif isinstance(thing, Joint) or (isinstance(thing, Prop) and thing.kind == "entrance"):
            raise IllegalEdit(f"{called(thing)} moves only with its passage")
        else:
            set_down(plan, thing)
    for root, link in ways_in.items():
        if isinstance(link, Door):
            _rehang(plan, root, SNAP if in_place else 0)
        else:
            _rejoin(plan, root, motion.carry(sorted_out([facing(link)])).joints[0])


def _tiles_at(plan: Plan, cell: Cell, first: str | None) -> list[str]:
    """Where tiles overlap, a thing keeps to its own, and otherwise goes on the uppermost."""
    found = [tile for tile in plan.tiles.values() if cell in cells(tile)]
    return [tile.id for tile in sorted(found, key=lambda tile: (tile.id != first, -tile.layer))]


def set_down(plan: Plan, thing: Thing) -> None:
    if not (tiles := _tiles_at(plan, cells(thing)[0], plan.on.get(thing.id))):
        raise IllegalEdit(f"there is no floor there for {called(thing)}")
    plan.put(thing, tiles[0])


def _opens_on(door: Door, room: set[Cell]) -> bool:
    return ahead(door)[0] in room and door.square.cell not in room


def _move_door(plan: Plan, door: Door, *, pulls: bool) -> None:
    """It may be given by either face. If it leaves its room's wall, the room comes too."""
    was, room = plan.link(door.id), plan.behind(door.id)
    beyond = plan.branch(room) if room else []
    for face in (door, replace(door, square=door.square.beside(door.side), side=opposite(door.side))):
        for tile in _tiles_at(plan, face.square.cell, plan.on[door.id]):
            if tile not in beyond and ahead(face)[0] not in cells(plan.tiles[tile]):
                plan.put(face, tile)
                if room and pulls and not _opens_on(face, set(cells(plan.tiles[room]))):
                    plan.follow(was)
                return
    if room and any(tile in beyond for tile in _tiles_at(plan, door.square.cell, None)):
        raise IllegalEdit(f"the {plan.tiles[room].name} would be cut off: that door is the way into it")
    raise IllegalEdit("a door must be in a wall")


def _obstructed(plan: Plan, tile: str) -> set[Cell]:
    props = sorted_out(plan.upon(tile)).props
    return {cell for p in props if obstructs(p) and p.id not in plan.s.hidden for cell in cells(p)}


def _doorways(plan: Plan, door: Door, tiles: list[str]) -> Iterator[tuple[Door, str]]:
    yield door, plan.on[door.id]
    for tile in tiles:
        gaps, obstructed = plan.gaps(tile), _obstructed(plan, tile)
        for cell, side in outline(cells(plan.tiles[tile])):
            if (cell, side) not in gaps and cell not in obstructed:
                yield replace(door, square=Square(plan.s.brief.level, 0, *cell), side=side), tile


def _rehang(plan: Plan, room: str, snap: int) -> None:
    """A room keeps its door if it can. Otherwise the door goes to the nearest wall that the room touches."""
    door, branch = plan.link(plan.hangs[room]), plan.branch(room)
    assert isinstance(door, Door)
    others = [tile for tile in plan.tiles if tile not in branch]
    laid = {cell for tile in others for cell in cells(plan.tiles[tile])}
    ground, obstructed = set(cells(plan.tiles[room])), _obstructed(plan, room)
    own = {(d.square.cell, d.side) for d in sorted_out(plan.upon(room)).doors}
    mouths = {(cell, side) for cell, side in outline(ground) if cell not in obstructed} - own
    doorways, found = list(_doorways(plan, door, others)), []
    for dx, dy in block(2 * snap + 1, 2 * snap + 1, -snap, -snap):
        overlaps = any((x + dx, y + dy) in laid for x, y in ground)
        for way, tile in doorways:
            x, y = beside(way.square.cell, way.side)
            if ((x - dx, y - dy), opposite(way.side)) in mouths:
                strays = tile != plan.on[door.id], apart(way.square.cell, door.square.cell)
                found.append(((overlaps, way != door, abs(dx) + abs(dy), strays), way, tile, dx, dy))
    if not found:
        name = plan.tiles[room].name
        raise IllegalEdit(f"the {name} would be cut off: it must touch a wall that can take its door")
    _, way, tile, dx, dy = min(found, key=lambda choice: choice[0])
    plan.carry(room, Motion(0, dx, dy))
    plan.put(way, tile)


def _rejoin(plan: Plan, passage: str, mouth: Joint) -> None:
    """Any of its ends, `mouth` being the one it was entered by, may meet any end that is not in use."""
    link, branch = plan.link(plan.hangs[passage]), plan.branch(passage)
    assert isinstance(link, Joint)
    ends = sorted_out(plan.things.values()).joints
    unused = [end for end in ends if end.state in ("open", "closed") and plan.on[end.id] not in branch]
    meetings = [
        (apart(min(ahead(end)), min(cells(port))), end, port)
        for end in (link, *unused)
        for port in (mouth, *(end for end in ends if plan.on[end.id] == passage))
        if port.side == opposite(end.side)
    ]
    gap, end, port = min(meetings, key=lambda meeting: meeting[0], default=(SNAP + 1, link, mouth))
    if gap > SNAP:
        name = plan.tiles[passage].name
        raise IllegalEdit(f"the {name} would be cut off: one of its ends must meet the end of a passage")
    (x, y), (left, top) = min(ahead(end)), min(cells(port))
    if port is not mouth:
        plan.put(replace(port, squares=mouth.squares, side=mouth.side), passage)
        plan.follow(port)
    plan.carry(passage, Motion(0, x - left, y - top))
    if end is not link:  # The two ends change places, so the unused one keeps its cards.
        here, there = plan.on[link.id], plan.on[end.id]
        plan.put(replace(link, squares=end.squares, side=end.side), there)
        plan.put(replace(end, squares=link.squares, side=link.side), here)
