"""A plain player plays whole Delves with every layer on, through the window's own event loop."""

import os
import tempfile
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import Any

from game import Game, folders
from game.ui import launch
from tools.hands import Hands
from tools.soaks import LAYERS, play_each

EVERY_LAYER: dict[str, Any] = dict.fromkeys(LAYERS, True) | {"dungeon_level": 5}
STALLED = 6  # Gestures in a row that the game does not answer.


def play(hands: Hands, seed: int, most: int = 3000, **options: Any) -> Game:
    game, idle = Game.new("delve", seed=seed, **EVERY_LAYER | options), 0
    launch.begin(hands.app, game, {"auto:tiles": "yes"})
    hands.settle()
    for _ in range(most):
        if game.over:
            return game
        step = game.step
        hands.take_a_gesture()
        idle = idle + 1 if game.step == step else 0
        if idle > STALLED:
            raise RuntimeError(f"seed {seed} stalls at step {step}: {hands.play.controls.sentence()}")
    raise RuntimeError(f"seed {seed} is not over after {most} gestures: {hands.play.controls.sentence()}")


def _play(options: dict[str, Any], seed: int) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as home:
        folders.keep_all_in(Path(home))
        hands = Hands()
        game = play(hands, seed, **options)
        print(seed, game.view().outcome, f"after {hands.gestures} gestures and {game.step} steps")
        hands.close()


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=10, metavar="N")


def soak(args: Namespace, options: dict[str, Any]) -> bool:
    """The first game that stalls raises."""
    play_each(partial(_play, options), range(args.seed, args.seed + args.games), args.jobs)
    return False
