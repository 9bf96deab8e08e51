"""How monsters come, choose and chase."""

from collections import Counter
from fractions import Fraction

import pytest

from game.content.schema import Tile
from game.engine.facts import Drew, Shuffled
from game.rules.delve.facts import Attacked, NothingCame, Targeted
from game.rules.delve.procedures import arrivals
from tests.rules.scene import SKULL, Scene, mean


def blows(scene):
    return [(fact.attacker, fact.target) for fact in scene.facts(Attacked)]


def roll(scene, monsters):
    tile = list(scene.s.pieces.values())[-1]
    return scene.run(arrivals.roll_for, tile, Tile(name="Tile", monsters=monsters))


def wandering(picture, *cards, **options):
    """A failed check in a quest whose wandering monsters are drawn."""
    scene = Scene(picture, quest="cellars", **options).stack("monsters", *cards)
    return scene.load(check=[6]).do("check:tile-1")


def test_a_monster_moves_its_move_and_attacks_once():
    """HQ-7"""
    scene = Scene("B......z").do("end")
    assert (scene.at("zombie-1"), blows(scene)) == ((2, 0), [])
    assert blows(Scene("B..o..D").next_round()) in ([("orc-1", "barbarian")], [("orc-1", "dwarf")])


def test_monsters_pass_each_other_but_share_no_square():
    """HQ-7: the Goblin, though younger, stands between the Orc and the hero."""
    scene = Scene("o.g......B").do("end")
    assert (scene.at("orc-1"), scene.at("goblin-1")) == ((8, 0), (7, 0))


def test_monsters_pass_no_hero_and_open_no_door():
    """HQ-7"""
    scene = Scene(".Bog").do("end")
    assert (scene.at("goblin-1"), blows(scene)) == ((3, 0), [("orc-1", "barbarian")])
    scene = Scene("o.+B").do("end")
    assert scene.at("orc-1") == (0, 0) and not scene.s.doors["door-1"].beyond


def test_traps_and_pits_are_floor_to_a_monster():
    """HQ-7"""
    scene = Scene("B_^13o").do("end")
    assert (scene.at("orc-1"), scene.body("orc-1"), scene.rolled("attack")) == ((1, 0), 1, [3])
    assert len(scene.s.hidden) == 2


def test_a_card_goes_under_the_deck_when_its_last_monster_dies():
    """RQ-9"""
    scene = wandering(".B.", "two-orcs").do("end")
    deck = scene.s.piles["monsters"]
    assert scene.load(attack=SKULL).do("attack:orc-1:broadsword", "end").s.piles["monsters"] == deck
    assert scene.load(attack=SKULL).do("attack:orc-2:broadsword").s.piles["monsters"] == (*deck, "two-orcs")


def test_monsters_start_furthest_from_the_nearest_hero():
    """RQ-18"""
    scene = roll(Scene("B.......D", passages=[1]).stack("monsters", "orc", "goblin"), "2+M6")
    assert scene.at("orc-1") == (4, 0) and scene.at("goblin-1") in ((3, 0), (5, 0))


def test_monsters_keep_off_a_rooms_stairs_and_doors():
    """RQ-17"""
    assert roll(Scene("B/...S.+").stack("monsters", "orc"), "1+M6").at("orc-1") == (3, 0)


def test_the_quests_wandering_monster_attacks_the_searcher_at_once():
    """RQ-35, HQ-20, and RQ-Q0: a single Orc."""
    scene = Scene("D.B..").stack("treasure", "wandering-monster").do("search:tile-1")
    assert scene.at("orc-1") in ((1, 0), (3, 0)) and blows(scene) == [("orc-1", "barbarian")]
    assert [draw.deck for draw in scene.facts(Drew)] == ["treasure"] and scene.prompt.actor == "barbarian"


def test_of_a_drawn_group_only_the_adjacent_attack():
    """RQ-35, and RQ-4: this quest draws its wandering monsters."""
    scene = wandering("B...", "two-goblins")
    assert (scene.at("goblin-1"), scene.at("goblin-2")) == ((1, 0), (2, 0))
    assert blows(scene) == [("goblin-1", "barbarian")]


def test_a_monster_goes_for_the_closest_hero_and_follows_him():
    """RQ-36"""
    scene = Scene("B....o..D/....").next_round()
    assert blows(scene) == [("orc-1", "dwarf")]
    assert scene.do("end", "move:12,0", "end").at("orc-1") == (11, 0)


