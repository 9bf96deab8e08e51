"""RQ-3 and HQ-24..25: heroes and mercenaries join the party."""

from collections import Counter
from dataclasses import replace

from game.board.grid import Square
from game.board.state import Figure
from game.board.ways import ways
from game.rules.delve import layout
from game.rules.delve.facts import Appeared, Marked
from game.rules.delve.options import Goods, picks
from game.rules.delve.procedures import arrivals
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import HEROES, Kit, Profile


def enlist_party(t: Table, squares: list[Square]) -> None:
    options = t.options
    for at, (kind, elements) in enumerate(zip(options.heroes, picks(t.cards, options), strict=True)):
        name = options.names[at] if at < len(options.names) else ""
        goods = options.carried[at] if at < len(options.carried) else None
        enlist(t, kind, squares[at], name, elements, goods)


def enlist(
    t: Table,
    kind: str,
    square: Square,
    name: str = "",
    elements: tuple[str, ...] | None = None,
    goods: Goods | None = None,
) -> None:
    hero = t.cards.heroes[kind]
    key, numbered = arrivals.christen(t.state, kind, hero.name, numbered=False)
    chosen = hero.elements if elements is None else elements
    # Two picks of one element give two copies of its spells.
    spells = tuple(card for card, spell in t.cards.spells.items() for pick in chosen if spell.element == pick)
    goods = goods or Goods(gold=t.options.gold, items=hero.items)
    figure = Figure(key, kind, name or numbered, HEROES, "player", square, hero.body, hero.body)
    profile = Profile(
        move=2,
        attack=1,
        defend=hero.defend,
        mind=hero.mind,
        max_mind=hero.mind,
        blocks="white",
        caster=bool(chosen),
        guile=hero.guile,
        strength=hero.strength,
        toughness=hero.toughness,
        initiative=hero.initiative,
        miner=hero.miner,
    )
    t.emit(Appeared(figure, profile, Kit(goods.gold, goods.items, spells, book=spells), rule="RQ-3"))
    remember(t, key, goods)


def remember(t: Table, hero: str, goods: Goods) -> None:
    """EV-49 and EV-100: what events have left on him."""
    for condition, copies in Counter(goods.conditions).items():
        t.set_copies(hero, condition, copies, rule="EV-100")
    for event in goods.met:
        t.emit(Marked("met", event, hero, rule="EV-49"))


def hire(t: Table, hero: str, kind: str) -> None:
    s, m = t.state, t.cards.mercenaries[kind]
    key, name = arrivals.christen(s, kind, m.name)
    doorway = layout.doorway(s)
    square = next(iter(layout.free(s, ways(s).spread(doorway))), doorway[0])
    profile = Profile(
        m.move, m.attack, m.defend, m.mind, m.mind, "white", m.shoots, diagonal=m.diagonal, disarms=m.disarms
    )
    figure = Figure(key, kind, name, HEROES, "player", square, m.body, m.body)
    t.emit(Appeared(figure, replace(profile, fixed=True), Kit(employer=hero), rule="HQ-25"))
