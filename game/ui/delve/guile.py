"""Guile search and the timer on screen."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import partial

from pygame import Rect, Vector2

from game.board.state import Figure
from game.content.schema import Pack
from game.render import art
from game.render.colours import BLACK, BLUE, GOLD
from game.render.levels import dashed
from game.render.painter import Painter, door_card
from game.rules.delve import dice, layout
from game.rules.delve.choices import Act
from game.rules.delve.guile import choices
from game.rules.delve.guile.narration import LOW, guards
from game.rules.delve.state import Delve, Find
from game.rules.telling import plural
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.delve import words
from game.ui.delve.errands import reach_of
from game.ui.delve.extras import Extra, Task
from game.ui.delve.menus import Menus
from game.ui.delve.tabletop import shown_behind
from game.ui.odds import percent
from game.ui.play.pointing import extent
from game.ui.play.tabletop import card_face

_PICTURES = {"chest": "items/treasure-chest", "reliquary": "items/reliquary"}


class GuileExtra(Extra):
    def stats(self, s: Delve, cards: Pack, figure: Figure) -> Iterable[tuple[str, str]]:
        searches = figure.id in s.kits and not s.kits[figure.id].employer
        return [("guile", str(choices.guile(s, cards, figure)))] if searches else []

    def searches(self, menus: Menus) -> Iterator[Choice]:
        s, cards, tile = menus.s, menus.cards, menus.choices.tile
        hero = max(menus.candidates(), key=lambda hero: choices.guile(s, cards, hero))
        odds = percent(choices.odds(choices.guile(s, cards, hero)))
        about = f"{hero.name}: {odds} to find something rare. One try a room, and it ends his turn."
        row = menus.sending(hero, Act("guile"), reach_of(s, tile), "Search with Guile", about, "guile")
        yield row._replace(why_not=menus.why_not(choices.bars_search(menus.choices)))
        for find in s.finds.values():
            if find.piece == tile.id:
                yield from _handling(menus, find)

    def draw(self, c: Canvas, painter: Painter, s: Delve, cards: Pack, menus: Menus | None) -> None:
        cell = painter.cell
        for door in layout.closed_doors(s):
            if card := shown_behind(s, cards, door):
                painter.centred(card_face(card, round(cell * 1.25)), *door_card(door))
        for hatch in layout.props(s):
            if hatch.kind == "hatch" and hatch.leads in s.props:
                ends = (prop.squares[0] for prop in (hatch, s.props[hatch.leads]))
                top, foot = (Vector2(painter.at(end.x + 0.5, end.y + 0.5)) for end in ends)
                margin = cell * 0.45
                dashed(
                    painter.surface, top.move_towards(foot, margin), foot.move_towards(top, margin), BLUE, 2
                )
        for find in s.finds.values():
            if s.pieces[find.piece].level == s.brief.level:
                _draw_find(c, painter, s, find, menus)


def _draw_find(c: Canvas, painter: Painter, s: Delve, find: Find, menus: Menus | None) -> None:
    """It takes no square, so it lies on the corner of its room."""
    size, at = painter.cell * 7 // 8, extent(s.pieces[find.piece].squares).topright
    painter.centred(art.disc(size, BLACK, GOLD, 2), *at)
    painter.centred(art.emblem(_PICTURES[find.kind], find.kind, size * 3 // 4), *at)
    held = f"{find.gold} gold" if find.gold else "a scroll"
    tip = Tip(find.kind.title(), [f"It holds {held}, behind {guards(find)}."], hint="Click to try it.")
    action = partial(menus.submenu, list(_handling(menus, find))) if menus else None
    c.spot(
        Spot(find.id, Rect(0, 0, size, size).move_to(center=painter.at(*at)), action, tip, focusable=False)
    )


def _handling(menus: Menus, find: Find) -> Iterator[Choice]:
    s, cards, room = menus.s, menus.cards, reach_of(menus.s, menus.s.pieces[find.piece])
    here = find.piece == menus.choices.tile.id
    why_not = menus.why_not(choices.bars_handling(menus.choices) if here or menus.fight else "")

    def chance(hero: Figure) -> Fraction:
        picking = choices.picking(s, cards, hero, find)
        return Fraction(0) if not picking else choices.odds(*picking) if find.lock else Fraction(1)

    hero = max(menus.candidates(), key=lambda hero: (chance(hero), hero.body))
    about = f"{hero.name}: {percent(chance(hero))} a try. It has {guards(find)}."
    if find.trap:
        about += " The trap springs on the first try."
    row = menus.sending(hero, Act("unlock", find.id), room, f"Open the {find.kind}", about, "key")
    yield row._replace(why_not=why_not or ("" if chance(hero) else words.WHY_NOT["warded"]))
    if find.trap:
        row = menus.disarming(find.id, f"{find.kind}'s trap", room, "defuse")
        yield row._replace(why_not=why_not or row.why_not)
    for holder in menus.candidates():
        for key, item in dice.gear(s, cards, holder).items():
            if item.master_key:
                act, label = Act("unlock", find.id, key), f"{holder.name}: use the {item.name}"
                yield menus.sending(holder, act, room, label, item.text, "key")._replace(why_not=why_not)


class TimerExtra(Extra):
    def tasks(self, s: Delve, cards: Pack) -> Iterable[Task]:
        left = Task("hourglass", f"{plural(s.timer, 'round')} left on this level", urgent=s.timer <= LOW)
        return [left] if s.timer else []
