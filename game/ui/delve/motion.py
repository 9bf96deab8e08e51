"""How each fact of a Delve is acted out on the board."""

from math import pi, sin

import pygame
from pygame import Vector2

from game.board import facts as board
from game.board.grid import Square
from game.board.state import Board
from game.engine import facts as engine
from game.engine.facts import Fact
from game.render import art
from game.render.colours import BLUE, GOLD, GREEN, INK, RED, Rgb
from game.render.painter import Painter
from game.render.tokens import Pose
from game.rules.delve import chaos_facts as chaos
from game.rules.delve import facts as delve
from game.rules.delve.guile import facts as guile
from game.rules.delve.level_facts import LevelBegan
from game.rules.delve.state import Delve
from game.rules.ruleset import Names
from game.rules.telling import named
from game.ui.delve.perils import motion as perils
from game.ui.delve.toil import fighting
from game.ui.play.motion import Cry
from game.ui.play.stage import Beat, ease

CHAOS = (205, 150, 255)
FINDS = ("GS-11", "GS-17", "RQ-34", "RQ-61")  # The rules that give an item as a card turned up.
# Rolls that only furnish the dungeon, and stay out of the tray.
UNSHOWN = ("arms", "doors", "furniture", "onward", "chamber", "minion", *perils.UNSHOWN)

_SECONDS = {
    "laid": 0.36,
    "door-placed": 0.12,
    "prop-placed": 0.1,
    "prop-revealed": 0.3,
    "appeared": 0.16,
    "targeted": 0.34,
    "attacked": 0.2,
    "body-changed": 0.2,
    "died": 0.3,
    "found": 0.75,
    "cast": 0.45,
    "conjured": 1.1,
    "escaped": 0.6,
    "reappeared": 0.4,
    "uncovered": 0.7,
    "sprung": 0.45,
    "tried": 0.3,
    "ended": 0.5,
}
_ROLL_SECONDS = {
    **dict.fromkeys(("move", *UNSHOWN), 0),
    "monsters": 0.07,
    "target": 0.1,
    "victim": 0.1,
    "spawn": 0.15,
    "noise": 0.15,
}
_CRIES = {
    ("check", True): "Checked",
    ("secret", False): "Nothing",
    ("secret", True): "A secret door!",
    ("disarm", True): "Disarmed",
    ("jump", True): "Cleared",
    ("break-free", True): "Free!",
    ("break-free", False): "Still held",
    ("resist", True): "Resisted",
    ("dodge", True): "Dodged",
    ("guile", False): "Nothing",
    ("unlock", False): "Still locked",
    ("unlock", True): "Unlocked",
}


def length(fact: Fact, s: Delve) -> float:
    """Seconds at normal speed."""
    if seconds := perils.length(fact):
        return seconds
    match fact:
        case board.Moved(how="stairs"):
            return 0.12
        case delve.Gained() if fact.rule in FINDS:
            return 0.75
        case board.Moved():
            return min(0.7, (0.075 if fighting(s) else 0.032) * len(fact.path) + 0.04)
        case engine.Rolled():
            return _ROLL_SECONDS.get(fact.purpose, 0.36)
        case engine.Drew(rule="RQ-12" | "RQ-16" | "GS-12"):  # A passage or a room.
            return 0.3
    return _SECONDS.get(fact.type, 0)


def posed(beat: Beat, share: float, s: Board) -> Pose | None:
    match fact := beat.fact:
        case delve.Appeared():
            return Pose(fact.figure, *fact.figure.square.cell, 1.6 - 0.6 * ease(share), share)
        case chaos.Escaped() | chaos.Reappeared():
            caster, there = s.anyone(fact.caster), share if fact.caster in s.figures else 1 - share
            return Pose(caster, *caster.square.cell, 2 - there, there)
        case delve.Attacked():
            start, end = (Vector2(s.anyone(figure).square.cell) for figure in (fact.attacker, fact.target))
            return Pose(s.anyone(fact.attacker), *start.move_towards(end, 0.45 * sin(pi * share)))
    return None


def scene_of(fact: Fact, s: Board) -> list[Square]:
    match fact:
        case delve.Targeted():
            return [s.anyone(fact.monster).square, s.anyone(fact.hero).square]
        case delve.Attacked():
            return [s.anyone(fact.target).square]
        case delve.Appeared():
            return [fact.figure.square]
        case board.DoorPlaced():
            return [fact.door.square]
        case chaos.Conjured():
            return [s.anyone(figure).square for figure in (fact.caster, *fact.targets)]
        case chaos.Escaped() | chaos.Reappeared():
            return [s.anyone(fact.caster).square]
    return perils.scene_of(fact, s)


