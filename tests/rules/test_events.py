"""What each event does. Its victim is the Barbarian (S 4, T 3, I 3), with the Dwarf (3, 4, 2) beside him."""

from fractions import Fraction as F

import pytest

from game.board.facts import ConditionChanged
from game.rules.delve import dice, veterans
from game.rules.delve.events.facts import CounterDrawn
from game.rules.delve.facts import Attacked, Found, ObjectiveSet
from game.rules.delve.narration import narrate, notable
from game.rules.delve.perils import stats
from game.rules.delve.perils.facts import Foreseen
from game.rules.delve.state import Objective
from tests.rules.perils import Perilous
from tests.rules.scene import CARDS, SKULL, Scene, cards_with, mean

ONES = (1,) * 12
HALL = "../.....> ..|.BD..>"
DUEL = "../.Bc.. ..|....."


def outcome(scene):
    """All that differs from a party left alone with 500 gold each."""
    heroes = ("barbarian", "dwarf")
    told = {
        "lost": [scene.lost(hero) for hero in heroes],
        "gold": [gold - 500 for gold in scene.gold()],
        "under": [" ".join(scene.under(hero)) for hero in heroes],
        "items": [item for item in scene.items()[2:] if "key" in item],
        "monsters": len(scene.monsters()),
        "ambush": bool(scene.facts(Attacked)),
        "treasure": len(scene.facts(Found)),
        "again": scene.again,
    }
    return {key: value for key, value in told.items() if (any(value) if isinstance(value, list) else value)}


def row(rule, event, rolls, *answers, **due):
    return pytest.param(event, rolls, answers, due, id=f"{rule} {event}")


E, MAYBE, SECOND = {"again": "always"}, {"again": "maybe"}, "choice:02"
PIT = ["in-pit", ""]


