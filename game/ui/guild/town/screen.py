"""What fills the play screen between ventures: the right page for each step, and the way on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import Event, Rect

from game.engine.facts import Chose, Fact
from game.rules.guild import facts, narration, world
from game.rules.guild.deals import Deal
from game.ui.canvas import Canvas, Choice
from game.ui.guild.town import banner, questions, scenery, standings, street, track, words
from game.ui.guild.town.atlas import Atlas
from game.ui.guild.town.creation import Creation
from game.ui.guild.town.desk import Desk
from game.ui.guild.town.hall import Hall
from game.ui.guild.town.ledger import Ledger
from game.ui.guild.town.news import News, is_news
from game.ui.guild.town.scenery import cut
from game.ui.guild.town.shop import Shop
from game.ui.guild.town.ways import Ways
from game.ui.paging import Pager
from game.ui.play.controls import Controls

_RECORDS = ("ledger", "standings", "news")  # They need no cards.
_HOMES = {  # The page of each step, if it is not the hall.
    "found": "map", "road": "map", "return": "map", "journey": "map", "create": "create", "pedlar": "pedlar",
    "bank": "usurer", "market": "town", "healer": "healer", "hiring": "tavern", "close": "standings",
}  # fmt: skip
_IN_TOWN = ("town", *street.PLACES)
_STOPS = {"market": "market", "healer": "healer", "hiring": "tavern"}
_SCENES = {  # The shop in which a replay shows each piece of news.
    "bought": "armoury",
    "sold": "armoury",
    "trained": "trainer",
    "learnt": "trainer",
    "built": "builder",
}


class Town:
    keys: Sequence[tuple[str, str]] = words.KEYS

    def __init__(self, controls: Controls[Any]) -> None:
        self.desk = desk = Desk(controls)
        self._ways, self._hall, self._creation = Ways(desk), Hall(desk), Creation(desk)
        self._atlas, self._ledger, self._news = Atlas(desk, self._ways), Ledger(desk), News(desk)
        places = {**street.PLACES, "pedlar": street.PEDLAR}
        self._shops = {key: Shop(desk, place) for key, place in places.items()}
        self._answers = Pager("answers")
        self._guided: object = None  # Where the story was when a page was last turned for the player.
        self._unread = False

    def length(self, fact: Fact) -> float:
        """Seconds to act it out."""
        match fact:
            case facts.CardTurned():
                return 1.8
            case facts.Journeyed(begins=True):
                return 0.6
        if is_news(fact):
            return 0.3
        shown = narration.notable(fact) or isinstance(fact, facts.Drafted | facts.PersonChanged)
        return 0.5 if shown and self.desk.match.replaying and self.desk.s.agenda else 0

    def situation(self) -> object:
        """A press that cuts an animation short must not act on a step or on news that it brings."""
        self.desk.sync()
        self._news.sync()
        return self.desk.s.step, self.desk.kind, id(self._news.fresh)

    @property
    def _home(self) -> str:
        """The page of the present step."""
        desk = self.desk
        if questions.is_asked(desk):
            return "question"
        if desk.kind == "muster" and not world.at_base(desk.guild):
            return "map"  # The party cannot be changed here.
        return "hall" if desk.kind == "found" and desk.guild.at else _HOMES.get(desk.kind, "hall")

    def _guide(self) -> None:
        """Turn to a page whenever the story moves on, and otherwise leave the player where he is."""
        desk, s = self.desk, self.desk.s
        desk.sync()
        self._news.sync()
        beat = desk.match.stage.beat
        fact = beat.fact if beat else None
        walking = isinstance(fact, facts.Journeyed)
        scene = _SCENES.get(getattr(fact, "news", "")) if desk.kind == "market" else None
        if isinstance(fact, facts.PersonChanged):
            desk.chosen = fact.person.id
        where = s.season, s.step, self._home, id(self._news.fresh), walking, scene
        if where != self._guided:
            self._guided, self._unread = where, bool(self._news.fresh)
            stays = desk.kind == "market" and desk.page in _SCENES.values() and desk.match.replaying
            page = scene or (desk.page if stays else self._home)
            desk.page = "map" if walking else "news" if self._unread else page
        self._unread &= desk.page != self._home
        if desk.page in ("create", "question", "pedlar") and desk.page != self._home:
            desk.page = self._home
        if desk.cardless and desk.page not in _RECORDS:
            desk.page = "ledger"

    def draw(self, c: Canvas, rect: Rect) -> None:
        desk, rect = self.desk, rect.copy()
        if not (desk.s.guilds and (desk.s.agenda or desk.s.outcome)):
            scenery.paint(c, rect, "hall")
            return
        self._guide()
        banner.draw_banner(c, cut(rect, "top", c.u(40)), desk, _RECORDS if desk.cardless else banner.TABS)
        track.draw_track(c, cut(rect, "top", c.u(28)), desk.s, scenery.colour(desk.s, desk.guild.id))
        if desk.page in self._shops:
            self._shops[desk.page].draw(c, rect)
        elif desk.page == "create" and desk.s.draft:
            self._creation.draw(c, rect, desk.s.draft)
        else:
            pages: dict[str, Callable[[Canvas, Rect], None]] = {
                "town": partial(street.draw_street, desk=desk),
                "map": self._atlas.draw,
                "ledger": self._ledger.draw,
                "standings": partial(standings.draw_page, desk=desk),
                "news": self._news.draw,
                "question": partial(questions.draw_question, desk=desk, pager=self._answers),
            }
            pages.get(desk.page, self._hall.draw)(c, rect)

    def handle(self, event: Event, key: str) -> None:
        desk, by = self.desk, {"left": -1, "right": 1}.get(key)
        if not by:
            return
        if desk.page == "map":
            sites = self._ways.sites()
            self._ways.pick(sites[(sites.index(self._ways.picked) + by) % len(sites)])
        elif desk.page == "hall" or desk.page in self._shops:
            people = self._shops.get(desk.page, self._hall).people()
            if person := desk.person(people):
                place = (people.index(person) + by) % len(people)
                desk.chosen = people[place].id
                self._hall.show(place)

    def progress(self) -> str:
        s = self.desk.s
        if not s.guilds or len(rows := world.standings(s)) < 2 or not s.season:
            return ""
        (leader, most), key = rows[0], self.desk.guild.id
        worth = f"Worth {s.worth(key)} crowns"
        if s.outcome:
            return f"{worth}. The campaign is {'won' if key in s.winners else 'over'}."
        if rows[1][1] == most:
            return f"{worth}. The lead is shared at {most}."
        if leader == key:
            return f"{worth}: leading by {most - rows[1][1]}."
        return f"{worth}. {s.called[leader]} leads with {most}."

    def sentence(self) -> str:
        desk = self.desk
        if not desk.prompt:
            return ""
        if self._unread and desk.page == "news":
            told = "This is what has happened meanwhile."
        elif questions.is_asked(desk):
            told = questions.question(desk)
        elif desk.kind == "found":
            home = "savage zone" if desk.guild.evil else "city"
            told = f"Pick a {home} for the guild's home. The discs under each city are its quests."
        elif desk.kind == "create" and desk.guild.status == "founding":
            number = len(desk.s.heroes_of(desk.guild.id)) + 1
            told = f"Hero {number} of {desk.s.terms.heroes}. {words.ASKED['create']}"
        elif desk.kind == "muster" and desk.page == "map":
            told = "Click a quest or a place to read about it, and again to go."
        elif receipt := self._receipt():
            told = receipt
        elif desk.kind == "market" and desk.page in ("armoury", "trainer"):
            told = "Pick a hero on the left, and click a card for him. Under it is what would change."
        elif desk.kind == "market" and not desk.s.season:
            told = "Arm the heroes before their first expedition."
        else:
            told = words.ASKED.get(desk.kind, "")
        return f"{desk.name(desk.guild.id)}: {told}" if len(desk.s.guilds) > 1 else told

    def _receipt(self) -> str:
        """For the dealing just made."""
        game = self.desk.match.game
        told = game.history.head.facts
        here = any(isinstance(fact, Chose) and fact.prompt == self.desk.kind for fact in told)
        if not here or any(isinstance(fact, facts.StepDone) for fact in told):
            return ""
        paid = (fact for fact in told if isinstance(fact, facts.Booked))
        return " ".join(narration.narrate(fact, self.desk.s, game.names) for fact in paid)

    def choices(self) -> list[Choice]:
        desk, home = self.desk, self._home if self.desk.prompt else ""
        if not home:
            return []

        def turn(page: str, label: str, icon: str = "chevron-right") -> Choice:
            return Choice("onward", label, desk.going_to(page), icon, "return", primary=True)

        if self._unread and desk.page == "news":
            more = self._news.more()
            return [turn(home, "Read on")._replace(action=more) if more else turn(home, "Go on")]
        if desk.kind in ("muster", "road", "return") and desk.page == "map":
            return [*(self._company() if home == "map" else ()), *self._ways.choices()]
        if desk.kind == "muster":
            return [*self._company(), turn("map", "Choose where to go", "map")]
        if desk.page != home and not (desk.page in _IN_TOWN and home in _IN_TOWN):
            return [turn(home, "Back to the turn")]
        if home == "map":
            return self._ways.choices()
        if home == "create":
            return self._creation.choices()
        if home == "question":
            return [questions.usual(desk)]
        return [self._onward(deal)] if (deal := desk.find("advance")) else []

    def _onward(self, deal: Deal) -> Choice:
        desk, s = self.desk, self.desk.s
        if desk.kind in ("pedlar", "defend"):
            label = "Walk on" if desk.kind == "pedlar" else "Meet the raiders"
        elif open_next := [place for kind, place in _STOPS.items() if desk.awaits(kind)]:
            label = f"On to the {open_next[0]}"
        else:
            label = "End the turn" if s.season else "Finish the founding"
        return desk.choice(deal, label, "chevron-right", "return")._replace(primary=True)

    def _company(self) -> list[Choice]:
        """The dealings of a muster that are about no one person."""
        desk, rows, found = self.desk, [], []
        for deal in desk.deals():
            if deal.verb in ("ally", "part"):
                label = f"{'Go with' if deal.verb == 'ally' else 'Part from'} {desk.name(deal.who)}"
                rows.append(desk.choice(deal, label, "guild", about="A joint party shares the spoils."))
            elif deal.verb == "resign":
                found.append(desk.choice(deal, "End the campaign", "crown"))
        joint = Choice("joint", "Joint party", partial(desk.controls.menu, rows, "joint"), "follow", "j")
        return [*found, joint] if rows else found
