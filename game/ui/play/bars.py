"""The bars above and below the board."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect

from game.render.colours import DIM, GOLD, INK, Rgb
from game.render.dice import die
from game.render.text import Face
from game.render.tokens import portrait
from game.ui import saving
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.play.match import Match
from game.ui.replay.transport import Transport


def draw_top(c: Canvas, rect: Rect, match: Match[Any], progress: str, choices: Sequence[Choice]) -> None:
    if match.game.unsaved or (match.changed and not match.game.path):
        offer = partial(saving.offer_elsewhere, match.app, match.game, "the latest steps are not on disk")
        choices = [Choice("unsaved", "Not saved", offer, "warning", primary=True), *choices]
    gap = c.u(14)
    buttons = c.row(choices, rect)
    when = c.text(match.when(), (buttons.left - gap, rect.centery), 15, DIM, "bold", "midright")
    free = Rect(rect.x + c.u(2), rect.y, when.left - gap - rect.x - c.u(2), rect.h)
    # The title has whatever the progress leaves when that is set on two lines, and some room in any case.
    title_room = min(free.w, max(rect.w // 4, free.w - gap - c.width(progress, 16) * 3 // 5))
    title_end = _fit(c, Rect(free.x, free.y - c.u(2), title_room, free.h), match.title(), 19, GOLD, "title")
    rest = Rect(title_end + gap, free.y, free.right - title_end - gap, free.h)
    if rest.w > c.u(50):
        _fit(c, rest, progress, 16)


def draw_past(c: Canvas, board: Rect, match: Match[Any]) -> None:
    words = "An earlier moment. You can play on from here."
    box = Rect(0, 0, c.width(words) + c.u(190), c.u(38)).move_to(midtop=(board.centerx, board.y + c.u(8)))
    c.spot(Spot("past", box))
    c.panel(box, rim=GOLD)
    c.text(words, (box.x + c.u(12), box.centery), anchor="midleft")
    latest = Choice("latest", "To the latest", partial(match.jump, match.game.steps), "to-end", "end")
    c.row([latest], box.inflate(-c.u(10), -c.u(10)))


def draw_prompt(
    c: Canvas, rect: Rect, match: Match[Any], asked: str | None, sentence: str, choices: Sequence[Choice]
) -> None:
    """It shows whoever is `asked` or, if he is no figure, the one whose turn it is. None shows nobody."""
    s, x = match.shown, rect.x
    if asked is not None and (actor := s.figures.get(asked) or s.figures.get(match.actor(s))):
        x = c.blit(portrait(actor.kind, actor.name, rect.h), rect.topleft).right + c.u(6)
        if (roll := match.tabletop.move) and roll.actor == actor.id:
            for value in roll.values:
                x = c.blit(die("plain", value, c.u(25)), (x, rect.centery), "midleft").right + c.u(2)
    x += c.u(6)
    end = c.row(choices, Rect(x + c.u(180), rect.y, rect.right - x - c.u(180), rect.h)).left - c.u(8)
    _fit(c, Rect(x, rect.y, end - x, rect.h), sentence, 17)


def draw_transport(c: Canvas, rect: Rect, transport: Transport, sentence: str) -> None:
    x = rect.x
    for choice in transport.buttons():
        if choice.id == "slower":
            x += c.u(12)
        elif choice.id == "faster":
            c.text(f"{transport.speed:g}x", (x + c.u(22), rect.centery), 15, INK, "numerals", "center")
            x += c.u(48)
        wide = c.u(56 if choice.primary else 36)
        c.button(choice, Rect(x, rect.y, wide, rect.h), labelled=False)
        x += wide + c.u(4)
    end = c.row(transport.choices(), Rect(x + c.u(200), rect.y, rect.right - x - c.u(200), rect.h)).left
    _fit(c, Rect(x + c.u(10), rect.y, end - x - c.u(18), rect.h), sentence, 16)


def _fit(c: Canvas, rect: Rect, words: str, size: float, ink: Rgb = INK, face: Face = "text") -> int:
    """On one line if it fits, a little smaller if need be, and otherwise on two. Returns the x after it."""
    if c.width(words, c.size_to_fit(words, size, face, rect.w, size - 2), face) <= rect.w:
        return c.text(words, rect.midleft, size, ink, face, "midleft", rect.w, size - 2).right
    pitch = min(size - 1, rect.h / c.scale / 2 + 1)
    even = c.width(words, pitch, face) * 2 // 3  # So that no word is left alone on the second line.
    lines = c.lines(words, min(rect.w, even), pitch - 0.5, face, most=2)
    top, end = rect.centery - c.u(pitch) * (len(lines) - 1) // 2, rect.x
    for number, line in enumerate(lines):
        at = rect.x, top + number * c.u(pitch)
        end = max(end, c.text(line, at, pitch - 0.5, ink, face, "midleft", rect.w).right)
    return end
