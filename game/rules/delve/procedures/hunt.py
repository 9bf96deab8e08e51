"""HQ-7 and RQ-35..37: monsters choose a hero, chase him and attack."""

from dataclasses import replace
from itertools import chain

from game.board.facts import Moved
from game.board.grid import Square
from game.board.state import Figure
from game.board.ways import FAR, standing, ways
from game.rules.delve import dice
from game.rules.delve.facts import Targeted, TurnBegan
from game.rules.delve.procedures import arrivals, casters, combat, pace
from game.rules.delve.procedures.table import Table
from game.rules.delve.reach import Path
from game.rules.delve.state import Delve


async def activate(t: Table, key: str) -> None:
    s = t.state
    if key in s.kits:
        await _turn_coat(t, key)
    elif await pace.begin_turn(t, key):
        profile = s.profiles[key]
        if s.holds_spells(key):
            await _cast_or_close(t, s.figures[key])
        else:
            await _hunt(t, s.figures[key], profile.move, profile.attack, profile.shoots)
        pace.end_turn(t, key)


async def _turn_coat(t: Table, key: str) -> None:
    """HQ-23: a commanded hero takes a monster's turn, with his own move and best weapons."""
    s, hero = t.state, t.state.figures[key]
    t.emit(TurnBegan(key, rule="HQ-23"))
    if dice.turncoat(t.cards, hero) and not dice.helpless(t.cards, hero):
        weapons = dice.weapons(s, t.cards, hero).values()
        melee = max((weapon.attack for weapon in weapons if not weapon.shoots), default=0)
        shoots = max((weapon.attack for weapon in weapons if weapon.shoots), default=0)
        await _hunt(t, hero, await pace.steps_for(t, key), melee, shoots)
    pace.end_turn(t, key)


async def _cast_or_close(t: Table, caster: Figure) -> None:
    """RQ-41. It goes no nearer than it must."""
    s, w = t.state, ways(t.state)
    if not casters.exposed(s, caster):
        paths, steps = _paths(s, caster, s.profiles[caster.id].move), w.spread(h.square for h in s.party())
        post = next((square for square in paths if casters.exposed(s, replace(caster, square=square))), None)
        if path := paths[post or min(paths, key=lambda square: steps.get(square, FAR))]:
            t.emit(Moved(caster.id, path, rule="RQ-41"))
    if casters.exposed(s, s.figures[caster.id]):
        await casters.conjure(t, caster.id)


async def _hunt(t: Table, monster: Figure, move: int, attack: int, shoots: int) -> None:
    s, w = t.state, ways(t.state)
    party = [hero for hero in s.party() if hero.id != monster.id]
    party = [hero for hero in party if dice.open_to(t.cards, hero, ranged=bool(shoots))]
    steps = {hero.id: w.distances(hero.square).get(monster.square, FAR) for hero in party}
    if not (quarry := [hero for hero in party if steps[hero.id] < FAR]):
        return
    paths = _paths(s, monster, move)
    bordering = set(chain.from_iterable(map(w.__getitem__, paths)))
    others = standing(s) if shoots else {}
    others.pop(monster.square, None)

    def post(hero: Figure) -> Square | None:
        """The nearest square from which it can attack him."""
        if not (shoots or hero.square in bordering):
            return None
        for square in paths:
            if hero.square in w[square] or (shoots and w.sees(square, hero.square, others)):
                return square
        return None

    target, tied = await _closest(t, quarry, steps)
    fact = Targeted(monster.id, target.id, steps[target.id], "tie" if tied else "closest", rule="RQ-36")
    if not post(target) and (in_reach := [hero for hero in quarry if post(hero)]):
        target, _ = await _closest(t, in_reach, steps)
        fact = Targeted(monster.id, target.id, steps[target.id], "in-reach", rule="RQ-37")
    t.emit(fact)

    attack_from, to_target = post(target), w.distances(target.square)
    square = attack_from or min(paths, key=to_target.__getitem__)
    if paths[square]:
        t.emit(Moved(monster.id, paths[square], rule="HQ-7"))
    if attack_from:
        ranged = target.square not in w[square] or not dice.open_to(t.cards, target, ranged=False)
        await combat.monster_attack(t, monster.id, target.id, shoots if ranged else attack, ranged=ranged)


async def _closest(t: Table, heroes: list[Figure], steps: dict[str, int]) -> tuple[Figure, bool]:
    """The closest of them, and whether dice had to decide it."""
    least = min(steps[hero.id] for hero in heroes)
    tied = [hero for hero in heroes if steps[hero.id] == least]
    return await t.highest("target", tied, rule="RQ-36"), len(tied) > 1


def _paths(s: Delve, monster: Figure, move: int) -> dict[Square, Path]:
    """Where it can stop, nearest first. It passes monsters but not heroes."""
    w, heroes = ways(s), {hero.square for hero in s.party()}
    paths: dict[Square, Path] = {monster.square: ()}
    todo = [monster.square]
    for square in todo:
        if len(path := paths[square]) >= move:
            break
        for near in w[square]:
            if near not in paths and near not in heroes and not w.floor[near].hidden:
                paths[near] = (*path, near)
                todo.append(near)
    for square in (paths.keys() & standing(s).keys()) - {monster.square}:
        del paths[square]
    return paths


async def wander(t: Table, key: str) -> None:
    """A wandering monster comes for the hero who drew its attention."""
    fixed = t.quest.wandering if t.options.wandering == "quest" else None
    kinds, group = ((fixed,), "") if fixed else await arrivals.draw_card(t)
    await pounce(t, key, arrivals.beset(t, kinds, group, t.state.figures[key].square, rule="RQ-35"))


async def pounce(t: Table, key: str, come: list[Figure]) -> None:
    """Those that have landed beside a hero attack him."""
    s = t.state
    if not t.fights:
        return
    for monster in come:
        if s.profiles[monster.id].caster:  # It fights only when out of spells (RQ-41).
            continue
        hero = s.figures.get(key) if monster.id in s.figures else None
        if hero and monster.square in ways(s)[hero.square] and dice.open_to(t.cards, hero, ranged=False):
            await combat.monster_attack(t, monster.id, key, s.profiles[monster.id].attack)
