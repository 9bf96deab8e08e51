"""The small words that all of a Delve's narration shares."""

from collections.abc import Callable

Namer = Callable[[str], str]  # From an id to its name.


def the(name: str) -> str:
    """Neither "The Elven Sword" nor "Cellar 2" takes another article."""
    if name.startswith("The "):
        return f"the {name.removeprefix('The ')}"
    return name if name.rpartition(" ")[2].isdecimal() else f"the {name}"


def a(name: str) -> str:
    if name.startswith("The "):
        return the(name)
    return f"an {name}" if name.startswith(tuple("AEIOUaeiou")) else f"a {name}"
