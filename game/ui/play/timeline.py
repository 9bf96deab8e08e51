"""The bar along the bottom: undo, redo and the line of play."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from pygame import Rect

from game.render import art
from game.render.colours import BLACK, BLUE, DIM, EDGE, GOLD, INK, RED, Rgb
from game.ui.canvas import Action, Canvas, Choice, Point, Spot, Tip
from game.ui.play.match import Match
from game.ui.replay.outline import Outline
from game.ui.replay.transport import Transport

# Most telling first: where two would overlap, the earlier here is shown.
MARKS: dict[str, tuple[str, Rgb | None, str]] = {
    "death": ("skull", None, "A hero falls"),
    "level": ("stairs", INK, "A change of level"),
    "room": ("door", BLUE, "A room is opened"),
    "find": ("gold", None, "Treasure"),
    "fight": ("swords", RED, "Monsters appear"),
}


def draw_timeline(
    c: Canvas, rect: Rect, match: Match[Any], choices: Sequence[Choice], transport: Transport | None
) -> None:
    """A replay, which has a `transport`, gets milestones and bookmarks in place of undo and redo."""
    left = rect.x if transport else c.row(_undo_and_redo(match), rect, align="left").right + c.u(8)
    right = c.row(choices, Rect(left + c.u(400), rect.y, rect.right - left - c.u(400), rect.h)).left - c.u(10)
    c.text(
        f"Step {match.stage.step} of {match.game.steps}", (right, rect.centery), 13, DIM, "bold", "midright"
    )
    track = _Track(c, Rect(left + c.u(10), rect.centery - c.u(4), right - left - c.u(128), c.u(5)), match)
    lit = track.draw_line(grip=rect.h)
    track.draw_chapters()
    track.draw_forks()
    if transport:
        track.draw_milestones(transport.outline)
        track.draw_bookmarks(transport.marks())
    c.blit(art.disc(c.u(19 if lit else 16), GOLD, BLACK, c.u(2)), track.place(match.stage.step), "center")


def _undo_and_redo(match: Match[Any]) -> list[Choice]:
    no_undo = "Nothing to undo." if match.undo_to is None else ""
    no_redo = "Nothing to redo." if match.redo_to is None else ""
    return [
        Choice("undo", "Undo", match.undo, "undo", "z", why_not=no_undo),
        Choice("redo", "Redo", lambda: match.jump(match.redo_to), "redo", "y", why_not=no_redo),
    ]


class _Track:
    def __init__(self, c: Canvas, rect: Rect, match: Match[Any]) -> None:
        self.c, self.rect, self.match = c, rect, match

    def place(self, step: int) -> Point:
        return self.rect.x + self.rect.w * step // max(1, self.match.game.steps), self.rect.centery

    def _step_at(self, at: Point) -> int:
        steps = self.match.game.steps
        return max(0, min(steps, round((at[0] - self.rect.x) / self.rect.w * steps)))

    def _chapter_tip(self) -> Tip:
        step = self._step_at(self.c.pointer)
        whole, *part = (opening.title for opening in self.match.chapters.at(step))
        return Tip(whole, part, hint=f"Click for step {step}.")

    def _link(self, name: str, mark: Rect, action: Action, tip: Tip) -> None:
        self.c.spot(Spot(name, mark, action, tip, focusable=False))

    def draw_line(self, grip: int) -> bool:
        """It can be taken hold of over a height of `grip`. True if the pointer is on it."""
        c, rect, match = self.c, self.rect, self.match
        handle = partial(
            Spot,
            "timeline",
            action=lambda: match.jump(match.game.step),
            drag=lambda at: match.seek(self._step_at(at)),
            focusable=False,
        )
        reach = rect.inflate(c.u(16), grip - rect.h)
        lit = c.spot(handle(reach))
        if match.chapters.openings:  # A sliver of its own, so that the tip follows the pointer.
            c.spot(handle(Rect(c.pointer[0], reach.y, 1, reach.h).clip(reach), tip=self._chapter_tip))
        c.surface.fill(EDGE, rect)
        c.surface.fill(GOLD, (rect.topleft, (self.place(match.stage.step)[0] - rect.x, rect.h)))
        return lit

    def draw_chapters(self) -> None:
        """Each turn is numbered under the track where there is room, and each venture is a bead on it."""
        c, rect = self.c, self.rect
        turn = -1  # The founding comes first, and has no number.
        next_number = next_bead = 0  # The x from which there is room for another.
        for step, title, depth in self.match.chapters.openings:
            x, y = self.place(step)
            if not depth:
                turn += 1
            if depth and x >= next_bead:
                mark = c.blit(art.disc(c.u(9), RED, BLACK, 1), (min(x + c.u(5), rect.right), y), "center")
                next_bead = mark.right + c.u(4)
            elif not depth and turn and x >= next_number:
                c.surface.fill(INK, (x, rect.y - c.u(3), 1, rect.h + c.u(4)))
                mark = c.text(str(turn), (x, rect.bottom + c.u(7)), 12, DIM, "numerals", "center")
                next_number = mark.right + c.u(10)
            else:
                continue
            if step != self.match.stage.step:
                tip = Tip(title, hint="Click to go to its start.")
                self._link(f"opening:{step}:{depth}", mark, partial(self.match.jump, step), tip)

    def _badge(self, icon: str, size: float, step: int) -> Rect:
        self.c.blit(art.disc(self.c.u(size + 4), BLACK), self.place(step), "center")
        return self.c.icon(icon, size, self.place(step), colour=INK)

    def draw_forks(self) -> None:
        branches = self.match.branches
        for branch in branches[1:]:
            if branch.current or branches[branch.parent or 0].current:
                self._badge("branch", 13, branch.start - 1)

    def draw_milestones(self, outline: Outline) -> None:
        c, top = self.c, self.rect.y
        for step, kind, shift in _spaced(outline, self.match.game.steps, self.rect.w, c.u(15)):
            (icon, colour, words), (x, _) = MARKS[kind], self.place(step)
            c.surface.fill(colour or GOLD, (x, top - c.u(3), 1, c.u(3)))
            mark = c.icon(icon, 15, (x + shift, top - c.u(10)), colour=colour)
            self._link(
                f"mark:{kind}:{step}", mark, partial(self.match.seek, step), Tip(words, [f"Step {step}"])
            )

    def draw_bookmarks(self, notes: Mapping[int, str]) -> None:
        for step, note in notes.items():
            mark = self._badge("bookmark", 16, step)
            if step != self.match.stage.step:
                self._link(f"mark:{step}", mark, partial(self.match.seek, step), Tip(f"Step {step}", [note]))


@lru_cache(maxsize=2)
def _spaced(outline: Outline, steps: int, width: int, size: int) -> list[tuple[int, str, int]]:
    """The milestones that there is room for: each one's step, kind, and the pixels by which it gives way."""
    taken, shown = set[int](), []
    for step, kind in sorted(outline.milestones, key=lambda milestone: list(MARKS).index(milestone[1])):
        x = width * step // max(1, steps)
        shift = next((d for d in range(size + 1) if x + d not in taken), None)
        if shift is not None:
            taken.update(range(x + shift - size + 1, x + shift + size))
            shown.append((step, str(kind), shift))
    return shown
