"""Fate Points and Dodge: the question over the board, and how often it is asked."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, cast

from pygame import Rect

from game.board.facts import BodyChanged
from game.content.schema import Pack
from game.engine.facts import Fact, Rolled
from game.engine.prompt import Prompt
from game.render.colours import DIM, GOLD, INK
from game.render.tokens import portrait
from game.rules.guild import words
from game.rules.guild.facts import Trial
from game.rules.guild.feats import GRIEVOUS, tab, to_pass
from game.rules.guild.state import Campaign
from game.rules.telling import plural
from game.ui.canvas import Canvas, Choice, Spot
from game.ui.play.entry import CARRY_ON

if TYPE_CHECKING:
    from game.ui.guild.controls import GuildControls

FATE, DODGE = "ask:fate", "ask:dodge"  # The notes of the save that keep how often each is asked.
HABITS = {  # The rules know the first two. For the others, the window answers some prompts itself.
    "always": ("at every mishap", "Any wound, miss or failed roll."),
    "dire": ("at dire wounds", "Death, or 4 Body at a blow, which may cost a limb."),
    "death": ("only at death", "Lesser wounds are borne."),
    "never": ("never", "A point is spent against death, and on nothing else."),
}


class Question(NamedTuple):
    title: str
    stake: str
    note: str
    yes: str
    no: str


def is_asked(prompt: Prompt) -> bool:
    """A falling block has a `dodge` prompt too."""
    return prompt.kind in ("fate", "dodge") and bool(prompt.find(prompt.kind))


def habit(s: Campaign, notes: Mapping[str, str]) -> str:
    noted = notes.get(FATE, "")
    return noted if noted in ("death", "never") else "always" if s.fate_always else "dire"


def standing_answer(notes: Mapping[str, str], prompt: Prompt) -> str | None:
    if not is_asked(prompt):
        return None
    if prompt.kind == "dodge":
        return "dodge" if notes.get(DODGE) == "never" else None
    if prompt.subject == "death":
        return "fate" if notes.get(FATE) == "never" else None
    return "keep" if notes.get(FATE) in ("death", "never") else None


def _mishap(s: Campaign, cards: Pack, prompt: Prompt, latest: tuple[Fact, ...]) -> str:
    """A test is failed by a high roll, which looks like a good one unless it is explained."""
    roll = next((fact for fact in reversed(latest) if isinstance(fact, Rolled)), None)
    if not (roll and roll.purpose == f"test-{prompt.subject}"):
        return "The roll fell short."
    needed = to_pass(s, cards, prompt.actor, cast(Trial, prompt.subject))
    return f"He rolled {roll.values[0]}, and needed {needed} or less."


def question(s: Campaign, cards: Pack, prompt: Prompt, latest: tuple[Fact, ...]) -> Question:
    """`latest` are the facts that led to it."""
    hero = s.figures[prompt.actor]
    if prompt.kind == "dodge":
        wounds = int(prompt.subject)
        after = f"leave him {hero.body - wounds}" if wounds < hero.body else "bring him to 0"
        stake = f"He is about to lose {wounds} Body, which would {after}. Dodge rolls his defence again."
        note = "Once a fight. The new roll stands, even if it is worse."
        return Question(f"Will {hero.name} dodge?", stake, note, "Dodge", "Take the blow")
    note = f"He has {plural(s.people[hero.id].pool, 'Fate Point')}. Completing a quest earns more."
    if prompt.subject not in ("death", "wounds"):
        gain = ("let him " if prompt.subject != "attack" else "") + words.FATES.get(prompt.subject, "succeed")
        stake = f"{_mishap(s, cards, prompt, latest)} A Fate Point would {gain}."
        return Question(f"{hero.name} may tempt Fate", stake, note, "Spend a point", "Keep the roll")
    blows = (f for f in reversed(latest) if isinstance(f, BodyChanged) and f.figure == hero.id)
    lost = next((-blow.change for blow in blows), 0)
    back = min(hero.max_body, hero.body + lost + tab(s, hero.id, "wounds"))
    undone = f"A Fate Point undoes this turn's wounds, and leaves him {back} Body."
    if prompt.subject == "death":
        stake = f"{undone} Without it he dies, unless a healing potion or spell of his own saves him."
        return Question(f"{hero.name} is struck down", stake, note, "Cheat death", "Keep the point")
    limb = " and may lose a limb" if lost >= GRIEVOUS else ""
    stake = f"{undone} Without it he has {hero.body}{limb}."
    return Question(f"{hero.name} loses {lost} Body", stake, note, "Spend a point", "Bear the wound")


def draw(c: Canvas, board: Rect, controls: "GuildControls", prompt: Prompt) -> None:
    s, hero = controls.match.view, controls.match.view.figures[prompt.actor]
    asked, wide = (
        question(s, controls.match.cards, prompt, controls.match.recent),
        min(c.u(600), board.w - c.u(16)),
    )
    room = wide - c.u(108)
    tall = c.u(116) + len(c.lines(asked.stake, room, 16)) * c.leading(16)
    box = Rect(0, 0, wide, tall).move_to(midbottom=(board.centerx, board.bottom - c.u(8)))
    c.spot(Spot("luck", box, focusable=False))
    c.panel(box, rim=GOLD, radius=10, thick=2)
    face = c.blit(portrait(hero.kind, hero.name, c.u(68)), (box.x + c.u(14), box.y + c.u(14)))
    x = face.right + c.u(12)
    c.text(asked.title, (x, box.y + c.u(12)), 19, GOLD, "title", room=room)
    y = c.paragraph(asked.stake, (x, box.y + c.u(40)), room, 16, INK)
    c.text(asked.note, (x, y + c.u(2)), 14, DIM, room=room)
    foot = Rect(box.x + c.u(14), box.bottom - c.u(44), box.w - c.u(28), c.u(34))
    icon = "fate" if prompt.kind == "fate" else "agility"
    answers = [
        Choice(prompt.kind, asked.yes, partial(controls.resume, prompt.kind), icon, "1", primary=True),
        Choice("keep", asked.no, partial(controls.resume, "keep"), key="2"),
    ]
    end = c.row(answers, foot).x
    often = Choice("habits", "When to ask", partial(open_habits, controls, "habits"), "settings", "3")
    c.row([often], Rect(foot.topleft, (end - foot.x - c.u(8), foot.h)), align="left")


def open_habits(controls: "GuildControls", under: str) -> None:
    match, notes = controls.match, controls.match.game.history.notes

    def take(note: str, chosen: str) -> None:
        match.skip()
        match.note(note, chosen)
        if note == FATE and match.view.fate_always != (chosen == "always"):
            match.change(partial(match.game.edit, "ask_fate", always=chosen == "always"))
            match.skip()
        if match.prompt and standing_answer(notes, match.prompt):
            match.gesture("", CARRY_ON)

    now, dodges = habit(match.view, notes), notes.get(DODGE) == "never"
    rows = [
        Choice(
            f"fate:{key}",
            f"Ask about Fate: {when}",
            partial(take, FATE, key),
            "fate",
            about=about,
            on=key == now,
        )
        for key, (when, about) in HABITS.items()
    ]
    label = "Dodge: at the first chance" if dodges else "Dodge: you are asked"
    about = "Click to be asked." if dodges else "Click to dodge the first wound of each fight, unasked."
    flip = partial(take, DODGE, "always" if dodges else "never")
    controls.menu([*rows, Choice("dodge:habit", label, flip, "agility", about=about)], under)
