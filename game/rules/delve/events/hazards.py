"""EV-27..47: cave-ins, pits and barriers come to the board, and go."""

from game.board.facts import Left, Moved, PropRemoved
from game.board.grid import Square
from game.board.state import Piece, Prop
from game.board.ways import floor, standing, ways
from game.content.effects import Barrier, Pit
from game.engine.prompt import Option
from game.rules.delve import layout, names
from game.rules.delve.events import holds
from game.rules.delve.events.facts import ObstacleSet
from game.rules.delve.events.scene import Scene
from game.rules.delve.perils import routes
from game.rules.delve.perils.state import Obstacle
from game.rules.delve.procedures import arrivals, belongings, extras, hands, harm, wounds
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import ARENA, Delve

RUBBLE = "1d6x10"


def _raise(
    t: Table,
    kind: str,
    squares: tuple[Square, ...],
    side: int | None,
    *,
    rule: str,
    rubble: int = 0,
    falls: int = 0,
) -> None:
    """With a side it shuts that side of its squares."""
    name, blocks = names.of_kind(kind), kind == "rubble" and side is None
    key = t.place(kind, name, squares, side or 0, bars=side is not None, blocks=blocks, rule=rule)
    t.emit(ObstacleSet(Obstacle(key, rubble, falls), name, "raised", rule=rule))


def clear(t: Table, prop: Prop, *, rule: str) -> None:
    t.emit(ObstacleSet(t.state.obstacles[prop.id], prop.name, "cleared", rule=rule))
    if prop.kind != routes.EXIT:
        t.emit(PropRemoved(prop.id, prop.name, rule=rule))


def _clear_square(s: Delve, tile: Piece, near: Square) -> Square | None:
    """The nearest on a tile that is in no doorway, and holds no prop and nobody else."""
    taken = ways(s).props.keys() | {at for at, _ in layout.openings(s)} | (standing(s).keys() - {near})
    return next((at for at in ways(s).distances(near) if at in tile.squares and at not in taken), None)


def _way_back(s: Delve, tile: Piece) -> tuple[tuple[Square, ...], int] | None:
    """EV-41: the near side of the door or joint by which a section was first reached."""
    entry = s.sites[tile.id].entry
    doors = (((door.square,), door.side) for door in s.doors.values() if door.beyond == entry)
    joints = ((joint.squares, joint.side) for joint in s.joints.values() if entry in joint.beyond)
    return next(doors, None) or next(joints, None)


async def bar(t: Table, scene: Scene, key: str, kind: Barrier, *, leap: bool) -> None:
    s, tile, rule = t.state, scene.tile(t.state), scene.rule
    if kind == "cave-in":
        if tile.kind != ARENA and tile is not layout.entrance(s) and scene.square not in routes.doomed(s):
            square = _clear_square(s, tile, scene.square) or scene.square
            _raise(t, kind, (square,), None, falls=s.turn.round + 1, rule="EV-27")
    elif kind == routes.EXIT:
        if tile.kind != ARENA and (edge := layout.middle_edge(s, tile)):
            name = names.of_kind(kind)
            prop = t.place(kind, name, (edge.square,), edge.side, rule=rule)
            t.emit(ObstacleSet(Obstacle(prop), name, "raised", rule=rule))
    else:
        await _shut(t, scene, key, kind, leap=leap)


async def _shut(t: Table, scene: Scene, key: str, kind: Barrier, *, leap: bool) -> None:
    """The door being tried, or else the way back. With `leap`, he may throw himself through as it closes."""
    s, rule, door = t.state, scene.rule, t.state.doors.get(scene.door)
    gap = ((door.square,), door.side) if door else _way_back(s, scene.tile(s))
    if not gap:
        return
    squares, side = gap
    if routes.barrier_at(s, squares[0], side):
        return
    rubble = await wounds.amount(t, RUBBLE, "rubble", "", rule=rule) if kind == "rubble" else 0
    _raise(t, kind, squares, side, rubble=rubble, rule=rule)
    leaps = leap and key in s.figures and not routes.holding(s, t.cards, key)
    behind = layout.nearest_free(s, squares[0]) if leaps else None
    if behind and await t.ask("side", key, (Option("ahead", False), Option("back", True)), scene.source):
        t.emit(Moved(key, (behind,), how="climb", rule=rule))


