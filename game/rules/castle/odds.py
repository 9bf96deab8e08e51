"""Chances, worked out only from what the players know."""

from collections import Counter
from fractions import Fraction
from math import prod
from typing import Literal, NamedTuple

from game.content.schema import Pack
from game.engine.piles import POINTER
from game.rules.castle import layout, moves
from game.rules.castle.moves import Act
from game.rules.castle.state import DRAGON, Castle, House

ROPE_BONUS = BOON = FRAILTY = 2
CROSSING_DIE = {"pit": 12, "chasm": 10, "bridge": 10}


class Reroll(NamedTuple):
    """What the Ring of Fortune is offered for."""

    purpose: str
    sides: int
    value: int
    good: int  # How many faces give the best result.
    void: int = 0  # Good faces that would only be rolled again.

    @property
    def chance(self) -> Fraction:
        return Fraction(self.good - self.void, self.sides - self.void)


def struck(face: int) -> Literal["hero", "both", "monster"]:
    """Who loses LP on a face of the combat chart (DQ-36)."""
    return "hero" if face <= 3 else "both" if face <= 6 else "monster"


def score(s: Castle, hero: str, stat: str) -> int:
    """What a check must not exceed."""
    kit = s.kits[hero]
    value: int = getattr(kit, stat)
    if stat in ("strength", "agility") and kit.find("amulet", "frailty"):
        value = max(1, value - FRAILTY)
    return value + BOON if s.tally(hero, "boon") else value


def rope_bonus(s: Castle, hero: str) -> int:
    return ROPE_BONUS if s.kits[hero].find("rope") else 0


def check(s: Castle, hero: str, stat: str, sides: int = 12, bonus: int = 0) -> Fraction:
    return Fraction(min(sides, score(s, hero, stat) + bonus), sides)


def doors(s: Castle, cards: Pack, hero: str, count: int) -> Fraction:
    """That so many doors in a row open, given the cards that are known to lie under the deck."""
    opens = {
        "opens": Fraction(1),
        "jammed": check(s, hero, "strength") if s.house(House.FORCE_DOORS) else Fraction(0),
    }

    def kind(card: str) -> str:
        return cards.castle_cards[card].kind

    def turn(slots: tuple[str, ...], bag: Counter[str], left: int) -> Fraction:
        if not left:
            return Fraction(1)
        face_down = slots[0].startswith(POINTER)
        tops, total = bag if face_down else Counter(slots[:1]), Fraction(0)
        for card, copies in tops.items():
            if kind(card) == "shuffle":
                whole = bag + Counter(slot for slot in slots if not slot.startswith(POINTER))
                total += copies * reshuffled(whole, left)
            else:
                total += copies * opened(card, slots, bag - Counter([card]) if face_down else bag, left)
        return total / tops.total()

    def opened(card: str, slots: tuple[str, ...], bag: Counter[str], left: int) -> Fraction:
        chance = opens.get(kind(card), Fraction(0))
        return chance and chance * turn((*slots[1:], card), bag, left - 1)

    def reshuffled(whole: Counter[str], left: int) -> Fraction:
        slots = (POINTER,) * whole.total()
        real = {card: copies for card, copies in whole.items() if kind(card) != "shuffle"}
        chances = (n * opened(card, slots, whole - Counter([card]), left) for card, n in real.items())
        return sum(chances, Fraction(0)) / sum(real.values())

    slots = s.piles.get("door", ())
    bag = Counter(card for slot in set(slots) if slot.startswith(POINTER) for card in s.bags[slot[1:]])
    return turn(slots, bag, count) if slots else Fraction(0)


def _risks(s: Castle, cards: Pack, hero: str, act: Act) -> list[Fraction]:
    here, floats = layout.tile_of(s, hero), s.under(hero, "levitating")
    there, risks = layout.kind_at(s, act.to), []
    if act.verb == "cross":
        return [] if act.using else [check(s, hero, "agility", CROSSING_DIE[here.kind])]
    if act.verb in ("go", "stairs", "climb") and (stat := moves.hold(s, hero, act.to)):
        risks.append(check(s, hero, stat))
    if barriers := moves.barriers(s, hero, act):
        if "portcullis" in barriers:
            risks.append(check(s, hero, "strength"))
        if "door" in barriers:
            risks.append(doors(s, cards, hero, barriers.count("door")))
    if there == "chamber" and here.kind != "chamber" and act.side is None:
        risks.append(check(s, hero, "luck"))
    if floats:
        return risks
    if act.verb == "climb":
        climb = check(s, hero, "agility", bonus=rope_bonus(s, hero))
        risks += [climb, climb] if act.using == "down" and turns_back(s, hero, act) else [climb]
    elif act.verb == "teleport" and there in layout.SIDED:
        risks.append(check(s, hero, "luck"))
    elif act.verb == "secret" and there in ("pit", "bridge") and layout.faces(s, *act.edge)[1] == "wall":
        risks.append(Fraction(0))
    elif act.verb in ("stairs", "secret-stairs") and act.using == "down":
        if there in ("pit", "bridge"):
            risks.append(check(s, hero, "luck"))
        if moves.in_the_dark(s, hero):
            risks.append(check(s, hero, "agility"))
    return risks


def turns_back(s: Castle, hero: str, act: Act) -> bool:
    """Whether a good climb down ends over a Pit with no ledge to reach (DD-18)."""
    here, there = layout.tile_of(s, hero), act.to and layout.tiles(s).get(act.to)
    return bool(there and there.kind == "pit" and not layout.parallel_pits(here, there))


def of_move(s: Castle, cards: Pack, hero: str, act: Act) -> Fraction | None:
    """That all of a move's checks, doors and gates pass. None if it has none."""
    if act.using == "blindly":
        exits = moves.gropes(s, hero)
        chances = (prod(_risks(s, cards, hero, way), start=Fraction(free)) for way, free in exits)
        chance = sum(chances, Fraction(0)) / len(exits)
        return None if chance == 1 else chance
    risks = _risks(s, cards, hero, act)
    return prod(risks, start=Fraction(1)) if risks else None


def dragon_sleeps(s: Castle, hero: str) -> Fraction:
    """Through his next Dragon counter."""
    pool = len(s.piles.get(DRAGON, ()))
    return Fraction(s.dragon, pool) if pool and not s.kits[hero].find("amulet", "dragonfire") else Fraction(0)
