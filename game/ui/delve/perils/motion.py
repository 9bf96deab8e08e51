"""How the facts of events and secret doors are acted out."""

from game.board import facts as board
from game.board.grid import Square
from game.board.state import Board
from game.engine.facts import Fact
from game.render.colours import BLUE, GOLD, GREEN, INK, RED, Rgb
from game.rules.delve import facts as delve
from game.rules.delve.events import facts as events
from game.rules.delve.perils import facts as peril
from game.rules.delve.secrets import facts as secrets
from game.rules.ruleset import Names
from game.rules.telling import named
from game.ui.play.motion import Cry

# Lots and bookkeeping, which are not shown as dice. The power roll has a place of its own.
UNSHOWN = ("power", "struck", "cup", "column", "row", "collapse", "stock", "lost-item", "lucky", "passages")
_OUTCOMES = {
    "pick": ("Still locked", "Unlocked"),
    "force": ("It holds", "Forced"),
    "heave": ("It shifts", "Free!"),
    "seek": ("Nothing", "A secret door!"),
}


def _said(fact: Fact, names: Names) -> tuple[str, Rgb, str] | None:
    match fact:
        case peril.Attempted(what="seek", total=1):
            return "Rockfall!", RED, fact.figure
        case peril.Attempted():
            test = tuple(f"{fact.what.title()}: {result}" for result in ("failed", "passed"))
            return _OUTCOMES.get(fact.what, test)[fact.success], GREEN if fact.success else INK, fact.figure
        case peril.Wounded(body=0):
            return "Unhurt", INK, fact.figure
        case board.ConditionChanged(held=True) if fact.rule.startswith("EV-"):
            return named(names, fact.condition), BLUE, fact.figure
        case events.CounterDrawn(skull=True) if fact.figure:
            return "The skull: it ends", GREEN, fact.figure
        case events.Channelled(kept=True):
            return "Spell kept", BLUE, fact.hero
        case events.Swarmed():
            return f"{fact.killed} killed", INK, fact.hero
        case delve.GoldChanged() if fact.change < 0 and fact.rule.startswith("EV-"):
            return f"{fact.change} gold", RED, fact.hero
        case delve.Lost(how="broken"):
            return f"{named(names, fact.item)} breaks", RED, fact.hero
        case secrets.Declared() if fact.section:
            return "Searching", INK, fact.hero
    return None


def cry(fact: Fact, s: Board, names: Names) -> Cry | None:
    if isinstance(fact, events.ObstacleSet) and (squares := scene_of(fact, s)):
        said = {"dug": f"{fact.dug} dug", "cleared": "Open!"}.get(fact.how)
        return Cry(said, GOLD, squares[0]) if said else None
    if not (told := _said(fact, names)):
        return None
    words, colour, figure = told
    return Cry(words, colour, s.anyone(figure).square)


def length(fact: Fact) -> float:
    match fact:
        case events.ObstacleSet():
            return 0.7 if fact.how == "raised" else 0.35
        case peril.Wounded():
            return 0.45
        case board.Moved(how="fall" | "climb"):
            return 0.5
        case secrets.Declared():
            return 0.15
    return 0.55 if _said(fact, {}) else 0


def scene_of(fact: Fact, s: Board) -> list[Square]:
    match fact:
        case events.Befell():
            return [s.anyone(fact.victim).square]
        case peril.Wounded() | peril.Attempted():
            return [s.anyone(fact.figure).square]
        case events.ObstacleSet() if prop := s.props.get(fact.obstacle.id):
            return [*prop.squares]
    return []


def ink(fact: Fact) -> Rgb | None:
    match fact:
        case events.Befell() | secrets.DoorTyped() | events.PowerRolled():
            return GOLD
        case events.ObstacleSet():
            return {"cleared": GREEN, "dug": INK}.get(fact.how, RED)
        case peril.Wounded():
            return RED if fact.body else INK
        case peril.Attempted(success=True):
            return GREEN
    return None
