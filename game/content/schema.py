"""What a pack may say. docs/pack-reference.md describes each field."""

import re
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from game.board.grid import Cell, block, bounds
from game.board.placing import Port, Shape
from game.board.state import Colour
from game.content import castle, guild, shapes
from game.content.events import Event, EventTable
from game.content.fields import D6, Body, Copies, Entry, Face, Gold, Id, Ids, Name, Prose, Small, section
from game.content.magic import ChaosSpell, Condition, Item, MagicCard, Spell
from game.content.quests import Quest

MOST_CONTENTS, MOST_DOORS = 20, 4  # Of a room, and of a passage.

Span = Annotated[int, Field(ge=1, le=12)]
Exits = Annotated[tuple[tuple[Small, Small, shapes.Compass], ...], Field(max_length=shapes.MOST_EXITS)]
Photo = Annotated[str, Field(pattern=r"(?i)^[^./\\:\x00-\x1f][^/\\:\x00-\x1f]{0,99}\.(png|jpe?g|webp)$")]

_MONSTER_ROLL = re.compile(r"(?i)^(?:none|(?:([1-9])\+)?M([1-6]))$")
MonsterRoll = Annotated[str, Field(pattern=_MONSTER_ROLL.pattern)]


class Hero(Entry):
    name: Name
    text: Prose = ""
    defend: Small
    body: Body
    mind: Small
    guile: Small = 1
    items: Ids = ()
    elements: Ids = ()  # His usual picks. He takes as many as this lists.
    disarms: bool = False
    only_weapons: Ids | None = None
    armour: bool = True
    strength: castle.Stat = 3
    toughness: castle.Stat = 3
    initiative: castle.Stat = 3
    miner: bool = False  # He gets the best from a dwarf pick.


class Fighter(Entry):
    name: Name
    text: Prose = ""
    move: Small
    attack: Small
    defend: Small
    body: Body
    mind: Small
    shoots: Small = 0


class Mercenary(Fighter):
    price: Gold
    diagonal: bool = False
    disarms: bool = False


class Monster(Fighter):
    figures: Annotated[int, Field(ge=1, le=40)] = 4
    figure: Id | None = None  # Another monster whose figures it shares.
    undead: bool = False
    caster: bool = False
    points: Small = 0  # Its cost as a minion of a secret chamber. With none it is never one.
    spells: Ids = ()  # A caster without them takes d6 from the Chaos deck.


class MonsterCard(Entry):
    name: Name
    monsters: Annotated[Ids, Field(min_length=1)]
    count: Copies = 1
    lone_hero: bool = True


class Furniture(Entry):
    name: Name
    size: tuple[Span, Span]
    blocks: bool = True
    arcane: bool = False  # A spellcaster who searches it may lose or gain a spell.


class Content(Entry):
    """One thing that a room card puts in its room."""

    prop: Id
    treasure: Small = 0
    on: Annotated[tuple[Face, ...], Field(max_length=6)] = ()  # Only on these faces of the room's d6.
    far: bool = False


class Furnishing(Entry):
    contents: Annotated[tuple[Content, ...], Field(max_length=MOST_CONTENTS)]


class Feature(Entry):
    prop: Id
    at: tuple[Small, Small]


def read_monster_roll(written: str) -> tuple[int, int]:
    """Cards drawn regardless, and the face from which each hero's d6 draws another (0: no roll)."""
    roll = _MONSTER_ROLL.match(written)
    assert roll
    return int(roll[1] or 0), int(roll[2] or 0)


class Tile(Entry):
    name: Name
    count: Copies = 1
    monsters: MonsterRoll = "none"
    tint: Colour = "#a89272"
    exits: Exits = ()
    photo: Photo | None = None

    @property
    def monster_roll(self) -> tuple[int, int]:
        return read_monster_roll(self.monsters)


class Room(Tile):
    size: tuple[Span, Span]  # With `rows`, that of the box round them.
    rows: Annotated[tuple[Annotated[str, Field(pattern="^[#.]{1,12}$")], ...], Field(max_length=12)] = ()
    plain: bool = False
    contents: Annotated[tuple[Content, ...], Field(max_length=MOST_CONTENTS)] = ()
    furnishing: Id | None = None
    features: Annotated[tuple[Feature, ...], Field(max_length=20)] = ()
    traps: Annotated[int, Field(ge=0, le=6)] = 0
    search: Small = 1
    onward: bool = False
    monsters_near: Id | None = None
    caster: bool = False
    caster_spells: Small = 3

    @model_validator(mode="before")
    @classmethod
    def _measured(cls, raw: Any) -> Any:
        rows = raw.get("rows") if isinstance(raw, dict) and "size" not in raw else None
        if rows is None:
            return raw
        readable = isinstance(rows, list | tuple) and all(isinstance(row, str) for row in rows)
        # Faulty rows are left for their own field to report.
        cells = shapes.marks([row[: shapes.WIDEST] for row in rows[: shapes.WIDEST]]) if readable else {}
        return {**raw, "size": bounds(cells or [(0, 0)])[2:]}

    @cached_property
    def shape(self) -> Shape:
        """Without its features, whose sizes only the pack knows."""
        cells = shapes.floor(self.rows) if self.rows else tuple(block(*self.size))
        return Shape(cells, tuple(Port((cell,), side) for cell, side in shapes.walls(cells, self.exits)))

    @model_validator(mode="after")
    def _can_be_laid(self) -> Self:
        if bounds(self.shape.cells)[2:] != self.size:
            raise ValueError("size disagrees with rows; leave it out")
        _need_playable(self, shapes.room_unplayable(self.shape))
        return self


