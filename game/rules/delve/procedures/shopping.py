"""HQ-17, HQ-19 and HQ-24: a visit to the shop, one dealing at a time."""

from game.rules.delve import shop
from game.rules.delve.choices import Act
from game.rules.delve.facts import Gained, Lost, PhaseBegan
from game.rules.delve.procedures import belongings, muster
from game.rules.delve.procedures.table import Table


async def visit(t: Table, rule: str) -> None:
    for layer in t.layers:
        await layer.shop_opens(t)
    t.emit(PhaseBegan(t.state.turn.round, "shop", (), rule=rule))


async def deal(t: Table) -> None:
    s = t.state
    act: Act = await t.ask(shop.PROMPT, s.heroes()[0].id, shop.options(s, t.cards))
    hero = act.target
    match act.verb:
        case "advance":
            t.emit(PhaseBegan(s.turn.round, "between", (), rule="RQ-3"))
        case "buy":
            belongings.pay(t, hero, -t.cards.items[act.using].price, rule="HQ-17")
            t.emit(Gained(hero, act.using, rule="HQ-17"))
        case "sell":
            t.emit(Lost(hero, act.using, "sold", rule="HQ-17"))
            belongings.pay(t, hero, t.cards.items[act.using].resale, rule="HQ-17")
        case "hand":
            giver, _, taker = hero.partition(":")
            belongings.hand_over(t, giver, taker, act.using)
        case "cure":
            belongings.pay(t, hero, -t.cards.conditions[act.using].cure, rule="EV-61")
            t.set_copies(hero, act.using, 0, rule="EV-61")
        case "hire":
            belongings.pay(t, hero, -t.cards.mercenaries[act.using].price, rule="HQ-24")
            muster.hire(t, hero, act.using)
        case "pool" | "share":
            purses = {friend.id: s.kits[friend.id].gold for friend in s.heroes()}
            total = sum(purses.values())
            owed = {hero: total} if act.verb == "pool" else belongings.shares(total, list(purses))
            for key, gold in purses.items():
                belongings.pay(t, key, owed.get(key, 0) - gold, rule="HQ-8")
