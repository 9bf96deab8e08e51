"""What can happen in a campaign, away from the board."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from game.engine.facts import Count, Fact, Number, Text, fact, known, room_for
from game.engine.state import Table
from game.rules.guild.state import (
    INVESTMENTS,
    Campaign,
    Draft,
    Entry,
    Few,
    Guild,
    Journey,
    Outing,
    Person,
    Rival,
    Slot,
    Step,
    Tally,
    Terms,
)

MOST_GUILDS, MOST_PEOPLE, MOST_SLOTS = 8, 5000, 800
TOWN_TOIL = 10  # For a guild's turn.
Agenda = Annotated[tuple[Step, ...], Field(max_length=200)]
Trial = Literal["fear", "spell", "trap", "tame", "heel", "storm"]
GuildNews = Literal[
    "formed", "based", "guarded", "founded", "built", "allied", "parted", "set-out", "arrived", "halted",
    "carded", "tutored", "conquered", "razed", "restarted", "eliminated", "recalled",
]  # fmt: skip
PersonNews = Literal[
    "joined", "taken", "left-home", "pursed", "paid", "returned", "died", "lost", "starved", "left",
    "passed-on", "bereaved", "awarded", "heartened", "fated", "rested", "hurt", "healed", "mended", "raised",
    "fevered", "maimed", "heir", "bought", "sold", "gave", "received", "trained", "learnt",
    "owed", "followed", "refused", "caged",
]  # fmt: skip


@fact("campaign-began")
class CampaignBegan(Fact):
    terms: Terms
    fate_always: bool = False

    def apply(self, s: Campaign) -> None:
        s.terms, s.fate_always = self.terms, self.fate_always


@fact("named")
class Named(Fact):
    key: Text
    name: Text

    def apply(self, s: Campaign) -> None:
        s.put(s.called, self.key, self.name)


@fact("renamed")
class Renamed(Fact):
    """By the player."""

    aside = True

    key: Text
    name: Text

    def check(self, s: Campaign) -> None:
        known(s.called, self.key)

    def apply(self, s: Campaign) -> None:
        s.put(s.called, self.key, self.name)
        for table in (s.figures, s.fallen, s.gone):
            if self.key in table:
                s.put(table, self.key, replace(table[self.key], name=self.name))


@fact("fate-asked")
class FateAsked(Fact):
    aside = True

    always: bool

    def apply(self, s: Campaign) -> None:
        s.fate_always = self.always


@fact("season-began")
class SeasonBegan(Fact):
    """A campaign turn. What lasted for the one before is over."""

    turn: Count
    agenda: Agenda

    def check(self, s: Campaign) -> None:
        known({"", *s.guilds, *s.rivals}, *(step.guild for step in self.agenda))

    def apply(self, s: Campaign) -> None:
        s.season, s.agenda, s.outings = self.turn, self.agenda, Table()
        s.spend(len(s.people) // 8)
        s.toil += TOWN_TOIL * len(s.guilds)
        for guild in list(s.guilds.values()):
            s.put(s.guilds, guild.id, replace(guild, card="", leader="", abroad=False, links=0))
        for person in [p for p in s.people.values() if p.served or p.studied]:
            s.put(s.people, person.id, replace(person, served=False, studied=False))


@fact("last-called")
class LastCalled(Fact):
    """The save is filling up, so the campaign is given an end."""

    turns: Count

    def apply(self, s: Campaign) -> None:
        s.terms = replace(s.terms, turns=self.turns)


@fact("step-done")
class StepDone(Fact):
    done: Step
    then: Step | None = None  # One that must come next.

    def check(self, s: Campaign) -> None:
        if s.agenda[:1] != (self.done,):
            raise ValueError(f"the turn is not at the step {self.done.name!r}")
        known(s.guilds, *([self.then.guild] if self.then else ()))

    def apply(self, s: Campaign) -> None:
        s.agenda = (self.then, *s.agenda[1:]) if self.then else s.agenda[1:]


@fact("guild-changed")
class GuildChanged(Fact):
    guild: Guild
    news: GuildNews
    subject: Text = ""

    def check(self, s: Campaign) -> None:
        known(s.called, self.guild.id)
        known(s.guilds, *filter(None, [self.guild.leader]))
        if self.guild.id not in s.guilds:
            room_for(s.guilds, MOST_GUILDS, "guilds")

    def apply(self, s: Campaign) -> None:
        if (key := self.guild.id) not in s.guilds:
            s.put(s.treasuries, key, 0)
            s.put(s.invested, key, 0)
        s.put(s.guilds, key, self.guild)


@fact("rival-changed")
class RivalChanged(Fact):
    rival: Rival
    change: Number = 0

    def check(self, s: Campaign) -> None:
        known(s.called, self.rival.id)
        if self.rival.id not in s.rivals:
            room_for(s.rivals, MOST_GUILDS, "rivals")

    def apply(self, s: Campaign) -> None:
        s.put(s.rivals, self.rival.id, self.rival)


@fact("person-changed")
class PersonChanged(Fact):
    person: Person
    news: PersonNews
    subject: Text = ""

    def check(self, s: Campaign) -> None:
        person = self.person
        known(s.called, person.id)
        known(s.guilds, person.guild)
        known(s.people, *filter(None, (person.employer, person.heir)))
        if person.id not in s.people:
            room_for(s.people, MOST_PEOPLE, "people")

    def apply(self, s: Campaign) -> None:
        s.put(s.people, self.person.id, self.person)


@fact("drafted")
class Drafted(Fact):
    draft: Draft | None

    def apply(self, s: Campaign) -> None:
        s.draft = self.draft


@fact("booked")
class Booked(Fact):
    """The only way that a guild's crowns move."""

    entry: Entry

    def check(self, s: Campaign) -> None:
        entry = self.entry
        if entry.banked and s.people[entry.holder].guild != entry.guild:
            raise ValueError(f"{entry.holder!r} is of another guild")
        if min(s.treasuries[entry.guild] + entry.change, s.accounts.get(entry.holder, 0) + entry.banked) < 0:
            raise ValueError("it spends crowns that are not there")

    def apply(self, s: Campaign) -> None:
        entry = self.entry
        s.put(s.ledger, len(s.ledger), entry)
        s.put(s.treasuries, entry.guild, s.treasuries[entry.guild] + entry.change)
        if entry.reason in INVESTMENTS:
            s.put(s.invested, entry.guild, s.invested[entry.guild] - entry.change)
        elif entry.reason == "ruin":
            s.put(s.invested, entry.guild, 0)
        if entry.banked:
            if balance := s.accounts.get(entry.holder, 0) + entry.banked:
                s.put(s.accounts, entry.holder, balance)
            else:
                s.drop(s.accounts, entry.holder)


