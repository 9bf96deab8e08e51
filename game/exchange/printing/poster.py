"""Levels at the size of miniatures, tiled over pages."""

from collections.abc import Callable, Sequence
from itertools import product

from pygame import FRect, Rect

from game.board.grid import STEPS, Cell
from game.board.state import Board
from game.engine.errors import GameError
from game.exchange.plan import WHITE, Plan
from game.exchange.printing.paper import DOTS, GREY, INCH, LARGE_TILE, Paper, photograph
from game.rules.telling import plural

MOST_PAGES = 400
_BLEED = DOTS // 5  # Printed beyond the cut, on both pages. It holds the outer half of a wall.
_MARGINS = (1.2 * INCH, 1.6 * INCH)  # Both sides together.
_MOST_TO_SLIDE = 5000  # Squares. With more, trying every offset takes too long.
_LONGEST_OVERVIEW = 4000  # Pixels.
_RED = (170, 30, 30)


class _Tiling:
    def __init__(self, plan: Plan, page: FRect) -> None:
        self.plan, self.inches = plan, LARGE_TILE if plan.large else 1
        wide, tall = (int((page.size[n] - _MARGINS[n]) / INCH / self.inches) for n in (0, 1))

        def sheets(left: int, top: int) -> dict[Cell, Rect]:
            used = {((y - top) // tall, (x - left) // wide) for x, y in plan.cells}
            return {(r, c): Rect(left + c * wide, top + r * tall, wide, tall) for r, c in sorted(used)}

        # Sliding the pages under a straggling dungeon often saves a few.
        slides = product(range(wide), range(tall)) if len(plan.cells) < _MOST_TO_SLIDE else [(0, 0)]
        self.sheets = min((sheets(plan.rect.x - dx, plan.rect.y - dy) for dx, dy in slides), key=len)


def _label(place: Cell) -> str:
    row, column = place
    return f"{chr(ord('A') + row % 26) * (1 + row // 26)}{column + 1}"


def poster(
    board: Board, levels: Sequence[int], title: str, size: str, progress: Callable[[float], object]
) -> bytes:
    paper = Paper(size, title)
    tilings = {level: _Tiling(Plan(board, level), paper.rect) for level in levels}
    if not (total := sum(len(tiling.sheets) + 1 for tiling in tilings.values() if tiling.sheets)):
        raise GameError("there is nothing on the map to print")
    if total > MOST_PAGES:
        raise GameError(f"the map would take {total} pages, and the most is {MOST_PAGES}")
    for level, tiling in tilings.items():
        if tiling.sheets:
            _overview(paper, tiling, title, level)
        for place in tiling.sheets:
            progress(paper.pages / (total + 1))
            _sheet(paper, tiling, place, f"{_label(place)} · Level {level} · {title}")
    return paper.finished()


def _overview(paper: Paper, tiling: _Tiling, title: str, level: int) -> None:
    paper.page(f"Overview · Level {level}", "")
    inside, sheets = paper.rect.inflate(-1.2 * INCH, -1.2 * INCH), list(tiling.sheets.values())
    paper.write(title, (inside.x, inside.y + 18), 22, "bold", room=inside.w)
    scale = f"{LARGE_TILE} inches a tile" if tiling.plan.large else "one inch a square"
    for number, line in enumerate(
        (
            f"Level {level}, at {scale}, on {plural(len(sheets), 'sheet')}. "
            "Print at actual size (100%), not to fit the page.",
            "Where two sheets meet, cut one between its corner marks and glue it over the other's overlap.",
        )
    ):
        paper.write(line, (inside.x, inside.y + 40 + 15 * number), 11)
    paper.ruler((inside.x, inside.y + 80))
    room, area = FRect(inside.x, inside.y + 100, inside.w, inside.h - 110), sheets[0].unionall(sheets[1:])
    step = min(room.w / area.w, room.h / area.h, INCH / 2)
    box = FRect(0, 0, area.w * step, area.h * step).move_to(midtop=room.midtop)
    cell = max(4, round(step * DOTS / INCH))
    if max(area.size) * cell <= _LONGEST_OVERVIEW:  # Otherwise the rooms would be specks.
        bleed = cell // 4
        paper.show(
            photograph(tiling.plan.picture(area, cell, WHITE, bleed)),
            box.inflate(2 * bleed * step / cell, 2 * bleed * step / cell),
        )
    for place, squares in tiling.sheets.items():
        x, y = box.x + (squares.x - area.x) * step, box.y + (squares.y - area.y) * step
        paper.frame(FRect(x, y, squares.w * step, squares.h * step), _RED)
        paper.frame(FRect(x, y, 22, 13), _RED, WHITE)
        paper.write(_label(place), (x + 11, y + 10), 10, "bold", _RED, 0.5)


def _sheet(paper: Paper, tiling: _Tiling, place: Cell, heading: str) -> None:
    paper.page(heading, "Cut between the marks. What lies beyond them is overlap.")
    squares, step, bleed = tiling.sheets[place], tiling.inches * INCH, _BLEED * INCH / DOTS
    box = FRect(0, 0, squares.w * step, squares.h * step).move_to(center=paper.rect.center).move(0, -4)
    picture = tiling.plan.picture(squares, tiling.inches * DOTS, WHITE, _BLEED)
    paper.show(photograph(picture), box.inflate(2 * bleed, 2 * bleed))
    paper.crop_marks(box, bleed, 12)
    for dx, dy in STEPS:
        if (near := (place[0] + dy, place[1] + dx)) in tiling.sheets:
            x, y = box.centerx + dx * (box.w / 2 + bleed + 2), box.centery + dy * (box.h / 2 + bleed + 7)
            paper.write(_label(near), (x, y + 3), 9, "bold", GREY, (1 - dx) / 2)
