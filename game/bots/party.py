"""Keeping a party together, for the careful bot and for heroes who follow the player's leader."""

from collections.abc import Iterable

from game.board.grid import Square
from game.board.state import Figure
from game.board.ways import FAR, ways
from game.content.schema import Pack
from game.rules.delve import dice, guide, layout
from game.rules.delve.choices import Act, Acts, heals
from game.rules.delve.perils import routes
from game.rules.delve.state import Delve

CLOSE = 2  # Steps from the leader at which a follower is content.
GATHERED = 5  # Steps from a door within which the party is at the opener's back.
LEFT_BEHIND = 8  # Steps from the leader beyond which a follower will jump a pit.
STEPS_IN_HAND = 5  # That a hero who has begun to move wants for going in.
PATIENCE = 3  # Rounds. Some stragglers never come.


def might(s: Delve, cards: Pack, hero: Figure) -> int:
    return max(weapon.attack for weapon in dice.weapons(s, cards, hero).values())


def potions(cards: Pack, items: Iterable[str]) -> int:
    """How many of them heal."""
    return sum(heals(cards.items[item].effect) for item in items)


def strongest(s: Delve, cards: Pack) -> Figure:
    """Of those that the active hero is not cut off from."""
    heroes = s.heroes()
    if s.obstacles and s.turn.actor in s.figures:
        steps = ways(s).distances(s.figures[s.turn.actor].square)
        heroes = [hero for hero in heroes if hero.square in steps] or heroes
    return max(heroes, key=lambda hero: hero.body + might(s, cards, hero))


def quiet_moves(s: Delve, acts: Acts) -> list[Act]:
    """Moves that risk no jump or trap and draw no passage or monster."""
    loud = layout.hazards(s).keys() | layout.thresholds(s) | routes.doomed(s)
    return [act for act in acts["move"] if loud.isdisjoint(act.path)]


def follow(s: Delve, acts: Acts, leader: Figure, keep_off: Iterable[Square] = ()) -> Act | None:
    """Close up on the leader, staying off the squares that he will need."""
    here, steps = s.figures[s.turn.actor].square, ways(s).distances(leader.square)
    needed = {door.square for door in layout.closed_doors(s)} | layout.open_ends(s).keys() | {*keep_off}
    needed |= {near for prop in s.props.values() if prop.treasure for near in beside(s, prop.squares)}
    needed |= routes.posts(s)
    if s.turn.moving or (steps.get(here, FAR) <= CLOSE and here not in needed):
        return None
    moves = [act for act in quiet_moves(s, acts) if act.path[-1] not in needed]
    best = min(moves, key=lambda act: (steps.get(act.path[-1], FAR), len(act.path)), default=None)
    if best and (here in needed or steps.get(best.path[-1], FAR) < steps.get(here, FAR)):
        return best
    return guide.toward(s, acts, steps, needed) if steps.get(here, FAR) > LEFT_BEHIND else None


def beside(s: Delve, squares: Iterable[Square]) -> list[Square]:
    """The squares from which a thing can be reached."""
    return [near for square in squares for near in ways(s)[square]]


def ready(s: Delve, party: Iterable[Figure]) -> bool:
    """Whether the active hero should open a door now: with his action in hand and the party at his back."""
    hero = s.figures[s.turn.actor]
    if s.kits[hero.id].acted:
        return False
    steps = ways(s).distances(hero.square)
    gathered = all(steps.get(friend.square, 0) <= GATHERED for friend in party)
    if s.turn.moving:
        return gathered and s.turn.steps >= STEPS_IN_HAND
    return gathered or s.turn.round % PATIENCE == 0
