"""Going from one level of a Delve to another."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.board.editing import squares_of
from game.engine import piles
from game.engine.facts import Fact, Text, fact, known
from game.engine.limits import ENTRIES_PER_WORK
from game.engine.state import Table
from game.rules.delve.state import BETWEEN, Brief, Delve, Level, Turn


@fact("level-began")
class LevelBegan(Fact):
    """The party takes the stairs. The cards and monsters of the level that it leaves are out of play."""

    brief: Brief

    def apply(self, s: Delve) -> None:
        s.spend(s.entries() // ENTRIES_PER_WORK)
        s.brief, s.depth, s.turn = self.brief, max(s.depth, self.brief.level), Turn(s.turn.round, BETWEEN)
        for monster in s.monsters():
            s.put(s.gone, monster.id, s.drop(s.figures, monster.id))
        piles.put_away(s, list(s.piles))
        s.groups, s.waiting, s.undealt, s.fugitives, s.unentered = Table(), Table(), Table(), Table(), Table()
        s.sought, s.seekers, s.lairs = Table(), Table(), Table()
        for key, objective in list(s.objectives.items()):
            if objective.kind == "item" and self.brief.homeward != "given-up":
                s.put(s.objectives, key, replace(objective, card=""))
            else:
                s.drop(s.objectives, key)
        if s.marked("reached"):
            s.drop(s.marks, ("reached", "", ""))


@fact("level-forgotten")
class LevelForgotten(Fact):
    """A level is taken off the board, to be drawn afresh."""

    level: Level

    def check(self, s: Delve) -> None:
        if any(figure.square.level == self.level for figure in s.figures.values()):
            raise ValueError(f"a figure still stands on level {self.level}")

    def apply(self, s: Delve) -> None:
        s.spend(s.entries() // ENTRIES_PER_WORK)
        for piece in s.pieces.values():
            if piece.level == self.level:
                s.take_floor(piece.squares)
        numbered = len(s.pieces) + len(s.doors) + len(s.joints)
        for table in ("pieces", "doors", "joints", "props", "hidden"):
            _drop_all(s, table, lambda _, thing: squares_of(thing)[0].level == self.level)
        s.forgotten += numbered - len(s.pieces) - len(s.doors) - len(s.joints)
        for table in ("sites", "unentered"):
            _drop_all(s, table, lambda tile, _: tile not in s.pieces)
        for table in ("traps", "finds", "waiting"):
            _drop_all(s, table, lambda _, thing: thing.piece not in s.pieces)


def _drop_all(s: Delve, table: str, goes: Callable[[str, Any], bool]) -> None:
    """The table goes by its name, as the first write replaces it with a copy."""
    for key in [key for key, thing in getattr(s, table).items() if goes(key, thing)]:
        s.drop(getattr(s, table), key)


@fact("unentered")
class Unentered(Fact):
    """Something waits for the first of the party to step on a tile. With no `why`, he has."""

    piece: Text
    why: Text = ""

    def check(self, s: Delve) -> None:
        known(s.sites, self.piece)

    def apply(self, s: Delve) -> None:
        if self.why:
            s.put(s.unentered, self.piece, self.why)
        else:
            s.drop(s.unentered, self.piece)
