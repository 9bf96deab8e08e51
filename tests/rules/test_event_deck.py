"""The power roll, the Event deck and its tables."""

from collections import Counter
from fractions import Fraction as F

import pytest

from game.content.effects import walk
from game.content.events import first_chances
from game.engine.errors import GameError
from game.rules.delve import options
from game.rules.delve.events import deck, draws
from game.rules.delve.events.facts import Befell, EntriesUsed, PowerRolled
from game.rules.delve.facts import Attacked, Marked, ObjectiveSet
from game.rules.delve.perils.facts import PerilsSet
from game.rules.delve.procedures import arrivals
from game.rules.delve.state import Objective
from tests.rules.perils import ROOM, Perilous, with_table
from tests.rules.scene import CARDS, Scene, cards_with

FIGHT = "../...../.. ..|.BD..|.g"
APART = "B./.. ..|.D"


def held(scene):
    return Counter(scene.s.bags[scene.s.piles["events"][0][1:]])


def pull(scene, *, mobs_only=False):
    """The next card's event, or its M."""
    seen = []

    async def draw(t):
        card = await deck.draw(t, mobs_only=mobs_only)
        if deck.is_mob(card):
            deck.discard(t, card)
        seen.append(card if deck.is_mob(card) else await deck.entry(t, card, set()))

    scene.run(draw)
    return seen[-1]


def first_card(picture=ROOM, *earlier, **options):
    """The odds that an unexpected event is an E-event."""
    table = {"name": "Test", "columns": [["spikes"] * 7] * 2}
    scene = Perilous(picture, cards=cards_with(event_tables={"t": table}), event_table="t", **options)
    for event in earlier:
        scene.befall(event)
    odds = scene.odds(lambda s: s.load(power=(1,)).run(draws.power_roll).events()[0], "events")
    return odds.get("spikes", 0)


def deep(level, **options):
    """A real set-up, and then down the stairs."""
    scene = Scene(events=True, levels=5, rooms=1, dice={"power": (4,)}, **options).settle()
    for _ in range(level - 1):
        scene.go_downstairs()
    return scene


def test_a_round_begins_with_the_power_roll():
    """EV-1, EV-3"""
    odds = Perilous(dungeon_level=2).odds(lambda s: s.deck("m").rounds().s.power.value, "power")
    assert odds == dict.fromkeys((1, 4, 5, 6, 7, 8), F(1, 6))
    assert Perilous().odds(lambda s: bool(s.rounds().events()), "power")[True] == F(1, 6)
    assert not Perilous(events=False, secret_doors=True).rounds().rolled("power")


def test_power_may_save_the_first_spell_of_a_round():
    """EV-3"""
    scene = Perilous("../.WE").rounds(power=(6,)).load(channel=(1, 3, 3)).do("cast:elf:rock-skin", "end")
    assert "rock-skin" in scene.s.kits["elf"].spells
    assert "swift-wind" not in scene.load(channel=(1, 1, 1)).do("cast:elf:swift-wind").s.kits["wizard"].spells
    scene = Perilous("../.WE").rounds(power=(6,)).load(channel=(2, 3, 3)).do("cast:elf:rock-skin")
    assert "rock-skin" not in scene.s.kits["elf"].spells


@pytest.mark.parametrize(("first", "level", "due"), [(None, 1, 1), (None, 3, 3), (4, 2, 5), (5, 4, 6)])
def test_each_staircase_is_a_dungeon_level_and_a_fresh_deck(first, level, due):
    """EV-2, EV-13, EV-52"""
    scene = deep(level, dungeon_level=first)
    assert scene.facts(PerilsSet)[-1].perils.level == due
    assert scene.s.perils.table == (f"level-{due}" if due < 5 else "the-depths")
    assert held(scene)["e-1"] == 1 and not scene.s.used


def test_lingering_in_a_room_that_seemed_empty_draws_a_card_despite_monsters_elsewhere():
    """EV-4, EV-18"""
    scene = Perilous("g...../.B+ ......|D.", **with_table("vampire-bats")).load(
        monsters=(1, 1), furniture=(1,)
    )
    scene.do("open:door-2").settle().deck("e-1")
    entry = scene.s.doors["door-2"].beyond
    scene.do(f"move:{entry.x},{entry.y}").rounds(swarm=(3,))
    assert scene.events() == ["vampire-bats"] and scene.gold() == [7, 0]
    assert scene.rounds().events() == ["vampire-bats"]


@pytest.mark.parametrize("objective", [False, True])
def test_a_room_with_monsters_or_the_objective_draws_none(objective):
    """EV-4"""
    scene = Perilous("../.B+").load(monsters=(1,) if objective else (6,))
    if objective:
        scene.edit(ObjectiveSet(Objective("o", "item", "cell", "elven-sword")))
    assert not any(f.mark == "quiet" for f in scene.do("open:door-2").settle().facts(Marked))


def test_a_room_whose_monsters_are_waiting_draws_none():
    """EV-4"""
    scene = (
        Perilous("g" * CARDS.monsters["goblin"].figures + "./.B+", shortage="wait")
        .load(monsters=(6,))
        .stack("monsters", "goblin")
    )
    scene.do("open:door-2").settle()
    assert scene.s.waiting and not any(f.mark == "quiet" for f in scene.facts(Marked))


