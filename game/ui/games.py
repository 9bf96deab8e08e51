"""Each game's part of the window."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.session.game import Game
from game.ui.app import App, Screen
from game.ui.castle.setup import CastleSetup
from game.ui.castle.table import CastleTable
from game.ui.delve.setup import DelveSetup
from game.ui.delve.table import DelveTable
from game.ui.guild.setup import GuildSetup
from game.ui.guild.table import GuildTable
from game.ui.mapping.setup import MapSetup
from game.ui.mapping.table import MapTable
from game.ui.play.table import Table


class Kind(NamedTuple):
    setup: Callable[[App, dict[str, Any]], Screen]  # Given options to start from.
    table: Callable[[App, Game], Table[Any, Any]]


KINDS = {
    "delve": Kind(DelveSetup, DelveTable),
    "guild": Kind(GuildSetup, GuildTable),
    "castle": Kind(CastleSetup, CastleTable),
    "table": Kind(MapSetup, MapTable),
}
