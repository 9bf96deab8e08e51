"""The rulebook's window: contents or search results on the left, and a chapter on the right."""

import re
from functools import partial

from pygame import Event, Rect

from game.render.colours import DIM, EDGE, GOLD, HOVER, INK, RAISED
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.dialogs import Dialog
from game.ui.field import Field
from game.ui.rulebook import book
from game.ui.rulebook.book import Place
from game.ui.rulebook.page import OURS, Page, draw_mark

_ICONS = {"delve": "swords", "guile-search": "guile", "events": "event", "guild": "guild", "castle": "sun"}
_LEGEND = "Our own ruling, where the original is silent or we depart from it."
_GLIDE = 16  # How fast a scroll closes on where it is going, per second.


class Rulebook(Dialog):
    keys = (
        ("/", "Search the whole book"),
        ("Enter", "The next result"),
        ("Left, Right", "The last or next section, or result"),
        ("Up, Down", "Scroll"),
        ("Page Up, Down", "Scroll by the page"),
        ("Home, End", "The chapter's start or end"),
        ("1 to 6", "A chapter"),
        ("Backspace", "Back to where you followed a link"),
        ("Tab", "Go from link to link; Enter follows it"),
    )

    def __init__(self, app: App, game: str, rule: str = "") -> None:
        super().__init__(app, "Rules")
        self.chapters = book.chapters(game)
        self.chosen = book.place_of(rule, self.chapters) if rule else None
        # The view is a block and the pixels of it that are scrolled off, so that only what is seen is set.
        self.top, self.scroll = self.chosen or Place(self.chapters[0]), 0.0
        self.search = Field(app, "rules-search", hint="Search  ( / )", limit=60, changed=self._seek)
        self.found: list[Place] = []
        self._terms: list[re.Pattern[str]] = []
        self._trail: list[tuple[Place, float, Place | None]] = []
        self._page: Page | None = None
        self._tall = 1
        self._to_go = 0.0  # Pixels of a scroll that are still to come.
        self._list_top = 0.0
        self._listed: object = None  # The row that the list last moved to show.
        self._asked: Place | None = None  # Gone to, but perhaps too near the chapter's end to be on top.

    @property
    def rule(self) -> str:
        return book.block_at(self.chosen).rule if self.chosen else ""

    @property
    def section(self) -> Place:
        return book.section_of(self._asked or self.top)

    def go(self, place: Place) -> None:
        self.top = self.chosen = self._asked = place
        self._to_go = 0
        self.scroll = 0 if book.block_at(place).kind in ("title", "heading") else -self._tall / 5

    def _follow(self, rule: str) -> None:
        if place := book.place_of(rule):
            self._trail.append((self.top, self.scroll, self.chosen))
            self.go(place)

    def _back(self) -> None:
        self.top, self.scroll, self.chosen = self._trail.pop()
        self._asked, self._to_go = None, 0

    def _seek(self) -> None:
        words = self.search.words
        self.found, self._terms = book.search(words, self.chapters), book.sought(words)
        self._list_top, self._listed = 0, None
        if self.found:
            self.go(self.found[0])

    def _clear(self) -> None:
        self.search.set("")
        self._seek()

    def _step(self, by: int) -> None:
        if self.found:
            at = self.found.index(self.chosen) if self.chosen in self.found else -1
            self.go(self.found[(at + by) % len(self.found)])
        else:
            sections = [heading for name in self.chapters for heading in book.headings(name)]
            self.go(sections[max(0, min(sections.index(self.section) + by, len(sections) - 1))])

    def _move(self, pixels: float) -> None:
        self._to_go, self._asked = self._to_go + pixels, None

    def _jump(self, block: float) -> None:
        last = len(book.chapter(self.top.chapter)) - 1
        self.top = self.top._replace(block=max(0, min(round(block), last)))
        self.scroll, self._to_go, self._asked = 0, 0, None

    def handle(self, event: Event, key: str) -> None:
        pages = {"up": -0.15, "down": 0.15, "page up": -0.9, "page down": 0.9, "space": 0.9}
        if key in pages:
            self._move(pages[key] * self._tall)
        elif key in ("home", "end"):
            self._jump(len(book.chapter(self.top.chapter)) * (key == "end"))
        elif key in ("left", "right") or (key == "return" and self.found):
            self._step(-1 if key == "left" else 1)
        elif key.isdecimal() and 1 <= int(key) <= len(self.chapters):
            self.go(Place(self.chapters[int(key) - 1]))

    def update(self, seconds: float) -> bool:
        at_once = abs(self._to_go) < 2 or not self.app.settings.speed
        step = self._to_go * (1 if at_once else min(1, seconds * _GLIDE))
        self.scroll, self._to_go = self.scroll + step, self._to_go - step
        return bool(self._to_go or step)

    def draw(self, c: Canvas) -> None:
        inside = self.frame(c, 1080, c.rect.h - c.u(104))
        side = Rect(inside.x, inside.y + c.u(42), c.u(226), inside.h - c.u(42))
        self.search.draw(c, Rect(inside.topleft, (side.w, c.u(34))), "/")
        (self._draw_found if self._terms else self._draw_contents)(c, side)
        c.surface.fill(EDGE, (side.right + c.u(10), inside.y, 1, inside.h))
        left = side.right + c.u(22)
        if self._trail:
            back = Choice("rules-back", "Back", self._back, "undo", "backspace")
            c.row([back], Rect(left + c.u(8), inside.y - c.u(47), c.u(200), c.u(32)), align="left")
        self._draw_page(c, Rect(left, inside.y, inside.right - left + c.u(12), inside.h - c.u(18)))
        if self.top.chapter != "table":
            draw_mark(c, (left + c.u(13), inside.bottom))
            c.text(_LEGEND, (left + c.u(23), inside.bottom), 14, OURS, "italic", "midleft")

    def _settle(self, c: Canvas, page: Page) -> None:
        """Bring the scroll within the top block, and the view within the chapter."""
        at, last = self.top.block, len(page.blocks) - 1
        while at < last and self.scroll >= page.height(c, at):
            at, self.scroll = at + 1, self.scroll - page.height(c, at)
        below, end = -self.scroll, at
        while end <= last and below < self._tall:
            below, end = below + page.height(c, end), end + 1
        if below < self._tall:
            self.scroll, self._to_go = self.scroll - (self._tall - below), min(0, self._to_go)
        while self.scroll < 0 < at:
            at, self.scroll = at - 1, self.scroll + page.height(c, at - 1)
        if self.scroll < 0:
            self.scroll, self._to_go = 0, max(0, self._to_go)
        self.top = self.top._replace(block=at)

    def _draw_page(self, c: Canvas, rect: Rect) -> None:
        wanted = self.top.chapter, rect.w - c.u(36), c.scale
        if not self._page or self._page.made_for != wanted:
            self._page = Page(*wanted)
        page, self._tall = self._page, rect.h
        self._settle(c, page)
        c.spot(Spot("rules", rect, wheel=lambda turned: self._move(-turned * c.u(80))))
        at, y = self.top.block, rect.y - round(self.scroll)
        with c.clipped(rect):
            while at < len(page.blocks) and y < rect.bottom:
                chosen = Place(self.top.chapter, at) == self.chosen
                page.draw(c, at, (rect.x + c.u(8), y), self._terms, self._follow, chosen=chosen)
                at, y = at + 1, y + page.height(c, at)
        # In blocks, and with a thumb that keeps its size however many of them are in view.
        total, above = len(page.blocks), self.top.block + self.scroll / page.height(c, self.top.block)
        if unseen := above + total - at + (y > rect.bottom + 1):
            shown = min(10, total / 2)
            c.scrollbar("rules-bar", rect, above / unseen * (total - shown), shown, total, self._jump)

    def _rows(self, c: Canvas, rect: Rect, count: int, tall: int, now: int) -> list[tuple[int, Rect]]:
        """Those of a list that are in view, with their places. It moves to show a new row `now`."""
        fits = rect.h // tall
        if self._listed != now:
            self._listed = now
            self._list_top = min(max(self._list_top, now - fits + 2), now - 1)
        self._list_top = max(0, min(self._list_top, count - fits))
        move = partial(setattr, self, "_list_top")
        c.spot(Spot("rules-list", rect, wheel=lambda turned: move(self._list_top - 2 * turned)))
        c.scrollbar("rules-list-bar", rect, self._list_top, fits, count, move)
        first, wide = int(self._list_top), rect.w - c.u(14) * (count > fits)
        shown = range(first, min(count, first + fits))
        return [(at, Rect(rect.x, rect.y + (at - first) * tall, wide, tall)) for at in shown]

    def _draw_row(self, c: Canvas, place: Place, rect: Rect, *, on: bool) -> None:
        spot = Spot(f"go:{place.chapter}:{place.block}", rect, partial(self.go, place))
        if c.spot(spot) or on:
            c.panel(rect, HOVER if on else RAISED, None, 4)

    def _draw_contents(self, c: Canvas, rect: Rect) -> None:
        section = self.section
        places = [
            place
            for name in self.chapters
            for place in (Place(name), *(book.headings(name) if name == section.chapter else ()))
        ]
        for at, row in self._rows(c, rect, len(places), c.u(25), places.index(section)):
            place, name = places[at], places[at].chapter
            self._draw_row(c, place, row, on=place == section)
            start, room = (row.x + c.u(28), row.centery), row.w - c.u(30)
            if place.block:
                ink = INK if place == section else DIM
                c.text(book.block_at(place).words, start, 15, ink, "text", "midleft", room)
            else:
                ink = GOLD if name == section.chapter else INK
                c.icon(_ICONS.get(name, "pencil"), 17, (row.x + c.u(13), row.centery), colour=ink)
                c.text(book.title(name), start, 17, ink, "bold", "midleft", room)

    def _draw_found(self, c: Canvas, rect: Rect) -> None:
        heading = f"{len(self.found)} found" if self.found else "Nothing found"
        c.text(heading, (rect.x + c.u(6), rect.y + c.u(13)), 15, DIM, "italic", "midleft")
        c.row([Choice("clear", "Clear", self._clear, "close")], Rect(rect.topleft, (rect.w, c.u(26))))
        rect = Rect(rect.x, rect.y + c.u(32), rect.w, rect.h - c.u(32))
        now = self.found.index(self.chosen) if self.chosen in self.found else 0
        for at, row in self._rows(c, rect, len(self.found), c.u(44), now):
            place, x, room = self.found[at], row.x + c.u(6), row.w - c.u(10)
            self._draw_row(c, place, row, on=place == self.chosen)
            c.icon(_ICONS.get(place.chapter, "pencil"), 14, (x, row.y + c.u(13)), "midleft", GOLD)
            section = book.block_at(book.section_of(place)).words
            where = f"{book.title(place.chapter).removeprefix('The ').split()[0]}: {section}"
            c.text(where, (x + c.u(19), row.y + c.u(4)), 15, GOLD, "bold", room=room - c.u(19))
            words = book.block_at(place).words
            hit = self._terms[0].search(words)
            start = words.rfind(" ", 0, max(0, hit.start() - 4)) + 1 if hit else 0
            c.text("…" * bool(start) + words[start : start + 80], (x, row.y + c.u(23)), 14, room=room)
