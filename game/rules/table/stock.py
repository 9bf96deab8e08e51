"""What can be put on a free map, and the decks that can be drawn from beside it."""

from collections.abc import Iterator, Mapping
from typing import Any

from game.board.grid import block
from game.board.placing import Shape
from game.content.schema import Pack
from game.rules.castle import stock as castle
from game.rules.castle.options import Options
from game.rules.ruleset import Entry
from game.rules.table.state import HEROES, MONSTERS
from game.rules.telling import named

_FLOOR_MARKS = ("pit-trap", "spear-trap", "block-trap", "fallen-block", "corpse", "trapdoor", "chest-open")
_CASTLE_CREATURES = ("spider", "bats", "vampire", "doomshadow", "centipede", "scorpion", "snakes", "dragon")


def _tile(key: str, group: str, name: str, kind: str, shape: Shape, **more: Any) -> Entry:
    exits = [(port.cells, port.side) for port in shape.ports]
    arguments = {"kind": kind, "name": name, "cells": shape.cells, "exits": exits, "card": key, **more}
    return Entry(f"{group.lower()}/{key}", group, name, "tile", arguments)


def _tiles(cards: Pack) -> Iterator[Entry]:
    for key, room in cards.rooms.items():
        shape = cards.room_shape(room)
        yield _tile(key, "Rooms", room.name, "room", shape, tint=room.tint, features=shape.features)
    for key, passage in cards.passages.items():
        yield _tile(key, "Passages", passage.name, "passage", passage.shape, tint=passage.tint)
    for key, tile in cards.castle_tiles.items():
        shape = Shape(tuple(block(1, 2 if tile.kind == "chamber" else 1)))
        for layout in tile.layouts or ["oow" if tile.kind == "tower" else "ooo"]:
            name = f"{tile.name} {layout.upper()}" if len(tile.layouts) > 1 else tile.name
            yield _tile(
                f"{key}-{layout}", "Castle", name, tile.kind, shape, tint=tile.tint, edges=tile.edges(layout)
            )


def _prop(kind: str, name: str, size: tuple[int, int] = (1, 1), group: str = "Props") -> Entry:
    return Entry(f"prop/{kind}", group, name, "prop", {"kind": kind, "name": name, "size": size})


def _figure(side: str, kind: str, name: str, body: int = 1) -> Entry:
    arguments = {"kind": kind, "name": name, "side": side, "body": body}
    return Entry(f"{side}/{kind}", side.title(), name, "figure", arguments)


def _figures(cards: Pack) -> Iterator[Entry]:
    for kind, hero in (cards.heroes | cards.castle_heroes).items():
        yield _figure(HEROES, kind, hero.name, hero.body)
    for kind, monster in cards.monsters.items():
        yield _figure(MONSTERS, kind, monster.name, monster.body)
    names = {kind: monster.name for kind, monster in cards.castle_monsters.items()}
    for kind in dict.fromkeys((*names, *_CASTLE_CREATURES)):
        if kind not in cards.monsters:
            yield _figure(MONSTERS, kind, named(names, kind))


def palette(cards: Pack) -> list[Entry]:
    return [
        *_tiles(cards),
        Entry("door", "Fittings", "Door", "door", {}),
        Entry("open-door", "Fittings", "Open Door", "door", {"open": True}),
        Entry("secret-door", "Fittings", "Secret Door", "door", {"secret": True}),
        Entry("stairs-down", "Fittings", "Stairs Down", "stairs", {"way": "down"}),
        Entry("stairs-up", "Fittings", "Stairs Up", "stairs", {"way": "up"}),
        _prop("stairs", "Spiral Stairs", (2, 2), "Fittings"),
        _prop("entrance", "Entrance", (2, 1), "Fittings"),
        *(_prop(key, piece.name, piece.size) for key, piece in cards.furniture.items()),
        *(_prop(kind, named({}, kind)) for kind in _FLOOR_MARKS),
        *_figures(cards),
    ]


def decks(cards: Pack) -> dict[str, list[str]]:
    """Every deck of the ruled games, whole."""
    sections: dict[str, Mapping[str, Any]] = {
        "rooms": cards.rooms,
        "passages": cards.passages,
        "monsters": cards.monster_cards,
        "treasure": cards.treasure,
    }
    found = {
        deck: [key for key, card in section.items() for _ in range(card.count)]
        for deck, section in sections.items()
    }
    piles = castle.piles(cards, Options().setting())
    return found | {f"castle-{deck}": pile for deck, pile in piles.items() if deck != "monster"}
