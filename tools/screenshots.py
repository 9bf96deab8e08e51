"""Plays seeded games through the window, and writes the pictures that the docs show."""

import os
import sys
import tempfile
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
sys.path.insert(0, str(ROOT))

import pygame  # noqa: E402

from game import Game, cli, folders  # noqa: E402
from game.render.scene import scene  # noqa: E402
from game.session.simulate import play_out  # noqa: E402
from game.ui import launch  # noqa: E402
from game.ui.play.screen import Play  # noqa: E402
from tools.hands import Hands  # noqa: E402


def a_fight(hands: Hands) -> None:
    """In the first game that is still compact, with the whole party standing, after several rooms."""
    for seed in count():
        launch.begin(hands.app, Game.new("delve", seed=seed))
        hands.settle()
        while len((s := hands.play.match.view).heroes()) == 4 and not s.outcome:
            area = scene(s, 1).rect
            if area.w > 26 or area.h > 18 or any(piece.layer for piece in s.pieces.values()):
                break
            if len(s.pieces) > 7 and len(s.monsters()) > 1 and hands.play.controls.intents:
                hands.key("f")
                hands.move(hands.point_at(s.monsters()[-1].square.cell))
                return
            hands.take_a_gesture()


def two_levels(hands: Hands) -> None:
    game = Game.open(folders.SAMPLES / folders.SAMPLE_NAMES["castle"], watch=True)
    replayed = Game.new("castle", seed=game.header.seed, **game.header.options)
    play_out(replayed, most_steps=game.steps * 2 // 3)
    hands.app.show(Play(hands.app, replayed))
    hands.settle()
    hands.key("f")


def an_event(hands: Hands) -> None:
    for seed in count():
        game = Game.new("delve", seed=seed, events=True, dungeon_level=3)
        while (prompt := game.prompt) and prompt.kind != "event":
            play_out(game, most_steps=game.step + 1)
        if prompt and len(game.view().pieces) > 4:
            hands.app.show(Play(hands.app, game))
            hands.settle()
            return


def the_map(hands: Hands) -> None:
    game = Game.new("guild", seed=2, rivals=2)
    while (prompt := game.prompt) and (game.rules.rounds(game.view()) < 3 or prompt.kind != "muster"):
        play_out(game, most_steps=game.step + 1)
    hands.app.show(Play(hands.app, game))
    hands.settle()
    hands.key("3")


def main() -> None:
    for name, stage in (("play", a_fight), ("castle", two_levels), ("event", an_event), ("guild", the_map)):
        hands = Hands((1600, 900))
        stage(hands)
        pygame.image.save(hands.app.window.get_surface(), ROOT / "docs" / f"{name}.png")
        hands.close()
    sample = folders.SAMPLES / folders.SAMPLE_NAMES["delve"]
    cli.main(["export", str(sample), str(ROOT / "docs" / "replay.gif"), "--force"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folders.keep_all_in(Path(scratch))
        main()
