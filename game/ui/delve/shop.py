"""The shop, before a quest and between its levels."""

from functools import partial
from typing import Any

from pygame import Rect

from game.board.state import Figure
from game.content.schema import Pack
from game.render import art
from game.render.colours import DIM, EDGE, GOLD, INK, TABLE
from game.render.tokens import portrait
from game.rules.delve import shop
from game.rules.delve.choices import Act
from game.rules.delve.state import SHOP, Delve
from game.ui.canvas import Action, Canvas, Choice, Spot, Tip
from game.ui.delve.counter import Counter
from game.ui.delve.outfit import change, hero_dice
from game.ui.paging import Pager
from game.ui.play.controls import Controls
from game.ui.wares import Ware, draw_wares, item_ware, mercenary_ware

_TABS = (("Armoury", "swords", "a"), ("Alchemist", "potion", "l"), ("Mercenaries", "follow", "m"))
_DICE = {"attack": "attack", "shoot": "target", "defend": "defend", "move": "move"}  # With their icons.
_WHY_NOT = {
    "": "",
    "unusable": "He cannot use it.",
    "poor": "He is {short} gold short.",
    "laden": "He can carry no more.",
    "quest-item": "The quest needs it.",
    "priceless": "The shop does not deal in it.",
    "map-only": "Not in a map-only game.",
    "two-hired": "He has hired his two.",
    "crowded": "The party is full.",
}


