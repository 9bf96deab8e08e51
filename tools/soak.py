"""Plays many games with bots, and checks at every step that no card or tile is lost or doubled."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from itertools import cycle, product
from multiprocessing import Pool
from pathlib import Path
from typing import Any, TypeVar

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import GameError
from game.session import games
from game.session.simulate import MOST_STEPS
from tools.soaks.delves import LAYERS, PARTIES, Trial, odd_rules, play, report, report_events
from tools.soaks.raids import play_castle, raids, report_raids

T = TypeVar("T")
R = TypeVar("R")


def _run(play: Callable[[T], R], trials: list[T], jobs: int) -> list[R]:
    if jobs == 1:
        return [play(trial) for trial in trials]
    with Pool(jobs) as pool:
        return pool.map(play, trials, chunksize=4)


def _soak_castle(args: argparse.Namespace, options: dict[str, Any]) -> bool:
    careful = 2000 if args.careful is None else args.careful
    results = _run(play_castle, raids(careful, args.random, args.seed, options), args.jobs)
    report_raids(results)
    return any(result.outcome in ("error", "stalled") for result in results)


def _soak_delve(args: argparse.Namespace, options: dict[str, Any]) -> bool:
    cards = games.prepare(games.ruleset("delve"), options)[0]
    quests = args.quest or list(cards.quests)
    for quest, heroes in product(quests, parties := args.heroes or PARTIES[1:2]):
        games.prepare(games.ruleset("delve"), options | {"quest": quest, "heroes": heroes})
    seeds = range(args.seed, args.seed + (200 if args.careful is None else args.careful))
    switches = product(*([f"{layer}=false", f"{layer}=true"] for layer in LAYERS if args.layers))
    trials = [
        Trial("careful", seed, quest, heroes, odd_rules(seed) if args.odd else " ".join(layers))
        for layers, seed, quest, heroes in product(switches, seeds, quests, parties)
    ]
    tables = zip(range(args.seed, args.seed + args.random), cycle(product(quests, args.heroes or PARTIES)))
    trials += [Trial("random", seed, quest, heroes, odd_rules(seed)) for seed, (quest, heroes) in tables]
    results = _run(partial(play, options, most_steps=args.steps), trials, args.jobs)
    report(results, by_layers=args.layers)
    report_events(results, cards)
    return any(r.outcome == "error" or (r.outcome == "stalled" and r.trial.bot == "careful") for r in results)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=("delve", "castle"), default="delve")
    parser.add_argument(
        "--careful",
        type=int,
        metavar="N",
        help="games of each quest and party (default 200), or of 1, 2 and 3 Castle levels (default 2000)",
    )
    parser.add_argument(
        "--random", type=int, default=200, metavar="M", help="games, with odd rules (default 200)"
    )
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--quest", action="append", help="in place of them all")
    parser.add_argument("--heroes", action="append", help="a Delve's party (default: one of each)")
    rules = parser.add_mutually_exclusive_group()
    rules.add_argument("--odd", action="store_true", help="careful Delves get odd rules too")
    rules.add_argument("--layers", action="store_true", help="with Guile, events and secret doors on and off")
    parser.add_argument("--steps", type=int, default=MOST_STEPS, help="after which a Delve has stalled")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="such as rooms=12")
    args = parser.parse_args(argv)
    options = dict(pair.partition("=")[::2] for pair in args.set)
    try:
        return (_soak_castle if args.game == "castle" else _soak_delve)(args, options)
    except GameError as error:
        parser.error(str(error))


if __name__ == "__main__":
    sys.exit(main())
