"""Small layers over a screen: messages, questions and menus."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil

import pygame
from pygame import Event, Rect

from game.engine.errors import GameError
from game.render import art
from game.render.colours import DIM, GOLD, HOVER, INK, RED
from game.ui.app import App, Screen
from game.ui.canvas import Action, Canvas, Choice, Point, Spot, Tip, sentence
from game.ui.field import Field
from game.ui.paging import Scroll
from game.ui.tips import BOTTOM_BAR


class Dialog(Screen):
    def __init__(self, app: App, title: str = "") -> None:
        self.app, self.title = app, title

    def frame(self, c: Canvas, width: float, height: int) -> Rect:
        """Draws the box for `height` pixels of content, and returns where the content goes."""
        c.surface.fill((110, 110, 110), None, pygame.BLEND_RGB_MULT)
        box = Rect(0, 0, c.u(width), height + c.u(82)).move_to(center=c.rect.center)
        box = box.clip(c.rect.inflate(-c.u(20), -c.u(20)))
        c.panel(box, radius=10)
        c.text(self.title, (box.x + c.u(22), box.y + c.u(31)), 22, GOLD, "title", "midleft", box.w - c.u(80))
        corner = Rect(box.right - c.u(46), box.y + c.u(15), c.u(32), c.u(32))
        close = Choice("close", "Close", self.cancel, "close", "escape")
        c.button(close, corner, labelled=False, flat=True)
        return Rect(box.x + c.u(22), box.y + c.u(62), box.w - c.u(44), box.h - c.u(82))

    def cancel(self) -> None:
        """What its Close button does."""
        self.app.dismiss()

    def then(self, action: Action) -> Action:
        """An action that first closes this dialog."""

        def act() -> None:
            self.app.dismiss()
            action()

        return act

    def closing(self, choice: Choice) -> Choice:
        return choice._replace(action=self.then(choice.action))


def safe_answer(name: str, label: str) -> Choice:
    """The answer to a Message that changes nothing, and that Enter gives."""
    return Choice(name, label, lambda: None, key="return", primary=True)


class Message(Dialog):
    def __init__(self, app: App, title: str, words: str, choices: Sequence[Choice] = ()) -> None:
        super().__init__(app, title)
        self.words = sentence(words)
        self._choices = choices or [safe_answer("ok", "All right")]

    def draw(self, c: Canvas) -> None:
        height = len(c.lines(self.words, c.u(560 - 44), 17)) * c.leading(17)
        inside = self.frame(c, 560, height + c.u(56))
        c.paragraph(self.words, inside.topleft, inside.w, 17)
        c.row([*map(self.closing, self._choices)], Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(36)))


class Reading(Dialog):
    """Text of any length, to scroll through."""

    scrolls = True

    def __init__(self, app: App, title: str, words: str) -> None:
        super().__init__(app, title)
        self.words, self._scroll = words, Scroll("reading")

    def draw(self, c: Canvas) -> None:
        lines, tall = c.lines(self.words, c.u(680 - 64), 17), c.leading(17)
        inside = self.frame(c, 680, len(lines) * tall)
        fits = inside.h // tall
        first = self._scroll.draw(c, inside, fits, len(lines), 3)
        for number, line in enumerate(lines[first : first + fits]):
            c.text(line, (inside.x, inside.y + number * tall), 17)

    def handle(self, event: Event, key: str) -> None:
        self._scroll.top += {"up": -2, "down": 2, "page up": -15, "page down": 15}.get(key, 0)


class Ask(Dialog):
    """Asks for a line of text. If `answer` refuses it with a GameError, the dialog stays and says why."""

    def __init__(
        self,
        app: App,
        title: str,
        words: str,
        answer: Callable[[str], object],
        *,
        limit: int,
        empty: bool = False,
    ) -> None:
        super().__init__(app, title)
        self._field, self._answer, self._empty = Field(app, "answer", words, limit=limit), answer, empty
        self._trouble = ""

    def opened(self) -> None:
        self._field.focus()

    def _accept(self) -> None:
        try:
            self._answer(self._field.words.strip())
        except GameError as error:
            self._trouble = sentence(f"{error}.")
            self._field.focus()
        else:
            self.app.dialogs.remove(self)
            self.app.typing = None

    def draw(self, c: Canvas) -> None:
        inside = self.frame(c, 560, c.u(92))
        self._field.draw(c, Rect(inside.topleft, (inside.w, c.u(38))))
        foot = Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(36))
        blank = "" if self._empty or self._field.words.strip() else "Type something first."
        accept = Choice("accept", "Keep", self._accept, "check", "return", why_not=blank, primary=True)
        end = c.row([accept], foot).x
        c.text(self._trouble, foot.midleft, 15, RED, "text", "midleft", end - foot.x - c.u(8))


class Menu(Dialog):
    """A list that opens at a point. Each row says what it does, or why it cannot."""

    def __init__(self, app: App, choices: Sequence[Choice], at: Point) -> None:
        super().__init__(app)
        numbers = iter("123456789")
        self.choices = [choice._replace(key=choice.key or next(numbers, "")) for choice in choices]
        self._at, self._box = at, Rect()
        self._pictured = any(choice.icon or choice.picture for choice in choices)

    def draw(self, c: Canvas) -> None:
        notes = [choice.why_not or choice.about for choice in self.choices]
        longest = max(
            *(c.width(choice.label, 16, "bold") + c.u(30) for choice in self.choices),
            *(c.width(note, 14) for note in notes),
        )
        tall, pad = c.u(44 if any(notes) else 34), c.u(5)
        columns = ceil(len(self.choices) / ((c.rect.h - c.u(40)) // tall))
        rows = ceil(len(self.choices) / columns)
        wide = min(longest + c.u(84), c.u(500), (c.rect.w - c.u(30)) // columns)
        self._box = Rect(self._at, (wide * columns + 2 * pad, tall * rows + 2 * pad))
        if self._box.bottom > c.rect.bottom - c.u(BOTTOM_BAR) and self._box.h < self._at[1]:
            self._box.bottom = self._at[1]
        self._box.clamp_ip(c.rect.inflate(-c.u(12), -c.u(12)))
        c.panel(self._box, rim=DIM)
        first = Rect(self._box.x + pad, self._box.y + pad, wide, tall)
        for number, choice in enumerate(self.choices):
            column, row = divmod(number, rows)
            self._draw_row(c, choice, first.move(column * wide, row * tall))

    def _draw_row(self, c: Canvas, choice: Choice, rect: Rect) -> None:
        note = choice.why_not or choice.about
        tip = Tip(choice.label, [choice.about], choice.why_not) if choice.why_not and choice.about else None
        action = None if choice.why_not else self.then(choice.action)
        if (c.spot(Spot(choice.id, rect, action, tip, choice.key)) and action) or choice.on:
            c.panel(rect, HOVER, GOLD if choice.on else None, 4)
        ink, middle = DIM if choice.why_not else INK, (rect.x + c.u(23), rect.centery)
        if choice.picture:
            c.blit(art.faded(choice.picture, 0.4) if choice.why_not else choice.picture, middle, "center")
        elif choice.icon:
            c.icon(choice.icon, 20, middle, colour=ink)
        x = rect.x + c.u(46 if self._pictured else 14)
        room = rect.right - x - c.u(32)
        c.text(choice.label, (x, rect.centery - c.u(9 if note else 0)), 16, ink, "bold", "midleft", room)
        if note:
            colour = RED if choice.why_not else DIM
            c.text(note, (x, rect.centery + c.u(10)), 14, colour, "text", "midleft", room)
        if choice.key and action:
            c.cap(choice.key, (rect.right - c.u(8), rect.centery), anchor="midright")

    def handle(self, event: Event, key: str) -> None:
        outside = (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button <= pygame.BUTTON_RIGHT  # The wheel's notches count as buttons too.
            and not self._box.collidepoint(self.app.pointer)
        )
        if key == "escape" or outside:
            self.app.dismiss()


def pick_one(
    c: Canvas,
    rect: Rect,
    name: str,
    about: str,
    offered: Mapping[str, object],
    now: object,
    pick: Callable[..., object],
) -> None:
    """A setting: its name and one sentence on the left, and its values on the right."""

    choices = [
        Choice(f"{name}:{label}", label, partial(pick, value), on=value == now)
        for label, value in offered.items()
    ]
    used = c.row(choices, Rect(rect.x, rect.y + c.u(5), rect.w, c.u(32)))
    c.text(name, rect.topleft, 17, INK, "bold")
    c.paragraph(about, (rect.x, rect.y + c.u(21)), used.x - rect.x - c.u(12), 14, DIM)
