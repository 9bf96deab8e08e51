"""Players that answer prompts. They see the view and the cards, and never the seed."""

from collections.abc import Callable
from typing import Any

from game.bots.careful import Careful
from game.bots.raider import Raider
from game.bots.random import Random
from game.bots.steward import Steward
from game.content.schema import Pack
from game.engine.prompt import Prompt
from game.rules.castle.state import Castle
from game.rules.delve.state import Delve
from game.rules.guild.state import Campaign

Bot = Callable[[Any, Prompt], str]


def _careful(cards: Pack, _: int) -> Bot:
    players: dict[type, Bot] = {Delve: Careful(cards), Castle: Raider(cards), Campaign: Steward(cards)}
    return lambda view, prompt: players[type(view)](view, prompt)


# Each is made from the cards in play and a number for its own whims.
BOTS: dict[str, Callable[[Pack, int], Bot]] = {
    "careful": _careful,
    "random": lambda _, whim: Random(whim),
}
