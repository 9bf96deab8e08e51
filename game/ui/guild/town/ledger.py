"""The ledger: every crown that came or went, and what they add up to."""

from collections import Counter
from functools import partial
from itertools import accumulate

from pygame import Rect

from game.render.colours import DIM, EDGE, GOLD, GREEN, INK, RAISED, RED, Rgb
from game.render.text import Face
from game.rules.guild import narration
from game.rules.guild.state import INVESTMENTS, Entry
from game.ui.canvas import Canvas, Choice
from game.ui.guild.town import scenery, words
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut
from game.ui.paging import Pager

_HEADS = {
    "Founding": ("founding",),
    "Expeditions": ("found", "reward", "plunder", "purse", "tithe"),
    "Gear": ("gear", "sale"),
    "Hirelings": ("hire", "wages", "resting"),
    "Cost of living": ("living",),
    "Healer": ("healing", "limb", "resurrection"),
    "Heroes and buildings": INVESTMENTS,
}
_OTHER = "Fees and fortune"

Inked = tuple[str, Rgb]


def _signed(crowns: int) -> Inked:
    return words.signed(crowns) if crowns else "", GREEN if crowns > 0 else RED


def _draw_row(c: Canvas, row: Rect, turn: str, told: Inked, sums: list[Inked], face: Face) -> None:
    row = row.inflate(-c.u(12), 0)
    c.text(turn, cut(row, "left", c.u(48)).midleft, 15, DIM, "text", "midleft")
    for figure, ink in reversed(sums):
        c.text(figure, cut(row, "right", c.u(76)).midright, 15, ink, face, "midright")
    c.text(told[0], row.midleft, 16, told[1], "text", "midleft", row.w)


class Ledger:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._pager = desk, Pager("entries")
        self._whose = ("", "")  # Whose turn it was, and whose book was asked for then.

    def _open(self, guild: str) -> None:
        self._whose, self._pager.page = (self._desk.guild.id, guild), 0

    def draw(self, c: Canvas, rect: Rect) -> None:
        desk, s = self._desk, self._desk.s
        scenery.paint(c, rect, "hall", 130)
        guild = self._whose[1] if self._whose[0] == desk.guild.id else desk.guild.id
        area = rect.inflate(min(-c.u(20), c.u(1180) - rect.w), -c.u(16))
        entries = [entry for entry in s.ledger.values() if entry.guild == guild]
        self._draw_sums(
            c, scenery.board(c, cut(area, "right", c.u(250), c.u(8)), "In all, in crowns"), guild, entries
        )
        inside = scenery.board(c, area)
        head = cut(inside, "top", c.u(30), c.u(4))
        headings = [(name, DIM) for name in ("Treasury", "Usurer", "Balance")]
        _draw_row(c, cut(inside, "top", c.u(22)), "Turn", ("For", DIM), headings, "text")
        balances = accumulate(entry.change for entry in entries)
        rows = list(enumerate(zip(entries, balances, strict=True)))[::-1]
        for (number, (entry, balance)), place in self._pager.grid(c, inside, rows, 1, c.u(23)):
            if number % 2:
                c.surface.fill(RAISED, place)
            sums = [_signed(entry.change), _signed(entry.banked), (str(balance), INK)]
            told = narration.tell_entry(entry, s, desk.match.game.names)
            _draw_row(c, place, str(entry.turn or "Start"), (told, INK), sums, "numerals")
        self._pager.draw(c, cut(head, "right", c.u(140)))
        if len(s.guilds) > 1:
            books = [
                Choice(f"book:{k}", desk.name(k), partial(self._open, k), on=k == guild) for k in s.guilds
            ]
            c.row(books, head, align="left")
        else:
            c.text("The ledger, latest first", head.midleft, 17, GOLD, "title", "midleft")

    def _draw_sums(self, c: Canvas, area: Rect, guild: str, entries: list[Entry]) -> None:
        s, sums = self._desk.s, Counter[str]()
        for entry in entries:
            head = next((head for head, reasons in _HEADS.items() if entry.reason in reasons), _OTHER)
            sums[head] += entry.change + entry.banked
        rows = [(head, *_signed(crowns)) for head, crowns in sums.items() if crowns]
        held = [
            ("Treasury", str(s.treasuries[guild]), INK),
            ("With the usurer", str(s.banked(guild)), INK),
            ("Heroes and buildings", str(s.invested[guild]), INK),
            ("Worth", str(s.worth(guild)), GOLD),
        ]
        tall = min(c.u(28), (area.h - c.u(12)) // (len(rows) + len(held)))
        for group in (rows, held):
            for label, figure, ink in group:
                row = cut(area, "top", tall)
                c.text(label, row.midleft, 16, GOLD if ink == GOLD else INK, "text", "midleft")
                c.text(figure, row.midright, 15, ink, "numerals", "midright")
            if group is rows:
                c.surface.fill(EDGE, (area.x, cut(area, "top", c.u(12)).centery, area.w, c.u(1)))
