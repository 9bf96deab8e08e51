"""Campaigns played by the bot as far as some situation."""

from game import Game
from game.bots import BOTS

_WANTED = {
    "duel": ("ally", "duel"),
    "raid": ("raid", "travel:black-fen", "travel:broken-teeth"),
    "road": ("fight", "travel"),
}
_OPTIONS = {"duel": {"guilds": "good,good"}}


def until(game, reached, wanted=(), most=3000):
    """It takes the first of the `wanted` answers that is offered, outside a hero's turn."""
    bot = BOTS["careful"](game.cards, 0)
    while game.prompt and game.step < most:
        s, prompt = game.view(), game.prompt
        if reached(s, prompt):
            return game
        ids = [] if prompt.kind == "turn" else [option.id for option in prompt.options]
        game.answer(next((i for want in wanted for i in ids if i.startswith(want)), None) or bot(s, prompt))
    raise LookupError("the campaign never got there")


def at_venture(kind="quest", seed=1, wanted=(), **options):
    kinds = ("ambush", "bandits") if kind == "road" else (kind,)
    options = {"rooms": 2, "quests": "cellars,cellars,cellars"} | _OPTIONS.get(kind, {}) | options

    def reached(s, prompt):
        return s.venture and s.venture.kind in kinds and prompt.kind == "turn"

    return until(Game.new("guild", seed=seed, **options), reached, _WANTED.get(kind, wanted))