@pytest.mark.parametrize(
    ("event", "rolls", "answers", "due"),
    [
        row("EV-32", "vermin-pit", {}, lost=[2, 0], under=PIT, monsters=1, ambush=True),
        row("EV-33", "trap", {"event": (1,)}, lost=[2, 2], **MAYBE),
        row("EV-33", "trap", {"event": (2,)}, lost=[2, 0], under=PIT, **MAYBE),
        row("EV-33", "trap", {"event": (6,)}, treasure=1, **MAYBE),
        row("EV-34", "trip-up", {"event": (2,)}, again="maximum"),
        row("EV-34", "trip-up", {"event": (3,)}, lost=[2, 0], under=PIT),
        row("EV-34", "trip-up", {"event": (5,)}, treasure=1),
        row("EV-35", "deep-pit", {}, lost=[3, 0], under=PIT),
        row("EV-36", "spiked-pit", {}, lost=[5, 0], under=PIT, **MAYBE),
        row("EV-37", "well", {}, lost=[2, 0], under=PIT),
        row("EV-37", "well", {}, SECOND, under=PIT),
        row("EV-40", "pit-of-despair", {"event": (3, 5)}, lost=[3, 3], under=["in-pit"] * 2),
        row("EV-40", "pit-of-despair", {"event": (4, 6)}),
        row("EV-42", "dying-dwarf", {}, items=["portcullis-key"], **E),
        row("EV-46", "spiders-lair", {}, under=["webbed spoils"] * 2, monsters=7, ambush=True),
        row("EV-48", "jaws-of-death", {}, lost=[3, 0], under=["lame", ""]),
        row("EV-54", "dead-body", {"event": (1,)}, lost=[2, 2], **E),
        row("EV-54", "dead-body", {"event": (3,)}, lost=[2, 0], **E),
        row("EV-54", "dead-body", {}, gold=[80, 0], **E),
        row("EV-56", "sneaky-git", {}, SECOND, monsters=2),
        row("EV-57", "ghost", {"event": (1,)}, lost=[3, 3], under=["reeling"] * 2),
        row("EV-57", "ghost", {"event": (2, 1)}, lost=[2, 0]),
        row("EV-57", "ghost", {}, gold=[40, 40]),
        row("EV-59", "stranger", {"event": (3,)}, SECOND, lost=[2, 2]),
        row("EV-59", "stranger", {"event": (4, 1)}, SECOND, lost=[3, 3]),
        row("EV-60 EV-9", "gold-digger", {}, gold=[-20, -20], **MAYBE),
        row("EV-60", "gold-digger", {"event": (2, 1)}, SECOND, "choice:04", under=["", "frail"], **MAYBE),
        row("EV-61", "rot", {"test": (3, 3)}, under=["rotting rotting rotting", ""], **E),
        row("EV-62", "scorpions", {}, lost=[2, 0], gold=[8, 0], **MAYBE),
        row("EV-63", "snakes", {"event": (3, 2)}, lost=[2, 2], under=["", "reeling entwined"], **E),
        row("EV-64", "poison-dart", {"event": (3,)}, lost=[1, 0], under=["poisoned", ""], **MAYBE),
        row("EV-64", "poison-dart", {"wounds": (3,)}, **MAYBE),
        row("EV-65", "stone-block", {"event": (3,)}, lost=[6, 0], under=["pinned", ""]),
        row("EV-65", "stone-block", {}),
        row("EV-67", "gas-cloud", {"event": (3, 1, 1, 2)}, under=["choking choking", "bleary"], **MAYBE),
        row("EV-67", "gas-cloud", {"event": (1, 3, 1, 4)}, under=["choking", "faint"], **MAYBE),
        row("EV-67", "gas-cloud", {"event": (1, 5, 1, 6)}, lost=[0, 2], under=["queasy", ""], **MAYBE),
        row("EV-68", "lightning", {"event": ONES}, lost=[2, 2]),
        row("EV-68", "lightning", {}, lost=[2, 0]),
        row("EV-69", "old-bones", {"event": (1,)}, lost=[2, 0]),
        row("EV-69", "old-bones", {"event": (2,)}, **E),
        row("EV-69", "old-bones", {}, gold=[8, 8], **E),
        row("EV-69", "old-bones", {"event": (6,)}, gold=[16, 16], treasure=1),
        row("EV-72", "slaves", {}, SECOND, gold=[-50, -50]),
        row("EV-73", "dying-orc", {"event": (3, 4)}, lost=[1, 0], items=["door-key"]),
        row("EV-75", "lost-gold", {}, gold=[-160, 0], **E),
        row("EV-77", "missed-footing", {}, under=["lame", ""], **E),
        row("EV-78", "orc-runes", {"event": (1, 5)}, monsters=2, treasure=2),
        row("EV-78", "orc-runes", {}),
        row("EV-81", "curse-of-hashakk", {"test": (3,)}, lost=[3, 0], **E),
        row("EV-81", "curse-of-hashakk", {"test": (2,)}, lost=[2, 0], under=["cursed", ""], **E),
        row("EV-83", "little-git", {}, SECOND, gold=[-100, 0], items=["rusty-key"]),
        row("EV-83", "little-git", {"event": (3,)}, again="maximum"),
        row("EV-83", "little-git", {}, items=["rusty-key"], **E),
        row("EV-83", "little-git", {"event": (6,)}, items=["rusty-key"]),
        row("EV-85", "spore-fungus", {"event": (2, 3)}, lost=[2, 0], under=["", "giddy"], monsters=1),
        row("EV-85", "spore-fungus", {"event": (6, 1)}, under=["mighty", "spore-sleep"], monsters=1),
        row("EV-86", "spider-bite", {"event": (3,)}, lost=[3, 0], under=["poisoned", ""]),
        row("EV-87", "vampire-bats", {"swarm": (3, 1)}, lost=[0, 1], gold=[7, 4]),
        row("EV-88", "tomb-ghost", {}, SECOND, under=["paralysed", ""], **E),
        row(
            "EV-90",
            "horror",
            {"test": (3, 3), "how_long": (2,)},
            under=["defiant defiant", "unnerved"],
            **MAYBE,
        ),
        row("EV-91", "death-rot", {}, under=["mouldering"] * 2),
        row("EV-92", "spectral-attack", {}, lost=[0, 2], **MAYBE),
        row("EV-95", "orc-ambush", {}, monsters=3, ambush=True),
        row("EV-96", "wounded-knight", {}, **E),
        row("EV-97", "spikes", {}, lost=[0, 2]),
        row("EV-98", "bogoff", {}, under=["in-the-dark"] * 2, **E),
    ],
)
def test_an_event(event, rolls, answers, due):
    scene = Perilous(gold=500).stack("treasure", *["potion-healing"] * 2).stack("monsters", "orc", "orc")
    scene.befall(event, *answers, **rolls)
    assert outcome(scene) == due
    assert all(narrate(fact, scene.s, {}) for fact in scene.history if not fact.secret)


