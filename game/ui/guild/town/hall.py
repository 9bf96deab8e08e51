"""The guild hall: the roster, what has been built, and the mustering of a party."""

from collections import Counter
from functools import partial
from math import ceil

from pygame import Rect

from game.render import art
from game.render.colours import DIM, EDGE, GOLD, GREEN, INK, PANEL, RED
from game.render.tokens import portrait
from game.rules.delve import wording
from game.rules.guild import costs, world
from game.rules.guild.deals import Deal
from game.rules.guild.hiring import HEROES_IN_PARTY, HIRED_IN_PARTY
from game.rules.guild.state import TAMED, Person
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.guild.town import scenery, sheet, words
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut
from game.ui.paging import Pager

WIDE, NARROW, TALL = 150, 106, 200  # Of a person's card, in units.
LARGEST = 184, 254
PARTY = HEROES_IN_PARTY + HIRED_IN_PARTY  # A whole one is always on one page.


def _lay_out(c: Canvas, area: Rect, cards: int, gap: int) -> tuple[Rect, int, int]:
    """The cards stand along the foot of `area`. Gives their place, their columns and their height."""
    roomy, cramped = ((area.w + gap) // (c.u(wide) + gap) for wide in (WIDE, NARROW))
    rows = max(1, min((area.h + gap) // (c.u(TALL) + gap), ceil(cards / max(1, roomy))))
    columns = max(1, min(max(roomy, min(ceil(PARTY / rows), cramped)), ceil(cards / rows)))
    tall = min(c.u(LARGEST[1]), (area.h + gap) // rows - gap)
    wide = min(area.w, columns * (c.u(LARGEST[0]) + gap) - gap)
    return Rect(0, 0, wide, rows * (tall + gap) - gap).move_to(midbottom=area.midbottom), columns, tall


class Hall:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._pager = desk, Pager("roster")

    def people(self) -> list[Person]:
        """With those of the guilds that have joined its party."""
        s = self._desk.s
        found = (person for key in s.allies(self._desk.guild.id) for person in s.members(key))
        return sorted(found, key=lambda person: bool(person.rank))

    def show(self, place: int) -> None:
        self._pager.wanted = place

    def draw(self, c: Canvas, rect: Rect) -> None:
        desk, people, gap = self._desk, self.people(), c.u(8)
        scenery.paint(c, rect, "hall")
        area = rect.inflate(-c.u(20), -c.u(16))
        if chosen := desk.person(people):
            side = cut(area, "right", c.u(sheet.WIDE), gap)
            sheet.draw_sheet(c, side, desk, chosen, choices=self._dealings(chosen))
        self._draw_structures(c, scenery.board(c, cut(area, "bottom", c.u(70), gap)))
        bar = cut(area, "top", c.u(30), c.u(4))
        grid, columns, tall = _lay_out(c, area, len(people), gap)
        for person, place in self._pager.grid(c, grid, people, columns, tall, gap):
            self._draw_person(c, place, person, person is chosen)
        self._pager.draw(c, bar)
        caption = scenery.caption(c, self._party(people), bar.midleft, 17, INK, "midleft")
        tip = Tip(
            "The party", ["Those who go on the expedition. Hirelings fight beside the heroes, for a wage."]
        )
        c.spot(Spot("party-count", caption, tip=tip, focusable=False))

    def _goes(self, person: Person) -> bool:
        prompt = self._desk.prompt
        return person.id in prompt.subject.split() if prompt and prompt.kind == "defend" else person.going

    def _party(self, people: list[Person]) -> str:
        desk, going = self._desk, [p for p in people if self._goes(p) and p.status == "alive"]
        if not people:
            return "The hall stands empty."
        heroes = sum(not person.rank for person in going)
        who = "The defenders" if desk.kind == "defend" else "The party"
        wages = sum(costs.wage(desk.s, desk.cards, person) for person in going)
        hired = len(going) - heroes
        told = f"{who}: {heroes} of {HEROES_IN_PARTY} heroes, {hired} of {HIRED_IN_PARTY} hirelings"
        return f"{told}, {wages} crowns in wages" if wages and desk.kind == "muster" else told

    def _draw_person(self, c: Canvas, rect: Rect, person: Person, chosen: bool) -> None:
        desk, name, dead = self._desk, self._desk.name(person.id), person.status == "dead"
        lit = c.spot(Spot(f"person:{person.id}", rect, desk.choosing(person.id)))
        c.panel(rect, (*PANEL, 236), GOLD if chosen else DIM if lit else EDGE, 8, 2 if chosen else 1)
        inside = rect.inflate(-c.u(14), -c.u(14))
        self._draw_place(c, cut(inside, "bottom", c.u(28), c.u(5)), person, chosen)
        dice, (left, most) = desk.sheet(person), desk.body(person)
        stats = [
            ("attack", wording.dice(max(dice.attack, dice.ranged))),
            ("defend", wording.dice(dice.defend)),
        ]
        if not person.rank and rect.w >= c.u(WIDE):
            stats += [("fate", str(person.pool)), ("crown", str(person.fame))]
        row = cut(inside, "bottom", c.u(20), c.u(3))
        places = scenery.spread(row, [c.u(17) + c.width(figure, 14, "numerals") for _, figure in stats])
        for stat, place in zip(stats, places, strict=True):
            c.stats([stat], place.midleft)
        c.meter(cut(inside, "bottom", c.u(17), c.u(2)), left, most)
        for told, size, ink in ((words.title(desk, person), 14, DIM), (name, 17, INK)):
            c.text(told, cut(inside, "bottom", c.u(size + 3)).center, size, ink, "bold", "center", inside.w)
        picture = portrait(person.kind, name, min(inside.size) - c.u(2))
        c.blit(art.faded(picture, 0.4) if dead else picture, inside.center, "center")
        if dead or person.maims or person.ailments or person.fevered or person.due:
            c.icon("skull" if dead else "warning", 22, inside.topright, "topright", None if dead else RED)
        if len(desk.s.allies(desk.guild.id)) > 1:
            c.blit(scenery.pennant(c.u(24), scenery.colour(desk.s, person.guild)), inside.topleft)

    def _draw_place(self, c: Canvas, rect: Rect, person: Person, chosen: bool) -> None:
        desk, goes = self._desk, self._goes(person)
        told = "Awaits the healer" if person.status == "dead" else "In the party" if goes else "Stays home"
        verb = "leave" if goes else "take"
        deal = desk.find(f"{verb}:{person.id}")
        if away := deal and deal.bar == "no-base":
            c.spot(
                Spot(
                    f"{verb}:{person.id}",
                    rect,
                    tip=Tip(told, warning="The party can be changed only at a base."),
                )
            )
        if away or desk.kind not in ("muster", "defend") or person.status == "dead":
            ink = RED if person.status == "dead" else GREEN if goes else DIM
            c.text(told, rect.center, 15, ink, "bold", "center")
            return
        about = "Click to leave him at home." if goes else "Click to take him."
        choice = desk.choice(deal or Deal(verb, person.id), told, "check" if goes else "door", about=about)
        if not deal:
            choice = choice._replace(why_not="One hero must stand." if goes else "There is no place for him.")
        icon = choice.icon if rect.w > c.u(124) else ""
        c.button(choice._replace(icon=icon, on=goes, hotkey="space" if chosen else ""), rect)

    def _dealings(self, person: Person) -> list[Choice]:
        desk = self._desk
        if not desk.prompt:
            return []
        found = [Choice("rename", "Rename", desk.renaming(person.id), "pencil")]
        his = [deal for deal in desk.deals() if deal.who == person.id]
        purses = [desk.choice(d, f"{d.what} crowns", "items/gold") for d in his if d.verb == "purse"]
        if purses:
            about = "Crowns from the treasury that he takes below, to bargain with."
            pick = partial(desk.controls.menu, purses, "purse")
            found.append(Choice("purse", f"Purse: {person.purse}", pick, "loot", about=about))
        return found + [desk.choice(deal, "Dismiss", "leave") for deal in his if deal.verb == "dismiss"]

    def _draw_structures(self, c: Canvas, rect: Rect) -> None:
        desk, guild, cards = self._desk, self._desk.guild, self._desk.cards
        built, hired = Counter(guild.structures), desk.s.hirelings_of(guild.id)
        resting = sum(not person.going and person.rank != TAMED for person in hired)
        rooms = f"Heroes' rooms: {len(desk.s.heroes_of(guild.id))} of {world.rooms_for_heroes(cards, guild)}"
        beds = (
            f"Hirelings' beds: {resting} of {most}"
            if (most := world.beds(cards, guild))
            else "No beds for hirelings"
        )
        side = cut(rect, "left", c.u(140))
        c.text(rooms, (side.x, side.centery - c.u(10)), 15, INK, "text", "midleft")
        c.text(beds, (side.x, side.centery + c.u(10)), 15, INK, "text", "midleft")
        step = rect.w // max(1, len(cards.guild_structures))
        for number, (key, structure) in enumerate(cards.guild_structures.items()):
            place = Rect(rect.x + number * step, rect.y, step, rect.h)
            picture = art.emblem(f"guild/{key}", structure.name, min(rect.h - c.u(14), step))
            drawn = c.blit(picture if built[key] else art.faded(picture, 0.25), place.midtop, "midtop")
            ink, under = GOLD if built[key] else DIM, (place.centerx, place.bottom - c.u(5))
            c.text(structure.name, under, 13, ink, "text", "center", step - c.u(7))
            if built[key] > 1:
                scenery.caption(c, str(built[key]), drawn.bottomright, 16, GOLD, "bottomright")
            state = "Built." if built[key] else f"Not built. The builder asks {structure.price} crowns."
            tip = Tip(structure.name, [structure.text, state])
            c.spot(Spot(f"structure:{key}", place, tip=tip, focusable=bool(built[key])))
