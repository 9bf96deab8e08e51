"""Plays many games with bots, and checks at every step that no card or tile is lost or doubled."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from itertools import cycle, product
from multiprocessing import Pool
from random import Random
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

from game import Game, GameError
from game.bots import BOTS
from game.content.schema import Pack
from game.engine.piles import POINTER
from game.engine.prompt import Prompt
from game.rules.castle import stock as castle_stock
from game.rules.castle.facts import Gained
from game.rules.castle.options import HOUSE_RULES, LARGEST_PARTY
from game.rules.castle.state import DISCARDS, DRAGON, TILES, TREASURE, Castle
from game.rules.castle.stock import held
from game.rules.delve import layout
from game.rules.delve.events.facts import Befell
from game.rules.delve.options import Options, monster_deck, room_stock
from game.rules.delve.peril_state import EVENT_DECK, EVENT_DISCARDS
from game.rules.delve.procedures.fugitives import MOST_COPIES
from game.rules.delve.state import (
    CHAOS_DECK,
    MONSTER_DECK,
    PASSAGE_DECK,
    SECRET_POOL,
    SPARES,
    TREASURE_DECK,
    Delve,
    hand_of,
)
from game.session import games
from game.session.simulate import MOST_STEPS

PARTIES = ("barbarian", "barbarian,dwarf,elf,wizard", "barbarian,dwarf,elf,wizard,barbarian,elf")
OTHER_DECKS = (EVENT_DECK, EVENT_DISCARDS, MONSTER_DECK, PASSAGE_DECK, TREASURE_DECK, CHAOS_DECK, hand_of(""))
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
LAYERS = ("guile", "events", "secret_doors")
CASTLE_LEVELS = (1, 2, 3)
# At these prompts, cards or a tile are in a hero's hand.
IN_HAND = ("finding", "keep", "shaping")

T = TypeVar("T")
R = TypeVar("R")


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


def check_room_cards(s: Delve, prompt: Prompt | None, stock: list[str]) -> None:
    """Raise AssertionError unless each card of the stock is in one place, and N are in play (RQ-24)."""
    if s.brief.retraced:  # The level is laid out whole, and has no cards.
        return
    piles = {name: slots for name, slots in s.piles.items() if not name.startswith(OTHER_DECKS)}
    bags = {name: slots for name, slots in s.bags.items() if not name.startswith(OTHER_DECKS)}
    shown = [room.card for room in layout.rooms(s)]
    if prompt and prompt.kind == "room":
        shown.append(prompt.subject.partition(" ")[0])

    # Every card is named once, and every bag has one pointer for each of its slots.
    found = Counter([*shown, *(slot for row in (*piles.values(), *bags.values()) for slot in row)])
    due = Counter(stock) + Counter({POINTER + name: len(slots) for name, slots in bags.items()})
    due.update(card for card in found if int(card.partition("#")[2] or 0) > MOST_COPIES)  # RQ-45.
    if found != due:
        raise AssertionError(f"room cards lost: {list(due - found)}; doubled: {list(found - due)}")

    piles.pop(SPARES, None)
    in_play, lairs = len(shown) + sum(map(len, piles.values())), sum(p.escapes for p in s.profiles.values())
    lairs += sum(mark == "spare" for mark, _, _ in s.marks)  # SD-5.
    if not 0 <= in_play - s.brief.rooms <= lairs:
        raise AssertionError(f"{in_play} room cards are in play, not {s.brief.rooms}")

    # While a passage's doors are being placed, its pile has yet to move on.
    holders = {SECRET_POOL, *(door.id for door in layout.closed_doors(s))}
    holders |= {end.id for end in layout.open_ends(s).values()}
    if len(stranded := piles.keys() - holders) > bool(prompt and prompt.kind == "door"):
        raise AssertionError(f"room cards are out of reach in {sorted(stranded)}")


def check_decks(s: Delve, cards: Pack, options: Options) -> None:
    """Between two actions, raise AssertionError unless each card of the other decks is in one place."""

    def whole(entries: Mapping[str, Any]) -> Counter[str]:
        return Counter({key: card.count for key, card in entries.items()})

    hands = [hand_of(monster.id) for monster in s.monsters() if not cards.monsters[monster.kind].spells]
    spells = [slot for pile in (CHAOS_DECK, *hands) for slot in s.piles.get(pile, ())]
    for bag in (slots for name, slots in s.bags.items() if name.startswith(CHAOS_DECK)):
        spells += bag
    pointed_at = {POINTER + name: len(bag) for name, bag in s.bags.items() if name.startswith(CHAOS_DECK)}
    laid = Counter(tile.card for tile in layout.tiles(s) if tile.kind == "passage" and not s.brief.retraced)
    del laid[""]  # An extra passage has no card.
    for deck, found, due in (
        (
            MONSTER_DECK,
            held(s, MONSTER_DECK) + Counter(s.groups.values()),
            Counter(monster_deck(cards, options)),
        ),
        (PASSAGE_DECK, held(s, PASSAGE_DECK) + laid, whole(cards.passages)),
        (TREASURE_DECK, held(s, TREASURE_DECK), whole(cards.treasure)),
        (CHAOS_DECK, Counter(spells), whole(cards.chaos_spells if spells else {}) + Counter(pointed_at)),
    ):
        if found != due:
            raise AssertionError(f"{deck} lost: {list(due - found)}; doubled: {list(found - due)}")


def play(options: dict[str, Any], trial: Trial, most_steps: int = MOST_STEPS) -> Result:
    step, counted = 0, None
    try:
        options = dict(pair.split("=") for pair in trial.rules.split()) | options
        game = Game.new("delve", seed=trial.seed, quest=trial.quest, heroes=trial.heroes, **options)
        stock = room_stock(game.cards, game.cards.quests[trial.quest])
        player, chosen = BOTS[trial.bot](game.cards, trial.seed), Options(**game.header.options)
        while True:
            s, step, prompt = game.view(), game.step, game.prompt
            assert isinstance(s, Delve)
            at_rest = bool(prompt and prompt.kind in ("turn", "party"))
            now = s.piles.stamp, s.bags.stamp, s.pieces.stamp, s.groups.stamp, at_rest
            if now != counted and not (prompt and prompt.by_hand):  # Only a change can lose a card.
                check_room_cards(s, prompt, stock)
                if at_rest:
                    check_decks(s, game.cards, chosen)
                counted = now
            if not prompt or step >= most_steps:
                break
            game.answer(player(s, prompt))
    except Exception as error:  # Reported with its seed: one bad game must not hide the others.
        return Result(trial, "error", error=f"step {step}: {error!r}")
    overlaps = any(piece.layer for piece in layout.tiles(s) if piece.card)
    events = (
        tuple(f.event for _, f in game.log() if isinstance(f, Befell) and f.event) if chosen.events else ()
    )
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
        layers = " ".join(layer for layer in LAYERS if f"{layer}=true" in trial.rules) * by_layers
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


class Raid(NamedTuple):
    bot: str
    seed: int
    options: dict[str, Any]


class RaidResult(NamedTuple):
    raid: Raid
    outcome: str  # won, lost, stalled or error
    fates: tuple[tuple[str, bool, bool, int], ...] = ()  # Hero, reached the Chamber, got out, gold.
    error: str = ""


def check_castle_stock(s: Castle, due: dict[str, Counter[str]]) -> None:
    """Raise AssertionError unless each card, counter and tile is in one place."""
    found = {pile: held(s, pile) for pile in due}
    for hero, kit in s.kits.items():
        found["search"] += held(s, castle_stock.aside(hero))
        for item in kit.items:
            if item.deck:
                found[item.deck][item.card] += 1
    found[TILES] += held(s, DISCARDS)
    found[TILES].update(piece.card for piece in s.pieces.values() if piece.id.startswith("tile-"))
    sets = max(1, round(found[TILES].total() / due[TILES].total()))  # An empty bag is refilled.
    for pile, cards in due.items():
        if pile == DRAGON:
            whole = found[pile] <= cards and found[pile].total() == s.dragon + 1
        else:
            whole = found[pile] == Counter({k: n * (sets if pile == TILES else 1) for k, n in cards.items()})
        if not whole:
            raise AssertionError(
                f"{pile} lost: {list(cards - found[pile])}; doubled: {list(found[pile] - cards)}"
            )


def play_castle(raid: Raid, most_steps: int = MOST_STEPS) -> RaidResult:
    step = 0
    try:
        game = Game.new("castle", seed=raid.seed, **raid.options)
        player, s = BOTS[raid.bot](game.cards, raid.seed), game.view()
        assert isinstance(s, Castle)
        due = {pile: Counter(cards) for pile, cards in castle_stock.piles(game.cards, s.setting).items()}
        while True:
            s, step, prompt = game.view(), game.step, game.prompt
            assert isinstance(s, Castle)
            if not (prompt and prompt.kind in IN_HAND):
                check_castle_stock(s, due)
            if not prompt or step >= most_steps:
                break
            game.answer(player(s, prompt))
        looters = {f.hero for _, f in game.log() if isinstance(f, Gained) and f.item.deck == TREASURE}
    except Exception as error:  # Reported with its seed: one bad game must not hide the others.
        return RaidResult(raid, "error", error=f"step {step}: {error!r}")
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


def report_raids(results: list[RaidResult]) -> None:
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
