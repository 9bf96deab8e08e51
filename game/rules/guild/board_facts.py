"""What a campaign does to the board: clearing it, shelving a dungeon, and its people's fortunes there."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Literal

from game.board.grid import Square
from game.engine.facts import Count, Fact, Names, Number, Text, fact, known
from game.engine.limits import ENTRIES_PER_WORK
from game.engine.state import Table
from game.rules.delve.facts import change_kit
from game.rules.delve.state import BETWEEN, Delve, Turn
from game.rules.guild.state import Campaign, Foe, Remains, Shelf, Tab, Trail, Venture

_LASTING = ("_token", "counters", "real", "made", "outcome", "work")
_BLANK = Delve()
_OF_A_DELVE = tuple(name for name in vars(_BLANK) if name not in _LASTING)
# The parts of the state that are one dungeon's, and those among them that a view leaves out.
DUNGEON = (*_OF_A_DELVE, "foes")
SECRETS = tuple(name for name in _OF_A_DELVE if getattr(_BLANK.view(), name) is not getattr(_BLANK, name))
_BY_FIGURE = ("figures", "fallen", "gone", "profiles", "kits", "brought", "seekers", "holds")


def _venture(s: Campaign) -> Venture:
    if not s.venture:
        raise ValueError("nothing is being played on the board")
    return s.venture


@fact("venture-began")
class VentureBegan(Fact):
    """The board is cleared for it."""

    venture: Venture
    title: Text

    def check(self, s: Campaign) -> None:
        known(s.guilds, self.venture.guild)
        known(s.people, *self.venture.party)

    def apply(self, s: Campaign) -> None:
        blank = Campaign()
        for name in (*DUNGEON, "remains", "tabs"):
            setattr(s, name, getattr(blank, name))
        s.venture, s.ventures = self.venture, self.venture.number


@fact("venture-ended")
class VentureEnded(Fact):
    outcome: Literal["won", "lost", "given-up"]
    underground: bool

    def apply(self, s: Campaign) -> None:
        s.venture, s.turn = replace(_venture(s), outcome=self.outcome), Turn(s.turn.round)
        s.toil += s.venture.toil(s.turn.round)


@fact("came-back")
class CameBack(Fact):
    """The venture is accounted for. Its board stays to be looked at until the next begins."""

    def apply(self, s: Campaign) -> None:
        s.venture = None


def _packed(s: Campaign, names: Iterable[str]) -> Shelf:
    """Without the party."""

    def pack(name: str, part: Any) -> Any:
        if not isinstance(part, Table):
            return part
        own = {key for key, thing in part.items() if getattr(thing, "figure", key) in s.kits}
        return tuple(item for item in part.items() if not (name in _BY_FIGURE and item[0] in own))

    return tuple((name, pack(name, getattr(s, name))) for name in names)


@fact("shelved")
class Shelved(Fact):
    """GC-17: the dungeon on the board is kept as it is."""

    trail: Trail

    def check(self, s: Campaign) -> None:
        known(s.guilds, self.trail.guild)

    def apply(self, s: Campaign) -> None:
        key = self.trail.guild, self.trail.site
        s.spend(s.entries() // ENTRIES_PER_WORK)
        s.put(s.trails, key, self.trail)
        s.put(s.shelves, key, _packed(s, (name for name in DUNGEON if name not in SECRETS)))
        s.put(s.shelved_secrets, key, _packed(s, SECRETS))


@fact("unshelved")
class Unshelved(Fact):
    """It comes back to the board or, if `forgotten`, is gone for good."""

    guild: Text
    site: Text
    forgotten: bool = False

    def check(self, s: Campaign) -> None:
        if s.pieces and not self.forgotten:
            raise ValueError("the board is not clear")

    def apply(self, s: Campaign) -> None:
        key = self.guild, self.site
        s.drop(s.trails, key)
        parts = s.drop(s.shelves, key)
        if key in s.shelved_secrets:  # A view never held them.
            parts += s.drop(s.shelved_secrets, key)
        if self.forgotten:
            return
        for name, part in parts:
            if isinstance(getattr(s, name), Table):
                for item in part:
                    s.put(getattr(s, name), *item)
            else:
                setattr(s, name, part)
        s.turn = Turn(s.turn.round, BETWEEN)
        s.toil -= _venture(s).toil(s.turn.round)  # Its rounds so far will be counted again.
        s.spend(sum(len(piece.squares) for piece in s.pieces.values()) + s.entries() // ENTRIES_PER_WORK)


@fact("rewarded")
class Rewarded(Fact):
    """Crowns that are paid outside, and need no carrying."""

    crowns: Number

    def apply(self, s: Campaign) -> None:
        s.venture = replace(_venture(s), reward=_venture(s).reward + self.crowns)


@fact("foe-set")
class FoeSet(Fact):
    figure: Text
    foe: Foe
    spent: bool = False  # A Fate Point.

    def check(self, s: Campaign) -> None:
        known(s.figures, self.figure)
        known(s.people, *filter(None, [self.foe.person]))

    def apply(self, s: Campaign) -> None:
        s.put(s.foes, self.figure, self.foe)


@fact("tabbed")
class Tabbed(Fact):
    figure: Text
    what: Literal["wounds", "steps"]
    tab: Tab

    def check(self, s: Campaign) -> None:
        known(s.figures, self.figure)

    def apply(self, s: Campaign) -> None:
        s.put(s.tabs, (self.figure, self.what), self.tab)


@fact("remains-set")
class RemainsSet(Fact):
    """A dead hero lies here, or is being carried."""

    hero: Text
    remains: Remains
    square: Square

    def check(self, s: Campaign) -> None:
        known(s.kits, self.hero, *filter(None, [self.remains.bearer]))
        s.need_floor(self.square)

    def apply(self, s: Campaign) -> None:
        s.put(s.remains, self.hero, self.remains)
        s.put(s.fallen, self.hero, replace(s.fallen[self.hero], square=self.square))


@fact("revived")
class Revived(Fact):
    hero: Text
    square: Square
    body: Count

    def check(self, s: Campaign) -> None:
        s.need_floor(self.square)
        if not 0 < self.body <= s.fallen[self.hero].max_body:
            raise ValueError(f"{self.hero!r} cannot have {self.body} Body")

    def apply(self, s: Campaign) -> None:
        s.drop(s.remains, self.hero)
        s.put(s.figures, self.hero, replace(s.drop(s.fallen, self.hero), square=self.square, body=self.body))


@fact("barred")
class Barred(Fact):
    hero: Text
    items: Names

    def apply(self, s: Campaign) -> None:
        change_kit(s, self.hero, barred=s.row(self.items))
