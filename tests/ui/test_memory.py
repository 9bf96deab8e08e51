"""What the window lets go of."""

import gc
import weakref

import pygame

from game import folders
from game.engine import collector
from game.ui import launch
from game.ui.home import Home


def test_a_game_that_has_been_left_is_freed_at_the_next_lull(hands, monkeypatch):
    monkeypatch.setattr(collector, "due", lambda: False)
    monkeypatch.setattr(pygame.event, "wait", lambda _: pygame.Event(pygame.NOEVENT))
    launch.open_path(hands.app, folders.SAMPLES / folders.SAMPLE_NAMES["table"])
    hands.settle()
    left = weakref.ref(hands.play)
    gc.disable()
    try:
        hands.app.show(Home(hands.app))
        hands.settle()
        hands.app._sleep()
        assert left() is None
    finally:
        gc.enable()
