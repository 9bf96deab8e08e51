"""The choices that events and secret doors put to the player, asked beside their card."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Vector2

from game.board.grid import Square
from game.board.state import Door, Joint
from game.board.ways import floor
from game.content.schema import Pack
from game.engine.prompt import Option, Prompt
from game.render.colours import DIM, INK
from game.rules.delve.decks import printed
from game.rules.delve.state import Delve
from game.rules.telling import monsters_of, named, plural
from game.ui.canvas import Canvas, Choice, Spot, Tip
from game.ui.delve.counter import Counter
from game.ui.delve.perils.card import door_card, large_face, source_card
from game.ui.delve.perils.stakes import stakes
from game.ui.delve.pointing import Target
from game.ui.odds import percent
from game.ui.paging import Pager
from game.ui.play.controls import Controls
from game.ui.play.pointing import Intent
from game.ui.play.tabletop import Card

SHORT_CUT = "short-cut"
_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
_FIXED = {
    "ahead": ("Leap ahead", "He stays on this side of the block."),
    "back": ("Leap back", "He lands behind the block, on the side that the party came from."),
    "decline": ("Heed the warning", "No event comes, and the warning is spent."),
    "face": ("Face it", "An event is drawn, and the warning is kept for another day."),
    "again": ("Roll a missed die again", f"{percent(Fraction(1, 2))} for another skull. It uses one up."),
    "keep": ("Keep the roll", ""),
    "reroll": ("Roll again", "The second roll stands. Each of the six kinds of door is as likely."),
}


class Asked(NamedTuple):
    question: str
    answer: Callable[[Delve, Pack, Prompt, Option], tuple[str, str]]  # Its label, and its stakes.


def _fixed(s: Delve, cards: Pack, prompt: Prompt, option: Option) -> tuple[str, str]:
    return _FIXED[option.id]


def _step(s: Delve, cards: Pack, prompt: Prompt, option: Option) -> tuple[str, str]:
    return option.value.label, stakes(s, cards, option.value)


def _gift(s: Delve, cards: Pack, prompt: Prompt, option: Option) -> tuple[str, str]:
    act = option.value
    card = cards.spells[act.using] if act.verb == "cast" else cards.items[act.using]
    return f"{s.figures[act.target].name}'s {card.name}", card.text


def _order(s: Delve, cards: Pack, prompt: Prompt, option: Option) -> tuple[str, str]:
    rooms = [cards.rooms[printed(card)] for card in option.value]
    names = (named({printed(card): room.name}, card) for card, room in zip(option.value, rooms, strict=True))
    return ", then ".join(names), f"First: {monsters_of(rooms[0])}"


def _way(s: Delve, cards: Pack, prompt: Prompt, option: Option) -> tuple[str, str]:
    tile, pile = option.value
    needed = "The party needs this one. " if option.id.startswith("best:") else ""
    rooms = s.piles.get(pile, ())
    if tile:
        name, there = s.pieces[tile].name, s.pieces[tile].squares[len(s.pieces[tile].squares) // 2]
    elif pile in s.doors:
        name, there = "The room behind a closed door", s.doors[pile].square
    elif pile in s.joints:
        name, there = "The first unseen room down a passage", s.joints[pile].squares[0]
    else:
        return "A secret room", f"{needed}{plural(len(rooms), 'card')} can be reached in no other way."
    away, angle = (Vector2(there.cell) - s.figures[prompt.actor].square.cell).as_polar()
    return name, f"{needed}{plural(round(away), 'square')} to the {_COMPASS[round(angle / 45) % 8]}."


ASKED = {
    "event": Asked("What does {who} do{item}?", _step),
    "part-with": Asked("What does the party give up?", _gift),
    "side": Asked("Which way does {who} leap?", _fixed),
    "order": Asked("In which order do the next rooms lie?", _order),
    "warning": Asked("An event is coming. Is the warning heeded?", _fixed),
    "reroll-die": Asked("{who} has rolled {skulls}. Reroll a die?", _fixed),
    "retype": Asked("Does {who} take this door, or look again?", _fixed),
    SHORT_CUT: Asked("Where does the short cut lead?", _way),
}


def question(s: Delve, cards: Pack, prompt: Prompt) -> str:
    item = cards.items.get(prompt.subject.partition(" ")[2])
    return ASKED[prompt.kind].question.format(
        who=s.anyone(prompt.actor).name,
        item=f" about his {item.name}" if item else "",
        skulls=plural(int(prompt.subject), "skull") if prompt.subject.isdigit() else "",
    )


def _card(s: Delve, cards: Pack, prompt: Prompt, latest: Card | None) -> Card:
    if prompt.kind in ("retype", SHORT_CUT):
        return door_card(int(prompt.subject or 4))
    if prompt.kind == "reroll-die":
        held = s.figures[prompt.actor].conditions
        return source_card(cards, next(key for key in held if cards.conditions[key].until == "die"))
    if prompt.kind == "order":
        return (
            latest if latest and latest.back == "event" else Card("event", "The Way Ahead", "", "events/map")
        )
    return source_card(cards, prompt.subject.partition(" ")[0])


def pointed_way(s: Delve, cards: Pack, prompt: Prompt, target: Target, square: Square | None) -> Intent:
    """A short cut's far end may be picked on the board."""
    under = floor(s).get(square) if square else None
    keys = [target.id] if isinstance(target, Door | Joint) else [under.id] if under else []
    for option in prompt.options:
        if "".join(option.value) in keys:
            label, told = _way(s, cards, prompt, option)
            return Intent(Tip(label, [told], hint="Click to lead the short cut here."), answer=option.id)
    return Intent(Tip("Not here", warning="The short cut cannot lead there."))


