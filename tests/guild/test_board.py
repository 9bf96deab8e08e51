"""What a guild's people do on the board."""

from dataclasses import replace

import pytest

from game.content.magic import Effect
from game.rules.delve import dice
from game.rules.delve.choices import Act
from game.rules.delve.facts import Attacked
from game.rules.delve.procedures import arrivals, harm, movement, searching
from game.rules.guild import facts, feats
from game.rules.guild.state import Lore
from tests.guild.hall import BLACK, CARDS, ONE, SKULL, WHITE, A, B, Campaigner, make, scored

PLAIN = make(skills=())
DOOMED = replace(PLAIN, pool=0)


def pips(c, purpose="attack"):
    """Whole dice in the latest such roll, and marked dice in all."""
    return c.thrown(purpose)[-1], len(c.thrown(f"{purpose}-marked"))


def strike(c, foe=None, weapon="shortsword", **rolls):
    return c.answer(f"attack:{foe or c.foes[0]}:{weapon}", **rolls)


@pytest.mark.parametrize(("ws", "face", "hits"), [(6, BLACK, 1), (6, WHITE, 0), (7, WHITE, 1), (7, BLACK, 0)])
def test_the_marked_attack_die(ws, face, hits):
    """GC-2."""
    c = strike(Campaigner(scored(PLAIN, ws=ws)).fight("gargoyle"), attack_marked=face)
    assert c.told(Attacked)[0].skulls == hits


@pytest.mark.parametrize(("face", "blocks"), [(BLACK, 3), (WHITE, 2)])
def test_the_marked_defence_die(face, blocks):
    """GC-3."""
    c = Campaigner(scored(PLAIN, th=5)).fight("orc")
    c.monsters_move(attack=SKULL, defend=WHITE, defend_marked=face)
    assert c.told(Attacked)[0].blocks == blocks


def test_speed_and_the_load_of_crowns():
    """GC-4."""
    c = Campaigner(scored(PLAIN, sp=7), crowns=300).answer(f"purse:{A}:100").delve()
    assert (c.s.turn.steps, c.s.kits[A].gold, c.treasury) == (8, 100, 200)
    c.finish("given-up", gold=350)
    assert (c.paid("purse"), c.paid("found")) == ([-100, 100], [300])


@pytest.mark.parametrize("courage", [6, 7])
def test_fear_is_passed_on_a_d12_within_courage(courage):
    """GC-1, GC-5, and the checks table."""
    rolled = [
        strike(Campaigner(scored(PLAIN, co=courage)).fight("zombie"), test_fear=face).thrown("attack")
        for face in (courage, courage + 1)
    ]
    assert rolled == [[2], [1]]


def test_fear_is_tested_once_a_fight_and_only_against_the_fearsome():
    """GC-5, GC-11."""
    c = strike(Campaigner(PLAIN).fight("zombie", "orc"), test_fear=12).answer("end")
    strike(c, c.foes[1]).answer("end")
    strike(c)
    assert [
        len(f.values) for f in c.facts if f.type == "rolled" and f.actor == A and f.purpose == "attack"
    ] == [1, 2, 1]
    assert c.thrown("test-fear") == [1]
    assert not strike(Campaigner(make("ogre")).fight("zombie")).thrown("test-fear")


def test_courage_ends_a_lasting_spell_and_a_bard_helps():
    """GC-5, GC-13."""
    c = Campaigner(make(calling="bard"), PLAIN).fight("orc")
    c.t.give(B, "clouded", "")
    assert not c.resume().answer("end", test_spell=8, break_free=1).s.figures[B].conditions
    assert feats.courage(c.s, CARDS, A) == 6


def test_fate_cancels_all_of_a_turns_wounds():
    """GC-6, GC-7."""
    c = Campaigner(PLAIN).fight("orc", "orc").wound(A, 4).monsters_move(attack=[SKULL, SKULL], defend=[1, 1])
    assert (c.prompt.kind, c.prompt.subject, c.s.figures[A].body) == ("fate", "death", 0)
    c.answer("fate")
    assert (c.s.figures[A].body, c[A].pool, c[A].score("fp"), c[A].fame) == (4, 2, 3, 0)


