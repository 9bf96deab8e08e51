"""What the forms offer to choose from."""

from collections.abc import Callable
from textwrap import shorten
from typing import Any

from game.content.quests import MOST_LEVELS
from game.content.schema import Pack
from game.rules.delve.state import Delve
from game.ui.delve.perils.stakes import stakes
from game.ui.delve.setup.recruiting import element_name, spells_of
from game.ui.workshop.chooser import Offer, Offers


def of(section: str, drawer: str, fit: Callable[[Any], object] = bool) -> Callable[[Pack], Offers]:
    """The entries of a section by name, each with its picture from a folder of the art."""

    def offers(cards: Pack) -> Offers:
        entries = sorted(getattr(cards, section).items(), key=lambda entry: entry[1].name.casefold())
        return {
            key: Offer(entry.name, _art(drawer, key, entry), getattr(entry, "text", ""))
            for key, entry in entries
            if fit(entry)
        }

    return offers


def _art(drawer: str, key: str, entry: Any) -> str:
    return getattr(entry, "art", None) or f"{drawer}/{key}"


heroes, monsters = of("heroes", "figures"), of("monsters", "figures")
items, lasting = of("items", "items"), of("items", "items", lambda item: item.lasting)
weapons = of("items", "items", lambda item: item.attack and not item.like)
chaos_spells, furniture = of("chaos_spells", "spells"), of("furniture", "props")
events = of("events", "events")


def events_in_full(cards: Pack) -> Offers:
    """Each with what it does on a first level."""
    first = Delve()

    def told(key: str, offer: Offer) -> Offer:
        steps = (stakes(first, cards, step) for step in cards.events[key].steps)
        does = " ".join(words for words in steps if words != "Nothing happens.")
        return offer._replace(about=f"{offer.about}\n{shorten(does, 300, placeholder='…')}".strip())

    return {key: told(key, offer) for key, offer in events(cards).items()}


def elements(cards: Pack) -> Offers:
    spells = {spell.element: spells_of(cards, spell.element) for spell in cards.spells.values()}
    return {
        element: Offer(element_name(element), f"spells/{held[0][0]}", ", ".join(s.name for _, s in held))
        for element, held in spells.items()
    }


def event_tables(cards: Pack) -> Offers:
    """Each borrows the picture of one of its events: if it can, one not yet shown, and named in its words."""
    tables: dict[str, Offer] = {}
    for key, table in cards.event_tables.items():
        pictures = [cards.events[event].art for column in table.columns for event in column]
        taken = {offer.art for offer in tables.values()}
        words = f"{table.name} {table.text}".casefold()
        best = min(pictures, key=lambda picture: (picture in taken, picture.rpartition("/")[2] not in words))
        tables[key] = Offer(table.name, best, table.text)
    return tables


def numbers(most: int = MOST_LEVELS) -> Callable[[Pack], Offers]:
    return lambda _: {number: Offer(str(number)) for number in range(1, most + 1)}
