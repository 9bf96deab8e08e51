"""Conditions, spells and gear."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from game.content.effects import Barrier, Effect, Step, Triggers
from game.content.fields import D6, Change, Copies, Entry, Gold, Id, Ids, Name, Prose, Small

Picture = Annotated[str, Field(pattern="^[a-z]{1,12}/[a-z0-9-]{1,40}$")]
# Moments that come only in a game with events.
Eventful = Literal["cup", "power", "event", "die", "tile", "door", "room", "fork", "objective"]
Until = Literal[
    "attack", "defence", "move", "jump", "reroll", "wounded", "turn", "free", "round", "fight", "quest",
    "potion", "healing", "ever", Eventful,
]  # fmt: skip


class Bonus(Entry):
    """What a condition adds while it lasts, or a piece of gear while it is worn."""

    name: Name
    text: Prose = ""
    defend: Change = 0
    steps: Change = 0
    mind: Change = 0
    guile: Change = 0
    secrets: Small = 0  # Added to searches for secret doors.
    second_look: bool = False  # He may reroll a secret door's type.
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
    art: Picture | None = None
    strength: Change = 0  # Also Attack dice.
    toughness: Change = 0  # Also Defend dice.
    initiative: Change = 0
    move: Change = 0  # Also squares.
    body: Change = 0  # On his most.
    stacks: bool = False  # Each copy counts. Otherwise copies only make it last longer.
    lingers: bool = False  # It goes with him to the next quest.
    cure: Gold = 0  # Its price in town.
    part_of: Id | None = None  # It ends when that one does.
    shared: bool = False  # The whole party has it, as one.
    rooted: bool = False
    bound: bool = False  # He can only defend himself.
    aloft: bool = False  # Only spells and missiles reach him.
    untouchable: bool = False
    freed_by: Literal["", "rope", "blade", "strength"] = ""
    prop: Literal["", "net", "web", "sand", "flames", "fallen-block"] = ""  # On his square meanwhile.
    power: Literal["", "restless", "besieged", "warned"] = ""  # What it does to the power roll.
    action: Step | None = None  # Something that its holder may spend his action on.
    when: Triggers | None = None

    @property
    def of_events(self) -> bool:
        """Whether it needs the events layer to watch over it."""
        watched = self.when or self.action or self.freed_by or self.prop or self.power or self.shared
        return bool(watched or self.rooted or self.bound or self.body or self.until in get_args(Eventful))

    @model_validator(mode="after")
    def _can_end(self) -> Self:
        if (self.helpless or self.turncoat) and self.until not in ("free", "turn", "wounded", "cup", "power"):
            raise ValueError(
                'a helpless figure does nothing, so until must be "free", "turn", "wounded", "cup" or "power"'
            )
        if self.action and not self.action.label:
            raise ValueError("an action needs a label")
        if self.lingers and (self.helpless or self.turncoat or self.rooted or self.bound or self.freed_by):
            raise ValueError("what holds a hero fast cannot go home with him; leave lingers out")
        return self


class Spell(Entry):
    name: Name
    text: Prose = ""
    element: Id
    effect: Effect
    otherwise: Effect | None = None
    event: Id | None = None  # With events, it follows the effect.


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
    tool: Literal["", "rope", "spike", "digger", "pick"] = ""  # Sold only in a game with events.
    breaks: Annotated[int, Field(ge=0, le=6)] = 0  # After use, on a d6 of this or less.
    stock: Annotated[int, Field(ge=0, le=12)] = 0  # On sale if 2d6 show this much.
    opens: Annotated[tuple[Barrier, ...], Field(max_length=7)] = ()
    issued: bool = False  # With events, every party sets out with one.
    short_cut: bool = False  # The one secret door that it finds is a short cut.
    lasts: Literal["", "level", "quest"] = ""

    @property
    def lasting(self) -> bool:
        """It cannot be used up, so a quest may ask for it."""
        return not (self.effect or self.thrown or self.scroll or self.master_key)

    @property
    def resale(self) -> int:
        return self.price // 2


class MagicCard(Entry):
    """A card of the decks that a Guile search draws from."""

    kind: Literal["weapon", "armour", "shield", "paraphernalia"]
    item: Id
    count: Copies = 1
