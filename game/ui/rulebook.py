"""The rule texts, opened at any rule."""

import re
from functools import cache, partial
from typing import NamedTuple

from pygame import Event, Rect

from game import folders
from game.render.colours import EDGE, GOLD, HOVER, INK, RAISED
from game.ui.app import App
from game.ui.canvas import Canvas, Spot
from game.ui.dialogs import Dialog

_DELVE = ("delve", "guile-search", "events")
CHAPTERS = {"delve": _DELVE, "guild": ("guild", *_DELVE)}
_RULE = re.compile(r"- ([A-Z]{2}-[A-Z]?\d+) (.*)")
_TAG = re.compile(r"\[([SBMD])\] ?")


class Block(NamedTuple):
    kind: str  # heading, rule, text or row
    cells: tuple[str, ...]
    rule: str = ""
    shares: tuple[float, ...] = ()  # Of the width, for each cell of a row.


def _for_players(words: str) -> str:
    return (
        _TAG.sub(lambda tag: "(Our ruling) " if tag[1] == "D" else "", words)
        .replace("**", "")
        .replace("`", "")
    )


@cache
def blocks(game: str) -> list[Block]:
    return [block for chapter in CHAPTERS.get(game, (game,)) for block in _chapter(chapter)]


def _chapter(name: str) -> list[Block]:
    found: list[Block] = []
    for chunk in (folders.ASSETS / "rulebook" / f"{name}.md").read_text("utf-8").split("\n\n"):
        lines = [re.sub(r"\*(\w[^*]*)\*", r"\1", _for_players(line)) for line in chunk.strip().splitlines()]
        if chunk.lstrip().startswith("|"):
            rows = [
                tuple(cell.strip() for cell in line.strip()[1:-1].split("|"))
                for line in lines
                if line.strip("|-: ")
            ]
            longest = [min(60, max(map(len, column))) + 6 for column in zip(*rows, strict=True)]
            shares = tuple(length / sum(longest) for length in longest)
            found += [Block("row" if n else "header", row, shares=shares) for n, row in enumerate(rows)]
            continue
        for line in lines:
            if line.startswith("## "):
                found.append(Block("heading", (line[3:],)))
            elif rule := _RULE.fullmatch(line):
                found.append(Block("rule", (rule[2],), rule[1]))
            elif found:  # The file's preamble explains tags that players never see.
                found.append(Block("text", (line.strip(),)))
    return found


class Rulebook(Dialog):
    def __init__(self, app: App, game: str, rule: str = "") -> None:
        super().__init__(app, "Rules")
        self._blocks, self.rule = blocks(game), rule
        self.scroll: float | None = None
        self._page = 1

    def _height(self, c: Canvas, block: Block, room: int) -> int:
        shares = block.shares or (1,)
        lines = max(
            len(c.lines(cell, int(room * share) - c.u(10), 16))
            for cell, share in zip(block.cells, shares, strict=True)
        )
        return c.u(44) if block.kind == "heading" else lines * c.leading(16) + c.u(6 if block.shares else 12)

    def draw(self, c: Canvas) -> None:
        inside = self.frame(c, 860, c.rect.h - c.u(130))
        left, room, self._page = inside.x + c.u(64), inside.w - c.u(84), inside.h
        heights = [self._height(c, block, room) for block in self._blocks]
        if self.scroll is None:
            self.scroll = sum(
                heights[: next((n for n, b in enumerate(self._blocks) if b.rule == self.rule != ""), 0)]
            )
        self.scroll = max(0, min(self.scroll, sum(heights) - inside.h))
        c.spot(Spot("rules", inside, wheel=lambda turned: self._move(-turned * c.u(60))))
        y = inside.y - round(self.scroll)
        with c.clipped(inside):
            for block, height in zip(self._blocks, heights, strict=True):
                if inside.top - height < y < inside.bottom:
                    self._draw_block(c, block, Rect(left, y, room, height), inside.x)
                y += height
        c.scrollbar(
            "rules-bar", inside, self.scroll, inside.h, sum(heights), partial(setattr, self, "scroll")
        )

    def _draw_block(self, c: Canvas, block: Block, rect: Rect, margin: int) -> None:
        if block.kind == "heading":
            c.text(block.cells[0], (margin, rect.y + c.u(12)), 19, GOLD, "title")
            return
        if block.rule:
            if block.rule == self.rule:
                c.panel(Rect(margin, rect.y, rect.right - margin, rect.h), HOVER, GOLD)
            c.text(block.rule, (margin + c.u(6), rect.y + c.u(8)), 13, GOLD, "bold")
        elif block.shares:
            c.surface.fill(RAISED, rect)
            c.surface.fill(EDGE, (rect.x, rect.bottom - 1, rect.w, 1))
        x = rect.x + c.u(5)
        for cell, share in zip(block.cells, block.shares or (1,), strict=True):
            top, colour = rect.y + c.u(3 if block.shares else 6), GOLD if block.kind == "header" else INK
            c.paragraph(cell, (x, top), int(rect.w * share) - c.u(10), 16, colour)
            x += int(rect.w * share)

    def _move(self, pixels: float) -> None:
        self.scroll = (self.scroll or 0) + pixels

    def handle(self, event: Event, key: str) -> None:
        pages = {"up": -0.1, "down": 0.1, "page up": -0.9, "page down": 0.9, "home": -999, "end": 999}
        self._move(pages.get(key, 0) * self._page)
