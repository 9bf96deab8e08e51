"""Files that were made to break the reader, or whatever shows and plays them."""

import copy
import io
import json
import os
from collections import Counter
from random import Random

import pygame
import pytest

from game import Game, GameError
from game.engine.errors import DamagedSave
from game.render.map import map_picture
from game.session import report
from game.session.simulate import play_out
from tests.engine.saves import carry_on, data_of, framed, in_child, lines_of, needs_fork, played, step

ROUNDS = int(os.environ.get("UNDERCROFT_FUZZ", "1"))  # More of them, for a soak.
ODD = [
    *(None, True, False, 0, 1, -1, 2, 3, 99, 1000, 2000, -2000, 10**9, -(10**9), 10**30, 1.5, float("nan")),
    *(
        "",
        "nobody",
        "@",
        "@rooms~0",
        "a\nb\x1b[2J\0",
        "{0}%s",
        "../x",
        "\ud800",
        "\u200b",
        "é" * 200,
        "x" * 999,
    ),
    *([], {}, [[]], [1, 0, 2000, -2000], [[1, 0, 0, 0]], ["@monsters~0"], {"type": "died"}),
]

NEWER = {"level-began", "level-forgotten", "unentered", "spells-changed", "put-away", "timer-set", "find-set"}
NEWER |= {"uncovered", "hand-changed", "conjured", "escaped", "hid", "reappeared"}
EVENTFUL = 123  # A seed.


def use(path):
    """All that a caller can do with a file. Only a clear GameError may come of it."""
    reached = "refused"
    try:
        with Game.open(path) as game:
            reached = "opened"
            view = game.view()
            json.dumps([report.board(game), list(report.log(game)), game.rules.summary(view)])
            pygame.image.save(map_picture(view, (200, 200)), io.BytesIO(), "png")
            for _ in range(3):
                if game.prompt:
                    game.answer(game.prompt.options[0].id, skip_failures=True)
            reached = "played"
    except GameError as error:
        assert str(error).isprintable() and 10 < len(str(error)) <= 1000
    if reached != "refused":
        assert Game.open(path, watch=True).view() == game.view()
    return reached


def fuzz(path, mutate, seeds):
    def run():
        os.fsync, reached = lambda _: None, Counter()
        for seed in seeds:
            path.write_bytes(mutate(Random(seed)))
            try:
                reached[use(path)] += 1
            except Exception as error:
                error.add_note(f"seed {seed}")
                raise
        return reached

    return in_child(run, spare_megabytes=400)


@needs_fork
def test_fuzzed_bytes_give_only_clear_errors(path):
    whole = path.read_bytes()

    def mutate(random):
        raw = bytearray(whole)
        for _ in range(random.randint(1, 4)):
            at, source, span = (
                random.randint(0, len(raw)),
                random.randrange(len(whole)),
                random.randrange(300),
            )
            junk = (
                b"",
                random.randbytes(span),
                whole[source : source + span],
                b"\n",
                b"[" * span,
                b"\0" * span,
            )
            raw[at : at + random.choice((0, 1, span, len(raw)))] = random.choice(junk)
        return raw

    reached = fuzz(path, mutate, range(300 * ROUNDS))
    assert reached["refused"] > 200 and reached["played"] > 3


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def usual():
    return played(45), played(150)


def with_every_rule():
    deep = {"levels": 2, "rooms": 2, "resurface": "b", "between": "a", "gold": 100, "heroes": "elf,dwarf,elf"}
    game = Game.new(
        "delve", seed=EVENTFUL, guile=True, timer=True, monsters="warlock:30", escaped="hides", **deep
    )
    play_out(game)
    assert {fact.type for _, fact in game.log()} >= NEWER - {"reappeared"}
    return game, game


