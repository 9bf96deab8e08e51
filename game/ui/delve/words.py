"""What the play screen says about prompts, goals and refusals."""

from collections.abc import Sequence
from fractions import Fraction

from game.engine.prompt import Prompt
from game.rules.delve import goal, layout
from game.rules.delve.narration import OUTCOMES
from game.rules.delve.state import SECRET_POOL, Delve
from game.rules.delve.wording import the
from game.rules.ruleset import Names
from game.rules.telling import named, plural
from game.ui.delve.toil import fighting
from game.ui.odds import percent

WHY_NOT = {
    "": "",
    "acted": "He has used his action this turn.",
    "chamber": "Nothing can be searched for in a secret chamber.",
    "cramped": "The room is too small.",
    "guile-tried": "This room has had its one try.",
    "hired": "A mercenary only moves and fights.",
    "monster-near": "Not with a monster within a move of him.",
    "warded": "Only a spellcaster can undo a warded lock.",
    "checked": "Already checked for traps.",
    "emptied": "Already emptied.",
    "had-furniture": "He took treasure from this room's furniture.",
    "monster-here": "Not with a monster in the room.",
    "monster-in-sight": "Not with a monster in sight.",
    "no-cards": "No room card is left for a secret door.",
    "no-wall": "No wall is free for another door.",
    "nothing-inside": "There is nothing to find in it.",
    "passage": "Only in a room.",
    "searched": "He has searched this room already.",
    "arena": "There is nothing to find in a fighting pit.",
    "lair": "A lair's reward comes when it is cleared.",
    "vault": "Its treasure went to the first to enter.",
    "bound": "He is held fast.",
    "held": "He cannot move.",
    "no-route": "Nobody free can get beside it.",
    "no-key": "The party has no key for it.",
    "no-lockpicks": "Picking it takes a Tool Kit.",
    "no-rope": "The party has no rope.",
    "two-diggers": "Two have dug here this round.",
    "needs-a-friend": "A friend must cut him free.",
    "door-found": "This section's one secret door is found.",
    "caving-in": "Not while the roof is coming down.",
    "friend-held": "Not while a hero is held.",
    "not-gathered": "The whole party must be here.",
}

CHECK = "83.3% to succeed; otherwise a monster comes."

STATS = {
    "body": "Body",
    "attack": "Attack dice",
    "defend": "Defend dice",
    "move": "Move",
    "mind": "Mind",
    "guile": "Guile",
}

STANCES = {
    "play": ("I play", "hand", "You take every one of his turns."),
    "follow": ("Follow", "follow", "He follows the leader. You play him in a fight."),
    "hold": ("Hold", "hold", "He stays where he is and passes his turns."),
    "bot": ("The bot plays", "bot", "He follows the leader, and fights by himself."),
}

KEYS = (
    ("Click", "Walk there; attack, open or search it"),
    ("Shift + click", "Send the whole party"),
    ("Right-click", "Everything you can do to it"),
    ("Drag, arrows", "Pan the board"),
    ("Wheel, + and -", "Zoom"),
    ("F", "Fit the dungeon in view"),
    ("W A S D", "Move the cursor, or the tile in hand"),
    ("Enter", "Click at the cursor, or take the suggestion"),
    ("R, right-click", "Turn the tile in hand"),
    ("V", "Look at another layer, where tiles overlap"),
    ("Tab", "Go from button to button"),
    ("P", "Press on: explore, or let the bot fight a turn"),
    ("L", "Loot the room"),
    ("Q", "Search for treasure, traps or secret doors"),
    ("C", "Cast a spell"),
    ("I", "Drink, throw or hand over an item"),
    ("O", "Overcome an obstacle, free a hero, use a way out"),
    ("Space", "End the turn"),
    ("E", "End the round"),
    ("X", "Leave or take the stairs, once the goal is met"),
    ("G", "The quest's briefing"),
    ("Page Up, Down", "Look at another level"),
    ("T", "Replay"),
    ("Z and Y", "Undo and redo"),
    ("B", "The rules"),
    ("Esc", "Cancel, or the menu"),
    ("?", "This list"),
)

_NOT_IN_MAP_ONLY = ("Shift + click", "L", "C", "I", "O", "Space")
_IN_MAP_ONLY = {
    "Click": "Move the party; open, search or take off the dead",
    "Right-click": "Search that room",
    "P": "Press on: explore",
    "E": "All slain: take every monster off",
}
MAP_ONLY_KEYS = tuple((key, _IN_MAP_ONLY.get(key, does)) for key, does in KEYS if key not in _NOT_IN_MAP_ONLY)


def secret_roll(bonus: int = 0) -> str:
    finds = f"1 to {1 + bonus}" if bonus else "a 1"
    return f"Roll a die: {finds} finds one, and a 6 brings a monster."


