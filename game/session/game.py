"""A game: its record, and the rules that carry it on."""

import secrets
from functools import cached_property
from typing import Any, Self

from game.board.state import Board
from game.content import loader
from game.engine.chance import Chance
from game.engine.driver import Driver, Stretch
from game.engine.edits import Edit, checked_edit
from game.engine.errors import GameError, IllegalAnswer, IllegalEdit, RuleError
from game.engine.facts import Drew, Edited, Fact
from game.engine.hand import Source
from game.engine.lines import FORMAT, MAGIC, Head, Header, Step
from game.engine.prompt import Prompt
from game.engine.reader import proofread
from game.rules.at_table import Aside, MakeTile, TableOptions
from game.session import entering, games
from game.session.party import with_party
from game.session.record import AnyPath, Record


class Game(Record):
    """One game of anything. Every answer is on disk before `answer` returns.

    >>> with Game.new("delve", seed=7, quest="cellars") as g:
    ...     while g.prompt:
    ...         g.answer(g.prompt.options[0].id)
    """

    _driver: Driver | None = None  # Paused at the prompt, once one has been asked for.

    @classmethod
    def new(cls, game: str, /, seed: int | None = None, path: AnyPath | None = None, **options: Any) -> Self:
        """Begin a game, in memory unless it has a `path`. An existing file is never replaced."""
        rules = games.ruleset(game)
        cards, chosen = games.prepare(rules, with_party(game, options))
        seed = secrets.randbits(32) if seed is None else seed
        if not isinstance(seed, int) or abs(seed) >= 2**53:  # Beyond that, JSON tools round it.
            raise GameError(f"the seed must be a whole number of at most 15 digits, not {seed!r}")
        self = cls(Header(MAGIC, FORMAT, game, int(seed), chosen.model_dump(mode="json")), None)
        # Tiles made in play are added to these two, and the built-in pack is shared between games.
        cards = rules.deal(cards)
        self.cards = cards.model_copy(update={"rooms": {**cards.rooms}, "passages": {**cards.passages}})
        driver = self._new_driver(rules.blank())
        self._grow(driver, None, driver.start(), joined=False)
        if path is not None:
            self.save_as(path)
        return self

    def real(self, what: Source) -> bool:
        """Whether, at this step, the dice or the cards are real ones."""
        begun = isinstance(self._options, TableOptions) and self._options.real()[what]
        return self.history.state.real.get(what, begun)

    @property
    def prompt(self) -> Prompt | None:
        """What the game waits for; None once it is over."""
        return None if self.over else self._live().prompt

    def answer(self, option: str, *, joined: bool = False, skip_failures: bool = False) -> None:
        """Play one step. From an earlier step this starts a branch, and the old line stays.

        `joined` marks the step as part of the gesture before it. After a `RuleError`, answering again
        with `skip_failures` passes over the command that failed.
        """
        self._need_writable()
        if not (prompt := self.prompt):
            raise IllegalAnswer("the game is over")
        if prompt.by_hand and not prompt.find(option):
            option = self.entered(prompt, str(option))
        if not (chosen := prompt.find(option)):
            raise IllegalAnswer(
                f"{option!r} is not one of the {len(prompt.options)} options of this {prompt.kind} prompt"
            )
        driver, self._driver = self._live(), None
        try:
            stretch = driver.answer(chosen, skip_failures=skip_failures)
        except RuleError as error:
            if not (skip_failures and error.in_open_command):
                raise
            self._restart_command(skip=True)
        else:
            self._grow(driver, option, stretch, joined=joined)

    def entered(self, prompt: Prompt, said: str) -> str:
        """The option that a roll or draw comes to. One that cannot have happened is refused, with why."""
        if prompt.find(said):
            return said
        if prompt.kind == "roll":
            return entering.roll(prompt, said)
        drawn = {fact.card for step, fact in self.log() if step <= self.step and isinstance(fact, Drew)}
        raise entering.not_drawn(prompt, said, self.view(), self.names, drawn)

    def edit(self, name: str, /, *, joined: bool = False, **arguments: Any) -> None:
        """A free edit of a table map, or a correction of a ruled game. One that is refused changes nothing.

        Made in the middle of an action, it first takes that action back, and leaves a notice. A change
        of Body or gold, a switch of dice or cards, or a tile made on the spot, leaves the action as it is.
        """
        self._need_writable()
        if self.over:
            raise IllegalEdit("the game is over")
        edit = checked_edit(self.rules.edits, name, arguments)
        if isinstance(edit, MakeTile):
            self._learn(edit)
        step, before, under_way = self.history.open_command()
        if not under_way:
            self._edit_between_commands(name, edit, before, joined=joined)
        elif (facts := self._in_passing(name, edit)) is not None:
            driver, self._driver = self._live(), None
            self._grow(driver, f"edit:{name}", driver.aside(facts), joined=joined)
        elif ending := edit.cutting_short(self.history.state, before):
            self._edit_between_commands(name, ending, self.history.state.fork(), joined=joined)
        else:
            self._edit_instead(name, edit, step, before, under_way)

    def _edit_between_commands(self, name: str, edit: Edit, state: Board, *, joined: bool) -> None:
        driver = self._new_driver(state)
        self._grow(driver, f"edit:{name}", driver.edit(name, edit), joined=joined)

    def _edit_instead(self, name: str, edit: Edit, step: Step, before: Board, under_way: list[Fact]) -> None:
        """Take back the action under way, which `step` began, and edit what was there before it."""
        driver = self._new_driver(before)
        for fact in under_way:
            if fact.aside:  # It is no part of that action.
                driver.play.emit(fact)
        notice = "The action that was under way has been taken back"
        if any(isinstance(fact, Edited) for fact in under_way):
            notice += ", with the corrections made during it"
        self._regrow(step, driver, driver.edit(name, edit), f"{notice}.")

    def _in_passing(self, name: str, edit: Edit) -> list[Fact] | None:
        """Its facts, if the action under way can carry on after it."""
        if isinstance(edit, Aside):
            self._new_driver(self.history.state.fork()).make(name, edit)  # Only for its refusals.
            return edit.facts()
        if (prompt := self.prompt) and edit.in_passing(now := self.history.state, prompt):
            return self._new_driver(now.fork()).make(name, edit)
        return None

    def _learn(self, made: MakeTile) -> None:
        """Add a tile to the cards in place, since the open command and the window both hold them."""
        if made.section not in self.rules.sections:
            raise IllegalEdit(f"make_tile: this game has no {made.section} to add to")
        if made.id in self.names:
            raise IllegalEdit(f"make_tile: there is a card called {made.id} already")
        checked = loader.from_save(self._with_made(*made.facts()))
        getattr(self.cards, made.section)[made.id] = getattr(checked, made.section)[made.id]
        self.names[made.id] = made.tile.name

    @cached_property
    def _options(self) -> Any:
        return games.checked_options(self.rules, self.header.options, self.cards)

    def _new_driver(self, state: Board) -> Driver:
        return Driver(
            self.rules.procedures, self.rules.play(state, Chance(self.header.seed), self.cards, self._options)
        )

    def _live(self) -> Driver:
        if self._driver is None:
            _, state, recorded = self.history.open_command()
            driver = self._new_driver(state)
            if driver.resume(recorded):
                self._driver = driver
            else:
                self._restart_command(skip=False)
        assert self._driver
        return self._driver

    def _restart_command(self, *, skip: bool) -> None:
        """Play the open command afresh, on a branch beside the step that began it."""
        step, state, _ = self.history.open_command()
        driver = self._new_driver(state)
        mended = (
            "The rules have been mended since this was saved, so the last action starts again. "
            "The old line of play is kept as a branch."
        )
        self._regrow(step, driver, driver.start(skip_first=skip), "" if skip else mended)

    def _regrow(self, step: Step, driver: Driver, fresh: Stretch, notice: str) -> None:
        """Branch beside a step, with `fresh` in place of the command that it left open."""
        kept, at = step.facts[: step.opens], self.step
        stretch = Stretch(kept + fresh.facts, len(kept) + (fresh.opens or 0))
        self.history.seek(self.history.depths[step.id] - 1)
        try:
            self._grow(driver, step.answer, stretch, joined=step.joined)
        except RuleError:
            self.history.seek(at)
            raise
        finally:
            if self._driver is driver and notice:  # Even if the disk refused it.
                self.notices.append(notice)

    def _grow(self, driver: Driver, answer: str | None, stretch: Stretch, *, joined: bool) -> None:
        """Add a step at the head or, if that very step was played from here before, move on to it."""
        history, line = self.history, None
        parent = history.head.id if history.at >= 0 else None
        for child in history.children[parent]:
            played = history.steps[child]
            if (played.joined, played.opens, played.facts) == (joined, stretch.opens, stretch.facts):
                history.read(line := Head(child, history.tip_of(child)))
        step = Step(len(history.steps), parent, answer, joined, stretch.opens, stretch.facts)
        if line is None:
            try:
                if self._journal:  # Simulation is spared this: `save_as` makes up for it.
                    proofread(step, self.rules.facts)
                history.add(step, driver.play.state.fork())
            except ValueError as error:
                raise RuleError(f"a save cannot hold this step ({error}); nothing was changed") from error
        self._driver, self._view = driver, None
        self._write(line or step)

    def _moved(self) -> None:
        super()._moved()
        self._driver = None
