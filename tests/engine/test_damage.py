"""Saves that were cut, changed, or passed through other programs."""

import os
from codecs import BOM_UTF8
from itertools import accumulate
from random import Random

import pytest

from game import Game, GameError
from game.content import loader
from game.engine.errors import DamagedSave
from game.engine.lines import Bookmark, Cards, Head, encode
from tests.engine.saves import carry_on, data_of, framed, lines_of, played, view_at


@pytest.fixture
def small(monkeypatch):
    """Every kind of line. The cards, which would be most of the bytes, are left out and supplied."""
    monkeypatch.setattr(loader, "from_save", lambda _: loader.built_in())
    header, _, *steps = lines_of(played(2))
    return [header, encode(Cards({})), *steps, encode(Bookmark(1, "Zoë")), encode(Head(1, 2))]


def test_a_save_cut_at_any_byte_opens_at_its_last_whole_step(small, path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    whole, ends, cut = b"".join(small), list(accumulate(map(len, small))), path.with_suffix(".dungeon.cut")
    for size in range(len(whole) + 1):
        path.write_bytes(whole[:size])
        lines = sum(end - 1 <= size for end in ends)  # A line is whole without its newline.
        if lines < 3:
            with pytest.raises(GameError, match=r"^game\.dungeon is (empty|not an Undercroft|cut short)"):
                Game.open(path)
            assert path.read_bytes() == whole[:size]
            continue
        at, torn = (0, 1, 2, 2, 1)[lines - 3], whole[ends[lines - 1] : size]
        with Game.open(path) as game:
            assert (game.step, game.view()) == (at, view_at(played(2), at))
            assert (cut.read_bytes() if cut.exists() else b"") == torn
            assert bool(game.notices) == bool(torn)
            carry_on(game)
        again = Game.open(path, watch=True)
        assert (again.step, again.view(), again.notices) == (at + 1, game.view(), [])
        cut.unlink(missing_ok=True)


def test_cut_bytes_never_replace_earlier_ones_and_watching_moves_none(path):
    whole = path.read_bytes()
    for torn in (b'{"crc":1', b"\0\0\0"):
        path.write_bytes(whole + torn)
        assert Game.open(path, watch=True).notices
        assert path.read_bytes() == whole + torn
        Game.open(path).close()
    assert sorted(cut.read_bytes() for cut in path.parent.glob("*.cut")) == [b"\0\0\0", b'{"crc":1']


def test_a_changed_byte_anywhere_is_reported(small, path):
    whole, starts, random = b"".join(small), {0, *accumulate(map(len, small))}, Random(1)
    for at, byte in enumerate(whole[:-1]):
        other = random.choice([new for new in (byte ^ 1 << random.randrange(8), *b"\n 0}") if new != byte])
        path.write_bytes(whole[:at] + bytes([other]) + whole[at + 1 :])
        with pytest.raises(GameError, match=r"^game\.dungeon is (damaged|not an Undercroft)") as refusal:
            Game.open(path, watch=True)
        if isinstance(refusal.value, DamagedSave):
            pushed_down = other == ord("\n") and at in starts
            assert refusal.value.line == whole.count(b"\n", 0, at) + 1 + pushed_down
    path.write_bytes(whole[:-1] + b"x")
    assert "half-written" in Game.open(path, watch=True).notices[0]


@pytest.mark.parametrize(
    ("change", "bad"),
    [
        pytest.param(lambda x: x[:6] + x[7:], 7, id="deleted"),
        pytest.param(lambda x: [*x[:6], x[7], x[6], *x[8:]], 7, id="swapped"),
        pytest.param(lambda x: x[:7] + x[6:], 8, id="repeated"),
        pytest.param(lambda x: [*x[:6], x[6][:-1], *x[7:]], 7, id="newline lost"),
        pytest.param(lambda x: [*x[:6], x[6][:50], *x[9:]], 7, id="stretch lost"),
        pytest.param(lambda x: [*x[:6], x[6].replace(b"step", b"stop"), *x[7:]], 7, id="edited"),
        pytest.param(lambda x: [*x[:-1], x[-1][:50] + b"\n"], 13, id="last line terminated"),
        pytest.param(lambda x: x + x, 14, id="two saves joined"),
    ],
)
def test_damage_is_named_and_left_alone_and_the_good_part_can_be_kept(change, bad, path):
    path.write_bytes(damaged := b"".join(change(path.read_bytes().splitlines(keepends=True))))
    with pytest.raises(DamagedSave, match=rf"game\.dungeon is damaged at line {bad}:"):
        Game.open(path)
    with Game.open(path, salvage=True) as game:
        assert (game.path, game.steps, game.view()) == (None, bad - 4, view_at(played(10), bad - 4))
        assert f"line {bad}" in game.notices[0]
        game.save_as(path.with_stem("copy"))
        carry_on(game)
    assert Game.open(game.path, watch=True).view() == game.view()
    assert path.read_bytes() == damaged
    assert sorted(file.name for file in path.parent.iterdir()) == ["copy.dungeon", "game.dungeon"]


def test_salvage_keeps_nothing_of_a_step_that_fails_halfway(path):
    *good, last = data_of(path.read_bytes().splitlines())
    last["facts"] += [{"type": "marked", "mark": "half"}, {"type": "died", "figure": "nobody"}]
    path.write_bytes(b"".join(map(framed, [*good, last])))
    assert Game.open(path, salvage=True).view() == view_at(played(10), 9)


NEWER = framed({"type": "header", "magic": "undercroft-dungeon", "format": 3, "else": []})


@pytest.mark.parametrize("salvage", [False, True])
@pytest.mark.parametrize(
    ("held", "why"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "is not an Undercroft save"),
        (b'{"name": "a shopping list"}\n', "is not an Undercroft save"),
        (NEWER, "has save format 3; it needs a newer Undercroft"),
        (NEWER + b"a new kind of line, cut sh", "has save format 3"),
    ],
)
def test_other_files_are_refused_by_name_and_untouched(held, why, salvage, path):
    path.write_bytes(held)
    with pytest.raises(GameError, match=rf"game\.dungeon {why}"):
        Game.open(path, salvage=salvage)
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == {path: held}


@pytest.mark.parametrize("name", ["missing.dungeon", ".", "x" * 300, "game.dungeon/inside"])
def test_a_path_that_is_no_file_is_refused(name, path):
    with pytest.raises(GameError, match=r"cannot read|is not a file"):
        Game.open(path.parent / name)


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda raw: raw.replace(b"\n", b"\r\n"), id="CRLF"),
        pytest.param(lambda raw: raw.replace(b"\n", b"\r\n")[:-1], id="CRLF less the last LF"),
        pytest.param(lambda raw: BOM_UTF8 + raw, id="BOM"),
        pytest.param(lambda raw: b"\n" + raw.replace(b"\n", b"\n \n\n") + b"\t", id="blank lines"),
        pytest.param(lambda raw: raw[:-1], id="no last newline"),
    ],
)
def test_an_editors_habits_leave_the_same_game(change, path):
    path.write_bytes(change(path.read_bytes()))
    with Game.open(path) as game:
        assert (game.view(), game.notices) == (view_at(played(10), 10), [])
        carry_on(game)
    again = Game.open(path, watch=True)
    assert (again.step, again.view()) == (11, game.view())
