"""What the window tells the player. Each is a pure function of the view, and so gives no secret away."""

from game.rules.castle.narration import roll_label
from game.rules.castle.offers import Advice, barred
from game.rules.castle.prompts import describe, waiting_for
from game.rules.castle.routes import WayOut, way_out
from game.rules.castle.sheets import STATS, about_hero, about_tile, belongings, card_of, decks, stats

__all__ = [
    "STATS",
    "Advice",
    "WayOut",
    "about_hero",
    "about_tile",
    "barred",
    "belongings",
    "card_of",
    "decks",
    "describe",
    "roll_label",
    "stats",
    "waiting_for",
    "way_out",
]
