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
    needs: tuple[str, ...] = ()  # It is shown only while one of these options is on.
    asks: str = ""  # The question, if any other value may be typed.
    section: str = ""  # Of the cards, if any entry of it may be picked from a menu.

    def shown(self, values: Mapping[str, object]) -> bool:
        return not self.needs or any(values[option] for option in self.needs)


MORE = (
    Setting(
        "gold",
        "Starting gold",
        "For each new hero. With any gold, the party visits the shop first.",
        {"None": 0, "100": 100, "250": 250, "500": 500},
        asks="Gold for each new hero",
    ),
    Setting(
        "between",
        "Between levels",
        "What the heroes regain each time they take the stairs.",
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
        "Who may surprise a hero as he searches: the quest's own kind, or any from the Monster deck.",
        {"The quest's": "quest", "Drawn": "drawn"},
    ),
    Setting(
        "shortage",
        "Too few figures",
        "Only so many of a monster can be in play. One too many is redrawn, or waits for one to die.",
        {"Redraw": "redraw", "Wait": "wait"},
    ),
    Setting(
        "escaped",
        "Escaped casters",
        "An enemy spellcaster with nowhere to flee is gone, or hides in a secret room. A boss always hides.",
        {"Gone": "gone", "Hides": "hides"},
    ),
    Setting(
        "auto:tiles",
        "Tiles",
        "Each new room and passage. One that can lie only one way is always laid for you.",
        _PLACING,
    ),
    Setting("auto:doors", "Doors", "The program leaves room behind each door for what may come.", _PLACING),
    Setting("auto:furniture", "Furniture", "It goes against a wall, away from the door.", _PLACING),
)

OPTIONAL = (
    Setting(
        "guile", "Guile search", "One more search in each room, for chests, maps, magic and secret chambers."
    ),
    Setting(
        "timer", "Timer", "Each level must be finished within a number of rounds, or the quest is given up."
    ),
    Setting(
        "secret_doors",
        "Secret doors anywhere",
        "Each hero may search any room or passage once, and a roll says what lies beyond the door.",
    ),
    Setting(
        "far_doors",
        "Far doors",
        "A room found behind a secret door has a second door, which leads on.",
        needs=("secret_doors",),
    ),
    Setting("hidden_exit", "Hidden exit", "The last level's stairs are no way out.", needs=("secret_doors",)),
    Setting(
        "events",
        "Events",
        "A die is rolled each round. On a 1 comes a surprise: a trap, a stranger or a mob of monsters.",
    ),
    *(
        setting._replace(needs=("events", "secret_doors"))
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
        setting._replace(needs=("events",))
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
                "How often one event brings another, even if its card does not say so.",
                {"Never": "never", "On a 1 to 3": "maybe", "Always": "always"},
            ),
            Setting(
                "thin_deck",
                "Thin deck",
                "Two fewer monster cards in the deck, unless all of a table is in play.",
            ),
            Setting(
                "local_fights", "Local fights", "A fight holds off events only in its own room or passage."
            ),
            Setting(
                "two_lanterns",
                "Two lanterns",
                "While the first two heroes are apart, a 2 brings an event as well.",
            ),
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
        "With the map only, you fight on your own table, and click each monster that dies.",
        {"The whole game": False, "Map only": True},
    ),
    Setting(
        "boundary",
        "Table size",
        "In squares, so that the dungeon fits. It begins in the middle of the left edge.",
        {"No limit": "", "36 by 24": "36x24", "48 by 32": "48x32", "72 by 36": "72x36"},
        asks="Table size, as WIDTHxHEIGHT",
    ),
)
