"""Words that every game's narration shares."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from game.board import facts as board
from game.board.state import Prop
from game.content.schema import Tile
from game.engine import facts as engine
from game.engine.facts import Fact
from game.engine.hand import AUTO, Throw
from game.rules.ruleset import Names

_COMBAT_FACES = ("skull", "skull", "skull", "white shield", "white shield", "black shield")


def plural(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def jointly(names: Sequence[str], verb: str) -> str:
    """As in "Ann wins" and "Ann and Bo win"."""
    return f"{names[0]} {verb}s" if len(names) == 1 else f"{' and '.join(names)} {verb}"


def first_few(names: Sequence[str], most: int) -> str:
    """As in "Ann, Bo and 3 more"."""
    shown = ", ".join(names[:most])
    return f"{shown} and {len(names) - most} more" if len(names) > most else shown


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names within alone."""
    return words[:1].upper() + words[1:]


def named(names: Names, key: str) -> str:
    """A card's name, with the number of its copy. An id that `names` lacks is made to read as one."""
    entry, _, copy = key.partition("#")
    return f"{names.get(entry) or entry.replace('-', ' ').title()} {copy}".strip()


def tell_combat_dice(values: Iterable[int]) -> str:
    faces = Counter(_COMBAT_FACES[(value - 1) % 6] for value in values)
    return ", ".join(plural(count, face) for face, count in faces.items())


def combat_dice(count: int) -> str:
    return f"{count} combat {'die' if count == 1 else 'dice'}"


def plain_dice(count: int, sides: int) -> str:
    if sides == 6:
        return f"{count} ordinary {'die' if count == 1 else 'dice'}"
    return f"one {sides}-sided die" if count == 1 else f"{count} dice of {sides} sides"


def tell_dice(throw: Throw) -> str:
    """In short, as in "2d6"."""
    if throw.die == "combat":
        return combat_dice(throw.dice)
    return f"{throw.dice if throw.dice > 1 else 'a '}d{throw.sides}"


def tell_result(die: str, counted: tuple[int, ...], result: str) -> str:
    """The id of a roll's option, in words."""
    if not counted:
        return result
    face = _COMBAT_FACES[(counted[0] - 1) % 6] if die == "combat" else " or ".join(map(str, counted))
    if not result.isdecimal():
        return f"{'a' if result == 'yes' else 'no'} {face}"
    return plural(int(result), face) if die == "combat" else f"{result} showing {face}"


def _prop_name(prop: Prop) -> str:
    if prop.kind == "pin":
        return "a note" if prop.name == "Note" else f"the note “{prop.name}”"
    return f"the label “{prop.name}”" if prop.kind == "label" else prop.name


def _listed(f: board.Rearranged) -> str:
    """What stands on a tile goes with it unsaid."""
    things = [piece.name for piece in f.pieces]
    if not things or f.how == "added":
        things += ["a secret door" if door.secret else "a door" for door in f.doors]
        things += dict.fromkeys(map(_prop_name, f.props))
        things += [figure.name for figure in f.figures]
    return first_few(things, 4) or "a passage's end"


def tell(f: Fact, names: Names, who: Callable[[str], str], deck: Callable[[str], str], life: str) -> str:
    """A fact of the engine or the board that reads alike in every game. `life` is what wounds take."""
    match f:
        case engine.Chose(prompt="roll" | "draw"):
            return f"The program {f.prompt}s." if f.option == AUTO else f"Entered by hand: {f.option}."
        case engine.Switched():
            return f"From here on the {f.what} are {'real ones' if f.real else 'left to the program'}."
        case engine.CardMade():
            return f"A tile is added to the game: {named(names, f.card)}."
        case engine.Chose():
            return f"{who(f.actor)} chooses {f.option}."
        case engine.Drew():
            return f"Drawn from the {deck(f.deck)}: {named(names, f.card)}."
        case engine.Shuffled():
            return f"Shuffled: the {deck(f.deck)}."
        case engine.PutUnder():
            return f"{named(names, f.card)} goes under the {deck(f.deck)}."
        case engine.PutAway():
            return "Cards are put away."
        case engine.Skipped():
            return "A rule failed here, and its command was skipped."
        case engine.Edited():
            return "A correction:" if f.correction else f"An edit: {f.edit}."
        case board.Rearranged():
            return f"{f.how.title()}: {_listed(f)}."
        case board.PropPlaced():
            return f"Placed: {f.prop.name}."
        case board.PropRemoved():
            return f"The {f.name} is gone."
        case board.BodyChanged():
            verb = "regains" if f.change > 0 else "loses"
            return f"{who(f.figure)} {verb} {abs(f.change)} {life} ({f.body} now)."
    return ""


def monsters_of(tile: Tile) -> str:
    always, threshold = tile.monster_roll
    parts = [plural(always, "monster")] if always else []
    if threshold:
        parts.append(f"a monster for each hero who rolls {threshold}{'+' if threshold < 6 else ''}")
    return f"{capitalised(', and '.join(parts))}." if parts else "No monsters."
