"""Where an optional layer plugs into the Delve's screen."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from game.board.state import Figure
from game.content.schema import Pack
from game.render.painter import Painter
from game.rules.delve.state import Delve
from game.ui.canvas import Canvas, Choice

if TYPE_CHECKING:
    from game.ui.delve.menus import Menus


class Task(NamedTuple):
    """A line of the goal tracker."""

    icon: str
    words: str
    done: bool = False
    urgent: bool = False


class Extra:
    def searches(self, menus: "Menus") -> Iterable[Choice]:
        """Further rows of the Search menu."""
        return ()

    def stats(self, s: Delve, cards: Pack, figure: Figure) -> Iterable[tuple[str, str]]:
        return ()

    def tasks(self, s: Delve) -> Iterable[Task]:
        return ()

    def draw(self, c: Canvas, painter: Painter, s: Delve, cards: Pack, menus: "Menus | None") -> None:
        """Marks over the party's level. `menus` is there while a hero waits for orders."""