def stat(scene, which, hero="barbarian"):
    return stats.stat(scene.s, CARDS, scene.s.figures[hero], which)


def fighting_dice(scene, hero="barbarian"):
    figure = scene.s.figures[hero]
    return dice.attack_dice(scene.s, CARDS, figure, 3), dice.defend_dice(scene.s, CARDS, figure)


def test_the_heroes_stats():
    """EV-6"""
    scene = Perilous("../BDEW")
    told = [
        tuple(stat(scene, s, hero) for s in ("strength", "toughness", "initiative", "move"))
        for hero in scene.s.kits
    ]
    assert told == [(4, 3, 3, 4), (3, 4, 2, 4), (3, 3, 6, 4), (3, 3, 3, 4)]


def test_wounds_come_to_body():
    """EV-7"""
    assert [stats.body_for(Perilous().s, wounds) for wounds in (-2, 0, 1, 3, 4, 12)] == [0, 0, 1, 1, 2, 4]
    assert [Perilous(wounds=n).befall("deep-pit").lost() for n in (2, 3, 4)] == [4, 3, 2]
    armoured = Perilous().give("barbarian", "helmet", "shield")
    assert armoured.befall("trap").lost() == 1 and armoured.befall("jaws-of-death").lost() == 1 + 3

    def usual_loss(event):
        return mean(Perilous().odds(lambda s: s.befall(event).lost(), "wounds"))

    assert [usual_loss(event) for event in ("snake-pit", "deep-pit", "trap")] == [F(3, 2), F(8, 3), F(5, 3)]


def test_deeper_levels_hurt_more_and_may_pay_more():
    """EV-22"""
    assert [Perilous(dungeon_level=n).befall("deep-pit").lost() for n in (1, 2, 3, 6)] == [3, 3, 4, 5]
    assert Perilous(dungeon_level=3).befall("spore-fungus", event=(2,), wounds=(3,)).lost() == 2
    paid = [
        Perilous(gold=500, dungeon_level=6, rich_depths=rich).befall("gold-digger").gold()[0]
        for rich in (False, True)
    ]
    assert paid == [480, 300]
    assert Perilous(gold=5).befall("lost-gold").gold() == [0, 5]


def test_stats_are_dice_and_squares_and_kill_at_nothing():
    """EV-8, EV-48"""
    scene = Perilous().befall("curse-of-hashakk", test=(1,), wounds=(1,))
    assert fighting_dice(scene) == (2, 1)
    assert fighting_dice(scene.befall("curse-of-hashakk", test=(1,), wounds=(1,))) == (1, 1)
    scene = Perilous()
    for _ in range(3):
        scene.befall("missed-footing")
    assert scene.rounds().s.turn.steps == 8 - 3
    assert "barbarian" in scene.give("barbarian", "potion-healing").befall("missed-footing").s.fallen
    assert Perilous(dungeon_level=4).befall("ghost", event=(2, 3)).under() == ("poisoned",)


def test_a_cup_lasts_one_to_six_rounds():
    """EV-24"""
    scene, still, lasts = Perilous().befall("gas-cloud", event=(1, 4)), F(1), []
    while scene.under():
        ends = scene.odds(lambda s: s.rounds().under(), "cup")[()]
        lasts.append(still * ends)
        still *= 1 - ends
        scene.rounds()
    assert lasts == [F(1, 6)] * 6 and len(scene.facts(CounterDrawn)) == 6
    twice = Perilous().befall("gas-cloud", event=(1, 1)).rounds(cup=(1,))
    assert stat(twice, "strength") == 3 and stat(twice.rounds(cup=(1,)), "strength") == 4


