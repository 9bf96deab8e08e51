"""What can happen in a Delve, beyond changes to the board."""

from dataclasses import replace
from typing import Any, Literal

from game.board.state import Figure
from game.engine.facts import Count, Fact, Names, Number, Text, fact, known, room_for
from game.rules.delve.state import (
    HEROES,
    MONSTERS,
    Boundary,
    Brief,
    Delve,
    FoundTrap,
    Kit,
    Objective,
    Profile,
    Site,
    Turn,
    Waiting,
)

MOST_FIGURES = 1000  # On the board at once. As many may wait, and as many trap cards lie found.
MOST_STEPS = 200  # Every square within them is offered, with its path.
MOST_HEROES = 32  # And as many objectives.
MOST_HIRED = 64


def change_kit(s: Delve, hero: str, **changes: Any) -> None:
    s.put(s.kits, hero, replace(s.kits[hero], **changes))


def without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    """Less one copy of it."""
    known(names, name)
    at = names.index(name)
    return names[:at] + names[at + 1 :]


@fact("began")
class Began(Fact):
    brief: Brief

    def apply(self, s: Delve) -> None:
        s.brief = self.brief


@fact("bounded")
class Bounded(Fact):
    boundary: Boundary

    def apply(self, s: Delve) -> None:
        s.boundary = self.boundary


@fact("objective-set")
class ObjectiveSet(Fact):
    objective: Objective

    def check(self, s: Delve) -> None:
        room_for(s.objectives, MOST_HEROES, "objectives")

    def apply(self, s: Delve) -> None:
        s.put(s.objectives, self.objective.id, self.objective)


@fact("ended")
class Ended(Fact):
    outcome: Literal["won", "lost", "given-up"]

    def apply(self, s: Delve) -> None:
        s.outcome = self.outcome
        s.turn = Turn(s.turn.round)


@fact("phase-began")
class PhaseBegan(Fact):
    round: Number
    phase: Literal["heroes", "monsters", "shop", "between"]
    order: Names

    def check(self, s: Delve) -> None:
        known(s.figures, *self.order)

    def apply(self, s: Delve) -> None:
        s.turn = Turn(self.round, self.phase, self.order)


@fact("turn-began")
class TurnBegan(Fact):
    figure: Text

    def check(self, s: Delve) -> None:
        known(s.figures, self.figure)

    def apply(self, s: Delve) -> None:
        queue = s.turn.queue
        later = s.row(queue)[queue.index(self.figure) + 1 :]
        s.turn = Turn(s.turn.round, s.turn.phase, later, self.figure, unrolled=True)
        if (kit := s.kits.get(self.figure)) and (kit.acted or kit.shield_off or kit.guard_off):
            change_kit(s, self.figure, acted=False, shield_off=False, guard_off=False)


@fact("turn-ended")
class TurnEnded(Fact):
    figure: Text

    def check(self, s: Delve) -> None:
        known(s.profiles, self.figure)

    def apply(self, s: Delve) -> None:
        s.turn = Turn(s.turn.round, s.turn.phase, s.turn.queue)


@fact("paced")
class Paced(Fact):
    """The active hero has this many steps left."""

    steps: Number
    moving: bool = False

    def check(self, s: Delve) -> None:
        if self.steps > MOST_STEPS:
            raise ValueError(f"a move has at most {MOST_STEPS} steps")

    def apply(self, s: Delve) -> None:
        was = s.turn  # The commonest fact, and `replace` takes twice as long.
        s.turn = Turn(
            was.round, was.phase, was.queue, was.actor, self.steps, self.moving, was.attacks, was.drunk
        )


@fact("acted")
class Acted(Fact):
    hero: Text
    attacks: Number = 0
    shield_off: bool = False
    guard_off: bool = False

    def apply(self, s: Delve) -> None:
        kit = s.kits[self.hero]
        shield_off, guard_off = self.shield_off or kit.shield_off, self.guard_off or kit.guard_off
        change_kit(s, self.hero, acted=True, shield_off=shield_off, guard_off=guard_off)
        s.turn = replace(s.turn, attacks=self.attacks)


@fact("surveyed")
class Surveyed(Fact):
    piece: Text
    site: Site

    def check(self, s: Delve) -> None:
        s.need_floor(self.site.entry)

    def apply(self, s: Delve) -> None:
        s.put(s.sites, s.pieces[self.piece].id, self.site)


@fact("appeared")
class Appeared(Fact):
    figure: Figure
    profile: Profile
    kit: Kit | None = None  # Only heroes and mercenaries have one.

    def check(self, s: Delve) -> None:
        figure = self.figure
        room_for(s.figures, MOST_FIGURES, "figures")
        if self.kit and self.kit.employer:
            room_for(s.kits, MOST_HEROES + MOST_HIRED, "heroes")
            known(s.kits, self.kit.employer)
        elif self.kit:
            room_for(s.kits, MOST_HEROES, "heroes")
        s.need_floor(figure.square)
        if figure.id in s.profiles:
            raise ValueError(f"{figure.id!r} has appeared before")
        side = HEROES if self.kit else MONSTERS
        if not figure.id or figure.side != side or figure.body > figure.max_body:
            raise ValueError(f"{figure.id!r} is neither a whole hero nor a whole monster")

    def apply(self, s: Delve) -> None:
        s.put(s.figures, self.figure.id, self.figure)
        s.put(s.profiles, self.figure.id, self.profile)
        if self.kit:
            s.put(s.kits, self.figure.id, self.kit)
        elif self.profile.caster:
            s.put(s.undealt, self.figure.id, True)


