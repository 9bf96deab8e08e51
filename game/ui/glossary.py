"""The short forms that cards use, spelt out for a player who has not met them."""

import re

_DICE = re.compile(r"\b(\d*)d(\d+)(?!\d)")
_WORDS = {
    re.compile(r"\bLP\b"): "LP: life points.",
    re.compile(r"\bFP\b"): "FP: Fate Points.",
    re.compile(r"\bpips?\b"): "Pip: a third of an Attack die, or half a Defend die.",
}


def _roll(count: str, sides: str) -> str:
    kind = "ordinary" if sides == "6" else f"{sides}-sided"
    return f"one {kind} die" if count in ("", "1") else f"{count} {kind} dice"


def meanings(words: str) -> list[str]:
    dice = [f"{found[0]}: a roll of {_roll(*found.groups())}." for found in _DICE.finditer(words)]
    return [*dict.fromkeys(dice), *(meaning for short, meaning in _WORDS.items() if short.search(words))]
