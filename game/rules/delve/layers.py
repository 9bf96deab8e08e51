"""The optional layers, each under the option that turns it on."""

from game.content.schema import Pack
from game.engine.chance import Chance
from game.rules.delve.events.layers import Events
from game.rules.delve.guile.layers import Guile, Timer
from game.rules.delve.options import Options
from game.rules.delve.procedures.table import Layer, Table
from game.rules.delve.secrets.layers import Bridge, LastResort, SecretDoors
from game.rules.delve.state import Delve

LAYERS: dict[str, Layer] = {
    "guile": Guile(),
    "perils": Bridge(),
    "events": Events(),
    "events_alone": LastResort(),
    "secret_doors": SecretDoors(),
    "timer": Timer(),
}


def chosen(options: Options) -> list[Layer]:
    return [layer for option, layer in LAYERS.items() if getattr(options, option)]


def table(state: Delve, chance: Chance, cards: Pack, options: Options) -> Table:
    return Table(state, chance, cards, options, chosen(options))
