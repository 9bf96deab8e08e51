"""The pages of each form. To offer another field of the schema, add a line."""

from collections.abc import Mapping, Sequence

from game.content.quests import MOST_LEVELS, Objective, Prize
from game.content.schema import Pack
from game.rules.telling import plural
from game.ui.tiles.store import Raw
from game.ui.workshop import offers
from game.ui.workshop.chooser import Offer
from game.ui.workshop.parts import Count, Faces, OneOf, Part, Pick, Several, Switch, Words
from game.ui.workshop.portraits import Portrait
from game.ui.workshop.slips import Slips
from game.ui.workshop.tables import Columns, Kind

Pages = Mapping[str, Sequence[Part]]

_NAME = Words("name", "Name", "What it is called")
_FIGURE = (
    _NAME,
    Words("text", "Card text", "A line for its card"),
    Portrait("picture", "Portrait", drawers=("figures",)),
)
_BODY = Count("body", "Body", "The wounds that it takes to kill.", icon="body")
_DEFEND = Count("defend", "Defend dice", "Rolled against each blow.", icon="defend")
_MIND = Count("mind", "Mind", "Dice to shake off a spell.", icon="mind")
_LEVELS = {str(level): level for level in range(1, MOST_LEVELS + 1)}

HERO: Pages = {
    "The hero": (
        *_FIGURE,
        _BODY,
        _DEFEND,
        _MIND,
        Count("guile", "Guile", "Dice for a Guile search.", icon="guile"),
        Several(
            "items", "Starts with", "His Attack dice are his weapon's.", offers=offers.items, empty="Nothing"
        ),
        Several(
            "elements", "Spells", "He picks as many elements as this.", offers=offers.elements, empty="None"
        ),
    ),
    "Skills and limits": (
        Several("only_weapons", "May wield", offers=offers.weapons, empty="Any weapon", optional=True),
        Switch("armour", "Wears armour", "Without it, he may wear a cloak."),
        Switch("disarms", "Disarms traps", "Without tools, as the Dwarf does."),
        Count("strength", "Strength", "For the checks of events.", icon="strength"),
        Count("toughness", "Toughness", "For the checks of events.", icon="armour"),
        Count("initiative", "Initiative", "For the checks of events.", icon="agility"),
        Switch("miner", "Miner", "He gets the best from a dwarf pick.", icon="dig"),
    ),
}

MONSTER: Pages = {
    "The monster": (
        *_FIGURE,
        _BODY,
        Count("move", "Move", "In squares.", icon="move"),
        Count("attack", "Attack dice", "Hand to hand.", icon="attack"),
        _DEFEND,
        Count("shoots", "Shoots with", "Attack dice at a distance.", icon="target"),
        _MIND,
        Count("copies", "In the deck", "Copies of its Monster card. A boss needs none.", icon="copy"),
        Count(
            "figures",
            "Figures",
            "How many can be in play at once.",
            icon="skull",
            when=lambda m: not m["figure"],
        ),
    ),
    "Magic and more": (
        Switch("undead", "Undead", "It cannot be put to sleep."),
        Switch("caster", "Casts spells", "From the Chaos deck."),
        Several(
            "spells",
            "Spells",
            offers=offers.chaos_spells,
            empty="A d6 of drawn cards",
            when=lambda m: m["caster"],
        ),
        Pick("figure", "Uses figures of", "The two share them.", offers=offers.monsters, empty="Its own"),
        Count("points", "Cost as a minion", "In a secret chamber. With 0 it is never one."),
    ),
}


def _objective(cards: Pack, slip: Raw) -> Offer:
    told = [f"On level {slip['level']}" if slip["level"] else "On the last level"]
    if item := slip["item"]:
        return Offer(f"Bring out the {cards.items[item].name}", f"items/{item}", f"{told[0]}.")
    told += [f"+{slip['body_per_hero']} Body a hero"] * bool(slip["body_per_hero"])
    told += [plural(slip["loot"], "treasure card")] * bool(slip["loot"])
    told += [f"drops the {cards.items[key].name}" for key in slip["drops"]]
    told += [f"raises the {cards.monsters[key].name}" for key in dict.fromkeys(slip["spawns"] or ()) if key]
    name = f"Slay the {cards.monsters[boss].name}" if (boss := slip["monster"]) else "Slay a guardian"
    return Offer(name, f"figures/{boss}" if boss else "cards/monster", f"{'; '.join(told)}.")


def _prize(cards: Pack, slip: Raw) -> Offer:
    told = [f"{slip['gold']} gold"] * bool(slip["gold"]) + [cards.items[key].name for key in slip["items"]]
    told += [f"{plural(slip['rolls'], 'roll')} for an item"] * bool(slip["table"])
    shown = next((f"items/{key}" for key in slip["items"] or slip["table"] or ()), "icons/gold")
    return Offer(slip["name"] or "A prize", shown, f"{', '.join(told) or 'Nothing yet'}.")


