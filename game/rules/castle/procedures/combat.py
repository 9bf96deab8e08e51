"""DQ-36..38 and DQ-47..49: a fight to the death, and the missiles in it."""

from functools import partial

from game.rules.castle import choices
from game.rules.castle.facts import Wounded
from game.rules.castle.moves import Act
from game.rules.castle.odds import struck
from game.rules.castle.procedures import companion, harm, magic, monsters
from game.rules.castle.procedures.table import Table, up_to
from game.rules.castle.state import House

KILL = 999
BEATS = {"blow": "slash", "slash": "leap", "leap": "blow"}
TACTICS = tuple(BEATS)
_SHOTS = (0, 0, 1, 2, KILL, KILL)  # The damage for each face of a d6.


class Fight:
    """`aimed` if he declared Attack on a monster that did not sneak up, and so may use missiles first."""

    def __init__(self, t: Table, hero: str, monster: str, *, aimed: bool) -> None:
        self.t, self.hero, self.monster, self.aimed = t, hero, monster, aimed
        self.foe = t.cards.castle_monsters[monster]
        self.dealt = 0  # Before its LP were known.
        self.thrown = 0  # Missiles that may be found again.
        self.hardy = bool(self.foe.first_kill)  # Until it has survived a killing shot.

    def _has(self, *missiles: str) -> bool:
        s = self.t.state
        return any(s.can(self.hero, kind) for kind in missiles) and bool(s.tally(self.hero, "missiles"))

    @property
    def _body(self) -> int:
        return self.t.state.encounter.body if self.t.state.encounter else 0

    async def open_fire(self) -> None:
        """Before the Monster card."""
        self.dealt = await self._shoot()
        while self.aimed and self._has("daggers") and await self.t.confirm("throw", self.hero, self.monster):
            self.dealt += await self._throw()

    async def _shoot(self) -> int:
        t, hero = self.t, self.hero
        armed = self.aimed and self._has("arrows", "shuriken") and self.dealt < KILL
        if not (armed and await t.confirm("shoot", hero, self.monster)):
            return 0
        shuriken = t.state.can(hero, "shuriken")
        rule = "DQ-48" if shuriken else "DQ-47"
        t.add(hero, "missiles", -1, rule=rule)
        if shuriken:
            self.thrown += 1
        damage = _SHOTS[await t.die(hero, "shoot", 6, (5, 6), rule=rule) - 1]
        t.tell(hero, "hits" if damage else "misses", self.monster, rule=rule)
        if damage == KILL and self.hardy:
            damage, self.hardy = self.foe.first_kill, False
        return damage

    async def _throw(self) -> int:
        t, hero = self.t, self.hero
        t.add(hero, "missiles", -1, rule="DQ-49")
        self.thrown += 1
        if await t.attempt(hero, "throw", up_to(4), rule="DQ-49"):
            return max(0, await t.die(hero, "dagger", 6, (6,), rule="DQ-49") - self.foe.dagger_armour)
        harm.hurt(t, hero, 1, self.monster, rule="DQ-49")
        return 0

    async def gather(self) -> None:
        for _ in range(self.thrown):
            rule = "DQ-48" if self.t.state.can(self.hero, "shuriken") else "DQ-49"
            if await self.t.attempt(self.hero, "recover", monsters.EVEN, rule=rule):
                self.t.add(self.hero, "missiles", 1, rule=rule)

    def _wound(self, damage: int, *, rule: str) -> None:
        if damage := min(damage, self._body):
            self.t.emit(Wounded(self.monster, self._body - damage, -damage, rule=rule))
            if not self._body:
                monsters.part(self.t, self.hero, "slain", rule=rule)

    async def to_the_death(self) -> None:
        t, s, hero = self.t, self.t.state, self.hero
        self._wound(self.dealt, rule="DQ-49" if s.can(hero, "daggers") else "DQ-47")
        if self._body:
            self._wound(await self._shoot(), rule="DQ-47")
        calm = self._body and s.can(hero, "berserk") and not s.under(hero, "berserk")
        if calm and await t.confirm("berserk", hero, self.monster):
            t.condition(hero, "berserk", True, rule="DQ-52")
        act = Act("fight")
        while self._body:
            act = await t.choose("round", hero, self._tactics(threw=act.verb == "throw"), self.monster)
            if act.verb == "spell":
                magic.dispose(t, hero, act.using)
            elif act.verb == "throw":
                self._wound(await self._throw(), rule="DQ-49")
            else:
                await self._round(act.verb)

    @property
    def _unarmed(self) -> bool:
        s = self.t.state
        return s.can(self.hero, "spells") or (s.can(self.hero, "daggers") and not self._has("daggers"))

    def _tactics(self, *, threw: bool) -> list[Act]:
        s = self.t.state
        verbs = TACTICS if s.setting.combat == "tactics" and not self._unarmed else ("fight",)
        throws = [Act("throw")] if self._has("daggers") and not threw else []
        return [*map(Act, verbs), *throws, *choices.spells(s, self.hero, "fireball")]

    async def _round(self, tactic: str) -> None:
        t, s, hero = self.t, self.t.state, self.hero
        if self._unarmed:
            rule, exchange = "DQ-38", self._brawl()
        elif tactic in TACTICS:
            rule, exchange = "DQ-37", self._duel(tactic)
        else:
            rule, exchange = "DQ-36", self._chart()
        taken, dealt = await exchange
        self._wound(dealt * (2 if s.under(hero, "berserk") else 1), rule=rule)
        if taken and s.escorted(hero):
            companion.hurt(t, hero, taken, rule="DQ-53")
        elif taken:
            harm.hurt(t, hero, taken, self.monster, rule=rule)

    @property
    def _heavy(self) -> int:
        return self.t.cards.castle_heroes[self.hero].heavy

    async def _chart(self) -> tuple[int, int]:
        """What the hero takes, and what he deals."""
        t = self.t
        tougher = t.state.house(House.TOUGHER_MONSTERS)
        sides, heavy_from, rule = (10, 9, "DD-H11") if tougher else (12, 10, "DQ-36")
        roll = partial(t.die, self.hero, "combat", sides, range(7, 13), rule=rule, void=int(tougher))
        face = await roll()
        while tougher and face == sides:  # Its chart has only nine rows.
            face = await roll()
        blow = self._heavy if face >= heavy_from else 1
        return {"hero": (1, 0), "both": (1, 1), "monster": (0, blow)}[struck(face)]

    async def _duel(self, tactic: str) -> tuple[int, int]:
        answer = await self.t.pick(self.hero, "tactic", TACTICS, rule="DQ-37")
        self.t.tell(self.hero, f"meets-{answer}", self.monster, rule="DQ-37")
        if answer == tactic:
            return 1, 1
        if answer == BEATS[tactic]:
            return 0, self._heavy if tactic == "blow" else 1
        return 1, 0

    async def _brawl(self) -> tuple[int, int]:
        (its,) = await self.t.roll("monster", self.hero, sides=self.foe.die, rule="DQ-38")
        his = await self.t.die(self.hero, "unarmed", 6, range(its + 1, 7), rule="DQ-38")
        return int(his <= its), int(his >= its)
