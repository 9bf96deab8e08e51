"""DQ-5: how a turn begins and ends."""

from game.rules.castle.facts import TurnBegan, TurnEnded
from game.rules.castle.procedures import afflictions, chamber, companion, magic, tiles
from game.rules.castle.procedures.table import Table, up_to
from game.rules.castle.state import House, Stage


async def upkeep(t: Table, hero: str) -> Stage:
    s, raging = t.state, False
    if s.under(hero, "doomshadow") and s.turn.follows != "stasis":  # It rolled before the spell was cast.
        await afflictions.face_doom(t, hero)
    if s.under(hero, "bitten"):
        await afflictions.bleed(t, hero)
    await afflictions.wither(t, hero)
    if s.under(hero, "berserk"):
        raging = await afflictions.rage(t, hero)
    if s.under(hero, "invisible"):
        await magic.sustain(t, hero, "invisible")
    if s.tally(hero, "missed"):
        t.add(hero, "missed", -1, rule="DQ-5")
        return "over"
    if not await _get_loose(t, hero):
        return "over"
    if s.escorted(hero):
        await companion.scout(t, hero)
    return "rage" if raging else "act"


async def _get_loose(t: Table, hero: str) -> bool:
    """The escape rolls. True if he may then act."""
    s = t.state
    if s.under(hero, "in-hole"):
        if not (s.kits[hero].find("rope") or await t.check(hero, "agility", "hole", rule="DQ-29")):
            return False
        t.condition(hero, "in-hole", False, rule="DQ-29")
    if s.under(hero, "torch-out"):
        if not await t.attempt(hero, "torch", up_to(3), rule="DQ-28"):
            return False
        t.condition(hero, "torch-out", False, rule="DQ-28")
    if s.under(hero, "spider"):
        await afflictions.fight_spider(t, hero)
        return False
    return True


async def finish(t: Table, hero: str) -> None:
    """End his turn, and begin another if Stasis or a potion gives him one."""
    s = t.state
    chamber.settle(t)
    if hero not in s.figures:
        tiles.release(t)
        t.emit(TurnEnded(hero, rule="DQ-5"))
        return
    t.add(hero, "boon", -1, rule="DD-H15")
    if s.under(hero, "stasis"):
        if s.house(House.NO_CHAINED_STASIS) or not await magic.sustain(t, hero, "stasis"):
            t.condition(hero, "stasis", False, rule="DQ-54")
            tiles.release(t)
        t.emit(TurnBegan(hero, "stasis", rule="DQ-54"))
    elif s.tally(hero, "bonus"):
        t.add(hero, "bonus", -1, rule="DD-H15")
        t.emit(TurnBegan(hero, "potion", rule="DD-H15"))
    else:
        t.emit(TurnEnded(hero, rule="DQ-5"))
