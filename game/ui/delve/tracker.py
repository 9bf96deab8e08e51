"""The goal tracker: what the quest still asks, in the corner of the board."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.render.colours import DIM, EDGE, GOLD, GREEN, INK, PANEL, RED
from game.rules.delve import goal, layout
from game.rules.delve.state import Delve, Objective
from game.rules.delve.wording import the
from game.rules.ruleset import Names
from game.rules.telling import named, plural
from game.ui.canvas import Action, Canvas, Spot, Tip
from game.ui.delve.extras import Task

SIZE, WIDEST = 14, 300  # Units.
_ICONS = {"boss": "crown", "item": "loot", "stairs": "stairs"}


def tasks(s: Delve, names: Names) -> Iterator[Task]:
    brief, stairs = s.brief, s.objectives.get("stairs")
    if brief.retraced:
        yield Task("leave", "Bring everyone back to this level's entrance", goal.met(s))
    if brief.clear:
        opened = len(layout.rooms(s))
        yield Task("door", f"Open every room: {opened} of {max(opened, brief.rooms)}", opened >= brief.rooms)
        about = f": {len(s.monsters()) + len(s.waiting)} on the loose" if goal.in_play(s) else ""
        yield Task("swords", f"Kill everything{about}", goal.met(s))
    for task in goal.tasks(s):
        yield Task(_ICONS[task.kind], _wanted(task, names), goal.achieved(s, task))
    if stairs and goal.goes_deeper(s) and stairs not in goal.tasks(s):
        yield Task("stairs", f"Find the stairs in {the(named(names, stairs.card))}", bool(layout.stairs(s)))
    for key, fugitive in s.fugitives.items():
        where = "behind a secret door" if fugitive.card else "in a room still shut"
        yield Task("spell", f"{s.gone[key].name} waits {where}", urgent=True)
    if brief.quarry:
        heads = sum(s.kits[hero.id].heads for hero in s.heroes())
        price = f"{brief.bounty} gold for each {named(names, brief.quarry)}"
        yield Task("gold", f"{price}: {plural(heads, 'head')} so far")


def _wanted(task: Objective, names: Names) -> str:
    name = the(task.name)
    if not task.card:
        return f"Keep hold of {name}"
    what = {"boss": f"Slay {name}", "item": f"Find {name}", "stairs": "Reach the stairs"}
    return f"{what[task.kind]} in {the(named(names, task.card))}"


def draw(c: Canvas, board: Rect, listed: Sequence[Task], brief: Action, figures: Sequence[Rect]) -> None:
    """It shrinks to its icons where its words would hide any of the `figures`."""
    room = min(c.u(WIDEST), board.w * 2 // 5)
    texts = [c.lines(task.words, room, SIZE) for task in listed]
    wide = max(c.width(line, SIZE) for lines in texts for line in lines)
    tall = sum(len(lines) * c.leading(SIZE) + c.u(4) for lines in texts)
    box = Rect(board.x + c.u(8), board.y + c.u(8), wide + c.u(40), tall + c.u(10))
    tip = Tip("The quest  (G)", hint="Click for the briefing.")
    if shrunk := box.collidelist(figures) >= 0:
        box.w, tip = c.u(32), tip._replace(lines=[task.words for task in listed])
    lit = c.spot(Spot("goal", box, brief, tip, "g"))
    c.panel(box, (*PANEL, 225), GOLD if lit else EDGE)
    y = box.y + c.u(6)
    for task, lines in zip(listed, texts, strict=True):
        icon, tint = ("check", GREEN) if task.done else (task.icon, None)
        c.icon(icon, 15, (box.x + c.u(16), y + c.leading(SIZE) // 2 + c.u(1)), colour=tint)
        if not shrunk:
            ink = DIM if task.done else RED if task.urgent else INK
            c.paragraph(task.words, (box.x + c.u(30), y), room, SIZE, ink)
        y += len(lines) * c.leading(SIZE) + c.u(4)
