"""The secret doors layer."""

from fractions import Fraction as F

import pytest

from game.board.facts import Moved
from game.board.ways import ways
from game.engine import piles
from game.engine.facts import Drew, Shuffled
from game.rules.delve import goal
from game.rules.delve.choices import Choices
from game.rules.delve.facts import Found, Gained
from game.rules.delve.guile import hoard
from game.rules.delve.perils import routes
from game.rules.delve.secrets import choices
from game.rules.delve.secrets.facts import DoorTyped
from tests.rules.perils import Perilous
from tests.rules.scene import CARDS, Scene, cards_with, sq

ROOM = "../.... ..|.BD. ..|...."


def secret(picture=ROOM, **options):
    return Perilous(picture, **{"events": False, "secret_doors": True} | options)


def search(scene, **rolls):
    """The first hero declares it, and the round is played out."""
    number = scene.load(**rolls).s.turn.round
    scene.do("seek").settle()
    while scene.s.turn.round == number and scene.prompt.kind == "turn":
        scene.do("end").settle()
    return scene


def find(face, scene=None, **rolls):
    return search(scene or secret(), seek=(6,), door_type=(face,), **rolls)


def enter(scene, kind):
    tile = [piece for piece in scene.s.pieces.values() if piece.kind == kind][-1]
    return scene.edit(Moved("barbarian", (scene.s.sites[tile.id].entry,)))


def kinds(scene):
    return [piece.kind for piece in scene.s.pieces.values()][2:]


def bar(scene):
    return choices.bars_seeking(Choices(scene.s, CARDS))


def test_the_layer_replaces_the_usual_search():
    """SD-1"""
    assert Scene(ROOM).pile("secret-pool", "cell").offers("se") == ["search:tile-2", "secret"]
    scene = secret().pile("secret-pool", "crypt")
    assert scene.offers("se") == ["search:tile-2", "seek"]
    door = find(3, scene).s.doors["door-2"]
    scene.edit(Moved("barbarian", (door.square,))).do("open:door-2").settle()
    assert scene.s.pieces["room-3"].card == "crypt" and not scene.s.sites["room-3"].secret


def test_the_last_stairs_may_be_no_exit():
    """SD-1"""
    assert secret("../BS").brief(clear=False).do("move:3,0").offers("leave")
    scene = secret("../BS", hidden_exit=True).brief(clear=False).do("move:3,0")
    assert not scene.offers("leave") and scene.do("move:1,0", "leave").s.outcome == "won"


def test_each_hero_searches_each_section_once_at_the_rounds_end():
    """SD-2"""
    scene = secret().do("seek")
    assert scene.prompt.actor == "dwarf" and not scene.rolled("seek")
    assert scene.do("end").rolled("seek") == [1] and bar(scene) == "searched"
    assert scene.do("move:1,0").offers("seek") and scene.do("end").offers("seek")
    assert bar(find(6).do("end")) == "door-found" and bar(secret("../B.g")) == "monster-here"
    assert not search(secret("g./.B.")).rolled("seek")


@pytest.mark.parametrize(
    ("items", "door", "trap"),
    [((), F(1, 6), F(1, 6)), (("glass",), F(1, 3), 0), (("rusty-key",), F(1, 2), 0)],
)
def test_the_odds_of_a_search(items, door, trap):
    """SD-3, SD-4"""
    scene = secret(cards=cards_with(items={"glass": {"name": "Glass", "secrets": 1}})).give(
        "barbarian", *items
    )
    odds = scene.odds(lambda s: (bool(search(s).facts(DoorTyped)), bool(s.lost("dwarf"))), "seek")
    assert (odds[True, False], odds.get((False, True), 0)) == (door, trap)
    assert choices.odds(scene.s, scene.table.cards, scene.s.figures["barbarian"]) == (door, trap)


def test_four_heroes_and_the_first_type():
    """SD-3, SD-5"""
    scene = secret("../BDEW").do("seek", "seek", "seek").load(wounds=(1,) * 16)
    assert scene.odds(lambda s: s.do("seek").prompt.kind, "seek")["door"] == F(671, 1296)
    assert sum(bool(routes.daylight(find(face).s)) for face in range(1, 7)) == 3


def test_the_trap_grows_with_the_level():
    """SD-3"""
    assert [search(secret(dungeon_level=level), seek=(1,)).lost("dwarf") for level in (1, 3)] == [2, 4]


def test_only_the_lantern_shows_the_type():
    """SD-3, EV-2"""
    scene = secret("B./..D").load(seek=(6,), door_type=(6,)).do("end", "seek", "4,0,e").rounds()
    assert scene.props("secret-door") and not scene.facts(DoorTyped)
    assert scene.do("move:3,0").rounds().facts(DoorTyped) and not scene.props("secret-door")


def test_the_rusty_key_and_a_second_look():
    """SD-4"""
    scene = find(1, secret().give("barbarian", "rusty-key"))
    assert scene.facts(DoorTyped)[0].face == 4 and "rusty-key" not in scene.items()
    plain = Scene(ROOM).pile("secret-pool", "cell").give("barbarian", "rusty-key")
    assert plain.odds(lambda s: s.do("secret").prompt.kind, "secret")["door"] == F(1, 2)
    scene = secret(cards=cards_with(items={"rod": {"name": "Rod", "second_look": True}})).give("dwarf", "rod")
    assert search(scene, seek=(6,), door_type=(1, 6)).do("reroll").facts(DoorTyped)[0].face == 6


