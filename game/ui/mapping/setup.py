"""Naming a new map."""

from functools import partial
from typing import Any

from pygame import Rect

from game.render.backdrop import backdrop
from game.render.colours import DIM, GOLD
from game.session.game import Game
from game.ui.app import App, Screen
from game.ui.canvas import Canvas, Choice
from game.ui.field import Field
from game.ui.mapping.editor import LONGEST_NAME

ABOUT = (
    "Keep a map of the game that is on your real table, and replay it afterwards. No rules are enforced. "
    "To have them kept too, set up a Delve or the Castle with real dice."
)


class MapSetup(Screen):
    def __init__(self, app: App, _: dict[str, Any]) -> None:
        self.app, self._title = app, Field(app, "title", hint="A title, if you like", limit=LONGEST_NAME)

    def draw(self, c: Canvas) -> None:
        from game.ui import launch
        from game.ui.home import Home

        c.blit(backdrop("home", c.rect.size), (0, 0))
        box = Rect(0, 0, c.u(620), c.u(232)).move_to(center=c.rect.center)
        c.panel(box, radius=10)
        inside = box.inflate(-c.u(48), -c.u(36))
        c.text("Map a table", inside.topleft, 26, GOLD, "title")
        y = c.paragraph(ABOUT, (inside.x, inside.y + c.u(46)), inside.w, 16, DIM) + c.u(14)
        self._title.draw(c, Rect(inside.x, y, inside.w, c.u(38)), "t")
        foot = Rect(inside.x, inside.bottom - c.u(38), inside.w, c.u(38))
        about = "Open a quest that was drawn in HeroScribe as a map."
        quest = Choice("import", "Import a quest", partial(launch.ask_import, self.app), "folder", "i", about)
        c.row([quest], foot, align="left")
        back = Choice("back", "Back", lambda: self.app.show(Home(self.app)), key="escape")
        c.row([back, Choice("begin", "Begin", self._begin, "play", "return", primary=True)], foot)

    def _begin(self) -> None:
        from game.ui import launch
        from game.ui.tiles import mine

        game = Game.new("table", **mine.options())
        if title := self._title.words.strip():
            game.edit("title", joined=True, title=title)
        launch.begin(self.app, game)
        if trouble := mine.trouble():
            self.app.toast(trouble)
