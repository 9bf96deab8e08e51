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
        "carried": [
            None if key in s.fallen else {"gold": s.kits[key].gold, "items": list(s.kits[key].items)}
            for key in heroes
        ],
    }
