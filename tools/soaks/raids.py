"""Bots raid the Castle, and every card and tile is counted at every step."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from functools import partial
from random import Random
from statistics import fmean
from typing import Any, NamedTuple, cast

from game import Game
from game.rules.castle import stock as castle_stock
from game.rules.castle.facts import Gained
from game.rules.castle.options import HOUSE_RULES, LARGEST_PARTY
from game.rules.castle.state import TREASURE, Castle
from game.session import games
from game.session.simulate import MOST_STEPS, play_out
from tools.soaks import play_each
from tools.soaks.stock import IN_HAND, check_castle_stock

CASTLE_LEVELS = (1, 2, 3)


class Raid(NamedTuple):
    bot: str
    seed: int
    options: dict[str, Any]


class RaidResult(NamedTuple):
    raid: Raid
    outcome: str  # won, lost, stalled or error
    fates: tuple[tuple[str, bool, bool, int], ...] = ()  # Hero, reached the Chamber, got out, gold.
    error: str = ""


def _take_stock(game: Game, due: dict[str, Counter[str]]) -> None:
    if not (game.prompt and game.prompt.kind in IN_HAND):
        check_castle_stock(cast(Castle, game.view()), due)


def play(raid: Raid, most_steps: int = MOST_STEPS) -> RaidResult:
    game = None
    try:
        game = Game.new("castle", seed=raid.seed, **raid.options)
        stock = castle_stock.piles(game.cards, cast(Castle, game.view()).setting)
        take_stock = partial(_take_stock, game, {pile: Counter(cards) for pile, cards in stock.items()})
        take_stock()
        play_out(game, raid.bot, raid.seed, most_steps, take_stock)
    except Exception as error:  # Reported with its seed: one bad game must not hide the others.
        return RaidResult(raid, "error", error=f"step {game.step if game else 0}: {error!r}")
    s = cast(Castle, game.view())
    looters = {f.hero for _, f in game.log() if isinstance(f, Gained) and f.item.deck == TREASURE}
    fates = tuple((hero, hero in looters, hero in s.gone, kit.gold) for hero, kit in s.kits.items())
    return RaidResult(raid, s.outcome or "stalled", fates)


def raids(careful: int, random: int, first_seed: int, options: dict[str, Any]) -> list[Raid]:
    """Careful games at each level count with the usual rules, then random ones with any rules."""
    heroes = list(games.prepare(games.ruleset("castle"), options)[0].castle_heroes)

    def party(seed: int) -> dict[str, Any]:
        return {"heroes": Random(seed).sample(heroes, 1 + seed % LARGEST_PARTY)}

    def any_rules(seed: int) -> dict[str, Any]:
        whim = Random(f"rules {seed}")
        return {f"h{rule}": whim.random() < 0.5 for rule in HOUSE_RULES} | {
            "levels": whim.choice((1, 2, 3, 4, 4, 5, 5)),
            "combat": whim.choice(("chart", "tactics")),
            "stairs": whim.choice(("both", "random", "choice")),
            "top_chamber": whim.random() < 0.5,
        }

    seeds = range(first_seed, first_seed + careful)
    found = [
        Raid("careful", n, party(n) | {"levels": deep} | options) for deep in CASTLE_LEVELS for n in seeds
    ]
    seeds = range(first_seed, first_seed + random)
    return found + [Raid("random", n, party(n) | any_rules(n) | options) for n in seeds]


def report(results: list[RaidResult]) -> None:
    tallies: dict[tuple[str, int], Counter[str]] = {}
    heroes: dict[str, dict[int, list[bool]]] = {}
    for raid, outcome, fates, error in results:
        if outcome in ("error", "stalled"):
            print(outcome, *raid, error)
        levels = int(raid.options["levels"])
        tally = tallies.setdefault((raid.bot, levels), Counter())
        tally.update(("games", outcome))
        for hero, looted, out, gold in fates:
            tally.update(heroes=1, looted=looted, out=out, rich=looted and out, gold=gold * out)
            if raid.bot == "careful":
                heroes.setdefault(hero, {}).setdefault(levels, []).append(out)
    print("bot      levels  games   won  stalled  errors  heroes  looted  survived   both  mean haul")
    for (bot, levels), n in sorted(tallies.items()):
        looters, survivors, rich = (n[key] / max(1, n["heroes"]) for key in ("looted", "out", "rich"))
        print(
            f"{bot:8} {levels:6} {n['games']:6} {n['won'] / n['games']:5.0%} {n['stalled']:8} {n['error']:7} "
            f"{n['heroes']:7} {looters:7.0%} {survivors:9.0%} {rich:6.0%} {n['gold'] // max(1, n['out']):10}"
        )
    counts = sorted({levels for rates in heroes.values() for levels in rates})
    if counts:
        print("\nsurvival by levels", *(f"{levels:5}" for levels in counts))
    for hero, rates in sorted(heroes.items()):
        print(f"{hero:18}", *(f"{fmean(rates[n]):5.0%}" if n in rates else "    -" for n in counts))
    _warn_of_odd_survival(
        {n: t["out"] / t["heroes"] for (bot, n), t in tallies.items() if bot == "careful" and t["heroes"]}
    )


def _warn_of_odd_survival(survival: dict[int, float]) -> None:
    if 1 in survival and not 0.05 <= survival[1] <= 0.5:
        print("Warning: survival on one level is outside 5-50%.")
    if 1 in survival and survival.get(2, 0) > survival[1]:
        print("Warning: survival is higher on two levels than on one.")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--careful", type=int, default=2000, metavar="N", help="games of 1, 2 and 3 levels")
    parser.add_argument("--random", type=int, default=200, metavar="N", help="games, with any house rules")


def soak(args: Namespace, options: dict[str, Any]) -> bool:
    results = play_each(play, raids(args.careful, args.random, args.seed, options), args.jobs)
    report(results)
    return any(result.outcome in ("error", "stalled") for result in results)
