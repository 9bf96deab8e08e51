"""Every fact of a Delve, in words."""

from collections import Counter
from functools import partial

from game.board import facts as board
from game.engine import facts as engine
from game.engine.facts import Fact
from game.rules.delve import facts as delve
from game.rules.delve import quest_narration
from game.rules.delve.guile import narration as guile
from game.rules.delve.perils import narration as peril_narration
from game.rules.delve.state import Delve
from game.rules.ruleset import Names
from game.rules.telling import named as named
from game.rules.telling import plural as plural
from game.rules.telling import tell, tell_result

_FACES = ("skull", "skull", "skull", "white shield", "white shield", "black shield")
ROLLS = {
    **quest_narration.ROLLS,
    **guile.ROLLS,
    **peril_narration.ROLLS,
    "attack-marked": "the attack's marked die",
    "defend-marked": "the defence's marked die",
    "arms": "which arm gets which pile",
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
_TRIED = {
    "search": ("", "{who} searches the {what}."),
    "check": (
        "{who} checks the {what} for traps, and is overheard.",
        "{who} checks the {what}: no trap can surprise the party there.",
    ),
    "secret": ("{who} finds no secret door.", "{who} finds a secret door!"),
    "disarm": ("{who} fumbles the {what}.", "{who} disarms the {what}."),
    "jump": ("{who} falls short of the {what}'s far side.", "{who} jumps the {what}."),
    "break-free": ("{who} cannot shake off the spell.", "{who} breaks free."),
    "resist": ("", "{who} shrugs the spell off."),
    "dodge": ("", "{who} dodges the {what}."),
    "guile": ("{who} pries about the {what}, in vain.", "{who} pries about the {what}."),
    "unlock": ("The {what}'s lock defeats {who}.", "{who} picks the {what}'s lock."),
}
_MARKS = {
    **peril_narration.MARKS,
    "searched": "{who} has had his search of this room.",
    "barred": "{who} took treasure from furniture, and may not search this room.",
    "checked": "The check holds for the whole party.",
    "claimed": "The quest item is found.",
    "reached": "The goal is met.",
    "guile": "The room has had its Guile search.",
    "drawn": "A magic item's card is in play.",
}
_ENDS = {
    "open": "The passage runs on into the dark.",
    "joined": "The passages join.",
    "closed": "A passage comes to a dead end.",
    "entrance": "The party comes in by the entrance.",
}
_LOST = {
    "drunk": "drinks the",
    "thrown": "throws the",
    "given": "hands over the",
    "fell": "lets fall the",
    "rusted": "sees rust eat the",
    "sold": "sells the",
    "used": "uses up the",
    "returned": "gives up the",
    "broken": "has worn out the",
    "left": "leaves behind the",
}
_PHASES = {
    "monsters": "The monsters' turn.",
    "shop": "The party visits the shops.",
    "between": "The party sets out.",
}
_ARRIVALS = {"RQ-35": "comes wandering", "RQ-Q1": "rises", "HQ-23": "answers the summons"}
_WHY = {
    "closest": "the closest hero",
    "tie": "tied for closest, by the dice",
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
    "secret-pool": "secret pool",
    "chaos": "Chaos deck",
    "magic-items": "magic items",
    "scrolls": "scrolls",
}


def name_of(s: Delve, names: Names, key: str) -> str:
    """A figure's name, or a card's."""
    figure = s.figures.get(key) or s.fallen.get(key) or s.gone.get(key)
    if key in s.obstacles and key in s.props:
        return f"the {s.props[key].name.lower()}"
    return figure.name if figure else "a door" if key in s.doors else named(names, key)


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
    who = partial(name_of, s, names)
    return (
        guile.narrate(fact, who)
        or peril_narration.narrate(fact, who, partial(named, names))
        or quest_narration.narrate(fact, who, partial(named, names))
        or _of_the_table(fact, s, names)
        or _of_the_board(fact, s, names)
        or _of_the_delve(fact, s, names)
        or tell(fact, names, who, _deck, "Body")
    )


def _deck(pile: str) -> str:
    owned = "door's card" if pile.startswith("door") else "caster's hand" if pile.startswith("hand:") else ""
    return _DECKS.get(pile) or owned or "room cards"


def _of_the_table(f: Fact, s: Delve, names: Names) -> str:
    match f:
        case engine.Rolled():
            faces = Counter(_FACES[(value - 1) % 6] for value in f.values)
            shown = (
                [plural(n, face) for face, n in faces.items()] if f.die == "combat" else map(str, f.values)
            )
            who = f"{name_of(s, names, f.actor)} rolls" if f.actor else "Rolled"
            if f.entered:
                shown = [tell_result(f.die, f.counted, f.entered[:8])]
            return f"{who} for {ROLLS.get(f.purpose, f.purpose)}: {', '.join(shown)}."
        case engine.Drew(rule="GS-12"):
            return f"The map shows the {named(names, f.card)} behind a door."
        case engine.Dealt() if f.rule == "RQ-15":
            sizes = sorted(map(len, f.piles.values()), reverse=True)[:-1]
            return f"The room cards split between the arms: {' and '.join(map(str, sizes))}."
        case engine.Dealt() if f.rule == "RQ-23":
            return "The passages go no further. The remaining rooms lie behind secret doors."
        case engine.Shuffled(rule="RQ-12") if f.cards:
            return f"The {named(names, f.cards[0])} would run off the table, and is shuffled back."
        case engine.Dealt(rule="RQ-40" | "RQ-48"):
            return "Chaos spells change hands, face down."
        case engine.Dealt(rule="GS-12"):
            return "The card stays by its door, face up."
        case engine.Dealt():
            return "Room cards are dealt face down."
    return ""


def _of_the_board(f: Fact, s: Delve, names: Names) -> str:
    def who(key: str) -> str:
        return name_of(s, names, key)

    match f:
        case board.Laid():
            above = ", overlapping another tile" if f.piece.layer else ""
            lead = "A door opens on the" if f.piece.kind == "room" else "Ahead lies a"
            return f"{lead} {f.piece.name}{above}."
        case board.DoorPlaced():
            return f"A {'secret ' * f.door.secret}door is set in the wall."
        case board.DoorOpened():
            return f"{who(f.figure)} opens the door."
        case board.JointSet():
            return _ENDS[f.joint.state]
        case board.PropPlaced() if f.prop.kind in ("corpse", "item"):
            return f"The {f.prop.name} {'can be searched' if f.prop.treasure else 'lies on the floor'}."
        case board.PropPlaced() if f.prop.kind == "stairs":
            return "Here are the stairs."
        case board.PropRevealed():
            return f"There is a {f.prop.name} in the floor."
        case board.PropSpent():
            return "Nothing more is to be had from it."
        case board.Moved(how="stairs"):
            return f"{who(f.figure)} takes the stairs."
        case board.Left():
            return f"{who(f.figure)} is out of the dungeon."
        case board.Moved():
            return f"{who(f.figure)} moves {plural(len(f.path), 'square')}."
        case board.ConditionChanged(rule="HQ-9"):
            return f"With no monster in sight, {who(f.figure)}'s {named(names, f.condition)} fades."
        case board.ConditionChanged():
            return f"{who(f.figure)} is {'' if f.held else 'no longer '}under {named(names, f.condition)}."
        case board.Died():
            return f"{who(f.figure)} {'has fallen' if f.figure in s.kits else 'is slain'}."
    return ""


def _of_the_delve(f: Fact, s: Delve, names: Names) -> str:
    def who(key: str) -> str:
        return name_of(s, names, key)

    match f:
        case delve.Bounded():
            return f"The table is {f.boundary.width} by {f.boundary.height} squares."
        case delve.ObjectiveSet():
            what = "The stairs are" if f.objective.kind == "stairs" else f"The {f.objective.name} is"
            return f"{what} in the {named(names, f.objective.card)}, wherever that lies."
        case delve.Ended():
            return OUTCOMES[f.outcome]
        case delve.PhaseBegan():
            return _PHASES.get(f.phase, f"Round {f.round}")
        case delve.TurnBegan():
            return f"{who(f.figure)}'s turn."
        case delve.TurnEnded():
            return f"{who(f.figure)}'s turn ends."
        case delve.Paced():
            return f"{plural(f.steps, 'step')} left."
        case delve.Acted():
            return f"{who(f.hero)} has acted."
        case delve.Surveyed():
            return "It is a secret room." if f.site.secret else "The way in is noted."
        case delve.Appeared():
            verb = "joins the party" if f.kit else _ARRIVALS.get(f.rule, "appears")
            return f"{f.figure.name} {verb}."
        case delve.GroupOut():
            return f"The card {named(names, f.card)} is in play."
        case delve.GroupGone():
            return "Its card is out of play."
        case delve.Waits():
            return f"{named(names, f.waiting.monster)} waits for a figure or a free square."
        case delve.Waited():
            return "A waiting monster enters."
        case delve.NothingCame():
            return "No figure is left for a monster, so none comes."
        case delve.Targeted():
            return f"{who(f.monster)} goes for {who(f.hero)}, {_WHY[f.why]} ({plural(f.steps, 'step')})."
        case delve.Attacked():
            if not f.skulls:
                return f"{who(f.attacker)} misses {who(f.target)}."
            dice = f"{plural(f.skulls, 'skull')}, {plural(f.blocks, 'block')}"
            if f.blocks >= f.skulls:
                return f"{who(f.target)} fends off {who(f.attacker)} ({dice})."
            return f"{who(f.attacker)} hits {who(f.target)} for {f.skulls - f.blocks} ({dice})."
        case delve.Slew():
            return f"{who(f.hero)} has {plural(f.kills, 'kill')}."
        case delve.Poisoned():
            return f"{who(f.hero)} has lost {f.poison} Body to poison."
        case delve.MindChanged():
            return f"{who(f.figure)} has {f.mind} Mind."
        case delve.GoldChanged():
            return f"{who(f.hero)} {'gains' if f.change > 0 else 'parts with'} {abs(f.change)} gold."
        case delve.Gained():
            return f"{who(f.hero)} {'buys' if f.rule == 'HQ-17' else 'takes'} the {named(names, f.item)}."
        case delve.Lost():
            return f"{who(f.hero)} {_LOST[f.how]} {named(names, f.item)}."
        case delve.Cast():
            target = "himself" if f.target == f.hero else who(f.target)
            return f"{who(f.hero)} casts {named(names, f.spell)} on {target}."
        case delve.Marked():
            return _MARKS.get(f.mark, f.mark).replace("{who}", who(f.hero))
        case delve.Tried():
            return _TRIED[f.what][f.success].format(who=who(f.figure), what=f.target)
        case delve.Found():
            return f"{who(f.hero)} finds: {named(names, f.card)}."
        case delve.TrapFound():
            return f"The check pays off: the {named(names, f.trap.card)} lies unsprung."
        case delve.TrapCleared():
            return "The trap card is dealt with."
        case delve.Sprung():
            verb = "falls into" if f.trap == "pit" else "springs"
            return f"{who(f.hero)} {verb} the {named(names, f.trap)}."
    return ""
