"""A campaign that a test can set up as it likes, with loaded dice and stacked decks."""

from dataclasses import replace

from game.board.facts import BodyChanged, Died, Moved
from game.board.grid import Square
from game.content import loader
from game.content.guild import STATS
from game.content.guild_checks import merged
from game.engine.chance import Chance
from game.engine.driver import Driver
from game.rules.delve import planner
from game.rules.delve.facts import PhaseBegan
from game.rules.delve.procedures import arrivals, belongings, harm
from game.rules.guild import creation, hiring, offers
from game.rules.guild.facts import SeasonBegan
from game.rules.guild.options import Options
from game.rules.guild.procedures import commands, roster
from game.rules.guild.ruleset import GUILD
from game.rules.guild.state import Campaign, Draft, Step

CARDS = merged(loader.built_in())
ONE, TWO = "guild-1", "guild-2"
A, B = "hero-1", "hero-2"
SKULL, WHITE, BLACK = 1, 4, 6


def make(race="human", calling="warrior", *, points=(), skills=None, **draft):
    """With no free points but those given."""
    done = creation.completed(CARDS, Draft(race, calling, **draft), evil=True)
    hero = creation.hero(CARDS, replace(done, points=points))
    return hero if skills is None else replace(hero, skills=skills)


def scored(person, **scores):
    return replace(person, stats=tuple(scores.get(s.replace("in", "wits"), person.score(s)) for s in STATS))


class Loaded(Chance):
    """Unless it is told otherwise, nothing happens: no monsters come, and the blank cards turn up."""

    def __init__(self):
        super().__init__(1)
        self.rolls, self.cards = {}, []
        self.usual = {"monsters": 1, "move": 3, "test-fear": 1, "attack": WHITE, "attack-marked": SKULL}

    def dice(self, key, count, sides):
        purpose = key.partition(":")[0]
        if loaded := self.rolls.get(purpose):
            faces = loaded.pop(0)
            return faces if isinstance(faces, tuple) else (faces,) * count
        return (self.usual[purpose],) * count if purpose in self.usual else super().dice(key, count, sides)

    def pick(self, key, slots):
        if self.cards and self.cards[0] in slots:
            return self.cards.pop(0)
        blank = (card for card in ("no-event", "quiet-road", "ordinary") if card in slots)
        return next(blank, None) or super().pick(key, slots)


class Campaigner:
    """Each guild is founded in the first free place, with the heroes given or two plain Warriors."""

    def __init__(self, *heroes, crowns=1000, **options):
        options = {"rivals": 0, "heroes": len(heroes) or 2, "quests": ["explore"] * 12} | options
        self.chance, self.s, self.facts = Loaded(), Campaign(), []
        self.t = commands.hall(self.s, self.chance, CARDS, Options(**options))
        self.resume()
        while not self.s.season:
            self.answer(
                "base:highmarket" if self.prompt.find("base:highmarket") else self.prompt.options[0].id
            )
        for at, person in enumerate(list(self.s.people.values())):
            hero = heroes[at] if at < len(heroes) else make()
            self.t.put(replace(hero, id=person.id, guild=person.guild, going=True), "joined", rule="")
        for guild in self.s.guilds:
            self.fund(crowns, guild)
        self.facts = []
        self.resume()

    @property
    def prompt(self):
        return self.driver.prompt

    @property
    def ids(self):
        return {option.id for option in self.prompt.options}

    @property
    def treasury(self):
        return self.s.treasuries[ONE]

    def __getitem__(self, key):
        return self.s.people[key]

    def resume(self):
        self.t.facts = []
        self.driver = Driver(GUILD.procedures, self.t)
        self.facts += self.driver.start().facts
        return self

    def answer(self, *ids, **rolls):
        self.load(**rolls)
        for wanted in ids:
            assert wanted in self.ids, f"{wanted} is not in the {self.prompt.kind} prompt: {sorted(self.ids)}"
            self.facts += self.driver.answer(self.prompt.find(wanted)).facts
            while self.prompt and self.prompt.kind in planner.PLACINGS:
                self.facts += self.driver.answer(planner.suggest(self.s, self.prompt)).facts
        return self

    def load(self, *cards, **rolls):
        self.chance.cards += cards
        for purpose, faces in rolls.items():
            self.chance.rolls[purpose.replace("_", "-")] = faces if isinstance(faces, list) else [faces]
        return self

    def until(self, kind):
        while self.prompt and self.prompt.kind != kind:
            self.answer(self.prompt.options[0].id)
        return self

    def at(self, *steps, guild=ONE):
        """Go straight to these steps, keeping who served. A whole turn follows."""
        served = [person.id for person in self.s.people.values() if person.served]
        agenda = (*(Step(step, guild) for step in steps), Step("close"))
        self.t.emit(SeasonBegan(1, agenda))
        for key in served:
            self.set(key, served=True)
        return self.resume()

    def fund(self, crowns, guild=ONE):
        self.t.book(guild, crowns - self.s.treasuries[guild], "founding", rule="")
        return self

    def set(self, key, **changes):
        (self.t.amend if key in self.s.guilds else self.t.alter)(key, "joined", rule="", **changes)
        return self

    def hire(self, rank, employer=A, **changes):
        person = hiring.hireling(CARDS, rank, f"hireling-{len(self.s.people) + 1}", self[employer].guild)
        roster.enrol(
            self.t, replace(person, employer=employer, **{"going": True} | changes), (rank,), rule=""
        )
        return person.id

    def deal(self, wanted):
        """Offered or barred."""
        return next(d for d in offers.deals(self.s, CARDS, self.prompt.kind) if d.id == wanted)

    def told(self, kind, **fields):
        same = (f for f in self.facts if isinstance(f, kind))
        return [f for f in same if all(getattr(f, name) == value for name, value in fields.items())]

    def paid(self, reason):
        return [entry.change for entry in self.s.ledger.values() if entry.reason == reason]

    def delve(self, slot="highmarket-1"):
        return self.resume().answer(f"quest:{slot}")

    def finish(self, outcome="won", gold=0):
        if gold:
            belongings.pay(self.t, self.s.heroes()[0].id, gold, rule="HQ-20")
        self.t.end(outcome)
        return self.resume()

    def fight(self, *monsters):
        """An ambush by these, in a row east of the first hero and then south of him. It is his turn."""
        self.resume().load("road-ambush").answer("travel:saltmere")
        for monster in self.s.monsters():
            self.t.emit(Died(monster.id))
        for kind, (x, y) in zip(monsters, ((1, 2), (0, 3), (4, 4), (4, 0)), strict=False):
            self.foe = arrivals.appear(self.t, kind, "", Square(1, 0, x, y), "").id
        self.foes = [monster.id for monster in self.s.monsters()]
        return self.resume()

    def put(self, key, x, y):
        self.t.emit(Moved(key, (Square(self.s.brief.level, 0, x, y),)))
        return self.resume()

    def wound(self, key, body):
        self.t.emit(BodyChanged(key, body, body - self.s.figures[key].body))
        return self.resume()

    def kill(self, key):
        self.t.emit(BodyChanged(key, 0, -self.s.figures[key].body))
        harm.die(self.t, self.s.figures[key], "")
        return self.resume()

    def monsters_move(self, *who, **rolls):
        self.load(**rolls).t.emit(PhaseBegan(self.s.turn.round, "monsters", who or tuple(self.foes)))
        return self.resume()

    def thrown(self, purpose):
        """The number of dice in each such roll so far."""
        return [len(f.values) for f in self.facts if f.type == "rolled" and f.purpose == purpose]
