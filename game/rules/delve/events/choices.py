"""What a hero can do about what events have put in his way, his odds and, where he cannot, why."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.board.state import Figure, Prop
from game.content.magic import Condition, Item
from game.content.schema import Pack
from game.rules.delve import dice, layout
from game.rules.delve.choices import Act, Choices, uses
from game.rules.delve.perils import routes, stats
from game.rules.delve.perils.state import Hold, Obstacle
from game.rules.delve.reach import reach
from game.rules.delve.state import Delve

LOCKS = ("portcullis", "locked-door", "magic-door")
PICKED = ("portcullis", "locked-door")
BRACED, DAYLIGHT, PICKS_ON = 10, 5, 6  # What a d6 needs: with Strength for a door, and bare for the others.
HEAVED = 20  # What the rolls to shift a fallen block must add up to.
MOST_DIGGERS = 2
BY_HAND, BY_PICK = 2, 6  # Rubble dug in a turn. A miner adds his Strength to the pick's.
PATIENCE = 20  # Rounds held fast, after which anything may be escaped from.
SURE = Fraction(1)


class Offer(NamedTuple):
    act: Act
    bar: str = ""  # Why he cannot.
    odds: Fraction | None = None  # That it works at once, where that is a single roll or none.


def party_has(s: Delve, cards: Pack, tool: str) -> list[tuple[str, str]]:
    """Holder and item, those that last longest first. Ropes, keys and lockpicks serve the whole party."""

    def serves(item: Item) -> bool:
        return tool == item.tool or tool in item.opens or (tool == "lockpicks" and item.disarms)

    found = [
        (hero.id, key)
        for hero in s.heroes()
        for key, item in dice.gear(s, cards, hero).items()
        if serves(item)
    ]
    return sorted(found, key=lambda held: cards.items[held[1]].breaks)


def force(s: Delve, cards: Pack, hero: Figure, prop: Prop) -> tuple[int, int]:
    """What he adds to a d6, and what it needs."""
    if prop.kind == routes.EXIT:
        return 0, DAYLIGHT
    others = (h for h in layout.heroes_on(s, layout.tile_of(s, hero)) if h.id != hero.id)
    able = (h for h in others if not (dice.rooted(cards, h) or dice.helpless(cards, h)))
    helper = max((stats.stat(s, cards, friend, "strength") for friend in able), default=0)
    return stats.stat(s, cards, hero, "strength") + helper, BRACED


def gives_way(face: int, bonus: int, needs: int) -> bool:
    """A natural 6 always works (EV-44, EV-76)."""
    return face == 6 or face + bonus >= needs


def digs_steadily(s: Delve, cards: Pack, hero: Figure, tool: str) -> bool:
    return bool(tool) and cards.items[tool].tool == "pick" and s.profiles[hero.id].miner


def workable(s: Delve, cards: Pack, prop: Prop) -> bool:
    """Whether the party could get past it without a spell."""
    if prop.kind in LOCKS:
        picks = prop.kind in PICKED and party_has(s, cards, "lockpicks")
        return bool(picks or party_has(s, cards, prop.kind))
    return prop.kind in ("rubble", "braced-door", routes.EXIT)


def acts(c: Choices) -> Iterator[Act]:
    return (offer.act for offer in offers(c) if not offer.bar)


def offers(c: Choices) -> Iterator[Offer]:
    """All that bears on this level's obstacles and the party's plight, whether he can do it or not."""
    s = c.s
    if c.kit.employer or not (s.obstacles or s.holds):
        return
    for obstacle, prop in routes.obstacles(s):
        far = "" if c.hero.square in routes.beside(s, prop) else "far"
        bound = "bound" if is_bound(c) else ""
        for offer in _on_obstacle(c, obstacle, prop):
            by_spell = offer.act.verb == "unbar" and offer.act.using in c.spells
            yield offer._replace(bar=bound or ("" if by_spell else far) or offer.bar)
    for friend in s.heroes():
        for hold, held in routes.holding(s, c.cards, friend.id):
            if held.freed_by:
                yield _freeing(c, friend, hold, held)
    for key in dict.fromkeys(c.hero.conditions):
        if (held := c.cards.conditions[key]).action:
            yield Offer(Act("try", key), "bound" if is_bound(c) and not held.bound else c.bars_action())
    if _may_escape(c):
        yield Offer(Act("escape"), c.bars_action(), Fraction(5, 6))


def is_bound(c: Choices) -> bool:
    return any(held.bound for held in dice.conditions(c.cards, c.hero))


def _on_obstacle(c: Choices, obstacle: Obstacle, prop: Prop) -> Iterator[Offer]:
    s, cards = c.s, c.cards
    if prop.kind in LOCKS:
        keys = party_has(s, cards, prop.kind)
        yield Offer(Act("unbar", prop.id, keys[0][1] if keys else ""), "" if keys else "no-key", SURE)
        for spell in c.spells:
            opening = (second for second, effect in uses(cards.spells[spell]) if effect.target == "door")
            yield from (
                Offer(Act("unbar", prop.id, spell, second), c.bars_action(), SURE) for second in opening
            )
    if prop.kind in PICKED:
        bar = c.bars_action() if party_has(s, cards, "lockpicks") else "no-lockpicks"
        yield Offer(Act("pick", prop.id), bar, Fraction(7 - PICKS_ON, 6))
    elif prop.kind in ("braced-door", routes.EXIT):
        bonus, needs = force(s, cards, c.hero, prop)
        odds = dice.odds_on_d6(lambda face: gives_way(face, bonus, needs))
        yield Offer(
            Act("force", prop.id), c.bars_action() if prop.kind == routes.EXIT else c.bars_work(), odds
        )
    elif prop.kind == "rubble":
        crowded = obstacle.round == s.turn.round and len(obstacle.diggers) >= MOST_DIGGERS
        tools = [key for key, item in dice.gear(s, cards, c.hero).items() if item.tool in ("digger", "pick")]
        for tool in tools or [""]:
            yield Offer(Act("dig", prop.id, tool), c.bars_action() or ("two-diggers" if crowded else ""))
    elif obstacle.below and any(c.ways.floor[hero.square].id == obstacle.below for hero in s.heroes()):
        bar = "held" if routes.holding(s, cards, c.hero.id) else c.bars_action()
        yield Offer(Act("descend", prop.id), bar if party_has(s, cards, "rope") else "no-rope", SURE)


def _freeing(c: Choices, friend: Figure, hold: Hold, held: Condition) -> Offer:
    act, own = Act("free", friend.id, hold.condition), friend.id == c.hero.id
    if not own and is_bound(c):
        return Offer(act, "bound")
    if own and held.freed_by == "blade":
        return Offer(act, "needs-a-friend")
    if not (own or (hold.square in c.at_hand and not routes.sunk(c.s, c.cards, c.hero.id))):
        return Offer(act, "far")
    if held.freed_by == "strength":
        short = HEAVED - hold.effort - stats.stat(c.s, c.cards, c.hero, "strength")
        return Offer(act, c.bars_action(), dice.odds_on_d6(lambda face: face >= short))
    if held.freed_by == "blade":
        return Offer(act, c.bars_work(), SURE)
    return Offer(act, c.bars_action() if party_has(c.s, c.cards, "rope") else "no-rope", SURE)


def hopeless(c: Choices) -> bool:
    """Whether he has been held so long that nothing seems likely to free him."""
    return bool(routes.holding(c.s, c.cards, c.hero.id)) and routes.held_for(c.s, c.hero.id, PATIENCE)


def cornered(c: Choices) -> bool:
    """EV-28: the roof falls on him this round, and he cannot get out."""
    s = c.s
    if not any(prop.squares[0] in c.tile.squares for _, prop in routes.falling(s)):
        return False
    return routes.doomed(s).issuperset(reach(s, c.cards, c.hero, s.turn.steps))


def _may_escape(c: Choices) -> bool:
    """EV-10, and EV-47 for one who is parted from the lantern."""
    s, hero = c.s, c.hero
    if routes.sunk(s, c.cards, hero.id) or hopeless(c) or cornered(c) or not routes.can_leave(s, hero):
        return True
    return bool(s.obstacles) and routes.lantern(s).square not in c.ways.distances(hero.square)
