"""Who serves a guild, and on what terms."""

from dataclasses import replace

import pytest

from game.rules.guild import costs, hiring
from tests.guild.hall import CARDS, ONE, A, B, Campaigner, make, scored


def famous(race="human", calling="warrior", fame=3, **options):
    return Campaigner(replace(make(race, calling), fame=fame), make(), crowns=5000, **options).at("hiring")


def test_a_party_has_two_hirelings_who_are_paid_before_each_expedition():
    """GC-27."""
    c = famous(fame=1)
    assert c.deal(f"hire:{A}:sergeant").bar == "unknown"
    assert c.answer(*[f"hire:{A}:henchman"] * 2).deal(f"hire:{B}:henchman").bar == "no-bed"
    c.set(ONE, structures=("barracks",)).resume().answer(f"hire:{B}:henchman", "advance")
    assert c.deal("take:hireling-5").bar == "two-hired"
    c.delve().finish("given-up").until("muster").fund(20).resume()
    assert ("unpaid", "hireling-4") in c.deal("advance").warnings
    assert set(c.delve().s.kits) == {A, B, "hireling-3"}
    assert (c.paid("hire"), c.paid("resting"), c.paid("wages")) == ([-30] * 3, [-5], [-15])


@pytest.mark.parametrize(
    ("reading", "rank", "usual", "other"),
    [
        ({"x3": "a"}, "henchman", (30, 15, 5, 0), (25, 15, 5, 0)),
        ({"x4": "a"}, "sergeant", (40, 20, 10, 2), (40, 20, 10, 3)),
        ({"x5": "a"}, "wardancer", (50, 25, 15, 3), (50, 25, 15, 4)),
        ({"x5": "a"}, "plague-monk", (50, 25, 15, 4), (50, 25, 15, 4)),
        ({"x6": "b"}, "follower", (15, 10, 5, 0), (15, 30, 15, 0)),
        ({"x7": "b"}, "henchman", (30, 15, 5, 0), (30, 15, 0, 0)),
    ],
)
def test_the_conflicts_are_settings(reading, rank, usual, other):
    """GC-27, X3..X7."""
    kinds = (costs.terms_of(Campaigner(**options).s, CARDS, rank) for options in ({}, reading))
    assert [(k.hire, k.survivor, k.rest, k.fame) for k in kinds] == [usual, other]


def test_the_hirelings():
    """GC-27."""
    rows = {
        key: ("".join(map(str, h.stats[:8])), h.weapon, h.armour, h.hire, h.survivor, h.rest, h.fame)
        for key, h in CARDS.guild_hirelings.items()
    }
    assert rows == {
        "henchman": ("54445542", 2, 0, 30, 15, 5, 0),
        "follower": ("54445542", 2, 0, 15, 10, 5, 0),
        "sergeant": ("65445653", 2, 1, 40, 20, 10, 2),
        "captain": ("65555754", 3, 1, 50, 25, 15, 3),
        "wardancer": ("76447754", 3, 0, 50, 25, 15, 3),
        "trollslayer": ("73564944", 3, 0, 50, 25, 0, 3),
        "apprentice": ("44345552", 1, 0, 0, 0, 0, 3),
        "plague-monk": ("64466844", 3, 0, 50, 25, 15, 4),
        "orc-slaughter": ("63654734", 3, 1, 50, 25, 15, 4),
    }


def test_evil_guilds_have_their_own_hirelings():
    """GC-27, GC-28."""
    c = famous("orc", fame=4, guilds="evil").answer(f"hire:{A}:henchman", f"hire:{A}:orc-slaughter")
    assert [(c.s.called[p.id], p.kind) for p in c.s.hirelings_of(ONE)] == [
        ("Orc Thug", "orc-thug"),
        ("Orc Slaughter", "orc-slaughter"),
    ]
    assert (
        c.answer("advance").set(ONE, at="highmarket").delve().kill("hireling-3").finish()["hireling-3"].status
        == "lost"
    )


def test_each_fate_point_offers_a_follower_who_must_come():
    """GC-29."""
    c = Campaigner().delve().finish().until("hiring").answer(f"hire:{A}:follower")
    assert (c[A].admirers, c[B].admirers, c.paid("hire")) == (1, 2, [-15])
    c.answer("advance", "leave:hireling-3")
    assert c[B].admirers == 0 and ("left-behind", "hireling-3") in c.deal("advance").warnings
    assert c.set(ONE, structures=("barracks",)).delve("highmarket-2")["hireling-3"].status == "left"


