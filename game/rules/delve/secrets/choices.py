"""SD-2..7: who may search a section for its secret door, his odds, and the exits that one may show."""

from collections.abc import Iterator
from fractions import Fraction

from game.board.state import Figure, Piece, Prop
from game.board.ways import FAR, ways
from game.content.schema import Pack
from game.rules.delve import dice, goal, layout
from game.rules.delve.choices import Act, Choices
from game.rules.delve.events.choices import is_bound
from game.rules.delve.perils import routes
from game.rules.delve.perils.state import Sought
from game.rules.delve.state import ARENA, Delve

FINDS_ON = 6
UNTYPED = ("secret-door", "far-door")  # Props, until the lantern shows what lies beyond.
GATHERED = 4  # Steps from an exit, for a hero who finds no room on its tile.


def section(s: Delve, cards: Pack, hero: Figure) -> str:
    """A tile or, as it is one of its own, a pit."""
    pit = routes.sunk(s, cards, hero.id)
    return f"{pit.id}@{pit.round}" if pit else layout.tile_of(s, hero).id


def stuck(s: Delve, cards: Pack, hero: Figure) -> bool:
    return bool(routes.sunk(s, cards, hero.id) or routes.lack(s, hero))


def reachable(s: Delve, hero: Figure) -> list[Piece]:
    """The sections that he has a route to, and that have a wall to search."""
    steps = ways(s).distances(hero.square)
    near = (tile for tile in layout.tiles(s) if not tile.hidden and any(at in steps for at in tile.squares))
    return [tile for tile in near if layout.door_edges(s, tile)]


def used_up(s: Delve, key: str, hero: str) -> str:
    sought = s.sought.get(key, Sought())
    if sought.found:
        return "door-found"
    return "searched" if hero in sought.heroes else ""


def disturbed(s: Delve, cards: Pack, hero: Figure) -> bool:
    """Whether a monster is on his section. None is in a pit, unless it is a fighting pit."""
    tile = layout.tile_of(s, hero)
    exposed = tile.kind == ARENA or not routes.sunk(s, cards, hero.id)
    return exposed and bool(layout.monsters_on(s, tile))


def bars_seeking(c: Choices) -> str:
    s, hero = c.s, c.hero
    if c.kit.employer:
        return "hired"
    if not (s.perils.secret_doors or stuck(s, c.cards, hero)):
        return "not-stuck"
    if is_bound(c):
        return "bound"
    if disturbed(s, c.cards, hero):
        return "monster-here"
    if bar := c.bars_action() or used_up(s, section(s, c.cards, hero), hero.id):
        return bar
    if hero.square in routes.doomed(s):
        return "caving-in"
    return "" if routes.sunk(s, c.cards, hero.id) or layout.door_edges(s, c.tile) else "no-wall"


def odds(s: Delve, cards: Pack, hero: Figure) -> tuple[Fraction, Fraction]:
    """That a search finds a door, and that it brings a trap or, with events alone, a monster."""
    bonus = dice.secrets(s, cards, hero)
    finds = dice.odds_on_d6(lambda face: face + bonus >= FINDS_ON)
    risky = bonus == 0 if s.perils.secret_doors else finds < 1
    return finds, Fraction(1 if risky else 0, 6)


def untyped(s: Delve) -> list[Prop]:
    return [prop for prop in layout.props(s) if prop.kind in UNTYPED]


def bars_exit(s: Delve, cards: Pack, door: Prop) -> str:
    if routes.anyone_held(s, cards):
        return "friend-held"
    steps, tile = ways(s).distances(door.squares[0]), ways(s).floor[door.squares[0]]
    near = (hero.square in tile.squares or steps.get(hero.square, FAR) <= GATHERED for hero in s.heroes())
    return "" if all(near) else "not-gathered"


def exits(c: Choices) -> Iterator[Act]:
    """SD-6: by an open exit the party may go home, or round to the entrance."""
    if c.kit.employer:
        return
    for door in routes.daylight(c.s):
        if not bars_exit(c.s, c.cards, door):
            yield Act("leave" if goal.outcome_now(c.s) == "won" else "give-up", door.id)
            yield Act("re-enter", door.id)