@pytest.mark.parametrize(("rolls", "target"), [((5, 2), "barbarian"), ((3, 3, 1, 6), "dwarf")])
def test_tied_heroes_roll_and_the_highest_is_attacked(rolls, target):
    """RQ-36"""
    scene = Scene("B.o.D").load(target=rolls).next_round()
    assert blows(scene) == [("orc-1", target)] and len(scene.rolled("target")) == len(rolls)


def test_closeness_is_walking_steps():
    """RQ-37"""
    assert blows(Scene("BTo...D .T..... .......").next_round()) == [("orc-1", "dwarf")]


def test_kept_from_its_target_it_attacks_whom_it_can():
    """RQ-37"""
    scene = Scene("Bgo...D").next_round()
    assert blows(scene) == [("goblin-1", "barbarian"), ("orc-1", "dwarf")]
    assert scene.facts(Targeted)[-1].why == "in-reach"


def test_an_archer_shoots_only_what_it_sees():
    """RQ-59"""
    scene = Scene("B....a").do("end")
    assert (scene.at("goblin-archer-1"), scene.rolled("attack")) == ((5, 0), [2])
    assert blows(Scene("Bo...a").do("end")) == [("orc-1", "barbarian")]


def test_a_card_without_figures_is_shuffled_back_and_redrawn():
    """RQ-38"""
    scene = wandering(".B.|z", "two-zombies", "orc")
    assert scene.monsters() == ["zombie", "orc"] and not scene.s.waiting
    assert [fact.cards for fact in scene.facts(Shuffled)] == [("two-zombies",)]


def test_extras_wait_and_enter_as_figures_die():
    """RQ-38, RQ-39: at the start of a monsters' turn, nearest the tile's entry."""
    scene = wandering("...B|z", "two-zombies", shortage="wait").do("end")
    assert (scene.monsters(), len(scene.s.waiting)) == (["zombie"] * 2, 1)
    scene.load(attack=SKULL).do("attack:zombie-2:broadsword")
    assert scene.monsters() == ["zombie"]
    scene.do("end")
    assert not scene.s.waiting and scene.facts(Targeted)[-1].steps == 3 and scene.at("zombie-3") == (2, 0)


def test_nothing_comes_if_no_card_fits():
    """RQ-39"""
    scene = roll(Scene("B..|G").pile("monsters", "gargoyle"), "1+M6")
    assert scene.monsters() == ["gargoyle"] and scene.facts(NothingCame)


@pytest.mark.parametrize(("shortage", "waiting"), [("redraw", 0), ("wait", 1)])
def test_a_fixed_wanderer_without_a_figure(shortage, waiting):
    """RQ-39"""
    scene = Scene("B.|oooooooo", shortage=shortage).load(check=[6]).do("check:tile-1")
    assert (len(scene.monsters()), len(scene.s.waiting)) == (8, waiting)


def test_a_monster_without_a_square_enters_later():
    """RQ-39"""
    scene = roll(Scene("B../.").stack("monsters", "two-orcs"), "1+M6")
    assert (scene.monsters(), len(scene.s.waiting)) == (["orc"], 1)
    assert scene.edit().do("end").monsters() == ["orc", "orc"]


def test_every_living_hero_rolls_for_monsters():
    """RQ-54"""
    scene = Scene("BDEW").wound("dwarf", to=1).do("end").stack("treasure", "pit-trap").do("search:tile-1")
    roll(scene.load(monsters=(4, 5, 6)), "1+M5")
    assert len(scene.rolled("monsters")) == 3 and len(scene.s.groups) == 3


@pytest.mark.parametrize(
    ("tile", "none", "usual"), [("M6", Fraction(625, 1296), Fraction(2, 3)), ("M4", Fraction(1, 16), 2)]
)
def test_the_odds_of_monsters_for_four_heroes(monkeypatch, tile, none, usual):
    """RQ-54"""
    draws = Counter()

    async def count_the_draw(t):
        draws[t] += 1
        return (), ""

    monkeypatch.setattr(arrivals, "draw_card", count_the_draw)
    odds = Scene("BDEW").odds(lambda twin: draws[roll(twin, tile).table], "monsters")
    assert (odds[0], mean(odds)) == (none, usual)
