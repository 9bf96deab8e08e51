"""EV-5: the monsters that events bring."""

from game.board.grid import Square
from game.board.state import Figure
from game.content.effects import Step
from game.engine import piles
from game.rules.delve import layout
from game.rules.delve.decks import single
from game.rules.delve.events.scene import Scene
from game.rules.delve.procedures import arrivals, hunt, setup, wounds
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import MONSTER_DECK

MOST_AT_ONCE = 12
CROWD = 60  # Figures on the board, beyond which events name no more monsters.


async def mob(t: Table, square: Square, cards: int, *, rule: str) -> list[Figure]:
    come: list[Figure] = []
    for _ in range(cards):
        kinds, group = await arrivals.draw_card(t)
        come += arrivals.beset(t, kinds, group, square, rule=rule)
    return come


def named(t: Table, kind: str, square: Square, group: str = "", *, rule: str) -> list[Figure]:
    """It needs no figure, and counts toward no goal."""
    if len(t.state.figures) < CROWD and (free := layout.nearest_free(t.state, square)):
        return [arrivals.appear(t, kind, group, free, rule, stray=True)]
    arrivals.release_card(t, group)
    return []


def _has_single(t: Table) -> bool:
    return any(single(t.cards, card, casters=False) for card in piles.possible(t.state, MONSTER_DECK))


async def bring(t: Table, scene: Scene, key: str, step: Step) -> None:
    s, square, rule = t.state, scene.where(t.state, key), scene.rule
    scene.come += await mob(t, square, step.mobs, rule=rule)
    if step.monster:
        count = await wounds.amount(t, step.count or "1", "how-many", "", rule=rule)
        for _ in range(min(MOST_AT_ONCE, count)):
            scene.come += named(t, step.monster, square, rule=rule)
    if step.toughest and _has_single(t):
        kind, group = await setup.toughest_of(t, step.toughest)
        scene.come += named(t, kind, square, group, rule=rule)
    if step.doubles and (room := s.pieces.get(scene.room)):
        inside = (s.profiles[m.id].group for m in layout.monsters_on(s, room) if not m.boss)
        for _ in set(inside) - {""}:
            await arrivals.bring(t, room)
    if step.ambush:
        await hunt.pounce(t, key, scene.come)
        scene.come.clear()
