"""Guile search, what it finds, and the timer."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from game.board.facts import Died, Moved
from game.board.grid import outline
from game.board.ways import floor, ways
from game.engine.facts import Shuffled
from game.rules.delve import dice, goal, layout, planner
from game.rules.delve.facts import Surveyed
from game.rules.delve.guile import hoard
from game.rules.delve.guile.facts import FindSet, TimerSet, Uncovered
from game.rules.delve.state import Find
from tests.rules.scene import CARDS, SKULL, Scene, mean, sq

CHAMBER, ODDMENTS, CHEST, MAP, GEAR, RELIQUARY = (1, 1), (1, 2), (3, 3), (4, 4), (5, 5), (6, 6)


def room(party="B", more="", **options):
    return Scene(f"{party:.<4}{more} ....", guile=True, **options)


def uncover(scene, spoil, lock=1, trap=1):
    return scene.load(guile=[5], spoil=spoil, lock=[lock], lock_trap=[trap]).do("guile")


def find(party="B", lock="", trap="", kind="chest"):
    return room(party).edit(FindSet(Find("it", "tile-1", kind, 60, lock, trap), "found"))


def gold(scene):
    return sum(scene.gold())


def test_it_is_off_unless_chosen():
    assert room().offers("guile") and not Scene("B... ....").offers("guile")


def test_a_search_is_the_action_ends_the_turn_and_is_never_doubled():
    """GS-4"""
    assert room("BD").do("guile").prompt.actor == "dwarf"
    assert not room().do("check:tile-1").offers("guile")
    scene = room("BD")
    scene.edit(Surveyed("tile-1", replace(scene.s.sites["tile-1"], secret=True)))
    assert len(uncover(scene, GEAR).items()) == 2 and scene.prompt.actor == "dwarf"
    assert scene.next_round().offers("search")


@pytest.mark.parametrize("card", CARDS.rooms)
def test_every_default_room_can_be_searched(card):
    """GS-5"""
    scene = Scene("B+", guile=True).pile("door-1", card).do("open:door-1").settle()
    scene.slay_all().edit(Moved("barbarian", (scene.s.sites["room-2"].entry,)))
    assert scene.offers("guile")


def test_no_passage_or_small_room_can_and_no_room_twice():
    """GS-5, GS-2: a passage is its zone's starting tile."""
    assert not room(passages=[1]).offers("guile")
    assert not any(Scene(picture, guile=True).offers("guile") for picture in ("B. ..", "B... ...#"))
    assert not room("BD").do("guile").offers("guile")


@pytest.mark.parametrize(
    ("steps", "items", "may"), [(7, (), 0), (8, (), 1), (4, ["plate-mail"], 0), (5, ["plate-mail"], 1)]
)
def test_no_monster_may_be_within_a_move(steps, items, may):
    """GS-5"""
    scene = room(more="/" + "." * (steps - 4) + "o").give("barbarian", *items)
    assert len(scene.offers("guile")) == may


@pytest.mark.parametrize(
    ("hero", "items", "chance"),
    [
        ("B", (), Fraction(1, 3)),
        ("D", (), Fraction(5, 9)),
        ("W", (), Fraction(5, 9)),
        ("E", (), Fraction(19, 27)),
        ("E", ("lens",), Fraction(65, 81)),
    ],
)
def test_the_odds_of_success(hero, items, chance):
    """GS-3, GS-6"""
    scene = room(hero)
    scene.give(scene.prompt.actor, *items)
    assert scene.odds(lambda twin: bool(twin.do("guile").facts(Uncovered)), "guile")[True] == chance


def test_the_table_of_finds():
    """GS-6"""
    scene = room().load(guile=[6], lock=[1], lock_trap=[1])
    odds = scene.odds(lambda twin: twin.do("guile").facts(Uncovered)[0].spoil, "spoil")
    rows = ("chamber", "paraphernalia", "chest", "map", "gear", "reliquary")
    assert [odds[row] * 36 for row in rows] == [1, 5, 15, 9, 5, 1]
    purses = scene.odds(lambda twin: gold(twin.do("guile")), "spoil")
    assert [purses[sum_] * 36 for sum_ in (50, 60, 70)] == [4, 5, 6]
    assert mean(purses) / odds["chest"] == Fraction(184, 3)


