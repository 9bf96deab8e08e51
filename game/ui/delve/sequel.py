"""HQ-27: from a finished quest to the set-up of the next."""

from typing import Any

from game import folders
from game.content.schema import Pack
from game.engine.errors import GameError
from game.rules.delve import veterans
from game.rules.delve.state import Delve
from game.rules.telling import named
from game.session import games
from game.session.game import Game
from game.ui.app import App
from game.ui.delve.setup import DelveSetup
from game.ui.dialogs import Message
from game.ui.tiles import mine


def possible(game: Game) -> bool:
    s = game.view()
    return game.over and isinstance(s, Delve) and bool(s.heroes())


def _strangers(party: dict[str, Any], cards: Pack) -> list[str]:
    items = [item for goods in party["carried"] if goods for item in goods["items"]]
    elements = {spell.element for spell in cards.spells.values()}
    wanted = ((party["heroes"], cards.heroes), (items, cards.items), (party["elements"], elements))
    return list(dict.fromkeys(key for keys, known in wanted for key in keys if key not in known))


def set_up(app: App, game: Game) -> None:
    s, cards = game.view(), mine.cards()
    assert isinstance(s, Delve)
    party = veterans.next_party(s, game.header.options)
    if missing := _strangers(party, cards):
        names = ", ".join(named(game.names, key) for key in missing[:6]) + " and more" * (len(missing) > 6)
        remedy = mine.trouble() or f"Put that pack's files in {folders.my_tiles()} and try again."
        words = f"It needs cards from a pack that is not in use now: {names}. {remedy}"
        app.open(Message(app, "This party cannot go on", words))
        return
    like = game.header.options | party
    try:
        games.checked_options(game.rules, like, cards)
    except GameError:  # The quest or its monsters came from a pack.
        like = {
            key: value for key, value in like.items() if key not in ("quest", "rooms", "levels", "monsters")
        }
    app.show(DelveSetup(app, like))
