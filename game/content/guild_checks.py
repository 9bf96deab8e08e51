"""What a campaign's cards must agree on, and the one pack that they make with the Delve's."""

from collections.abc import Iterator
from typing import Any

from game.content import delve_checks
from game.content.faults import Flaw, Reference
from game.content.schema import Pack

OVERLAID = ("items", "spells", "conditions", "quests", "monsters", "monster_cards")
# The entries that the rules ask for by name.
NEEDED = {
    "guild_tariffs": ("standard",),
    "guild_races": ("human", "dwarf", "elf", "orc", "skaven", "goblin"),
    "guild_classes": ("warrior", "ranger", "mage"),
    "guild_hirelings": ("henchman", "captain"),
    "guild_guards": ("orcs",),
    "quests": ("road-fight",),
}


def overlay(pack: Pack) -> dict[str, dict[str, Any]]:
    """A campaign's own entries, by the section of the Delve's that they join."""
    return {name: getattr(pack, f"guild_{name}") for name in OVERLAID}


def merged(pack: Pack) -> Pack:
    """The cards as a campaign plays and saves them: its own lie among the Delve's."""
    laid = {name: getattr(pack, name) | own for name, own in overlay(pack).items()}
    return pack.model_copy(update=laid | {f"guild_{name}": {} for name in OVERLAID})


def references(pack: Pack) -> Iterator[Reference]:
    for key, race in pack.guild_races.items():
        yield "guild_races", key, "trait", "guild_traits", [race.trait]
        yield "guild_races", key, "schools", "guild_schools", [*race.schools]
    for section in ("guild_traits", "guild_skills", "guild_classes"):
        for key, gift in getattr(pack, section).items():
            yield section, key, "condition", "conditions", [gift.condition]
    for key, calling in pack.guild_classes.items():
        yield "guild_classes", key, "skills", "guild_skills", [*calling.skills]
        yield "guild_classes", key, "items", "items", [*calling.items]
        yield "guild_classes", key, "race", "guild_races", [calling.race]
    for key, school in pack.guild_schools.items():
        yield "guild_schools", key, "spells", "spells", [*school.spells]
        yield "guild_schools", key, "reagent", "items", [school.reagent]
    for key, hireling in pack.guild_hirelings.items():
        yield "guild_hirelings", key, "calling", "guild_classes", [hireling.calling]
        yield "guild_hirelings", key, "races", "guild_races", [*hireling.races]
    for key, place in pack.guild_places.items():
        yield "guild_places", key, "links", "guild_places", [*place.links]
    for key, guards in pack.guild_guards.items():
        yield "guild_guards", key, "quest", "quests", [guards.quest]
        yield "guild_guards", key, "cards", "monster_cards", [*guards.cards]
    for key, tariff in pack.guild_tariffs.items():
        yield "guild_tariffs", key, "potions", "items", [*tariff.potions]


def faults(pack: Pack) -> Iterator[Flaw]:
    whole = merged(pack)
    for section, entry, field, why in delve_checks.faults(whole):
        own = entry in getattr(pack, f"guild_{section}", ())
        yield f"guild_{section}" if own else section, entry, field, why
    for section, keys in NEEDED.items():
        for key in (key for key in keys if key not in getattr(whole, section)):
            yield f"guild_{section.removeprefix('guild_')}", "", "", f"a campaign needs the entry {key}"
    if all(place.savage for place in pack.guild_places.values()):
        yield "guild_places", "", "", "a campaign needs a city"
    for deck in ("campaign", "travel", "city"):
        if not any(card.count for card in pack.guild_cards.values() if card.deck == deck):
            yield "guild_cards", "", "", f"the {deck} deck needs a card"
    travel = [card for card in pack.guild_cards.values() if card.deck == "travel"]
    setback = sum(card.count * card.amount for card in travel if card.effect == "lost")
    if setback >= sum(card.count for card in travel):  # Each card drawn is one stage of the road.
        yield "guild_cards", "", "", "the travel deck loses the party so often that it would never arrive"
