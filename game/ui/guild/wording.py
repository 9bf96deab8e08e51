"""How a campaign words the real rolls and draws that it asks for."""

from game.engine.facts import Drew
from game.engine.hand import Throw, Turning
from game.render import art
from game.rules.guild import words
from game.ui.entry.wording import DelveWording, Face

_DECKS = {f"{deck}-deck": deck for deck in ("campaign", "travel", "city")}


class GuildWording(DelveWording):
    def purpose(self, throw: Throw) -> str:
        return words.ROLLS.get(throw.purpose) or super().purpose(throw)

    def draw(self, turning: Turning) -> str:
        if turning.pile in _DECKS:
            return f"Draw a {_DECKS[turning.pile]} card."
        return "Draw a Monster card." if turning.rule == "GC-35" else super().draw(turning)

    def face(self, drew: Drew, size: int) -> Face:
        if drew.deck not in _DECKS:
            return super().face(drew, size)
        card = self.cards.guild_cards[drew.card]
        return Face(card.name, art.picture(f"cards/{_DECKS[drew.deck]}", size, size), text=card.text)
