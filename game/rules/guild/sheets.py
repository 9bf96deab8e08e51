"""GC-2..4 and GC-11..13: a person's profile as the Delve's figure, and the dice that it comes to."""

from dataclasses import replace
from typing import NamedTuple

from game.board.grid import Square
from game.board.state import Figure
from game.content.guild import STATS, Gift, Stat
from game.content.schema import Pack
from game.rules.delve import dice
from game.rules.delve.facts import Appeared
from game.rules.delve.state import HEROES, Delve, Kit, Profile
from game.rules.guild.state import TAMED, Person

HIGHEST = 12  # Of any stat.
CROWNS_TO_A_STRENGTH = 100
ARM, LEG = "lost-arm", "lost-leg"
MEAN_MOVE = 7  # Of two dice, for one who acts as a monster.


class Sheet(NamedTuple):
    """With his best gear. A part of a die is a marked one."""

    attack: dice.Dice
    ranged: dice.Dice  # 0 without a bow.
    defend: dice.Dice
    move_dice: int  # 0 for a monster,
    steps: int  # whose Move is all here.
    body: int
    mind: int
    guile: int

    @property
    def pace(self) -> float:
        """Squares in a turn, on average."""
        return self.move_dice * MEAN_MOVE / 2 + self.steps


def gifts(cards: Pack, person: Person) -> dict[str, Gift]:
    """His trait, class and skills."""
    race = None if person.rank else cards.guild_races[person.race]
    found: dict[str, Gift] = {race.trait: cards.guild_traits[race.trait]} if race and race.trait else {}
    if person.calling:
        found[person.calling] = cards.guild_classes[person.calling]
    return found | {skill: cards.guild_skills[skill] for skill in person.skills}


def stats_of(person: Person) -> tuple[Stat, ...]:
    """A hireling has no Fate."""
    return tuple(stat for stat in STATS if stat != "fp" or not person.rank)


def shifted(person: Person, stat: Stat, change: int) -> Person:
    """His pool stays within his Fate Points."""
    stats = tuple(score + change * (name == stat) for name, score in zip(STATS, person.stats, strict=True))
    return replace(person, stats=stats, pool=max(0, min(person.pool, stats[-1])))


def bare_body(person: Person) -> int:
    return max(1, person.score("w") + (0 if person.rank else 2))


def body(cards: Pack, person: Person) -> int:
    return bare_body(person) + sum(gift.body for gift in gifts(cards, person).values())


def is_battered(cards: Pack, person: Person) -> bool:
    """At half his Body or less."""
    return 2 * person.wounds >= body(cards, person)


def is_armed(cards: Pack, hero: Person) -> bool:
    return any(cards.items[key].attack and can_use(cards, hero, key) for key in hero.items)


def knows_his_fill(person: Person) -> bool:
    """GC-14: as many spells as his Intelligence."""
    return len(person.lore) >= person.score("in")


def lacks_reagents(cards: Pack, hero: Person) -> bool:
    """Whether he knows spells and can cast none."""
    reagents = {cards.guild_schools[lore.school].reagent for lore in hero.lore}
    return bool(reagents) and reagents.isdisjoint((None, *hero.items))


def carries(person: Person) -> int:
    return 0 if person.rank else CROWNS_TO_A_STRENGTH * person.score("st")


def can_use(cards: Pack, person: Person, key: str) -> bool:
    item = cards.items[key]
    calling = cards.guild_classes[person.calling or "mage"]  # Only an apprentice has gear and no class.
    names = {key, item.like}
    if item.attack:
        suits = calling.only_weapons is None or not names.isdisjoint(calling.only_weapons)
    else:
        suits = item.defend <= 0 or item.worn == "neck" or calling.robed == (item.worn == "cloak")
    if not suits or (item.worn == "shield" and ARM in person.maims):
        return False
    return not any(
        item.attack > gift.heaviest
        or (item.worn in gift.bare and key not in gift.but)
        or names & set(gift.barred)
        for gift in gifts(cards, person).values()
    )


