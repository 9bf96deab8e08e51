"""Makes the saves that the groups open."""

from collections.abc import Callable
from compileall import compile_dir
from functools import partial
from pathlib import Path

import game
from game import Game
from game.session.simulate import play_out
from tools import large
from tools.benchmarks.measure import USUAL, Setting


def _played(name: str, seed: int, **options: object) -> Game:
    """The first from this seed that the bot takes below the top level."""
    while True:
        play_out(played := Game.new(name, seed, None, **options))
        if len({piece.level for piece in played.view().pieces.values()}) > 1:
            return played
        seed += 1


def make(setting: Setting) -> None:
    compile_dir(Path(game.__file__).parent, quiet=2)
    seed = setting.seed
    games: dict[str, Callable[[], Game]] = {
        "delve": partial(_played, "delve", seed, levels=2),
        "castle": partial(_played, "castle", seed, levels=3, heroes="ulv,azoth,rildo,rohan"),
        "flat": partial(large.table_map, 500, 1, seed),
    }
    for times in (1, 10):
        facts, pieces, monsters = (times * count for count in USUAL.values())
        games[f"facts-{facts}"] = partial(large.long_game, facts, seed)
        games[f"pieces-{pieces}"] = partial(large.table_map, pieces, 2, seed)
        if not (path := setting.save(f"monsters-{monsters}")).exists():
            large.horde(monsters, seed, path)
    for name, build in games.items():
        if not setting.save(name).exists():
            with build() as built:
                built.save_as(setting.save(name))
