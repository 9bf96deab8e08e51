"""Chaos casters: their hands, their spells, and Escape."""

from fractions import Fraction

import pytest

from game.board.facts import ConditionChanged, Died
from game.engine import piles
from game.engine.facts import Dealt, PutAway
from game.rules.delve import dice, goal
from game.rules.delve.chaos_facts import Conjured, Reappeared
from game.rules.delve.facts import Attacked, Found, ObjectiveSet
from game.rules.delve.procedures import arrivals, fugitives, hands, hunt, rooms
from game.rules.delve.state import Objective
from tests.rules.scene import SKULL, Scene, cards_with, sq

WARLOCK, HAND = "warlock-1", "hand:warlock-1"


def cast(picture, *spells, **options):
    """The round in which the Warlock plays the first of them."""
    return Scene(picture, **options).hand(WARLOCK, *spells).next_round()


def size(scene, pile):
    return len(scene.s.piles.get(pile, ()))


def test_a_hand_is_d6_unseen_cards_of_the_twelve():
    """RQ-10, RQ-40"""
    scene = Scene("B|w")
    assert all(slot.startswith("@") for slot in scene.s.view().piles[HAND])
    assert len(piles.possible(scene.s, HAND)) == size(scene, HAND) + size(scene, "chaos") == 12

    def deal(twin):
        twin.run(lambda t: hands.deal(t, arrivals.appear(t, "warlock", "", sq(1), "").id))
        return size(twin, HAND)

    assert Scene("B|.").odds(deal, "spells") == dict.fromkeys(range(1, 7), Fraction(1, 6))


def test_named_spells_are_shuffled_and_stay_out_of_the_deck():
    """RQ-40"""
    scene = Scene("B...n").load(break_free=[6, 6])
    first = scene.odds(lambda twin: twin.next_round().facts(Conjured)[0].spell, "hand")
    assert first == dict.fromkeys(("summon-undead", "cloud-of-chaos", "fear"), Fraction(1, 3))
    assert size(scene.next_round(), "hand:necromancer-1") == 2 and not size(scene, "chaos")


def test_cast_cards_and_a_dead_casters_hand_go_back():
    """RQ-40"""
    scene = cast("Bw", "fear", "rust", "sleep").wound(WARLOCK, to=1)
    assert (size(scene, HAND), size(scene, "chaos")) == (2, 10)
    scene.load(attack=SKULL).do("attack:warlock-1:broadsword")
    assert (size(scene, HAND), size(scene, "chaos")) == (0, 12)


def test_it_plays_its_top_card_each_turn_and_fights_only_when_none_remain():
    """RQ-41"""
    scene = cast("Bw", "rust", "fear").next_round()
    assert [fact.spell for fact in scene.facts(Conjured)] == ["rust", "fear"] and not scene.facts(Attacked)
    assert [fact.attacker for fact in scene.next_round().facts(Attacked)] == [WARLOCK]


def test_a_wandering_caster_does_not_strike():
    """RQ-41, RQ-35"""
    scene = Scene("B.", wandering="drawn").stack("monsters", "warlock").run(hunt.wander, "barbarian")
    assert scene.at(WARLOCK) == (1, 0) and not scene.facts(Attacked)


def test_with_nobody_to_strike_it_moves_first_and_may_keep_its_card():
    """RQ-41"""
    near = cast("B./.. ##|.# ##|w#", "fear")
    assert near.at(WARLOCK) == (2, 0) and near.under() == ("afraid",)
    far = cast(" ".join(["B./.", *["##|."] * 7, "##|w"]), "fear")
    assert far.at(WARLOCK) == (2, 2) and size(far, HAND) == 1 and not far.facts(Conjured)


@pytest.mark.parametrize(
    ("picture", "spell", "passages"),
    [
        ("Ww", "rust", ()),
        ("Bw", "firestorm", [1]),
        ("B/w", "cloud-of-chaos", ()),
        ("B.. ..w", "lightning-bolt", ()),
    ],
)
def test_a_spell_that_cannot_apply_is_wasted(picture, spell, passages):
    """RQ-41, HQ-23"""
    scene = cast(picture, spell, passages=passages)
    (hero,) = scene.s.heroes()
    assert scene.facts(Conjured)[0].wasted and not size(scene, HAND)
    assert (hero.body, hero.conditions, len(scene.s.kits[hero.id].items)) == (hero.max_body, (), 1)