async def roof_falls(t: Table, obstacle: Obstacle, marker: Prop) -> None:
    s, tile = t.state, floor(t.state)[marker.squares[0]]
    false_alarm = await t.d6("cave-in", "", rule="EV-29") > s.perils.level
    t.emit(ObstacleSet(obstacle, marker.name, "held" if false_alarm else "fell", rule="EV-29"))
    t.emit(PropRemoved(marker.id, marker.name, rule="EV-29"))
    for figure in [figure for figure in s.figures.values() if figure.square in tile.squares]:
        if false_alarm:
            await wounds.roll(t, figure.id, "Ld6", "armour", "cave-in", rule="EV-29")
        else:
            await harm.slay(t, figure.id, "cave-in", rule="EV-29")
    if not false_alarm:
        rubble = await wounds.amount(t, RUBBLE, "rubble", "", rule="EV-29")
        _raise(t, "rubble", tile.squares, None, rubble=rubble, rule="EV-29")
        outside = (square for square in ways(s).spread(tile.squares) if square not in tile.squares)
        edge = next(outside, marker.squares[0])
        for spared in [figure for figure in s.figures.values() if figure.square in tile.squares]:
            t.emit(Moved(spared.id, (holds.landing(t, edge),), how="climb", rule="EV-29"))


def open_pit(t: Table, scene: Scene, key: str, kind: Pit, condition: str) -> None:
    """It keeps out of doorways, so he may stumble a step or two. One who is already in a pit stays there."""
    s, hero = t.state, t.state.figures[key]
    tile = layout.tile_of(s, hero)
    if routes.sunk(s, t.cards, key) or not (square := _clear_square(s, tile, hero.square)):
        return
    if kind == ARENA:
        below = extras.lay_apart(t, names.FIGHTING_PIT, square, (3, 3), rule=scene.rule)
        prop = t.place("pit", below.name, (square,), look="deep-pit", rule=scene.rule)
        pit = Obstacle(prop, below=below.id, condition=condition)
        t.emit(ObstacleSet(pit, below.name, "raised", rule=scene.rule))
        middle = below.squares[len(below.squares) // 2]
        t.emit(Moved(key, (middle,), how="fall", rule=scene.rule))
        holds.track(t, key, condition, square)
    else:
        t.place("pit", names.of_kind(kind), (square,), look=kind, rule=scene.rule)
        t.emit(Moved(key, (square,), how="fall", rule=scene.rule))


def empty_arenas(t: Table) -> None:
    """EV-38: once no hero is down there, its monsters slink off and the rest is hauled up."""
    s = t.state
    for obstacle, lip in routes.obstacles(s):
        below = s.pieces[obstacle.below].squares if obstacle.below in s.pieces else ()
        if not below or any(hero.square in below for hero in s.heroes()):
            continue
        for figure in [figure for figure in s.figures.values() if figure.square in below]:
            if figure.id in s.kits or figure.boss:
                t.emit(Moved(figure.id, (holds.landing(t, lip.squares[0]),), how="climb", rule="EV-38"))
            else:
                hands.give_back(t, figure)
                t.emit(Left(figure.id, rule="EV-38"))
                arrivals.release_card(t, s.profiles[figure.id].group)
        for prop in [prop for prop in s.props.values() if prop.item and prop.squares[0] in below]:
            t.emit(PropRemoved(prop.id, prop.name, rule="EV-38"))
            belongings.set_down(t, prop.item, holds.landing(t, lip.squares[0]))
