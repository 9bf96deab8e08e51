"""HQ-8 and HQ-12: gold and items change hands."""

from game.board.grid import Square
from game.board.state import Figure
from game.board.ways import ways
from game.rules.delve import goal, layout
from game.rules.delve.facts import Gained, GoldChanged, Lost
from game.rules.delve.procedures.table import Table


def pay(t: Table, hero: str, gold: int, *, rule: str) -> None:
    if gold:
        t.emit(GoldChanged(hero, t.state.kits[hero].gold + gold, gold, rule=rule))


def shares(gold: int, heroes: list[str]) -> dict[str, int]:
    """The odd coins go to those first in the party."""
    each, odd = divmod(gold, len(heroes))
    return {hero: each + (at < odd) for at, hero in enumerate(heroes)}


def hand_over(t: Table, giver: str, taker: str, item: str) -> None:
    t.emit(Lost(giver, item, "given", rule="HQ-8"))
    t.emit(Gained(taker, item, rule="HQ-8"))


def set_down(t: Table, item: str, near: Square) -> None:
    t.place("item", t.cards.items[item].name, (layout.nearest_bare(t.state, near),), item=item, rule="HQ-12")


def bequeath(t: Table, dead: Figure) -> None:
    """The nearest hero on his tile has his goods. With none there they are lost, but for a quest item."""
    s, kit = t.state, t.state.kits[dead.id]
    steps = ways(s).distances(dead.square)
    beside_him = layout.heroes_on(s, layout.tile_of(s, dead))
    heir = min(beside_him, key=lambda hero: steps.get(hero.square, 0), default=None)
    pay(t, dead.id, -kit.gold, rule="HQ-12")
    if heir:
        pay(t, heir.id, kit.gold, rule="HQ-12")
    for item in kit.items:
        t.emit(Lost(dead.id, item, "fell", rule="HQ-12"))
        if item in goal.quest_items(s):
            set_down(t, item, dead.square)
        elif heir:
            t.emit(Gained(heir.id, item, rule="HQ-12"))