def test_the_highest_roll_on_its_tile_is_hit_and_ties_reroll():
    """RQ-42: the Elf is in sight, but on another tile."""
    scene = Scene("E/..w #|BD.").hand(WARLOCK, "fear").load(victim=[5, 5, 2, 3]).next_round()
    assert scene.facts(Conjured)[0].targets == ("dwarf",) and len(scene.rolled("victim")) == 4


def test_with_none_on_its_tile_those_in_sight_roll():
    """RQ-42: the Barbarian is behind the Elf."""
    scene = cast("BE/.w", "fear")
    assert scene.facts(Conjured)[0].targets == ("elf",) and not scene.rolled("victim")


def test_ball_of_flame():
    """HQ-23"""
    odds = (
        Scene("Bw")
        .hand(WARLOCK, "ball-of-flame")
        .odds(lambda t: 8 - t.next_round().body("barbarian"), "resist")
    )
    assert odds == {2: Fraction(4, 9), 1: Fraction(4, 9), 0: Fraction(1, 9)}


def test_firestorm_burns_all_others_in_the_room():
    """HQ-23"""
    scene = Scene("E/BDwc").hand(WARLOCK, "firestorm").load(resist=[1, 1, 5, 1, 5, 6]).next_round()
    left = {"barbarian": 5, "dwarf": 5, "chaos-warrior-1": 2, "elf": 6, WARLOCK: 2}
    assert {key: scene.body(key) for key in left} == left


def test_lightning_takes_the_line_with_most_heroes_up_to_a_wall():
    """HQ-23, RQ-42"""
    scene = cast("w..W .B.. ..c. ...D", "lightning-bolt")
    assert [scene.body(key) for key in ("barbarian", "chaos-warrior-1", "dwarf", "wizard")] == [6, 1, 5, 4]
    assert [cast("wB|D", "lightning-bolt").body(key) for key in ("barbarian", "dwarf")] == [6, 7]


@pytest.mark.parametrize(
    ("items", "left"),
    [
        (("helmet", "battle-axe", "longsword"), ("broadsword", "helmet", "battle-axe")),
        (("orcbane", "sage-helmet"), ("orcbane", "sage-helmet")),
    ],
)
def test_rust_takes_the_dearest_plain_sword_or_helmet(items, left):
    """HQ-23, RQ-42, GS-17"""
    scene = Scene("Bw").give("barbarian", *items).hand(WARLOCK, "rust").next_round()
    assert scene.items() == left


def test_a_cloud_leaves_all_on_its_tile_helpless_until_each_breaks_free():
    """HQ-23, HQ-22"""
    scene = Scene("E/BD..w").hand(WARLOCK, "cloud-of-chaos").load(break_free=[1, 1, 1, 1, 6]).next_round()
    assert [scene.under(key) for key in ("barbarian", "dwarf", "elf")] == [("clouded",), (), ()]
    assert scene.prompt.actor == "dwarf" and scene.rolled("break-free") == [2, 3, 2]


def test_sleep_takes_one_heros_turn_and_defence():
    """HQ-23"""
    scene = Scene("D/Bw").hand(WARLOCK, "sleep").next_round()
    assert scene.prompt.actor == "dwarf"
    assert scene.load(attack=SKULL * 2).next_round().body("barbarian") == 6 and not scene.rolled("defend")


def test_fear_is_one_die_and_has_no_roll_on_landing():
    """HQ-23"""
    scene = cast("Bw", "fear").do("attack:warlock-1:broadsword")
    assert (scene.rolled("break-free"), scene.rolled("attack")) == ([2], [1])
    assert not scene.load(break_free=[6, 1]).next_round().under()


def test_tempest_costs_a_hero_one_turn():
    """HQ-23"""
    scene = cast("D/Bw", "tempest")
    assert scene.prompt.actor == "dwarf" and scene.next_round().prompt.actor == "barbarian"


def test_a_commanded_hero_attacks_his_friend_in_the_monsters_turn():
    """HQ-23"""
    scene = cast("D./Bw", "command").edit(Died(WARLOCK))
    assert scene.prompt.actor == "dwarf"
    scene.load(attack=SKULL * 3, defend=SKULL * 2, break_free=[6, 1]).next_round()
    assert (scene.body("dwarf"), scene.prompt.actor, scene.under()) == (4, "barbarian", ())


