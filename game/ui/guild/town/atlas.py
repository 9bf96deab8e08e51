"""The map: cities, roads and savage zones, and who and what is where."""

import random
from functools import partial
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.render import art
from game.render.cache import kept
from game.render.colours import BLOOD, DIM, GOLD, GREEN, INK, RED, SEPIA, TABLE, Rgb
from game.render.tokens import portrait
from game.rules.guild import world
from game.rules.guild.facts import Journeyed
from game.rules.guild.state import Slot
from game.rules.telling import plural
from game.ui.canvas import Canvas, Point, Spot, Tip
from game.ui.delve.briefing import terms
from game.ui.guild.town import scenery
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut
from game.ui.guild.town.ways import Ways
from game.ui.play.stage import ease

_ROAD, _PAPER = (112, 78, 44), (244, 230, 192)
Shares = tuple[float, float]


def _at(size: Point, shares: Shares) -> Vector2:
    return Vector2(shares[0] * size[0], shares[1] * size[1])


def _along(start: Vector2, end: Vector2, share: float) -> Vector2:
    """A road winds a little, and the same way in both directions."""
    bend = (end - start).rotate(90) * 0.36 * share * (1 - share) * (1 - 2 * share)
    return start.lerp(end, share) + bend


def _road(surface: Surface, start: Vector2, end: Vector2, ink: Rgb, radius: float) -> None:
    dots = max(2, round(start.distance_to(end) / (radius * 3.6)))
    for dot in range(dots + 1):
        pygame.draw.aacircle(surface, ink, _along(start, end, dot / dots), radius)


