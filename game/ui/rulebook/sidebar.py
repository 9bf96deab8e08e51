"""The list beside the page: the contents, or what a search has found."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

from pygame import Rect

from game.render.colours import DIM, GOLD, HOVER, INK, RAISED
from game.ui.canvas import Canvas, Spot
from game.ui.paging import Scroll
from game.ui.rulebook import book
from game.ui.rulebook.book import Place
from game.ui.rulebook.lettering import LEADING, set_words
from game.ui.rulebook.markup import Run
from game.ui.rulebook.search import Query

_ICONS = {
    "delve": "swords",
    "guile-search": "guile",
    "events": "event",
    "guild": "guild",
    "castle": "sun",
    "table": "pencil",
}
_EXCERPT_SIZE, _EXCERPT_LINES = 14, 2


class Sidebar:
    def __init__(self, go: Callable[[Place], None]) -> None:
        self._go = go
        self._scroll = Scroll("rules-list")  # In rows.
        self._followed: int | None = None  # The row that the list last moved to show.

    def _rows(
        self, c: Canvas, rect: Rect, places: Sequence[Place], tall: int, now: Place | None
    ) -> list[tuple[Place, Rect]]:
        """Makes buttons of those that are in view. The list moves to show `now` when that changes."""
        fits = rect.h // tall
        if now and now in places and (at := places.index(now)) != self._followed:
            self._followed = at
            self._scroll.top = min(max(self._scroll.top, at - fits + 2), at - 1)
        top = self._scroll.draw(c, rect, fits, len(places), notch=2)
        wide = rect.w - c.u(14) if len(places) > fits else rect.w
        shown = places[top : top + fits]
        rows = [(place, Rect(rect.x, rect.y + at * tall, wide, tall)) for at, place in enumerate(shown)]
        for place, row in rows:
            if (
                c.spot(Spot(f"go:{place.chapter}:{place.block}", row, partial(self._go, place)))
                or place == now
            ):
                c.panel(row, HOVER if place == now else RAISED, None, 4)
        return rows

    def draw_contents(self, c: Canvas, rect: Rect, chapters: Sequence[str], section: Place) -> None:
        places = [
            place
            for name in chapters
            for place in (Place(name), *(book.headings(name) if name == section.chapter else ()))
        ]
        for place, row in self._rows(c, rect, places, c.u(24), section):
            start, room = (row.x + c.u(28), row.centery), row.w - c.u(30)
            if place.block:
                ink = INK if place == section else DIM
                c.text(book.words_at(place), start, 15, ink, "text", "midleft", room)
            else:
                ink = GOLD if place.chapter == section.chapter else INK
                c.icon(_ICONS[place.chapter], 17, (row.x + c.u(13), row.centery), colour=ink)
                c.text(book.title(place.chapter), start, 17, ink, "bold", "midleft", room)

    def draw_results(
        self, c: Canvas, rect: Rect, query: Query, found: Sequence[Place], chosen: Place | None
    ) -> None:
        for place, row in self._rows(c, rect, found, c.u(62), chosen):
            inner = row.inflate(-c.u(12), -c.u(6))
            name, under_name = _name(place), inner.y + c.u(20)
            icon = c.icon(_ICONS[place.chapter], 14, (inner.x, inner.y + c.u(9)), "midleft", GOLD)
            x = icon.right + c.u(5)
            c.text(name, (x, icon.centery), 15, INK, "bold", "midleft", inner.right - x)
            excerpt = query.excerpt(place)
            if excerpt == name:
                excerpt = f"A heading in “{book.title(place.chapter)}”."
            _draw_excerpt(c, excerpt, Rect(inner.x, under_name, inner.w, inner.bottom - under_name), query)


def _name(result: Place) -> str:
    named = book.block_at(result).kind in ("name", "title")
    return book.words_at(result if named else book.section_of(result))


def _draw_excerpt(c: Canvas, excerpt: str, box: Rect, query: Query) -> None:
    size = _EXCERPT_SIZE
    bottom = box.y + _EXCERPT_LINES * c.u(size * LEADING)
    in_lines = set_words(c, [Run(excerpt)], box.topleft, box.w - c.width("…", size), size)
    words = list(takewhile(lambda word: word.rect.y < bottom, in_lines))
    cut = len(words) < len(excerpt.split())
    for word in words:
        letters = word.run.words.rstrip(" ,.;:") + "…" if cut and word is words[-1] else word.run.words
        c.text(letters, word.rect.topleft, size, GOLD if query.lights(letters) else DIM)
