"""The rulebook's window: contents or search results on the left, and a chapter on the right."""

from pygame import Event, Rect

from game.render.colours import DIM, EDGE
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.dialogs import Dialog
from game.ui.field import Field
from game.ui.rulebook import book, search
from game.ui.rulebook.book import Place
from game.ui.rulebook.lettering import OURS, draw_mark
from game.ui.rulebook.page import Page
from game.ui.rulebook.search import Query
from game.ui.rulebook.sidebar import Sidebar

_LEGEND = "This marks our own rulings, where the original is silent or we depart from it."
_GLIDE = 16  # How fast a scroll closes on where it is going, per second.
_PAGES_BY_KEY = {"up": -0.15, "down": 0.15, "page up": -0.9, "page down": 0.9, "space": 0.9}


class Rulebook(Dialog):
    scrolls = True
    keys = (
        ("/", "Search the whole book"),
        ("Enter", "The next result"),
        ("Left, Right", "The previous or next section, or result"),
        ("Up, Down", "Scroll"),
        ("Page Up, Down", "Scroll by the page"),
        ("Home, End", "The chapter's start or end"),
        ("1 to 6", "A chapter"),
        ("Backspace", "Back to where you followed a link"),
        ("Tab", "Go from link to link; Enter follows it"),
    )

    def __init__(self, app: App, game: str, rule: str = "") -> None:
        super().__init__(app, "Rules")
        self.chapters, self._in_play = book.chapters(game), book.used_by(game)
        # The view is a block and the pixels of it that are scrolled off, so that only what is seen is set.
        self.top, self.scroll = Place(self.chapters[0]), 0.0
        self.chosen: Place | None = None
        self.search = Field(app, "rules-search", hint="Search  ( / )", limit=60, changed=self._seek)
        self.found: list[Place] = []
        self._query = Query()
        self._unindexed = list(self.chapters)
        self._sidebar = Sidebar(self.go)
        self._trail: list[tuple[Place, float, Place | None]] = []
        self._page: Page | None = None
        self._tall = 1  # The view's height.
        self._to_go = 0.0  # Pixels of a scroll that are still to come.
        self._asked: Place | None = None  # Gone to, but perhaps too near the chapter's end to be on top.
        self._to_show: Place | None = None  # Gone to, but not yet measured.
        if rule and (place := book.place_of(rule, self.chapters)):
            self.go(place)

    @property
    def rule(self) -> str:
        return book.block_at(self.chosen).rule if self.chosen else ""

    @property
    def section(self) -> Place:
        return book.section_of(self._asked or self.top)

    def go(self, place: Place) -> None:
        self.top = self.chosen = self._asked = self._to_show = place
        self.scroll = self._to_go = 0

    def _follow(self, rule: str) -> None:
        if place := book.place_of(rule):
            self._trail.append((self.top, self.scroll, self.chosen))
            self.go(place)

    def _back(self) -> None:
        self.top, self.scroll, self.chosen = self._trail.pop()
        self._asked, self._to_go = None, 0

    def _seek(self) -> None:
        self._query = Query(self.search.words)
        self.found = self._query.results(self.chapters, self._in_play)
        self._sidebar = Sidebar(self.go)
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
        if key in _PAGES_BY_KEY:
            self._move(_PAGES_BY_KEY[key] * self._tall)
        elif key in ("home", "end"):
            self._jump(0 if key == "home" else len(book.chapter(self.top.chapter)))
        elif key in ("left", "right") or (key == "return" and self.found):
            self._step(-1 if key == "left" else 1)
        elif key.isdecimal() and 1 <= int(key) <= len(self.chapters):
            self.go(Place(self.chapters[int(key) - 1]))

    def update(self, seconds: float) -> bool:
        if self._page and self._unindexed:  # A chapter a frame, so that the first search need not wait.
            search.index(self._unindexed.pop())
        at_once = abs(self._to_go) < 2 or not self.app.settings.speed
        step = self._to_go * (1 if at_once else min(1, seconds * _GLIDE))
        self.scroll, self._to_go = self.scroll + step, self._to_go - step
        return bool(self._to_go or step or self._unindexed)

    def draw(self, c: Canvas) -> None:
        inside = self.frame(c, 1080, c.rect.h - c.u(104))
        side = Rect(inside.x, inside.y + c.u(42), c.u(240), inside.h - c.u(42))
        self.search.draw(c, Rect(inside.topleft, (side.w, c.u(34))), "/")
        if self._query.words:
            self._draw_results(c, side)
        else:
            self._sidebar.draw_contents(c, side, self.chapters, self.section)
        c.surface.fill(EDGE, (side.right + c.u(10), inside.y, 1, inside.h))
        left = side.right + c.u(22)
        if self._trail:
            back = Choice("rules-back", "Back", self._back, "undo", "backspace")
            c.row([back], Rect(left + c.u(12), inside.y - c.u(47), c.u(200), c.u(32)), align="left")
        self._draw_page(c, Rect(left, inside.y, inside.right - left + c.u(12), inside.h - c.u(18)))
        if self.top.chapter != "table":
            _draw_legend(c, Rect(left, inside.bottom - c.u(16), inside.right - left, c.u(32)))

    def _draw_results(self, c: Canvas, rect: Rect) -> None:
        heading = f"{len(self.found)} found" if self.found else "Nothing found"
        c.text(heading, (rect.x + c.u(6), rect.y + c.u(13)), 15, DIM, "italic", "midleft")
        c.row([Choice("clear", "Clear", self._clear, "close")], Rect(rect.topleft, (rect.w, c.u(26))))
        below = Rect(rect.x, rect.y + c.u(32), rect.w, rect.h - c.u(32))
        self._sidebar.draw_results(c, below, self._query, self.found, self.chosen)

    def _show_whole(self, c: Canvas, page: Page, place: Place) -> None:
        """A little way down if the rule has room for that. If it is too tall, what was sought is in view."""
        if book.block_at(place).kind in ("title", "heading"):
            return
        heights = {part: page.height(c, part.block) for part in book.passage(place)}
        self.scroll = -max(0, min(self._tall / 5, self._tall - sum(heights.values())))
        sought = self._query.best_in(place)
        if sum(height for part, height in heights.items() if part <= sought) > self._tall:
            self.top, self.scroll = sought, -self._tall / 2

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
        wanted = self.top.chapter, rect.w - c.u(40), c.scale
        if not self._page or self._page.made_for != wanted:
            self._page = Page(*wanted)
        page, self._tall = self._page, rect.h
        if self._to_show:
            self._show_whole(c, page, self._to_show)
            self._to_show = None
        self._settle(c, page)
        c.spot(Spot("rules", rect, wheel=lambda turned: self._move(-turned * c.u(80))))
        at, y = self.top.block, rect.y - round(self.scroll)
        chosen = book.passage(self.chosen) if self.chosen else []
        query = self._query if self.found else Query()
        with c.clipped(rect):
            while at < len(page.blocks) and y < rect.bottom:
                lit = Place(self.top.chapter, at) in chosen
                page.draw(c, at, (rect.x + c.u(12), y), query, self._follow, chosen=lit)
                at, y = at + 1, y + page.height(c, at)
        # In blocks, and with a thumb that keeps its size however many of them are in view.
        total, above = len(page.blocks), self.top.block + self.scroll / page.height(c, self.top.block)
        if unseen := above + total - at + (y > rect.bottom + 1):
            shown = min(10, total / 2)
            c.scrollbar("rules-bar", rect, above / unseen * (total - shown), shown, total, self._jump)


def _draw_legend(c: Canvas, rect: Rect) -> None:
    c.surface.fill(EDGE, (rect.topleft, (rect.w, c.u(1))))
    draw_mark(c, (rect.x + c.u(17), rect.centery))
    c.text(_LEGEND, (rect.x + c.u(27), rect.centery), 14, OURS, "italic", "midleft")
