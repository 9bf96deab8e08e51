"""SD-7 and EV-10: what is in the party's way, and what it has no route to."""

from typing import NamedTuple

from game.board.grid import Square
from game.board.state import Figure, Prop
from game.board.ways import ways
from game.content.magic import Condition
from game.content.schema import Pack
from game.rules.delve import goal, layout
from game.rules.delve.perils.state import Hold, Obstacle, hold_id
from game.rules.delve.state import ARENA, SECRET_POOL, Delve

EXIT = "daylight"  # The kind of prop that is a way straight to the surface.


class Lack(NamedTuple):
    places: list[Square]  # Explored, needed and cut off.
    piles: list[str]  # Cut off, while the goal needs another room and none can be got at.

    def __bool__(self) -> bool:
        return bool(self.places or self.piles)


def obstacles(s: Delve) -> list[tuple[Obstacle, Prop]]:
    """Those of this level. One whose prop a correction took away is no more."""
    standing = ((obstacle, s.props.get(key)) for key, obstacle in s.obstacles.items())
    return [(o, prop) for o, prop in standing if prop and prop.squares[0].level == s.brief.level]


def barrier_at(s: Delve, square: Square, side: int) -> Prop | None:
    return next((p for _, p in obstacles(s) if p.bars and p.rotation == side and square in p.squares), None)


def doomed(s: Delve) -> set[Square]:
    """The squares whose roof is about to fall (EV-27)."""
    if not s.obstacles:
        return set()
    tiles = (ways(s).floor[prop.squares[0]] for _, prop in obstacles(s) if prop.kind == "cave-in")
    return {square for tile in tiles for square in tile.squares}


def falling(s: Delve) -> list[tuple[Obstacle, Prop]]:
    """The cave-ins that are due as this round ends."""
    return [(due, prop) for due, prop in obstacles(s) if prop.kind == "cave-in" and due.round <= s.turn.round]


def beside(s: Delve, prop: Prop) -> list[Square]:
    """Where a hero must stand to work on an obstacle."""
    w = ways(s)
    if prop.bars:
        sides = (*prop.squares, *(w.barred[square, prop.rotation] for square in prop.squares))
        return [square for square in sides if square and square not in w.blocked]
    near = (at for square in prop.squares for at in (square, *w[square]))
    return [square for square in dict.fromkeys(near) if square not in w.blocked]


def posts(s: Delve) -> set[Square]:
    """Every square from which some obstacle can be worked on."""
    return {square for _, prop in obstacles(s) for square in beside(s, prop)}


def holding(s: Delve, cards: Pack, key: str) -> list[tuple[Hold, Condition]]:
    """What keeps a hero where he is."""
    conditions = s.figures[key].conditions
    holds = (s.holds.get(hold_id(key, held)) or s.holds.get(hold_id("", held)) for held in conditions)
    known = ((hold, cards.conditions.get(hold.condition)) for hold in dict.fromkeys(holds) if hold)
    return [(hold, held) for hold, held in known if held and (held.rooted or held.bound or held.freed_by)]


def anyone_held(s: Delve, cards: Pack) -> bool:
    return any(holding(s, cards, hero.id) for hero in s.heroes())


def held_for(s: Delve, key: str, rounds: int) -> bool:
    """Whether he has begun so many turns running, and this one, held fast or helpless."""
    return all(s.marked("held", str(s.turn.round - ago), key) for ago in range(rounds + 1))


def sunk(s: Delve, cards: Pack, key: str) -> Hold | None:
    """The pit that he is in."""
    return next((hold for hold, held in holding(s, cards, key) if held.freed_by == "rope"), None)


def lantern(s: Delve) -> Figure:
    """Its bearer (EV-2)."""
    return s.heroes()[0]


def daylight(s: Delve) -> list[Prop]:
    """The open exits that events and secret doors have shown."""
    return [prop for prop in layout.props(s) if prop.kind == EXIT and prop.id not in s.obstacles]


def exits(s: Delve) -> list[tuple[Square, ...]]:
    """Where the party would gather for each."""
    stairs = layout.stairs(s) if s.perils.stairs_exit and not s.brief.retraced else None
    found = [] if stairs and s.brief.homeward else [layout.entrance(s).squares]
    return [*found, *([stairs.squares] if stairs else []), *(prop.squares for prop in daylight(s))]


def can_leave(s: Delve, hero: Figure) -> bool:
    if not s.obstacles:
        return True
    steps = ways(s).distances(hero.square)
    return any(square in steps for squares in exits(s) for square in squares)


def unexplored(s: Delve, hero: Figure) -> dict[str, bool]:
    """Each pile of room cards, and whether he has a route to it."""
    w = ways(s)
    steps, piles = w.distances(hero.square), {SECRET_POOL: False}
    piles |= {d.id: d.square in steps and (d.square, d.side) not in w.barred for d in layout.closed_doors(s)}
    piles |= {end.id: end.squares[0] in steps for end in layout.ends(s)}
    return {pile: near for pile, near in piles.items() if pile in s.piles}


def lack(s: Delve, hero: Figure) -> Lack:
    piles = unexplored(s, hero) if _needs_rooms(s) else {}
    return Lack(_cut_off(s, hero) if s.obstacles else [], [] if any(piles.values()) else list(piles))


def _needs_rooms(s: Delve) -> bool:
    laid = {"", *(room.card for room in layout.rooms(s))}
    hidden = s.brief.clear or s.fugitives or any(o.card not in laid for o in s.objectives.values())
    return bool(hidden) and goal.seeks_rooms(s)


def _cut_off(s: Delve, hero: Figure) -> list[Square]:
    """A square of each place that the quest needs, and that he has no route to."""
    w, stairs = ways(s), layout.stairs(s)
    needed: list[tuple[Square, ...]] = [(friend.square,) for friend in s.heroes()]
    if not goal.met(s):
        wanted = (m for m in s.monsters() if m.boss or (s.brief.clear and not s.profiles[m.id].stray))
        needed += [(monster.square,) for monster in wanted]
        if s.brief.clear:
            needed += [(s.sites[waiting.piece].entry,) for waiting in s.waiting.values()]
        items = (prop.squares[0] for prop in layout.props(s) if prop.item in goal.quest_items(s))
        needed += [(square, *w[square]) for square in items]
        needed += [room.squares for room in layout.rooms(s) if room.card in goal.unclaimed(s)]
    if stairs and (goal.goes_deeper(s) or goal.seeks_stairs(s)):
        needed.append(stairs.squares)
    needed.append(tuple(square for squares in exits(s) for square in squares))
    steps = w.distances(hero.square)
    lost = (squares[0] for squares in needed if not any(square in steps for square in squares))
    return [square for square in lost if w.floor[square].kind != ARENA]
