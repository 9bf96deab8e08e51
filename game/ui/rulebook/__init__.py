"""The rulebook: its text (`markup`, `book`, `search`), how that is set (`lettering`, `page`), and the window
that shows it (`reader`, `sidebar`)."""

from game.ui.rulebook.reader import Rulebook

__all__ = ["Rulebook"]
