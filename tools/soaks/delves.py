"""Bots play Delves, and every card is counted at every step."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from functools import partial
from itertools import cycle, product
from random import Random
from typing import Any, NamedTuple, cast

from game import Game
from game.content.schema import Pack
from game.rules.delve import layout
from game.rules.delve.decks import room_stock
from game.rules.delve.events.facts import Befell
from game.rules.delve.options import Options
from game.rules.delve.state import Delve
from game.session import games
from game.session.simulate import MOST_STEPS, play_out
from tools.soaks import LAYERS, play_each
from tools.soaks.stock import check_decks, check_room_cards

PARTIES = ("barbarian", "barbarian,dwarf,elf,wizard", "barbarian,dwarf,elf,wizard,barbarian,elf")
ODD_RULES = {
    "rooms": ("1", "2", "4"),
    "gold": ("0", "250", "2000"),  # Six heroes with gold hire up to the twelve figures.
    "between": tuple("abcde"),
    "resurface": tuple("abc"),
    "shortage": ("redraw", "wait"),
    "escaped": ("gone", "hides"),
    "wandering": ("quest", "drawn"),
    "boundary": ("", "", "24x16"),
    "guile": ("false", "true"),
    "timer": ("false", "false", "true"),
    "map_only": ("false", "false", "false", "true"),
    "dice": ("app", "app", "table"),
    "events": ("false", "true"),
    "secret_doors": ("false", "true"),
    "dungeon_level": tuple("123456"),
    "event_table": ("", "", "", "", "odds-and-ends"),
    "event_method": ("paired", "paired", "simple", "nine", "twelve"),
    "chained": ("never", "never", "maybe", "always"),
    **dict.fromkeys(
        ("deep_mobs", "deep_events", "local_fights", "two_lanterns", "rich_depths", "hidden_exit"),
        ("false", "true"),
    ),
}


class Trial(NamedTuple):
    bot: str
    seed: int
    quest: str
    heroes: str
    rules: str = ""  # KEY=VALUE, with spaces between.


class Result(NamedTuple):
    trial: Trial
    outcome: str  # won, lost, given-up, stalled or error
    rooms: int = 0
    overlaps: bool = False
    bereaved: bool = False  # A hero died.
    error: str = ""
    events: tuple[str, ...] = ()


class _Stocktaker:
    def __init__(self, game: Game) -> None:
        self.game, self.options = game, Options(**game.header.options)
        self._rooms = room_stock(game.cards, game.cards.quests[self.options.quest])
        self._counted: object = None

    def __call__(self) -> None:
        s, prompt = cast(Delve, self.game.view()), self.game.prompt
        at_rest = bool(prompt and prompt.kind in ("turn", "party"))
        now = s.piles.stamp, s.bags.stamp, s.pieces.stamp, s.groups.stamp, at_rest
        if now != self._counted and not (prompt and prompt.by_hand):  # Only a change can lose a card.
            check_room_cards(s, prompt, self._rooms)
            if at_rest:
                check_decks(s, self.game.cards, self.options)
            self._counted = now


def play(options: dict[str, Any], trial: Trial, most_steps: int = MOST_STEPS) -> Result:
    game = None
    try:
        options = dict(pair.split("=") for pair in trial.rules.split()) | options
        game = Game.new("delve", seed=trial.seed, quest=trial.quest, heroes=trial.heroes, **options)
        take_stock = _Stocktaker(game)
        take_stock()
        play_out(game, trial.bot, trial.seed, most_steps, take_stock)
    except Exception as error:  # Reported with its seed: one bad game must not hide the others.
        return Result(trial, "error", error=f"step {game.step if game else 0}: {error!r}")
    s = cast(Delve, game.view())
    overlaps = any(piece.layer for piece in layout.tiles(s) if piece.card)
    events = tuple(f.event for _, f in game.log() if isinstance(f, Befell) and f.event)
    bereaved = any(key in s.fallen for key, kit in s.kits.items() if not kit.employer)
    return Result(trial, s.outcome or "stalled", len(layout.rooms(s)), overlaps, bereaved, events=events)


def odd_rules(seed: int) -> str:
    whim = Random(f"rules {seed}")
    rules = {key: whim.choice(values) for key, values in ODD_RULES.items()}
    if rules["map_only"] == "true":
        rules |= dict.fromkeys((*LAYERS, "timer"), "false")
    return " ".join(f"{key}={value}" for key, value in rules.items() if value)


def report(results: list[Result], *, by_layers: bool = False) -> None:
    tallies: dict[tuple[str, str, int, str], Counter[str]] = {}
    for result in results:
        trial = result.trial
        if result.outcome in ("error", "stalled"):
            print(result.outcome, *trial, result.error)
        layers = " ".join(layer for layer in LAYERS if by_layers and f"{layer}=true" in trial.rules)
        tally = tallies.setdefault((trial.bot, trial.quest, trial.heroes.count(",") + 1, layers), Counter())
        tally.update({"games": 1, result.outcome: 1, "bereaved": result.bereaved})
    print("bot      quest        party  games   won  a death  stalled  errors")
    for (bot, quest, party, layers), n in sorted(tallies.items()):
        rates = f"{n['games']:5} {n['won'] / n['games']:5.0%} {n['bereaved'] / n['games']:8.0%}"
        print(f"{bot:8} {quest:12} {party:5}  {rates} {n['stalled']:8} {n['error']:7}  {layers}".rstrip())
    # Only the careful bot lets the program place the tiles.
    if full := [result.overlaps for result in results if result.trial.bot == "careful" and result.rooms == 8]:
        print(f"Tiles overlap in {sum(full) / len(full):.1%} of {len(full)} auto-placed levels of 8 rooms.")


def report_events(results: list[Result], cards: Pack) -> None:
    if fired := Counter(event for result in results for event in result.events):
        rarest = ", ".join(f"{event} {count}" for event, count in fired.most_common()[:-6:-1])
        print(f"{len(fired)} of {len(cards.events)} events fired, {fired.total()} times. Rarest: {rarest}.")
        if missed := cards.events.keys() - fired.keys():
            print("Never fired:", ", ".join(sorted(missed)))


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--careful", type=int, default=200, metavar="N", help="games of each quest and party")
    parser.add_argument("--random", type=int, default=200, metavar="N", help="games, with odd rules")
    parser.add_argument("--quest", action="append", help="in place of them all")
    parser.add_argument("--heroes", action="append", help="a party (default: one of each)")
    rules = parser.add_mutually_exclusive_group()
    rules.add_argument("--odd", action="store_true", help="careful games get odd rules too")
    rules.add_argument("--layers", action="store_true", help="with Guile, events and secret doors on and off")
    parser.add_argument("--steps", type=int, default=MOST_STEPS, help="after which a game has stalled")


def soak(args: Namespace, options: dict[str, Any]) -> bool:
    cards = games.prepare(games.ruleset("delve"), options)[0]
    quests, parties = args.quest or list(cards.quests), args.heroes or PARTIES[1:2]
    for quest, heroes in product(quests, parties):  # A bad option is told once, and not for every seed.
        games.prepare(games.ruleset("delve"), options | {"quest": quest, "heroes": heroes})
    seeds = range(args.seed, args.seed + args.careful)
    switches = product(*([f"{layer}=false", f"{layer}=true"] for layer in LAYERS if args.layers))
    trials = [
        Trial("careful", seed, quest, heroes, odd_rules(seed) if args.odd else " ".join(layers))
        for layers, seed, quest, heroes in product(switches, seeds, quests, parties)
    ]
    tables = zip(range(args.seed, args.seed + args.random), cycle(product(quests, args.heroes or PARTIES)))
    trials += [Trial("random", seed, quest, heroes, odd_rules(seed)) for seed, (quest, heroes) in tables]
    results = play_each(partial(play, options, most_steps=args.steps), trials, args.jobs)
    report(results, by_layers=args.layers)
    report_events(results, cards)
    return any(r.outcome == "error" or (r.outcome == "stalled" and r.trial.bot == "careful") for r in results)
