"""A map-only Delve: what the party may do, moving as one, while the fighting stays on the table."""

from collections.abc import Iterable, Iterator

from game.board.grid import Square
from game.board.state import Piece, Prop
from game.board.ways import ways
from game.engine.prompt import Option
from game.rules.delve import goal, guide, layout
from game.rules.delve.choices import Act
from game.rules.delve.guide import Acts
from game.rules.delve.reach import Path
from game.rules.delve.state import FLOOR_TRAPS, SECRET_POOL, Delve, hand_of

PROMPT = "party"


def paths(s: Delve) -> dict[Square, Path]:
    """Where the leader can stop, nearest first. He goes round known hazards if he can, and past figures."""
    w, hazards, start = ways(s), layout.hazards(s), s.figures[s.turn.actor].square
    found: dict[Square, Path] = {start: ()}
    for avoided in (hazards, {}):
        todo = list(found)
        for square in todo:
            for near in () if w.floor[square].id in s.unentered else w[square]:
                if near not in found and near not in avoided:
                    found[near] = (*found[square], near)
                    todo.append(near)
    taken = hazards.keys() | {monster.square for monster in s.monsters()}
    return {square: path for square, path in found.items() if square == start or square not in taken}


def searcher(s: Delve, room: str) -> str | None:
    """The first hero who may still search a room."""
    fresh = (h.id for h in s.heroes() if not any(s.marked(m, room, h.id) for m in ("searched", "barred")))
    return next(fresh, None)


def options(s: Delve) -> list[Option]:
    """Each act carries the walk that it needs."""
    reached = paths(s)
    acts = [Act("advance"), *(Act("remove", figure) for figure in s.figures), *_errands(s, reached)]
    for (_, layer, x, y), path in reached.items():
        if path:
            acts.append(Act("move", f"{x},{y},{layer}" if layer else f"{x},{y}", path=path))
    if s.monsters():
        acts.append(Act("clear"))
    acts += [Act("conjure", monster.id) for monster in s.monsters() if hand_of(monster.id) in s.piles]
    acts += [Act("spawn")] * bool(goal.spawners(s))
    acts += map(Act, goal.ways_out(s))
    return [Option(act.id, act) for act in acts]


def _errands(s: Delve, reached: dict[Square, Path]) -> Iterator[Act]:
    w = ways(s)
    held = {w.floor[monster.square].id for monster in s.monsters()}

    def at(verb: str, target: str, squares: Iterable[Square]) -> list[Act]:
        walks = [reached[square] for square in squares if square in reached]
        return [Act(verb, target, path=min(walks, key=len))] if walks else []

    def searches(thing: Piece | Prop, squares: Iterable[Square], *, fresh: bool) -> list[Act]:
        verbs = ["search"] * fresh + ["check"] * (not s.marked("checked", thing.id))
        return [act for verb in verbs for act in at(verb, thing.id, squares)]

    for door in layout.closed_doors(s):
        yield from at("open", door.id, [door.square])
    secrets = layout.secret_source(s, s.figures[s.turn.actor].square)
    for room in layout.rooms(s):
        if room.id not in held:
            yield from searches(room, room.squares, fresh=bool(searcher(s, room.id)))
            if secrets and layout.door_edges(s, room):
                yield from at("secret", room.id, room.squares)
    for prop in layout.props(s):
        tile = w.floor[prop.squares[0]]
        beside = [near for square in prop.squares for near in (square, *w.touching(square))]
        if prop.treasure and tile.id not in held:
            yield from searches(prop, [near for near in beside if w.floor.get(near) is tile], fresh=True)
        if prop.item:
            yield from at("take", prop.id, beside)
        if prop.kind in FLOOR_TRAPS:
            yield Act("disarm", prop.id)
    yield from (
        Act("disarm", trap) for trap, found in s.traps.items() if s.pieces[found.piece].level == s.brief.level
    )


def press_on(s: Delve, acts: Acts) -> Act:
    """Clear the dead, explore, look for secret doors or go home: the first that there is call for."""

    def walk(squares: Iterable[Square]) -> list[Act]:
        goals = set(squares)
        return [act for act in acts["move"] if act.path[-1] in goals]

    wanted = {room.id for room in layout.rooms(s) if room.card in guide.unclaimed(s)}
    stairs = layout.stairs(s)
    to_stairs = stairs and (goal.met(s) or goal.seeks_stairs(s)) and not s.brief.retraced
    for called_for in (
        acts["leave"],
        acts["clear"],
        acts["take"] + [act for act in acts["search"] if act.target in wanted],
        walk(stairs.squares) if stairs and to_stairs else [],
        acts["open"] + walk(layout.open_ends(s)),
        acts["secret"] if SECRET_POOL in s.piles and goal.seeks_rooms(s) else [],
        acts["give-up"],
        walk(layout.doorway(s)),
        [act for act in acts["move"] if ways(s).floor[act.path[-1]].id in s.unentered],
    ):
        if called_for:
            return min(called_for, key=lambda act: len(act.path))
    return Act("give-up")
