"""Making the player's own text safe to show."""


def printable(words: str) -> str:
    """Names come from files, and must not steer a terminal or break a line."""
    return words if words.isprintable() else "".join(c if c.isprintable() else " " for c in words)
