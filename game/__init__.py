"""Undercroft: dungeon board games without a game master."""

from typing import TYPE_CHECKING

from game.engine.errors import GameError

if TYPE_CHECKING:
    from game.session.game import Game

__version__ = "0.3.0"
__all__ = ["Game", "GameError"]


def __getattr__(name: str) -> "type[Game]":
    """`Game` brings every rule with it, and the home screen must not wait for those."""
    if name != "Game":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from game.session.game import Game

    return Game
