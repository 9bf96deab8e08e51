"""What can happen in the Castle, beyond changes to the board."""

from dataclasses import replace
from typing import Any, Literal

from game.board.grid import Square
from game.board.state import Figure
from game.engine.facts import Count, Fact, Names, Number, Text, fact, known, room_for
from game.engine.limits import LONGEST_ROW
from game.rules.castle.state import Castle, Encounter, Item, Kit, Setting, Stage, Stay, Tally, Turn

MOST_HEROES = 32
MOST_MARKS = 2000  # Secrets, and scouted spaces.


def _change_kit(s: Castle, hero: str, **changes: Any) -> None:
    s.put(s.kits, hero, replace(s.kits[hero], **changes))
    s.spend(len(s.kits[hero].items) // 8)


@fact("castle-began")
class Began(Fact):
    setting: Setting

    def apply(self, s: Castle) -> None:
        s.setting = self.setting


@fact("joined")
class Joined(Fact):
    figure: Figure
    kit: Kit

    def check(self, s: Castle) -> None:
        room_for(s.kits, MOST_HEROES, "heroes")
        s.need_floor(self.figure.square)
        if self.figure.id in s.kits or self.figure.body > self.figure.max_body:
            raise ValueError(f"{self.figure.id!r} cannot join like this")

    def apply(self, s: Castle) -> None:
        s.put(s.figures, self.figure.id, self.figure)
        s.put(s.kits, self.figure.id, self.kit)
        s.put(s.stays, self.figure.id, Stay())


@fact("round-began")
class RoundBegan(Fact):
    round: Count
    order: Names

    def check(self, s: Castle) -> None:
        known(s.kits, *self.order)

    def apply(self, s: Castle) -> None:
        s.turn = Turn(self.round, self.order)


@fact("turn-began")
class TurnBegan(Fact):
    figure: Text
    follows: Literal["", "stasis", "potion"] = ""

    def check(self, s: Castle) -> None:
        known(s.figures, self.figure)

    def apply(self, s: Castle) -> None:
        queue = s.row(tuple([hero for hero in s.turn.queue if hero != self.figure]))
        s.turn = Turn(s.turn.round, queue, self.figure, "upkeep", self.follows, spinning=s.turn.spinning)


@fact("staged")
class Staged(Fact):
    stage: Stage
    crossed: bool = False

    def apply(self, s: Castle) -> None:
        s.turn = replace(s.turn, stage=self.stage, crossed=self.crossed)


@fact("turn-ended")
class TurnEnded(Fact):
    figure: Text

    def apply(self, s: Castle) -> None:
        s.turn, s.encounter = Turn(s.turn.round, s.turn.queue), None


@fact("spin-held")
class SpinHeld(Fact):
    """The Rotating rooms that wait for Stasis to end."""

    pieces: Names

    def check(self, s: Castle) -> None:
        known(s.pieces, *self.pieces)

    def apply(self, s: Castle) -> None:
        s.turn = replace(s.turn, spinning=self.pieces)


@fact("arrived")
class Arrived(Fact):
    """A new stay begins."""

    hero: Text
    origin: Square
    square: Square
    stay: Stay

    def check(self, s: Castle) -> None:
        known(s.figures, self.hero)
        room_for(s.turn.entered, LONGEST_ROW, "moves in a turn")
        s.need_floor(self.origin, self.square)

    def apply(self, s: Castle) -> None:
        s.put(s.stays, self.hero, self.stay)
        if self.hero == s.turn.actor:
            s.turn = replace(s.turn, entered=(*s.turn.entered, self.square), crossed=False)
            s.spend(len(s.turn.entered) // 16)


@fact("stay-changed")
class StayChanged(Fact):
    hero: Text
    stay: Stay

    def check(self, s: Castle) -> None:
        known(s.figures, self.hero)

    def apply(self, s: Castle) -> None:
        s.put(s.stays, self.hero, self.stay)


@fact("tallied")
class Tallied(Fact):
    hero: Text
    what: Tally
    count: Count
    change: Number

    def check(self, s: Castle) -> None:
        if self.hero:
            known(s.kits, self.hero)

    def apply(self, s: Castle) -> None:
        s.put(s.tallies, (self.hero, self.what), self.count)


@fact("tried")
class Tried(Fact):
    """A check, or another roll that either works or does not."""

    hero: Text
    what: Text
    success: bool


@fact("befell")
class Befell(Fact):
    """Something worth telling that changes nothing by itself."""

    hero: Text
    what: Text
    subject: Text = ""  # A card, spell or monster.


@fact("gained")
class Gained(Fact):
    hero: Text
    item: Item

    def check(self, s: Castle) -> None:
        room_for(s.kits[self.hero].items, LONGEST_ROW, "items for a hero")

    def apply(self, s: Castle) -> None:
        _change_kit(s, self.hero, items=(*s.kits[self.hero].items, self.item))
        if self.item.kind == "amulet":
            s.amulets_taken += 1


@fact("lost")
class Lost(Fact):
    hero: Text
    item: Item
    how: Literal["used", "dropped", "fell"]

    def apply(self, s: Castle) -> None:
        items = list(s.kits[self.hero].items)
        items.remove(self.item)
        _change_kit(s, self.hero, items=tuple(items))


@fact("concealed")
class Concealed(Fact):
    """What an amulet or a scouted tile is. With no card, the secret is over."""

    key: Text
    card: Text = ""

    @property
    def secret(self) -> bool:
        return True

    def check(self, s: Castle) -> None:
        room_for(s.secrets, MOST_MARKS, "secrets")

    def apply(self, s: Castle) -> None:
        if self.card:
            s.put(s.secrets, self.key, self.card)
        elif self.key in s.secrets:
            s.drop(s.secrets, self.key)


@fact("identified")
class Identified(Fact):
    hero: Text
    label: Text  # What it went by.
    item: Item

    def apply(self, s: Castle) -> None:
        items = s.kits[self.hero].items
        _change_kit(s, self.hero, items=tuple(self.item if i.card == self.label else i for i in items))


@fact("scouted")
class Scouted(Fact):
    """A hidden tile now waits at a space or, without `waiting`, no longer does."""

    square: Square
    waiting: bool = True

    def check(self, s: Castle) -> None:
        room_for(s.scouted, MOST_MARKS, "scouted spaces")

    def apply(self, s: Castle) -> None:
        if self.waiting:
            s.put(s.scouted, self.square, True)
        else:
            s.drop(s.scouted, self.square)


@fact("met")
class Met(Fact):
    encounter: Encounter

    def check(self, s: Castle) -> None:
        known(s.figures, self.encounter.hero)
        if self.encounter.body > self.encounter.max_body:
            raise ValueError("a monster cannot have more than its full LP")

    def apply(self, s: Castle) -> None:
        s.encounter = self.encounter


@fact("monster-read")
class MonsterRead(Fact):
    """What a Monster card says. With no LP there is no fight."""

    monster: Text
    declared: Literal["attack", "wait", "escape"]
    body: Count

    def check(self, s: Castle) -> None:
        if not s.encounter:
            raise ValueError("no monster is there")

    def apply(self, s: Castle) -> None:
        if s.encounter:
            body = self.body and max(self.body, s.encounter.body)  # DD-H9 fights the higher of two.
            s.encounter = replace(s.encounter, body=body, max_body=body)


@fact("wounded")
class Wounded(Fact):
    monster: Text
    body: Count
    change: Number

    def check(self, s: Castle) -> None:
        if not s.encounter or self.body > s.encounter.max_body:
            raise ValueError(f"no monster there can have {self.body} LP")

    def apply(self, s: Castle) -> None:
        s.encounter = s.encounter and replace(s.encounter, body=self.body)


@fact("parted")
class Parted(Fact):
    hero: Text
    monster: Text
    how: Literal["slain", "fled", "escaped", "unseen", "over"]

    def check(self, s: Castle) -> None:
        known(s.kits, self.hero)

    def apply(self, s: Castle) -> None:
        s.encounter = None
        if self.how == "slain":
            _change_kit(s, self.hero, kills=s.kits[self.hero].kills + 1)


@fact("dragon")
class Dragon(Fact):
    state: Literal["asleep", "awake", "settled"]
    left: Count  # Sleeping counters.

    def apply(self, s: Castle) -> None:
        s.dragon = self.left


@fact("counted")
class Counted(Fact):
    """The gold that a hero takes out."""

    hero: Text
    gold: Number

    def apply(self, s: Castle) -> None:
        _change_kit(s, self.hero, haul=self.gold)


@fact("ended")
class Ended(Fact):
    outcome: Literal["won", "lost"]
    winners: Names = ()

    def check(self, s: Castle) -> None:
        known(s.kits, *self.winners)

    def apply(self, s: Castle) -> None:
        s.outcome, s.winners, s.turn = self.outcome, self.winners, Turn(s.turn.round)
