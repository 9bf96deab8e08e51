import pytest

from game import Game, GameError
from game.content.loader import built_in
from game.rules.table.stock import palette
from game.session.simulate import simulate


@pytest.fixture
def game():
    """A 4x2 room with a door in its east wall, an orc in a corner and a 3x1 bookcase; a goblin outside."""
    game = Game.new("table", seed=1)
    game.edit("tile", size=(4, 2), x=0, y=0)
    game.edit("door", x=3, y=0, side=1)
    game.edit("figure", kind="orc", x=0, y=0)
    game.edit("prop", kind="bookcase", size=(3, 1), x=1, y=1)
    game.edit("figure", kind="goblin", x=9, y=9)
    return game


def cells(thing):
    return {square.cell for square in thing.squares}


def test_a_room_moves_and_turns_with_what_is_on_it_and_four_turns_bring_it_back(game):
    before = game.view()
    game.edit("move", ids=["piece-1"], turns=1, dx=10)
    view = game.view()
    assert cells(view.pieces["piece-1"]) == {(x, y) for x in (11, 12) for y in range(-1, 3)}
    assert (view.doors["door-2"].square.cell, view.doors["door-2"].side) == ((12, 2), 2)
    assert [figure.square.cell for figure in view.figures.values()] == [(12, -1), (9, 9)]
    assert cells(view.props["prop-4"]) == {(11, 0), (11, 1), (11, 2)}
    for dx in (0, 0, -10):
        game.edit("move", ids=["piece-1"], turns=1, dx=dx)
    for table in ("pieces", "doors", "props", "figures"):
        assert getattr(game.view(), table) == getattr(before, table)


def test_duplicating_and_deleting_take_the_contents_too(game):
    game.edit("duplicate", ids=["piece-1"], dy=5)
    game.edit("delete", ids=["piece-1"])
    view = game.view()
    assert [(f.name, f.square.cell) for f in view.figures.values()] == [("Goblin", (9, 9)), ("Orc 2", (0, 5))]
    assert (len(view.pieces), len(view.doors), len(view.props)) == (1, 1, 1)


def test_a_tile_over_another_takes_the_next_layer_and_gives_it_up_again(game):
    game.edit("tile", size=(2, 2), x=1, y=1)
    assert game.view().pieces["piece-6"].layer == 1
    game.edit("move", ids=["piece-6"], dy=3)
    assert game.view().pieces["piece-6"].layer == 0


def test_stairs_come_move_and_go_in_lettered_pairs(game):
    def ends():
        props = game.view().props.values()
        return [(p.name, p.kind, p.squares[0].level, min(cells(p))) for p in props if "stairs" in p.kind]

    game.edit("stairs", x=5, y=5)
    game.edit("stairs", x=0, y=5, level=3, way="up")
    game.edit("move", ids=["prop-7"], dx=1)
    assert ends()[:2] == [("Stairs A", "stairs-down", 1, (6, 5)), ("Stairs A", "stairs-up", 2, (6, 5))]
    game.edit("delete", ids=["prop-6"])
    assert ends() == [("Stairs B", "stairs-down", 2, (0, 5)), ("Stairs B", "stairs-up", 3, (0, 5))]
    assert game.view().depth == 3


def test_the_turn_mark_goes_heroes_first_and_counts_rounds(game):
    game.edit("figure", kind="elf", side="heroes", x=1, y=0)
    marks = []
    for _ in range(4):
        game.edit("mark")
        marks.append((game.view().figures[game.view().marked].kind, game.view().round))
    assert marks == [("elf", 1), ("orc", 1), ("goblin", 1), ("elf", 2)]


def test_a_deck_is_dealt_whole_before_any_card_comes_again(game):
    for _ in range(24):
        game.edit("draw", deck="treasure")
    whole = sorted(key for key, card in built_in().treasure.items() for _ in range(card.count))
    assert sorted(fact.card for _, fact in game.log() if fact.type == "drew") == whole
    game.edit("draw", deck="treasure")
    assert len(game.view().piles["treasure"]) == 23
    game.edit("shuffle", deck="treasure")
    assert len(game.view().piles["treasure"]) == 24


def test_the_palette_holds_every_tile_prop_hero_and_monster():
    cards, entries = built_in(), palette(built_in())
    named = {entry.arguments.get("card") or entry.arguments.get("kind") for entry in entries}
    layouts = [f"{key}-{layout}" for key, tile in cards.castle_tiles.items() for layout in tile.layouts]
    sections = (
        cards.rooms,
        cards.passages,
        cards.furniture,
        cards.heroes,
        cards.castle_heroes,
        cards.monsters,
    )
    assert {*layouts, *cards.castle_monsters, *(key for section in sections for key in section)} <= named
    assert len({entry.id for entry in entries}) == len(entries)


@pytest.mark.parametrize(
    ("edit", "arguments", "cause"),
    [
        ("tiel", {}, "did you mean 'tile'"),
        ("tile", {"x": 0, "y": 0, "szie": (2, 2)}, "did you mean 'size'"),
        ("tile", {"x": 0, "y": 0, "size": (65, 1)}, "64"),
        ("tile", {"x": 1999, "y": 0, "size": (9, 9)}, "2000"),
        ("tile", {"x": 0, "y": 0, "cells": [(-60, 0), (60, 0)]}, "64"),
        ("move", {"ids": ["piece-1"], "levels": -1}, "levels run"),
        ("stairs", {"x": 0, "y": 0, "way": "up"}, "no level above"),
        ("change", {"id": "door-2", "body": 1}, "has no body"),
        ("draw", {"deck": "tresure"}, "did you mean 'treasure'"),
    ],
)
def test_a_bad_edit_names_its_cause_and_changes_nothing(edit, arguments, cause, game):
    before = game.view(), game.steps
    with pytest.raises(GameError, match=cause):
        game.edit(edit, **arguments)
    assert (game.view(), game.steps) == before


def test_it_cannot_be_simulated():
    with pytest.raises(GameError, match="cannot be simulated"):
        simulate("table", 1, 0, {})


def test_a_map_of_more_than_a_thousand_things_reopens(tmp_path):
    with Game.new("table", path=tmp_path / "large.dungeon") as game:
        game.edit("tile", size=(1, 1), x=0, y=0)
        for doubling in range(10):
            game.edit("duplicate", ids=list(game.view().pieces), dx=2**doubling)
    with Game.open(tmp_path / "large.dungeon") as game:
        assert len(game.view().pieces) == 1024


def test_a_staircase_by_itself_can_be_duplicated():
    game = Game.new("table")
    game.edit("stairs", x=0, y=0)
    game.edit("duplicate", ids=[next(iter(game.view().props))], dx=3)
    ends = [(prop.name, prop.squares[0].level, prop.squares[0].x) for prop in game.view().props.values()]
    assert ends == [("Stairs A", 1, 0), ("Stairs A", 2, 0), ("Stairs B", 1, 3), ("Stairs B", 2, 3)]


def test_a_label_and_a_note_are_told_as_such():
    game = Game.new("table")
    game.edit("prop", kind="label", name="A", x=0, y=0)
    game.edit("prop", kind="pin", name="Note", text="A trap", x=1, y=0)
    told = [game.rules.narrate(fact, game.view(), {}) for _, fact in game.log() if fact.type == "rearranged"]
    assert told == ["Added: the label “A”.", "Added: a note."]
