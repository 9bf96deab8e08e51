"""A figure's numbers, as its card shows them before any game has begun."""

from collections.abc import Sequence

from game.content.schema import Pack
from game.rules.delve import dice

Stats = Sequence[tuple[str, str]]  # Each icon's name, with its figure.

_MEANINGS = {
    "body": "Body {}: his health.",
    "attack": "Attack {}: the dice he rolls to strike.",
    "defend": "Defend {}: the dice he rolls when struck.",
    "mind": "Mind {}: his power to shake off spells.",
}


def hero_stats(cards: Pack, kind: str, items: Sequence[str]) -> Stats:
    """With the best of these that he can wield, and the best for each place on him that he can wear."""
    hero = cards.heroes[kind]
    attack = max([1, *(cards.items[key].attack for key in items if dice.can_use(cards, kind, key))])
    armour = (cards.items[key] for key in items if dice.can_use(cards, kind, key, as_armour=True))
    worn = {item.worn or item.name: item.defend for item in sorted(armour, key=lambda item: item.defend)}
    defend = max(min(hero.defend, 1), hero.defend + sum(worn.values()))
    figures = {"body": hero.body, "attack": attack, "defend": defend, "mind": hero.mind}
    return [(icon, str(figure)) for icon, figure in figures.items()]


def fighter_stats(card: object) -> Stats:
    """Of a monster or a mercenary."""
    return [(stat, str(getattr(card, stat))) for stat in ("body", "attack", "defend", "move")]


def explained(stats: Stats) -> list[str]:
    """A line for each of a hero's."""
    return [_MEANINGS[icon].format(figure) for icon, figure in stats]
