"""The Castle's phrase book. {who} is the hero, and {what} the card, spell or monster."""

from typing import NamedTuple

# By a roll's purpose.
ROLLS = {
    "alert": "sensing the ambush",
    "amulet": "shedding the amulet",
    "berserk": "the rage",
    "bite": "the bite",
    "book": "the Book",
    "bridge": "crossing the Bridge",
    "cave-in": "the Cave-In",
    "chasm": "jumping the Chasm",
    "chest": "the Chest",
    "climb": "the climb",
    "cling": "holding on",
    "combat": "the fight",
    "companion": "Flame Bright's climb",
    "cure": "throwing off the bite",
    "curse": "how far the Corridors turn",
    "dagger": "the dagger's damage",
    "dark-stairs": "the dark stairs",
    "darkness": "the way out of the dark",
    "divert": "where to land",
    "dodge": "dodging",
    "doomshadow": "the Doomshadow",
    "eyes-of-doom": "the Eyes of Doom",
    "facing": "which way the tile faces",
    "footing": "finding a footing",
    "force": "forcing the door",
    "helm": "the Helm of Terror",
    "hole": "getting out of the hole",
    "intrude": "not waking the dragon",
    "keep-arrow": "keeping the arrow",
    "level": "which level",
    "missed": "turns missed",
    "monster": "the monster's blow",
    "pit": "jumping the Pit",
    "portcullis": "lifting the portcullis",
    "potion": "the Potion",
    "rampage": "where the rage leads",
    "recover": "finding the weapon again",
    "scout": "Flame Bright's warning",
    "shake-off": "losing the Doomshadow",
    "shoot": "the shot",
    "side": "which side",
    "skeleton": "the Skeleton",
    "spider": "the Spider",
    "stairs": "which way the stairs lead",
    "survive": "the falling rock",
    "tactic": "the monster's tactic",
    "teleport": "the teleport",
    "throw": "the throw",
    "torch": "relighting the torch",
    "tower": "which Tower",
    "trapdoor": "the Trapdoor",
    "turn-back": "turning back",
    "unarmed": "fighting unarmed",
    "vampire": "the Vampire",
    "warp-door": "the Warp Door",
    "web": "the Web",
}

STRUCK = {"hero": "The monster hits", "both": "Both hit", "monster": "The hero hits"}

# Failure, then success.
TRIED = {
    "alert": ("{who} is caught unawares.", "{who} senses the ambush in time."),
    "amulet": ("The amulet will not come off.", "The amulet comes loose."),
    "bite": ("{who}'s bite bleeds.", "{who}'s bite does not bleed this turn."),
    "bridge": ("{who} slips off the Bridge.", "{who} keeps a footing on the Bridge."),
    "cave-in": ("{who} finds no way over the rubble.", "{who} scrambles over the rubble."),
    "chasm": ("{who} falls short of the far side.", "{who} clears the Chasm."),
    "climb": ("{who} loses hold.", "{who} keeps hold."),
    "cling": ("{who} is dragged over the edge.", "{who} clings on."),
    "companion": ("Flame Bright slips.", "Flame Bright makes the climb."),
    "cure": ("The bite does not heal.", "The bite heals."),
    "dark-stairs": ("{who} tumbles down the dark stairs.", "{who} feels the way down the stairs."),
    "dodge": ("The falling body strikes {who}.", "The falling body misses {who}."),
    "eyes-of-doom": ("The monster stares back.", "The monster quails."),
    "footing": ("{who} finds nothing underfoot.", "{who} lands on a ledge."),
    "force": ("{who} cannot force the door.", "{who} forces the door."),
    "helm": ("The monster is not afraid of the Helm.", "The Helm terrifies the monster."),
    "hole": ("{who} cannot get out of the hole.", "{who} gets out of the hole."),
    "intrude": ("{who} lands on the dragon.", "{who} lands clear of the dragon."),
    "keep-arrow": ("{who} strings the Rope across, but loses the arrow.", "{who} strings the Rope across."),
    "pit": ("{who} falls short of the far end.", "{who} clears the Pit."),
    "portcullis": ("{who} cannot lift the portcullis.", "{who} lifts the portcullis."),
    "recover": ("A thrown weapon is lost.", "{who} finds a thrown weapon again."),
    "scout": ("Flame Bright cannot tell what lies ahead.", "Flame Bright scouts ahead."),
    "skeleton": ("The Skeleton rises!", "The Skeleton lies still."),
    "spider": ("The Spider holds {who} fast.", "{who} strikes the Spider."),
    "survive": ("{who} is buried.", "{who} ducks the worst of it."),
    "throw": ("{who}'s dagger misses.", "{who}'s dagger hits."),
    "torch": ("{who} cannot relight the torch.", "{who} relights the torch."),
    "trapdoor": ("{who} drops through the Trapdoor.", "{who} leaps clear of the Trapdoor."),
    "turn-back": ("The way down ends in thin air.", "The way down ends in thin air, and {who} turns back."),
    "vampire": ("The Vampire is too quick for {who}.", "{who} evades the Vampire."),
    "web": ("{who} cannot tear the Web.", "{who} tears through the Web."),
}

