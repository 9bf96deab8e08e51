"""A campaign in the window: the Delve's helpers during a venture, and none between."""

from collections.abc import Callable
from typing import cast

from game.engine.facts import Fact
from game.engine.prompt import Prompt
from game.rules.guild.state import Campaign
from game.session.game import Game
from game.ui.app import App
from game.ui.delve.match import DelveMatch


class GuildMatch(DelveMatch):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game)
        self.town_length: Callable[[Fact], float] = lambda _: 0

    @property
    def view(self) -> Campaign:
        return cast(Campaign, super().view)

    @property
    def shown(self) -> Campaign:
        return cast(Campaign, super().shown)

    def actor(self, s: Campaign) -> str:  # type: ignore[override]
        return s.turn.actor if s.venture else ""

    def length(self, fact: Fact) -> float:
        return super().length(fact) if self.shown.venture else self.town_length(fact)

    @property
    def unattended(self) -> bool:
        return bool(self.view.venture) and super().unattended

    def _help(self, prompt: Prompt) -> str | None:
        return super()._help(prompt) if self.view.venture else None