@needs_fork
@pytest.mark.parametrize(("games", "favoured", "files"), [(usual, (), 300), (with_every_rule, NEWER, 100)])
def test_fuzzed_json_under_correct_checksums_gives_only_clear_errors(games, favoured, files, path):
    whole, longer = map(lines_of, games())
    facts = [fact for line in data_of(longer[2:]) for fact in line["facts"]]
    kinds = {}
    for fact in facts:
        if fact["type"] in favoured or not favoured:
            kinds.setdefault(fact["type"], []).append(fact)
    words = sorted({held[key] for held, key in places(facts) if isinstance(held[key], str)})

    def mutate(random):
        lines = list(whole[: random.randint(3, len(whole))])
        lines.append(framed({"type": "head", "step": len(lines) - 3, "tip": len(lines) - 3}))
        # A late fact can be wrong without a later one tripping over it.
        at = random.choice((0, 1, -1, -2, -2, -2, -2, -2, random.randrange(len(lines))))
        target = line = json.loads(lines[at])["data"]
        if "facts" in line and random.random() < 0.7:
            target = copy.deepcopy(random.choice(random.choice(list(kinds.values()))))
            line["facts"].insert(line["opens"] or 0, target)
            line["opens"] = (line["opens"] or 0) + 1
        for _ in range(random.randint(target is line, 2)):
            held, key = random.choice([place for place in places(target) if place[1] != "type"] or [({}, 0)])
            if held and random.random() < 0.15:
                del held[key]
            elif held:
                alike = {str: words, int: range(-3, 12)}.get(type(held[key]), ODD)
                held[key] = copy.deepcopy(random.choice(random.choice((alike, ODD))))
        lines[at] = framed(line)
        return b"".join(lines)

    reached = fuzz(path, mutate, range(files * ROUNDS))
    assert reached["refused"] > files / 3 and reached["played"] > files / 10


FAR, HOME = [1, 0, 900, 900], [1, 0, 0, 2]
ORC = {"id": "x", "kind": "orc", "name": "X", "side": "monsters", "controller": "rules", "square": HOME}
ORC |= {"body": 1, "max_body": 1}
PROFILE = {"move": 1, "attack": 1, "defend": 1, "mind": 1, "max_mind": 1, "blocks": "black"}
PIECE = {"id": "x", "kind": "room", "card": "", "name": "X", "rotation": 0, "tint": "#000000"}
FIND = {"id": "x", "piece": "passage-1", "kind": "chest", "gold": 1, "lock": "", "trap": ""}


def appeared(profile=PROFILE, **figure):
    return {"type": "appeared", "figure": ORC | figure, "profile": profile}


def add_step(path, *facts):
    with path.open("ab") as file:
        file.write(framed(step(11, 10, *facts)))


