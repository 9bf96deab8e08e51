"""One dealing of a campaign, as it is offered: what it costs, what comes of it, and what bars it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.guild.state import Draft, Person

Warnings = tuple[tuple[str, str], ...]  # Each is a code of `words.WARNINGS`, and whom it is about.


class Deal(NamedTuple):
    verb: str
    who: str = ""  # A person, or for `ally` and `cede` a guild.
    what: str = ""
    detail: str = ""
    price: int = 0  # Out of the treasury. Below 0, into it.
    after: Person | None = None  # `who`, or the newcomer, as the deal would leave him.
    draft: Draft | None = None
    bar: str = ""  # Why it cannot be had. `words.BARS` has the codes.
    warnings: Warnings = ()

    @property
    def id(self) -> str:
        return ":".join(part for part in (self.verb, self.who, self.what, self.detail) if part)

    def warned(self, more: Warnings) -> "Deal":
        return self._replace(warnings=self.warnings + more)


ADVANCE = Deal("advance")


def first(*bars: tuple[object, str]) -> str:
    """The code of the first that holds."""
    return next((code for holds, code in bars if holds), "")


def within(treasury: int, deals: Iterable[Deal]) -> list[Deal]:
    """Those that it cannot pay for are barred."""
    return [deal._replace(bar="poor") if deal.price > treasury and not deal.bar else deal for deal in deals]
