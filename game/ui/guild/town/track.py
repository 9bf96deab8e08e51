"""The steps of a campaign turn, with the present one lit."""

from typing import NamedTuple

from pygame import Rect

from game.render.colours import BLACK, DIM, EDGE, INK, SEPIA, Rgb, mix
from game.rules.guild.state import Campaign, Step
from game.ui.canvas import Canvas, Spot, Tip


class Stage(NamedTuple):
    label: str
    steps: tuple[str, ...]
    about: str


_IN_TOWN = (
    Stage("Market", ("market",), "The armoury, the trainer and the builder."),
    Stage("Healer", ("healer", "estates"), "Healing, resurrection and potions."),
    Stage("Hiring", ("hiring", "close"), "Hirelings and new heroes, at a base."),
)
_FOUNDING = (Stage("Founding", ("found",), "Choose a home and make the heroes."), *_IN_TOWN)
_TURN = (
    Stage("Muster", ("muster",), "Choose the party."),
    Stage("Expedition", ("road",), "Travel, and go down into a dungeon."),
    Stage("Spoils", ("award", "shares"), "The loot is paid in, and a completed quest earns Fate Points."),
    Stage("Rivals", ("rival", "defend"), "The rivals' fortunes, and their raids."),
    Stage("Upkeep", ("wages", "living"), "Resting pay, the usurer's fees and the cost of living."),
    Stage("Card", ("card",), "The guild draws a campaign card, for good luck or bad."),
    Stage("Road home", ("return",), "The party may travel again."),
    Stage("Usurer", ("bank",), "The bank: deposits, withdrawals and heirs."),
    *_IN_TOWN,
)


def _stages(s: Campaign) -> list[Stage]:
    refounding = Step("muster", s.step.guild) in s.agenda[1:]
    stages = _FOUNDING if not s.season or refounding else _TURN
    return [stage for stage in stages if s.rivals or "rival" not in stage.steps]


def draw_track(c: Canvas, rect: Rect, s: Campaign, colour: Rgb) -> None:
    c.surface.fill(BLACK, rect)
    stages = _stages(s)
    now = next((n for n, stage in enumerate(stages) if s.step.name in stage.steps), 0)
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
