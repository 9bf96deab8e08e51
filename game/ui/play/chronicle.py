"""The story so far. Only the rows in view are worded and drawn, so its length costs nothing."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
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
REMEMBERED = 500  # Lines whose words are kept.


class Line(NamedTuple):
    step: int
    place: int  # In its step.
    fact: Fact


class _Row(NamedTuple):
    line: int  # Its index.
    words: tuple[str, ...]
    height: int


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
        self._searchable: list[str] = []  # The lines' words, as far as a search has needed them.
        self._words: dict[int, str] = {}  # Of the lines lately shown.
        self.lines: list[Line] = []
        self._ids: list[int] = []  # The steps that the lines were taken from.
        self._end_view = game.view()  # At the end of the line, where everyone has a name.
        self._back = 0.0  # Lines scrolled up from the present, or from the first that was found.
        self._present = 0

    def sync(self) -> None:
        history = self._game.history
        if self._ids[-1:] == history.line[-1:]:
            return
        same = min(len(self._ids), len(history.line))
        while same and self._ids[same - 1] != history.line[same - 1]:
            same -= 1
        del self.lines[bisect_left(self.lines, same, key=lambda line: line.step) :]
        del self._searchable[len(self.lines) :]
        self._words = {index: words for index, words in self._words.items() if index < len(self.lines)}
        self._ids[same:] = history.line[same:]
        for step in range(same, len(history.line)):
            facts = enumerate(history.steps[history.line[step]].facts)
            self.lines += [
                Line(step, place, fact) for place, fact in facts if not fact.secret and self._notable(fact)
            ]
        self._end_view = history.state_at(history.line[-1]).view()

    def words(self, fact: Fact) -> str:
        return self._game.rules.narrate(fact, self._end_view, self._game.names)

    def _told(self, index: int) -> str:
        if index not in self._words:
            if len(self._words) > REMEMBERED:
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
            self._searchable += [
                self.words(line.fact).casefold() for line in self.lines[len(self._searchable) :]
            ]
            wanted = self.search.words.casefold().split()
            self._found = (
                key,
                [n for n, words in enumerate(self._searchable) if all(word in words for word in wanted)],
            )
            self._back = 0
        return self._found[1]

    def draw(self, c: Canvas, rect: Rect, stage: Stage, *, studying: bool) -> None:
        """Lines after the present are faint or, while they would be news, hidden."""
        present = self._place(stage)
        if studying:
            box = Rect(rect.x, rect.bottom - c.u(28), rect.w, c.u(28))
            self.search.draw(c, box, "/")
            rect = Rect(rect.topleft, (rect.w, rect.h - box.h - c.u(4)))
        searching = studying and bool(self.search.words.strip())
        if searching:
            rect = self._draw_count(c, rect)
            rows = self._found_rows(c, rect)
        else:
            rows = self._story_rows(c, rect, present, studying=studying)
        c.spot(Spot("chronicle", rect, wheel=self._scroll))
        y = rect.y
        for row in rows:
            place = Rect(rect.x, y, rect.w, row.height)
            self._draw_row(c, row, place, later=row.line >= present and not searching)
            if studying and row.line == present - 1:
                c.surface.fill(GOLD, (rect.x, y + 2, c.u(2), row.height - 4))
            y = place.bottom

    def _draw_count(self, c: Canvas, rect: Rect) -> Rect:
        """Over what a search has found. Returns what is left of `rect`."""
        count = len(self.found())
        c.text(f"{count or 'Nothing'} found", (rect.x + c.u(6), rect.y + c.u(4)), 16, GOLD, "bold")
        clear = Choice("clear", "Clear", partial(self.search.set, ""), "close")
        c.button(clear, Rect(rect.right - c.u(26), rect.y, c.u(26), c.u(26)), labelled=False)
        return Rect(rect.x, rect.y + c.u(30), rect.w, rect.h - c.u(30))

    def _found_rows(self, c: Canvas, rect: Rect) -> list[_Row]:
        """They run down from the first."""
        found = self.found()
        self._back = min(0, max(1 - len(found), self._back))
        shown = found[-round(self._back) :]
        return _fitting(c, rect, ((n, f"Step {self.lines[n].step}: {self._told(n)}") for n in shown))

    def _story_rows(self, c: Canvas, rect: Rect, present: int, *, studying: bool) -> list[_Row]:
        """They are filled in upwards, from the present or, in a replay, from just after it."""
        if present != self._present:
            self._present, self._back = present, 0
        known = len(self.lines) if studying or self._game.step < self._game.steps else present
        end = min(known, present + 2) if studying else present
        self._back = max(end - known, min(self._back, end - 3))  # A few lines always stay in view.

        def empty_round(index: int) -> bool:
            return index + 1 < known and all(self._heads(line.fact) for line in self.lines[index : index + 2])

        upwards = reversed(range(end - round(self._back)))
        return _fitting(c, rect, ((n, self._told(n)) for n in upwards if not empty_round(n)))[::-1]

    def _scroll(self, turned: float) -> None:
        self._back += turned * 2

    def _draw_row(self, c: Canvas, row: _Row, rect: Rect, *, later: bool) -> None:
        step, _, fact = self.lines[row.line]
        line_id, rule_id, x = f"line:{row.line}", f"rule:{row.line}", rect.x + c.u(6)
        tip = Tip(f"Step {step}", hint="Click to see the board at this moment.")
        c.spot(Spot(line_id, rect, partial(self._jump, step), tip, focusable=False))
        if pointed := c.hovered in (line_id, rule_id):
            c.panel(rect, HOVER, None, 3)
        if self._heads(fact):
            rule_from = c.text(row.words[0], (x, rect.centery), 12.5, DIM, "bold", "midleft").right + c.u(6)
            c.surface.fill(EDGE, (rule_from, rect.centery, rect.right - rule_from - c.u(6), 1))
        else:
            ink = DIM if later else self._ink(fact, self._end_view)
            for number, words in enumerate(row.words):
                y = rect.y + c.u(2) + number * c.leading(SIZE)
                c.text(words, (x, y), SIZE, ink, "italic" if later else "text")
        if pointed and fact.rule:
            book = Rect(0, 0, c.u(24), c.u(20)).move_to(topright=rect.topright)
            read = partial(self._open_rule, fact.rule)
            c.spot(Spot(rule_id, book, read, Tip("Read the rule"), focusable=False))
            c.panel(book, HOVER, GOLD, 3)
            c.icon("book", 14, book.center, colour=GOLD)


def _fitting(c: Canvas, rect: Rect, lines: Iterable[tuple[int, str]]) -> list[_Row]:
    """As many of the lines as there is room for. The rest are never worded."""
    rows, left = [], rect.h
    for index, words in lines:
        wrapped = c.lines(words, rect.w - c.u(8), SIZE)
        height = len(wrapped) * c.leading(SIZE) + c.u(4)
        if (left := left - height) < 0:
            break
        rows.append(_Row(index, wrapped, height))
    return rows