def test_some_hirelings_train():
    """GC-30."""
    c = Campaigner(crowns=5000)
    hand, key = c.hire("henchman", served=True), c.hire("sergeant", served=True)
    assert not [i for i in c.at("market").ids if hand in i]
    assert c.answer(*[f"train:{key}:ws"] * 2).deal(f"train:{key}:ws").bar == "top-step"
    assert (
        c.answer(*(f"train:{key}:{s}" for s in ("w", "w", "th"))).deal(f"train:{key}:st").bar == "trained-out"
    )
    assert c.paid("training") == [-150, -300, -200, -300, -150]


def test_disciples_offer_themselves_by_fame():
    """GC-31."""
    for race, calling, offered in (
        ("human", "warrior", ["captain"]),
        ("human", "ranger", []),
        ("elf", "priest", []),
        ("elf", "rogue", ["wardancer"]),
        ("dwarf", "priest", ["trollslayer"]),
        ("dwarf", "mage", ["apprentice"]),
    ):
        c = famous(race, calling)
        assert hiring.offers(c.s, CARDS, c[A]) == offered
    c = famous().answer("advance").set(A, fame=4).at("hiring")
    assert c.deal(captain := f"hire:{A}:captain").bar == "spurned"
    assert c.set(A, fame=5).resume().answer(captain).deal(captain).bar == "has-disciple"


def test_a_trollslayer_will_not_be_left_behind():
    """GC-31."""
    for home, status in ((["hireling-3"], "left"), ([A], "alive")):
        c = famous("dwarf").answer(f"hire:{A}:trollslayer", "advance", *(f"leave:{key}" for key in home))
        assert c.delve().finish()["hireling-3"].status == status and not c.paid("resting")


def apprenticed():
    c = famous("elf", "mage").answer(f"hire:{A}:apprentice:ball-of-flame", "advance")
    return c, "hireling-3"


def test_an_apprentice_is_paid_in_spells():
    """GC-32."""
    c, key = apprenticed()
    assert (c[key].score("in"), c[key].score("th"), c.paid("spell")) == (6, 3, [-50])
    c.delve().finish().until("market")
    assert (
        c.deal("advance").warnings == (("untaught", key),) and c.deal(f"train:{key}:in").bar == "past-master"
    )
    c.answer(f"learn:{key}:courage:fire").until("muster").delve("highmarket-2").finish().until("healer")
    assert (c[key].spells, c[key].status, c.paid("wages")) == (("ball-of-flame", "courage"), "left", [])


def test_an_apprentice_uses_his_masters_reagents_and_keeps_magic_treasure():
    """GC-32."""
    c, key = apprenticed()
    c.set(A, items=("reagent", "rune-staff", "dagger")).resume()
    assert f"hand:{A}:dagger:{key}" not in c.ids
    assert f"hand:{key}:rune-staff:{A}" not in c.answer(f"hand:{A}:rune-staff:{key}").ids
    c.fight("gargoyle").answer("end", f"cast:{c.foe}:ball-of-flame")
    assert c.s.kits[A].items == ("dagger",) and c.s.profiles[key].attack == CARDS.items["rune-staff"].attack


def test_a_disciples_death_costs_a_fate_point():
    """GC-33."""
    c = Campaigner(replace(scored(make(), fp=0), pool=0, steps=("fp",), trainings=10), make(), crowns=5000)
    captain, hand = c.hire("captain"), c.hire("henchman", B)
    c.delve().kill(captain).kill(hand).finish().until("market")
    assert (c[A].score("fp"), c[B].score("fp")) == (-1, 3)
    c.answer(*[f"train:{A}:fp"] * 3)
    assert (c[A].score("fp"), c.paid("training"), c.deal(f"train:{A}:fp").bar) == (
        2,
        [-300, -400, -500],
        "trained-out",
    )


def test_a_lost_heros_disciples_leave():
    """GC-33."""
    c = Campaigner()
    captain, hand = c.hire("captain"), c.hire("henchman")
    c.delve().kill(A).finish()
    assert (c[captain].status, c[hand].status, c[hand].employer) == ("left", "alive", B)
