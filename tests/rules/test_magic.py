"""Potions and spells."""

from fractions import Fraction

import pytest

from game.board.facts import ConditionChanged
from game.rules.delve import dice, narration
from game.rules.delve.facts import MindChanged, Poisoned
from tests.rules.scene import SKULL, Scene

SWING = "attack:orc-1:broadsword"


def drunk(picture, potion):
    return Scene(picture).give("barbarian", potion).do(f"drink:barbarian:{potion}")


@pytest.mark.parametrize(
    ("potion", "before", "body", "mind"),
    [
        ("potion-healing", 2, 7, 0),
        ("potion-healing", 6, 8, 0),
        ("rejuvenation", 2, 7, 0),
        ("minor-restoration", 2, 3, 1),
        ("full-restoration", 2, 8, 2),
    ],
)
def test_a_potion_heals_once_and_no_higher_than_the_start(potion, before, body, mind):
    """HQ-19"""
    scene = Scene("B").give("barbarian", potion).wound("barbarian", to=before).load(heal=[5])
    scene.edit(MindChanged("barbarian", 0)).do(f"drink:barbarian:{potion}")
    assert (scene.body("barbarian"), scene.s.profiles["barbarian"].mind) == (body, mind)
    assert potion not in scene.items()


@pytest.mark.parametrize(("poison", "body"), [(1, 3), (3, 4)])
def test_the_antidote_heals_only_poison(poison, body):
    """HQ-19"""
    scene = Scene("B").give("barbarian", "antidote").wound("barbarian", to=2)
    assert not scene.offers("drink")
    assert scene.edit(Poisoned("barbarian", poison)).do("drink:barbarian:antidote").body("barbarian") == body


def test_strength_lasts_one_attack():
    """HQ-19"""
    assert drunk("Bo", "potion-strength").do(SWING, "end", SWING).rolled("attack") == [5, 3, 3]


def test_defence_lasts_one_roll_and_a_miss_does_not_spend_it():
    """HQ-19"""
    scene = drunk("Bo", "potion-defence").do("end")
    assert scene.load(attack=SKULL).do("end").load(attack=SKULL).do("end").rolled("defend") == [4, 2]


def test_heroic_brew_is_two_attacks():
    """HQ-19"""
    scene = drunk("Bo", "heroic-brew").do(SWING, SWING)
    assert not scene.offers("attack")
    assert not scene.do("end", SWING).offers("attack")


def test_a_second_brew_between_the_blows_is_not_wasted():
    """HQ-19"""
    scene = drunk("Bo", "heroic-brew").give("barbarian", "heroic-brew")
    assert not scene.do(SWING, "drink:barbarian:heroic-brew", SWING, SWING).offers("attack")


def test_dexterity_is_five_steps_and_one_a_turn():
    """HQ-19"""
    scene = drunk("B.", "potion-dexterity").give("barbarian", "potion-dexterity")
    assert (scene.s.turn.steps, scene.offers("drink")) == (13, [])
    scene.do("move:1,0", "end")
    assert scene.s.turn.steps == 8 and scene.offers("drink")


def test_dexterity_may_be_one_sure_jump():
    """HQ-19"""
    scene = Scene("B_.").give("barbarian", "potion-dexterity").load(jump=SKULL)
    assert scene.do("drink:barbarian:potion-dexterity:or", "move:2,0").at("barbarian") == (2, 0)
    assert scene.do("move:0,0").at("barbarian") == (1, 0)


def test_battle_rerolls_one_attack():
    """HQ-19"""
    scene = drunk("Bo", "potion-battle").do(SWING).load(attack=SKULL).do("reroll")
    assert (scene.body("orc-1"), scene.under()) == (0, ())


def test_a_spell_is_an_action_cast_once_on_a_target_in_sight():
    """HQ-21"""
    scene = Scene("g|Wo.f")
    assert [option for option in scene.offers("cast") if "tempest" in option] == ["cast:orc-1:tempest"]
    assert not scene.do("cast:orc-1:tempest").offers("cast")
    assert not [option for option in scene.next_round().offers("cast") if "tempest" in option]
    assert Scene("E|W").offers("cast") == ["cast:elf:pass-through-rock", "cast:elf:rock-skin"]


@pytest.mark.parametrize(
    ("spell", "odds"),
    [
        ("ball-of-flame", {2: Fraction(4, 9), 1: Fraction(4, 9), 0: Fraction(1, 9)}),
        ("fire-of-wrath", {1: Fraction(2, 3), 0: Fraction(1, 3)}),
    ],
)
def test_fire(spell, odds):
    """HQ-21"""
    cast = f"cast:gargoyle-1:{spell}"
    assert Scene("W.G").odds(lambda twin: 3 - twin.do(cast).body("gargoyle-1"), "resist") == odds
    assert dict(enumerate(dice.spell_odds(max(odds), max(odds)))) == odds


