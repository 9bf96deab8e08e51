"""HQ-17, HQ-19 and HQ-24: a visit to the shop, one dealing at a time."""

from game.rules.delve import shop
from game.rules.delve.choices import Act
from game.rules.delve.facts import Gained, Lost, PhaseBegan
from game.rules.delve.procedures import harm, muster
from game.rules.delve.procedures.table import Table


def open_shop(t: Table, rule: str) -> None:
    t.emit(PhaseBegan(t.state.turn.round, "shop", (), rule=rule))


async def visit(t: Table, rule: str) -> None:
    for layer in t.layers:
        await layer.shop_opens(t)
    open_shop(t, rule)


async def deal(t: Table) -> None:
    s = t.state
    act: Act = await t.ask(shop.PROMPT, s.heroes()[0].id, shop.options(s, t.cards))
    hero = act.target
    match act.verb:
        case "advance":
            t.emit(PhaseBegan(s.turn.round, "between", (), rule="RQ-3"))
        case "buy":
            harm.pay(t, hero, -t.cards.items[act.using].price, rule="HQ-17")
            t.emit(Gained(hero, act.using, rule="HQ-17"))
        case "sell":
            t.emit(Lost(hero, act.using, "sold", rule="HQ-17"))
            harm.pay(t, hero, t.cards.items[act.using].resale, rule="HQ-17")
        case "hand":
            giver, _, taker = hero.partition(":")
            t.emit(Lost(giver, act.using, "given", rule="HQ-8"))
            t.emit(Gained(taker, act.using, rule="HQ-8"))
        case "cure":
            harm.pay(t, hero, -t.cards.conditions[act.using].cure, rule="EV-61")
            t.set_copies(hero, act.using, 0, rule="EV-61")
        case "hire":
            harm.pay(t, hero, -t.cards.mercenaries[act.using].price, rule="HQ-24")
            muster.hire(t, hero, act.using)
        case _:
            purses = {friend.id: s.kits[friend.id].gold for friend in s.heroes()}
            total = sum(purses.values())
            owed = {hero: total} if act.verb == "pool" else shares(total, list(purses))
            for key, gold in purses.items():
                harm.pay(t, key, owed.get(key, 0) - gold, rule="HQ-8")


def shares(gold: int, heroes: list[str]) -> dict[str, int]:
    """The odd coins go to those first in the party."""
    each, odd = divmod(gold, len(heroes))
    return {hero: each + (at < odd) for at, hero in enumerate(heroes)}