def test_the_elfs_example():
    """GS-6"""
    assert gold(room("E").load(guile=[2, 5, 1], spoil=[3, 3], lock=[1], lock_trap=[1]).do("guile")) == 60

    def finds_a_chamber(twin):
        return any(fact.spoil == "chamber" for fact in twin.do("guile").facts(Uncovered))

    with pytest.MonkeyPatch.context() as patch:  # Seeking clear ground is slow, and beside the point.
        patch.setattr(planner, "clear_ground", lambda *_: [(9, 9)])
        assert room("E").odds(finds_a_chamber, "guile", "spoil")[True] == Fraction(19, 972)


def test_oddments_are_two_cards_and_gear_is_one_of_nine():
    """GS-6, GS-17"""
    scene = uncover(room().stack("magic-items", "lens", "boots"), ODDMENTS)
    assert scene.items()[1:] == ("lens", "boots")
    odds = room().odds(lambda twin: uncover(twin, GEAR).items()[1:], "magic-items")
    assert list(odds.values()) == [Fraction(1, 9)] * 9


def test_locks_and_traps():
    """GS-7, GS-8"""

    def search(twin):
        found = twin.load(guile=[5], spoil=CHEST).do("guile").facts(FindSet)[0].find
        return found.lock, found.trap, gold(twin)

    locks, traps = (
        {"": 2, "simple": 2, "strong": 1, "warded": 1},
        {"": 3, "needle": 1, "blades": 1, "alarm": 1},
    )
    assert room().odds(search, "lock", "lock-trap") == {
        (lock, trap, 0 if lock or trap else 60): Fraction(m * n, 36)
        for lock, m in locks.items()
        for trap, n in traps.items()
    }


def test_any_hero_in_the_quiet_room_may_try_again_and_again():
    """GS-8"""
    scene = find("BD", "simple").do("unlock:it")
    assert not scene.offers("unlock") and not scene.s.props
    assert scene.do("end").load(unlock=[5]).do("unlock:it").s.kits["dwarf"].gold == 60 and not scene.s.finds
    assert not find("B..o", "simple").offers("unlock")
    assert not room("....", "/B").edit(FindSet(find().s.finds["it"], "found")).offers("unlock")


@pytest.mark.parametrize(
    ("hero", "items", "lock", "chance"),
    [
        ("B", (), "simple", Fraction(1, 3)),
        ("B", ("tool-kit",), "simple", Fraction(5, 9)),
        ("D", (), "strong", Fraction(91, 216)),
        ("D", (), "warded", Fraction(91, 216)),
        ("W", (), "warded", Fraction(31031, 46656)),
        ("B", (), "", 1),
    ],
)
def test_the_odds_of_opening(hero, items, lock, chance):
    """GS-9"""
    scene = find(hero, lock)
    assert (
        scene.give(scene.prompt.actor, *items).odds(lambda twin: gold(twin.do("unlock:it")), "unlock")[60]
        == chance
    )


def test_a_ward_is_for_a_spellcaster_while_one_lives():
    """GS-9"""
    assert not find("BE", "warded").offers("unlock") and find("BE", "warded").do("end").offers("unlock")


@pytest.mark.parametrize(("trap", "body", "monsters"), [("needle", 7, 0), ("blades", 6, 0), ("alarm", 8, 1)])
def test_the_trap_springs_on_the_first_try_only_and_earns_no_card(trap, body, monsters):
    """GS-7, GS-10"""
    scene = find("B", "strong", trap).load(trap=SKULL * 9).do("unlock:it")
    assert (len(scene.monsters()), scene.s.kits["barbarian"].poison) == (monsters, trap == "needle")
    scene.slay_all().next_round().do("unlock:it")
    assert (scene.body("barbarian"), scene.monsters(), gold(scene)) == (body, [], 0)


def test_the_trap_can_be_disarmed_or_passed_with_the_master_key():
    """GS-10, GS-17"""
    odds = find("D", trap="needle").odds(
        lambda t: t.do("defuse:it").next_round().do("unlock:it").body("dwarf"), "disarm"
    )
    assert odds == {7: Fraction(5, 6), 6: Fraction(1, 6)} and not find(trap="needle").offers("defuse")
    scene = find("B", "warded", "needle").give("barbarian", "master-key").do("unlock:it:master-key")
    assert (scene.body("barbarian"), gold(scene), scene.items()) == (8, 60, ("broadsword",))


def test_a_reliquary_holds_any_of_the_twelve_spells():
    """GS-11"""
    odds = room().odds(lambda twin: uncover(twin, RELIQUARY).items()[1], "scrolls")
    assert {CARDS.items[item].scroll: chance for item, chance in odds.items()} == dict.fromkeys(
        CARDS.spells, Fraction(1, 12)
    )


