"""Installs Undercroft into a new environment as a user would, and runs it from another folder.

python tools/try_install.py [wheel|git]    `git` installs the last commit
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# It needs the art, the fonts, the cards, the rulebooks, the example pack and the samples.
TOUR = """
import sys
from pathlib import Path

import pygame

from game import folders
from game.ui import launch
from game.ui.app import App
from game.ui.home import Home
from game.ui.rulebook import Rulebook

assert folders.ASSETS.is_relative_to(Path(sys.prefix)), folders.ASSETS
assert any(folders.EXAMPLE_PACKS.iterdir())
folders.keep_all_in(Path.cwd())
pygame.display.init()
app = App((1280, 720))
app.show(Home(app))
app.frame(0)
for game, name in folders.SAMPLE_NAMES.items():
    launch.open_path(app, folders.SAMPLES / name)
    assert app.screen.game.header.game == game
    app.open(Rulebook(app, game))
    app.frame(0)
"""


def main(source: str = "wheel") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch).resolve()
        scripts = home / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
        quiet = os.environ | {"SDL_VIDEODRIVER": "dummy", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}

        def run(program: str, *words: str | Path) -> None:
            subprocess.run([scripts / program, *words], cwd=home, env=quiet, check=True)

        venv.create(scripts.parent, with_pip=True, symlinks=sys.platform != "win32")
        if source == "git":
            run("pip", "install", "--quiet", "--no-compile", f"git+{ROOT.as_uri()}")
        else:
            run("pip", "wheel", "--quiet", "--no-deps", ROOT)
            run("pip", "install", "--quiet", "--no-compile", *home.glob("*.whl"))
        run("undercroft", "--version")
        run("undercroft", "simulate", "delve", "--games", "1", "--seed", "1", "--keep", "kept")
        run("undercroft", "export", "kept/delve-1.dungeon", "map.png")
        run("python", "-c", TOUR)
    print(f"Installed from {source}, and ran.")


if __name__ == "__main__":
    main(*sys.argv[1:2])
