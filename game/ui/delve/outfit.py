"""What a hero's gear is worth to him in dice."""

from game.content.schema import Pack
from game.rules.delve import dice
from game.rules.delve.facts import Gained
from game.rules.delve.state import Delve


def hero_dice(s: Delve, cards: Pack, key: str) -> dict[str, dice.Dice]:
    """The most that he can roll for each thing."""
    hero = s.figures[key]
    return {
        "attack": dice.best_weapon_dice(s, cards, hero, shoots=False),
        "shoot": dice.best_weapon_dice(s, cards, hero, shoots=True),
        "defend": dice.defend_dice(s, cards, hero),
        "move": dice.move_dice(s, cards, hero),
    }


def gain(s: Delve, cards: Pack, hero: str, item: str) -> str:
    """How his dice would change if he had an item."""
    richer = s.fork()
    Gained(hero, item).apply(richer)
    now, then = hero_dice(s, cards, hero), hero_dice(richer, cards, hero)
    changed = (what for what in now if now[what] != then[what])
    return ", ".join(f"{what.title()} dice {now[what]} → {then[what]}" for what in changed)
