"""The art that is borrowed for whatever has none of its own."""

from game.render import art

CARDS = {
    "no-event": "guild/residence",
    "thieves": "items/keen-dagger",
    "new-rumours": "guild/tavern",
    "tax": "guild/usurer",
    "patron": "items/treasure-chest",
    "market": "guild/armoury",
    "shortage": "items/empty",
    "fever": "guild/infirmary",
    "unrest": "figures/henchman",
    "tutor": "guild/trainer",
    "omen": "items/ring-fortune",
    "quiet-road": "guild/forest",
    "road-ambush": "events/ambush",
    "bandits": "events/warrior",
    "toll": "items/gold",
    "storm": "spells/lightning-bolt",
    "lost-way": "guild/compass",
    "pedlar": "events/stranger",
    "wayside-shrine": "guild/chapel",
    "wreck": "items/treasure",
    "forge": "guild/builder",
    "temple": "guild/healer",
    "garrison": "guild/barracks",
    "college": "guild/library",
    "costly": "items/gold",
    "den": "items/keen-dagger",
}
STATS = {
    "ws": "items/broadsword",
    "rs": "items/bow",
    "st": "items/potion-strength",
    "th": "items/shield",
    "sp": "items/boots",
    "co": "spells/courage",
    "in": "items/book",
    "w": "spells/heal-body",
    "fp": "items/ring-fortune",
}
SKILLS = {
    "berserk": "items/battle-axe",
    "parry": "items/longsword",
    "dodge": "spells/veil-of-mist",
    "aim": "guild/training-hall",
    "whirl": "spells/tempest",
    "leap": "spells/swift-wind",
    "stealth": "items/ward-cloak",
    "rally": "guild/banner",
    "charge": "items/boots",
    "hardy": "spells/rock-skin",
    "medic": "spells/mend",
    "trapwise": "items/tool-kit",
}
GUARDS = {"orcs": "orc", "goblins": "goblin", "ratmen": "skaven"}
_REAGENTS = ("grave-dust", "war-fungus", "green-shard", "spirit-bone")


def item(key: str) -> str:
    return "items/reagent" if key in _REAGENTS and not art.exists(f"items/{key}") else f"items/{key}"
