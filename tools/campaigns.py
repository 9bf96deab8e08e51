"""Soak the Guild campaign: bots play whole campaigns, and each is checked and measured.

python tools/campaigns.py 25 guilds=evil rivals=3
"""

import argparse
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import Game
from game.board.facts import Died
from game.rules.guild import costs
from game.rules.guild.board_facts import VentureEnded
from game.rules.guild.facts import GuildChanged, PersonChanged
from game.rules.guild.state import Campaign
from game.session import report
from game.session.simulate import play_out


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
            case PersonChanged(news="joined") if costs.is_disciple(game.cards, fact.person):
                yield "disciples"
            case GuildChanged(news="built"):
                yield "structures"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("options", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--bot", default="careful")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--reopen", action="store_true", help="also save, open and narrate each")
    args = parser.parse_intermixed_args()
    options = dict(option.split("=", 1) for option in args.options)
    tally: Counter[str] = Counter()
    worths: list[int] = []
    steps = []
    for seed in range(args.seed, args.seed + args.count):
        game = Game.new("guild", seed=seed, **options)
        try:
            play_out(game, args.bot, seed)
            s = game.view()
            assert isinstance(s, Campaign)
            assert game.over, "stalled"
            assert not unbalanced(s), "the ledger does not balance"
            if args.reopen:
                print(f"seed {seed}: turn {s.season}, {game.step} steps, {reopen(game)}")
        except Exception:
            tally["errors"] += 1
            print(f"seed {seed}, step {game.step}:", traceback.format_exc(limit=-4))
            continue
        lasted = [key for key, guild in s.guilds.items() if guild.status == "active"]
        tally.update(guilds=len(s.guilds), lasted=len(lasted), won=int(s.outcome == "won"))
        tally["grew"] += sum(s.worth(key) > dict(s.worths[0])[key] for key in lasted)
        tally.update(happenings(game, s))
        worths += map(s.worth, lasted)
        steps.append(game.step)
    print(dict(sorted(tally.items())))
    print(
        f"median worth of those that lasted {median(worths or [0]):.0f}, mean steps {mean(steps or [0]):.0f}"
    )
    return bool(tally["errors"])


if __name__ == "__main__":
    sys.exit(main())
