"""The odds and the way out that the window shows are those that the rules play."""

from collections import defaultdict
from fractions import Fraction
from math import inf
from random import Random

import pytest

from game.board.grid import SOUTH, WEST
from game.engine.facts import PutUnder, Rolled
from game.rules.castle import advice
from game.rules.castle.facts import Tried
from game.rules.castle.layout import DOWN, UP
from tests.castle.keep import AHEAD, BEHIND, HOARD, LOWER, UPPER, Keep, at

CHANCE = (
    *("door", "force", "portcullis", "web", "cave-in", "pit", "chasm", "bridge", "climb", "turn-back"),
    *("footing", "darkness", "dark-stairs", "dragon", "intrude", "warp-door"),
)


def moved(keep, start):
    return keep.square != start and not keep.lost


def passed(keep, _):
    return all(fact.success for fact in keep.facts(Tried)) and not keep.lost


def worn_doors(**options):
    """Two cards are known to lie under the deck, and only three are face down."""
    keep = Keep(tile="room-odo", **options).only("door", "door-opens", "door-jammed", "shuffle")
    return keep.edit(PutUnder("door", "door-opens"), PutUnder("door", "door-blade"))


def frail():
    keep = Keep(tile="web").give("amulet-frailty")
    return keep.load(web=12).do("go:north").next_turn()


RISKS = {
    "a door": (lambda: Keep(tile="room-odo"), "go:north", moved),
    "a door that cannot be forced": (lambda: Keep(tile="room-odo", h2=False), "go:north", moved),
    "two doors": (lambda: Keep(tile="room-odo", h1=False).lay(AHEAD, "room-odo", SOUTH), "go:north", moved),
    "a worn deck": (lambda: worn_doors(h1=False).lay(AHEAD, "room-odo", SOUTH), "go:north", moved),
    "gate and door": (lambda: Keep(tile="room-odo").lay(AHEAD, "portcullis"), "go:north", moved),
    "web and gate": (lambda: Keep(tile="web").lay(AHEAD, "portcullis"), "go:north", moved),
    "a cave-in, with prowess": (lambda: Keep(tile="cave-in").set("boon", 2), "go:north", moved),
    "known frailty": (frail, "go:north", moved),
    "darkness": (
        lambda: Keep(tile="darkness-owo", h13=False).lay(at(4, 3), "room-www").lay(BEHIND, "room-odo"),
        "go:blindly",
        moved,
    ),
    "dark stairs": (lambda: Keep(tile="darkness-oww").stairs(UPPER, DOWN), "go:blindly", moved),
    "a pit": (lambda: Keep(tile="pit"), "cross", passed),
    "a chasm": (lambda: Keep("rildo", "chasm-left"), "cross", passed),
    "a bridge, where a rope is no help": (lambda: Keep(tile="bridge").give("rope"), "cross", passed),
    "a climb down": (lambda: Keep(tile="bridge"), "climb:down", moved),
    "a roped climb": (lambda: Keep(square=LOWER).lay(UPPER).hatch().give("rope"), "climb:up", moved),
    "a climb to a pit": (lambda: Keep("volrik").lay(LOWER, "pit").hatch(), "climb:down", passed),
    "stairs to a pit": (lambda: Keep("volrik").lay(LOWER, "pit").stairs(UPPER, DOWN), "stairs:down", passed),
    "a teleport to a chasm": (
        lambda: Keep("volrik").lay(LOWER, "chasm-left").give("ring-teleportation"),
        "teleport:down",
        moved,
    ),
    "a third loot": (
        lambda: Keep(square=HOARD).do("loot").next_turn().do("loot").next_turn(),
        "loot",
        lambda keep, _: not keep.lost,
    ),
    "warp door": (lambda: Keep("azoth"), "spell:warp-door", lambda keep, _: "azoth" in keep.s.gone),
}


@pytest.mark.parametrize("risk", RISKS)
def test_the_chance_shown_is_the_chance_played(risk):
    build, option, good = RISKS[risk]
    keep = build().begin()
    start = keep.square
    played = keep.odds(lambda k: good(k.load(damage=3).do(option), start), *CHANCE)[True]
    assert 0 < played < 1 and keep.advice(option).chance == played


def test_the_chance_of_a_reroll():
    keep = Keep(tile="pit").give("ring-fortune").load(pit=12).do("cross")
    assert keep.advice("yes").chance == Fraction(5, 12)


def test_a_safe_move_shows_no_odds():
    assert Keep().advice("go:north").chance is None
    assert Keep(tile="bridge").levitate().advice("climb:down").chance is None
    assert Keep(square=BEHIND).draw("web").do("go:north").next_turn().advice("go:south").chance is None


def way_out(keep):
    return advice.way_out(keep.begin().s.view(), keep.hero)


def test_the_way_out_goes_round_walls_and_only_over_explored_tiles():
    assert way_out(Keep()) is None
    keep = Keep(square=at(1, 0), tile="room-wow")
    assert way_out(keep) is None
    assert way_out(keep.lay(at(1, 1)).lay(at(0, 1))) == ((at(1, 0), at(1, 1), at(0, 1), at(0, 0)), 3)


