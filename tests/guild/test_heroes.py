"""Profiles, creation, and the checks table's rows about them."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import pytest

from game.rules.delve import dice
from game.rules.guild import creation, hiring, sheets
from game.rules.guild.state import Draft
from tests.guild.hall import CARDS, A, Campaigner, make, scored


def sheet(person):
    return sheets.sheet(CARDS, person)


def test_the_checks_of_the_bridge():
    """GC-2, GC-3, GC-4."""
    human = make(skills=())
    assert sheet(human) == (2, 0, 2, 2, 0, 6, 3, 2)
    assert (sheets.carries(human), sheets.carries(make("ogre"))) == (400, 600)
    strong = sheet(scored(human, ws=6, st=6, w=6))
    assert (strong.attack, strong.body) == (3, 8)
    assert sheet(make("ogre", skills=())) == (2 + Fraction(2, 3), 0, 3, 2, -2, 8, 1, 1)
    assert sheet(scored(human, ws=0, st=1)).attack == Fraction(1, 3)
    assert sheet(hiring.hireling(CARDS, "sergeant"))[:6] == (2 + Fraction(1, 3), 0, 3, 2, 0, 3)


@pytest.mark.parametrize("stat", ["ws", "st", "rs", "th"])
def test_each_point_is_a_sixth_of_a_hit_or_block(stat):
    def mean(person):
        best = sheet(person)
        if stat == "th":
            odds = dice._binomial(best.defend, dice.chance_of("white"))
        else:
            odds = dice.damage_odds(best.ranged if stat == "rs" else best.attack, 0, "white")
        return sum(hits * chance for hits, chance in enumerate(odds))

    ranger = make(calling="ranger")
    means = [mean(scored(ranger, **{stat: score})) for score in range(4, 9)]
    assert {later - mean for mean, later in pairwise(means)} == {Fraction(1, 6)}


def test_the_races():
    """GC-9, GC-38."""
    rows = {key: ("".join(map(str, r.stats)), r.trainings, r.caps) for key, r in CARDS.guild_races.items()}
    assert rows == {
        "human": ("554456543", 10, {}),
        "orc": ("545546452", 5, {"sp": 7}),
        "skaven": ("564466642", 5, {"th": 7}),
        "goblin": ("463465543", 10, {"st": 7}),
        "ogre": ("526636362", 5, {"sp": 6}),
        "elf": ("564366642", 8, {}),
        "dwarf": ("644547452", 5, {}),
        "halfling": ("473356534", 8, {}),
    }


def recruiting(**options):
    return Campaigner(**options).at("hiring").answer("recruit")


def test_each_side_has_its_races_classes_and_schools():
    """GC-9, GC-38."""
    good, evil = recruiting(), recruiting(guilds="evil")
    assert {i for i in good.ids if "race:" in i} == {"race:human", "race:dwarf", "race:halfling"}
    assert {i for i in evil.ids if "race:" in i} == {"race:human", "race:orc", "race:goblin", "race:ogre"}
    assert "class:priest" in good.ids and evil.deal("class:priest").bar == "not-evil"
    assert "class:wardancer" in good.ids and good.deal("class:trollslayer").bar == "wrong-race"
    assert creation.schools(CARDS, "human", "mage", False) == ["fire", "earth", "water", "air"]
    assert creation.schools(CARDS, "human", "mage", True)[4:] == ["necromantic"]
    assert creation.schools(CARDS, "skaven", "mage", True) == ["chaos", "skaven", "shaman", "necromantic"]
    assert CARDS.items[CARDS.guild_schools["shaman"].reagent].price == 50


def test_five_free_points_within_their_limits():
    """GC-10."""
    c = recruiting().answer("race:halfling", "raise:rs", "raise:w", "raise:w")
    assert [c.deal(f"raise:{stat}").bar for stat in ("rs", "w", "fp")] == [
        "capped",
        "two-on-wounds",
        "not-fate",
    ]
    assert sheet(c.deal("raise:th").after).defend == sheet(creation.hero(CARDS, c.s.draft)).defend + Fraction(
        1, 2
    )
    assert c.answer("raise:th", "raise:th").deal("raise:ws").bar == "no-points"
    c.answer("lower:th", "raise:sp", "advance")
    assert c["hero-3"].stats == (4, 8, 3, 4, 6, 6, 5, 5, 4)
    assert creation.bars_point(CARDS, Draft("ogre", "warrior", ("sp",) * 3), "sp") == "capped"


def test_the_quick_default_is_a_whole_hero():
    """GC-10, GC-12."""
    c = recruiting().answer("class:mage", "school:air", "spell:tempest", "advance")
    mage = c["hero-3"]
    assert sum(mage.stats) == sum(CARDS.guild_races["elf"].stats) + 5
    assert (mage.spells, mage.items) == (("tempest", "genie", "swift-wind"), ("dagger", *["reagent"] * 3))
    assert len(make(calling="priest").spells) == 2 and make(calling="ranger").items == ("shortsword", "bow")


@pytest.mark.parametrize(
    ("race", "calling", "barred", "allowed"),
    [
        ("halfling", "warrior", "battle-axe", "broadsword"),
        ("ogre", "warrior", "chain-mail", "helmet"),
        ("human", "berserker", "shield", "plate-mail"),
        ("human", "rogue", "dwarven-plate", "chain-mail"),
        ("human", "bard", "plate-mail", "chain-mail"),
        ("human", "mage", "shortsword", "staff"),
        ("human", "mage", "leather-armour", "ward-cloak"),
        ("human", "warrior", "ward-cloak", "plate-mail"),
        ("elf", "wardancer", "helmet", "leather-armour"),
        ("dwarf", "trollslayer", "leather-armour", "battle-axe"),
    ],
)
def test_gear_limits(race, calling, barred, allowed):
    """GC-11, GC-12."""
    hero = make(race, calling)
    assert sheets.can_use(CARDS, hero, allowed) and not sheets.can_use(CARDS, hero, barred)
    assert sheet(replace(hero, items=(*hero.items, barred))) == sheet(hero)


def test_traits_and_skills_that_are_always_at_work():
    """GC-11, GC-13."""
    assert sheet(make("goblin", skills=())).defend == Fraction(5, 2)
    assert sheet(make("elf", "ranger")).ranged == Fraction(8, 3)
    assert (sheet(make("skaven")).guile, sheet(make(calling="rogue")).guile) == (4, 3)
    assert sheet(make(skills=("hardy",))).body == 7
    assert sheet(replace(make("elf", "wardancer"), items=("leather-armour",))).defend == 2
    c = Campaigner(make("dwarf"), make("skaven")).delve()
    dwarf, skaven = c.s.heroes()
    assert [dice.disarm_fails_on(c.s, CARDS, hero) for hero in (dwarf, skaven)] == ["black", None]
    assert sum(source.secrets for source in dice.bonuses(c.s, CARDS, skaven)) == 1
    assert c.s.kits[A].barred == sheets.barred(CARDS, c[A])
