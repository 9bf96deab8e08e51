"""EV-6..8: Strength, Toughness, Initiative and Move, and how wounds come to Body."""

from fractions import Fraction
from math import ceil

from game.board.state import Figure
from game.content.effects import Stat
from game.content.schema import Pack
from game.rules.delve import dice
from game.rules.delve.state import Delve

MOVE = 4  # Everyone's, before conditions.
PASS = 7  # What a test needs, from a d6 and the stat.
VITAL: tuple[Stat, ...] = ("strength", "toughness", "move")  # At 0 they kill (EV-48).


def stat(s: Delve, cards: Pack, figure: Figure, which: Stat) -> int:
    base: int = MOVE if which == "move" else getattr(s.profiles[figure.id], which)
    return max(0, base + sum(int(getattr(held, which)) for held in dice.conditions(cards, figure)))


def for_good(cards: Pack, figure: Figure, which: Stat | str) -> int:
    """EV-100: what permanent conditions have done to a stat, or to `body`."""
    return sum(int(getattr(held, which)) for held in dice.conditions(cards, figure) if held.until == "ever")


def soak(s: Delve, cards: Pack, figure: Figure, less: str) -> int:
    """The wounds that he ignores: none, his Toughness or, if `less` is "armour", his armour's too."""
    toughness = stat(s, cards, figure, "toughness") if less else 0
    armour = sum(item.defend for item in dice.worn(s, cards, figure)) if less == "armour" else 0
    return toughness + armour


def body_for(s: Delve, wounds: int) -> int:
    return ceil(max(0, wounds) / s.perils.wounds)


def passes(face: int, score: int) -> bool:
    return face > 1 and face + score >= PASS


def odds_of_test(score: int) -> Fraction:
    return dice.odds_on_d6(lambda face: passes(face, score))
