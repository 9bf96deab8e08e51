"""The notice beside the map: all about the place or quest that is picked."""

from collections import Counter

from pygame import Rect

from game.content.quests import Quest
from game.render import art
from game.render.colours import DIM, GOLD, INK, RED, Rgb
from game.render.tokens import portrait
from game.rules.guild import world
from game.rules.telling import plural
from game.ui.canvas import Canvas, Spot, Tip
from game.ui.delve.briefing import terms
from game.ui.guild.town import scenery, words
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut
from game.ui.guild.town.ways import Ways

Row = tuple[str, str, Rgb]  # An icon, its words and their ink.


def owners(desk: Desk, place: str) -> list[str]:
    s = desk.s
    based = [guild.id for guild in s.guilds.values() if place in guild.bases]
    return based + [rival.id for rival in s.rivals.values() if rival.zone == place and not rival.out]


def holdings(desk: Desk, place: str) -> list[str]:
    what = "lair" if desk.cards.guild_places[place].savage else "base"
    return [f"A {what} of {desk.name(key)}." for key in owners(desk, place)] + history(desk, place)


def history(desk: Desk, site: str) -> list[str]:
    s = desk.s
    told = [f"Completed by {desk.name(key)}." for key in s.slots[site].closed_to] if site in s.slots else []
    if trail := s.trails.get((desk.guild.id, site)):
        tries, rooms = plural(trail.expeditions, "expedition"), plural(trail.opened, "room")
        told.append(f"Unfinished after {tries}: level {trail.level} of {trail.levels}, {rooms} opened.")
    return told


def _of_a_quest(desk: Desk, site: str, quest: Quest) -> list[Row]:
    cards = desk.cards
    rooms = desk.match.game.header.options.get("rooms", quest.rooms)
    rows = [(term.picture, term.words, INK) for term in terms(cards, quest, rooms, None, coin="crowns")]
    if world.pays_by_level(quest):
        besides = f" {rows[-1][1]}" if quest.prizes or quest.bounty else ""
        rows[-1] = "gold", f"{world.tariff(cards).level_reward} crowns for each level.{besides}", INK
    if menace := world.menace(desk.s, cards, desk.guild.id):
        rows.append(("swords", words.menace(menace), GOLD))
    return rows + [("hourglass", line, GOLD) for line in history(desk, site)]


def _of_a_place(desk: Desk, place: str) -> list[Row]:
    cards, guild = desk.cards, desk.guild
    rows = [("guild", line, INK) for line in holdings(desk, place)]
    here = (slot for slot in desk.s.slots.values() if slot.place == place)
    for (quest, done), count in Counter((slot.quest, guild.id in slot.closed_to) for slot in here).items():
        name = cards.quests[quest].name + (f" \N{MULTIPLICATION SIGN}{count}" if count > 1 else "")
        offered = f"Quests: {name}" if count > 1 else f"A quest: {name}"
        rows.append(("check", f"Completed: {name}", DIM) if done else ("stairs", offered, INK))
    if place == guild.at and (city := cards.guild_cards.get(guild.city)):
        rows.append(("town", f"{city.name}: {city.text}", GOLD))
    if desk.kind == "return" and place not in guild.bases:
        rows.append(("warning", "Away from a base, the guild cannot hire or change its party.", GOLD))
    return rows


def draw_notice(c: Canvas, rect: Rect, desk: Desk, ways: Ways) -> None:
    """Where room is short the story is left out, and then the party's health."""
    site, inside = ways.picked, scenery.board(c, rect)
    place = desk.cards.guild_places[ways.place_of(site)]
    if slot := desk.s.slots.get(site):
        quest = desk.cards.quests[slot.quest]
        title, under, picture = quest.name, f"A quest in {place.name}", f"quests/{slot.quest}"
        story, rows = quest.text, _of_a_quest(desk, site, quest)
    else:
        under, picture = ("A savage zone", "guild/savage-zone") if place.savage else ("A city", "guild/city")
        title, story, rows = place.name, place.text, _of_a_place(desk, site)
    if route := ways.route():
        rows.append(("map", f"{plural(len(route), 'road')} away. Each road turns up a travel card.", INK))
    if (way := ways.way()) and (trouble := desk.why_not(way.deal) or desk.warnings(way.deal)):
        rows.insert(0, ("warning", trouble, RED))
    head = cut(inside, "top", c.u(56), c.u(6))
    x = c.blit(art.emblem(picture, title, head.h), head.topleft).right + c.u(8)
    c.text(title, (x, head.centery - c.u(10)), 19, GOLD, "bold", "midleft", head.right - x)
    c.text(under, (x, head.centery + c.u(12)), 15, DIM, "text", "midleft", head.right - x)
    y, room = inside.y, inside.w - c.u(24)
    needed = sum(len(c.lines(told, room, 15)) * c.leading(15) + c.u(6) for _, told, _ in rows)
    if needed + c.u(80) <= inside.h and desk.s.travellers(desk.guild.id):
        _draw_party(c, cut(inside, "bottom", c.u(80)), desk)
    if needed + len(c.lines(story, inside.w, 15, "italic")) * c.leading(15) + c.u(10) <= inside.h:
        y = c.paragraph(story, inside.topleft, inside.w, 15, DIM, "italic") + c.u(10)
    for icon, told, ink in rows:
        if y + len(c.lines(told, room, 15)) * c.leading(15) <= inside.bottom + c.u(4):
            c.icon(icon, 16, (inside.x, y + c.u(2)), "topleft")
            y = c.paragraph(told, (inside.x + c.u(24), y), room, 15, ink) + c.u(6)


def _draw_party(c: Canvas, rect: Rect, desk: Desk) -> None:
    party = desk.s.travellers(desk.guild.id)
    c.text("The party's health", cut(rect, "top", c.u(24)).midleft, 15, DIM, "bold", "midleft")
    step = min(c.u(44), rect.w // len(party))
    for number, person in enumerate(party):
        face = portrait(person.kind, desk.name(person.id), step - c.u(4))
        place, (left, most) = c.blit(face, (rect.x + number * step, rect.y)), desk.body(person)
        ink = RED if left < most else DIM
        c.text(f"{left}/{most}", place.midbottom, 13, ink, "numerals", "midtop")
        tip = Tip(desk.name(person.id), [f"Body {left} of {most}."])
        c.spot(Spot(f"traveller:{person.id}", place, tip=tip, focusable=False))
