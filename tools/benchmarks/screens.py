"""Every scene of the gallery, reached by its own clicks and keys."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from game import folders
from tools.benchmarks import peers
from tools.benchmarks.measure import Row, Setting, timed
from tools.benchmarks.window import Stopwatch
from tools.gallery.scenes import SCENES
from tools.gallery.walk import walk

FAMILIES = ("setup", "delve", "castle", "guild", "map", "replay", "library", "workshop", "rules")


def rows(setting: Setting) -> Iterator[Row]:
    resting, reaching = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
    for scene in SCENES:
        if (family := scene.name.split("-")[0]) not in FAMILIES:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            folders.keep_all_in(Path(scratch))
            hands = Stopwatch(setting, speed=0)
            walk(hands, scene.script)
            reaching[family] += hands.times
            resting[family].append(median(timed(hands.app.draw) for _ in range(9)))
            hands.close()
    for family in FAMILIES:
        yield Row(f"{family}: its slowest screen, redrawn / blit", max(resting[family]), peers.blit(), 45)
        yield Row(f"{family}: slowest frame in opening one / blit", max(reaching[family]), peers.blit(), None)
