"""What a Delve's cards must agree on, once every pack is laid."""

from collections.abc import Iterator
from typing import Any

from game.board.grid import connected, outline
from game.content.fields import LARGEST_DECK
from game.content.schema import Pack, Room
from game.engine.errors import unknown

# The rules place these themselves, and know them by their kind.
NOT_FURNITURE = (
    *("room", "passage", "entrance", "stairs", "corpse", "item"),
    *("trap", "pit-trap", "spear-trap", "block-trap", "fallen-block"),
    *("deep-pit", "spiked-pit", "snake-pit", "well", "portcullis", "locked-door", "magic-door"),
    *("braced-door", "rubble", "cave-in", "daylight", "short-cut", "secret-door", "far-door"),
)


def _references(pack: Pack) -> Iterator[tuple[str, str, str, str, list[str | None]]]:
    """Section, entry, field, what kind of thing it names, and the names."""
    for key, hero in pack.heroes.items():
        yield "heroes", key, "items", "item", [*hero.items]
        yield "heroes", key, "only_weapons", "item", [*(hero.only_weapons or ())]
        yield "heroes", key, "elements", "element", [*hero.elements]
    for key, monster in pack.monsters.items():
        yield "monsters", key, "figure", "monster", [monster.figure]
        yield "monsters", key, "spells", "chaos spell", [*monster.spells]
    for key, spell in pack.chaos_spells.items():
        yield "chaos_spells", key, "summons", "monster", [kind for row in spell.summons or () for kind in row]
        yield "chaos_spells", key, "effect", "condition", [spell.effect.condition if spell.effect else None]
    for key, item in pack.items.items():
        yield "items", key, "bane", "monster", [*item.bane]
        yield "items", key, "like", "item", [item.like]
        yield "items", key, "scroll", "spell", [item.scroll]
    for key, magic in pack.magic_cards.items():
        yield "magic_cards", key, "item", "item", [magic.item]
    for key, card in pack.monster_cards.items():
        yield "monster_cards", key, "monsters", "monster", [*card.monsters]
    for key, furnishing in pack.furnishings.items():
        yield "furnishings", key, "contents", "furniture", [content.prop for content in furnishing.contents]
    for key, room in pack.rooms.items():
        yield "rooms", key, "contents", "furniture", [content.prop for content in room.contents]
        yield "rooms", key, "features", "furniture", [feature.prop for feature in room.features]
        yield "rooms", key, "monsters_near", "furniture", [room.monsters_near]
        yield "rooms", key, "furnishing", "furnishing", [room.furnishing]
    for section, usable in (("spells", pack.spells), ("items", pack.items)):
        for key, thing in usable.items():
            effects = (effect for effect in (thing.effect, thing.otherwise) if effect)
            yield section, key, "effect", "condition", [effect.condition for effect in effects]
    for key, treasure in pack.treasure.items():
        yield "treasure", key, "item", "item", [treasure.item]
    for key, quest in pack.quests.items():
        yield "quests", key, "wandering", "monster", [quest.wandering]
        yield "quests", key, "only_monsters", "monster", [*quest.only_monsters]
        for objective in quest.objectives:
            yield "quests", key, "objectives", "monster", [objective.monster, *(objective.spawns or ())]
            yield "quests", key, "objectives", "item", [objective.item, *objective.drops]
            yield "quests", key, "objectives", "furniture", [objective.source]
        for prize in quest.prizes:
            yield "quests", key, "prizes", "item", [*prize.items, *(prize.table or ())]


def faults(pack: Pack) -> Iterator[tuple[str, str, str, str]]:
    known: dict[str, Any] = {
        "item": pack.items,
        "monster": pack.monsters,
        "furniture": pack.furniture,
        "furnishing": pack.furnishings,
        "condition": pack.conditions,
        "spell": pack.spells,
        "chaos spell": pack.chaos_spells,
        "element": {spell.element for spell in pack.spells.values()},
    }
    for section, entry, field, noun, names in _references(pack):
        for name in names:
            if name and name not in known[noun]:
                yield section, entry, field, unknown(noun, name, known[noun])
    for key, room in pack.rooms.items():
        if why := _floor_fault(pack, room):
            yield "rooms", key, "features", why
    for key in sorted(pack.furniture.keys() & NOT_FURNITURE):
        yield "furniture", key, "", "the rules use this id; choose another"
    for key, quest in pack.quests.items():
        for prize in (pack.items[objective.item] for objective in quest.objectives if objective.item):
            if prize.effect or prize.thrown or prize.scroll or prize.master_key:
                yield "quests", key, "objectives", f"the {prize.name} can be used up; choose a lasting item"
    for section, usable in (("spells", pack.spells), ("items", pack.items)):
        for key, thing in usable.items():
            for effect in filter(None, (thing.effect, thing.otherwise)):
                if (
                    effect.target == "hero"
                    and effect.condition
                    and pack.conditions[effect.condition].helpless
                ):
                    yield section, key, "effect", "only a monster can be made helpless"
    for key, item in pack.items.items():
        if any(effect and effect.target != "hero" for effect in (item.effect, item.otherwise)):
            yield "items", key, "effect", "a potion works on the hero who drinks it"
    for section in ("monster_cards", "rooms", "passages", "treasure"):
        if not 0 < sum(card.count for card in getattr(pack, section).values()) <= LARGEST_DECK:
            yield section, "", "", f"a deck holds between 1 and {LARGEST_DECK} cards"


def _floor_fault(pack: Pack, room: Room) -> str:
    shape = pack.room_shape(room)
    printed = [cell for _, cells in shape.features for cell in cells]
    solid = {cell for kind, cells in shape.features if pack.furniture[kind].blocks for cell in cells}
    if not set(printed) <= set(shape.cells):
        return "a feature lies outside the room; at counts from [0, 0]"
    if len(set(printed)) < len(printed):
        return "two features overlap; move one"
    if shape.ports and all(port.cells[0] in printed for port in shape.ports):
        return "they cover every exit; clear one"
    if all(cell in printed for cell, _ in outline(shape.cells)):
        return "no square by a wall is left for the door; clear one"
    return "" if connected(set(shape.cells) - solid) else "they cut the floor in two; leave a way round"
