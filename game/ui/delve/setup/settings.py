"""The options that are folded away. To offer another, add a line to its page."""

from collections.abc import Mapping
from typing import NamedTuple

_SWITCH = {"Off": False, "On": True}
_PLACING = {"I place them": "no", "Auto-place": "yes"}
NOTES = {"auto:tiles": "no", "auto:doors": "yes", "auto:furniture": "yes"}  # Kept as notes, not options.


class Setting(NamedTuple):
    key: str
    name: str
    about: str
    offered: Mapping[str, object] = _SWITCH
    needs: str = ""  # It is shown only while this option is on.
    asks: str = ""  # The question, if any other value may be typed.


MORE = (
    Setting(
        "gold",
        "Starting gold",
        "For each fresh hero. With any gold, the party visits the shop first.",
        {"None": 0, "100": 100, "250": 250, "500": 500},
        asks="Gold for each fresh hero",
    ),
    Setting(
        "between",
        "Between levels",
        "What the party gets back on the stairs.",
        {
            "Everything, and a shop": "a",
            "Health": "b",
            "Health and spells": "c",
            "Spells": "d",
            "Nothing": "e",
        },
    ),
    Setting(
        "resurface",
        "Resurfacing",
        "How the party gets out from a lower level.",
        {"At once": "a", "Through new levels": "b", "The way it came": "c"},
    ),
    Setting(
        "wandering",
        "Wandering monsters",
        "The kind that the quest names, if it names one, or always a card from the Monster deck.",
        {"The quest's": "quest", "Drawn": "drawn"},
    ),
    Setting(
        "shortage",
        "Too few figures",
        "When a monster has no figure left: draw another card, or let it enter as others die.",
        {"Redraw": "redraw", "Wait": "wait"},
    ),
    Setting(
        "escaped",
        "Escaped casters",
        "With no room left to flee to, a caster is gone or hides in a secret room. A boss always hides.",
        {"Gone": "gone", "Hides": "hides"},
    ),
    Setting("auto:tiles", "Tiles", "A tile that can lie only one way is always laid for you.", _PLACING),
    Setting("auto:doors", "Doors", "The program leaves room behind each door for what may come.", _PLACING),
    Setting("auto:furniture", "Furniture", "It goes against a wall, away from the door.", _PLACING),
)

OPTIONAL = (
    Setting(
        "guile", "Guile search", "One more search in each room, for chests, maps, magic and secret chambers."
    ),
    Setting("timer", "Timer", "Each level allows so many rounds. When they run out, the quest is given up."),
)

AT_TABLE = (
    Setting(
        "map_only",
        "Keep track of",
        "With the map only, the program runs the decks. You fight on the table, and click the dead.",
        {"The whole game": False, "Map only": True},
    ),
    Setting(
        "boundary",
        "Table size",
        "In squares. The entrance is in the middle of its left edge.",
        {"No limit": "", "36 by 24": "36x24", "48 by 32": "48x32", "72 by 36": "72x36"},
        asks="Table size, as WIDTHxHEIGHT",
    ),
)
