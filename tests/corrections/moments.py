"""Games played up to a moment that a test needs."""

import pytest

from game import Game
from game.bots import BOTS
from game.engine.errors import IllegalEdit


def reach(name, wanted, prompt="turn", **options):
    """The first seeded game in which the careful bot comes to a view that is `wanted`."""
    for seed in range(40):
        game = Game.new(name, seed=seed, **options)
        careful = BOTS["careful"](game.cards, seed)
        while game.prompt:
            if game.prompt.kind == prompt and wanted(game.history.state):
                return game
            game.answer(careful(game.view(), game.prompt))
    raise AssertionError("no game came to that")


def at_a_chamber():
    """Real dice say that a Guile search has found one."""
    game = Game.new("delve", seed=1, guile=True, rooms=4)
    while not game.prompt.find("guile"):
        game.answer(game.prompt.options[0].id)
    game.edit("switch", dice="table")
    for answer in ("guile", "yes", "2"):
        game.answer(answer)
    game.edit("switch", dice="app", cards="app")
    return game


def refused(game, why, edit, **arguments):
    before = game.history.state.fork(), game.steps
    with pytest.raises(IllegalEdit, match=why):
        game.edit(edit, **arguments)
    assert (game.history.state, game.steps) == before


def chronicle(game):
    """What the latest step added to it."""
    facts = (fact for _, fact in game.log(game.step) if game.rules.notable(fact))
    return [game.rules.narrate(fact, game.view(), game.names) for fact in facts]


def offers(game, key):
    return game.rules.corrections.offers(game.view(), game.cards, key)


def towards(start, end):
    return {"dx": end.x - start.x, "dy": end.y - start.y, "levels": end.level - start.level}
