import pytest

from game import Game
from game.render import text
from game.ui import launch
from game.ui.canvas import key_cap
from game.ui.keys import Keys, named_in


def check_the_list(hands, monkeypatch):
    hands.app.settings.text_size = 1.3
    hands.settle()
    keyed = {key_cap(spot.key) for spot in hands.app.spots if spot.key}
    hands.key("?")
    keys = hands.app.top
    assert isinstance(keys, Keys)
    assert keyed <= set().union(*(named_in(caps) for caps, _ in keys.rows))
    drawn, line = [], text.line
    monkeypatch.setattr(text, "line", lambda words, *more: drawn.append(words) or line(words, *more))
    hands.settle()
    assert {words for row in keys.rows for words in row} <= set(drawn)  # None is cut short.
    hands.key("?")
    assert hands.app.top is not keys


@pytest.mark.parametrize("way", ["", "n", "g", "c", "m", "l", "w", "b", "s"])
def test_every_key_is_listed_on_the_home_screen_and_those_it_leads_to(hands, monkeypatch, way):
    for key in way:
        hands.key(key)
    check_the_list(hands, monkeypatch)


@pytest.mark.parametrize("game", ["delve", "guild", "castle", "table"])
def test_every_key_is_listed_in_play_and_in_replay(hands, monkeypatch, game):
    launch.begin(hands.app, Game.new(game, seed=1))
    check_the_list(hands, monkeypatch)
    hands.click("replay")
    check_the_list(hands, monkeypatch)


def test_a_heading_names_its_keys():
    assert named_in("W A S D") == set("WASD")
    assert named_in(", and .") == {"Comma", "Dot"}
    assert named_in("1 to 3") == set("123")
    assert named_in("R, right-click") == {"R", "right-click"}


def test_the_list_speaks_of_the_mouse_only_if_a_row_does(hands):
    assert Keys(hands.app, [("?", "This list")]).title == "Keys"
    assert Keys(hands.app, [("Right-click", "Everything")]).title == "Mouse and keys"
