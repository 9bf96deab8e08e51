"""Choosing the guilds and the length of a campaign."""

from pygame import Rect

from game.ui.canvas import Canvas
from game.ui.setup import Setup


class GuildSetup(Setup):
    game, title = "guild", "A new campaign"

    def _draw_main(self, c: Canvas, body: Rect) -> None:
        c.text("One good guild against one rival, for twelve turns.", body.topleft)

    _draw_more = _draw_main
