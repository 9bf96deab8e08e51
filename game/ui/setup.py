"""The frame of every game's set-up page: the main choices, and the rest folded away."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from game.content import installed
from game.engine.errors import GameError
from game.render.backdrop import backdrop
from game.render.colours import DIM, GOLD, RAISED, RED
from game.session import games
from game.session.game import Game
from game.ui.app import App, Screen
from game.ui.canvas import Canvas, Choice, sentence
from game.ui.dialogs import pick_one
from game.ui.packs import PacksTab
from game.ui.tiles import mine

ROW = 54  # Units, for each of a list of settings.

_QUEST = ("quest", "rooms", "levels", "monsters", "event_table")
_PARTY = ("heroes", "names", "elements", "carried")
# The options to give up, fewest first, when they name what the cards no longer have.
_FALLING_BACK = (
    (),
    ("event_table",),
    ("rooms", "monsters", "event_table"),
    _QUEST,
    _PARTY,
    (*_QUEST, *_PARTY),
)


class Page(NamedTuple):
    id: str
    label: str
    icon: str
    key: str
    draw: Callable[[Canvas, Rect], None]
    about: str = ""  # Shown beside the title.


def ruled(c: Canvas, row: Rect, indent: int = 0) -> Rect:
    """Draws the line over a row of a list of settings, and returns where the setting goes."""
    c.surface.fill(RAISED, (row.x, row.y, row.w, c.u(0.8)))
    return Rect(row.x + indent, row.y + c.u(8), row.w - indent, row.h)


def refusal(error: GameError) -> str:
    """Without the name of the option at fault, which the window does not show."""
    return sentence(re.sub(r"^[a-z_]+(=.*)?: ", "", f"{error}."))


class Setup(Screen):
    game = title = ""
    size = (900, 530)  # In units, if the window has the room.

    def __init__(self, app: App, like: dict[str, Any]) -> None:
        """Under `pack`, `like` may hold the cards of the game that its party comes from."""
        self.app, self._lenders = app, [like["pack"]] if "pack" in like else []
        self.options = {key: value for key, value in like.items() if key != "pack"}
        self.notes: dict[str, str] = {}
        self._page, self._packs = "main", PacksTab(app)
        wanted = [folder for old in self._lenders for folder in installed.that_dealt(old)]
        for pack in installed.listed():
            if pack.folder in wanted and not pack.on:
                installed.switch(pack.folder, on=True)
                app.toast(f"The party's pack, “{pack.name}”, is switched on again.")
        self._deal()

    def _deal(self) -> None:
        """Take up the packs that are on, and keep every option that their cards allow."""
        self._laid, self._trouble, rules = mine.cards(), mine.trouble(), games.ruleset(self.game)
        self.cards = games.with_loans(self._laid, self.options | {"pack": self._lenders})
        usual = games.usual(rules, self.cards)
        party = {key: self.options[key] for key in _PARTY if key in self.options and self._lenders}
        chosen = rules.options(**usual | party)  # If nothing will do, the page says why.
        for lost in _FALLING_BACK:
            with suppress(GameError):
                kept = {key: value for key, value in self.options.items() if key not in lost}
                chosen = games.checked_options(rules, usual | kept, self.cards)
                break
        self.options = chosen.model_dump(mode="json")
        self._dealt()

    def _dealt(self) -> None:
        """The cards and the options are new."""

    def _draw_main(self, c: Canvas, body: Rect) -> None:
        raise NotImplementedError

    def _draw_more(self, c: Canvas, body: Rect) -> None:
        raise NotImplementedError

    def _draw_at_table(self, c: Canvas, body: Rect) -> None:
        options = self.options
        sources: dict[str, object] = {"The program's": "app", "Real ones": "table"}
        about = "With real dice, the game asks what you rolled. You can switch during play."
        pick_one(
            c, ruled(c, body), "Dice", about, sources, options["dice"], partial(options.__setitem__, "dice")
        )
        about = "With real cards and tiles, the game asks what you drew."
        now, choose = options["cards"] or options["dice"], partial(options.__setitem__, "cards")
        pick_one(c, ruled(c, body.move(0, c.u(ROW))), "Cards", about, sources, now, choose)

    def _pages(self) -> list[Page]:
        return [
            Page("main", "Heroes", "swords", "h", self._draw_main),
            Page("more", "More options", "settings", "m", self._draw_more),
            Page(
                "at-table",
                "At a real table",
                "hand",
                "t",
                self._draw_at_table,
                "For playing with a board game of your own.",
            ),
            Page(
                "packs",
                "Packs",
                "folder",
                "p",
                self._packs.draw,
                "A pack adds or changes monsters, rooms and quests.",
            ),
        ]

    def _why_not(self) -> str:
        """Why the rules would not begin with these options."""
        if self._trouble:
            return "A pack has a fault. See Packs, to mend it or switch it off."
        if not self.options["heroes"]:
            return "The party needs a hero."
        try:
            games.checked_options(games.ruleset(self.game), self.options, self.cards)
        except GameError as error:
            return refusal(error)
        return ""

    def draw(self, c: Canvas) -> None:
        if self._page == "packs" and (mine.cards() is not self._laid or mine.trouble() != self._trouble):
            self._deal()
        c.blit(backdrop("home", c.rect.size), (0, 0))
        box = Rect(0, 0, *map(c.u, self.size)).move_to(center=c.rect.center)
        box = box.clip(c.rect.inflate(-c.u(12), -c.u(12)))
        c.panel(box, radius=10)
        inside, why_not, pages = box.inflate(-c.u(44), -c.u(28)), self._why_not(), self._pages()
        page = next(page for page in pages if page.id == self._page)
        self._draw_title(c, inside, page, why_not)
        page.draw(c, Rect(inside.x, inside.y + c.u(42), inside.w, inside.h - c.u(92)))
        foot = Rect(inside.x, inside.bottom - c.u(38), inside.w, c.u(38))
        begin = Choice("begin", "Begin", self._begin, "play", "return", why_not=why_not, primary=True)
        end = c.row([Choice("back", "Back", self._back, key="escape"), begin], foot).x
        tabs = [
            Choice(
                tab.id, tab.label, partial(setattr, self, "_page", tab.id), tab.icon, tab.key, on=tab is page
            )
            for tab in pages
        ]
        c.row(tabs, Rect(foot.topleft, (end - foot.x - c.u(12), foot.h)), align="left")

    def _draw_title(self, c: Canvas, inside: Rect, page: Page, why_not: str) -> None:
        x, y = c.text(self.title, inside.topleft, 26, GOLD, "title").right + c.u(20), inside.y + c.u(18)
        end = inside.right - c.u(124)  # A page's pager stands there.
        if why_not:
            x = c.icon("warning", 18, (x, y), "midleft", RED).right + c.u(6)
            c.text(why_not, (x, y), 16, RED, "text", "midleft", end - x)
        else:
            c.text(page.about, (x, y), 16, DIM, "italic", "midleft", end - x)

    def _back(self) -> None:
        from game.ui.home import Home

        if self._page == "main":
            self.app.show(Home(self.app))
        self._page = "main"

    def _begin(self) -> None:
        from game.ui import launch

        if mine.trouble():  # It was damaged while this page was open.
            self._page = "packs"
            return
        game = Game.new(self.game, **self.options, pack=[*mine.options().get("pack", ()), *self._lenders])
        launch.begin(self.app, game, self.notes)
        if not self.app.dialogs:  # Trouble with the disk comes first.
            self._begun(game)

    def _begun(self, game: Game) -> None:
        """The board is on screen."""
