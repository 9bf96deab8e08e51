"""The steps of a campaign turn, with the present one lit."""

from pygame import Rect

from game.render.colours import BLACK, DIM, EDGE, INK, SEPIA, Rgb, mix
from game.rules.guild.state import Campaign
from game.ui.canvas import Canvas, Spot, Tip

_MARKET = "Market", ("market",), "The armoury, the trainer and the builder."
_HEALER = "Healer", ("healer", "estates"), "Healing, resurrection and potions."
_HIRING = "Hiring", ("hiring", "close"), "Hirelings and new heroes, at a base."
_FOUNDING = (("Founding", ("found",), "Choose a home and make the heroes."), _MARKET, _HEALER, _HIRING)
_TURN = (
    ("Muster", ("muster",), "Choose the party."),
    ("Expedition", ("road",), "Travel, and go down into a dungeon."),
    ("Spoils", ("award", "shares"), "Fate awards, shares and the tithe."),
    ("Rivals", ("rival", "defend"), "The rivals' fortunes, and their raids."),
    ("Upkeep", ("wages", "living"), "Resting pay, the usurer's fees and the cost of living."),
    ("Card", ("card",), "The guild draws a campaign card."),
    ("Road home", ("return",), "The party may travel again."),
    ("Usurer", ("bank",), "Deposits, withdrawals and heirs."),
    _MARKET,
    _HEALER,
    _HIRING,
)


def _stages(s: Campaign) -> tuple[tuple[str, tuple[str, ...], str], ...]:
    refounding = s.step.name != "muster" and any(
        x.name == "muster" and x.guild == s.step.guild for x in s.agenda
    )
    return _FOUNDING if not s.season or refounding else _TURN


def draw_track(c: Canvas, rect: Rect, s: Campaign, colour: Rgb) -> None:
    c.surface.fill(BLACK, rect)
    stages = [stage for stage in _stages(s) if stage[0] != "Rivals" or s.rivals]
    now = next((n for n, stage in enumerate(stages) if s.step.name in stage[1]), 0)
    widths = [c.width(label, 15, "bold") + c.u(18) for label, _, _ in stages]
    gap = min(c.u(44), (rect.w - c.u(16) - sum(widths)) // (len(stages) - 1))
    x = rect.centerx - (sum(widths) + gap * (len(stages) - 1)) // 2
    for number, ((label, _, about), wide) in enumerate(zip(stages, widths, strict=True)):
        place = Rect(x, rect.y + c.u(3), wide, rect.h - c.u(6))
        if number == now:
            c.panel(place, colour, None, 10)
        ink = SEPIA if number == now else mix(DIM, BLACK, 0.25) if number < now else INK
        c.text(label, place.center, 15, ink, "bold", "center")
        if number:
            line = place.x - gap + c.u(2), place.centery, max(0, gap - c.u(4)), c.u(2)
            c.surface.fill(colour if number <= now else EDGE, line)
        c.spot(Spot(f"stage:{label}", place, tip=Tip(label, [about]), focusable=False))
        x += wide + gap
