"""The facts of chaos casters: their hands of spells, and their escapes."""

from dataclasses import replace
from typing import Literal

from game.board.grid import Square
from game.engine.facts import Count, Fact, Names, Text, fact, known
from game.rules.delve.state import Delve, Fugitive


@fact("hand-changed")
class HandChanged(Fact):
    caster: Text
    cards: Count
    how: Literal["dealt", "lost", "gained"]

    def check(self, s: Delve) -> None:
        known(s.figures, self.caster)

    def apply(self, s: Delve) -> None:
        if self.caster in s.undealt:
            s.drop(s.undealt, self.caster)


@fact("conjured")
class Conjured(Fact):
    caster: Text
    spell: Text
    targets: Names = ()
    wasted: bool = False

    def check(self, s: Delve) -> None:
        known(s.figures, self.caster, *self.targets)


@fact("escaped")
class Escaped(Fact):
    caster: Text
    loot: Count

    def check(self, s: Delve) -> None:
        if self.caster in s.kits:
            raise ValueError("only a monster can escape")

    def apply(self, s: Delve) -> None:
        profile = s.profiles[self.caster]
        s.put(s.profiles, self.caster, replace(profile, loot=self.loot, escapes=profile.escapes + 1))
        s.put(s.gone, self.caster, s.drop(s.figures, self.caster))
        s.put(s.fugitives, self.caster, Fugitive(self.caster))


@fact("hid")
class Hid(Fact):
    """No room is left for a fugitive. It hides behind a secret door or, with no card, has left for good."""

    caster: Text
    card: Text = ""

    def apply(self, s: Delve) -> None:
        s.drop(s.fugitives, self.caster)
        if self.card:
            s.put(s.fugitives, self.caster, Fugitive(self.caster, self.card))
            if s.gone[self.caster].boss:
                s.put(s.profiles, self.caster, replace(s.profiles[self.caster], cornered=True))


@fact("reappeared")
class Reappeared(Fact):
    caster: Text
    square: Square

    def check(self, s: Delve) -> None:
        s.need_floor(self.square)

    def apply(self, s: Delve) -> None:
        s.drop(s.fugitives, self.caster)
        was = s.drop(s.gone, self.caster)
        s.put(s.figures, was.id, replace(was, square=self.square, body=was.max_body, conditions=()))
        s.put(s.undealt, was.id, True)
