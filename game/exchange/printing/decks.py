"""What is printed on each card of each deck."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from game.content.castle import MONSTER_CARDS, CastleHero, CastlePotion
from game.content.magic import Item
from game.content.schema import Content, Fighter, Hero, Mercenary, MonsterCard, Pack, Passage, Room
from game.rules.castle import stock
from game.rules.castle.state import DRAGON, POTIONS, TREASURE, Setting
from game.rules.telling import monsters_of, plural

_FATAL = 99  # As a potion's damage.
_HOARD_ART = {"gold": "items/treasure", "chest": "items/treasure-chest", "book": "items/book"}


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


def _copies(section: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    return ((key, entry) for key, entry in section.items() for _ in range(entry.count))


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _faces(faces: list[int]) -> str:
    run = len(faces) > 1 and faces == [*range(faces[0], faces[-1] + 1)]
    return f"{faces[0]}\u2013{faces[-1]}" if run else ", ".join(map(str, faces))


def _content(cards: Pack, content: Content) -> str:
    words = cards.furniture[content.prop].name
    if content.far:
        words += " beyond the pits"
    if content.treasure:
        words += f" ({content.treasure} Treasure)"
    return f"{_faces(sorted(content.on))}: {words}" if content.on else words


def _room(cards: Pack, key: str, room: Room) -> Card:
    contents = [*room.contents, *(cards.furnishings[room.furnishing].contents if room.furnishing else ())]
    fixed = "; ".join(_content(cards, content) for content in contents if not content.on)
    rolled = _lines(*(_content(cards, content) for content in contents if content.on))
    caster = f"A caster with {plural(room.caster_spells, 'spell')}. d6: 1 loses one, 6 gains one."
    words = _lines(
        caster if room.caster else "",
        monsters_of(room),
        f"They start by the {cards.furniture[room.monsters_near].name}." if room.monsters_near else "",
        fixed and f"{fixed}.",
        rolled and f"Furniture, by a d6:\n{rolled}",
        f"{plural(room.traps, 'hidden trap')}." if room.traps else "",
        f"Search: {plural(room.search, 'Treasure card')}." if room.search != 1 else "",
        "A second door on a d6 of 4+." if room.onward else "",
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
        f"Shoots with {monster.shoots} dice." if monster.shoots else "",
    )


def _item(key: str, item: Item) -> Card:
    dice = f"Attack {item.attack}" if item.attack else f"Defend +{item.defend}" if item.defend else ""
    price = f"Price: {item.price} gold" if item.price else ""
    return Card(item.name, _lines(item.text or dice, price), f"items/{key}")


def _monsters(cards: Pack, group: MonsterCard) -> Card:
    lines, kinds = [], {key: cards.monsters[key] for key in group.monsters}
    for key, monster in kinds.items():
        if len(group.monsters) > 1:
            lines.append(f"{group.monsters.count(key)} \u00d7 {monster.name}")
        lines.append(_stats(monster))
    if any(monster.caster and not monster.spells for monster in kinds.values()):
        lines.append("A caster: d6 Chaos spells.")
    if not group.lone_hero:
        lines.append("Left out against a lone hero.")
    return Card(group.name, _lines(*lines), f"figures/{group.monsters[0]}")


def _mercenary(key: str, hired: Mercenary) -> Card:
    return Card(hired.name, _lines(_stats(hired), hired.text, f"Price: {hired.price} gold"), f"figures/{key}")


def _hero(cards: Pack, key: str, hero: Hero) -> Card:
    stats = f"Body {hero.body} · Mind {hero.mind} · Defend {hero.defend}"
    kit = ", ".join(cards.items[item].name for item in hero.items)
    return Card(hero.name, _lines(stats, kit and f"Has: {kit}.", hero.text), f"figures/{key}")


def delve(cards: Pack) -> Iterator[Deck]:
    yield Deck("Room", "room", [_room(cards, *room) for room in _copies(cards.rooms)])
    yield Deck("Passage", "passage", [_passage(*passage) for passage in _copies(cards.passages)])
    yield Deck("Monster", "monster", [_monsters(cards, group) for _, group in _copies(cards.monster_cards)])
    treasure = [Card(found.name, *cards.treasure_face(key)) for key, found in _copies(cards.treasure)]
    yield Deck("Treasure", "treasure", treasure)
    spells = [
        Card(spell.name, _lines(f"{spell.element.title()} spell", spell.text), f"spells/{key}")
        for key, spell in cards.spells.items()
    ]
    yield Deck("Spell", "chaos", spells)
    chaos = [Card(spell.name, spell.text, f"spells/{key}") for key, spell in _copies(cards.chaos_spells)]
    yield Deck("Chaos", "chaos", chaos)
    yield Deck("Mercenary", "monster", [_mercenary(*hired) for hired in cards.mercenaries.items()])
    yield Deck("Equipment", "treasure", [_item(*item) for item in cards.items.items()])
    yield Deck("Hero", "door", [_hero(cards, *hero) for hero in cards.heroes.items()])


def _potion(potion: CastlePotion) -> Card:
    effects = (
        (potion.heal, f"Regain {potion.heal} LP."),
        (potion.damage, "You die." if potion.damage >= _FATAL else f"Lose {potion.damage} LP."),
        (potion.halves, "Lose half your LP."),
        (potion.miss, f"Miss {plural(potion.miss, 'turn')}."),
        (potion.turns, f"Take {plural(potion.turns, 'extra turn')}."),
        (potion.boon, f"+2 to all checks for {plural(potion.boon, 'turn')}."),
    )
    told = _lines(*(words for amount, words in effects if amount))
    return Card(potion.name, told or "No effect.", "items/potion")


def _castle_hero(key: str, hero: CastleHero) -> Card:
    words = _lines(
        f"LP {hero.body} · Strength {hero.strength} · Agility {hero.agility}",
        f"Armour {hero.armour} · Luck {hero.luck}",
        hero.text,
    )
    return Card(hero.name, words, f"figures/{key}")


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
    found = (cards.castle_treasure[key] for key in piles[TREASURE])
    hoard = [Card(t.name, t.text or f"Worth {t.gold} gold.", _HOARD_ART[t.kind]) for t in found]
    yield Deck("Dragon's Hoard", "treasure", hoard)
    rings = [Card(r.name, r.text, f"items/ring-{r.power}") for r in cards.castle_rings.values()]
    yield Deck("Ring", "chaos", rings)
    amulets = [Card(a.name, a.text, f"items/amulet-{a.power}") for _, a in _copies(cards.castle_amulets)]
    yield Deck("Amulet", "chaos", amulets)
    yield Deck("Potion", "chaos", [_potion(cards.castle_potions[key]) for key in piles.get(POTIONS, ())])
    yield Deck("Castle Hero", "door", [_castle_hero(*hero) for hero in cards.castle_heroes.items()])