def test_any_spellcaster_reads_a_scroll_once():
    """GS-11"""
    scene = room("BE.G").give("barbarian", "scroll-genie")
    assert not scene.offers("cast")
    scene.do("give:elf:scroll-genie", "end", "cast:gargoyle-1:genie")
    assert (scene.rolled("attack"), scene.items("elf"), len(scene.s.kits["elf"].spells)) == (
        [5],
        ("shortsword",),
        3,
    )


def mapped(*cards):
    scene = Scene("W.../..> ....|..>", passages=[2], guile=True).edit(Shuffled("end", cards))
    return uncover(scene.stack("passages", "straight").load(doors=[5], monsters=[6]), MAP).settle()


def test_a_map_lays_the_next_zone_and_shows_its_rooms():
    """GS-12, GS-2"""
    s = mapped("crypt", "library").s.view()
    assert sorted(s.piles[door.id] for door in layout.closed_doors(s)) == [("crypt",), ("library",)]
    assert len(s.pieces) == 3 and not s.monsters()


def test_in_the_final_zone_a_map_fails():
    """GS-12"""
    scene = mapped()
    assert scene.facts(Uncovered)[0].in_vain and len(scene.s.pieces) == 2


def test_a_mapped_passage_is_unrevealed_until_it_is_entered():
    """GS-13"""
    scene = mapped("crypt", "library").load(move=[6, 6]).next_round()
    assert not scene.rolled("monsters") and not scene.offers("cast:door") and max(scene.moves())[0] == 6
    scene.stack("monsters", "orc").do("move:6,0")
    assert scene.monsters() == ["orc"] and len(scene.offers("cast:door")) == 2
    assert scene.next_round().rolled("monsters") == [1]


def hatched(**options):
    """The Barbarian has found a way down, and it is the Dwarf's turn."""
    scene = uncover(room("BD", **options), CHAMBER)
    return scene, scene.props("ladder")[0].squares[0]


def go_down(**options):
    scene, ladder = hatched(**options)
    return scene.do(f"move:{ladder.x},{ladder.y},{ladder.layer}")


def test_a_way_down_opens_under_the_searcher_and_is_one_step_either_way():
    """GS-14, GS-15"""
    scene, ladder = hatched()
    below = floor(scene.s)[ladder]
    assert scene.props("hatch")[0].squares == (sq(0),) and ladder == min(below.squares) and below.layer == 1
    assert ladder in ways(scene.s)[sq(0)] and sq(0) in ways(scene.s)[ladder]
    assert below.hidden and len(below.squares) >= 20 and not (scene.monsters() or scene.props("item"))


def test_the_chamber_lies_clear_of_all_that_is_or_will_be_built():
    """GS-15"""
    scene = Scene("B.../..> ....|..>", passages=[2], guile=True).pile("end", "cell")
    cells = {square.cell for square in uncover(scene, CHAMBER).s.pieces["chamber-3"].squares}
    assert not any(-1 <= x < 18 and -1 <= y <= 2 for x, y in cells)
    assert min(abs(x) + abs(y) for x, y in cells) <= 4


def test_it_is_revealed_on_entry_with_three_items_at_its_centre_and_counts_for_nothing():
    """GS-14, GS-15"""
    scene = go_down().brief(rooms=1)
    below, items = scene.s.pieces["chamber-2"], scene.props("item")
    edge = {cell for cell, _ in outline([square.cell for square in below.squares])}
    assert not below.hidden and len(items) == 3 and edge.isdisjoint(item.squares[0].cell for item in items)
    assert scene.monsters() and goal.met(scene.s)
    scene.slay_all().edit(Moved("dwarf", items[0].squares))
    assert not scene.offers(("search", "check", "secret", "guile"))
    assert not scene.do(f"take:{items[0].id}").s.kits["dwarf"].acted and items[0].item in scene.items("dwarf")


def test_the_minions_cost_exactly_ten_points():
    """GS-16: whatever the deck and the figures allow."""
    points = {
        "goblin": 1,
        "skeleton": 1,
        "orc": 2,
        "zombie": 2,
        "fimir": 3,
        "mummy": 3,
        "chaos-warrior": 4,
        "gargoyle": 5,
    }
    rolls = [[1] * 10, [8, 8], [7, 6, 5, 1], [2, 3, 4, 5, 1, 1], [6, 6, 6, 2]]
    bands = [Counter(go_down(quest="orc-raid", dice={"minion": faces}).monsters()) for faces in rolls]
    assert bands[:2] == [{"goblin": 10}, {"gargoyle": 2}]
    assert {sum(points[kind] * count for kind, count in band.items()) for band in bands} == {10}
    assert {key: m.points for key, m in CARDS.monsters.items() if m.points} == points


