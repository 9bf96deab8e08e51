"""The games there are, and the options that each begins from."""

from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from game.content import installed, loader
from game.content.schema import Pack
from game.engine.errors import GameError, unknown
from game.rules.castle.ruleset import CASTLE
from game.rules.delve.ruleset import DELVE
from game.rules.guild.ruleset import GUILD
from game.rules.ruleset import Ruleset
from game.rules.table.ruleset import TABLE

GAMES = {rules.name: rules for rules in (DELVE, CASTLE, GUILD, TABLE)}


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


def usual(rules: Ruleset, cards: Pack) -> dict[str, Any]:
    """What stands in for a default quest or hero that a pack has removed."""
    heroes = {DELVE.name: [*cards.heroes], CASTLE.name: [*cards.castle_heroes]}.get(rules.name)
    if not heroes:
        return {}
    fields, instead = rules.options.model_fields, dict[str, Any]()
    if (kept := [hero for hero in fields["heroes"].default if hero in heroes]) != [*fields["heroes"].default]:
        instead["heroes"] = kept or heroes[: len(fields["heroes"].default)]
    if "quest" in fields and cards.quests and fields["quest"].default not in cards.quests:
        instead["quest"] = next(iter(cards.quests))
    return instead


def packs_of(old: Pack) -> list[Path | Pack]:
    """The `pack` of a party that comes from a game with these cards. What no pack has, they lend."""
    return [*installed.that_dealt(old), old]


def pack_folders(chosen: dict[str, Any]) -> list[Path]:
    """`pack` is one folder, or a list of them."""
    named = [name for name in _listed(chosen) if not isinstance(name, Pack)]
    if not all(isinstance(name, str | PathLike) for name in named):
        raise GameError(f"pack={chosen['pack']!r}: name a folder, or a list of folders")
    try:
        return [Path(name).expanduser() for name in named]
    except RuntimeError:
        raise GameError(f"pack={chosen['pack']!r}: there is no such home folder") from None


def _listed(chosen: dict[str, Any]) -> list[Any]:
    given = chosen.get("pack")
    return [name for name in (given if isinstance(given, list | tuple) else [given]) if name]


def with_loans(cards: Pack, chosen: dict[str, Any]) -> Pack:
    """A party loses nothing to a pack that has gone, or to one that removes what it holds."""
    for old in (name for name in _listed(chosen) if isinstance(name, Pack)):
        carried = filter(None, chosen.get("carried", ()))
        items = [key for goods in carried for key in (*goods.get("items", ()), *goods.get("conditions", ()))]
        cards = loader.borrowing(cards, old, {*chosen.get("heroes", ()), *chosen.get("elements", ()), *items})
    return cards


def prepare(rules: Ruleset, chosen: dict[str, Any]) -> tuple[Pack, BaseModel]:
    """The cards and options of a new game. A pack's path stays out of the save: its cards go in."""
    cards = with_loans(loader.load_all(pack_folders(chosen)), chosen)
    others = {key: value for key, value in chosen.items() if key != "pack"}
    return cards, checked_options(rules, usual(rules, cards) | others, cards)
