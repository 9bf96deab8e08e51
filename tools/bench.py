"""Times the program beside its peers and the machine's floor. docs/performance.md gives the method."""

import argparse
import json
import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.benchmarks.measure import Row, Setting

VIEWS = ("tabs", "side", "ghost", "cutaway")
# Each part is a module of `benchmarks`, a function of it, and that function's further arguments.
GROUPS = {
    "board": ["board.rows"],
    "window": [f"window.frames {view}" for view in VIEWS],
    "answers": ["window.answers", "api.answers"],
    "screens": ["screens.rows"],
    "history": ["api.history"],
    "launch": ["commands.launch"],
    "idle": ["window.idle"],
    "memory": ["window.memory 30"],
    "simulate": ["commands.simulate"],
    "commands": ["commands.scaling", "commands.others"],
    "api": ["api.scaling", "api.monsters"],
}
ON_REQUEST = {"hour": ["window.memory 1"]}


def _measure(part: str, setting: Setting) -> list[Row]:
    name, *arguments = part.split()
    module, function = name.split(".")
    return list(getattr(import_module(f"tools.benchmarks.{module}"), function)(setting, *arguments) or ())


def _afresh(part: str, setting: Setting) -> list[Row]:
    """In a process of its own, with empty folders, so that nothing has been warmed for it."""
    with tempfile.TemporaryDirectory(dir=setting.folder) as home:
        os.environ |= {f"XDG_{kind}_HOME": home for kind in ("DATA", "CONFIG", "CACHE", "STATE")}
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(_measure, part, setting).result()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=[*GROUPS], help=", ".join(GROUPS | ON_REQUEST))
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--seed", type=int, default=52_000, help="tune on any but the default")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="make the saves there, or use those it has")
    args = parser.parse_args()
    if strange := set(args.groups) - {*GROUPS, *ON_REQUEST}:
        parser.error(f"there is no group called {min(strange)}")
    if sys.platform != "linux":
        parser.error("it reads memory and sets the player's folders aside in ways that only Linux has")
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        setting = Setting((args.keep or Path(scratch)).resolve() / str(args.seed), args.seed)
        setting.folder.mkdir(parents=True, exist_ok=True)
        # An installed program has its bytecode, as its libraries do.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(setting.folder / "bytecode")
        os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        for part in ("saves.make", *(part for group in args.groups for part in (GROUPS | ON_REQUEST)[group])):
            for row in _afresh(part, setting):
                rows.append(row)
                print(row, file=sys.stderr if args.json else sys.stdout, flush=True)
    if args.json:
        print(json.dumps([row._asdict() | {"met": row.met} for row in rows], indent=1))
    return any(row.met is False for row in rows)


if __name__ == "__main__":
    sys.exit(main())
