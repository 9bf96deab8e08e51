"""The shop, mercenaries, and the party that goes on to another quest."""

from fractions import Fraction

import pytest

from game import Game, GameError
from game.board.facts import Died
from game.rules.delve import dice, layout
from game.rules.delve.facts import Attacked
from tests.rules.scene import CARDS, SKULL, Scene, sq


def shop(gold, **options):
    return Scene(gold=gold, **options).settle()


def hired(picture, kind, at, **options):
    """It is the turn of the Barbarian's mercenary."""
    return Scene(picture, **options).hire("barbarian", kind, sq(*at)).next_round().do("end")


def test_the_shop_comes_before_the_quest_for_a_party_with_gold():
    """RQ-3"""
    assert shop(0).prompt.kind == "turn"
    scene = shop(100)
    assert (scene.prompt.kind, scene.s.turn.round) == ("shop", 0)
    assert scene.do("advance").prompt.actor == "barbarian" and not scene.offers(("buy", "hire"))


def test_stock_is_unlimited_and_is_bought_back_at_half_price():
    """HQ-17, HQ-19"""
    scene = shop(150, heroes="elf").do("buy:elf:dagger", "buy:elf:dagger", "buy:elf:potion-dexterity")
    assert scene.s.kits["elf"].gold == 0 and not scene.offers("buy")
    kit = scene.do("sell:elf:dagger").s.kits["elf"]
    assert (kit.gold, kit.items) == (12, ("shortsword", "dagger", "potion-dexterity"))


def test_the_wizard_is_sold_only_what_he_can_use():
    """HQ-1"""
    wares = [option.rpartition(":")[2] for option in shop(999, heroes="wizard").offers("buy")]
    assert [key for key in wares if not CARDS.items[key].effect] == [
        "dagger",
        "staff",
        "tool-kit",
    ]


def test_gold_and_items_change_hands_in_the_shop():
    scene = shop(100, heroes="elf,dwarf").do("pool:elf", "buy:elf:helmet", "hand:elf:dwarf:helmet", "share")
    assert [(kit.gold, kit.items[1:]) for kit in scene.s.kits.values()] == [(38, ()), (37, ("helmet",))]


@pytest.mark.parametrize(
    ("kind", "stats", "price"),
    [
        ("swordsman", (5, 4, 5, 2, 2), 100),
        ("crossbowman", (6, 3, 3, 2, 2), 75),
        ("halberdier", (6, 3, 3, 2, 2), 75),
        ("scout", (9, 2, 3, 2, 2), 50),
    ],
)
def test_the_mercenaries(kind, stats, price):
    """HQ-24"""
    scene = shop(100, heroes="elf").do(f"hire:elf:{kind}", "advance", "end")
    s, cards, man = scene.s, scene.table.cards, scene.s.figures[f"{kind}-1"]
    attack, defend = dice.weapons(s, cards, man)["arms"].attack, dice.defend_dice(s, cards, man)
    assert (s.turn.steps, attack, defend, man.body, dice.mind(s, cards, man)) == stats
    assert s.kits["elf"].gold == 100 - price


@pytest.mark.parametrize(
    ("kind", "attacks"),
    [
        ("swordsman", ["orc-2:arms"]),
        ("halberdier", ["orc-2:arms", "orc-3:arms"]),
        ("crossbowman", ["orc-1:bow", "orc-2:arms", "orc-3:bow"]),
    ],
)
def test_how_far_each_mercenary_reaches(kind, attacks):
    """HQ-24"""
    scene = Scene("B|..o #|oo.").hire("barbarian", kind, sq(1)).turn_of(f"{kind}-1")
    assert scene.offers("attack") == [f"attack:{attack}" for attack in attacks]


def test_the_scout_finds_traps_and_disarms_as_the_dwarf():
    """HQ-24"""
    scene = hired("B.1", "scout", (1, 0)).do("check:tile-1").next_round().do("end")
    odds = scene.odds(lambda twin: twin.do("disarm:hidden-2-0").body("scout-1"), "disarm")
    assert odds == {2: Fraction(5, 6), 1: Fraction(1, 6)}


def test_two_each_and_twelve_figures_in_all():
    """HQ-25"""
    scene = shop(500, heroes="elf," * 6).do("hire:elf:scout", "hire:elf:scout")
    assert not scene.offers("hire:elf:")
    while offers := scene.offers("hire"):
        scene.do(offers[0])
    assert len({member.square for member in scene.s.party()}) == len(scene.s.party()) == 12


