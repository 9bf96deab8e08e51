"""The cards that a draw can still bring, to be picked from."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from pygame import Rect

from game.engine.prompt import Prompt
from game.render.colours import DIM, GOLD, HOVER, INK, RAISED, RED
from game.ui.app import App
from game.ui.canvas import Action, Canvas, Choice, Spot, Tip
from game.ui.entry.placing import clear_of
from game.ui.entry.wording import Face, Wording
from game.ui.field import Field
from game.ui.paging import Pager
from game.ui.play.tabletop import FELT

# In units.
CARD_WIDTH, TABLE_WIDTH, TILE_WIDTH, TALL, GAP = 102, 82, 68, 96, 4
PICTURE, HEAD, LINE = 54, 46, 15
NARROWEST = 750  # For the heading.


class Pick(NamedTuple):
    id: str
    face: Face
    action: Action


class Picker:
    """The Castle's tiles are too many to show at once, so they are picked by kind and then by exits."""

    def __init__(
        self, app: App, prompt: Prompt, wording: Wording, heading: str, enter: Callable[[str], None]
    ) -> None:
        self._prompt, self._wording, self._heading, self._enter = prompt, wording, heading, enter
        self._pager, self._kind = Pager("picker-cards"), ""
        self.search = Field(app, "find-card", hint="Search  (S)", limit=40, changed=partial(self._show, ""))
        self._cards: list[Pick] = []
        self._drawn_at = 0  # The size of their pictures.

    def _show(self, kind: str) -> None:
        self._kind, self._pager.page = kind, 0

    def _turn_page(self) -> None:
        self._pager.page = (self._pager.page + 1) % self._pager.pages

    def _all(self, size: int) -> list[Pick]:
        if self._drawn_at != size:
            cards = (
                Pick(f"card:{card.id}", self._wording.face(card.value, size), partial(self._enter, card.id))
                for card in self._prompt.options[1:]
            )
            self._drawn_at, self._cards = size, sorted(cards, key=_in_order)
        return self._cards

    def _offered(self, cards: list[Pick]) -> list[Pick]:
        if words := self.search.words.casefold().split():
            return [card for card in cards if all(word in _searched(card.face) for word in words)]
        if self._kind:
            of_kind = (card for card in cards if card.face.name == self._kind)
            return [card._replace(face=card.face._replace(name="", text="")) for card in of_kind]
        return self._kinds(cards) if cards[0].face.by_kind else cards

    def _kinds(self, cards: list[Pick]) -> list[Pick]:
        kinds = []
        for name, group in groupby(cards, lambda card: card.face.name):
            first, *others = group
            face = first.face._replace(note="")
            kinds.append(
                Pick(f"kind:{name}", face, partial(self._show, name)) if others else first._replace(face=face)
            )
        return kinds

    def draw(self, c: Canvas, board: Rect) -> None:
        cards = self._all(c.u(PICTURE))
        offered, by_kind, gap = self._offered(cards), cards[0].face.by_kind, c.u(GAP)
        across, down = c.u(_width(cards[0].face)) + gap, c.u(TALL) + gap
        # A search leaves the panel as it is, so that its field stays under the pointer.
        unsearched = self._kinds(cards) if by_kind else cards
        wanted = max(len(unsearched), c.u(NARROWEST) // across)
        columns = max(1, min(wanted, (board.w - c.u(24)) // across))
        most = len(offered if self._kind else unsearched)
        rows = max(1, min(-(-most // columns), (board.h - c.u(HEAD + 70)) // down))
        size = columns * across + c.u(16), rows * down + c.u(HEAD + 6)
        box = clear_of(c, c.tip_clear_of, size, board)
        c.spot(Spot("picker", box, focusable=False))
        c.panel(box, FELT, GOLD, 10)
        area = Rect(box.x + c.u(10), box.y + c.u(HEAD), columns * across - gap, rows * down - gap)
        placed = self._pager.grid(c, area, offered, columns, down - gap, gap)
        self._draw_head(c, Rect(area.x, box.y + c.u(8), area.w, c.u(30)))
        keys = iter("123456789")
        for pick, rect in placed:
            _draw_pick(c, rect, pick, next(keys, ""))
        if not offered:
            why = f"No “{self.search.words}” can come now: it is out already, or not in this deck."
            c.text(why, (area.centerx, area.y + down // 2), 17, RED, "text", "center", area.w)

    def _draw_head(self, c: Canvas, head: Rect) -> None:
        field = Rect(0, head.y, c.u(124), head.h).move_to(right=head.right)
        self.search.draw(c, field, "s")
        heading, pager, buttons = self._heading, self._pager, []
        if self._kind:
            heading = f"{self._kind}: with its entry towards you, where are its exits?"
            buttons.append(Choice("kinds", "Back", partial(self._show, ""), key="backspace"))
        if pager.pages > 1:
            buttons.append(
                Choice("page", f"Page {pager.page + 1} of {pager.pages}", self._turn_page, key="space")
            )
        room = c.row(buttons, Rect(head.topleft, (field.x - c.u(8) - head.x, head.h))).x - c.u(8) - head.x
        size = c.size_to_fit(heading, 18, "bold", room, 14)
        tall = len(c.lines(heading, room, size, "bold")) * c.leading(size)
        c.paragraph(heading, (head.x + c.u(2), head.centery - tall // 2), room, size, INK, "bold")


def _width(face: Face) -> int:
    if face.by_kind:
        return TILE_WIDTH
    return TABLE_WIDTH if face.table else CARD_WIDTH


def _draw_pick(c: Canvas, rect: Rect, pick: Pick, key: str) -> None:
    face, room = pick.face, rect.w - c.u(4)
    names = c.lines(face.name, room, 12, "bold", most=2) if face.name else ()
    notes = c.lines(face.note, room, 12.5) if face.note else ()
    tip = None
    if face.text or len(names + notes) > 2:  # Any other tip would only hide its neighbours.
        tip = Tip(face.name or "Exits", [face.note, face.text])
    if len(names + notes) > 2:
        notes = ()
    lit = c.spot(Spot(pick.id, rect, pick.action, tip, key))
    c.plate(rect, lit=lit)
    if face.picture:
        with c.clipped(rect):
            c.blit(face.picture, (rect.centerx, rect.y + c.u(5 + PICTURE / 2)), "center")
        y = rect.y + c.u(PICTURE + 15)
    else:
        y = rect.y + c.u(13)
    for line in names:
        c.text(line, (rect.centerx, y), 14, INK, "bold", "center", room, least=12)
        y += c.u(LINE)
    for line in notes:
        c.text(line, (rect.centerx, y), 12.5, DIM if names else INK, "text", "center", room)
        y += c.u(LINE)
    for number, (what, says) in enumerate(face.table):
        middle = y + c.u(5 + number * (LINE + 1))
        c.text(what, (rect.x + c.u(5), middle), 13, DIM, "text", "midleft")
        c.text(says, (rect.right - c.u(5), middle), 13, INK, "bold", "midright")
    if key:
        c.panel(Rect(rect.x + c.u(2), rect.y + c.u(2), c.u(16), c.u(19)), HOVER if lit else RAISED, None, 3)
        c.cap(key, (rect.x + c.u(3), rect.y + c.u(11)))


def _searched(face: Face) -> str:
    return f"{face.name} {face.note}".casefold()


def _in_order(pick: Pick) -> list[list[str]]:
    """Alphabetical, with 9 before 10."""
    parts = (part.casefold().split() for part in (pick.face.name, pick.face.note))
    return [[word.zfill(6) if word.isdecimal() else word for word in words] for words in parts]
