"""The things that can be made, and how each becomes entries of a pack."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import Rect

from game.content.events import EventTable
from game.content.fields import Entry
from game.content.quests import Quest
from game.content.reading import Raw
from game.content.schema import Hero, Monster, Pack
from game.engine.errors import GameError
from game.rules.delve.options import Options, check
from game.ui.canvas import Canvas
from game.ui.setup import refusal
from game.ui.workshop import forms, offers
from game.ui.workshop.chooser import Offers
from game.ui.workshop.draft import Draft
from game.ui.workshop.previews import draw_chances, draw_figure, draw_quest
from game.ui.workshop.trying import usual_party

NEW_COPIES = 2  # Of a new monster's card.


class Craft(NamedTuple):
    section: str
    noun: str
    model: type[Entry]
    offers: Callable[[Pack], Offers]
    pages: forms.Pages
    preview: Callable[[Canvas, Rect, Draft], None]
    blank: Callable[[Pack], tuple[Entry, str]]  # What a new one starts as, and its picture.
    game: Callable[[Pack, str], dict[str, Any]] | None = None  # The options of a Delve that shows it off.

    def draft(self, cards: Pack, key: str = "", *, copy: bool = False) -> Draft:
        """Of the entry `key`, of a copy of it, or of a new one."""
        if key:
            entry, picture = getattr(cards, self.section)[key], self.offers(cards)[key].art
        else:
            entry, picture = self.blank(cards)
        values, new = entry.model_dump(mode="json"), copy or not key
        if new:
            values["name"] = f"{values['name'][:35]} copy" if copy else f"New {self.noun}"
        if self.model is not EventTable:
            values["picture"] = picture
        elif new:
            values["levels"] = []  # Or it would take the place of the table that it came from.
        if self.model is Monster:
            card = cards.monster_cards.get(key)
            values["copies"] = NEW_COPIES if new else card.count if card else 0
        return Draft(self.section, "" if new else key, values, self._spread)

    def _spread(self, cards: Pack, key: str, values: Raw) -> dict[str, dict[str, Raw]]:
        spread = {self.section: {key: {name: values[name] for name in self.model.model_fields}}}
        if self.model is Monster and (card := _monster_card(cards, key, values)):
            spread["monster_cards"] = {key: card}
        return spread


def _monster_card(cards: Pack, key: str, values: Raw) -> Raw | None:
    """The card of a monster's own id. Its name follows the monster's, unless it had another."""
    card, was = cards.monster_cards.get(key), cards.monsters.get(key)
    if was and not (card or values["copies"]):
        return None
    name = card.name if card and was and card.name != was.name else values["name"]
    return (card.model_dump() if card else {"monsters": [key]}) | {"name": name, "count": values["copies"]}


def unplayable(cards: Pack, quest: str) -> str:
    """Why the set-up page would not begin it, though the pack loads."""
    try:
        check(Options(quest=quest, heroes=tuple(usual_party(cards))), cards)
    except GameError as error:
        return refusal(error)
    return ""


def _quest_game(cards: Pack, key: str) -> dict[str, Any]:
    quest = cards.quests[key]
    return {"quest": key} | ({"events": True} if quest.event_table or quest.characters else {})


def _table_game(cards: Pack, key: str) -> dict[str, Any]:
    return {"quest": next(iter(cards.quests)), "events": True, "event_table": key}


def _blank_table(cards: Pack) -> tuple[Entry, str]:
    if not (usual := next(iter(cards.event_tables.values()), None)):
        raise GameError("the packs that are on leave no table to start from")
    return usual.model_copy(update={"text": ""}), ""


def _blank_hero(_: Pack) -> tuple[Entry, str]:
    return Hero(name="?", defend=2, body=6, mind=3, items=("shortsword",)), "figures/champion"


def _blank_monster(_: Pack) -> tuple[Entry, str]:
    return Monster(name="?", move=6, attack=3, defend=2, body=2, mind=2), "figures/troll"


def _blank_quest(_: Pack) -> tuple[Entry, str]:
    return Quest(name="?"), "quests/explore"


CRAFTS = {
    craft.section: craft
    for craft in (
        Craft("heroes", "hero", Hero, offers.heroes, forms.HERO, draw_figure, _blank_hero),
        Craft("monsters", "monster", Monster, offers.monsters, forms.MONSTER, draw_figure, _blank_monster),
        Craft(
            "quests",
            "quest",
            Quest,
            offers.of("quests", "quests"),
            forms.QUEST,
            draw_quest,
            _blank_quest,
            _quest_game,
        ),
        Craft(
            "event_tables",
            "event table",
            EventTable,
            offers.event_tables,
            forms.EVENT_TABLE,
            draw_chances,
            _blank_table,
            _table_game,
        ),
    )
}
