"""HQ-23 and RQ-41..42: a chaos caster plays its top spell."""

from game.board.grid import SIDES
from game.board.state import Figure
from game.board.ways import standing, ways
from game.content.magic import ChaosSpell
from game.rules.delve import dice, layout
from game.rules.delve.chaos_facts import Conjured
from game.rules.delve.choices import of_use
from game.rules.delve.procedures import arrivals, fugitives, hands, magic
from game.rules.delve.procedures.table import Table
from game.rules.delve.state import Delve

DIRECTIONS = (*((side,) for side in SIDES), *((side, (side + 1) % 4) for side in SIDES))


def _sharing(s: Delve, caster: Figure, figures: list[Figure]) -> list[Figure]:
    tile = layout.tile_of(s, caster)
    return [figure for figure in figures if layout.tile_of(s, figure) is tile and figure.id != caster.id]


def exposed(s: Delve, caster: Figure) -> list[Figure]:
    """Those of the party on its tile or, if there are none, in its sight."""
    others = {square for square, key in standing(s).items() if key != caster.id}
    return _sharing(s, caster, s.party()) or [
        hero for hero in s.party() if ways(s).sees(caster.square, hero.square, others)
    ]


async def conjure(t: Table, key: str) -> None:
    s, caster = t.state, t.state.figures[key]
    card = await hands.turn_top(t, caster)
    spell = t.cards.chaos_spells[card]
    if spell.escape and s.profiles[key].cornered:
        if s.holds_spells(key):
            await conjure(t, key)
        return
    # In a map-only game, whom it strikes and what it does to them are the table's business.
    targets = await _targets(t, caster, spell) if spell.effect and t.fights else []
    wasted = bool(spell.effect) and t.fights and not targets
    t.emit(Conjured(key, card, tuple(target.id for target in targets), wasted, rule="HQ-23"))
    if spell.escape:
        await fugitives.escape(t, caster)
    elif spell.summons:
        kinds = spell.summons[await t.d6("summons", key, rule="HQ-23") - 1]
        arrivals.beset(t, kinds, "", caster.square, rule="HQ-23")
    for target in targets:
        if spell.effect and target.id in s.figures:
            await magic.take_effect(t, key, target.id, spell.effect, card, "HQ-23")


async def _targets(t: Table, caster: Figure, spell: ChaosSpell) -> list[Figure]:
    s, everyone = t.state, list(t.state.figures.values())
    if spell.strikes == "hero":
        struck = [await t.highest("victim", exposed(s, caster), rule="RQ-42")]
    elif spell.strikes == "tile":
        struck = _sharing(s, caster, s.party())
    elif spell.strikes == "room":
        struck = [] if layout.tile_of(s, caster).kind == "passage" else _sharing(s, caster, everyone)
    else:
        rays = (ways(s).ray(caster.square, sides) for sides in DIRECTIONS)
        lines = ([figure for square in ray for figure in everyone if figure.square == square] for ray in rays)
        struck = max(lines, key=lambda line: (sum(figure.id in s.kits for figure in line), -len(line)))
    assert spell.effect
    struck = [figure for figure in struck if dice.open_to(t.cards, figure, ranged=True)]
    struck = [figure for figure in struck if of_use(s, t.cards, spell.effect, figure)]
    return struck if any(figure.id in s.kits for figure in struck) else []
