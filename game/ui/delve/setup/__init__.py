"""Setting up a Delve."""

from game.ui.delve.setup.page import DelveSetup

__all__ = ["DelveSetup"]
