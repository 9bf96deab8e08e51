"""The branches of a game, as a small tree."""

from functools import partial
from typing import Any

import pygame
from pygame import Rect

from game.render import art
from game.render.colours import BLACK, DIM, GOLD, HOVER, INK
from game.rules.telling import plural
from game.session import branches
from game.session.branches import Branch
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.dialogs import Ask, Dialog
from game.ui.paging import Scroll
from game.ui.play.match import Match

ROW = 46  # Units.
MOST_ROWS = 8


class Tree(Dialog):
    def __init__(self, match: Match[Any]) -> None:
        super().__init__(match.app, "Branches")
        self._match, self._game, self._scroll = match, match.game, Scroll("tree")
        self._look()

    def _look(self) -> None:
        game = self._game
        self._branches = branches.branches(game)
        self._outcomes = [
            game.rules.summary(game.history.state_at(b.tip).view()).outcome for b in self._branches
        ]

    def draw(self, c: Canvas) -> None:
        tall, count = c.u(ROW), len(self._branches)
        inside = self.frame(c, 820, min(MOST_ROWS, count) * tall + c.u(30))
        advice = "Click a branch to go to it. To make another, go back to any moment and play differently."
        c.text(advice, inside.bottomleft, 15, DIM, "italic", "bottomleft", inside.w)
        box = Rect(inside.topleft, (inside.w, (inside.h - c.u(28)) // tall * tall))
        top = self._scroll.draw(c, box, box.h, count * tall, tall)
        rows = [Rect(box.x, box.y + n * tall - top, box.w - c.u(16), tall) for n in range(count)]
        with c.clipped(box):
            for branch, outcome, row in zip(self._branches, self._outcomes, rows, strict=True):
                if row.colliderect(box):
                    self._draw_row(c, branch, outcome, row)
            self._draw_lines(c, rows, box.x + c.u(310), box.w - c.u(344))

    def _draw_lines(self, c: Canvas, rows: list[Rect], left: int, room: int) -> None:
        longest = max(1, *(branch.steps for branch in self._branches))
        for branch, row in zip(self._branches, rows, strict=True):
            fork, end = (left + room * max(0, step) // longest for step in (branch.start - 1, branch.steps))
            colour = GOLD if branch.current else DIM
            above = row if branch.parent is None else rows[branch.parent]
            points = [(fork, above.centery), (fork, row.centery), (max(end, fork + c.u(8)), row.centery)]
            pygame.draw.lines(c.surface, colour, False, points, c.u(3))
            c.blit(art.disc(c.u(10), colour), points[0], "center")
            c.blit(art.disc(c.u(15), colour, BLACK, 1), points[2], "center")

    def _draw_row(self, c: Canvas, branch: Branch, outcome: str, row: Rect) -> None:
        if c.spot(Spot(f"branch:{branch.first}", row, partial(self._switch, branch))) or branch.current:
            c.panel(row.inflate(0, -c.u(3)), HOVER, GOLD if branch.current else None)
        x, room = row.x + c.u(46), c.u(250)
        c.text(branch.name, (x, row.y + c.u(5)), 16, GOLD if branch.current else INK, "bold", room=room)
        steps = (
            f"from step {branch.start - 1} to {branch.steps}"
            if branch.start
            else plural(branch.steps, "step")
        )
        shown = " (shown)" if branch.current else ""
        c.text(f"{outcome}, {steps}{shown}", (x, row.y + c.u(23)), 14, DIM, room=room)
        rename = Choice(f"name:{branch.first}", "Rename", partial(self._rename, branch), "pencil")
        c.button(rename, Rect(row.x + c.u(8), row.y + c.u(8), c.u(30), c.u(30)), labelled=False, flat=True)

    def _switch(self, branch: Branch) -> None:
        self.app.dismiss()
        if not branch.current:
            self._match.switch(branch.tip)

    def _rename(self, branch: Branch) -> None:
        def rename(name: str) -> None:
            self._match.change(partial(branches.rename, self._game, branch, name))
            self._look()

        self.app.open(Ask(self.app, "Name this branch", branch.name, rename, limit=60))
