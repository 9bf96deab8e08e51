"""The bar along the bottom: undo, redo and the line of play."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import count
from typing import Any

from pygame import Rect

from game.render import art
from game.render.colours import BLACK, BLUE, DIM, EDGE, GOLD, INK, RED, Rgb
from game.ui.canvas import Canvas, Choice, Point, Spot, Tip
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
    game, step, left = match.game, match.stage.step, rect.x
    if not transport:
        undo = Choice(
            "undo",
            "Undo",
            match.undo,
            "undo",
            "z",
            why_not="Nothing to undo." * (match.undo_to is None),
        )
        redo = Choice(
            "redo",
            "Redo",
            lambda: match.jump(match.redo_to),
            "redo",
            "y",
            why_not="Nothing to redo." * (match.redo_to is None),
        )
        left = c.row([undo, redo], rect, align="left").right + c.u(8)
    right = c.row(choices, Rect(left + c.u(400), rect.y, rect.right - left - c.u(400), rect.h)).left - c.u(10)
    c.text(f"Step {step} of {game.steps}", (right, rect.centery), 13, DIM, "bold", "midright")
    track = Rect(left + c.u(10), rect.centery - c.u(2), right - left - c.u(128), c.u(5))

    def place(at: int) -> int:
        return track.x + track.w * at // max(1, game.steps)

    def step_at(at: Point) -> int:
        return max(0, min(game.steps, round((at[0] - track.x) / track.w * game.steps)))

    def scrub(at: Point) -> None:
        match.seek(step_at(at))

    def tip() -> Tip:
        whole, *part = (opening.title for opening in match.chapters.at(step_at(c.pointer)))
        return Tip(whole, part, hint=f"Click for step {step_at(c.pointer)}.")

    grip = track.inflate(c.u(16), rect.h - track.h)
    lit = c.spot(Spot("timeline", grip, lambda: match.jump(game.step), drag=scrub, focusable=False))
    if match.chapters.openings:  # A sliver of its own, so that the tip follows the pointer.
        sliver = Rect(c.pointer[0], grip.y, 1, grip.h).clip(grip)
        c.spot(Spot("timeline", sliver, lambda: match.jump(game.step), tip, drag=scrub, focusable=False))
    c.surface.fill(EDGE, track)
    c.surface.fill(GOLD, (track.topleft, (place(step) - track.x, track.h)))
    _draw_chapters(c, track, match, place)
    for branch in match.branches[1:]:
        parent = match.branches[branch.parent or 0]
        if branch.current or parent.current:
            c.blit(art.disc(c.u(17), BLACK), (place(branch.start - 1), track.centery), "center")
            c.icon("branch", 13, (place(branch.start - 1), track.centery), colour=INK)
    if transport:
        for at, kind, shift in _spaced(transport.outline, game.steps, track.w, c.u(15)):
            icon, colour, words = MARKS[kind]
            c.surface.fill(colour or GOLD, (place(at), track.y - c.u(5), 1, c.u(5)))
            mark = c.icon(icon, 15, (place(at) + shift, track.y - c.u(14)), colour=colour)
            c.spot(
                Spot(
                    f"mark:{kind}:{at}",
                    mark,
                    partial(match.seek, at),
                    Tip(words, [f"Step {at}"]),
                    focusable=False,
                )
            )
        for at, note in transport.marks().items():
            c.blit(art.disc(c.u(20), BLACK), (place(at), track.centery), "center")
            mark = c.icon("bookmark", 16, (place(at), track.centery), colour=INK)
            if at != step:
                c.spot(
                    Spot(
                        f"mark:{at}",
                        mark,
                        partial(match.seek, at),
                        Tip(f"Step {at}", [note]),
                        focusable=False,
                    )
                )
    c.blit(art.disc(c.u(19 if lit else 16), GOLD, BLACK, c.u(2)), (place(step), track.centery), "center")


def _draw_chapters(c: Canvas, track: Rect, match: Match[Any], place: Callable[[int], int]) -> None:
    """Each turn is numbered under the track where there is room, and each venture is a bead on it."""
    openings, free = match.chapters.openings, [0, 0]
    numbers = count()
    for step, title, depth in openings:
        x, number = place(step), 0 if depth else next(numbers)
        if x < free[depth] or not (depth or number):
            continue
        if depth:
            mark = c.blit(
                art.disc(c.u(9), RED, BLACK, 1), (min(x + c.u(5), track.right), track.centery), "center"
            )
        else:
            c.surface.fill(INK, (x, track.y - c.u(3), 1, track.h + c.u(6)))
            mark = c.text(str(number), (x, track.bottom + c.u(8)), 13, DIM, "bold", "center")
        free[depth] = mark.right + c.u(4 if depth else 10)
        if step != match.stage.step:
            tip = Tip(title, hint="Click to go to its start.")
            c.spot(Spot(f"opening:{step}:{depth}", mark, partial(match.jump, step), tip, focusable=False))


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
