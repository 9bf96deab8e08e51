"""The facts of Guile search and the timer, in words."""

from game.board.facts import Laid, PropPlaced, Rearranged
from game.engine.facts import Fact
from game.rules.delve.guile.facts import FindSet, TimerSet, Uncovered
from game.rules.delve.state import Find
from game.rules.delve.wording import Namer
from game.rules.telling import plural

ROLLS = {
    "chamber": "the chamber's size",
    "guile": "Guile",
    "lock": "the lock",
    "lock-trap": "the lock's trap",
    "minion": "a minion",
    "spoil": "what is found",
    "unlock": "picking the lock",
}
TRAPS = {"needle": "a poison needle", "blades": "blades", "alarm": "an alarm"}
_SPOILS = {
    "chamber": "a hidden way down",
    "paraphernalia": "a cache of magic trinkets",
    "chest": "a chest",
    "map": "a map of the way ahead",
    "gear": "a piece of magic gear",
    "reliquary": "a reliquary",
}
LOW = 10  # Rounds left on the timer, from which the chronicle counts them down.


def guards(find: Find) -> str:
    lock = f"a {find.lock} lock" if find.lock else ""
    return " and ".join(filter(None, (lock, TRAPS.get(find.trap)))) or "no lock and no trap"


def notable(fact: Fact) -> bool:
    if isinstance(fact, TimerSet):
        return fact.change >= 0 or fact.cards <= LOW
    return isinstance(fact, Uncovered) or (isinstance(fact, FindSet) and fact.how != "defused")


def narrate(f: Fact, who: Namer) -> str:
    match f:
        case Uncovered(in_vain=True):
            return f"{who(f.hero)} finds a map, but it shows nothing new."
        case Uncovered():
            return f"{who(f.hero)} uncovers {_SPOILS[f.spoil]}."
        case FindSet(how="found"):
            return f"The {f.find.kind} has {guards(f.find)}."
        case FindSet():
            return f"The {f.find.kind} {'is open' if f.how == 'opened' else 'is trapped no longer'}."
        case TimerSet(cards=0):
            return "Time has run out."
        case TimerSet():
            return f"The timer {'holds' if f.change >= 0 else 'is down to'} {plural(f.cards, 'round')}."
        case Laid(rule="GS-14"):
            return "The way down leads to a secret chamber."
        case PropPlaced(rule="GS-14" | "GS-15") if not f.prop.item:
            return f"Here is the {f.prop.name.lower()}."
        case Rearranged(rule="GS-15"):
            return "The secret chamber is guarded."
    return ""
