"""Small layers over a screen: messages, menus and the list of keys."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event, Rect

from game.engine.errors import GameError
from game.render import art
from game.render.colours import DIM, GOLD, HOVER, INK, RED
from game.ui.app import App, Screen
from game.ui.canvas import Action, Canvas, Choice, Point, Spot, Tip, key_cap, sentence
from game.ui.field import Field


class Dialog(Screen):
    def __init__(self, app: App, title: str = "") -> None:
        self.app, self.title = app, title

    def frame(self, c: Canvas, width: float, height: int) -> Rect:
        """Draws the box for `height` pixels of content, and returns where the content goes."""
        c.surface.fill((110, 110, 110), None, pygame.BLEND_RGB_MULT)
        box = (
            Rect(0, 0, c.u(width), height + c.u(82))
            .move_to(center=c.rect.center)
            .clip(c.rect.inflate(-c.u(20), -c.u(20)))
        )
        c.panel(box, radius=10)
        c.text(self.title, (box.x + c.u(22), box.y + c.u(31)), 22, GOLD, "title", "midleft", box.w - c.u(80))
        corner = Rect(box.right - c.u(46), box.y + c.u(15), c.u(32), c.u(32))
        c.button(
            Choice("close", "Close", self.app.dismiss, "close", "escape"), corner, labelled=False, flat=True
        )
        return Rect(box.x + c.u(22), box.y + c.u(62), box.w - c.u(44), box.h - c.u(82))

    def closing(self, choice: Choice) -> Choice:
        def act() -> None:
            self.app.dismiss()
            choice.action()

        return choice._replace(action=act)


class Message(Dialog):
    def __init__(self, app: App, title: str, words: str, choices: Sequence[Choice] = ()) -> None:
        super().__init__(app, title)
        self.words = sentence(words)
        self._choices = choices or [Choice("ok", "All right", lambda: None, key="return", primary=True)]

    def draw(self, c: Canvas) -> None:
        height = len(c.lines(self.words, c.u(560 - 44), 17)) * c.leading(17)
        inside = self.frame(c, 560, height + c.u(56))
        c.paragraph(self.words, inside.topleft, inside.w, 17)
        c.row([*map(self.closing, self._choices)], Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(36)))


class Reading(Dialog):
    """Text of any length, to scroll through."""

    def __init__(self, app: App, title: str, words: str) -> None:
        super().__init__(app, title)
        self.words, self.scroll = words, 0.0

    def draw(self, c: Canvas) -> None:
        lines, tall = c.lines(self.words, c.u(680 - 64), 17), c.leading(17)
        inside = self.frame(c, 680, len(lines) * tall)
        fits = inside.h // tall
        self.scroll = max(0, min(self.scroll, len(lines) - fits))
        c.spot(
            Spot("reading", inside, wheel=lambda turned: setattr(self, "scroll", self.scroll - 3 * turned))
        )
        for number, line in enumerate(lines[int(self.scroll) : int(self.scroll) + fits]):
            c.text(line, (inside.x, inside.y + number * tall), 17)
        c.scrollbar("reading-bar", inside, self.scroll, fits, len(lines), partial(setattr, self, "scroll"))

    def handle(self, event: Event, key: str) -> None:
        self.scroll += {"up": -2, "down": 2, "page up": -15, "page down": 15}.get(key, 0)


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
        blank = "Type something first." * (not self._empty and not self._field.words.strip())
        end = c.row(
            [Choice("accept", "Keep", self._accept, "check", "return", why_not=blank, primary=True)], foot
        ).x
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
        wide = max(
            max(c.width(ch.label, 16, "bold") + c.u(30), c.width(note, 14))
            for ch, note in zip(self.choices, notes, strict=True)
        )
        tall, pad = c.u(44 if any(notes) else 34), c.u(5)
        columns = -(-len(self.choices) // ((c.rect.h - c.u(40)) // tall))
        rows, wide = (
            -(-len(self.choices) // columns),
            min(wide + c.u(84), c.u(500), (c.rect.w - c.u(30)) // columns),
        )
        self._box = Rect(self._at, (wide * columns + 2 * pad, tall * rows + 2 * pad))
        if self._box.bottom > c.rect.bottom:
            self._box.bottom = self._at[1]
        self._box.clamp_ip(c.rect.inflate(-c.u(12), -c.u(12)))
        c.panel(self._box, rim=DIM)
        for number, (choice, note) in enumerate(zip(self.choices, notes, strict=True)):
            column, row = divmod(number, rows)
            self._row(
                c,
                choice,
                note,
                Rect(self._box.x + pad + column * wide, self._box.y + pad + row * tall, wide, tall),
            )

    def _row(self, c: Canvas, choice: Choice, note: str, rect: Rect) -> None:
        tip = Tip(choice.label, [choice.about], choice.why_not) if choice.why_not and choice.about else None
        action = None if choice.why_not else self.closing(choice).action
        if (c.spot(Spot(choice.id, rect, action, tip, choice.key)) and action) or choice.on:
            c.panel(rect, HOVER, GOLD if choice.on else None, 4)
        ink, middle = DIM if choice.why_not else INK, (rect.x + c.u(23), rect.centery)
        if choice.picture:
            c.blit(art.faded(choice.picture, 0.4) if choice.why_not else choice.picture, middle, "center")
        elif choice.icon:
            c.icon(choice.icon, 20, middle, colour=ink)
        x = rect.x + c.u(46 if self._pictured else 14)
        room = rect.right - x - c.u(32)
        c.text(choice.label, (x, rect.centery - c.u(9) * bool(note)), 16, ink, "bold", "midleft", room)
        if note:
            c.text(
                note, (x, rect.centery + c.u(10)), 14, RED if choice.why_not else DIM, "text", "midleft", room
            )
        if choice.key and action:
            c.text(key_cap(choice.key), (rect.right - c.u(10), rect.centery), 15, DIM, "bold", "midright")

    def handle(self, event: Event, key: str) -> None:
        outside = (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button <= 3
            and not self._box.collidepoint(self.app.pointer)
        )
        if key == "escape" or outside:
            self.app.dismiss()


class Keys(Dialog):
    def __init__(self, app: App, keys: Sequence[tuple[str, str]]) -> None:
        super().__init__(app, "Mouse and keys")
        self.rows = keys

    def draw(self, c: Canvas) -> None:
        deep = len(self.rows) if len(self.rows) <= 14 else -(-len(self.rows) // 2)
        columns = [self.rows[top : top + deep] for top in range(0, len(self.rows), deep)]
        pitch, gap = min(c.u(27), (c.rect.h - c.u(104)) // deep), c.u(14)
        for size in (16, 15, 14, 13):
            caps = [max(c.width(key, size, "bold") for key, _ in column) for column in columns]
            words = [max(c.width(does, size) for _, does in column) for column in columns]
            wide = sum(caps) + sum(words) + gap * (3 * len(columns) - 2)
            if wide <= c.rect.w - c.u(66) and c.leading(size) <= pitch:
                break
        inside = self.frame(c, max(380, wide / c.scale + 45), deep * pitch)
        x = inside.x
        for column, cap, room in zip(columns, caps, words, strict=True):
            for row, (key, does) in enumerate(column):
                y = inside.y + row * pitch
                c.text(key, (x + cap, y), size, GOLD, "bold", "topright")
                c.text(does, (x + cap + gap, y), size, room=inside.right - x - cap - gap + c.u(12))
            x += cap + room + 3 * gap

    def handle(self, event: Event, key: str) -> None:
        if key == "return":
            self.app.dismiss()


def pick_one(
    c: Canvas,
    rect: Rect,
    name: str,
    about: str,
    offered: dict[str, object],
    now: object,
    pick: Callable[..., object],
) -> None:
    """A setting: its name and one sentence on the left, and its values on the right."""

    def picking(value: object) -> Action:
        return partial(pick, value)

    choices = [
        Choice(f"{name}:{label}", label, picking(value), on=value == now) for label, value in offered.items()
    ]
    used = c.row(choices, Rect(rect.x, rect.y + c.u(5), rect.w, c.u(32)))
    c.text(name, rect.topleft, 17, INK, "bold")
    c.paragraph(about, (rect.x, rect.y + c.u(21)), used.x - rect.x - c.u(12), 14, DIM)


class SettingsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings")

    def draw(self, c: Canvas) -> None:
        rows: list[tuple[str, str, str, dict[str, object]]] = [
            (
                "text_size",
                "Text size",
                "Lettering and panels grow together.",
                {"Normal": 1, "Large": 1.15, "Largest": 1.3},
            ),
            (
                "speed",
                "Animation",
                "Any click or key skips it.",
                {"Slow": 0.6, "Normal": 1, "Fast": 2, "None": 0},
            ),
            (
                "trackpad",
                "Scrolling",
                "On a trackpad, two fingers pan and Ctrl zooms.",
                {"Wheel": False, "Trackpad": True},
            ),
            ("hints", "Hints", "Each is shown once, when it first matters.", {"On": True, "Off": False}),
        ]
        inside = self.frame(c, 620, len(rows) * c.u(58) + c.u(24))
        for number, (field, name, about, offered) in enumerate(rows):
            rect = inside.move(0, number * c.u(58))
            pick_one(
                c, rect, name, about, offered, getattr(self.app.settings, field), partial(self._set, field)
            )
        again = Choice(
            "hints-again",
            "Show every hint again",
            partial(self.app.remember, hints=True, hints_seen=[]),
            "undo",
            why_not="" if self.app.settings.hints_seen else "They are all still to come.",
        )
        c.row([again], Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(32)))

    def _set(self, field: str, value: object) -> None:
        self.app.remember(**{field: value})


def tell_of_settings(app: App) -> None:
    if trouble := app.settings.take_trouble():
        app.open(Message(app, "About your settings", trouble))
