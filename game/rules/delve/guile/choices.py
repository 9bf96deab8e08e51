"""GS-3..5 and GS-8..10: who may search with Guile or open a find, and with what dice."""

from collections.abc import Iterator
from fractions import Fraction

from game.board.state import Figure
from game.board.ways import FAR
from game.content.schema import Pack
from game.rules.delve import dice
from game.rules.delve.choices import Act, Choices
from game.rules.delve.state import Delve, Find

SMALLEST_ROOM = 8  # Squares.
NEAR, NEAR_IF_SLOW = 7, 4  # Steps, within which a monster forbids the search.
SUCCESS = (5, 6)


def guile(s: Delve, cards: Pack, hero: Figure) -> int:
    return max(0, s.profiles[hero.id].guile + sum(source.guile for source in dice.bonuses(s, cards, hero)))


def odds(count: int, faces: tuple[int, ...] = SUCCESS) -> Fraction:
    """That any of some dice shows one of these faces."""
    return dice.odds_of_any(count, faces)


def bars_search(c: Choices) -> str:
    if c.kit.employer:
        return "hired"
    if c.tile.kind != "room":
        return c.tile.kind
    if len(c.tile.squares) < SMALLEST_ROOM:
        return "cramped"
    if c.s.marked("guile", c.tile.id):
        return "guile-tried"
    near = NEAR_IF_SLOW if dice.move_dice(c.s, c.cards, c.hero) == 1 else NEAR
    if any(c.ways.distances(c.hero.square).get(monster.square, FAR) <= near for monster in c.monsters):
        return "monster-near"
    return c.bars_action()


def bars_handling(c: Choices) -> str:
    return "hired" if c.kit.employer else c.bars_work()


def picking(s: Delve, cards: Pack, hero: Figure, find: Find) -> tuple[int, tuple[int, ...]] | None:
    """His dice against a lock, and the faces that open it. None if it is not for him to try."""
    if find.lock == "warded" and any(s.profiles[friend.id].caster for friend in s.heroes()):
        return (dice.mind(s, cards, hero), (6,)) if s.profiles[hero.id].caster else None
    count = guile(s, cards, hero) + bool(dice.disarm_fails_on(s, cards, hero))
    return count, SUCCESS if find.lock == "simple" else (6,)


def acts(c: Choices) -> Iterator[Act]:
    if not bars_search(c):
        yield Act("guile")
    for find in c.s.finds.values():
        if find.piece != c.tile.id or bars_handling(c):
            continue
        if picking(c.s, c.cards, c.hero, find):
            yield Act("unlock", find.id)
        keys = (key for key, item in dice.gear(c.s, c.cards, c.hero).items() if item.master_key)
        yield from (Act("unlock", find.id, key) for key in keys)
        if find.trap and dice.disarm_fails_on(c.s, c.cards, c.hero):
            yield Act("defuse", find.id)
