"""What an event can ask the party to part with."""

from collections.abc import Iterator

from game.content.effects import Step
from game.content.magic import Item, Spell
from game.rules.delve import dice, goal
from game.rules.delve.choices import Act, heals, uses
from game.rules.delve.events.choices import party_has
from game.rules.delve.events.scene import Scene
from game.rules.delve.facts import Cast, Lost
from game.rules.delve.procedures import belongings
from game.rules.delve.procedures.table import Table


def goods(t: Table, hero: str) -> list[str]:
    """No event takes a quest item."""
    kit = t.state.kits.get(hero)
    return [item for item in kit.items if item not in goal.quest_items(t.state)] if kit else []


def arms(t: Table, hero: str) -> list[str]:
    """His weapons, shields and armour."""
    items = ((key, t.cards.items[key]) for key in goods(t, hero))
    return [key for key, item in items if item.attack or item.worn in ("head", "body", "shield")]


def _fits(t: Table, gift: str, card: Item | Spell) -> bool:
    effects = [effect for _, effect in uses(card)]
    if gift == "healing":
        return any(heals(effect) and not effect.poison_only for effect in effects)
    if gift == "lifeline":
        flies = any(e.condition and t.cards.conditions[e.condition].through_walls for e in effects)
        return flies or (isinstance(card, Item) and card.tool == "rope")
    return isinstance(card, Item) and bool(card.attack or (gift == "wedge" and card.tool == "spike"))


def _gifts(t: Table, scene: Scene, key: str, gift: str) -> Iterator[Act]:
    s = t.state
    if gift in ("this", "any"):
        yield from (Act("give", key, item) for item in goods(t, key) if gift == "any" or item == scene.item)
        return
    for hero in scene.subjects(s, "each", key):
        yield from (Act("give", hero, item) for item in goods(t, hero) if _fits(t, gift, t.cards.items[item]))
        spells = () if dice.helpless(t.cards, s.figures[hero]) else s.kits[hero].spells
        yield from (Act("cast", hero, spell) for spell in spells if _fits(t, gift, t.cards.spells[spell]))


def affordable(t: Table, scene: Scene, key: str, step: Step) -> bool:
    rich = sum(t.state.kits[hero.id].gold for hero in t.state.heroes()) >= step.price
    return rich and (not step.gives or any(_gifts(t, scene, key, step.gives)))


async def pay(t: Table, scene: Scene, key: str, step: Step) -> None:
    """A price comes from the fullest purses first."""
    s, owed = t.state, step.price
    for hero in sorted(s.heroes(), key=lambda hero: -s.kits[hero.id].gold):
        paid = min(owed, s.kits[hero.id].gold)
        belongings.pay(t, hero.id, -paid, rule=scene.rule)
        owed -= paid
    if not (step.gives and (gifts := list(_gifts(t, scene, key, step.gives)))):
        return
    if step.gives == "any":
        act = gifts[await t.lot("lost-item", len(gifts), rule=scene.rule)]
    else:
        act = await t.choose("part-with", key, set(gifts), scene.source)
    if act.verb == "cast":
        t.emit(Cast(act.target, act.using, key, rule=scene.rule))
    else:
        t.emit(Lost(act.target, act.using, "left", rule=scene.rule))


async def wear(t: Table, hero: str, tool: str, *, rule: str) -> None:
    """A tool has been used, and may break."""
    if (breaks := t.cards.items[tool].breaks) and await t.d6("breakage", hero, rule=rule) <= breaks:
        t.emit(Lost(hero, tool, "broken", rule=rule))


async def use_rope(t: Table) -> None:
    await wear(t, *party_has(t.state, t.cards, "rope")[0], rule="EV-11")
