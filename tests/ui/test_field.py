"""Typing a line of text."""

import pytest

from game.ui.dialogs import Ask


@pytest.mark.parametrize("letters", ["\u202e", "\u200b\u200b", "\u0301", "a\u200b"])
def test_a_field_survives_letters_that_have_no_width(hands, letters):
    answers = []
    hands.app.open(Ask(hands.app, "Name", "", answers.append, limit=40))
    hands.settle()
    hands.type(letters)
    hands.key("home")
    hands.key("delete")
    hands.key("end")
    hands.type("z")
    hands.key("return")
    assert answers[0].endswith("z")
