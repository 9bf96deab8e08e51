"""Draws a frame and notes, as it goes, what can be clicked, so that the two never disagree."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.render import art, text
from game.render.cache import for_screen
from game.render.colours import (
    BLACK,
    BLOOD,
    DIM,
    EDGE,
    GOLD,
    HOVER,
    INK,
    PANEL,
    RAISED,
    SEPIA,
    Rgb,
    Rgba,
    mix,
)
from game.render.text import Face

Point = tuple[int, int]
Action = Callable[[], object]

_SMALLEST_TEXT = 11
_GREYED = mix(DIM, PANEL, 0.18), PANEL, mix(EDGE, PANEL, 0.5)
_KEY_CAPS = {"return": "Enter", "escape": "Esc", "space": "Space", ",": "Comma", ".": "Dot"}


class Tip(NamedTuple):
    title: str
    lines: Sequence[str] = ()
    warning: str = ""
    picture: Surface | None = None
    stats: Sequence[tuple[str, str]] = ()  # An icon and its figure.
    hint: str = ""  # What a click would do.


@dataclass
class Spot:
    id: str
    rect: Rect
    action: Action | None = None
    tip: Tip | Callable[[], Tip] | None = None
    key: str = ""
    drag: Callable[[Point], object] | None = None
    wheel: Callable[[float], object] | None = None
    focusable: bool = True
    label: str = ""  # For the list of keys.

    def told(self) -> Tip | None:
        return self.tip() if callable(self.tip) else self.tip


class Choice(NamedTuple):
    """A button, or a row of a menu."""

    id: str
    label: str
    action: Action
    icon: str = ""
    key: str = ""
    about: str = ""
    why_not: str = ""  # It is offered only while this is empty.
    primary: bool = False
    on: bool = False
    picture: Surface | None = None
    hotkey: str = ""  # A key that works but is not shown.
    bare: bool = False  # In a row, its icon alone is shown.


class _Squeeze(NamedTuple):
    """What a row of buttons shows."""

    keys: bool
    icons: bool
    labels: bool  # Of those that have an icon and are not primary.


_SQUEEZES = (  # Roomiest first.
    _Squeeze(keys=True, icons=True, labels=True),
    _Squeeze(keys=False, icons=True, labels=True),
    _Squeeze(keys=False, icons=False, labels=True),
    _Squeeze(keys=False, icons=True, labels=False),
)


def sentence(words: str) -> str:
    """With a capital, unless it begins with a file's name."""
    return words if re.match(r"[^:/\\]*\.dungeon (is|has|ends) ", words) else words[:1].upper() + words[1:]


def key_cap(key: str) -> str:
    return _KEY_CAPS.get(key, key.title())


@lru_cache(maxsize=4)
def _pixels(scale: float) -> Callable[[float], int]:
    """A frame turns over a thousand lengths from units to pixels, nearly all of them the last frame's."""
    return lru_cache(maxsize=1024)(lambda units: round(units * scale))


@lru_cache(maxsize=512)
def _button_width(scale: float, icon: bool, label: str, key: str) -> int:
    u = _pixels(scale)
    cap = _cap_width(scale, key) if key and label else 0
    parts = u(17) if icon else 0, text.width(label, u(16), "bold"), cap
    return sum(part + u(5) for part in parts if part) + u(13)


def _cap_width(scale: float, key: str) -> int:
    u = _pixels(scale)
    return text.width(key_cap(key), u(12), "bold") + u(8)


def button_colours(choice: Choice, *, lit: bool) -> tuple[Rgb, Rgb, Rgb]:
    """Its ink, fill and rim."""
    if choice.why_not:
        return _GREYED
    if choice.primary:
        return SEPIA, mix(GOLD, INK, 0.5) if lit else GOLD, GOLD
    if choice.on:
        return GOLD, HOVER, GOLD
    return (INK, HOVER, GOLD) if lit else (INK, RAISED, EDGE)


