"""The town's own words: who a person is, what his dice come to, and what each step asks."""

from fractions import Fraction

from game.rules.delve.wording import dice
from game.rules.guild import hiring
from game.rules.guild.narration import tell_menace
from game.rules.guild.sheets import Sheet
from game.rules.guild.state import MENACE_TO_A_BODY, TAMED, Person
from game.ui.guild.town.desk import Desk

KEYS = (
    ("Enter", "Go on"),
    ("1 to 6", "Hall, town, map, ledger, standings, news"),
    ("Tab, Enter", "Reach and press anything"),
    ("Left, Right", "The next person, or place on the map"),
    ("U, A, I", "In town: usurer, armoury, trainer"),
    ("D, H, V", "In town: builder, healer, tavern"),
    ("Backspace", "Back to the street"),
    ("Page Up, Down", "Turn the page"),
    ("Space", "In the hall: take him, or leave him"),
    ("Z and Y", "Undo and redo"),
    ("B", "The rules"),
    ("Esc", "The menu"),
)
STATS = {
    "ws": "Each point adds a third of an Attack die in melee.",
    "rs": "Each point adds a third of an Attack die with a bow.",
    "st": "Adds a third of an Attack die in melee, and he carries 100 more crowns.",
    "th": "Each point adds half a Defend die.",
    "sp": "Each point adds a square to his Move. It helps Guile.",
    "co": "The higher, the likelier he is to master fear and throw off spells.",
    "in": "Each point adds 1 Mind and room for a spell. It helps Guile.",
    "w": "Each point adds 1 Body. The rules call it Wounds.",
    "fp": "Spent to undo a wound or a bad roll. Each one held costs 10 crowns a turn.",
}
STATS_IN_BRIEF = {
    "ws": "Adds to Attack",
    "rs": "Adds to shooting",
    "st": "Adds to Attack",
    "th": "Adds to Defend",
    "sp": "Adds to Move",
    "co": "Resists fear",
    "in": "Adds to Mind",
    "w": "Adds to Body",
    "fp": "Second chances",
}
MEASURES = {
    "Attack": "The dice that he rolls to strike. Each skull that is not blocked takes 1 Body.",
    "Shoot": "The dice that he rolls with his bow.",
    "Defend": "The dice that he rolls when he is struck. Each shield of his colour blocks a skull.",
    "Move": "The squares that he can walk in a turn.",
    "Body": "The wounds that he can take. At 0 he dies.",
    "Mind": "The dice that he rolls to break free of a spell.",
    "Guile": "The dice that he rolls for a Guile search, if that option is on.",
    "Fate": "The Fate Points that he has left, and his most. One undoes a wound or a bad roll.",
    "Fame": "It grows with each quest that he completes, and draws better hirelings.",
}
ASKED = {
    "create": "Choose a race and a class and spend five points, or take him as he comes.",
    "muster": "Choose who goes, and then where.",
    "road": "Choose a quest here, or travel on.",
    "return": "Stay here for the rest of the turn, or travel first.",
    "pedlar": "A pedlar on the road has potions to sell.",
    "bank": "The usurer is the town's banker. Crowns left with him are safe from thieves.",
    "market": "The armoury, the trainer and the builder are open.",
    "healer": "The healer mends wounds, raises the dead and sells potions.",
    "hiring": "Swords for hire wait in the tavern.",
    "bandits": "Bandits bar the road. Pay, or fight?",
    "living": "The treasury cannot feed every hero. Who is fed first?",
    "defend": "Raiders are at the lair. Choose who meets them.",
}


def move(sheet: Sheet) -> str:
    if not sheet.move_dice:
        return str(sheet.steps)
    return f"{sheet.move_dice}d6" + (f"{sheet.steps:+}" if sheet.steps else "")


def figures(sheet: Sheet) -> dict[str, str]:
    return {
        "Attack": dice(sheet.attack),
        "Shoot": dice(sheet.ranged),
        "Defend": dice(sheet.defend),
        "Move": move(sheet),
        "Body": str(sheet.body),
        "Mind": str(sheet.mind),
        "Guile": str(sheet.guile),
    }


def gain_and_loss(desk: Desk, now: Person, after: Person) -> tuple[str, str]:
    """Those of his figures that would rise, and those that would fall."""
    old, new = desk.sheet(now), desk.sheet(after)
    before, then = figures(old), figures(new)
    gains: list[str] = []
    losses: list[str] = []
    for what, was, would_be in zip(before, _amounts(old), _amounts(new), strict=True):
        if before[what] != then[what]:
            (gains if would_be > was else losses).append(f"{what} {before[what]} → {then[what]}")
    return ", ".join(gains), ", ".join(losses)


def _amounts(sheet: Sheet) -> tuple[float | Fraction, ...]:
    """In the order of `figures`."""
    return sheet.attack, sheet.ranged, sheet.defend, sheet.pace, sheet.body, sheet.mind, sheet.guile


def change(desk: Desk, now: Person, after: Person) -> str:
    """How his dice would differ."""
    return ", ".join(filter(None, gain_and_loss(desk, now, after)))


def menace(pips: int) -> str:
    return tell_menace(pips, pips // MENACE_TO_A_BODY)


def title(desk: Desk, person: Person) -> str:
    if person.rank == TAMED:
        return f"Tamed {desk.name(person.kind)}"
    if person.rank:
        rank = hiring.title(desk.cards, person.rank, desk.s.guilds[person.guild].evil)
        return f"Serves {desk.name(person.employer)}" if desk.name(person.id).startswith(rank) else rank
    return f"{desk.cards.guild_races[person.race].name} {desk.cards.guild_classes[person.calling].name}"


def signed(crowns: int) -> str:
    return f"{crowns:+}".replace("-", "\N{MINUS SIGN}")