def odds(losses: Sequence[Fraction], body: int) -> str:
    wound, kill = 1 - losses[0], sum(losses[body:], Fraction(0))
    if kill == wound:
        return f"{percent(kill)} to kill"
    return f"{percent(wound)} to wound" + (f", {percent(kill)} to kill" if kill else "")


def progress(s: Delve, names: Names) -> str:
    if s.outcome or not layout.tiles(s) or not s.heroes():
        return OUTCOMES.get(s.outcome, "")
    brief, opened, parts = s.brief, len(layout.rooms(s)), []
    if brief.levels > 1:
        parts.append(f"Level {brief.level}" + (", going up" if brief.homeward else f" of {brief.levels}"))
    if goal.met(s):
        parts.append(f"Goal met. {_way_on(s, names)}")
    elif not brief.retraced:
        total = plural(max(opened, brief.rooms), "room")
        parts.append(f"{opened} of {total} opened" if opened else f"{total} to open")
    return "  ·  ".join(parts)


def _way_on(s: Delve, names: Names) -> str:
    if "leave" in goal.ways_out(s):
        return "Take the stairs when you like." if _goes_on(s) else "Leave when you like."
    if layout.stairs(s) or "stairs" not in s.objectives:
        return "Win the fight, or gather at the stairs."
    back = "" if _goes_on(s) else ", or gather at the entrance"
    return f"Find the stairs in {the(named(names, s.objectives['stairs'].card))}{back}."


def _goes_on(s: Delve) -> bool:
    return goal.goes_deeper(s) or bool(s.brief.homeward)


def leaving(s: Delve, resurface: object) -> tuple[str, str]:
    """The label and icon of the way on, once the goal is met."""
    if goal.goes_deeper(s):
        return f"Down to level {s.brief.level + 1}", "climb-down"
    if s.brief.level > 1 and resurface != "a":
        return f"Up to level {s.brief.level - 1}", "climb-up"
    return "Out into daylight" if s.brief.homeward == "given-up" else "Leave in triumph", "leave"


def reckoning(s: Delve) -> str:
    slain = sum(figure not in s.kits for figure in s.fallen)
    rooms = sum(piece.kind == "room" for piece in s.pieces.values())
    explored = f"{rooms or 'none'} of {plural(max(rooms, s.brief.rooms), 'room')}"
    if s.brief.levels > 1:
        explored = f"level {s.depth} of {s.brief.levels} reached, {plural(rooms, 'room')} opened"
    return f"{plural(s.turn.round, 'round')}, {explored}, {plural(slain, 'monster')} slain."


def waiting_for(s: Delve, prompt: Prompt, names: Names) -> str:
    who, subject = s.anyone(prompt.actor).name, named(names, prompt.subject.partition(" ")[0])
    match prompt.kind:
        case "passage" | "room":
            return f"Lay {the(subject)}: point to where it goes, and click."
        case "door":
            return f"Click a wall to place the {subject.lower()}. Green shows the space behind it."
        case "furniture":
            return f"Place {the(subject)}: point to where it goes, and click."
        case "party" if s.monsters():
            return "Fight it out on the table, and click the dead to take them off."
        case "party":
            return "Click a door, the end of a passage, furniture or any square."
        case "rescue":
            return f"{who} is dying. What saves him?"
        case "reroll":
            return f"{who} rolled {plural(int(prompt.subject), 'skull')}. Use the potion to reroll?"
        case "double":
            return f"A secret room: {who} may draw twice as many cards, good and bad."
        case "dodge":
            return f"The block is coming down. Which way does {who} leap?"
        case "gold":
            return f"How much gold does {who} hand over?"
        case "shop":
            return "Buy, sell and hire, and then set out."
        case "prize":
            return f"{who} chooses a reward."
        case "bounty":
            return f"The bounty comes to {prompt.subject} gold. Who gets it?"
        case "learn" | "forget":
            return f"{who} must {prompt.kind} a spell."
        case "turn":
            return _turn(s, prompt, who)
    return f"{who} must choose."


def _turn(s: Delve, prompt: Prompt, who: str) -> str:
    steps, can_move = (
        plural(s.turn.steps, "step"),
        any(option.value.verb == "move" for option in prompt.options),
    )
    if s.turn.attacks:
        return f"{who} may attack again."
    if s.kits[prompt.actor].acted:
        return f"{who} has acted, and may move {steps}." if can_move else f"{who} has acted, and cannot move."
    if fighting(s) and not can_move:
        return f"{who} {'is hemmed in' if s.turn.steps else 'has no steps left'}, but may still act."
    if s.turn.moving:
        steps += " left"
    if fighting(s):
        return f"{who}, {steps}: click a monster or a square."
    if SECRET_POOL in s.piles and not layout.closed_doors(s) and goal.seeks_rooms(s):
        return f"{who}: search rooms for secret doors."
    return f"{who}, {steps}: click where to go."
