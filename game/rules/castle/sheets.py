"""Heroes, tiles, cards and decks, as the window shows them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.board.state import Piece
from game.content.schema import Pack
from game.content.shapes import COMPASS
from game.engine.facts import Drew, Fact
from game.rules.castle import layout, odds, stock, words
from game.rules.castle.facts import Gained, Identified, MonsterRead
from game.rules.castle.state import AMULET_GOLD, DRAGON, POTIONS, TILES, TREASURE, Castle, Item, Tally
from game.rules.telling import plural


class Thing(NamedTuple):
    art: str
    name: str
    text: str
    copies: int = 1


class Card(NamedTuple):
    back: str
    name: str
    text: str
    art: str


STATS = ("strength", "agility", "armour", "luck")
_MISSILES = {
    "arrows": Thing("items/arrows", "Arrows", "Shoot before the Monster card, and again after it."),
    "shuriken": Thing("items/shuriken", "Shuriken", "Thrown like arrows; half are found again."),
    "daggers": Thing(
        "items/dagger", "Daggers", "Two throws in three hit, for d6 LP. With none he is unarmed."
    ),
}
_TIMERS: dict[Tally, Thing] = {
    "missed": Thing("icons/asleep", "Missing turns", "Turns still to be missed."),
    "bonus": Thing("items/potion", "Haste", "An extra turn follows this one."),
    "boon": Thing("items/potion", "Prowess", "Turns left of +2 to all checks."),
}
_TREASURE_ART = {"gold": "items/treasure", "chest": "items/treasure-chest", "book": "items/book"}


def stats(view: Castle, hero: str) -> list[tuple[str, str]]:
    scores = [(stat, str(odds.score(view, hero, stat))) for stat in STATS]
    return [*scores, ("gold", str(view.kits[hero].gold))]


def treasure(cards: Pack, key: str) -> Thing:
    counter = cards.castle_treasure[key]
    return Thing(_TREASURE_ART[counter.kind], counter.name, counter.text or f"Worth {counter.gold} gold.")


def thing_of(cards: Pack, item: Item) -> Thing:
    if item.deck == TREASURE and item.card in cards.castle_treasure:
        return treasure(cards, item.card)
    if card := item.deck and cards.castle_cards.get(item.card):
        return Thing(card.art, card.name, card.text)
    if worn := (cards.castle_rings if item.kind == "ring" else cards.castle_amulets).get(item.card):
        return Thing(f"items/{item.kind}-{worn.power}", worn.name, worn.text)
    return Thing("items/amulet", "Unknown amulet", f"It has yet to show its power. Worth {AMULET_GOLD} gold.")


def belongings(view: Castle, cards: Pack, hero: str) -> list[Thing]:
    kit, figure, things = view.kits[hero], view.anyone(hero), []
    if hero in view.figures:
        told = (words.CONDITIONS[held] for held in figure.conditions if held in words.CONDITIONS)
        things += [Thing(condition.art, condition.name, condition.text) for condition in told]
        things += [
            thing._replace(copies=n) for what, thing in _TIMERS.items() if (n := view.tally(hero, what))
        ]
    entry = cards.castle_heroes.get(figure.kind)
    if entry and entry.companion and (body := view.tally(hero, "companion")):
        text = "Takes her wounds in fights, and scouts ahead." if view.escorted(hero) else "Waits below."
        things.append(Thing("figures/flame-bright", entry.companion.name, f"{body} LP. {text}", body))
    if left := view.tally(hero, "missiles"):
        things += [thing._replace(copies=left) for power, thing in _MISSILES.items() if power in kit.powers]
    held = Counter(thing_of(cards, item) for item in kit.items if item.kind != "gold")
    things += [thing._replace(copies=copies) for thing, copies in held.items()]
    if values := sorted((item.gold for item in kit.items if item.kind == "gold"), reverse=True):
        text = f"{sum(values)} gold: {', '.join(map(str, values))}."
        things.append(Thing("items/treasure", "Treasure", text, len(values)))
    return things


def about_hero(cards: Pack, kind: str) -> str:
    hero = cards.castle_heroes.get(kind)
    if not hero:
        return ""
    return f"{hero.text} Starts with a ring." if hero.ring else hero.text


def about_tile(view: Castle, cards: Pack, piece: Piece) -> str:
    lines, square = [stock.entry_of(cards, piece).text], piece.squares[0]
    if piece.kind == "chamber":
        if square.level == 1 and view.setting.levels > 1:
            lines.append("On this level you draw three counters and keep the poorest two.")
        elif square.level > 2:
            lines.append(f"On this level you draw {square.level} counters and keep any two.")
        lines.append(f"The pool holds {plural(view.dragon, 'sleeping counter')}.")
    if piece.kind == "chasm":
        deep = view.setting.levels > 1
        lines.append(
            "Jumping it takes an Agility check on a d10; failure kills." if deep else "It cannot be crossed."
        )
    if piece.kind in layout.SIDED and layout.beyond(view, square, layout.DOWN):
        lines.append("It can be climbed to the level below.")
    for way, name in layout.WAYS.items():
        if flight := layout.stairs(view, square, way):
            side = f", from its {COMPASS[flight.rotation]} side" if piece.kind in layout.SIDED else ""
            lines.append(f"{flight.name} lead {name}{side}.")
    return " ".join(lines)


def card_of(fact: Fact, cards: Pack) -> Card | None:
    """The card or counter that a fact turns over."""
    match fact:
        case Drew() if fact.deck in (*stock.DECKS, DRAGON) and (card := cards.castle_cards.get(fact.card)):
            return Card("monster" if fact.deck == DRAGON else fact.deck, card.name, card.text, card.art)
        case Drew() if fact.deck == POTIONS and (potion := cards.castle_potions.get(fact.card)):
            return Card("treasure", potion.name, "", "items/potion")
        case Gained(item=Item(deck="treasure")) | Identified():
            art, name, text, _ = thing_of(cards, fact.item)
            return Card("treasure", name, text, art)
        case MonsterRead() if monster := cards.castle_monsters.get(fact.monster):
            peace = "You get away." if fact.declared == "escape" else "It flees."
            text = f"It fights, with {fact.body} LP." if fact.body else peace
            return Card("monster", monster.name, text, f"figures/{fact.monster}")
    return None


def decks(view: Castle) -> list[tuple[str, str, int]]:
    """Scouted tiles are out of the bag, though the state keeps them in it."""
    named = ((TILES, "Tiles"), ("room", "Rooms"), ("search", "Search"), (TREASURE, "Hoard"))
    out = {TILES: len(view.scouted)}
    return [(pile, name, len(view.piles.get(pile, ())) - out.get(pile, 0)) for pile, name in named]


def exits(edges: Sequence[str]) -> str:
    """Of a tile held with its entry towards you."""
    ways = {"west": "left", "north": "ahead", "east": "right"}
    seen = [(way, edges[COMPASS.index(side)]) for side, way in ways.items()]
    if all(edge == "door" for _, edge in seen):
        return "three doors"
    said = [f"door {way}" if edge == "door" else way for way, edge in seen if edge != "wall"]
    return ", ".join(said) or "dead end"
