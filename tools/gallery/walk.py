"""Reaches a scene by real input.

A script is steps with commas between them. A step is a spot to click, by its id or a pattern for it;
`?spot` to click if it is there; `~spot` to hover; `^key` to press;
`'words` to type; or `@name`, one of the STARTS or the DEEDS.
"""

from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import partial
from typing import Any

import pygame

from game import Game, folders
from game.bots import BOTS
from game.engine.prompt import Prompt
from game.rules.delve import goal
from game.ui import faults, launch
from game.ui.canvas import Point
from game.ui.hints.lessons import HINTS
from game.ui.home import Home
from game.ui.workshop.trying import Trying
from tools.hands import Hands

Reached = Callable[[Any, Prompt | None], object]

_SEEDS, _STEPS = range(1, 30), 900
_LAYERS = {"guile": True, "events": True, "secret_doors": True}
_CASTLE = {"heroes": "azoth,rildo,serellia,fhyll", "levels": 3}
_GUILD = {"rooms": 2, "turns": 3, "rivals": 2}


def _asks(*kinds: str) -> Reached:
    return lambda _, prompt: prompt and prompt.kind in kinds


def _fight(s: Any, prompt: Prompt | None) -> object:
    return prompt and prompt.kind == "turn" and s.monsters() and s.kits[prompt.actor].spells


def _homeward(s: Any, prompt: Prompt | None) -> object:
    """The quest is done, but the party is at no way out."""
    leading = prompt and prompt.kind == "turn" and prompt.actor == "barbarian" and not prompt.find("leave")
    return leading and goal.met(s) and not goal.in_play(s)


def _over(_: Any, prompt: Prompt | None) -> object:
    return not prompt


def _each(game: str, kinds: str, **options: object) -> dict[str, tuple[str, Reached, dict[str, Any]]]:
    return {f"{game}-{kind}": (game, _asks(kind), options) for kind in kinds.split()}


# Games that the bot plays until something is so. Seeds are tried in turn, so that rules may change.
STARTS: dict[str, tuple[str, Reached, dict[str, Any]]] = {
    **_each("delve", "door room furniture passage turn"),
    **_each("delve", "shop bounty", quest="bounty", gold=600, rooms=2),
    **_each("delve", "event short-cut", rooms=4, levels=2, **_LAYERS),
    **_each("delve", "draw roll", dice="table"),
    **_each("delve", "prize", quest="orc-raid", rooms=2),
    **_each("delve", "party", map_only=True),
    **_each("castle", "tower turn monster round corpse secret flee crypt", **_CASTLE),
    **_each("castle", "ring draw roll", dice="table"),
    **_each("guild", "found create market healer hiring muster return bank road", **_GUILD),
    **_each("guild", "living bandits", **_GUILD, guilds="good,evil"),
    **_each("guild", "fate", **_GUILD, fate="always"),
    "delve-fight": ("delve", _fight, _LAYERS),
    "delve-searching": ("delve", lambda _, p: p and any("search" in o.id for o in p.options), {}),
    "delve-deep": ("delve", lambda s, p: s.brief.level > 1 and _fight(s, p), {"rooms": 2, "levels": 2}),
    "delve-homeward": ("delve", _homeward, {}),
    "delve-won": ("delve", lambda s, _: s.outcome == "won", {"rooms": 2}),
    "castle-over": ("castle", _over, _CASTLE),
    "guild-fight": ("guild", lambda s, p: p and p.kind == "turn" and s.monsters(), _GUILD),
    "guild-later": ("guild", lambda s, p: s.season > 1 and p and p.kind == "market", _GUILD),
    "guild-over": ("guild", _over, _GUILD),
}
_found: dict[str, bytes] = {}


def _find(name: str) -> Game:
    kind, reached, options = STARTS[name]
    for seed in _SEEDS:
        game = Game.new(kind, seed, None, **options)
        bot = BOTS["careful"](game.cards, 0)
        while not (there := reached(game.view(), game.prompt)) and game.prompt and game.step < _STEPS:
            game.answer(bot(game.view(), game.prompt))
        if there:
            return game
    raise LookupError(f"no game gets as far as {name}")


