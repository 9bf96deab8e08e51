"""Goals, exits and rewards."""

import pytest

from game.board.facts import Died
from game.rules.delve import goal
from game.rules.delve.facts import ObjectiveSet
from game.rules.delve.procedures import setup
from game.rules.delve.state import Objective
from tests.rules.scene import SKULL, Scene

STAIRS = Objective("stairs", "stairs", "elsewhere")
HELMET = Objective("prize", "item", "cell", "helmet", "Helmet")
BOSS = Objective("boss", "boss", "cell", "gargoyle", "Guardian", body=1, loot=3)


def quest(picture, *objectives):
    return Scene(picture).brief(clear=False).edit(*map(ObjectiveSet, (STAIRS, *objectives)))


def exits(scene):
    return scene.offers(("leave", "give-up"))


@pytest.mark.parametrize(
    ("picture", "may"), [("BD/..", True), ("B./D.", False), ("./BD/S", False), ("./BDS", False)]
)
def test_the_party_leaves_by_the_entrance_together(picture, may):
    """RQ-49"""
    assert exits(quest(picture, BOSS)) == ["give-up"] * may


def test_the_stairs_need_all_on_their_tile_and_one_on_them():
    """RQ-49"""
    assert not exits(quest("D/BS", BOSS).do("move:2,0"))
    scene = quest("./DBS", BOSS).do("move:3,0", "give-up")
    assert (scene.s.outcome, scene.prompt) == ("given-up", None)


def test_with_no_objective_the_goal_is_to_reach_the_stairs():
    """RQ-61, RQ-4"""
    scene = quest("./B.S")
    assert not exits(scene)
    assert scene.do("move:3,0", "move:2,0", "leave").s.outcome == "won"


def test_a_quest_item_comes_with_the_first_search_and_must_be_carried_out():
    """RQ-61, RQ-4, and HQ-12: it stays where its bearer fell."""
    scene = quest("BD", HELMET).wound("barbarian", to=1).stack("treasure", "pit-trap", "gold-15")
    assert exits(scene) == ["give-up"]
    scene.do("search:tile-1")
    (item,) = scene.props("item")
    assert item.squares[0].cell == (0, 0) and exits(scene) == ["give-up"]
    assert scene.do("search:tile-1").items("dwarf") == ("shortsword", "broadsword")
    assert scene.do(f"take:{item.id}", "leave").s.outcome == "won"


def test_an_item_like_the_quests_does_not_win_it():
    """RQ-61"""
    assert exits(quest("B", HELMET).give("barbarian", "helmet")) == ["give-up"]


def test_a_boss_needs_no_figure_and_its_death_meets_the_goal():
    """RQ-61, RQ-39, RQ-34"""
    scene = quest("G|.B+", BOSS).pile("door-1", "cell").load(furniture=[1]).do("open:door-1").settle()
    assert scene.monsters() == ["gargoyle", "gargoyle"] and not goal.met(scene.s)
    scene.do("end").load(attack=SKULL).do("attack:gargoyle-2:broadsword")
    assert goal.met(scene.s) and scene.props("corpse")[0].treasure == 3


def test_a_boss_leaves_the_figure_for_another():
    """RQ-39"""
    scene = quest("B+", BOSS).pile("door-1", "cell").load(monsters=[6]).stack("monsters", "gargoyle")
    assert scene.do("open:door-1").settle().monsters() == ["gargoyle", "gargoyle"]


@pytest.mark.parametrize(("picture", "may"), [("./B/S", True), ("./B/.", False), ("./B/S|o", False)])
def test_the_short_way_out(picture, may):
    """RQ-Q0: with the goal met, the stairs revealed and no monster in play."""
    assert exits(quest(picture, HELMET).stack("treasure", "gold-15").do("search:tile-2")) == ["leave"] * may


def test_the_guardian_is_the_toughest_of_three_single_cards():
    """RQ-Q0"""
    scene = Scene("B", heroes="elf,elf,elf").stack(
        "monsters", "goblin", "two-orcs", "mummy", "orc", "gargoyle"
    )
    guardian = scene.run(setup.stack_rooms).s.objectives["objective-1"]
    assert (guardian.kind, guardian.thing, guardian.body, guardian.loot) == ("boss", "mummy", 5, 3)
    assert list(scene.s.groups.values()) == ["mummy"] and len(scene.s.piles["monsters"]) == 37


def test_the_cellars_are_plain_rooms():
    """RQ-Q4, RQ-57"""
    scene = Scene(quest="cellars", rooms=14)
    rooms = {card for name, bag in scene.s.bags.items() if name.startswith("rooms") for card in bag}
    assert len(rooms) == 14 and all(scene.table.cards.rooms[card.partition("#")[0]].plain for card in rooms)
    assert scene.s.brief.clear and not goal.tasks(scene.s)


def test_the_cellars_pay_each_survivor_once_all_is_opened_and_dead():
    """RQ-Q4, RQ-61"""
    scene = Scene("EDB+", quest="cellars").brief(rooms=2).pile("door-1", "cell").edit(Died("elf"))
    assert exits(scene) == ["give-up"]
    scene.load(monsters=[6]).stack("monsters", "orc").do("open:door-1").settle()
    assert exits(scene) == ["give-up"]
    scene.edit(Died("orc-1")).do("leave")
    assert {hero: kit.gold for hero, kit in scene.s.kits.items()} == {
        "barbarian": 200,
        "dwarf": 200,
        "elf": 0,
    }


def test_giving_up_pays_nothing():
    """RQ-49"""
    assert Scene("B", quest="cellars").do("give-up").s.kits["barbarian"].gold == 0
