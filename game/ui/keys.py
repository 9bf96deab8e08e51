"""Which keys work just now: those that the screen lists, and those of whatever is on it."""

import re
from collections.abc import Sequence

from game.ui.app import App
from game.ui.canvas import Spot, key_cap
from game.ui.dialogs import Keys

Row = tuple[str, str]

# By id, the spots that have a key but are not buttons.
_UNLABELLED = {
    "search": "Search",
    "name": "Type the name",
    "title": "Type a title",
    "add-hero": "Add a hero",
    "add-guild": "Add a guild",
}
_LOOKING = (("Drag, arrows", "Pan the board"), ("Wheel, + and -", "Zoom"))
_SCROLLING = (("Up, Down", "Scroll"), ("Page Up, Down", "Scroll by the page"))
_EVERYWHERE = (("Tab", "Go from button to button; Enter presses it"), ("?", "This list"))


def named_in(caps: str) -> set[str]:
    """The keys that a row's heading stands for, as their caps."""
    if span := re.fullmatch(r"(\d) to (\d)", caps):
        return {str(number) for number in range(int(span[1]), int(span[2]) + 1)}
    if caps == "Page Up, Down":
        return {"Page Up", "Page Down"}
    words = re.split(r", (?!and)| and |(?<=\b\w) (?=\w\b)", caps)
    return {{",": "Comma", ".": "Dot"}.get(word, word) for word in words}


def _does(spot: Spot) -> str:
    tip = spot.tip() if callable(spot.tip) else spot.tip
    return spot.label or _UNLABELLED.get(spot.id) or (tip.title.partition("  (")[0] if tip else "")


def rows(app: App) -> list[Row]:
    written: Sequence[Row] = getattr(app.top, "keys", ())
    found = [row for row in written if row[0] != "?"]
    keyed = {spot.key: spot for spot in app.spots if spot.key and spot.key != "?"}  # The last drawn wins.
    more = [
        *((key_cap(key), does) for key, spot in keyed.items() if (does := _does(spot))),
        *_LOOKING * ("fit" in (spot.id for spot in app.spots)),
        *_SCROLLING * (getattr(app.top, "scroll", None) is not None),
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
    app.open(Keys(app, rows(app)))
