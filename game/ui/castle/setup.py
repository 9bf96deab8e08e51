"""Choosing heroes, levels and house rules."""

from functools import partial
from typing import get_args

from pygame import Rect

from game.render import art
from game.render.colours import DIM, GOLD, INK, SEPIA
from game.render.tokens import portrait
from game.rules.castle import advice
from game.rules.castle.options import LARGEST_PARTY, MOST_LEVELS, Options, roster
from game.ui.canvas import Canvas, Choice, Point, Spot, Tip
from game.ui.dialogs import pick_one
from game.ui.paging import Pager
from game.ui.setup import Setup

_FIELDS = Options.model_fields


class CastleSetup(Setup):
    game, title = "castle", "The Castle"

    def _dealt(self) -> None:
        self._roster, self._heroes = roster(self.cards), Pager("heroes")

    def _draw_main(self, c: Canvas, body: Rect) -> None:
        c.text("Heroes", body.topleft, 17, INK, "bold")
        about = f"Up to {LARGEST_PARTY}, in turn order. Whoever gets out with the most gold wins."
        c.text(about, (body.x + c.u(60), body.y + c.u(2)), 15, DIM)
        area = Rect(body.x, body.y + c.u(27), body.w, c.u(240))
        for key, rect in self._heroes.grid(c, area, list(self.cards.castle_heroes), 4, c.u(73), c.u(7)):
            self._draw_hero(c, rect, key)
        self._heroes.draw_above(c, body)
        _draw_legend(c, (body.x + c.u(2), body.y + c.u(277)))
        rounds = Options(levels=self.options["levels"]).setting().last_round
        about = f"{rounds} rounds to reach the dragon's hoard and get out again."
        self._pick(c, body.move(0, c.u(308)), "levels", {str(n): n for n in range(1, MOST_LEVELS + 1)}, about)
        self._pick(c, body.move(0, c.u(362)), "combat")

    def _pick(
        self, c: Canvas, rect: Rect, field: str, offered: dict[str, object] | None = None, about: str = ""
    ) -> None:
        offered = offered or {value.title(): value for value in get_args(_FIELDS[field].annotation)}
        about = about or _FIELDS[field].description or ""
        choose = partial(self.options.__setitem__, field)
        pick_one(c, rect, field.title(), about, offered, self.options[field], choose)

    def _draw_hero(self, c: Canvas, rect: Rect, key: str) -> None:
        hero, party = self.cards.castle_heroes[key], self.options["heroes"]
        chosen = next((name for name in party if self._roster[name][0] == key), None)
        full = f"At most {LARGEST_PARTY} may enter." if not chosen and len(party) >= LARGEST_PARTY else ""
        action = partial(party.remove, chosen) if chosen else partial(party.append, key)
        stats = [(stat, str(getattr(hero, stat))) for stat in advice.STATS]
        tip = Tip(hero.name, [advice.about_hero(self.cards, key)], full)
        lit = c.spot(Spot(f"hero:{key}", rect, None if full else action, tip))
        c.plate(rect, lit=lit, chosen=bool(chosen))
        face = c.blit(portrait(key, hero.name, c.u(58)), (rect.x + c.u(6), rect.centery), "midleft")
        x = face.right + c.u(7)
        c.text(hero.name, (x, rect.y + c.u(5)), 17, GOLD if chosen else INK, "bold", room=rect.right - x)
        c.stats([("body", str(hero.body))], (x, rect.y + c.u(36)))
        c.stats(stats, (x, rect.y + c.u(57)), 14, 5)
        if chosen:
            tag = c.blit(art.disc(c.u(22), GOLD), face.move(c.u(2), c.u(2)).bottomright, "bottomright")
            order = str(party.index(chosen) + 1)
            c.text(order, (tag.centerx, tag.centery - c.u(1)), 15, SEPIA, "numerals", "center")

    def _draw_more(self, c: Canvas, body: Rect) -> None:
        toggles = [name for name, field in _FIELDS.items() if field.annotation is bool]
        wide, told = (
            (body.w + c.u(8)) // 3,
            "House rules. Point at one to read it. A first game needs no change here.",
        )
        for number, name in enumerate(sorted(toggles, key=lambda name: not name.startswith("h"))):
            column, row = divmod(number, 6)
            on, field = self.options[name], _FIELDS[name]
            flip = partial(self.options.__setitem__, name, not on)
            rect = Rect(body.x + column * wide, body.y + c.u(34) + row * c.u(46), wide - c.u(8), c.u(39))
            c.button(Choice(name, field.title or name, flip, "check" if on else "close", on=on), rect)
            if name in (c.hovered, c.focus):
                told = f"{field.description} It is {'on' if on else 'off'}."
        c.text(told, body.topleft, 17, room=body.w)
        self._pick(c, body.move(0, c.u(326)), "stairs")


def _draw_legend(c: Canvas, at: Point) -> None:
    x, y = at
    for icon, name in {"body": "Life points (LP)", **{stat: stat.title() for stat in advice.STATS}}.items():
        x = c.icon(icon, 15, (x, y), "midleft").right + c.u(4)
        x = c.text(name, (x, y), 14, DIM, "text", "midleft").right + c.u(14)
    c.text("Higher is better. Point at a hero to read more.", (x + c.u(6), y), 14, DIM, "italic", "midleft")
