"""What only a correction can do to the Castle."""

from typing import Annotated

from pydantic import Field

from game.board import facts as board
from game.board.state import Figure, Piece
from game.engine.facts import Fact, Names, fact, known
from game.engine.limits import ENTRIES_PER_WORK, LONGEST_ROW
from game.rules.castle.state import Castle


@fact("relaid")
class Relaid(Fact):
    """Tiles are lifted and others laid, all at once, with the heroes on them. A tile's id is its space."""

    lifted: Names
    laid: Annotated[tuple[Piece, ...], Field(max_length=LONGEST_ROW)]
    figures: Annotated[tuple[Figure, ...], Field(max_length=LONGEST_ROW)] = ()

    def check(self, s: Castle) -> None:
        known(s.figures, *(figure.id for figure in self.figures))
        if any(figure.body > figure.max_body for figure in self.figures):
            raise ValueError("a hero cannot have more than his full LP")
        after = s.fork()
        self.apply(after)
        known(after.pieces, *after.turn.spinning)
        after.need_floor(*(figure.square for figure in after.figures.values()))

    def apply(self, s: Castle) -> None:
        for key in self.lifted:
            s.take_floor(s.drop(s.pieces, key).squares)
        for piece in self.laid:
            laid = board.Laid(piece)
            laid.check(s)
            laid.apply(s)
        for figure in self.figures:
            s.put(s.figures, figure.id, figure)
        s.spend(s.entries() // ENTRIES_PER_WORK // 8)  # For the copy that `check` makes.
