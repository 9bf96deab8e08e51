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


def change(s: Delve, cards: Pack, hero: str, *items: str) -> tuple[str, str]:
    """The dice that he would gain if he had some items, and those that he would lose."""
    richer = s.fork()
    for item in items:
        Gained(hero, item).apply(richer)
    now, then = hero_dice(s, cards, hero), hero_dice(richer, cards, hero)
    told = {what: f"{what.title()} dice {now[what]} → {then[what]}" for what in now}
    gains = (told[what] for what in now if then[what] > now[what])
    losses = (told[what] for what in now if then[what] < now[what])
    return ", ".join(gains), ", ".join(losses)