@pytest.mark.parametrize("face", [1, 2])
def test_a_lair(face):
    """SD-5, SD-6, EV-9"""
    scene = find(face, passages=(2,)).stack("monsters", "orc", "orc", "goblin")
    assert kinds(scene) == ["passage"] * 2 * (face == 1) + ["lair"] and not scene.monsters()
    lair = list(scene.s.pieces.values())[-1]
    assert len(lair.squares) == 36 and routes.daylight(scene.s)[0].squares[0] in ways(scene.s).distances(
        scene.s.heroes()[0].square
    )
    assert len(enter(scene, "lair").monsters()) == 3 and scene.gold() == [0, 0]
    scene.slay_all().load(lucky=(1,)).do("end")
    magic = [fact.hero for fact in scene.facts(Gained) if fact.rule == "EV-9"]
    assert (magic, [fact.hero for fact in scene.facts(Found)]) == (
        (["barbarian"], ["dwarf"]) if face == 2 else ([], [])
    )
    assert (scene.gold() == [200, 200]) == (face == 1) and not scene.s.outcome


def test_a_lair_whose_guards_are_shut_in_is_not_cleared():
    """SD-5"""
    scene = enter(
        find(1, secret(events=True), passages=(1,)).stack("monsters", "orc", "orc", "goblin"), "lair"
    )
    scene.befall("portcullis").edit(Moved("barbarian", (sq(2),))).do("end")
    assert len(scene.monsters()) == 3 and not goal.fighting(scene.s) and scene.gold() == [0, 0]


def test_a_spare_room_stays_face_down_behind_its_door():
    """SD-5"""
    scene = find(3, secret().edit(Shuffled("spares", ("library", "crypt"))))
    assert scene.s.piles["door-2"][0].startswith(piles.POINTER) and not scene.facts(Drew)


def test_without_guile_a_lair_holds_neither_lens_nor_master_key():
    """EV-9"""
    assert {"lens", "master-key"} & set(hoard.left(secret().table, hoard.EVERY_KIND)) == set()
    assert {"lens", "master-key"} < set(hoard.left(secret(guile=True).table, hoard.EVERY_KIND))


@pytest.mark.parametrize("far_doors", [False, True])
def test_an_unused_room(far_doors):
    """SD-5"""
    assert find(3).s.piles["door-2"][0].startswith("cell#")
    scene = find(3, secret(far_doors=far_doors).pile("spares", "library"))
    scene.edit(Moved("barbarian", (scene.s.doors["door-2"].square,))).do("open:door-2").settle()
    assert scene.s.pieces["room-3"].card == "library" and len(scene.props("far-door")) == far_doors
    for prop in scene.props("far-door"):
        scene.edit(Moved("barbarian", prop.squares)).rounds(door_type=(6,))
        assert routes.daylight(scene.s)


def test_a_short_cut_to_a_section_or_a_card():
    """SD-5"""
    picture = "../" + "." * 20 + "/BD.> " + "..|" + "#" * 20 + "|...>"
    scene = find(4, secret(picture).pile("end", "crypt", "library"))
    assert scene.offers() == ["card:end", "section:tile-1", "section:tile-2"]
    assert (0, 0) in scene.do("section:tile-1").moves()
    scene = find(4, secret(picture).pile("end", "crypt", "library")).do("card:end")
    assert (scene.s.piles["end"], scene.s.piles["door-4"]) == (("library",), ("crypt",))
    assert scene.s.doors["door-4"].square in scene.s.pieces["passage-4"].squares


@pytest.mark.parametrize(("face", "monsters"), [(1, 1), (2, 0)])
def test_a_treasure_room(face, monsters):
    """SD-5"""
    scene = enter(find(5).load(vault=(face,)).stack("monsters", "orc"), "vault")
    assert len(scene.s.pieces["vault-3"].squares) == 4
    assert len(scene.monsters()) == monsters and len(scene.facts(Found)) == 1


def test_an_exit_leads_straight_out_or_round_to_the_entrance():
    """SD-6"""
    assert not find(6, secret("D........./..B")).offers("give-up:")
    scene = find(6).act("re-enter")
    assert scene.at("barbarian") == (0, 0) and len(scene.s.pieces) == 2
    scene = Scene(secret_doors=True, levels=2, resurface="b", rooms=1).settle()
    scene.go_downstairs().edit()
    scene.table.place("daylight", "Way Out", (scene.s.heroes()[0].square,), rule="")
    assert scene.edit().do(*scene.offers("give-up:")).s.outcome == "given-up" and scene.s.brief.level == 2


def test_a_stuck_party_gets_the_cut_off_card_and_may_search_again():
    """SD-7"""
    scene = secret("..B+", events=True).befall("magic-door").do("open:door-1")
    assert search(scene).offers("seek")
    find(3, scene)
    assert "door-1" not in scene.s.doors and not scene.obstacles()
    assert [scene.s.piles[door] for door in scene.s.doors] == [("cell",)]
    assert not search(secret("..B+")).offers("seek")


def test_with_events_alone_a_stuck_party_may_look_for_a_short_cut():
    """SD-7"""
    scene = Perilous(ROOM)
    assert bar(scene) == "not-stuck"
    scene.befall("portcullis").load(secret=(1,)).do("seek").settle()
    assert routes.can_leave(scene.s, scene.s.figures["barbarian"]) and not scene.do("end").offers("seek")
