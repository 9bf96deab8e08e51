"""What gear and conditions make of a figure: how many dice it rolls, and what they are likely to do."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache
from math import ceil, comb

from game.board.state import Figure
from game.board.ways import ways
from game.content.magic import Condition, Item
from game.content.schema import Pack
from game.rules.delve import names
from game.rules.delve.state import Delve, Profile

FACES = ("skull", "skull", "skull", "white", "white", "black")  # Of the combat die, HQ-3.
SHOWING = {face: tuple(n for n, shown in enumerate(FACES, 1) if shown == face) for face in FACES}
D6 = range(1, 7)
RESISTS_ON, BREAKS_FREE_ON = (5, 6), (6,)
UNARMED = Item(name=names.UNARMED, attack=1)
MOST_ATTACK = 20  # That an `Item` may have.
ATTACK_PIPS, DEFENCE_PIPS = 3, 2  # To a die.

Dice = int | Fraction  # A part of a die is a marked one, which scores that much less often.


def showing(face: str, values: Iterable[int]) -> int:
    return sum(FACES[value - 1] == face for value in values)


def conditions(cards: Pack, figure: Figure) -> list[Condition]:
    """One that stacks is listed once for each copy."""
    if not (row := figure.conditions):
        return []
    known = cards.conditions
    return [known[k] for at, k in enumerate(row) if k in known and (known[k].stacks or row.index(k) == at)]


def gear(s: Delve, cards: Pack, figure: Figure) -> dict[str, Item]:
    kit = s.kits.get(figure.id)
    return {item: cards.items[item] for item in kit.items if item in cards.items} if kit else {}


def can_use(cards: Pack, kind: str, key: str, *, as_armour: bool = False) -> bool:
    """Whether a kind of hero may wield or wear an item. Anyone may carry it."""
    item, hero = cards.items[key], cards.heroes.get(kind)
    if not hero:
        return True
    if item.attack and not (as_armour and item.defend > 0 and not item.parries):
        return hero.only_weapons is None or key in hero.only_weapons or item.like in hero.only_weapons
    if item.defend <= 0 or item.worn == "neck":
        return True
    return not hero.armour if item.worn == "cloak" else hero.armour


def _usable(s: Delve, cards: Pack, hero: Figure, *, as_armour: bool = False) -> dict[str, Item]:
    barred = s.kits[hero.id].barred
    held = ((key, item) for key, item in gear(s, cards, hero).items() if key not in barred)
    return {key: item for key, item in held if can_use(cards, hero.kind, key, as_armour=as_armour)}


@lru_cache(maxsize=1024)
def _arms(attack: int, diagonal: bool, shoots: int) -> dict[str, Item]:
    """A mercenary's, which are on no card."""
    arms = {"arms": Item(name=names.MELEE, attack=min(attack, MOST_ATTACK), diagonal=diagonal)}
    if shoots:
        arms["bow"] = Item(name=names.BOW, attack=min(shoots, MOST_ATTACK), shoots=True)
    return arms


def weapons(s: Delve, cards: Pack, hero: Figure) -> dict[str, Item]:
    """What he may attack with. Bare hands serve when nothing else reaches an adjacent monster."""
    if s.kits[hero.id].employer:
        profile = s.profiles[hero.id]
        return _arms(profile.attack, profile.diagonal, profile.shoots)
    held = {key: item for key, item in _usable(s, cards, hero).items() if item.attack}
    return held if any(not item.shoots for item in held.values()) else held | {"unarmed": UNARMED}


def worn(s: Delve, cards: Pack, figure: Figure) -> list[Item]:
    """The gear that counts: the best that he has for each place on him, and all that needs no place."""
    if not (kit := s.kits.get(figure.id)):
        return []
    usable = _usable(s, cards, figure, as_armour=True).values()
    ranked = sorted(
        usable, key=lambda item: (item.defend, not item.slows, bool(item.like), item.defence_pips)
    )
    best = {item.worn or item.name: item for item in ranked}
    return [
        item
        for item in best.values()
        if not ((item.worn == "shield" and kit.shield_off) or (item.parries and kit.guard_off))
    ]


def bonuses(s: Delve, cards: Pack, figure: Figure) -> list[Item | Condition]:
    return [*worn(s, cards, figure), *conditions(cards, figure)]


def helpless(cards: Pack, figure: Figure) -> bool:
    return any(held.helpless for held in conditions(cards, figure))


def turncoat(cards: Pack, figure: Figure) -> bool:
    return any(held.turncoat for held in conditions(cards, figure))


def can_act(cards: Pack, figure: Figure) -> bool:
    """Whether he is awake, and his own master."""
    return not (helpless(cards, figure) or turncoat(cards, figure))


def rooted(cards: Pack, figure: Figure) -> bool:
    return any(held.rooted or held.bound for held in conditions(cards, figure))


def open_to(cards: Pack, figure: Figure, *, ranged: bool) -> bool:
    """Whether he can be attacked (EV-46, EV-66)."""
    return not any(held.untouchable or (held.aloft and not ranged) for held in conditions(cards, figure))


def in_pit(s: Delve, figure: Figure) -> bool:
    """Monsters treat pits as floor (HQ-7)."""
    prop = ways(s).props.get(figure.square)
    return bool(prop and prop.kind == "pit" and figure.id in s.kits)


