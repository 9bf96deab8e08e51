"""Cave-ins, pits, barriers and nets, and the ways out of them."""

from fractions import Fraction as F

import pytest

from game.board.facts import BodyChanged, Moved
from game.rules.delve import shop
from game.rules.delve.choices import Choices
from game.rules.delve.events import choices
from game.rules.delve.events.facts import Outfitted
from game.rules.delve.facts import Attacked, Found, Gained, GoldChanged, Marked, ObjectiveSet
from game.rules.delve.procedures.table import Layer
from game.rules.delve.state import Objective
from tests.rules.perils import ROOM, Perilous, with_table
from tests.rules.scene import CARDS, Scene, sq

AT_DOOR = "../....B+ ..|....D"
BY_WAY_IN = "../B.... ..|.D..."


def shown(scene, verb):
    """What the window is told."""
    return next(offer for offer in choices.offers(Choices(scene.s, CARDS)) if offer.act.verb == verb)


def opens(scene, verb, purpose):
    odds = scene.odds(lambda s: not s.act(verb).obstacles(), purpose)[True]
    assert shown(scene, verb).odds == odds
    return odds


def rubble(scene):
    return sum(obstacle.rubble for obstacle in scene.s.obstacles.values())


def test_a_cave_in_blocks_the_way_on_until_the_next_round_ends():
    """EV-27, EV-29"""
    scene = Perilous(AT_DOOR).befall("cave-in")
    assert not scene.offers("open") and (1, 0) in scene.moves()
    assert not scene.rounds().offers("open") and scene.lost() == 0
    assert scene.rounds(wounds=(6, 4)).offers("open") and (scene.lost(), scene.lost("dwarf")) == (1, 0)


@pytest.mark.parametrize(("level", "odds"), [(1, F(5, 6)), (3, F(1, 2)), (6, 0)])
def test_a_false_alarm(level, odds):
    """EV-29"""
    scene = Perilous("D./.B.", dungeon_level=level).befall("cave-in").load(wounds=(1,) * 6)
    assert scene.odds(lambda s: "barbarian" in s.rounds(2).s.figures, "cave-in").get(True, 0) == odds


def test_the_roof_kills_all_under_it_and_blocks_the_section():
    """EV-29"""
    scene = Perilous("D./.Bg").befall("cave-in").rounds(2, cave_in=(1,), rubble=(3,))
    assert set(scene.s.figures) == {"dwarf"} and rubble(scene) == 30 and scene.moves() == {(1, 0)}


def test_one_who_is_spared_climbs_out_just_beside_the_rubble():
    """As the Guild's Fate spares a hero."""

    class Fate(Layer):
        async def wounded(self, t, key, lost, cause):
            t.emit(BodyChanged(key, lost, lost))

    scene = Perilous("D" + "." * 19 + "/.B")
    scene.table.layers.append(Fate())
    assert scene.befall("cave-in").rounds(2, cave_in=(1,)).at("barbarian") == (19, 0)


def test_heroes_run_from_a_cave_in_through_monsters_or_try_to_escape():
    """EV-28"""
    scene = Perilous("../.gB").befall("cave-in")
    assert scene.do("advance").at("barbarian")[0] < 2
    far = Perilous("../" + "." * 12 + "B").befall("cave-in")
    assert not far.offers("escape") and far.rounds().offers("escape")
    first = Perilous("B./..", **with_table("cave-in", "spikes"))
    assert first.deck("e-1", "e-2").rounds(power=(1,)).events() == ["spikes"]


def test_digging():
    """EV-30"""

    def walled(picture, *tools):
        scene = Perilous(picture).befall("sliding-wall", "choice:02", rubble=(3,))
        return scene.give(scene.prompt.actor, *tools)

    scene = walled("../D.", "dwarf-pick")
    for left in (21, 12, 3, 0):
        assert rubble(scene.act("dig")) == left
        scene.rounds()
    assert (0, 0) in scene.moves()
    assert walled("../B.", "shovel").odds(lambda s: 30 - rubble(s.act("dig")), "dig") == dict.fromkeys(
        (0, 6, 7, 8, 9, 10), F(1, 6)
    )
    assert rubble(walled("../B.").act("dig")) == 28 and not walled("../.B").offers("dig")
    assert "dwarf-pick" not in walled("../D.", "dwarf-pick").load(breakage=(1,)).act("dig").items("dwarf")
    three = Perilous("DE/B.").befall("sliding-wall", "choice:02").act("dig").do("end")
    three.edit(Moved("dwarf", (sq(1),))).act("dig").do("end")
    assert shown(three, "dig").bar == "two-diggers"


