"""The Delve's table with a campaign's figures on it, and the town in its place between ventures."""

from game.session.game import Game
from game.ui.app import App
from game.ui.delve.table import DelveTable
from game.ui.guild.controls import GuildControls
from game.ui.guild.match import GuildMatch
from game.ui.play.table import Away, Intent, Table


class GuildTable(DelveTable):
    match: GuildMatch
    controls: GuildControls

    def __init__(self, app: App, game: Game) -> None:
        match = GuildMatch(app, game)
        Table.__init__(self, match, GuildControls(match))
        self._intent = None, Intent()

    @property
    def away(self) -> Away | None:
        return None if self.match.shown.venture else self.controls.town
