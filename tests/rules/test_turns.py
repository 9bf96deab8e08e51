"""Rounds, movement and free acts."""

from game.board.facts import Moved
from game.rules.delve.facts import GoldChanged, TurnBegan
from tests.rules.scene import SKULL, Scene, sq


def test_heroes_then_monsters_in_a_fixed_order():
    """HQ-4, and RQ-37: the oldest monster first."""
    scene = Scene("o|WDB|g").next_round().next_round()
    order = ["barbarian", "dwarf", "wizard", "orc-1", "goblin-1"]
    assert [turn.figure for turn in scene.facts(TurnBegan)] == [*order, *order, "barbarian"]


def test_the_dead_have_no_turn():
    """HQ-4"""
    scene = Scene("B.Do").wound("dwarf", to=1).load(attack=SKULL * 3).next_round().next_round()
    assert [turn.figure for turn in scene.facts(TurnBegan)][3:] == ["barbarian", "orc-1", "barbarian"]


def test_acting_ends_a_move_already_begun():
    """HQ-5"""
    scene = Scene("..B.o").do("move:3,0")
    assert scene.moves()
    scene.do("attack:orc-1:broadsword")
    assert not scene.moves()


def test_so_does_a_search_or_a_spell():
    """HQ-5"""
    for action in ("search:tile-1", "cast:elf:rock-skin"):
        assert not Scene("E..").stack("treasure", "gold-15").do("move:1,0", action).moves()


def test_one_action_and_then_the_whole_move():
    """HQ-5"""
    scene = Scene("..........Eo").do("attack:orc-1:shortsword")
    assert scene.moves() == {(x, 0) for x in range(2, 10)}
    assert {option.partition(":")[0] for option in scene.offers()} == {"advance", "end", "give-up", "move"}


def test_two_dice_of_orthogonal_steps():
    """HQ-6"""
    scene = Scene("B.... ..... .....", dice={"move": (1, 2)})
    assert scene.rolled("move") == [2]
    assert scene.moves() == {(1, 0), (2, 0), (3, 0), (0, 1), (1, 1), (2, 1), (0, 2), (1, 2)}
    assert scene.do("move:1,1").moves() == {(1, 0), (0, 1), (2, 1), (1, 2)}


def test_what_a_hero_can_pass():
    """HQ-6"""
    assert Scene("BD.").moves() == {(2, 0)}
    assert Scene("B./.").moves() == {(1, 0), (2, 0)}
    for barred in ("B.o.", "B.T.", "B.|.", "B.+."):
        assert Scene(barred).moves() == {(1, 0)}, barred


def test_heroes_share_only_stairs_and_pits():
    """HQ-6, and HQ-26: stairs are walkable."""
    for picture, shared in (("BSD", True), ("B_D", True), ("B.D", False)):
        scene = Scene(picture).edit(Moved("dwarf", (sq(1),)))
        assert ((1, 0) in scene.moves()) == shared


def test_opening_drinking_and_giving_are_free():
    """HQ-8"""
    scene = Scene("E.DB+").pile("door-1", "cell").give("barbarian", "potion-strength", "helmet")
    scene.edit(GoldChanged("barbarian", 30, 30)).load(furniture=[1])
    assert not scene.offers("give:elf")
    scene.do(
        "drink:barbarian:potion-strength", "give:dwarf:helmet", "pay:dwarf", "25", "open:door-1"
    ).settle()
    assert (scene.items(), scene.s.kits["barbarian"].gold) == (("broadsword",), 5)
    assert (scene.items("dwarf"), scene.s.kits["dwarf"].gold) == (("shortsword", "helmet"), 25)
    assert scene.s.turn.steps == 8 and scene.offers("search") and not scene.offers("open")


def test_a_door_opens_only_from_its_square():
    """HQ-8"""
    scene = Scene("B.+").pile("door-1", "cell")
    assert not scene.offers("open")
    assert scene.do("move:1,0").offers("open") == ["open:door-1"]


def test_nothing_is_handed_through_a_wall():
    """HQ-8"""
    assert Scene("B/D").offers("give:") == ["give:dwarf:broadsword"]
    assert not Scene("B|D").offers("give:")