def _dice(s: Delve, figure: Figure, base: int, change: int, pips: int, to_a_die: int) -> Dice:
    """Nothing takes a figure's last die, or its last pip."""
    if in_pit(s, figure):
        change -= 1
    whole = max(min(base, 1), base + change)
    return Fraction(max(1, whole * to_a_die + pips), to_a_die) if pips else whole


def attack_dice(s: Delve, cards: Pack, figure: Figure, base: int, *, ranged: bool = False) -> Dice:
    held = conditions(cards, figure)
    if any(condition.afraid for condition in held):
        return 1
    sources: list[Profile | Item | Condition] = [s.profiles[figure.id], *held, *worn(s, cards, figure)]
    pips = sum([source.ranged_pips if ranged else source.melee_pips for source in sources])
    return _dice(s, figure, base, sum([each.attack + each.strength for each in held]), pips, ATTACK_PIPS)


def weapon_dice(
    s: Delve, cards: Pack, hero: Figure, weapon: Item, target: Figure | None = None, *, ranged: bool = False
) -> Dice:
    bane = target and (target.kind in weapon.bane or (weapon.slays_undead and s.profiles[target.id].undead))
    return attack_dice(s, cards, hero, weapon.attack + bool(bane), ranged=ranged or weapon.shoots)


def best_weapon_dice(s: Delve, cards: Pack, hero: Figure, *, shoots: bool) -> Dice:
    """Of his weapons that shoot, or of those that do not. 0 if he has none such."""
    held = weapons(s, cards, hero).values()
    return max((weapon_dice(s, cards, hero, weapon) for weapon in held if weapon.shoots == shoots), default=0)


def defend_dice(s: Delve, cards: Pack, figure: Figure) -> Dice:
    if helpless(cards, figure):
        return 0
    profile, sources = s.profiles[figure.id], bonuses(s, cards, figure)
    pips = profile.defence_pips + sum([source.defence_pips for source in sources])
    toughness = sum([held.toughness for held in conditions(cards, figure)])
    change = toughness + sum([source.defend for source in sources])
    return _dice(s, figure, profile.defend, change, pips, DEFENCE_PIPS)


def move_dice(s: Delve, cards: Pack, hero: Figure) -> int:
    return 1 if any(source.slows for source in bonuses(s, cards, hero)) else s.profiles[hero.id].move


def mind(s: Delve, cards: Pack, figure: Figure) -> int:
    """One of the party always has a die to break free with."""
    total = s.profiles[figure.id].mind + sum(source.mind for source in bonuses(s, cards, figure))
    return max(1 if figure.id in s.kits else 0, total)


def ward(s: Delve, cards: Pack, figure: Figure) -> int:
    return sum(source.ward for source in bonuses(s, cards, figure))


def secrets(s: Delve, cards: Pack, figure: Figure) -> int:
    return sum(source.secrets for source in bonuses(s, cards, figure))


def disarm_fails_on(s: Delve, cards: Pack, hero: Figure) -> str | None:
    """The face that springs the trap, or None if he cannot try (HQ-16)."""
    if s.profiles[hero.id].disarms or (hero.kind in cards.heroes and cards.heroes[hero.kind].disarms):
        return "black"
    return "skull" if any(item.disarms for item in gear(s, cards, hero).values()) else None


def chance_of(face: str) -> Fraction:
    return Fraction(FACES.count(face), len(FACES))


def odds_on_d6(succeeds: Callable[[int], bool]) -> Fraction:
    return Fraction(sum(map(succeeds, D6)), 6)


def odds_of_any(count: int, faces: tuple[int, ...]) -> Fraction:
    """That one or more of so many d6 show one of these faces."""
    return 1 - Fraction(6 - len(faces), 6) ** count


def _binomial(dice: Dice, each: Fraction) -> list[Fraction]:
    """The chance of each number of hits, from 0 up."""
    whole, part = divmod(dice, 1)
    odds = [comb(whole, hits) * each**hits * (1 - each) ** (whole - hits) for hits in range(whole + 1)]
    if not part:
        return odds
    return [
        without * (1 - part * each) + one_fewer * part * each
        for without, one_fewer in zip([*odds, Fraction(0)], [Fraction(0), *odds], strict=True)
    ]


@lru_cache(maxsize=1024)
def damage_odds(attack: Dice, defend: Dice, blocks: str) -> tuple[Fraction, ...]:
    """The chance of each loss of Body, from 0 up."""
    odds = [Fraction(0)] * (ceil(attack) + 1)
    for skulls, thrown in enumerate(_binomial(attack, chance_of("skull"))):
        for shields, blocked in enumerate(_binomial(defend, chance_of(blocks))):
            odds[max(0, skulls - shields)] += thrown * blocked
    return tuple(odds)


@lru_cache(maxsize=1024)
def spell_odds(damage: int, resist_dice: int) -> tuple[Fraction, ...]:
    odds = [Fraction(0)] * (damage + 1)
    for cancelled, chance in enumerate(_binomial(resist_dice, Fraction(len(RESISTS_ON), 6))):
        odds[max(0, damage - cancelled)] += chance
    return tuple(odds)


def odds_against(s: Delve, cards: Pack, dice: Dice, target: Figure) -> tuple[Fraction, ...]:
    return damage_odds(dice, defend_dice(s, cards, target), s.profiles[target.id].blocks)


def break_free_odds(mind: int) -> Fraction:
    return odds_of_any(mind, BREAKS_FREE_ON)
