"""The rulebook: its text (`book`), how that is set (`page`), and the window that shows it (`reader`)."""

from game.ui.rulebook.reader import Rulebook

__all__ = ["Rulebook"]
