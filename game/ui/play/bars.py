"""The bars above and below the board."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import Rect

from game.render.colours import DIM, GOLD, INK
from game.render.dice import die
from game.render.tokens import portrait
from game.ui import saving
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.play.match import Match
from game.ui.replay.transport import Transport


def draw_top(c: Canvas, rect: Rect, match: Match[Any], progress: str, choices: Sequence[Choice]) -> None:
    rules, s, y = match.game.rules, match.shown, rect.centery
    if match.game.unsaved or (match.changed and not match.game.path):
        offer = partial(saving.offer_elsewhere, match.app, match.game, "the latest steps are not on disk")
        choices = [Choice("unsaved", "Not saved", offer, "warning", primary=True), *choices]
    end = c.row(choices, rect).left - c.u(14)
    end = c.text(match.when(), (end, y), 15, DIM, "bold", "midright").left - c.u(14)
    room = max(rect.w // 4, end - rect.x - c.width(progress) - c.u(20))
    title = c.text(rules.summary(s).title, (rect.x + c.u(2), y - c.u(2)), 19, GOLD, "title", "midleft", room)
    if (room := end - title.right - c.u(14)) > c.u(50):
        _sentence(c, Rect(title.right + c.u(14), rect.y, room, rect.h), progress, 16)


def draw_past(c: Canvas, board: Rect, match: Match[Any]) -> None:
    words = "This is an earlier moment. Playing on makes a branch."
    box = Rect(0, 0, c.width(words) + c.u(190), c.u(38)).move_to(midtop=(board.centerx, board.y + c.u(8)))
    c.spot(Spot("past", box))
    c.panel(box, rim=GOLD)
    c.text(words, (box.x + c.u(12), box.centery), anchor="midleft")
    latest = Choice("latest", "To the latest", partial(match.jump, match.game.steps), "to-end", "end")
    c.row([latest], box.inflate(-c.u(10), -c.u(10)))


def draw_prompt(c: Canvas, rect: Rect, match: Match[Any], sentence: str, choices: Sequence[Choice]) -> None:
    s, x = match.shown, rect.x
    if actor := s.figures.get(match.actor(s)):
        x = c.blit(portrait(actor.kind, actor.name, rect.h), rect.topleft).right + c.u(6)
        if (roll := match.tabletop.move) and roll.actor == actor.id:
            for value in roll.values:
                x = c.blit(die("plain", value, c.u(22)), (x, rect.centery), "midleft").right + c.u(2)
    x += c.u(6)
    end = c.row(choices, Rect(x + c.u(190), rect.y, rect.right - x - c.u(190), rect.h)).left - c.u(8)
    _sentence(c, Rect(x, rect.y, end - x, rect.h), sentence, 17)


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
    _sentence(c, Rect(x + c.u(10), rect.y, end - x - c.u(18), rect.h), sentence, 16)


def _sentence(c: Canvas, rect: Rect, words: str, size: float) -> None:
    """On one line if it fits, and otherwise on two smaller ones."""
    if c.width(words, size) <= rect.w:
        c.text(words, rect.midleft, size, anchor="midleft")
        return
    first, *rest = c.lines(words, rect.w, size - 2)
    for number, line in enumerate((first, " ".join(rest)) if rest else (first,)):
        y = rect.centery + (2 * number - bool(rest)) * c.u(size / 2)
        c.text(line, (rect.x, y), size - 2, anchor="midleft", room=rect.w)
