"""Making a hero: race, class and points, with his dice beside them."""

from collections.abc import Sequence
from math import ceil

from pygame import Rect

from game.content.guild import STATS
from game.render.colours import DIM, GOLD, GREEN, INK
from game.rules.guild import creation
from game.rules.guild import words as rules_words
from game.rules.guild.deals import Deal
from game.rules.guild.edits import LONGEST_NAME
from game.rules.guild.state import Draft, Person
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.field import Field
from game.ui.guild.town import scenery, sheet, words
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.scenery import cut


class Creation:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._name = Field(desk.app, "hero-name", hint="His name (or leave it to chance)", limit=LONGEST_NAME)

    def choices(self) -> list[Choice]:
        desk = self._desk
        found = [desk.choice(deal, "Not now", "close") for deal in desk.deals() if deal.verb == "cancel"]
        if deal := desk.find("advance"):
            label = f"Recruit him for {deal.price}" if deal.price else "Take this hero"
            about = "What you have left open is chosen to suit his class."
            take = desk.choice(deal, label, "check", "return", about)
            found.append(take._replace(action=desk.taking(deal, label, self._take), primary=True))
        return found

    def _take(self, answer: str) -> None:
        desk, deal, name = self._desk, self._desk.find(answer), self._name.words.strip()
        desk.controls.do(answer)
        if deal and deal.after and deal.after.id in desk.match.view.people:
            self._name.set("")
            if name:
                desk.match.edit("rename", id=deal.after.id, name=name)

    def draw(self, c: Canvas, rect: Rect, draft: Draft) -> None:
        desk, gap = self._desk, c.u(8)
        scenery.paint(c, rect, "hall", 170)
        area = Rect(0, 0, min(rect.w - c.u(20), c.u(1180)), min(rect.h - c.u(16), c.u(500)))
        area.center = rect.center
        hero = creation.hero(desk.cards, draft, guild=desk.guild.id)
        eyed = desk.eyed(c)
        side = cut(area, "right", c.u(sheet.WIDE), gap)
        if desk.prompt:
            self._name.draw(c, cut(side, "top", c.u(34), c.u(6)))
        after = eyed.after if eyed and not eyed.bar else None
        sheet.draw_sheet(c, side, desk, hero, after, self._name.words.strip() or "A new hero")
        unit = (area.w - 3 * gap) / 100
        self._draw_races(c, scenery.board(c, cut(area, "left", round(21 * unit), gap), "Race"), draft)
        classes = scenery.board(c, cut(area, "left", round(21 * unit), gap), "Class")
        _draw_list(c, classes, self._rows("class", draft), c.u(46))
        left = creation.POINTS - len(draft.points)
        points = cut(area, "left", round(33 * unit), gap)
        self._draw_points(c, scenery.board(c, points, f"Points: {left} to spend"), draft, hero)
        self._draw_gifts(c, area, draft, hero)

    def _draw_races(self, c: Canvas, area: Rect, draft: Draft) -> None:
        cards = self._desk.cards
        race = cards.guild_races[draft.race]
        trait = [cards.guild_traits[race.trait]] if race.trait else []
        _draw_list(c, area, self._rows("race", draft), c.u(46))
        _draw_notes(c, area, [(each.name, each.text) for each in (race, *trait)])

    def _rows(self, verb: str, draft: Draft) -> list[Choice]:
        return [self._row(deal, draft) for deal in self._desk.deals("create") if deal.verb == verb]

    def _row(self, deal: Deal, draft: Draft) -> Choice:
        desk, cards, key = self._desk, self._desk.cards, deal.what
        match deal.verb:
            case "race":
                race = cards.guild_races[key]
                trait = cards.guild_traits.get(race.trait or "")
                about = f"{race.text} He can train {race.trainings} times in his life."
                about += f" {trait.name}: {trait.text}" if trait else ""
                return desk.choice(deal, race.name, f"figures/guild-{key}-fighter", about=about)
            case "school":
                school = cards.guild_schools[key]
                return desk.choice(deal, school.name, about=", ".join(map(desk.name, school.spells)) + ".")
            case "spell":
                spell = cards.spells[key]
                choice = desk.choice(deal, spell.name, f"spells/{key}", about=spell.text)
                return choice._replace(on=key in draft.spells)
        gift = cards.guild_classes[key] if deal.verb == "class" else cards.guild_skills[key]
        return desk.choice(deal, gift.name, about=gift.text)

    def _draw_points(self, c: Canvas, area: Rect, draft: Draft, hero: Person) -> None:
        desk, tall = self._desk, min(c.u(46), area.h // len(STATS))
        for stat in STATS:
            row, name = cut(area, "top", tall - c.u(3), c.u(3)), rules_words.STATS[stat]
            size = min(row.h, c.u(30))
            more, score, less = (cut(row, "right", size, c.u(1)) for _ in range(3))
            c.text(name, (row.x, row.centery - c.u(8)), 16, INK, "text", "midleft", row.w)
            c.text(
                words.STATS_IN_BRIEF[stat], (row.x, row.centery + c.u(8)), 13, DIM, "text", "midleft", row.w
            )
            c.spot(Spot(f"about:{stat}", row, tip=Tip(name, [words.STATS[stat]]), focusable=False))
            spent = stat in draft.points
            c.text(str(hero.score(stat)), score.center, 17, GREEN if spent else INK, "numerals", "center")
            for verb, icon, place in (("lower", "minus", less), ("raise", "plus", more)):
                deal = desk.find(f"{verb}:{stat}")
                choice = desk.choice(deal or Deal(verb, "", stat), f"{verb.title()} {name}", icon)
                choice = choice._replace(about=words.STATS[stat] if verb == "raise" else "")
                if not deal:
                    choice = choice._replace(why_not="No point has been spent on it.")
                c.button(choice, Rect(0, 0, size, size).move_to(center=place.center), labelled=False)

    def _draw_gifts(self, c: Canvas, rect: Rect, draft: Draft, hero: Person) -> None:
        cards = self._desk.cards
        calling = cards.guild_classes[draft.calling]
        skills, schools, spells = (self._rows(verb, draft) for verb in ("skill", "school", "spell"))
        if spells:
            heading = f"{calling.magic.title()}: {len(draft.spells)} of {calling.knows}"
            inside = scenery.board(c, rect, heading)
            if len(schools) > 1:
                short = [row for row in schools if c.button_width(row) <= inside.w // 2]
                _draw_list(c, inside, short, c.u(32), 2)
                _draw_list(c, inside, [row for row in schools if row not in short], c.u(32))
                cut(inside, "top", c.u(10))
            _draw_list(c, inside, spells, c.u(40))
            _draw_notes(c, inside, [(calling.name, calling.text)])
            return
        inside = scenery.board(c, rect, "Starting skill")
        _draw_list(c, inside, skills, c.u(36))
        gifts = (*(cards.guild_skills[key] for key in hero.skills), calling)
        _draw_notes(c, inside, [(gift.name, gift.text) for gift in gifts])


def _draw_list(c: Canvas, area: Rect, rows: Sequence[Choice], most: int, columns: int = 1) -> None:
    """Buttons at `most` so tall. `area` keeps what is left."""
    count = ceil(len(rows) / columns)
    tall = min(most, area.h // max(1, count))
    for first in range(0, len(rows), columns):
        line = cut(area, "top", tall - c.u(3), c.u(3))
        wide = (line.w + c.u(3)) // columns - c.u(3)
        for row in rows[first : first + columns]:
            place = cut(line, "left", wide, c.u(3))
            if row.icon.startswith("figures/"):
                c.icon(row.icon, place.h / c.scale, cut(place, "left", place.h, c.u(3)).center)
                row = row._replace(icon="")
            c.button(row, place)


def _draw_notes(c: Canvas, area: Rect, notes: list[tuple[str, str]]) -> None:
    """As many as there is room for. The buttons' tips say the same."""
    y = area.y + c.u(6)
    for name, told in notes:
        if y + c.u(20) + len(c.lines(told, area.w, 15)) * c.leading(15) <= area.bottom:
            c.text(name, (area.x, y), 16, GOLD, "bold", room=area.w)
            y = c.paragraph(told, (area.x, y + c.u(20)), area.w, 15, DIM) + c.u(6)
