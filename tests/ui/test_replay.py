import time

import pygame
import pytest

from game import Game, folders
from game.session import branches
from game.session.simulate import play_out
from game.ui import launch


@pytest.fixture
def game(hands, tmp_path):
    """A finished game, paused at its start."""
    with Game.new("delve", seed=7) as game:
        play_out(game)
        game.save_as(tmp_path / "won.dungeon")
    launch.open_path(hands.app, game.path, replay=True)
    hands.app.frame(0)
    hands.key("home" if hands.offered("start") else "space")
    return hands.play.game


def test_watching_plays_to_the_end_and_leaves_the_file_alone(hands, game):
    before = game.path.read_bytes()
    for _ in range(4):
        hands.click("faster")
    assert hands.play.transport.speed == 16
    hands.click("toggle")
    assert game.step == hands.play.match.stage.step == game.steps
    assert hands.play.match.shown.figures == game.view().figures
    hands.click("start")
    assert game.path.read_bytes() == before


def test_speed_sets_how_far_it_gets_and_pause_stops_it(hands, game):
    reached = []
    for key in ("[", "]"):
        hands.key(key)
        hands.key(key)
        hands.key("space", settle=False)
        for _ in range(90):
            hands.app.frame(1 / 15)
        hands.key("space")
        reached.append(game.step)
        hands.key("home")
    assert 0 < reached[0] < reached[1] < game.steps


def test_stepping_either_way_by_turn_round_and_action(hands, game):
    def at():
        return game.view().turn.round, game.view().turn.actor

    hands.key("right")
    hands.key("right")
    assert at() == (1, "dwarf")
    hands.key("left")
    assert at() == (1, "barbarian")
    hands.click("unit")
    hands.click("forward")
    hands.click("forward")
    assert at() == (3, "barbarian")
    hands.click("back")
    assert at() == (2, "barbarian")
    hands.click("unit")
    step = game.step
    hands.click("back")
    assert game.step == step - 1


def test_the_board_follows_the_timeline_on_every_frame(hands, game):
    track, seen = hands.spot("timeline").rect, []
    hands.press(track.midleft)
    for x in range(track.left, track.right + 40, 40):
        hands.move((x, track.centery))
        assert hands.play.match.shown == game.view()
        seen.append(game.step)
    assert seen == sorted(set(seen))
    assert (seen[0], seen[-1]) == (0, game.steps)


def test_the_timeline_marks_lead_to_what_they_mark(hands):
    launch.open_path(hands.app, folders.SAMPLES / "A Delve.dungeon", replay=True)
    hands.app.frame(0)
    hands.key("space")
    game = hands.play.game
    marks = [spot.id.split(":") for spot in hands.app.spots if spot.id.count(":") == 2 and "mark" in spot.id]
    assert {"room", "fight", "find", "death"} == {kind for _, kind, _ in marks}
    hands.click(":".join(next(mark for mark in marks if mark[1] == "room")))
    assert any(fact.type == "laid" and fact.piece.kind == "room" for fact in game.history.head.facts)


def test_searching_the_chronicle_and_jumping_to_a_find(hands, game):
    hands.key("/")
    hands.type("SLAIN")
    chronicle = hands.play.chronicle
    assert len(chronicle.found()) == sum(
        f.type == "died" and f.figure not in game.view().kits for _, f in game.log()
    )
    hands.click(f"line:{chronicle.found()[1]}")
    assert len(game.view().fallen) == 2


def test_a_bookmark_keeps_its_note_as_typed(hands, game):
    note = "<b>Ouch</b> & **why** ../x"
    hands.key("right")
    step = game.step
    hands.key("m")
    hands.key("m")
    hands.type(note)
    hands.key("return")
    hands.click("finish")
    assert hands.spot(f"mark:{step}").tip.lines == [note]
    hands.click(f"mark:{step}")
    assert game.step == step
    assert list(Game.open(game.path, watch=True).history.bookmarks.values()) == [note]


def test_trails_and_the_graph_show_the_heroes_own_course(hands, game):
    hands.click("finish")
    plain = hands.app.window.get_surface().subsurface(hands.play.table.camera.rect).copy()
    hands.key("t")
    drawn = hands.app.window.get_surface().subsurface(hands.play.table.camera.rect)
    assert pygame.image.tobytes(plain, "RGB") != pygame.image.tobytes(drawn, "RGB")
    outline = hands.play.transport.outline
    hands.key("g")
    hands.click("scrub:gold")
    assert abs(game.step - game.steps / 2) < 3
    assert all(
        outline.trail(hero.id, game.step, 5, game.step)[-1] == hero.square for hero in game.view().heroes()
    )
    assert outline.fortunes[0][1][0].body == 8


def test_playing_on_makes_a_branch_that_can_be_named_and_left(hands, game):
    ending = game.history.state_at(game.history.line[-1]).view()
    hands.key("right")
    hands.click("play-on")
    hands.click("end-round")
    hands.click("end-round")
    first, second = branches.branches(game)
    hands.click("branches")
    hands.click(f"name:{second.first}")
    hands.type("Dithering")
    hands.key("return")
    hands.click(f"branch:{first.first}")
    assert game.step == second.steps
    hands.key("end")
    assert game.view() == ending
    reopened = branches.branches(Game.open(game.path, watch=True))
    assert [(branch.name, branch.current) for branch in reopened] == [
        ("First line", True),
        ("Dithering", False),
    ]


def test_exporting_from_the_menu_asks_before_it_replaces(hands, game, tmp_path):
    def export():
        hands.click("menu")
        hands.click("export")
        hands.click("export.png")
        hands.type(str(tmp_path / "map"))
        hands.key("return", settle=False)

    (out := tmp_path / "map.png").write_text("precious")
    export()
    hands.click("keep")
    assert (hands.app.task, out.read_text()) == (None, "precious")
    export()
    hands.click("replace", settle=False)
    assert hands.offered("cancel-export")
    for _ in range(3000):
        if hands.app.frame(0.02) and hands.app.task:
            time.sleep(0.02)
        else:
            break
    assert pygame.image.load(out).width > 300


def test_a_misclick_undone_at_once_puts_the_first_line_back(hands, game):
    steps = game.steps
    hands.key("right")
    hands.click("play-on")
    step = game.step
    hands.click("end-round")
    assert game.steps < steps
    hands.key("z")
    assert (game.step, game.steps, len(branches.branches(game))) == (step, steps, 1)


def test_the_camera_holds_the_whole_level_until_the_player_zooms(hands, tmp_path):
    with Game.new("delve", seed=7, rooms=2) as game:
        play_out(game)
        game.save_as(tmp_path / "short.dungeon")
    launch.open_path(hands.app, game.path, replay=True)
    hands.settle()
    table = hands.play.table
    assert table.camera.seen.contains(table.stack.area)
    hands.click("graph")
    assert table.camera.seen.contains(table.stack.area)
    for _ in range(3):
        hands.key("+")
    chosen = table.camera.cell
    hands.key("left")
    assert table.camera.cell == chosen


def test_the_bookmarks_open_clear_of_the_buttons(hands, game):
    button = hands.spot("bookmarks").rect
    hands.click("bookmarks")
    assert hands.spot("mark").rect.bottom <= button.top
