"""The foot of a person's sheet: what ails him, what he knows and what he has."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.render.colours import BLUE, DIM, GOLD, GREEN, INK, RED, Rgb
from game.rules.guild import costs, sheets
from game.rules.guild.state import Person
from game.ui.canvas import Action, Canvas, Choice, Spot, Tip
from game.ui.guild.town import pictures, words
from game.ui.guild.town.desk import Desk


class Chip(NamedTuple):
    key: str
    label: str
    about: str
    ink: Rgb
    icon: str = ""
    action: Action | None = None

    def row(self) -> Choice:
        return Choice(
            f"has:{self.key}", self.label, self.action or (lambda: None), self.icon, about=self.about
        )


def listed(desk: Desk, person: Person, after: Person) -> list[Chip]:
    """With what he would gain, unless he would be of another race or class altogether."""
    same = (person.race, person.calling) == (after.race, after.calling)
    held = list(_chips(desk, person if same else after))
    known = {chip.key for chip in held}
    gained = (chip for chip in _chips(desk, after) if chip.key not in known)
    return held + [chip._replace(label=f"+ {chip.label}", ink=GREEN) for chip in gained]


def _chips(desk: Desk, person: Person) -> Iterator[Chip]:
    cards = desk.cards
    if person.status == "dead":
        yield Chip("dead", "Dead", "He is lost unless the healer raises him this turn.", RED, "skull")
    if person.fevered:
        yield Chip("fever", "Fever", "He has -1 Toughness on his next expedition.", RED)
    if person.due:
        yield Chip("due", "Owed a spell", "He leaves unless the trainer teaches him one this turn.", RED)
    for key in dict.fromkeys((*person.maims, *person.ailments)):
        yield Chip(key, cards.conditions[key].name, cards.conditions[key].text, RED)
    for key, gift in sheets.gifts(cards, person).items():
        if key != person.calling:
            yield Chip(key, gift.name, gift.text, GOLD)
    for key in person.spells:
        yield Chip(key, cards.spells[key].name, cards.spells[key].text, BLUE, f"spells/{key}")
    for key, count in Counter(person.items).items():
        item, takers = cards.items[key], list(_handovers(desk, person, key))
        label = f"{item.name} \N{MULTIPLICATION SIGN}{count}" if count > 1 else item.name
        hand = partial(desk.controls.menu, takers, f"has:{key}") if takers else None
        yield Chip(key, label, item.text, INK, pictures.item(key), hand)
    if person.rank and (terms := costs.terms_of(desk.s, cards, person.rank)).survivor:
        about = f"He serves {desk.name(person.employer)}. {terms.text} At home he wants {terms.rest} a turn."
        yield Chip("wage", f"{terms.survivor} crowns a trip", about, DIM, "gold")
    if crowns := desk.s.accounts.get(person.id):
        heir = f"His heir is {desk.name(person.heir)}." if person.heir else "He has no heir."
        yield Chip("account", f"{crowns} with the usurer", heir, DIM, "gold")


def _handovers(desk: Desk, person: Person, item: str) -> Iterator[Choice]:
    for deal in desk.deals():
        if (deal.verb, deal.who, deal.what) == ("hand", person.id, item):
            taker, about = desk.s.people[deal.detail], "He can carry it, but not use it."
            if sheets.can_use(desk.cards, taker, item):
                about = words.change(desk, taker, replace(taker, items=(*taker.items, item)))
            yield desk.choice(deal, f"Hand to {desk.name(taker.id)}", f"figures/{taker.kind}", about=about)


def draw(c: Canvas, area: Rect, desk: Desk, chips: list[Chip]) -> None:
    """Those that do not fit are listed in a menu."""
    place, gap, more = Rect(area.topleft, (0, c.u(24))), c.u(3), c.u(60)

    def on_last_row() -> bool:
        return place.bottom + gap + place.h > area.bottom

    for number, chip in enumerate(chips):
        place.w = min(area.w, c.width(chip.label, 14, "bold") + c.u(34 if chip.icon else 14))
        if place.right > area.right and not on_last_row():
            place.topleft = area.x, place.bottom + gap
        if on_last_row() and place.right + (0 if chip is chips[-1] else gap + more) > area.right:
            rest = [chip.row() for chip in chips[number:]]
            opens = partial(desk.controls.menu, rest, "has:more")
            c.button(Choice("has:more", f"{len(rest)} more", opens), place.move_to(w=more))
            return
        _draw_chip(c, place.copy(), chip)
        place.x = place.right + gap


def _draw_chip(c: Canvas, rect: Rect, chip: Chip) -> None:
    hint = "Click to hand it to another." if chip.action else ""
    lit = c.spot(Spot(f"has:{chip.key}", rect, chip.action, Tip(chip.label, [chip.about], hint=hint)))
    c.plate(rect, lit=lit and bool(chip.action), radius=5)
    left = rect.x + c.u(7)
    if chip.icon:
        left = c.icon(chip.icon, 20, (rect.x + c.u(4), rect.centery), "midleft").right + c.u(3)
    c.text(chip.label, (left, rect.centery), 14, chip.ink, "bold", "midleft", rect.right - left - c.u(4))
