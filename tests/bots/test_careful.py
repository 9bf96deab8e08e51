"""The bot that plays to win."""

from game.bots import BOTS
from game.rules.delve.facts import Marked
from tests.rules.scene import Scene, sq


def choice(scene):
    return BOTS["careful"](scene.table.cards, 0)(scene.s.view(), scene.prompt)


def test_it_strikes_the_likeliest_kill():
    assert choice(Scene("GBg")) == "attack:goblin-1:broadsword"


def test_it_closes_with_a_monster():
    assert choice(Scene("B....o")) == "move:4,0"


def test_it_heals_a_friend_near_death():
    assert choice(Scene("BE").wound("barbarian", to=2).do("end")) == "cast:barbarian:heal-body"


def test_it_saves_strength_for_a_tough_foe():
    assert choice(Scene("Bo").give("barbarian", "potion-strength")).startswith("attack")
    assert choice(Scene("BG").give("barbarian", "potion-strength")) == "drink:barbarian:potion-strength"


def test_a_frail_hero_leaves_the_fight_to_a_fit_one():
    scene = Scene("....BD..o").wound("barbarian", to=1)
    assert scene.do(choice(scene)).at("barbarian")[0] <= 4 and scene.do(choice(scene)).prompt.actor == "dwarf"


def test_it_leaves_once_it_has_won():
    assert choice(Scene("B").brief(rooms=1)) == "leave"


def test_it_strikes_a_caster_before_a_likelier_kill():
    assert choice(Scene("gBw")) == "attack:warlock-1:broadsword"


def test_a_mercenary_fights_though_he_has_little_body():
    scene = Scene("B....o").hire("barbarian", "swordsman", sq(1)).turn_of("swordsman-1")
    assert choice(scene) == "move:4,0"


def test_it_buys_gear_and_then_one_good_fighter():
    scene = Scene(heroes="barbarian", gold=480).settle()
    while scene.prompt.kind == "shop":
        scene.do(choice(scene))
    assert scene.s.kits["barbarian"].items == ("broadsword", "helmet", "shield")
    assert [member.kind for member in scene.s.party()] == ["barbarian", "swordsman"]


def test_it_picks_a_prize_that_the_hero_can_use():
    scene = Scene("EW", quest="orc-raid").brief(rooms=1).do("leave")
    assert (choice(scene), choice(scene.do("prize:1"))) == ("prize:1", "prize:4")


def test_it_hands_a_potion_to_a_friend_nearer_death():
    scene = Scene("BDo").give("barbarian", "potion-healing").wound("dwarf", to=2)
    assert choice(scene) == "give:dwarf:potion-healing"


def test_only_a_whole_party_in_good_health_goes_down_to_a_chamber():
    scene = Scene("BDEW ....", guile=True).load(guile=[5], spoil=[1, 1]).do("guile").turn_of("barbarian")
    scene.edit(Marked("searched", "tile-1", "barbarian"))
    ladder = scene.props("ladder")[0].squares[0]
    down = f"move:{ladder.x},{ladder.y},{ladder.layer}"
    assert choice(scene) == down != choice(scene.wound("dwarf", to=5))


def test_a_lone_hero_strikes_and_slips_out_of_reach():
    scene = Scene("........Bz").do("attack:zombie-1:broadsword")
    assert choice(scene) == "move:2,0"
