"""Every fact of a Delve, in words."""

from functools import partial

from game.board import facts as board
from game.engine import facts as engine
from game.engine.facts import Fact
from game.rules.delve import facts as delve
from game.rules.delve import quest_narration
from game.rules.delve.guile import narration as guile
from game.rules.delve.perils import narration as peril_narration
from game.rules.delve.state import Delve, hand_of
from game.rules.delve.wording import Namer, a, the
from game.rules.ruleset import Names
from game.rules.telling import capitalised, tell, tell_combat_dice, tell_result
from game.rules.telling import named as named
from game.rules.telling import plural as plural

LONGEST_ENTRY = 8  # Letters of a roll that was entered by hand. A save may hold any text there.
ROLLS = {
    **quest_narration.ROLLS,
    **guile.ROLLS,
    **peril_narration.ROLLS,
    "attack-marked": "the attack's marked die",
    "defend-marked": "the defence's marked die",
    "arms": "which way gets which rooms",
    "attack": "attack",
    "break-free": "breaking free",
    "check": "the trap check",
    "defend": "defence",
    "disarm": "disarming",
    "doors": "doors",
    "furniture": "furniture",
    "heal": "healing",
    "jump": "the jump",
    "monsters": "monsters",
    "move": "movement",
    "onward": "a way onward",
    "resist": "resistance",
    "secret": "secret doors",
    "target": "the monster's choice",
    "trap": "the trap",
}
_TRIED = {  # A failure, and a success.
    "search": ("", "{who} searches {what}."),
    "check": (
        "{who} checks {what} for traps, and a monster hears him.",
        "{who} checks {what} for traps: none can surprise the party there.",
    ),
    "secret": ("{who} finds no secret door.", "{who} finds a secret door!"),
    "disarm": ("{who} fails to disarm {what}.", "{who} disarms {what}."),
    "jump": ("{who} fails to jump {what}.", "{who} jumps {what}."),
    "break-free": ("{who} cannot shake off the spell.", "{who} shakes off the spell."),
    "resist": ("", "{who} resists the spell."),
    "dodge": ("", "{who} dodges {what}."),
    "guile": ("{who} searches {what} with Guile, in vain.", "{who} searches {what} with Guile."),
    "unlock": ("{who} cannot pick the lock of {what}.", "{who} picks the lock of {what}."),
}
_MARKS = {
    **peril_narration.MARKS,
    "searched": "{who} may not search this room again.",
    "barred": "{who} took treasure from furniture, and may not search this room.",
    "checked": "That check for traps protects the whole party.",
    "claimed": "The quest item is found.",
    "reached": "The goal is met.",
    "guile": "Nobody may search this room with Guile again.",
    "drawn": "A magic item's card is in play.",
}
_ENDS = {
    "open": "The passage runs on into the dark.",
    "joined": "The passages join.",
    "closed": "A passage comes to a dead end.",
    "entrance": "The party comes in by the entrance.",
}
_LOST = {
    "drunk": "drinks {}",
    "thrown": "throws {}",
    "given": "hands over {}",
    "fell": "drops {}",
    "rusted": "loses {} to rust",
    "sold": "sells {}",
    "used": "uses up {}",
    "returned": "hands back {}",
    "broken": "has worn out {}",
    "left": "leaves {} behind",
}
_PHASES = {
    "monsters": "The monsters' turn.",
    "shop": "The party visits the shops.",
    "between": "The party sets out.",
}
_ARRIVALS = {"RQ-35": "comes wandering", "RQ-Q1": "rises", "HQ-23": "answers the summons"}
_WHY = {
    "closest": "the closest hero",
    "tie": "chosen by the dice from the closest",
    "in-reach": "the closest it can reach",
}
OUTCOMES = {
    "won": "The quest is won.",
    "lost": "The last hero has fallen.",
    "given-up": "The party gives up the quest.",
}
_DECKS = {
    **peril_narration.DECKS,
    "passages": "Passage deck",
    "monsters": "Monster deck",
    "treasure": "Treasure deck",
    "secret-pool": "rooms behind secret doors",
    "chaos": "Chaos deck",
    "magic-items": "magic items",
    "scrolls": "scrolls",
}


def name_of(s: Delve, names: Names, key: str) -> str:
    """A figure's name, or a card's."""
    if key in s.obstacles and key in s.props:
        return f"the {s.props[key].name.lower()}"
    if figure := s.figures.get(key) or s.fallen.get(key) or s.gone.get(key):
        return figure.name
    return "a door" if key in s.doors else named(names, key)


