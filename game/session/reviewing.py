"""What is amiss in a pack that may still load: its pictures, and quests that cannot be begun."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.content import loader, pictures, reading
from game.content.faults import Fault, PackError
from game.content.laying import Laying
from game.content.quests import MOST_LEVELS, Quest
from game.content.schema import Pack
from game.engine.errors import GameError, unknown
from game.rules.delve.decks import room_stock, single, usual_monsters
from game.session import games


class Review(NamedTuple):
    faults: list[Fault]
    remarks: list[str]


def review(under: Pack, folder: Path, *, whole_pictures: bool = True) -> Review:
    try:
        laying = loader.unchecked(under, folder)
    except PackError as error:
        return Review([*error.faults], [])
    found = Review([], [])
    try:
        laying.checked()
    except PackError as error:
        found.faults.extend(error.faults)
    if not laying.unread:
        _review_quests(laying, folder, found)
    for section, key, path, most in _pictures(laying, folder, found):
        try:
            pictures.need_usable(path, folder)
            with pictures.opened(path, most):
                pass
            if whole_pictures:
                pictures.decoded(path, 64, most)
        except GameError as error:
            found.faults.append(Fault(path.relative_to(folder).as_posix(), section, key, "", str(error)))
    for section, entries in under:
        gone = entries.keys() - getattr(laying.cards, section).keys()
        if unasked := sorted(key for key in gone if (section, key) not in laying.sources):
            names = ", ".join(getattr(entries[key], "name", key) for key in unasked)
            found.remarks.append(f"These {section.replace('_', ' ')} go with what it removes: {names}")
    found.remarks.extend(
        f"{path.name} is not read; rename it {path.stem}" for path in folder.glob("*.toml.txt")
    )
    return found


def _pictures(laying: Laying, folder: Path, found: Review) -> Iterator[tuple[str, str, Path, int]]:
    for section, key, path in pictures.found(folder):
        yield section, key, path, pictures.MOST_PIXELS
        if (
            key not in (entries := getattr(laying.cards, section))
            and key not in laying.unread
            and path.is_file()
        ):
            found.remarks.append(f"{section}/{path.name}: {unknown('entry', key, entries)}")
    for section, key in laying.sources:
        with suppress(PackError):  # The loader has named it.
            if name := getattr(getattr(laying.cards, section).get(key), "photo", None):
                if photo := reading.photo(folder, name):
                    yield section, key, photo, pictures.MOST_PHOTO_PIXELS
                else:
                    found.remarks.append(f"{section}.{key}.photo: {name} is not in the pack's folder")


def _review_quests(laying: Laying, folder: Path, found: Review) -> None:
    cards = laying.cards
    if not cards.heroes or any(fault.section in ("monster_cards", "heroes") for fault in found.faults):
        return
    for key, quest in cards.quests.items():
        file = laying.sources.get(("quests", key), folder.name)
        if any((fault.section, fault.entry) == ("quests", key) for fault in found.faults):
            continue
        party = {"quest": key, "heroes": [next(iter(cards.heroes))] * 2}
        if not (usual := _refusal(cards, party)):
            continue
        if refusal := _refusal_at_best(cards, quest, party):
            found.faults.append(Fault(file, "quests", key, *_blame(quest, refusal)))
        else:
            found.remarks.append(f"{file}: quests.{key} needs other options than its usual ones: {usual}")


def _refusal_at_best(cards: Pack, quest: Quest, party: dict[str, Any]) -> str:
    """Why it cannot be begun even with the most that a player could do for it at set-up."""
    allowed = usual_monsters(cards, quest, len(party["heroes"]))
    lone = [card for card in allowed if single(cards, card, casters=False)]
    deck = dict.fromkeys(allowed, 1) | dict.fromkeys(lone[:1], len(quest.objectives) or 1)
    helped = party | {"rooms": max(1, len(room_stock(cards, quest))), "monsters": deck}
    refusals = [_refusal(cards, helped | {"levels": depth}) for depth in (None, *range(1, MOST_LEVELS + 1))]
    return refusals[0] if all(refusals) else ""


def _blame(quest: Quest, refusal: str) -> tuple[str, str]:
    """The field at fault, and why, for the pack's author: a refusal speaks of a player's options."""
    if refusal.startswith("rooms: "):
        why = "it can never be begun, as it has too few rooms to draw from; add rooms, or remove the quest"
        return "plain_rooms" if quest.plain_rooms else "rooms", why
    if "Monster deck" in refusal or "single-monster" in refusal:
        why = "it can never be begun, as no Monster card suits it; add a card of one of its monsters alone"
        return "only_monsters" if quest.only_monsters else "objectives", why
    return "", refusal


def _refusal(cards: Pack, chosen: dict[str, Any]) -> str:
    try:
        games.checked_options(games.ruleset("delve"), chosen, cards)
    except GameError as error:
        return str(error)
    return ""
