"""What is said about obstacles, and about those whom they hold."""

from fractions import Fraction

from game.board.state import Figure, Piece, Prop
from game.board.ways import floor
from game.content.schema import Pack
from game.render import art
from game.rules.delve.choices import Act, Acts
from game.rules.delve.events import choices
from game.rules.delve.perils import routes
from game.rules.delve.state import ARENA, Delve
from game.rules.telling import plural
from game.ui.canvas import Tip
from game.ui.odds import percent

ICONS = {
    "unbar": "key",
    "pick": "lock",
    "force": "strength",
    "dig": "dig",
    "descend": "climb-down",
    "free": "hand",
    "try": "star",
    "escape": "flee",
}
ESCAPE = (
    "He leaves alone, and for good. A roll of 1 is death (16.7%); 2 costs all that he found here (16.7%); "
    "3 or 4 costs half his gold (33.3%); and on 5 or 6 he loses nothing (33.3%)."
)
_UNTYPED = (
    "The lantern shows what lies beyond, once its bearer ends a round beside it. Half lead to a way out."
)
_ABOUT = {
    "portcullis": "Its key, a Tool Kit or the Genie raises it.",
    "locked-door": "Its key, a Tool Kit or the Genie opens it.",
    "magic-door": "Only a magic key or the Genie opens it.",
    "braced-door": f"It gives if a die and two heroes' Strength add up to {choices.BRACED}, or to any 6.",
    "secret-door": _UNTYPED,
    "far-door": _UNTYPED,
}
_TILES = {
    ARENA: "It lies far below. Only a rope, flight or a secret door leads out.",
    "lair": "Three Monster cards guard it. There is a reward for clearing it.",
    "vault": "It holds one treasure, and whoever enters may draw an event.",
}
_OWN = {
    "rope": "use the rope",
    "strength": "heave",
    "blade": "struggle",
    "seek": "search",
    "escape": "escape",
}


def falls(s: Delve, marker: Prop) -> str:
    obstacle = s.obstacles.get(marker.id)
    return f"at the end of {'the next' if obstacle and obstacle.round > s.turn.round else 'this'} round"


def crush(s: Delve) -> str:
    level = s.perils.level
    rest = f" Otherwise each takes {level}d6 wounds, less Toughness and armour." if level < 6 else ""
    return f"{percent(Fraction(level, 6))} that everyone under it dies.{rest}"


def of_prop(s: Delve, cards: Pack, prop: Prop, size: int) -> Tip | None:
    obstacle, kind = s.obstacles.get(prop.id), prop.kind
    hold = next((hold for hold in s.holds.values() if hold.prop == prop.id), None)
    picture = art.emblem(f"props/{'door' if kind == 'far-door' else prop.look or kind}", prop.name, size)
    if kind == "cave-in":
        return Tip("Cave-in", [f"The roof falls {falls(s, prop)}."], crush(s), picture)
    if kind == "rubble" and obstacle:
        told = (
            f"{obstacle.rubble} left to dig, by two heroes at most. A turn clears {choices.BY_HAND} by hand, "
            f"a die + Strength with a tool, or Strength + {choices.BY_PICK} for a dwarf with his pick."
        )
    elif kind == routes.EXIT and obstacle:
        told = f"A grating, which gives on a {choices.DAYLIGHT} or 6. Forced, it is a way out."
    elif kind == routes.EXIT:
        told = "Once gathered here, the party can leave, or come back in by the entrance."
    elif obstacle and obstacle.below:
        told = "With a rope, a hero can go down to help whoever is on its floor."
    else:
        held = cards.conditions.get(hold.condition) if hold else None
        told = held.text if held else _ABOUT.get(kind, "")
    return Tip(prop.name, [told], picture=picture) if told else None


def of_tile(s: Delve, cards: Pack, tile: Piece, size: int) -> Tip | None:
    for _, prop in routes.obstacles(s):
        if prop.kind == "cave-in" and floor(s)[prop.squares[0]] is tile:
            return of_prop(s, cards, prop, size)
    fresh = not s.marked("visited", tile.id)
    if fresh and s.marked("quiet", tile.id):
        return Tip(tile.name, ["It seems empty. The first round that ends with a hero in it draws an event."])
    if fresh and s.marked("collapsed", tile.id):
        return Tip(tile.name, ["The roof is cracked. An event here may bring a block down."])
    if tile.kind == ARENA or tile.id in s.unentered or tile.id in s.lairs:
        return Tip(tile.name, [_TILES[tile.kind]]) if tile.kind in _TILES else None
    return None


def deed(s: Delve, cards: Pack, act: Act, doer: str) -> str:
    """What an act is called, without a capital."""
    name = s.props[act.target].name.lower() if act.target in s.props else ""
    card = cards.items.get(act.using) or cards.spells.get(act.using)
    match act.verb:
        case "unbar":
            return f"open the {name} with {f'the {card.name}' if card else 'its key'}"
        case "pick":
            return f"pick the lock of the {name}"
        case "force":
            return f"force the {'grating' if name == routes.EXIT else name}"
        case "dig":
            return f"dig with the {card.name}" if card else "dig by hand"
        case "descend":
            return "go down on the rope"
        case "try" if step := cards.conditions[act.target].action:
            return step.label[0].lower() + step.label[1:]
        case "free":
            whom = "himself" if act.target == doer else s.figures[act.target].name
            means = {
                "rope": "get {} out with the rope",
                "blade": "cut {} free",
                "strength": "heave the block off {}",
            }
            return means[cards.conditions[act.using].freed_by].format(whom)
    return "make an Escape roll"


def progress(s: Delve, hero: Figure, condition: str) -> str:
    """How far a lasting effect has run, where that is counted."""
    hold = s.holds.get(f"{hero.id}/{condition}") or s.holds.get(f"/{condition}")
    if hold and hold.counters:
        chance = percent(Fraction(1, hold.counters))
        return f"{plural(hold.counters, 'counter')} in the cup: {chance} that the next is the skull."
    return f"{hold.effort} of {choices.HEAVED} so far." if hold and hold.effort else ""


def plight(s: Delve, cards: Pack, acts: Acts) -> str:
    """What is pressing on the active hero, and what he can do about it."""
    hero = s.figures[s.turn.actor]
    if holding := routes.holding(s, cards, hero.id):
        able = ["fight"] if acts["attack"] else []
        able += [deed(s, cards, act, hero.id) for act in acts["try"]]
        able += [_OWN[held.freed_by] for _, held in holding if held.freed_by and acts.on("free", hero.id)]
        able += [_OWN[verb] for verb in ("seek", "escape") if acts[verb]]
        can = f"He can {', '.join(able[:3])} or wait." if able else "He can only wait: end his turn."
        return f"{hero.name}: {holding[0][1].name}. {can}"
    if hero.square in routes.doomed(s):
        return f"{hero.name}, {plural(s.turn.steps, 'step')}: get off the red squares before the roof falls."
    return ""
