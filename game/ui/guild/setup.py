"""Choosing the guilds and the length of a campaign."""

from functools import partial

from pygame import Rect

from game.render import art
from game.render.colours import DIM, EDGE, GOLD, HOVER, INK, RAISED, RED, TABLE
from game.rules.guild import world
from game.rules.guild.edits import LONGEST_NAME
from game.rules.guild.options import LAYERS, MOST_PLAYED
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.delve.setup import settings
from game.ui.delve.setup.listing import SettingsSetup
from game.ui.delve.setup.settings import Setting
from game.ui.dialogs import Ask
from game.ui.setup import Page

_SIDES = {
    "good": ("guild/city", "Men, elves, dwarves and halflings, at home in a city."),
    "evil": ("guild/lair", "Orcs, goblins and worse, with a lair that can be raided."),
}
_INVITATION = (
    "Make your heroes, and lead them on one expedition each turn. Spend what they bring back on gear, "
    "training, hirelings and the hall, and keep enough to feed them. A dungeon left unfinished waits "
    "for their return; a hero left behind does not."
)
MAIN = (
    Setting(
        "turns",
        "Turns",
        "One expedition each. The richest wins.",
        {"3": 3, "6": 6, "12": 12, "24": 24, "Endless": 0},
    ),
    Setting("rivals", "Rivals", "Guilds that the program runs.", {"None": 0, "1": 1, "2": 2, "3": 3}),
    Setting(
        "heroes",
        "Starting heroes",
        "For each guild. More can be recruited.",
        {str(n): n for n in range(1, 5)},
    ),
    Setting("rooms", "Dungeon size", "The rooms on each level.", {"4": 4, "6": 6, "8": 8, "12": 12}),
)
MORE = (
    Setting("city_cards", "City cards", "Arriving in a city turns up a card, which may change its prices."),
    Setting(
        "fate",
        "Offer Fate Points",
        "A hero can spend one to undo a wound or a bad roll. It is dire when life or limb is at stake.",
        {"When it is dire": "dire", "Always": "always"},
    ),
    *(setting for setting in settings.MORE if setting.key in settings.NOTES),
    *(setting for setting in settings.OPTIONAL if setting.key in LAYERS),
)
_DISPUTED = "The original rules give two answers to each of these."
_DISPUTES = (  # Each with its readings a and b, in the order of the options x1 to x7.
    ("A quest in two expeditions", "The Fate Points that each hero earns for it.", "2 points", "1 point"),
    ("Quests in each city", "How many are on offer at a time.", "3", "4"),
    ("A henchman's hire", "The price of the plainest hireling's first expedition.", "25 crowns", "30 crowns"),
    ("Sergeants", "The fame that a hero needs to hire one. Completed quests bring fame.", "3", "2"),
    ("Disciples", "The fame at which a captain, wardancer or trollslayer offers to serve a hero.", "4", "3"),
    ("A follower's pay", "Crowns for each later trip, and for a turn at home.", "10 and 5", "30 and 15"),
    ("Resting henchmen and followers", "Whether those who stay at home are paid.", "Paid", "Unpaid"),
)
READINGS = tuple(
    Setting(f"x{number}", name, about, {a: "a", b: "b"})
    for number, (name, about, a, b) in enumerate(_DISPUTES, 1)
)


