"""HQ-27: the party that goes on to the next quest."""

from typing import Any

from game.rules.delve.state import Delve


def next_party(s: Delve, options: dict[str, Any]) -> dict[str, Any]:
    """Options for a new Delve, given a finished one and those that it began with.

    Survivors keep their names and goods. A fresh hero of the same kind takes each dead one's place.
    """
    heroes = [key for key, kit in s.kits.items() if not kit.employer]
    names = [*options.get("names", ()), *[""] * len(heroes)]
    return {
        "heroes": [s.anyone(key).kind for key in heroes],
        "names": ["" if key in s.fallen else name for key, name in zip(heroes, names, strict=False)],
        "elements": list(options.get("elements", ())),
        "carried": [None if key in s.fallen else goods(s, key) for key in heroes],
    }


def goods(s: Delve, hero: str) -> dict[str, Any]:
    """The fields of `Goods`."""
    lasting = {
        "conditions": [held for held in s.anyone(hero).conditions if s.marked("lingers", held)],
        "met": [event for mark, event, who in s.marks if (mark, who) == ("met", hero)],
    }
    kit = s.kits[hero]
    return {"gold": kit.gold, "items": list(kit.items)} | {key: row for key, row in lasting.items() if row}