def test_fate_turns_a_failed_roll_for_a_player_who_wants_to_be_asked():
    """GC-7."""
    c = strike(Campaigner(scored(PLAIN, ws=6), fate="always").fight("gargoyle"), test_fear=12)
    c.answer("fate", "fate", defend=1)
    assert (c.told(facts.Tested)[0].passed, c.told(Attacked)[0].skulls, c[A].pool) == (True, 3, 1)
    c = Campaigner(PLAIN, fate="always").load("storm", test_storm=12).answer("travel:saltmere")
    assert (c.prompt.kind, c[A].wounds) == ("road", 1)


@pytest.mark.parametrize(("face", "attack", "defend", "move"), [(1, 1, 2, 2), (2, 2, 3, 1), (3, 2, 3, 2)])
def test_mutilation(face, attack, defend, move):
    """GC-8."""
    c = Campaigner(replace(DOOMED, items=("shortsword", "shield"))).fight("gargoyle")
    c.monsters_move(attack=SKULL, defend=1, mutilation=face)
    hero = c.s.figures[A]
    assert dice.weapon_dice(c.s, CARDS, hero, CARDS.items["shortsword"]) == attack
    assert (dice.defend_dice(c.s, CARDS, hero), dice.move_dice(c.s, CARDS, hero)) == (defend, move)
    assert len(c[A].maims) == (face < 3)


def beside(c, key):
    return c.put(
        key,
        *next(
            sq
            for sq in c.t.state.pieces["passage-1"].squares
            if abs(sq.x - c.s.figures[A].square.x) + abs(sq.y - c.s.figures[A].square.y) == 1
        ).cell,
    )


def test_a_body_is_lost_unless_it_is_carried_out():
    """GC-8."""
    c = beside(Campaigner().delve(), B).kill(B).answer(f"carry:{B}")
    assert dice.move_dice(c.s, CARDS, c.s.figures[A]) == 1
    assert (c.finish("given-up")[B].status, c[B].items) == ("dead", ("shortsword",))
    c = (
        beside(Campaigner().delve(), B)
        .kill(B)
        .answer(f"carry:{B}", f"drop:{B}", f"strip:{B}")
        .finish("given-up")
    )
    assert (c[B].status, c[A].items) == ("lost", ("shortsword",) * 2)


def test_with_no_monster_about_the_dead_are_fetched_on_leaving():
    """GC-8."""
    assert Campaigner().delve().kill(B).answer("give-up")[B].status == "dead"


def test_wounds_last_until_a_turn_at_home():
    """GC-8."""
    c = Campaigner().delve().wound(A, 2).finish("given-up").until("muster")
    assert c[A].wounds == 4 and c.delve().s.figures[A].body == 2
    assert c.finish("given-up").until("muster").answer("rest")[A].wounds == 0


def test_restoration_works_for_one_round():
    """GC-25."""
    c = Campaigner(replace(PLAIN, items=("potion-restoration",)), PLAIN).fight("orc").kill(B)
    revive = f"revive:{B}:potion-restoration"
    assert revive in c.answer("end").ids and revive not in c.answer("end").ids
    c = Campaigner(replace(PLAIN, items=("potion-restoration",)), PLAIN).fight("orc").kill(B).answer(revive)
    assert (c.s.figures[B].body, c.s.kits[A].items) == (1, ())


def test_bloodthirst_gives_one_more_attack_a_turn():
    """GC-11."""
    c = strike(Campaigner(make("orc")).fight("goblin", "goblin", "orc"), attack=SKULL, defend=1)
    strike(c, c.foes[1], attack=SKULL, defend=1)
    assert len(c.s.monsters()) == 1 and not c.s.turn.attacks