def test_the_mirror_shield_turns_a_spell_trap():
    """EV-25"""
    scene = Perilous().give("barbarian", "mirror-shield").befall("lightning", event=(1,))
    assert (scene.lost(), scene.lost("dwarf")) == (0, 2) and scene.befall("deep-pit").lost() == 3


def test_lightning_jumps_on_from_one_whom_it_kills():
    """EV-68"""
    scene = Perilous().wound("barbarian", to=1).befall("lightning", event=(1, 4))
    assert "barbarian" in scene.s.fallen and scene.lost("dwarf") == 2


def test_the_warrior_tells_of_three_rooms():
    """EV-55"""
    scene = (
        Perilous(HALL)
        .pile("end", "crypt", "library", "cell", "chasm")
        .befall("warrior", "cell,crypt,library")
    )
    assert scene.s.piles["end"] == ("cell", "crypt", "library", "chasm") and scene.again == "maybe"


def test_the_sneaky_git():
    """EV-56"""

    def mob(face):
        scene = Perilous().befall("sneaky-git").deck("m").stack("monsters", "orc")
        return scene.rounds(power=(1,), event=(4, face))

    assert mob(3).facts(Attacked) and mob(3).s.turn.steps == 9
    assert not mob(4).facts(Attacked) and "forearmed" in mob(4).under("dwarf")
    guided = Perilous().befall("sneaky-git")
    assert guided.odds(lambda s: s.rounds().under(), "event")[()] == F(2, 36)
    guided.stack("monsters", "orc", "orc").do("try:guided")
    assert len(guided.monsters()) == 2 and not guided.under("dwarf")


def test_the_ghost_costs_three_turns_without_a_rope():
    """EV-57"""
    assert Perilous().ropeless().befall("ghost", event=(1,)).under("dwarf") == ("reeling",) * 3


@pytest.mark.parametrize(
    ("event", "rolls", "gold"),
    [
        ("prisoners", (1,), 420),
        ("prisoners", (2,), 660),
        ("change-of-plan", (3,), 420),
        ("change-of-plan", (4,), 650),
    ],
)
def test_what_is_settled_outside(event, rolls, gold):
    """EV-58, EV-74"""
    scene = Perilous("BD/..", gold=500).befall(event)
    assert scene.gold() == [500, 500] and scene.load(event=rolls).do("give-up").gold() == [gold, gold]
    assert scene.items() == ("broadsword",)


def test_a_true_change_of_plan_doubles_the_objectives_guard():
    """EV-74"""
    scene = Perilous("../.B+").edit(ObjectiveSet(Objective("o", "item", "cell", "elven-sword")))
    scene.befall("change-of-plan").load(monsters=(6,)).stack("monsters", "orc", "orc").do(
        "open:door-2"
    ).settle()
    assert scene.monsters() == ["orc", "orc"] and scene.under() == ("true-recall",)


def test_the_stranger_steals_or_heals():
    """EV-59"""
    assert Perilous().befall("stranger", event=(1,)).items("dwarf") == ()
    scene = Perilous().wound("barbarian", to=2).wound("dwarf", to=3).befall("stranger", SECOND)
    assert (scene.lost(), scene.lost("dwarf")) == (2, 2)


def test_the_rot_spreads_until_three_potions_or_the_town_cure_it():
    """EV-61"""
    scene = Perilous().befall("rot", test=(1, 6)).deck("e-3").rounds(power=(1,), event=(1,), column=(6,))
    assert (stat(scene, "toughness"), stat(scene, "strength")) == (2, 3)
    goods = veterans.goods(scene.s, "barbarian") | {"gold": 400}
    scene.give("barbarian", *["potion-healing"] * 3).do(*["drink:barbarian:potion-healing"] * 2)
    assert stat(scene, "toughness") == 2 and not scene.do("drink:barbarian:potion-healing").under()
    town = Scene(events=True, heroes=["barbarian"], carried=[goods]).settle()
    assert town.s.marked("met", "rot", "barbarian") and stat(town, "strength") == 3
    town.do("cure:barbarian:rotting")
    assert not town.under() and town.s.kits["barbarian"].gold == 0


