"""Where Guile and the timer plug in."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from game.board.state import Piece
from game.rules.delve.choices import Act, Choices
from game.rules.delve.guile import chamber, choices, search
from game.rules.delve.guile.facts import TimerSet
from game.rules.delve.procedures import arrivals, levels
from game.rules.delve.procedures.table import Deed, Layer, Table

# Rounds on the timer.
FOR_A_LEVEL, FOR_A_ROOM, FOR_A_ROOM_WITH_GUILE, FOR_A_CHAMBER = 10, 8, 10, 6


class Guile(Layer):
    deeds: ClassVar[Mapping[str, Deed]] = {
        "guile": search.search,
        "unlock": search.unlock,
        "defuse": search.defuse,
    }

    def acts(self, t: Table, situation: Choices) -> Iterable[Act]:
        return choices.acts(situation)

    async def entered(self, t: Table, hero: str, tile: Piece, why: str) -> None:
        if why == "mapped":
            await arrivals.roll_for(t, tile, t.cards.passages[tile.card])
        elif why == "chamber":
            await chamber.reveal(t, hero, tile)


class Timer(Layer):
    """GS-18..19."""

    async def level_begins(self, t: Table) -> None:
        each = FOR_A_ROOM_WITH_GUILE if t.options.guile else FOR_A_ROOM
        t.emit(TimerSet(FOR_A_LEVEL + each * t.state.brief.rooms, rule="GS-18"))

    async def entered(self, t: Table, hero: str, tile: Piece, why: str) -> None:
        if why == "chamber":
            t.emit(TimerSet(t.state.timer + FOR_A_CHAMBER, FOR_A_CHAMBER, rule="GS-18"))

    async def round_ends(self, t: Table) -> None:
        t.emit(TimerSet(t.state.timer - 1, -1, rule="GS-19"))
        if t.state.timer <= 0:
            await levels.finish(t, "given-up")