def _fought(slip: Raw) -> bool:
    return not slip["item"]


_BOSS = Pick("monster", "The boss", offers=offers.monsters, when=lambda slip: slip["monster"])
_ITEM = Pick(
    "item", "The item", "One that cannot be used up.", offers=offers.lasting, when=lambda slip: slip["item"]
)
_OBJECTIVES = Slips(
    "objectives",
    "Objectives",
    "With none, the party has only to reach the stairs. A guardian is drawn from the Monster deck.",
    model=Objective,
    starts={"A boss": _BOSS, "An item": _ITEM, "A guardian": {}},
    summary=_objective,
    parts=(
        _BOSS,
        _ITEM,
        OneOf("level", "On level", offered={"The last": None, **_LEVELS}),
        Count("body_per_hero", "Body per hero", "Added to its Body for each hero.", when=_fought),
        Count("loot", "Treasure cards", "Found on its corpse.", when=_fought),
        Several("drops", "Drops", offers=offers.items, empty="Nothing", when=_fought),
        Faces(
            "spawns",
            "Spawns",
            "A d6 is rolled each round while it lives.",
            offers=offers.monsters,
            empty="Nothing",
            gaps=True,
            when=_fought,
        ),
        Pick(
            "source",
            "They come from",
            "Then only while a hero is in its room.",
            offers=offers.furniture,
            empty="The boss",
            when=lambda slip: slip["spawns"] or slip["source"],
        ),
    ),
)
_PRIZES = Slips(
    "prizes",
    "Prizes",
    "Each survivor picks one of the prizes.",
    model=Prize,
    starts={"A prize": {"name": "A gift"}},
    summary=_prize,
    parts=(
        _NAME,
        Words("text", "Card text", "A line for its card"),
        Count("gold", "Gold", icon="gold", step=50),
        Several("items", "Items", offers=offers.items, empty="None"),
        Faces("table", "Rolled for", "An item for each face of a d6.", offers=offers.items, empty="No roll"),
        Count("rolls", "Rolls", when=lambda slip: slip["table"]),
    ),
)

QUEST: Pages = {
    "The dungeon": (
        _NAME,
        Words("text", "Briefing", "What the party is told"),
        Portrait("picture", "Emblem", drawers=("quests", "events", "figures", "items")),
        OneOf("levels", "Levels", offered={**_LEVELS, "By a d6": [1, 2, 2, 3, 3, 4]}),
        Faces(
            "levels", "By a d6", offers=offers.numbers(), when=lambda quest: isinstance(quest["levels"], list)
        ),
        Count("rooms", "Rooms a level", "The set-up page can change it."),
        Switch("any_depth", "Any depth", "The player may choose the number of levels."),
        Switch("plain_rooms", "Plain rooms only", "Cells, chambers, cellars and vaults."),
        Switch("clear", "Must be cleared", "Every room must be opened, and every monster killed."),
    ),
    "Objectives": (_OBJECTIVES,),
    "Monsters and events": (
        Several(
            "only_monsters",
            "Monster deck",
            "Only these monsters' cards.",
            offers=offers.monsters,
            empty="Every card",
        ),
        Pick(
            "wandering", "Wandering", "The wandering monster.", offers=offers.monsters, empty="A drawn card"
        ),
        Count("noise", "Noise", "A treasure search brings a wanderer on a d6 of this or less."),
        Switch("every_monster", "No mercy", "Even a lone hero meets every card."),
        Pick(
            "event_table",
            "Event table",
            "When events are on.",
            offers=offers.event_tables,
            empty="The dungeon level's",
        ),
        Several(
            "characters",
            "Characters",
            "Each has a card in the event deck.",
            offers=offers.monsters,
            empty="None",
        ),
        Count("dungeon_level", "Dungeon level", "Of its first level. Deeper ones have harder events."),
    ),
    "Rewards": (
        Count("reward", "Gold each", "For each survivor.", icon="gold", step=50),
        Count(
            "bounty",
            "Bounty",
            "A monster is drawn, and each kill pays this times a d6.",
            icon="skull",
            step=5,
        ),
        Switch("hand_back", "Items go back", "The quest's items are given up at the end."),
        _PRIZES,
    ),
}

EVENT_TABLE: Pages = {
    "The table": (_NAME, Kind("method", "Kind"), Columns("columns", "Events")),
    "More": (
        Words("text", "Note", "What it is for"),
        Several(
            "printed", "Own cards", "Events with a card of their own.", offers=offers.events, empty="None"
        ),
        Pick(
            "collapse",
            "In the collapse",
            "What waits in the collapsed passage.",
            offers=offers.events,
            empty="Nothing",
        ),
        Several(
            "levels",
            "Usual at levels",
            "It becomes the usual table of these dungeon levels.",
            offers=offers.numbers(6),
            empty="None: a quest names it",
        ),
    ),
}
