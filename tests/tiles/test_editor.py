"""My tiles, worked through posted input alone."""

from itertools import combinations

import pygame
import pytest
from PIL import Image

from game import folders
from game.content import installed
from game.content.shapes import WIDEST
from game.render import photos
from game.ui.tiles import mine, store
from game.ui.tiles.editor import TileEditor
from game.ui.tiles.shelf import MyTiles

ALTAR = '[furniture.altar]\nname = "Altar"\nsize = [2, 1]'
DEN = {"name": "Den", "size": [4, 3], "onward": True, "features": [{"prop": "pit", "at": [1, 1]}]}


def at(hands, x, y):
    rect = hands.app.top.sheet.rect
    return round(rect.x + (x + 0.5) * rect.w / WIDEST), round(rect.y + (y + 0.5) * rect.h / WIDEST)


def press(hands, *names):
    for name in names:
        hands.click(name)


def box(hands, start, end):
    hands.click("box")
    hands.drag(at(hands, *start), at(hands, *end))


def save_as(hands, name):
    hands.click("name")
    hands.type(name)
    hands.click("save")


def test_a_painted_room_reaches_the_deck(hands):
    press(hands, "workshop", "drawer:tiles", "new-room")
    box(hands, (2, 2), (5, 4))
    hands.click("brush")
    hands.click(at(hands, 2, 2))
    hands.drag(at(hands, 6, 3), at(hands, 10, 3))
    hands.click("exits")
    hands.click(at(hands, 10.4, 3))
    press(hands, "count:more", "traps:more", "search:less", "monsters", "1+M5", "furniture", "prop:chest")
    save_as(hands, "Café")
    ((key, room),) = hands.app.top.shelf.tiles
    assert (key, room.name, room.rows) == ("my-cafe", "Café", (".###.....", "#########", "####....."))
    assert (room.exits, room.count, room.traps, room.search) == (((8, 1, "east"),), 2, 1, 0)
    assert (room.monsters, [content.prop for content in room.contents]) == ("1+M5", ["chest"])
    press(hands, "back", "quick")
    assert hands.play.game.cards.rooms[key] == room


def test_the_set_up_page_deals_them_too(hands):
    key = store.add("rooms", DEN)
    press(hands, "delve", "begin")
    assert key in hands.play.game.cards.rooms


def test_a_passage_by_keyboard_alone(hands):
    made = []
    hands.app.open(TileEditor(hands.app, "passage", lambda *tile: made.append(tile)))
    hands.settle()
    for key in ("up", "up", "up", "right", "down", "down", "down"):
        hands.key(key, pygame.KMOD_SHIFT)
    assert "each end" in hands.app.top.trouble
    hands.key("e")
    hands.key("down", pygame.KMOD_SHIFT)
    assert "other end" in hands.app.top.trouble
    for _ in range(3):
        hands.key("up")
    hands.key("up", pygame.KMOD_SHIFT)
    hands.key("n")
    hands.type("Stub")
    hands.key("return")
    ((key, passage),) = made
    assert passage == mine.cards().passages[key] and not hands.app.dialogs
    assert (passage.rows, [len(end.cells) for end in passage.shape.ports]) == (("##",) * 4, [2, 2])


def test_it_says_what_is_wrong_until_nothing_is(hands):
    press(hands, "workshop", "drawer:tiles", "new-room", "kind:passage")
    editor = hands.app.top
    box(hands, (1, 1), (9, 1))
    hands.click(at(hands, 5, 5))
    assert "in pieces" in editor.trouble
    press(hands, "undo", "exits", at(hands, 0.6, 1), at(hands, 9.4, 1), "doors:1")
    save_as(hands, "Crawl")
    assert "two squares wide" in editor.trouble and not mine.tiles()
    press(hands, "count:less", "save")
    assert mine.cards().passages["my-crawl"].doors == (2, 1, 1, 1, 2, 2)


def test_editing_keeps_what_the_editor_does_not_show(hands):
    key = store.add("rooms", DEN)
    press(hands, "workshop", "drawer:tiles", f"edit:room:{key}")
    store.change("rooms", key, {"count": 5})
    press(hands, at(hands, 5, 5), "save")
    assert "outside the room" in hands.app.top.trouble
    press(hands, "undo", at(hands, 3, 4), "save")
    room = mine.cards().rooms[key]
    assert (room.size, room.features[0].at, room.onward, room.count) == ((5, 3), (2, 1), True, 5)


