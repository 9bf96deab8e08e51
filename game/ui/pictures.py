"""The small pictures that stand beside a hint or a paragraph of the rulebook."""

from pygame import Surface

from game.render import art
from game.render.colours import GOLD
from game.render.dice import die
from game.render.tokens import portrait

_IN_COLOUR = ("body", "mind", "gold", "sun", "skull")


def illustration(name: str, size: int) -> Surface:
    """An icon's name, any picture's folder and name, or a die as `combat:1`, `d6:5` or `d12:9`."""
    kind, _, face = name.partition(":")
    if face:
        return die(kind, int(face), size, 12 if kind == "d12" else 6)
    if name.startswith("figures/"):
        return portrait(figure := name.removeprefix("figures/"), figure, size)
    return art.icon(name, size, None if name in _IN_COLOUR else GOLD)
