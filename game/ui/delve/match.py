"""A Delve in the window."""

from game.engine.facts import Fact
from game.engine.prompt import Prompt
from game.render.colours import Rgb
from game.rules.delve.state import Delve
from game.session.game import Game
from game.ui.app import App
from game.ui.delve import layers, motion
from game.ui.delve.pilot import Order, Pilot
from game.ui.delve.tabletop import DelveTabletop
from game.ui.play.entry import CARRY_ON
from game.ui.play.match import Match
from game.ui.play.motion import Cry


class DelveMatch(Match[Delve]):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game, DelveTabletop)
        # At a real table the miniatures stay where they are put, so nobody follows unasked.
        at_table = game.header.options.get("dice") == "table" and not game.header.options.get("map_only")
        self.extras = layers.chosen(game.header.options)
        self.pilot = Pilot(self.cards, game.history.notes, "play" if at_table else "follow")

    def actor(self, s: Delve) -> str:
        return s.turn.actor

    def length(self, fact: Fact) -> float:
        return motion.length(fact, self.shown)

    def cry(self, fact: Fact) -> Cry | None:
        return motion.cry(fact, self.shown, self.game.names) or super().cry(fact)

    def ink(self, fact: Fact, s: Delve) -> Rgb:
        return motion.ink(fact, s)

    @property
    def unattended(self) -> bool:
        return bool(self.view.kits) and not self.pilot.leader(self.view)

    def _order(self, order: Order | None) -> None:
        if order is not CARRY_ON:
            self.pilot.give(order, self.view)

    def _help(self, prompt: Prompt) -> str | None:
        return self.pilot.next(self.view, prompt)
