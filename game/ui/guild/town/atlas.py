"""The map: cities, roads and savage zones, and who and what is where."""

import random
from collections import Counter
from functools import partial
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.render import art
from game.render.cache import kept
from game.render.colours import BLOOD, GOLD, GREEN, INK, SEPIA, TABLE, Rgb, mix
from game.rules.guild import world
from game.rules.guild.facts import Journeyed
from game.rules.guild.state import Slot
from game.ui.canvas import Canvas, Point, Spot, Tip
from game.ui.guild.town import notice, scenery
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut
from game.ui.guild.town.ways import Ways
from game.ui.play.stage import ease

_ROAD, _PAPER = (112, 78, 44), (244, 230, 192)
Shares = tuple[float, float]  # Of the map's width and height.


def _at(size: Point, shares: Shares) -> Vector2:
    return Vector2(shares[0] * size[0], shares[1] * size[1])


def _along(start: Vector2, end: Vector2, share: float) -> Vector2:
    """A road winds a little, and the same way in both directions."""
    bend = (end - start).rotate(90) * 0.36 * share * (1 - share) * (1 - 2 * share)
    return start.lerp(end, share) + bend


def _road(surface: Surface, start: Vector2, end: Vector2, ink: Rgb, radius: float, unit: float) -> None:
    """The dots of a route fall on those of its roads."""
    dots = max(2, round(start.distance_to(end) / (9 * unit)))
    for dot in range(dots + 1):
        pygame.draw.aacircle(surface, ink, _along(start, end, dot / dots), radius * unit)


def _is_water(parchment: Surface, at: Vector2) -> bool:
    colour = parchment.get_at(Rect(at, (1, 1)).clamp(parchment.get_rect()).topleft)
    return colour.b > colour.r


@kept(24)
def _land(
    size: Point, unit: float, places: tuple[tuple[Shares, str], ...], links: tuple[tuple[Shares, Shares], ...]
) -> Surface:
    """The parchment, with each place's own scenery scattered round it, clear of the roads and markers."""
    surface = Surface(size, depth=32)
    surface.blit(pygame.transform.smoothscale(art.picture("guild/map", 1200, 675), size))
    roads = [(_at(size, a), _at(size, b)) for a, b in links]
    busy = [(_along(a, b, n / 12), 24 * unit) for a, b in roads for n in range(13)]
    busy += [(_at(size, at) + Vector2(0, 10 * unit), 88 * unit) for at, _ in places]
    rose = Vector2(size[0] - 52 * unit, size[1] - 52 * unit)
    busy.append((rose, 62 * unit))
    chance, drawn = random.Random(4), []
    for _ in range(260):
        spot = _at(size, (chance.uniform(0.13, 0.96), chance.uniform(0.07, 0.92)))
        if _is_water(surface, spot + Vector2(-16, 16) * unit):  # The sea lies to the south-west.
            continue
        near, kind = min(places, key=lambda place: spot.distance_to(_at(size, place[0])))
        if spot.distance_to(_at(size, near)) < 175 * unit and all(spot.distance_to(p) > r for p, r in busy):
            drawn.append((spot.y, spot.x, kind))
            busy.append((spot, 34 * unit))
    for y, x, kind in sorted(drawn):
        picture = art.faded(art.emblem(f"guild/{kind}", kind, round(40 * unit)), 0.6)
        surface.blit(picture, picture.get_rect(center=(x, y)))
    for start, end in roads:
        _road(surface, start, end, _ROAD, 2.2, unit)
    compass = art.picture("guild/compass", round(76 * unit), round(76 * unit))
    surface.blit(compass, compass.get_rect(center=rose))
    return surface