BEFELL = {
    "abandons": "{who} leaves Flame Bright behind.",
    "briefing": (
        "A deeper hoard is richer. A Ring of Teleportation changes level. An amulet's power is "
        "hidden at first: Levitation shows at the first risk of a fall."
    ),
    "casts": "{who} casts {what}.",
    "cushioned": "The Web breaks {who}'s fall.",
    "diverted": "That space is taken, so {who} comes down beside it.",
    "doom-waits": "The Doomshadow waits on its own level.",
    "fizzles": "The Warp Door does not open.",
    "flank": "The secret door opens on thin air.",
    "floats": "{who} floats over the Trapdoor.",
    "followed": "The Doomshadow follows on.",
    "frozen": "Time stands still: the {what} does nothing.",
    "gate-drops": "A portcullis drops behind {who}.",
    "groped": "{who} gropes into a dead end.",
    "hits": "{who} hits the {what}.",
    "meets-blow": "The {what} answers with a Blow.",
    "meets-leap": "The {what} answers with a Leap.",
    "meets-slash": "The {what} answers with a Slash.",
    "misses": "{who} misses the {what}.",
    "no-amulet": "There is no amulet that {who} can take.",
    "no-footing": "There is no footing on that side, and {who} climbs back.",
    "no-stairs": "No new stairs can lead from here.",
    "passes": "{who} waits.",
    "rampages": "{who} rushes off in a rage.",
    "reads": "{who} opens the Book.",
    "returns": "Left in the hoard: {what}.",
    "rubble": "The stairs end in a Cave-In, which comes down on {who}.",
    "searches": "{who} searches.",
    "spare-potion": "{who} can carry only one Potion.",
    "sun-orb": "The Sun Orb shines on.",
    "tastes": "The Potion proves to be: {what}.",
    "unhurt": "{who} is unhurt.",
}


class Condition(NamedTuple):
    name: str
    text: str
    art: str
    begins: str
    ends: str


CONDITIONS = {
    "berserk": Condition(
        "Berserk",
        "Deals double damage, must attack, and cannot search or climb.",
        "icons/swords",
        "{who} goes berserk.",
        "{who} calms down.",
    ),
    "bitten": Condition(
        "Bitten",
        "The bite may cost LP each turn, until it is healed.",
        "figures/vampire",
        "{who} is bitten.",
        "{who}'s bite is cured.",
    ),
    "doomshadow": Condition(
        "Doomshadow",
        "Each turn, on a d12: 1 kills, 9-12 it leaves.",
        "figures/doomshadow",
        "The Doomshadow follows {who}.",
        "The Doomshadow leaves {who}.",
    ),
    "in-hole": Condition(
        "In a hole",
        "Getting out takes an Agility check or a Rope.",
        "items/trapdoor",
        "{who} lies in a hole.",
        "{who} is out of the hole.",
    ),
    "invisible": Condition(
        "Invisible",
        "Ignores monsters and Spiders, for 1 LP a turn.",
        "icons/spell",
        "{who} vanishes.",
        "{who} can be seen again.",
    ),
    "levitating": Condition(
        "Levitating",
        "Never falls, and reaches both sides of any gap.",
        "items/amulet-levitation",
        "{who} floats in the air.",
        "{who} no longer floats.",
    ),
    "spider": Condition(
        "Spider",
        "Each turn is spent fighting it.",
        "figures/spider",
        "{who} is caught by the Spider.",
        "{who} is free of the Spider.",
    ),
    "stasis": Condition(
        "Stasis",
        "An extra turn, in which creatures and traps do nothing.",
        "icons/spell",
        "Time stands still for {who}.",
        "Time moves on.",
    ),
    "stuck": Condition(
        "Stuck",
        "Every way out needs a check, even the way back.",
        "icons/lock",
        "{who} is stuck.",
        "{who} is no longer stuck.",
    ),
    "torch-out": Condition(
        "Torch out",
        "Loses each turn until a d6 shows 1-3.",
        "items/torch-out",
        "{who}'s torch goes out.",
        "{who}'s torch burns again.",
    ),
}

DEATHS = {
    "bite": "bleeds to death",
    "book": "is destroyed by the Book",
    "cave-in": "is crushed by the Cave-In",
    "chasm": "falls into the Chasm and dies",
    "dragon": "is burnt to ashes by the dragon",
    "fall": "dies of the fall",
    "faller": "is killed by a falling body",
    "pit": "falls into the Pit and dies",
    "rage": "dies of exhaustion",
    "resigned": "gives up, and is never seen again",
    "sunset": "is still inside at sunset, and is never seen again",
}

MOVES = {
    "walk": "walks",
    "stairs": "takes the stairs",
    "climb": "climbs",
    "fall": "falls",
    "teleport": "is teleported",
    "levitate": "floats",
}

PARTINGS = {
    "slain": "{who} slays the {what}.",
    "fled": "The {what} flees.",
    "escaped": "{who} gets away from the {what}.",
    "unseen": "The {what} cannot see {who}.",
    "over": "The {what} has done its worst.",
}

DECKS = {
    "tile": "bag of tiles",
    "discards": "discarded tiles",
    "treasure": "hoard",
    "dragon": "Dragon counters",
}
