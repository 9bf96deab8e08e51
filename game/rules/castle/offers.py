"""A hero's moves and actions in words, with their odds, and why others are barred."""

from fractions import Fraction
from typing import NamedTuple

from game.board.grid import Square
from game.content.schema import Pack
from game.content.shapes import COMPASS
from game.rules.castle import layout, moves, odds
from game.rules.castle.moves import Act
from game.rules.castle.state import Castle


class Advice(NamedTuple):
    label: str
    icon: str  # An icon's name, or a picture's path.
    about: str
    chance: Fraction | None = None  # That its checks, doors and gates all pass. None if it has none.
    to: Square | None = None  # The square to click for it.


_SPELLS = {
    "dark-force": ("Dark Force", "Once a game, heal {tag} LP. It does not use your turn."),
    "eyes-of-doom": ("Eyes of Doom", "Costs 1 LP. Attack; it flees if a 10-sided die beats its LP."),
    "fireball": ("Fireball", "Costs 3 LP. Kill it outright."),
    "invisibility": ("Invisibility", "Costs 2 LP, then 1 a turn. Monsters cannot see you."),
    "stasis": ("Stasis", "Costs 1 LP. An extra turn, in which creatures, traps and the dragon do nothing."),
    "warp-door": (
        "Warp Door",
        "Costs 5 LP and your turn. Roll a d6: 1-3 you are out of the castle, 6 you die.",
    ),
}
# By option id.
_PLAIN = {
    "attack": ("Attack", "swords", "It may flee; otherwise you fight to the death."),
    "blow": ("Blow", "swords", "Beats Slash, as a heavy hit. Loses to Leap."),
    "drink": ("Drink Potion", "potion", "It may heal, harm or kill. It does not use your turn."),
    "fight": ("Fight", "swords", "Roll for one exchange of blows: you, it or both will lose LP."),
    "leap": ("Leap", "jump", "Beats Blow. Loses to Slash."),
    "read": ("Read Book", "items/book", "A d6: 1-2 you die, 3-4 you heal fully, 5-6 you go to a Tower."),
    "resign": ("Resign", "close", "Give up. This hero dies."),
    "rest": ("Rest", "body", "Spend the turn to heal 1 LP."),
    "ring:blinding": ("Blind it", "items/ring-blinding", "Use up the ring to defeat it at once."),
    "ring:healing": ("Heal", "items/ring-healing", "Use up the ring and your turn to heal 5 LP."),
    "ring:opening": ("Use ring", "items/ring-opening", "Use up the ring to pass with no card or check."),
    "search": ("Search", "search", "Draw a Search card: perhaps a secret way or gold, perhaps a trap."),
    "search:finding": (
        "Search with ring",
        "items/ring-finding",
        "Use up the ring: draw four cards, choose one.",
    ),
    "search:twice": ("Search twice", "search", "Draw two Search cards. Both take effect."),
    "slash": ("Slash", "attack", "Beats Leap. Loses to Blow."),
    "stay": ("Stay", "wait", "Stay here. The secret way is lost."),
    "throw": ("Throw dagger", "items/dagger", "A hit deals 1 to 6 LP. A miss costs you 1."),
    "wait": ("Wait", "wait", "Stand your ground. It may go away; otherwise you fight to the death."),
}
_BARRED = {
    "berserk": "A berserk hero cannot climb.",
    "chamber": "There is no climbing in the Treasure Chamber.",
    "dark": "It is too dark to climb.",
    "far-side": "That way lies on the other side of the gap.",
    "no-footing": "There is no footing there on this side.",
    "no-opening": "No stairs or opening lead there.",
    "occupied": "Another hero is there.",
    "tangled": "There is no climbing up from a Web, or up from or into a Cave-In.",
    "wall": "A wall is in the way.",
}


def _destination(s: Castle, act: Act) -> str:
    piece = act.to and layout.tiles(s).get(act.to)
    return f"the {piece.name}" if piece else "the unknown"


def _hindrances(s: Castle, hero: str, act: Act) -> str:
    found = []
    if stat := moves.hold(s, hero, act.to):
        found.append(f"{'an' if stat == 'agility' else 'a'} {stat.title()} check to get free")
    barriers = moves.barriers(s, hero, act)
    if "portcullis" in barriers:
        found.append("a Strength check for the portcullis")
    if doors := barriers.count("door"):
        found.append("a Door card" if doors == 1 else "two Door cards")
    if not found:
        return ""
    cost = "draws a Dragon counter" if layout.tile_of(s, hero).kind == "chamber" else "ends your turn"
    return f" It takes {' and '.join(found)}; failure {cost}."


def _step(s: Castle, hero: str, act: Act) -> tuple[str, str, str]:
    if act.side is None:
        return "Feel your way", "move", "The exit is picked at random. A blocked one wastes the turn."
    way = COMPASS[act.side]
    label = f"{way}, {'top' if int(act.tag) == layout.CHAMBER[0][1] else 'bottom'}" if act.tag else way
    about = f"Go {way}{' by the secret door' if act.verb == 'secret' else ''} into {_destination(s, act)}."
    flank = layout.kind_at(s, act.to) in layout.SIDED and layout.faces(s, *act.edge)[1] == "wall"
    if flank and not s.under(hero, "levitating"):
        about += " It opens on thin air: you will fall."
    return label.capitalize(), f"arrow-{way}", about + _hindrances(s, hero, act)


