"""The facts of events and secret doors, in words."""

from collections.abc import Callable

from game.board import facts as board
from game.engine import facts as engine
from game.engine.facts import Fact
from game.rules.delve import facts as delve
from game.rules.delve.events import facts as events
from game.rules.delve.perils import facts as peril
from game.rules.delve.perils.state import EVENT_DECK, EVENT_DISCARDS
from game.rules.delve.secrets import facts as secrets
from game.rules.telling import plural

ROLLS = {
    "again": "another event",
    "breakage": "wear and tear",
    "cave-in": "the roof",
    "channel": "keeping the spell",
    "collapse": "a weak roof",
    "column": "the table's column",
    "cup": "the cup",
    "dig": "digging",
    "door-type": "what lies beyond the door",
    "escape": "a way out alone",
    "event": "the event",
    "force": "forcing the way",
    "foresight": "how much is seen",
    "gold": "gold",
    "heave": "shifting the block",
    "how-long": "how much, and how long",
    "how-many": "how many come",
    "lost-item": "what is lost",
    "lucky": "who gets the prize",
    "passages": "extra passages",
    "pick": "picking the lock",
    "power": "power",
    "row": "the table's row",
    "rubble": "the rubble",
    "seek": "a secret door",
    "stock": "the shop's stock",
    "struck": "who is struck",
    "swarm": "beating off the swarm",
    "test": "the test",
    "vault": "the treasure's guard",
    "wounds": "wounds",
}
MARKS = {
    "quiet": "The room seems empty. The first to linger in it will draw an event.",
    "visited": "Something stirs.",
    "collapsed": "The roof of this passage is cracked.",
    "met": "{who} will not meet that again.",
    "held": "{who} is in no state to go anywhere.",
    "foretold": "The quest has an event in store.",
    "outside": "The party is out of the dungeon.",
    "lingers": "It will outlast the quest.",
    "far-door": "The room will have a far door.",
    "spare": "It is a room that the quest did not count.",
    "vault": "It is a treasure room.",
}
DECKS = {EVENT_DECK: "Event deck", EVENT_DISCARDS: "spent event cards"}
BEYOND = (
    "bare passages that lead to a lair",
    "a lair",
    "an unused room",
    "a short cut",
    "a treasure room",
    "a way out",
)
_ATTEMPTS = {
    "pick": ("The lock defeats {who}", "{who} picks the lock"),
    "force": ("It will not give way to {who}", "{who} forces it open"),
    "heave": ("{who} heaves, and the block shifts a little", "{who} heaves the block off"),
    "seek": ("{who} finds no secret door", "{who} finds a secret door"),
}
_FATES = {
    "dies": "loses his way in the dark for good",
    "stripped": "gets out, without anything that he found here",
    "robbed": "gets out, with half his gold",
    "whole": "gets out with all that he has",
}
_RAISED = {
    "cave-in": "The roof is giving way. It falls at the end of the next round.",
    "daylight": "Daylight shows through a grating, which might be forced.",
    "pit": "The pit opens on a fighting floor.",
}
_NOTABLE = (
    "befell",
    "decided",
    "swarmed",
    "bolted",
    "attempted",
    "aged",
    "foreseen",
    "door-typed",
    "bricked-up",
    "wounded",
)


def notable(f: Fact) -> bool:
    match f:
        case events.PowerRolled():
            return bool(f.event)
        case events.Channelled():
            return f.kept
        case events.CounterDrawn():
            return f.skull
        case events.ObstacleSet() | secrets.SearchesReset() | secrets.LairSet() | board.Left():
            return True
        case secrets.Declared():
            return bool(f.section)
        case peril.PerilsSet():
            return f.perils.level > 1
        case delve.Marked():
            return f.mark == "collapsed"
        case board.Moved():
            return f.how in ("fall", "climb") or f.rule == "SD-6"
        case board.ConditionChanged():
            return f.rule.startswith("EV-") and f.party != "too"
        case board.PropPlaced():
            return f.rule == "SD-3" or f.prop.kind == "far-door"
    return f.type in _NOTABLE


def narrate(f: Fact, who: Callable[[str], str], card: Callable[[str], str]) -> str:
    return (
        _of_events(f, who, card)
        or _of_plights(f, who, card)
        or _of_secrets(f, who)
        or _of_the_core(f, who, card)
    )


def _of_events(f: Fact, who: Callable[[str], str], card: Callable[[str], str]) -> str:
    match f:
        case peril.PerilsSet():
            return f"This is dungeon level {f.perils.level}."
        case events.PowerRolled():
            news = {"": "", "comes": ": something happens", "declined": ": the warning is heeded"}[f.event]
            return f"Power {f.power}{news}."
        case events.Channelled():
            return f"{who(f.hero)} {'keeps' if f.kept else 'has spent'} {card(f.spell)}."
        case events.Outfitted():
            return f"What {who(f.hero)} brought with him is noted."
        case events.EntriesUsed():
            return "The entry is marked as used." if f.used else "Every entry of the table is open again."
        case events.Befell():
            return f"Event: {card(f.event)}." if f.event else f"Monsters come upon {who(f.victim)}."
        case events.Decided():
            return f"{who(f.hero)} decides: {f.label}."
        case events.Swarmed():
            return f"{who(f.hero)} kills {f.killed}, and is bitten by {f.left or 'none'}."
        case peril.Stocked():
            return f"Tools on sale: {', '.join(map(card, f.items)) or 'none'}."
        case peril.Foreseen():
            where = f"Down arm {f.arm}" if f.arm else "Ahead"
            return f"{where}, nearest first: {', '.join(map(card, f.cards))}."
    return ""