class Shop(Counter):
    def __init__(self, controls: Controls[Any]) -> None:
        super().__init__(controls, shop.PROMPT, "The shop")
        self._cards: Pack = controls.match.cards
        richest = max(self._s.heroes(), key=lambda hero: self._s.kits[hero.id].gold)
        self._hero, self._tab = richest.id, _TABS[0][0]
        self._shelves, self._pack = Pager("wares"), Pager("carried", keys=False)
        self._stock: tuple[object, list[Ware], bool] = (None, [], False)

    @property
    def _s(self) -> Delve:
        view: Delve = self.controls.match.view
        return view

    def _dealing(self, verb: str, target: str = "", using: str = "") -> Action:
        def deal() -> None:
            self.answer(Act(verb, target, using).id)
            self.controls.match.skip()

        return deal

    def _offered(self, verb: str, target: str = "") -> bool:
        return bool(self.controls.prompt and self.controls.prompt.find(Act(verb, target).id))

    def _wares(self) -> list[Ware]:
        s, cards, hero = self._s, self._cards, self._hero
        kit, name = s.kits[hero], s.figures[hero].name

        def offer(ware: Ware, verb: str, bar: str) -> Ware:
            return ware._replace(
                id=f"{verb}:{ware.id}",
                action=self._dealing(verb, hero, ware.id),
                why_not=_WHY_NOT[bar].format(short=ware.price - kit.gold),
                hint=f"Click to {verb} for {name}, which leaves {kit.gold - ware.price or 'no'} gold.",
            )

        if self._tab == "Mercenaries":
            return [
                offer(mercenary_ware(key, hired), "hire", shop.bars_hiring(s, cards, hero, key))._replace(
                    note="For this quest only."
                )
                for key, hired in cards.mercenaries.items()
            ]
        wares = []
        for key, item in shop.stock(s, cards).items():
            if bool(item.effect or item.scroll) == (self._tab == "Alchemist"):
                held, arms = kit.items.count(key), bool(item.attack or item.defend)
                note = f"He has {held}." if held else "No extra dice." if arms else ""
                gain, loss = change(s, cards, hero, key)
                ware = item_ware(key, item)._replace(gain=gain, loss=loss, note=note)
                wares.append(offer(ware, "buy", shop.bars_buying(s, cards, hero, key)))
        return wares

    def _has_dealt(self) -> bool:
        """Whether undo would stay in the shop."""
        history, back = self.controls.match.game.history, self.controls.match.undo_to
        return back is not None and history.state_at(history.line[back]).turn.phase == SHOP

    def draw(self, c: Canvas) -> None:
        s, match = self._s, self.controls.match
        if self._stock[0] != (now := (match.game.history.head.id, self._hero, self._tab)):
            self._stock = now, self._wares(), self._has_dealt()
        _, wares, dealt = self._stock
        inside = self.frame(c, 1250, c.u(564))
        heroes = s.heroes()
        # They stand beside the title, which leaves the shelves room for a second row.
        queue = Rect(inside.x + c.u(130), inside.y - c.u(53), inside.w - c.u(164), c.u(46))
        wide = min(c.u(210), queue.w // len(heroes))
        for at, hero in enumerate(heroes):
            self._draw_customer(
                c, Rect(queue.x + at * wide, queue.y, wide - c.u(6), queue.h), hero, str(at + 1)
            )

        foot = Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(36))
        side = Rect(inside.x, inside.y + c.u(2), c.u(250), foot.y - inside.y - c.u(10))
        bar = Rect(side.right + c.u(14), side.y, inside.right - side.right - c.u(14), c.u(32))
        self._draw_belongings(c, side, s.figures[self._hero])
        tabs = [
            Choice(f"tab:{tab}", tab, partial(self._browse, tab), icon, key, on=tab == self._tab)
            for tab, icon, key in _TABS
        ]
        c.row(tabs, bar, align="left")
        shelves = Rect(bar.x, bar.bottom + c.u(10), bar.w, side.bottom - bar.bottom - c.u(6))
        draw_wares(c, shelves, wares, self._shelves)
        self._shelves.draw(c, bar)
        if not wares:
            c.text("Nothing is for sale here.", shelves.center, 18, DIM, "italic", "center")

        c.row(self._purses(s.figures[self._hero]), foot, align="left")
        undo = Choice(
            "undo", "Undo", match.undo, "undo", "z", why_not="" if dealt else "Nothing to take back."
        )
        leave = Choice("set-out", "Set out", partial(self.finish, "advance"), "play", "return", primary=True)
        c.row([undo, leave], foot)

    def _browse(self, tab: str) -> None:
        self._tab, self._shelves.page = tab, 0

    def _purses(self, hero: Figure) -> list[Choice]:
        pool = Choice("pool", "Pool gold", self._dealing("pool", hero.id), "loot", "p")
        share = Choice("share", "Share gold", self._dealing("share"), "give", "s")
        return [
            pool._replace(
                about=f"Everyone hands his gold to {hero.name}.",
                why_not="" if self._offered("pool", hero.id) else "Nobody else has any.",
            ),
            share._replace(
                about="Even out the purses.", why_not="" if self._offered("share") else "They are even."
            ),
        ]

    def _draw_customer(self, c: Canvas, rect: Rect, hero: Figure, key: str) -> None:
        served = hero.id == self._hero
        lit = c.spot(Spot(f"serve:{hero.id}", rect, partial(setattr, self, "_hero", hero.id), key=key))
        c.plate(rect, lit=lit, chosen=served)
        x = c.blit(portrait(hero.kind, hero.name, c.u(38)), (rect.x + c.u(4), rect.centery), "midleft").right
        x += c.u(6)
        c.text(
            hero.name, (x, rect.y + c.u(4)), 16, GOLD if served else INK, "bold", room=rect.right - x - c.u(3)
        )
        end = c.stats([("gold", str(self._s.kits[hero.id].gold))], (x, rect.y + c.u(33)), gap=2)
        if end <= rect.right - c.u(20):
            c.cap(key, (rect.right - c.u(20), rect.y + c.u(33)))

    def _draw_belongings(self, c: Canvas, rect: Rect, hero: Figure) -> None:
        s, inside = self._s, rect.inflate(-c.u(20), -c.u(16))
        c.panel(rect, TABLE, EDGE, 8)
        c.text(hero.name, inside.topleft, 19, GOLD, "title", room=inside.w)
        c.meter(Rect(inside.right - c.u(84), inside.y + c.u(32), c.u(84), c.u(17)), hero.body, hero.max_body)
        rolled, y = hero_dice(s, self._cards, hero.id), inside.y + c.u(40)
        for what, icon in _DICE.items():
            if rolled[what]:
                c.icon(icon, 17, (inside.x, y), "midleft")
                c.text(f"{what.title()} dice", (inside.x + c.u(24), y), 15, INK, "text", "midleft")
                c.text(str(rolled[what]), (inside.x + c.u(122), y), 15, INK, "numerals", "midright")
                y += c.u(21)
        head = Rect(inside.x, y - c.u(4), inside.w, c.u(26))
        hired = [member for member in s.party() if s.kits[member.id].employer == hero.id]
        for at, member in enumerate(reversed(hired)):
            y = inside.bottom - c.u(14) - at * c.u(30)
            x = c.blit(portrait(member.kind, member.name, c.u(28)), (inside.x, y), "midleft").right + c.u(6)
            c.text(f"{member.name}, hired", (x, y), 15, INK, "text", "midleft", inside.right - x)
        items = list(dict.fromkeys(s.kits[hero.id].items))
        c.text("Carries" if items else "Carries nothing", head.midleft, 15, DIM, "italic", "midleft")
        rows = Rect(
            head.x, head.bottom + c.u(4), head.w, inside.bottom - head.bottom - c.u(4 + 30 * len(hired))
        )
        for item, row in self._pack.grid(c, rows, items, 1, c.u(30), c.u(4)):
            self._draw_item(c, row, hero, item)
        self._pack.draw(c, head)

    def _draw_item(self, c: Canvas, rect: Rect, hero: Figure, key: str) -> None:
        s, item = self._s, self._cards.items[key]
        held, bar = s.kits[hero.id].items.count(key), _WHY_NOT[shop.bars_selling(s, self._cards, key)]
        c.spot(Spot(f"carried:{key}", rect, tip=Tip(item.name, [item.text]), focusable=False))
        takers = [
            Choice(
                f"hand:{friend.id}",
                f"To {friend.name}",
                self._dealing("hand", f"{hero.id}:{friend.id}", key),
                about=", ".join(filter(None, change(s, self._cards, friend.id, key))),
                picture=portrait(friend.kind, friend.name, c.u(30)),
            )
            for friend in s.heroes()
            if friend.id != hero.id
        ]
        give = Choice(
            f"give:{key}",
            "Hand over",
            partial(self.controls.menu, takers, f"give:{key}"),
            "give",
            why_not="" if takers else "He is alone.",
        )
        about = "" if bar else f"For {item.resale} gold, half its price."
        sell = Choice(f"sell:{key}", "Sell", self._dealing("sell", hero.id, key), about=about, why_not=bar)
        place = Rect(rect.right - c.u(78), rect.y, c.u(45), rect.h)
        c.button(sell, place)
        c.button(give, Rect(rect.right - rect.h, rect.y, rect.h, rect.h), labelled=False)
        x = c.blit(art.emblem(f"items/{key}", item.name, c.u(26)), rect.midleft, "midleft").right + c.u(4)
        name = f"{held} {item.name}" if held > 1 else item.name
        c.text(name, (x, rect.centery), 15, INK, "text", "midleft", place.x - x - c.u(2))
