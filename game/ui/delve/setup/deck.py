"""RQ-9: adding cards to the Monster deck, and taking them out."""

from functools import partial
from typing import Any, get_args

from pygame import Rect

from game.content.fields import Copies
from game.content.schema import Pack
from game.render import art
from game.render.colours import DIM, EDGE, GOLD, INK, PANEL, RAISED
from game.render.tokens import portrait
from game.rules.delve.decks import usual_monsters
from game.rules.telling import plural
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.paging import Pager
from game.ui.stats import fighter_stats

MOST_COPIES = get_args(Copies)[1].metadata[1].le  # The schema's own limit.
_CORNERS = ((0, 0), (1, 1), (1, 0), (0, 1))  # For the faces on a card of several monsters.


class DeckEditor:
    def __init__(self, cards: Pack, options: dict[str, Any]) -> None:
        self._cards, self._options, self._pager = cards, options, Pager("monsters")

    def draw(self, c: Canvas, body: Rect) -> None:
        quest, changed = self._cards.quests[self._options["quest"]], self._options["monsters"]
        usual = usual_monsters(self._cards, quest, len(self._options["heroes"]))
        bar = Rect(body.topleft, (body.w, c.u(32)))
        same = "" if changed else "It is the usual deck."
        end = c.row([Choice("reset", "Reset", changed.clear, "undo", "r", why_not=same)], bar).x
        total = sum(changed.get(key, count) for key, count in usual.items())
        told = f"{plural(total, 'card').capitalize()}. The more copies of one, the more often it is met."
        if quest.only_monsters:
            told += f" {quest.name} allows only these."
        c.text(told, bar.midleft, 16, INK, "text", "midleft", end - bar.x - c.u(8))
        area = Rect(body.x, body.y + c.u(42), body.w, body.h - c.u(42))
        tall = min(c.u(110), max(c.u(80), (area.h - 3 * c.u(8)) // 4))
        for key, rect in self._pager.grid(c, area, list(usual), 4, tall, c.u(8)):
            self._draw_card(c, rect, key, usual[key])
        self._pager.draw_above(c, body)

    def _set(self, key: str, count: int, usual: int) -> None:
        self._options["monsters"][key] = count
        if count == usual:
            del self._options["monsters"][key]

    def _draw_card(self, c: Canvas, rect: Rect, key: str, usual: int) -> None:
        card, count = self._cards.monster_cards[key], self._options["monsters"].get(key, usual)
        monster, size = self._cards.monsters[card.monsters[-1]], rect.h - c.u(20)
        tip = Tip(
            card.name, [monster.text, f"The usual deck has {usual or 'none'}."], stats=fighter_stats(monster)
        )
        c.spot(Spot(f"monster:{key}", rect, tip=tip, focusable=False))
        c.panel(rect, RAISED if count else PANEL, EDGE if count == usual else GOLD, 8)
        faces = card.monsters[-len(_CORNERS) :]
        small = size if len(faces) == 1 else size * 6 // 10
        for each, (across, down) in zip(faces, _CORNERS, strict=False):
            face = portrait(each, self._cards.monsters[each].name, small)
            corner = rect.x + c.u(8) + across * (size - small), rect.y + c.u(10) + down * (size - small)
            c.blit(face if count else art.faded(face, 0.35), corner)
        x = rect.x + size + c.u(18)
        c.text(
            card.name, (x, rect.centery - c.u(30)), 17, INK if count else DIM, "bold", room=rect.right - x - 4
        )
        place = Rect(x, rect.centery, c.u(34), c.u(29))
        for by, name, icon, along, why_not in (
            (-1, "fewer", "minus", 0, "" if count else "There is none in the deck."),
            (1, "more", "plus", 72, "" if count < MOST_COPIES else f"At most {MOST_COPIES} of a card."),
        ):
            change = partial(self._set, key, count + by, usual)
            choice = Choice(f"{name}:{key}", f"One {name}", change, icon, why_not=why_not)
            c.button(choice, place.move(c.u(along), 0), labelled=False)
        c.text(str(count), (x + c.u(53), place.centery), 18, GOLD if count else DIM, "numerals", "center")