def test_a_mob_comes_beside_its_victim_and_waits_for_its_turn():
    """EV-5"""
    scene = Perilous().deck("m").stack("monsters", "orc").rounds(power=(1,), struck=(1,))
    (x, y), (bx, by) = scene.at("orc-1"), scene.at("barbarian")
    assert abs(x - bx) + abs(y - by) == 1 and not scene.facts(Attacked)


def test_further_draws():
    """EV-5, EV-23, EV-34"""

    def chain(event, cards=("e-1", "m"), rolls=None, **options):
        scene = Perilous(**with_table(event), **options).deck(*cards).stack("monsters", "orc", "goblin")
        return scene.rounds(power=(1,), **rolls or {}).monsters()

    assert chain("lost-gold") == chain("lost-gold", chained="always") == ["orc"]
    assert chain("spectral-attack", rolls={"again": (3,)}) == ["orc"]
    assert chain("spectral-attack", rolls={"again": (4,)}) == chain("spikes") == []
    assert (
        chain("spikes", chained="always")
        == chain("spikes", rolls={"again": (1,)}, chained="maybe")
        == ["orc"]
    )
    assert chain("trip-up", rolls={"event": (1,)}) == ["orc", "goblin"]


def test_the_deck():
    """EV-12, EV-15"""
    assert held(Perilous()) == {"m": 12} | {f"e-{n}": 1 for n in range(1, 8)}
    assert first_card() == first_card(event_method="nine", thin_deck=False) == F(7, 19)
    assert first_card(event_method="nine") == F(7, 17)


def test_a_fight_keeps_all_but_mobs_away():
    """EV-14, EV-16, EV-17"""
    assert first_card(FIGHT) == first_card(FIGHT, deep_events=True) == 0
    assert first_card("g./..... ..|.BD..", "portcullis") == first_card(FIGHT, local_fights=True) == F(7, 19)
    assert first_card("../.BD.g", local_fights=True) == 0


def test_below_the_first_level_mobs_may_be_larger_and_events_come_in_a_fight():
    """EV-16"""

    def strike(card, *, fight=False, **options):
        scene = (
            deep(2, **with_table("spikes"), **options).stack("events", card).stack("monsters", "orc", "orc")
        )
        if fight:
            arrivals.beset(scene.table, ["goblin"], "", scene.s.heroes()[0].square, rule="")
        return scene.load(power=(1,)).run(draws.power_roll)

    assert strike("m", deep_mobs=True).monsters() == ["orc", "orc"]
    assert strike("m").monsters() == ["orc"]
    assert strike("e-1", fight=True, deep_events=True).facts(Befell)[0].event == "spikes"


def test_spent_mobs_come_back_when_one_is_needed():
    """EV-13"""
    scene = Perilous()
    assert [pull(scene, mobs_only=True) for _ in range(13)] == ["m"] * 13
    assert held(scene)["m"] == 11


def test_a_character_comes_once():
    """EV-13, EV-49"""
    quest = CARDS.quests["explore"].model_copy(update={"characters": ("gargoyle",)})
    scene = Perilous(cards=cards_with(quests={"explore": quest}))
    assert scene.deck("character:gargoyle").rounds(power=(1,)).monsters() == ["gargoyle"]
    deck.put_back(scene.table, "character:gargoyle")
    scene.deck("character:gargoyle", "m").stack("monsters", "orc").rounds(power=(1,))
    assert scene.monsters() == ["gargoyle", "orc"]


def test_two_lanterns_apart():
    """EV-20"""

    def powers(picture, **options):
        """Those that bring an event, with their odds."""
        scene = Perilous(picture, **options).deck("m")
        odds = scene.odds(lambda s: s.rounds().facts(PowerRolled)[-1], "power")
        return {(fact.roll, fact.power): chance for fact, chance in odds.items() if fact.event}

    assert powers(APART, two_lanterns=True) == {(1, 1): F(1, 6), (2, 2): F(1, 6)}
    assert powers(APART) == powers("../BD", two_lanterns=True) == {(1, 1): F(1, 6)}


def test_the_dwarf_ghost_turns_one_event_away():
    """EV-26"""
    scene = Perilous(dungeon_level=3).befall("dwarf-ghost").load(power=(1,)).do("end", "end", "decline")
    assert scene.s.power.value == 4 and scene.events() == ["dwarf-ghost"] and not scene.under()


def test_a_paired_table_gives_each_entry_once():
    """EV-51"""
    scene = Perilous()
    drawn = Counter(pull(scene) for _ in range(26))
    assert "events" not in scene.s.piles
    assert drawn == {"m": 12} | {
        event: 1 for column in CARDS.event_tables["level-1"].columns for event in column
    }
    pull(scene)
    assert len(scene.s.used) <= 1


