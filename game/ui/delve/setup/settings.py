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
    section: str = ""  # Of the cards, if any entry of it may be picked from a menu.
    or_needs: str = ""  # It is shown while this option is on, too.

    def shown(self, values: Mapping[str, object]) -> bool:
        return bool(not self.needs or values[self.needs] or values.get(self.or_needs))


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
    Setting(
        "secret_doors",
        "Secret doors anywhere",
        "Each hero may search any room or passage once, and a roll says what lies beyond the door.",
    ),
    Setting(
        "far_doors", "Far doors", "An unused room found this way has another door.", needs="secret_doors"
    ),
    Setting("hidden_exit", "Hidden exit", "The last level's stairs are no way out.", needs="secret_doors"),
    Setting("events", "Events", "A power roll opens each round, and a 1 draws a trap, a stranger or a mob."),
    *(
        setting._replace(needs="events", or_needs="secret_doors")
        for setting in (
            Setting(
                "dungeon_level",
                "Dungeon level",
                "How nasty events and secret traps are. Each staircase adds 1.",
                {"The quest's": None, **{str(level): level for level in range(1, 7)}},
            ),
            Setting(
                "wounds",
                "Wounds to a point of Body",
                "Events and secret traps deal wounds, which no Defend dice stop.",
                {"2: harsh": 2, "3: usual": 3, "4: gentle": 4},
            ),
        )
    ),
    *(
        setting._replace(needs="events")
        for setting in (
            Setting(
                "event_table",
                "Event table",
                "Which events can come.",
                {"By level": None},
                section="event_tables",
            ),
            Setting(
                "event_method",
                "Drawing from it",
                "Whether every event of the table comes once before any repeats, or only some can come.",
                {"All of them": "paired", "Eight": "simple", "Nine": "nine", "Twelve": "twelve"},
            ),
            Setting(
                "chained",
                "Chained events",
                "Whether an event that does not call for another draws one anyway.",
                {"Never": "never", "On a 1 to 3": "maybe", "Always": "always"},
            ),
            Setting(
                "thin_deck",
                "Thin deck",
                "Two fewer monster cards in the deck, unless all of a table is in play.",
            ),
            Setting("local_fights", "Local fights", "A fight holds off events only on its own section."),
            Setting("two_lanterns", "Two lanterns", "While the first two heroes are apart, a 2 draws too."),
            Setting("deep_mobs", "Deep mobs", "Below level 1, every mob has one more Monster card."),
            Setting(
                "deep_events",
                "Deep events",
                "Below level 1, a fight can draw traps and strangers, not only more monsters.",
            ),
            Setting("rich_depths", "Rich depths", "The gold that events give and take grows with the level."),
        )
    ),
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
