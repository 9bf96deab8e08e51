"""A list within a form, such as a quest's objectives: a slip for each, which opens a form of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import Rect

from game.content.fields import Entry
from game.content.reading import Raw
from game.content.schema import Pack
from game.render.colours import DIM, INK
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Dialog
from game.ui.paging import Pager
from game.ui.workshop.bench import plate
from game.ui.workshop.chooser import Offer
from game.ui.workshop.draft import Sheet
from game.ui.workshop.parts import Part, Pick, draw_form, form_height

_WIDE = 680  # Units, of a slip's own form.


@dataclass(frozen=True, kw_only=True)
class Slips(Part):
    model: type[Entry]
    parts: Sequence[Part]
    starts: dict[str, Raw | Pick]  # Each button's new slip, or the part that is asked for first.
    summary: Callable[[Pack, Raw], Offer]
    pager: Pager = field(default_factory=lambda: Pager("slips"))
    fills = True

    def _add(self, sheet: Sheet, start: Raw | Pick) -> None:
        if isinstance(start, Pick):
            start.ask(sheet, start.label, list, lambda key: self._add(sheet, {start.field: key}))
            return
        slips = sheet.values[self.field]
        sheet.set(self.field, [*slips, self.model(**start).model_dump(mode="json")])
        self.pager.wanted = len(slips)
        self._open(sheet, len(slips))

    def _open(self, sheet: Sheet, at: int) -> None:
        inner = sheet._replace(model=self.model, path=(*sheet.path, self.field, at))
        sheet.app.open(SlipForm(inner, self))

    def draw(self, c: Canvas, rect: Rect, sheet: Sheet) -> None:
        slips, most = sheet.values[self.field], self.limit(sheet, "max_length", 12)
        head = Rect(rect.topleft, (rect.w, c.u(34)))
        full = f"There is room for {most}." if len(slips) >= most else ""
        adds = [
            Choice(f"add:{label}", label, partial(self._add, sheet, start), "plus", why_not=full)
            for label, start in self.starts.items()
        ]
        c.row(adds, head, align="left")
        top = c.paragraph(self.about, (rect.x, head.bottom + c.u(4)), rect.w, 14, DIM, "italic") + c.u(8)
        area = Rect(rect.x, top, rect.w, rect.bottom - top)
        for at, place in self.pager.grid(c, area, range(len(slips)), 1, c.u(54), c.u(6)):
            offer = self.summary(sheet.draft.cards, slips[at])
            slip, tip = Rect(place.topleft, (place.w - c.u(42), place.h)), Tip(offer.name, [offer.about])
            plate(c, Spot(f"slip:{at}", slip, partial(self._open, sheet, at), tip))
            x = c.blit(offer.picture(c.u(44)), (slip.x + c.u(6), slip.centery), "midleft").right + c.u(10)
            room = slip.right - x - c.u(36)
            c.text(offer.name, (x, slip.y + c.u(6)), 17, INK, "bold", room=room)
            c.text(offer.about, (x, slip.y + c.u(28)), 15, DIM, room=room)
            c.icon("pencil", 16, (slip.right - c.u(18), slip.centery), colour=DIM)
            rest = partial(sheet.set, self.field, [*slips[:at], *slips[at + 1 :]])
            bin_ = Rect(0, 0, c.u(36), c.u(36)).move_to(midright=place.midright)
            c.button(Choice(f"remove:{at}", "Take it out", rest, "trash"), bin_, labelled=False, flat=True)
        self.pager.draw(c, head)


class SlipForm(Dialog):
    def __init__(self, sheet: Sheet, slips: Slips) -> None:
        super().__init__(sheet.app)
        self._sheet, self._slips = sheet, slips

    def draw(self, c: Canvas) -> None:
        sheet, parts = self._sheet, self._slips.parts
        self.title = self._slips.summary(sheet.draft.cards, sheet.values).name
        inside = self.frame(c, _WIDE, form_height(c, c.u(_WIDE - 44), parts, sheet) + c.u(48))
        draw_form(c, Rect(inside.topleft, (inside.w, inside.h - c.u(48))), parts, sheet)
        done = Choice("done", "Done", self.app.dismiss, "check", "return", primary=True)
        c.row([done], Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(36)))