@pytest.mark.parametrize(
    ("spell", "odds"),
    [
        ("summon-orcs", {"oooo": Fraction(1, 2), "ooooo": Fraction(1, 3), "oooooo": Fraction(1, 6)}),
        ("summon-undead", dict.fromkeys(("ssss", "ssszz", "zzmm"), Fraction(1, 3))),
    ],
)
def test_the_summons(spell, odds):
    """HQ-23"""
    scene = Scene("B...... .....w. .......").hand(WARLOCK, spell)
    assert scene.odds(lambda t: "".join(kind[0] for kind in t.next_round().monsters()[1:]), "summons") == odds
    assert {m.square.cell for m in scene.next_round().s.monsters()} >= {(4, 1), (6, 1), (5, 0), (5, 2)}


@pytest.mark.parametrize(("shortage", "waiting"), [("redraw", 0), ("wait", 1)])
def test_summoned_monsters_need_figures(shortage, waiting):
    """RQ-39"""
    scene = Scene("B......w|s", shortage=shortage).hand(WARLOCK, "summon-undead").load(summons=[1])
    assert (scene.next_round().monsters().count("skeleton"), len(scene.s.waiting)) == (4, waiting)


def fled(*doors, objective=None, **options):
    """A wounded Warlock has escaped, and the Barbarian stands by a door."""
    scene = Scene("w.B+ ...>", **options).wound(WARLOCK, to=1)
    scene.pile("door-1", *doors[:1]).pile("end", *doors[1:])
    if objective:
        scene.edit(ObjectiveSet(objective))
    return scene.hand(WARLOCK, "escape", "rust").next_round()


PRIZE = Objective("prize", "item", "cell#2", "helmet", "Helmet")


def test_it_returns_in_the_objective_room_whole_and_with_a_fresh_hand():
    """RQ-43, RQ-44"""
    scene = fled("cell#2", "crypt", objective=PRIZE)
    assert not scene.monsters() and size(scene, "chaos") == 12
    scene.load(spells=[5]).do("open:door-1").settle()
    assert (scene.body(WARLOCK), size(scene, HAND), scene.rolled("fugitive")) == (2, 5, [])
    assert scene.s.figures[WARLOCK].square in scene.s.pieces["room-2"].squares


def test_it_is_in_no_other_room_while_the_objective_is_hidden():
    """RQ-44"""
    assert (
        not fled("cellar", "cell#2", objective=PRIZE).load(fugitive=[6]).do("open:door-1").settle().monsters()
    )


def test_otherwise_it_is_in_each_room_on_a_six():
    """RQ-44"""
    odds = fled("cellar", "crypt").odds(lambda t: len(t.do("open:door-1").settle().monsters()), "fugitive")
    assert odds == {1: Fraction(1, 6), 0: Fraction(5, 6)}


def test_when_the_last_room_opens_without_it_it_is_gone_and_counts_as_cleared():
    """RQ-45"""
    scene = fled("cellar").pile("spares", "crypt").brief(rooms=2)
    assert scene.s.fugitives and goal.met(scene.do("open:door-1").settle().s)
    assert not (scene.s.fugitives or size(scene, "secret-pool"))


def test_or_it_hides_in_a_spare_room_behind_a_secret_door():
    """RQ-45"""
    scene = fled("cellar", escaped="hides").pile("spares", "cell#2").brief(rooms=2).do("open:door-1").settle()
    assert scene.s.piles["secret-pool"] == ("cell#2",) and not goal.met(scene.s)
    scene.load(secret=[1]).do("secret").settle().run(rooms.open_door, "barbarian", "door-2")
    assert scene.monsters() == ["warlock"]


def test_a_boss_always_hides_and_loses_escape():
    """RQ-45: with no spare, a card is used again."""
    boss = Objective("boss", "boss", "cell", "warlock", "Boss", body=5)
    scene = Scene("B....").edit(ObjectiveSet(boss))
    arrivals.place_boss(scene.table, scene.s.pieces["tile-1"], boss)
    scene.edit().hand(WARLOCK, "escape").next_round()
    assert size(scene, "secret-pool") == 1 and not goal.achieved(scene.s, boss)
    scene.load(secret=[1]).do("secret").settle().run(rooms.open_door, "barbarian", "door-1").edit()
    scene.hand(WARLOCK, "escape", "fear").next_round()
    assert [fact.spell for fact in scene.facts(Conjured)] == ["escape", "fear"] and scene.body(WARLOCK) == 5