def test_tools_are_sold_only_with_events():
    """EV-11, EV-30, EV-9"""

    def tools(stock=(6, 6), **options):
        scene = Scene(gold=100, dice={"stock": stock}, **options).settle()
        on_sale = {key: item.price for key, item in shop.stock(scene.s, CARDS).items() if item.tool}
        assert bool(scene.offers("buy:barbarian:rope")) == bool(on_sale)
        return on_sale

    assert tools() == tools(secret_doors=True) == {}
    assert tools((2, 2), events=True) == {
        "rope": 10,
        "spike": 5,
        "pickaxe": 15,
        "shovel": 15,
        "dwarf-pick": 25,
    }
    assert "dwarf-pick" not in tools((1, 2), events=True)


def test_a_rope_gets_him_out_of_a_pit_that_stays_open():
    """EV-31, EV-11"""
    scene = Perilous().befall("deep-pit")
    assert not scene.moves() and scene.offers("escape")
    assert not scene.do("end", "free:barbarian:in-pit").under() and scene.at("barbarian") != (3, 1)
    assert not scene.rolled("breakage")
    scene.rounds().do("move:3,1")
    assert scene.lost() == 3 + 1 and not scene.under()
    bought = Perilous().ropeless().give("dwarf", "rope").befall("deep-pit")
    assert bought.odds(lambda s: "rope" in s.act("free").items("dwarf"), "breakage")[False] == F(1, 3)


def test_without_a_rope_it_takes_flight_or_a_secret_door():
    """EV-31, SD-7"""
    scene = Perilous("../.BE.").ropeless().befall("deep-pit")
    assert shown(scene, "free").bar == "no-rope"
    assert not scene.do("end", "cast:barbarian:pass-through-rock").s.holds
    scene = Perilous().ropeless().befall("deep-pit").load(secret=(1,)).do("seek", "section:tile-1")
    assert scene.at("barbarian")[0] < 2 and not scene.under()
    scene = Perilous(secret_doors=True).ropeless().befall("deep-pit").do("seek").rounds(seek=(1,))
    assert (scene.lost(), scene.lost("dwarf")) == (5, 0)
    assert not scene.load(seek=(6,)).do("seek", "end", "best:tile-2").under()


def test_snakes_bite_while_he_stays():
    """EV-94"""
    scene = Perilous().befall("snake-pit")
    assert [scene.lost(), scene.rounds(event=(3,)).lost(), scene.rounds(event=(2,)).lost()] == [2, 2, 4]


def test_the_well_takes_what_he_lets_go():
    """EV-37"""
    scene = Perilous().give("barbarian", "helmet", "potion-defence").befall("well", "choice:01", "choice:02")
    assert scene.items() == ("broadsword", "party-rope", "potion-defence") and scene.lost() == 2


def test_the_fighting_pit():
    """EV-38"""
    scene = Perilous().stack("monsters", "goblin", "fimir", "orc").befall("fighting-pit")
    ring = scene.s.pieces["arena-3"]
    assert len(ring.squares) == 9 and ring.layer == 1 and scene.s.figures["barbarian"].square in ring.squares
    assert scene.monsters() == ["fimir"] and scene.facts(Attacked) and scene.lost() == 3
    assert scene.do("end").act("descend").s.figures["dwarf"].square in ring.squares
    scene.rounds().edit(Moved("fimir-1", (ring.squares[3],))).load(attack=(1,) * 3).act("attack")
    assert len(scene.facts(Found)) == 1
    assert scene.rounds().do("free:barbarian:in-the-ring").s.figures["barbarian"].square.layer == 0
    fled = Perilous().befall("fighting-pit").act("free")
    assert not fled.monsters() and not fled.s.groups and not fled.do("end").offers("descend")


@pytest.mark.parametrize("event", ["pit-of-eternity", "pit-of-despair"])
def test_a_bottomless_pit_takes_the_rope_or_the_hero(event):
    """EV-39, EV-40"""
    scene = Perilous().befall(event, event=(1, 1))
    assert len(scene.s.fallen) == 1 and not any("party-rope" in kit.items for kit in scene.s.kits.values())
    assert not scene.props("pit")


def test_the_pit_of_eternity_is_two_by_two():
    """EV-39"""
    scene = Perilous("../Bg.D ..|.o..").befall("pit-of-eternity", event=(2, 1, 1))
    assert set(scene.s.figures) == {"barbarian", "dwarf"} and scene.rolled("event") == [1] * 3


