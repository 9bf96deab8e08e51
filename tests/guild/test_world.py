"""The map, its roads and lairs, and who wins."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from game.engine import piles
from game.rules.delve import goal, layout
from game.rules.delve.facts import PhaseBegan
from game.rules.delve.procedures import harm
from game.rules.guild import world
from game.rules.guild.facts import CardTurned, LastCalled, SlotSet
from game.rules.guild.procedures import closing, raids
from tests.guild.hall import CARDS, ONE, TWO, A, B, Campaigner, make

FEN, TEETH = "black-fen", "broken-teeth"


def test_the_map_and_its_slots():
    """GC-34, X2."""
    assert [len(world.neighbours(CARDS, place)) for place in CARDS.guild_places] == [3, 3, 3, 3, 2, 2]
    assert (len(Campaigner().s.slots), len(Campaigner(x2="b").s.slots)) == (12, 16)
    dealt = {slot.quest for slot in Campaigner(quests=[]).s.slots.values()}
    assert len(dealt) > 1 and dealt <= {
        "explore",
        "undead-keep",
        "elven-sword",
        "orc-raid",
        "cellars",
        "bounty",
    }
    c = Campaigner()
    for slot in list(c.s.slots.values()):
        c.t.emit(SlotSet(replace(slot, closed_to=(ONE,))))
    assert [slot.id for slot in world.open_slots(c.resume().s, ONE)] == ["highmarket-1"]


def test_travel_and_bases():
    """GC-35."""
    c = Campaigner(crowns=2000)
    assert c.deal("quest:ashford-1").bar == "elsewhere" and "travel:ashford" not in c.ids
    c.answer("travel:saltmere", "travel:ashford", "rest").until("market")
    assert [f.deck for f in c.told(CardTurned)] == ["travel", "city", "travel", "city", "campaign"]
    assert c.until("muster").deal(f"leave:{A}").bar == "no-base"
    assert "recruit" not in c.at("hiring").ids
    assert "recruit" in c.at("market", "hiring").answer("base:ashford", "advance").ids and c.paid("base") == [
        -750
    ]
    assert not Campaigner(city_cards=False).answer("travel:saltmere").told(CardTurned, deck="city")


def test_a_road_fight():
    """GC-35, GC-44."""
    c = Campaigner().load("road-ambush", "goblin-band", "two-orcs").answer("travel:saltmere")
    assert len(c.s.pieces["field"].squares) == 25 and c.s.turn.actor == A
    assert [f.square.x for f in c.s.figures.values()] == [0, 0, 4, 4, 4, 4, 4, 3]
    assert {i.partition(":")[0] for i in c.ids} <= {"advance", "end", "move", "give"}
    c.wound(A, 2).kill(B)
    for monster in c.s.monsters():
        c.kill(monster.id)
    assert (c[A].wounds, c[B].status, c.paid("reward"), c.s.guilds[ONE].at) == (4, "dead", [50], "saltmere")
    assert [entry.subject for entry in c.s.ledger.values() if entry.reason == "reward"] == ["road-ambush"]


def test_a_beaten_party_is_lost_for_good():
    """GC-35."""
    c = Campaigner().answer(f"leave:{B}")
    hand = c.hire("henchman")
    c.fight("orc").kill(A)
    assert (c[A].status, c[hand].status, c.s.guilds[ONE].at, c.s.journey) == (
        "lost",
        "lost",
        "highmarket",
        None,
    )


def road(*cards, c=None, **rolls):
    return (c or Campaigner()).load(*cards, **rolls).resume().answer("travel:saltmere")


def test_the_travel_cards():
    """GC-44."""
    assert len(world.deck(CARDS, "travel")) == 16
    assert [road("toll").treasury, road("wreck", wreck=4).treasury] == [990, 1040]
    assert road("bandits").answer("advance").treasury == 960
    assert [
        p.attack for key, p in road("bandits").answer("fight").s.profiles.items() if "hero" not in key
    ] == [2] * 3
    assert len(road("lost-way").told(CardTurned, deck="travel")) == 3
    assert road("pedlar").answer(f"buy:{A}:minor-heal", "advance").prompt.kind == "road"
    assert road("wayside-shrine", c=Campaigner().set(A, wounds=4))[A].wounds == 0
    c = road("storm", c=Campaigner(heroes=3).set(A, wounds=5), test_storm=[12, 5, 4])
    assert [hero.wounds for hero in c.s.heroes_of(ONE)] == [5, 1, 0]


def test_the_city_cards():
    """GC-45."""

    def city(card, *steps, **rolls):
        c = road("quiet-road", card, c=Campaigner().set(A, wounds=1), **rolls)
        return c.set(A, served=True).at(*steps) if steps else c

    assert len(world.deck(CARDS, "city")) == 8
    assert city("forge", "market").deal(f"buy:{A}:shield").price == 120
    mage = Campaigner(make(calling="mage"))
    mage = road("quiet-road", "college", c=mage).set(A, served=True).at("market")
    assert [mage.deal(i).price for i in (f"buy:{A}:reagent", f"learn:{A}:genie:air")] == [7, 75]
    assert city("temple", "healer").deal(f"heal:{A}").price == 7
    assert {i for i in city("garrison", "hiring").ids if A in i} == {f"hire:{A}:henchman"}
    assert city("costly", "living").paid("living") == [-50]
    assert [city("den", den=face).treasury for face in (2, 3)] == [900, 1000]
    assert city("forge").answer(f"travel:{FEN}").s.guilds[ONE].city == ""


def test_evil_guilds():
    """GC-36."""
    c = Campaigner(guilds="evil,good,evil")
    assert [(g.evil, g.at) for g in c.s.guilds.values()] == [
        (False, "highmarket"),
        (True, FEN),
        (True, TEETH),
    ]
    c = Campaigner(guilds="evil")
    assert c.load("thieves").at("card", "bank", "market").prompt.kind == "market" and c.treasury == 1000
    c.until("muster").answer("travel:highmarket", "quest:highmarket-1").finish().answer("advance")
    assert c.prompt.kind == "muster" and not c.told(CardTurned, deck="city")
    assert c.set(ONE, at=TEETH).at("market").answer(f"base:{TEETH}").s.holder(TEETH) == ONE
    assert not c.s.outcome


def storm_hall(c):
    """Open the objective room, by the first door."""
    door = next(iter(c.s.doors.values()))
    hall = next(o.card for o in c.s.objectives.values() if o.kind == "item")
    piles.lay(c.s, door.id, (hall,))
    return c.put(c.s.turn.actor, *door.square.cell).answer(f"open:{door.id}")


def test_a_raid_on_a_players_lair():
    """GC-37."""
    c = Campaigner(guilds="good,evil").set(TWO, guards="ratmen").set(ONE, at=FEN).resume()
    c.load("straight", doors=1).answer(f"raid:{FEN}")
    assert layout.rooms_left(c.s) == 30 and piles.possible(c.s, "monsters") == {"skaven"}
    assert len(c.s.piles["monsters"]) == 8
    bosses = [monster for monster in storm_hall(c).s.monsters() if monster.boss]
    assert [boss.name for boss in bosses] == [c.s.called["hero-3"], c.s.called["hero-4"]] and not goal.met(
        c.s
    )
    for _ in range(4):
        assert bosses[0].id in c.s.figures
        with pytest.raises(StopIteration):
            harm.hurt(c.t, bosses[0].id, 9, A, rule="").send(None)
    assert bosses[0].id in c.s.fallen
    c.kill(bosses[1].id).finish().until("found")
    assert (c.paid("plunder"), c.paid("reward"), c["hero-3"].status) == ([1000], [], "lost")
    assert (c.s.step.guild, c.s.worth(TWO), c.s.holder(FEN)) == (TWO, 0, "")
    assert len(c.until("muster").s.heroes_of(TWO)) == 2


def test_a_room_of_a_lair_may_hold_one_of_its_heroes():
    """GC-37."""
    c = Campaigner(rivals=1).set(ONE, at=FEN).resume().load("straight", doors=1).answer(f"raid:{FEN}")
    room = replace(c.s.pieces["passage-1"], card="none")
    for face, bosses in ((5, 0), (6, 1)):
        with pytest.raises(StopIteration):
            raids.man_room(c.load(home_hero=face).t, c.s.venture, room).send(None)
        assert len(c.s.monsters()) == bosses


def test_taking_the_last_zone_by_raid_wins_at_once():
    """GC-41, GC-42."""
    c = Campaigner(guilds="evil", rivals=2)
    assert [(r.evil, r.zone, r.worth) for r in c.s.rivals.values()] == [(True, TEETH, 100), (False, "", 100)]
    assert c.set(ONE, at=TEETH).resume().deal(f"raid:{TEETH}").warnings == (("warlords", "rival-1"),)
    c.load("straight", doors=1).answer(f"raid:{TEETH}")
    assert [(m.kind, m.body) for m in storm_hall(c).s.monsters() if m.boss] == [("guild-orc-fighter", 8)] * 4
    c.finish()
    assert (c.s.outcome, c.s.winners, c.s.rivals["rival-1"].out) == ("won", (ONE,), True)
    assert c.s.outings[ONE].reward == 50


def test_a_conqueror_who_settles_the_last_zone_wins_at_once():
    """GC-41."""
    c = Campaigner(guilds="evil").set(ONE, at=TEETH, conquests=1).at("market").answer(f"base:{TEETH}")
    assert (c.s.outcome, c.s.winners) == ("won", (ONE,))


@pytest.mark.parametrize(("turns", "toil", "last"), [(0, 1, 3), (50, 1, 3), (2, 1, 2), (5, 0, 5)])
def test_a_campaign_is_given_an_end_before_its_save_is_full(turns, toil, last):
    """GC-41."""
    c = Campaigner(turns=turns)
    c.s.toil += closing.MOST_TOIL * toil
    while c.until("muster").prompt:
        c.answer("rest")
    assert (c.s.season, c.s.outcome, len(c.told(LastCalled))) == (last, "won", last != turns)


@pytest.mark.parametrize(
    ("rounds", "rewards"), [(9, [(ONE, 200)]), (5, [(ONE, 100), (TWO, 100)]), (2, [(TWO, 200)])]
)
def test_a_contest_pays_the_quicker(rounds, rewards):
    """GC-41."""
    c = Campaigner(guilds="good,evil").set(TWO, at="highmarket").delve()
    c.t.emit(PhaseBegan(5, "heroes", ()))
    assert ("contest", ONE) in c.finish().deal("quest:highmarket-1").warnings
    c.delve().t.emit(PhaseBegan(rounds, "heroes", ()))
    assert [(e.guild, e.change) for e in c.finish().s.ledger.values() if e.reason == "reward"] == rewards


@pytest.mark.parametrize(("crowns", "outcome"), [(650, "won"), (550, "lost")])
def test_the_highest_worth_wins(crowns, outcome):
    """GC-41."""
    c = Campaigner(turns=1, rivals=1, crowns=crowns).load(rival=4, windfall=4).answer("rest").until("bank")
    c.answer(f"deposit:{A}:50", "advance", f"buy:{A}:helmet", "build:cage").until("nothing")
    assert (c.s.outcome, c.s.worths[1]) == (outcome, ((ONE, crowns - 125), ("rival-1", 500)))
    assert "resign" not in Campaigner().ids and Campaigner(turns=0).answer("resign").s.outcome == "won"


def test_a_rivals_mean_gain():
    """GC-42, and the checks table."""
    c, gains = Campaigner(rivals=1), Counter()
    for face, windfall in product(range(6, 0, -1), range(1, 7)):
        before = c.s.worth("rival-1")
        gains[
            c.load(rival=face, windfall=windfall).at("rival", guild="rival-1").s.worth("rival-1") - before
        ] += 1
    assert sum(gains.elements()) == 175 * 36


def test_a_good_rival_raids_a_lair():
    """GC-42."""
    c = Campaigner(guilds="evil", rivals=2).load(rival=[2, 6]).answer("rest")
    assert c.prompt.kind == "defend"
    c.answer(f"leave:{B}", "advance")
    assert list(c.s.kits) == [A] and [m.kind for m in c.s.monsters()] == ["captain"] * 3
    assert c.kill(A).paid("plundered") == [-1000] and c[B].status == "lost"


def test_the_suggested_way_is_to_the_nearest_short_quest():
    """GC-21, GC-34."""
    c = Campaigner(quests="bounty,orc-raid,cellars", crowns=10)
    assert c.deal("advance").warnings == (("must-find", ONE),)
    assert c.answer("advance").s.venture.quest == "cellars"
