"""Unexpected errors, met by the window's own loop."""

import pygame
import pytest

from game import Game, folders
from game.engine import collector
from game.ui.app import Screen
from game.ui.dialogs import Message
from game.ui.faults import Fault
from game.ui.home import Home
from game.ui.play.screen import Play


def broken(*_, **__):
    raise RuntimeError("a loose flagstone")


@pytest.fixture
def run(hands, monkeypatch):
    """Runs the loop, doing the next of `steps` whenever it comes to rest."""
    monkeypatch.setattr(collector, "put_off", lambda: None)

    def run(*steps):
        waiting = list(steps)

        def at_rest():
            if waiting:
                waiting.pop(0)()
            else:
                hands.app.running = False

        monkeypatch.setattr(hands.app, "_sleep", at_rest)
        hands.app.run()
        assert not waiting

    return run


def press(hands, key):
    return lambda: hands.post(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=0, unicode="")


def click(hands, name):
    def act():
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            hands.post(kind, pos=hands.spot(name).rect.center, button=1)

    return act


def told(hands, words="Your game is safe"):
    def check():
        assert isinstance(hands.app.top, Fault) and hands.offered("ok")
        assert words in hands.app.top.words and str(folders.error_log()) in hands.app.top.words

    return check


def showing(hands, kind):
    def check():
        assert isinstance(hands.app.top, kind)

    return check


def test_after_an_error_in_a_click_the_game_goes_on(hands, begin, run, monkeypatch):
    game = begin()
    steps = game.steps
    monkeypatch.setattr(Play, "_open_rule", broken)
    run(click(hands, "rules"), told(hands), press(hands, "return"), click(hands, "end"))
    assert "a loose flagstone" in folders.error_log().read_text()
    assert Game.open(game.path, watch=True).steps == game.steps > steps


@pytest.mark.parametrize("where", ["draw", "update"])
def test_an_error_that_keeps_coming_back_leaves_a_way_home(hands, begin, run, monkeypatch, where):
    game = begin()
    monkeypatch.setattr(Play, where, broken)
    run(told(hands), press(hands, "return"), told(hands), press(hands, "h"), showing(hands, Home))
    assert "a loose flagstone" in folders.error_log().read_text()
    with Game.open(game.path) as again:
        assert again.steps == game.steps and not again.watching


def test_a_dialog_that_cannot_be_drawn_costs_only_itself(hands, begin, run):
    begin()
    hands.app.open(Screen())
    run(told(hands), press(hands, "return"), showing(hands, Play))


def test_background_work_that_fails_is_dropped(hands, begin, run):
    begin()
    hands.app.task = Screen()
    run(told(hands), press(hands, "return"), showing(hands, Play))
    assert not hands.app.task


def test_a_game_that_is_not_on_disk_is_not_dropped(hands, run, monkeypatch):
    hands.app.show(Play(hands.app, Game.new("delve", seed=3), new=True))
    hands.settle()
    monkeypatch.setattr(Play, "draw", broken)

    def offered_a_save():
        assert isinstance(hands.app.top, Message) and hands.offered("elsewhere")

    run(told(hands, "not saved"), press(hands, "h"), offered_a_save)


def test_a_log_that_cannot_be_written_does_not_end_the_program(hands, begin, run, monkeypatch):
    begin()
    folders.error_log().mkdir()
    monkeypatch.setattr(Play, "update", broken)
    run(told(hands, "cannot be written"))
