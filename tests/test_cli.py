import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import Game
from game.cli import main
from game.session import simulate


@pytest.fixture
def save(tmp_path):
    with Game.new("delve", seed=7, quest="cellars") as game:
        simulate.play_out(game)
        game.save_as(tmp_path / "first.dungeon")
    return str(game.path)


def test_show_gives_the_board_at_any_step(save, capsys):
    assert main(["show", save, "--json"]) == 0
    end = json.loads(capsys.readouterr().out)
    assert main(["show", save, "--json", "--at", "0"]) == 0
    start = json.loads(capsys.readouterr().out)
    assert (end["over"], end["step"], start["over"], start["step"]) == (True, end["steps"], False, 0)
    assert [piece["kind"] for piece in end["pieces"]].count("room") == 8
    assert [figure["kind"] for figure in start["figures"]] == ["barbarian", "dwarf", "elf", "wizard"]
    floor = {(piece["layer"], *square) for piece in end["pieces"] for square in piece["squares"]}
    assert all((thing["layer"], thing["x"], thing["y"]) in floor for thing in end["props"] + end["figures"])
    assert all((door["layer"], *door["between"][0]) in floor for door in end["doors"])


def test_log_gives_every_roll_draw_and_choice(save, capsys):
    main(["show", save, "--json"])
    shown = json.loads(capsys.readouterr().out)
    main(["log", save, "--json"])
    facts = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(facts) == shown["facts"]
    assert [fact["step"] for fact in facts if fact["type"] == "chose"] == list(range(1, shown["steps"] + 1))
    assert {value for f in facts if f["type"] == "rolled" for value in f["values"]} == {1, 2, 3, 4, 5, 6}
    assert {"passages", "monsters"} <= {fact["deck"] for fact in facts if fact["type"] == "drew"}


def test_export_draws_the_step_asked_for(save, tmp_path):
    assert main(["export", save, str(tmp_path / "end.png")]) == 0
    assert main(["export", save, str(tmp_path / "start.PNG"), "--at", "0"]) == 0
    start, end = (pygame.image.load(tmp_path / name) for name in ("start.PNG", "end.png"))
    assert end.width * end.height > 3 * start.width * start.height
    assert sum(start.get_at(start.get_rect().center)[:3]) > sum(start.get_at((1, 1))[:3])


def test_export_replaces_only_when_forced_and_never_the_save(save, tmp_path, capsys):
    (out := tmp_path / "copy.dungeon").write_text("mine")
    before = Path(save).read_bytes()
    assert main(["export", save, str(out)]) == 1
    assert "use --force" in capsys.readouterr().err
    assert out.read_text() == "mine"
    assert main(["export", save, str(out), "--force"]) == 0
    assert out.read_bytes() == before
    for more in ([], ["--salvage"]):
        assert main(["export", save, save, "--force", "--at", "3", *more]) == 1
        assert "the save itself" in capsys.readouterr().err
    assert Path(save).read_bytes() == before


