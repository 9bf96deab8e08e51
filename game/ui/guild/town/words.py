"""The town's own words: who a person is, what his dice come to, and what each step asks."""

from game.rules.guild import hiring
from game.rules.guild.sheets import Sheet
from game.rules.guild.state import TAMED, Person
from game.ui.delve.words import dice as dice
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
    "ws": "Each point is a third of a melee die.",
    "rs": "Each point is a third of a ranged die.",
    "st": "A third of a melee die, and 100 more crowns carried.",
    "th": "Each point is half a Defend die.",
    "sp": "A square more of movement, and toward Guile.",
    "co": "Tested against fear and lasting spells.",
    "in": "Mind, spells known, and toward Guile.",
    "w": "Each point is one Body.",
    "fp": "Fate undoes wounds and failed rolls. Each point held costs 10 crowns a turn.",
}
ASKED = {
    "create": "Choose a race and a class and spend five points, or take him as he comes.",
    "muster": "Choose who goes, and then where.",
    "road": "Choose a quest here, or travel on.",
    "return": "Stay here for the rest of the turn, or travel first.",
    "pedlar": "A pedlar on the road has potions to sell.",
    "bank": "Crowns with the usurer are safe from thieves.",
    "market": "The armoury, the trainer and the builder are open.",
    "healer": "The healer mends wounds, raises the dead and sells potions.",
    "hiring": "Swords for hire wait in the tavern.",
    "bandits": "Bandits bar the road. Pay, or fight?",
    "unrest": "A hireling wants more pay.",
    "wages": "A resting hireling's pay would leave the heroes short.",
    "living": "The treasury cannot keep every hero. Who pays first?",
    "shares": "How are the spoils to be shared?",
    "defend": "Raiders are at the lair. Choose who meets them.",
}


def gloss(told: str) -> str:
    return "A pip is a third of an Attack die, or half a Defend die." * (" pip" in told)


def glossed(told: str) -> str:
    return f"{told} {gloss(told)}".strip()


def move(sheet: Sheet) -> str:
    if not sheet.move_dice:
        return str(sheet.steps)
    return f"{sheet.move_dice}d6" + f"{sheet.steps:+}" * bool(sheet.steps)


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


def change(desk: Desk, now: Person, after: Person) -> str:
    """How his dice would differ."""
    before, then = figures(desk.sheet(now)), figures(desk.sheet(after))
    return ", ".join(f"{what} {before[what]} → {then[what]}" for what in before if before[what] != then[what])


def title(desk: Desk, person: Person) -> str:
    if person.rank == TAMED:
        return f"Tamed {desk.name(person.kind)}"
    if person.rank:
        rank = hiring.title(desk.cards, person.rank, desk.s.guilds[person.guild].evil)
        return f"Serves {desk.name(person.employer)}" if desk.name(person.id).startswith(rank) else rank
    return f"{desk.cards.guild_races[person.race].name} {desk.cards.guild_classes[person.calling].name}"


def signed(crowns: int) -> str:
    return f"{crowns:+}".replace("-", "\N{MINUS SIGN}")
