"""How the play screen is shared out between the bars, the two columns and the board."""

from math import ceil
from typing import NamedTuple

from pygame import Rect
from pygame.math import clamp

from game.ui.app import SMALLEST
from game.ui.canvas import Canvas

BOARD_SHARE = 0.6  # Of the window, at the least.

# Units.
TOP, BOTTOM = 32, 68
MILESTONES = 8  # What a replay adds to the bottom bar, for the marks over its timeline.
PAGE = 440  # The least height of a town's pages, which a replay's graph may not leave them.
PARTY, PALETTE = 168, 204
NARROWEST_RAIL, WIDEST_RAIL = 69, 104
NARROWEST_SIDE, SNUG_SIDE, SIDE = 180, 184, 200


class Layout(NamedTuple):
    top: Rect
    bottom: Rect
    middle: Rect  # All that lies between the bars.
    left: Rect  # The party, or the palette.
    board: Rect
    right: Rect  # The cards, dice and chronicle. It has no width while it is folded away.
    cramped: bool  # Only one of the two columns can be whole.


def lay_out(c: Canvas, *, replaying: bool, editing: bool, folded: bool) -> Layout:
    """The columns get what the board can spare.

    Where that is too little for both, as with large text, the left one narrows to a rail
    or, if `folded`, the right one goes.
    """
    window = c.rect
    top = Rect(0, 0, window.w, c.u(TOP))
    bottom = Rect(0, 0, window.w, c.u(BOTTOM + MILESTONES if replaying else BOTTOM))
    bottom.bottom = window.bottom
    middle = Rect(top.bottomleft, (window.w, bottom.top - top.bottom))
    allowed = window.w - ceil(BOARD_SHARE * window.w * window.h / middle.h)

    left = c.u(PALETTE if editing else PARTY)
    cramped = left + c.u(NARROWEST_SIDE) > allowed
    if not cramped:
        surplus = max(0, window.w - c.u(SMALLEST[0]))
        left += surplus // 12
        right = min(c.u(SIDE) + surplus // 5, allowed - left)
    elif folded:
        right = 0
    else:
        left = round(clamp(allowed - c.u(SNUG_SIDE), c.u(NARROWEST_RAIL), c.u(WIDEST_RAIL)))
        right = round(clamp(allowed - left, c.u(NARROWEST_SIDE), c.u(SIDE)))
    return Layout(
        top,
        bottom,
        middle,
        left=Rect(0, middle.y, left, middle.h),
        board=Rect(left, middle.y, window.w - left - right, middle.h),
        right=Rect(window.w - right, middle.y, right, middle.h),
        cramped=cramped,
    )
