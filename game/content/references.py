"""The names that entries give to each other, and what becomes of an entry when one is removed."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from pydantic import ValidationError

from game.content import castle_checks, delve_checks, events, guild_checks
from game.content.faults import Reference
from game.content.fields import Entry
from game.content.schema import Pack

Place = tuple[str, str]  # A section and an entry of it.


class Dangling(NamedTuple):
    """A name that nothing has."""

    section: str
    entry: str
    field: str
    noun: str  # The kind of thing that it should name.
    name: str


# Fields that an entry can do without. With any other, the entry goes too.
_SPARE = {
    "heroes": ("items", "only_weapons", "elements"),
    "monsters": ("figure", "spells"),
    "monster_cards": ("monsters",),
    "chaos_spells": ("summons",),
    "items": ("bane", "like"),
    "furnishings": ("contents.prop",),
    "rooms": ("contents.prop", "features.prop", "monsters_near", "furnishing"),
    "event_tables": ("columns", "printed", "collapse"),
    "guild_races": ("schools",),
    "guild_classes": ("skills", "items"),
    "guild_schools": ("spells",),
    "guild_guards": ("cards",),
    "guild_tariffs": ("potions",),
    "quests": (
        *("wandering", "only_monsters", "event_table", "characters", "prizes.items", "prizes.table"),
        *("objectives.spawns", "objectives.drops", "objectives.source"),
    ),
}
_ROLLED_ON = ("table", "columns")  # A die picks from these, so they keep their length.
_NEVER_EMPTY = ("only_monsters", "summons")  # With these empty, the entry would be another thing.


def section_of(noun: str) -> str:
    return noun if noun in Pack.model_fields else f"{noun.lower().replace(' ', '_')}s"


def known(pack: Pack, noun: str) -> Collection[str]:
    if noun == "element":
        return {spell.element for spell in pack.spells.values()}
    entries: dict[str, Entry] = getattr(pack, section_of(noun))
    return entries


def dangling(pack: Pack) -> Iterator[Dangling]:
    yield from _among(pack, _references(pack))
    # A campaign's entries may name each other too.
    campaign = guild_checks.merged(pack)
    for found in _among(campaign, _references(Pack().model_copy(update=guild_checks.overlay(pack)))):
        yield found._replace(section=f"guild_{found.section}")
    yield from _among(campaign, guild_checks.references(pack))


def _among(cards: Pack, references: Iterable[Reference]) -> Iterator[Dangling]:
    ids = cache(partial(known, cards))
    for section, key, field, noun, names in references:
        if any(names):
            missing = (name for name in dict.fromkeys(names) if name and name not in ids(noun))
            yield from (Dangling(section, key, field, noun, name) for name in missing)


def _references(pack: Pack) -> Iterator[Reference]:
    yield from delve_checks.references(pack)
    yield from events.references(pack)
    yield from castle_checks.references(pack)


def tidy(pack: Pack, written: dict[Place, Collection[str]]) -> None:
    """Cut what is gone out of the entries that name it, but for the fields that the top pack wrote."""
    changed = True
    while changed:
        changed = False
        for section, key, field, _, name in list(dangling(pack)):
            entries = getattr(pack, section)
            if key not in entries or field.partition(".")[0] in written.get((section, key), ()):
                continue
            if rest := field in _spare(section) and _without(entries[key], field, name):
                changed |= rest != entries[key]
                entries[key] = rest
            elif (section, key) not in written:
                del entries[key]
                changed = True


def _spare(section: str) -> tuple[str, ...]:
    return _SPARE.get(section) or _SPARE.get(section.removeprefix("guild_"), ())


def _without(entry: Entry, field: str, name: str) -> Entry | None:
    """None if the entry cannot do without that name."""
    outer, _, inner = field.partition(".")
    raw = entry.model_dump(mode="json", exclude_unset=True) | entry.model_dump(mode="json", include={outer})
    if not inner:
        _cut(raw, outer, name)
        if outer in _NEVER_EMPTY and not any(raw[outer]):
            return None
    elif inner in ("prop", "items"):  # A piece of furniture, or a prize, goes whole.
        raw[outer] = [part for part in raw[outer] if name not in _listed(part.get(inner))]
    else:
        for part in raw[outer]:
            _cut(part, inner, name)
    try:
        rest = type(entry).model_validate(raw)
    except ValidationError:
        return None
    return None if getattr(rest, outer) == name else rest  # It may be the field's default.


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _cut(raw: dict[str, Any], field: str, name: str) -> None:
    def rest(items: list[Any]) -> list[Any]:
        if any(isinstance(item, list) for item in items):
            return [rest(item) for item in items]
        others = [item for item in items if item != name]
        if field == "spawns":
            return ["" if item == name else item for item in items]
        if field in _ROLLED_ON and others:
            return [others[n % len(others)] if item == name else item for n, item in enumerate(items)]
        return others

    if isinstance(raw.get(field), list):
        raw[field] = rest(raw[field])
    elif raw.get(field) == name:
        del raw[field]
