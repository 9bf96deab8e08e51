"""The Guild campaign between expeditions: the hall, the town, the map and the ledger."""

from game.ui.guild.town.screen import Town

__all__ = ["Town"]
