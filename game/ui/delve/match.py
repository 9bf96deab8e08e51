"""A Delve in the window."""

from game.board.facts import ConditionChanged
from game.engine.facts import Fact
from game.engine.prompt import Prompt
from game.render.colours import DIM, RED, Rgb
from game.rules.delve.facts import Found
from game.rules.delve.state import Delve
from game.session.game import Game
from game.ui.app import App
from game.ui.delve import layers, motion
from game.ui.delve.orders import Order
from game.ui.delve.perils.account import Account
from game.ui.delve.perils.card import card_of, reading_time
from game.ui.delve.pilot import Pilot
from game.ui.delve.tabletop import DelveTabletop
from game.ui.play.entry import CARRY_ON
from game.ui.play.match import Match
from game.ui.play.motion import Cry
from game.ui.play.tabletop import Card


class DelveMatch(Match[Delve]):
    tabletop_type, pilot_type = DelveTabletop, Pilot
    tabletop: DelveTabletop

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app, game, self.tabletop_type)
        options = game.header.options
        self.extras = self.tabletop.extras = layers.chosen(options)
        self.account = Account()
        # At a real table the miniatures stay where they are put, so nobody follows unasked.
        at_table = options.get("dice") == "table" and not options.get("map_only")
        self.pilot = self.pilot_type(self.cards, game.history.notes, "play" if at_table else "follow")

    def actor(self, s: Delve) -> str:
        return s.turn.actor

    def length(self, fact: Fact) -> float:
        if card := card_of(fact, self.cards):
            return min(reading_time(card), 1.5) if self.replaying else reading_time(card)
        return motion.length(fact, self.shown)

    @property
    def reading(self) -> Card | None:
        """The card that is being held up."""
        return card_of(self.stage.beat.fact, self.cards) if self.stage.beat else None

    def skip(self) -> None:
        """A press puts a card down, and what it does is still played out."""
        if self.reading and self.stage.beat and not self.replaying:
            self.stage.update(self.stage.beat.seconds * (1.001 - self.stage.progress))
        else:
            super().skip()

    def gesture(self, answer: str = "", order: object = None) -> None:
        if not self.account.open:
            self.account.clear()
        super().gesture(answer, order)

    def _see(self, fact: Fact) -> None:
        super()._see(fact)
        account, rules = self.account, self.game.rules
        if card := card_of(fact, self.cards):
            if not account.open and (self.unattended or self.replaying):
                account.clear()
            account.begin(card)
            self.pilot.order = None
        elif rules.opens_turn(fact) or rules.opens_round(fact):
            account.open = False
        if account.open and rules.notable(fact):
            told = rules.narrate(fact, self.shown, self.game.names)
            account.lines.append((told, self.ink(fact, self.shown)))
            self._explain(fact)

    def _explain(self, fact: Fact) -> None:
        """The account says, once, what a condition that has taken hold does."""
        if isinstance(fact, ConditionChanged) and fact.held and fact.condition in self.cards.conditions:
            line = self.cards.conditions[fact.condition].text, DIM
            if line not in self.account.lines:
                self.account.lines.append(line)

    def _cut(self) -> None:
        self.account.clear()
        super()._cut()

    def cry(self, fact: Fact) -> Cry | None:
        return motion.cry(fact, self.shown, self.game.names) or super().cry(fact)

    def ink(self, fact: Fact, s: Delve) -> Rgb:
        card = self.cards.treasure.get(fact.card) if isinstance(fact, Found) else None
        return RED if card and not card.real else motion.ink(fact, s)

    @property
    def unattended(self) -> bool:
        return bool(self.view.kits) and not self.pilot.leader(self.view)

    def _order(self, order: Order | None) -> None:
        if order is not CARRY_ON:
            self.pilot.give(order, self.view)

    def _help(self, prompt: Prompt) -> str | None:
        return self.pilot.next(self.view, prompt)
