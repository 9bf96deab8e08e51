"""Attacks, gear and death."""

from fractions import Fraction

import pytest

from game.board.facts import ConditionChanged
from game.rules.delve import dice
from game.rules.delve.dice import damage_odds, defend_dice
from game.rules.delve.facts import GoldChanged, Lost
from tests.rules.scene import BLACK, CARDS, SKULL, WHITE, Scene, cards_with

SWING = "attack:orc-1:broadsword"


def test_the_faces_of_a_combat_die():
    """HQ-3"""
    skulls = [Scene("Bo").load(attack=[face]).do(SWING).body("orc-1") == 0 for face in range(1, 7)]
    black = [Scene("Bo").load(attack=SKULL, defend=[face]).do(SWING).body("orc-1") for face in range(1, 7)]
    white = [
        Scene("Bo").load(attack=SKULL, defend=[face, 1]).do("end").body("barbarian") == 8
        for face in range(1, 7)
    ]
    assert (sum(skulls), sum(white), sum(black)) == (3, 2, 1)
    assert [sum(face) for face in zip(skulls, white, black, strict=True)] == [1] * 6


@pytest.mark.parametrize(
    ("picture", "act", "victim", "pool", "chance"),
    [
        ("Bg", "attack:goblin-1:broadsword", "goblin-1", (3, 1, "black"), Fraction(13, 16)),
        ("Bo", SWING, "orc-1", (3, 2, "black"), Fraction(3, 4)),
        ("Bo", "end", "barbarian", (3, 2, "white"), Fraction(5, 8)),
    ],
)
def test_the_odds_of_a_wound(picture, act, victim, pool, chance):
    """HQ-10, both as played and as the odds shown to the player."""
    scene = Scene(picture)
    odds = scene.odds(lambda twin: twin.do(act).body(victim) < scene.body(victim), "attack", "defend")
    assert odds[True] == 1 - dice.damage_odds(*pool)[0] == chance


def test_each_side_blocks_with_its_own_shield():
    """HQ-10"""
    thrown = {"attack": SKULL * 3, "defend": WHITE + BLACK + SKULL}
    assert Scene("Bo").give("barbarian", "helmet").load(**thrown).do("end").body("barbarian") == 6
    assert Scene("Bc").load(**thrown).do("attack:chaos-warrior-1:broadsword").body("chaos-warrior-1") == 1


def test_spare_blocks_heal_nothing():
    """HQ-10"""
    assert Scene("Bo").wound("barbarian", to=5).load(attack=SKULL).do("end").body("barbarian") == 5


def test_only_an_adjacent_monster_can_be_struck():
    """HQ-10"""
    assert Scene("B/o").offers("attack") == [SWING]
    for apart in ("B.o", "B|o", "B+o", "B. .o"):
        assert not Scene(apart).offers("attack"), apart


def test_the_last_heros_death_loses_the_quest():
    """HQ-11, RQ-49"""
    scene = Scene("Bo").wound("barbarian", to=1).load(attack=SKULL * 3).do("end")
    assert (scene.s.outcome, scene.prompt, list(scene.s.fallen)) == ("lost", None, ["barbarian"])


def test_only_his_own_potion_saves_a_dying_hero():
    """HQ-11"""
    for holder, body, items in (("barbarian", 5, ("broadsword",)), ("dwarf", 0, ())):
        scene = Scene("DBo").wound("barbarian", to=1).give(holder, "potion-healing")
        scene.load(attack=SKULL * 3, heal=[5]).next_round()
        assert (scene.body("barbarian"), scene.items()) == (body, items)


def test_his_own_spell_saves_him_unless_he_has_acted():
    """HQ-11"""
    idle = Scene("Eo").wound("elf", to=1).load(attack=SKULL * 3).do("end")
    assert idle.body("elf") == 4 and "heal-body" not in idle.s.kits["elf"].spells
    busy = Scene("Eo").wound("elf", to=1).do("attack:orc-1:shortsword").load(attack=SKULL * 3).do("end")
    assert busy.s.outcome == "lost"


def test_he_chooses_between_two_ways_to_live():
    """HQ-11"""
    scene = Scene("Eo").wound("elf", to=1).give("elf", "potion-healing").load(attack=SKULL * 3).do("end")
    assert scene.offers() == ["cast:elf:heal-body", "drink:elf:potion-healing"]


@pytest.mark.parametrize(
    ("picture", "items", "gold"), [("D..Bo", ("shortsword", "broadsword"), 40), ("D/Bo", ("shortsword",), 0)]
)
def test_goods_pass_to_a_hero_on_the_same_tile(picture, items, gold):
    """HQ-12"""
    scene = Scene(picture).wound("barbarian", to=1).edit(GoldChanged("barbarian", 40, 40))
    kits = scene.load(attack=SKULL * 3).next_round().s.kits
    assert (kits["dwarf"].items, kits["dwarf"].gold) == (items, gold)
    assert (kits["barbarian"].items, kits["barbarian"].gold) == ((), 0)


