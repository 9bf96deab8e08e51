"""The pages of each form. To offer another field of the schema, add a line."""

from collections.abc import Mapping, Sequence

from game.content.quests import MOST_LEVELS, Objective, Prize
from game.content.reading import Raw
from game.content.schema import Pack
from game.rules.delve.wording import the
from game.rules.telling import plural
from game.ui.workshop import offers
from game.ui.workshop.chooser import Offer
from game.ui.workshop.parts import Count, Faces, OneOf, Part, Pick, Prose, Several, Switch, Words
from game.ui.workshop.portraits import Portrait
from game.ui.workshop.slips import Slips
from game.ui.workshop.tables import Columns, Kind

Pages = Mapping[str, Sequence[Part]]

_NAME = Words("name", "Name", "What it is called")
_FIGURE = (
    _NAME,
    Prose("text", "Card text", "A line for its card"),
    Portrait("picture", "Portrait", drawers=("figures",)),
)
_BODY = Count("body", "Body", "Points of life. Each hit takes one away.", icon="body")
_DEFEND = Count("defend", "Defend dice", "Rolled to block the hits of each blow.", icon="defend")
_MIND = Count("mind", "Mind", "Dice to shake off a spell.", icon="mind")
_LEVELS = {str(level): level for level in range(1, MOST_LEVELS + 1)}

HERO: Pages = {
    "The hero": (
        *_FIGURE,
        _BODY,
        _DEFEND,
        _MIND,
        Count("guile", "Guile", "Dice for searching, with Guile search on.", icon="guile"),
        Several(
            "items", "Starts with", "His weapon sets his Attack dice.", offers=offers.items, empty="Nothing"
        ),
        Several(
            "elements",
            "Spells",
            "He knows every spell of these elements. Before a game he may swap them for others.",
            offers=offers.elements,
            empty="None",
        ),
    ),
    "Skills and limits": (
        Several("only_weapons", "May wield", offers=offers.weapons, empty="Any weapon", optional=True),
        Switch("armour", "Wears armour", "If no, he may wear a magic cloak instead."),
        Switch("disarms", "Disarms traps", "If yes, he needs no tools, like the Dwarf."),
        Count("strength", "Strength", "Added to a die when an event tests it.", icon="strength"),
        Count("toughness", "Toughness", "Lessens the wounds of some events.", icon="armour"),
        Count("initiative", "Initiative", "Added to a die when an event tests it.", icon="agility"),
        Switch("miner", "Miner", "If yes, he digs best with the Dwarf Pick.", icon="dig"),
    ),
}

MONSTER: Pages = {
    "The monster": (
        *_FIGURE,
        _BODY,
        Count("move", "Move", "Squares in a turn.", icon="move"),
        Count("attack", "Attack dice", "Rolled to strike a hero beside it.", icon="attack"),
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
        Switch("undead", "Undead", "If yes, it cannot be put to sleep."),
        Switch("caster", "Casts spells", "If yes, from the Chaos spell deck."),
        Several(
            "spells",
            "Spells",
            offers=offers.chaos_spells,
            empty="One to six, drawn at random",
            when=lambda m: m["caster"],
        ),
        Pick(
            "figure",
            "Shares figures",
            "If it shares, it counts against the other monster's limit of figures in play.",
            offers=offers.monsters,
            empty="With no other",
        ),
        Count(
            "points",
            "Points as a guard",
            "Its cost to a secret chamber. At zero it guards none.",
        ),
    ),
}


def _objective(cards: Pack, slip: Raw) -> Offer:
    told = [f"On level {slip['level']}" if slip["level"] else "On the last level"]
    if item := slip["item"]:
        return Offer(f"Bring out {the(cards.items[item].name)}", f"items/{item}", f"{told[0]}.")
    if slip["body_per_hero"]:
        told.append(f"+{slip['body_per_hero']} Body a hero")
    if slip["loot"]:
        told.append(plural(slip["loot"], "treasure card"))
    if drops := [cards.items[key].name for key in slip["drops"]]:
        told.append(f"drops {', '.join(drops)}")
    if spawns := [cards.monsters[key].name for key in dict.fromkeys(slip["spawns"] or ()) if key]:
        told.append(f"spawns {', '.join(spawns)}")
    if boss := slip["monster"]:
        return Offer(f"Slay {the(cards.monsters[boss].name)}", f"figures/{boss}", f"{'; '.join(told)}.")
    return Offer("Slay a guardian", "cards/monster", f"{'; '.join(told)}.")


def _prize(cards: Pack, slip: Raw) -> Offer:
    told = [f"{slip['gold']} gold"] if slip["gold"] else []
    told += [cards.items[key].name for key in slip["items"]]
    if slip["table"]:
        told.append(f"{plural(slip['rolls'], 'roll')} for an item")
    shown = next((f"items/{key}" for key in slip["items"] or slip["table"] or ()), "icons/gold")
    return Offer(slip["name"] or "A prize", shown, f"{', '.join(told) or 'Nothing yet'}.")


def _too_deep(quest: Raw, level: int | None) -> str:
    levels = min(quest["levels"]) if isinstance(quest["levels"], list) else quest["levels"]
    if level and level > levels:
        return f"The quest is sure of only {plural(levels, 'level')}. Raise Levels, under The dungeon."
    return ""


