"""Runs a game's commands from one prompt to the next."""

from collections.abc import Callable, Coroutine, Sequence
from itertools import takewhile
from operator import attrgetter
from typing import Any, NamedTuple

from game.engine.edits import Edit
from game.engine.errors import IllegalEdit, RuleError
from game.engine.facts import Chose, Edited, Fact, Skipped
from game.engine.play import Play
from game.engine.prompt import Option, Prompt

Command = Coroutine[Any, Any, None]
MOST_COMMANDS = 10_000  # In one step. Beyond it the rules are going round in circles.


class Procedures(NamedTuple):
    next_command: Callable[[Any], Command | None]  # None once the game is over.
    skip: Callable[[Any], Command]  # Gets past whichever command would come next.


class Stretch(NamedTuple):
    facts: tuple[Fact, ...]
    opens: int | None  # How many of them precede the command left open; None if it began earlier.


class Driver:
    """Holds one open command. After a `RuleError` it is spent: resume a new one."""

    def __init__(self, procedures: Procedures, play: Play[Any]) -> None:
        self._procedures = procedures
        self._command: Command | None = None
        self.play = play
        self.prompt: Prompt | None = None

    def start(self, *, skip_first: bool = False) -> Stretch:
        """Run from between two commands to the first prompt."""
        if skip_first:
            self._skip()
        stretch = self._run(None, skip_first)
        return stretch if stretch.opens is not None else stretch._replace(opens=len(stretch.facts))

    def edit(self, name: str, edit: Edit) -> Stretch:
        """Make a free edit between two commands, and run on to the next prompt."""
        self.make(name, edit)
        return self.start()

    def make(self, name: str, edit: Edit) -> list[Fact]:
        """An edit's facts, without running on."""
        self.play.emit(Edited(name, edit.corrects))
        try:
            edit.run(self.play).send(None)
        except StopIteration:
            return self.play.facts
        except (ValueError, LookupError) as error:  # A fact's own check has refused it.
            raise IllegalEdit(f"{name}: {error}") from error
        raise IllegalEdit(f"{name} would need an answer of its own")

    def answer(self, option: Option, *, skip_failures: bool = False) -> Stretch:
        assert self.prompt
        self.play.facts = []
        self.play.emit(Chose(self.prompt.kind, self.prompt.actor, option.id))
        return self._run(option, skip_failures)

    def aside(self, facts: Sequence[Fact]) -> Stretch:
        """Record facts at the open prompt. The command asks again, or finds that it need not."""
        self.play.facts = []
        for fact in facts:
            self.play.emit(fact)
        return self._run(None, False)

    def resume(self, recorded: Sequence[Fact]) -> bool:
        """Re-run the open command against its record. False if today's rules tell it otherwise."""
        try:
            facts = list(self.start().facts)
            while len(facts) < len(recorded):
                rest = recorded[len(facts) :]
                if not (self.prompt and (stretch := self._again(self.prompt, rest))):
                    return False
                facts += stretch.facts
        except RuleError:
            return False
        return facts == list(recorded)

    def _again(self, prompt: Prompt, rest: Sequence[Fact]) -> Stretch | None:
        """Do at this prompt what the player did: the rest of the record begins with it."""
        first = rest[0]
        if isinstance(first, Chose):
            option = prompt.find(first.option)
            return self.answer(option) if option else None
        if first.aside:
            return self.aside(list(takewhile(attrgetter("aside"), rest)))
        if isinstance(first, Edited):
            return self.aside(list(takewhile(lambda f: not (f.aside or isinstance(f, Chose)), rest)))
        return None

    def _skip(self) -> None:
        self.play.emit(Skipped())
        self._command = self._procedures.skip(self.play)

    def _run(self, option: Option | None, skip_failures: bool) -> Stretch:
        play, opens = self.play, None
        before = None  # With `skip_failures`, the state to go back to if the newest command fails.
        for _ in range(MOST_COMMANDS):
            try:
                if self._command is None:
                    opens, before = len(play.facts), play.state.fork() if skip_failures else None
                    self._command = self._procedures.next_command(play)
                self.prompt = self._command.send(option) if self._command else None
                return Stretch(tuple(play.facts), opens)
            except StopIteration:
                self._command = None
            except Exception as error:
                if before is None:
                    if isinstance(error, RuleError):
                        raise
                    message = f"a rule failed ({type(error).__name__}: {error}); nothing was changed"
                    raise RuleError(message, in_open_command=opens is None) from error
                play.state, play.facts, before = before, play.facts[:opens], None
                self._skip()
            option = None
        raise RuleError("the rules never came to a prompt; nothing was changed")
