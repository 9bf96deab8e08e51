"""The Delve's helpers with a guild's party: they know its skills, and when to ask about Fate."""

from collections.abc import Mapping
from typing import cast

from game.board.state import Figure
from game.bots.careful import Careful
from game.bots.sergeant import Sergeant
from game.content.schema import Pack
from game.engine.prompt import Prompt
from game.rules.delve.choices import END, Act, Acts
from game.rules.delve.state import Delve
from game.ui.delve.pilot import Pilot
from game.ui.guild import luck


class GuildPilot(Pilot):
    def __init__(self, cards: Pack, notes: Mapping[str, str], others: str) -> None:
        super().__init__(cards, notes, others)
        self._bot = cast(Careful, Sergeant(cards))

    def take_over(self, s: Delve, prompt: Prompt) -> str:
        return self._bot(s, prompt)

    def next(self, s: Delve, prompt: Prompt) -> str | None:
        return super().next(s, prompt) or luck.standing_answer(self._notes, prompt)

    def _unbidden(self, s: Delve, acts: Acts, stance: str, leader: Figure) -> Act | None:
        """No turn is passed while it could bring a friend back, nor a played one with a feat left."""
        if acts["revive"] and stance != "hold":
            return acts["revive"][0] if stance == "bot" else None
        act = super()._unbidden(s, acts, stance, leader)
        played = stance == "play" or (stance == "follow" and s.monsters())
        return None if act == END and played and acts["medic"] else act
