"""What a game tells the play screen, and how the player's choices reach the match."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from game.engine.prompt import Prompt
from game.ui.canvas import Action, Choice
from game.ui.dialogs import Menu, Message, safe_answer
from game.ui.play.match import Match
from game.ui.play.party import HeroCard

M = TypeVar("M", bound=Match[Any])

WAIT = " "  # A refusal with nothing to say: the animation is playing.


class Controls(Generic[M]):
    keys: Sequence[tuple[str, str]] = ()

    def __init__(self, match: M) -> None:
        self.match, self.app = match, match.app
        self.icon_size = 32
        self.prompt: Prompt | None = None
        self.stale = False  # The press under way was aimed at something that is no longer shown.

    def sync(self, prompt: Prompt | None, icon_size: int) -> None:
        self.icon_size = icon_size
        if prompt is not self.prompt:
            self.prompt = prompt
            self._prepare(prompt, icon_size)

    def do(self, answer: str = "", order: Any = None) -> None:
        if self.prompt and not self.stale and not self.match.busy:
            self.match.gesture(answer, order)

    def menu(self, rows: Sequence[Choice], under: str = "") -> None:
        if rows:
            self.stale = False
            self.app.open(Menu(self.app, rows, self.app.corner(under)))

    def ask_first(self, title: str, told: str, verb: str, label: str, action: Action) -> None:
        """Before a grave answer. Enter plays on, so it is never given by habit."""
        self.stale = False
        self.app.open(
            Message(self.app, title, told, [Choice(verb, label, action), safe_answer("stay", "Play on")])
        )

    def may_set_stance(self) -> bool:
        if self.match.replaying:
            self.app.toast("This is a replay. Choose Take over here first.")
        return not self.match.replaying

    def set_stance(self, hero: str, stance: str) -> None:
        """One who is no longer played goes on at once, if he was being waited for."""
        self.stale = False
        self.match.note(f"stance:{hero}", stance)
        if self.prompt and self.prompt.actor == hero and stance != "play":
            self.do()

    def _pause(self) -> Choice:
        return Choice("pause", "Pause", lambda: self.match.seek(self.match.game.step), "pause", "space")

    def _waiting(self, bar: Sequence[Choice]) -> list[Choice]:
        """The last buttons stay, dimmed, while an animation plays."""
        return [choice._replace(why_not=WAIT, about="") for choice in bar] if self.match.busy else []

    def situation(self) -> tuple[object, ...]:
        """A press made in one situation must not act in another."""
        match, s = self.match, self.match.shown
        return match.actor(s), match.game.rules.rounds(s), len(s.pieces), len(s.figures) + len(s.fallen)

    def _prepare(self, prompt: Prompt | None, icon_size: int) -> None:
        """Work out, once, what a new prompt offers."""
        raise NotImplementedError

    def sentence(self) -> str:
        """What the game waits for."""
        raise NotImplementedError

    def choices(self) -> list[Choice]:
        raise NotImplementedError

    def party_choices(self) -> list[Choice]:
        """What is decided for the whole party, beside the timeline."""
        return []

    def menu_rows(self) -> list[Choice]:
        raise NotImplementedError

    def progress(self) -> str:
        """The goal, and how near it is."""
        raise NotImplementedError

    def party(self, picture_size: int) -> list[HeroCard]:
        raise NotImplementedError

    def verdict(self) -> tuple[str, str]:
        """The end screen's title and sentence."""
        raise NotImplementedError
