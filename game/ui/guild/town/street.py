"""The town: its street, and the places that open off it."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.render import art, text
from game.render.colours import DIM, EDGE, GOLD, GREEN, HOVER, INK, PANEL, RED
from game.render.tokens import portrait
from game.rules.guild import costs, town, world
from game.rules.guild.deals import Deal
from game.rules.guild.state import TAMED, Person
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.guild.town import scenery, sheet, stock, words
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut
from game.ui.guild.town.usurer import draw_usurer
from game.ui.paging import Pager
from game.ui.wares import GAP, NOTE, TALL, WIDE, Ware, draw_wares


class Place(NamedTuple):
    name: str
    art: str
    key: str
    step: str
    about: str
    shelves: dict[str, tuple[str, ...]]  # The verbs on each.


_CARE = ("resurrect", "heal", "limb", "cure")
_SHARED = (*_CARE, "build", "base", "recruit", "dismiss")  # Shown whoever is at the counter.
PLACES = {
    "usurer": Place("Usurer", "guild/usurer", "u", "bank", "Accounts and heirs", {}),
    "armoury": Place(
        "Armoury", "guild/armoury", "a", "market", "Gear and reagents", {"Buy": ("buy",), "Sell": ("sell",)}
    ),
    "trainer": Place(
        *("Trainer", "guild/trainer", "i", "market", "Stats, skills and spells"),
        {"Stats": ("train",), "Skills": ("skill",), "Spells": ("learn",)},
    ),
    "builder": Place(
        "Builder", "guild/builder", "d", "market", "Structures and bases", {"": ("build", "base")}
    ),
    "healer": Place("Healer", "guild/healer", "h", "healer", "Wounds and potions", {"": (*_CARE, "buy")}),
    "tavern": Place(
        *("Tavern", "guild/tavern", "v", "hiring", "Hirelings and recruits"),
        {"Hire": ("hire", "recruit"), "Dismiss": ("dismiss",)},
    ),
}
PEDLAR = Place("A pedlar", "events/stranger", "", "pedlar", "Potions", {"": ("buy",)})


def outdoors(desk: Desk) -> str:
    """The backdrop of where the party stands."""
    place = desk.cards.guild_places.get(desk.guild.at)
    return "wilds" if desk.s.journey or (place and place.savage) else "town"


def _shut(desk: Desk, place: Place) -> str:
    untried = place.name == "Trainer" and not desk.s.season
    return "Training begins after the first expedition." if untried else desk.shut(place.step)


def draw_street(c: Canvas, rect: Rect, desk: Desk) -> None:
    c.blit(scenery.backdrop(outdoors(desk), rect.size), rect.topleft)
    guild, area = desk.guild, rect.inflate(-c.u(24), -c.u(24))
    if here := desk.cards.guild_places.get(guild.at):
        c.blit(text.outlined(here.name, c.u(34), GOLD, "title"), (area.centerx, area.y + c.u(26)), "center")
        lines = [
            here.text,
            *(f"{card.name}: {card.text}" for card in world.in_force(desk.cards, guild) if card.prices),
        ]
        for number, line in enumerate(lines):
            scenery.caption(
                c, line, (area.centerx, area.y + c.u(62 + 22 * number)), 17, GREEN if number else INK
            )
    wide = min(c.u(196), area.w // len(PLACES))
    for number, (key, place) in enumerate(PLACES.items()):
        aside = number - (len(PLACES) - 1) / 2
        door = Rect(0, 0, wide - c.u(10), min(wide + c.u(36), area.h - c.u(150)))
        door.midbottom = area.centerx + round(aside * wide), area.bottom - c.u(14 * (2.5 - abs(aside)))
        _draw_door(c, door, desk, key, place)


def _draw_door(c: Canvas, rect: Rect, desk: Desk, key: str, place: Place) -> None:
    shut = _shut(desk, place)
    tip = Tip(place.name, [f"{place.about}."], shut, hint="Click to look in.") if shut else None
    lit = c.spot(Spot(f"door:{key}", rect, desk.going_to(key), tip, place.key))
    c.panel(rect, HOVER if lit else (*PANEL, 225), EDGE if shut and not lit else GOLD, 12, 1 if shut else 2)
    inside = rect.inflate(-c.u(10), -c.u(16))
    state = ("Later this turn" if "later" in shut else "Shut", DIM) if shut else ("Open", GREEN)
    c.text(state[0], cut(inside, "bottom", c.u(20)).center, 15, state[1], "bold", "center")
    c.text(place.about, cut(inside, "bottom", c.u(18)).center, 14, DIM, "text", "center", inside.w)
    c.text(place.name, cut(inside, "bottom", c.u(30)).center, 20, DIM if shut else GOLD, "title", "center")
    picture = art.emblem(place.art, place.name, min(inside.size) - c.u(6))
    if not shut:
        c.blit(art.glow(min(inside.size) * 5 // 4, GOLD, 70), inside.center, "center")
    c.blit(art.faded(picture, 0.5) if shut and not lit else picture, inside.center, "center")
    c.cap(place.key, (rect.x + c.u(9), rect.y + c.u(17)))


def _in_place(laid_out: list[Ware], wares: list[Ware]) -> list[Ware]:
    """No card moves during a visit, or the next click would buy whatever had slid under the pointer."""
    done = {ware.id: ware._replace(why_not="Done.", gain="", note="") for ware in laid_out}
    return list((done | {ware.id: ware for ware in wares}).values())


class Shop:
    """The inside of one place."""

    def __init__(self, desk: Desk, place: Place) -> None:
        self._desk, self._place = desk, place
        self.shelf, self._pager = "", Pager("wares")
        self._stock: tuple[object, list[Ware]] = None, []
        self._visit: object = None

    def people(self) -> list[Person]:
        """Those whom it can serve."""
        desk, place = self._desk, self._place
        here = town.present(desk.s, desk.guild)
        if place.name == "Builder":
            return []
        served = {deal.who for deal in desk.deals(place.step) if deal.verb in ("train", "learn")}
        return [p for p in here if not p.rank or (p.id in served and place.name == "Trainer")]

    def _deals(self, person: Person | None, verbs: tuple[str, ...]) -> list[Deal]:
        deals = self._desk.deals(self._place.step)
        his = [d for d in deals if d.verb in verbs and (d.verb in _SHARED or (person and d.who == person.id))]
        return sorted(his, key=lambda d: (d.bar not in ("", "poor"), verbs.index(d.verb)))

    def _turn_to(self, shelf: str) -> None:
        self.shelf, self._pager.page = shelf, 0

    def draw(self, c: Canvas, rect: Rect) -> None:
        desk, place, people = self._desk, self._place, self.people()
        c.blit(scenery.backdrop(outdoors(desk), rect.size, 120), rect.topleft)
        area, person = rect.inflate(-c.u(20), -c.u(12)), desk.person(people)
        c.panel(Rect(rect.topleft, (rect.w, c.u(45))), (*PANEL, 215), None, 0)
        self._draw_sign(c, bar := cut(area, "top", c.u(36), c.u(6)))
        if person:
            side = cut(area, "left", c.u(sheet.WIDE), c.u(10))
            self._draw_customers(c, cut(side, "top", c.u(40), c.u(4)), people, person)
            eyed = next((d for d in desk.deals(place.step) if d.id == (c.focus or c.hovered)), None)
            if eyed and eyed.after and eyed.verb == "hire":
                sheet.draw_sheet(c, side, desk, eyed.after, name=f"For {desk.name(person.id)}")
            else:
                whom = desk.s.people.get(eyed.who, person) if eyed else person
                sheet.draw_sheet(c, side, desk, whom, eyed.after if eyed and whom.id == eyed.who else None)
        shut = _shut(desk, place)
        if not place.shelves and person and "usurer" not in shut:
            draw_usurer(c, area, desk, person, shut)
            return
        stocked = {
            name: deals for name, verbs in place.shelves.items() if (deals := self._deals(person, verbs))
        }
        if not stocked:
            scenery.caption(c, shut or "There is nothing here for the party.", area.center, 20)
            return
        shelf = self.shelf if self.shelf in stocked else next(iter(stocked))
        if self._stock[0] != (key := (desk.moment, desk.kind, person, shelf)):
            visit = (desk.s.season, desk.guild.id, desk.kind, person and person.id, shelf)
            laid_out, self._visit = self._stock[1] * (visit == self._visit), visit
            self._stock = key, _in_place(laid_out, [stock.ware(desk, deal, shut) for deal in stocked[shelf]])
        if not person and area.h > 2 * c.u(TALL + NOTE + GAP):  # Two even rows, in place of one and a stray.
            area = area.inflate(min(0, -(-len(self._stock[1]) // 2) * c.u(WIDE + 24) - area.w), 0)
        draw_wares(c, area, self._stock[1], self._pager)
        if self._pager.pages > 1:
            self._pager.draw(c, cut(bar, "right", c.u(130), c.u(8)).inflate(0, -c.u(6)))
        tabs = [Choice(f"shelf:{n}", n, partial(self._turn_to, n), on=n == shelf) for n in stocked]
        bar.width -= bar.right - c.row(tabs * (len(tabs) > 1), bar.inflate(0, -c.u(6))).left + c.u(8)
        note = shut or self._note(person)
        c.text(note, bar.midleft, 15, RED if shut else INK, "text", "midleft", bar.w)

    def _note(self, person: Person | None) -> str:
        desk, name = self._desk, self._place.name
        if name == "Trainer" and person and person.rank != TAMED:
            kind = costs.terms_of(desk.s, desk.cards, person.rank) if person.rank else None
            most = (kind or desk.cards.guild_races[person.race]).trainings
            return f"Trainings left: {max(0, most - person.trainings)} of {most}"
        if name == "Builder":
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
            shut = _shut(desk, other)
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
            tip = Tip(name, [words.title(desk, person)], hint="Click to serve him." * (person is not chosen))
            lit = c.spot(Spot(f"person:{person.id}", place, desk.choosing(person.id), tip))
            if person is chosen:
                c.blit(art.disc(rect.h + c.u(4), INK), place.center, "center")
            picture = portrait(person.kind, name, rect.h - c.u(2))
            c.blit(picture if lit or person is chosen else art.faded(picture, 0.65), place.center, "center")
