"""Every hint. It knows only what the player can see: the view, the prompt and the spots on screen."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import Rect

from game.board.grid import Square
from game.engine.prompt import Prompt
from game.rules.delve import goal, layout
from game.ui.canvas import Spot

DELVES = ("delve", "guild")  # A campaign's ventures are played on the same table.
PLAYED = (*DELVES, "castle")


class Moment(NamedTuple):
    s: Any  # The view, of whichever game it is.
    prompt: Prompt | None
    spots: dict[str, Spot]

    def asks(self, *kinds: str) -> bool:
        return bool(self.prompt and self.prompt.kind in kinds)

    def offers(self, name: str) -> bool:
        return name in self.spots and bool(self.spots[name].action)

    def first(self, prefix: str) -> str | None:
        return next((name for name in self.spots if name.startswith(prefix)), None)

    def last(self, prefix: str) -> str | None:
        return next((name for name in reversed(self.spots) if name.startswith(prefix)), None)

    @property
    def hero(self) -> Square | None:
        figure = self.s.figures.get(self.prompt.actor) if self.prompt else None
        return figure.square if figure else None

    @property
    def calm(self) -> bool:
        return self.asks("turn") and not goal.fighting(self.s)

    @property
    def fight(self) -> bool:
        return self.asks("turn") and goal.fighting(self.s)

    def nearest(self, squares: list[Square]) -> Square | None:
        if not (here := self.hero):
            return None
        about = (square for square in squares if square.level == here.level)
        return min(about, key=lambda square: layout.apart(square.cell, here.cell), default=None)


Where = str | Square | list[Square] | Rect | None  # A spot's id, part of the board, or of the window.


class Hint(NamedTuple):
    id: str
    games: tuple[str, ...]
    when: Callable[[Moment], object]
    where: str | Callable[[Moment], Where]
    words: str
    # It has done its work once this has changed. Without it, the next thing that the player does will do.
    until: Callable[[Moment], object] | None = None
    pictures: tuple[str, ...] = ()
    opens_menu: bool = False  # What it points at does, and opening that is doing as it says.


def _shut(m: Moment) -> list[Square]:
    return [door.square.beside(door.side) for door in m.s.doors.values() if not door.beyond]


def _cards_ahead(m: Moment) -> Where:
    """They lie across the two rows beyond an open end."""
    ends = {end.squares[0]: end for end in layout.ends(m.s)}
    if not (nearest := m.nearest(list(ends))):
        return None
    end = ends[nearest]
    beyond = [square.beside(end.side) for square in end.squares]
    return beyond + [square.beside(end.side) for square in beyond]


def _hurt(m: Moment) -> bool:
    return bool(m.s.fallen) or any(figure.body < figure.max_body for figure in m.s.monsters())


def _tray(m: Moment) -> Where:
    """The dice land between the last card and the chronicle."""
    if not {"card", "chronicle"} <= m.spots.keys():
        return None
    card, story = m.spots["card"].rect, m.spots["chronicle"].rect
    return Rect(card.bottomleft, (card.w, story.top - card.bottom)).inflate(0, -8)


def _track(m: Moment) -> Where:
    first, *rest = (spot.rect for name, spot in m.spots.items() if name.startswith("stage:"))
    return first.unionall(rest)


# The first that is due is shown, so those whose moment soon passes come first.
HINTS = (
    Hint(
        "replay",
        (*PLAYED, "table"),
        lambda m: "play-on" in m.spots,
        "timeline",
        "Drag along this line to any moment of the game, or press Space to watch it unfold.",
    ),
    Hint(
        "guild-turn",
        ("guild",),
        lambda m: m.first("stage:"),
        _track,
        "The guild's turn runs along this track, and the gold button below always leads on.",
    ),
    Hint(
        "guild-muster",
        ("guild",),
        lambda m: m.asks("muster") and m.offers(m.first("leave:") or ""),
        lambda m: m.last("person:"),  # Furthest from the guild's name and purse.
        "Choose who goes out this turn, and then pick their quest on the map.",
        lambda m: m.asks("muster"),  # The last step is taken on the map, where this is not shown.
    ),
    Hint(
        "guild-purse",
        ("guild",),
        lambda m: m.asks("market") and m.first("door:") and "street" not in m.spots,  # A shop has no room.
        "treasury",
        "Keep crowns for the cost of living, or a hero will leave you: point here to see how many.",
        lambda m: "street" in m.spots or not m.asks("market"),
    ),
    Hint(
        "lay",
        DELVES,
        lambda m: m.asks("passage", "room"),
        "suggested",
        "The new tile fits on the shaded squares: click to lay it, right-click to turn it, or let us choose.",
    ),
    Hint(
        "leave",
        DELVES,
        lambda m: m.asks("turn") and m.offers("leave"),
        "leave",
        "Your work here is done: take this way on as soon as you have all the loot you want.",
    ),
    Hint(
        "fight",
        DELVES,
        lambda m: m.fight,
        lambda m: m.nearest([monster.square for monster in m.s.monsters()]),
        "Hover over a monster to see your odds, and click to attack it if your hero can get there.",
    ),
    Hint(
        "marked",
        ("guild",),
        lambda m: m.asks("turn") and m.first("marked:"),
        _tray,
        "The die with a blue rim is only part of a die, and counts only on the face shown at its corner.",
    ),
    Hint(
        "dice",
        DELVES,
        lambda m: m.asks("turn") and _hurt(m),
        _tray,
        "Each skull rolled is a wound, unless a shield stops it: white for heroes, black for monsters.",
        pictures=("combat:1", "combat:4", "combat:6"),
    ),
    Hint(
        "spells",
        DELVES,
        lambda m: m.fight and m.offers("cast"),
        "cast",
        "This hero can cast a spell in place of attacking, but each one works only once.",
        opens_menu=True,
    ),
    Hint(
        "move",
        DELVES,
        lambda m: m.calm,
        lambda m: m.hero,
        "This is your hero: click any square to walk there, and the others follow when his turn ends.",
    ),
    Hint("goal", DELVES, lambda m: m.calm, "goal", "This is your quest: do it, and get out alive."),
    Hint(
        "search",
        DELVES,
        lambda m: m.calm and m.offers("loot"),
        "loot",
        "This searches the room for treasure, but may spring a trap unless you check first with Search.",
    ),
    Hint(
        "door",
        DELVES,
        lambda m: m.calm,
        lambda m: m.nearest(_shut(m)),
        "Click a door to walk up, open it and see what room lies behind.",
        lambda m: len(m.s.doors) - len(_shut(m)),
    ),
    Hint(
        "ahead",
        DELVES,
        lambda m: m.calm,
        _cards_ahead,
        "Click the cards at the end of a passage to walk there and draw the way ahead.",
        lambda m: len(m.s.joints),
    ),
    Hint(
        "stance",
        DELVES,
        lambda m: m.calm and len(m.s.heroes()) > 1,
        lambda m: m.first("stance:"),
        "This button sets how a hero is played: by you, by the bot, following the leader, or standing still.",
        opens_menu=True,
    ),
    Hint(
        "castle-fight",
        ("castle",),
        lambda m: m.prompt and m.s.encounter,
        "tray",
        "Choose how to meet it, but know that a fight, once begun, is to the death.",
    ),
    Hint(
        "castle-move",
        ("castle",),
        lambda m: m.asks("turn"),
        lambda m: m.hero,
        "Click a lit space to step into it, and make for the dragon's hoard in the middle.",
    ),
    Hint(
        "sun",
        ("castle",),
        lambda m: m.asks("turn"),
        "sun",
        "The sun moves on every round: be out by a corner Tower before it sets, or be lost.",
    ),
    Hint(
        "undo",
        PLAYED,
        lambda m: m.asks("turn") and m.offers("undo"),
        "undo",
        "Undo takes back any move, and every step is saved as you make it.",
    ),
    Hint(
        "map-lay",
        ("table",),
        lambda m: m.first("palette:"),
        "palette",
        "Choose Room and drag one out on the table, and then drag in doors and figures from here.",
    ),
    Hint(
        "map-change",
        ("table",),
        lambda m: m.first("palette:"),
        lambda m: next((figure.square for figure in m.s.figures.values()), None),
        "Drag a figure to move it, or right-click it to wound or name it.",
    ),
    Hint(
        "watch",
        (*PLAYED, "table"),
        lambda m: len(m.s.pieces) > 14,
        "replay",
        "Replay plays the whole game back, and lets you try any moment another way.",
    ),
)
