"""The obvious next thing to do. It answers `advance`, and steers the bots and the window's helpers."""

from collections.abc import Container, Iterable, Mapping

from game.board.grid import Square
from game.board.state import Figure, Piece
from game.board.ways import FAR, ways
from game.content.schema import Pack
from game.rules.delve import dice, goal, layout
from game.rules.delve.choices import END, Act, Acts
from game.rules.delve.perils import detours, routes
from game.rules.delve.state import SECRET_POOL, Delve

FAIR_ROLL = 5  # With fewer steps than this, a better roll may yet carry him over a hazard.


def toward(s: Delve, acts: Acts, steps: Mapping[Square, int], avoid: Container[Square] = ()) -> Act | None:
    """The move that most lessens `steps`. It walks into a hazard only if nothing else could ever get on."""
    hazards, now = layout.hazards(s), steps.get(s.figures[s.turn.actor].square, FAR)
    nearer = [act for act in acts["move"] if steps.get(act.path[-1], FAR) < now and act.path[-1] not in avoid]
    if doomed := routes.doomed(s):
        nearer = [act for act in nearer if act.path[-1] not in doomed]
    safe = [act for act in nearer if act.path[-1] not in hazards]
    if not safe and (s.turn.moving or s.turn.steps < FAIR_ROLL):
        return None
    return min(safe or nearer, key=lambda act: (steps[act.path[-1]], len(act.path)), default=None)


def safe_steps(s: Delve, goals: Iterable[Square]) -> dict[Square, int]:
    """Steps to the nearest goal: round the hazards if the active hero can, else over them."""
    goals, hazards = list(goals), layout.hazards(s)
    steps = ways(s).spread(goals, hazards)
    return steps if not hazards or s.figures[s.turn.actor].square in steps else ways(s).spread(goals)


def best_attack(s: Delve, cards: Pack, attacks: Iterable[Act]) -> Act | None:
    """A caster with spells in hand, or else the likeliest kill, and failing that the likeliest wound."""
    hero = s.figures[s.turn.actor]

    def promise(act: Act) -> tuple[bool, float, float]:
        target = s.figures[act.target]
        rolled = dice.weapon_dice(s, cards, hero, dice.weapons(s, cards, hero)[act.using], target)
        odds = dice.odds_against(s, cards, rolled, target)
        return s.holds_spells(target.id), sum(map(float, odds[target.body :])), -float(odds[0])

    return max(attacks, key=promise, default=None)


def errands(s: Delve) -> list[Square]:
    """Squares where something remains to be found, of those that the active hero can get at."""
    if not (s.obstacles and s.turn.actor):
        return _errands(s)
    steps, doomed = ways(s).distances(s.figures[s.turn.actor].square), routes.doomed(s)
    return [square for square in _errands(s) if square in steps and square not in doomed]


def _errands(s: Delve) -> list[Square]:
    doors = (door for door in layout.closed_doors(s) if (door.square, door.side) not in ways(s).barred)
    squares = [*(door.square for door in doors), *layout.open_ends(s)]
    for square in (prop.squares[0] for prop in layout.props(s) if prop.item):
        squares += ways(s)[square] if square in ways(s).blocked else [square]  # A block may fall on it.
    if wanted := goal.unclaimed(s):
        squares += [square for room in layout.rooms(s) if room.card in wanted for square in room.squares]
    stairs = layout.stairs(s)
    if stairs and goal.seeks_stairs(s) and not any(prop.item for prop in layout.props(s)):
        return list(stairs.squares)
    return [square for square in squares if square not in ways(s).blocked]


def press_on(s: Delve, cards: Pack, acts: Acts) -> Act:
    """Fight, explore, look for secret doors or head for the entrance: the first that there is call for."""
    hero = s.figures[s.turn.actor]
    if acts["leave"]:
        return acts["leave"][0]
    if act := detours.urgent(s, cards, acts) or best_attack(s, cards, acts["attack"]):
        return act
    if monsters := goal.foes(s, hero):
        return END if s.kits[hero.id].acted else _close_in(s, acts, monsters)
    if s.kits[hero.id].employer:
        return _tag_along(s, acts)
    return duty(s, cards, acts) or _at_hand(s, acts, layout.tile_of(s, hero)) or _explore(s, cards, acts)


def _close_in(s: Delve, acts: Acts, monsters: list[Figure]) -> Act:
    beside = layout.free(s, (near for monster in monsters for near in ways(s)[monster.square]))
    return _make_for(s, acts, beside or [monster.square for monster in monsters])


def _at_hand(s: Delve, acts: Acts, tile: Piece) -> Act | None:
    if here := acts["take"] or acts["open"]:
        return here[0]
    return acts.on("search", tile.id) if tile.card in goal.unclaimed(s) else None


def _explore(s: Delve, cards: Pack, acts: Acts) -> Act:
    squares = errands(s)
    if not squares and s.perils.on:
        if act := _pursue(s, acts, detours.way_round(s, cards, acts)):
            return act
    elif not squares and SECRET_POOL in s.piles and goal.seeks_rooms(s):
        if acts["secret"]:
            return acts["secret"][0]
        rooms = (room for room in layout.rooms(s) if layout.door_edges(s, room))
        squares = [square for room in rooms for square in room.squares if square not in ways(s).blocked]
    if not squares and acts["give-up"] and not s.waiting:
        return acts["give-up"][0]
    return _make_for(s, acts, squares or way_out(s))


def duty(s: Delve, cards: Pack, acts: Acts) -> Act | None:
    """What a hero with no foe about owes to a friend who is held, or to himself."""
    return _pursue(s, acts, detours.duty(s, cards, acts))


def _make_for(s: Delve, acts: Acts, goals: Iterable[Square]) -> Act:
    return toward(s, acts, safe_steps(s, goals)) or END


def _pursue(s: Delve, acts: Acts, detour: detours.Detour) -> Act | None:
    return _make_for(s, acts, detour) if isinstance(detour, list) else detour


def _tag_along(s: Delve, acts: Acts) -> Act:
    """A mercenary keeps up with the heroes, and off the squares that only they can use."""
    stairs = layout.stairs(s)
    needed = {*errands(s), *layout.thresholds(s), *routes.posts(s), *(stairs.squares if stairs else ())}
    unfit = needed | layout.hazards(s).keys()
    aside = [act for act in acts["move"] if act.path[-1] not in unfit]
    if aside and s.figures[s.turn.actor].square in needed:
        return min(aside, key=lambda act: len(act.path))
    return toward(s, acts, safe_steps(s, [leader.square for leader in s.heroes()]), needed) or END


def way_out(s: Delve) -> tuple[Square, ...]:
    """Where the party gathers when nothing is left to find."""
    stairs = goal.open_stairs(s)
    if stairs and not s.brief.retraced and (s.brief.homeward or goal.met(s)):
        return stairs.squares
    steps = ways(s).distances(routes.lantern(s).square) if s.obstacles and s.heroes() else {}
    usable = (squares for squares in routes.exits(s) if any(square in steps for square in squares))
    return next(usable, layout.entrance(s).squares)
