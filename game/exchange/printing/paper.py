"""Pages, measured in points from the top left as everything else here is."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import Literal

from pygame import FRect, Surface
from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.engine.errors import GameError, unknown
from game.engine.words import printable
from game.exchange.pictures import image
from game.render import text
from game.render.colours import Rgb

INCH = 72
DOTS = 150  # An inch, in pictures of floors.
LARGE_TILE = 2  # Inches a side for a Castle tile, which is a whole chamber.
PAPERS = {"a4": A4, "letter": LETTER}
BLACK, GREY = (0, 0, 0), (110, 110, 110)
FINE = 10  # Text is measured at this many times its size, since the screen's sizes are whole numbers.

Face = Literal["text", "bold", "italic"]
Point = tuple[float, float]


@cache
def _font(face: Face) -> str:
    pdfmetrics.registerFont(TTFont(name := f"undercroft-{face}", str(text.FILES[face])))
    return name


def photograph(surface: Surface) -> ImageReader:
    """However often it is shown, a file holds it once."""
    image(surface).save(data := BytesIO(), "JPEG", quality=85)
    return ImageReader(data)


class Paper:
    def __init__(self, size: str, title: str) -> None:
        if size not in PAPERS:
            raise GameError(unknown("paper", size, PAPERS))
        rl_config.useA85 = 0  # It would make every picture a quarter larger.
        self.rect, self.pages, self._data = FRect((0, 0), PAPERS[size]), 0, BytesIO()
        self._canvas = Canvas(self._data, PAPERS[size], invariant=True)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setCreator("Undercroft")
        self._canvas.setViewerPreference("PrintScaling", "None")

    def page(self, heading: str, advice: str) -> None:
        """Begin a page. Its foot keeps a third of an inch from the edge, where printers cannot reach."""
        if self.pages:
            self._canvas.showPage()
        self.pages += 1
        left, right, foot = INCH / 2, self.rect.w - INCH / 2, self.rect.h - 25
        self.write(heading, (left, foot), 9, "bold", room=self.rect.w * 0.36)
        self.write(f"{advice}   Page {self.pages}", (right, foot), 8, colour=GREY, align=1)

    def write(
        self,
        words: str,
        at: Point,
        size: float,
        face: Face = "text",
        colour: Rgb = BLACK,
        align: float = 0,
        room: float = 600,
    ) -> None:
        """`at` is on the baseline, and `align` is the share of the words to its left."""
        plain = text.shortened(printable(words), round(size * FINE), round(room * FINE), face)
        self._canvas.setFont(_font(face), size)
        self._canvas.setFillColorRGB(*_shares(colour))
        left = at[0] - align * pdfmetrics.stringWidth(plain, _font(face), size)
        self._canvas.drawString(left, self.rect.h - at[1], plain)

    def show(self, picture: ImageReader, box: FRect) -> None:
        self._canvas.drawImage(picture, box.x, self.rect.h - box.bottom, box.w, box.h)

    def line(self, start: Point, end: Point, dashes: Sequence[float] = (), colour: Rgb = BLACK) -> None:
        self._pen(colour, dashes)
        self._canvas.line(start[0], self.rect.h - start[1], end[0], self.rect.h - end[1])

    def frame(self, box: FRect, colour: Rgb = BLACK, fill: Rgb | None = None, radius: float = 0) -> None:
        self._pen(colour, ())
        self._canvas.setFillColorRGB(*_shares(fill or BLACK))
        self._canvas.roundRect(box.x, self.rect.h - box.bottom, box.w, box.h, radius, fill=int(bool(fill)))

    def crop_marks(self, box: FRect, gap: float, length: float) -> None:
        """Outside each corner, in line with the sides."""
        for x, dx in ((box.left, -1), (box.right, 1)):
            for y, dy in ((box.top, -1), (box.bottom, 1)):
                self.line((x + dx * gap, y), (x + dx * (gap + length), y))
                self.line((x, y + dy * gap), (x, y + dy * (gap + length)))

    def ruler(self, at: Point) -> None:
        """To show up a printer that shrinks to fit."""
        x, y = at
        self.line(at, (x + 3 * INCH, y))
        for inches in range(4):
            self.line((x + inches * INCH, y), (x + inches * INCH, y - 6))
        self.write("This line is 3 inches (76 mm) long at the right size.", (x + 3 * INCH + 8, y), 10)

    def finished(self) -> bytes:
        self._canvas.save()
        return self._data.getvalue()

    def _pen(self, colour: Rgb, dashes: Sequence[float]) -> None:
        self._canvas.setStrokeColorRGB(*_shares(colour))
        self._canvas.setLineWidth(0.5)
        self._canvas.setDash(list(dashes))


def _shares(colour: Rgb) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255
