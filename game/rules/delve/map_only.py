"""A map-only Delve: what the party may do, moving as one, while the fighting stays on the table."""

from collections.abc import Iterable, Iterator

from game.board.grid import Square
from game.board.ways import ways
from game.engine.prompt import Option
from game.rules.delve import goal, layout
from game.rules.delve.choices import Act, Acts, as_options, move_along
from game.rules.delve.reach import Path
from game.rules.delve.state import FLOOR_TRAPS, SECRET_POOL, Delve

PROMPT = "party"


def paths(s: Delve) -> dict[Square, Path]:
    """Where the leader can stop, nearest first. He goes round known hazards if he can, and past figures."""
    w, hazards, start = ways(s), layout.hazards(s), s.figures[s.turn.actor].square
    found: dict[Square, Path] = {start: ()}
    for avoided in (hazards, {}):
        todo = list(found)
        for square in todo:
            if w.floor[square].id in s.unentered:
                continue
            for near in w[square]:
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
    if s.monsters():
        acts.append(Act("clear"))
    acts += [Act("conjure", monster.id) for monster in s.monsters() if s.holds_spells(monster.id)]
    if goal.spawners(s):
        acts.append(Act("spawn"))
    acts += map(Act, goal.ways_out(s))
    return [*as_options(acts), *(move_along(path) for path in reached.values() if path)]


def _errands(s: Delve, reached: dict[Square, Path]) -> Iterator[Act]:
    w = ways(s)
    held = {w.floor[monster.square].id for monster in s.monsters()}

    def at(verb: str, target: str, squares: Iterable[Square]) -> list[Act]:
        walks = [reached[square] for square in squares if square in reached]
        return [Act(verb, target, path=min(walks, key=len))] if walks else []

    def check(target: str, squares: Iterable[Square]) -> list[Act]:
        return [] if s.marked("checked", target) else at("check", target, squares)

    for door in layout.closed_doors(s):
        yield from at("open", door.id, [door.square])
    secrets = layout.secret_source(s, s.figures[s.turn.actor].square)
    for room in layout.rooms(s):
        if room.id not in held:
            if searcher(s, room.id):
                yield from at("search", room.id, room.squares)
            yield from check(room.id, room.squares)
            if secrets and layout.door_edges(s, room):
                yield from at("secret", room.id, room.squares)
    for prop in layout.props(s):
        tile = w.floor[prop.squares[0]]
        beside = [near for square in prop.squares for near in (square, *w.touching(square))]
        if prop.treasure and tile.id not in held:
            inside = [near for near in beside if w.floor.get(near) is tile]
            yield from at("search", prop.id, inside) + check(prop.id, inside)
        if prop.item:
            yield from at("take", prop.id, beside)
        if prop.kind in FLOOR_TRAPS:
            yield Act("disarm", prop.id)
    for trap in s.traps.values():
        if s.pieces[trap.piece].level == s.brief.level:
            yield Act("disarm", trap.id)


def press_on(s: Delve, acts: Acts) -> Act:
    """Clear the dead, explore, look for secret doors or go home: the first that there is call for."""

    def walk(squares: Iterable[Square]) -> list[Act]:
        goals = set(squares)
        return [act for act in acts["move"] if act.path[-1] in goals]

    wanted = {room.id for room in layout.rooms(s) if room.card in goal.unclaimed(s)}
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
