"""Events as packs write them: named by other cards, or written to do harm. And facts that no game made."""

from dataclasses import replace

import pytest
from pydantic import TypeAdapter, ValidationError

from game.board.facts import ConditionChanged
from game.content import references
from game.engine.limits import MOST_FACTS
from game.rules.delve.events.facts import Bolted, CounterDrawn, HoldSet, ObstacleSet, PowerRolled
from game.rules.delve.facts import Ended, Marked
from game.rules.delve.perils import routes
from game.rules.delve.perils.state import Hold, Obstacle
from tests.rules.perils import Perilous, with_table
from tests.rules.scene import CARDS, cards_with, sq

TRAP = {"name": "Snare", "kind": "trap", "damage": 0, "event": "missed-footing"}
SPELL = {"name": "Heal Body", "element": "earth", "effect": {"heal": 4}, "event": "imperial-knight"}


def quest(**events):
    return {"explore": CARDS.quests["explore"].model_copy(update=events)}


def either_way(picture, events, **sections):
    return Perilous(picture, cards=cards_with(**sections), events=events)


@pytest.mark.parametrize("events", [False, True])
def test_a_trap_card_names_an_event_and_its_further_draw(events):
    """EV-5"""
    scene = either_way("../.BD", events, treasure={"snare": TRAP}).stack("treasure", "snare", "gold-15")
    scene.deck("m").stack("monsters", "orc").do("search:tile-2")
    assert (scene.under(), scene.monsters()) == ((("lame",), ["orc"]) if events else ((), []))
    assert scene.gold() == [15, 0]


@pytest.mark.parametrize("events", [False, True])
def test_a_spell_names_an_event(events):
    """EV-5"""
    scene = either_way("../.BE", events, spells={"heal-body": SPELL}).wound("barbarian", to=4)
    scene.do("end", "cast:barbarian:heal-body")
    assert not scene.lost() and scene.under() == ("inspired",) * events


@pytest.mark.parametrize("events", [False, True])
def test_a_quest_names_an_event_for_arriving_and_one_for_its_goal(events):
    """EV-5"""
    scene = either_way("../.B", events, quests=quest(on_arrival="dwarf-ghost", on_goal="imperial-knight"))
    assert scene.rounds(2).events() == ["dwarf-ghost"] * events
    scene.brief(clear=False).do("move:2,0")
    assert scene.events() == scene.rounds().events() == ["dwarf-ghost", "imperial-knight"] * events


def test_a_named_event_must_exist_and_a_treasure_card_must_be_a_trap():
    cards = cards_with(
        treasure={"snare": TRAP | {"event": "a"}},
        spells={"heal-body": SPELL | {"event": "b"}},
        quests=quest(on_arrival="c", on_goal="d"),
    )
    assert {name for *_, name in references.dangling(cards)} == set("abcd")
    with pytest.raises(ValidationError, match="only a card of kind"):
        cards_with(treasure={"snare": TRAP | {"kind": "gold"}})


def test_an_event_is_not_taken_for_the_character_of_its_name():
    """EV-49"""
    assert Perilous().edit(Marked("met", "ghost", "dwarf")).befall("ghost").gold() == [40, 40]


def cursed(**condition):
    curse = {"name": "Curse", "until": "quest"} | condition
    event = {"name": "Curse", "steps": [{"condition": "curse"}]}
    return Perilous("B./..", cards=cards_with(conditions={"curse": curse}, events={"curse": event})).befall(
        "curse"
    )


AGAIN = {"end": [{"condition": "curse"}]}


@pytest.mark.parametrize(
    "condition",
    [
        {"bound": True},
        {"rooted": True, "until": "round", "when": AGAIN},
        {"helpless": True, "until": "turn", "when": AGAIN},
        {"rooted": True, "when": {"turn": [{"condition": "reeling"}]}},
    ],
)
def test_whatever_holds_a_hero_for_ever_ends_in_an_escape_roll(condition):
    """EV-10"""
    scene = cursed(**condition).do("end").press_on(30)
    assert scene.s.outcome == "given-up" and len(scene.facts(Bolted)) == 1 and scene.s.turn.round > 20


def test_nobody_escapes_from_outside():
    scene = cursed(when={"out": [{"escapes": True}]}).do("give-up")
    assert len(scene.facts(Ended)) == 1 and not scene.facts(Bolted)


@pytest.mark.parametrize(
    ("step", "drawn"),
    [
        ({}, 6),
        ({"passages": 6}, 6),
        ({"treasure": 6}, 6),
        ({"mobs": 4}, 2),
        ({"monster": "rat", "count": 12}, 2),
    ],
)
def test_no_event_runs_for_ever_or_outgrows_a_save(step, drawn):
    """Once monsters have come, the next card is a mob."""
    endless = {"name": "Again", "steps": [{"who": "party", "event": "again", "again": "always"} | step] * 12}
    options = with_table("again", sections={"events": {"again": endless}})
    scene = Perilous("../.....> ..|.BD..>", **options).pile("end", "cell")
    scene.deck("e-1", *(f"e-{n}" if drawn == 6 else "m" for n in range(2, 8))).rounds(power=(1,))
    assert scene.prompt.kind == "turn" and len(scene.history) < MOST_FACTS
    assert len(scene.s.piles["event-discards"]) == drawn and len(scene.s.pieces) < 50


HOLD = Hold("barbarian", "netted", sq(3, 1), 1)


@pytest.mark.parametrize(
    "forged",
    [
        HoldSet(replace(HOLD, figure="nobody")),
        HoldSet(replace(HOLD, square=sq(99))),
        HoldSet(HOLD, over=True),
        CounterDrawn("barbarian", "netted", skull=True),
        ObstacleSet(Obstacle("nothing"), "Rubble", "raised"),
        ObstacleSet(Obstacle("nothing"), "Rubble", "cleared"),
    ],
)
def test_a_fact_that_names_what_is_not_there_is_refused(forged):
    with pytest.raises((KeyError, ValueError)):
        Perilous().table.emit(forged)


@pytest.mark.parametrize(
    ("kind", "raw"), [(PowerRolled, {"roll": 7, "power": 7}), (Obstacle, {"id": "a", "rubble": -1})]
)
def test_a_number_that_no_die_gives_is_refused(kind, raw):
    with pytest.raises(ValidationError, match="than or equal"):
        TypeAdapter(kind).validate_python(raw)


def test_a_condition_that_no_card_explains_holds_nobody():
    scene = Perilous()
    scene.table.emit(ConditionChanged("barbarian", "unheard-of", held=True))
    scene.table.emit(HoldSet(replace(HOLD, condition="unheard-of")))
    assert routes.holding(scene.s, CARDS, "barbarian") == []
