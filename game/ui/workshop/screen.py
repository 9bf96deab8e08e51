"""The Workshop's drawers: everything there is to change or copy, laid out on the bench."""

import re
from functools import cached_property, partial

from pygame import Event, Rect

from game.content import installed
from game.content.schema import Pack
from game.render import art
from game.render.colours import BLACK, GOLD, INK
from game.rules.telling import first_few, plural
from game.ui import wares
from game.ui.app import App, Screen
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Menu, Message, safe_answer
from game.ui.paging import Pager
from game.ui.tiles.shelf import MyTiles
from game.ui.wares import Ware
from game.ui.workshop import keeping, previews
from game.ui.workshop.bench import draw_bench, tray
from game.ui.workshop.crafts import CRAFTS, Craft, unplayable
from game.ui.workshop.decks import DECKS, Decks, counts
from game.ui.workshop.editor import Editor
from game.ui.workshop.tables import kind_name
from game.ui.workshop.trying import Trying, play

DRAWERS = {
    "heroes": ("Heroes", "swords"),
    "monsters": ("Monsters", "icons/skull"),
    "decks": ("Decks", "copy"),
    "quests": ("Quests", "map"),
    "event_tables": ("Event tables", "event"),
    "tiles": ("Tiles", "layers"),
}
_NOTES = {
    "heroes": "Pick one up to change it or to copy it.",
    "monsters": "Pick one up to change it or to copy it.",
    "decks": "Pick up a deck to change how many of each card it holds.",
    "quests": "Pick one up to change it, copy it or try it.",
    "event_tables": "The surprises that a dungeon springs when Events are on. Pick one up to change it.",
}
_OWN, _CHANGED = "Your own", "Changed"
_NOUNS = {"monster_cards": "Monster card", "heroes": "hero"}


def _traits(cards: Pack, key: str) -> str:
    """For the card of a monster that has no words of its own."""
    monster = cards.monsters[key]
    copies = sum(card.count for card in cards.monster_cards.values() if key in card.monsters)
    traits = (
        (monster.undead, "Undead."),
        (monster.caster, "Casts spells."),
        (monster.shoots, "Shoots."),
        (copies, f"{plural(copies, 'card')} in the deck."),
        (not copies, "Not in the deck."),
    )
    return "\n".join(words for holds, words in traits if holds)


