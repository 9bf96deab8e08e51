"""HQ-17, HQ-19 and HQ-24..25: what can be bought, sold and hired. Reasons are codes that the window words."""

from collections.abc import Iterator

from game.content.magic import Item
from game.content.schema import Pack
from game.engine.prompt import Option
from game.rules.delve import dice, goal
from game.rules.delve.choices import Act, as_options
from game.rules.delve.state import Delve

PROMPT = "shop"
HIRED_BY_ONE, LARGEST_BAND = 2, 12
MOST_CARRIED = 200


def stock(s: Delve, cards: Pack) -> dict[str, Item]:
    """What is on sale."""
    return {
        key: item for key, item in cards.items.items() if item.price and (not item.tool or key in s.tools)
    }


def bars_buying(s: Delve, cards: Pack, hero: str, item: str) -> str:
    kit = s.kits[hero]
    if not dice.can_use(cards, s.figures[hero].kind, item):
        return "unusable"
    if kit.gold < cards.items[item].price:
        return "poor"
    return "laden" if len(kit.items) >= MOST_CARRIED else ""


def bars_selling(s: Delve, cards: Pack, item: str) -> str:
    if item in goal.quest_items(s):
        return "quest-item"
    return "" if cards.items[item].price else "priceless"


def bars_hiring(s: Delve, cards: Pack, hero: str, kind: str) -> str:
    party = s.party()
    if s.brief.map_only:
        return "map-only"
    if sum(s.kits[member.id].employer == hero for member in party) >= HIRED_BY_ONE:
        return "two-hired"
    if len(party) >= LARGEST_BAND:
        return "crowded"
    return "poor" if s.kits[hero].gold < cards.mercenaries[kind].price else ""


def options(s: Delve, cards: Pack) -> list[Option]:
    """`advance` sets out. `pool` hands one hero all the gold, and `share` evens it out.

    The target of `hand` is GIVER:TAKER.
    """
    purses = [s.kits[hero.id].gold for hero in s.heroes()]
    acts = [Act("advance")]
    if max(purses) - min(purses) > 1:
        acts.append(Act("share"))
    acts += [act for hero in s.heroes() for act in _dealings(s, cards, hero.id, sum(purses))]
    return as_options(acts)


def _dealings(s: Delve, cards: Pack, hero: str, gold: int) -> Iterator[Act]:
    if s.kits[hero].gold < gold:
        yield Act("pool", hero)
    for key in stock(s, cards):
        if not bars_buying(s, cards, hero, key):
            yield Act("buy", hero, key)
    for key in set(s.figures[hero].conditions):
        if 0 < cards.conditions[key].cure <= s.kits[hero].gold:
            yield Act("cure", hero, key)
    for key in set(s.kits[hero].items):
        if not bars_selling(s, cards, key):
            yield Act("sell", hero, key)
        yield from (Act("hand", f"{hero}:{friend.id}", key) for friend in s.heroes() if friend.id != hero)
    for kind in cards.mercenaries:
        if not bars_hiring(s, cards, hero, kind):
            yield Act("hire", hero, kind)