def test_export_is_silent_off_a_terminal(save, tmp_path):
    quiet = {key: value for key, value in os.environ.items() if not key.startswith("PYGAME")}
    words = [sys.executable, "-m", "game", "export", save, str(tmp_path / "map.png"), "--at", "0"]
    done = subprocess.run(words, env=quiet, capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def damage(path, line):
    lines = path.read_bytes().splitlines(keepends=True)
    lines[line] = lines[line].replace(b'"type"', b'"typo"', 1)
    path.write_bytes(b"".join(lines))


@pytest.mark.skipif(os.name == "nt", reason="the advice is split as a POSIX shell would")
def test_the_advice_on_a_damaged_save_recovers_every_good_branch(tmp_path, capsys):
    path = tmp_path / "Bob's game.dungeon"
    with Game.new("delve", seed=7, path=path) as game:
        simulate.play_out(game, most_steps=30)
        game.seek(10)
        while len(game.history.steps) < 34:
            game.answer("end" if game.prompt.find("end") else game.prompt.options[-1].id)
        assert game.steps < 30
        game.seek(game.step - 2)
    damage(path, -2)
    before = path.read_bytes()
    assert main(["show", str(path)]) == 1
    error = capsys.readouterr().err
    assert (error.count("\n"), "damaged at line" in error) == (1, True)
    words = shlex.split(error.partition("run: undercroft")[2])
    assert main(words) == 0
    copy = Game.open(words[2], watch=True)
    assert (len(copy.history.steps), copy.view()) == (32, game.view())
    assert path.read_bytes() == before


def test_no_salvage_is_offered_when_no_step_is_good(save, capsys):
    damage(Path(save), 2)
    assert main(["check", save]) == 1
    error = capsys.readouterr().err
    assert "damaged at line 3" in error
    assert "salvage" not in error


def test_check_reads_saves_and_packs(save, tmp_path, capsys):
    (pack := tmp_path / "pack").mkdir()
    (pack / "mine.toml").write_text('[quests.mine]\nname = "Mine"\nwandering = "ork"\n')
    assert main(["check", save, str(pack)]) == 1
    out, err = capsys.readouterr()
    assert "a good save" in out
    assert err == "undercroft: mine.toml: quests.mine.wandering: no monster 'ork'; did you mean 'orc'?\n"


def test_simulate_keeps_the_same_games_with_any_number_of_jobs(tmp_path, capsys):
    for jobs in "12":
        words = ["simulate", "delve", "--games", "3", "--set", "heroes=Dwarf, elf", "--json", "--jobs", jobs]
        assert main([*words, "--keep", str(tmp_path / jobs)]) == 0
        summary = json.loads(capsys.readouterr().out)
        assert summary["won"] + summary["lost"] == summary["games"] == 3
    one, two = ([path.read_bytes() for path in sorted((tmp_path / jobs).iterdir())] for jobs in "12")
    assert one == two
    assert len(set(one)) == 3


def test_simulate_fails_on_a_stall(monkeypatch, capsys):
    monkeypatch.setattr(simulate.play_out, "__defaults__", ("careful", 0, 5))
    assert main(["simulate", "delve", "--games", "2", "--json"]) == 1
    assert json.loads(capsys.readouterr().out)["unfinished"] == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("new delv", "did you mean 'delve'?"),
        ("new delve --set quest=celars", "did you mean 'cellars'?"),
        ("new delve --set room=3", "did you mean 'rooms'?"),
        ("new delve --set rooms=many", "rooms='many'"),
        ("new delve --set rooms=99", "1 to 26 rooms"),
        ("new delve --set heroes=", "1 to 6 heroes"),
        ("new delve --set seed=1", "no option 'seed'"),
        ("new delve --set pack=nowhere", "not a folder"),
        ("new delve --set rooms", "KEY=VALUE"),
        ("simulate delve --games 0", "from 1 up"),
        ("show missing.dungeon", "No such file"),
        ("open missing.dungeon", "No such file"),
        ("log pyproject.toml", "not an Undercroft save"),
        ("show SAVE --at 99999", "there is no step 99999"),
        ("export SAVE map.bmp", ".png"),
        ("export SAVE map.png --level 2", "no level 2"),
        ("export SAVE game.gif --at -1", "there is no step -1"),
        ("export SAVE copy.dungeon --level 1", "every level"),
        ("export SAVE nowhere/map.png", "No such file"),
    ],
)
def test_a_mistake_is_one_line_that_names_the_cause(words, cause, save, capsys):
    try:
        status = main([save if word == "SAVE" else word for word in words.split()])
    except SystemExit as stop:
        status = stop.code
    out, err = capsys.readouterr()
    assert status
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_names_the_commands_that_need_none():
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
    done = subprocess.run(
        [sys.executable, "-m", "game"], env=bare, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "show, log, check, export and simulate" in done.stderr