@pytest.mark.parametrize(("escapes", "cards"), [(1, 4), (2, 6), (3, 8)])
def test_each_escape_fattens_its_corpse_with_real_cards(escapes, cards):
    """RQ-46"""
    scene = Scene("Bw+").pile("door-1", "cell")
    for _ in range(escapes):
        scene.run(fugitives.escape, scene.s.figures[WARLOCK]).edit(Reappeared(WARLOCK, sq(1)))
    scene.load(attack=SKULL * 3).do("attack:warlock-1:broadsword").next_round()
    scene.do(f"search:{scene.props('corpse')[0].id}")
    assert [scene.table.cards.treasure[fact.card].real for fact in scene.facts(Found)] == [True] * cards


def sanctum(picture="W+", **options):
    return Scene(picture, **{"heroes": "elf,elf"} | options).pile("door-1", "sanctum")


def test_the_sanctums_warlock_has_three_spells_and_may_lose_or_gain_one():
    """RQ-58, RQ-48"""

    def open_it(twin):
        (caster,) = twin.do("open:door-1").settle().s.monsters()
        assert size(twin, f"hand:{caster.id}") + size(twin, "chaos") == 12 and size(twin, "monsters") == 37
        return size(twin, f"hand:{caster.id}")

    assert sanctum().odds(open_it, "sanctum") == {2: Fraction(1, 6), 3: Fraction(2, 3), 4: Fraction(1, 6)}


@pytest.mark.parametrize(("picture", "heroes"), [("W+", "wizard"), ("w|W+", "elf,elf")])
def test_with_no_warlock_to_place_the_sanctum_draws_an_ordinary_card(picture, heroes):
    """RQ-58, RQ-60: they share one figure."""
    scene = sanctum(picture, heroes=heroes).stack("monsters", "orc").do("open:door-1").settle()
    assert scene.monsters() == ["warlock"] * ("w" in picture) + ["orc"]


@pytest.mark.parametrize(
    ("hero", "odds"),
    [("E", dict.fromkeys(("forget", "turn", "learn"), Fraction(1, 3))), ("B", {"turn": 1})],
)
def test_the_sorcerers_table_tempts_only_spellcasters(hero, odds):
    """RQ-58"""
    assert at_the_table(hero).odds(lambda t: t.do("search:sorcerers-table-1").prompt.kind, "sanctum") == odds


def at_the_table(hero):
    scene = Scene(f"{hero}.").stack("treasure", "gold-15")
    scene.table.place("sorcerers-table", "Table", (sq(1),), blocks=True, treasure=1, rule="")
    return scene.edit()


def test_a_hero_picks_the_spell_to_lose_or_gain():
    """RQ-47"""
    loser = at_the_table("E").load(sanctum=[2]).do("search:sorcerers-table-1")
    assert loser.offers() == ["heal-body", "pass-through-rock", "rock-skin"]
    kit = loser.do("rock-skin").s.kits["elf"]
    assert kit.spells == kit.book == ("heal-body", "pass-through-rock")
    gainer = at_the_table("E").load(sanctum=[5]).do("search:sorcerers-table-1")
    assert len(gainer.offers()) == 12 and gainer.do("genie").s.kits["elf"].spells[3:] == ("genie",)


def test_a_caster_loses_its_top_card_and_gains_at_the_bottom_if_any_is_left():
    """RQ-48"""
    scene = Scene("B|w").hand(WARLOCK, "fear", "rust").run(hands.lose_spell, WARLOCK)
    assert scene.s.piles[HAND] == ("rust",) and "fear" in piles.possible(scene.s, "chaos")
    scene.edit(PutAway(("chaos",)), Dealt({"chaos": ("sleep",)}))
    scene.run(hands.gain_spell, WARLOCK).run(hands.gain_spell, WARLOCK)
    assert scene.s.piles[HAND] == ("rust", "sleep")


def test_a_fight_ends_when_the_last_monster_escapes():
    cards = cards_with(conditions={"rage": {"name": "Rage", "until": "fight", "defend": 1}})
    scene = Scene("Bw", cards=cards).edit(ConditionChanged("barbarian", "rage", held=True))
    assert dice.defend_dice(scene.s, cards, scene.s.figures["barbarian"]) == 3
    assert not scene.hand(WARLOCK, "escape").next_round().under()
