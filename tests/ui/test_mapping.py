"""Free mapping and corrections, through posted input."""

import pygame
import pytest

from game import Game
from game.rules.delve import layout
from game.ui import launch


@pytest.fixture
def game(hands):
    hands.click("table")
    hands.click("begin")
    hands.gestures = 0
    return hands.play.game


def at(hands, x, y):
    return hands.pixel(x, y, hands.play.table.stack.level)


def drag_out(hands, x, y, width, height):
    hands.drag(at(hands, x + 0.5, y + 0.5), at(hands, x + width - 0.5, y + height - 0.5))


def drop(hands, entry, x, y):
    hands.drag(hands.spot(f"palette:{entry}").rect.center, at(hands, x, y))


def zoom_out(hands):
    for _ in range(6):
        hands.key("-")


def test_a_room_with_a_door_and_two_monsters_takes_at_most_8_gestures(hands, game):
    hands.click("tool:room")
    drag_out(hands, -2, -2, 4, 3)
    drop(hands, "door", 2.6, -0.6)  # Outside the room, and off its wall.
    drop(hands, "monsters/orc", -1.5, -1.5)
    drop(hands, "monsters/goblin", 0.5, -0.5)
    view = game.view()
    assert hands.gestures <= 8
    assert [len(piece.squares) for piece in view.pieces.values()] == [12]
    assert [(door.square.cell, door.side) for door in view.doors.values()] == [((1, -1), 1)]
    assert [(f.kind, f.square.cell) for f in view.figures.values()] == [
        ("orc", (-2, -2)),
        ("goblin", (0, -1)),
    ]


def test_a_two_level_ten_room_dungeon_is_mapped_and_replayed(hands, game):
    zoom_out(hands)
    views = [game.view()]
    for level in (1, 2):
        for number in range(5):
            hands.click("tool:room")
            drag_out(hands, 4 * number - 10, -2, 4, 3 + number % 2)
            views.append(game.view())
            drop(hands, "door", 4 * number - 6, -0.5)
            views.append(game.view())
        if level == 1:
            drop(hands, "stairs-down", -9, -1)
            views.append(game.view())
            hands.click("level:2")
    view = game.view()
    assert [piece.level for piece in view.pieces.values()] == [1] * 5 + [2] * 5
    assert [(p.name, p.squares[0]) for p in view.props.values()] == [
        ("Stairs A", (n, 0, -10, -2)) for n in (1, 2)
    ]

    hands.click("replay")
    hands.click("start")
    hands.key("u")
    hands.key("u")
    for expected in views[1:]:
        hands.click("forward")
        assert hands.play.match.shown == expected
    assert hands.play.table.stack.level == 2
    assert Game.open(game.path, watch=True).view() == view


def test_searching_the_palette_and_turning_a_tile_in_hand(hands, game):
    hands.click("palette-search")
    hands.type("long vault")
    hands.click("palette:rooms/long-vault")
    hands.click(at(hands, 0, 0.5), 3)
    hands.click(at(hands, 0, 0.5))
    (piece,) = game.view().pieces.values()
    assert {square.cell for square in piece.squares} == {(x, y) for x in range(-3, 3) for y in range(-1, 2)}


def test_painting_any_shape(hands, game):
    hands.click("tool:paint")
    hands.drag(at(hands, -2.5, 0.5), at(hands, 2.5, 0.5))
    hands.drag(at(hands, 0.5, -2.5), at(hands, 0.5, 0.5))
    hands.click(at(hands, 2.5, 0.5))
    hands.click("make-passage")
    (piece,) = game.view().pieces.values()
    assert piece.kind == "passage"
    assert {sq.cell for sq in piece.squares} == {
        *((x, 0) for x in range(-3, 2)),
        *((0, y) for y in range(-3, 0)),
    }


def test_selecting_several_then_moving_duplicating_and_deleting(hands, game):
    hands.click("tool:room")
    drag_out(hands, -4, -2, 2, 2)
    drag_out(hands, -2, -2, 2, 3)
    drop(hands, "monsters/orc", -3.5, -1.5)
    hands.click("tool:box")
    drag_out(hands, -5, -3, 6, 5)
    hands.drag(at(hands, -1.5, -0.5), at(hands, -1.5, 1.5))
    assert [figure.square.cell for figure in game.view().figures.values()] == [(-4, 0)]
    hands.click("duplicate")
    assert [figure.square.cell for figure in game.view().figures.values()] == [(-4, 0), (0, 0)]
    hands.key("delete")
    assert (len(game.view().pieces), len(game.view().figures)) == (2, 1)
    hands.key("z")
    assert len(game.view().pieces) == 4