def test_the_armoury():
    """HQ-17"""
    items = CARDS.items
    assert {
        key: (item.price, item.attack, item.defend)
        for key, item in items.items()
        if item.price and not (item.effect or item.tool)
    } == {
        "dagger": (25, 1, 0),
        "staff": (100, 1, 0),
        "shortsword": (150, 2, 0),
        "broadsword": (250, 3, 0),
        "longsword": (350, 3, 0),
        "crossbow": (350, 3, 0),
        "battle-axe": (450, 4, 0),
        "helmet": (125, 0, 1),
        "shield": (150, 0, 1),
        "chain-mail": (500, 0, 1),
        "plate-mail": (850, 0, 2),
        "tool-kit": (250, 0, 0),
    }
    assert items["dagger"].resale == 12


def test_full_armour_is_six_dice_and_slow():
    """HQ-17: Chain Mail adds nothing under Plate Mail."""
    scene = Scene("Bo").give("barbarian", "plate-mail", "helmet", "shield", "chain-mail")
    scene.load(attack=SKULL).next_round()
    assert (scene.rolled("defend"), scene.rolled("move")) == ([6], [2, 1])


def test_the_wizard_bears_no_sword_or_armour():
    """HQ-1"""
    scene = Scene("Wo").give("wizard", "broadsword", "staff", "helmet", "chain-mail")
    assert scene.offers("attack") == ["attack:orc-1:dagger", "attack:orc-1:staff"]
    assert scene.load(attack=SKULL).next_round().rolled("defend") == [2]


def test_a_thrown_dagger_is_lost():
    """HQ-17"""
    assert not Scene("W.+o").offers("throw")
    scene = Scene("W..o").load(attack=SKULL).do("throw:orc-1:dagger")
    assert (scene.rolled("attack"), scene.body("orc-1"), scene.items("wizard")) == ([1], 0, ())


@pytest.mark.parametrize(
    ("picture", "weapons"),
    [
        ("Bo", {"broadsword", "longsword", "staff"}),
        ("B. .o", {"crossbow", "longsword", "staff"}),
        ("B..o", {"crossbow"}),
        ("BD.o", set()),
        ("B|. .|o", set()),
    ],
)
def test_how_far_each_weapon_reaches(picture, weapons):
    """HQ-17, HQ-18: a diagonal attack needs sight."""
    scene = Scene(picture).give("barbarian", "crossbow", "longsword", "staff")
    assert {option.split(":")[2] for option in scene.offers("attack")} == weapons


def test_bare_hands_roll_one_die():
    """HQ-18"""
    scene = Scene("Bo").edit(Lost("barbarian", "broadsword", "given"))
    assert scene.do("attack:orc-1:unarmed").rolled("attack") == [1]


def test_an_axe_takes_the_shield_off_until_his_next_turn():
    """HQ-18"""
    scene = Scene("Bo").give("barbarian", "battle-axe", "shield").do("attack:orc-1:battle-axe")
    scene.load(attack=SKULL).do("end", SWING).load(attack=SKULL).do("end")
    assert (scene.rolled("attack"), scene.rolled("defend")) == ([4, 3, 3, 3], [2, 3])


@pytest.mark.parametrize(
    ("pips", "chance"), [(1, Fraction(7, 12)), (2, Fraction(2, 3)), (-1, Fraction(1, 3))]
)
def test_a_marked_die_scores_as_often_as_its_pips_say(pips, chance):
    """A Dagger with a third of a die more, two thirds more and a third less, against no defence."""
    knack = {"name": "Knack", "until": "quest", "melee_pips": pips}
    scene = Scene("Wo", cards=cards_with(conditions={"knack": knack}))
    scene.edit(ConditionChanged("wizard", "knack", True), ConditionChanged("orc-1", "sleep", True))
    odds = scene.odds(lambda twin: twin.do("attack:orc-1:dagger").body("orc-1"), "attack", "attack-marked")
    assert odds[0] == chance == 1 - damage_odds(1 + Fraction(pips, 3), 0, "black")[0]


def test_a_packs_weapon_that_also_defends_is_armour_for_that():
    spiked = {"name": "Spiked Shield", "attack": 2, "defend": 1}
    monk = CARDS.heroes["elf"].model_copy(update={"armour": False})
    cards = cards_with(items={"spiked": spiked}, heroes={"elf": monk})
    s = Scene("BE", cards=cards).give("barbarian", "spiked").give("elf", "spiked").s
    assert [defend_dice(s, cards, hero) for hero in s.heroes()] == [3, 2]
