"""The small pictures on a hero's card: what ails or aids him, his gear and his spells."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from game.board.state import Figure
from game.content.schema import Pack
from game.render.tokens import condition_art
from game.rules.delve import dice
from game.rules.delve.state import Delve
from game.ui.delve.perils.words import progress
from game.ui.play.party import Thing


def belongings(s: Delve, cards: Pack, hero: Figure, use: Callable[[str, str], None]) -> Iterator[Thing]:
    """`use` is given a section of the pack, and the id of a potion or spell."""
    kit = s.kits[hero.id]
    for key, copies in Counter(hero.conditions).items():
        if held := cards.conditions.get(key):
            hold = s.holds.get(f"{'' if held.shared else hero.id}/{key}")
            shown = held.art or condition_art(key), held.name, f"{held.text} {progress(s, hero, key)}".strip()
            cup = hold.counters if hold else 0
            yield Thing(f"conditions:{hero.id}:{key}", *shown, copies, lasting=True, counters=cup)
    for key, item in dice.gear(s, cards, hero).items():
        usable = key not in kit.barred and dice.can_use(cards, hero.kind, key)
        about = item.text if usable else f"{item.text} He can only carry it."
        thing = Thing(f"items:{hero.id}:{key}", f"items/{key}", item.name, about, kit.items.count(key))
        if item.effect:
            thing = thing._replace(hint="Click to drink.", action=partial(use, "items", key))
        elif item.scroll in cards.spells and s.profiles[hero.id].caster:
            told = f"{cards.spells[item.scroll].text} {item.text}"
            thing = thing._replace(
                text=told, hint="Click to cast.", action=partial(use, "spells", item.scroll)
            )
        yield thing
    for key in dict.fromkeys(kit.spells):
        if spell := cards.spells.get(key):
            thing = Thing(
                f"spells:{hero.id}:{key}", f"spells/{key}", spell.name, spell.text, kit.spells.count(key)
            )
            yield thing._replace(hint="Click to cast.", action=partial(use, "spells", key))
