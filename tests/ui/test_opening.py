"""The home screen, before the rest of the program has loaded."""

import subprocess
import sys
from threading import Event

import pygame

from game import Game, folders
from game.ui.home import Home, last_game

FIRST_FRAME = """
import sys
from pathlib import Path
from game import cli, folders
from game.ui.app import App
folders.keep_all_in(Path(sys.argv[1]))
def run(app):
    app.draw()
    print(*(spot.id for spot in app.spots), *(name for name in sys.modules if name.startswith("game.")))
    sys.exit()
App.run = run
cli.main([])
"""


def saved():
    folders.saves().mkdir(parents=True, exist_ok=True)
    with Game.new("castle", seed=1, path=folders.saves() / "Raid.dungeon") as game:
        return game.path


def test_the_first_frame_needs_no_rule_and_no_pack(hands, monkeypatch):
    saved()
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    words = [sys.executable, "-c", FIRST_FRAME, folders.saves().parent]
    seen = subprocess.run(words, capture_output=True, text=True, check=True).stdout.split()
    assert {"continue", "quick", "game.ui.home"} <= set(seen)
    assert [name for name in seen if name.startswith(("game.rules", "game.content", "game.board"))] == []


def test_the_last_game_comes_from_the_cache_until_its_file_changes(hands, monkeypatch):
    path, opened, really = saved(), [], Game.open
    monkeypatch.setattr(Game, "open", lambda *args, **named: opened.append(args) or really(*args, **named))
    assert last_game(hands.app).picture and last_game(hands.app).path == path
    assert len(opened) == 1
    path.write_text("Not a save any more.")
    assert last_game(hands.app) is None


def test_the_pointer_is_followed_while_the_rest_loads_and_a_press_waits_for_it(hands):
    gate, loaded = Event(), []
    saved()
    hands.app.show(Home(hands.app))
    hands.app.load_soon(lambda: loaded.append(gate.wait(5)))
    hands.settle()
    hands.move(hands.spot("continue").rect.center)
    assert hands.app.loading and not loaded
    gate.set()
    hands.key("return")
    assert loaded == [True] and hands.play.game.path.stem == "Raid"


def test_escape_acts_once_however_long_it_seems_to_be_held(hands):
    hands.click("settings")
    hands.app.dialogs.append(hands.app.top)
    for _ in range(2):
        hands.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    hands.settle()
    assert len(hands.app.dialogs) == 1
