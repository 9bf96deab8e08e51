"""The facts of events and secret doors, in words."""

from game.board import facts as board
from game.engine import facts as engine
from game.engine.facts import Fact
from game.rules.delve import facts as delve
from game.rules.delve.events import facts as events
from game.rules.delve.perils import facts as peril
from game.rules.delve.perils.state import EVENT_DECK, EVENT_DISCARDS
from game.rules.delve.secrets import facts as secrets
from game.rules.delve.wording import Namer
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
    "visited": "Something stirs here.",
    "collapsed": "The roof of this passage is cracked.",
    "met": "{who} will not meet that again.",
    "held": "{who} begins his turn held fast or helpless.",
    "foretold": "The quest has an event in store.",
    "outside": "The party is out of the dungeon.",
    "lingers": "That effect will outlast the quest.",
    "far-door": "The room will have a far door.",
    "spare": "It is an extra room, which the quest does not need.",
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
    "stripped": "gets out without what he found here",
    "robbed": "gets out with half his gold",
    "whole": "gets out with all that he has",
}
_RAISED = {
    "cave-in": "The roof is giving way. It falls at the end of the next round.",
    "daylight": "Daylight shows through a grating, which might be forced.",
    "pit": "The pit drops into an arena.",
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


def narrate(f: Fact, who: Namer, card: Namer) -> str:
    return (
        _of_events(f, who, card)
        or _of_plights(f, who, card)
        or _of_secrets(f, who)
        or _of_the_core(f, who, card)
    )


def _of_events(f: Fact, who: Namer, card: Namer) -> str:
    match f:
        case peril.PerilsSet():
            return f"This is dungeon level {f.perils.level}."
        case events.PowerRolled():
            news = {"": "", "comes": ": an event comes", "declined": ": the party avoids an event"}[f.event]
            return f"This round's power is {f.power}{news}."
        case events.Channelled():
            enough = "is enough" if f.kept else "is too little"
            return f"The round's power {enough} for {who(f.hero)} to keep {card(f.spell)}."
        case events.Outfitted():
            return f"What {who(f.hero)} brought with him is noted."
        case events.EntriesUsed():
            return "That event is crossed off the table." if f.used else "Every event can come again."
        case events.Befell():
            return f"Event: {card(f.event)}." if f.event else f"Monsters come upon {who(f.victim)}."
        case events.Decided():
            return f"{who(f.hero)} decides: {f.label}."
        case events.Swarmed():
            return f"{who(f.hero)} kills {f.killed} of the swarm, and is bitten by {f.left or 'none'}."
        case peril.Stocked():
            return f"Tools on sale: {', '.join(map(card, f.items)) or 'none'}."
        case peril.Foreseen():
            where = f"Rooms down branch {f.arm}" if f.arm else "Rooms ahead"
            return f"{where}, nearest first: {', '.join(map(card, f.cards))}."
    return ""


def _of_plights(f: Fact, who: Namer, card: Namer) -> str:
    match f:
        case peril.Wounded():
            return f"{who(f.figure)} {_of_wounds(f)}"
        case peril.Attempted(what="seek", total=1):
            return f"{who(f.figure)} finds a trap instead of a door, and stones come down."
        case peril.Attempted():
            test = tuple(f"{{who}} {verb} a test of {f.what.title()}" for verb in ("fails", "passes"))
            said = _ATTEMPTS.get(f.what, test)[f.success].format(who=who(f.figure))
            return f"{said} (scored {f.total}, needed {f.needs})."
        case peril.Stacked(copies=1):
            return f"{card(f.condition)} still affects {who(f.figure)}."
        case peril.Stacked():
            return f"{card(f.condition)} affects {who(f.figure)} {f.copies} times over."
        case peril.Aged():
            return f"{who(f.figure)}'s full Body is now {f.max_body}."
        case events.HoldSet():
            return f"“{card(f.hold.condition)}” {'has run its course' if f.over else 'is in effect'}."
        case events.CounterDrawn():
            effect = f"“{card(f.condition)}” on {who(f.figure) if f.figure else 'the party'}"
            drawn = "runs out: the skull" if f.skull else "goes on: a blank"
            return f"{effect} {drawn} is drawn from the cup."
        case events.Bolted():
            return f"{who(f.hero)} strikes out alone, and {_FATES[f.fate]}."
        case events.ObstacleSet():
            return _of_an_obstacle(f)
    return ""


def _of_wounds(f: peril.Wounded) -> str:
    deeper = f" ({f.deeper} of them for being so deep)" if f.deeper else ""
    less = f" and shrugs off {min(f.soaked, f.wounds)}" if f.soaked and f.wounds else ""
    rate = f"1 for every {f.to_a_point} wounds, rounded up"
    cost = f"That costs {f.body} Body ({rate})." if f.body else "No Body is lost."
    return f"takes {plural(f.wounds, 'wound')}{deeper}{less}. {cost}"


def _of_an_obstacle(f: events.ObstacleSet) -> str:
    name, left = f.name.lower(), f.obstacle.rubble
    match f.how:
        case "raised" if left:
            return f"Rubble blocks the way: {left} points of it to dig through."
        case "raised":
            return _RAISED.get(f.obstacle.id.rpartition("-")[0], f"A {name} bars the way.")
        case "dug":
            return f"Rubble dug away: {f.dug or 'none'}, with {left or 'none'} left."
        case "cleared":
            return "The way out stands open." if name == "daylight" else f"The {name} no longer bars the way."
        case "held":
            return "Stones rain down, but the roof holds."
    return "The roof comes down."


def _of_secrets(f: Fact, who: Namer) -> str:
    match f:
        case secrets.Declared() if f.section:
            return f"{who(f.hero)} will search for a secret door as the round ends."
        case secrets.Declared():
            return f"It is time for {who(f.hero)}'s search."
        case secrets.SoughtIn() if f.sought.found:
            return "This tile has no other secret door."
        case secrets.SoughtIn():
            return "He may not search here again."
        case secrets.SearchesReset():
            return "There must be a way. Every wall may be searched again."
        case secrets.DoorTyped():
            return f"Beyond the door: {BEYOND[f.face - 1]}."
        case secrets.BrickedUp():
            return "The door that seemed to lead to that room is bricked up."
        case secrets.LairSet():
            return "The lair is guarded." if f.face else "The lair is cleared."
    return ""


def _of_the_core(f: Fact, who: Namer, card: Namer) -> str:
    """Its facts, where these layers give them another sense."""
    match f:
        case board.ConditionChanged() if f.rule.startswith("EV-"):
            whom = "the party" if f.party == "first" else who(f.figure)
            return f"“{card(f.condition)}” {'now' if f.held else 'no longer'} affects {whom}."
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
            return f"There is a {f.prop.name.lower()}. Only the lantern's bearer can see what lies beyond."
        case delve.SpellsChanged(rule="EV-3"):
            return f"{card(f.spell)} can be cast again."
        case engine.Drew() if f.deck == EVENT_DECK:
            return f"Drawn from the Event deck: {event_card(f.card, card)}."
        case engine.PutUnder() if f.deck == EVENT_DISCARDS:
            return "The card is discarded."
        case engine.Dealt(rule="EV-13"):
            return "Spent event cards are taken up again."
    return ""


def event_card(key: str, card: Namer) -> str:
    """What is printed on a card of the Event deck."""
    return card(key.partition(":")[2]) if ":" in key else key.upper().replace("-", "")
