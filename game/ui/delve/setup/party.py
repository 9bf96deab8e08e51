"""The party, as a row of named heroes."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect

from game.content.schema import Pack
from game.render import art
from game.render.colours import DIM, EDGE, GOLD, GREEN, HOVER, INK, PANEL, RAISED
from game.render.tokens import portrait
from game.rules.delve.options import LARGEST_PARTY, Goods, Options, picks
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.delve.setup.recruiting import SHOWN, Elements, Tavern, element_name, spells_of
from game.ui.dialogs import Ask, Message, safe_answer
from game.ui.paging import abreast
from game.ui.stats import explained, hero_stats


@dataclass(eq=False)
class Recruit:
    kind: str
    elements: list[str]
    name: str = ""
    goods: Goods | None = None  # A veteran's.


class PartyRow:
    """Keeps `options` up to date: they list heroes, names, elements and goods apart."""

    def __init__(self, app: App, cards: Pack, options: dict[str, Any]) -> None:
        self._app, self._cards, self._options = app, cards, options
        given = Options.model_validate(options)
        names, goods = iter(given.names), iter(given.carried)
        self._party = [
            Recruit(kind, list(elements), next(names, ""), next(goods, None))
            for kind, elements in zip(given.heroes, picks(cards, given), strict=True)
        ]

    def _store(self) -> None:
        self._options.update(
            heroes=[hero.kind for hero in self._party],
            names=[hero.name for hero in self._party],
            elements=[element for hero in self._party for element in hero.elements],
            carried=[hero.goods and hero.goods.model_dump(mode="json") for hero in self._party],
        )

    def _add(self, kind: str) -> None:
        self._party.append(Recruit(kind, list(self._cards.heroes[kind].elements)))
        self._store()

    def _move(self, at: int, by: int) -> None:
        self._party.insert(at + by, self._party.pop(at))
        self._store()

    def _leave_behind(self, at: int) -> None:
        def leave() -> None:
            del self._party[at]
            self._store()

        if not self._party[at].goods:
            leave()
            return
        choices = [
            Choice("leave-behind", "Leave him behind", leave, "trash", "d"),
            safe_answer("keep", "Keep him"),
        ]
        words = "His gold and gear stay with him. A new hero starts afresh."
        self._app.open(Message(self._app, f"Leave {self._name(at)} behind?", words, choices))

    def _ask_name(self, recruit: Recruit) -> None:
        def rename(name: str) -> None:
            recruit.name = name
            self._store()

        title = f"A name for the {self._cards.heroes[recruit.kind].name}"
        self._app.open(Ask(self._app, title, recruit.name, rename, limit=40, empty=True))

    def _ask_element(self, at: int, first_slot: int) -> None:
        elements = self._party[at].elements

        def pick(slot: int, element: str) -> None:
            elements[slot] = element
            self._store()

        self._app.open(Elements(self._app, self._cards, self._name(at), elements, first_slot, pick))

    def _name(self, at: int) -> str:
        """As the game will call him."""
        hero = self._party[at]
        usual = self._cards.heroes[hero.kind].name
        number = sum(other.kind == hero.kind for other in self._party[: at + 1])
        return hero.name or (f"{usual} {number}" if number > 1 else usual)

    def draw(self, c: Canvas, rect: Rect) -> None:
        count = len(self._party)
        places = abreast(rect, max(5, count + 1) if count < LARGEST_PARTY else count, c.u(8))
        for at in range(count):
            self._draw_hero(c, places[at], at)
        if count < LARGEST_PARTY:
            self._draw_vacancy(c, places[count])

    def _draw_vacancy(self, c: Canvas, rect: Rect) -> None:
        app, (x, y) = self._app, rect.center
        lit = c.spot(Spot("add-hero", rect, lambda: app.open(Tavern(app, self._cards, self._add)), key="a"))
        c.panel(rect, HOVER if lit else PANEL, GOLD if lit else EDGE, 8)
        c.icon("plus", 30, (x, y - c.u(28)), colour=GOLD)
        c.text("Add a hero", (x, y + c.u(6)), 17, INK, "bold", "center")
        c.text(f"Up to {LARGEST_PARTY}, in turn order", (x, y + c.u(28)), 14, DIM, "text", "center")

    def _draw_hero(self, c: Canvas, rect: Rect, at: int) -> None:
        recruit, inside, roomy = self._party[at], rect.inflate(-c.u(14), -c.u(12)), rect.h > c.u(215)
        hero = self._cards.heroes[recruit.kind]
        goods = recruit.goods or Goods(gold=self._options["gold"], items=hero.items)
        c.panel(rect, RAISED, EDGE, 8)
        head = Rect(inside.topleft, (inside.w, c.u(58 if roomy else 42)))
        self._draw_head(c, head, at)
        row = Rect(inside.x, head.bottom + c.u(2), inside.w, c.u(25 if roomy else 22))
        stats = hero_stats(self._cards, recruit.kind, goods.items)
        c.spot(Spot(f"stats:{at}", row, tip=Tip(self._name(at), explained(stats))))
        c.stats(stats, row.midleft, 15, 12 if inside.w > c.u(150) else 6)
        row = row.move(0, row.h)
        self._draw_goods(c, row, at, goods)
        foot = Rect(inside.x, inside.bottom - c.u(24), inside.w, c.u(24))
        middle = Rect(inside.x, row.bottom + c.u(2), inside.w, foot.y - row.bottom - c.u(4))
        if recruit.elements:
            self._draw_elements(c, middle, at)
        elif len(c.lines(hero.text, middle.w, 14, "italic")) * c.leading(14) <= middle.h:
            c.paragraph(hero.text, middle.topleft, middle.w, 14, DIM, "italic")
        self._draw_buttons(c, foot, at)

    def _draw_head(self, c: Canvas, rect: Rect, at: int) -> None:
        recruit, name = self._party[at], self._name(at)
        hero = self._cards.heroes[recruit.kind]
        tip = Tip(name, [hero.text], hint="Click to rename.")
        lit = c.spot(Spot(f"rename:{at}", rect, partial(self._ask_name, recruit), tip))
        x = c.blit(portrait(recruit.kind, name, rect.h), rect.topleft).right + c.u(6)
        c.text(
            name, (x, rect.centery - c.u(10)), 18, GOLD if lit else INK, "bold", "midleft", rect.right - x, 12
        )
        if recruit.goods:
            standing, colour = "Veteran", GREEN
        elif any(other.goods for other in self._party):
            standing, colour = "Fresh", DIM
        else:
            standing, colour = hero.name if recruit.name else "Name him", DIM
        x = c.icon("pencil", 13, (x, rect.centery + c.u(11)), "midleft", DIM).right + c.u(4)
        c.text(standing, (x, rect.centery + c.u(10)), 14, colour, "italic", "midleft", rect.right - x)

    def _draw_goods(self, c: Canvas, rect: Rect, at: int, goods: Goods) -> None:
        items = {key: self._cards.items[key].name for key in goods.items}
        counts = [f"{n} {items[key]}" if n > 1 else items[key] for key, n in Counter(goods.items).items()]
        tip = Tip(f"{goods.gold or 'No'} gold", [", ".join(counts) or "Empty-handed."])
        c.spot(Spot(f"goods:{at}", rect, tip=tip))
        x = c.stats([("gold", str(goods.gold))], rect.midleft, 15, 4)
        fit = (rect.right - x) // rect.h
        shown = list(items)[: fit if len(items) <= fit else max(0, fit - 1)]
        for key in shown:
            x = c.blit(art.emblem(f"items/{key}", items[key], rect.h), (x, rect.y)).right
        if len(shown) < len(items):
            c.text(f"+{len(items) - len(shown)}", (x + c.u(2), rect.centery), 14, DIM, "bold", "midleft")

    def _draw_elements(self, c: Canvas, rect: Rect, at: int) -> None:
        """A button for each, with its spells; or, if they do not fit, one for them all."""
        elements = self._party[at].elements
        rows = [[each] for each in elements] if rect.h >= len(elements) * c.u(22) else [elements]
        tall = min(c.u(30), rect.h // len(rows))
        for slot, row in enumerate(rows):
            place = Rect(rect.x, rect.y + slot * tall, rect.w, tall - c.u(2))
            spells = [spell for element in row for spell in spells_of(self._cards, element)]
            label = ", ".join(map(element_name, row))
            tip = Tip(
                f"{label} spells",
                [", ".join(spell.name for _, spell in spells)],
                hint="Click to choose others.",
            )
            lit = c.spot(Spot(f"element:{at}:{slot}", place, partial(self._ask_element, at, slot), tip))
            c.panel(place, HOVER if lit else PANEL, GOLD if lit else EDGE, 5)
            x, end = place.x + c.u(7), place.right - c.u(2)
            spare = (end - x - c.width(tip.title, 14)) // SHOWN - c.u(2)  # The pictures give way to words.
            for key, spell in reversed(spells[:SHOWN] if len(row) == 1 else []):
                icon = art.emblem(f"spells/{key}", spell.name, min(place.h - c.u(2), max(spare, c.u(14))))
                end = c.blit(icon, (end, place.centery), "midright").x - c.u(1)
            if c.width(tip.title, 14) < end - x:
                label = tip.title
            c.text(label, (x, place.centery), 15, INK, "text", "midleft", end - x)

    def _draw_buttons(self, c: Canvas, rect: Rect, at: int) -> None:
        first = "He goes first." if at == 0 else ""
        last = "He goes last." if at == len(self._party) - 1 else ""
        lost = "His gold and gear stay behind with him." if self._party[at].goods else ""
        earlier = Choice(
            f"earlier:{at}", "Go earlier", partial(self._move, at, -1), "arrow-west", why_not=first
        )
        later = Choice(f"later:{at}", "Go later", partial(self._move, at, 1), "arrow-east", why_not=last)
        remove = Choice(f"remove:{at}", "Leave behind", partial(self._leave_behind, at), "trash", about=lost)
        for x, choice in ((rect.x, earlier), (rect.x + c.u(32), later), (rect.right - c.u(30), remove)):
            c.button(choice, Rect(x, rect.y, c.u(30), rect.h), labelled=False, flat=True)