def _of_plights(f: Fact, who: Callable[[str], str], card: Callable[[str], str]) -> str:
    match f:
        case peril.Wounded():
            deeper = f" ({f.deeper} for the depth)" * bool(f.deeper)
            less = f", and is tough enough for {f.soaked}" * bool(f.soaked)
            cost = f"At {f.to_a_point} to a point, that is {f.body} Body." if f.body else "No Body is lost."
            return f"{who(f.figure)} takes {plural(f.wounds, 'wound')}{deeper}{less}. {cost}"
        case peril.Attempted(what="seek", total=1):
            return f"{who(f.figure)} finds a trap instead of a door, and stones come down."
        case peril.Attempted():
            test = tuple(f"{{who}} {verb} a test of {f.what.title()}" for verb in ("fails", "passes"))
            said = _ATTEMPTS.get(f.what, test)[f.success].format(who=who(f.figure))
            return f"{said} ({f.total} against {f.needs})."
        case peril.Stacked():
            return f"{who(f.figure)}: {card(f.condition)} x{f.copies}."
        case peril.Aged():
            return f"{who(f.figure)} can now have {f.max_body} Body."
        case events.HoldSet():
            return f"{card(f.hold.condition)} {'has run its course' if f.over else 'holds'}."
        case events.CounterDrawn():
            whose = f"{who(f.figure)}'s " if f.figure else ""
            return f"From the cup for {whose}{card(f.condition)}: {'the skull' if f.skull else 'a blank'}."
        case events.Bolted():
            return f"{who(f.hero)} strikes out alone, and {_FATES[f.fate]}."
        case events.ObstacleSet():
            return _of_an_obstacle(f)
    return ""


def _of_an_obstacle(f: events.ObstacleSet) -> str:
    name, left = f.name.lower(), f.obstacle.rubble
    raised = f"Rubble blocks the way: {left} to dig." if left else f"A {name} bars the way."
    return {
        "raised": _RAISED.get(f.obstacle.id.rpartition("-")[0], raised),
        "dug": f"Dug away: {f.dug or 'nothing'}. Left: {left or 'nothing'}.",
        "cleared": "The way out stands open."
        if name == "daylight"
        else f"The {name} bars the way no longer.",
        "held": "Stones rain down, but the roof holds.",
        "fell": "The roof comes down.",
    }[f.how]


def _of_secrets(f: Fact, who: Callable[[str], str]) -> str:
    match f:
        case secrets.Declared() if f.section:
            return f"{who(f.hero)} will search for a secret door as the round ends."
        case secrets.Declared():
            return f"It is time for {who(f.hero)}'s search."
        case secrets.SoughtIn():
            return "The section has its secret door." if f.sought.found else "His search here is spent."
        case secrets.SearchesReset():
            return "There must be a way. Every wall may be searched again."
        case secrets.DoorTyped():
            return f"Beyond the door: {BEYOND[f.face - 1]}."
        case secrets.BrickedUp():
            return "The door that seemed to lead to that room is bricked up."
        case secrets.LairSet():
            return "The lair is guarded." if f.face else "The lair is cleared."
    return ""


def _of_the_core(f: Fact, who: Callable[[str], str], card: Callable[[str], str]) -> str:
    """Its facts, where these layers give them another sense."""
    match f:
        case board.ConditionChanged() if f.rule.startswith("EV-"):
            whose = "The party" if f.party == "first" else who(f.figure)
            return f"{whose}: {card(f.condition)}{'' if f.held else ' no more'}."
        case board.Moved(how="fall"):
            return f"{who(f.figure)} falls in."
        case board.Moved(how="climb"):
            return f"{who(f.figure)} scrambles {'down' if f.rule == 'EV-38' else 'clear'}."
        case board.Moved(rule="SD-6"):
            return f"{who(f.figure)} comes back in by the entrance."
        case board.Left(rule="EV-38"):
            return f"{who(f.figure)} slinks away."
        case board.Laid() if f.piece.kind == "arena":
            return "There is a floor far below."
        case board.PropPlaced() if f.prop.kind in ("secret-door", "far-door"):
            return f"There is a {f.prop.name.lower()}. Only the lantern will show what lies beyond."
        case delve.SpellsChanged(rule="EV-3"):
            return f"{card(f.spell)} can be cast again."
        case engine.Drew() if f.deck == EVENT_DECK:
            return f"Drawn from the Event deck: {event_card(f.card, card)}."
        case engine.PutUnder() if f.deck == EVENT_DISCARDS:
            return "The card is discarded."
        case engine.Dealt(rule="EV-13"):
            return "Spent event cards are taken up again."
    return ""


def event_card(key: str, card: Callable[[str], str]) -> str:
    """What is printed on a card of the Event deck."""
    return card(key.partition(":")[2]) if ":" in key else key.upper().replace("-", "")
