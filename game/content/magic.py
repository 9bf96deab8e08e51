"""Effects and conditions: the vocabulary that spells, potions and gear share."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.fields import D6, Change, Copies, Entry, Gold, Id, Ids, Name, Prose, Small

Until = Literal[
    "attack", "defence", "move", "jump", "reroll", "wounded", "turn", "free", "round", "fight", "quest"
]


class Bonus(Entry):
    """What a condition adds while it lasts, or a piece of gear while it is worn."""

    name: Name
    text: Prose = ""
    defend: Change = 0
    steps: Change = 0
    mind: Change = 0
    guile: Change = 0
    secrets: Small = 0  # Added to searches for secret doors.
    ward: Small = 0  # Less damage from spells.
    # Parts of a die: three pips make an Attack die, and two a Defend die.
    melee_pips: Change = 0
    ranged_pips: Change = 0
    defence_pips: Change = 0


class Condition(Bonus):
    until: Until
    attack: Change = 0
    attacks: Small = 0
    double_move: bool = False
    slows: bool = False
    through_walls: bool = False
    through_monsters: bool = False
    helpless: bool = False
    turncoat: bool = False
    afraid: bool = False
    needs_foe: bool = False
    spares_undead: bool = False

    @model_validator(mode="after")
    def _can_end(self) -> Self:
        if (self.helpless or self.turncoat) and self.until not in ("free", "turn", "wounded"):
            raise ValueError('a helpless figure does nothing, so until must be "free", "turn" or "wounded"')
        return self


class Effect(Entry):
    target: Literal["hero", "monster", "door"] = "hero"
    heal: Annotated[int, Field(ge=0, le=99)] = 0
    heal_dice: Small = 0
    poison_only: bool = False
    mind: Annotated[int, Field(ge=0, le=99)] = 0
    damage: Small = 0
    resist_dice: Small = 0
    attack: Small = 0
    condition: Id | None = None
    rust: bool = False


class Spell(Entry):
    name: Name
    text: Prose = ""
    element: Id
    effect: Effect
    otherwise: Effect | None = None


class ChaosSpell(Entry):
    name: Name
    text: Prose = ""
    count: Copies = 1
    strikes: Literal["hero", "tile", "room", "line"] = "hero"
    effect: Effect | None = None
    summons: Annotated[tuple[Ids, ...], D6] | None = None
    escape: bool = False

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.effect, self.summons, self.escape))) != 1:
            raise ValueError("give exactly one of effect, summons and escape")
        if self.effect and self.effect.target != "hero":
            raise ValueError("strikes says whom a chaos spell hits; leave the effect's target out")
        return self


class Item(Bonus):
    price: Gold = 0
    attack: Small = 0
    bane: Ids = ()  # Monsters that it attacks with one more die.
    slays_undead: bool = False  # And so the undead.
    diagonal: bool = False
    shoots: bool = False
    thrown: bool = False
    no_shield: bool = False
    worn: Literal["head", "body", "shield", "neck", "cloak"] | None = None
    parries: bool = False  # Its Defend dice are those of a weapon in hand.
    slows: bool = False
    disarms: bool = False
    rusts: bool = False
    like: Id | None = None  # The gear whose limits it obeys.
    scroll: Id | None = None
    master_key: bool = False
    effect: Effect | None = None
    otherwise: Effect | None = None
    once_a_turn: bool = False

    @property
    def resale(self) -> int:
        return self.price // 2


class MagicCard(Entry):
    """A card of the decks that a Guile search draws from."""

    kind: Literal["weapon", "armour", "shield", "paraphernalia"]
    item: Id
    count: Copies = 1