@fact("slot-set")
class SlotSet(Fact):
    slot: Slot

    def check(self, s: Campaign) -> None:
        room_for(s.slots, MOST_SLOTS + (self.slot.id in s.slots), "quest slots")

    def apply(self, s: Campaign) -> None:
        s.put(s.slots, self.slot.id, self.slot)


@fact("card-turned")
class CardTurned(Fact):
    deck: Literal["campaign", "travel", "city"]
    card: Text
    guild: Text
    reshuffled: bool = False  # The deck had run out.

    def apply(self, s: Campaign) -> None:
        before = () if self.reshuffled else s.discards.get(self.deck, ())
        s.put(s.discards, self.deck, s.row((*before, self.card)))


@fact("journeyed")
class Journeyed(Fact):
    journey: Journey | None
    begins: bool = False

    def check(self, s: Campaign) -> None:
        known(s.guilds, *([self.journey.guild] if self.journey else ()))

    def apply(self, s: Campaign) -> None:
        s.journey = self.journey


@fact("outing-set")
class OutingSet(Fact):
    outing: Outing
    news: Literal["back", "outpaced", "tied", "duel", "beaten"]

    def check(self, s: Campaign) -> None:
        outing = self.outing
        known(s.guilds, outing.guild, *outing.claimants)
        known(s.people, *outing.finishers, *outing.survivors)

    def apply(self, s: Campaign) -> None:
        s.put(s.outings, self.outing.guild, self.outing)


@fact("tested")
class Tested(Fact):
    """GC-1: a d12 against a stat. It passes on `needed` or less."""

    person: Text
    what: Trial
    needed: Number
    passed: bool


@fact("valued")
class Valued(Fact):
    worths: Tally

    def check(self, s: Campaign) -> None:
        known(s.called, *(key for key, _ in self.worths))

    def apply(self, s: Campaign) -> None:
        s.put(s.worths, s.season, self.worths)


@fact("campaign-ended")
class CampaignEnded(Fact):
    outcome: Literal["won", "lost"]
    winners: Few
    why: Literal["worth", "zones", "eliminated"]

    def check(self, s: Campaign) -> None:
        known(s.called, *self.winners)

    def apply(self, s: Campaign) -> None:
        s.outcome, s.winners, s.agenda = self.outcome, self.winners, ()