def test_the_way_out_takes_one_way_stairs_only_their_way():
    keep = Keep(square=at(0, 1, 2)).lay(at(0, 1)).stairs(at(0, 1), DOWN)
    assert way_out(keep) is None
    assert way_out(keep.stairs(at(0, 1, 2), UP)).turns == 2


@pytest.mark.parametrize(
    ("levels", "tile", "found"), [(1, "left", False), (1, "right", True), (2, "left", True)]
)
def test_the_way_out_knows_the_sides_of_a_chasm(levels, tile, found):
    keep = Keep(square=at(1, 1), levels=levels).lay(at(0, 1), f"chasm-{tile}", WEST)
    assert bool(way_out(keep)) == found


def test_the_way_out_does_not_double_back_on_an_extra_move():
    keep = Keep(square=at(0, 0)).draw("corridor", "corridor").do("go:east", "go:east")
    assert "go:west" not in keep.offers() and way_out(keep).turns == 2


def test_the_way_out_counts_turns_to_be_missed():
    keep = Keep(square=at(0, 2)).lay(at(0, 1), "trap").stack("trap", "gas").load(missed=5).do("go:north")
    assert way_out(keep).turns == 1 + 2 + 1


def test_the_way_out_counts_this_round_once():
    keep = Keep(square=at(0, 1)).put(at(12, 1), "ironhand")
    assert advice.way_out(keep.begin().s.view(), "ironhand").turns == way_out(keep).turns == 1
    assert way_out(keep.twin().do("pass")).turns == 2
    assert way_out(keep.do("go:north")).turns == 0


TILES = ("room", "room-owo", "room-oww", "room-odw", "corridor", "corridor-oow", "corridor-woo", "portcullis")
TILES += ("cave-in", "web", "rotating", "pit", "chasm-left", "chasm-right", "bridge")


def maze(seed):
    """Two levels of a corner, explored at random."""
    whim, spaces = Random(seed), [at(x, y) for x in range(3) for y in range(3)]
    keep = Keep("tori-jima", square=at(0, 0)).only("room", "empty").only("door", "door-opens")
    for upper in spaces:
        lower, tile, heading = upper._replace(level=2), whim.choice(TILES), whim.randrange(4)
        if upper != at(0, 0):
            keep.lay(upper, tile, heading)
        if keep.kind(upper) in ("pit", "chasm"):
            keep.lay(lower, tile, heading)
        else:
            keep.lay(lower, whim.choice(TILES[:-1]), whim.randrange(4))
        for square, way in ((upper, DOWN), (lower, UP)):
            if whim.random() < 0.25:
                keep.load(side=whim.randint(1, 2)).stairs(square, way)
    keep.put(at(2, 2, whim.randint(1, 2)))
    return keep.levitate() if seed % 3 == 0 else keep


def position(keep):
    turn, stay = keep.s.turn, keep.s.stays[keep.hero]
    stairs_back = stay.by == "stairs" and keep.kind(keep.square) in ("cave-in", "web") and stay.back
    return keep.square, keep.me.place, stairs_back, turn.stage, turn.entered, turn.crossed


def sequels(keep):
    """Each position that one choice leads to through the rules themselves. No check of his fails on a 4."""
    for option in keep.prompt.options:
        act = option.value
        if act.verb == "pass" or (act.verb != "search" and act.to and keep.s.has_floor(act.to)):
            after = keep.twin().do(option.id)
            asked = after.prompt.kind != "turn"
            for end in [keep.twin().do(option.id, a) for a in after.offers()] if asked else [after]:
                yield end if end.kind(end.square) == "tower" or end.stage != "over" else end.next_turn()


@pytest.mark.parametrize("seed", range(60))
def test_the_way_out_is_the_best_play_from_every_position(seed):
    start = maze(seed).begin()
    keeps, todo, links = {position(start): start}, [start], []
    while todo:
        keep = todo.pop(0)
        for after in sequels(keep):
            out = after.kind(after.square) == "tower"
            links.append(
                (position(keep), "out" if out else position(after), after.s.turn.round - keep.s.turn.round)
            )
            if not out and keeps.setdefault(position(after), after) is after:
                todo.append(after)
    rounds = defaultdict(lambda: inf, out=0)
    for _ in keeps:
        for here, there, passed_rounds in links:
            rounds[here] = min(rounds[here], rounds[there] + passed_rounds)
    for here, keep in keeps.items():
        found = way_out(keep)
        assert (found.turns if found else inf) == rounds[here] + 1, here


@pytest.mark.parametrize(
    ("face", "sides", "rule", "label"),
    [
        (3, 12, "DQ-36", "The monster hits"),
        (6, 12, "DQ-36", "Both hit"),
        (12, 12, "DQ-36", "The hero hits"),
        (10, 10, "DD-H11", "No blow lands"),
    ],
)
def test_a_roll_on_the_combat_chart_says_who_is_hit(face, sides, rule, label):
    assert advice.roll_label(Rolled("combat", "ulv", sides, (face,), rule=rule)) == label
