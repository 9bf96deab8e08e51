"""Picking a hero, and a caster's elements."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.content.magic import Spell
from game.content.schema import Pack
from game.render import art
from game.render.colours import DIM, EDGE, GOLD, HOVER, INK, RAISED
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Dialog
from game.ui.paging import Pager
from game.ui.wares import Ware, draw_wares


def element_name(element: str) -> str:
    return element.replace("-", " ").title()


def spells_of(cards: Pack, element: str) -> list[tuple[str, Spell]]:
    return [(key, spell) for key, spell in cards.spells.items() if spell.element == element]


class Tavern(Dialog):
    def __init__(self, app: App, cards: Pack, add: Callable[[str], object]) -> None:
        super().__init__(app, "Add a hero")
        self._pager, self._heroes = Pager("heroes"), []
        for at, (key, hero) in enumerate(cards.heroes.items(), 1):
            attack = max([1, *(cards.items[item].attack for item in hero.items)])
            figures = {"body": hero.body, "attack": attack, "defend": hero.defend, "mind": hero.mind}
            self._heroes.append(
                Ware(
                    f"add:{key}",
                    hero.name,
                    f"figures/{key}",
                    hero.text,
                    self.closing(Choice(key, "", partial(add, key))).action,
                    stats=[(icon, str(figure)) for icon, figure in figures.items()],
                    note=", ".join(cards.items[item].name for item in hero.items),
                    key=str(at) * (at < 10),
                )
            )

    def draw(self, c: Canvas) -> None:
        many = len(self._heroes) > 5
        inside = self.frame(c, 1000 if many else 820, c.u(480 if many else 290))
        draw_wares(c, inside, self._heroes, self._pager, centred=True)
        self._pager.draw(c, Rect(inside.x, inside.y - c.u(46), inside.w - c.u(44), c.u(30)))


class Elements(Dialog):
    """Fills one of a caster's picks. The same element may be taken twice (RQ-3)."""

    def __init__(
        self, app: App, cards: Pack, name: str, held: list[str], slot: int, pick: Callable[[int, str], object]
    ) -> None:
        super().__init__(app, f"Spells for {name}")
        self._cards, self._held, self._slot, self._pick = cards, held, slot, pick
        self._pager = Pager("elements")

    def draw(self, c: Canvas) -> None:
        elements = list(dict.fromkeys(spell.element for spell in self._cards.spells.values()))
        inside = self.frame(c, 960, c.u(440))
        bar = Rect(inside.x, inside.y - c.u(4), inside.w, c.u(32))
        x = c.text("In place of", bar.midleft, 17, INK, "text", "midleft").right + c.u(10)
        slots = [
            Choice(f"slot:{at}", element_name(held), partial(setattr, self, "_slot", at), on=at == self._slot)
            for at, held in enumerate(self._held)
        ]
        c.row(slots, Rect(x, bar.y, bar.right - x - c.u(130), bar.h), align="left")
        area = Rect(inside.x, bar.bottom + c.u(8), inside.w, inside.bottom - bar.bottom - c.u(8))
        for element, rect in self._pager.grid(c, area, elements, 1, (area.h - c.u(24)) // 4, c.u(8)):
            self._draw_element(c, rect, element)
        self._pager.draw(c, bar)

    def _draw_element(self, c: Canvas, rect: Rect, element: str) -> None:
        spells, chosen = spells_of(self._cards, element), element == self._held[self._slot]
        take = self.closing(Choice(element, "", partial(self._pick, self._slot, element))).action
        tip = Tip(element_name(element), [spell.name for _, spell in spells]) if len(spells) > 3 else None
        lit = c.spot(Spot(f"take:{element}", rect, take, tip))
        c.panel(rect, HOVER if lit or chosen else RAISED, GOLD if chosen else EDGE, 8, 1 + chosen)
        left, held = rect.x + c.u(14), element in self._held
        c.text(
            element_name(element), (left, rect.centery - c.u(8) * held), 19, GOLD, "title", "midleft", c.u(92)
        )
        c.text("He has it" * held, (left, rect.centery + c.u(14)), 14, DIM, "italic", "midleft")
        wide = (rect.w - c.u(110)) // 3
        for at, (key, spell) in enumerate(spells[:3]):
            corner = rect.x + c.u(108) + at * wide, rect.centery
            x = c.blit(art.emblem(f"spells/{key}", spell.name, c.u(52)), corner, "midleft").right + c.u(8)
            lines = c.lines(spell.text, wide - c.u(68), 14)[:4]
            top = rect.centery - (c.u(20) + len(lines) * c.leading(14)) // 2
            c.text(spell.name, (x, top), 16, INK, "bold", room=wide - c.u(68))
            c.paragraph("\n".join(lines), (x, top + c.u(19)), wide, 14, DIM)
