"""Where a hero can get to this turn, and by which path."""

from collections.abc import Callable, Iterable

from game.board.grid import SIDES, Square
from game.board.state import Figure
from game.board.ways import standing, ways
from game.content.schema import Pack
from game.rules.delve import dice, layout
from game.rules.delve.state import SHARED_SQUARES, Delve

Path = tuple[Square, ...]


def shared(s: Delve, square: Square) -> bool:
    """Whether heroes may stand together here (HQ-6)."""
    prop = ways(s).props.get(square)
    return bool(prop and prop.kind in SHARED_SQUARES)


def reach(s: Delve, cards: Pack, hero: Figure, steps: int) -> dict[Square, Path]:
    """A hazard in the middle of a path is jumped (HQ-15); one at its end is walked into."""
    w, hazards, occupied = ways(s), layout.hazards(s), standing(s)
    boons = dice.conditions(cards, hero)
    monsters = {monster.square for monster in s.monsters()}
    barred = set() if any(boon.through_monsters for boon in boons) else monsters
    stops = hazards.keys() | layout.thresholds(s)

    def search(around: Callable[[Square], Iterable[Square]], *, jumps: bool) -> dict[Square, Path]:
        """`rings` holds the squares by the steps spent on them, as a jump spends two at once."""
        paths: dict[Square, Path] = {hero.square: ()}
        rings: list[list[Square]] = [[hero.square], *([] for _ in range(steps))]
        for spent, ring in enumerate(rings[:steps]):
            for square in ring:
                path = paths[square]
                if (spent and square in stops) or len(path) < spent:
                    continue
                for near in around(square):
                    if near in barred:
                        continue
                    if near not in paths or len(paths[near]) > spent + 1:
                        paths[near] = (*path, near)
                        rings[spent + 1].append(near)
                    if jumps and near in hazards and spent + 2 <= steps and near not in monsters:
                        far = w.across(near, square.side_towards(near))
                        if far and far not in paths and layout.free(s, [far]):
                            paths[far] = (*path, near, far)
                            rings[spent + 2].append(far)
        return paths

    def through_rock(square: Square) -> list[Square]:
        return [near for side in SIDES if (near := square.beside(side)) not in w.blocked]

    # Later searches add only what earlier ones missed, so no path jumps when it could walk round.
    paths = search(w.__getitem__, jumps=False)
    if any(boon.through_walls for boon in boons):
        shown = {sq for sq, tile in w.floor.items() if tile.id not in s.unentered}
        paths = {sq: path for sq, path in search(through_rock, jumps=False).items() if sq in shown} | paths
    if not hazards.keys().isdisjoint(paths):
        paths = search(w.__getitem__, jumps=True) | paths
    del paths[hero.square]
    for square in occupied.keys() & paths.keys():
        if square in monsters or not shared(s, square):
            del paths[square]
    return paths
