"""Scenes with events or secret doors. Dice that are not loaded show 4, so no event comes by itself."""

from game.board.facts import JointSet
from game.board.grid import WEST
from game.board.state import Joint
from game.engine.facts import PutAway
from game.rules.delve.events import script, watch
from game.rules.delve.events.facts import Befell
from game.rules.delve.facts import GoldChanged, Lost
from game.rules.delve.perils import routes
from tests.rules.scene import Scene, cards_with, sq

# The entrance, then a room with the Barbarian and the Dwarf, and its closed door.
ROOM = "../.....+ ..|.BD.. ..|....."


def with_table(*entries, sections=None, **fields):
    """Options for an event table whose seven cards give these entries in turn."""
    table = {"name": "Test", "method": "simple", "columns": [(entries * 7)[:7]], **fields}
    return {"cards": cards_with(event_tables={"test": table}, **sections or {}), "event_table": "test"}


class Perilous(Scene):
    def __init__(self, picture=ROOM, *, passages=(1,), gold=0, **options):
        super().__init__(picture, passages=passages, **{"events": True} | options)
        self.edit(JointSet(Joint("entrance", (sq(0),), WEST, "entrance")))
        self.edit(*(GoldChanged(hero, gold, gold) for hero in self.s.kits))
        for layer in self.table.layers:
            self.run(layer.level_begins)
        for door in self.s.doors.values():
            self.pile(door.id, *["cell"] * (not door.beyond))
        self.again = ""
        self.edit()

    def befall(self, event, /, *answers, victim=None, **rolls):
        async def play(t):
            self.again = await script.befall(t, event, victim or t.state.heroes()[0].id)
            await watch.tidy(t)

        return self.load(**rolls).run(play, answers=answers).edit()

    def deck(self, *cards):
        """The next draws from the Event deck."""
        return self.stack("events", *cards)

    def rounds(self, count=1, **rolls):
        self.load(**rolls)
        for _ in range(count):
            self.next_round()
        return self

    def ropeless(self):
        return self.edit(Lost(self.s.heroes()[0].id, "party-rope", "left"))

    def without(self, *piles):
        return self.edit(PutAway(piles))

    def lost(self, hero="barbarian"):
        return self.s.anyone(hero).max_body - self.body(hero)

    def events(self):
        return [fact.event for fact in self.facts(Befell)]

    def obstacles(self):
        return [prop.kind for _, prop in routes.obstacles(self.s)]

    def act(self, start):
        """Take the one option that begins so."""
        (option,) = self.offers(start)
        return self.do(option)

    def press_on(self, most=600):
        """Until the game is over."""
        for _ in range(most):
            if self.settle().prompt:
                self.do("advance" if self.prompt.kind == "turn" else self.prompt.options[0].id)
        return self
