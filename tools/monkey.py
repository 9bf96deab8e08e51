"""Seeded random clicks, drags, keys and resizes, on every screen.

python tools/monkey.py [--inputs N] [--seed N]    exits non-zero on a crash, or a screen that cannot be left
"""

import argparse
import math
import os
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import pygame

from game import Game, folders
from game.session.simulate import play_out
from game.ui import launch
from game.ui.app import App
from game.ui.canvas import Point
from game.ui.files import FileDialog
from game.ui.home import Home
from tools.hands import Hands

VISIT = 250  # Inputs from one starting place.
SIZES = ((1280, 720), (1366, 768), (1920, 1080), (1280, 1024), (2560, 1080))
KEYS = (
    *ascii_lowercase,
    *"123456789?+-,./pppppppp",
    *("return", "return", "return", "space", "escape", "tab", "tab", "delete", "backspace", "home", "end"),
    *("left", "right", "up", "down", "page up", "page down"),
)
LETTERS = "ab Z7<&>\"'/\\.é漢\u202e"
WAYS_HOME = ("discard", "home", "menu", "back")  # Buttons, the surest first.
LAYERS = {"guile": True, "events": True, "secret_doors": True}


def _from_home(key: str, hands: Hands, _: Random) -> None:
    hands.key(key, settle=False)


def _in_game(game: str, steps: int, options: dict[str, object], hands: Hands, random: Random) -> None:
    begun = Game.new(game, random.randrange(10**6), None, **options)
    if steps:
        play_out(begun, most_steps=random.randrange(steps))
    launch.begin(hands.app, begun)
    hands.play.match.skip()


def _replaying(hands: Hands, random: Random) -> None:
    launch.open_path(hands.app, random.choice(sorted(folders.SAMPLES.glob("*.dungeon"))), replay=True)


STARTS: list[Callable[[Hands, Random], None]] = [
    *(partial(_from_home, key) for key in "qngcmlwws"),
    partial(_in_game, "delve", 300, {"quest": "undead-keep", "rooms": 2, "resurface": "b", **LAYERS}),
    partial(_in_game, "delve", 200, {"levels": 2, "rooms": 3, "dungeon_level": 5, "timer": True, **LAYERS}),
    partial(_in_game, "delve", 0, {"quest": "bounty", "gold": 600, "events": True}),
    partial(_in_game, "delve", 0, {"dice": "table", **LAYERS}),
    partial(_in_game, "delve", 30, {"quest": "undead-keep", "rooms": 2, "map_only": True}),
    partial(_in_game, "castle", 80, {"heroes": "azoth,rildo,serellia,fhyll", "levels": 3}),
    partial(_in_game, "castle", 0, {"dice": "table"}),
    partial(_in_game, "guild", 0, {"guilds": "good,evil"}),
    partial(_in_game, "guild", 600, {"rooms": 2, "rivals": 2}),
    partial(_in_game, "guild", 600, {"guilds": "good,good,evil", "rooms": 2, **LAYERS}),
    partial(_in_game, "table", 0, {}),
    _replaying,
]


def _anywhere(app: App, random: Random) -> Point:
    spots = [spot for spot in app.spots if spot.rect.w and spot.id not in WAYS_HOME]
    if spots and random.random() < 0.6:
        return random.choice(spots).rect.center
    return random.randrange(app.window.size[0]), random.randrange(app.window.size[1])


def one_input(hands: Hands, random: Random) -> None:
    app, lot = hands.app, random.random()
    if isinstance(app.top, FileDialog):  # It must write nowhere but in its own folder.
        hands.key("escape", settle=False)
    elif lot < 0.48:
        hands.click(_anywhere(app, random), random.choice((1, 1, 1, 1, 2, 3)), settle=False)
    elif lot < 0.58:
        hands.move(start := _anywhere(app, random))
        hands.press(start)
        hands.move(end := _anywhere(app, random))
        if random.random() < 0.2:
            hands.key(random.choice(KEYS), settle=False)
        hands.release(end, settle=False)
    elif lot < 0.62:
        hands.post(pygame.MOUSEWHEEL, x=0, y=random.choice((-3, -1, 1, 2)))
    elif lot < 0.63:
        app.window.size = random.choice(SIZES)
    elif app.typing and lot < 0.9:
        hands.post(pygame.KEYDOWN, key=pygame.K_a, mod=0, unicode="a")
        hands.post(pygame.TEXTINPUT, text=random.choice(LETTERS) * random.choice((1, 1, 30)))
    else:
        hands.key(
            random.choice(KEYS), random.choice((0,) * 8 + (pygame.KMOD_SHIFT, pygame.KMOD_CTRL)), settle=False
        )
    app.frame(0.1)


def goes_home(hands: Hands) -> bool:
    """By what a lost player would try: the obvious buttons, and Esc."""
    for _ in range(30):
        if isinstance(hands.app.top, Home):
            return True
        if way := next(filter(hands.offered, WAYS_HOME), None):
            hands.click(way, settle=False)
        else:
            hands.key("escape", settle=False)
        hands.app.frame(0.1)
    return False


def visit(seed: int, inputs: int = VISIT) -> Counter[str]:
    """The inputs that each screen and dialog got. A fault is raised."""
    random, seen = Random(seed), Counter[str]()
    hands = Hands(speed=random.choice((0, 0, 4)))
    try:
        hands.app.settings.text_size = random.choice((1, 1.3))
        hands.app.show(Home(hands.app))
        hands.app.frame(0)
        STARTS[seed % len(STARTS)](hands, random)
        for _ in range(inputs):
            seen[type(hands.app.top).__name__] += 1
            one_input(hands, random)
        if not goes_home(hands):
            raise RuntimeError(f"{type(hands.app.top).__name__} cannot be left")
    finally:
        hands.close()
    return seen


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    args, seen, faults = parser.parse_args(), Counter[str](), 0
    for seed in range(args.seed, args.seed + math.ceil(args.inputs / VISIT)):
        with tempfile.TemporaryDirectory() as scratch:
            folders.keep_all_in(Path(scratch))
            try:
                seen += visit(seed)
            except Exception:
                faults += 1
                print(f"--seed {seed}:", traceback.format_exc(-4), flush=True)
    print(", ".join(f"{name} {count}" for name, count in seen.most_common()))
    print(f"{seen.total()} inputs on {len(seen)} screens and dialogs; {faults} visits failed")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
