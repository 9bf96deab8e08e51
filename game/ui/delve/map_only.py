"""Clicks, menus and buttons for a map-only Delve."""

from collections.abc import Callable
from functools import partial

from game.board.grid import Square
from game.board.state import Door, Figure, Joint, Piece, Prop
from game.board.ways import floor
from game.content.schema import Pack
from game.rules.delve import layout, map_only
from game.rules.delve.choices import Act, Acts
from game.rules.delve.state import Delve
from game.ui.canvas import Choice, Tip
from game.ui.delve import words
from game.ui.delve.intents import Intents
from game.ui.delve.menus import Menus
from game.ui.delve.pointing import Target
from game.ui.delve.tips import describe
from game.ui.play.pointing import Intent

_HINTS = {
    "disarm": "Click once it has been dealt with, to take it away.",
    "move": "Click to move the party there.",
    "open": "Click to go there and open it.",
    "search": "Click to go there and search it.",
    "take": "Click to go there and pick it up.",
}
_PRESSING_ON = {
    "move": "go to the nearest open end, or the way out",
    "open": "open the nearest door",
    "secret": "look for secret doors",
    "search": "search for the quest item",
    "take": "pick it up",
    "give-up": "give up",
}


class PartyIntents(Intents):
    def __init__(self, s: Delve, cards: Pack, acts: Acts) -> None:
        super().__init__(s, cards, Acts(()), None)  # Every square is in reach, so none is lit.
        self.offered = acts
        self._moves = {act.path[-1]: act for act in acts["move"]}

    def of(self, target: Target, square: Square | None, size: int) -> Intent:
        tip, act = describe(self.s, self.cards, target, size), self._act(target, square)
        if isinstance(target, Figure) and tip and target.id in self.s.kits:
            return Intent(tip._replace(hint="Right-click if he has fallen."))
        if isinstance(target, Figure) and tip and act:
            return Intent(tip._replace(hint="Click when it is slain."), answer=act.id)
        if act:
            return Intent(tip and tip._replace(hint=_HINTS[act.verb]), answer=act.id, path=act.path)
        if isinstance(target, Prop) and tip and target.treasure:
            return Intent(tip._replace(warning=self.bars_search(floor(self.s)[target.squares[0]])))
        return Intent(tip if isinstance(target, Prop) else Tip("No way there", warning="The way is blocked."))

    def _act(self, target: Target, square: Square | None) -> Act | None:
        match target:
            case Figure():
                return self.offered.on("remove", target.id)
            case Door():
                return self.offered.on("open", target.id)
            case Joint():
                return next((self._moves[end] for end in target.squares if end in self._moves), None)
            case Prop():
                deeds = (self.offered.on(verb, target.id) for verb in ("search", "take", "disarm"))
                return next(filter(None, deeds), self._moves.get(square) if square else None)
        return self._moves.get(target)

    def bars_search(self, tile: Piece) -> str:
        return (
            words.WHY_NOT["monster-here"]
            if layout.monsters_on(self.s, tile)
            else "The party cannot get to it."
        )


class PartyMenus(Menus):
    def __init__(self, intents: PartyIntents, do: Callable[..., None], size: int) -> None:
        super().__init__(intents, do, lambda _: None, lambda _: None, size)
        self._offered = intents.offered

    def searches(self) -> list[Choice]:
        """Of the party's own tile or, from a passage, of the nearest room with anything left."""
        under = floor(self.s)
        rooms = [act for act in self._offered["search"] if act.target in self.s.pieces and act.path]
        nearest = min(rooms, key=lambda act: len(act.path), default=None)
        own = self._rows(self.choices.tile)
        return own or (self._rows(under[nearest.path[-1]]) if nearest else [])

    def about(self, target: Target) -> list[Choice]:
        if isinstance(target, Figure) and (act := self._offered.on("remove", target.id)):
            rows = [self._row(act, f"{target.name} has fallen", "Takes the figure off the board.", "swords")]
            return [*rows, *(row for row in self._rounds() if row.id == f"conjure:{target.id}")]
        if isinstance(target, Prop):
            return self._rows(floor(self.s)[target.squares[0]])
        return self._rows(floor(self.s)[target]) if isinstance(target, Square) else []

    def _rounds(self) -> list[Choice]:
        """What the monsters draw or roll for on their turn."""
        about = "Summons and Escape are carried out here. The others are for the table."
        rows = [
            self._row(act, f"{self.s.figures[act.target].name} casts", about, "spell")
            for act in self._offered["conjure"]
        ]
        about = "Once a round, after the monsters' turn: the boss rolls to bring another."
        return rows + [self._row(act, "Roll for arrivals", about, "dice") for act in self._offered["spawn"]]

    def _rows(self, tile: Piece) -> list[Choice]:
        names = {tile.id: tile.name} | {prop.id: prop.name for prop in layout.props_on(self.s, tile)}
        names |= {t.id: self.cards.treasure[t.card].name for t in self.s.traps.values() if t.piece == tile.id}
        deeds = (
            ("search", "Search the {}", "Draws its treasure cards.", "loot"),
            ("check", "Check the {} for traps", words.CHECK, "search"),
            ("secret", "Look for secret doors", words.secret_roll(), "secret"),
            ("disarm", "The {} is dealt with", "Disarmed or sprung, on the table.", "trap"),
        )
        return [
            self._row(act, label.format(names[act.target]), about, icon)
            for verb, label, about, icon in deeds
            for act in self._offered[verb]
            if act.target in names
        ]

    def bar(
        self, leave: Choice | None, search: Callable[[], object], give_up: Callable[[], object]
    ) -> list[Choice]:
        s, act = self.s, map_only.press_on(self.s, self._offered)
        fight = bool(s.monsters())
        about = f"Do the obvious next thing: {_PRESSING_ON[act.verb]}." if act.verb in _PRESSING_ON else ""
        go = give_up if act.verb == "give-up" else partial(self.do, "advance", None)
        no_advance = "Not while monsters are about. Take the slain off first." if fight else ""
        no_search = words.WHY_NOT["monster-here"] if fight else "Nothing is left to search."
        no_clear = "" if fight else "There is no monster on the board."
        clear = partial(self.do, "clear", None)
        return [
            *self._rounds()[-2:],
            leave or Choice("advance", "Press on", go, "play", "p", about, no_advance),
            Choice("search", "Search", search, "search", "q", why_not="" if self.searches() else no_search),
            Choice("clear", "All slain", clear, "swords", "e", "Take every monster off.", no_clear),
        ]
