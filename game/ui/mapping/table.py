"""A free map in the window, with its dice tray and decks."""

from functools import partial

from game.board.facts import Moved, Rearranged
from game.board.grid import Square
from game.board.ways import floor
from game.content.schema import Pack
from game.engine.facts import Drew, Fact, Rolled
from game.engine.prompt import Prompt
from game.render.colours import BLUE, GOLD, INK, RED, Rgb
from game.render.dice import die
from game.rules.table import stock
from game.rules.table.narration import card_name, deck_name
from game.rules.table.state import Map
from game.rules.telling import combat_dice, plain_dice, plural
from game.session.game import Game
from game.ui.app import App
from game.ui.canvas import Choice
from game.ui.dialogs import Ask, Menu
from game.ui.mapping.cards import back_of, card_of
from game.ui.mapping.editor import LONGEST_NAME, MapEditor
from game.ui.play.controls import Controls
from game.ui.play.match import Match
from game.ui.play.party import HeroCard
from game.ui.play.pointing import Intent
from game.ui.play.table import Table
from game.ui.play.tabletop import Deck, Tabletop

KEYS = (
    ("Drag from palette", "Put a thing on the map"),
    ("Click; drag", "Select a thing; move it"),
    ("Shift + click, drag", "Select several"),
    ("Right-click", "Everything you can do to it"),
    ("R", "Turn what is held or selected"),
    ("C, Delete", "Duplicate; delete"),
    (", and .", "Wound; heal"),
    ("H", "Hide or reveal a room"),
    ("1 to 6", "The tools"),
    ("/", "Search the palette"),
    ("W A S D", "Move the selection, or the cursor"),
    ("Enter", "Click at the cursor"),
    ("Space", "Pass the turn mark on"),
    ("Q, E", "Dice; decks"),
    ("Page Up, Down", "Another level"),
    ("Drag, arrows", "Pan: drag empty space, or with the middle button"),
    ("Z and Y", "Undo and redo"),
    ("Esc", "Put it down, or the menu"),
)
_SHOWN_DECKS = ("rooms", "passages", "monsters", "treasure")
_INKS = {"room": BLUE, "fight": RED, "death": RED, "find": GOLD}
_PLAIN_DICE = ((1, 6), (2, 6), (3, 6), (1, 10), (1, 12), (1, 20))
_BEAT = 0.4  # Seconds.


class MapTabletop(Tabletop[Map]):
    def __init__(self, game: Game, cards: Pack) -> None:
        super().__init__(game, cards)
        self.sizes = {deck: len(held) for deck, held in stock.decks(cards).items() if held}

    def see(self, fact: Fact) -> None:
        if isinstance(fact, Rolled):
            self.rows = [*self.rows[-1:], [fact]]
        elif isinstance(fact, Drew):
            self.turn_up(card_of(fact, self.cards, card_name(self.game.names, fact.card)), fact)

    def left(self, s: Map, deck: str) -> int:
        """An empty deck is shuffled afresh when it is drawn from."""
        return len(s.piles.get(deck, ())) or self.sizes.get(deck, 0)

    def decks(self, s: Map) -> list[Deck]:
        return [
            Deck(back_of(deck), deck.title(), self.left(s, deck), "Click to draw a card.", deck)
            for deck in _SHOWN_DECKS
        ]

    def label(self, row: list[Rolled], s: Map) -> str:
        return self.game.rules.narrate(row[0], s, {}).removeprefix("Rolled ").rstrip(".")


class MapMatch(Match[Map]):
    unattended = False

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game, MapTabletop)
        self._palette: Pack | None = None
        self._dialog_was_open = False
        self.tabletop.draw_from = lambda deck: None if self.replaying else self.edit("draw", deck=deck)

    def palette_cards(self) -> Pack:
        """Its own, with the player's tiles as they are today. An edit carries its shapes into the save."""
        from game.ui.tiles import mine

        # Looking reads the disk, and the tiles can have changed only while a dialog was open.
        looking = self._dialog_was_open and not self.app.dialogs
        self._dialog_was_open = bool(self.app.dialogs)
        if looking or self._palette is None:
            today = dict(mine.cards())
            self._palette = self.cards.model_copy(
                update={name: entries | today[name] for name, entries in self.cards}
            )
        return self._palette

    def actor(self, s: Map) -> str:
        return s.marked

    def length(self, fact: Fact) -> float:
        """The player's own edits need no showing, until they are replayed."""
        edited = isinstance(fact, Rearranged | Moved) or self.game.rules.opens_turn(fact)
        return _BEAT if isinstance(fact, Rolled | Drew) or (edited and self.replaying) else 0

    def ink(self, fact: Fact, s: Map) -> Rgb:
        return _INKS.get(self.game.rules.milestone(fact, s), INK)

    def _help(self, prompt: Prompt) -> None:
        return None