def test_a_portcullis_shuts_the_way_back_until_it_is_opened():
    """EV-41, EV-42"""
    scene = Perilous(BY_WAY_IN).befall("portcullis")
    assert (1, 0) not in scene.moves() and scene.again == "always"
    assert (shown(scene, "unbar").bar, shown(scene, "pick").bar) == ("no-key", "no-lockpicks")
    assert opens(scene.give("dwarf", "tool-kit"), "pick", "pick") == F(1, 6)
    scene.befall("dying-dwarf").act("unbar")
    assert (1, 0) in scene.moves() and "portcullis-key" in scene.items()
    genie = Perilous("../..W").befall("portcullis").act("unbar")
    assert not genie.obstacles() and "genie" not in genie.s.kits["wizard"].spells
    assert not Perilous("B./..").befall("portcullis").obstacles()


@pytest.mark.parametrize(("face", "kind"), [(2, "magic-door"), (3, "locked-door"), (5, "portcullis")])
def test_the_master_key_opens_each_barrier(face, kind):
    """EV-41, EV-43"""
    scene = Perilous("../B+").give("barbarian", "tool-kit").befall("barrier", event=(face,))
    if kind != "portcullis":
        assert not scene.do("open:door-2").offers("open") and len(scene.s.pieces) == 2
    assert scene.obstacles() == [kind] and bool(scene.offers("pick")) == (kind != "magic-door")
    assert bool(scene.give("barbarian", "door-key").offers("unbar")) == (kind == "locked-door")
    scene.befall("keeper-of-keys").act("unbar").do("open:door-2").settle()
    assert len(scene.s.pieces) == 3


def test_the_genie_opens_a_magic_door():
    """EV-43"""
    scene = Perilous("../W+").befall("magic-door").do("cast:door-2:genie:or").settle()
    assert len(scene.s.pieces) == 3 and not scene.obstacles()


@pytest.mark.parametrize(
    ("picture", "odds"), [("../.D+", F(1, 6)), ("../ED+", F(1, 2)), ("../DB+", F(2, 3)), ("E./.D+", F(1, 6))]
)
def test_a_braced_door(picture, odds):
    """EV-44"""
    assert opens(Perilous(picture).befall("braced-door").do("open:door-2"), "force", "force") == odds


def test_a_braced_door_cannot_be_forced_in_a_fight():
    """EV-44"""
    assert shown(Perilous("../g.B+").befall("braced-door").do("open:door-2"), "force").bar == "monster-here"


def test_a_sliding_wall_takes_a_spike_or_a_weapon():
    """EV-45"""
    scene = Perilous().give("dwarf", "spike").befall("sliding-wall", "choice:01", "give:dwarf:spike")
    assert len(scene.asked[1]) == 3 and not scene.obstacles() and scene.again == "always"
    assert rubble(scene.befall("sliding-wall", "choice:02")) == 40 and (1, 0) not in scene.moves()


@pytest.mark.parametrize(("hero", "odds"), [("D", F(1, 3)), ("B", F(1, 2)), ("E", F(5, 6))])
def test_struggling_out_of_a_net(hero, odds):
    """EV-46"""
    scene = Perilous(f"../.{hero}.").befall("net")
    key = scene.prompt.actor
    assert scene.offers() == ["advance", "end"] and scene.props("net")
    assert scene.odds(lambda s: (s.rounds().under(key), s.lost(key)), "test") == {
        ((), 2): odds,
        (("netted",), 0): 1 - odds,
    }


def test_the_netted_can_neither_search_nor_kill_their_guide():
    """EV-46"""
    scene = Perilous(secret_doors=True).befall("sneaky-git")
    assert {"seek", "try:guided"} < set(scene.offers())
    assert scene.befall("net").offers() == ["advance", "end"]


def test_only_missiles_reach_a_net_and_a_friend_cuts_it():
    """EV-46"""
    scene = Perilous("../oB..a").befall("net").rounds(test=(1,))
    assert [attack.attacker for attack in scene.facts(Attacked)] == ["goblin-archer-1"] and scene.rolled(
        "attack"
    ) == [4]
    scene = Perilous().befall("net").do("end", "free:barbarian:netted")
    assert not scene.under() and not scene.props("net") and not scene.lost()
    assert shown(Perilous("../BD.g").befall("net").do("end"), "free").bar == "monster-here"
    assert not Perilous("../B..E").befall("net").do("end", "cast:elf:pass-through-rock").under()


