"""HQ-27: from a finished quest to the set-up of the next."""

from game.rules.delve import veterans
from game.rules.delve.state import Delve
from game.session.game import Game
from game.ui.app import App
from game.ui.delve.setup import DelveSetup


def possible(game: Game) -> bool:
    s = game.view()
    return game.over and type(s) is Delve and bool(s.heroes())


def set_up(app: App, game: Game) -> None:
    s = game.view()
    assert isinstance(s, Delve)
    party = veterans.next_party(s, game.header.options)
    app.show(DelveSetup(app, game.header.options | party | {"pack": game.cards}))
