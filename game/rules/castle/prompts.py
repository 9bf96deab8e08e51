"""Every prompt and each of its options, in words."""

from collections.abc import Sequence
from fractions import Fraction

from game.board.grid import SIDES
from game.content.castle import Cell
from game.content.schema import Pack
from game.content.shapes import COMPASS
from game.engine.prompt import Option, Prompt
from game.rules.castle import layout, odds, offers, sheets, words
from game.rules.castle.moves import Act
from game.rules.castle.offers import Advice
from game.rules.castle.state import Castle
from game.rules.telling import plural

_NO_FIGHT = {"attack": "It flees", "wait": "It flees", "escape": "You get away"}
_WAITING = {
    "amulet": "{who} finds an amulet.",
    "barrier": "A {subject} bars {who}'s way.",
    "berserk": "The fight begins. Does {who} go berserk?",
    "control": "Which way does the room open for {who}?",
    "corpse": "{who} finds a corpse.",
    "crypt": "{who} finds a crypt.",
    "finding": "Choose the card that {who} finds.",
    "flee": "The dragon is awake! {who} must flee.",
    "fortune": "{who} may reroll.",
    "helm": "Does {who} use the Helm of Terror?",
    "hover": "{who} floats above a Pit.",
    "keep": "Choose a treasure for {who} to keep.",
    "monster": "{who} meets the {foe}.",
    "ring": "Choose a ring for {who}. It can be used once.",
    "rope": "{who} is slipping!",
    "round": "{who} fights the {foe}.",
    "secret": "{who} finds a secret way.",
    "shaping": "{who} may swap this tile.",
    "shoot": "{who} may shoot at the {foe}.",
    "side": "Which side does {who} come out on?",
    "spider": "A Spider has {who}.",
    "stairs-way": "Which way do the stairs lead?",
    "sustain": "Does {who} keep the spell up?",
    "throw": "{who} may throw a dagger at the {foe}.",
    "tower": "Which corner Tower does {who} start in?",
    "warning": "{who}'s ring warns of a trap.",
}
_STAGES = {"extra": "{who} may move again.", "after": "{who} may do one thing more, or end the turn."}

# What yes does, and what no does.
_QUESTIONS = {
    "amulet": (
        Advice("Wear it", "items/amulet", "It is worth 200 gold, but may be cursed and cannot come off."),
        Advice("Leave it", "close", "Go without it."),
    ),
    "berserk": (
        Advice("Go berserk", "swords", "Deal double damage. You may run wild, and calming down costs LP."),
        Advice("Stay calm", "close", "Fight as usual."),
    ),
    "corpse": (
        Advice("Search it", "search", "Draw a Corpse card: perhaps a Rope or gold, perhaps a scorpion."),
        Advice("Leave it", "close", "There will be no second chance."),
    ),
    "crypt": (
        Advice("Open it", "search", "Draw a Crypt card: perhaps gold or a Potion, perhaps a trap."),
        Advice("Leave it", "close", "There will be no second chance."),
    ),
    "helm": (
        Advice("Use the Helm", "items/helmet", "Costs 1 LP. A further chance that it flees."),
        Advice("Do not", "close", "Turn the Monster card as usual."),
    ),
    "hover": (
        Advice("Float down", "climb-down", "Go on down into the Pit, unharmed."),
        Advice("Go back", "climb-up", "Stay on the level above. Your turn ends."),
    ),
    "rope": (
        Advice("Give up Rope", "items/rope", "Lose the Rope, and the climb succeeds."),
        Advice("Fall", "warning", "Keep the Rope, and fall. A fall into a Pit or from a Chasm kills."),
    ),
    "shoot": (
        Advice("Shoot", "items/arrows", "A d6: 1-2 miss, 3 deals 1, 4 deals 2, 5-6 kills.", Fraction(2, 3)),
        Advice("Hold", "close", "Save it for later."),
    ),
    "sustain": (
        Advice("Keep it up", "spell", "Pay 1 LP for another turn of it."),
        Advice("Let it end", "close", "The spell ends."),
    ),
    "throw": (
        Advice("Throw dagger", "items/dagger", "A hit deals 1 to 6 LP. A miss costs you 1.", Fraction(2, 3)),
        Advice("Hold", "close", "Turn the Monster card. With no dagger in hand you fight unarmed."),
    ),
    "warning": (
        Advice("Use ring", "items/ring-warning", "Use up the ring to cancel the trap."),
        Advice("Risk it", "close", "Keep the ring, and face the trap."),
    ),
}


