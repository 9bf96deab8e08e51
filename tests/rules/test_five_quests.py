"""The scripted quests, and the parts that they are built from."""

import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

import game
from game import Game
from game.board.facts import Died, Moved
from game.board.ways import ways
from game.engine.facts import PutAway
from game.rules.delve import dice, goal
from game.rules.delve.facts import Began, ObjectiveSet, Slew
from game.rules.delve.procedures import arrivals, setup
from game.rules.delve.state import Objective
from game.session.simulate import play_out
from tests.rules.scene import CARDS, SKULL, Scene, mean

SIXTH = Fraction(1, 6)


def defence(scene, hero="barbarian"):
    return dice.defend_dice(scene.s, CARDS, scene.s.figures[hero])


def keep(level):
    """The door of the level's objective room has been opened."""
    scene = Scene("B+", quest="undead-keep").stack("rooms", "great-vault", "great-vault")
    Began(replace(scene.s.brief, clear=False, rooms=1, level=level, levels=3)).apply(scene.s)
    scene.run(setup.stack_rooms).brief(level=1)
    objective = goal.tasks(scene.s)[0]
    scene.pile("door-1", objective.card).load(furniture=[1]).stack("monsters", "zombie")
    return scene.do("open:door-1").settle().edit(Died("zombie-1"))


def spawned(scene):
    return "".join(scene.run(arrivals.spawn).monsters()[1:])


def test_the_keep_has_three_levels_of_undead():
    """RQ-Q1"""
    s = Scene(quest="undead-keep").s
    assert s.brief.levels == 3 and [objective.kind for objective in goal.tasks(s)] == ["stairs"]
    assert set(s.bags["monsters~0"]) == {"skeleton", "zombie", "mummy", "two-skeletons", "two-zombies"}


def test_the_mummy_lord_raises_a_skeleton_on_a_six_once_a_round():
    """RQ-Q1"""
    scene = keep(2)
    assert scene.odds(spawned, "spawn") == {"skeleton": SIXTH, "": 5 * SIXTH}
    scene.load(spawn=[6]).next_round()
    (x, y), (lord_x, lord_y) = scene.at("skeleton-1"), scene.at("mummy-lord-1")
    assert scene.rolled("spawn") == [1] and abs(x - lord_x) + abs(y - lord_y) == 1
    assert scene.edit(Died("mummy-lord-1")).next_round().rolled("spawn") == [1] and goal.met(scene.s)


def test_his_corpse_gives_the_amulet_to_its_first_searcher():
    """RQ-Q1"""
    scene = keep(2).wound("mummy-lord-1", to=1)
    entry = scene.s.sites["room-2"].entry
    scene.edit(Moved("mummy-lord-1", (entry,))).load(attack=SKULL).do("attack:mummy-lord-1:broadsword")
    (corpse,) = scene.props("corpse")
    scene.edit(Moved("barbarian", corpse.squares)).next_round().do(f"search:{corpse.id}")
    assert scene.items() == ("broadsword", "mummy-amulet") and defence(scene) == 3
    assert not scene.next_round().offers(f"search:{corpse.id}")
    assert defence(Scene("W").give("wizard", "mummy-amulet"), "wizard") == 3


def test_the_sphere_answers_heroes_in_its_room_until_the_necromancer_dies():
    """RQ-Q1"""
    scene = keep(3)
    assert scene.odds(spawned, "spawn") == {"": 1}
    scene.edit(Moved("barbarian", (scene.s.sites["room-2"].entry,)))
    assert scene.odds(spawned, "spawn") == dict.fromkeys(("skeleton", "zombie", "mummy"), 2 * SIXTH)
    ((sphere,),) = [prop.squares for prop in scene.props("power-sphere") if not prop.treasure]
    risen = scene.run(arrivals.spawn).s.monsters()[1]
    assert risen.square in ways(scene.s).touching(sphere)
    assert scene.edit(Died("necromancer-1")).run(arrivals.spawn).rolled("spawn") == [1]


def test_the_elven_sword_defends_unless_another_weapon_was_just_used():
    """RQ-Q2"""
    scene = Scene("Bo").give("barbarian", "elven-sword")
    assert defence(scene.do("attack:orc-1:elven-sword")) == 5 and scene.rolled("attack") == [2]
    assert defence(scene.next_round().do("attack:orc-1:broadsword")) == 2
    assert defence(scene.next_round()) == 5
    wizard = Scene("Wo").give("wizard", "elven-sword")
    assert defence(wizard, "wizard") == 2 and wizard.offers("attack") == ["attack:orc-1:dagger"]


def test_it_is_handed_back_for_500_gold_a_survivor():
    """RQ-Q2"""
    (sought,) = goal.tasks(Scene(quest="elven-sword").s)
    scene = Scene("BDEW", quest="elven-sword").brief(clear=False)
    scene.edit(ObjectiveSet(Objective(sought.id, sought.kind, "cell", sought.thing)))
    kits = scene.stack("treasure", "heroic-brew").do("search:tile-1", "leave").s.kits
    assert sum(kit.gold for kit in kits.values()) == 2000
    assert kits["barbarian"].items == ("broadsword", "heroic-brew")