def _fought(slip: Raw) -> bool:
    return not slip["item"]


_BOSS = Pick("monster", "The boss", offers=offers.monsters, when=lambda slip: slip["monster"])
_ITEM = Pick(
    "item", "The item", "One that cannot be used up.", offers=offers.lasting, when=lambda slip: slip["item"]
)
_OBJECTIVES = Slips(
    "objectives",
    "Objectives",
    "A guardian is a boss drawn from the Monster deck. With no objective, reaching the stairs wins.",
    model=Objective,
    starts={"A boss": _BOSS, "An item": _ITEM, "A guardian": {}},
    summary=_objective,
    parts=(
        _BOSS,
        _ITEM,
        OneOf("level", "On level", offered={"The last": None, **_LEVELS}, why_not=_too_deep),
        Count("body_per_hero", "Body per hero", "Added to its Body for each hero.", when=_fought),
        Count("loot", "Treasure cards", "Found on its corpse.", when=_fought),
        Several("drops", "Drops", offers=offers.items, empty="Nothing", when=_fought),
        Faces(
            "spawns",
            "Spawns",
            "Each round while it lives, a die is rolled for one of these to appear.",
            offers=offers.monsters,
            empty="Nothing",
            gaps=True,
            when=_fought,
        ),
        Pick(
            "source",
            "They come from",
            "From furniture, they come only while a hero is in its room.",
            offers=offers.furniture,
            empty="The boss",
            when=lambda slip: slip["spawns"] or slip["source"],
        ),
    ),
)
_PRIZES = Slips(
    "prizes",
    "Prizes",
    "Each survivor picks one of the prizes. What a boss drops is set under Objectives.",
    model=Prize,
    starts={"A prize": {"name": "A gift"}},
    summary=_prize,
    parts=(
        _NAME,
        Prose("text", "Card text", "A line for its card"),
        Count("gold", "Gold", icon="gold", step=50),
        Several("items", "Items", offers=offers.items, empty="None"),
        Faces("table", "Rolled for", "An item for each face of a die.", offers=offers.items, empty="No roll"),
        Count("rolls", "Rolls", when=lambda slip: slip["table"]),
    ),
)

QUEST: Pages = {
    "The dungeon": (
        _NAME,
        Prose("text", "Briefing", "What the party is told"),
        Portrait("picture", "Emblem", drawers=("quests", "events", "figures", "items")),
        OneOf("levels", "Levels", offered={**_LEVELS, "By a die": [1, 2, 2, 3, 3, 4]}),
        Faces(
            "levels",
            "By a die",
            offers=offers.numbers(),
            when=lambda quest: isinstance(quest["levels"], list),
        ),
        Count("rooms", "Rooms a level", "The set-up page can change it."),
        Switch("any_depth", "Any depth", "If yes, the player picks how many levels."),
        Switch("plain_rooms", "Plain rooms only", "If yes, no crypt, library or the like."),
        Switch("clear", "Must be cleared", "If yes, leave no room shut, no foe alive."),
    ),
    "Objectives": (_OBJECTIVES,),
    "Monsters and events": (
        Several(
            "only_monsters",
            "Monster deck",
            "The quest uses only the cards of these monsters.",
            offers=offers.monsters,
            empty="Every card",
        ),
        Pick(
            "wandering",
            "Wandering",
            "The monster that may surprise a hero who searches for treasure.",
            offers=offers.monsters,
            empty="Drawn from the deck each time",
        ),
        Count("noise", "Noise", "A search also brings it on a roll of this or less."),
        Switch("every_monster", "No mercy", "If yes, even a lone hero meets every card."),
        Pick(
            "event_table",
            "Event table",
            "The surprises that the dungeon springs, when Events are on.",
            offers=offers.event_tables,
            empty="The usual one for each level",
        ),
        Several(
            "characters",
            "Characters",
            "Monsters that may turn up as an event of their own.",
            offers=offers.monsters,
            empty="None",
        ),
        Count("dungeon_level", "Dungeon level", "How deep it starts. Deeper events are harder."),
    ),
    "Rewards": (
        Count("reward", "Gold each", "Paid to each survivor.", icon="gold", step=50),
        Count(
            "bounty",
            "Bounty",
            "Gold, times a die, for each head of one monster.",
            icon="skull",
            step=5,
        ),
        Switch("hand_back", "Items go back", "If yes, quest items are given up at the end."),
        _PRIZES,
    ),
}

EVENT_TABLE: Pages = {
    "The table": (_NAME, Kind("method", "Kind"), Columns("columns", "Events")),
    "More": (
        Prose("text", "Note", "What it is for"),
        Several(
            "printed",
            "Own cards",
            "Events that have a card of their own in the deck, besides those of the table.",
            offers=offers.events,
            empty="None",
        ),
        Pick(
            "collapse",
            "In the collapse",
            "The event that waits for whoever enters a collapsed passage.",
            offers=offers.events,
            empty="Nothing",
        ),
        Several(
            "levels",
            "Usual at levels",
            "Every quest uses it at these depths, unless it names another table.",
            offers=offers.numbers(6),
            empty="None: only where a quest names it",
        ),
    ),
}
