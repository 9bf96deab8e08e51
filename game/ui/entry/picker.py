"""The cards that a draw can still bring, to be picked from."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.prompt import Prompt
from game.render.colours import DIM, EDGE, GOLD, HOVER, INK, RAISED, RED
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.entry.wording import Face, Wording
from game.ui.field import Field
from game.ui.play.tabletop import FELT

WIDE, TALL, PICTURE = 106, 102, 56


class Picker:
    def __init__(
        self, app: App, prompt: Prompt, wording: Wording, heading: str, enter: Callable[[str], None]
    ) -> None:
        self._prompt, self._wording, self._heading, self._enter = prompt, wording, heading, enter
        self._app, self._page = app, 0
        self.search = Field(
            app, "find-card", hint="Find a card  (S)", limit=40, changed=lambda: self._turn(0)
        )
        self._faces: tuple[int, list[tuple[str, Face]]] = (0, [])

    def _turn(self, page: int) -> None:
        self._page = page

    def _found(self, size: int) -> list[tuple[str, Face]]:
        if self._faces[0] != size:
            faces = [
                (option.id, self._wording.face(option.value, size)) for option in self._prompt.options[1:]
            ]
            self._faces = size, sorted(faces, key=lambda entry: _in_order(entry[1]))
        words = self.search.words.casefold().split()
        return [
            (card, face)
            for card, face in self._faces[1]
            if all(word in f"{face.name} {face.note}".casefold() for word in words)
        ]

    def draw(self, c: Canvas, board: Rect) -> None:
        found, wide, tall = self._found(c.u(PICTURE)), c.u(WIDE), c.u(TALL)
        columns = max(1, (board.w - c.u(32)) // wide)
        rows = max(1, min(-(-len(self._faces[1]) // columns), (board.h - c.u(120)) // tall))
        pages = max(1, -(-len(found) // (rows * columns)))
        page = self._page = min(self._page, pages - 1)
        box = Rect(0, 0, columns * wide + c.u(16), rows * tall + c.u(54))
        box.midbottom = board.centerx, board.bottom - c.u(8)
        c.spot(
            Spot(
                "picker",
                box,
                focusable=False,
                wheel=lambda by: self._turn(max(0, page + (by < 0) - (by > 0))),
            )
        )
        c.panel(box, FELT, GOLD, 10)
        head = Rect(box.x + c.u(12), box.y + c.u(9), box.w - c.u(23), c.u(30))
        field = Rect(0, head.y, c.u(160), head.h).move_to(right=head.right)
        self.search.draw(c, field, "s")
        end = field.x - c.u(8)
        if pages > 1:
            more = Choice(
                "page", f"Page {page + 1} of {pages}", partial(self._turn, (page + 1) % pages), key="space"
            )
            end = c.row([more], Rect(head.topleft, (end - head.x, head.h))).x - c.u(8)
        size = 18 if c.width(self._heading, 18, "bold") <= end - head.x else 14
        tall_heading = len(c.lines(self._heading, end - head.x, size, "bold")) * c.leading(size)
        c.paragraph(
            self._heading, (head.x, head.centery - tall_heading // 2), end - head.x, size, INK, "bold"
        )
        for number, (card, face) in enumerate(found[page * rows * columns :][: rows * columns]):
            row, column = divmod(number, columns)
            at = box.x + c.u(10) + column * wide, head.bottom + c.u(8) + row * tall
            self._draw_card(
                c, Rect(at, (wide - c.u(4), tall - c.u(4))), card, face, str(number + 1) * (number < 9)
            )
        if not found:
            why = f"No “{self.search.words}” can come now: it is out already, or not in this deck."
            c.text(why, (box.centerx, head.bottom + tall // 2), 17, RED, "text", "center", head.w)

    def _draw_card(self, c: Canvas, rect: Rect, card: str, face: Face, key: str) -> None:
        room, tip = rect.w - c.u(4), None
        long_name = c.width(face.name, 14, "bold") > room
        if face.text or c.width(face.note, 13) > room:  # Any other tip would only hide its neighbours.
            tip = Tip(face.name, [line for line in (face.note, face.text) if line])
        lit = c.spot(Spot(f"card:{card}", rect, partial(self._enter, card), tip, key))
        c.panel(rect, HOVER if lit else RAISED, GOLD if lit else EDGE)
        with c.clipped(rect):
            c.blit(face.picture, (rect.centerx, rect.y + c.u(4 + PICTURE / 2)), "center")
        lines = [(face.name, INK), (face.note, DIM)]
        if long_name:
            lines = [(line, INK) for line in c.lines(face.name, room, 14, "bold")[:2]]
        for number, (line, colour) in enumerate(lines):
            at = rect.centerx, rect.y + c.u(PICTURE + 15 + 15 * number)
            c.text(
                line,
                at,
                14 if colour is INK else 13,
                colour,
                "bold" if colour is INK else "text",
                "center",
                room,
            )
        if key:
            c.cap(key, (rect.x + c.u(3), rect.y + c.u(12)))


def _in_order(face: Face) -> list[list[str]]:
    """Alphabetical, with 9 before 10."""
    parts = (part.casefold().split() for part in (face.name, face.note))
    return [[word.zfill(6) if word.isdecimal() else word for word in words] for words in parts]
