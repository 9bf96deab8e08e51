"""Sentences that are put together from parts."""

import pytest

from game.board.facts import Laid
from game.board.state import Piece
from game.rules.delve.facts import Attacked, Gained, Lost, ObjectiveSet, Paced, Poisoned, Tried
from game.rules.delve.narration import narrate
from game.rules.delve.perils.facts import Wounded
from game.rules.delve.state import Objective
from tests.rules.scene import Scene, sq

NAMES = {"sword": "The Elven Sword", "cellar": "Cellar", "helmet": "Helmet"}
SOUGHT = Objective("it", "item", "cellar#2", "sword", NAMES["sword"])


@pytest.mark.parametrize(
    ("fact", "told"),
    [
        (Gained("elf", "sword"), "Elf takes the Elven Sword."),
        (Lost("elf", "helmet", "rusted"), "Elf loses the Helmet to rust."),
        (ObjectiveSet(SOUGHT), "The Elven Sword is in Cellar 2, wherever that lies."),
        (Tried("elf", "search", True, "{who}"), "Elf searches the {who}."),
        (Laid(Piece("it", "passage", "", "Arcade", (sq(9),), 0, "#000000")), "Ahead lies an Arcade."),
        (Attacked("elf", "orc-1", "", 2, 0), "Elf hits Orc for 2 Body (2 skulls, none blocked)."),
        (Attacked("elf", "orc-1", "", 1, 2), "Orc fends off Elf (1 skull, blocked)."),
        (Paced(0), "No steps left."),
        (Poisoned("elf", 0), "Elf is rid of the poison."),
        (Wounded("elf", 2, 3, 0), "Elf takes 2 wounds and shrugs off 2. No Body is lost."),
    ],
)
def test_a_sentence(fact, told):
    assert narrate(fact, Scene("Eo").s, NAMES) == told
