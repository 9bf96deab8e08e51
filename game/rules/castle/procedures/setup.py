"""Lays out the castle and brings the heroes to their Towers."""

from game.board.facts import Laid, LevelSet
from game.board.grid import Square
from game.board.state import Edge, Figure, Piece
from game.engine.facts import Shuffled
from game.engine.prompt import Option
from game.rules.castle import layout, options, stock
from game.rules.castle.facts import Began, Dragon, Gained, Joined
from game.rules.castle.procedures import stairways
from game.rules.castle.procedures.table import Table
from game.rules.castle.state import House, Item, Kit

EXTRA_ARROWS = 2


async def set_up(t: Table) -> None:
    setting = t.options.setting()
    t.emit(Began(setting, rule="DQ-2"))
    _build(t, setting.levels)
    for pile, cards in stock.piles(t.cards, setting).items():
        t.emit(Shuffled(pile, tuple(cards), rule="DQ-12"))
    t.emit(Dragon("settled", t.sleepers, rule="DQ-40"))
    if setting.levels > 1:
        t.tell("", "briefing", rule="DD-4")
    roster = options.roster(t.cards)
    for hero in t.options.heroes:
        await _join(t, *roster[hero])


def _build(t: Table, levels: int) -> None:
    for level in range(1, levels + 1):
        t.emit(LevelSet(level, layout.FULL if level <= 2 else layout.INNER, rule="DQ-1"))
        if level > 1 or levels < 3 or t.options.top_chamber:
            squares = tuple(Square(level, 0, *cell) for cell in layout.CHAMBER)
            _lay(t, "chamber", f"chamber-{level}", squares, 0, "open")
    for rotation, (corner, square) in enumerate(layout.TOWERS.items()):
        _lay(t, "tower", f"tower-{corner}", (square,), rotation, "wall")
    deepest = t.state.extents[levels]
    for level in range(2, levels + 1):
        for y in (deepest.top, deepest.top + deepest.height - 1):
            square = Square(level, 0, layout.CHAMBER[0][0], y)
            stairways.mark(t, square, layout.UP, rule="DD-2" if levels == 2 else "DD-N5")


def _lay(t: Table, kind: str, key: str, squares: tuple[Square, ...], rotation: int, back: Edge) -> None:
    entry = t.cards.castle_tiles[kind]
    piece = Piece(key, kind, kind, entry.name, squares, rotation, entry.tint, ("open", "open", back, back))
    t.emit(Laid(piece, rule="DQ-1"))


async def _join(t: Table, key: str, name: str) -> None:
    s, hero = t.state, t.cards.castle_heroes[key]
    free = [Option(corner, at) for corner, at in layout.TOWERS.items() if not layout.occupant(s, at, key)]
    square: Square = await t.ask("tower", key, free)
    figure = Figure(key, key, name, "heroes", "player", square, hero.body, hero.body)
    t.emit(Joined(figure, Kit(hero.strength, hero.agility, hero.armour, hero.luck, hero.powers), rule="DQ-3"))
    extra = EXTRA_ARROWS if "arrows" in hero.powers and s.house(House.SIX_ARROWS) else 0
    t.tally(key, "missiles", hero.missiles + extra, rule="DQ-46")
    t.tally(key, "companion", hero.companion.body if hero.companion else 0, rule="DQ-46")
    taken = {item.card for kit in s.kits.values() for item in kit.items}
    rings = [
        Option(card, Item("", card, "ring", power=ring.power))
        for card, ring in t.cards.castle_rings.items()
        if card not in taken and (ring.power != "teleportation" or s.setting.levels > 1)
    ]
    if hero.ring and rings:
        t.emit(Gained(key, await t.ask("ring", key, rings), rule="DQ-44"))
