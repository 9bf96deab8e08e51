"""A plain player plays whole Delves with every layer on, through the window's own event loop.

python -m tools.window_soak FIRST_SEED GAMES [OPTION=VALUE ...]
"""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from game import Game, folders
from game.ui import launch
from tools.hands import Hands

EVERY_LAYER: dict[str, Any] = {"events": True, "secret_doors": True, "guile": True, "dungeon_level": 5}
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
        if (idle := (idle + 1) * (game.step == step)) > STALLED:
            raise RuntimeError(f"seed {seed} stalls at step {step}: {hands.play.controls.sentence()}")
    raise RuntimeError(f"seed {seed} is not over after {most} gestures: {hands.play.controls.sentence()}")


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    first, games, *given = sys.argv[1:]
    with tempfile.TemporaryDirectory() as home:
        folders.keep_all_in(Path(home))
        hands = Hands()
        for seed in range(int(first), int(first) + int(games)):
            hands.gestures = 0
            game = play(hands, seed, 3000, **dict(pair.split("=") for pair in given))
            print(seed, game.view().outcome, f"after {hands.gestures} gestures and {game.step} steps")
        hands.close()
