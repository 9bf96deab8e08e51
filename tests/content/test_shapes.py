"""Tiles of any shape: what a pack may draw, and that the Delve plays all that it lets into a deck."""

import pytest
import tomli_w

from game import Game
from game.board.grid import NORTH, SOUTH, WEST
from game.board.placing import Port
from game.content import loader, reading
from game.content.faults import PackError
from game.rules.delve.decks import printed
from game.session.simulate import play_out

DOORS = [0, 1, 1, 2, 3, 4]
ROOMS = {
    "closet": {"rows": ["##", "##"], "exits": [[0, 0, "north"]]},
    "slot": {"rows": ["####"], "exits": [[1, 0, "south"]]},
    "ring": {"rows": ["#####", "#...#", "#...#", "#####"]},
    "well": {"rows": ["###", "#.#", "###"], "exits": [[1, 0, "south"]]},
    "comb": {"rows": ["#.#.#", "#.#.#", "#####"], "onward": True},
    "apse": {"rows": [".###.", "#####", "#####", "..#.."], "exits": [[2, 3, "south"], [0, 1, "west"]]},
}
PASSAGES = {
    "stub": {"rows": ["AA", "##", "##", "EE"]},
    "hairpin": {"rows": ["#####", "##.##", "EE.AA"]},
    "neck": {"rows": ["AA.", "##.", ".#.", ".##", ".EE"]},
    "elbow": {"rows": ["##A", "##A", "EE."]},
    "fork": {"rows": ["AA.BB", "#####", ".##..", ".EE.."]},
    "ledge": {
        "rows": ["#" * 8],
        "exits": [[0, 0, "north"], [1, 0, "north"], [3, 0, "south"], [4, 0, "south"]],
    },
}


def pack(folder, **sections):
    folder.mkdir(exist_ok=True)
    named = {
        section: {key: {"name": key} | entry for key, entry in entries.items()}
        for section, entries in sections.items()
    }
    (folder / "tiles.toml").write_text(tomli_w.dumps(named))
    return folder


def odd_pack(folder):
    """No built-in tile is left in the decks."""
    usual = loader.built_in()
    filled = {"count": 2, "monsters": "1+M5", "traps": 2, "furnishing": "plain", "plain": True}
    filled["contents"] = [{"prop": "chest", "treasure": 1}, {"prop": "table"}]
    rooms = {key: {"size": [3, 3], "count": 0} for key in usual.rooms}
    passages = {key: PASSAGES["stub"] | {"doors": DOORS, "count": 0} for key in usual.passages}
    rooms |= {key: room | filled for key, room in ROOMS.items()}
    passages |= {key: way | {"doors": DOORS, "count": 3, "monsters": "M6"} for key, way in PASSAGES.items()}
    return pack(folder, rooms=rooms, passages=passages)


def test_a_drawn_room_has_its_squares_size_and_exits(tmp_path):
    room = loader.load(pack(tmp_path, rooms=ROOMS)).rooms["apse"]
    assert (room.size, len(room.shape.cells)) == ((5, 4), 14)
    assert room.shape.ports == (Port(((2, 3),), SOUTH), Port(((0, 1),), WEST))


def test_exits_side_by_side_are_one_end(tmp_path):
    cards = loader.load(pack(tmp_path, passages={"ledge": PASSAGES["ledge"] | {"doors": DOORS}}))
    assert cards.passages["ledge"].shape.ports == (
        Port(((0, 0), (1, 0)), NORTH),
        Port(((3, 0), (4, 0)), SOUTH),
    )


@pytest.mark.parametrize(
    ("room", "why"),
    [
        ({"rows": ["##.#", "##.#"]}, "connected"),
        ({"rows": ["..."]}, "at least one square"),
        ({"rows": ["#" * 13]}, "rows#1: a row is 1 to 12"),
        ({"rows": 7}, "rooms.den.rows"),
        ({"rows": ["###", "###"], "size": [4, 4]}, "size disagrees"),
        ({"size": [3, 3], "exits": [[1, 1, "north"]]}, r"no wall north of \[1, 1\]"),
        ({"size": [3, 3], "photo": "../out.png"}, "directly in the pack's folder"),
        ({"size": [3, 3], "photo": "C:\\out.png"}, "directly in the pack's folder"),
        (
            {"size": [3, 3], "exits": [[0, 0, "north"]], "features": [{"prop": "pit", "at": [0, 0]}]},
            "cover every exit",
        ),
    ],
)
def test_a_faulty_room_is_refused_with_the_reason(room, why, tmp_path):
    with pytest.raises(PackError, match=why):
        loader.load(pack(tmp_path, rooms={"den": room}))


@pytest.mark.parametrize(
    ("section", "tile", "why"),
    [
        ("rooms", {"rows": ["###"]}, "at least 4 squares"),
        ("passages", {"rows": ["AA", "##", "EE"]}, "at least 8 squares"),
        ("passages", {"rows": ["#" * 9], "exits": [[0, 0, "west"], [8, 0, "east"]]}, "two squares wide"),
        (
            "passages",
            {
                "rows": ["###"] * 3,
                "exits": [[0, 0, "west"], [0, 1, "west"], [0, 0, "north"], [1, 0, "north"]],
            },
            "two ends",
        ),
    ],
)
def test_what_the_delve_cannot_play_is_for_maps_only(section, tile, why, tmp_path):
    tile = tile | ({"doors": DOORS} if section == "passages" else {})
    with pytest.raises(PackError, match=f"{why}.*count = 0"):
        loader.load(pack(tmp_path, **{section: {"odd": tile}}))
    assert "odd" in getattr(loader.load(pack(tmp_path, **{section: {"odd": tile | {"count": 0}}})), section)


def test_a_photo_is_small_and_inside_the_pack(tmp_path):
    folder = pack(tmp_path / "pack", rooms={"den": {"size": [3, 3], "photo": "den.png"}})
    assert loader.load(folder).rooms["den"].photo == "den.png"
    (folder / "den.png").write_bytes(bytes(reading.LARGEST_PICTURE + 1))
    with pytest.raises(PackError, match="larger than 8 MB"):
        loader.load(folder)
    (folder / "den.png").rename(tmp_path / "den.png")
    (folder / "den.png").symlink_to(tmp_path / "den.png")
    with pytest.raises(PackError, match="inside the pack's folder"):
        loader.load(folder)


@pytest.mark.parametrize(
    ("bot", "seed", "heroes"),
    [
        ("careful", 1, "elf,dwarf,barbarian,wizard,elf,dwarf"),
        ("careful", 2, "barbarian,elf"),
        ("random", 3, "elf"),
    ],
)
def test_a_delve_of_odd_tiles_ends_and_reopens(bot, seed, heroes, tmp_path):
    game = Game.new("delve", seed=seed, heroes=heroes, rooms=5, pack=odd_pack(tmp_path / "pack"))
    play_out(game, bot)
    assert not game.prompt
    assert {printed(piece.card) for piece in game.view().pieces.values()} <= {*ROOMS, *PASSAGES}
    game.save_as(tmp_path / "odd.dungeon")
    game.close()
    with Game.open(tmp_path / "odd.dungeon") as again:
        assert again.view() == game.view()
        assert again.cards.rooms["apse"].shape == game.cards.rooms["apse"].shape
