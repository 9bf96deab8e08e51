"""What only a correction can do to a Delve."""

from game.engine.facts import Fact, Names, Text, fact, known
from game.rules.delve.facts import change_kit
from game.rules.delve.state import Delve


@fact("re-equipped")
class Reequipped(Fact):
    hero: Text
    items: Names
    spells: Names

    def check(self, s: Delve) -> None:
        known(s.kits, self.hero)

    def apply(self, s: Delve) -> None:
        change_kit(s, self.hero, items=s.row(self.items), spells=s.row(self.spells))
