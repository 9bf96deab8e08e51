"""The cards and dice beside a venture's board."""

from typing import cast

from game.engine.facts import Fact, Rolled
from game.rules.delve.state import Delve
from game.rules.guild import words
from game.rules.guild.board_facts import VentureBegan
from game.rules.guild.state import Campaign
from game.ui.delve.tabletop import DelveTabletop
from game.ui.play.tabletop import Deck


class GuildTabletop(DelveTabletop):
    def see(self, fact: Fact) -> None:
        if isinstance(fact, VentureBegan):
            self.clear()
        else:
            super().see(fact)

    def decks(self, s: Delve) -> list[Deck]:
        return [deck for deck in super().decks(s) if deck.size or cast(Campaign, s).underground]

    def label(self, row: list[Rolled], s: Delve) -> str:
        told = words.ROLLS.get(row[0].purpose)
        return f"For {told}" if told else super().label(row, s)
