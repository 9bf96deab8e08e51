"""Levels, bounties and chaos casters, in words."""

from game.engine.facts import Fact
from game.rules.delve import chaos_facts as chaos
from game.rules.delve.facts import Began, SpellsChanged
from game.rules.delve.level_facts import LevelBegan, LevelForgotten, Unentered
from game.rules.delve.wording import Namer, the
from game.rules.telling import plural

ROLLS = {
    "bounty": "the bounty",
    "fugitive": "the fugitive",
    "levels": "the dungeon's depth",
    "noise": "the noise of searching",
    "prize": "a gift",
    "sanctum": "the Sanctum's magic",
    "spawn": "raising another monster",
    "spells": "its hand of spells",
    "summons": "the summoning",
    "victim": "the spell's victim",
}
NOTABLE = ("level-began", "spells-changed", "hand-changed", "conjured", "escaped", "hid", "reappeared")


def narrate(f: Fact, who: Namer, card: Namer) -> str:
    match f:
        case Began(brief=brief):
            levels = f"{brief.levels} levels, each of " if brief.levels > 1 else ""
            price = f" Each {card(brief.quarry)} slain is worth {brief.bounty} gold." if brief.quarry else ""
            return f"{brief.title}: a dungeon of {levels}{plural(brief.rooms, 'room')}.{price}"
        case LevelBegan(brief=brief):
            return f"The party {'climbs back' if brief.homeward else 'goes down'} to level {brief.level}."
        case LevelForgotten():
            return f"Level {f.level} is not as they left it."
        case Unentered():
            return "What waits on a tile will show when it is entered." if f.why else "The party enters it."
        case SpellsChanged(how="regained"):
            return f"{who(f.hero)} regains his spells."
        case SpellsChanged():
            return f"{who(f.hero)} {'learns' if f.how == 'gained' else 'forgets'} {card(f.spell)}."
        case chaos.HandChanged():
            change = {"dealt": "", "lost": " loses a spell, and", "gained": " gains a spell, and"}[f.how]
            return f"{who(f.caster)}{change} holds {plural(f.cards, 'spell')}."
        case chaos.Conjured():
            on = f" on {', '.join(map(who, f.targets))}" if f.targets else ""
            return f"{who(f.caster)} casts {card(f.spell)}{on}{', to no effect' if f.wasted else ''}."
        case chaos.Escaped():
            return (
                f"{who(f.caster)} vanishes, to hide in a room ahead with {plural(f.loot, 'treasure card')}."
            )
        case chaos.Hid(card=""):
            return f"{who(f.caster)} has fled the dungeon."
        case chaos.Hid():
            return f"{who(f.caster)} hides in {the(card(f.card))}, behind a secret door."
        case chaos.Reappeared():
            return f"{who(f.caster)} is waiting here, at full strength."
    return ""