def test_snakes_strike_again():
    """EV-63"""
    scene = Perilous().befall("snakes", event=(6, 1)).rounds(event=(3,))
    assert scene.lost("dwarf") == 4 and not scene.under("dwarf")


def test_what_cures_poison_and_death_rot():
    """EV-64, EV-91"""
    scene = Perilous("../.BE").befall("poison-dart", event=(1,), wounds=(1,)).befall("death-rot")
    assert fighting_dice(scene)[0] == 1 and stat(scene, "move") == 3
    assert scene.do("end", "cast:barbarian:heal-body").under() == ("poisoned",)
    assert not scene.give("barbarian", "potion-healing").do("drink:barbarian:potion-healing").under()


def test_the_paralysed_are_left_alone():
    """EV-66"""
    scene = Perilous("../Bo.... ..|.....D").befall("paralysis")
    assert scene.prompt.actor == "barbarian" and scene.again == "always"
    scene.rounds(cup=(2,))
    assert [attack.target for attack in scene.facts(Attacked)] == ["dwarf"] and scene.prompt.actor == "dwarf"


@pytest.mark.parametrize(("event", "rolls", "count"), [("lost", {}, 4), ("old-map", {"event": (2,)}, 3)])
def test_extra_passages_carry_the_pile_on(event, rolls, count):
    """EV-70, EV-82, EV-9"""
    scene = Perilous(HALL).pile("end", "cell").befall(event, **rolls)
    (end,) = (joint for joint in scene.s.joints.values() if joint.state == "open")
    assert len(scene.s.pieces) == 2 + count and scene.s.piles[end.id] == ("cell",)
    assert end.squares[0].x == 6 + 4 * count and len(scene.s.doors) == 1


def test_the_map_marks_a_room_or_a_fork():
    """EV-82"""
    scene = Perilous("../.B+").befall("old-map").do("open:door-2").settle()
    assert len(scene.facts(Found)) == 1 and not scene.under()
    scene = (
        Perilous(HALL).pile("end", "cell", "crypt", "library", "chasm", "abyss").befall("old-map", event=(5,))
    )
    scene.stack("passages", "junction").load(foresight=(1,)).do("move:6,1").settle()
    assert sorted(seen.cards for seen in scene.facts(Foreseen)) == [("crypt",), ("library",)]


def test_slaves_take_a_cup_and_make_a_noise():
    """EV-72"""
    scene = Perilous().befall("slaves")
    assert not scene.moves()
    assert scene.odds(lambda s: bool(s.deck("m").rounds().events()), "power")[True] == F(1, 3)
    assert scene.rounds(cup=(1,)).moves()


def test_waiting_for_the_orc_to_die():
    """EV-73"""
    scene = Perilous().befall("dying-orc", SECOND).stack("monsters", "orc", "orc").rounds(power=(1,))
    assert scene.monsters() == ["orc", "orc"] and "door-key" not in scene.items()
    assert "door-key" in scene.rounds(cup=(1,)).items()


def test_the_lantern_goes_out():
    """EV-79"""
    scene = Perilous().befall("lantern-out").rounds(event=(3,))
    assert not scene.moves() and fighting_dice(scene, "dwarf")[0] == 1
    assert scene.rounds(event=(4,)).moves()
    told = [narrate(fact, scene.s, {}) for fact in scene.facts(ConditionChanged) if notable(fact)]
    assert told == ["“In The Dark” now affects the party.", "“In The Dark” no longer affects the party."]


@pytest.mark.parametrize(
    ("event", "rolls", "attacks"), [("imperial-knight", {}, [3, 1]), ("spider-bite", {"event": (6,)}, [2, 2])]
)
def test_more_attacks(event, rolls, attacks):
    """EV-80, EV-86, EV-8"""
    scene = Perilous(DUEL).befall(event, **rolls)
    for due in attacks:
        scene.do(*["attack:chaos-warrior-1:broadsword"] * due)
        assert not scene.offers("attack")
        scene.rounds()


