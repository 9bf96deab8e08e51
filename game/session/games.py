"""The games there are, and the options that each begins from."""

from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from game.content import loader
from game.content.schema import Pack
from game.engine.errors import GameError, unknown
from game.rules.castle.ruleset import CASTLE
from game.rules.delve.ruleset import DELVE
from game.rules.ruleset import Ruleset
from game.rules.table.ruleset import TABLE

GAMES = {rules.name: rules for rules in (DELVE, CASTLE, TABLE)}


def ruleset(name: str) -> Ruleset:
    if name not in GAMES:
        raise GameError(unknown("game", name, GAMES))
    return GAMES[name]


def checked_options(rules: Ruleset, chosen: dict[str, Any], cards: Pack) -> BaseModel:
    try:
        options = rules.options.model_validate(chosen)
    except ValidationError as error:
        first = error.errors()[0]
        key = str(first["loc"][0])
        if first["type"] == "extra_forbidden":
            raise GameError(unknown("option", key, [*rules.options.model_fields, "pack"])) from None
        raise GameError(f"{key}={chosen[key]!r}: {first['msg'][0].lower()}{first['msg'][1:]}") from None
    rules.check(options, cards)
    return options


def pack_folders(chosen: dict[str, Any]) -> list[Path]:
    """`pack` is one folder, or a list of them."""
    given = chosen.get("pack") or []
    named = given if isinstance(given, list | tuple) else [given]
    if not all(isinstance(name, str | PathLike) for name in named):
        raise GameError(f"pack={given!r}: name a folder, or a list of folders")
    return [Path(name).expanduser() for name in named]


def prepare(rules: Ruleset, chosen: dict[str, Any]) -> tuple[Pack, BaseModel]:
    """The cards and options of a new game. A pack's path stays out of the save: its cards go in."""
    cards = loader.load_all(pack_folders(chosen))
    return cards, checked_options(
        rules, {key: value for key, value in chosen.items() if key != "pack"}, cards
    )