def waiting_for(view: Castle, prompt: Prompt, cards: Pack) -> str:
    hero = view.anyone(prompt.actor) if prompt.actor in view.kits else cards.castle_heroes[prompt.actor]
    phrase = _STAGES.get(view.turn.stage, "{who}'s turn.") if prompt.kind == "turn" else _WAITING[prompt.kind]
    if prompt.kind == "monster" and not prompt.find("escape"):
        berserk = view.under(prompt.actor, "berserk")
        phrase += " A berserker never retreats." if berserk else " The way back is barred."
    return phrase.format(who=hero.name, subject=prompt.subject, foe=view.encounter and view.encounter.name)


def _times(count: int, among: int) -> str:
    return f"{plural(count, 'time')} in {among}"


def _reading(cells: Sequence[Cell], declared: str) -> str:
    """What the Monster cards, which are shuffled for each meeting, may do (DQ-34)."""
    fights = [body for cell in cells if (body := getattr(cell, declared))]
    hurts = sum(cell.damage != "0" for cell in cells) if declared == "escape" else 0
    said = f"{_NO_FIGHT[declared]} {_times(len(cells) - len(fights), len(cells))}."
    if fights:
        least, most = min(fights), max(fights)
        said += f" Else it fights, with {least if least == most else f'{least} to {most}'} LP."
    return f"{said} Either way, it hits you first {_times(hurts, len(cells))}." if hurts else said


def _of_act(view: Castle, cards: Pack, prompt: Prompt, act: Act) -> Advice:
    if prompt.kind == "barrier" and act.verb != "ring":
        return _at_barrier(view, cards, prompt, act)
    if prompt.kind == "spider" and act.verb == "fight":
        return Advice("Fight", "swords", "Kill it on a d6 of 1-2, or lose 1 LP.", Fraction(1, 3))
    advice, met = offers.of_act(view, cards, prompt.actor, act), view.encounter
    if met and met.monster in cards.castle_monsters and not met.max_body and act.id in _NO_FIGHT:
        return advice._replace(about=_reading(cards.castle_monsters[met.monster].cells, act.id))
    if prompt.kind == "flee" and advice.chance is not None:
        return advice._replace(about="Flee this way. Failing its door or gate costs another d12 LP.")
    return advice


def describe(view: Castle, cards: Pack, prompt: Prompt, option: Option) -> Advice:
    hero, value = prompt.actor, option.value
    if isinstance(value, Act):
        return _of_act(view, cards, prompt, value)
    match prompt.kind:
        case "tower":
            return Advice(option.id.capitalize(), "leave", f"Start in the {option.id} Tower.", to=value)
        case "ring":
            ring = cards.castle_rings[option.id]
            return Advice(ring.name.removeprefix("Ring of "), f"items/ring-{ring.power}", ring.text)
        case "finding":
            card = cards.castle_cards[option.id]
            return Advice(card.name, card.art, card.text)
        case "keep":
            art, name, text, _ = sheets.treasure(cards, option.id)
            return Advice(name, art, text)
        case "control":
            to = view.figures[hero].square.beside(value)
            about = f"Turn the room to open {option.id}."
            return Advice(
                option.id.title(), f"arrow-{option.id}", about, to=to if layout.exists(view, to) else None
            )
        case "side":
            return Advice(
                f"{option.id.title()} side", f"arrow-{option.id}", f"Stand on its {option.id} side."
            )
        case "stairs-way":
            return Advice(option.id.title(), f"climb-{option.id}", f"The stairs lead {option.id}.")
        case "fortune":
            return _reroll(*value)
        case "shaping" if value[0]:
            return Advice(
                "Swap it", "items/ring-shaping", "Use up the ring to draw another tile, which must stay."
            )
        case "shaping":
            piece = value[1]
            exits = [COMPASS[side] for side in SIDES if piece.edge(side) != "wall"]
            return Advice("Keep it", "check", f"Lay the {piece.name}, which leads {' and '.join(exits)}.")
    yes, no = _QUESTIONS[prompt.kind]
    if prompt.kind == "shoot" and view.can(hero, "shuriken"):
        yes = yes._replace(icon="items/shuriken")
    return yes if value[0] else no


def _reroll(yes: bool, roll: odds.Reroll) -> Advice:
    if not yes:
        what = words.ROLLS.get(roll.purpose, roll.purpose)
        return Advice(f"Keep the {roll.value}", "check", f"Keep the ring, and this roll for {what}.")
    about = f"Use up the ring to roll the d{roll.sides} again. The new roll stands."
    return Advice("Reroll", "items/ring-fortune", about, roll.chance)


def _at_barrier(s: Castle, cards: Pack, prompt: Prompt, act: Act) -> Advice:
    if act.verb == "spell":
        return Advice("Fireball", "spell", "Costs 3 LP, this turn and your next. Break it, and then pass.")
    if prompt.subject == "door":
        return Advice("Try the door", "door", "Draw a Door card.", odds.doors(s, cards, prompt.actor, 1))
    chance = odds.check(s, prompt.actor, "strength")
    return Advice("Use strength", "strength", "Make a Strength check.", chance)