class Canvas:
    """Sizes of text are in units, of which a 1280x720 window is 1280x720. Rects are in pixels."""

    def __init__(
        self, surface: Surface, scale: float, pointer: Point, hovered: str = "", focus: str = ""
    ) -> None:
        self.surface, self.scale, self.pointer = surface, scale, pointer
        self.u: Callable[[float], int] = _pixels(scale)
        self.rect = surface.get_rect()
        self.hovered, self.focus = hovered, focus
        self.spots: list[Spot] = []
        self.tip: Tip | None = None  # For whatever is under the pointer but is no spot.
        self.tip_clear_of: Point = (0, 0)  # The tip goes on the far side from this.
        self.tip_at: Point | None = None

    @contextmanager
    def scaled_to_fit(self, rect: Rect, height: float) -> Iterator[None]:
        """Smaller units for the while, if `rect` is less than so many of them high."""
        usual, scale = (self.scale, self.u), min(self.scale, rect.h / height)
        self.scale, self.u = scale, _pixels(scale)
        try:
            yield
        finally:
            self.scale, self.u = usual

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(rect.clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def spot(self, spot: Spot) -> bool:
        """True if the pointer or the keyboard is on it."""
        spot.rect = spot.rect.clip(self.surface.get_clip())
        self.spots.append(spot)
        return spot.id in (self.hovered, self.focus)

    def blit(self, picture: Surface, at: Point, anchor: str = "topleft") -> Rect:
        setattr(rect := picture.get_rect(), anchor, at)
        self.surface.blit(for_screen(picture), rect)
        return rect

    def icon(
        self, name: str, size: float, at: Point, anchor: str = "center", colour: Rgb | None = None
    ) -> Rect:
        return self.blit(art.icon(name, self.u(size), colour), at, anchor)

    def width(self, words: str, size: float = 16, face: Face = "text") -> int:
        return text.width(words, self.u(size), face)

    def size_to_fit(self, words: str, size: float, face: Face, room: int, least: float = 0) -> float:
        """The largest size from `size` down to `least` at which the words fit on one line, or else `least`.

        A little smaller reads better than cut short, so `least` is four fifths of `size` unless given.
        """
        least = min(size, least or max(size * 0.8, _SMALLEST_TEXT))
        return text.squeezed(words, self.u(size), self.u(least), room, face) / self.scale

    def text(
        self,
        words: str,
        at: Point,
        size: float = 16,
        colour: Rgb = INK,
        face: Face = "text",
        anchor: str = "topleft",
        room: int = 0,
        least: float = 0,
    ) -> Rect:
        """One line. To fit `room` it shrinks as `size_to_fit` says, and is then cut short."""
        pixels = self.u(self.size_to_fit(words, size, face, room, least) if room else size)
        words = text.shortened(words, pixels, room, face) if room else words
        if anchor in ("midleft", "center", "midright"):  # Letters sit above the middle of their line.
            at = at[0], at[1] + self.u(size * 0.07)
        return self.blit(text.line(words, pixels, colour, face), at, anchor)

    def lines(
        self, words: str, room: int, size: float = 16, face: Face = "text", most: int | None = None
    ) -> tuple[str, ...]:
        """Past `most` lines, the last takes all the rest: draw it with `room`, to have it cut short."""
        return text.wrapped(words, self.u(size), max(room, 1), face, most)

    def leading(self, size: float) -> int:
        return self.u(size * 1.2)

    def paragraph(
        self,
        words: str,
        at: Point,
        room: int,
        size: float = 16,
        colour: Rgb = INK,
        face: Face = "text",
        anchor: str = "topleft",
        most: int | None = None,
    ) -> int:
        """Cut short after `most` lines. Returns the y below it."""
        x, y = at
        for line in self.lines(words, room, size, face, most):
            shown = line if most is None else text.shortened(line, self.u(size), room, face)
            self.text(shown, (x, y), size, colour, face, anchor)
            y += self.leading(size)
        return y

    def panel(
        self, rect: Rect, fill: Rgb | Rgba = PANEL, rim: Rgb | None = EDGE, radius: float = 6, thick: int = 1
    ) -> None:
        self.surface.blit(art.panel(rect.size, fill, rim, self.u(radius), max(1, self.u(thick))), rect)

    def plate(self, rect: Rect, *, lit: bool, chosen: bool = False, radius: float = 8) -> None:
        """The ground of something that can be clicked. The chosen one has a thicker rim."""
        fill, rim = (HOVER, GOLD) if lit or chosen else (RAISED, EDGE)
        self.panel(rect, fill, rim, radius, 2 if chosen else 1)

    def stats(self, stats: Sequence[tuple[str, str]], at: Point, size: float = 15, gap: float = 9) -> int:
        """Icons with their figures, in a row whose middle left is `at`. Returns the x after it."""
        x, y = at
        for icon, figure in stats:
            x = self.icon(icon, size, (x, y), "midleft").right + self.u(2)
            x = self.text(figure, (x, y), size - 1, INK, "numerals", "midleft").right + self.u(gap)
        return x

    def meter(self, bar: Rect, body: int, most: int) -> None:
        self.panel(bar, BLACK, None, 4)
        if body > 0:
            self.panel(Rect(bar.topleft, (bar.w * min(body, most) // most, bar.h)), (112, 26, 28), BLOOD, 4)
        words = f"{body}/{most}"
        left = bar.centerx - self.u(8) - self.width(words, 13, "numerals") // 2
        self.stats([("body", words)], (left, bar.centery), 14)

    def scrollbar(
        self, name: str, box: Rect, top: float, shown: float, total: float, move: Callable[[float], object]
    ) -> None:
        """Down the right of `box`, if not all of `total` is `shown`."""
        if total <= shown:
            return
        track = Rect(box.right - self.u(14), box.y + 2, self.u(14), box.h - 4)
        lit = self.spot(
            Spot(name, track, drag=lambda at: move((at[1] - track.y) / track.h * total - shown / 2))
        )
        tall = max(self.u(24), round(track.h * shown / total))
        thumb = Rect(track.x + self.u(4), track.y + (track.h - tall) * top / (total - shown), self.u(7), tall)
        self.panel(thumb, DIM if lit else EDGE, None, 3)

    def button_width(self, choice: Choice, *, keys: bool = True) -> int:
        return _button_width(self.scale, bool(choice.icon), choice.label, choice.key if keys else "")

    def button(
        self, choice: Choice, rect: Rect, *, keys: bool = True, labelled: bool = True, flat: bool = False
    ) -> None:
        tip = None
        if choice.about or choice.why_not or not labelled:
            title = choice.label + (f"  ({key_cap(choice.key)})" if choice.key else "")
            tip = Tip(title, [choice.about], choice.why_not.strip())
        action, key = None if choice.why_not else choice.action, choice.key or choice.hotkey
        lit = self.spot(Spot(choice.id, rect, action, tip, key, label=choice.label))
        ink, fill, rim = button_colours(choice, lit=lit)
        if lit or choice.on or not flat:
            self.panel(rect, fill, rim, 5, 2 if choice.on else 1)
        shown = choice if labelled else choice._replace(label="")
        keys = keys and self.button_width(shown) <= rect.w
        x = rect.centerx - min(self.button_width(shown, keys=keys), rect.w) // 2 + self.u(9)
        if choice.icon:
            at, anchor = ((x, rect.centery), "midleft") if shown.label else (rect.center, "center")
            x = self.icon(choice.icon, 17, at, anchor, ink).right + self.u(5)
        if shown.label:
            room = rect.right - x - self.u(4)
            x = self.text(shown.label, (x, rect.centery), 16, ink, "bold", "midleft", room).right
            if keys and choice.key:
                self.cap(choice.key, (x + self.u(5), rect.centery), ink if choice.primary else DIM)

    def cap(self, key: str, at: Point, colour: Rgb = DIM, anchor: str = "midleft") -> None:
        rect = Rect(0, 0, _cap_width(self.scale, key), self.u(17))
        setattr(rect, anchor, at)
        self.blit(art.slab(rect.size, (0, 0, 0, 0), (*colour, 110), self.u(3), self.u(0.8)), rect.topleft)
        self.text(key_cap(key), rect.center, 12, colour, "bold", "center")

    def row(self, choices: Sequence[Choice], within: Rect, *, align: str = "right") -> Rect:
        """Buttons side by side. When space is short they lose their key caps, their icons or their labels."""
        gap = self.u(5)
        for squeeze in _SQUEEZES:
            buttons = [self._squeezed(choice, squeeze) for choice in choices]
            if (total := sum(width + gap for _, _, width in buttons) - gap) <= within.w:
                break
        used = Rect(0, within.y, max(0, min(total, within.w)), within.h)
        setattr(used, align, getattr(within, align))
        x = used.x
        for choice, labelled, width in buttons:
            rect = Rect(x, within.y, width * used.w // total, within.h)
            self.button(choice, rect, keys=squeeze.keys, labelled=labelled)
            x = rect.right + gap
        return used

    def _squeezed(self, choice: Choice, squeeze: _Squeeze) -> tuple[Choice, bool, int]:
        """As it is shown, whether it has its label, and its width."""
        if choice.icon and (choice.bare or not (squeeze.labels or choice.primary)):
            return choice, False, self.u(38)
        shown = choice if squeeze.icons else choice._replace(icon="")
        return shown, True, self.button_width(shown, keys=squeeze.keys)
