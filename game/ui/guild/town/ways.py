"""What is picked on the map, and the step that takes the party toward it."""

from typing import NamedTuple

from game.rules.guild import mustering, world
from game.rules.guild.deals import Deal
from game.ui.canvas import Choice
from game.ui.guild.town.desk import Desk

KINDS = ("found", "muster", "road", "return")


class Way(NamedTuple):
    deal: Deal
    label: str
    icon: str


class Ways:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._goals: dict[object, str] = {}  # A goal lasts for one leg of one guild's turn.

    @property
    def _leg(self) -> object:
        s, guild = self._desk.s, self._desk.guild.id
        return s.season, guild, any(step.name == "award" for step in s.agenda)

    def pick(self, site: str) -> None:
        self._goals = {self._leg: site}

    def sites(self) -> list[str]:
        """Each place, and after it its slots."""
        slots = self._desk.s.slots.values()
        places = self._desk.cards.guild_places
        return [key for place in places for key in (place, *(x.id for x in slots if x.place == place))]

    def place_of(self, site: str) -> str:
        slots = self._desk.s.slots
        return slots[site].place if site in slots else site

    @property
    def picked(self) -> str:
        desk, guild = self._desk, self._desk.guild
        if goal := self._goals.get(self._leg):
            return goal
        if desk.s.journey:
            return desk.s.journey.to
        if desk.kind in ("muster", "road"):
            best = mustering.suggested(desk.s, desk.cards, guild, desk.deals())
            return best.what or guild.at
        free = (deal.what for deal in desk.deals("found") if not deal.bar)
        return guild.at or next(free, self.sites()[0])

    def route(self) -> tuple[str, ...]:
        desk = self._desk
        if not desk.guild.at or desk.kind not in KINDS:
            return ()
        return world.routes(desk.cards, desk.guild.at).get(self.place_of(self.picked), ())

    def way(self) -> Way | None:
        desk, site, route = self._desk, self.picked, self.route()
        place = self.place_of(site)
        if desk.kind == "found":
            key, label, icon = f"base:{place}", f"Settle in {desk.name(place)}", "guild"
        elif route:
            key, label, icon = f"travel:{route[0]}", f"Travel to {desk.name(route[0])}", "map"
        elif desk.kind == "return":
            key, label, icon = "advance", f"Stay in {desk.name(place)}", "town"
        elif site in desk.s.slots:
            again = (desk.guild.id, site) in desk.s.trails
            key, label, icon = f"quest:{site}", "Go back down" if again else "Set out", "stairs"
        else:
            key, label, icon = f"raid:{site}", "Raid the lair", "swords"
        deal = desk.find(key) if desk.kind in KINDS else None
        return Way(deal, label, icon) if deal else None

    def choices(self) -> list[Choice]:
        desk, way, found = self._desk, self.way(), []
        if rest := desk.find("rest"):
            about = "No expedition this turn. Those who stay at home heal."
            found.append(desk.choice(rest, "Rest this turn", "moon", "r", about))
        if desk.kind == "return" and (stay := desk.find("advance")) and not (way and way.deal == stay):
            found.append(desk.choice(stay, f"Stay in {desk.name(desk.guild.at)}", "town", "s"))
        if not way:
            label, why_not = "Set out", "Pick a quest, or a place to travel to."
            if desk.kind == "found":
                label = "Settle"
                why_not = "An evil guild settles in a savage zone." if desk.guild.evil else "Pick a city."
            return [*found, Choice("go", label, lambda: None, key="return", why_not=why_not)]
        if way.deal.verb in ("quest", "raid"):
            about, label = "The bot plays the expedition. You can watch it afterwards.", "Send the bot"
            action = desk.taking(way.deal, label, desk.match.hand_over)
            found.append(Choice("by-bot", label, action, "bot", "o", about, desk.why_not(way.deal)))
        about = f"Wages of {way.deal.price} crowns are paid first." if way.deal.price else ""
        return [*found, desk.choice(way.deal, way.label, way.icon, "return", about)._replace(primary=True)]
