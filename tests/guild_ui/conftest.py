import pytest

from game.ui import launch


@pytest.fixture
def show(hands):
    def show(game):
        launch.begin(hands.app, game)
        hands.play.match.seek(game.step)
        hands.settle()
        return game

    return show
