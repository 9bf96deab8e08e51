"""The strip over every page of the town: whose turn it is, its crowns, and the pages' tabs."""

from collections.abc import Container

from pygame import Rect

from game.render.colours import DIM, GOLD, PANEL, mix
from game.rules.guild import costs
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.guild.town import scenery, street
from game.ui.guild.town.desk import Desk

TABS = {
    "hall": "guild",
    "town": "town",
    "map": "map",
    "ledger": "ledger",
    "standings": "graph",
    "news": "event",
}


def draw_banner(c: Canvas, strip: Rect, desk: Desk, pages: Container[str]) -> None:
    guild, rect = desk.guild, strip.inflate(-c.u(16), -c.u(8))
    colour, name = scenery.colour(desk.s, guild.id), desk.name(guild.id)
    c.surface.fill(mix(PANEL, colour, 0.16), strip)
    open_now = "town" if desk.page in street.PLACES else desk.page
    tabs = [
        Choice(f"page:{page}", page.title(), desk.going_to(page), icon, str(number), on=page == open_now)
        for number, (page, icon) in enumerate(TABS.items(), 1)
        if page in pages
    ]
    end = c.row(tabs, Rect(rect.x + c.u(400), rect.y, rect.w - c.u(400), rect.h)).left - c.u(8)
    x = c.blit(scenery.pennant(rect.h, colour), rect.topleft).right + c.u(6)
    title = c.text(name, (x, rect.centery), 19, colour, "bold", "midleft", end - x - c.u(150))
    rename = desk.renaming(guild.id) if desk.prompt else None
    side = "An evil guild." if guild.evil else "A good guild."
    c.spot(
        Spot("rename-guild", title, rename, Tip(name, [side], hint="Click to rename it." if rename else ""))
    )
    x = _draw_treasury(c, (title.right + c.u(16), rect.centery), desk) + c.u(14)
    where = "on the road" if desk.s.journey else f"in {desk.name(guild.at)}"
    if guild.at and c.width(where, 15) <= end - x:
        c.text(where, (x, rect.centery + c.u(2)), 15, DIM, "text", "midleft")


def _draw_treasury(c: Canvas, at: tuple[int, int], desk: Desk) -> int:
    """Returns the x after it."""
    s, guild, y = desk.s, desk.guild, at[1]
    coin = c.icon("gold", 22, at, "midleft")
    figure = c.text(str(s.treasuries[guild.id]), (coin.right + c.u(5), y), 19, GOLD, "numerals", "midleft")
    word = c.text("crowns", (figure.right + c.u(5), y + c.u(2)), 15, GOLD, "text", "midleft")

    def tip() -> Tip:
        heroes = [] if desk.cardless else s.heroes_of(guild.id)
        living = sum(costs.living(s, desk.cards, hero) for hero in heroes)
        lines = [f"As things stand, living costs {living} crowns a turn."] if living else []
        if banked := s.banked(guild.id):
            lines.append(f"{banked} more crowns are with the usurer.")
        return Tip("The treasury", lines)

    c.spot(
        Spot("treasury", coin.union(word).inflate(c.u(6), 0), desk.going_to("ledger"), tip, focusable=False)
    )
    return word.right
