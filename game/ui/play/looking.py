"""The top bar's buttons for looking about: layers, levels and the level views."""

from functools import partial
from typing import TYPE_CHECKING, Any

from game.render.levels import View, level_name
from game.render.scene import scene
from game.ui.canvas import Choice

if TYPE_CHECKING:
    from game.ui.play.table import Table

NEAR_TABS = 3  # Levels either side of the one in view that have a tab.
VIEWS: dict[View, tuple[str, str]] = {
    "tabs": ("One level", "A level at a time."),
    "side": ("Side by side", "Every level, laid out flat."),
    "ghost": ("Ghosted", "One level, with the next showing faintly through it."),
    "cutaway": ("Cutaway", "The levels tilted and stacked, joined by their stairs and shafts."),
}


def choices(table: "Table[Any, Any]") -> list[Choice]:
    stack, buttons = table.stack, []
    layers = sorted({tile.layer for tile in scene(stack.board, stack.level).tiles})
    if len(layers) > 1:
        following = next((layer for layer in layers if layer > table.front), layers[0])
        bring = partial(setattr, table, "chosen_layer", following)
        about = "Tiles overlap here. Click to bring another layer to the front."
        buttons.append(Choice("layer", f"Layer {table.front + 1}", bring, "layers", "v", about))
    if len(stack.levels) > 1:
        if len(stack.shown) == 1:
            buttons += [_tab(table, level) for level in stack.levels if abs(level - stack.level) <= NEAR_TABS]
        buttons += [_view_button(table, view) for view in VIEWS]

    def fit() -> None:
        table.viewport.fit(table.whole(), keep=table.framed)

    return [*buttons, Choice("fit", "Fit", fit, "fit", "f", "Show the whole dungeon.")]


def _tab(table: "Table[Any, Any]", level: int) -> Choice:
    name, away = level_name(table.stack.board, level), level - table.stack.level
    label = name.removesuffix(" level")
    # The first tab says what the numbers are, if there is room.
    if level != table.stack.levels[0] or len(table.stack.levels) > NEAR_TABS:
        label = label.removeprefix("Level ")
    show = partial(setattr, table, "chosen_level", level)
    about, key = f"{name}. Page Up and Page Down change it.", {-1: "page up", 1: "page down"}.get(away, "")
    return Choice(f"level:{level}", label, show, about=about, on=not away, hotkey=key)


def _view_button(table: "Table[Any, Any]", view: View) -> Choice:
    def choose() -> None:
        table.app.remember(level_views=table.app.settings.level_views | {table.match.game.header.game: view})

    order, (label, about) = list(VIEWS), VIEWS[view]
    key = "k" if order[order.index(view) - 1] == table.view else ""  # So that K steps through them.
    return Choice(f"view:{view}", label, choose, f"view-{view}", key, about, on=view == table.view, bare=True)
