"""A short run of tools/monkey.py."""

import pytest

from game.ui.app import Screen
from tools import monkey


@pytest.mark.parametrize("seed", range(len(monkey.STARTS)))
def test_random_input_breaks_nothing_and_leads_nowhere_that_cannot_be_left(seed):
    assert monkey.visit(seed, 40).total() == 40


def test_a_screen_that_cannot_be_left_is_noticed(hands):
    class Cell(Screen):
        def draw(self, c):
            pass

    hands.app.show(Cell())
    hands.settle()
    assert not monkey.goes_home(hands)