def test_berserk_parry_aim_and_charge():
    """GC-13."""
    c = strike(Campaigner(make(calling="berserker")).fight("fimir").answer("berserk"))
    assert pips(c) == (3, 0) and pips(c.answer("end", attack=SKULL), "defend") == (1, 0)
    assert pips(Campaigner(make()).fight("orc").monsters_move(attack=SKULL), "defend") == (2, 1)
    c = Campaigner(make()).fight("goblin-archer")
    assert pips(c.put(c.foe, 4, 2).monsters_move(attack=SKULL), "defend") == (2, 0)
    for skill, moves, weapon, marked in (
        ("aim", [], "bow", 1),
        ("aim", ["move:0,1"], "bow", 0),
        ("charge", ["move:2,2", "move:3,2"], "shortsword", 0),
        ("charge", ["move:0,1", "move:3,2"], "shortsword", 1),
    ):
        c = Campaigner(make(calling="ranger", skills=(skill,))).fight("orc")
        assert pips(strike(c.put(c.foe, 4, 2).answer(*moves), weapon=weapon)) == (2, marked)


def test_dodge_and_whirl_work_once_a_fight():
    """GC-13."""
    c = Campaigner(make(skills=("dodge", "whirl"))).fight("orc", "orc")
    c.answer(whirl := f"whirl:{c.foes[0]}:{c.foes[1]}")
    assert [f.target for f in c.told(Attacked)] == c.foes and not c.s.turn.attacks
    c.answer("end", attack=[(1, 4, 4)] * 2, defend=[1, WHITE, 1]).answer("dodge")
    assert c.s.figures[A].body == 5 and c.prompt.kind == "turn" and whirl not in c.ids


def test_leap_medic_and_trapwise():
    """GC-13."""
    c = Campaigner(make(skills=("leap", "medic", "trapwise"))).fight("orc")
    assert len(c.prompt.find("move:2,2").value.path) == 2
    assert c.wound(A, 1).answer(f"medic:{A}").s.figures[A].body == 3
    assert f"medic:{A}" not in c.answer("end").ids
    for face, body in ((5, 3), (6, 2)):
        key = c.t.place("pit", "Pit", (c.s.figures[A].square,), rule="")
        pit = c.s.props[key]
        with pytest.raises(StopIteration):
            movement.spring(c.load(test_trap=face).t, A, pit, pit.squares[0]).send(None)
        assert c.s.figures[A].body == body


def test_a_spell_takes_a_reagent_and_works_once():
    """GC-14."""
    c = Campaigner(replace(make(calling="mage", school="fire"), items=("dagger", "reagent"))).fight(
        "gargoyle"
    )
    c.answer(f"cast:{c.foe}:fire-of-wrath", "end")
    assert c.s.kits[A].items == ("dagger",) and c.s.kits[A].spells == ("ball-of-flame", "courage")
    assert not [i for i in c.ids if i.startswith("cast")]


@pytest.mark.parametrize("effect", [Effect(heal=4), Effect(heal_dice=1)])
def test_no_healing_spell_saves_a_mage_without_a_reagent(effect, monkeypatch):
    """GC-14."""
    spell = CARDS.spells["heal-body"]
    monkeypatch.setitem(CARDS.spells, "heal-body", spell.model_copy(update={"effect": effect}))
    mage = replace(make(calling="mage", school="earth"), pool=0, wounds=5)
    for items, lives in ((("reagent",), True), ((), False)):
        c = Campaigner(replace(mage, items=items), PLAIN).fight("orc").put(B, 4, 4)
        assert (A in c.monsters_move(attack=SKULL, defend=1).s.figures) == lives


def test_prayers():
    """GC-14."""
    lore = tuple(Lore(key, "prayers") for key in CARDS.guild_schools["prayers"].spells)
    c = Campaigner(replace(make(calling="priest"), lore=lore)).fight("fimir").wound(A, 1)
    assert f"cast:{A}:cleanse" not in c.ids
    c.answer(f"cast:{A}:mend", "end", f"cast:{A}:ward", "end", f"cast:{A}:bless", "end")
    assert (c.s.figures[A].body, dice.defend_dice(c.s, CARDS, c.s.figures[A])) == (4, 3)
    assert pips(strike(c)) == (3, 0) and pips(c.answer("end", f"cast:{c.foe}:smite")) == (3, 0)
    c.answer("end").t.give(A, "afraid", "")
    assert "afraid" not in c.resume().answer(f"cast:{A}:cleanse").s.figures[A].conditions


