"""Whether the level's goal is met, and how the party may leave."""

from typing import Literal

from game.board.state import Figure, Prop
from game.board.ways import floor, ways
from game.rules.delve import layout
from game.rules.delve.state import Delve, Objective


def tasks(s: Delve) -> list[Objective]:
    """The objectives to achieve. The stairs count only when the level asks for nothing else (RQ-61)."""
    return [o for o in s.objectives.values() if o.kind != "stairs" or _only_stairs(s)]


def _only_stairs(s: Delve) -> bool:
    return not (s.brief.clear or any(o.kind != "stairs" and o.card for o in s.objectives.values()))


def achieved(s: Delve, objective: Objective) -> bool:
    if objective.kind == "boss":
        return any(s.profiles[figure].objective == objective.id for figure in s.fallen)
    if objective.kind == "item":
        held = any(objective.thing in s.kits[hero.id].items for hero in s.heroes())
        return held and s.marked("claimed", objective.id)  # A hero may have brought one like it.
    return s.marked("reached") or _on_stairs(s)


def quest_items(s: Delve) -> set[str]:
    return {objective.thing for objective in s.objectives.values() if objective.kind == "item"}


def unclaimed(s: Delve) -> set[str]:
    """The room cards whose quest item has yet to be found."""
    return {o.card for o in s.objectives.values() if o.kind == "item" and not s.marked("claimed", o.id)}


def spawners(s: Delve) -> list[tuple[Objective, Figure]]:
    """The living bosses that bring other monsters."""
    bosses = ((s.objectives.get(s.profiles[m.id].objective), m) for m in s.monsters() if m.boss)
    return [(objective, boss) for objective, boss in bosses if objective and objective.spawns]


def in_play(s: Delve) -> bool:
    """Whether any monster is alive or waiting."""
    return bool(s.waiting or s.monsters())


def foes(s: Delve, figure: Figure) -> list[Figure]:
    """The monsters that are not shut away from him."""
    monsters = s.monsters()
    if not (monsters and s.obstacles):
        return monsters
    steps = ways(s).distances(figure.square)
    return [monster for monster in monsters if monster.square in steps]


def fighting(s: Delve) -> bool:
    """Whether any monster is waiting, or can get at the party."""
    return bool(s.waiting) or any(foes(s, member) for member in s.party())


def _cleared(s: Delve) -> bool:
    alive = any(not s.profiles[monster.id].stray for monster in s.monsters())
    if alive or s.waiting or s.fugitives or layout.rooms_left(s):
        return False
    return len(layout.rooms(s)) >= s.brief.rooms


def met(s: Delve) -> bool:
    if s.brief.clear and not _cleared(s):
        return False
    if s.brief.retraced and not _all_on(s, layout.entrance(s).id):
        return False
    return all(achieved(s, objective) for objective in tasks(s))


def goes_deeper(s: Delve) -> bool:
    return s.brief.level < s.brief.levels and not s.brief.homeward


def outcome_now(s: Delve) -> Literal["won", "given-up"]:
    """How the quest would end if the party were outside this minute."""
    if not s.brief.homeward:
        return "won" if met(s) and not goes_deeper(s) else "given-up"
    return s.brief.homeward if all(achieved(s, o) for o in tasks(s) if o.kind == "item") else "given-up"


def seeks_stairs(s: Delve) -> bool:
    """Whether standing on the stairs is what is left to do."""
    return not s.brief.retraced and _only_stairs(s) and not (s.marked("reached") or _on_stairs(s))


def seeks_rooms(s: Delve) -> bool:
    """Whether a room that is still hidden might be needed."""
    return not met(s) or (goes_deeper(s) and not layout.stairs(s))


def _on_stairs(s: Delve) -> bool:
    stairs = layout.stairs(s)
    return bool(stairs and any(hero.square in stairs.squares for hero in s.heroes()))


def _all_on(s: Delve, tile: str) -> bool:
    under = floor(s)
    return all(under[hero.square].id == tile for hero in s.heroes())


def open_stairs(s: Delve) -> Prop | None:
    """The stairs, if they are a way out (SD-1) and every hero has a route to them."""
    if not (stairs := layout.stairs(s)) or not s.perils.stairs_exit:
        return None
    if s.obstacles and any(stairs.squares[0] not in ways(s).distances(hero.square) for hero in s.heroes()):
        return None
    return stairs


def ways_out(s: Delve) -> list[str]:
    """RQ-49, and the short cut of RQ-Q0. To `leave` is to go on with the goal met: down, up or out."""
    stairs, by_entrance = open_stairs(s), _all_on(s, layout.entrance(s).id)
    if not (stairs or by_entrance):
        return []
    done = met(s)
    by_stairs = stairs and ((done and not fighting(s)) or _gathered_at(s, stairs))
    if s.brief.homeward:
        at_exit = by_entrance if s.brief.retraced else by_stairs
        return ["leave" if done else "give-up"] if at_exit else []
    if not (by_entrance or by_stairs):
        return []
    if done and not goes_deeper(s):
        return ["leave"]
    return ["leave", "give-up"] if done and by_stairs else ["give-up"]


def _gathered_at(s: Delve, stairs: Prop) -> bool:
    return _on_stairs(s) and _all_on(s, floor(s)[stairs.squares[0]].id)
