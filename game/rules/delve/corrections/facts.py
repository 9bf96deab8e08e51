"""What only a correction can do to a Delve."""

from dataclasses import replace

from game.engine.facts import Fact, Names, Text, fact, known
from game.rules.delve.state import Delve


@fact("re-equipped")
class Reequipped(Fact):
    hero: Text
    items: Names
    spells: Names

    def check(self, s: Delve) -> None:
        known(s.kits, self.hero)

    def apply(self, s: Delve) -> None:
        kit = replace(s.kits[self.hero], items=s.row(self.items), spells=s.row(self.spells))
        s.put(s.kits, self.hero, kit)
