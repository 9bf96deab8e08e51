"""Where an optional layer plugs into the Delve's screen."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from game.board.state import Figure
from game.content.schema import Pack
from game.render.painter import Painter
from game.rules.delve.choices import Acts
from game.rules.delve.state import Delve
from game.ui.canvas import Canvas, Choice, Tip
from game.ui.play.party import Thing
from game.ui.play.pointing import Intent
from game.ui.play.tabletop import Deck

if TYPE_CHECKING:
    from game.ui.delve.intents import Intents
    from game.ui.delve.menus import Menus
    from game.ui.delve.pointing import Target


class Task(NamedTuple):
    """A line of the goal tracker."""

    icon: str
    words: str
    done: bool = False
    urgent: bool = False


class Extra:
    supplants: tuple[str, ...] = ()  # Rows of the Search menu that it does away with.

    def buttons(self, menus: "Menus") -> Iterable[Choice]:
        """Further buttons of a hero's turn."""
        return ()

    def rows(self, menus: "Menus", target: "Target") -> Iterable[Choice]:
        """Of the right-click menu."""
        return ()

    def describe(self, s: Delve, cards: Pack, target: "Target", size: int) -> Tip | None:
        return None

    def intent(self, intents: "Intents", target: "Target", tip: Tip) -> Intent | None:
        """What a click does, if this layer has a say in it."""
        return None

    def plight(self, s: Delve, cards: Pack, acts: Acts) -> str:
        """A sentence for the active hero that matters more than the usual one."""
        return ""

    def amend(self, s: Delve, cards: Pack, figure: Figure, tip: Tip) -> Tip:
        """A figure's card."""
        return tip

    def things(self, s: Delve, hero: Figure) -> Iterable[Thing]:
        return ()

    def decks(self, s: Delve) -> Iterable[Deck]:
        return ()

    def searches(self, menus: "Menus") -> Iterable[Choice]:
        """Further rows of the Search menu."""
        return ()

    def stats(self, s: Delve, cards: Pack, figure: Figure) -> Iterable[tuple[str, str]]:
        return ()

    def tasks(self, s: Delve, cards: Pack) -> Iterable[Task]:
        return ()

    def draw(self, c: Canvas, painter: Painter, s: Delve, cards: Pack, menus: "Menus | None") -> None:
        """Marks over the party's level. `menus` is there while a hero waits for orders."""