@pytest.mark.parametrize("method", ["paired", "simple", "nine", "twelve"])
def test_the_chances_shown_for_a_table_are_those_of_play(method):
    """EV-50, EV-52, EV-53"""
    scene = Perilous(event_method=method)
    played = scene.odds(pull, "events", "column", "row")
    mobs = played.pop("m")
    shown = first_chances(CARDS.event_tables["level-1"].rebuilt(method))
    assert {event: odds / (1 - mobs) for event, odds in played.items()} == {
        e: p for e, p in shown.items() if p
    }
    if method == "paired":
        due = {"cave-in": 0, "dying-dwarf": 0, "old-bones": F(1, 7), "old-map": F(1, 14)}
        assert {event: shown[event] for event in due} == due
    assert len(shown) == {"paired": 14, "simple": 8, "nine": 9, "twelve": 12}[method]


def test_the_right_column_of_a_nine_table_waits_for_a_repeat():
    """EV-50"""
    right, scene = CARDS.event_tables["level-1"].columns[1][:3], Perilous(event_method="nine")
    assert scene.odds(lambda s: pull(s.deck("e-1")) in right, "row") == {False: 1}
    pull(scene.deck("e-1"))
    assert scene.odds(lambda s: pull(s.deck("e-2")) in right, "row")[True] == F(1, 6)


PLACES = tuple(f"{column}:{row}" for column in range(3) for row in range(1, 7))


@pytest.mark.parametrize("used", [0, 5, 17])
def test_each_unused_entry_of_an_eighteen_table_is_as_likely(used):
    """EV-50, EV-53. A repeat starts afresh, so an entry's chance is its share of the throws that count."""

    class RepeatError(Exception):
        pass

    def first_throw(scene):
        lot = scene.table.lot

        def once(*arguments, rule):
            if any(getattr(fact, "purpose", "") == "row" for fact in scene.table.facts):
                raise RepeatError
            return lot(*arguments, rule=rule)

        scene.table.lot = once
        try:
            return pull(scene.deck("e-1"))
        except RepeatError:
            assert scene.s.used == PLACES[:used]
            return None

    odds = Perilous(dungeon_level=5).edit(EntriesUsed(PLACES[:used])).odds(first_throw, "column", "row")
    counts = 1 - odds.pop(None, 0)
    entries = [event for column in CARDS.event_tables["the-depths"].columns for event in column]
    assert {event: p / counts for event, p in odds.items()} == dict.fromkeys(entries[used:], F(1, 18 - used))


def test_an_eighteen_table_throws_both_dice_again_and_opens_again_when_used_up():
    """EV-50"""
    scene = Perilous(dungeon_level=5).edit(EntriesUsed(PLACES[:17]))
    assert pull(scene.deck("e-1").load(column=(1, 3), row=(1, 6))) == "curse-of-years"
    assert pull(scene.deck("e-2").load(column=(1,), row=(1,))) == "cave-in"


def test_a_printed_card_is_its_own_event():
    """EV-50"""
    scene = Perilous(**with_table("spikes", printed=["net"]))
    assert scene.odds(pull, "events") == {"m": F(10, 18), "spikes": F(7, 18), "net": F(1, 18)}


def test_events_that_come_once_are_drawn_again():
    """EV-49"""
    scene = Perilous(**with_table("curse-of-years", "spikes")).befall("curse-of-years")
    assert scene.deck("e-1", "e-2").rounds(power=(1,)).events() == ["curse-of-years", "spikes"]
    scene = Perilous(APART).befall("rot").do("move:2,0").befall("rot", test=(1, 1))
    assert (scene.under(), set(scene.under("dwarf"))) == ((), {"rotting"})


def test_the_tables():
    """EV-21, EV-41, EV-53"""

    def steps(events):
        for step, _ in walk(tuple(step for event in events for step in CARDS.events[event].steps)):
            yield step
            if step.event and step.event not in events:
                yield from steps([step.event])

    for table in CARDS.event_tables.values():
        found = list(steps([event for column in table.columns for event in column]))
        needs_tools = ("portcullis", "rubble")
        assert any(step.pit for step in found)
        assert any(step.barrier in needs_tools or step.condition == "lock-ahead" for step in found)
        doors = [CARDS.conditions[step.condition].when for step in found if step.condition]
        locks = {step.barrier for step in (*found, *(step for when in doors if when for step in when.door))}
        opened = {kind for step in found if step.item for kind in CARDS.items[step.item].opens}
        assert locks & {"portcullis", "locked-door", "magic-door"} <= opened


def test_no_event_brings_a_secret_door():
    """EV-19"""
    for event in CARDS.events:
        scene = Perilous(secret_doors=True).befall(event)
        assert len(scene.s.doors) == 2 and not scene.props("secret-door") + scene.props("short-cut")


@pytest.mark.parametrize(
    ("chosen", "why"),
    [
        ({"events": True, "map_only": True}, "need turns"),
        ({"secret_doors": True, "map_only": True}, "need turns"),
        ({"event_table": "level-9"}, "no event table 'level-9'"),
        ({"carried": [{"conditions": ["netted"]}]}, "no lasting condition 'netted'"),
    ],
)
def test_options_that_cannot_be_played(chosen, why):
    with pytest.raises(GameError, match=why):
        options.check(options.Options(**chosen), CARDS)
