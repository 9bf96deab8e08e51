"""The built-in cards against the rulebook's tables."""

from collections import Counter

from game.board.grid import bounds
from game.content import loader

CARDS = loader.built_in()


def test_the_monsters():
    """HQ-2, RQ-Q1. Vermin come only with events."""
    assert {
        key: (m.move, m.attack, m.defend, m.body, m.mind, m.figures, m.undead)
        for key, m in CARDS.monsters.items()
        if not (m.caster or m.figure or key in ("rat", "spider", "giant-spider"))
    } == {
        "goblin": (10, 2, 1, 1, 1, 6, False),
        "orc": (8, 3, 2, 1, 2, 8, False),
        "fimir": (6, 3, 3, 2, 3, 3, False),
        "skeleton": (6, 2, 2, 1, 0, 4, True),
        "zombie": (5, 2, 3, 1, 0, 2, True),
        "mummy": (4, 3, 4, 2, 0, 2, True),
        "chaos-warrior": (7, 4, 4, 3, 3, 4, False),
        "gargoyle": (6, 4, 5, 3, 4, 1, False),
        "mummy-lord": (6, 4, 5, 4, 3, 1, True),
    }


def test_the_casters():
    """RQ-60, RQ-Q1"""
    assert {
        key: (m.move, m.attack, m.defend, m.body, m.mind, m.figure or m.figures, set(m.spells))
        for key, m in CARDS.monsters.items()
        if m.caster
    } == {
        "warlock": (6, 2, 3, 2, 4, 1, set()),
        "elder-warlock": (7, 3, 3, 3, 5, "warlock", set()),
        "high-warlock": (8, 3, 4, 4, 6, "warlock", set()),
        "necromancer": (8, 5, 4, 4, 7, 1, {"summon-undead", "cloud-of-chaos", "fear"}),
    }


def test_the_monster_deck():
    """RQ-59, and RQ-9: a card for each figure."""
    deck = [card for card in CARDS.monster_cards.values() for _ in range(card.count)]
    kinds = [[CARDS.monsters[kind] for kind in card.monsters] for card in deck]
    singles = Counter(one for one, *more in kinds if not (more or one.caster))
    assert (len(deck), sum(card.lone_hero for card in deck), singles.total()) == (38, 29, 30)
    assert all(copies == monster.figures for monster, copies in singles.items())
    assert sum(card[0].undead for card in kinds) == 10 and sum(card[0].name == "Orc" for card in kinds) == 9
    assert sorted(card.monsters for card in deck if card.monsters[1:]) == [
        ("goblin", "goblin"),
        ("goblin", "goblin", "goblin-archer", "goblin-archer"),
        ("orc", "orc"),
        ("skeleton", "skeleton"),
        ("zombie", "zombie"),
    ]


def test_the_treasure_deck():
    """HQ-20"""
    deck = Counter()
    for card in CARDS.treasure.values():
        deck[card.gold or card.item or card.kind, card.real] += card.count
    assert deck == {
        **{(gold, True): 2 for gold in (15, 25, 35, 50)},
        **{(potion, True): 1 for potion in ("potion-strength", "potion-defence", "heroic-brew")},
        ("potion-healing", True): 3,
        ("trap", False): 4,
        ("monster", False): 6,
    }


def test_the_prices_of_potions():
    """HQ-19"""
    assert {key: item.price for key, item in CARDS.items.items() if item.effect and item.price} == {
        "potion-dexterity": 100,
        "potion-battle": 200,
        "antidote": 300,
        "minor-restoration": 500,
        "rejuvenation": 500,
        "full-restoration": 800,
    }


def test_the_sizes_of_furniture():
    """HQ-26"""
    sizes = {
        (3, 2): ("table", "alchemists-bench", "sorcerers-table", "tomb", "torture-rack"),
        (3, 1): ("bookcase", "cupboard", "weapon-rack", "fireplace"),
        (1, 1): ("chest", "throne"),
    }
    for size, kinds in sizes.items():
        assert {(CARDS.furniture[kind].size, CARDS.furniture[kind].blocks) for kind in kinds} == {
            (size, True)
        }


def test_the_passages():
    """RQ-55, RQ-2"""
    assert [
        (p.count, bounds(p.shape.cells)[2:], len(p.shape.cells), len(p.shape.ports), p.doors, p.monsters)
        for p in CARDS.passages.values()
    ] == [
        (10, (2, 6), 12, 2, (1, 1, 1, 1, 2, 2), "M6"),
        (3, (2, 6), 12, 2, (1,) * 6, "M6"),
        (2, (2, 6), 12, 2, (2,) * 6, "M5"),
        (5, (4, 4), 12, 2, (0, 0, 1, 1, 1, 1), "M6"),
        (3, (6, 4), 16, 3, (1,) * 6, "M6"),
    ]


def test_the_plain_rooms():
    """RQ-56"""
    plain = [room for room in CARDS.rooms.values() if room.plain for _ in range(room.count)]
    sizes = {
        roll: " ".join("{}x{}".format(*r.size) for r in plain if r.monsters == roll)
        for roll in ("M5", "1+M6")
    }
    assert sizes == {"M5": "3x3 3x3 3x4 3x4 3x5 3x6 4x4 4x4 4x5 4x5 4x6", "1+M6": "5x5 5x6 6x6"}
    assert [room.furnishing for room in plain] == ["plain"] * 14


def test_the_named_rooms():
    """RQ-57, RQ-2"""
    assert sum(room.count for room in CARDS.rooms.values()) == 26
    assert {
        key: (room.size, room.monsters, " ".join(f"{c.prop}:{c.treasure}" for c in room.contents))
        for key, room in CARDS.rooms.items()
        if not room.plain
    } == {
        "guardroom": ((4, 5), "1+M5", "table:0 weapon-rack:1"),
        "great-hall": ((6, 6), "1+M6", "table:0 fireplace:0 throne:2"),
        "library": ((4, 5), "M5", "bookcase:1 bookcase:1"),
        "crypt": ((4, 5), "M5", "tomb:2"),
        "laboratory": ((4, 4), "M5", "alchemists-bench:2"),
        "torture-chamber": ((4, 5), "M5", "torture-rack:0 chest:1"),
        "storeroom": ((3, 4), "M6", "cupboard:1"),
        "treasury": ((4, 4), "1+M5", "chest:2 chest:2 chest:2"),
        "trapped-gallery": ((3, 6), "none", "chest:2"),
        "chasm": ((4, 6), "M5", "chest:2"),
        "abyss": ((6, 6), "M5", ""),
        "sanctum": ((5, 5), "M6", "sorcerers-table:1"),
    }
