"""The play screen: a game being played, or being played back."""

from collections.abc import Sequence
from functools import partial

from pygame import Event, Rect

from game.render.colours import EDGE, PANEL
from game.session.game import Game
from game.ui import games, saving
from game.ui.app import App, Screen
from game.ui.canvas import Action, Canvas, Choice
from game.ui.dialogs import Message
from game.ui.hints.guide import Guide
from game.ui.play import bars, onward
from game.ui.play.chronicle import Chronicle
from game.ui.play.entry import Entry
from game.ui.play.layout import PAGE, Layout, lay_out
from game.ui.play.party import HeroCard, draw_party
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
        self.table = games.KINDS[game.header.game].table(app, game)
        self.controls, self.match = self.table.controls, self.table.match
        self.entry = Entry(self.match)
        self.transport = Transport(self.match)
        self.chronicle = Chronicle(app, game, self.match.ink, self.match.jump, self._open_rule)
        self.guide = Guide(self.table)
        self._party_choices: list[Choice] = []
        # Whether a cramped window does without its right column: in play, and while the board is edited.
        self._folded = {False: False, True: True}
        self._palette_unfinished = False  # It was drawn last frame, with pictures still to come.
        self._ending_shown: int | None = None  # The id of its step.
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

    def leave_replay(self) -> None:
        """For the latest moment, which may be the ending."""
        self.match.seek(self.game.steps)
        self._ending_shown = None
        self._play_on()

    def close(self) -> None:
        self.match.close()
        self.app.window.title, self.app.littered = "Undercroft", True

    def leave(self, then: Action) -> None:
        saving.leave(self.app, self.game, then, changed=self.match.changed)

    def update(self, seconds: float) -> bool:
        match, path = self.match, self.game.path
        title = f"{path.stem} - Undercroft" if path else "Undercroft"
        if self.app.window.title != title:
            self.app.window.title = title
        speed = self.transport.speed if match.replaying else 0 if match.hurried else self.app.settings.speed
        match.update(seconds, speed)
        at_rest = not (match.busy or match.replaying or self.app.held)
        self.table.tell_news(self.watch)
        if self.app.dialogs:
            return True
        if self.game.notices:
            self.app.open(Message(self.app, "About this save", self.game.notices.pop(0)))
        elif self.game.over and at_rest and self._ending_shown != self.game.history.head.id:
            self._show_ending()
        gliding = not self.table.away and self.table.viewport.update(seconds, glide=bool(speed))
        return gliding or bool(match.busy or match.cries or self._palette_unfinished)

    def interrupt(self, key: str) -> bool:
        match = self.match
        self.controls.stale = False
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
        match, away, editing = self.match, self.table.away, bool(self.table.editing)
        prompt = None if self._scrubbing or editing else match.prompt
        self.controls.sync(self.entry.take(prompt), c.u(32))
        folded, self._palette_unfinished = self._folded[editing], False
        layout = lay_out(c, replaying=match.replaying, editing=editing, folded=folded)
        if away:
            rect = self._draw_graph(c, layout.middle)
            with c.clipped(rect), c.scaled_to_fit(rect, PAGE):
                away.draw(c, rect)
            self._draw_over(c, rect.move(0, c.u(30)).clip(rect))
        else:
            self._draw_board(c, layout)
            self._draw_left(c, layout)
            self._draw_right(c, layout.right)
        top, bottom = layout.top, layout.bottom
        _draw_panel(c, top, Rect(0, top.bottom - 1, top.w, 1))
        _draw_panel(c, bottom, Rect(0, bottom.y, bottom.w, 1))
        progress = self.controls.progress()
        bars.draw_top(c, top.inflate(-c.u(16), -c.u(6)), match, progress, self._top_choices())
        inside = bottom.inflate(-c.u(16), -c.u(8))
        row = Rect(inside.topleft, (inside.w, c.u(33)))
        under = Rect(inside.x, inside.bottom - c.u(24), inside.w, c.u(24))
        (self._draw_replay_bar if match.replaying else self._draw_play_bar)(c, row, under)
        self.guide.draw(c, layout.middle)

    def _draw_graph(self, c: Canvas, rect: Rect) -> Rect:
        """Along the foot of `rect`, if it is wanted. Returns what is left."""
        if not (self.match.replaying and self.transport.graph):
            return rect
        graph = Rect(0, 0, rect.w, c.u(128)).move_to(bottomleft=rect.bottomleft)
        draw_graph(
            c, graph, self.transport.outline, self.match.measures, self.match.stage.step, self.match.seek
        )
        return Rect(rect.topleft, (rect.w, rect.h - graph.h))

    def _draw_over(self, c: Canvas, rect: Rect) -> None:
        """`rect` is below any strip that the game has along its top."""
        self.entry.draw(c, rect)
        if self.game.step < self.game.steps and not self.match.replaying:
            named = not self.table.away and self.table.stack.view == "side"  # Each pane has a heading.
            bars.draw_past(c, rect.move(0, c.u(28) if named else 0), self.match)

    def _draw_board(self, c: Canvas, layout: Layout) -> None:
        board, first_spot = self._draw_graph(c, layout.board), len(c.spots)
        self.table.tabletop_shown = bool(layout.right)
        self.table.draw(c, board, self.transport.draw_trails)
        self._draw_over(c, self.table.viewport.rect)
        self.table.draw_minimaps(c, clear_of=[spot.rect for spot in c.spots[first_spot:]])

    def _draw_left(self, c: Canvas, layout: Layout) -> None:
        rect, editor = layout.left, self.table.editing
        _draw_panel(c, rect, Rect(rect.right - 1, rect.y, 1, rect.h))
        inside, narrowed = rect.inflate(-c.u(8), -c.u(8)), layout.cramped and bool(layout.right)
        if layout.cramped:
            foot = Rect(inside.x, inside.bottom - c.u(22), inside.w, c.u(22))
            inside.h -= foot.h + c.u(2)
            c.button(self._fold_choice(narrowed=narrowed), foot)
        if editor and not narrowed:
            editor.palette.draw(c, inside, editor.tools(), editor.held)
            self._palette_unfinished = editor.palette.unfinished
        else:
            draw_party(c, inside, self._party(c.u(44)))

    def _party(self, picture_size: int) -> list[HeroCard]:
        """A hero who is asked something out of his turn is the one picked out."""
        party: list[HeroCard] = self.controls.party(picture_size)
        prompt = self.controls.prompt
        if prompt and any(card.figure.id == prompt.actor and not card.active for card in party):
            return [card._replace(active=card.figure.id == prompt.actor) for card in party]
        return party

    def _fold_choice(self, *, narrowed: bool) -> Choice:
        editing = bool(self.table.editing)
        fold = partial(self._folded.update, {editing: narrowed})
        if not narrowed:
            return Choice("fold", "Dice and chronicle", fold, about="This column narrows to make room.")
        label, what = ("Tools", "the palette") if editing else ("More", "the heroes' whole cards")
        return Choice("fold", label, fold, about=f"Show {what}, in place of the dice and chronicle.")

    def _draw_right(self, c: Canvas, rect: Rect) -> None:
        if not rect:
            return
        match, inside = self.match, rect.inflate(-c.u(10), -c.u(8))
        _draw_panel(c, rect, Rect(rect.x, rect.y, 1, rect.h))
        y = inside.y
        if not self.chronicle.search.words:
            y = match.tabletop.draw(c, inside, match.shown, match.stage, small=match.replaying) + c.u(6)
        story = Rect(inside.x, y, inside.w, inside.bottom - y)
        self.chronicle.draw(c, story, match.stage, studying=match.replaying)

    def _draw_play_bar(self, c: Canvas, row: Rect, under: Rect) -> None:
        match, editor = self.match, self.table.editing
        asker = self.entry if self.entry.prompt else self.controls
        choices = asker.choices()
        if self.game.over and not match.busy:
            choices = [Choice("ending", "How it ended", self._show_ending, "star", "return", primary=True)]
        if editor:
            sentence, choices = editor.sentence(), editor.choices() or choices
        elif match.busy and not match.hurried:
            sentence = self.chronicle.latest(match.stage)
        else:
            sentence = asker.sentence()
        asked = asker.prompt.actor if asker.prompt else ""
        in_hand = editor and (editor.things or editor.held)  # The sentence is about that, not the hero.
        bars.draw_prompt(c, row, match, None if in_hand else asked, sentence, choices)
        if not self._scrubbing:  # The track keeps its length under the pointer.
            self._party_choices = [] if editor else self.controls.party_choices()
        about = "Play this game back, with bookmarks and trails."
        replay = Choice("replay", "Replay", self._study, "play", "t", about)
        draw_timeline(c, under, match, [*self._party_choices, *self._history_choices(), replay], None)

    def _draw_replay_bar(self, c: Canvas, row: Rect, under: Rect) -> None:
        match, transport = self.match, self.transport
        barred = f"It can only be watched: {self.game.watching}." if self.game.watching else ""
        note = transport.marks().get(match.stage.step) or self.chronicle.latest(match.stage)
        bars.draw_transport(c, row, transport, barred if barred and not match.busy else note)
        about = "If you play differently, that makes a branch and this line stays."
        play_on = Choice("play-on", "Take over here", self._play_on, "swords", "r", about, barred)
        if self.game.step == self.game.steps and not match.busy:
            label, icon = ("How it ended", "star") if self.game.over else ("Back to the game", "swords")
            play_on = Choice("play-on", label, self.leave_replay, icon, "r", why_not=barred)
        draw_timeline(c, under, match, [*self._history_choices(), play_on], transport)

    def _history_choices(self) -> list[Choice]:
        match, choices = self.match, []
        if match.chapters.openings:
            key, about = "c" if match.replaying else "", "Every turn and venture of the campaign."
            choices.append(Choice("chapters", "Chapters", self._show_contents, "book", key, about))
        forked = len(match.branches) > 1
        if forked or match.replaying:
            line = next((branch.name for branch in match.branches if branch.current and forked), "Branches")
            about = "The branches: other ways that this game has gone."
            choices.append(Choice("branches", line[:24], self._show_tree, "branch", "n", about))
        return choices

    def _top_choices(self) -> list[Choice]:
        return [
            *(() if self.table.away else self.table.choices()),
            Choice("rules", "Rules", self._open_rule, "book", "b"),
            Choice("menu", "Menu", partial(onward.open_menu, self), "menu", "escape"),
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
        self._ending_shown = self.game.history.head.id
        self.app.open(self.table.ending(onward.ending_choices(self)))


def _draw_panel(c: Canvas, rect: Rect, edge: Rect) -> None:
    c.surface.fill(PANEL, rect)
    c.surface.fill(EDGE, edge)
