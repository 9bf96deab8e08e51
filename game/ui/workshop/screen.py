"""The Workshop's drawers: everything there is to change or copy, laid out on the bench."""

import re
from functools import cached_property, partial

from pygame import Event, Rect

from game.render import art
from game.render.colours import BLACK, GOLD, INK
from game.rules.telling import plural
from game.ui.app import App, Screen
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Menu, Message
from game.ui.paging import Pager
from game.ui.tiles.shelf import MyTiles
from game.ui.wares import Ware, draw_wares
from game.ui.workshop import keeping, previews
from game.ui.workshop.bench import draw_bench, tray
from game.ui.workshop.crafts import CRAFTS, Craft, unplayable
from game.ui.workshop.decks import DECKS, Decks, counts
from game.ui.workshop.editor import Editor
from game.ui.workshop.tables import kind_name
from game.ui.workshop.trying import Trying, play

DRAWERS = {
    "heroes": ("Heroes", "swords"),
    "monsters": ("Monsters", "skull"),
    "decks": ("Decks", "copy"),
    "quests": ("Quests", "map"),
    "event_tables": ("Event tables", "event"),
    "tiles": ("Tiles", "layers"),
}
_NOUNS = {"monster_cards": "Monster card", "heroes": "hero"}


class Workshop(Screen):
    def __init__(self, app: App, drawer: str = "monsters", showing: str = "") -> None:
        self.app, self._pager = app, Pager("pieces")
        self._open(drawer, showing)

    @cached_property
    def shelf(self) -> MyTiles:
        return MyTiles(self.app, lambda: self._open("tiles"))

    def _open(self, drawer: str, showing: str = "") -> None:
        self.drawer, self._cards, self._below = drawer, keeping.cards(), keeping.beneath()
        self._trouble = keeping.trouble()
        self._wares = self._laid_out(CRAFTS[drawer]) if drawer in CRAFTS else []
        self._pager.wanted = next((at for at, w in enumerate(self._wares) if w.id == f"piece:{showing}"), 0)

    def handle(self, event: Event, key: str) -> None:
        if keeping.cards() is not self._cards or keeping.trouble() != self._trouble:  # It was edited by hand.
            self._open(self.drawer)
        if self.drawer == "tiles":
            self.shelf.handle(event, key)

    def _standing(self, section: str, key: str) -> str:
        usual = getattr(self._below, section).get(key)
        changed = usual != getattr(self._cards, section)[key] or keeping.repainted(section, key)
        return "Changed" * changed if usual else "Your own"

    def _laid_out(self, craft: Craft) -> list[Ware]:
        """The player's own come first."""
        wares = []
        for key, offer in craft.offers(self._cards).items():
            ware = Ware(f"piece:{key}", offer.name, offer.art, offer.about, partial(self._offer, craft, key))
            if craft.section in ("heroes", "monsters"):
                figures = previews.stats(self._cards, craft.section, key)
                ware = ware._replace(stats=[(stat, str(n)) for stat, n in figures.items()][:4])
            elif craft.section == "quests":  # A whole briefing is too long for a card.
                ware = ware._replace(text=re.split(r"(?<=[.!?])\s", offer.about)[0])
            elif table := craft.section == "event_tables" and self._cards.event_tables[key]:
                ware = ware._replace(note=kind_name(table.method, sum(map(len, table.columns))))
            wares.append(ware._replace(gain=self._standing(craft.section, key)))
        return sorted(wares, key=lambda ware: ware.gain != "Your own")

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
        choices = [
            Choice("change", "Change it", partial(self._edit, craft, key), "pencil", why_not=damaged),
            Choice(
                "copy",
                "Start from a copy",
                partial(self._edit, craft, key, copy=True),
                "copy",
                why_not=damaged,
            ),
        ]
        if craft.game:
            options = craft.game(self._cards, key)
            why = unplayable(self._cards, options["quest"])
            trying = partial(Trying, app, name, options, partial(self._return, key))
            choices += [
                Choice("try", "Try it", lambda: app.show(trying()), "graph", why_not=why),
                Choice("play", "Play it", partial(play, app, options), "play", why_not=why),
            ]
        if standing := self._standing(craft.section, key):
            label = "Restore the original" if standing == "Changed" else "Delete it"
            choices.append(Choice("delete", label, partial(self._ask, craft, key, name), "trash"))
        x, y = app.corner(f"piece:{key}")
        app.open(Menu(app, choices, (x + 30, y + 60)))

    @property
    def _mend_first(self) -> str:
        return "Your workshop's pack must be mended first." * bool(self._trouble)

    def _told(self, section: str, key: str) -> str:
        noun = _NOUNS.get(section) or section.removesuffix("s").replace("_", " ")
        return f"the {noun} “{getattr(getattr(self._cards, section)[key], 'name', key)}”"

    def _ask(self, craft: Craft, key: str, name: str) -> None:
        own = key not in getattr(self._below, craft.section)
        places = [(craft.section, key), *[("monster_cards", key)] * (craft.section == "monsters")]
        if own and (users := [self._told(*place) for place in keeping.users(self._cards, places)]):
            more = f" and {len(users) - 6} more" * (len(users) > 6)
            words = f"It is used by {', '.join(users[:6])}{more}. Take it out of there first."
            self.app.open(Message(self.app, f"{name} is in use", words))
            return

        def delete() -> None:
            keeping.put(dict.fromkeys(places), key, {})
            self._open(self.drawer)

        choices = [
            Choice("delete", "Delete" if own else "Restore", delete, "trash", "d"),
            Choice("keep", "Keep it", lambda: None, key="return", primary=True),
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
        buttons, note = [Choice("back", "Back", self._home, key="escape")], ""
        if craft := CRAFTS.get(self.drawer):
            new = partial(self._edit, craft)
            buttons.append(
                Choice("new", f"New {craft.noun}", new, "plus", "n", why_not=self._mend_first, primary=True)
            )
            note = "Pick one up to change it" + (", copy it or try it." if craft.game else " or to copy it.")
        body, foot = draw_bench(c, "Workshop", tabs, buttons, note, self._trouble)
        if craft:
            draw_wares(c, body.move(0, c.u(4)), self._wares, self._pager)
            self._pager.draw(c, foot)
        elif self.drawer == "tiles":
            self.shelf.draw_shelf(c, tray(c, body))
        else:
            self._draw_decks(c, body)

    def _edit_deck(self, name: str) -> None:
        self.app.show(Decks(self.app, name, self._return))

    def _draw_decks(self, c: Canvas, body: Rect) -> None:
        wide = body.w // len(DECKS)
        for at, (name, (section, back)) in enumerate(DECKS.items()):
            held, card = counts(self._cards, section), Rect(0, 0, wide * 7 // 10, wide * 7 * 180 // 1280)
            card.center = body.x + at * wide + wide // 2, body.centery - c.u(30)
            tip = Tip(
                name, warning=self._mend_first, hint="Click to change its counts." * (not self._trouble)
            )
            lit = c.spot(
                Spot(f"deck:{section}", card, None if self._trouble else partial(self._edit_deck, name), tip)
            )
            c.panel(card.move(c.u(12), c.u(12)), (*BLACK, 130), None, 14)
            for depth in range(4, -1, -1):
                if lit and not depth:
                    c.panel(card.inflate(c.u(6), c.u(6)), GOLD, None, 14)
                c.blit(
                    art.picture(f"cards/{back}", card.w, card.h),
                    card.move(c.u(2 * depth), c.u(2 * depth)).topleft,
                )
            y = c.text(name, (card.centerx, card.bottom + c.u(22)), 20, GOLD, "bold", "midtop").bottom
            words = plural(sum(held.values()), "card") + ", changed" * (held != counts(self._below, section))
            c.text(words, (card.centerx, y), 16, INK, "text", "midtop")