def barred(cards: Pack, person: Person) -> tuple[str, ...]:
    return () if person.rank else tuple(key for key in cards.items if not can_use(cards, person, key))


def profile(cards: Pack, person: Person) -> Profile:
    if person.rank == TAMED:
        m = cards.monsters[person.kind]
        return Profile(m.move, m.attack, m.defend, m.mind, m.mind, "black", m.shoots, fixed=True)
    ws, rs, st, th, sp, _, wits, _, _ = person.stats
    held = gifts(cards, person).values()
    weapon, armour = 1, 0
    if person.rank:
        hireling = cards.guild_hirelings[person.rank]
        weapon = max([hireling.weapon, *(cards.items[item].attack for item in person.items)])
        armour = hireling.armour
    mind = max(1, wits - 2)
    return Profile(
        move=2,
        attack=weapon,
        defend=2 + armour,
        mind=mind,
        max_mind=mind,
        blocks="white",
        caster=bool(person.lore),
        guile=max(1, (wits + sp) // 4) + sum(gift.guile for gift in held),
        disarms=any(gift.disarms for gift in held),
        steps=sp - 5,
        melee_pips=ws - 5 + st - 4,
        ranged_pips=rs - 5 + sum(gift.ranged_pips for gift in held),
        defence_pips=th - 4 + sum(gift.defence_pips for gift in held),
        strength=max(1, st - 1),  # These three are for events (EV-6).
        toughness=max(1, th - 1),
        initiative=max(1, sp - 2),
        miner="dwarf" in (person.race, person.calling and cards.guild_classes[person.calling].race),
    )


def appearance(cards: Pack, person: Person, name: str, square: Square, gold: int = 0) -> Appeared:
    most = body(cards, person)
    held = (*filter(None, (gift.condition for gift in gifts(cards, person).values())), *person.maims)
    now = max(1, most - person.wounds)
    figure = Figure(person.id, person.kind, name, HEROES, "player", square, now, most, conditions=held)
    spells, employer = person.spells, person.employer or person.rank  # A bandit, too, has no pack.
    kit = Kit(gold, person.items, spells, book=spells, barred=barred(cards, person), employer=employer)
    return Appeared(figure, profile(cards, person), kit, rule="GC-2")


def sheet(cards: Pack, person: Person) -> Sheet:
    """Worked out by the Delve's own dice, on a board of its own."""
    cards = cards.model_copy(update={"items": {key: cards.items[key] for key in person.items}})  # For speed.
    s, appeared = Delve(), appearance(cards, person, "", Square(1, 0, 0, 0))
    appeared.apply(s)
    figure, made = appeared.figure, appeared.profile
    return Sheet(
        dice.best_weapon_dice(s, cards, figure, shoots=False),
        dice.best_weapon_dice(s, cards, figure, shoots=True),
        defend=dice.defend_dice(s, cards, figure),
        move_dice=0 if made.fixed else dice.move_dice(s, cards, figure),
        steps=made.move if made.fixed else made.steps,
        body=figure.max_body,
        mind=dice.mind(s, cards, figure),
        guile=made.guile,
    )


def as_monster(cards: Pack, person: Person) -> Profile:
    """His gear is folded into his numbers, as a monster has no pack."""
    best = sheet(cards, person)
    attack, melee = divmod(int(best.attack * 3), 3)
    shoots, ranged = divmod(int(best.ranged * 3), 3)
    defend, guard = divmod(int(best.defend * 2), 2)
    return Profile(
        move=max(1, MEAN_MOVE * best.move_dice // 2 + best.steps),
        attack=attack,
        defend=defend,
        mind=best.mind,
        max_mind=best.mind,
        blocks="white",
        shoots=shoots,
        melee_pips=melee,
        ranged_pips=ranged,
        defence_pips=guard,
    )
