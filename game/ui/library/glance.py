"""A game at a glance: its picture, and how far it has got."""

from pygame import Surface

from game.board.state import Board
from game.render import art, text
from game.render.colours import GOLD, INK, TABLE
from game.render.map import map_picture
from game.rules.guild.state import Campaign
from game.rules.ruleset import Ruleset
from game.session.game import Game


def when(rules: Ruleset, s: Board) -> str:
    if not isinstance(s, Campaign):
        return f"Round {max(1, rules.rounds(s))}"
    if s.venture:
        return f"Turn {s.season}, round {max(1, s.turn.round)}"
    if not s.season:
        return "Founding"
    return f"Turn {s.season} of {s.terms.turns}" if s.terms.turns else f"Turn {s.season}"


def picture(game: Game, within: tuple[int, int], largest_cell: int) -> Surface:
    """Its map or, for a campaign between ventures, the first guild's home."""
    s = game.view()
    if not isinstance(s, Campaign) or (s.venture and s.pieces):
        return map_picture(s, within, largest_cell)
    surface, (wide, tall) = Surface(within, depth=32), within
    surface.fill(TABLE)
    guild = next(iter(s.guilds.values()))
    home = art.picture("guild/lair" if guild.evil else "guild/city", side := tall * 2 // 3, side)
    surface.blit(home, home.get_rect(midtop=(wide // 2, tall // 40)))
    size = min(tall // 9, wide // 14)
    name = text.shortened(s.called[guild.id], size, wide - size, "title")
    lines = text.line(name, size, GOLD, "title"), text.line(f"Worth {s.worth(guild.id):,}", size, INK)
    for row, line in enumerate(lines):
        surface.blit(line, line.get_rect(center=(wide // 2, tall * (0.77 + 0.135 * row))))
    return surface
