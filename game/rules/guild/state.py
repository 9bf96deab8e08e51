"""A campaign: its guilds, their people and crowns, the map's quests, and the board of the latest venture."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field

from game.content.guild import STATS, Stat
from game.engine.facts import Count, Names, Number, Text
from game.engine.state import Table, record
from game.rules.delve.state import Delve

TAMED = "tamed"  # The rank of a monster that serves.
MENACE_TO_A_BODY = 4  # A monster gains 1 Body for each so many pips of menace.

Score = Annotated[int, Field(ge=-99, le=99)]
Few = Annotated[tuple[Text, ...], Field(max_length=40)]
Tally = Annotated[tuple[tuple[Text, Number], ...], Field(max_length=40)]
Outcome = Literal["", "won", "lost", "given-up"]
StepName = Literal[
    "found", "muster", "road", "award", "shares", "rival", "defend", "wages", "living", "card",
    "return", "bank", "market", "healer", "estates", "hiring", "close",
]  # fmt: skip
Reason = Literal[
    "founding", "found", "reward", "plunder", "plundered", "purse", "tithe", "hire", "wages", "resting",
    "usurer", "living", "card", "deposit", "withdrawal", "heir", "legacy", "forfeit", "ruin", "gear", "sale",
    "training", "spell", "structure", "base", "recruit", "healing", "limb", "resurrection",
]  # fmt: skip
INVESTMENTS = ("recruit", "training", "spell", "structure", "base")  # They count toward worth (GC-41).


@record
class Terms:
    turns: Count = 0  # With 0, it is endless.
    heroes: Count = 2
    readings: Few = ()  # The side taken in each disputed rule, such as x1b.
    city_cards: bool = True
    tools: bool = False  # Whether those that events call for are on sale.


@record
class Step:
    name: StepName
    guild: Text = ""  # Or a rival.


@record
class Guild:
    id: Text
    evil: bool
    status: Literal["founding", "active", "razed", "out"] = "founding"  # A razed one begins again.
    bases: Few = ()
    at: Text = ""  # Where its party is.
    guards: Text = ""  # Of its lairs.
    structures: Names = ()
    card: Text = ""  # This turn's campaign card.
    city: Text = ""  # The city card, until the party leaves.
    leader: Text = ""  # The guild whose party it has joined this turn.
    abroad: bool = False  # Its party has set out this turn, and been paid.
    links: Count = 0  # Crossed on this leg.
    conquests: Count = 0


@record
class Rival:
    id: Text
    evil: bool
    worth: Number
    zone: Text = ""
    out: bool = False


@record
class Lore:
    spell: Text
    school: Text


@record
class Person:
    """A hero, or with a `rank` a hireling. `Campaign.called` has his name."""

    id: Text
    guild: Text
    kind: Text  # His picture.
    stats: Annotated[tuple[Score, ...], Field(min_length=9, max_length=9)]  # In the order of STATS.
    race: Text = ""
    calling: Text = ""  # His class.
    rank: Text = ""
    employer: Text = ""
    status: Literal["alive", "dead", "lost", "left"] = "alive"  # The dead await the healer.
    wounds: Count = 0
    maims: Few = ()
    fevered: bool = False
    ailments: Names = ()  # Conditions that events have left on him, once for each copy.
    met: Names = ()  # Events that come only once.
    pool: Count = 0  # The Fate Points that he has left to spend.
    fame: Count = 0
    kills: Number = 0
    skills: Few = ()
    lore: Annotated[tuple[Lore, ...], Field(max_length=40)] = ()
    items: Names = ()
    trainings: Count = 0
    steps: Names = ()  # The stats that he has bought, which set their next price.
    grace: Count = 0  # FP trainings that his limit does not bar (GC-33).
    heir: Text = ""
    purse: Count = 0  # The crowns that he takes on an expedition.
    going: bool = False  # He is in the party.
    served: bool = False  # He was on this turn's expedition.
    studied: bool = False  # He has learnt a spell since.
    paid: bool = False  # For his next expedition.
    bound: bool = False  # He must join it.
    due: bool = False  # An apprentice who is owed a spell.
    caged: bool = False
    admirers: Count = 0  # Followers on offer.
    spurned: Tally = ()  # The fame that each kind of disciple's next offer needs.

    def score(self, stat: Stat) -> int:
        return self.stats[STATS.index(stat)]

    @property
    def spells(self) -> tuple[str, ...]:
        return tuple(lore.spell for lore in self.lore)


@record
class Draft:
    """A hero in the making. What is left open is filled in when he is taken on."""

    race: Text
    calling: Text
    points: Annotated[tuple[Stat, ...], Field(max_length=5)] = ()
    skill: Text = ""
    school: Text = ""
    spells: Few = ()


@record
class Entry:
    """A line of the ledger."""

    turn: Count
    guild: Text
    reason: Reason
    subject: Text = ""  # The person, item, card, structure or place that it was for.
    change: Number = 0  # To the treasury.
    holder: Text = ""  # The hero whose account it changes,
    banked: Number = 0  # by this much.


@record
class Slot:
    id: Text
    place: Text
    quest: Text
    closed_to: Few = ()  # The guilds that have completed it.


@record
class Trail:
    """What a guild knows of a dungeon that it left unfinished."""

    guild: Text
    site: Text  # A slot, or for a raid a zone.
    expeditions: Count
    level: Count
    levels: Count
    opened: Count  # Rooms of that level.


@record
class Journey:
    """One link of the map, half crossed."""

    guild: Text
    to: Text
    cards: Count  # Still to draw.
    pedlar: bool = False


@record
class Venture:
    """What is being played on the board."""

    number: Number
    kind: Literal["quest", "raid", "ambush", "bandits", "duel", "defence"]
    guild: Text
    quest: Text
    party: Few
    site: Text = ""  # The slot or zone.
    against: Text = ""  # The other guild, or a rival.
    purses: Tally = ()
    reward: Number = 0  # Earned so far, or for a road fight at stake.
    expeditions: Count = 1  # To this dungeon, with this one.
    outcome: Outcome = ""
    menace: Annotated[int, Field(ge=0, le=99)] = 0  # Attack pips for each monster that comes.

    @property
    def hardening(self) -> int:
        """The Body that its menace adds to each monster."""
        return self.menace // MENACE_TO_A_BODY

    def toil(self, rounds: int) -> int:
        """Turns of a figure, with two for the monsters."""
        return rounds * (len(self.party) + 2)

    @property
    def underground(self) -> bool:
        return self.kind in ("quest", "raid")


@record
class Outing:
    """A party's expedition of this turn."""

    guild: Text  # That led it.
    site: Text
    outcome: Outcome
    expeditions: Count
    rounds: Number
    found: Number
    reward: Number
    tithe: Count
    finishers: Few  # The heroes who stayed to the end and lived.
    survivors: Few
    claimants: Few  # The guilds that may yet have a share.
    duel: bool = False


