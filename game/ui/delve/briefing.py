"""What the party is told of a quest, before choosing it and before going in."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import Rect

from game.content.quests import Objective, Quest
from game.content.schema import Pack
from game.render import art
from game.render.colours import EDGE, GOLD, INK
from game.rules.delve.state import Delve
from game.rules.delve.wording import the
from game.rules.telling import plural
from game.session.game import Game
from game.ui.app import App
from game.ui.canvas import Canvas, Choice, sentence
from game.ui.dialogs import Dialog


class Term(NamedTuple):
    picture: str
    name: str
    words: str


def _listed(words: Iterable[str]) -> str:
    *first, final = words
    return f"{', '.join(first)} and {final}" if first else final


def _sought(cards: Pack, objective: Objective) -> str:
    boss = cards.monsters[objective.monster].name if objective.monster else "guardian"
    name = cards.items[objective.item].name if objective.item else boss
    return f"{the(name)} on level {objective.level}" if objective.level else the(name)


def _goal(cards: Pack, quest: Quest, deepest: int) -> str:
    tasks = ["open every room and kill everything"] if quest.clear else []
    for verb, is_item in (("slay", False), ("bring out", True)):
        if sought := Counter(_sought(cards, o) for o in quest.objectives if bool(o.item) == is_item):
            counted = (f"{what} ({count} of them)" if count > 1 else what for what, count in sought.items())
            tasks.append(f"{verb} {_listed(counted)}")
    return _listed(tasks or ["reach the stairs of the last level" if deepest > 1 else "reach the stairs"])


def _dungeon(cards: Pack, quest: Quest, rooms: int, depths: Sequence[int]) -> str:
    told = f"{plural(max(depths), 'level')} of {plural(rooms, 'room')}"
    if min(depths) < max(depths):
        told = f"{min(depths)} to {told}"
    if quest.only_monsters:
        told += f". Monsters: {_listed(cards.monsters[kind].name for kind in quest.only_monsters)}"
    return told


def _pay(cards: Pack, quest: Quest, coin: str, *, bounty_known: bool) -> list[str]:
    pay = []
    if quest.reward:
        pay.append(f"{quest.reward} {coin} each")
    if quest.prizes:
        pay.append(f"a choice of {plural(len(quest.prizes), 'gift')}")
    if quest.bounty and not bounty_known:
        pay.append(f"{quest.bounty} to {quest.bounty * 6} {coin} a head, rolled for")
    return pay + [the(cards.items[item].name) for sought in quest.objectives for item in sought.drops]


def terms(
    cards: Pack, quest: Quest, rooms: int, levels: int | None, bounty: Term | None = None, coin: str = "gold"
) -> list[Term]:
    """A quest in plain words, from its data. `levels` is None while the quest is left to say."""
    depths = (levels,) if levels else (quest.levels,) if isinstance(quest.levels, int) else quest.levels
    told = [
        Term("target", "Goal", _goal(cards, quest, max(depths))),
        Term("stairs", "Dungeon", _dungeon(cards, quest, rooms, depths)),
    ]
    if bounty:
        told.append(bounty)
    if (pay := _pay(cards, quest, coin, bounty_known=bool(bounty))) or not bounty:
        told.append(Term("gold", "Reward", _listed(pay or ["whatever you find"])))
    return [term._replace(words=sentence(f"{term.words}.")) for term in told]


def _rolled(s: Delve, cards: Pack, coin: str) -> list[Term]:
    """The terms, with whatever the set-up has settled so far."""
    brief, bounty = s.brief, None
    if brief.quarry:
        price = f"{brief.bounty} {coin} for each {cards.monsters[brief.quarry].name} slain"
        bounty = Term(f"figures/{brief.quarry}", "Bounty", price)
    told = terms(cards, cards.quests[brief.quest], brief.rooms, brief.levels, bounty, coin)
    bosses = [
        Term(f"figures/{boss.thing}", "Boss", f"{boss.name}, with {boss.body} Body.")
        for boss in s.objectives.values()
        if boss.kind == "boss"
    ]
    return [told[0], *bosses[:2], *told[1:]]


class Briefing(Dialog):
    def __init__(self, app: App, game: Game, coin: str = "gold") -> None:
        options, s = game.header.options, game.view()
        assert isinstance(s, Delve)
        key = s.brief.quest or options["quest"]
        self.picture = f"quests/{key}"
        self._quest = quest = game.cards.quests[key]
        super().__init__(app, quest.name)
        if s.brief.quest:
            self.terms = _rolled(s, game.cards, coin)
        else:  # Real dice have yet to be rolled.
            rooms = options.get("rooms") or quest.rooms
            self.terms = terms(game.cards, quest, rooms, options.get("levels"), coin=coin)

    def draw(self, c: Canvas) -> None:
        quest, wide = self._quest, 920 if len(self._quest.text) > 300 else 820
        room = c.u(wide - 44 - 204)
        story = len(c.lines(quest.text, room, 18, "italic")) * c.leading(18) + c.u(14)
        rows = [
            len(c.lines(term.words, room - c.u(116), 17)) * c.leading(17) + c.u(12) for term in self.terms
        ]
        inside = self.frame(c, wide, max(c.u(180), story + c.u(14) + sum(rows)) + c.u(44))
        c.blit(art.emblem(self.picture, quest.name, c.u(180)), inside.topleft)
        x, y = inside.right - room, inside.y + story
        c.paragraph(quest.text, (x, inside.y), room, 18, INK, "italic")
        c.surface.fill(EDGE, (x, y, room, 1))
        y += c.u(14)
        for term, tall in zip(self.terms, rows, strict=True):
            c.icon(term.picture, 28 if "/" in term.picture else 20, (x + c.u(14), y + c.u(10)))
            c.text(term.name, (x + c.u(36), y), 17, GOLD, "bold")
            c.paragraph(term.words, (x + c.u(116), y), room - c.u(116), 17)
            y += tall
        onward = Choice("onward", "To the dungeon", self.app.dismiss, "play", "return", primary=True)
        c.row([onward], Rect(inside.x, inside.bottom - c.u(36), inside.w, c.u(36)))
