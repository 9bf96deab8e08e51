"""The frame of every game's set-up page: the main choices, and the rest folded away."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from game.engine.errors import GameError
from game.render.backdrop import backdrop
from game.render.colours import GOLD, RED
from game.session import games
from game.session.game import Game
from game.ui.app import App, Screen
from game.ui.canvas import Canvas, Choice, sentence
from game.ui.dialogs import pick_one
from game.ui.tiles import mine


class Page(NamedTuple):
    id: str
    label: str
    icon: str
    key: str
    draw: Callable[[Canvas, Rect], None]


class Setup(Screen):
    game = title = ""
    size = (900, 530)  # In units, if the window has the room.

    def __init__(self, app: App, like: dict[str, Any]) -> None:
        self.app, self.cards, rules = app, mine.cards(), games.ruleset(self.game)
        try:
            chosen = games.checked_options(rules, like, self.cards)
        except GameError:  # It was played with a pack.
            chosen = rules.options()
        self.options = chosen.model_dump(mode="json")
        self.notes: dict[str, str] = {}
        self._page = "main"

    def _draw_main(self, c: Canvas, body: Rect) -> None:
        raise NotImplementedError

    def _draw_more(self, c: Canvas, body: Rect) -> None:
        raise NotImplementedError

    def _draw_at_table(self, c: Canvas, body: Rect) -> None:
        options = self.options
        sources: dict[str, object] = {"The program's": "app", "Real ones": "table"}
        about = "With real dice the game asks what you rolled: one click or key a roll. The menu can switch."
        pick_one(c, body, "Dice", about, sources, options["dice"], partial(options.__setitem__, "dice"))
        about = "With real cards and tiles you pick what you drew. They go with the dice unless you choose."
        now, choose = options["cards"] or options["dice"], partial(options.__setitem__, "cards")
        pick_one(c, body.move(0, c.u(72)), "Cards", about, sources, now, choose)

    def _pages(self) -> list[Page]:
        return [
            Page("main", "Heroes", "swords", "h", self._draw_main),
            Page("more", "More options", "settings", "m", self._draw_more),
            Page("at-table", "At a real table", "hand", "t", self._draw_at_table),
        ]

    def _turn_to(self, page: str) -> None:
        self._page = "main" if page == self._page else page

    def _refusal(self) -> str:
        """Why the rules would not begin with these options."""
        if not self.options["heroes"]:
            return "The party needs a hero."
        try:
            games.checked_options(games.ruleset(self.game), self.options, self.cards)
        except GameError as error:
            return sentence(re.sub(r"^[a-z_]+(=.*)?: ", "", f"{error}."))  # The page shows no keys.
        return ""

    def draw(self, c: Canvas) -> None:
        c.blit(backdrop(c.rect.size), (0, 0))
        box = Rect(0, 0, *map(c.u, self.size)).move_to(center=c.rect.center)
        box = box.clip(c.rect.inflate(-c.u(12), -c.u(12)))
        c.panel(box, radius=10)
        inside, refusal = box.inflate(-c.u(44), -c.u(28)), self._refusal()
        x = c.text(self.title, inside.topleft, 26, GOLD, "title").right + c.u(20)
        if refusal:
            x = c.icon("warning", 18, (x, inside.y + c.u(18)), "midleft", RED).right + c.u(6)
            c.text(refusal, (x, inside.y + c.u(18)), 16, RED, "text", "midleft", inside.right - x - c.u(124))
        foot, pages = Rect(inside.x, inside.bottom - c.u(38), inside.w, c.u(38)), self._pages()
        body = Rect(inside.x, inside.y + c.u(42), inside.w, inside.h - c.u(92))
        next(page for page in pages if page.id == self._page).draw(c, body)
        begin = Choice("begin", "Begin", self._begin, "play", "return", why_not=refusal, primary=True)
        end = c.row([Choice("back", "Back", self._back, key="escape"), begin], foot).x
        tabs = [
            Choice(name, label, partial(self._turn_to, name), icon, key, on=name == self._page)
            for name, label, icon, key, _ in pages
        ]
        c.row(tabs, Rect(foot.topleft, (end - foot.x - c.u(12), foot.h)), align="left")

    def _back(self) -> None:
        from game.ui.home import Home

        if self._page == "main":
            self.app.show(Home(self.app))
        self._page = "main"

    def _begin(self) -> None:
        from game.ui import launch

        game = Game.new(self.game, **self.options, **mine.options())
        launch.begin(self.app, game, self.notes)
        if not self.app.dialogs:  # Trouble with the disk comes first.
            self._begun(game)

    def _begun(self, game: Game) -> None:
        """The board is on screen."""
