"""What the corrections of every ruled game share: their arguments, their record and its words."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from game.board import facts as board
from game.board.editing import Thing
from game.board.grid import Coordinate, Side, Square
from game.board.state import Board, Door, Figure, Joint
from game.engine import facts as engine
from game.engine import piles
from game.engine.edits import Edit
from game.engine.errors import IllegalEdit
from game.engine.facts import Fact, Number, Text, fact
from game.engine.play import Play
from game.engine.prompt import Prompt
from game.rules.arguments import MOST_BODY, Body, FullBody, Ids, Level, Moving
from game.rules.ruleset import Entry, Names, Offer
from game.rules.telling import first_few

BY_HAND = "correction"  # The `rule` of the facts that carry a correction out.
SWAP, GIVE, TAKE = "Swap for", "Give", "Take away"
NO_CHANGE = "that would change nothing"
MOST_GOLD = 1_000_000
LONGEST_SUBJECT = 200  # Letters: all that a fact's `Text` may hold.

Score = tuple[Literal["body", "max_body", "gold"], Number, Number]  # What it was, and what it is.


@fact("corrected")
class Corrected(Fact):
    """What a correction did, by the names that things had then. The facts after it do it."""

    how: Literal["moved", "turned", "swapped", "changed", "given", "taken", "added", "removed"]
    subject: Text
    other: Text = ""  # What it was swapped for, or the item.
    to: Square | None = None
    scores: Annotated[tuple[Score, ...], Field(max_length=3)] = ()

    def check(self, s: Board) -> None:
        if (self.how == "changed") != bool(self.scores):
            raise ValueError("a change, and nothing else, has scores")


@fact("exchanged")
class Exchanged(Fact):
    """A card comes out of a pile or a bag, and `back` takes its slot, so every count stays as it was."""

    holder: Text
    card: Text
    back: Text

    def check(self, s: Board) -> None:
        if self.card.startswith(piles.POINTER) or self.back.startswith(piles.POINTER):
            raise ValueError("only cards can be exchanged")
        engine.known(s.bags.get(self.holder) or s.piles[self.holder], self.card)

    def apply(self, s: Board) -> None:
        table = s.bags if self.holder in s.bags else s.piles
        slots = list(table[self.holder])
        slots[slots.index(self.card)] = self.back
        s.put(table, self.holder, s.row(tuple(sorted(slots) if table is s.bags else slots)))


def holders(s: Board, decks: Iterable[str]) -> dict[str, str]:
    """For each card that may be in these piles, a pile or bag that has it."""
    found: dict[str, str] = {}
    todo = [deck for deck in decks if deck in s.piles]
    for holder in todo:
        for slot in s.bags.get(holder) or s.piles[holder]:
            if not slot.startswith(piles.POINTER):
                found.setdefault(slot, holder)
            elif slot[1:] not in todo:
                todo.append(slot[1:])
    return found


class Correction(Edit):
    corrects: ClassVar[bool] = True

    async def run(self, t: Any) -> None:
        if not t.state.kits:
            raise IllegalEdit("the game is still being set up: finish that first, or undo")
        await self.correct(t)

    async def correct(self, t: Any) -> None:
        raise NotImplementedError


class Move(Correction, Moving):
    def record(self, things: list[Thing]) -> Corrected:
        """Given the things where they now are."""
        turned = self.turns and not (self.dx or self.dy or self.levels)
        lone = things[0] if len(things) == 1 else None
        to = lone.square if isinstance(lone, Figure | Door) else None
        return Corrected("turned" if turned else "moved", listed(things), to=to)


class Swap(Correction):
    id: Text
    card: Text


class Change(Correction):
    id: Text
    body: Body | None = None
    max_body: FullBody | None = None
    gold: Annotated[int, Field(ge=0, le=MOST_GOLD)] | None = None

    def in_passing(self, now: Board, prompt: Prompt) -> bool:
        """Not a death or a revival, and not while sums from a purse are on offer."""
        figure = now.figures.get(self.id)
        return bool(figure and figure.body) and self.body != 0 and prompt.kind != "gold"

    def rescore(self, t: Play[Any], figure: Figure, gold: int) -> int:
        """Record it and set his Body, which is returned. The game sees to gold, and to a death."""
        body = figure.body if self.body is None else self.body
        most = self.max_body or max(figure.max_body, body)
        if self.body and self.body > most:
            raise IllegalEdit(f"{figure.name} cannot have {self.body} out of {most}")
        body = min(body, most)
        scores: list[Score] = [("body", figure.body, body), ("max_body", figure.max_body, most)]
        scores.append(("gold", gold, gold if self.gold is None else self.gold))
        if not (changed := tuple(score for score in scores if score[1] != score[2])):
            raise IllegalEdit(NO_CHANGE)
        t.emit(Corrected("changed", figure.name, scores=changed))
        if most != figure.max_body:
            resized = replace(figure, body=min(figure.body, most), max_body=most)
            t.emit(board.Rearranged("changed", figures=(resized,), rule=BY_HAND))
        if body and (change := body - t.state.figures[figure.id].body):
            t.emit(board.BodyChanged(figure.id, body, change, rule=BY_HAND))
        return body


class ChangeItem(Correction):
    id: Text
    item: Text
    count: Literal[1, -1]

    def record(self, hero: Figure, item: str) -> Corrected:
        return Corrected("given" if self.count > 0 else "taken", hero.name, item)


class AddFigure(Correction):
    kind: Text
    x: Coordinate
    y: Coordinate
    level: Level = 1
    # The free map's tool sends these too. Here the monster's card settles them.
    name: Text = ""
    side: Text = ""
    body: int = 1
    turns: Side = 0


class Delete(Correction):
    ids: Ids


def figure_of(s: Board, key: str) -> Figure:
    if key not in s.figures:
        absent = s.fallen.get(key) or s.gone.get(key)
        raise IllegalEdit(f"{absent.name} is out of the game" if absent else f"there is no figure {key!r}")
    return s.figures[key]


def called(thing: Thing) -> str:
    if isinstance(thing, Door):
        return "the secret door" if thing.secret else "the door"
    if isinstance(thing, Joint):
        return "the passage's end"
    return thing.name if isinstance(thing, Figure) else f"the {thing.name}"


def listed(things: Iterable[Thing]) -> str:
    return first_few([called(thing) for thing in things], 3)[:LONGEST_SUBJECT]


def addable(monsters: Mapping[str, Any]) -> list[Entry]:
    """The palette for a section of monsters. Each one's card settles the rest."""
    return [
        Entry(f"monsters/{kind}", "Monsters", monster.name, "figure", {"kind": kind, "name": monster.name})
        for kind, monster in monsters.items()
    ]


