"""The faces of the cards that a Delve and a free map both draw."""

from game.content.schema import Pack
from game.ui.play.tabletop import Card


def treasure_card(cards: Pack, key: str) -> Card:
    found = cards.treasure[key]
    words = found.text or (cards.items[found.item].text if found.item else "")
    return Card("treasure", found.name, words, f"items/{found.item or ('gold' if found.gold else key)}")


def monster_card(cards: Pack, key: str) -> Card:
    group = cards.monster_cards[key]
    first = cards.monsters[group.monsters[0]]
    words = f"Attack {first.attack}\nDefend {first.defend}\nBody {first.body}\nMove {first.move}"
    return Card("monster", group.name, words, f"figures/{group.monsters[0]}")
