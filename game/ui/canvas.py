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
    parts = u(17) * icon, text.width(label, u(16), "bold"), _cap_width(scale, key) if key and label else 0
    return sum(part + u(5) for part in parts if part) + u(13)


def _cap_width(scale: float, key: str) -> int:
    u = _pixels(scale)
    return text.width(key_cap(key), u(12), "bold") + u(8)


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
    ) -> int:
        """Returns the y below it."""
        x, y = at
        for line in self.lines(words, room, size, face):
            self.text(line, (x, y), size, colour, face, anchor)
            y += self.leading(size)
        return y

    def panel(
        self, rect: Rect, fill: Rgb | Rgba = PANEL, rim: Rgb | None = EDGE, radius: float = 6, thick: int = 1
    ) -> None:
        self.surface.blit(art.panel(rect.size, fill, rim, self.u(radius), max(1, self.u(thick))), rect)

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
        self.stats(
            [("body", words)],
            (bar.centerx - self.u(8) - self.width(words, 13, "numerals") // 2, bar.centery),
            14,
        )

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
        return _button_width(self.scale, bool(choice.icon), choice.label, choice.key * keys)

    def button(
        self, choice: Choice, rect: Rect, *, keys: bool = True, labelled: bool = True, flat: bool = False
    ) -> None:
        tip = None
        if choice.about or choice.why_not or not labelled:
            title = choice.label + (f"  ({key_cap(choice.key)})" if choice.key else "")
            tip = Tip(title, [choice.about] * bool(choice.about), choice.why_not.strip())
        action, key = None if choice.why_not else choice.action, choice.key or choice.hotkey
        lit = self.spot(Spot(choice.id, rect, action, tip, key, label=choice.label))
        ink = (
            mix(DIM, PANEL, 0.18)
            if choice.why_not
            else SEPIA
            if choice.primary
            else GOLD
            if choice.on
            else INK
        )
        if choice.why_not:
            fill, rim = PANEL, mix(EDGE, PANEL, 0.5)
        elif choice.primary:
            fill, rim = mix(GOLD, INK, 0.5 * lit), GOLD
        else:
            fill, rim = HOVER if lit or choice.on else RAISED, GOLD if lit or choice.on else EDGE
        if lit or choice.on or not flat:
            self.panel(rect, fill, rim, 5, 2 if choice.on else 1)
        shown = choice if labelled else choice._replace(label="")
        keys = keys and self.button_width(shown) <= rect.w
        x = rect.centerx - min(self.button_width(shown, keys=keys), rect.w) // 2 + self.u(9)
        if choice.icon:
            where = ((x, rect.centery), "midleft") if shown.label else (rect.center, "center")
            x = self.icon(choice.icon, 17, *where, ink).right + self.u(5)
        if shown.label:
            x = self.text(
                shown.label, (x, rect.centery), 16, ink, "bold", "midleft", rect.right - x - self.u(4)
            ).right
            if keys and choice.key:
                self.cap(choice.key, (x + self.u(5), rect.centery), ink if choice.primary else DIM)

    def cap(self, key: str, at: Point, colour: Rgb = DIM) -> None:
        rect = Rect(0, 0, _cap_width(self.scale, key), self.u(17)).move_to(midleft=at)
        self.blit(art.slab(rect.size, (0, 0, 0, 0), (*colour, 110), self.u(3)), rect.topleft)
        self.text(key_cap(key), rect.center, 12, colour, "bold", "center")

    def row(self, choices: Sequence[Choice], within: Rect, *, align: str = "right") -> Rect:
        """Buttons side by side. When space is short they lose their key caps, their icons or their labels."""
        gap, whole = self.u(5), choices
        for keys, icons, icons_only in (
            (True, True, False),
            (False, True, False),
            (False, False, False),
            (False, True, True),
        ):
            choices = (
                whole if icons else [choice._replace(icon=choice.icon * choice.bare) for choice in whole]
            )
            labelled = [
                not (choice.icon and (choice.bare or (icons_only and not choice.primary)))
                for choice in choices
            ]
            widths = [
                self.button_width(choice, keys=keys) if label else self.u(38)
                for choice, label in zip(choices, labelled, strict=True)
            ]
            if (total := sum(widths) + gap * (len(widths) - 1)) <= within.w:
                break
        if total > within.w:
            widths, total = [width * within.w // total for width in widths], within.w
        used = Rect(0, within.y, max(total, 0), within.h).move_to(**{align: getattr(within, align)})
        x = used.x
        for choice, width, label in zip(choices, widths, labelled, strict=True):
            self.button(choice, Rect(x, within.y, width, within.h), keys=keys, labelled=label)
            x += width + gap
        return used