def test_the_raid_is_four_levels_to_be_cleared_of_orcs():
    """RQ-Q3"""
    s = Scene(quest="orc-raid").s
    assert (s.brief.levels, s.brief.clear, goal.tasks(s)) == (4, True, [])
    assert set(s.bags["monsters~0"]) == {"orc", "two-orcs"}


@pytest.mark.parametrize(("card", "orcs"), [("gold-15", 0), ("wandering-monster", 1)])
def test_half_of_all_searches_bring_another_orc(card, orcs):
    """RQ-Q3"""
    scene = Scene(".B.", quest="orc-raid").stack("treasure", card)
    odds = scene.odds(lambda twin: twin.do("search:tile-1").monsters().count("orc"), "noise")
    assert odds == {orcs: Fraction(1, 2), orcs + 1: Fraction(1, 2)}


def test_each_survivor_of_the_raid_picks_a_reward():
    """RQ-Q3"""
    scene = Scene("BDEW", quest="orc-raid").brief(rooms=1).load(prize=[1, 3, 5, 6])
    kits = scene.do("leave", "prize:1", "prize:2", "prize:3", "prize:4").s.kits
    assert [(kit.gold, *kit.items[1:]) for kit in kits.values()] == [
        (0, "orcbane"),
        (0, "dwarven-plate"),
        (0, "heroic-brew", "potion-defence", "potion-strength", "potion-healing"),
        (1000,),
    ]
    assert Scene("B", quest="orc-raid").do("give-up").s.outcome == "given-up"


def test_the_raids_sword_and_plate():
    """RQ-Q3"""
    scene = Scene("oBf").give("barbarian", "orcbane", "dwarven-plate").do("attack:orc-1:orcbane")
    scene.next_round().do("attack:fimir-1:orcbane")
    assert (scene.rolled("attack")[::3], defence(scene), scene.rolled("move")) == ([5, 4], 4, [2, 2])


def test_the_bountys_rolls():
    """RQ-Q5"""
    scene = Scene("B", quest="bounty", heroes="elf").edit(PutAway(("monsters",)))

    def odds(field, *purposes):
        return scene.odds(lambda twin: getattr(twin.run(setup.begin_quest).s.brief, field), *purposes)

    assert odds("bounty", "bounty") == dict.fromkeys(range(5, 31, 5), SIXTH)
    assert mean(odds("bounty", "bounty")) == Fraction(35, 2)
    assert odds("levels", "levels") == {2: SIXTH, 3: 3 * SIXTH, 4: SIXTH, 5: SIXTH}
    assert mean(odds("levels", "levels")) == Fraction(10, 3)
    quarry = odds("quarry", "monsters")
    assert (quarry["orc"], quarry["warlock"]) == (Fraction(8, 33), Fraction(1, 33))
    chosen = Scene(quest="bounty", levels=1).s
    assert (chosen.brief.levels, len(chosen.piles["monsters"])) == (1, 38)


def test_only_a_killer_who_gets_out_is_paid_even_on_giving_up():
    """RQ-Q5: an archer is a Goblin too."""
    scene = Scene("aBo gD.", quest="bounty").brief(quarry="goblin", bounty=15).load(attack=SKULL * 99)
    scene.do("attack:goblin-archer-1:broadsword", "end", "attack:goblin-1:shortsword").load(attack=[])
    scene.next_round().load(attack=SKULL).do("attack:orc-1:broadsword").edit(Died("dwarf")).do("give-up")
    assert scene.gold() == [15, 0]


@pytest.mark.parametrize(("answer", "purses"), [("own", [0, 45]), ("split", [23, 22])])
def test_the_party_may_split_the_bounty(answer, purses):
    """RQ-Q5"""
    scene = Scene("BD", quest="bounty").brief(quarry="orc", bounty=15).edit(Slew("dwarf", 3, 3))
    assert scene.do("give-up", answer).gold() == purses


@pytest.mark.parametrize("quest", CARDS.quests)
def test_a_packs_copy_of_a_quest_plays_the_same_game(quest, tmp_path):
    """RQ-1"""
    text = (game.folders.ASSETS / "content" / "quests.toml").read_text("utf-8")
    (tmp_path / "mine.toml").write_text(text.replace("[quests.", "[quests.my-"), "utf-8")
    ours, theirs = (
        Game.new("delve", seed=2, rooms=2, quest=key, pack=tmp_path) for key in (quest, f"my-{quest}")
    )
    for each in (ours, theirs):
        play_out(each)
    assert ours.view().outcome == theirs.view().outcome != ""
    assert (ours.step, ours.view().kits) == (theirs.step, theirs.view().kits)


def test_no_rule_or_bot_asks_for_a_quest_by_name():
    root = Path(game.__file__).parent
    code = "".join(
        path.read_text("utf-8") for part in ("rules", "bots") for path in (root / part).rglob("*.py")
    )
    named = re.findall(f'"({"|".join(CARDS.quests.keys() - {"bounty"})})"', code)  # A prompt is called that.
    assert named == ["explore"]  # The default.
    assert not re.search(r'quest\w* *(==|!=|in) *[("]', code)
