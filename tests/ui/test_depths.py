"""Levels, casters, mercenaries and Guile, through the real event loop."""

from itertools import count

import pygame
import pytest

from game import Game
from game.bots import BOTS
from game.rules.delve import layout
from game.rules.delve.guile.facts import FindSet
from game.rules.delve.state import hand_of
from game.ui import launch
from game.ui.delve import tracker
from game.ui.delve.briefing import Briefing
from game.ui.delve.orders import Delegate
from game.ui.delve.tips import figure_tip


@pytest.fixture
def reach(hands):
    """The window, on the first turn of a bot's games at which something holds."""

    def reach(wanted, **options):
        for seed in count():
            assert seed < 200, "it never came to pass"
            game = Game.new("delve", seed=seed, **options)
            bot = BOTS["careful"](game.cards, 0)
            while prompt := game.prompt:
                if prompt.kind == "turn" and wanted(game.view(), prompt):
                    launch.begin(hands.app, game, {"auto:tiles": "yes"})
                    hands.settle()
                    return game
                game.answer(bot(game.view(), prompt))

    return reach


def told(game):
    return [(task.words, task.done) for task in tracker.tasks(game.view(), game.names)]


def test_one_button_takes_the_party_down_and_the_old_level_can_still_be_seen(hands, reach):
    game = reach(lambda _, prompt: prompt.find("leave"), quest="undead-keep", rooms=2)
    assert [done for _, done in told(game)] == [True]
    hands.click("leave")
    assert (game.view().brief.level, hands.play.table.stack.level) == (2, 2)
    assert told(game)[0][0].startswith("Slay the Mummy Lord in the ")

    hands.click("level:1")
    step = game.step
    hands.click(hands.point_at(layout.doorway(game.view())[0].cell, 1))
    assert (hands.play.table.stack.level, game.step) == (1, step)
    hands.click("goal")
    assert isinstance(hands.app.top, Briefing)


@pytest.mark.parametrize("resurface", "bc")
def test_pressing_on_brings_the_party_back_to_the_surface(hands, reach, resurface):
    game = reach(lambda s, _: s.brief.homeward, levels=2, rooms=1, resurface=resurface, between="c")
    while not game.over and hands.gestures < 150:
        hands.click("leave" if hands.offered("leave") else "advance" if hands.offered("advance") else "1")
    assert game.over


def test_a_casters_card_says_how_many_spells_it_holds_and_not_which(hands, reach):
    game = reach(lambda s, _: any(hand_of(m.id) in s.piles for m in s.monsters()))
    s = game.view()
    caster = next(m for m in s.monsters() if hand_of(m.id) in s.piles)
    lines = " ".join(figure_tip(s, game.cards, caster, 40).lines)
    assert f"Holds {len(s.piles[hand_of(caster.id)])} spell" in lines
    assert not any(spell.name in lines for spell in game.cards.chaos_spells.values())


def test_the_guile_search_goes_to_the_hero_with_most_guile(hands, reach):
    game = reach(lambda s, p: p.actor == "barbarian" and p.find("guile") and not s.monsters(), guile=True)
    hands.click("search")
    hands.click("guile")
    tries = [fact.figure for _, fact in game.log() if fact.type == "tried" and fact.what == "guile"]
    assert tries[-1] == "elf"


def test_a_chest_is_opened_from_its_marker(hands, reach):
    def locked(s, _):
        return not s.monsters() and any(find.lock and not find.trap for find in s.finds.values())

    game = reach(locked, guile=True)
    key = next(key for key, find in game.view().finds.items() if find.lock and not find.trap)
    while key in game.view().finds and hands.gestures < 60:
        hands.click("fit")
        hands.click(key)
        hands.click(f"unlock:{key}")
    assert any(isinstance(f, FindSet) and (f.find.id, f.how) == (key, "opened") for _, f in game.log())


def test_a_click_on_the_way_down_enters_the_chamber(hands, reach):
    game = reach(lambda s, _: "chamber" in s.unentered.values() and not s.monsters(), guile=True)
    ladder = next(prop for prop in game.view().props.values() if prop.kind == "ladder")
    hands.click(hands.point_at(ladder.squares[0].cell))
    assert "chamber" not in game.view().unentered.values()
    assert game.view().monsters()


def test_pressing_on_in_a_fight_never_takes_the_stairs(hands, reach):
    game = reach(lambda s, p: s.monsters() and p.find("leave"), levels=3, rooms=2, heroes="barbarian")
    level = game.view().brief.level
    hands.play.controls.do("", Delegate("barbarian", game.view().turn.round))
    hands.settle()
    assert game.view().brief.level == level


def test_a_click_on_the_entrance_gathers_the_whole_party_there(hands, reach):
    game = reach(lambda s, p: len(layout.rooms(s)) == 3 and not s.monsters() and not p.find("give-up"))
    hands.click(hands.point_at(layout.doorway(game.view())[0].cell))
    assert game.prompt.find("give-up")


def test_the_second_half_of_a_double_click_does_not_press_what_has_taken_the_buttons_place(hands, reach):
    game = reach(lambda s, p: p.find("leave") and not s.monsters(), levels=2, rooms=1)
    at = hands.spot("leave").rect.center
    hands.click(at)
    step = game.step
    hands.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1, clicks=2)
    hands.release(at)
    assert game.step == step
    hands.click(at)
    assert game.step > step