class MapControls(Controls[MapMatch]):
    keys = KEYS

    def _prepare(self, prompt: Prompt | None, icon_size: int) -> None:
        """A free map never asks."""

    def sentence(self) -> str:
        return ""

    def choices(self) -> list[Choice]:
        nobody = "" if self.match.view.figures else "Put a figure on the map first."
        mark = partial(self.match.edit, "mark")
        return [
            Choice("dice", "Dice", self._dice, "dice", "q"),
            Choice(
                "decks", "Decks", self._decks, "copy", "e", "Draw from any deck of the Delve or the Castle."
            ),
            Choice(
                "next-turn", "Next turn", mark, "end-turn", "space", "Heroes first, then monsters.", nobody
            ),
        ]

    def _dice(self) -> None:
        roll = partial(self.match.edit, "roll")
        rows = [
            Choice(
                f"combat:{count}", combat_dice(count), partial(roll, count=count, combat=True), "icons/skull"
            )
            for count in range(1, 7)
        ]
        for count, sides in _PLAIN_DICE:
            label = plain_dice(count, sides).capitalize()
            face = die("plain", sides, self.icon_size * 3 // 4, sides)
            throw = partial(roll, count=count, sides=sides)
            rows.append(Choice(f"d:{count}d{sides}", label, throw, picture=face))
        self.menu(rows, "dice")

    def _decks(self) -> None:
        tabletop, s = self.match.tabletop, self.match.view
        assert isinstance(tabletop, MapTabletop)

        def row(edit: str, deck: str) -> Choice:
            label = f"{deck_name(deck)}: {tabletop.left(s, deck)} left"
            icon = "figures/dragon-asleep" if deck == "castle-dragon" else f"cards/{back_of(deck)}"
            return Choice(f"{edit}:{deck}", label, partial(self.match.edit, edit, deck=deck), icon)

        corner = self.app.corner("decks")  # Now, as the button cannot be found from under a menu.

        def show(rows: list[Choice]) -> None:
            self.app.open(Menu(self.app, rows, corner))

        delve = [row("draw", deck) for deck in _SHOWN_DECKS if deck in tabletop.sizes]
        castle = partial(show, [row("draw", deck) for deck in tabletop.sizes if deck not in _SHOWN_DECKS])
        shuffle = partial(show, [row("shuffle", deck) for deck in tabletop.sizes if deck in s.piles])
        whole = "" if s.piles else "No card has been drawn yet."
        more = [
            Choice("castle-decks", "The Castle's decks…", castle, "chevron-right"),
            Choice("shuffle", "Shuffle a deck…", shuffle, "end-round", why_not=whole),
        ]
        show([*delve, *more])

    def menu_rows(self) -> list[Choice]:
        from game.ui import launch
        from game.ui.tiles.shelf import MyTiles

        def retitle(title: str) -> None:
            self.match.edit("title", title=title)

        ask = Ask(self.app, "The map's title", self.match.view.title, retitle, limit=LONGEST_NAME)
        import_quest = partial(self.app.screen.leave, partial(launch.ask_import, self.app))
        return [
            Choice("title", "Give the map a title", partial(self.app.open, ask), "pencil"),
            Choice("my-tiles", "My tiles", lambda: self.app.open(MyTiles(self.app)), "layers"),
            Choice("import", "Import a quest", import_quest, "folder"),
        ]

    def progress(self) -> str:
        s = self.match.shown
        turn = f". {s.figures[s.marked].name}'s turn" if s.marked in s.figures else ""
        return f"{plural(len(s.pieces), 'tile').capitalize()}, {plural(len(s.figures), 'figure')}{turn}"

    def party(self, picture_size: int) -> list[HeroCard]:
        s = self.match.shown
        return [
            HeroCard(s.figures[hero.id], active=hero.id == s.marked)
            for hero in self.match.game.rules.summary(s).party
        ]


class MapTable(Table[MapMatch, MapControls]):
    def __init__(self, app: App, game: Game) -> None:
        match = MapMatch(app, game)
        super().__init__(match, MapControls(match))
        self.editor = MapEditor(self)
        self._marked = ""  # So that a map opens on the level of the figure whose turn it is.
        self._opening = True

    @property
    def front(self) -> int:
        if self.chosen_layer is not None:
            return self.chosen_layer
        return max((piece.layer for piece in self.match.shown.pieces.values()), default=0)

    def intent(self) -> Intent:
        return Intent()

    def _level(self) -> int:
        """It stays where the player is working, but for a replay or the turn mark."""
        s, beat = self.match.shown, self.match.stage.beat
        if s.marked != self._marked and s.marked in s.figures:
            self.chosen_level = s.figures[s.marked].square.level
        self._marked, there = s.marked, self._interest() if beat else []
        return min(there[0].level if there else self.chosen_level or self.stack.level, s.depth)

    def _interest(self) -> list[Square]:
        """The camera is the player's, once it has shown him whose turn it is."""
        s, opening, self._opening = self.match.shown, self._opening, False
        if self.match.replaying:
            return super()._interest()
        if not (opening and (marked := s.figures.get(s.marked))):
            return []
        tile = floor(s).get(marked.square)
        return list(tile.squares) if tile else [marked.square]

    def choices(self) -> list[Choice]:
        def add() -> None:
            self.match.edit("level")
            self.chosen_level = self.match.view.depth

        deeper = Choice("add-level", "Level", add, "plus", about="Add a level below.")
        return super().choices() if self.match.replaying else [deeper, *super().choices()]