class Workshop(Screen):
    def __init__(self, app: App, drawer: str = "monsters", showing: str = "") -> None:
        self.app, self._pager = app, Pager("pieces")
        self._open(drawer, showing)

    @cached_property
    def shelf(self) -> MyTiles:
        return MyTiles(self.app, lambda: self._open("tiles"))

    def _open(self, drawer: str, showing: str = "") -> None:
        self.drawer, self._cards, self._below = drawer, keeping.cards(), keeping.beneath()
        self._packs, self._trouble = installed.listed(), keeping.trouble()
        self._warning = self._trouble or installed.trouble()
        self._wares = self._laid_out(CRAFTS[drawer]) if drawer in CRAFTS else []
        self._pager.wanted = next((at for at, w in enumerate(self._wares) if w.id == f"piece:{showing}"), 0)

    def handle(self, event: Event, key: str) -> None:
        if installed.listed() is not self._packs:  # One was edited by hand.
            self._open(self.drawer)
        if self.drawer == "tiles":
            self.shelf.handle(event, key)

    def _standing(self, section: str, key: str) -> str:
        if not (usual := getattr(self._below, section).get(key)):
            return _OWN
        return (
            _CHANGED if usual != getattr(self._cards, section)[key] or keeping.repainted(section, key) else ""
        )

    def _laid_out(self, craft: Craft) -> list[Ware]:
        """The player's own come first."""
        laid = []
        for key, offer in craft.offers(self._cards).items():
            ware = Ware(f"piece:{key}", offer.name, offer.art, offer.about, partial(self._offer, craft, key))
            if craft.section in ("heroes", "monsters"):
                figures = previews.stats(self._cards, craft.section, key)
                ware = ware._replace(stats=[(stat, str(n)) for stat, n in figures.items()][:4])
                if craft.section == "monsters" and not ware.text:
                    ware = ware._replace(text=_traits(self._cards, key))
            elif craft.section == "quests":  # A whole briefing is too long for a card.
                ware = ware._replace(text=re.split(r"(?<=[.!?])\s", offer.about)[0])
            else:
                table = self._cards.event_tables[key]
                ware = ware._replace(note=kind_name(table.method, sum(map(len, table.columns))))
            laid.append(ware._replace(gain=self._standing(craft.section, key)))
        return sorted(laid, key=lambda ware: ware.gain != _OWN)

    def _return(self, key: str = "") -> None:
        self.app.show(Workshop(self.app, self.drawer, key))

    def _edit(self, craft: Craft, key: str = "", *, copy: bool = False) -> None:
        editor = Editor(self.app, craft, craft.draft(keeping.cards(), key, copy=copy), self._return)
        self.app.show(editor)
        if copy or not key:
            self.app.draw()
            editor.draft.fields["name",].focus()

    def _offer(self, craft: Craft, key: str) -> None:
        app, name, damaged = self.app, getattr(self._cards, craft.section)[key].name, self._mend_first
        edit = partial(self._edit, craft, key)
        choices = [
            Choice("change", f"Change “{name}”", edit, "pencil", why_not=damaged),
            Choice("copy", "Start from a copy", partial(edit, copy=True), "copy", why_not=damaged),
        ]
        if craft.game:
            options = craft.game(self._cards, key)
            why = unplayable(self._cards, options["quest"])
            trying = partial(Trying, app, name, options, partial(self._return, key))
            choices += [
                Choice("try", "Try it: see how hard it is", lambda: app.show(trying()), "graph", why_not=why),
                Choice("play", "Play it", partial(play, app, options), "play", why_not=why),
            ]
        if standing := self._standing(craft.section, key):
            label = "Restore the original" if standing == _CHANGED else "Delete it"
            choices.append(Choice("delete", label, partial(self._ask, craft, key, name), "trash"))
        app.open(Menu(app, choices, app.corner(f"piece:{key}", below=True)))

    @property
    def _mend_first(self) -> str:
        return "Your workshop's pack must be mended first." if self._trouble else ""

    def _told(self, section: str, key: str) -> str:
        noun = _NOUNS.get(section) or section.removesuffix("s").replace("_", " ")
        return f"the {noun} “{getattr(getattr(self._cards, section)[key], 'name', key)}”"

    def _ask(self, craft: Craft, key: str, name: str) -> None:
        own = key not in getattr(self._below, craft.section)
        places = [(craft.section, key)]
        if craft.section == "monsters":
            places.append(("monster_cards", key))
        if own and (users := [self._told(*place) for place in keeping.users(self._cards, places)]):
            words = f"It is used by {first_few(users, 6)}. Take it out of there first."
            self.app.open(Message(self.app, f"{name} is in use", words))
            return

        def delete() -> None:
            keeping.put(dict.fromkeys(places), key, {})
            self._open(self.drawer)

        choices = [
            Choice("delete", "Delete" if own else "Restore", delete, "trash", "d"),
            safe_answer("keep", "Keep it"),
        ]
        words = "It is gone for good." if own else "Your changes to it are gone for good."
        title = f"{'Delete' if own else 'Restore'} {name}?"
        self.app.open(
            Message(self.app, title, f"{words} Games already begun keep it, without its picture.", choices)
        )

    def _home(self) -> None:
        from game.ui.home import Home

        self.app.show(Home(self.app))

    def draw(self, c: Canvas) -> None:
        tabs = [
            Choice(f"drawer:{key}", label, partial(self._open, key), icon, str(at), on=key == self.drawer)
            for at, (key, (label, icon)) in enumerate(DRAWERS.items(), 1)
        ]
        buttons, note = [Choice("back", "Back", self._home, key="escape")], _NOTES.get(self.drawer, "")
        if craft := CRAFTS.get(self.drawer):
            new = partial(self._edit, craft)
            buttons.append(
                Choice("new", f"New {craft.noun}", new, "plus", "n", why_not=self._mend_first, primary=True)
            )
        body, foot = draw_bench(c, "Workshop", tabs, buttons, note, self._warning, paged=bool(craft))
        if craft:
            self._draw_wares(c, body)
            self._pager.draw(c, foot)
        elif self.drawer == "tiles":
            self.shelf.draw_shelf(c, tray(c, body))
        else:
            self._draw_decks(c, body)

    def _draw_wares(self, c: Canvas, body: Rect) -> None:
        wide = (body.w + c.u(wares.GAP)) // max(1, len(self._wares)) - c.u(wares.GAP)
        if wide >= c.u(wares.WIDE):  # A single row lies in the middle.
            tall = min(wide * wares.TALL // wares.WIDE, c.u(wares.TALL * wares.MOST_GROWN))
            body = body.inflate(0, min(0, tall + c.u(wares.NOTE) - body.h))
        wares.draw_wares(c, body.move(0, c.u(4)), self._wares, self._pager, centred=True)

    def _edit_deck(self, name: str) -> None:
        self.app.show(Decks(self.app, name, self._return))

    def _draw_decks(self, c: Canvas, body: Rect) -> None:
        wide = body.w // len(DECKS)
        for at, (name, (section, back)) in enumerate(DECKS.items()):
            card = previews.CARD.fit(Rect(0, 0, wide * 7 // 10, body.h))
            card.center = body.x + at * wide + wide // 2, body.centery - c.u(30)
            if self._trouble:
                lit = c.spot(Spot(f"deck:{section}", card, tip=Tip(name, warning=self._mend_first)))
            else:
                lit = c.spot(Spot(f"deck:{section}", card, partial(self._edit_deck, name)))
            picture = art.picture(f"cards/{back}", card.w, card.h)
            c.panel(card.move(c.u(12), c.u(12)), (*BLACK, 130), None, 14)
            for depth in (8, 6, 4, 2):
                c.blit(picture, card.move(c.u(depth), c.u(depth)).topleft)
            if lit:
                c.panel(card.inflate(c.u(6), c.u(6)), GOLD, None, 14)
            c.blit(picture, card.topleft)
            y = c.text(name, (card.centerx, card.bottom + c.u(22)), 20, GOLD, "bold", "midtop").bottom
            held = counts(self._cards, section)
            words = plural(sum(held.values()), "card")
            if held != counts(self._below, section):
                words += ", changed"
            c.text(words, (card.centerx, y), 16, INK, "text", "midtop")
