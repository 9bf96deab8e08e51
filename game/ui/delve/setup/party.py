"""The party, as a row of named heroes."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Rect

from game.content.schema import Pack
from game.render import art
from game.render.colours import DIM, EDGE, GOLD, GREEN, HOVER, INK, PANEL, RAISED
from game.render.tokens import portrait
from game.rules.delve import dice
from game.rules.delve.options import LARGEST_PARTY, Goods, Options, picks
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.delve.setup.recruiting import Elements, Tavern, element_name, spells_of
from game.ui.dialogs import Ask, Message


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

    def _changing(self, change: Callable[..., object], *first: object) -> Callable[..., None]:
        def changed(*more: object) -> None:
            change(*first, *more)
            self._options.update(
                heroes=[hero.kind for hero in self._party],
                names=[hero.name for hero in self._party],
                elements=[element for hero in self._party for element in hero.elements],
                carried=[hero.goods and hero.goods.model_dump(mode="json") for hero in self._party],
            )

        return changed

    def _add(self, kind: str) -> None:
        self._party.append(Recruit(kind, list(self._cards.heroes[kind].elements)))

    def _move(self, at: int, by: int) -> None:
        self._party.insert(at + by, self._party.pop(at))

    def _leave_behind(self, at: int) -> None:
        leave = self._changing(self._party.pop, at)
        if not self._party[at].goods:
            leave()
            return
        choices = [
            Choice("leave-behind", "Leave him behind", leave, "trash", "d"),
            Choice("keep", "Keep him", lambda: None, key="return", primary=True),
        ]
        words = "His gold and gear stay behind with him, and the tavern has only fresh heroes."
        self._app.open(Message(self._app, f"Leave {self._name(at)} behind?", words, choices))

    def _name(self, at: int) -> str:
        """As the game will call him."""
        hero = self._party[at]
        number = sum(other.kind == hero.kind for other in self._party[: at + 1])
        return hero.name or self._cards.heroes[hero.kind].name + f" {number}" * (number > 1)

    def draw(self, c: Canvas, rect: Rect) -> None:
        wide = (rect.w + c.u(8)) // min(LARGEST_PARTY, max(5, len(self._party) + 1))
        place = Rect(rect.topleft, (wide - c.u(8), rect.h))
        for at in range(len(self._party)):
            self._draw_hero(c, place.move(at * wide, 0), at)
        if len(self._party) < LARGEST_PARTY:
            place.x += len(self._party) * wide
            tavern = partial(Tavern, self._app, self._cards, self._changing(self._add))
            lit = c.spot(Spot("add-hero", place, lambda: self._app.open(tavern()), key="a"))
            c.panel(place, HOVER if lit else PANEL, GOLD if lit else EDGE, 8)
            c.icon("plus", 30, (place.centerx, place.centery - c.u(28)), colour=GOLD)
            c.text("Add a hero", (place.centerx, place.centery + c.u(6)), 17, INK, "bold", "center")
            c.text(
                f"Up to {LARGEST_PARTY}, in turn order",
                place.move(0, c.u(28)).center,
                14,
                DIM,
                "text",
                "center",
            )

    def _draw_hero(self, c: Canvas, rect: Rect, at: int) -> None:
        cards, recruit, name = self._cards, self._party[at], self._name(at)
        hero, inside, roomy = cards.heroes[recruit.kind], rect.inflate(-c.u(14), -c.u(12)), rect.h > c.u(215)
        goods = recruit.goods or Goods(gold=self._options["gold"], items=hero.items)
        c.panel(rect, RAISED, EDGE, 8)
        face = c.blit(portrait(recruit.kind, name, c.u(58 if roomy else 42)), inside.topleft)
        rename = partial(Ask, self._app, f"A name for the {hero.name}", recruit.name, limit=40, empty=True)
        named = self._changing(setattr, recruit, "name")
        head, x = Rect(inside.topleft, (inside.w, face.h)), face.right + c.u(6)
        tip = Tip(name, [hero.text], hint="Click to rename.")
        lit = c.spot(Spot(f"rename:{at}", head, lambda: self._app.open(rename(answer=named)), tip))
        size = 18 if c.width(name, 18, "bold") <= inside.right - x else 15
        c.text(
            name, (x, face.centery - c.u(10)), size, GOLD if lit else INK, "bold", "midleft", inside.right - x
        )
        fresh = "Fresh" if any(other.goods for other in self._party) else ""
        standing = "Veteran" if recruit.goods else fresh or (hero.name if recruit.name else "Name him")
        x = c.icon("pencil", 13, (x, face.centery + c.u(11)), "midleft", DIM).right + c.u(4)
        colour = GREEN if recruit.goods else DIM
        c.text(standing, (x, face.centery + c.u(10)), 14, colour, "italic", "midleft", inside.right - x)

        line = c.u(25 if roomy else 22)
        usable = [cards.items[key] for key in goods.items if dice.can_use(cards, recruit.kind, key)]
        worn = {item.worn or item.name: item.defend for item in sorted(usable, key=lambda item: item.defend)}
        stats = {
            "body": hero.body,
            "attack": max([1, *(item.attack for item in usable)]),
            "defend": hero.defend + sum(worn.values()),
            "mind": hero.mind,
        }
        y = face.bottom + line // 2 + c.u(2)
        c.stats(
            [(icon, str(n)) for icon, n in stats.items()], (inside.x, y), 15, 12 if inside.w > c.u(150) else 6
        )
        self._draw_goods(c, Rect(inside.x, y + line // 2, inside.w, line), at, goods)
        foot = Rect(inside.x, inside.bottom - c.u(24), inside.w, c.u(24))
        top = y + line * 3 // 2 + c.u(4)
        middle = Rect(inside.x, top, inside.w, foot.y - top - c.u(2))
        if recruit.elements:
            self._draw_elements(c, middle, at)
        else:
            told = c.lines(hero.text, middle.w, 14, "italic")
            if len(told) * c.leading(14) <= middle.h:
                c.paragraph(hero.text, middle.topleft, middle.w, 14, DIM, "italic")
        self._draw_buttons(c, foot, at)

    def _draw_goods(self, c: Canvas, rect: Rect, at: int, goods: Goods) -> None:
        items = {key: self._cards.items[key].name for key in goods.items}
        counts = [f"{n} " * (n > 1) + items[key] for key, n in Counter(goods.items).items()]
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
        pick = self._changing(elements.__setitem__)
        rows = [[each] for each in elements] if rect.h >= len(elements) * c.u(17) else [elements]
        tall = min(c.u(30), rect.h // len(rows))
        for slot, row in enumerate(rows):
            place = Rect(rect.x, rect.y + slot * tall, rect.w, tall - c.u(2 if tall > c.u(20) else 1))
            spells = [spell for element in row for spell in spells_of(self._cards, element)]
            label = ", ".join(map(element_name, row))
            tip = Tip(label, [", ".join(spell.name for _, spell in spells)], hint="Click to choose another.")
            picker = partial(Elements, self._app, self._cards, self._name(at), elements, slot, pick)
            lit = c.spot(Spot(f"element:{at}:{slot}", place, partial(self._open, picker), tip))
            c.panel(place, HOVER if lit else PANEL, GOLD if lit else EDGE, 5)
            end = place.right - c.u(2)
            for key, spell in reversed(spells[:3] if len(row) == 1 else []):
                icon = art.emblem(f"spells/{key}", spell.name, place.h - c.u(2))
                end = c.blit(icon, (end, place.centery), "midright").x - c.u(1)
            c.text(
                label, (place.x + c.u(7), place.centery), 15, INK, "text", "midleft", end - place.x - c.u(8)
            )

    def _open(self, picker: Callable[[], Elements]) -> None:
        self._app.open(picker())

    def _draw_buttons(self, c: Canvas, rect: Rect, at: int) -> None:
        first, last = "He goes first." * (not at), "He goes last." * (at == len(self._party) - 1)
        earlier, later = self._changing(self._move, at, -1), self._changing(self._move, at, 1)
        lost = "His gold and gear stay behind with him." * bool(self._party[at].goods)
        remove = Choice(f"remove:{at}", "Leave behind", partial(self._leave_behind, at), "trash", about=lost)
        for x, choice in (
            (rect.x, Choice(f"earlier:{at}", "Go earlier", earlier, "arrow-west", why_not=first)),
            (rect.x + c.u(32), Choice(f"later:{at}", "Go later", later, "arrow-east", why_not=last)),
            (rect.right - c.u(30), remove),
        ):
            c.button(choice, Rect(x, rect.y, c.u(30), rect.h), labelled=False, flat=True)
