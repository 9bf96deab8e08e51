"""Where a hero must stand to attack, search or loot, and how he gets there."""

from game.board.grid import Square
from game.board.state import Figure, Piece, Prop
from game.board.ways import FAR, standing, ways
from game.bots import party
from game.content.schema import Pack
from game.rules.delve import dice, guide, layout
from game.rules.delve.choices import Act, Acts, reaches
from game.rules.delve.perils import routes
from game.rules.delve.state import Delve
from game.ui.delve.toil import fighting

SHORT_WALK = 6  # Steps.


def posts(s: Delve, cards: Pack, acts: Acts, monster: Figure) -> frozenset[Square]:
    """The squares that the active hero can get to this turn, and attack a monster from."""
    weapons = dice.weapons(s, cards, s.figures[s.turn.actor]).values()
    others = {square: figure for square, figure in standing(s).items() if figure != s.turn.actor}
    ends = (act.path[-1] for act in acts["move"] if act.path[-1] not in layout.hazards(s))
    return frozenset(
        sq for sq in ends if any(reaches(s, weapon, sq, monster.square, others) for weapon in weapons)
    )


def around(s: Delve, monster: Figure) -> frozenset[Square]:
    return frozenset(layout.free(s, ways(s)[monster.square]) or [monster.square])


def plunder(s: Delve, hero: Figure, room: Piece) -> list[Piece | Prop]:
    """What Loot room would search, in order: the room first, as furniture would bar it (RQ-27)."""
    near = ways(s).spread([hero.square], avoid=layout.hazards(s))
    if near.keys().isdisjoint(room.squares) or room.squares[0] in routes.doomed(s):
        return []
    fresh = not any(s.marked("searched", room.id, anyone) for anyone in s.kits)
    fresh = fresh and room.kind == "room" and not s.marked("barred", room.id, hero.id)

    def steps(prop: Prop) -> int:
        return min((near.get(square, FAR) for square in party.beside(s, prop.squares)), default=FAR)

    furniture = [prop for prop in layout.props_on(s, room) if prop.treasure and steps(prop) < FAR]
    furniture.sort(key=steps)
    return [room, *furniture] if fresh else [*furniture]


def room_to_loot(s: Delve, hero: Figure) -> Piece | None:
    """His own tile, or else the nearest within a short walk that has anything left."""
    steps = ways(s).distances(hero.square)
    tiles = dict.fromkeys(ways(s).floor[square].id for square, far in steps.items() if far <= SHORT_WALK)
    return next((s.pieces[tile] for tile in tiles if plunder(s, hero, s.pieces[tile])), None)


def reach_of(s: Delve, thing: Piece | Prop) -> frozenset[Square]:
    """The squares from which a room or prop can be searched."""
    if isinstance(thing, Piece):
        return frozenset(thing.squares) - ways(s).blocked - layout.hazards(s).keys()
    tile = ways(s).floor[thing.squares[0]]
    near = [*party.beside(s, thing.squares), *thing.squares]
    return frozenset(square for square in near if square in reach_of(s, tile))


def route(s: Delve, acts: Acts, goals: frozenset[Square]) -> Act | None:
    """This turn's move towards some squares: all the way if it can, jumping only if it must."""
    hazards = layout.hazards(s)
    goals = goals - routes.doomed(s) or goals
    arriving = [act for act in acts["move"] if act.path[-1] in goals]
    steps = guide.safe_steps(s, goals)
    round_about = steps.keys().isdisjoint(hazards.keys() - goals) and not fighting(s)
    if round_about:
        arriving = [act for act in arriving if hazards.keys().isdisjoint(act.path[:-1])]
    if arriving:
        return min(arriving, key=lambda act: (not hazards.keys().isdisjoint(act.path), len(act.path)))
    return guide.toward(s, acts, steps)
