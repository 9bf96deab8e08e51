"""What the party does by itself about cave-ins, pits, barriers and dead ends."""

from game.content.schema import Pack
from game.rules.delve import goal, guide, layout
from game.rules.delve.choices import END, Act, Acts
from game.rules.delve.perils import detours, routes
from game.rules.delve.secrets import choices as secrets
from game.rules.delve.state import Delve


def fighting(s: Delve) -> bool:
    """Monsters that are shut away are no fight, nor are those that have yet to come on."""
    return bool(s.monsters()) and goal.fighting(s)


def flight(s: Delve, cards: Pack, acts: Acts) -> Act | None:
    """Out from under a roof, or out of what holds him. An Escape roll is never made for him."""
    act = detours.urgent(s, cards, acts)
    return act if act and act.verb != "escape" else None


def duty(s: Delve, cards: Pack, acts: Acts) -> Act | None:
    """To a friend who is held. Nobody jumps a pit for it, as the friend can try for himself."""
    act = None if s.kits[s.turn.actor].employer else guide.duty(s, cards, acts)
    return END if act and not layout.hazards(s).keys().isdisjoint(act.path) else act


def next_step(s: Delve, cards: Pack, acts: Acts) -> Act | None:
    """The obvious act, if something holds or hinders the party."""
    if not s.perils.on or s.kits[s.turn.actor].employer:
        return None
    if act := detours.urgent(s, cards, acts) or duty(s, cards, acts):
        return act
    if guide.errands(s) or not detours.way_round(s, cards, acts):
        return None
    staying = Acts(())
    staying |= {verb: listed for verb, listed in acts.items() if verb not in ("leave", "give-up")}
    return guide.press_on(s, cards, staying)


def unfinished(s: Delve, key: str) -> bool:
    """Whether a prop is still in the way, or still waits for the lantern."""
    return key in s.obstacles or any(door.id == key for door in secrets.untyped(s))


def searchers(s: Delve, cards: Pack, tile: str) -> list[str]:
    """Those who may yet search a section, or whose search of it is still to be rolled."""
    free = (hero.id for hero in s.heroes() if not routes.holding(s, cards, hero.id))
    return [hero for hero in free if not secrets.used_up(s, tile, hero)]


def comb(s: Delve, acts: Acts, tile: str) -> Act:
    squares = s.pieces[tile].squares
    if s.figures[s.turn.actor].square in squares:
        return next(iter(acts["seek"]), END)
    return guide.toward(s, acts, guide.safe_steps(s, layout.free(s, squares))) or END
