"""The names of things that come from no card. Facts record them, so saves hold them as they are here."""

from game.rules.delve.state import ARENA

Look = tuple[str, str, str]  # A tile's kind, name and tint.

BARE_PASSAGE: Look = "passage", "Bare Passage", "#7d7d90"
FIGHTING_PIT: Look = ARENA, "Fighting Pit", "#7a6450"
LAIR: Look = "lair", "Hidden Lair", "#94706a"
SECRET_CHAMBER: Look = "chamber", "Secret Chamber", "#8f7fb0"
TREASURE_ROOM: Look = "vault", "Treasure Room", "#b8a05c"

ENTRANCE, STAIRS, STAIRS_UP, STAIRS_DOWN = "Entrance", "Stairs", "Stairs up", "Stairs down"
WAY_UP, WAY_DOWN, WAY_OUT = "Way up", "Way down", "Way Out"
TRAPS = {"pit-trap": "Pit Trap", "spear-trap": "Spear Trap", "block-trap": "Falling Block Trap"}
PIT, FALLEN_BLOCK = "Pit", "Fallen Block"
UNARMED, MELEE, BOW = "Bare hands", "Hand to hand", "Crossbow"


def of_kind(kind: str) -> str:
    """For a prop whose kind says it all, as "locked-door" does."""
    return kind.replace("-", " ").title()


def guardian(monster: str) -> str:
    return f"{monster} Guardian"


def remains(monster: str) -> str:
    return f"{monster}'s remains"


def trap_of(find: str) -> str:
    return f"{find}'s trap"