@kept(24)
def _land(
    size: Point, unit: float, places: tuple[tuple[Shares, str], ...], links: tuple[tuple[Shares, Shares], ...]
) -> Surface:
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
        near, kind = min(places, key=lambda place: spot.distance_to(_at(size, place[0])))
        if spot.distance_to(_at(size, near)) < 175 * unit and all(spot.distance_to(p) > r for p, r in busy):
            drawn.append((spot.y, spot.x, kind))
            busy.append((spot, 34 * unit))
    for y, x, kind in sorted(drawn):
        picture = art.faded(art.emblem(f"guild/{kind}", kind, round(40 * unit)), 0.6)
        surface.blit(picture, picture.get_rect(center=(x, y)))
    for start, end in roads:
        _road(surface, start, end, _ROAD, 2.2 * unit)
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
        self._draw_notice(c, cut(area, "right", c.u(280), c.u(8)))
        unit = min(area.w / 800, area.h / 440, c.scale * 1.25)
        pairs = {tuple(sorted((key, near))) for key in places for near in world.neighbours(desk.cards, key)}
        links = tuple((places[a].at, places[b].at) for a, b in sorted(pairs))
        c.blit(_land(area.size, unit, tuple((p.at, p.scenery) for p in places.values()), links), area.topleft)
        at = {key: _at(area.size, place.at) + area.topleft for key, place in places.items()}
        for a, b in pairwise((desk.guild.at, *self._ways.route())):
            _road(c.surface, at[a], at[b], BLOOD, 3.6 * unit)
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
            why_not = self._desk.why_not(way.deal)
            self._desk.app.toast(why_not) if why_not else self._desk.taking(way.deal, way.label)()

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
        plate = Rect(0, 0, c.width(place.name, 15, "bold") + c.u(14), c.u(21)).move_to(
            midtop=marker.midbottom
        )
        plate.clamp_ip(self._area.inflate(-c.u(16), 0))
        picked, lit = self._site(c, key, marker.union(plate), place.name, self._holdings(key))
        if picked or lit:
            c.blit(art.glow(size * 2, (255, 250, 220), 255 if picked else 150), marker.center, "center")
        look = "city" if not place.savage else "lair" if s.holder(key) else "savage-zone"
        c.blit(art.picture(f"guild/{look}", size, size), marker.topleft)
        c.panel(plate, BLOOD if picked else SEPIA, None, 5)
        c.text(place.name, plate.center, 15, INK, "bold", "center")
        for number, owner in enumerate(self._owners(key)):
            centre = marker.x - c.u(8), marker.bottom - c.u(14 + 22 * number)
            c.blit(art.disc(c.u(25), scenery.colour(s, owner), SEPIA, c.u(2)), centre, "center")
            c.icon("skull" if owner in s.rivals else "guild", 15, centre, colour=SEPIA)
        slots, step = [slot for slot in s.slots.values() if slot.place == key], round(47 * unit)
        for number, slot in enumerate(slots):
            centre = x + step * (2 * number + 1 - len(slots)) // 2, plate.bottom + step // 2 + c.u(2)
            self._draw_slot(c, Rect(0, 0, step - 2, step - 2).move_to(center=centre), slot)
        if (desk.guild.id, key) in s.trails:
            self._badge(c, marker, "hourglass", GOLD)

    def _draw_slot(self, c: Canvas, rect: Rect, slot: Slot) -> None:
        desk, quest = self._desk, self._desk.cards.quests[slot.quest]
        picked, lit = self._site(c, slot.id, rect, quest.name, self._history(slot.id))
        done = desk.guild.id in slot.closed_to
        rim = BLOOD if picked else SEPIA
        c.blit(
            art.disc(rect.w, INK if lit or picked else _PAPER, rim, c.u(3.5 if picked else 1.5)), rect.topleft
        )
        picture = art.emblem(f"quests/{slot.quest}", quest.name, rect.w * 7 // 10)
        c.blit(art.faded(picture, 0.3) if done else picture, rect.center, "center")
        if done or (desk.guild.id, slot.id) in desk.s.trails:
            self._badge(c, rect, *(("check", GREEN) if done else ("hourglass", GOLD)))

    def _badge(self, c: Canvas, on: Rect, icon: str, ink: Rgb) -> None:
        centre = on.right - c.u(7), on.bottom - c.u(7)
        c.blit(art.disc(c.u(20), SEPIA), centre, "center")
        c.icon(icon, 12, centre, colour=ink)

    def _draw_parties(self, c: Canvas, at: dict[str, Vector2], unit: float) -> None:
        s, stage = self._desk.s, self._desk.match.stage
        fact, share = stage.beat and stage.beat.fact, ease(stage.progress)
        for number, guild in enumerate(g for g in s.guilds.values() if g.at and g.status != "out"):
            foot = at[guild.at]
            if s.journey and s.journey.guild == guild.id:
                foot = _along(foot, at[s.journey.to], share / 2 if isinstance(fact, Journeyed) else 0.5)
            size = round((52 if guild is self._desk.guild else 38) * unit)
            foot = foot + Vector2(30 + 17 * number, 2) * unit
            flag = scenery.pennant(size, scenery.colour(s, guild.id))
            rect = c.blit(flag, (round(foot.x), round(foot.y)), "bottomleft")
            party = ", ".join(self._desk.name(person.id) for person in s.travellers(guild.id))
            tip = Tip(self._desk.name(guild.id), [f"Its party: {party}." if party else "It has no party."])
            c.spot(Spot(f"party:{guild.id}", rect, tip=tip, focusable=False))

    def _owners(self, place: str) -> list[str]:
        s = self._desk.s
        based = [guild.id for guild in s.guilds.values() if place in guild.bases]
        return based + [rival.id for rival in s.rivals.values() if rival.zone == place and not rival.out]

    def _holdings(self, place: str) -> list[str]:
        desk, what = self._desk, "lair" if self._desk.cards.guild_places[place].savage else "base"
        return [f"A {what} of {desk.name(key)}." for key in self._owners(place)] + self._history(place)

    def _history(self, site: str) -> list[str]:
        desk, s = self._desk, self._desk.s
        told = (
            [f"Completed by {desk.name(key)}." for key in s.slots[site].closed_to] if site in s.slots else []
        )
        if trail := s.trails.get((desk.guild.id, site)):
            tries, rooms = plural(trail.expeditions, "expedition"), plural(trail.opened, "room")
            told.append(f"Unfinished after {tries}: level {trail.level} of {trail.levels}, {rooms} opened.")
        return told

    def _draw_notice(self, c: Canvas, rect: Rect) -> None:
        """All about what is picked. The story is left out where there is no room for it."""
        desk, site, inside = self._desk, self._ways.picked, scenery.board(c, rect)
        s, cards, place = desk.s, desk.cards, desk.cards.guild_places[self._ways.place_of(site)]
        rows: list[tuple[str, str, Rgb]] = []
        if slot := s.slots.get(site):
            quest = cards.quests[slot.quest]
            title, picture, story = quest.name, f"quests/{slot.quest}", quest.text
            rooms = desk.match.game.header.options.get("rooms", quest.rooms)
            rows += [(term.picture, term.words, INK) for term in terms(cards, quest, rooms, None)]
            if not (quest.reward or quest.bounty or quest.prizes):
                rows[-1] = "gold", f"{world.tariff(cards).level_reward} crowns for each level.", INK
            rows += [("hourglass", line, GOLD) for line in self._history(site)]
        else:
            title, picture, story = (
                place.name,
                "guild/savage-zone" if place.savage else "guild/city",
                place.text,
            )
            rows += [("guild", line, INK) for line in self._holdings(site)]
            rows += [("stairs", cards.quests[x.quest].name, INK) for x in s.slots.values() if x.place == site]
            if site == desk.guild.at and (city := cards.guild_cards.get(desk.guild.city)):
                rows.append(("town", f"{city.name}: {city.text}", GOLD))
        if route := self._ways.route():
            rows.append(("map", f"{plural(len(route), 'road')} away, with a travel card for each.", INK))
        if desk.kind == "return" and not world.at_base(desk.guild):
            rows.append(("warning", "Away from a base, the guild cannot hire or change its party.", GOLD))
        if (way := self._ways.way()) and (trouble := desk.why_not(way.deal) or desk.warnings(way.deal)):
            rows.insert(0, ("warning", trouble, RED))
        head = cut(inside, "top", c.u(56), c.u(6))
        x = c.blit(art.emblem(picture, title, head.h), head.topleft).right + c.u(8)
        under = f"A quest in {place.name}" if slot else "A savage zone" if place.savage else "A city"
        c.text(title, (x, head.centery - c.u(10)), 19, GOLD, "bold", "midleft", head.right - x)
        c.text(under, (x, head.centery + c.u(12)), 15, DIM, "text", "midleft", head.right - x)
        if (party := s.travellers(desk.guild.id)) and inside.h > c.u(340):
            foot = cut(inside, "bottom", c.u(40), c.u(4))
            c.text("The party", cut(inside, "bottom", c.u(20)).midleft, 15, DIM, "bold", "midleft")
            step = min(c.u(44), foot.w // len(party))
            for number, person in enumerate(party):
                face = portrait(person.kind, desk.name(person.id), step - c.u(4))
                c.blit(face, (foot.x + number * step, foot.centery), "midleft")
        y, room = inside.y, inside.w - c.u(24)
        needed = sum(len(c.lines(words, room, 15)) * c.leading(15) + c.u(6) for _, words, _ in rows)
        if needed + len(c.lines(story, inside.w, 15, "italic")) * c.leading(15) + c.u(10) <= inside.h:
            y = c.paragraph(story, inside.topleft, inside.w, 15, DIM, "italic") + c.u(10)
        for icon, words, ink in rows:
            if y + len(c.lines(words, room, 15)) * c.leading(15) <= inside.bottom + c.u(4):
                c.icon(icon, 16, (inside.x, y + c.u(2)), "topleft")
                y = c.paragraph(words, (inside.x + c.u(24), y), room, 15, ink) + c.u(6)