def test_an_evil_schools_reagent_casts_a_spell_again():
    """GC-39."""
    c = Campaigner(make("orc", "mage", school="orcish")).fight("gargoyle")
    for _ in range(3):
        c.answer(cast := f"cast:{c.foe}:fire-of-wrath", "end", resist=6)
    assert cast not in c.ids and c.s.kits[A].items == ("dagger",)


def test_hirelings_open_doors_and_only_disciples_drink():
    """GC-28."""
    c = Campaigner(replace(PLAIN, items=("minor-heal",)))
    hand, captain = c.hire("henchman", wounds=1), c.hire("captain", wounds=3)
    c.fight("gargoyle").put(c.foe, 4, 4)
    assert f"dose:{hand}:minor-heal" not in c.ids and not [i for i in c.ids if i.startswith(("give", "pay"))]
    assert c.answer(f"dose:{captain}:minor-heal").s.figures[captain].body == 3
    c = Campaigner(PLAIN)
    hand = c.hire("henchman")
    door = next(iter(c.load("straight", doors=1).delve().s.doors.values()))
    c.put(hand, *door.square.cell).answer("end")
    assert {i.partition(":")[0] for i in c.ids} == {"advance", "end", "move", "open"}


def tamed(*heroes, cage=True, **options):
    c = Campaigner(*heroes, **options).set(ONE, structures=("cage",) * cage).fight("orc")
    return c.answer(f"tame:{c.foe}", test_tame=1)


def test_taming():
    """GC-40."""
    for monsters in (("orc", "orc"), ("zombie",)):
        assert not [i for i in Campaigner(PLAIN).fight(*monsters).ids if i.startswith("tame")]
    c = Campaigner(PLAIN).fight("orc")
    assert c.answer(f"tame:{c.foe}", test_tame=4).s.monsters()
    assert not tamed(PLAIN, cage=False).s.hirelings_of(ONE)
    assert [beast.kind for beast in tamed(PLAIN).s.hirelings_of(ONE)] == ["orc"]


@pytest.mark.parametrize(
    ("side", "race", "face", "stays"),
    [
        ("good", "orc", 7, False),
        ("good", "orc", 6, True),
        ("evil", "orc", 12, True),
        ("evil", "ogre", 12, False),
    ],
)
def test_a_tamed_monster_may_flee_each_new_fight(side, race, face, stays):
    """GC-40."""
    c = tamed(make(race), guilds=side).load("road-ambush", "fimir").answer("travel:ashford")
    assert bool(c.answer("end", test_heel=face).s.hirelings_of(ONE)) == stays


def test_a_hero_who_leaves_alone_forfeits_his_award():
    """GC-15."""
    c = Campaigner().delve().answer("depart")
    assert c.s.venture and "depart" not in c.ids
    assert [c.finish()[A].fame, c[B].fame, c[A].status] == [0, 2, "alive"]
    c = Campaigner().delve().answer("depart")
    arrivals.appear(c.t, "orc", "", c.s.gone[A].square, "")
    harm.die(c.t, c.s.figures[B], "")
    assert c.resume().s.outings[ONE].outcome == "given-up"


@pytest.mark.parametrize(
    ("hero", "asked"), [(PLAIN, True), (make("skaven"), False), (make(calling="rogue"), False)]
)
def test_fate_is_offered_only_for_a_search_that_failed(hero, asked):
    """GC-7, GC-11, GC-13."""
    c = Campaigner(hero, fate="always").delve().load(secret=2)
    search = searching.seek_secret_door(c.t, A, Act("secret"))
    assert (search.send(None).kind == "fate") == asked