@pytest.mark.parametrize(
    ("fact", "why"),
    [
        ({"type": "moved", "figure": "nobody", "path": [HOME]}, "moved names 'nobody'"),
        ({"type": "moved", "figure": "elf", "path": [FAR]}, "no floor at 900,900"),
        ({"type": "moved", "figure": "elf", "path": [[1, 0, 2001, 0]]}, "less than or equal to 2000"),
        ({"type": "turn-ended", "figure": "nobody"}, "names 'nobody'"),
        ({"type": "phase-began", "round": 1, "phase": "heroes", "order": ["nobody"]}, "names 'nobody'"),
        ({"type": "targeted", "monster": "x", "hero": "elf", "steps": 1, "why": "tie"}, "names 'x'"),
        ({"type": "body-changed", "figure": "elf", "body": 999, "change": 1}, "cannot have 999 Body"),
        ({"type": "door-opened", "door": "none", "figure": "elf", "beyond": HOME}, "names 'none'"),
        ({"type": "door-opened", "door": "door-1", "figure": "elf", "beyond": HOME}, "is not next to"),
        ({"type": "door-placed", "door": {"id": "x", "square": FAR, "side": 0}}, "no floor"),
        ({"type": "joint-set", "joint": {"id": "x", "squares": [FAR], "side": 0}}, "no floor"),
        ({"type": "joint-set", "joint": {"id": "x", "squares": [HOME] * 9, "side": 0}}, "at most 8"),
        ({"type": "prop-placed", "prop": {"id": "x", "kind": "", "name": "", "squares": [FAR]}}, "no floor"),
        ({"type": "laid", "piece": PIECE | {"squares": [HOME]}}, "where a piece already does"),
        ({"type": "laid", "piece": PIECE | {"squares": [FAR, [2, 0, 900, 901]]}}, "more than one level"),
        ({"type": "laid", "piece": PIECE | {"squares": [FAR, [1, 0, 999, 900]]}}, "more than 64 squares"),
        ({"type": "trap-found", "trap": {"id": "x", "piece": "none", "card": ""}}, "names 'none'"),
        ({"type": "waits", "waiting": {"id": "x", "piece": "none", "monster": "orc"}}, "names 'none'"),
        ({"type": "drew", "deck": "none", "card": "x", "route": []}, "names 'none'"),
        ({"type": "drew", "deck": "treasure", "card": "x", "route": []}, "is not on top"),
        ({"type": "shuffled", "deck": "loop", "cards": ["@loop~0"]}, "cannot begin with @"),
        ({"type": "put-under", "deck": "treasure", "card": "@none"}, "cannot begin with @"),
        ({"type": "dealt", "piles": {"x": ["@treasure~0"]}}, "do not hold"),
        ({"type": "shuffled", "deck": "treasure", "cards": ["x"] * 1000}, "at most 1000"),
        ({"type": "rolled", "purpose": "", "actor": "", "sides": 6, "values": [7]}, "d6 cannot show 7"),
        (appeared(square=FAR), "no floor"),
        (appeared(id="elf"), "appeared before"),
        (appeared(side="heroes"), "neither a whole hero"),
        (appeared(profile=None), "profile"),
        (appeared(PROFILE | {"attack": 10**9}), "attack"),
        (appeared(PROFILE | {"move": 1000}), "move"),
        ({"type": "paced", "steps": 1000}, "at most 200 steps"),
        ({"type": "escaped", "caster": "elf", "loot": 4}, "only a monster can escape"),
        ({"type": "escaped", "caster": "nobody", "loot": 4}, "names 'nobody'"),
        ({"type": "hid", "caster": "elf", "card": "cell"}, "names 'elf'"),
        ({"type": "reappeared", "caster": "elf", "square": HOME}, "names 'elf'"),
        ({"type": "reappeared", "caster": "elf", "square": FAR}, "no floor"),
        ({"type": "conjured", "caster": "elf", "spell": "", "targets": ["x"]}, "names 'x'"),
        ({"type": "hand-changed", "caster": "x", "cards": 1, "how": "dealt"}, "names 'x'"),
        ({"type": "spells-changed", "hero": "x", "spells": [], "book": [], "how": "lost"}, "names 'x'"),
        ({"type": "level-began", "brief": {"level": 100}}, "less than or equal to 99"),
        ({"type": "level-forgotten", "level": 1}, "a figure still stands on level 1"),
        ({"type": "unentered", "piece": "none", "why": "mapped"}, "names 'none'"),
        ({"type": "unentered", "piece": "passage-1"}, "names 'passage-1'"),
        ({"type": "uncovered", "hero": "x", "spoil": "map"}, "names 'x'"),
        ({"type": "find-set", "find": FIND | {"piece": "none"}, "how": "found"}, "names 'none'"),
        ({"type": "find-set", "find": FIND, "how": "opened"}, "names 'x'"),
        (appeared(side="heroes") | {"kit": {"employer": "nobody"}}, "names 'nobody'"),
        ({"type": "os.system"}, "does not match any"),
    ],
)
def test_a_fact_that_cannot_follow_is_refused_at_its_line(fact, why, path):
    add_step(path, fact)
    with pytest.raises(DamagedSave, match=f"line 14: .*{why}"):
        Game.open(path)


@needs_fork
def test_the_furthest_corners_of_the_board_can_be_shown_and_played(path):
    corners = ([1, 0, -2000, -2000], [1, 99, 2000, 2000], [99, 0, 0, 0])
    add_step(path, *({"type": "laid", "piece": PIECE | {"id": str(at), "squares": [at]}} for at in corners))
    assert in_child(lambda: use(path), spare_megabytes=400) == "played"


def test_a_monster_with_too_many_dice_fails_its_rule(path):
    order = {"type": "phase-began", "round": 9, "phase": "monsters", "order": ["x"]}
    add_step(path, appeared(PROFILE | {"move": 40, "attack": 1000}), order)
    with Game.open(path) as game, pytest.raises(GameError, match="at most 200 dice"):
        carry_on(game)
