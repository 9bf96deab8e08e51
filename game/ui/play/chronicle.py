"""The story so far. Only the rows in view are worded and drawn, so its length costs nothing."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.board.facts import Moved
from game.board.state import Board
from game.engine.facts import Fact
from game.render.colours import DIM, EDGE, GOLD, HOVER, Rgb
from game.session.game import Game
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.field import Field
from game.ui.play.stage import Stage

SIZE = 14.5


class Line(NamedTuple):
    step: int
    place: int  # In its step.
    fact: Fact


class Chronicle:
    def __init__(
        self,
        app: App,
        game: Game,
        ink: Callable[[Fact, Board], Rgb],
        jump: Callable[[int], None],
        open_rule: Callable[[str], None],
    ) -> None:
        self._game, self._ink, self._jump, self._open_rule = game, ink, jump, open_rule
        self._notable, self._heads = game.rules.notable, game.rules.opens_round
        self.search = Field(app, "search", hint="Search the chronicle  ( / )", limit=60)
        self._found: tuple[object, list[int]] = (None, [])
        self._folded: list[str] = []  # The lines' words, as far as a search has needed them.
        self._words: dict[int, str] = {}  # Of the lines lately shown.
        self.lines: list[Line] = []
        self._ids: list[int] = []  # The steps that the lines were taken from.
        self._tip_view = game.view()
        self._back = 0.0  # Lines scrolled away from the present.
        self._present = 0

    def sync(self) -> None:
        history = self._game.history
        if self._ids[-1:] == history.line[-1:]:
            return
        same = min(len(self._ids), len(history.line))
        while same and self._ids[same - 1] != history.line[same - 1]:
            same -= 1
        del self.lines[bisect_left(self.lines, same, key=lambda line: line.step) :]
        del self._folded[len(self.lines) :]
        self._words = {index: words for index, words in self._words.items() if index < len(self.lines)}
        self._ids[same:] = history.line[same:]
        for step in range(same, len(history.line)):
            facts = enumerate(history.steps[history.line[step]].facts)
            self.lines += [
                Line(step, place, fact) for place, fact in facts if not fact.secret and self._notable(fact)
            ]
        self._tip_view = history.state_at(history.line[-1]).view()

    def words(self, fact: Fact) -> str:
        return self._game.rules.narrate(fact, self._tip_view, self._game.names)

    def _told(self, index: int) -> str:
        if index not in self._words:
            if len(self._words) > 500:
                self._words.clear()
            self._words[index] = self.words(self.lines[index].fact)
        return self._words[index]

    def latest(self, stage: Stage) -> str:
        """What has just happened. In a quiet step, that may be only a move or a turn's passing."""
        present, history = self._place(stage), self._game.history
        if not present or self.lines[present - 1].step < stage.step:
            told = history.steps[history.line[stage.step]].facts[: stage.told]
            quiet = [fact for fact in told if isinstance(fact, Moved) or self._game.rules.opens_turn(fact)]
            if quiet:
                return self.words(quiet[-1])
        return self.words(self.lines[present - 1].fact) if present else ""

    def _place(self, stage: Stage) -> int:
        """How many lines have happened."""
        self.sync()
        return bisect_left(self.lines, (stage.step, stage.told), key=lambda line: line[:2])

    def found(self) -> list[int]:
        """The lines that hold every word of the search."""
        if self._found[0] != (key := (self.search.words, self._ids[-1])):
            self._folded += [self.words(line.fact).casefold() for line in self.lines[len(self._folded) :]]
            wanted = self.search.words.casefold().split()
            self._found = (
                key,
                [n for n, words in enumerate(self._folded) if all(word in words for word in wanted)],
            )
            self._back = 0
        return self._found[1]

    def draw(self, c: Canvas, rect: Rect, stage: Stage, *, studying: bool) -> None:
        """Lines after the present are faint or, while they would be news, hidden."""
        present = self._place(stage)
        known = len(self.lines) if studying or self._game.step < self._game.steps else present
        listed: Sequence[int] = range(known)
        if studying:
            box = Rect(rect.x, rect.bottom - c.u(28), rect.w, c.u(28))
            self.search.draw(c, box, "/")
            rect = Rect(rect.topleft, (rect.w, rect.h - box.h - c.u(4)))
        if searching := studying and bool(self.search.words.strip()):
            listed = self.found()
            heading = f"{len(listed)} found" if listed else "Nothing found"
            c.text(heading, (rect.x + c.u(6), rect.y + c.u(4)), 16, GOLD, "bold")
            clear = Choice("clear", "Clear", partial(self.search.set, ""), "close")
            c.row([clear], Rect(rect.topleft, (rect.w, c.u(26))))
            rect = Rect(rect.x, rect.y + c.u(30), rect.w, rect.h - c.u(30))
        elif present != self._present:
            self._present, self._back = present, 0
        c.spot(Spot("chronicle", rect, wheel=self._scroll))
        # Found lines run down from the first; the story runs up from just after the present.
        anchor = -1 if searching else min(known, present + 2 * studying)
        self._back = max(
            anchor - len(listed) + 2 * searching, min(self._back, 0 if searching else anchor - 3)
        )
        start = anchor - round(self._back)
        order = range(start + 1, len(listed)) if searching else range(min(start, len(listed)) - 1, -1, -1)
        rows, used = [], 0
        for index in (listed[n] for n in order if n >= 0):
            fact = self.lines[index].fact
            if (
                not searching
                and index + 1 < known
                and self._heads(fact)
                and self._heads(self.lines[index + 1].fact)
            ):
                continue  # A round in which nothing happened.
            lines = c.lines(
                f"Step {self.lines[index].step}: " * searching + self._told(index), rect.w - c.u(12), SIZE
            )
            if used + (height := len(lines) * c.leading(SIZE) + c.u(4)) > rect.h:
                break
            rows.append((index, lines, height))
            used += height
        y = rect.y
        for index, lines, height in rows if searching else reversed(rows):
            self._draw_line(
                c, index, lines, Rect(rect.x, y, rect.w, height), index >= present and not searching
            )
            if studying and index == present - 1:
                c.surface.fill(GOLD, (rect.x, y + 2, c.u(2), height - 4))
            y += height

    def _scroll(self, turned: float) -> None:
        self._back += turned * 2

    def _draw_line(self, c: Canvas, index: int, lines: tuple[str, ...], row: Rect, later: bool) -> None:
        step, _, fact = self.lines[index]
        tip = Tip(f"Step {step}", hint="Click to see the board at this moment.")
        if (
            c.spot(Spot(f"line:{index}", row, partial(self._jump, step), tip, focusable=False))
            or c.hovered == f"rule:{index}"
        ):
            c.panel(row, HOVER, None, 3)
        ink = DIM if later else self._ink(fact, self._tip_view)
        if self._heads(fact):
            after = c.text(lines[0], (row.x + c.u(6), row.centery), 12.5, DIM, "bold", "midleft").right + c.u(
                6
            )
            c.surface.fill(EDGE, (after, row.centery, row.right - after - c.u(6), 1))
        for number, line in enumerate(() if self._heads(fact) else lines):
            at = (row.x + c.u(6), row.y + c.u(2) + number * c.leading(SIZE))
            c.text(line, at, SIZE, ink, "italic" if later else "text")
        if fact.rule and c.hovered in (f"line:{index}", f"rule:{index}"):
            book = Rect(0, 0, c.u(24), c.u(20)).move_to(topright=row.topright)
            c.spot(
                Spot(
                    f"rule:{index}",
                    book,
                    partial(self._open_rule, fact.rule),
                    Tip("Read the rule"),
                    focusable=False,
                )
            )
            c.panel(book, HOVER, GOLD, 3)
            c.icon("book", 14, book.center, colour=GOLD)
