"""The SVG art and the pictures of the player's packs, at any size."""

from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import pygame
from pygame import Surface

from game import folders
from game.engine.errors import GameError
from game.render import text
from game.render.cache import forget_all, kept
from game.render.colours import BLACK, GOLD, INK, RAISED, Rgb, Rgba

_NEVER_REPLACED = ("home", "icons/")  # So the home screen is drawn without reading any pack.
_LONGEST = 512  # Pixels kept of a pack's picture.


@cache
def _files() -> dict[str, Path]:
    # Names come from saves, so they are looked up here and never joined to a path.
    root = folders.ASSETS / "art"
    return {path.relative_to(root).with_suffix("").as_posix(): path for path in root.rglob("*.svg")}


@lru_cache(maxsize=1)
def _from_packs(home: Path) -> dict[str, tuple[Path, int]]:
    """A pack that is off replaces nothing, but the saves that were played with it keep their pictures."""
    from game.content import installed, pictures

    found = {}
    for folder, on in sorted(installed.switched(), key=lambda pack: pack[1]):
        for section, key, path in pictures.found(folder):
            with suppress(GameError, OSError):
                pictures.need_usable(path, folder)
                if (name := f"{pictures.ART[section]}/{key}") not in _files() or on:
                    found[name] = path, path.stat().st_mtime_ns
    return found


def look_again() -> None:
    """The player's packs have changed."""
    before = _from_packs(folders.packs())
    _from_packs.cache_clear()
    if _from_packs(folders.packs()) != before:
        forget_all()


@kept(32)
def _decoded(path: Path, stamp: int) -> Surface:
    """Empty if it cannot be read, so that it is not tried again."""
    from game.content import pictures

    try:
        image = pictures.decoded(path, _LONGEST, pictures.MOST_PIXELS)
    except GameError:
        return Surface((0, 0))
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


def _own(name: str) -> Surface | None:
    if name.startswith(_NEVER_REPLACED):
        return None
    source = _from_packs(folders.packs()).get(name)
    return whole if source and (whole := _decoded(*source)).width else None


def framed(whole: Surface, width: int, height: int) -> Surface:
    """One with a clear corner has its own outline. Any other is cut to a medallion."""
    frame, size = Surface((width, height), pygame.SRCALPHA), min(width, height)
    if any(whole.get_at((x, y)).a < 128 for x in (0, whole.width - 1) for y in (0, whole.height - 1)):
        inset = pygame.transform.smoothscale(whole, whole.get_rect().fit(frame.get_rect()).size)
    else:
        middle = whole.subsurface(pygame.Rect(0, 0, 1, 1).fit(whole.get_rect()))
        inset = pygame.transform.smoothscale(middle, (size, size))
        inset.blit(disc(size, (255, 255, 255)), (0, 0), None, pygame.BLEND_RGBA_MULT)
        inset.blit(disc(size, None, GOLD, max(1, size // 16)), (0, 0))
    centre_on(frame, inset, frame.get_rect().center)
    return frame


def exists(name: str) -> bool:
    return name in _files() or _own(name) is not None


def drawn(name: str, width: int, height: int, turns: int = 0) -> Surface:
    """To fit `width` by `height`, and then turned clockwise. For callers that keep it themselves."""
    size = max(width, 2), max(height, 2)
    upright = framed(own, *size) if (own := _own(name)) else pygame.image.load_sized_svg(_files()[name], size)
    return pygame.transform.rotate(upright, -90 * turns) if turns else upright


picture = kept(32)(drawn)


@kept(4)
def icon(name: str, size: int, colour: Rgb | None = None) -> Surface:
    """A name with a folder in it is a picture, which keeps its own colours."""
    if "/" in name:
        return emblem(name, name.partition("/")[2], size)
    plain = picture(f"icons/{name}", size, size)
    return pygame.transform.solid_overlay(plain, colour, keep_alpha=True) if colour else plain


@kept(8)
def emblem(name: str, label: str, size: int) -> Surface:
    """A figure's, item's or spell's picture, or two letters for a player's own that has none."""
    if exists(name):
        return picture(name, size, size)
    token = disc(size, RAISED, GOLD, max(1, size // 16)).copy()
    letters = text.line(label[:2].title(), size // 2, INK, "bold")
    centre_on(token, letters, token.get_rect().center)
    return token


@kept(8)
def disc(size: int, fill: Rgb | Rgba | None, rim: Rgb | Rgba | None = None, thickness: int = 0) -> Surface:
    surface = Surface((size, size), pygame.SRCALPHA)
    centre, radius = ((size - 1) / 2, (size - 1) / 2), (size - 2) / 2
    if fill:
        pygame.draw.aacircle(surface, fill, centre, radius)
    if rim:
        pygame.draw.aacircle(surface, rim, centre, radius, thickness)
    return surface


@kept(8)
def glow(size: int, colour: Rgb = BLACK, strength: int = 200) -> Surface:
    """A soft round light or shadow."""
    small = Surface((48, 48), pygame.SRCALPHA)
    small.fill((*colour, 0))
    pygame.draw.circle(small, (*colour, strength), (24, 24), 16)
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 4), (size, size))


def _slab(
    size: tuple[int, int], fill: Rgb | Rgba, rim: Rgb | Rgba | None, radius: int, thickness: int = 1
) -> Surface:
    """A rounded rectangle with smooth corners: they are drawn four times as large, and scaled down."""
    width, height = max(size[0], 1), max(size[1], 1)
    corner = min(radius + thickness, width // 2, height // 2)
    large = Surface((corner * 8 + 8,) * 2, pygame.SRCALPHA)
    large.fill((*(rim or fill)[:3], 0))
    pygame.draw.rect(large, fill, large.get_rect(), border_radius=radius * 4)
    surface = Surface((width, height), pygame.SRCALPHA)
    surface.fill(fill)
    if rim:
        pygame.draw.rect(large, rim, large.get_rect(), thickness * 4, border_radius=radius * 4)
        pygame.draw.rect(surface, rim, surface.get_rect(), thickness)
    small = pygame.transform.smoothscale(large, (corner * 2 + 2,) * 2)
    for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
        to = pygame.Rect(right * (width - corner), low * (height - corner), corner, corner)
        surface.fill((0, 0, 0, 0), to)
        source = (right * (corner + 2), low * (corner + 2), corner, corner)
        surface.blit(small, to, source, pygame.BLEND_RGBA_MAX)
    return surface


slab = kept(8)(_slab)


def packed(surface: Surface) -> Surface:
    """Run-length encoded, so that only its soft edges are blended. For drawing straight to the screen."""
    surface.set_alpha(255, pygame.RLEACCEL)
    return surface


@kept(24)
def panel(size: tuple[int, int], fill: Rgb | Rgba, rim: Rgb | None, radius: int, thickness: int) -> Surface:
    return packed(_slab(size, fill, rim, radius, thickness))


def centre_on(surface: Surface, picture: Surface, centre: tuple[float, float]) -> None:
    surface.blit(picture, picture.get_rect(center=centre))


def fitted(source: Surface, size: tuple[int, int], most: float) -> Surface:
    """As large as fits in `size`, but enlarged at `most` so many times."""
    return pygame.transform.smoothscale_by(source, min(size[0] / source.width, size[1] / source.height, most))


def faded(source: Surface, opacity: float) -> Surface:
    copy = source.copy()
    copy.set_alpha(round(255 * max(0, min(1, opacity))))
    return copy
