"""Picking a hero, and a caster's elements."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.content.magic import Spell
from game.content.schema import Pack
from game.render import art
from game.render.colours import DIM, GOLD, INK
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.dialogs import Dialog
from game.ui.paging import Pager
from game.ui.stats import explained, hero_stats
from game.ui.wares import Ware, draw_wares

SHOWN = 3  # Of an element's spells. A pack may give it more.


def element_name(element: str) -> str:
    return element.replace("-", " ").title()


def spells_of(cards: Pack, element: str) -> list[tuple[str, Spell]]:
    return [(key, spell) for key, spell in cards.spells.items() if spell.element == element]


class Tavern(Dialog):
    def __init__(self, app: App, cards: Pack, add: Callable[[str], object]) -> None:
        super().__init__(app, "Add a hero")
        self._pager, self._heroes = Pager("heroes"), []
        for at, (key, hero) in enumerate(cards.heroes.items(), 1):
            stats = hero_stats(cards, key, hero.items)
            self._heroes.append(
                Ware(
                    f"add:{key}",
                    hero.name,
                    f"figures/{key}",
                    hero.text,
                    self.then(partial(add, key)),
                    stats=stats,
                    note=", ".join(cards.items[item].name for item in hero.items),
                    hint="Click to add him.",
                    key=str(at) if at < 10 else "",
                    gloss="\n".join(explained(stats)),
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
        x = c.text("Choose an element in place of", bar.midleft, 17, INK, "text", "midleft").right + c.u(10)
        slots = [
            Choice(f"slot:{at}", element_name(held), partial(setattr, self, "_slot", at), on=at == self._slot)
            for at, held in enumerate(self._held)
        ]
        c.row(slots, Rect(x, bar.y, bar.right - x - c.u(130), bar.h), align="left")
        area = Rect(inside.x, bar.bottom + c.u(8), inside.w, inside.bottom - bar.bottom - c.u(8))
        for element, rect in self._pager.grid(c, area, elements, 1, (area.h - 3 * c.u(8)) // 4, c.u(8)):
            self._draw_element(c, rect, element)
        self._pager.draw(c, bar)

    def _draw_element(self, c: Canvas, rect: Rect, element: str) -> None:
        spells, chosen = spells_of(self._cards, element), element == self._held[self._slot]
        take = self.then(partial(self._pick, self._slot, element))
        tip = Tip(element_name(element), [spell.name for _, spell in spells]) if len(spells) > SHOWN else None
        lit = c.spot(Spot(f"take:{element}", rect, take, tip))
        c.plate(rect, lit=lit, chosen=chosen)
        left, held = rect.x + c.u(14), element in self._held
        c.text(
            element_name(element),
            (left, rect.centery - c.u(8 if held else 0)),
            19,
            GOLD,
            "title",
            "midleft",
            c.u(92),
        )
        if held:
            c.text("He has it", (left, rect.centery + c.u(14)), 14, DIM, "italic", "midleft")
        wide = (rect.w - c.u(110)) // SHOWN
        room, most = wide - c.u(68), max(1, (rect.h - c.u(26)) // c.leading(14))
        lines = max(len(c.lines(spell.text, room, 14, most=most)) for _, spell in spells[:SHOWN])
        top = rect.centery - (c.u(20) + lines * c.leading(14)) // 2
        for at, (key, spell) in enumerate(spells[:SHOWN]):
            corner = rect.x + c.u(108) + at * wide, rect.centery
            x = c.blit(art.emblem(f"spells/{key}", spell.name, c.u(52)), corner, "midleft").right + c.u(8)
            c.text(spell.name, (x, top), 16, INK, "bold", room=room)
            c.paragraph(spell.text, (x, top + c.u(19)), room, 14, DIM, most=most)