def test_they_act_right_after_their_hero():
    """HQ-25"""
    scene = shop(200, heroes="elf,dwarf").do("hire:dwarf:scout", "hire:elf:swordsman", "advance")
    order = [scene.prompt.actor, *(scene.do("end").prompt.actor for _ in range(3))]
    assert order == ["elf", "swordsman-1", "dwarf", "scout-1"]


def test_they_only_move_and_fight():
    """HQ-25, GS-3"""
    scene = hired("C..+ B...", "swordsman", (2, 0), guile=True).pile("door-1", "cell")
    assert {option.partition(":")[0] for option in scene.offers()} == {"advance", "end", "move"}
    assert not Scene("B.").hire("barbarian", "scout", sq(1)).offers("give:")


def test_pressing_on_takes_a_mercenary_off_a_door():
    scene = hired("..B.+", "swordsman", (3, 0)).pile("door-1", "cell").do("advance")
    assert scene.s.figures["swordsman-1"].square != layout.closed_doors(scene.s)[0].square


def test_they_are_targeted_and_defend_as_heroes_and_their_kills_are_his():
    """HQ-25"""
    scene = Scene("B..o").hire("barbarian", "scout", sq(2)).load(attack=SKULL * 3, defend=[4, 6, 1])
    (blow,) = scene.next_round().facts(Attacked)
    assert (blow.target, blow.blocks) == ("scout-1", 1)
    scene = Scene("B..o").hire("barbarian", "scout", sq(2)).turn_of("scout-1")
    assert scene.load(attack=SKULL).do("attack:orc-1:arms").s.kits["barbarian"].kills == 1


def test_they_roll_for_no_monsters_and_cannot_carry_on_alone():
    """HQ-25, RQ-54, HQ-27"""
    scene = Scene(".B+").hire("barbarian", "scout", sq(0)).pile("door-1", "cell").do("open:door-1").settle()
    assert scene.rolled("monsters") == [1] and scene.edit(Died("barbarian")).s.outcome == "lost"


def first_turn(game):
    while game.prompt.kind != "turn":
        game.answer(game.prompt.options[0].id)
    return game


@pytest.fixture
def finished(tmp_path):
    """A quest given up, with the Dwarf dead and the Elf the worse for it."""
    party = {"heroes": "elf,dwarf", "names": "Ash,Bor", "elements": "fire", "gold": 200}
    with Game.new("delve", seed=1, path=tmp_path / "first.dungeon", **party) as game:
        while game.prompt.kind != "shop":
            game.answer(game.prompt.options[0].id)
        game.answer("buy:elf:helmet")
        game.answer("hire:elf:scout")
        first_turn(game).edit("change", id="dwarf", body=0)
        game.edit("change", id="elf", body=1)
        game.edit("item", id="elf", item="courage", count=-1)
        game.answer("give-up")
    return game.path


def test_survivors_go_on_whole_with_their_goods_and_the_dead_are_replaced(finished):
    """HQ-27, HQ-24: mercenaries are hired for one quest."""
    game = Game.new("delve", seed=2, party=finished, quest="cellars")
    s = game.view()
    assert [(f.name, f.body) for f in s.party()] == [("Ash", 6), ("Dwarf", 7)]
    assert [(kit.gold, kit.items) for kit in s.kits.values()] == [
        (225, ("shortsword", "helmet", "shortsword")),
        (0, ("shortsword",)),
    ]
    assert s.kits["elf"].spells == ("ball-of-flame", "courage", "fire-of-wrath")
    assert finished.name not in str(game.header.options)


def test_a_retry_is_in_a_new_dungeon(finished):
    """RQ-50"""
    retries = [Game.new("delve", seed=seed, party=finished).view() for seed in (2, 3, 4)]
    assert all(len(s.pieces) == 1 for s in retries)
    assert len({s.objectives["stairs"].card for s in retries}) > 1


def test_a_party_comes_only_from_a_finished_delve(finished, tmp_path):
    with pytest.raises(GameError, match="leave heroes out"):
        Game.new("delve", party=finished, heroes="elf")
    with pytest.raises(GameError, match="nowhere"):
        Game.new("delve", party=tmp_path / "nowhere.dungeon")
    for name in ("delve", "castle"):
        Game.new(name, path=tmp_path / name).close()
        with pytest.raises(GameError, match=f"{name} is not a finished Delve"):
            Game.new("delve", party=tmp_path / name)
