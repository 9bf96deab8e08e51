"""Each game from the home screen to its end, with no mouse at all."""

import pygame
import pytest

from game import Game
from game.ui.guild.ending import FinalStandings
from game.ui.home import Home
from game.ui.play.ending import Ending


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    new = Game.new
    monkeypatch.setattr(Game, "new", lambda name, **options: new(name, seed=4, **options))


def press(hands, keys):
    for key in keys.split():
        hands.key(key)


def tab_to(hands, *spots):
    for spot in spots:
        ids = [each.id for each in hands.app.spots]
        at = ids.index(hands.app.focus) if hands.app.focus in ids else 0
        back = (ids.index(spot) - at) % len(ids) > len(ids) // 2
        for _ in ids:
            if hands.app.focus != spot:
                hands.key("tab", pygame.KMOD_SHIFT * back)
        assert hands.app.focus == spot
        hands.key("return")


def play_until(hands, ending, key):
    while not isinstance(hands.app.top, ending):
        assert hands.gestures < 500
        hands.key(key())
    assert hands.play.game.over
    tab_to(hands, "home")
    assert isinstance(hands.app.top, Home)
    assert hands.app.pointer == (-1, -1)


def in_a_dungeon(hands):
    controls = hands.play.controls
    if controls.intents:
        return "x" if hands.offered("leave") else "p"
    return "return" if controls.hand else "1"


def test_a_delve_with_a_visit_to_the_shop(hands):
    press(hands, "n")
    tab_to(hands, "Length:Other")
    hands.type("2")
    press(hands, "return m")
    tab_to(hands, "Starting gold:250", "begin")
    while not hands.offered("set-out"):
        press(hands, "return")
    tab_to(hands, "buy:shield", "set-out")
    assert "shield" in hands.play.game.view().kits["barbarian"].items
    play_until(hands, Ending, lambda: in_a_dungeon(hands))


def test_the_castle(hands):
    press(hands, "c return 1")
    assert hands.play.game.view().figures
    play_until(hands, Ending, lambda: "p")


def test_a_campaign_with_its_first_venture_played_by_hand(hands):
    def key():
        s = hands.play.game.view()
        if hands.app.dialogs:
            return "y" if hands.offered("anyway") and hands.spot("anyway").key == "y" else "return"
        return "return" if not s.venture else "j" if s.season > 1 else in_a_dungeon(hands)

    press(hands, "g")
    tab_to(hands, "Turns:3", "Dungeon size:4", "begin")
    while not hands.offered("door:armoury"):
        press(hands, "return")
    press(hands, "a")
    tab_to(
        hands, next(spot.id for spot in hands.app.spots if spot.id.startswith("buy:") and "dagger" in spot.id)
    )
    assert any("dagger" in person.items for person in hands.play.game.view().people.values())
    press(hands, "escape")
    play_until(hands, FinalStandings, key)


def test_a_map_is_drawn_peopled_and_opened_again(hands):
    press(hands, "m return 3 d return d d s return escape /")
    hands.type("goblin")
    press(hands, "return")
    tab_to(hands, "palette:monsters/goblin")
    press(hands, "return")
    s = hands.play.game.view()
    assert [len(piece.squares) for piece in s.pieces.values()] == [6]
    assert [figure.kind for figure in s.figures.values()] == ["goblin"]
    while not hands.app.dialogs:
        press(hands, "escape")
    press(hands, "h return")
    assert hands.play.game.view() == s