def turn_offer(key: str, label: str = "Turn", turns: int = 1) -> Offer:
    return Offer(label, "rotate", "move", {"ids": [key], "turns": turns})


def remove_offer(key: str, label: str = "Remove") -> Offer:
    return Offer(label, "trash", "delete", {"ids": [key]})


def score_offers(figure: Figure, life: str, gold: int | None) -> Iterator[Offer]:
    def offer(label: str, icon: str, **scores: int) -> Offer:
        return Offer(label, icon, "change", {"id": figure.id, **scores})

    if figure.body < MOST_BODY:
        yield offer(f"{life} +1", "plus", body=figure.body + 1)
    if figure.body > 1:
        yield offer(f"{life} -1", "minus", body=figure.body - 1)
    for change in (25, 5, -5, -25):
        if gold is not None and 0 <= gold + change <= MOST_GOLD:
            yield offer(f"Gold {change:+}", "gold", gold=gold + change)
    yield offer("Kill", "icons/skull", body=0)


def _told(f: Corrected, life: str) -> str:
    where = f" on level {f.to.level}" if f.to and f.to.level > 1 else ""
    match f.how:
        case "changed":
            names = {"body": life, "max_body": f"full {life}", "gold": "gold"}
            scores = ", ".join(f"{now} {names[what]} (was {was})" for what, was, now in f.scores)
            dies = any(what == "body" and not now for what, _, now in f.scores)
            return f"{f.subject} has {scores}{', and dies' if dies else ''}"
        case "swapped":
            return f"swapped {f.subject} for {f.other}"
        case "given":
            return f"gave {f.subject} {f.other}"
        case "taken":
            return f"took {f.other} from {f.subject}"
    return f"{f.how} {f.subject}{where}"


def narrator(narrate: Callable[[Fact, Any, Names], str], life: str) -> Callable[[Fact, Any, Names], str]:
    """A game's narration, with words for its corrections."""

    def tell(f: Fact, s: Any, names: Names) -> str:
        match f:
            case Corrected():
                return f"Correction: {_told(f, life)}."
            case engine.Edited(correction=True):
                return "The player steps in."
            case Exchanged():
                return "A card is exchanged for one that was still to be drawn."
            case engine.Dealt() if f.rule == BY_HAND:
                return "The cards are rearranged to match."
            case board.Died() if f.rule == BY_HAND:
                return f"{s.anyone(f.figure).name} is taken off the board."
        return narrate(f, s, names) or ("The record is brought into line." if f.rule == BY_HAND else "")

    return tell


def chronicler(notable: Callable[[Fact], bool]) -> Callable[[Fact], bool]:
    """A correction is one line of the chronicle, however many facts it takes."""
    return lambda f: isinstance(f, Corrected) or (f.rule != BY_HAND and notable(f))