def notable(fact: Fact) -> bool:
    """Whether the chronicle shows it. The log shows everything that is not secret."""
    if peril_narration.notable(fact):
        return True
    match fact:
        case delve.PhaseBegan():
            return fact.phase == "heroes"
        case delve.Appeared():
            return fact.kit is None or bool(fact.kit.employer)
        case delve.Marked():
            return fact.mark == "reached"
        case delve.Gained() | delve.GoldChanged():
            return fact.rule != "HQ-20"  # The card has said it.
        case board.BodyChanged():
            return fact.rule != "HQ-10"
        case board.ConditionChanged():
            return (fact.held and not fact.party) or fact.rule == "HQ-9"
        case board.JointSet():
            return fact.joint.state == "closed"
        case board.PropPlaced():
            return fact.prop.kind in ("stairs", "corpse", "item")
        case engine.Shuffled():
            return fact.rule == "RQ-12"
        case engine.Dealt():
            return fact.rule in ("RQ-15", "RQ-23")
        case engine.Drew():
            return fact.rule == "GS-12"
    return fact.type in _NOTABLE or guile.notable(fact)


_NOTABLE = frozenset(
    (
        *quest_narration.NOTABLE,
        "began",
        "objective-set",
        "ended",
        "laid",
        "prop-revealed",
        "died",
        "waits",
        "nothing-came",
        "targeted",
        "attacked",
        "lost",
        "cast",
        "tried",
        "found",
        "trap-found",
        "sprung",
        "skipped",
        "switched",
        "card-made",
    )
)


def narrate(fact: Fact, s: Delve, names: Names) -> str:
    who, card = partial(name_of, s, names), partial(named, names)
    return (
        guile.narrate(fact, who)
        or peril_narration.narrate(fact, who, card)
        or quest_narration.narrate(fact, who, card)
        or _of_the_table(fact, who, card)
        or _of_the_board(fact, s, who, card)
        or _of_the_quest(fact, who, card)
        or _of_monsters(fact, who, card)
        or _of_heroes(fact, who, card)
        or tell(fact, names, who, _deck, "Body")
    )


def _deck(pile: str) -> str:
    if pile.startswith("door"):
        return "door's card"
    return "caster's hand" if pile.startswith(hand_of("")) else _DECKS.get(pile, "room cards")


def _shown(roll: engine.Rolled) -> str:
    if roll.entered:
        return tell_result(roll.die, roll.counted, roll.entered[:LONGEST_ENTRY])
    return tell_combat_dice(roll.values) if roll.die == "combat" else ", ".join(map(str, roll.values))


def _of_the_table(f: Fact, who: Namer, card: Namer) -> str:
    match f:
        case engine.Rolled():
            roller = f"{who(f.actor)} rolls" if f.actor else "Rolled"
            return f"{roller} for {ROLLS.get(f.purpose, f.purpose)}: {_shown(f)}."
        case engine.Drew(rule="GS-12"):
            return f"The map shows {the(card(f.card))} behind a door."
        case engine.Dealt(rule="RQ-15"):
            sizes = sorted(map(len, f.piles.values()), reverse=True)[:-1]  # Less the pile that was split.
            return f"The way forks. Rooms to be found down each branch: {' and '.join(map(str, sizes))}."
        case engine.Dealt(rule="RQ-23"):
            return "The passages go no further. The remaining rooms lie behind secret doors."
        case engine.Shuffled(rule="RQ-12") if f.cards:
            return capitalised(f"{the(card(f.cards[0]))} would run off the table, and is shuffled back.")
        case engine.Dealt(rule="RQ-40" | "RQ-48"):
            return "Chaos spells change hands, face down."
        case engine.Dealt(rule="GS-12"):
            return "The card stays by its door, face up."
        case engine.Dealt():
            return "Room cards are dealt face down."
    return ""


def _of_the_board(f: Fact, s: Delve, who: Namer, card: Namer) -> str:
    match f:
        case board.Laid():
            name, above = f.piece.name, ", overlapping another tile" if f.piece.layer else ""
            lies = f"A door opens on {the(name)}" if f.piece.kind == "room" else f"Ahead lies {a(name)}"
            return f"{lies}{above}."
        case board.DoorPlaced():
            return f"A {'secret door' if f.door.secret else 'door'} is set in the wall."
        case board.DoorOpened():
            return f"{who(f.figure)} opens the door."
        case board.JointSet():
            return _ENDS[f.joint.state]
        case board.PropPlaced() if f.prop.kind in ("corpse", "item"):
            there = "can be searched" if f.prop.treasure else "lies on the floor"
            return capitalised(f"{the(f.prop.name)} {there}.")
        case board.PropPlaced() if f.prop.kind == "stairs":
            return "Here are the stairs."
        case board.PropRevealed():
            return f"There is {a(f.prop.name)} in the floor."
        case board.PropSpent():
            return "Nothing more is to be had from it."
        case board.Moved(how="stairs"):
            return f"{who(f.figure)} takes the stairs."
        case board.Left():
            return f"{who(f.figure)} is out of the dungeon."
        case board.Moved():
            return f"{who(f.figure)} moves {plural(len(f.path), 'square')}."
        case board.ConditionChanged(rule="HQ-9"):
            return f"With no monster in sight, {who(f.figure)}'s {card(f.condition)} fades."
        case board.ConditionChanged():
            return f"{card(f.condition)} {'now' if f.held else 'no longer'} affects {who(f.figure)}."
        case board.Died():
            return f"{who(f.figure)} {'has fallen' if f.figure in s.kits else 'is slain'}."
    return ""