class Passage(Tile):
    rows: Annotated[tuple[Annotated[str, Field(pattern="^[#.EABC]{1,12}$")], ...], Field(max_length=12)]
    doors: Annotated[tuple[Annotated[int, Field(ge=0, le=MOST_DOORS)], ...], D6]

    @cached_property
    def shape(self) -> Shape:
        if not self.exits:
            ports = shapes.lettered_ends(self.rows)
        elif set("".join(self.rows)) - set("#."):
            raise ValueError("mark the ends with letters or with exits, not with both")
        else:
            ports = shapes.ends(shapes.walls(shapes.floor(self.rows), self.exits))
        shapes.check_ends(ports)
        return Shape(shapes.floor(self.rows), ports)

    @model_validator(mode="after")
    def _can_be_laid(self) -> Self:
        _need_playable(self, shapes.passage_unplayable(self.shape))
        return self


def _need_playable(tile: Tile, why_not: str) -> None:
    if tile.count and why_not:
        raise ValueError(f"{why_not}; with count = 0 it is kept for mapping only")


class Treasure(Entry):
    name: Name
    text: Prose = ""
    count: Copies = 1
    kind: Literal["gold", "item", "trap", "monster"]
    gold: Gold = 0
    item: Id | None = None
    damage: Small = 1
    poison: bool = False
    event: Id | None = None  # With events, what else a trap does.

    @property
    def real(self) -> bool:
        return self.kind in ("gold", "item")

    @model_validator(mode="after")
    def _names_its_item(self) -> Self:
        if (self.kind == "item") != (self.item is not None):
            raise ValueError('kind = "item" and the field item go together')
        if self.event and self.kind != "trap":
            raise ValueError('only a card of kind = "trap" can have an event')
        return self


class About(Entry):
    """What the Packs tab says of a pack."""

    name: Name | None = None
    text: Prose = ""


class Pack(guild.Sections):
    heroes: dict[Id, Hero] = section()
    mercenaries: dict[Id, Mercenary] = section()
    monsters: dict[Id, Monster] = section()
    monster_cards: dict[Id, MonsterCard] = section()
    furniture: dict[Id, Furniture] = section()
    furnishings: dict[Id, Furnishing] = section()
    rooms: dict[Id, Room] = section()
    passages: dict[Id, Passage] = section()
    conditions: dict[Id, Condition] = section()
    spells: dict[Id, Spell] = section()
    chaos_spells: dict[Id, ChaosSpell] = section()
    items: dict[Id, Item] = section()
    magic_cards: dict[Id, MagicCard] = section()
    treasure: dict[Id, Treasure] = section()
    quests: dict[Id, Quest] = section()
    events: dict[Id, Event] = section()
    event_tables: dict[Id, EventTable] = section()
    castle_heroes: dict[Id, castle.CastleHero] = section()
    castle_tiles: dict[Id, castle.CastleTile] = section()
    castle_cards: dict[Id, castle.CastleCard] = section()
    castle_monsters: dict[Id, castle.CastleMonster] = section()
    castle_treasure: dict[Id, castle.CastleTreasure] = section()
    castle_rings: dict[Id, castle.CastleRing] = section()
    castle_amulets: dict[Id, castle.CastleAmulet] = section()
    castle_potions: dict[Id, castle.CastlePotion] = section()
    guild_monsters: dict[Id, Monster] = section()
    guild_monster_cards: dict[Id, MonsterCard] = section()

    def treasure_face(self, key: str) -> tuple[str, str]:
        """The words on a Treasure card, and the name of its picture."""
        card = self.treasure[key]
        if card.item:
            return card.text or self.items[card.item].text, f"items/{card.item}"
        return card.text, "items/gold" if card.gold else f"items/{key}"

    def tile_shape(self, tile: Room | Passage) -> Shape:
        return self.room_shape(tile) if isinstance(tile, Room) else tile.shape

    def room_shape(self, room: Room) -> Shape:
        def cells(feature: Feature) -> tuple[Cell, ...]:
            return tuple(block(*self.furniture[feature.prop].size, *feature.at))

        return room.shape._replace(features=tuple((f.prop, cells(f)) for f in room.features))


CASTLE_SECTIONS = frozenset(name for name in Pack.model_fields if name.startswith("castle_"))
GUILD_SECTIONS = frozenset(name for name in Pack.model_fields if name.startswith("guild_"))
DELVE_SECTIONS = frozenset(Pack.model_fields) - CASTLE_SECTIONS - GUILD_SECTIONS
