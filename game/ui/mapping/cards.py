"""A card drawn beside a free map, from any game's deck."""

from typing import Any

from game.content.schema import Pack
from game.engine.facts import Drew
from game.rules.castle.stock import printed
from game.rules.telling import monsters_of
from game.ui.play.faces import monster_card, treasure_card
from game.ui.play.tabletop import Card

_BACKS = {"rooms": "room", "passages": "passage", "monsters": "monster", "castle-dragon": "monster"}


def back_of(deck: str) -> str:
    return _BACKS.get(deck) or deck.removeprefix("castle-")


def card_of(drew: Drew, cards: Pack, name: str) -> Card:
    key = drew.card
    entry: Any
    if drew.deck == "rooms" and (entry := cards.rooms.get(key)):
        things = ", ".join(cards.furniture[content.prop].name for content in entry.contents)
        words = "{} by {}. ".format(*entry.size) + f"{monsters_of(entry)} {things}"
        return Card("room", name, words, "", cards.room_shape(entry).cells, entry.tint)
    if drew.deck == "passages" and (entry := cards.passages.get(key)):
        words = f"Doors by d6: {', '.join(map(str, entry.doors))}. {monsters_of(entry)}"
        return Card("passage", name, words, "", entry.shape.cells, entry.tint)
    if drew.deck == "monsters" and key in cards.monster_cards:
        return monster_card(cards, key)._replace(name=name)
    if drew.deck == "treasure" and key in cards.treasure:
        return treasure_card(cards, key)._replace(name=name)
    if drew.deck == "castle-tile" and (entry := cards.castle_tiles.get(printed(key))):
        return Card("tile", name, entry.text, f"tiles/{entry.kind}" if entry.kind != "room" else "cards/tile")
    if drew.deck != "castle-treasure" and (entry := cards.castle_cards.get(key)):
        return Card(back_of(drew.deck), name, entry.text, entry.art)
    return Card("treasure", name, "", "items/treasure")
