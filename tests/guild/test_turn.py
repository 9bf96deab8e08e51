"""The campaign turn, from an expedition's end to the hiring."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from game.board.facts import PropHidden
from game.board.state import Prop
from game.content.guild import STATS
from game.rules.delve import dice, layout
from game.rules.delve.facts import Gained, Marked
from game.rules.delve.procedures import arrivals, belongings, levels
from game.rules.guild import world
from game.rules.guild.facts import CardTurned
from tests.guild.hall import CARDS, ONE, TWO, A, B, Campaigner, make, scored

PLAIN = make()


def test_the_worked_ledger():
    """GC-18..25, GC-27, GC-29 and GC-31, from the real rules."""
    c = Campaigner(replace(PLAIN, fame=2), make(calling="priest"), crowns=250).set(
        ONE, structures=("barracks",)
    )
    c.t.bank(A, 50, "deposit", rule="", change=-50)
    c.hire("sergeant", going=False)
    assert c.treasury == 200
    first = len(c.s.ledger)
    c.at("hiring").answer(f"hire:{A}:henchman", "advance")
    c.delve().wound(A, 3).set(A, pool=1).set(B, pool=0)
    belongings.pay(c.t, B, 203, rule="HQ-20")
    c.finish(gold=200).until("bank")
    assert [(c[key].pool, c[key].fame) for key in (A, B)] == [(3, 4), (2, 2)]
    c.answer(f"heir:{A}:{B}", f"deposit:{A}:100", "advance", f"train:{A}:ws", "advance")
    c.answer(f"heal:{A}", f"buy:{A}:minor-heal", "advance")
    assert c[A].admirers + c[B].admirers == 4 and f"hire:{B}:captain" not in c.ids
    c.answer(f"hire:{A}:captain", "advance").delve("highmarket-2")
    assert [entry.change for entry in c.s.ledger.values()][first:] == [
        *(-30, 403, 200, -150, -10, -5, -40, -30, -20, -100, -150, -15, -20, -50, -15)
    ]
    assert (c.treasury, c.s.accounts) == (168, {A: 150})


def test_a_guild_starts_small_and_houses_four():
    """GC-16."""
    c = Campaigner(heroes=3, crowns=300)
    assert c.paid("founding") == [300] and len(c.s.heroes_of(ONE)) == 3
    c.fund(2000).at("hiring").answer("recruit", "advance")
    assert c.paid("recruit") == [-400] and c.deal("recruit").bar == "no-room"
    c.set(ONE, structures=("residence",)).resume().answer("recruit", "advance").until("muster")
    assert c.deal("take:hero-5").bar == "party-full"


def test_a_guild_with_no_heroes_is_eliminated():
    """GC-16."""
    c = Campaigner().delve().kill(B).kill(A)
    assert (c.s.outcome, c.s.guilds[ONE].status, c.s.worth(ONE)) == ("lost", "out", 0)


def test_an_unfinished_dungeon_waits_exactly_as_it_was_left():
    """GC-17."""
    c = Campaigner(guilds="good,good", quests="elven-sword").delve()
    far = layout.free(c.s, c.s.pieces["passage-1"].squares)
    orc = arrivals.appear(c.t, "fimir", "", far[-1], "").id
    c.t.emit(PropHidden(trap := Prop("trap", "pit-trap", "Pit Trap", (far[-2],))))
    for fact in (Marked("searched", "room", A), Marked("claimed", "objective-1"), Gained(A, "elven-sword")):
        c.t.emit(fact)
    left = c.wound(orc, 1).s.fork()
    with pytest.raises(StopIteration):
        levels.finish(c.t, "given-up").send(None)
    c.resume()
    assert "Pit Trap" in repr(vars(c.s)) and "Pit Trap" not in repr(vars(c.s.view()))
    assert "elven-sword" not in c[A].items
    assert orc not in c.delve().s.figures and not c.s.hidden  # The other guild's own.
    c.finish().until("muster").delve()
    for part in ("pieces", "doors", "joints", "piles", "bags", "marks", "objectives", "brief", "ground"):
        assert getattr(c.s, part) == getattr(left, part)
    assert (c.s.figures[orc], c.s.hidden) == (left.figures[orc], {"trap": trap})
    assert [prop.item for prop in c.s.props.values() if prop.item] == ["elven-sword"]
    assert c.finish().s.slots["highmarket-1"].closed_to == (TWO, ONE) and not c.s.trails


@pytest.mark.parametrize(("x1", "awards"), [("b", [2, 1, 1, 0]), ("a", [2, 2, 1, 0])])
def test_fate_by_the_expeditions_used(x1, awards):
    """GC-18, X1."""
    for failures, award in enumerate(awards):
        c = Campaigner(replace(PLAIN, pool=0), x1=x1)
        for _ in range(failures):
            c.delve().finish("given-up").until("muster")
        assert (c.delve().finish()[A].pool, c[A].fame) == (award, award)
        assert c.until("muster").deal("quest:highmarket-1").bar == "completed"


def test_the_pool_is_capped_but_fame_is_not():
    """GC-6, GC-18, GC-21, and the checks table."""
    c = Campaigner(replace(PLAIN, pool=2)).delve().finish()
    assert (c[A].pool, c[A].fame, c.paid("living"), c.paid("reward")) == (3, 2, [-40], [200])
    assert Campaigner(quests="undead-keep").delve().finish().paid("reward") == [600]
    c = Campaigner(quests="cellars").delve()
    c.t.emit(Marked("reached"))
    belongings.pay(c.t, A, 900, rule="RQ-61")
    assert c.finish().paid("reward") == [900]


def test_gifts_and_bounties_come_on_top_of_the_pay_for_each_level():
    """GC-18."""
    assert Campaigner(quests="orc-raid").delve().finish().paid("reward") == [800]
    c = Campaigner(quests="bounty").load(levels=1).delve()
    belongings.pay(c.t, A, 15, rule="RQ-Q5")
    assert c.finish().paid("reward") == [415]


@pytest.mark.parametrize(("invested", "pips", "body"), [(299, 0, 1), (900, 3, 1), (1200, 4, 2), (9000, 9, 3)])
def test_monsters_grow_with_the_guild(invested, pips, body):
    """GC-15."""
    c = Campaigner(crowns=10_000)
    c.t.book(ONE, -invested, "training", rule="")
    c.delve()
    arrivals.appear(c.t, "orc", "", layout.free(c.s, c.s.pieces["passage-1"].squares)[0], "")
    (orc,) = c.s.monsters()
    assert (dice.attack_dice(c.s, CARDS, orc, 3), orc.body) == (3 + Fraction(pips, 3), body)


def joint(*heroes):
    c = Campaigner(*heroes, heroes=2, guilds="good,good")
    return c.answer(f"ally:{TWO}", "leave:hero-4")


def test_a_joint_party_shares_by_heads_and_tithes_each_share():
    """GC-19, GC-41."""
    c = joint(PLAIN, make(calling="priest")).delve().finish(gold=100).answer("advance")
    assert (c.paid("found"), c.paid("reward"), c.paid("tithe")) == ([67, 33], [134, 66], [-50, -24])
    assert c["hero-3"].fame == 2 and not c["hero-4"].fame
    c = joint().delve().finish().answer("dice", shares=2)
    assert [e.guild for e in c.s.ledger.values() if e.reason == "reward"] == [TWO]


def test_a_duel_takes_all_and_does_no_lasting_harm():
    """GC-19."""
    c = joint()
    follower, hand = c.hire("follower", "hero-3"), c.hire("henchman")
    c.delve().finish().answer("duel")
    assert set(c.s.kits) == {A, B} and hand not in c.s.figures
    assert [m.name for m in c.s.monsters()] == [c.s.called["hero-3"], c.s.called[follower]]
    assert {(m.square.x, c.s.profiles[m.id].blocks) for m in c.s.monsters()} == {(4, "white")}
    c.kill(B).kill(A)
    assert [(e.guild, e.change) for e in c.s.ledger.values() if e.reason == "reward"] == [(TWO, 200)]
    assert {(c[key].status, c[key].wounds) for key in (A, B)} == {("alive", 0)}


def test_resting_hirelings_need_pay_and_a_bed():
    """GC-20, GC-21, GC-27."""
    c = Campaigner()
    sergeant = c.hire("sergeant", going=False)
    assert ("homeless", sergeant) in c.resume().deal("quest:highmarket-1").warnings
    assert c.at("wages")[sergeant].status == "left"
    c = Campaigner(crowns=85).set(ONE, structures=("barracks",)).set(A, served=True).set(B, served=True)
    sergeant = c.hire("sergeant", going=False)
    assert c.at("wages").prompt.find("advance").value.warnings == (("starves", ONE),)
    assert (c.answer("dismiss")[sergeant].status, c.treasury) == ("left", 85)


def test_a_hero_who_cannot_pay_his_way_is_lost():
    """GC-21."""
    c = Campaigner(crowns=45)
    assert ("must-find", ONE) in c.deal("advance").warnings
    c.set(A, served=True).set(B, served=True).at("living")
    assert c.prompt.find(f"pay:{B}").value.warnings == (("destitute", A),)
    assert (c.answer(f"pay:{B}")[A].status, c[B].status, c.treasury) == ("lost", "alive", 5)
    c = Campaigner(crowns=10).set(A, served=True)
    c.t.bank(A, 50, "deposit", rule="")
    assert (c.at("living").treasury, c.s.accounts, c[A].status) == (0, {A: 20}, "alive")


def test_each_guild_draws_one_card_a_turn():
    """GC-22."""
    c = Campaigner(guilds="good,evil").answer("rest", "rest").until("muster")
    assert [f.guild for f in c.told(CardTurned, deck="campaign")] == [ONE, TWO]


@pytest.mark.parametrize(("heir", "dead", "left"), [(B, [A], {B: 100}), ("", [A], {}), (B, [A, B], {})])
def test_only_a_living_heir_collects(heir, dead, left):
    """GC-23."""
    c = Campaigner(heroes=3).at("bank").answer(f"deposit:{A}:500", f"withdraw:{A}:100", f"withdraw:{A}:100")
    c.answer(*[f"withdraw:{A}:100"] * 2, *[f"heir:{A}:{heir}"] * bool(heir))
    assert f"withdraw:{B}:100" not in c.ids
    for key in dead:
        c.set(key, status="dead")
    c.at("healer", "estates")
    assert c.s.accounts == {A: 100} and ("unraised", A) in c.deal("advance").warnings
    assert c.answer("advance").s.accounts == left


@pytest.mark.parametrize(("stat", "total"), [("ws", 950), ("w", 1000), ("fp", 1200)])
def test_three_steps_of_training(stat, total):
    """GC-24, and the checks table."""
    c = Campaigner(crowns=5000).set(A, served=True).at("market").answer(*[f"train:{A}:{stat}"] * 3)
    assert (5000 - c.treasury, c[A].score(stat), c[A].pool) == (
        total,
        PLAIN.score(stat) + 3,
        c[A].score("fp"),
    )
    assert (c.deal(f"train:{A}:{stat}").bar, c.deal(f"train:{B}:{stat}").bar) == ("top-step", "stayed-home")


def test_the_limits_of_training():
    """GC-1, GC-9, GC-13, GC-14, GC-24."""
    heroes = scored(make("dwarf", "rogue"), co=12), scored(make(calling="mage"), wits=4)
    c = Campaigner(*heroes, crowns=5000).set(A, served=True).set(B, served=True).at("market")
    assert [c.deal(i).bar for i in (f"train:{A}:co", f"skill:{A}:stealth")] == ["capped", "known"]
    assert c.answer(f"skill:{A}:aim", f"skill:{A}:leap").deal(f"skill:{A}:hardy").bar == "no-slot"
    assert c.answer(*[f"train:{A}:ws"] * 3).deal(f"train:{A}:st").bar == "trained-out"
    assert c.answer(f"learn:{B}:genie:air").deal(f"learn:{B}:sleep:water").bar == "studied"
    assert (c.paid("spell"), c[B].trainings) == ([-100], 0)
    assert c.at("market").deal(f"learn:{B}:sleep:water").bar == "mind-full"


def test_the_healer():
    """GC-25."""
    c = Campaigner().set(A, wounds=5, maims=("lost-leg",)).set(B, status="dead").at("healer")
    assert {o.value.what or o.value.verb: o.value.price for o in c.prompt.options[1:]} == {
        **{"heal": 15, "lost-leg": 100, "resurrect": 120},
        **{"potion-healing": 50, "minor-heal": 20, "potion-restoration": 120},
    }
    assert (c.answer(f"heal:{A}", f"limb:{A}:lost-leg")[A].wounds, c[A].maims) == (0, ())
    assert c.fund(130).resume().deal(f"buy:{A}:minor-heal").warnings == (("no-fee", B),)
    assert not [i for i in c.fund(900).at("market").ids if "potion" in i or "antidote" in i]


def test_a_battered_or_unarmed_hero_is_warned_of():
    c = Campaigner().set(A, wounds=3).set(B, wounds=2, items=()).at("healer")
    assert c.deal("advance").warnings == (("untended", A),)
    assert c.fund(14).deal("advance").warnings == ()
    c.fund(1000).until("muster")
    assert c.deal("advance").warnings == (("battered", A), ("unarmed", B)) and not c.deal("rest").warnings


def test_a_mage_with_no_reagent_is_warned_of():
    mage = make(calling="mage")
    c = Campaigner(replace(mage, items=("dagger",)), mage, make(calling="priest"))
    assert c.deal("advance").warnings == (("no-reagents", A),)


def test_he_is_also_warned_of_on_leaving_the_market_if_one_can_be_bought():
    c = Campaigner(replace(make(calling="mage"), items=("dagger",)), make()).at("market")
    assert c.deal("advance").warnings == (("unstocked", A),)
    assert not c.fund(0).deal("advance").warnings


@pytest.mark.parametrize(
    ("scores", "fails"), [({}, 0), ({"fp": 1}, 2), ({"fp": 1, "w": 1}, 5), ({"ws": 0, "rs": 1}, 0)]
)
def test_resurrection(scores, fails):
    """GC-26, and the checks table."""
    c, hero, tolls = Campaigner(), scored(PLAIN, **scores), Counter()
    for face in range(1, 13):
        c.set(B, status="dead", wounds=6, stats=hero.stats).fund(120).at("healer")
        c.answer(f"resurrect:{B}", resurrection=face)
        assert (c[B].status, c.treasury, c[B].wounds) in (("alive", 0, 0), ("lost", 120, 6))
        tolls.update(["lost"] * (c[B].status == "lost"), **{s: hero.score(s) - c[B].score(s) for s in STATS})
    assert tolls["lost"] == fails
    assert scores or +tolls == dict.fromkeys(STATS, 1) | {"fp": 2, "w": 3}


def test_the_campaign_deck_is_drawn_through_and_reshuffled():
    """GC-43, and the checks table."""
    deck = Counter(world.deck(CARDS, "campaign"))
    assert [Fraction(deck[card], deck.total()) for card in ("no-event", "thieves")] == [
        Fraction(1, 3),
        Fraction(1, 12),
    ]
    c = Campaigner().at(*["card"] * 25)
    drawn = [f.card for f in c.told(CardTurned)]
    assert Counter(drawn[:24]) == deck and c.s.discards["campaign"] == (drawn[24],)


def card(name, c=None, *steps, **rolls):
    return (c or Campaigner()).load(name, **rolls).at("card", *steps)


def test_the_campaign_cards():
    """GC-43."""
    assert [card(name).treasury for name in ("thieves", "tax", "patron")] == [0, 900, 1100]
    assert [card(name, None, "market").deal(f"buy:{A}:shield").price for name in ("market", "shortage")] == [
        112,
        225,
    ]
    assert card("omen", Campaigner(replace(PLAIN, pool=1), PLAIN))[A].pool == 2
    c = card("fever", fever=2).delve()
    assert c.s.profiles[B].defence_pips == c.s.profiles[A].defence_pips - 1 and not c.finish()[B].fevered
    c = card("tutor", Campaigner().set(A, served=True), "market").answer(f"train:{A}:ws", f"train:{A}:st")
    assert c.paid("training") == [-75, -150]
    c = Campaigner()
    sergeant = c.hire("sergeant")
    assert card("unrest", c).prompt.find("advance").value.price == 20
    assert c.answer("dismiss")[sergeant].status == "left"
    c = Campaigner().load("new-rumours", quest=5).delve().finish()
    assert (c.s.slots["highmarket-1"].quest, c.s.slots["highmarket-1"].closed_to) == ("cellars", ())


def test_structures():
    """GC-46."""

    def built(*kinds, heroes=()):
        return (
            Campaigner(*heroes, crowns=5000)
            .set(A, served=True)
            .at("market")
            .answer(*(f"build:{k}" for k in kinds))
        )

    c = built("vault", "barracks", "barracks")
    assert c.deal("build:vault").bar == "built" and world.beds(CARDS, c.s.guilds[ONE]) == 8
    assert c.s.worth(ONE) == 5000 and card("thieves", c).treasury == 2700
    assert built("infirmary").set(A, wounds=3).at("healer")[A].wounds == 0
    assert built("training-hall").deal(f"train:{A}:ws").price == 135
    assert card("tutor", built("training-hall"), "market").deal(f"train:{A}:ws").price == 75
    assert built("library", heroes=[make(calling="priest")]).deal(f"learn:{A}:ward:prayers").price == 75
    c = built("chapel").set(A, pool=0).answer("advance").delve().finish("given-up")
    assert (c[A].pool, c[A].fame) == (1, 0)


def test_what_events_leave_on_a_hero_comes_home_with_him():
    """EV-6, EV-61, EV-100."""
    c = Campaigner(PLAIN, scored(PLAIN, st=12, th=1, sp=7), events=True).load(power=[6] * 3).delve()
    profile = c.s.profiles[B]
    assert (profile.strength, profile.toughness, profile.initiative) == (11, 1, 5)
    for condition in ("strengthened", "hardened", "slowed", "halt"):
        c.t.set_copies(B, condition, 1, rule="")
    for condition, copies in (("weakened", 2), ("youthful", 1), ("rotting", 1), ("rot-move", 2)):
        c.t.set_copies(A, condition, copies, rule="")
    c.finish("given-up")
    assert [c[B].score(stat) for stat in ("st", "th", "sp")] == [12, 2, 5]
    assert (c[A].score("st"), c[A].score("w"), c[A].items) == (2, 5, ("shortsword",))
    assert f"buy:{A}:rope" in c.until("market").ids and f"buy:{A}:rope" not in Campaigner().at("market").ids
    assert c.until("muster").delve().s.figures[A].conditions == ("rotting", "rot-move", "rot-move")
    assert c.finish("given-up").until("healer").answer(f"cure:{A}:rotting")[A].ailments == ()
