"""A game in the window: gestures, the helpers' answers that follow them, and the animation behind both."""

import math
import warnings
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any, Generic, cast

from game.content import loader
from game.content.schema import Pack
from game.engine.errors import GameError, RuleError, SaveFailed
from game.engine.facts import Fact
from game.engine.prompt import Prompt
from game.render.colours import Rgb
from game.rules.ruleset import Member
from game.session.branches import Branch, branches
from game.session.game import Game
from game.ui import saving
from game.ui.app import App
from game.ui.canvas import Choice
from game.ui.dialogs import Message, safe_answer
from game.ui.library import glance
from game.ui.play import motion
from game.ui.play.stage import Stage
from game.ui.play.tabletop import B, Tabletop
from game.ui.replay.chapters import Chapters

THINKING = 0.001  # Seconds of a frame that the helpers may take.
HURRYING = 0.008  # And with animation off.
SKIPPING = 0.25  # And of a frame in which the player asked to skip ahead.


class Match(Generic[B]):
    measures = ("Body", "Gold")  # What the graph calls the `body` and `gold` of those that it follows.

    def __init__(self, app: App, game: Game, tabletop: Callable[[Game, Pack], Tabletop[B]]) -> None:
        self.app, self.game = app, game
        try:
            self.cards = game.cards
        except GameError as error:
            self.cards, game.watching = loader.built_in(), str(error)
        self.tabletop = tabletop(game, self.cards)
        self.stage = Stage(game, self.length, self._see)
        self.chapters = Chapters(game)
        self.cries: list[motion.Cry] = []
        self.piloting = self.replaying = False
        self.hurried = False  # The helpers are playing a long stretch, without animation.
        self.changed = False  # By the player, since it was opened.
        self.gestures = 0  # Counts whatever the player does, so that the camera knows to follow again.
        self._joined = False  # The next answer is undone together with the last.
        self._skipping = False
        self._forsaken: int | None = None  # The tip of the line that the last gesture branched from.
        # By a correction's step id, the step whose action it took back.
        self._interrupted: dict[int, int] = {}
        self._branches: tuple[object, list[Branch]] = (None, [])
        self.tabletop.recall()

    def actor(self, s: B) -> str:
        """The figure whose turn it is."""
        raise NotImplementedError

    def length(self, fact: Fact) -> float:
        """Seconds to act it out, at normal speed."""
        raise NotImplementedError

    def cry(self, fact: Fact) -> motion.Cry | None:
        return motion.cry(fact, self.shown)

    def ink(self, fact: Fact, s: B) -> Rgb:
        """Its colour in the chronicle."""
        raise NotImplementedError

    def title(self) -> str:
        return self.game.rules.summary(self.shown).title

    def when(self) -> str:
        return glance.when(self.game.rules, self.shown)

    def graphed(self, s: B) -> tuple[Member, ...]:
        return self.game.rules.summary(s).party

    @property
    def unattended(self) -> bool:
        """Whether the bot plays every hero."""
        raise NotImplementedError

    def _order(self, order: Any) -> None:
        """What the helpers are to do for the player, or None."""

    def _help(self, prompt: Prompt) -> str | None:
        """The answer to give for the player, or None if he should be asked."""
        raise NotImplementedError

    @property
    def view(self) -> B:
        return cast(B, self.game.view())

    @property
    def shown(self) -> B:
        """The view as far as the animation has got."""
        return cast(B, self.stage.shown)

    @property
    def busy(self) -> bool:
        return self.piloting or self.stage.busy

    @property
    def prompt(self) -> Prompt | None:
        """What the player is being asked, if anything."""
        if self.busy or self.replaying or self.game.watching:
            return None
        step = self.game.history.head
        try:
            prompt = self.game.prompt
        except SaveFailed:  # Resuming made a step that is not on disk. The top bar says so.
            prompt = self.game.prompt
        except GameError as error:
            self.game.watching = str(error)
            return None
        if step is not self.game.history.head:  # Mended rules have restarted the command.
            self._cut()
        return prompt

    def begin(self) -> None:
        """Act out the set-up of a new game."""
        self.stage.rewind()
        self.tabletop.clear()
        self.piloting = self._joined = self.changed = True

    def _line_ahead(self) -> int | None:
        """Its tip, if it runs on for more than one gesture, and so would be missed."""
        return self.game.history.line[-1] if (self.redo_to or self.game.steps) < self.game.steps else None

    def gesture(self, answer: str = "", order: Any = None) -> None:
        """One thing that the player did. All that follows from it is undone with it."""
        self._forsaken = self._line_ahead()
        self._order(order)
        self.piloting, self._joined = True, False
        self.gestures += 1
        if answer:
            self._answer(answer)

    def edit(self, name: str, /, **arguments: Any) -> None:
        """A free edit or correction, as one gesture. A refusal is raised, to be shown."""
        forsaken = self._line_ahead()
        self.skip()
        head = self.game.history.head
        self.change(partial(self.game.edit, name, **arguments))
        self._forsaken = forsaken
        self._order(None)
        if self.game.history.head.parent != head.id:  # An action under way was taken back.
            self._interrupted[self.game.history.head.id] = head.id
            self._cut()
        while self.game.notices:
            self.app.toast(self.game.notices.pop(0))

    def update(self, seconds: float, speed: float) -> None:
        """A `speed` of 0 means no animation."""
        for cry in self.cries:
            cry.age += seconds * max(speed, 1)
        self.cries = [cry for cry in self.cries if speed and cry.age < motion.FLOAT_SECONDS]
        self.stage.update(seconds * speed if speed else math.inf)
        if not speed:
            self._run_helpers(HURRYING * 2 if self.hurried else HURRYING, animated=False)
        elif seconds:
            self._run_helpers(THINKING, animated=True)
        self.hurried &= self.piloting

    def skip(self) -> None:
        self._skipping = True
        self.stage.update(math.inf)
        if not self.unattended:
            self._run_helpers(SKIPPING, animated=False)
        self._skipping = False

    def _run_helpers(self, budget: float, *, animated: bool) -> None:
        """Until the player is needed, there is something to watch, or `budget` seconds are spent."""
        deadline = perf_counter() + budget
        while self.piloting and not self.stage.busy and perf_counter() < deadline:
            prompt = self.game.prompt
            answer = prompt and self._help(prompt)
            if not answer:
                self.piloting = False
                return
            before = self.game.rules.rounds(self.view)
            self._answer(answer)
            if self._undoes_by_round and self.game.rules.rounds(self.view) != before:
                self._joined = False
            self.stage.update(0 if animated else math.inf)

    @property
    def _undoes_by_round(self) -> bool:
        return self.unattended

    def _answer(self, answer: str, *, skip_failures: bool = False) -> None:
        joined, self._joined = self._joined, True
        history = self.game.history
        on_old_line = self._forsaken is not None and history.on_line(self._forsaken)
        try:
            self.change(partial(self.game.answer, answer, joined=joined, skip_failures=skip_failures))
        except RuleError as error:
            self.piloting = False
            choices = [
                Choice("skip", "Skip that command", partial(self._answer, answer, skip_failures=True)),
                safe_answer("again", "Choose again"),
            ]
            self.app.open(Message(self.app, "A rule has failed", f"{error}.", choices))
        if on_old_line and self._forsaken is not None and not history.on_line(self._forsaken):
            self.app.toast("A new branch. Its button, below, leads back to the line that you left.")
        if skip_failures:
            self._cut()

    def _see(self, fact: Fact) -> None:
        self.tabletop.see(fact)
        if not self._skipping and (cry := self.cry(fact)):
            self.cries.append(cry)

    def _joins(self, step: int) -> bool:
        history = self.game.history
        return history.steps[history.line[step]].joined

    @property
    def undo_to(self) -> int | None:
        step = self.game.step
        while step and self._joins(step):
            step -= 1
        return step - 1 if step else None

    @property
    def redo_to(self) -> int | None:
        step = self.game.step + 1
        while step < self.game.steps and self._joins(step + 1):
            step += 1
        return step if step <= self.game.steps else None

    def seek(self, step: int) -> None:
        self.game.seek(step)
        self._cut()

    def animate_to(self, step: int) -> None:
        self.game.seek(step)
        self.gestures += 1

    def jump(self, step: int | None) -> None:
        """Seek and, unless this is a replay, have the save open there."""
        if step is not None:
            self.seek(step)
            if not self.replaying:
                self._write(partial(self.game.go_to, step))

    def undo(self) -> None:
        """Taking back the gesture that made a branch goes back to the line that it left."""
        history = self.game.history
        if (before := self._interrupted.get(history.head.id)) is not None and not self.replaying:
            self._write(partial(self.game.switch, before, history.depths[before]))
            self._cut()
            return
        self.jump(self.undo_to)
        if self._forsaken is not None:
            self.switch(self._forsaken)

    def switch(self, tip: int) -> None:
        """To another line at the same step, so that the two can be compared."""
        self._forsaken = None
        self._write(partial(self.game.switch, tip, self.game.step))
        self._cut()

    @property
    def branches(self) -> list[Branch]:
        history = self.game.history
        # Working them out is slow, and a step that only lengthens the line does not change them.
        shape = (
            len(history.steps) - len(history.line),
            self.replaying and history.line[-1],
            [*history.left_at.values()],
            [*history.notes.values()],
        )
        if self._branches[0] != shape:
            self._branches = shape, branches(self.game)
        return self._branches[1]

    def change(self, write: Callable[[], None]) -> None:
        """Something that must be kept. A sample gets a file of its own at the first."""
        self._write(write)
        if not (self.changed or self.game.path):
            saving.store(self.app, self.game)
            if path := self.game.path:
                self.app.toast(f"The sample stays as it is. Yours is saved as {path.stem}.")
        self.changed = True

    def note(self, key: str, value: str) -> None:
        self.change(partial(self.game.note, key, value))

    def _write(self, write: Callable[[], None]) -> None:
        known = self.game.unsaved
        try:
            write()
        except SaveFailed as error:
            if not known:  # From then on, the top bar says so.
                self.piloting = False
                saving.offer_elsewhere(self.app, self.game, str(error))

    def close(self) -> None:
        with warnings.catch_warnings(action="ignore"):  # Of unsaved steps, the player has been asked.
            self.game.close()

    def _cut(self) -> None:
        self.piloting, self.hurried, self.cries = False, False, []
        self.gestures += 1
        self._order(None)
        self.stage.cut()
        self.tabletop.recall()
