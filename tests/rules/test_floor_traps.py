"""Pits, spears and falling blocks."""

from fractions import Fraction

import pytest

from game import Game
from game.board.facts import PropHidden
from game.bots import BOTS
from game.engine.facts import Rolled
from game.rules.delve.facts import TurnEnded
from tests.rules.scene import BLACK, CARDS, SKULL, WHITE, Scene


def test_a_pit_hurts_ends_the_turn_and_stays_open():
    """HQ-14"""
    scene = Scene("B.1..D").do("move:4,0")
    assert (scene.at("barbarian"), scene.body("barbarian"), scene.prompt.actor) == ((2, 0), 7, "dwarf")
    assert not scene.rolled("defend")
    scene.do("move:2,0")
    assert (scene.body("dwarf"), scene.prompt.actor) == (6, "barbarian")
    assert scene.do("move:0,0").body("barbarian") == 7


@pytest.mark.parametrize(
    ("hero", "key", "weapon", "attack"), [("B", "barbarian", "broadsword", 2), ("W", "wizard", "dagger", 1)]
)
def test_a_pit_costs_a_die_but_never_the_last(hero, key, weapon, attack):
    """HQ-14"""
    scene = Scene(f"{hero}1o").load(attack=SKULL).do("move:1,0", f"attack:orc-1:{weapon}")
    assert (scene.rolled("attack"), scene.rolled("defend")) == ([3, attack], [1])


def test_a_spear_that_hits_ends_the_turn_and_is_gone():
    """HQ-14"""
    scene = Scene("B2..D").load(trap=SKULL).do("move:3,0")
    assert (scene.at("barbarian"), scene.body("barbarian"), scene.prompt.actor) == ((1, 0), 7, "dwarf")
    assert scene.rolled("trap") == [1] and not scene.s.props and not scene.s.hidden


def test_he_walks_on_past_a_spear_that_misses():
    """HQ-14"""
    scene = Scene("B2..").load(trap=WHITE).do("move:3,0")
    assert (scene.at("barbarian"), scene.body("barbarian"), scene.s.turn.steps) == ((3, 0), 8, 5)
    assert not scene.facts(TurnEnded) and not scene.s.props and not scene.s.hidden


@pytest.mark.parametrize(
    ("way", "landing", "moves"), [("back", (1, 0), {(0, 0)}), ("forward", (3, 0), {(4, 0)})]
)
def test_a_block_falls_for_good(way, landing, moves):
    """HQ-14"""
    scene = Scene("B.3..").load(trap=SKULL + BLACK + SKULL).do("move:4,0", way)
    assert (scene.at("barbarian"), scene.body("barbarian"), scene.rolled("trap")) == (landing, 6, [3])
    assert (scene.s.turn.round, scene.moves()) == (2, moves)


def test_hemmed_in_he_takes_the_nearest_free_square():
    """HQ-14"""
    assert Scene("BD3E ##.#").do("move:2,1").at("barbarian") == (2, 1)


def test_a_jump_costs_two_steps_and_fails_on_a_skull():
    """HQ-15"""

    def jump(scene):
        return scene.do("move:2,0").at("barbarian"), scene.body("barbarian"), scene.s.turn.round

    for picture in ("B_.", "B^."):
        assert Scene(picture).odds(jump, "jump") == {((2, 0), 8, 1): 0.5, ((1, 0), 7, 2): 0.5}
    assert Scene("B_.").do("move:2,0").s.turn.steps == 6
    assert Scene("B._.", dice={"move": (1, 1)}).moves() == {(1, 0), (2, 0)}


def test_a_jump_needs_a_free_square_beyond():
    """HQ-15"""
    for picture in ("B_D.", "B_o.", "B_T.", "B__.", "B_|."):
        assert Scene(picture).moves() == {(1, 0)}, picture


def test_who_can_disarm_and_how_well():
    """HQ-16"""

    def disarm(scene):
        return not scene.do("disarm:pit-trap-1").s.props

    assert not Scene("B^").offers("disarm")
    assert not Scene("D_").offers("disarm") and not Scene("D1").offers("disarm")
    assert Scene("D^").odds(disarm, "disarm")[True] == Fraction(5, 6)
    assert Scene("B^").give("barbarian", "tool-kit").odds(disarm, "disarm")[True] == Fraction(1, 2)


def test_a_fumble_springs_the_trap_on_him():
    """HQ-16"""
    scene = Scene("D^").load(disarm=BLACK).do("disarm:pit-trap-1")
    assert (scene.at("dwarf"), scene.body("dwarf"), len(scene.props("pit"))) == ((1, 0), 6, 1)


def test_a_hidden_trap_changes_neither_view_nor_options():
    def played(picture):
        scene = Scene(picture).pile("secret-pool", "cell")
        turn = scene.prompt
        scene.load(secret=[1]).do("secret")
        return scene.s.view(), turn, scene.prompt

    assert played("D1. 2.. ..3") == played("D.. ... ...")


def test_a_secret_door_does_away_with_the_trap_on_its_square():
    """RQ-17"""
    scene = Scene("B.3").pile("secret-pool", "cell").load(secret=[1]).do("secret", "2,0,e")
    assert not scene.s.hidden and all(fact.secret for fact in scene.facts(PropHidden))


def test_how_the_gallery_is_trapped_shows_nowhere():
    """RQ-57"""

    def opened(faces, squares):
        scene = Scene("B+").pile("door-1", "trapped-gallery").load(floor_trap=faces, trap_square=squares)
        scene.do("open:door-1").settle()
        return scene.s.hidden, (scene.s.view(), scene.prompt, [f for f in scene.history if not f.secret])

    (traps, seen), (other_traps, also_seen) = opened((1, 4), (1, 1)), opened((6, 6), (7, 3))
    assert len(traps) == len(other_traps) == 2 and traps != other_traps
    assert seen == also_seen


def test_a_real_games_log_and_view_keep_its_traps(tmp_path):
    (tmp_path / "rooms.toml").write_text(
        "".join(f'[rooms.{key}]\nname = "Trapped"\nsize = [4, 4]\ntraps = 2\n' for key in CARDS.rooms)
    )
    game = Game.new("delve", seed=1, pack=tmp_path)
    bot = BOTS["careful"](game.cards, 0)
    while not game.history.state.hidden:
        game.answer(bot(game.view(), game.prompt))
    logged = [entry.fact for entry in game.log()]
    assert not game.view().hidden
    assert not [fact for fact in logged if isinstance(fact, PropHidden)]
    assert not [fact for fact in logged if isinstance(fact, Rolled) and "trap" in fact.purpose]
