"""Which keys work just now: those that the screen lists, and those of whatever is on it."""

import re
from collections.abc import Sequence
from math import ceil

from pygame import Event

from game.render.colours import GOLD
from game.ui.app import App
from game.ui.canvas import Canvas, Spot, key_cap
from game.ui.dialogs import Dialog

Row = tuple[str, str]

# By id, the spots that have a key but are not buttons.
_UNLABELLED = {
    "search": "Search",
    "name": "Type the name",
    "title": "Type a title",
    "add-hero": "Add a hero",
    "add-guild": "Add a guild",
}
_PAN, _ZOOM = ("Drag, arrows", "Pan the board"), ("Wheel, + and -", "Zoom")
_SCROLLING = (("Up, Down", "Scroll"), ("Page Up, Down", "Scroll by the page"))
_EVERYWHERE = (("Tab", "Go from button to button; Enter presses it"), ("?", "This list"))
_ONE_COLUMN = 14  # Rows, at the most.


class Keys(Dialog):
    def __init__(self, app: App, rows: Sequence[Row]) -> None:
        mouse = any(re.search("click|drag|wheel", caps.lower()) for caps, _ in rows)
        super().__init__(app, "Mouse and keys" if mouse else "Keys")
        self.rows = rows

    def draw(self, c: Canvas) -> None:
        deep = len(self.rows) if len(self.rows) <= _ONE_COLUMN else ceil(len(self.rows) / 2)
        columns = [self.rows[top : top + deep] for top in range(0, len(self.rows), deep)]
        pitch, gap = min(c.u(27), (c.rect.h - c.u(104)) // deep), c.u(14)
        for size in (16, 15, 14, 13):  # The whole list shrinks together.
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


def named_in(caps: str) -> set[str]:
    """The keys that a row's heading stands for, as their caps."""
    if span := re.fullmatch(r"(\d) to (\d)", caps):
        return {str(number) for number in range(int(span[1]), int(span[2]) + 1)}
    if caps == "Page Up, Down":
        return {"Page Up", "Page Down"}
    words = re.split(r", (?!and)| and |(?<=\b\w) (?=\w\b)", caps)
    return {{",": "Comma", ".": "Dot"}.get(word, word) for word in words}


def _does(spot: Spot) -> str:
    tip = spot.told()
    return spot.label or _UNLABELLED.get(spot.id) or (tip.title.partition("  (")[0] if tip else "")


def _rows(app: App) -> list[Row]:
    written: Sequence[Row] = getattr(app.top, "keys", ())
    found = [row for row in written if row[0] != "?"]
    keyed = {spot.key: spot for spot in app.spots if spot.key and spot.key != "?"}  # The last drawn wins.
    looking = [_ZOOM] if any(does.startswith("Pan") for _, does in found) else [_PAN, _ZOOM]
    more = [
        *((key_cap(key), does) for key, spot in keyed.items() if (does := _does(spot))),
        *(looking if any(spot.id == "fit" for spot in app.spots) else ()),
        *(_SCROLLING if app.top.scrolls else ()),
        *_EVERYWHERE,
    ]
    for row in more:
        if not any(named_in(row[0]) & named_in(caps) for caps, _ in found):
            found.append(row)
    return found


def show_keys(app: App) -> None:
    if isinstance(app.top, Keys):
        app.dismiss()
        return
    app.draw()  # If a menu has led here, the spots are still the menu's.
    app.open(Keys(app, _rows(app)))