def test_nothing_is_lost_without_asking(hands):
    key, changes = store.add("rooms", DEN), []
    hands.app.open(shelf := MyTiles(hands.app, lambda: changes.append(len(mine.tiles()))))
    hands.settle()
    hands.click("new-room")
    hands.click(at(hands, 1, 1))
    hands.key("escape")
    hands.click("stay")
    assert hands.app.top.draft.cells == {(1, 1)}
    press(hands, "cancel", "discard", f"delete:room:{key}", "keep")
    assert hands.app.top is shelf and not changes
    press(hands, f"delete:room:{key}", "delete")
    assert changes == [0] and not shelf.tiles


def test_a_photo_is_chosen_turned_and_copied(hands, tmp_path, folder):
    Image.new("RGB", (100, 200)).save(tmp_path / "tile.PNG")
    (tmp_path / "notes.jpg").write_text("not a picture")
    hands.app.settings.last_folder = str(tmp_path)
    press(hands, "workshop", "drawer:tiles", "new-room")
    box(hands, (1, 1), (6, 3))
    press(hands, "photo", "file:notes.jpg")
    assert "cannot be read" in hands.app.toast_text
    press(hands, "photo", "file:tile.PNG", "trim:more")
    save_as(hands, "Hall")
    assert photos.read(folder / mine.cards().rooms["my-hall"].photo).size == (196, 98)
    press(hands, "edit:room:my-hall", "turn", "save")
    assert photos.read(folder / mine.cards().rooms["my-hall"].photo).size == (98, 196)
    press(hands, "edit:room:my-hall", "no-photo", "save")
    assert [path.name for path in folder.iterdir()] == ["my-hall.toml"]


def test_quick_start_survives_a_damaged_pack(hands, folder):
    (folder / "old.toml").write_text("[rooms")
    hands.click("quick")
    assert hands.play.game.prompt and "old.toml" in hands.app.toast_text


@pytest.mark.parametrize("game", ["delve", "castle", "guild"])
def test_a_set_up_page_will_not_begin_without_a_damaged_tile_pack(game, hands, folder):
    (folder / "old.toml").write_text("[rooms")
    hands.click(game)
    assert not hands.offered("begin") and "pack has a fault" in hands.spot("begin").tip.warning


@pytest.mark.parametrize("way", [("table", "begin"), ("workshop", "drawer:quests", "piece:cellars", "play")])
def test_a_game_begun_without_a_damaged_tile_pack_names_it(way, hands, folder):
    (folder / "old.toml").write_text("[rooms")
    press(hands, *way)
    assert "old.toml" in hands.app.toast_text


def test_the_workshop_names_a_damaged_tile_pack(hands, folder):
    (folder / "old.toml").write_text("[rooms")
    hands.click("workshop")
    assert "old.toml" in hands.spot("warning").tip.warning


def test_the_shelf_names_the_fault_of_a_pack_that_is_switched_off(hands, folder):
    (folder / "old.toml").write_text("[rooms")
    installed.switch(folder, on=False)
    assert "old.toml" in MyTiles(hands.app).trouble


def test_a_tile_may_hold_the_furniture_of_another_pack(hands):
    (other := folders.packs() / "chapel").mkdir(parents=True)
    (other / "altar.toml").write_text(ALTAR)
    installed.switch(other, on=True)
    press(hands, "workshop", "drawer:tiles", "new-room")
    box(hands, (1, 1), (4, 4))
    press(hands, "furniture", "prop:altar")
    save_as(hands, "Shrine")
    assert [content.prop for content in mine.cards().rooms["my-shrine"].contents] == ["altar"]


def test_tiles_with_furniture_of_their_own_open_while_their_pack_is_off(hands, folder):
    (folder / "altar.toml").write_text(ALTAR)
    key = store.add("rooms", DEN | {"features": [{"prop": "altar", "at": [1, 1]}]})
    installed.switch(folder, on=False)
    press(hands, "workshop", "drawer:tiles", f"edit:room:{key}")
    assert hands.app.top.draft.name == "Den"


@pytest.mark.parametrize(
    "way",
    [
        (),
        ("workshop", "drawer:tiles", "tiles:next"),
        ("workshop", "drawer:tiles", "new-room"),
        ("workshop", "drawer:tiles", "new-passage"),
    ],
)
def test_nothing_overlaps_at_the_largest_text(way, hands):
    for _ in range(9):
        store.add("rooms", DEN)
    hands.app.settings.text_size = 1.3
    hands.settle()
    press(hands, *way)
    rects = [spot.rect for spot in hands.app.spots if spot.focusable and (spot.action or spot.tip)]
    assert all(rect.h >= 30 and rect.bottom < 720 and rect.right < 1280 for rect in rects)
    assert not [pair for pair in combinations(rects, 2) if pair[0].colliderect(pair[1])]
