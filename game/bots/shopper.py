"""How the careful bot spends its gold."""

from game.bots import party
from game.content.magic import Item
from game.content.schema import Pack
from game.engine.prompt import Option, Prompt
from game.rules.delve import dice
from game.rules.delve.choices import Act, Acts
from game.rules.delve.state import Delve

FIT_TO_FIGHT = 3  # Attack dice.


def choose(s: Delve, cards: Pack, acts: Acts) -> Act:
    """Gear first, as it lasts: the most dice for the money. Then one good fighter for each hero."""
    if acts["cure"]:
        return acts["cure"][0]

    def bargain(act: Act) -> float:
        return _gain(s, cards, act.target, cards.items[act.using]) / cards.items[act.using].price

    if (best := max(acts["buy"], key=bargain, default=None)) and bargain(best) > 0:
        return best
    served, hired = {s.kits[member.id].employer for member in s.party()}, cards.mercenaries
    fighters = (a for a in acts["hire"] if a.target not in served and hired[a.using].attack >= FIT_TO_FIGHT)
    return max(fighters, key=lambda a: hired[a.using].attack + hired[a.using].defend, default=Act("advance"))


def prize(s: Delve, cards: Pack, prompt: Prompt) -> Option:
    """Gear that he can use, for preference, and otherwise gold."""

    def worth(option: Option) -> tuple[float, int]:
        usable = (key for key in option.value.items if dice.can_use(cards, s.figures[prompt.actor].kind, key))
        gains = (_gain(s, cards, prompt.actor, cards.items[key]) for key in usable)
        return sum(max(0, gain) for gain in gains), option.value.gold

    return max(prompt.options, key=worth)


def sacrifice(s: Delve, cards: Pack, prompt: Prompt) -> Option:
    """An event's first choice, unless it would cost a weapon or a cure. What must go is the cheapest."""
    if prompt.kind == "part-with":
        return min(prompt.options, key=lambda option: _price(cards, option.value))
    spiked = any(cards.items[item].tool == "spike" for item in s.kits[prompt.actor].items)
    dear = ("weapon", "healing") if spiked else ("weapon", "healing", "wedge")
    return next(option for option in prompt.options if option.value.gives not in dear)


def _price(cards: Pack, gift: Act) -> int:
    """A spell comes back, so it costs next to nothing."""
    return cards.items[gift.using].price if gift.verb == "give" else 1


def _gain(s: Delve, cards: Pack, key: str, item: Item) -> float:
    """In dice, over what he has."""
    hero = s.figures[key]
    if item.effect:
        return 0.5 if item.effect.heal_dice else 0
    if item.attack:
        return 0 if item.shoots else item.attack - party.might(s, cards, hero)
    now = max((worn.defend for worn in dice.worn(s, cards, hero) if worn.worn == item.worn), default=0)
    return item.defend - now - item.slows
