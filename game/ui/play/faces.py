"""The faces of the cards that a Delve and a free map both draw."""

from game.content.schema import Pack
from game.ui.play.tabletop import Card


def treasure_card(cards: Pack, key: str) -> Card:
    return Card("treasure", cards.treasure[key].name, *cards.treasure_face(key))


def monster_card(cards: Pack, key: str) -> Card:
    group = cards.monster_cards[key]
    first = cards.monsters[group.monsters[0]]
    words = f"Attack {first.attack}\nDefend {first.defend}\nBody {first.body}\nMove {first.move}"
    return Card("monster", group.name, words, f"figures/{group.monsters[0]}")
