import pytest

from game.ui import glossary
from game.ui.canvas import Canvas
from tools.gallery.walk import walk


@pytest.mark.parametrize(
    ("words", "meanings"),
    [
        ("Lose d12+3 LP less your Luck.", ["d12: a roll of one 12-sided die.", "LP: life points."]),
        ("Lose d6-3 turns, and d6-3 more.", ["d6: a roll of one ordinary die."]),
        ("It holds 2d6x10 gold.", ["2d6: a roll of 2 ordinary dice."]),
        ("The piper of Ward6 needs HELP.", []),
    ],
)
def test_short_forms_are_spelt_out_once_each(words, meanings):
    assert glossary.meanings(words) == meanings


def test_a_tip_explains_the_dice_that_it_names(hands, monkeypatch):
    walk(hands, "@delve-shop, tab:Al*, ~*rejuvenation*")
    shown, text = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda c, words, *a, **k: shown.append(words) or text(c, words, *a, **k)
    )
    hands.app.draw()
    assert "1d6: a roll of one ordinary die." in shown
