"""How the careful bot spends its gold."""

from game.content.magic import Item
from game.content.schema import Pack
from game.rules.delve import dice
from game.rules.delve.choices import Act
from game.rules.delve.guide import Acts
from game.rules.delve.state import Delve

HIRED = 0.7  # What a mercenary is worth, in dice of a hero's.


def choose(s: Delve, cards: Pack, acts: Acts) -> Act:
    """The most dice for the money. Each hero spends his own."""

    def bargain(act: Act) -> float:
        if act.verb == "hire":
            hired = cards.mercenaries[act.using]
            return HIRED * (hired.attack + hired.defend) / 8 / max(1, hired.price)
        item = cards.items[act.using]
        return _gain(s, cards, act.target, item) / item.price

    best = max((*acts["buy"], *acts["hire"]), key=bargain, default=None)
    return best if best and bargain(best) > 0 else Act("advance")


def _gain(s: Delve, cards: Pack, key: str, item: Item) -> float:
    hero = s.figures[key]
    if item.effect:
        return 0.5 * bool(item.effect.heal_dice)
    if item.attack:
        best = max(weapon.attack for weapon in dice.weapons(s, cards, hero).values())
        return 0 if item.shoots else item.attack - best
    now = max((worn.defend for worn in dice.worn(s, cards, hero) if worn.worn == item.worn), default=0)
    return item.defend - now - item.slows