def test_each_item_is_one_card_that_is_out_while_in_play():
    """GS-17"""
    scene = room()
    sizes = [len(hoard.left(scene.table, [kind])) for kind in hoard.EVERY_KIND]
    assert sizes == [4, 3, 2, 8] and not any(
        CARDS.items[card.item].price for card in CARDS.magic_cards.values()
    )
    scene.give("barbarian", *hoard.left(scene.table, hoard.GEAR), "potion-healing")
    assert gold(uncover(scene, GEAR)) == 100 and len(hoard.left(scene.table, hoard.EVERY_KIND)) == 8


def test_a_potions_card_comes_back_once_it_is_drunk():
    """GS-17"""
    scene = uncover(room().stack("magic-items", "heroic-brew", "lens"), ODDMENTS)
    assert "heroic-brew" not in hoard.left(scene.table, hoard.EVERY_KIND)
    assert "heroic-brew" in hoard.left(scene.do("drink:barbarian:heroic-brew").table, hoard.EVERY_KIND)


@pytest.mark.parametrize(
    ("hero", "item", "foe", "attack", "defend", "mind", "steps"),
    [
        ("W", "keen-dagger", "o", 2, 2, 6, 8),
        ("W", "rune-staff", "o", 2, 2, 6, 8),
        ("W", "ward-cloak", "o", 1, 3, 6, 8),
        ("W", "grave-broadsword", "o", 1, 2, 6, 8),
        ("W", "sage-helmet", "o", 1, 2, 6, 8),
        ("E", "ward-cloak", "o", 2, 2, 4, 8),
        ("E", "grave-broadsword", "o", 3, 2, 4, 8),
        ("E", "grave-broadsword", "z", 4, 2, 4, 8),
        ("E", "hunters-crossbow", ".o", 4, 2, 4, 8),
        ("E", "fine-chain-mail", "o", 2, 4, 4, 8),
        ("E", "sage-helmet", "o", 2, 3, 5, 8),
        ("E", "mirror-shield", "o", 2, 3, 4, 8),
        ("E", "bastion-shield", "o", 2, 4, 4, 7),
        ("E", "boots", "o", 2, 2, 4, 10),
    ],
)
def test_the_magic_items(hero, item, foe, attack, defend, mind, steps):
    """GS-17"""
    scene = Scene(hero + foe)
    key = scene.prompt.actor
    s = scene.give(key, item).turn_of(key).s
    assert (dice.defend_dice(s, CARDS, s.figures[key]), dice.mind(s, CARDS, s.figures[key])) == (defend, mind)
    assert s.turn.steps == steps and not scene.offers(f"throw:{s.monsters()[0].id}:{item}")
    assert scene.do("advance").rolled("attack") == [attack]


def test_the_mirror_shield_takes_one_from_a_spell():
    """GS-17"""
    scene = Scene("Bw").give("barbarian", "mirror-shield").hand("warlock-1", "lightning-bolt")
    assert scene.next_round().body("barbarian") == 7


def test_the_length_of_the_timer():
    """GS-18, GS-1: it stands for the Overlord deck."""
    assert [
        Scene(timer=timer, guile=guile).settle().s.timer for timer, guile in ((1, 0), (1, 1), (0, 1))
    ] == [74, 90, 0]
    assert go_down(timer=True).s.timer == 6


def test_when_the_last_card_goes_the_quest_is_given_up_goal_met_or_not():
    """GS-19, GS-1"""
    scene = Scene("./B|o", quest="cellars", timer=True).edit(TimerSet(2)).next_round()
    assert (scene.s.timer, scene.s.outcome) == (1, "")
    scene.edit(Died("orc-1")).brief(rooms=3)
    assert goal.met(scene.s) and (scene.next_round().s.outcome, gold(scene)) == ("given-up", 0)


def test_each_level_starts_a_fresh_timer():
    """GS-19"""
    scene = Scene("BS", timer=True).brief(rooms=1, levels=2).edit(TimerSet(2))
    assert scene.do("leave").settle().s.timer == 18
