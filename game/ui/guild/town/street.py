"""The town's street, and the doors that open off it."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Rect

from game.render import art, text
from game.render.colours import DIM, EDGE, GOLD, GREEN, HOVER, INK, PANEL
from game.rules.guild import world
from game.ui.canvas import Canvas, Spot, Tip
from game.ui.guild.town import scenery
from game.ui.guild.town.desk import LATER, Desk
from game.ui.guild.town.scenery import cut


class Place(NamedTuple):
    name: str
    art: str
    key: str
    step: str
    about: str
    shelves: Mapping[str, tuple[str, ...]]  # The verbs on each.


CARE = ("resurrect", "heal", "limb", "cure")
_GEAR = {"Buy": ("buy",), "Sell": ("sell",)}
_LESSONS = {"Stats": ("train",), "Skills": ("skill",), "Spells": ("learn",)}
_HIRES = {"Hire": ("hire", "recruit"), "Dismiss": ("dismiss",)}
USURER = Place("Usurer", "guild/usurer", "u", "bank", "A bank for heroes", {})
TRAINER = Place("Trainer", "guild/trainer", "i", "market", "Stats, skills and spells", _LESSONS)
BUILDER = Place("Builder", "guild/builder", "d", "market", "Buildings and bases", {"": ("build", "base")})
PLACES = {
    "usurer": USURER,
    "armoury": Place("Armoury", "guild/armoury", "a", "market", "Weapons and gear", _GEAR),
    "trainer": TRAINER,
    "builder": BUILDER,
    "healer": Place("Healer", "guild/healer", "h", "healer", "Wounds and potions", {"": (*CARE, "buy")}),
    "tavern": Place("Tavern", "guild/tavern", "v", "hiring", "Hirelings and recruits", _HIRES),
}
PEDLAR = Place("A pedlar", "events/stranger", "", "pedlar", "Potions", {"": ("buy",)})


def outdoors(desk: Desk) -> str:
    """The backdrop of where the party stands."""
    place = desk.cards.guild_places.get(desk.guild.at)
    return "wilds" if desk.s.journey or (place and place.savage) else "town"


def why_shut(desk: Desk, place: Place) -> str:
    untried = place is TRAINER and not desk.s.season
    return "Training begins after the first expedition." if untried else desk.shut(place.step)


def draw_street(c: Canvas, rect: Rect, desk: Desk) -> None:
    scenery.paint(c, rect, outdoors(desk))
    guild, area = desk.guild, rect.inflate(-c.u(24), -c.u(24))
    if here := desk.cards.guild_places.get(guild.at):
        c.blit(text.outlined(here.name, c.u(34), GOLD, "title"), (area.centerx, area.y + c.u(26)), "center")
        prices = (f"{card.name}: {card.text}" for card in world.in_force(desk.cards, guild) if card.prices)
        for number, line in enumerate((here.text, *prices)):
            at = area.centerx, area.y + c.u(62 + 22 * number)
            scenery.caption(c, line, at, 17, GREEN if number else INK)
    wide = min(c.u(196), area.w // len(PLACES))
    for number, (key, place) in enumerate(PLACES.items()):
        aside = number - (len(PLACES) - 1) / 2
        door = Rect(0, 0, wide - c.u(10), min(wide + c.u(36), area.h - c.u(150)))
        door.midbottom = area.centerx + round(aside * wide), area.bottom - c.u(14 * (2.5 - abs(aside)))
        _draw_door(c, door, desk, key, place)


def _draw_door(c: Canvas, rect: Rect, desk: Desk, key: str, place: Place) -> None:
    shut = why_shut(desk, place)
    tip = Tip(place.name, [f"{place.about}."], shut, hint="Click to look in.") if shut else None
    lit = c.spot(Spot(f"door:{key}", rect, desk.going_to(key), tip, place.key))
    c.panel(rect, HOVER if lit else (*PANEL, 225), EDGE if shut and not lit else GOLD, 12, 1 if shut else 2)
    inside = rect.inflate(-c.u(10), -c.u(16))
    state = {"": "Open", LATER: "Later this turn"}.get(shut, "Shut")
    c.text(state, cut(inside, "bottom", c.u(20)).center, 15, DIM if shut else GREEN, "bold", "center")
    c.text(place.about, cut(inside, "bottom", c.u(18)).center, 14, DIM, "text", "center", inside.w)
    c.text(place.name, cut(inside, "bottom", c.u(30)).center, 20, DIM if shut else GOLD, "title", "center")
    picture = art.emblem(place.art, place.name, min(inside.size) - c.u(6))
    if not shut:
        c.blit(art.glow(min(inside.size) * 5 // 4, GOLD, 70), inside.center, "center")
    c.blit(art.faded(picture, 0.5) if shut and not lit else picture, inside.center, "center")
    c.cap(place.key, (rect.x + c.u(9), rect.y + c.u(17)))
