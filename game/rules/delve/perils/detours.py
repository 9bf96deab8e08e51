"""The obvious thing to do about cave-ins, pits, barriers and dead ends: an act, or squares to make for."""

from game.board.grid import Square
from game.board.state import Prop
from game.board.ways import FAR, ways
from game.content.schema import Pack
from game.rules.delve import dice, layout
from game.rules.delve.choices import END, Act, Acts, Choices
from game.rules.delve.events import choices as events
from game.rules.delve.perils import routes
from game.rules.delve.secrets import choices as secrets
from game.rules.delve.state import Delve

Detour = Act | list[Square] | None
LONG_ODDS = 3  # The dungeon level from which an Escape roll is a better bet than a falling roof.


def urgent(s: Delve, cards: Pack, acts: Acts) -> Act | None:
    """What comes even before a fight."""
    if not (s.obstacles or s.holds):
        return None
    hero, doomed = s.figures[s.turn.actor], routes.doomed(s)
    if hero.square in doomed and (dash := _dash(s, acts, doomed)):
        return dash
    if acts["escape"]:
        c = Choices(s, cards)
        if events.hopeless(c) or (s.perils.level >= LONG_ODDS and events.cornered(c)):
            return acts["escape"][0]
    if dice.rooted(cards, hero) and (hero.square in doomed or not acts["attack"]):
        return _get_free(s, cards, acts)
    return None


def _dash(s: Delve, acts: Acts, doomed: set[Square]) -> Act | None:
    """The move out from under a falling roof, or the nearest to it: toward home, and not into a hazard."""
    out = ways(s).spread(near for square in doomed for near in ways(s)[square] if near not in doomed)
    home, hazards = ways(s).spread(layout.doorway(s)), layout.hazards(s)

    def from_safety(square: Square) -> int:
        return out.get(square, FAR) + 1 if square in doomed else 0

    def peril(act: Act) -> tuple[int, bool, int]:
        end = act.path[-1]
        return from_safety(end), end in hazards, home.get(end, FAR)

    now = from_safety(s.figures[s.turn.actor].square)
    return min((act for act in acts["move"] if from_safety(act.path[-1]) < now), key=peril, default=None)


def _get_free(s: Delve, cards: Pack, acts: Acts) -> Act | None:
    key = s.turn.actor
    holding = {hold.condition for hold, _ in routes.holding(s, cards, key)}
    own = [act for act in acts["free"] if act.target == key] + [a for a in acts["try"] if a.target in holding]
    return next(iter(own or (acts["seek"] if routes.sunk(s, cards, key) else ())), None)


def duty(s: Delve, cards: Pack, acts: Acts) -> Detour:
    """With no foe about: nobody is left behind, and what a key will open is opened."""
    if not (s.obstacles or s.holds):
        return None
    hero = s.figures[s.turn.actor]
    if routes.holding(s, cards, hero.id):
        return _get_free(s, cards, acts) or next(iter(acts["free"]), END)
    keyed = [act for act in acts["unbar"] if act.using in cards.items]
    if act := next(iter(acts["free"] + keyed), None):
        return act
    steps = ways(s).distances(hero.square)
    for friend in s.heroes():
        for hold, held in routes.holding(s, cards, friend.id):
            if held.freed_by and hold.square in steps:
                near = [square for square in ways(s).touching(hold.square) if square in steps]
                return END if hero.square in near else near
    return None


def way_round(s: Delve, cards: Pack, acts: Acts) -> Detour:
    """With nothing in reach left to find. None if the party lacks nothing, or can only go home."""
    hero, w = s.figures[s.turn.actor], ways(s)
    if routes.doomed(s):
        return END
    if not routes.lack(s, hero):
        return None
    steps = w.distances(hero.square)

    def posts(prop: Prop) -> list[Square]:
        return [square for square in routes.beside(s, prop) if square in steps]

    jobs = {
        prop.id: squares
        for _, prop in routes.obstacles(s)
        if events.workable(s, cards, prop) and (prop.kind != routes.EXIT or not routes.can_leave(s, hero))
        if (squares := posts(prop))
    }
    if work := [act for verb in ("dig", "force", "pick") for act in acts[verb] if act.target in jobs]:
        return max(work, key=lambda act: events.digs_steadily(s, cards, hero, act.using))
    if jobs:
        return [square for squares in jobs.values() for square in squares]
    if spells := [act for act in acts["unbar"] if posts(s.props[act.target])]:
        return spells[0]
    doors = [square for prop in secrets.untyped(s) for square in posts(prop)]
    if doors and routes.lantern(s).id == hero.id:
        return doors
    if acts["seek"]:
        return acts["seek"][0]
    if sections := secrets.reachable(s, hero):
        fresh = (tile for tile in sections if not secrets.used_up(s, tile.id, hero.id))
        return [square for tile in fresh for square in tile.squares if square in steps] or END
    return acts["escape"][0] if acts["escape"] and not routes.can_leave(s, hero) else None