def test_boar_muck_stays_in_its_section():
    """EV-84"""
    scene = Perilous().befall("boar").do("move:2,0")
    assert fighting_dice(scene)[0] == 2 and fighting_dice(scene.do("move:1,0"))[0] == 3


def test_spores():
    """EV-85"""
    scene = (
        Perilous().wound("barbarian", to=1).stack("monsters", "goblin").befall("spore-fungus", event=(5, 1))
    )
    assert scene.body("barbarian") == 3 and scene.rounds().under("dwarf") == ("spore-sleep",)
    assert not scene.rounds(power=(5,)).under("dwarf")
    giddy = Perilous().stack("monsters", "goblin").befall("spore-fungus", event=(3, 4)).load(attack=SKULL * 2)
    assert giddy.act("attack").rolled("attack") == [2] and not giddy.under()


def test_slow_venom():
    """EV-86"""
    scene = Perilous().befall("spider-bite").deck("e-3").rounds(power=(1,), column=(6,))
    every = ("strength", "toughness", "initiative", "move")
    assert [stat(scene, which) for which in every] == [1] * 4 and scene.prompt.actor == "dwarf"
    scene.rounds()
    assert [stat(scene, which) for which in every] == [2] * 4


def test_the_tomb_ghosts_blessing():
    """EV-88"""
    scene = Perilous("../DBc..").befall("tomb-ghost", "choice:01", "give:dwarf:shortsword", how_long=(1, 2))
    assert scene.items("dwarf") == () and len(scene.under("dwarf")) == 2
    scene.load(attack=(1, 4, 4, 1)).act("attack").do("again")
    assert scene.facts(Attacked)[-1].skulls == 2 and not scene.under()


def test_laughter():
    """EV-89"""
    scene = Perilous().befall("laughter").rounds(test=(4, 3))
    assert fighting_dice(scene)[0] == 2 and fighting_dice(scene.rounds(test=(4, 4)))[0] == 3
    assert not scene.rounds(test=(4, 6)).under() and scene.under("dwarf") == ("haunted",)


def test_the_years_are_for_good():
    """EV-93, EV-100"""
    scene = Perilous().befall("curse-of-years", SECOND, event=(1, 6)).befall("missed-footing")
    assert [hero.max_body for hero in scene.s.heroes()] == [6, 9]
    assert [
        stats.for_good(CARDS, scene.s.figures["barbarian"], s) for s in ("toughness", "move", "body")
    ] == [-1, 0, -2]
    later = Scene(**veterans.next_party(scene.s, {}))
    assert [hero.body for hero in later.s.heroes()] == [6, 9]
    assert (stat(later, "toughness"), stat(later, "move"), stat(later, "strength", "dwarf")) == (2, 4, 4)


def test_the_wounded_knight_takes_a_potion_or_a_spell():
    """EV-96"""
    scene = (
        Perilous("../.BE")
        .give("barbarian", "potion-healing")
        .befall("wounded-knight", "choice:01", "cast:elf:heal-body")
    )
    assert scene.asked[1] == ["cast:elf:heal-body", "give:barbarian:potion-healing"]
    assert len(scene.facts(Found)) == 2 and "heal-body" not in scene.s.kits["elf"].spells and not scene.again


def test_shifting_sands():
    """EV-99"""
    scene = Perilous("../.B.").befall("shifting-sands").rounds(test=(2,))
    assert scene.lost() == 1 and not scene.moves() and scene.props("sand")
    assert scene.rounds(test=(3,)).moves() and not scene.props("sand")


def test_a_step_may_do_what_a_spell_does():
    event = {"name": "Bad Luck", "steps": [{"damage": 2, "rust": True, "condition": "rock-skin"}]}
    scene = Perilous(cards=cards_with(events={"bad-luck": event})).befall("bad-luck")
    assert (scene.lost(), scene.under()) == (2, ("rock-skin",))
    assert "broadsword" not in scene.items()
