"""What is printed on each card of each deck."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.castle import MONSTER_CARDS, CastlePotion
from game.content.magic import Item
from game.content.schema import Content, Fighter, Pack, Passage, Room
from game.rules.castle import stock
from game.rules.castle.state import DRAGON, POTIONS, TREASURE, Setting
from game.rules.telling import monsters_of, plural


class Card(NamedTuple):
    name: str
    words: str = ""
    art: str = ""
    tile: str = ""  # An entry of the table's palette, shown in place of art.
    rows: tuple[tuple[str, str], ...] = ()  # A table, under the words.


class Deck(NamedTuple):
    name: str
    back: str
    cards: list[Card]


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _faces(faces: list[int]) -> str:
    run = len(faces) > 1 and faces == [*range(faces[0], faces[-1] + 1)]
    return f"{faces[0]}\u2013{faces[-1]}" if run else ", ".join(map(str, faces))


def _content(cards: Pack, content: Content) -> str:
    return (
        f"{_faces(sorted(content.on))}: " * bool(content.on)
        + cards.furniture[content.prop].name
        + " beyond the pits" * content.far
        + f" ({content.treasure} Treasure)" * bool(content.treasure)
    )


def _room(cards: Pack, key: str, room: Room) -> Card:
    contents = [*room.contents, *(cards.furnishings[room.furnishing].contents if room.furnishing else ())]
    fixed = "; ".join(_content(cards, content) for content in contents if not content.on)
    rolled = _lines(*(_content(cards, content) for content in contents if content.on))
    words = _lines(
        f"A caster with {plural(room.caster_spells, 'spell')}. d6: 1 loses one, 6 gains one." * room.caster,
        monsters_of(room),
        f"They start by the {cards.furniture[room.monsters_near].name}." if room.monsters_near else "",
        fixed and f"{fixed}.",
        rolled and f"Furniture, by a d6:\n{rolled}",
        f"{plural(room.traps, 'hidden trap')}." * bool(room.traps),
        f"Search: {plural(room.search, 'Treasure card')}." * (room.search != 1),
        "A second door on a d6 of 4+." * room.onward,
    )
    return Card("{} ({}\u00d7{})".format(room.name, *room.size), words, tile=f"rooms/{key}")


def _passage(key: str, passage: Passage) -> Card:
    faces = {n: [face for face, doors in enumerate(passage.doors, 1) if doors == n] for n in passage.doors}
    doors = _lines(*(f"{_faces(on)}: {plural(count, 'door')}" for count, on in faces.items()))
    said = f"Roll a d6.\n{doors}" if len(faces) > 1 else f"Doors: {passage.doors[0] or 'none'}."
    return Card(passage.name, _lines(said, monsters_of(passage)), tile=f"passages/{key}")


def _stats(monster: Fighter) -> str:
    return _lines(
        f"Attack {monster.attack} · Defend {monster.defend}",
        f"Move {monster.move} · Body {monster.body} · Mind {monster.mind}",
        f"Shoots with {monster.shoots} dice." * bool(monster.shoots),
    )


def _item(key: str, item: Item) -> Card:
    dice = f"Attack {item.attack}" if item.attack else f"Defend +{item.defend}" if item.defend else ""
    return Card(
        item.name, _lines(item.text or dice, f"Price: {item.price} gold" * bool(item.price)), f"items/{key}"
    )


def delve(cards: Pack) -> Iterator[Deck]:
    rooms = [_room(cards, key, r) for key, r in cards.rooms.items() for _ in range(r.count)]
    yield Deck("Room", "room", rooms)
    yield Deck(
        "Passage", "passage", [_passage(k, p) for k, p in cards.passages.items() for _ in range(p.count)]
    )
    monsters = []
    for group in cards.monster_cards.values():
        kinds = {key: cards.monsters[key] for key in group.monsters}
        heads = {k: f"{group.monsters.count(k)} \u00d7 {m.name}" for k, m in kinds.items()}
        words = _lines(*(_lines(heads[k] * (len(group.monsters) > 1), _stats(m)) for k, m in kinds.items()))
        words = _lines(
            words, "A caster: d6 Chaos spells." * any(m.caster and not m.spells for m in kinds.values())
        )
        words = _lines(words, "Left out against a lone hero." * (not group.lone_hero))
        monsters += [Card(group.name, words, f"figures/{group.monsters[0]}")] * group.count
    yield Deck("Monster", "monster", monsters)
    treasure = []
    for key, found in cards.treasure.items():
        words = found.text or (cards.items[found.item].text if found.item else "")
        picture = found.item or ("gold" if found.gold else key)
        treasure += [Card(found.name, words, f"items/{picture}")] * found.count
    yield Deck("Treasure", "treasure", treasure)
    spells = [
        Card(s.name, _lines(f"{s.element.title()} spell", s.text), f"spells/{key}")
        for key, s in cards.spells.items()
    ]
    yield Deck("Spell", "chaos", spells)
    chaos = cards.chaos_spells.items()
    yield Deck(
        "Chaos", "chaos", [Card(s.name, s.text, f"spells/{k}") for k, s in chaos for _ in range(s.count)]
    )
    hired = (
        Card(m.name, _lines(_stats(m), m.text, f"Price: {m.price} gold"), f"figures/{key}")
        for key, m in cards.mercenaries.items()
    )
    yield Deck("Mercenary", "monster", [*hired])
    yield Deck("Equipment", "treasure", [_item(key, item) for key, item in cards.items.items()])
    heroes = []
    for key, hero in cards.heroes.items():
        stats = f"Body {hero.body} · Mind {hero.mind} · Defend {hero.defend}"
        kit = ", ".join(cards.items[item].name for item in hero.items)
        heroes.append(Card(hero.name, _lines(stats, kit and f"Has: {kit}.", hero.text), f"figures/{key}"))
    yield Deck("Hero", "door", heroes)


def _potion(potion: CastlePotion) -> str:
    return (
        _lines(
            f"Regain {potion.heal} LP." * bool(potion.heal),
            "You die." if potion.damage >= 99 else f"Lose {potion.damage} LP." * bool(potion.damage),
            "Lose half your LP." * potion.halves,
            f"Miss {plural(potion.miss, 'turn')}." * bool(potion.miss),
            f"Take {plural(potion.turns, 'extra turn')}." * bool(potion.turns),
            f"+2 to all checks for {plural(potion.boon, 'turn')}." * bool(potion.boon),
        )
        or "No effect."
    )


def castle(cards: Pack, setting: Setting) -> Iterator[Deck]:
    piles = stock.piles(cards, setting)
    for deck in (*stock.DECKS, DRAGON):
        entries = (cards.castle_cards[key] for key in piles[deck])
        back = "monster" if deck == DRAGON else deck
        yield Deck(f"Castle {deck.title()}", back, [Card(e.name, e.text, e.art) for e in entries])
    charts = [
        Card(
            f"Monster Card {n + 1}",
            "Attack / Wait / Escape\nIts LP, Flees or Escaped\n(damage first, on Escape)",
            rows=tuple((monster.name, monster.cards[n]) for monster in cards.castle_monsters.values()),
        )
        for n in range(MONSTER_CARDS)
    ]
    yield Deck("Castle Monster", "monster", charts)
    pictures = {"gold": "items/treasure", "chest": "items/treasure-chest", "book": "items/book"}
    hoard = (cards.castle_treasure[key] for key in piles[TREASURE])
    yield Deck(
        "Dragon's Hoard",
        "treasure",
        [Card(t.name, t.text or f"Worth {t.gold} gold.", pictures[t.kind]) for t in hoard],
    )
    rings = [Card(r.name, r.text, f"items/ring-{r.power}") for r in cards.castle_rings.values()]
    yield Deck("Ring", "chaos", rings)
    amulets = [a for a in cards.castle_amulets.values() for _ in range(a.count)]
    yield Deck("Amulet", "chaos", [Card(a.name, a.text, f"items/amulet-{a.power}") for a in amulets])
    potions = (cards.castle_potions[key] for key in piles.get(POTIONS, ()))
    yield Deck("Potion", "chaos", [Card(p.name, _potion(p), "items/potion") for p in potions])
    heroes = []
    for key, h in cards.castle_heroes.items():
        stats = (
            f"LP {h.body} · Strength {h.strength} · Agility {h.agility}\nArmour {h.armour} · Luck {h.luck}"
        )
        heroes.append(Card(h.name, _lines(stats, h.text), f"figures/{key}"))
    yield Deck("Castle Hero", "door", heroes)