def test_a_drag_moves_a_room_at_once_and_pans_from_empty_space(hands, game):
    hands.click("tool:room")
    drag_out(hands, -2, -2, 4, 4)
    drop(hands, "monsters/orc", -1.5, -1.5)
    origin = hands.play.table.camera.origin
    hands.drag(at(hands, 0.5, 0.5), at(hands, 2.5, 0.5))
    assert [figure.square.cell for figure in game.view().figures.values()] == [(0, -2)]
    assert hands.play.table.camera.origin == origin
    step = game.step
    hands.drag(at(hands, 1.9, 0.5), at(hands, 2.1, 0.5))  # An unsteady click, across a line of the grid.
    hands.drag(at(hands, -3.5, 0.5), at(hands, -1.5, 0.5))
    assert game.step == step
    assert hands.play.table.camera.origin != origin


def test_a_card_of_the_castles_is_drawn_and_shuffled_back(hands, game):
    for button in ("decks", "castle-decks", "draw:castle-dragon"):
        hands.click(button)
    assert len(game.view().piles["castle-dragon"]) == 7
    for button in ("decks", "shuffle", "shuffle:castle-dragon"):
        hands.click(button)
    assert len(game.view().piles["castle-dragon"]) == 8


def test_wounds_notes_the_turn_mark_dice_and_decks(hands, game):
    drop(hands, "monsters/mummy", 0.5, 0.5)
    hands.click(at(hands, 0.5, 0.5))
    hands.click("wound")
    hands.click("tool:pin")
    hands.click(at(hands, 2.5, 0.5))
    hands.type("<b>Mind</b> the step")
    hands.key("return")
    for button in ("next-turn", "dice", "combat:3", "deck:treasure"):
        hands.click(button)
    view = game.view()
    assert (view.figures[view.marked].body, len(view.piles["treasure"])) == (1, 23)
    assert [len(fact.values) for _, fact in game.log() if fact.type == "rolled"] == [3]
    hands.move(at(hands, 2.5, 0.5))
    assert hands.play.table.editor.tip().lines == ["<b>Mind</b> the step"]


def test_a_hidden_room_shows_nothing_of_what_is_in_it(hands, game):
    def seen():
        hands.key("escape")
        hands.move((0, 0))
        return pygame.image.tobytes(
            hands.app.window.get_surface().subsurface(hands.play.table.viewport.rect), "RGB"
        )

    def toggle():
        hands.click(at(hands, -1.5, -1.5))
        hands.click("hide")
        return seen()

    hands.click("tool:room")
    drag_out(hands, -2, -2, 4, 4)
    hands.key("escape")
    hidden, revealed = toggle(), toggle()
    drop(hands, "monsters/orc", 0.5, 0.5)
    assert toggle() == hidden != revealed
    assert toggle() not in (hidden, revealed)


def test_by_keyboard_alone(hands, game):
    for key in ("3", "d", "return", "d", "d", "s", "return", "escape", "a", "return", "r"):
        hands.key(key)
    (piece,) = game.view().pieces.values()
    assert (len(piece.squares), piece.rotation) == (6, 1)


def test_a_correction_moves_a_hero_and_the_rules_carry_on(hands, begin):
    game = begin()
    dwarf, goal = game.view().figures["dwarf"].square, layout.closed_doors(game.view())[0].square
    hands.click("menu")
    hands.click("unlock")
    hands.drag(hands.point_at(dwarf.cell), hands.point_at(goal.cell))
    assert game.view().figures["dwarf"].square == goal
    hands.drag(hands.point_at(goal.cell), hands.point_at((goal.x + 3, goal.y)))
    assert game.view().figures["dwarf"].square == goal
    assert hands.app.toast_text
    hands.click(hands.point_at(goal.cell), 3)
    hands.click(next(spot.id for spot in hands.app.spots if spot.id.startswith("offer:Gold +")))
    assert game.view().kits["dwarf"].gold > 0
    hands.click("lock")
    hands.click("end")
    chronicle = hands.play.chronicle
    assert sum(chronicle.words(line.fact).startswith("Correction:") for line in chronicle.lines) == 2
    assert game.view().turn.round == 2


def test_undo_takes_back_one_correction_even_if_it_interrupted_an_action(hands, begin):
    game = begin(seed=1, dice="table")
    while not (
        game.prompt.kind == "roll"
        and game.view().turn.actor in game.view().profiles.keys() - game.view().kits
    ):
        game.answer(game.prompt.options[0].id)
    hands.play.match.jump(game.step)
    views = []
    for item in ("dagger", "staff"):
        views.append(game.view())
        hands.play.match.edit("item", id="elf", item=item, count=1)
    while views:
        hands.settle()
        hands.click("undo")
        assert game.view() == views.pop()


def test_a_duplicate_goes_to_clear_floor(hands):
    game = Game.new("table")
    game.edit("tile", size=(3, 3), x=0, y=0)
    game.edit("tile", size=(4, 1), x=3, y=1)
    launch.begin(hands.app, game)
    hands.settle()
    hands.click(hands.point_at((1, 1)))
    hands.key("c")
    cells = [square.cell for piece in game.view().pieces.values() for square in piece.squares]
    assert len(set(cells)) == len(cells) == 22
