"""The panels that answer the prompts around a quest: the shop, gifts, spells and the bounty."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Rect

from game.content.quests import Prize
from game.content.schema import Pack
from game.engine.prompt import Option, Prompt
from game.render.colours import INK
from game.rules.delve import dice, shop
from game.rules.delve.state import Delve
from game.ui.canvas import Canvas, Choice
from game.ui.delve.counter import Counter
from game.ui.delve.outfit import change
from game.ui.delve.perils.questions import ASKED, Question
from game.ui.delve.shop import Shop
from game.ui.dialogs import Dialog
from game.ui.paging import Pager
from game.ui.play.controls import Controls
from game.ui.wares import GAP, NOTE, TALL, WIDE, Ware, draw_wares, spell_ware

_ABREAST = 6


def _gift(s: Delve, cards: Pack, hero: str, option: Option) -> Ware:
    prize: Prize = option.value
    picture = prize.items[0] if prize.items else "potion" if prize.table else "gold"
    gain, loss = change(s, cards, hero, *prize.items)
    usable = all(dice.can_use(cards, s.figures[hero].kind, item) for item in prize.items)
    note = "" if usable else "He could only carry it."
    return Ware("", prize.name, f"items/{picture}", prize.text, gain=gain, loss=loss, note=note)


def _spell(s: Delve, cards: Pack, hero: str, option: Option) -> Ware:
    spell, held = cards.spells[option.id], s.kits[hero].spells.count(option.id)
    element = spell.element.replace("-", " ").title()
    return spell_ware(option.id, spell)._replace(note=f"{element}: he has {held}" if held else element)


def _share(s: Delve, _: Pack, __: str, option: Option) -> Ware:
    told = "\n".join(f"{s.figures[hero].name}: {gold or 'nothing'}" for hero, gold in option.value.items())
    if option.id == "own":
        return Ware("", "Each his own", "icons/skull", told, note="Each is paid for his own kills.")
    return Ware("", "Split evenly", "items/gold", told, note="No matter who made the kills.")


_PICKS: dict[str, tuple[str, str, Callable[[Delve, Pack, str, Option], Ware]]] = {
    "prize": ("A gift for {who}", "Each survivor chooses one.", _gift),
    "learn": ("{who} gains a spell", "Choose any, of whatever element.", _spell),
    "forget": ("{who} loses a spell", "Choose the one to give up.", _spell),
    "bounty": ("The bounty is paid", "{subject} gold in all. How is it shared?", _share),
}


class Pick(Counter):
    """One card of several, which answers the prompt."""

    def __init__(self, controls: Controls[Any], prompt: Prompt) -> None:
        s, cards, (title, told, ware) = controls.match.view, controls.match.cards, _PICKS[prompt.kind]
        super().__init__(controls, prompt.kind, title.format(who=s.anyone(prompt.actor).name))
        self._told, self._pager = told.format(subject=prompt.subject), Pager("cards")
        spells = {key: at for at, key in enumerate(cards.spells)}
        self._wares = [
            ware(s, cards, prompt.actor, option)._replace(
                id=f"pick:{option.id}", action=partial(self.finish, option.id), key=str(at) if at < 10 else ""
            )
            for at, option in enumerate(sorted(prompt.options, key=lambda o: spells.get(o.id, 0)), 1)
        ]

    def draw(self, c: Canvas) -> None:
        across, rows = min(_ABREAST, len(self._wares)), 2 if len(self._wares) > _ABREAST else 1
        grown = 1.25 if across < _ABREAST else 1.05
        wide = max(520, across * (WIDE * grown + GAP) + 44)
        inside = self.frame(c, wide, rows * c.u(TALL * grown + NOTE + GAP) + c.u(74))
        c.text(self._told, (inside.x, inside.y - c.u(6)), 17, INK, room=inside.w)
        foot = Rect(inside.x, inside.bottom - c.u(34), inside.w, c.u(34))
        area = Rect(inside.x, inside.y + c.u(28), inside.w, inside.h - c.u(66))
        draw_wares(c, area, self._wares, self._pager, centred=True)
        self._pager.draw(c, foot)
        c.row([Choice("board", "Look at the board", self.app.dismiss, "fit")], foot, align="left")


def panel_for(controls: Controls[Any], prompt: Prompt) -> Dialog | None:
    """The panel that answers a prompt, unless it needs none or has one open."""
    if any(isinstance(dialog, Counter) for dialog in controls.app.dialogs):
        return None
    if prompt.kind == shop.PROMPT:
        return Shop(controls)
    if prompt.kind in ASKED:
        return Question(controls, prompt)
    return Pick(controls, prompt) if prompt.kind in _PICKS else None