def test_the_spiders_lair():
    """EV-46"""
    assert set(Perilous(dungeon_level=4).befall("spiders-lair").monsters()) == {"giant-spider"}
    scene = Perilous("../... ..|.B. ..|...").befall("spiders-lair", how_many=(1,))
    assert not scene.offers("attack") and not scene.rounds(test=(2,)).offers("attack")
    for _ in range(4):
        assert not scene.facts(Found)
        scene.rounds().load(attack=(1, 1, 1)).do(scene.offers("attack")[0])
    assert len(scene.facts(Found)) == 1


def test_the_falling_block_waits_in_the_collapsed_passage():
    """EV-47"""
    for level, marked in ((2, False), (3, True)):
        scene = Perilous("..> B.>", dungeon_level=level).pile("end", "cell", "crypt").load(collapse=(1,))
        assert any(f.mark == "collapsed" for f in scene.do("move:1,0").settle().facts(Marked)) == marked
    scene = Perilous("B.:.D", passages=(1, 2), dungeon_level=3).edit(Marked("collapsed", "tile-2"))
    scene.deck("e-4").load(power=(1,)).do("end", "end", "ahead")
    assert scene.events() == ["falling-block"] and scene.lost("dwarf") == 4 and rubble(scene) == 40
    assert not scene.offers("escape") and scene.do("end").offers("escape")
    assert Perilous().befall("falling-block", "back").at("barbarian") == (1, 0)
    sunk = Perilous().befall("snake-pit").befall("falling-block", test=(6,))
    assert rubble(sunk) and sunk.under() == ("among-snakes",) and not sunk.asked


def test_friends_heave_a_block_off():
    """EV-65"""
    scene = Perilous().befall("stone-block", event=(1,)).act("free").do("end").act("free")
    assert scene.under() == ("pinned",) and shown(scene.rounds(), "free").odds == 1
    assert not scene.load(heave=(1,)).act("free").under()


def test_the_flames():
    """EV-71"""
    scene = Perilous().befall("flames")
    assert not scene.moves() and scene.odds(lambda s: s.act("try").under("dwarf"), "event")[()] == F(4, 9)
    scene.load(event=(2, 3, 1)).act("try")
    assert scene.lost() == 2 and not scene.offers("try")
    assert scene.do("end").act("try").do("end").rolled("escape") == [1, 1] and scene.s.outcome == "given-up"


def test_daylight():
    """EV-76, SD-6"""
    scene = Perilous("../B").befall("daylight")
    assert not scene.offers("give-up") and opens(scene, "force", "force") == F(1, 3)
    assert scene.load(force=(5,)).act("force").act("give-up").s.outcome == "given-up"


@pytest.mark.parametrize(("face", "gold", "items"), [(2, 100, 1), (3, 80, 2), (4, 80, 2), (5, 160, 2)])
def test_the_escape_roll(face, gold, items):
    """EV-10"""
    scene = Perilous(gold=100).edit(Outfitted("barbarian"))
    scene.edit(GoldChanged("barbarian", 160, 60), Gained("barbarian", "helmet"))
    assert not scene.offers("escape")
    scene.befall("portcullis").load(escape=(face,)).do("escape")
    assert "barbarian" in scene.s.gone and scene.prompt.actor == "dwarf"
    assert (scene.gold()[0], len(scene.items())) == (gold, items)
    assert "dwarf" in scene.load(escape=(1,)).do("escape").s.fallen and scene.s.outcome == "given-up"


def test_he_who_escapes_leaves_the_quest_item():
    """EV-10"""
    scene = (
        Perilous()
        .edit(ObjectiveSet(Objective("o", "item", "", "elven-sword")))
        .give("barbarian", "elven-sword")
    )
    assert scene.befall("portcullis").do("escape").props("item")[0].item == "elven-sword"


def test_nobody_is_left_in_a_pit_or_behind_bars():
    """EV-10"""
    scene = Perilous("BD.. ....")
    assert scene.offers("give-up") and not scene.befall("deep-pit").offers("give-up")
    scene = Perilous("D./BS").brief(clear=False)
    assert scene.offers("leave") and not scene.befall("portcullis").offers("leave")


@pytest.mark.parametrize("secret_doors", [False, True])
@pytest.mark.parametrize(
    "event",
    [
        "portcullis",
        "sliding-wall",
        "magic-door",
        "braced-door",
        "deep-pit",
        "fighting-pit",
        "cave-in",
        "net",
        "flames",
        "stone-block",
    ],
)
def test_pressing_on_always_comes_to_an_end(event, secret_doors):
    """SD-7, EV-10"""
    scene = Perilous(ROOM, secret_doors=secret_doors).ropeless()
    scene.chance.fair = True
    answers = ["choice:02"] if event == "sliding-wall" else []
    assert scene.load(power=(4,) * 999).befall(event, *answers).press_on().s.outcome