def _start(name: str, hands: Hands) -> None:
    path = folders.saves() / "An evening's game.dungeon"
    path.parent.mkdir(parents=True, exist_ok=True)
    if name not in _found:
        with _find(name) as game:
            game.save_as(path)
        _found[name] = path.read_bytes()
    path.write_bytes(_found[name])
    launch.open_path(hands.app, path)


def _sample(kind: str, hands: Hands) -> None:
    launch.open_path(hands.app, folders.SAMPLES / folders.SAMPLE_NAMES[kind])


def _damaged(hands: Hands) -> None:
    whole = (folders.SAMPLES / folders.SAMPLE_NAMES["delve"]).read_bytes()
    (path := folders.saves() / "Torn.dungeon").parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(whole[:-3000] + b"?" + whole[-2999:])
    launch.open_path(hands.app, path)


def _fault(times: int, hands: Hands) -> None:
    for _ in range(times):
        try:
            raise RuntimeError("for its picture")
        except RuntimeError:
            faults.survive(hands.app)


def _hint(only: str, hands: Hands) -> None:
    hands.app.hinting, hands.app.settings.hints_seen = True, [hint.id for hint in HINTS if hint.id != only]


def _past_news(hands: Hands) -> None:
    while hands.offered("onward"):
        hands.click("onward")


def _monster(hands: Hands) -> Point:
    square = hands.play.match.view.monsters()[-1].square
    return hands.point_at(square.cell, square.level)


def _note(hands: Hands) -> Point:
    square = next(prop for prop in hands.play.match.view.props.values() if prop.kind == "pin").squares[0]
    return hands.point_at(square.cell, square.level)


DEEDS: dict[str, Callable[[Hands], object]] = {
    **{name: partial(_start, name) for name in STARTS},
    **{f"sample-{kind}": partial(_sample, kind) for kind in folders.SAMPLE_NAMES},
    "damaged": _damaged,
    "fault": partial(_fault, 1),
    "fault-again": partial(_fault, 2),
    "past-news": _past_news,
    **{f"hint:{hint.id}": partial(_hint, hint.id) for hint in HINTS},
    "ask-note": lambda hands: hands.click(_note(hands), 3, settle=False),
    "over-monster": lambda hands: hands.move(_monster(hands)),
    "ask-monster": lambda hands: hands.click(_monster(hands), 3, settle=False),
}


def _spot(hands: Hands, pattern: str) -> Point:
    """On a later page, if need be."""
    while not (found := [spot for spot in hands.app.spots if fnmatchcase(spot.id, pattern) and spot.rect]):
        if not (onward := [spot.id for spot in hands.app.spots if spot.id.endswith(":next") and spot.action]):
            raise LookupError(f"no {pattern} among {' '.join(spot.id for spot in hands.app.spots)}")
        hands.click(onward[0])
    return found[0].rect.center


def _rest(hands: Hands) -> None:
    """Work in the background keeps frames coming, and is not waited for."""
    for _ in range(3 if hands.app.task or isinstance(hands.app.screen, Trying) else 600):
        if not hands.app.frame(0.5):
            return


def walk(hands: Hands, script: str) -> None:
    hands.app.show(Home(hands.app))
    _rest(hands)
    for step in filter(None, script.split(", ")):
        sign, rest = step[0], step[1:]
        if sign == "@":
            DEEDS[rest](hands)
        elif sign == "^":
            hands.key(rest, settle=False)
        elif sign == "'":
            hands.type(rest)
        elif sign == "~":
            hands.move(_spot(hands, rest))
        elif sign != "?" or hands.offered(rest):
            hands.click(_spot(hands, step.removeprefix("?")), settle=False)
            hands.post(pygame.WINDOWLEAVE)  # Or a tip would hide part of the picture.
        _rest(hands)
