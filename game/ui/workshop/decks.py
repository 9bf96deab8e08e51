"""Changing how many copies of each card the decks hold."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from pygame import Rect, Surface

from game.content.fields import LARGEST_DECK
from game.content.reading import Raw
from game.content.schema import MonsterCard, Pack, Passage, Room, Treasure
from game.render import art
from game.render.colours import DIM, EDGE, GOLD, INK, PANEL, RAISED
from game.rules.telling import plural
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.delve.setup.deck import MOST_COPIES
from game.ui.odds import percent
from game.ui.paging import Pager
from game.ui.tiles.draft import kind_of
from game.ui.tiles.form import stepper
from game.ui.tiles.pictures import preview
from game.ui.workshop import keeping
from game.ui.workshop.bench import bar
from game.ui.workshop.crafts import unplayable
from game.ui.workshop.draft import Draft
from game.ui.workshop.editor import Editing

# Each deck's section, and the back of its cards.
DECKS = {
    "Monsters": ("monster_cards", "monster"),
    "Rooms": ("rooms", "room"),
    "Passages": ("passages", "passage"),
    "Treasure": ("treasure", "treasure"),
    "Chaos spells": ("chaos_spells", "chaos"),
}
_NOTE = "Every new Delve is dealt from these decks. Beside each count is the chance of drawing that card."


def counts(cards: Pack, section: str) -> dict[str, int]:
    return {key: card.count for key, card in getattr(cards, section).items()}


def _spread(cards: Pack, _: str, values: Raw) -> dict[str, dict[str, Raw]]:
    return {
        section: {
            key: card.model_dump(exclude_defaults=True) | {"count": held[key]}
            for key, card in getattr(cards, section).items()
            if card.count != held[key]
        }
        for section, held in values.items()
    }


def _picture(cards: Pack, key: str, card: Any, size: int) -> Surface:
    if isinstance(card, Room | Passage):
        return preview(cards.tile_shape(card), kind_of(card), card.tint, (size, size), key)
    if isinstance(card, MonsterCard):
        return art.emblem(f"figures/{card.monsters[-1]}", card.name, size)
    name = cards.treasure_face(key)[1] if isinstance(card, Treasure) else f"spells/{key}"
    return art.emblem(name, card.name, size)


class Decks(Editing):
    def __init__(self, app: App, page: str, done: Callable[[str], object]) -> None:
        values = {section: counts(keeping.cards(), section) for section, _ in DECKS.values()}
        super().__init__(app, Draft("decks", "decks", values, _spread), list(DECKS), done)
        self.page, self._usual = page, keeping.beneath()
        self._pagers = {page: Pager("cards") for page in DECKS}
        self._pictures: dict[tuple[str, str, int], Surface] = {}

    def _warning(self) -> str:
        for name, (section, _) in DECKS.items():
            least = 0 if section == "chaos_spells" else 1
            if not least <= sum(self.draft.values[section].values()) <= LARGEST_DECK:
                return f"{name}: a deck holds {least} to {LARGEST_DECK} cards."
        return next(filter(None, (unplayable(self.draft.built, key) for key in self.draft.cards.quests)), "")

    def draw(self, c: Canvas) -> None:
        section, pager = DECKS[self.page][0], self._pagers[self.page]
        held = self.draft.values[section]
        usual = held | {key: count for key, count in counts(self._usual, section).items() if key in held}
        total = sum(held.values())
        body = self._bench(c, "Decks", self._warning(), note=_NOTE)
        head = Rect(body.topleft, (body.w, c.u(30)))
        words = f"{plural(total, 'card').capitalize()} in all"
        x = c.text(words, head.midleft, 19, INK, "bold", "midleft").right + c.u(16)
        same = "It is the usual deck." if held == usual else ""
        reset = partial(self.draft.change, (section,), usual)
        button = Choice("reset", "Back to the usual counts", reset, "undo", "r", why_not=same)
        c.row([button], head.move_to(x=x), align="left")
        area = Rect(body.x, head.bottom + c.u(8), body.w, body.h - c.u(38))
        for key, rect in pager.grid(c, area, list(held), body.w // c.u(280), c.u(78), c.u(7)):
            self._draw_card(c, rect, section, key, usual[key], Fraction(held[key], total or 1))
        pager.draw(c, head)

    def _draw_card(self, c: Canvas, rect: Rect, section: str, key: str, usual: int, share: Fraction) -> None:
        card, count = getattr(self.draft.cards, section)[key], self.draft.values[section][key]
        tip = Tip(card.name, [getattr(card, "text", ""), f"The usual deck has {usual or 'none'}."])
        c.spot(Spot(f"card:{key}", rect, tip=tip, focusable=False))
        c.panel(rect, RAISED if count else PANEL, EDGE if count == usual else GOLD, 7)
        frame = Rect(rect.topleft, (rect.h, rect.h)).inflate(-c.u(12), -c.u(12))
        if (look := (section, key, frame.h)) not in self._pictures:
            self._pictures[look] = _picture(self.draft.cards, key, card, frame.h)
        picture = self._pictures[look]
        with c.clipped(frame):
            c.blit(picture if count else art.faded(picture, 0.35), frame.center, "center")
        row = Rect(frame.right + c.u(9), rect.bottom - c.u(40), rect.right - frame.right - c.u(19), c.u(31))
        c.text(card.name, (row.x, rect.y + c.u(9)), 17, INK if count else DIM, "bold", room=row.w)
        rest = stepper(c, row, key, count, MOST_COPIES, lambda to: self.draft.change((section,), {key: to}))
        c.text(percent(share), (rest.x, rest.y + c.u(10)), 17, GOLD if count else DIM, "bold", "midleft")
        commonest = max(1, *self.draft.values[section].values())
        bar(c, Rect(rest.x, rest.bottom - c.u(7), rest.w, c.u(6)), count / commonest)