@record
class Foe:
    """A hero on the monsters' side."""

    person: Text  # Empty for a rival's.
    pool: Count


@record
class Remains:
    round: Number  # In which he fell.
    bearer: Text = ""


@record
class Tab:
    """A count that lasts one turn of the board."""

    turn: Text
    count: Count


Shelf = tuple[tuple[str, Any], ...]  # Parts of a Delve by name. A table is kept as its items.


class Campaign(Delve):
    def __init__(self) -> None:
        super().__init__()
        self.terms = Terms()
        self.season = 0  # The campaign turn. The guilds are founded in turn 0.
        self.agenda: tuple[Step, ...] = ()  # What is left of it, the present step first.
        self.called: Table[str, str] = Table()  # The names of guilds, rivals, people and bosses.
        self.guilds: Table[str, Guild] = Table()  # In order of play.
        self.rivals: Table[str, Rival] = Table()
        self.people: Table[str, Person] = Table()  # The lost included.
        self.draft: Draft | None = None
        self.ledger: Table[int, Entry] = Table()
        self.treasuries: Table[str, int] = Table()
        self.accounts: Table[str, int] = Table()  # By hero. An empty account is dropped.
        self.invested: Table[str, int] = Table()
        self.worths: Table[int, Tally] = Table()  # At the end of each turn.
        self.slots: Table[str, Slot] = Table()
        self.discards: Table[str, tuple[str, ...]] = Table()  # By deck, the latest last.
        self.journey: Journey | None = None
        self.venture: Venture | None = None
        self.ventures = 0
        self.outings: Table[str, Outing] = Table()
        self.trails: Table[tuple[str, str], Trail] = Table()  # By guild and site, as are the shelves.
        self.shelves: Table[tuple[str, str], Shelf] = Table()
        self.shelved_secrets: Table[tuple[str, str], Shelf] = Table()
        self.foes: Table[str, Foe] = Table()
        self.remains: Table[str, Remains] = Table()
        self.tabs: Table[tuple[str, str], Tab] = Table()  # By figure, and `wounds` or `steps`.
        self.fate_always = False  # Whether Fate is offered for every wound and failure, or only dire ones.
        self.winners: tuple[str, ...] = ()
        self.toil = 0  # A measure of how much has been played, which the save grows with.

    def view(self) -> Self:
        seen = super().view()
        seen.shelved_secrets = Table()
        return seen

    @property
    def step(self) -> Step:
        return self.agenda[0] if self.agenda else Step("close")

    @property
    def underground(self) -> bool:
        return bool(self.venture and self.venture.underground)

    def contenders(self) -> list[str]:
        return [*self.guilds, *self.rivals]

    def is_evil(self, contender: str) -> bool:
        return (self.guilds.get(contender) or self.rivals[contender]).evil

    def new_id(self, what: Literal["hero", "hireling"]) -> str:
        return f"{what}-{len(self.people) + 1}"

    def members(self, guild: str) -> list[Person]:
        """The living, and the dead who await the healer."""
        return [p for p in self.people.values() if p.guild == guild and p.status in ("alive", "dead")]

    def heroes_of(self, guild: str) -> list[Person]:
        return [p for p in self.members(guild) if not p.rank and p.status == "alive"]

    def hirelings_of(self, guild: str) -> list[Person]:
        return [p for p in self.members(guild) if p.rank]

    def allies(self, guild: str) -> list[str]:
        """A guild, and those that have joined its party."""
        return [guild, *(other.id for other in self.guilds.values() if other.leader == guild)]

    def travellers(self, guild: str) -> list[Person]:
        """The living members of its party, heroes first."""
        going = (p for ally in self.allies(guild) for p in self.members(ally) if p.going)
        return sorted((p for p in going if p.status == "alive"), key=lambda p: bool(p.rank))

    def travelling_heroes(self, guild: str) -> list[Person]:
        return [person for person in self.travellers(guild) if not person.rank]

    def banked(self, guild: str) -> int:
        return sum(crowns for hero, crowns in self.accounts.items() if self.people[hero].guild == guild)

    def worth(self, key: str) -> int:
        """GC-41, of a guild or a rival."""
        if key in self.rivals:
            return self.rivals[key].worth
        return self.treasuries[key] + self.banked(key) + self.invested[key]

    def holder(self, zone: str) -> str:
        """The guild or rival whose lair is there."""
        holders = (guild.id for guild in self.guilds.values() if guild.evil and zone in guild.bases)
        return next(holders, "") or next((r.id for r in self.rivals.values() if r.zone == zone), "")
