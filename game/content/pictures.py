"""A pack's pictures: `monsters/troll.png` shows `[monsters.troll]`."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from game.content import reading
from game.engine.errors import GameError

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS, MOST_PHOTO_PIXELS = 16_000_000, 64_000_000
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
# Each section that may have pictures, and the folder of the built-in art that they stand in for.
ART = {
    "heroes": "figures",
    "mercenaries": "figures",
    "monsters": "figures",
    "items": "items",
    "spells": "spells",
    "chaos_spells": "spells",
    "events": "events",
    "quests": "quests",
    "castle_heroes": "figures",
    "castle_monsters": "figures",
}
_LITTER = ("thumbs.db", "desktop.ini")


def place(folder: Path, section: str, key: str) -> Path:
    """Where to write an entry's picture."""
    return folder / section / f"{key}.png"


def found(folder: Path) -> Iterator[tuple[str, str, Path]]:
    """Section, id and path of all that is kept where pictures are, whatever it may be."""
    with suppress(OSError):
        for home in sorted(folder.iterdir()):
            if (section := home.name.lower()) not in ART or not home.is_dir():
                continue
            inside = home.resolve().is_relative_to(folder.resolve())
            for path in sorted(islice(home.iterdir(), reading.MOST_FILES)) if inside else [home]:
                if path.name[0] != "." and path.name.lower() not in _LITTER:
                    yield section, path.stem.lower(), path


def need_usable(path: Path, folder: Path) -> None:
    reading.need_inside(path, folder, reading.LARGEST_PICTURE)
    if path.suffix.lower() not in SUFFIXES:
        raise GameError(f"{path.name} cannot be shown; save it as a .png, .jpg or .webp file")


@contextmanager
def opened(path: Path, most: int) -> Iterator["Image"]:
    """Only its head is read until more is asked for. No format here can name another file."""
    from PIL import Image

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("JPEG", "PNG", "WEBP")) as image,
        ):
            if image.width * image.height > most:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        raise GameError(f"the picture {path.name} has over {most // 10**6} million pixels") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise GameError(f"the file {path.name} cannot be read as a JPEG, PNG or WebP picture") from None


def decoded(path: Path, longest: int, most: int) -> "Image":
    """Upright, in RGBA, and no larger than is of use."""
    from PIL import ImageOps

    with opened(path, most) as image:
        image.thumbnail((longest, longest))
        return ImageOps.exif_transpose(image).convert("RGBA")
