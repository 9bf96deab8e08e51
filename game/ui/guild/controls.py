"""The buttons under a campaign: the Delve's during a venture, and the town's between."""

from game.engine.prompt import Prompt
from game.ui.canvas import Choice
from game.ui.delve.controls import DelveControls
from game.ui.guild.match import GuildMatch
from game.ui.guild.town import Town


class GuildControls(DelveControls):
    match: GuildMatch

    def __init__(self, match: GuildMatch) -> None:
        super().__init__(match)
        self.town = Town(self)
        match.town_length = self.town.length

    def _prepare(self, prompt: Prompt | None, icon_size: int) -> None:
        super()._prepare(prompt if self.match.view.venture else None, icon_size)

    def sentence(self) -> str:
        return super().sentence() if self.match.shown.venture else self.town.sentence()

    def choices(self) -> list[Choice]:
        return super().choices() if self.match.shown.venture else self.town.choices()

    def progress(self) -> str:
        return super().progress() if self.match.shown.venture else self.town.progress()

    def menu_rows(self) -> list[Choice]:
        return super().menu_rows() if self.match.shown.venture else []
