"""Bots play whole Guild campaigns, and each one's ledger is checked."""

import tempfile
import time
import traceback
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import Any, NamedTuple, cast

from game import Game
from game.board.facts import Died
from game.rules.guild import costs
from game.rules.guild.board_facts import VentureEnded
from game.rules.guild.facts import GuildChanged, PersonChanged
from game.rules.guild.state import Campaign
from game.session import report
from game.session.simulate import play_out
from tools.soaks import play_each


class Result(NamedTuple):
    tally: Counter[str]
    worths: tuple[int, ...] = ()  # Of the guilds that lasted.
    steps: int = 0


def unbalanced(s: Campaign) -> list[str]:
    """The guilds whose ledger does not come to their treasury and accounts."""
    treasuries: Counter[str] = Counter()
    accounts: Counter[str] = Counter()
    for entry in s.ledger.values():
        treasuries[entry.guild] += entry.change
        accounts[entry.guild] += entry.banked
    return [key for key in s.guilds if (treasuries[key], accounts[key]) != (s.treasuries[key], s.banked(key))]


def reopen(game: Game) -> str:
    """Save it, open it and tell it. Gives its size and the time that opening took."""
    with tempfile.TemporaryDirectory() as folder:
        game.save_as(path := Path(folder) / "campaign.dungeon")
        game.close()
        start = time.perf_counter()
        with Game.open(path, watch=True) as opened:
            took = time.perf_counter() - start
            assert opened.history.state == game.history.state, "it opens as another game"
            assert all(entry["text"] for entry in report.log(opened)), "a fact has no words"
        return f"{path.stat().st_size / 1e6:.1f} MB, opens in {took:.2f} s"


def happenings(game: Game, s: Campaign) -> Iterator[str]:
    for _, fact in game.log():
        match fact:
            case VentureEnded():
                yield f"{'expeditions' if fact.underground else 'fights'} {fact.outcome}"
            case Died() if fact.figure in s.people:
                yield f"{'hirelings' if s.people[fact.figure].rank else 'heroes'} fallen"
            case PersonChanged(news="fated" | "starved"):
                yield fact.news
            case PersonChanged(news="joined") if costs.is_disciple(game.cards, fact.person.rank):
                yield "disciples"
            case GuildChanged(news="built"):
                yield "structures"


def play(args: Namespace, options: dict[str, Any], seed: int) -> Result:
    game = Game.new("guild", seed=seed, **options)
    try:
        play_out(game, args.bot, seed)
        s = cast(Campaign, game.view())
        assert game.over, "stalled"
        assert not unbalanced(s), "the ledger does not balance"
        if args.reopen:
            print(f"seed {seed}: turn {s.season}, {game.step} steps, {reopen(game)}")
    except Exception:
        print(f"seed {seed}, step {game.step}:", traceback.format_exc(limit=-4))
        return Result(Counter(errors=1))
    lasted = [key for key, guild in s.guilds.items() if guild.status == "active"]
    grew = sum(s.worth(key) > dict(s.worths[0])[key] for key in lasted)
    tally = Counter(happenings(game, s))
    tally.update(guilds=len(s.guilds), lasted=len(lasted), grew=grew, won=int(s.outcome == "won"))
    return Result(tally, tuple(map(s.worth, lasted)), game.step)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=int, default=25, metavar="N")
    parser.add_argument("--bot", default="careful")
    parser.add_argument("--reopen", action="store_true", help="also save, open and narrate each")


def soak(args: Namespace, options: dict[str, Any]) -> bool:
    results = play_each(partial(play, args, options), range(args.seed, args.seed + args.games), args.jobs)
    tally = sum((result.tally for result in results), Counter[str]())
    worth = median([worth for result in results for worth in result.worths] or [0])
    steps = mean([result.steps for result in results if result.steps] or [0])
    print(dict(sorted(tally.items())))
    print(f"median worth of those that lasted {worth:.0f}, mean steps {steps:.0f}")
    return bool(tally["errors"])
