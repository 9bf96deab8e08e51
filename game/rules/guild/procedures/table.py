"""What every procedure of a campaign is handed: the Delve's table, with Fate and the books."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil
from typing import Any, Literal, TypeVar

from game.content.schema import Pack
from game.engine.chance import Chance
from game.engine.facts import Fact
from game.engine.prompt import Option
from game.rules.corrections import BY_HAND
from game.rules.delve import dice, layers
from game.rules.delve.facts import Appeared, Cast, GoldChanged, Lost, SpellsChanged
from game.rules.delve.procedures.table import Layer, Table
from game.rules.delve.state import MONSTERS
from game.rules.guild import feats, offers, sheets, world
from game.rules.guild.board_facts import Rewarded, Unshelved, VentureEnded
from game.rules.guild.deals import Deal
from game.rules.guild.facts import (
    Booked,
    GuildChanged,
    GuildNews,
    Named,
    PersonChanged,
    PersonNews,
    StepDone,
    Tested,
    Trial,
)
from game.rules.guild.options import Options
from game.rules.guild.state import Campaign, Entry, Guild, Person, Reason, Step

T = TypeVar("T")
PARRY = Fraction(1, 2)  # Of a Defend die. It is in his profile, and comes off again against a shot.
REWARDS = ("RQ-61", "RQ-Q5")  # The rules by which a quest pays.
MISHAPS = ("disarm", "jump")  # Rolls of combat dice that fail on the face that they count.
# For the Delve's plain rolls that can fail: the faces that succeed, the best first.
LUCKY = {"break-free": (6,), "check": (1, 2, 3, 4, 5), "resist": (6, 5), "guile": (6, 5)}
SEARCHES = {"secret": (1, 2, 3, 4, 5), "seek": (6, 5, 4, 3, 2)}  # A bonus makes more of these succeed.


class Hall(Table):
    state: Campaign

    def __init__(
        self, state: Campaign, chance: Chance, cards: Pack, settings: Options, own: Sequence[Layer]
    ) -> None:
        super().__init__(state, chance, cards, settings.of_delve(cards, world.ROAD_FIGHT, 1))
        self.settings, self.pack, self.tariff = settings, cards, world.tariff(cards)
        self.melee = False  # Whether the attack under way is hand to hand,
        self._skulls = 0  # and what it threw.
        self._own, self._attuned = own, 0
        self.attune()

    def attune(self) -> None:
        """Take up the quest, decks and layers of the venture on the board."""
        s, pack = self.state, self.pack
        if not (venture := s.venture) or venture.number == self._attuned:
            return
        self._attuned, self.cards, self.quest = venture.number, pack, pack.quests[venture.quest]
        heroes = sum(not s.people[key].rank for key in venture.party)
        self.options = self.settings.of_delve(pack, venture.quest, heroes)
        self.layers = [*self._own, *(layers.chosen(self.options) if venture.underground else ())]
        if venture.kind == "raid":  # GC-37: a lair takes more cards than the box has.
            guards = next(guards for guards in pack.guild_guards.values() if guards.quest == venture.quest)
            self.options = self.options.model_copy(update={"rooms": None, "monsters": guards.cards})
            times = ceil(self.quest.rooms / sum(room.count for room in pack.rooms.values()))
            self.cards = pack.model_copy(
                update={"rooms": _reused(pack.rooms, times), "passages": _reused(pack.passages, times)}
            )

    def end(self, outcome: Literal["won", "lost", "given-up"]) -> None:
        assert self.state.venture
        self.emit(VentureEnded(outcome, self.state.venture.underground, rule="GC-15"))

    def over(self) -> bool:
        return not self.state.venture or bool(self.state.venture.outcome)

    def drawer(self) -> str:
        return self.state.turn.actor if self.state.venture else self.state.step.guild

    def emit(self, fact: Fact) -> None:
        """Some things of the Delve's go differently in a campaign, whichever rule brings them."""
        s = self.state
        if type(fact) is GoldChanged and fact.rule in REWARDS:
            fact = Rewarded(fact.change, rule=fact.rule)
        elif type(fact) is Appeared and fact.figure.side == MONSTERS:
            fact = self._as_foe(fact)
        super().emit(fact)
        if type(fact) is GoldChanged and fact.change > 0 and fact.rule != BY_HAND:
            if fact.gold > (most := sheets.carries(s.people[fact.hero])):
                super().emit(GoldChanged(fact.hero, most, most - fact.gold, rule="GC-4"))
        elif type(fact) is Cast and not fact.scroll:
            self._burn_reagent(fact.hero, fact.spell)

    def _as_foe(self, fact: Appeared) -> Appeared:
        s = self.state
        if s.venture and (pips := s.venture.menace) and fact.figure.kind in self.cards.monsters:
            body = fact.figure.body + s.venture.hardening
            profile = replace(fact.profile, melee_pips=pips, ranged_pips=pips)
            fact = replace(fact, figure=replace(fact.figure, body=body, max_body=body), profile=profile)
        if fact.figure.boss:  # The log must name it after the board is cleared.
            fact = replace(fact, figure=replace(fact.figure, id=f"{fact.figure.id}.{s.ventures}"))
            super().emit(Named(fact.figure.id, fact.figure.name))
        return fact

    def _burn_reagent(self, key: str, spell: str) -> None:
        s = self.state
        item, payer = feats.reagent(s, self.cards, key, spell)
        if item in s.kits[payer].items:
            self.emit(Lost(payer, item, "used", rule="GC-14"))
        if any(self.cards.guild_schools[x.school].repeats for x in s.people[key].lore if x.spell == spell):
            kit = s.kits[key]
            self.emit(SpellsChanged(key, (*kit.spells, spell), kit.book, "regained", spell, rule="GC-39"))

    def give(self, key: str, condition: str, rule: str, *, held: bool = True) -> None:
        self.set_copies(key, condition, int(held), rule=rule)

    # Fate, GC-7.

    def has_fate(self, key: str) -> bool:
        s = self.state
        return bool(s.venture and s.venture.kind != "duel" and key in s.people and s.people[key].pool)

    async def tempt_fate(self, key: str, what: str, *, dire: bool = False) -> bool:
        """Whether he spends a point on it."""
        if not (self.has_fate(key) and (dire or self.state.fate_always)):
            return False
        if spends := await self._would("fate", key, what):
            self.alter(key, "fated", what, rule="GC-7", pool=self.state.people[key].pool - 1)
        return spends

    async def _would(self, verb: str, key: str, subject: str) -> bool:
        return bool(await self.ask(verb, key, (Option(verb, True), Option("keep", False)), subject))

    async def test(self, key: str, what: Trial, *, rule: str) -> bool:
        needed = feats.to_pass(self.state, self.cards, key, what)
        (rolled,) = await self.roll(f"test-{what}", key, sides=12, rule=rule)
        passed = rolled <= needed or await self.tempt_fate(key, what)
        self.emit(Tested(key, what, needed, passed, rule=rule))
        return passed

    async def roll(self, purpose: str, actor: str, count: int = 1, **how: Any) -> tuple[int, ...]:
        values = await super().roll(purpose, actor, count, **how)
        lucky = LUCKY.get(purpose)
        if faces := SEARCHES.get(purpose):
            lucky = faces[: 1 + dice.secrets(self.state, self.cards, self.state.figures[actor])]
        if lucky and set(lucky).isdisjoint(values):
            return lucky[:1] * count if await self.tempt_fate(actor, purpose) else values
        return values

    async def combat_dice(self, purpose: str, actor: str, count: dice.Dice, face: str, *, rule: str) -> int:
        if purpose == "defend" and not self.melee and feats.has(self.state, self.cards, actor, "parry"):
            count = max(count - PARRY, PARRY)
        hits = await super().combat_dice(purpose, actor, count, face, rule=rule)
        if purpose == "defend" and hits < min(count, self._skulls):
            if await self._dodges(actor, self._skulls - hits):
                hits = await super().combat_dice(purpose, actor, count, face, rule="GC-13")
        elif purpose == "attack":
            if hits < count and await self.tempt_fate(actor, purpose):
                hits = ceil(count)
            self._skulls = hits
        elif purpose in MISHAPS and hits and await self.tempt_fate(actor, purpose):
            hits = 0
        return hits

    async def _dodges(self, key: str, wounds: int) -> bool:
        s = self.state
        if not feats.has(s, self.cards, key, "dodge") or "dodged" in s.figures[key].conditions:
            return False
        if dodges := await self._would("dodge", key, str(wounds)):
            self.give(key, "dodged", "GC-13")
        return dodges

    # The books.

    def book(self, guild: str, change: int, reason: Reason, subject: str = "", *, rule: str) -> int:
        """Payments stop at 0. Gives the change that was made."""
        if change := max(change, -self.state.treasuries[guild]):
            self.emit(Booked(Entry(self.state.season, guild, reason, subject, change), rule=rule))
        return change

    def bank(
        self, hero: str, banked: int, reason: Reason, subject: str = "", *, rule: str, change: int = 0
    ) -> None:
        """A change to his account, and with it `change` to the treasury."""
        s = self.state
        if banked := max(banked, -s.accounts.get(hero, 0)):
            entry = Entry(s.season, s.people[hero].guild, reason, subject or hero, change, hero, banked)
            self.emit(Booked(entry, rule=rule))

    def put(self, person: Person, news: PersonNews, subject: str = "", *, rule: str) -> None:
        if person != self.state.people.get(person.id):
            self.emit(PersonChanged(person, news, subject, rule=rule))

    def alter(self, key: str, news: PersonNews, subject: str = "", *, rule: str, **changes: Any) -> None:
        self.put(replace(self.state.people[key], **changes), news, subject, rule=rule)

    def amend(self, key: str, news: GuildNews, subject: str = "", *, rule: str, **changes: Any) -> None:
        self.emit(GuildChanged(replace(self.state.guilds[key], **changes), news, subject, rule=rule))

    def forget(self, which: Callable[[str, str], bool], *, rule: str) -> None:
        """Unfinished dungeons, by guild and site."""
        for guild, site in [key for key in self.state.trails if which(*key)]:
            self.emit(Unshelved(guild, site, forgotten=True, rule=rule))

    # The steps of a turn.

    async def offer(self, kind: str, guild: str, among: Iterable[Deal], subject: str = "") -> Deal:
        """The one that it takes, of those that are not barred."""
        return await self.choose(kind, guild, (deal for deal in among if not deal.bar), subject)

    async def dealing(self, kind: str) -> Deal:
        """One of the guild whose step it is, for a prompt in `offers.KINDS`."""
        return await self.offer(kind, self.guild.id, offers.deals(self.state, self.cards, kind))

    def done(self, then: Step | None = None) -> None:
        self.emit(StepDone(self.state.step, then))

    @property
    def guild(self) -> Guild:
        """The one whose step it is."""
        return self.state.guilds[self.state.step.guild]

    async def any_of(self, purpose: str, things: Sequence[T], *, rule: str) -> T:
        return things[await self.lot(purpose, len(things), rule=rule)]


def _reused(tiles: dict[str, Any], times: int) -> dict[str, Any]:
    return {key: tile.model_copy(update={"count": tile.count * times}) for key, tile in tiles.items()}
