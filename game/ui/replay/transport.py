"""Playing a game back. It moves the head without writing, so watching leaves a save as it was."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from game.render.painter import Painter
from game.ui.canvas import Choice
from game.ui.dialogs import Ask, Menu
from game.ui.play.match import Match
from game.ui.replay import charts
from game.ui.replay.outline import Outline

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
TRAIL = 120  # Squares.
KEYS = (
    ("Space", "Play or pause"),
    ("Left, Right", "One step back or on"),
    ("U", "Step by action, turn, round or chapter"),
    ("C", "A campaign's chapters"),
    ("Home, End", "To the start or the end"),
    ("[ and ]", "Slower and faster"),
    ("M", "Bookmarks"),
    ("/", "Search the chronicle"),
    ("T", "Heroes' trails"),
    ("G", "The graph of Body and gold"),
    ("N", "Other ways that this game has gone"),
    ("Drag", "Pan the board"),
    ("Wheel, + and -", "Zoom"),
    ("F", "Fit the board in view"),
    ("Esc", "The menu"),
)


class Transport:
    def __init__(self, match: Match[Any]) -> None:
        self.match, self.game, self.app = match, match.game, match.app
        self.speed: float = 1
        self.unit = "Turn"
        self.trails = self.graph = self._playing = False
        self._outline: Outline | None = None

    @property
    def outline(self) -> Outline:
        if not self._outline or self._outline.tip != self.game.history.line[-1]:
            self._outline = Outline(self.game, self.match.chapters.openings, self.match.graphed)
        return self._outline

    @property
    def playing(self) -> bool:
        """To play, the game goes to its end at once and the stage follows at its own pace."""
        self._playing &= self.match.busy and self.game.step == self.game.steps
        return self._playing

    def toggle(self) -> None:
        if self.playing:
            self.pause()
            return
        if self.match.stage.step == self.game.steps:
            self.match.seek(0)
        self.match.animate_to(self.game.steps)
        self._playing = True

    def pause(self) -> None:
        """The step under way is acted out to its end."""
        if self.playing:
            self.game.seek(self.match.stage.step)
        self._playing = False

    def step(self, way: int) -> None:
        self.pause()
        self.match.seek(self.game.step)
        go = self.match.animate_to if way > 0 else self.match.seek
        go(self.outline.beside(self.game.step, self.unit, way))

    def _pace(self, change: int) -> None:
        self.speed = SPEEDS[SPEEDS.index(self.speed) + change]

    def _flip(self, switch: str) -> None:
        setattr(self, switch, not getattr(self, switch))

    def buttons(self) -> list[Choice]:
        at, last, unit = self.match.stage.step, self.game.steps, self.unit.lower()
        start = "This is the start." if at == 0 else ""
        end = "This is the end." if at == last else ""
        slowest = "This is the slowest." if self.speed == SPEEDS[0] else ""
        fastest = "This is the fastest." if self.speed == SPEEDS[-1] else ""
        label, icon = ("Pause", "pause") if self.playing else ("Play", "play")
        return [
            Choice("start", "To the start", partial(self.match.seek, 0), "to-start", "home", why_not=start),
            Choice("back", f"Back one {unit}", partial(self.step, -1), "step-back", "left", why_not=start),
            Choice("toggle", label, self.toggle, icon, "space", primary=True),
            Choice("forward", f"On one {unit}", partial(self.step, 1), "step-forward", "right", why_not=end),
            Choice("finish", "To the end", partial(self.match.seek, last), "to-end", "end", why_not=end),
            Choice("slower", "Slower", partial(self._pace, -1), "minus", "[", why_not=slowest),
            Choice("faster", "Faster", partial(self._pace, 1), "plus", "]", why_not=fastest),
        ]

    def choices(self) -> list[Choice]:
        units = ["Action", *self.outline.starts]
        following = units[(units.index(self.unit) + 1) % len(units)]
        change = partial(setattr, self, "unit", following)
        stride = f"How far the buttons beside Play go. Click for: by {following.lower()}."
        walked = "Where each hero has walked."
        graphed = f"{self.match.measures[0]} and {self.match.measures[1].lower()} over time."
        return [
            Choice("unit", f"By {self.unit.lower()}", change, key="u", about=stride),
            Choice("bookmarks", "Bookmarks", self._bookmarks, "bookmark", "m"),
            Choice("trails", "Trails", partial(self._flip, "trails"), "trail", "t", walked, on=self.trails),
            Choice("graph", "Graph", partial(self._flip, "graph"), "graph", "g", graphed, on=self.graph),
        ]

    def draw_trails(self, painters: Mapping[int, Painter]) -> None:
        if not self.trails:
            return
        stage = self.match.stage
        walked = stage.step - 1 if stage.busy else stage.step  # No trail runs ahead of its hero.
        party = self.game.rules.summary(stage.shown).party
        trails = [self.outline.trail(member.id, walked, TRAIL, stage.step) for member in party]
        charts.draw_trails(painters, trails)

    def marks(self) -> dict[int, str]:
        """The bookmarks on this line, by step."""
        history = self.game.history
        return {
            history.depths[step]: note
            for step, note in sorted(history.bookmarks.items())
            if history.on_line(step)
        }

    def _bookmarks(self) -> None:
        self.pause()
        self.match.seek(self.game.step)
        app, marks, here = self.app, self.marks(), self.game.step
        barred = "This game can only be watched." if self.game.watching else ""

        def mark(note: str | None) -> None:
            self.match.change(partial(self.game.bookmark, note))

        def write() -> None:
            app.open(Ask(app, f"A note for step {here}", marks.get(here, ""), mark, limit=500, empty=True))

        label = "Change this note" if here in marks else "Bookmark this moment"
        rows = [Choice("mark", label, write, "pencil", "m", why_not=barred)]
        if here in marks:
            unmark = partial(mark, None)
            rows.append(Choice("unmark", "Remove this bookmark", unmark, "trash", "delete", why_not=barred))
        rows += [
            Choice(f"bookmark:{step}", f"Step {step}", partial(self.match.seek, step), "bookmark", about=note)
            for step, note in marks.items()
        ]
        app.open(Menu(app, rows, app.corner("bookmarks")))
