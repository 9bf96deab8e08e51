"""The inside of a place in town: its sign, its customers and its counter."""

from functools import partial
from math import ceil

from pygame import Rect

from game.render import art
from game.render.colours import GOLD, HOVER, INK, PANEL, RED
from game.render.tokens import portrait
from game.rules.guild import town, trainers, world
from game.rules.guild.deals import Deal
from game.rules.guild.state import Person
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.guild.town import scenery, sheet, stock, words
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut
from game.ui.guild.town.street import (
    BUILDER,
    CARE,
    PEDLAR,
    PLACES,
    TRAINER,
    USURER,
    Place,
    outdoors,
    why_shut,
)
from game.ui.guild.town.usurer import draw_usurer
from game.ui.paging import Pager
from game.ui.wares import GAP, NOTE, TALL, WIDE, Ware, draw_wares

_SHARED = (*CARE, "build", "base", "recruit", "dismiss")  # Shown whoever is at the counter.


def _in_place(laid_out: list[Ware], wares: list[Ware]) -> list[Ware]:
    """No card moves during a visit, or the next click would buy whatever had slid under the pointer."""
    done = {ware.id: ware._replace(why_not="Done.", gain="", loss="", note="") for ware in laid_out}
    return list((done | {ware.id: ware for ware in wares}).values())


