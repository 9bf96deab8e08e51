"""What a Delve's cards must agree on, once every pack is laid."""

from collections.abc import Iterator

from game.board.grid import connected, outline
from game.content.faults import Flaw, Reference
from game.content.fields import LARGEST_DECK
from game.content.schema import Pack, Room

# The rules place these themselves, and know them by their kind.
NOT_FURNITURE = (
    *("room", "passage", "entrance", "stairs", "corpse", "item"),
    *("trap", "pit-trap", "spear-trap", "block-trap", "fallen-block"),
)
# And these in a game with events or secret doors, which is then refused.
EVENT_PROPS = (
    *("portcullis", "locked-door", "magic-door"),
    *("braced-door", "rubble", "cave-in", "daylight", "short-cut", "secret-door", "far-door"),
)


def references(pack: Pack) -> Iterator[Reference]:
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
        yield "furnishings", key, "contents.prop", "furniture", [each.prop for each in furnishing.contents]
    for key, room in pack.rooms.items():
        yield "rooms", key, "contents.prop", "furniture", [content.prop for content in room.contents]
        yield "rooms", key, "features.prop", "furniture", [feature.prop for feature in room.features]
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
            yield "quests", key, "objectives.monster", "monster", [objective.monster]
            yield "quests", key, "objectives.spawns", "monster", [*(objective.spawns or ())]
            yield "quests", key, "objectives.item", "item", [objective.item]
            yield "quests", key, "objectives.drops", "item", [*objective.drops]
            yield "quests", key, "objectives.source", "furniture", [objective.source]
        for prize in quest.prizes:
            yield "quests", key, "prizes.items", "item", [*prize.items]
            yield "quests", key, "prizes.table", "item", [*(prize.table or ())]


def faults(pack: Pack) -> Iterator[Flaw]:
    """It passes over the names that nothing has, which `references` finds."""
    for key, room in pack.rooms.items():
        if all(f.prop in pack.furniture for f in room.features) and (why := _floor_fault(pack, room)):
            yield "rooms", key, "features", why
    for key in sorted(pack.furniture.keys() & NOT_FURNITURE):
        yield "furniture", key, "", "the rules use this id; choose another"
    for key, quest in pack.quests.items():
        for prize in filter(None, (pack.items.get(objective.item or "") for objective in quest.objectives)):
            if not prize.lasting:
                yield "quests", key, "objectives", f"the {prize.name} can be used up; choose a lasting item"
    for section, usable in (("spells", pack.spells), ("items", pack.items)):
        for key, thing in usable.items():
            for effect in filter(None, (thing.effect, thing.otherwise)):
                held = pack.conditions.get(effect.condition or "")
                if effect.target == "hero" and held and held.helpless:
                    yield section, key, "effect", "only a monster can be made helpless"
    for key, item in pack.items.items():
        if any(effect and effect.target != "hero" for effect in (item.effect, item.otherwise)):
            yield "items", key, "effect", "a potion works on the hero who drinks it"
    for section in ("monster_cards", "rooms", "passages", "treasure"):
        if not 0 < (size := sum(card.count for card in getattr(pack, section).values())) <= LARGEST_DECK:
            fix = "lower a count" if size else "keep a card, or add one"
            yield section, "", "", f"a deck holds between 1 and {LARGEST_DECK} cards, not {size}; {fix}"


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