def test_the_genie_attacks_or_opens_any_door():
    """HQ-21"""
    assert Scene("W.o").do("cast:orc-1:genie").rolled("attack") == [5]
    scene = Scene("W|..+").pile("door-1", "cell").do("cast:door-1:genie:or").settle()
    assert scene.s.doors["door-1"].beyond


@pytest.mark.parametrize(("picture", "spell"), [("BE", "heal-body"), ("BW", "water-of-healing")])
def test_healing_spells_give_four(picture, spell):
    """HQ-21"""
    assert Scene(picture).wound("barbarian", to=3).do("end", f"cast:barbarian:{spell}").body("barbarian") == 7


def test_swift_wind_doubles_one_move():
    """HQ-21"""
    assert Scene("W.").do("cast:wizard:swift-wind").s.turn.steps == 16
    scene = Scene(".BW").do("end", "cast:barbarian:swift-wind", "end")
    assert scene.s.turn.steps == 16
    assert scene.do("move:0,0").next_round().s.turn.steps == 8


def test_tempest_costs_one_turn():
    """HQ-21"""
    scene = Scene("W..o").do("cast:orc-1:tempest", "end")
    assert scene.at("orc-1") == (3, 0)
    assert scene.do("end").at("orc-1") == (1, 0)


def test_pass_through_rock_ends_on_floor():
    """HQ-21"""
    scene = Scene("E|##..").do("cast:elf:pass-through-rock")
    assert scene.moves() == {(3, 0), (4, 0)}
    assert scene.do("move:3,0", "end").moves() == {(4, 0)}


def test_veil_of_mist_passes_monsters():
    """HQ-21"""
    assert Scene("Wo.").do("cast:wizard:veil-of-mist").moves() == {(2, 0)}


def test_rock_skin_lasts_until_a_wound():
    """HQ-21"""
    scene = Scene("Eo").do("cast:elf:rock-skin").load(attack=SKULL).do("end")
    scene.load(attack=SKULL, defend=SKULL * 3).do("end").load(attack=SKULL).do("end")
    assert scene.rolled("defend") == [3, 3, 2]


def test_courage_lapses_with_no_monster_in_sight():
    """HQ-21"""
    scene = Scene("Wo").do("cast:wizard:courage", "end", "attack:orc-1:dagger")
    assert scene.rolled("attack") == [3, 3]
    scene = Scene("W..o .### .###").do("cast:wizard:courage")
    assert scene.under("wizard") == ("courage",)
    assert scene.do("move:0,2").under("wizard") == ()
    told = [narration.narrate(fact, scene.s, {}) for fact in scene.history if narration.notable(fact)]
    assert told[-1] == "With no monster in sight, Wizard's Courage fades."


def test_the_undead_never_sleep():
    """HQ-21"""
    assert [option for option in Scene("sWo").offers("cast") if "sleep" in option] == ["cast:orc-1:sleep"]


def test_a_sleeper_neither_moves_nor_attacks_nor_defends():
    """HQ-22"""
    scene = Scene("W..o").do("cast:orc-1:sleep", "end")
    assert (scene.at("orc-1"), scene.rolled("attack"), scene.rolled("break-free")) == ((3, 0), [], [2, 2])
    scene.load(attack=SKULL).do("throw:orc-1:dagger")
    assert (scene.body("orc-1"), scene.rolled("defend")) == (0, [])


def test_a_monster_that_wakes_acts_at_once():
    """HQ-22"""
    scene = Scene("W..o").edit(ConditionChanged("orc-1", "sleep", True)).load(break_free=(1, 6)).do("end")
    assert (scene.at("orc-1"), scene.rolled("attack")) == ((1, 0), [3])


@pytest.mark.parametrize(
    ("picture", "monster", "mind", "chance"),
    [("Wo", "orc-1", 2, Fraction(11, 36)), ("Wf", "fimir-1", 3, Fraction(91, 216))],
)
def test_the_odds_of_breaking_free(picture, monster, mind, chance):
    """HQ-22"""
    cast = f"cast:{monster}:sleep"
    odds = Scene(picture).odds(lambda twin: twin.do(cast).s.figures[monster].conditions, "break-free")
    assert odds[()] == dice.break_free_odds(mind) == chance