def _stairs(s: Castle, hero: str, act: Act) -> tuple[str, str, str]:
    there, down = layout.kind_at(s, act.to), act.using == "down"
    about = f"Take the stairs {act.using} into {_destination(s, act)}."
    if there == "cave-in" and not down:
        about = "The Cave-In above will come down on you, for d12 less your Armour, and you will stay here."
    elif down and there in ("pit", "bridge", "chamber") and not s.under(hero, "levitating"):
        fate = "die" if there == "pit" else "fall"
        about += f" They end in mid-air: a Luck check turns you back, or you {fate}."
    return f"Stairs {act.using}", "stairs", about + _hindrances(s, hero, act)


def _climb(s: Castle, hero: str, act: Act) -> tuple[str, str, str]:
    here, there, down = layout.tile_of(s, hero).kind, layout.kind_at(s, act.to), act.using == "down"
    about = f"Climb {act.using} into {_destination(s, act)}."
    if not s.under(hero, "levitating"):
        deadly = "pit" in (here, there if down else "") or (here == "chasm" and (down or there == here))
        cost = "kills" if deadly else f"is a fall, for d{6 if down else 3} LP"
        about += f" Failing the Agility check {cost}."
        if down and odds.turns_back(s, hero, act):
            about += " There is no ledge below: a second check brings you back, or you die."
    return f"Climb {act.using}", f"climb-{act.using}", about + _hindrances(s, hero, act)


def _cross(s: Castle, hero: str, act: Act) -> tuple[str, str, str]:
    piece = layout.tile_of(s, hero)
    if act.using:
        return "Shoot Rope across", "items/rope", "Cross safely. A failed Luck check loses the arrow."
    label, cost = ("Cross", "is a fall") if piece.kind == "bridge" else ("Jump", "kills")
    about = f"Reach the other side without using your move. Failing the Agility check {cost}."
    return f"{label} the {piece.kind.title()}", "jump", about


def _loot(s: Castle, hero: str) -> Advice:
    square = s.figures[hero].square
    if s.under(hero, "stasis"):
        return Advice("Loot", "loot", "Take more treasure while time stands still.", None, square)
    about = "Take more treasure. If the dragon wakes you lose it all, and d12 LP."
    return Advice("Loot", "loot", about, odds.dragon_sleeps(s, hero), square)


def _pass(s: Castle, hero: str) -> Advice:
    if s.turn.stage != "act":
        return Advice("End turn", "end-turn", "Stay here until your next turn.")
    if s.tally(hero, "stranded"):
        return Advice("Wait", "wait", "Give Flame Bright another try at the climb.")
    return Advice("Wait", "wait", "Do nothing this turn.")


def of_act(s: Castle, cards: Pack, hero: str, act: Act) -> Advice:
    """An action of his own turn, or his answer to a monster."""
    match act.verb:
        case "go" | "secret":
            text = _step(s, hero, act)
        case "stairs" | "secret-stairs":
            text = _stairs(s, hero, act)
        case "climb":
            text = _climb(s, hero, act)
        case "cross":
            text = _cross(s, hero, act)
        case "drop":
            text = "Float down", "climb-down", f"Drop unharmed into {_destination(s, act)}. It costs no move."
        case "rise":
            text = "Float up", "climb-up", f"Rise into {_destination(s, act)}. It takes your turn."
        case "teleport":
            about = f"Use up the ring and your turn to go {act.using} into {_destination(s, act)}."
            text = f"Teleport {act.using}", "items/ring-teleportation", about
        case "escape":
            return Advice(
                "Escape", "flee", "Run back the way you came. It may wound or catch you.", to=act.to
            )
        case "leave":
            about = f"Leave the castle for good, with {s.kits[hero].gold or 'no'} gold."
            return Advice("Leave", "leave", about, to=act.to)
        case "loot":
            return _loot(s, hero)
        case "pass":
            return _pass(s, hero)
        case "spell":
            name, about = _SPELLS[act.using]
            chance = Fraction(1, 2) if act.using == "warp-door" else None
            return Advice(f"{name} {act.tag}".strip(), "spell", about.format(tag=act.tag), chance)
        case _:
            return Advice(*_PLAIN[act.id], Fraction(2, 3) if act.verb == "throw" else None, act.to)
    if act.to and s.tally(hero, "stranded") and act.verb != "cross":
        text = *text[:2], f"{text[2]} Flame Bright would be left behind."
    # A square stands for one option: the plain one, where a ring or the Rope offers another.
    floating_climb = act.verb == "climb" and s.under(hero, "levitating")
    rival = act.verb == "teleport" or act.using == "rope" or floating_climb
    return Advice(*text, odds.of_move(s, cards, hero, act), None if rival else act.to)


def barred(view: Castle) -> dict[Square, str]:
    """Why the active hero cannot go to each space beside, above or below him."""
    hero = view.turn.actor
    if hero not in view.figures:
        return {}
    reasons = {act.to: moves.obstacle(view, hero, act) for act in moves.neighbours(view, hero) if act.to}
    for _, to in moves.column(view, hero):
        stairs, climb = moves.stairs_obstacle(view, hero, to), moves.climb_obstacle(view, hero, to)
        reasons[to] = stairs and climb and (climb if stairs == "no-stairs" else stairs)
    found = {}
    for to, reason in reasons.items():
        floating = view.under(hero, "levitating") and to.level != view.figures[hero].square.level
        if reason in _BARRED:
            found[to] = _BARRED[reason]
        elif reason or floating:
            continue
        elif view.turn.stage == "after":
            found[to] = "This turn's move is spent."
        elif moves.revisits(view, to):
            found[to] = "An extra move cannot go back to a space entered this turn."
        elif moves.in_the_dark(view, hero):
            found[to] = "In the dark, the way out is picked at random."
    return found
