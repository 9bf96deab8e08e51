"""The play screen: a game being played, or being played back."""

from collections.abc import Sequence
from functools import partial

from pygame import Event, Rect

from game.render.colours import EDGE, PANEL
from game.session.game import Game
from game.ui import exporting, games, saving
from game.ui.app import App, Screen
from game.ui.canvas import Action, Canvas, Choice
from game.ui.delve import sequel
from game.ui.dialogs import Menu, Message, SettingsDialog
from game.ui.edit.correcting import Corrector
from game.ui.hints.guide import Guide
from game.ui.keys import show_keys
from game.ui.play import bars
from game.ui.play.chronicle import Chronicle
from game.ui.play.entry import Entry
from game.ui.play.party import draw_party
from game.ui.play.timeline import draw_timeline
from game.ui.play.viewport import CAMERA_KEYS
from game.ui.replay.chapters import Contents
from game.ui.replay.charts import draw_graph
from game.ui.replay.transport import KEYS, Transport
from game.ui.replay.tree import Tree
from game.ui.rulebook import Rulebook


class Play(Screen):
    def __init__(self, app: App, game: Game, *, new: bool = False, replay: bool = False) -> None:
        self.app, self.game = app, game
        self._kind = games.KINDS[game.header.game]
        self.table = self._kind.table(app, game)
        self.controls, self.match = self.table.controls, self.table.match
        self.entry = Entry(self.match)
        self.transport = Transport(self.match)
        self.chronicle = Chronicle(app, game, self.match.ink, self.match.jump, self._open_rule)
        self.guide = Guide(self.table)
        self._orders: list[Choice] = []
        self._folded = False  # The cards, dice and chronicle have made way for the board.
        self._ended = -1  # The last ending that was shown.
        self.match.replaying = bool(game.watching)
        if new:
            self.match.begin()
        elif replay:
            self.watch()

    def watch(self, step: int = 0) -> None:
        self.match.replaying = True
        self.match.seek(step)
        self.transport.toggle()

    def _study(self) -> None:
        self.match.replaying = True
        self.match.seek(self.game.step)

    def _play_on(self) -> None:
        self.transport.pause()
        self.match.replaying = self.transport.trails = False
        self.chronicle.search.set("")
        self.match.jump(self.game.step)

    def close(self) -> None:
        self.match.close()
        self.app.window.title, self.app.littered = "Undercroft", True

    def leave(self, then: Action) -> None:
        saving.leave(self.app, self.game, then, changed=self.match.changed)

    def update(self, seconds: float) -> bool:
        match, title = self.match, f"{self.game.path.stem} - Undercroft" if self.game.path else "Undercroft"
        if self.app.window.title != title:
            self.app.window.title = title
        speed = self.transport.speed if match.replaying else self.app.settings.speed * (not match.hurried)
        match.update(seconds, speed)
        editor = self.table.editing
        at_rest = not (match.busy or match.replaying or self.app.held)
        self.table.tell_news(self.watch)
        if self.app.dialogs:
            return True
        if self.game.notices:
            self.app.open(Message(self.app, "About this save", self.game.notices.pop(0)))
        elif self.game.over and at_rest and self._ended != self.game.history.head.id:
            self._show_ending()
        gliding = not self.table.away and self.table.viewport.update(seconds, glide=bool(speed))
        return gliding or bool(match.busy or match.cries or (editor and editor.palette.unfinished))

    def interrupt(self, key: str) -> bool:
        match, self.controls.stale = self.match, False
        if key:
            self.table.typing = True
        if not match.busy or match.replaying or key in CAMERA_KEYS:
            return False
        before = self.controls.situation()
        match.skip()
        self.controls.stale = before != self.controls.situation()
        return True

    def handle(self, event: Event, key: str) -> None:
        (self.table.away or self.table).handle(event, key)

    @property
    def _scrubbing(self) -> bool:
        return bool(self.app.held and self.app.held.id == "timeline")

    def draw(self, c: Canvas) -> None:
        match, away = self.match, self.table.away
        prompt = None if self._scrubbing or self.table.editing else match.prompt
        self.controls.sync(self.entry.take(prompt), c.u(32))
        top = Rect(0, 0, c.rect.w, c.u(36))
        bottom = Rect(0, 0, c.rect.w, c.u(96 if match.replaying else 76)).move_to(bottom=c.rect.h)
        between = Rect(top.bottomleft, (top.w, bottom.top - top.bottom))
        if away:
            between = self._draw_graph(c, between)
            with c.clipped(between):
                away.draw(c, between)
            self._draw_over(c, between, between.move(0, c.u(30)))
        else:
            self._draw_board(c, between)
        for panel, y in ((top, top.bottom - 1), (bottom, bottom.y)):
            c.surface.fill(PANEL, panel)
            c.surface.fill(EDGE, (0, y, c.rect.w, 1))
        progress = self.controls.progress()
        bars.draw_top(c, top.inflate(-c.u(16), -c.u(8)), match, progress, self._top_choices())
        self._draw_bottom(c, bottom.inflate(-c.u(16), -c.u(11)))
        self.guide.draw(c)

    def _draw_graph(self, c: Canvas, rect: Rect) -> Rect:
        """Along the foot of `rect`, if it is wanted. Returns what is left."""
        if not (self.match.replaying and self.transport.graph):
            return rect
        graph = Rect(0, 0, rect.w, c.u(128)).move_to(bottomleft=rect.bottomleft)
        draw_graph(
            c, graph, self.transport.outline, self.match.measures, self.match.stage.step, self.match.seek
        )
        return Rect(rect.topleft, (rect.w, rect.h - graph.h))

    def _draw_over(self, c: Canvas, rect: Rect, clear: Rect) -> None:
        self.entry.draw(c, rect)
        if self.game.step < self.game.steps and not self.match.replaying:
            bars.draw_past(c, clear, self.match)

    def _draw_board(self, c: Canvas, rect: Rect) -> None:
        """With the party on its left, and the cards, dice and chronicle on its right."""
        match, stage, replaying = self.match, self.match.stage, self.match.replaying
        editor, spare = self.table.editing, max(0, c.rect.w - c.u(1280))
        left = Rect(rect.topleft, (c.u(208 if editor else 168) + spare // 12, rect.h))
        cramped = c.rect.w < c.u(1270)
        wide = 0 if cramped and self._folded else c.u(200) + spare // 5
        right = Rect(0, rect.y, wide, rect.h).move_to(right=rect.right)
        board = self._draw_graph(c, Rect(left.topright, (right.left - left.right, rect.h)))
        self.table.draw(c, board, self.transport.draw_trails)
        self._draw_over(c, board, self.table.viewport.rect)
        for panel, x in ((left, left.right - 1), (right, right.x)):
            c.surface.fill(PANEL, panel)
            c.surface.fill(EDGE, (x, rect.y, 1, rect.h))
        if editor:
            editor.palette.draw(c, left.inflate(-c.u(12), -c.u(12)), editor.tools(), editor.held)
        else:
            draw_party(c, left.inflate(-c.u(10), -c.u(10)), self.controls.party(c.u(44)))
        if cramped:
            label = f"{'Hide' if wide else 'Show'} the cards, dice and chronicle"
            flip = partial(setattr, self, "_folded", not self._folded)
            tab = Rect(0, 0, c.u(20), c.u(44)).move_to(topright=(right.x, rect.y + c.u(96)))
            c.button(Choice("fold", label, flip, "arrow-east" if wide else "arrow-west"), tab, labelled=False)
        if not wide:
            return
        side = right.inflate(-c.u(12), -c.u(8))
        below = side.y
        if not self.chronicle.search.words:
            below = match.tabletop.draw(
                c, side, match.shown, stage.beat, stage.progress, small=replaying
            ) + c.u(6)
        self.chronicle.draw(c, Rect(side.x, below, side.w, side.bottom - below), stage, studying=replaying)

    def _draw_bottom(self, c: Canvas, rect: Rect) -> None:
        match, transport, stage = self.match, self.transport, self.match.stage
        row, under = (
            Rect(rect.topleft, (rect.w, c.u(36))),
            Rect(rect.x, rect.bottom - c.u(25), rect.w, c.u(25)),
        )
        forked = len(match.branches) > 1
        line = next((branch.name for branch in match.branches if branch.current and forked), "Branches")
        about = "The branches: other ways that this game has gone."
        tree = Choice("branches", line[:24], self._show_tree, "branch", "n", about)
        about = "Every turn and venture of the campaign."
        key = "c" * match.replaying
        contents = [Choice("chapters", "Chapters", self._show_contents, "book", key, about)]
        contents *= bool(match.chapters.openings)
        if match.replaying:
            barred = f"It can only be watched: {self.game.watching}." if self.game.watching else ""
            about = "If you play differently, that makes a branch and this line stays."
            play_on = Choice("play-on", "Take over here", self._play_on, "swords", "r", about, barred)
            note = transport.marks().get(stage.step) or self.chronicle.latest(stage)
            bars.draw_transport(c, row, transport, barred if not match.busy and barred else note)
            draw_timeline(c, under, match, [*contents, tree, play_on], transport)
            return
        asker = self.entry if self.entry.prompt else self.controls
        choices = asker.choices()
        if self.game.over and not match.busy:
            choices = [Choice("ending", "The reckoning", self._show_ending, "star", "return", primary=True)]
        sentence = self.chronicle.latest(stage) if match.busy and not match.hurried else asker.sentence()
        if editor := self.table.editing:
            sentence, choices = editor.sentence(), editor.choices() or choices
        bars.draw_prompt(c, row, match, sentence, choices)
        study = Choice(
            "replay", "Replay", self._study, "play", "t", "Play this game back, with bookmarks and trails."
        )
        if not self._scrubbing:  # The track keeps its length under the pointer.
            self._orders = [] if editor else self.controls.party_choices()
        draw_timeline(c, under, match, [*self._orders, *contents, *[tree] * forked, study], None)

    def _top_choices(self) -> list[Choice]:
        return [
            *(() if self.table.away else self.table.choices()),
            Choice("rules", "Rules", self._open_rule, "book", "b"),
            Choice("menu", "Menu", self._open_menu, "menu", "escape"),
        ]

    def _open_rule(self, rule: str = "") -> None:
        self.app.open(Rulebook(self.app, self.game.header.game, rule))

    @property
    def keys(self) -> Sequence[tuple[str, str]]:
        return KEYS if self.match.replaying else (self.table.away or self.controls).keys

    def _show_tree(self) -> None:
        self.transport.pause()
        self.app.open(Tree(self.match))

    def _show_contents(self) -> None:
        self.transport.pause()
        self.app.open(Contents(self.app, self.match.chapters, self.match.stage.step, self._open_chapter))

    def _open_chapter(self, step: int) -> None:
        """In the replay, so that one press watches it and no click makes a branch."""
        self._study()
        self.match.jump(step)

    def _show_ending(self) -> None:
        self._ended = self.game.history.head.id
        again = partial(
            self.leave, lambda: self.app.show(self._kind.setup(self.app, self.game.header.options))
        )
        goes_on = sequel.possible(self.game)
        choices = [
            Choice("watch", "Watch the replay", self.watch, "play", "w"),
            Choice("export", "Export", self._open_exports, "export", "e"),
            Choice("home", "Home", self._home, "door"),
            Choice("again", "Play again", again, "swords", "a", primary=not goes_on),
        ]
        if goes_on:
            onward = partial(self.leave, partial(sequel.set_up, self.app, self.game))
            choices.append(
                Choice("next-quest", "Next quest with this party", onward, "map", "n", primary=True)
            )
        self.app.open(self.table.ending(choices))

    def _home(self) -> None:
        from game.ui.home import Home

        self.leave(lambda: self.app.show(Home(self.app)))

    def _library(self) -> None:
        from game.ui.library.screen import Library

        self.leave(lambda: self.app.show(Library(self.app)))

    def _open_exports(self) -> None:
        at = self.app.window.get_surface().width, self.app.corner("menu", below=True)[1]
        rows = exporting.choices(self.app, self.game)
        if self.table.away:
            unmapped = "No venture has laid a board yet." * (not self.game.view().pieces)
            rows = [
                row._replace(about="The board of the latest venture.", why_not=row.why_not or unmapped)
                if row.id.endswith((".png", ".webp", ".pdf", ".dd2vtt"))
                else row
                for row in rows
            ]
        self.app.open(Menu(self.app, rows, at))

    def _unlocking(self) -> list[Choice]:
        def unlock() -> None:
            self.match.skip()
            self.table.editor = Corrector(self.table)

        about, over = "Put things right by hand, without undoing.", "The game is over." * self.game.over
        choice = Choice("unlock", "Unlock the board", unlock, "lock", "u", about, over)
        return [choice] * bool(self.game.rules.corrections and not (self.table.editor or self.table.away))

    def _open_menu(self) -> None:
        app, at = self.app, self.app.corner("menu", below=True)
        self.transport.pause()
        rows = [
            *(
                []
                if self.match.replaying
                else [*self.controls.menu_rows(), *self.entry.menu_rows(), *self._unlocking()]
            ),
            Choice("export", "Export or share", self._open_exports, "export", "e"),
            Choice("keys", "Mouse and keys", partial(show_keys, app), "book", "?"),
            Choice("settings", "Settings", lambda: app.open(SettingsDialog(app)), "settings", "s"),
            Choice("library", "Library", self._library, "folder", "l"),
            Choice("home", "Home", self._home, "door", "h", "Every step is saved already."),
        ]
        app.open(Menu(app, rows, at))
