"""Choosing a picture: one of ours, or one of the player's files."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from pygame import Rect

from game import folders
from game.render import art, photos
from game.ui.canvas import Canvas, Choice
from game.ui.tiles.pictures import PhotoDialog
from game.ui.workshop.chooser import Chooser, Offer, Offers
from game.ui.workshop.draft import Sheet
from game.ui.workshop.keeping import PICTURE
from game.ui.workshop.parts import Part


@cache
def _ours(drawers: tuple[str, ...]) -> Offers:
    found = (path for drawer in drawers for path in sorted((folders.ASSETS / "art" / drawer).glob("*.svg")))
    named = {f"{path.parent.name}/{path.stem}": path.stem.removeprefix("guild-") for path in found}
    return {name: Offer(words.replace("-", " ").capitalize(), name) for name, words in named.items()}


@dataclass(frozen=True, kw_only=True)
class Portrait(Part):
    drawers: tuple[str, ...]  # Folders of our art.

    def _take(self, sheet: Sheet, path: Path) -> None:
        name = str(len(sheet.draft.photos))
        sheet.draft.photos[name] = art.framed(photos.decoded(path, 2 * PICTURE), PICTURE, PICTURE)
        sheet.set(self.field, name)

    def draw(self, c: Canvas, rect: Rect, sheet: Sheet) -> None:
        app, held, pick = sheet.app, [sheet.values[self.field]].copy, partial(sheet.set, self.field)
        ours = partial(Chooser, app, self.label, _ours(self.drawers), held, pick)
        own = partial(PhotoDialog, app, partial(self._take, sheet), "A picture of your own")
        x = c.blit(sheet.draft.picture(rect.h), rect.topleft).right + c.u(8)
        choices = [
            Choice("our-art", "From the gallery", lambda: app.open(ours()), "copy"),
            Choice(
                "own-picture", "From a file", lambda: app.open(own()), "folder", about="JPEG, PNG or WebP."
            ),
        ]
        c.row(choices, Rect(x, rect.y, rect.right - x, rect.h), align="left")