def _of_the_quest(f: Fact, who: Namer, card: Namer) -> str:
    match f:
        case delve.Bounded():
            return f"The table is {f.boundary.width} by {f.boundary.height} squares."
        case delve.ObjectiveSet():
            what = "the stairs are" if f.objective.kind == "stairs" else f"{the(f.objective.name)} is"
            return capitalised(f"{what} in {the(card(f.objective.card))}, wherever that lies.")
        case delve.Ended():
            return OUTCOMES[f.outcome]
        case delve.PhaseBegan():
            return _PHASES.get(f.phase, f"Round {f.round}")
        case delve.TurnBegan():
            return f"{who(f.figure)}'s turn."
        case delve.TurnEnded():
            return f"{who(f.figure)}'s turn ends."
        case delve.Surveyed():
            return "It is a secret room." if f.site.secret else "The way in is noted."
        case delve.Appeared():
            verb = "joins the party" if f.kit else _ARRIVALS.get(f.rule, "appears")
            return f"{f.figure.name} {verb}."
        case delve.Marked():
            return _MARKS.get(f.mark, f.mark).replace("{who}", who(f.hero))
    return ""


def _of_monsters(f: Fact, who: Namer, card: Namer) -> str:
    match f:
        case delve.GroupOut():
            return f"The Monster card {card(f.card)} is in play."
        case delve.GroupGone():
            return "Its card is out of play."
        case delve.Waits():
            return f"{card(f.waiting.monster)} will come when there is a miniature and a square for it."
        case delve.Waited():
            return "A waiting monster enters."
        case delve.NothingCame():
            return "No miniature is left for another monster, so none comes."
        case delve.Targeted():
            return f"{who(f.monster)} goes for {who(f.hero)}, {_WHY[f.why]} ({plural(f.steps, 'step')} away)."
        case delve.Attacked(skulls=0):
            return f"{who(f.attacker)} misses {who(f.target)}."
        case delve.Attacked() if f.blocks >= f.skulls:
            return f"{who(f.target)} fends off {who(f.attacker)} ({plural(f.skulls, 'skull')}, blocked)."
        case delve.Attacked():
            dice = f"{plural(f.skulls, 'skull')}, {f.blocks or 'none'} blocked"
            return f"{who(f.attacker)} hits {who(f.target)} for {f.skulls - f.blocks} Body ({dice})."
    return ""


def _of_heroes(f: Fact, who: Namer, card: Namer) -> str:
    match f:
        case delve.Paced():
            return capitalised(f"{plural(f.steps, 'step')} left.")
        case delve.Acted():
            return f"{who(f.hero)} has acted."
        case delve.Slew():
            return f"{who(f.hero)} has {plural(f.kills, 'kill')}."
        case delve.Poisoned(poison=0):
            return f"{who(f.hero)} is rid of the poison."
        case delve.Poisoned():
            return f"{who(f.hero)} has lost {f.poison} Body to poison."
        case delve.MindChanged():
            return f"{who(f.figure)} has {f.mind} Mind."
        case delve.GoldChanged():
            return f"{who(f.hero)} {'gains' if f.change > 0 else 'parts with'} {abs(f.change)} gold."
        case delve.Gained():
            return f"{who(f.hero)} {'buys' if f.rule == 'HQ-17' else 'takes'} {the(card(f.item))}."
        case delve.Lost():
            return f"{who(f.hero)} {_LOST[f.how].format(the(card(f.item)))}."
        case delve.Cast():
            target = "himself" if f.target == f.hero else who(f.target)
            return f"{who(f.hero)} casts {card(f.spell)} on {target}."
        case delve.Tried():
            return _TRIED[f.what][f.success].format(who=who(f.figure), what=the(f.target))
        case delve.Found():
            return f"{who(f.hero)} finds: {card(f.card)}."
        case delve.TrapFound():
            return f"Thanks to the check for traps, {the(card(f.trap.card))} is found before it goes off."
        case delve.TrapCleared():
            return "The trap card is dealt with."
        case delve.Sprung():
            return f"{who(f.hero)} {'falls into' if f.trap == 'pit' else 'sets off'} {the(card(f.trap))}."
    return ""
