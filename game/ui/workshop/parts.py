"""The kinds of field that a form is described with. Each draws itself and changes the draft."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any, ClassVar

from pygame import Rect

from game.content.reading import Raw
from game.content.schema import Pack
from game.engine.errors import GameError
from game.render.colours import BLACK, DIM, GOLD, INK, Rgb
from game.ui.canvas import Action, Canvas, Choice, Spot, Tip
from game.ui.dialogs import Ask
from game.ui.field import Field
from game.ui.paging import abreast
from game.ui.tiles.form import stepper
from game.ui.workshop.bench import plate
from game.ui.workshop.chooser import Chooser, Offer, Offers
from game.ui.workshop.draft import Sheet
from game.ui.workshop.paragraph import Paragraph, Wrapping

LABEL, ROW, LEAST_ROW, NOTE, GAP, LEAST_FILL = 138, 46, 36, 22, 8, 170  # Units.


@dataclass(frozen=True)
class Part:
    field: str
    label: str
    about: str = ""
    _: KW_ONLY
    icon: str = ""
    when: Callable[[Raw], object] = lambda _: True  # It is shown only while this holds.
    half: ClassVar[bool] = False  # Two go side by side.
    noted: ClassVar[bool] = True  # False if it shows `about` itself.
    fills: ClassVar[bool] = False  # It takes the rest of the page, and has no label.

    def draw(self, c: Canvas, rect: Rect, sheet: Sheet) -> None:
        raise NotImplementedError

    def growth(self, c: Canvas, width: int, sheet: Sheet) -> int:
        """The pixels that it would like beyond the height of a row."""
        return 0

    def limit(self, sheet: Sheet, kind: str, otherwise: int) -> int:
        """As the pack's schema has it."""
        field = sheet.model.model_fields.get(self.field)
        bounds = field.metadata if field else ()
        return next((getattr(bound, kind) for bound in bounds if hasattr(bound, kind)), otherwise)


def form_height(c: Canvas, width: int, parts: Sequence[Part], sheet: Sheet) -> int:
    """With every note shown, and all the room that each part would like."""
    return sum(
        c.u(ROW) + _note_height(c, row) + row[0].growth(c, width - c.u(LABEL), sheet)
        for row in _rows(parts, sheet)
    )


