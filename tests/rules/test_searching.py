"""Treasure, trap cards and secret doors."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from game.board.facts import JointSet, Laid
from game.board.grid import NORTH
from game.board.state import Joint
from game.engine.facts import Drew, Shuffled
from game.rules.delve.facts import Found, Surveyed
from game.rules.delve.state import Site
from tests.rules.scene import BLACK, CARDS, SKULL, Scene, sq

ROOM, CHEST, MONSTER = "search:tile-1", "search:chest-1", "wandering-monster"


def found(scene):
    return [fact.card for fact in scene.facts(Found)]


def finding(picture, *cards):
    return Scene(picture).stack("treasure", *cards)


def test_each_hero_searches_a_room_once():
    """HQ-13, RQ-27"""
    scene = finding("BD", "gold-50", "potion-healing").do(ROOM, "end", ROOM, "end")
    assert scene.s.kits["barbarian"].gold == 50 and "potion-healing" in scene.items("dwarf")
    assert len(found(scene)) == 2 and not scene.offers("search")


def test_a_monster_in_sight_stops_checks_but_not_treasure():
    """HQ-13"""
    for picture, verbs in (("B./.o", {"search"}), ("B.+.o", {"search", "check", "secret"})):
        offered = {option.partition(":")[0] for option in Scene(picture).pile("secret-pool", "cell").offers()}
        assert offered & {"search", "check", "secret"} == verbs


def test_no_seeking_in_passages_or_with_a_monster_in_the_room():
    """RQ-25, RQ-21"""
    for scene in (Scene("B..", passages=[1]), Scene("CBD.o")):
        assert not scene.pile("secret-pool", "cell").offers(("search", "check", "secret"))


def test_furniture_gives_its_cards_to_the_first_adjacent_searcher():
    """RQ-26"""
    assert Scene("C.BT").offers("search") == [ROOM]
    scene = finding("DCBC", "gold-15", "gold-25", "gold-35", "gold-50").do(CHEST)
    assert not scene.offers("search")
    assert scene.do("end").offers("search") == [ROOM]
    assert scene.do("end", "search:chest-2").s.kits["barbarian"].gold == 125


@pytest.mark.parametrize(("cards", "barred"), [(("gold-15", MONSTER), True), ((MONSTER, MONSTER), False)])
def test_treasure_from_furniture_bars_the_room_search(cards, barred):
    """RQ-27, RQ-26. The Orcs land in the next tile, so they are not what bars it."""
    scene = finding("CB/..", *cards).do(CHEST).next_round()
    assert (ROOM not in scene.offers()) == barred


def test_a_storeroom_search_draws_two():
    """RQ-27"""
    scene = finding("B", "gold-15", "gold-25")
    scene.edit(Laid(replace(scene.s.pieces["tile-1"], card="storeroom")))
    assert found(scene.do(ROOM)) == ["gold-15", "gold-25"]


@pytest.mark.parametrize(
    ("acts", "cards"),
    [
        ((CHEST, "double"), ["gold-15", "gold-25", "gold-35", "gold-50"]),
        ((CHEST, "single"), ["gold-15", "gold-25"]),
        ((ROOM, "double"), ["gold-15", "gold-25"]),
        ((ROOM, "single", "double"), ["pit-trap", "gold-15", "gold-25"]),
    ],
)
def test_a_secret_room_doubles_any_draw(acts, cards):
    """RQ-28, RQ-33"""
    scene = finding("CB", *cards).edit(Surveyed("tile-1", Site(sq(1), secret=True))).do(*acts)
    assert (found(scene), scene.prompt.kind) == (cards, "turn")


def test_a_check_is_an_action_and_fails_only_on_a_six():
    """RQ-29"""

    def check(scene):
        scene.do("check:chest-1")
        return scene.s.marked("checked", "chest-1"), len(scene.monsters()), len(scene.offers("search"))

    assert Scene("CB.").odds(check, "check") == {(True, 0, 0): Fraction(5, 6), (False, 1, 0): Fraction(1, 6)}


def test_he_may_check_again_once_the_monster_is_dead():
    """RQ-29"""
    scene = Scene("CB.").load(check=[6]).do("check:chest-1", "end")
    assert not scene.offers("check")
    assert "check:chest-1" in scene.load(attack=SKULL).do("attack:orc-1:broadsword", "end").offers()


def test_a_check_covers_one_target_for_the_whole_party():
    """RQ-30"""
    scene = finding("BCD.1", "pit-trap", "gold-15").do("check:chest-1", "end")
    assert scene.offers("check") == ["check:tile-1"] and scene.s.hidden
    assert scene.do(CHEST).body("dwarf") == 7
    scene.stack("treasure", "pit-trap").do("end", ROOM)
    assert scene.body("barbarian") == 7


def test_checking_a_room_shows_its_floor_traps_and_no_others():
    """RQ-30"""
    scene = Scene("B.1/.2").do("check:tile-1")
    assert [prop.kind for prop in scene.s.props.values()] == ["pit-trap"] and len(scene.s.hidden) == 1


def test_two_cards_are_drawn_without_replacement():
    """RQ-31"""

    def search(scene):
        return found(scene.do(CHEST))

    scene = Scene("CB...").do("check:chest-1", "end")
    assert scene.odds(lambda twin: search(twin) == [MONSTER] * 2, "treasure")[True] == Fraction(5, 92)


def test_cards_go_back_before_the_bonus_and_all_are_resolved():
    """RQ-31: the deck has one Heroic Brew."""
    scene = finding("CB", "pit-trap", "heroic-brew", "heroic-brew").do(CHEST)
    assert scene.items().count("heroic-brew") == 2 and len(scene.s.piles["treasure"]) == 24
    assert [fact.type for fact in scene.facts((Drew, Shuffled))] == [
        "drew",
        "drew",
        "shuffled",
        "drew",
        "shuffled",
    ]


def test_death_leaves_the_other_cards_unresolved():
    """RQ-31"""
    assert found(finding("CB.D", "pit-trap", "gold-50").wound("barbarian", to=1).do(CHEST)) == ["pit-trap"]


def test_an_unchecked_trap_card_springs():
    """HQ-20, RQ-32"""
    scene = finding("BD", "arrow-trap").do(ROOM)
    assert (scene.body("barbarian"), scene.prompt.actor) == (7, "dwarf")
    assert not scene.s.props and not scene.s.traps


@pytest.mark.parametrize(
    ("verb", "die", "body"), [("disarm", SKULL, 7), ("disarm", BLACK, 6), ("spring", SKULL, 6)]
)
def test_a_checked_trap_card_waits_for_any_hero(verb, die, body):
    """RQ-32, RQ-33, HQ-16"""
    scene = finding("BD/E", "arrow-trap", MONSTER, "pit-trap", "gold-35").do("check:tile-1").next_round()
    (trap,) = scene.do(ROOM).s.traps
    assert scene.body("barbarian") == 8
    assert not scene.do("end", "end").offers(("disarm", "spring"))
    assert scene.do("end").offers(("disarm", "spring")) == [f"spring:{trap}"]
    scene.load(disarm=die).do("end", f"{verb}:{trap}")
    assert (scene.body("dwarf"), scene.s.kits["dwarf"].gold) == (body, 35)
    assert not scene.s.traps and not scene.monsters()


def test_the_worth_of_one_unchecked_draw():
    """RQ-33, HQ-20"""
    cards = CARDS.treasure
    real = [key for key, card in cards.items() if card.real for _ in range(card.count)]

    def search(scene):
        # Redrawing until real is a draw from the real cards; all its paths would be too many.
        pick = scene.chance.pick
        scene.chance.pick = lambda key, slots: pick(key, slots if "#0/" in key else real)
        kit = scene.do(ROOM).s.kits["barbarian"]
        return kit.gold, len(kit.items) - 1, len(scene.monsters())

    odds = Scene("B.").odds(search, "treasure")
    assert sum(chance for (gold, items, _), chance in odds.items() if gold or items) == Fraction(3, 4)
    assert odds[0, 0, 1] == Fraction(1, 4)
    assert sum(gold * chance for (gold, _, _), chance in odds.items()) == Fraction(375, 28)


def test_a_corpse_blocks_nothing_and_is_searched_even_in_a_passage():
    """RQ-34, and RQ-Q0: its cards are real."""
    scene = Scene("Bo.", passages=[1]).load(attack=SKULL)
    scene.s.put(scene.s.profiles, "orc-1", replace(scene.s.profiles["orc-1"], loot=3))
    assert scene.do("attack:orc-1:broadsword").moves() == {(1, 0), (2, 0)}
    scene.stack("treasure", "gold-15", MONSTER, "pit-trap", "gold-25", "gold-50").do("end", "search:corpse-1")
    assert found(scene) == ["gold-15", "gold-25", "gold-50"] and not scene.do("end").offers("search")


def test_a_secret_door_is_as_likely_as_a_monster():
    """RQ-21: so a door comes first half the time, and takes six searches on average."""

    def seek(scene):
        return len(scene.do("secret").settle().s.doors), len(scene.monsters())

    odds = Scene("B..").pile("secret-pool", "cell").odds(seek, "secret")
    assert odds == {(1, 0): Fraction(1, 6), (0, 1): Fraction(1, 6), (0, 0): Fraction(2, 3)}


def test_any_number_of_secret_doors_on_any_wall_lead_to_secret_rooms():
    """RQ-21"""
    scene = Scene("B.").pile("secret-pool", "cell", "crypt").load(secret=(1, 1)).do("secret")
    assert Counter(edge[-1] for edge in scene.offers()) == {"n": 2, "s": 2, "e": 1, "w": 1}
    scene.do("0,0,n", "end", "secret", "0,0,s", "open:door-1").settle()
    assert [door.secret for door in scene.s.doors.values()] == [True, True]
    assert scene.s.sites["room-2"].secret and scene.s.pieces["room-2"].card == "cell"


@pytest.mark.parametrize(
    ("x", "pool", "card"), [(2, (), "library"), (4, (), "crypt"), (2, ("abyss", "cell"), "abyss")]
)
def test_where_a_secret_door_gets_its_card(x, pool, card):
    """RQ-22: the pool, else the nearest open end, else the oldest."""
    scene = Scene("B/....>", passages=[2]).edit(JointSet(Joint("newer", (sq(x),), NORTH)))
    scene.pile("end", "crypt", "cell").pile("newer", "library", "cell").pile("secret-pool", *pool)
    assert scene.load(secret=[1]).do("secret").settle().s.piles["door-2"] == (card,)


def test_no_search_without_a_card_or_a_wall():
    """RQ-22"""
    assert not Scene("B.").offers("secret")
    scene = Scene("B").pile("secret-pool", *["cell"] * 5).load(secret=[1] * 5)
    for _ in range(4):
        scene.do("secret").settle().do("end")
    assert len(scene.s.doors) == 4 and not scene.offers("secret")
