"""DQ-11: searching a tile, and the secret ways that it finds."""

from game.engine.facts import PutUnder
from game.engine.prompt import Option
from game.rules.castle import layout, moves, stock
from game.rules.castle.moves import Act
from game.rules.castle.procedures import cards, climbing, decks, walking
from game.rules.castle.procedures.table import Table
from game.rules.castle.state import House, Stage

_DRAWS = {"": 1, "twice": 2, "finding": 4}


async def search(t: Table, hero: str, act: Act) -> Stage:
    s, deck = t.state, t.cards.castle_cards
    if act.using == "finding":
        t.spend_ring(hero, "finding")
    t.tell(hero, "searches", rule="DQ-11")
    hand = [card for _ in range(_DRAWS[act.using]) if (card := await decks.take(t, "search"))]
    if act.using == "finding" and hand:
        chosen: str = await t.ask("finding", hero, [Option(card, card) for card in set(hand)])
        hand.remove(chosen)
        for card in hand:
            t.emit(PutUnder("search", card, rule="DQ-44"))
        hand = [chosen]
    for card in hand:
        if deck[card].kind == "empty" and s.house(House.SEARCH_UNTIL_EMPTY):
            t.emit(PutUnder(stock.aside(hero), card, rule="DD-H16"))
        else:
            decks.stow(t, hero, "search", card)
    kinds = {deck[card].kind for card in hand} or {"empty"}
    t.note(hero, searches=s.stays[hero].searches + 1, bare="empty" in kinds, rule="DQ-11")

    # A secret way comes last, so that the thief's other card is resolved where he found it.
    square, stage = s.figures[hero].square, None
    for card in hand:
        stage = await cards.resolve(t, hero, "search", card) or stage
    if stage or s.figures[hero].square != square:
        return stage or "after"
    ways = moves.walks(s, hero, "secret") if "secret-door" in kinds else []
    if "secret-stairs" in kinds:
        ways += [
            Act("secret-stairs", to, using=layout.WAYS[way])
            for way, to in moves.column(s, hero)
            if not layout.occupant(s, to, hero)
        ]
    way = await t.choose("secret", hero, [*ways, Act("stay")])
    if way.verb == "stay":
        return "after"
    return await (walking.move if way.verb == "secret" else climbing.take_stairs)(t, hero, way)
