"""Delves played by bots, and their results."""

from collections import Counter
from random import Random
from typing import Any, NamedTuple

from game import Game
from game.bots import BOTS
from game.content.schema import Pack
from game.rules.delve import layout
from game.rules.delve.events.facts import Befell
from game.rules.delve.options import Options, room_stock
from game.rules.delve.state import (
    Delve,
)
from game.session.simulate import MOST_STEPS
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
LAYERS = ("guile", "events", "secret_doors")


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