def arrow(painter: Painter, start: Square, end: Square, colour: Rgb, share: float = 1) -> None:
    tail, head = (Vector2(painter.at(square.x + 0.5, square.y + 0.5)) for square in (start, end))
    if tail == head:
        return
    along = (head - tail).normalize() * painter.cell
    tail, head = tail + along * 0.3, (tail + along * 0.3).lerp(head - along * 0.36, share)
    pygame.draw.aaline(painter.surface, colour, tail, head - along * 0.2, max(2, painter.cell // 14))
    pygame.draw.polygon(
        painter.surface, colour, [head, *(head - along.rotate(turn) * 0.32 for turn in (28, -28))]
    )


def draw_over(painter: Painter, beat: Beat, share: float, s: Board, names: Names) -> None:
    match fact := beat.fact:
        case delve.Targeted():
            start, end = s.anyone(fact.monster).square, s.anyone(fact.hero).square
            arrow(painter, start, end, RED, ease(min(1, share * 2)))
        case delve.Attacked() if fact.using != "genie":
            start, end = s.anyone(fact.attacker).square, s.anyone(fact.target).square
            if abs(start.x - end.x) + abs(start.y - end.y) > 1:
                arrow(painter, start, end, INK, share)
        case delve.Cast():
            target = s.doors.get(fact.target) or s.anyone(fact.target)
            _fly(painter, s.anyone(fact.hero).square, target.square, share, fact.spell, names, BLUE)
        case chaos.Conjured():
            for struck in fact.targets or (fact.caster,):
                start, end = s.anyone(fact.caster).square, s.anyone(struck).square
                _fly(painter, start, end, max(0, share * 2 - 1), fact.spell, names, CHAOS)


def _fly(
    painter: Painter, start: Square, end: Square, share: float, spell: str, names: Names, glow: Rgb
) -> None:
    x, y = Vector2(start.cell).lerp(end.cell, ease(share)) + Vector2(0.5)
    painter.centred(art.glow(painter.cell * 2, glow, 170), x, y)
    painter.centred(art.emblem(f"spells/{spell}", named(names, spell), painter.cell * 3 // 4), x, y)


def cry(fact: Fact, s: Board, names: Names) -> Cry | None:
    match fact:
        case delve.Attacked() if fact.skulls <= fact.blocks:
            said, colour, who = "Blocked" if fact.skulls else "Miss", INK, fact.target
        case delve.GoldChanged() if fact.change > 0:
            said, colour, who = f"+{fact.change} gold", GOLD, fact.hero
        case chaos.Conjured():
            said, colour, who = named(names, fact.spell), CHAOS, fact.caster
        case delve.Lost(how="rusted"):
            said, colour, who = f"{named(names, fact.item)} lost", RED, fact.hero
        case guile.Uncovered():
            said, colour, who = "A find!", GOLD, fact.hero
        case delve.Sprung():
            said, colour, who = "Trap!", RED, fact.hero
        case delve.Tried() if (fact.what, fact.success) in _CRIES:
            said, colour, who = _CRIES[fact.what, fact.success], INK, fact.figure
        case _:
            return perils.cry(fact, s, names)
    return Cry(said, colour, s.anyone(who).square)


def ink(fact: Fact, s: Board) -> Rgb:
    """A chronicle line's colour."""
    match fact:
        case board.Died():
            return RED if s.anyone(fact.figure).controller == "player" else GREEN
        case delve.Attacked():
            return RED if fact.skulls > fact.blocks and s.anyone(fact.target).controller == "player" else INK
        case delve.Sprung() | delve.Appeared(kit=None):
            return RED
        case delve.Found() | delve.Marked() | delve.Ended() | delve.ObjectiveSet() | delve.Began():
            return GOLD
        case guile.Uncovered() | guile.FindSet() | LevelBegan():
            return GOLD
        case board.Laid() | delve.Cast():
            return BLUE
        case chaos.Conjured() | chaos.Escaped() | chaos.Hid() | chaos.Reappeared():
            return CHAOS
    return perils.ink(fact) or INK
