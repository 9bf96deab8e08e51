"""The small words that all of a Delve's narration shares."""

from collections.abc import Callable
from fractions import Fraction

Namer = Callable[[str], str]  # From an id to its name.
_PARTS = {Fraction(1, 3): "⅓", Fraction(1, 2): "½", Fraction(2, 3): "⅔"}


def the(name: str) -> str:
    """Neither "The Elven Sword" nor "Cellar 2" takes another article."""
    if name.startswith("The "):
        return f"the {name.removeprefix('The ')}"
    return name if name.rpartition(" ")[2].isdecimal() else f"the {name}"


def a(name: str) -> str:
    if name.startswith("The "):
        return the(name)
    return f"an {name}" if name.startswith(tuple("AEIOUaeiou")) else f"a {name}"


def dice(count: int | Fraction) -> str:
    """A part of a die is a marked one."""
    whole, part = divmod(count, 1)
    if not part:
        return str(whole)
    return f"{whole or ''}{_PARTS.get(Fraction(part), '')}"
