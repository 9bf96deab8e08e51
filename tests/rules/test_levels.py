"""Down the stairs, and back to the surface."""

from dataclasses import replace

import pytest

from game.board.facts import ConditionChanged, Rearranged
from game.engine.facts import Drew
from game.rules.delve import goal, layout
from game.rules.delve.facts import Cast, Marked, MindChanged, ObjectiveSet
from game.rules.delve.level_facts import Unentered
from game.rules.delve.planner import PLACINGS
from game.rules.delve.state import Objective
from tests.rules.scene import Scene, sq

NO_MONSTERS = {"monsters": [1] * 999}


def dungeon(**options):
    """Two small levels, of which the first has no monsters."""
    return Scene(
        **{"levels": 2, "rooms": 2, "heroes": "barbarian,elf", "seed": 1} | options, dice=NO_MONSTERS
    )


def walk(scene, until):
    """Press on, with every monster falling dead as it comes."""
    for _ in range(2000):
        if until(scene):
            return scene
        if scene.prompt.kind == "turn" and scene.s.monsters():
            scene.slay_all()
        elif scene.prompt.kind in PLACINGS:
            scene.settle()
        else:
            scene.do(scene.offers()[0])
    raise AssertionError("it never came to that")


def may_leave(scene):
    return scene.offers("leave")


def below(**options):
    return walk(dungeon(**options), may_leave).do("leave").settle()


def test_only_the_last_level_has_the_guardian_and_the_others_have_stairs():
    """RQ-51, RQ-Q0"""
    assert [objective.kind for objective in goal.tasks(dungeon().s)] == ["stairs"]
    assert [objective.kind for objective in goal.tasks(below().s)] == ["boss"]


@pytest.mark.parametrize("seed", range(4))
def test_each_level_is_set_up_afresh_under_the_stairs(seed):
    """RQ-51"""
    scene = below(seed=seed)
    s, (stairs,) = scene.s, scene.props("stairs")
    assert {square.cell for square in layout.doorway(s)} < {square.cell for square in stairs.squares}
    assert {hero.square.level for hero in s.party()} == {2} and layout.rooms_left(s) == 2
    assert [len(s.piles[deck]) for deck in ("passages", "monsters", "spares")] == [22, 37, 24]


def test_mercenaries_follow_spells_are_broken_and_monsters_stay_behind():
    """RQ-49, RQ-51"""
    scene = Scene("./BS.|o", levels=2).brief(clear=False, levels=2).hire("barbarian", "scout", sq(0))
    scene.edit(
        ObjectiveSet(Objective("stairs", "stairs", "cell")), ConditionChanged("scout-1", "sleep", True)
    )
    scout = scene.brief(rooms=2).do("move:2,0", "leave").s.figures["scout-1"]
    assert (scout.square.level, scout.conditions, scene.monsters()) == (2, (), [])


@pytest.mark.parametrize("outcome", ["won", "given-up"])
@pytest.mark.parametrize(
    ("option", "heals", "spells", "shops"),
    [("a", 1, 1, 1), ("b", 1, 0, 0), ("c", 1, 1, 0), ("d", 0, 1, 0), ("e", 0, 0, 0)],
)
def test_between_levels(option, heals, spells, shops, outcome):
    """RQ-52"""
    scene = walk(dungeon(between=option), may_leave).wound("elf", to=2)
    scene.edit(MindChanged("elf", 1), Cast("elf", "rock-skin", "elf")).do("leave").settle()
    assert (scene.body("elf"), scene.s.profiles["elf"].mind) == ((6, 4) if heals else (2, 1))
    assert len(scene.s.kits["elf"].spells) == 2 + spells and (scene.prompt.kind == "shop") == shops
    if outcome == "won":
        walk(scene, lambda scene: scene.s.outcome)
    else:
        scene.do(*["advance"] * shops, "give-up")
    assert scene.s.outcome == outcome


def homeward(option, outcome, **options):
    scene = below(resurface=option, **options)
    return (walk(scene, may_leave).do("leave") if outcome == "won" else scene.do("give-up")).settle()


@pytest.mark.parametrize("outcome", ["won", "given-up"])
def test_resurfacing_at_once(outcome):
    """RQ-53, RQ-50"""
    assert homeward("a", outcome).s.outcome == outcome


@pytest.mark.parametrize("outcome", ["won", "given-up"])
def test_resurfacing_through_a_new_level_whose_goal_is_its_stairs(outcome):
    """RQ-53, RQ-50"""
    scene = homeward("b", outcome)
    s = scene.s
    assert (s.outcome, s.brief.level, len(layout.tiles(s)), layout.rooms_left(s)) == ("", 1, 1, 2)
    assert [objective.kind for objective in goal.tasks(s)] == ["stairs"] and not scene.offers(
        ("leave", "give-up")
    )
    assert walk(scene, lambda scene: scene.s.outcome).s.outcome == outcome and layout.stairs(scene.s)


@pytest.mark.parametrize("outcome", ["won", "given-up"])
def test_resurfacing_through_the_old_map_rolls_once_on_each_tile(outcome):
    """RQ-53, RQ-50"""
    scene = homeward("c", outcome)
    s, tiles = scene.s, layout.tiles(scene.s)
    stairs_room = layout.tile_of(s, s.heroes()[0])
    assert layout.stairs(s).squares[0] in stairs_room.squares and not scene.offers(("leave", "give-up"))
    assert set(s.unentered) == {tile.id for tile in tiles} - {stairs_room.id}
    scene.history.clear()
    s = walk(scene, lambda scene: scene.s.outcome).s
    assert (s.outcome, layout.tiles(s)) == (outcome, tiles) and not scene.facts(Drew)
    assert len(scene.rolled("monsters")) == 2 * (len(tiles) - 1 - len(s.unentered)) > 0
    assert {layout.tile_of(s, hero) for hero in s.heroes()} == {layout.entrance(s)}


def test_a_retraced_room_draws_no_card_regardless_and_stays_searched():
    """RQ-53"""
    scene = Scene("B/...").brief(retraced=True, homeward="won")
    hall = replace(scene.s.pieces["tile-2"], card="great-hall")
    scene.edit(
        Rearranged("changed", (hall,)),
        Unentered("tile-2", "retraced"),
        Marked("searched", "tile-2", "barbarian"),
    )
    assert (
        not scene.do("move:1,0").monsters() and scene.rolled("monsters") == [1] and not scene.offers("search")
    )


def test_the_entrance_of_a_level_whose_goal_is_met_does_not_lead_down():
    """RQ-49"""
    assert Scene("B").brief(rooms=1, levels=2).offers(("leave", "give-up")) == ["give-up"]


def test_giving_up_keeps_loot_but_no_quest_item_or_reward():
    """RQ-50"""
    scene = Scene("B", quest="elven-sword").edit(ObjectiveSet(Objective("it", "item", "cell", "elven-sword")))
    kit = scene.stack("treasure", "gold-50").do("search:tile-1", "give-up").s.kits["barbarian"]
    assert (kit.gold, kit.items) == (50, ("broadsword",))
