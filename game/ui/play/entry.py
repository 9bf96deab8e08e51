"""Entering what real dice and cards showed."""

from functools import partial
from itertools import count
from typing import Any, Literal

from pygame import Rect

from game.content.schema import Passage, Room
from game.engine.hand import AUTO, Source
from game.engine.prompt import Prompt
from game.ui.canvas import Canvas, Choice
from game.ui.dialogs import Message
from game.ui.entry.picker import Picker
from game.ui.entry.tray import Tray
from game.ui.entry.wording import WORDINGS
from game.ui.guild.wording import GuildWording
from game.ui.play.match import Match

CARRY_ON = object()  # In place of an order: the helpers keep the one that they have.

_WORDINGS = WORDINGS | {"guild": GuildWording}
_KINDS: dict[str, Literal["room", "passage"]] = {"rooms": "room", "passages": "passage"}
_NO_EDITOR = (
    "Only a Delve's rooms and passages can be made in the middle of a game, as the rules must know what "
    "any other card does. Pick the listed card that is most like yours, or put yours aside and draw "
    "again. To have it in later games, add it to a pack."
)


class Entry:
    def __init__(self, match: Match[Any]) -> None:
        self.match, self.app = match, match.app
        self.prompt: Prompt | None = None
        self._panel: Tray | Picker | None = None

    def take(self, prompt: Prompt | None) -> Prompt | None:
        """Keep a prompt for a roll or a draw, and pass any other on to the game's own controls."""
        mine = prompt if prompt and prompt.by_hand else None
        if mine is not self.prompt:
            if isinstance(self._panel, Picker) and self.app.typing is self._panel.search:
                self.app.typing = None
            self.prompt, self._panel = mine, self._panel_for(mine) if mine else None
        return None if mine else prompt

    def _panel_for(self, prompt: Prompt) -> Tray | Picker:
        wording, about = _WORDINGS[self.match.game.header.game](self.match), prompt.options[0].value
        if prompt.kind == "roll":
            return Tray(prompt, wording.roll(about, prompt.actor), self._enter)
        return Picker(self.app, prompt, wording, wording.draw(about), self._enter)

    def _enter(self, said: str) -> None:
        """Each entry is a gesture of its own, so that undo takes back just a slip of the finger."""
        if self.prompt and self.prompt is self.match.prompt:
            self.match.gesture(self.match.game.entered(self.prompt, said), CARRY_ON)

    def sentence(self) -> str:
        if self.prompt and self.prompt.kind == "roll":
            return "What did you roll? Click it, or press its key."
        return "Which did you draw? Click it, or press its number."

    def choices(self) -> list[Choice]:
        if not self.prompt:
            return []
        about = "Just this once. The menu can hand them all to the program."
        auto = Choice(
            AUTO, f"{self.prompt.kind.title()} for me", partial(self._enter, AUTO), "bot", "r", about
        )
        if self.prompt.kind == "roll":
            return [auto]
        section = self.prompt.options[0].value.section
        label = "Not listed: paint it" if section else "Not listed?"
        return [Choice("unlisted", label, partial(self._not_listed, section), "pencil", "d"), auto]

    def _not_listed(self, section: str) -> None:
        from game.ui.tiles.editor import TileEditor

        if section:
            self.app.open(TileEditor(self.app, _KINDS[section], self._play_made))
        else:
            self.app.open(Message(self.app, "A card that is not listed", _NO_EDITOR))

    def _play_made(self, key: str, tile: Room | Passage) -> None:
        game = self.match.game
        numbered = (f"{key[:34]}-{number}" for number in count(2))
        if key in game.names:
            key = next(other for other in numbered if other not in game.names)
        self.match.change(partial(game.edit, "make_tile", id=key, tile=tile))
        if game.prompt and game.prompt.find(key):
            self.match.gesture(key, CARRY_ON)
        else:  # The editor can change a room into a passage.
            self.app.toast(f"{tile.name} is not of this deck. It will be listed when its own is drawn from.")

    def menu_rows(self) -> list[Choice]:
        if "switch" not in self.match.game.rules.edits or self.match.game.over:
            return []
        return [self._switch_row("dice"), self._switch_row("cards")]

    def _switch_row(self, what: Source) -> Choice:
        real = self.match.game.real(what)

        def switch() -> None:
            self.match.skip()
            to: dict[str, Any] = {what: "app" if real else "table"}
            self.match.change(partial(self.match.game.edit, "switch", **to))
            if real:  # The program may have played on to a turn that the helpers take.
                self.match.gesture("", CARRY_ON)

        about = "Click to leave them to the program." if real else "Click to use your own, and enter them."
        label = f"{what.title()}: {'real ones' if real else 'by the program'}"
        return Choice(f"real:{what}", label, switch, "hand" if real else "bot", about=about)

    def draw(self, c: Canvas, board: Rect) -> None:
        """Over the board."""
        if self._panel:
            self._panel.draw(c, board)