class Shop:
    def __init__(self, desk: Desk, place: Place) -> None:
        self._desk, self._place = desk, place
        self.shelf, self._pager = "", Pager("wares")
        self._stock: tuple[object, list[Ware]] = None, []
        self._visit: object = None

    def people(self) -> list[Person]:
        """Those whom it can serve."""
        desk, place = self._desk, self._place
        if place is BUILDER:
            return []
        if place is not TRAINER:
            return town.heroes_present(desk.s, desk.guild)
        served = {deal.who for deal in desk.deals(place.step) if deal.verb in ("train", "learn")}
        return [p for p in town.present(desk.s, desk.guild) if not p.rank or p.id in served]

    def _deals(self, person: Person | None, verbs: tuple[str, ...]) -> list[Deal]:
        deals = self._desk.deals(self._place.step)
        his = [d for d in deals if d.verb in verbs and (d.verb in _SHARED or (person and d.who == person.id))]
        return sorted(his, key=lambda d: (d.bar not in ("", "poor"), verbs.index(d.verb)))

    def _turn_to(self, shelf: str) -> None:
        self.shelf, self._pager.page = shelf, 0

    def draw(self, c: Canvas, rect: Rect) -> None:
        desk, place, people = self._desk, self._place, self.people()
        scenery.paint(c, rect, outdoors(desk), 120)
        area, person = rect.inflate(-c.u(20), -c.u(12)), desk.person(people)
        c.panel(Rect(rect.topleft, (rect.w, c.u(45))), (*PANEL, 215), None, 0)
        self._draw_sign(c, bar := cut(area, "top", c.u(36), c.u(6)))
        if person:
            side = cut(area, "left", c.u(sheet.WIDE), c.u(10))
            self._draw_customers(c, cut(side, "top", c.u(40), c.u(4)), people, person)
            self._draw_sheet(c, side, person)
        shut = why_shut(desk, place)
        if place is USURER and person and desk.guild.at and world.has_usurer(desk.cards, desk.guild):
            draw_usurer(c, area, desk, person, shut)
        else:
            self._draw_counter(c, area, bar, person, shut)

    def _draw_sheet(self, c: Canvas, rect: Rect, person: Person) -> None:
        """Of whoever the card that is pointed at would change or bring, and otherwise the customer's."""
        desk = self._desk
        eyed = desk.eyed(c, self._place.step)
        if eyed and eyed.after and eyed.verb == "hire":
            sheet.draw_sheet(c, rect, desk, eyed.after, name=f"For {desk.name(person.id)}")
        elif eyed and eyed.who in desk.s.people:
            sheet.draw_sheet(c, rect, desk, desk.s.people[eyed.who], eyed.after)
        else:
            sheet.draw_sheet(c, rect, desk, person)

    def _draw_counter(self, c: Canvas, area: Rect, bar: Rect, person: Person | None, shut: str) -> None:
        shelves = self._place.shelves.items()
        stocked = {name: deals for name, verbs in shelves if (deals := self._deals(person, verbs))}
        if not stocked:
            scenery.caption(c, shut or "There is nothing here for the party.", area.center, 20)
            return
        shelf = self.shelf if self.shelf in stocked else next(iter(stocked))
        wares = self._wares(person, shelf, stocked[shelf], shut)
        if not person and area.h > 2 * c.u(TALL + NOTE + GAP):  # Two even rows, in place of one and a stray.
            area = area.inflate(min(0, ceil(len(wares) / 2) * c.u(WIDE + 24) - area.w), 0)
        draw_wares(c, area, wares, self._pager)
        if self._pager.pages > 1:
            self._pager.draw(c, cut(bar, "right", c.u(130), c.u(8)).inflate(0, -c.u(6)))
        if len(stocked) > 1:
            tabs = [Choice(f"shelf:{n}", n, partial(self._turn_to, n), on=n == shelf) for n in stocked]
            cut(bar, "right", c.row(tabs, bar.inflate(0, -c.u(6))).w, c.u(8))
        c.text(shut or self._note(person), bar.midleft, 15, RED if shut else INK, "text", "midleft", bar.w)

    def _wares(self, person: Person | None, shelf: str, deals: list[Deal], shut: str) -> list[Ware]:
        desk = self._desk
        if self._stock[0] != (now := (desk.moment, desk.kind, person, shelf)):
            visit = desk.s.season, desk.guild.id, desk.kind, person and person.id, shelf
            laid_out = self._stock[1] if visit == self._visit else []
            self._stock = now, _in_place(laid_out, [stock.ware(desk, deal, shut) for deal in deals])
            self._visit = visit
        return self._stock[1]

    def _note(self, person: Person | None) -> str:
        desk = self._desk
        if self._place is TRAINER and person:
            most = trainers.most_trainings(desk.s, desk.cards, person)
            return f"Trainings left: {max(0, most - person.trainings)} of {most}"
        if self._place is BUILDER:
            return "What is built counts toward the guild's worth."
        return f"Serving {desk.name(person.id)}" if person else ""

    def _draw_sign(self, c: Canvas, bar: Rect) -> None:
        """`bar` keeps what is left."""
        desk, place = self._desk, self._place
        sign = cut(bar, "left", c.u(sheet.WIDE - (100 if place is not PEDLAR else 0)))
        x = c.blit(art.emblem(place.art, place.name, sign.h), sign.topleft).right + c.u(6)
        c.text(place.name, (x, sign.centery), 22, GOLD, "title", "midleft")
        if place is PEDLAR:
            return
        out = Choice("street", "Street", desk.going_to("town"), "town", hotkey="backspace")
        c.button(out, cut(bar, "left", c.u(100), c.u(10)).inflate(0, -c.u(6)))
        for key, other in PLACES.items():
            door = cut(bar, "left", c.u(32), c.u(2)).inflate(0, -c.u(4))
            shut = why_shut(desk, other)
            tip = Tip(f"{other.name}  ({other.key.upper()})", [f"{other.about}."], shut)
            if c.spot(Spot(f"door:{key}", door, desk.going_to(key), tip, other.key)) or other is place:
                c.panel(door, HOVER, GOLD, 5)
            picture = art.emblem(other.art, other.name, c.u(28))
            c.blit(art.faded(picture, 0.4) if shut else picture, door.center, "center")
        cut(bar, "left", c.u(10))

    def _draw_customers(self, c: Canvas, rect: Rect, people: list[Person], chosen: Person) -> None:
        desk, step = self._desk, min(rect.h + c.u(4), (rect.w - rect.h) // max(1, len(people) - 1))
        for number, person in enumerate(people):
            place, name = Rect(rect.x + number * step, rect.y, rect.h, rect.h), desk.name(person.id)
            tip = Tip(
                name, [words.title(desk, person)], hint="Click to serve him." if person is not chosen else ""
            )
            lit = c.spot(Spot(f"person:{person.id}", place, desk.choosing(person.id), tip))
            if person is chosen:
                c.blit(art.disc(rect.h + c.u(4), INK), place.center, "center")
            picture = portrait(person.kind, name, rect.h - c.u(2))
            c.blit(picture if lit or person is chosen else art.faded(picture, 0.65), place.center, "center")
