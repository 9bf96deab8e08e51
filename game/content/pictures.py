"""Where a pack keeps its pictures: `monsters/troll.png` shows `[monsters.troll]`."""

from pathlib import Path

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
# Each section that may have pictures, and the folder of the built-in art that they stand in for.
ART = {
    "heroes": "figures",
    "mercenaries": "figures",
    "monsters": "figures",
    "items": "items",
    "spells": "spells",
    "chaos_spells": "spells",
    "events": "events",
    "quests": "quests",
    "castle_heroes": "figures",
    "castle_monsters": "figures",
}


def place(folder: Path, section: str, key: str) -> Path:
    """Where to write an entry's picture."""
    return folder / section / f"{key}.png"