class Atlas:
    def __init__(self, desk: Desk, ways: Ways) -> None:
        self._desk, self._ways, self._area = desk, ways, Rect()

    def draw(self, c: Canvas, rect: Rect) -> None:
        desk, places = self._desk, self._desk.cards.guild_places
        c.surface.fill(TABLE, rect)
        self._area = area = rect.inflate(-c.u(16), -c.u(12))
        notice.draw_notice(c, cut(area, "right", c.u(280), c.u(8)), desk, self._ways)
        unit = min(area.w / 800, area.h / 440, c.scale * 1.25)
        pairs = {tuple(sorted((key, near))) for key in places for near in world.neighbours(desk.cards, key)}
        links = tuple((places[a].at, places[b].at) for a, b in sorted(pairs))
        c.blit(_land(area.size, unit, tuple((p.at, p.scenery) for p in places.values()), links), area.topleft)
        at = {key: _at(area.size, place.at) + area.topleft for key, place in places.items()}
        for a, b in pairwise((desk.guild.at, *self._ways.route())):
            _road(c.surface, at[a], at[b], BLOOD, 3.4, unit)
        for key in places:
            self._draw_place(c, key, at[key], unit)
        self._draw_parties(c, at, unit)

    def _click(self, site: str) -> None:
        """The first click picks it, and the second goes."""
        ways = self._ways
        if site != ways.picked:
            ways.pick(site)
        elif (way := ways.way()) and way.deal.verb != "advance":
            ways.pick(site)
            if why_not := self._desk.why_not(way.deal):
                self._desk.app.toast(why_not)
            else:
                self._desk.taking(way.deal, way.label)()

    def _site(self, c: Canvas, site: str, rect: Rect, title: str, lines: list[str]) -> tuple[bool, bool]:
        """Whether it is picked, and whether it is pointed at."""
        picked = site == self._ways.picked
        way = self._ways.way() if picked and self._desk.prompt else None
        hint = f"Click: {way.label}." if way and not way.deal.bar and way.deal.verb != "advance" else ""
        spot = Spot(f"site:{site}", rect, partial(self._click, site), Tip(title, lines, hint=hint))
        return picked, c.spot(spot)

    def _draw_place(self, c: Canvas, key: str, at: Vector2, unit: float) -> None:
        desk, s, place = self._desk, self._desk.s, self._desk.cards.guild_places[key]
        size, x, y = round(72 * unit), round(at.x), round(at.y)
        marker = Rect(0, 0, size, size).move_to(midbottom=(x, y + round(6 * unit)))
        plate = Rect(0, 0, c.width(place.name, 15, "bold") + c.u(14), c.u(21))
        plate.midtop = marker.midbottom
        plate.clamp_ip(self._area.inflate(-c.u(16), 0))
        picked, lit = self._site(c, key, marker.union(plate), place.name, notice.holdings(desk, key))
        if picked or lit:
            c.blit(art.glow(size * 2, (255, 250, 220), 255 if picked else 150), marker.center, "center")
        look = "city" if not place.savage else "lair" if s.holder(key) else "savage-zone"
        c.blit(art.picture(f"guild/{look}", size, size), marker.topleft)
        c.panel(plate, mix(BLOOD, SEPIA, 0.25) if picked else SEPIA, None, 5)
        c.text(place.name, plate.center, 15, INK, "bold", "center")
        for number, owner in enumerate(notice.owners(desk, key)):
            centre = marker.x - c.u(8), marker.bottom - c.u(14 + 22 * number)
            c.blit(art.disc(c.u(25), scenery.colour(s, owner), SEPIA, c.u(2)), centre, "center")
            c.icon("guild", 15, centre, colour=SEPIA)
        slots, step = [slot for slot in s.slots.values() if slot.place == key], round(47 * unit)
        for number, slot in enumerate(slots):
            centre = x + step * (2 * number + 1 - len(slots)) // 2, plate.bottom + step // 2 + c.u(2)
            self._draw_slot(c, Rect(0, 0, step - 2, step - 2).move_to(center=centre), slot)
        if (desk.guild.id, key) in s.trails:
            self._badge(c, marker, "hourglass", GOLD)

    def _draw_slot(self, c: Canvas, rect: Rect, slot: Slot) -> None:
        desk, quest = self._desk, self._desk.cards.quests[slot.quest]
        picked, lit = self._site(c, slot.id, rect, quest.name, notice.history(desk, slot.id))
        done = desk.guild.id in slot.closed_to
        rim, thick = (BLOOD, c.u(3.5)) if picked else (SEPIA, c.u(1.5))
        c.blit(art.disc(rect.w, INK if lit or picked else _PAPER, rim, thick), rect.topleft)
        picture = art.emblem(f"quests/{slot.quest}", quest.name, rect.w * 7 // 10)
        c.blit(art.faded(picture, 0.3) if done else picture, rect.center, "center")
        if done:
            self._badge(c, rect, "check", GREEN)
        elif (desk.guild.id, slot.id) in desk.s.trails:
            self._badge(c, rect, "hourglass", GOLD)

    def _badge(self, c: Canvas, on: Rect, icon: str, ink: Rgb) -> None:
        centre = on.right - c.u(7), on.bottom - c.u(7)
        c.blit(art.disc(c.u(20), SEPIA), centre, "center")
        c.icon(icon, 12, centre, colour=ink)

    def _draw_parties(self, c: Canvas, at: dict[str, Vector2], unit: float) -> None:
        s, stage = self._desk.s, self._desk.match.stage
        fact, share = stage.beat and stage.beat.fact, ease(stage.progress)
        there = Counter[str]()
        for guild in (g for g in s.guilds.values() if g.at and g.status != "out"):
            number = there[guild.at]
            there[guild.at] += 1
            foot = at[guild.at]
            if s.journey and s.journey.guild == guild.id:
                foot = _along(foot, at[s.journey.to], share / 2 if isinstance(fact, Journeyed) else 0.5)
            size = round((52 if guild is self._desk.guild else 38) * unit)
            foot = foot + Vector2(30 + 17 * number, 2) * unit
            flag = scenery.pennant(size, scenery.colour(s, guild.id))
            rect = c.blit(flag, flag.get_rect(bottomleft=foot).clamp(self._area).topleft)
            party = ", ".join(self._desk.name(person.id) for person in s.travellers(guild.id))
            tip = Tip(self._desk.name(guild.id), [f"Its party: {party}." if party else "It has no party."])
            c.spot(Spot(f"party:{guild.id}", rect, tip=tip, focusable=False))
