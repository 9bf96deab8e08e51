"""What the party is told of a quest, before choosing it and before going in."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pygame import Rect

from game.content.quests import Objective, Quest
from game.content.schema import Pack
from game.render import art
from game.render.colours import EDGE, GOLD, INK
from game.rules.delve.state import Delve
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
    return (
        f"the {cards.items[objective.item].name if objective.item else boss}"
        + f" on level {objective.level}" * bool(objective.level)
    )


def terms(
    cards: Pack, quest: Quest, rooms: int, levels: int | None, bounty: Term | None = None
) -> list[Term]:
    """A quest in plain words, from its data. `levels` is None while the quest is left to say."""
    tasks = ["open every room and kill everything"] * quest.clear
    for verb, is_item in (("slay", False), ("bring out", True)):
        if sought := Counter(_sought(cards, o) for o in quest.objectives if bool(o.item) == is_item):
            tasks.append(
                f"{verb} {_listed(what + f' ({n} of them)' * (n > 1) for what, n in sought.items())}"
            )
    depths = (levels,) if levels else (quest.levels,) if isinstance(quest.levels, int) else quest.levels
    depth = plural(max(depths), "level")
    if min(depths) < max(depths):
        depth = f"{min(depths)} to {depth}"
    stairs = "reach the stairs" + " of the last level" * (max(depths) > 1)
    foes = _listed(cards.monsters[kind].name for kind in quest.only_monsters) if quest.only_monsters else ""
    pay = [f"{quest.reward} gold each"] * bool(quest.reward)
    pay += [f"a choice of {plural(len(quest.prizes), 'gift')}"] * bool(quest.prizes)
    pay += [f"{quest.bounty} to {quest.bounty * 6} gold a head, rolled for"] * bool(
        quest.bounty and not bounty
    )
    pay += [f"the {cards.items[item].name}" for objective in quest.objectives for item in objective.drops]
    told = [
        Term("target", "Goal", _listed(tasks or [stairs])),
        Term(
            "stairs", "Dungeon", f"{depth} of {plural(rooms, 'room')}" + f"; {foes} cards only" * bool(foes)
        ),
        *([bounty] if bounty else []),
        *[Term("gold", "Reward", _listed(pay or ["whatever you find"]))] * bool(pay or not bounty),
    ]
    return [term._replace(words=sentence(f"{term.words}.")) for term in told]


def _rolled(s: Delve, cards: Pack) -> list[Term]:
    """The terms, with whatever the set-up has settled so far."""
    brief, bounty = s.brief, None
    if brief.quarry:
        price = f"{brief.bounty} gold for each {cards.monsters[brief.quarry].name} slain"
        bounty = Term(f"figures/{brief.quarry}", "Bounty", price)
    told = terms(cards, cards.quests[brief.quest], brief.rooms, brief.levels, bounty)
    bosses = [
        Term(f"figures/{boss.thing}", "Boss", f"{boss.name}, with {boss.body} Body.")
        for boss in s.objectives.values()
        if boss.kind == "boss"
    ]
    return [told[0], *bosses[:2], *told[1:]]


class Briefing(Dialog):
    def __init__(self, app: App, game: Game) -> None:
        options, s = game.header.options, game.view()
        assert isinstance(s, Delve)
        self._key = s.brief.quest or options["quest"]
        self.picture = f"quests/{self._key}"
        self._quest = quest = game.cards.quests[self._key]
        super().__init__(app, quest.name)
        if s.brief.quest:
            self.terms = _rolled(s, game.cards)
        else:  # Real dice have yet to be rolled.
            self.terms = terms(game.cards, quest, options.get("rooms") or quest.rooms, options.get("levels"))

    def draw(self, c: Canvas) -> None:
        quest, wide = self._quest, 920 if len(self._quest.text) > 300 else 780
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
