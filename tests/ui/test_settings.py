import json
import os

import pytest

from game import folders
from game.ui.preferences import tell_of_settings
from game.ui.settings import Settings

RELEASED = {
    "text_size": 1.15,
    "speed": 2.0,
    "trackpad": True,
    "level_views": {"castle": "ghost"},
    "last_save": "/saves/Café.dungeon",
    "last_folder": "/saves",
}


@pytest.fixture
def path():
    folders.settings().parent.mkdir(parents=True, exist_ok=True)
    return folders.settings()


def told_once():
    first, second = Settings.load(), Settings.load()
    trouble = first.take_trouble()
    assert trouble and not second.take_trouble()
    assert first.model_dump() == second.model_dump()
    return second, trouble


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_released_file_keeps_its_meaning(path, encoding):
    path.write_text(json.dumps(RELEASED, ensure_ascii=False), encoding)
    settings = Settings.load()
    assert settings.model_dump(include=set(RELEASED)) == RELEASED
    assert not settings.take_trouble()


def test_what_is_chosen_in_the_window_is_there_next_time(hands):
    for spot in ("settings", "Text size:Large", "Scrolling:Trackpad", "Hints:Off"):
        hands.click(spot)
    settings = Settings.load()
    assert (settings.text_size, settings.trackpad, settings.hints) == (1.15, True, False)


@pytest.mark.parametrize(
    ("name", "bad", "left"),
    [
        ("text_size", 40, 1),
        ("speed", float("nan"), 1),
        ("last_save", "a\0b", ""),
        ("level_views", {"castle": "ghost", "delve": "hologram"}, {"castle": "ghost"}),
    ],
)
def test_one_bad_value_costs_only_itself(path, name, bad, left):
    path.write_text(written := json.dumps(RELEASED | {name: bad}))
    settings, trouble = told_once()
    assert settings.model_dump(include=set(RELEASED)) == RELEASED | {name: left}
    assert name in trouble
    assert path.with_stem("settings damaged").read_text() == written


@pytest.mark.parametrize(
    "damage", [b"", b'{"speed": ', b"\xff\x00\x81", b"[1]", b"[" * 100_000], ids=range(5)
)
def test_a_damaged_file_is_set_aside(path, damage):
    path.write_bytes(damage)
    assert "settings damaged.json" in told_once()[1]
    assert path.with_stem("settings damaged").read_bytes() == damage


def test_a_folder_in_its_place_is_set_aside(path):
    (path / "mine").mkdir(parents=True)
    assert "a folder" in told_once()[1]
    assert (path.with_stem("settings damaged") / "mine").is_dir()


@pytest.mark.skipif(os.name == "nt", reason="a link to itself is the one file that even root cannot read")
def test_an_unreadable_file_is_set_aside(path):
    path.symlink_to(path)
    assert "cannot be read" in told_once()[1]


def test_a_later_versions_settings_are_kept_for_it(path):
    path.write_text(json.dumps(RELEASED | {"music": {"volume": 3}}))
    settings, trouble = told_once()
    assert "music" in trouble and settings.speed == 2
    settings.save()
    assert json.loads(path.read_text())["music"] == {"volume": 3}


def test_the_player_is_told_in_the_window(path, hands):
    path.write_text("{")
    hands.app.settings = Settings.load()
    tell_of_settings(hands.app)
    tell_of_settings(hands.app)
    assert ["line 1" in dialog.words for dialog in hands.app.dialogs] == [True]
