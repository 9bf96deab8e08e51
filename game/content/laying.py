"""Lays one pack's entries over the cards beneath, and gathers every fault on the way."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, get_args

from pydantic import ValidationError

from game.content import castle_checks, delve_checks, events, faults, guild_checks, references
from game.content.faults import MOST_FAULTS, Fault, Flaw, PackError
from game.content.fields import MOST_ENTRIES, MOST_IN_A_PACK, Entry, is_id
from game.content.references import Place
from game.content.schema import CASTLE_SECTIONS, DELVE_SECTIONS, GUILD_SECTIONS, About, Pack
from game.engine.errors import unknown

_HEADINGS = {"pack": "[pack]", "change": "[change.SECTION.ID]", "remove": "[remove]"}


class Laying:
    """`add` each file, then take the cards from `checked`."""

    def __init__(self, under: Pack, usual: Pack, name: str) -> None:
        """`usual` holds what may have been removed by a pack beneath, and is then no fault to name."""
        self._under, self._usual, self._name = under, usual, name
        self.cards = under.model_copy(update={section: dict(entries) for section, entries in under})
        self.faults: list[Fault] = []
        self.about = About()
        self.sources: dict[Place, str] = {}
        self.unread: set[str] = set()  # Ids that may be in what could not be read.
        self._written: dict[Place, Collection[str]] = {}
        self._counts = Counter[str]()
        self._most = MOST_IN_A_PACK if usual.heroes else MOST_ENTRIES  # A save holds every pack's.
        self._removed: set[Place] = set()

    def add(self, file: str, raw: dict[str, Any]) -> None:
        for section, key, fields in self._entries(file, {s: raw[s] for s in raw if s not in _HEADINGS}):
            self._put(file, section, key, fields, fields)
        for section, key, fields in self._entries(file, self._table(file, "change", raw.get("change", {}))):
            if old := self._beneath(file, section, key):
                self._put(file, section, key, _changed(old, fields), fields)
        for section, keys in self._sections(file, self._table(file, "remove", raw.get("remove", {}))):
            self._remove(file, section, [keys] if isinstance(keys, str) else keys)
        if "pack" in raw:
            self.about = self._validated(About, raw["pack"], file, "pack", "") or About()

    def checked(self) -> Pack:
        if self._removed:
            references.tidy(self.cards, self._written)
        for section, key, field, why in islice(self._flaws(), MOST_FAULTS):
            self.faults.append(Fault(self.sources.get((section, key), self._name), section, key, field, why))
        if self.faults:
            raise PackError(list(dict.fromkeys(self.faults))[:MOST_FAULTS])
        return self.cards

    def fault(self, *fault: str) -> None:
        self.faults.append(Fault(*fault))
        if len(self.faults) >= MOST_FAULTS:
            raise PackError(self.faults)

    def _table(self, file: str, heading: str, raw: object) -> dict[str, Any]:
        if isinstance(raw, dict):
            return raw
        form = _HEADINGS.get(heading, f"[{heading}.ID]")
        self.fault(file, heading, "", "", f"write it under the heading {form}")
        return {}

    def _sections(self, file: str, raw: dict[str, Any]) -> Iterator[tuple[str, Any]]:
        for section, entries in raw.items():
            if section not in Pack.model_fields:
                self.unread.update(entries if isinstance(entries, dict) else ())
                why = unknown("section", section[:60], [*Pack.model_fields, *_HEADINGS])
                self.fault(file, section[:60], "", "", why)
            elif isinstance(entries, dict | list) and len(entries) > MOST_ENTRIES:
                raise PackError([*self.faults, Fault(file, *_too_many(section))])
            else:
                yield section, entries

    def _entries(self, file: str, raw: dict[str, Any]) -> Iterator[tuple[str, str, dict[str, Any]]]:
        for section, entries in self._sections(file, raw):
            for key, fields in self._table(file, section, entries).items():
                if not isinstance(fields, dict):
                    self.fault(file, section, key[:60], "", f"write it under the heading [{section}.ID]")
                elif self._claim(file, section, key):
                    yield section, key, fields

    def _claim(self, file: str, section: str, key: str) -> bool:
        if not is_id(key):
            self.fault(file, section, key[:60], "", faults.ID_FORM)
        elif other := self.sources.get((section, key)):
            self.fault(file, "", "", "", f"{section}.{key} is also in {other}; keep one")
        else:
            self.sources[section, key] = file
            return True
        return False

    def _beneath(self, file: str, section: str, key: str) -> Entry | None:
        entries: dict[str, Entry] = getattr(self._under, section)
        if key not in entries and key not in getattr(self._usual, section):
            self.fault(file, section, key, "", unknown("entry", key, entries))
        return entries.get(key)

    def _remove(self, file: str, section: str, keys: object) -> None:
        if not (isinstance(keys, list) and all(isinstance(key, str) for key in keys)):
            self.fault(
                file, "remove", section, "", f'list the ids, as in [remove] {section} = ["one", "two"]'
            )
            return
        for key in dict.fromkeys(key.lower() for key in keys):
            if self._claim(file, section, key) and self._beneath(file, section, key):
                del getattr(self.cards, section)[key]
                self._removed.add((section, key))

    def _put(self, file: str, section: str, key: str, fields: dict[str, Any], own: Collection[str]) -> None:
        entries, model = getattr(self.cards, section), get_args(Pack.model_fields[section].annotation)[1]
        self._written[section, key] = own
        self._counts[section] += 1
        if self._counts[section] > self._most:
            raise PackError([*self.faults, Fault(file, *_too_many(section))])
        if not (entry := self._validated(model, fields, file, section, key)):
            self.unread.add(key)
            return
        entries[key] = entry

    def _validated(self, model: type[Entry], raw: Any, file: str, section: str, key: str) -> Any:
        """Failing that, the entry without its faulty fields, so that the rest can be checked."""
        try:
            return _in_any_case(model, raw)
        except ValidationError as error:
            for field, why in faults.of_entry(model, raw, error):
                self.fault(file, section, key, field, why)
            bad = {found["loc"][0] for found in error.errors() if found["loc"]}
        with suppress(ValidationError):
            if isinstance(raw, dict):
                named = {"name": key} if "name" in bad and "name" in model.model_fields else {}
                return model.model_validate({field: raw[field] for field in raw if field not in bad} | named)
        return None

    def _flaws(self) -> Iterator[Flaw]:
        yield from (_too_many(section) for section, entries in self.cards if len(entries) > MOST_ENTRIES)
        for found in references.dangling(self.cards):
            if not (found.name in self.unread or (found.noun == "element" and self.unread)):
                yield found.section, found.entry, found.field, self._why_missing(found)
        for section, key, field, why in self._disagreements():
            if key or not self.unread:  # A whole deck cannot be judged while some of it is unread.
                yield section, key, field, why

    def _why_missing(self, found: references.Dangling) -> str:
        place, fix = (references.section_of(found.noun), found.name), "name another here, or keep it"
        if place in self._removed:
            return f"{found.name!r} is removed by {self.sources[place]}; {fix}"
        if found.name in references.known(self._under, found.noun):
            return f"{found.name!r} goes with a removal; {fix}"
        cards = guild_checks.merged(self.cards) if found.section in GUILD_SECTIONS else self.cards
        return unknown(found.noun, found.name, references.known(cards, found.noun))

    def _disagreements(self) -> Iterator[Flaw]:
        pack = self.cards
        # A save holds the sections of one game only.
        held = {section for each in (self._under, pack) for section, entries in each if entries}
        if held & CASTLE_SECTIONS:
            yield from castle_checks.faults(pack)
        if held & DELVE_SECTIONS or not held:
            yield from delve_checks.faults(pack)
            yield from events.faults(pack)
        # A pack that leaves the campaign's cards alone is held to them only when a campaign begins.
        if any(section in GUILD_SECTIONS for section, _ in self.sources):
            yield from guild_checks.faults(pack)
        for section in ("heroes", "quests"):
            if getattr(self._under, section) and not getattr(pack, section):
                yield section, "", "", "none is left; keep one, or add one"


def _too_many(section: str) -> Flaw:
    why = f"it takes at most {MOST_IN_A_PACK} entries from a pack, and {MOST_ENTRIES} in all"
    return section, "", "", why


def _in_any_case(model: type[Entry], raw: Any) -> Entry:
    """A choice or a picture's name that is refused is tried again in small letters."""
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        for found in error.errors():
            *path, last = faults.path_to(raw, found) or [""]
            if last != "" and (found["type"] == "literal_error" or last == "art"):
                holder = raw
                for step in path:
                    holder = holder[step]
                if isinstance(found["input"], str) and holder[last] == found["input"]:
                    holder[last] = found["input"].lower()
    return model.model_validate(raw)


def _changed(old: Entry, fields: dict[str, Any]) -> dict[str, Any]:
    def merged(under: Any, over: Any) -> Any:
        if isinstance(under, dict) and isinstance(over, dict):
            return under | {key: merged(under.get(key), value) for key, value in over.items()}
        return over

    # A room's shape is given by one or the other.
    reshaped = {"size", "rows"} if fields.keys() & {"size", "rows"} else None
    return dict(merged(old.model_dump(mode="json", exclude_unset=True, exclude=reshaped), fields))