def draw_form(c: Canvas, area: Rect, parts: Sequence[Part], sheet: Sheet) -> None:
    """When space is short the rows close up, and then what a field means is left to its tip."""
    rows, y = _rows(parts, sheet), area.y
    filler = rows.pop()[0] if rows[-1][0].fills else None
    if rows:
        room = area.h + c.u(GAP) - (c.u(LEAST_FILL) if filler else 0)
        spare = max(0, room - len(rows) * c.u(LEAST_ROW))
        growths = [min(spare, row[0].growth(c, area.w - c.u(LABEL), sheet)) for row in rows]
        notes = [_note_height(c, row) for row in rows]
        if sum(growths) + sum(notes) > spare:
            notes = [0] * len(rows)
        pitch = min(c.u(ROW), (room - sum(growths) - sum(notes)) // len(rows))
        for row, growth, note in zip(rows, growths, notes, strict=True):
            for part, x in zip(row, (area.x, area.centerx + c.u(8)), strict=False):
                place = Rect(x, y, area.w // 2 - c.u(8) if part.half else area.w, pitch - c.u(GAP))
                _draw_label(c, place, part, noted=bool(note))
                part.draw(c, Rect(x + c.u(LABEL), y, place.w - c.u(LABEL), place.h + growth), sheet)
            y += pitch + growth + note
    if filler:
        filler.draw(c, Rect(area.x, y, area.w, area.bottom - y), sheet)


def _note_height(c: Canvas, row: Sequence[Part]) -> int:
    return c.u(NOTE) if any(part.about and part.noted for part in row) else 0


def _draw_label(c: Canvas, place: Rect, part: Part, *, noted: bool) -> None:
    label = Rect(place.topleft, (c.u(LABEL), place.h))
    x = c.icon(part.icon, 19, label.midleft, "midleft").right + c.u(6) if part.icon else label.x
    c.text(part.label, (x, label.centery), 16, INK, "bold", "midleft", label.right - x)
    if part.about and part.noted:
        c.spot(Spot(f"about:{part.field}", label, tip=Tip(part.label, [part.about]), focusable=False))
        if noted:
            c.text(part.about, (place.x, place.bottom + c.u(2)), 14, DIM, "italic", room=place.w)


def _rows(parts: Sequence[Part], sheet: Sheet) -> list[list[Part]]:
    rows: list[list[Part]] = []
    for part in (part for part in parts if part.when(sheet.values)):
        if part.half and rows and len(rows[-1]) == 1 and rows[-1][0].half:
            rows[-1].append(part)
        else:
            rows.append([part])
    return rows


def slot(
    c: Canvas,
    rect: Rect,
    name: str,
    held: Sequence[Offer],
    empty: str,
    action: Action,
    tip: Tip,
    ink: Rgb = DIM,
) -> None:
    """A button that shows what has been chosen or, in `ink`, the words for `empty`."""
    plate(c, Spot(name, rect, action, tip))
    x, end, size = rect.x + c.u(5), rect.right - c.u(26), rect.h - c.u(6)
    for offer in held[: (end - x) // 2 // size or 1]:
        x = c.blit(offer.picture(size), (x, rect.centery), "midleft").right + c.u(2)
    words = ", ".join(offer.name for offer in held) or empty
    c.text(words, (x + c.u(4), rect.centery), 16, INK if held else ink, "text", "midleft", end - x - c.u(4))
    c.icon("chevron-down", 15, (end + c.u(13), rect.centery), colour=DIM)


@dataclass(frozen=True)
class Words(Part):
    noted = False
    entry: ClassVar[type[Field]] = Field

    def draw(self, c: Canvas, rect: Rect, sheet: Sheet) -> None:
        draft, path = sheet.draft, (*sheet.path, self.field)

        def typed() -> None:
            draft.change(sheet.path, {self.field: draft.fields[path].words.strip()}, typed=True)

        if path not in draft.fields:
            limit = self.limit(sheet, "max_length", 40)
            draft.fields[path] = self.entry(sheet.app, self.field, "", self.about, limit, typed)
        if (field := draft.fields[path]).words.strip() != sheet.values[self.field].strip():
            field.set(sheet.values[self.field])
        field.draw(c, rect)


@dataclass(frozen=True)
class Prose(Words):
    entry = Paragraph

    def growth(self, c: Canvas, width: int, sheet: Sheet) -> int:
        wrapping = Wrapping(c, sheet.values[self.field], width)
        return (len(wrapping.lines) - 1) * wrapping.leading


@dataclass(frozen=True)
class Count(Part):
    step: int = 1
    half = True

    def draw(self, c: Canvas, rect: Rect, sheet: Sheet) -> None:
        least, most, now = self.limit(sheet, "ge", 0), self.limit(sheet, "le", 40), sheet.values[self.field]

        def typed(words: str) -> None:
            if not (words.isdecimal() and least <= int(words) <= most):
                raise GameError(f"give a whole number from {least} to {most}")
            sheet.set(self.field, int(words))

        pick = partial(sheet.set, self.field)
        stepper(c, rect, self.field, now, most, pick, least=least, step=self.step, figure=62)
        middle = Rect(rect.x + c.u(35), rect.y, c.u(56), rect.h)
        ask = partial(Ask, sheet.app, self.label, str(now), typed, limit=5)
        tip = Tip(self.label, [self.about], hint="Click to type a number.")
        if c.spot(Spot(self.field, middle, lambda: sheet.app.open(ask()), tip)):
            c.surface.fill(GOLD, (middle.x + c.u(8), middle.bottom - c.u(4), middle.w - c.u(16), 1))


@dataclass(frozen=True)
class Switch(Part):
    half = True

    def draw(self, c: Canvas, rect: Rect, sheet: Sheet) -> None:
        on = sheet.values[self.field]
        flip = partial(sheet.set, self.field, not on)
        choice = Choice(
            self.field, "Yes" if on else "No", flip, "check" if on else "", about=self.about, on=on
        )
        c.button(choice, Rect(rect.topleft, (c.u(126), rect.h)))


@dataclass(frozen=True, kw_only=True)
class OneOf(Part):
    offered: Mapping[str, Any]
    why_not: Callable[[Raw, Any], str] = lambda *_: ""  # Given the whole draft, and a value.

    def draw(self, c: Canvas, rect: Rect, sheet: Sheet) -> None:
        now, choices = sheet.values[self.field], []
        for label, value in self.offered.items():
            on = value == now or (isinstance(value, list) and isinstance(now, list))
            pick = partial(sheet.set, self.field, now if on else value)
            why_not = "" if on else self.why_not(sheet.draft.values, value)
            choices.append(Choice(f"{self.field}:{label}", f"  {label}  ", pick, why_not=why_not, on=on))
        c.row(choices, rect, align="left")


@dataclass(frozen=True, kw_only=True)
class Pick(Part):
    offers: Callable[[Pack], Offers]
    empty: str = ""  # What it means to choose nothing, if that is allowed.

    def held(self, sheet: Sheet) -> list[Any]:
        return [sheet.values[self.field]]

    def choose(self, sheet: Sheet) -> None:
        self.ask(sheet, self.label, partial(self.held, sheet), partial(sheet.set, self.field))

    def ask(
        self,
        sheet: Sheet,
        title: str,
        held: Callable[[], list[Any]],
        pick: Callable[[Any], object],
        *,
        several: bool = False,
    ) -> None:
        none = [Choice("none", self.empty, partial(pick, None), "close")] if self.empty else []
        sheet.app.open(
            Chooser(sheet.app, title, self.offers(sheet.draft.cards), held, pick, none, several=several)
        )

    def draw(self, c: Canvas, rect: Rect, sheet: Sheet) -> None:
        offers = self.offers(sheet.draft.cards)
        held = [offers[key] for key in self.held(sheet) if key in offers]
        whole = ", ".join(offer.name for offer in held) if len(held) > 2 else ""  # The slot may cut it short.
        tip = Tip(self.label, [self.about, whole])
        slot(c, rect, self.field, held, self.empty, partial(self.choose, sheet), tip)


@dataclass(frozen=True, kw_only=True)
class Several(Pick):
    optional: bool = False  # Choosing nothing leaves the field out, which is not the same as an empty list.

    def held(self, sheet: Sheet) -> list[Any]:
        return sheet.values[self.field] or []

    def choose(self, sheet: Sheet) -> None:
        def toggle(key: Any) -> None:
            held = self.held(sheet)
            now = [other for other in held if other != key] if key in held else [*held, key]
            if key is None:
                now = []
            if len(now) > (most := self.limit(sheet, "max_length", 40)):
                raise GameError(f"there is room for {most}")
            sheet.set(self.field, now or (None if self.optional else []))

        self.ask(sheet, self.label, partial(self.held, sheet), toggle, several=True)


@dataclass(frozen=True, kw_only=True)
class Faces(Pick):
    """A row for each face of a d6. With `gaps`, some may be blank while others are not."""

    gaps: bool = False

    def _set(self, sheet: Sheet, face: int, key: Any) -> None:
        faces = list(sheet.values[self.field] or [""] * 6)
        faces[face] = key or ""
        if not self.gaps:
            faces = [each or key for each in faces] if key else []
        sheet.set(self.field, faces if any(faces) else None)

    def draw(self, c: Canvas, rect: Rect, sheet: Sheet) -> None:
        offers, places = self.offers(sheet.draft.cards), abreast(rect, 6, c.u(4))
        for face, key in enumerate(sheet.values[self.field] or [""] * 6):
            place, offer = places[face], offers.get(key)
            title = f"On a {face + 1}"
            ask = partial(self.ask, sheet, title, [key].copy, partial(self._set, sheet, face))
            tip = Tip(f"{title}: {offer.name if offer else 'nothing'}", [self.about])
            plate(c, Spot(f"{self.field}:{face + 1}", place, ask, tip))
            die = Rect(0, 0, c.u(20), c.u(20)).move_to(midright=(place.centerx - c.u(7), place.centery))
            c.panel(die, INK, None, 4)
            c.text(str(face + 1), die.move(0, -c.u(1)).center, 14, BLACK, "numerals", "center")
            beside = die.right + c.u(5), die.centery
            if offer:
                c.blit(offer.picture(min(c.u(32), place.h - c.u(6))), beside, "midleft")
            else:
                c.icon("plus", 14, (beside[0] + c.u(6), beside[1]), "midleft", DIM)
