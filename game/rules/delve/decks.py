"""Which cards a quest's decks are made of."""

from collections.abc import Mapping

from game.content.magic import ChaosSpell
from game.content.quests import Quest
from game.content.schema import Pack, Passage, Treasure


def every_copy(entries: Mapping[str, ChaosSpell | Passage | Treasure]) -> tuple[str, ...]:
    return tuple(key for key, card in entries.items() for _ in range(card.count))


def _numbered(card: str, count: int) -> list[str]:
    """Room cards differ even when their rooms are alike, as one of them holds the stairs."""
    return [card if n == 1 else f"{card}#{n}" for n in range(1, count + 1)]


def printed(card: str) -> str:
    """The entry that a copy was printed from."""
    return card.partition("#")[0]


def copy_name(name: str, card: str) -> str:
    """As in "Cellar 2", for the card `cellar#2`."""
    return f"{name} {card.partition('#')[2]}".strip()


def room_stock(cards: Pack, quest: Quest) -> list[str]:
    rooms = ((key, room) for key, room in cards.rooms.items() if room.plain or not quest.plain_rooms)
    usable = ((key, room) for key, room in rooms if cards.chaos_spells or not room.caster)
    return [card for key, room in usable for card in _numbered(key, room.count)]


def usual_monsters(cards: Pack, quest: Quest, heroes: int) -> dict[str, int]:
    """RQ-59: the copies of each card that the quest allows, before the player has his say."""

    def allowed(kind: str) -> bool:
        castless = cards.monsters[kind].caster and not cards.chaos_spells
        return not castless and (not quest.only_monsters or kind in quest.only_monsters)

    return {
        key: card.count if card.lone_hero or heroes > 1 or quest.every_monster else 0
        for key, card in cards.monster_cards.items()
        if all(map(allowed, card.monsters))
    }


def single(cards: Pack, card: str, *, casters: bool) -> str:
    """The monster of a card that shows one alone."""
    kind, *others = cards.monster_cards[card].monsters
    return "" if others or (cards.monsters[kind].caster and not casters) else kind