class Question(Counter):
    def __init__(self, controls: Controls[Any], prompt: Prompt) -> None:
        match = controls.match
        s, cards = match.view, match.cards
        super().__init__(controls, prompt.kind, question(s, cards, prompt))
        self._card, self._pager = _card(s, cards, prompt, match.tabletop.card), Pager("answers")
        self._answers = [(o.id, *ASKED[prompt.kind].answer(s, cards, prompt, o)) for o in prompt.options]

    def draw(self, c: Canvas) -> None:
        # A few short answers need less room.
        lines = max(len(c.lines(told, c.u(440), 15)) for _, _, told in self._answers)
        brief = len(self._answers) * (lines + 2) <= 10
        inside = self.frame(c, 780, c.u(320)) if brief else self.frame(c, 880, c.u(380))
        left = c.blit(large_face(self._card, inside.h), inside.topleft).right + c.u(18)
        foot = Rect(left, inside.bottom - c.u(34), inside.right - left, c.u(34))
        area, room = Rect(left, inside.y, foot.w, foot.y - inside.y - c.u(8)), foot.w - c.u(56)
        so_far = self.controls.match.account.rows(c, area.w, 3) if len(self._answers) < 4 else []
        for line, ink in so_far:
            c.text(line, area.topleft, 14, ink)
            area.y, area.h = area.y + c.leading(14) + c.u(2), area.h - c.leading(14) - c.u(2)
        most = min(5, max(len(c.lines(told, room, 15)) for _, _, told in self._answers))
        placed = self._pager.grid(
            c, area.move(0, c.u(4)), self._answers, 1, c.u(34) + most * c.leading(15), c.u(5)
        )
        for number, ((answer, label, told), rect) in enumerate(placed, 1):
            cut = len(c.lines(told, room, 15)) > most or c.width(label, 17, "bold") > room
            spot = Spot(f"answer:{answer}", rect, partial(self.finish, answer), key=str(number))
            spot.tip = Tip(label, [told]) if cut else None
            c.plate(rect, lit=c.spot(spot), radius=6)
            c.cap(str(number), (rect.x + c.u(12), rect.y + c.u(16)))
            c.text(label, (rect.x + c.u(42), rect.y + c.u(16)), 17, INK, "bold", "midleft", room)
            c.paragraph(told, (rect.x + c.u(42), rect.y + c.u(27)), room, 15, DIM, most=most)
        self._pager.draw(c, foot)
        label = "Choose on the board" if self._kind == SHORT_CUT else "Look at the board"
        c.row([Choice("board", label, self.app.dismiss, "fit")], foot, align="left")
