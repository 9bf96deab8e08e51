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


@pytest.mark.parametrize("hidden", ["\u202e", "\ufeff", "\u200b\u200b"])
@pytest.mark.parametrize("given", [True, False])
def test_the_caret_can_pass_letters_of_no_width_at_the_start(hands, hidden, given):
    answers = []
    hands.app.open(Ask(hands.app, "Name", f"{hidden}Elf" if given else "Elf", answers.append, limit=40))
    hands.settle()
    hands.key("home")
    hands.type("" if given else hidden)
    for key in ("home", "right", "right", "end"):
        hands.key(key)
    hands.key("return")
    assert answers == ["Elf"]
