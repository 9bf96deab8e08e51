"""Bots play with small random packs, none of which may load and then break the rules."""

import random
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

import tomli_w
from pydantic import BaseModel

from game import Game
from game.content import loader
from game.content.schema import CASTLE_SECTIONS, DELVE_SECTIONS, Pack
from game.engine.errors import GameError
from game.session.simulate import play_out
from tools.soaks import LAYERS, play_each

MOST_STEPS = 6000
_SOUND = ("ended", "refused")
_OWN_WORDS = ("name", "text", "art", "rule", "photo", "tint")


@cache
def _schema(model: type[BaseModel]) -> dict[str, Any]:
    schema = model.model_json_schema()
    fields: dict[str, Any] = schema.get("properties") or schema["$defs"][model.__name__]["properties"]
    return fields


def _value(rng: random.Random, section: str, field: str) -> Any:
    """A limit of the field, or what another entry has there."""
    about = _schema(get_args(Pack.model_fields[section].annotation)[1])[field]
    if about.get("type") == "boolean":
        return rng.random() < 0.7
    if "minimum" in about:
        return rng.choice([about["minimum"], about["maximum"], min(2, about["maximum"])])
    if "enum" in about:
        return rng.choice(about["enum"])
    others = [
        entry.model_dump(mode="json", exclude_none=True)
        for entry in getattr(loader.built_in(), section).values()
    ]
    return rng.choice([other[field] for other in others if field in other] or [None])


def random_pack(rng: random.Random, sections: frozenset[str], folder: Path) -> dict[str, Any]:
    """Changes and removals, of which each is kept only if the pack still loads."""
    raw: dict[str, Any] = {}
    for _ in range(rng.randint(2, 8)):
        section = rng.choice(sorted(name for name in sections if getattr(loader.built_in(), name)))
        keys = [*getattr(loader.built_in(), section)]
        keys = rng.sample(keys, rng.choice([1, len(keys) // 2 or 1, len(keys) - 1 or 1, len(keys)]))
        if rng.random() < 0.4:
            tried = raw | {"remove": raw.get("remove", {}) | {section: keys}}
        else:
            fields = [
                f
                for f in get_args(Pack.model_fields[section].annotation)[1].model_fields
                if f not in _OWN_WORDS
            ]
            values = ((field, _value(rng, section, field)) for field in rng.choices(fields, k=2))
            change = {field: value for field, value in values if value is not None}
            tried = raw | {"change": raw.get("change", {}) | {section: dict.fromkeys(keys, change)}}
        with suppress(GameError):
            loader.load(folder, {"pack.toml": tried})
            raw = tried
    return raw


def trial(seed: int, folder: Path, **given: Any) -> str:
    """How the game ended: "ended", "refused", "stalled" or the error."""
    rng, name = random.Random(seed), "castle" if seed % 3 == 0 else "delve"
    raw = random_pack(rng, CASTLE_SECTIONS if name == "castle" else DELVE_SECTIONS, folder)
    (folder / "pack.toml").write_text(tomli_w.dumps(raw), "utf-8")
    cards, options = loader.load(folder), dict[str, Any]()
    if name == "castle":
        options = {
            "heroes": [rng.choice([*cards.castle_heroes])],
            "levels": rng.randint(1, 3),
            "h15": rng.random() < 0.5,
        }
    else:
        options = {"quest": rng.choice([*cards.quests]), "rooms": 2, "gold": rng.choice([0, 500])}
        options["heroes"] = rng.choices([*cards.heroes], k=rng.randint(1, 3))
        options |= {layer: rng.random() < 0.4 for layer in LAYERS}
    game = None
    try:
        game = Game.new(name, seed, pack=folder, **options | given)
        loader.from_save(game.content)
        play_out(game, most_steps=MOST_STEPS)
    except Exception as error:
        return "refused" if type(error) is GameError and not game else f"error: {error!r} with {options}"
    return "ended" if game.over else f"stalled with {options}"


def _play(options: dict[str, Any], seed: int) -> str:
    with TemporaryDirectory() as scratch:
        result = trial(seed, Path(scratch), **options)
    if result not in _SOUND:
        print(f"seed {seed}: {result}", flush=True)
    return result


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=300, metavar="N")


def soak(args: Namespace, options: dict[str, Any]) -> bool:
    results = play_each(partial(_play, options), range(args.seed, args.seed + args.games), args.jobs)
    print({kind: results.count(kind) for kind in _SOUND}, "of", args.games)
    return any(result not in _SOUND for result in results)