@fact("group-out")
class GroupOut(Fact):
    """A Monster card stays out of the deck while any of its monsters lives (RQ-9)."""

    group: Text
    card: Text

    def apply(self, s: Delve) -> None:
        s.put(s.groups, self.group, self.card)
        s.serial += 1


@fact("group-gone")
class GroupGone(Fact):
    group: Text

    def apply(self, s: Delve) -> None:
        s.drop(s.groups, self.group)


@fact("waits")
class Waits(Fact):
    waiting: Waiting

    def check(self, s: Delve) -> None:
        room_for(s.waiting, MOST_FIGURES, "waiting monsters")
        known(s.sites, self.waiting.piece)

    def apply(self, s: Delve) -> None:
        s.put(s.waiting, self.waiting.id, self.waiting)
        s.serial += 1


@fact("waited")
class Waited(Fact):
    waiting: Text

    def apply(self, s: Delve) -> None:
        s.drop(s.waiting, self.waiting)


@fact("nothing-came")
class NothingCame(Fact):
    """No monster had a figure to stand for it."""


@fact("targeted")
class Targeted(Fact):
    monster: Text
    hero: Text
    steps: Number
    why: Literal["closest", "tie", "in-reach"]

    def check(self, s: Delve) -> None:
        known(s.figures, self.monster, self.hero)


@fact("attacked")
class Attacked(Fact):
    attacker: Text
    target: Text
    using: Text
    skulls: Count
    blocks: Count

    def check(self, s: Delve) -> None:
        known(s.figures, self.attacker, self.target)


@fact("slew")
class Slew(Fact):
    hero: Text
    kills: Number
    heads: Number = 0

    def apply(self, s: Delve) -> None:
        change_kit(s, self.hero, kills=self.kills, heads=self.heads)


@fact("poisoned")
class Poisoned(Fact):
    hero: Text
    poison: Count

    def apply(self, s: Delve) -> None:
        change_kit(s, self.hero, poison=self.poison)


@fact("mind-changed")
class MindChanged(Fact):
    figure: Text
    mind: Count

    def apply(self, s: Delve) -> None:
        s.put(s.profiles, self.figure, replace(s.profiles[self.figure], mind=self.mind))


@fact("gold-changed")
class GoldChanged(Fact):
    hero: Text
    gold: Number
    change: Number

    def apply(self, s: Delve) -> None:
        change_kit(s, self.hero, gold=self.gold)


@fact("gained")
class Gained(Fact):
    hero: Text
    item: Text

    def apply(self, s: Delve) -> None:
        change_kit(s, self.hero, items=s.row((*s.kits[self.hero].items, self.item)))


@fact("lost")
class Lost(Fact):
    hero: Text
    item: Text
    how: Literal["drunk", "thrown", "given", "fell", "rusted", "sold", "used", "returned", "broken", "left"]

    def apply(self, s: Delve) -> None:
        change_kit(s, self.hero, items=without(s.row(s.kits[self.hero].items), self.item))
        if self.how == "drunk":
            s.turn = replace(s.turn, drunk=s.row((*s.turn.drunk, f"{self.hero}:{self.item}")))


@fact("cast")
class Cast(Fact):
    hero: Text
    spell: Text
    target: Text
    scroll: bool = False

    def apply(self, s: Delve) -> None:
        spells = s.row(s.kits[self.hero].spells)
        change_kit(s, self.hero, spells=spells if self.scroll else without(spells, self.spell))


@fact("spells-changed")
class SpellsChanged(Fact):
    hero: Text
    spells: Names
    book: Names
    how: Literal["regained", "lost", "gained"]
    spell: Text = ""

    def apply(self, s: Delve) -> None:
        change_kit(s, self.hero, spells=s.row(self.spells), book=s.row(self.book))


@fact("marked")
class Marked(Fact):
    """Something to remember: a room searched, a hero barred from it, a target checked, a goal met."""

    mark: Text
    target: Text = ""
    hero: Text = ""

    def apply(self, s: Delve) -> None:
        s.put(s.marks, (self.mark, self.target, self.hero), True)


@fact("tried")
class Tried(Fact):
    """How a search, check, jump or other test turned out."""

    figure: Text
    what: Literal[
        "search", "check", "secret", "disarm", "jump", "break-free", "resist", "dodge", "guile", "unlock"
    ]
    success: bool
    target: Text = ""  # Its name.

    def check(self, s: Delve) -> None:
        known(s.profiles, self.figure)


@fact("found")
class Found(Fact):
    hero: Text
    card: Text

    def check(self, s: Delve) -> None:
        known(s.kits, self.hero)


@fact("trap-found")
class TrapFound(Fact):
    trap: FoundTrap

    def check(self, s: Delve) -> None:
        room_for(s.traps, MOST_FIGURES, "found traps")
        known(s.pieces, self.trap.piece)

    def apply(self, s: Delve) -> None:
        s.put(s.traps, self.trap.id, self.trap)
        s.serial += 1


@fact("trap-cleared")
class TrapCleared(Fact):
    trap: Text

    def apply(self, s: Delve) -> None:
        s.drop(s.traps, self.trap)


@fact("sprung")
class Sprung(Fact):
    hero: Text
    trap: Text  # Its kind, or its card.

    def check(self, s: Delve) -> None:
        known(s.kits, self.hero)
