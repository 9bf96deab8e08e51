"""A piece on the bench, with its form beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import Rect

from game.engine.errors import GameError
from game.ui.app import App, Screen
from game.ui.canvas import Action, Canvas, Choice
from game.ui.dialogs import Message, safe_answer
from game.ui.workshop import keeping, tables
from game.ui.workshop.bench import draw_bench, tray
from game.ui.workshop.crafts import Craft, unplayable
from game.ui.workshop.draft import NEW, Draft, Sheet
from game.ui.workshop.parts import draw_form
from game.ui.workshop.trying import Trying, play

_TRY = "Save it, and have the computer play it many times, to see how hard it is."
_PLAY = "Save it, and begin it with the usual party."


class Editing(Screen):
    """Undo, saving, and not losing unsaved work. `done` is given the id of what was on the bench."""

    def __init__(self, app: App, draft: Draft, pages: Sequence[str], done: Callable[[str], object]) -> None:
        self.app, self.draft, self._pages, self._done, self.page = app, draft, pages, done, pages[0]
        self._typed_in = ""

    def _bench(
        self, c: Canvas, title: str, warning: str, more: Sequence[Choice] = (), note: str = ""
    ) -> Rect:
        fault = self.draft.fault
        tabs = [
            Choice(
                f"page:{page}", page, partial(setattr, self, "page", page), key=str(at), on=page == self.page
            )
            for at, page in enumerate(self._pages, 1)
        ]
        nothing = "" if self.draft.can_undo else "Nothing has been changed."
        buttons = [
            Choice("undo", "Undo", self.draft.undo, "undo", "z", why_not=nothing, bare=True),
            Choice("back", "Back", partial(self.leave, partial(self._done, self.draft.key)), key="escape"),
            *(choice._replace(why_not=fault or warning) for choice in more),
            Choice(
                "save", "Save", partial(self._save, self._done), "check", "s", why_not=fault, primary=True
            ),
        ]
        return draw_bench(c, title, tabs, buttons, note, fault or warning)[0]

    def interrupt(self, key: str) -> bool:
        if key == "tab" and not self.app.focus:  # On from the line that was being typed.
            self.app.focus, self._typed_in = self._typed_in, ""
        return False

    def update(self, seconds: float) -> bool:
        self._typed_in = self.app.typing.name if self.app.typing else self._typed_in
        return False

    def leave(self, then: Action) -> None:
        if not self.draft.touched:
            then()
            return
        save = partial(self._save, lambda _: then())
        choices = [
            Choice("discard", "Discard", then, "trash", "d"),
            Choice("stay", "Keep working", lambda: None),
            Choice("save", "Save", save, "check", "return", why_not=self.draft.fault, primary=True),
        ]
        words = "The changes on the bench have not been saved."
        self.app.open(Message(self.app, "Save your work?", words, choices))

    def _save(self, then: Callable[[str], object], *, sure: bool = False) -> None:
        if not sure and (clashes := self.draft.clashes()):
            words = (
                f"The same fields of {', '.join(clashes)} were changed in the pack's files while you worked."
            )
            choices = [
                Choice("overwrite", "Save mine over them", partial(self._save, then, sure=True)),
                safe_answer("stay", "Not now"),
            ]
            self.app.open(Message(self.app, "It was changed by hand", words, choices))
            return
        try:
            key = self.draft.save()
        except GameError as error:
            self.app.open(
                Message(self.app, "It cannot be saved", f"{error}. Your work is still on the bench.")
            )
            return
        if not keeping.stands_alone():
            self.app.toast("It is saved. Your workshop now uses cards of another pack, which must stay on.")
        then(key)


class Editor(Editing):
    def __init__(self, app: App, craft: Craft, draft: Draft, done: Callable[[str], object]) -> None:
        super().__init__(app, draft, list(craft.pages), done)
        self._craft = craft

    def _reopen(self, key: str) -> None:
        cards = keeping.cards()
        if key not in getattr(cards, self._craft.section):  # It was deleted by hand meanwhile.
            self._done(key)
            return
        again = Editor(self.app, self._craft, self._craft.draft(cards, key), self._done)
        again.page = self.page
        self.app.show(again)

    def _options(self, key: str) -> dict[str, Any]:
        assert self._craft.game
        return self._craft.game(keeping.cards(), key)

    def _try(self, key: str) -> None:
        self.app.show(
            Trying(self.app, self.draft.values["name"], self._options(key), partial(self._reopen, key))
        )

    def _play(self, key: str) -> None:
        self._reopen(key)  # If the game is refused, a new thing must not be saved a second time.
        play(self.app, self._options(key))

    def draw(self, c: Canvas) -> None:
        craft, draft = self._craft, self.draft
        warning = unplayable(draft.built, draft.key or NEW) if craft.section == "quests" else ""
        uses = [
            Choice("try", "Try it", partial(self._save, self._try), "graph", "t", _TRY),
            Choice("play", "Play it", partial(self._save, self._play), "play", "p", _PLAY),
        ]
        note = tables.rule(draft.values) if craft.section == "event_tables" else ""
        body = self._bench(c, craft.noun.capitalize(), warning, uses if craft.game else (), note)
        piece = Rect(body.topleft, (max(c.u(310), body.w * 31 // 100), body.h))
        craft.preview(c, piece, draft)
        form = tray(c, Rect(piece.right + c.u(14), body.y, body.w - piece.w - c.u(14), body.h))
        draw_form(c, form, craft.pages[self.page], Sheet(self.app, draft, craft.model))