class GuildSetup(SettingsSetup):
    game, title, size = "guild", "A new campaign", (1100, 600)

    def _dealt(self) -> None:
        self.options["names"] += [""] * (len(self.options["guilds"]) - len(self.options["names"]))

    def _pages(self) -> list[Page]:
        _, _, at_table, packs = super()._pages()
        return [
            Page("main", "Guilds", "guild", "g", self._draw_main),
            Page("more", "More options", "settings", "m", self._draw_more),
            Page(
                "readings", "Disputed rules", "book", "d", partial(self._draw_settings, READINGS), _DISPUTED
            ),
            at_table,
            packs,
        ]

    def _draw_more(self, c: Canvas, body: Rect) -> None:
        self._draw_settings(MORE, c, body)

    def _draw_main(self, c: Canvas, body: Rect) -> None:
        gap, sides = c.u(10), self.options["guilds"]
        wide, tall = (body.w + gap) // MOST_PLAYED, body.h - c.u(128)
        for place in range(min(len(sides) + 1, MOST_PLAYED)):
            rect = Rect(body.x + place * wide, body.y, wide - gap, tall)
            if place < len(sides):
                self._draw_guild(c, rect, place)
            else:
                self._draw_vacancy(c, rect)
        if (free := MOST_PLAYED - len(sides) - 1) > 0:
            x, room = body.right - free * (wide - c.u(18)), free * (wide - c.u(30))
            y = body.y + (tall - len(c.lines(_INVITATION, room, 18, "italic")) * c.leading(18)) // 2
            c.paragraph(_INVITATION, (x, y), room, 18, INK, "italic")
        half = (body.w - c.u(40)) // 2
        for number, setting in enumerate(MAIN):
            column, row = divmod(number, 2)
            rect = Rect(body.x + column * (body.w - half), body.y + tall + c.u(16 + 58 * row), half, c.u(54))
            now = self.options[setting.key]
            other = {} if now in setting.offered.values() else {str(now): now}
            self._draw_setting(c, rect, setting._replace(offered={**setting.offered, **other}), now)

    def _draw_guild(self, c: Canvas, rect: Rect, place: int) -> None:
        sides, name = self.options["guilds"], self.options["names"][place]
        (picture, about), inside = _SIDES[sides[place]], rect.inflate(-c.u(20), -c.u(20))
        c.panel(rect, RAISED, RED if sides[place] == "evil" else GOLD, 8)
        size = min(inside.w, inside.h - c.u(128))
        c.blit(art.picture(picture, size, size), inside.midtop, "midtop")
        c.paragraph(about, (inside.centerx, inside.bottom - c.u(122)), inside.w, 14, DIM, anchor="midtop")
        about = "Left blank, it is given a name."
        rename = Choice(f"name:{place}", name or "Name it", partial(self._name, place), "pencil", about=about)
        c.button(rename, Rect(inside.x, inside.bottom - c.u(72), inside.w, c.u(32)))
        zones = len(world.zones(self.cards))
        full = sides.count("evil") >= zones and sides[place] == "good"
        for number, side in enumerate(_SIDES):
            pick, on = partial(sides.__setitem__, place, side), side == sides[place]
            why_not = f"The map has lairs for {zones}." if full and side == "evil" else ""
            choice = Choice(f"{side}:{place}", side.title(), pick, why_not=why_not, on=on)
            half = Rect(inside.x, inside.bottom - c.u(32), inside.w // 2 - c.u(3), c.u(32))
            c.button(choice, half.move_to(right=inside.right) if number else half)
        if len(sides) > 1:
            remove = Choice(f"remove:{place}", "Remove this guild", partial(self._remove, place), "close")
            corner = Rect(rect.right - c.u(32), rect.y + c.u(4), c.u(28), c.u(28))
            c.button(remove, corner, labelled=False, flat=True)

    def _draw_vacancy(self, c: Canvas, rect: Rect) -> None:
        lit = c.spot(Spot("add-guild", rect, self._add, key="a"))
        c.panel(rect, HOVER if lit else TABLE, GOLD if lit else EDGE, 8)
        c.icon("plus", 34, (rect.centerx, rect.centery - c.u(44)), colour=DIM)
        c.text("Another guild", rect.center, 18, INK, "bold", "center")
        about = "You run each in turn, or pass the mouse round."
        c.paragraph(about, (rect.centerx, rect.centery + c.u(18)), rect.w - c.u(40), 14, DIM, anchor="midtop")

    def _name(self, place: int) -> None:
        names = self.options["names"]
        keep = partial(names.__setitem__, place)
        self.app.open(Ask(self.app, "The guild's name", names[place], keep, limit=LONGEST_NAME, empty=True))

    def _add(self) -> None:
        self.options["guilds"].append("good")
        self.options["names"].append("")

    def _remove(self, place: int) -> None:
        del self.options["guilds"][place], self.options["names"][place]
