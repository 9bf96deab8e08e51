"""Draws every screen and dialog into a folder, with contact sheets, and lists what is wrong in them.

python -m tools.gallery FOLDER [NAME ...] [--size 720 1080 2160] [--text normal largest]

A NAME may be a pattern, such as 'guild-*'. It exits non-zero on a fault, or a screen that has no scene.
"""

import argparse
import os
import sys
from collections import Counter
from fnmatch import fnmatchcase
from itertools import product
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame
from pygame import Surface

from game.render import text
from game.render.colours import INK
from tools.gallery.proof import CUT
from tools.gallery.scenes import SCENES
from tools.gallery.studio import take, without_a_scene

TEXT_SIZES = {"normal": 1, "largest": 1.3}
ACROSS, DOWN, THUMB, CAPTION = 3, 4, (640, 360), 22


def _write_sheets(thumbs: dict[str, Surface], stem: Path) -> None:
    named, wide, tall = list(thumbs.items()), THUMB[0] + 6, THUMB[1] + CAPTION
    for number, first in enumerate(range(0, len(named), ACROSS * DOWN), 1):
        page = named[first : first + ACROSS * DOWN]
        sheet = Surface((ACROSS * wide, -(-len(page) // ACROSS) * tall))
        sheet.fill((60, 60, 70))
        for at, (name, thumb) in enumerate(page):
            x, y = at % ACROSS * wide, at // ACROSS * tall
            sheet.blits([(text.line(name, 18, INK), (x + 4, y)), (thumb, (x, y + CAPTION))])
        pygame.image.save(sheet, f"{stem}-sheet-{number:02}.jpg")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", default=["*"])
    parser.add_argument("--size", nargs="+", type=int, default=[720, 1080, 2160], help="heights, at 16:9")
    parser.add_argument("--text", nargs="+", choices=TEXT_SIZES, default=list(TEXT_SIZES))
    args, count = parser.parse_args(), Counter[str]()
    scenes = [scene for scene in SCENES if any(fnmatchcase(scene.name, name) for name in args.names)]
    if not scenes:
        parser.error(f"no such scene; there are {', '.join(scene.name for scene in SCENES)}")
    for name in without_a_scene(SCENES):
        count["faults"] += 1
        print(f"{name} has no scene")
    for height, lettering in product(args.size, args.text):
        (folder := args.folder / f"{height}-{lettering}").mkdir(parents=True, exist_ok=True)
        thumbs = {}
        for scene in scenes:
            try:
                picture, found = take(scene, (height * 16 // 9, height), TEXT_SIZES[lettering])
            except LookupError as error:
                count["faults"] += 1
                print(f"{folder.name}/{scene.name}: not reached: {error!r}", flush=True)
                continue
            pygame.image.save(picture, folder / f"{scene.name}.jpg")
            thumbs[scene.name] = pygame.transform.smoothscale(picture, THUMB)
            count["pictures"] += 1
            for kind, words in found:
                count["cuts" if kind == CUT else "faults"] += 1
                print(f"{folder.name}/{scene.name}: {kind}: {words}", flush=True)
        _write_sheets(thumbs, folder)
    print(f"{count['pictures']} pictures, {count['faults']} faults, {count['cuts']} texts {CUT}")
    return bool(count["faults"])


if __name__ == "__main__":
    sys.exit(main())
