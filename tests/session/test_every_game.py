"""The contract that every game keeps. A new game joins by adding its rows to CASES."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game import Game, GameError
from game.bots import BOTS
from game.rules.table.stock import palette
from game.session import report
from game.session.games import GAMES

CASES = [
    ("delve", {}, "careful", 1),
    ("delve", {"quest": "cellars", "heroes": "elf"}, "careful", 2),
    ("delve", {"heroes": "wizard,wizard,dwarf,elf,barbarian,elf", "shortage": "wait"}, "random", 3),
    ("delve", {"quest": "cellars", "rooms": 12}, "random", 4),
    ("delve", {"events": True, "secret_doors": True, "dungeon_level": 3, "chained": "always"}, "random", 11),
    ("castle", {"heroes": "ulv,rildo"}, "careful", 5),
    ("castle", {"heroes": "azoth,serellia,fhyll,farendil", "levels": 3, "combat": "tactics"}, "random", 6),
    ("castle", {"heroes": "thargrim,tori-jima,ironhand", "levels": 1, "h15": True}, "careful", 7),
    ("guild", {"turns": 2, "rooms": 1, "heroes": 1, "quests": "explore,cellars"}, "careful", 9),
    ("guild", {"guilds": "good,evil", "rivals": 2, "turns": 1, "rooms": 1, "events": True}, "random", 10),
    ("table", {}, None, 8),
]
every_case = pytest.mark.parametrize(("name", "options", "bot", "seed"), CASES)
every_ruled_case = pytest.mark.parametrize(("name", "options", "bot", "seed"), [c for c in CASES if c[2]])
MOST_STEPS = 400


def any_edit(game, whim):
    """Something legal to do to a free map."""
    view, entry = game.view(), whim.choice(palette(game.cards))
    ids = [*view.pieces, *view.doors, *view.props, *view.figures]
    place = {
        "x": whim.randint(-9, 9),
        "y": whim.randint(-9, 9),
        "level": whim.randint(2, 3),
        "turns": whim.randrange(4),
    }
    edits = [(entry.edit, entry.arguments | place | ({"side": 1} if entry.edit == "door" else {}))] * 4
    edits += [("roll", {"count": 3}), ("draw", {"deck": "treasure"}), ("shuffle", {"deck": "treasure"})]
    if ids:
        some = {"ids": whim.sample(ids, min(len(ids), 2))}
        edits += [("delete", some), ("duplicate", some | {"dx": 2}), ("move", some | {"dy": 1, "turns": 1})]
    if view.figures:
        edits += [("mark", {}), ("change", {"id": whim.choice(list(view.figures)), "body": 2})]
    return whim.choice(edits)


def make(game, move):
    game.answer(move) if isinstance(move, str) else game.edit(move[0], **move[1])


def moments(game, bot):
    """Plays on, stopping before each step to give its answer or edit."""
    player, whim = bot and BOTS[bot](game.cards, 0), Random(1)
    while not game.over and game.step < (MOST_STEPS if bot else 120):
        move = player(game.view(), game.prompt) if bot else any_edit(game, whim)
        yield move
        make(game, move)


def test_every_game_is_here():
    assert {case[0] for case in CASES} == set(GAMES)


@every_case
def test_reopening_at_any_step_equals_live_play(name, options, bot, seed, tmp_path):
    path = tmp_path / "live.dungeon"
    with Game.new(name, seed=seed, path=path, **options) as live:
        seen = [(live.view(), live.prompt, answer, path.stat().st_size) for answer in moments(live, bot)]
    whole = path.read_bytes()

    with Game.open(path) as game:
        for step in Random(seed).sample(range(len(seen)), len(seen)):
            game.seek(step)
            assert (game.view(), game.prompt) == seen[step][:2]
        assert not game.notices
    assert path.read_bytes() == whole

    # The file as a kill would have left it, played on by one step.
    for step in Random(seed).sample(range(len(seen) - 1), 12):
        path.write_bytes(whole[: seen[step][3]])
        with Game.open(path) as game:
            assert (game.step, game.view(), game.prompt) == (step, *seen[step][:2])
            make(game, seen[step][2])
        assert path.read_bytes() == whole[: seen[step + 1][3]]


@every_case
def test_undo_and_the_same_answer_give_the_same_result(name, options, bot, seed):
    straight = Game.new(name, seed=seed, **options)
    wavering, whim = Game.new(name, seed=seed, **options), Random(seed)
    for answer in moments(straight, bot):
        assert wavering.view() == straight.view()
        make(wavering, whim.choice(wavering.prompt.options).id if bot else any_edit(wavering, whim))
        wavering.undo()
        assert (wavering.view(), wavering.prompt) == (straight.view(), straight.prompt)
        make(wavering, answer)
    assert list(wavering.log()) == list(straight.log())


@every_case
def test_an_illegal_answer_changes_nothing(name, options, bot, seed, tmp_path):
    path, stale = tmp_path / "game.dungeon", set()
    with Game.new(name, seed=seed, path=path, **options) as game:
        for _ in moments(game, bot):
            offered = [option.id for option in game.prompt.options] if bot else ["end"]
            before = game.step, game.steps, game.history.state.fork(), game.prompt, path.stat().st_size
            for answer in ["", "nonsense", offered[0] + " ", None, 0, *sorted(stale - set(offered))[:3]]:
                with pytest.raises(GameError):
                    game.answer(answer)
            for edit, arguments in (("nonsense", {}), ("move", {"ids": ["nobody"]}), ("delete", {"idz": []})):
                with pytest.raises(GameError):
                    game.edit(edit, **arguments)
            assert (game.step, game.steps, game.history.state, game.prompt, path.stat().st_size) == before
            stale = set(offered)


@every_case
def test_options_are_sorted_and_distinct_and_every_fact_has_words(name, options, bot, seed):
    game = Game.new(name, seed=seed, **options)
    for _ in moments(game, bot):
        offered = [option.id for option in game.prompt.options] if game.prompt else []
        assert offered == sorted(set(offered))
        assert len(offered) > 1 or not bot
    assert [entry["type"] for entry in report.log(game) if not entry["text"]] == []
    assert [entry["step"] for entry in report.log(game)] == [step for step, _ in game.log()]


@every_ruled_case
def test_always_taking_the_first_option_ends_the_game(name, options, bot, seed):
    game = Game.new(name, seed=seed, **options)
    while game.prompt and game.step < 5000:
        game.answer(game.prompt.options[0].id)
    assert game.over
    with pytest.raises(GameError, match="over"):
        game.answer("end")


def test_saves_are_the_same_under_any_hash_seed(tmp_path):
    script = f"""
import sys
from game import Game
from tests.session.test_every_game import moments
for number, (name, options, bot, seed) in enumerate({CASES!r}):
    path = f"{{sys.argv[1]}}/{{number}}.dungeon"
    with Game.new(name, seed=seed, **options) as game:
        list(moments(game, bot))
        game.save_as(path)
"""
    saves = []
    for hash_seed in ("0", "1", "4242"):
        (folder := tmp_path / hash_seed).mkdir()
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": str(Path(__file__).parents[2])}
        subprocess.run([sys.executable, "-c", script, folder], env=environment, check=True)
        saves.append([path.read_bytes() for path in sorted(folder.iterdir())])
    assert len(saves[0]) == len(CASES)
    assert saves[0] == saves[1] == saves[2]
