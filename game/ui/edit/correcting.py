"""The editor on the unlocked board of a ruled game."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.board.editing import Thing
from game.rules.ruleset import Entry
from game.ui.canvas import Choice
from game.ui.edit.editor import Editor

if TYPE_CHECKING:
    from game.ui.play.table import Table


class Corrector(Editor):
    def __init__(self, table: "Table[Any, Any]") -> None:
        super().__init__(table)
        assert self.match.game.rules.corrections
        self._corrections = self.match.game.rules.corrections
        self._entries: Sequence[Entry] = self._corrections.palette(self.match.cards)

    def entries(self) -> Sequence[Entry]:
        return self._entries

    def sentence(self) -> str:
        """A selected hero's figures are given here, since the palette covers his card."""
        party = self.match.game.rules.summary(self.match.view).party
        if hero := next((member for member in party if [member.id] == self.selected and member.alive), None):
            return f"{hero.name}: {hero.body} of {hero.max_body}, {hero.gold} gold."
        return (
            super().sentence()
            or "The board is unlocked. Drag what is misplaced, or right-click to change it."
        )

    def choices(self) -> list[Choice]:
        about = "Play on from the board as it now stands."
        lock = Choice("lock", "Lock the board", self._lock, "lock", "u", about, primary=True)
        return [*super().choices(), lock]

    def _lock(self) -> None:
        self.table.editor = None

    def offers(self, things: Sequence[Thing]) -> list[Choice]:
        groups: dict[str, list[Choice]] = {"": []}
        view, cards = self.match.view, self.match.cards
        for offer in self._corrections.offers(view, cards, things[0].id) if len(things) == 1 else ():
            action = partial(self.edit, offer.edit, **offer.arguments)
            row = Choice(f"offer:{offer.label}", offer.label, action, offer.icon)
            groups.setdefault(offer.group, []).append(row)
        rows, menu = groups.pop(""), self.table.controls.menu
        rows += [
            Choice(f"offers:{name}", f"{name}…", partial(menu, group), "chevron-right")
            for name, group in groups.items()
        ]
        return rows or [Choice("turn", "Turn", self.rotate, "rotate", "r")]
