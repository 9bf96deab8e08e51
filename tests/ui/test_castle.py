"""The Castle and the level views, through posted input."""

import pygame
import pytest

from game import Game, folders
from game.board.facts import Moved
from game.exchange.export import export
from game.rules.castle.routes import way_out
from game.ui import launch
from game.ui.play.ending import Ending

VIEWS = ["side", "ghost", "cutaway", "tabs"]


def enter(hands, seed=5, **options):
    launch.begin(hands.app, Game.new("castle", seed=seed, **options))
    hands.settle()
    return hands.play.game


def choose(hands, answer):
    """On the board if it can be, and otherwise by its card or button."""
    controls, table = hands.play.controls, hands.play.table
    to = controls.advice[answer].to
    if to and not controls.tray:
        hands.click(hands.point_at(to.cell, to.level if to.level in table.stack.shown else table.stack.level))
        if hands.app.dialogs and not isinstance(hands.app.top, Ending):
            hands.click(answer)
    else:
        hands.click(f"card:{answer}" if controls.tray else answer)


@pytest.mark.parametrize(
    ("view", "levels"), [*((view, 2) for view in VIEWS), ("side", 1), ("cutaway", 3), ("side", 4)]
)
def test_a_whole_game_by_mouse_in_each_view(view, levels, hands):
    game = enter(hands, heroes="ulv,azoth,rildo", levels=levels)
    if levels > 1:
        hands.click(f"view:{view}")
    while game.prompt:
        answer = hands.play.match.bot(game.view(), game.prompt)
        choose(hands, answer)
        assert game.history.head.answer == answer
    assert isinstance(hands.app.top, Ending)
    assert levels == 1 or any(isinstance(f, Moved) and f.path[-1].level > 1 for _, f in game.log())


def test_set_up_chooses_heroes_levels_and_house_rules(hands):
    for button in (
        "castle",
        "hero:ulv",
        "hero:azoth",
        "hero:fhyll",
        "Levels:3",
        "Combat:Tactics",
        "more",
        "h2",
        "h15",
        "begin",
    ):
        hands.click(button)
    options = hands.play.game.header.options
    assert [options[key] for key in ("heroes", "levels", "combat", "h1", "h2", "h15")] == [
        ["azoth", "fhyll"],
        3,
        "tactics",
        True,
        False,
        True,
    ]


def test_by_keyboard_alone(hands):
    game = enter(hands, heroes="ironhand")
    hands.key("2")
    assert game.view().figures["ironhand"].square.cell == (0, 0)
    hands.key("w")
    assert game.step == 1  # The map ends there.
    hands.key("d")
    assert (1, 0) in {piece.squares[0].cell for piece in game.view().pieces.values()}
    while game.prompt:
        hands.key("p")
    assert isinstance(hands.app.top, Ending)


def test_a_risky_move_shows_its_odds_first(hands):
    game = enter(hands, heroes="rohan,ulv,volrik")
    controls = hands.play.controls
    while not (
        risky := [
            told
            for told in controls.advice.values()
            if told.chance and len(controls.targets.get(told.to, ())) == 1 and not controls.tray
        ]
    ):
        hands.key("p")
        assert game.prompt
    hands.move(hands.point_at(risky[0].to.cell, risky[0].to.level))
    assert (
        f"{float(risky[0].chance) * 100:.1f}".removesuffix(".0") + "% to succeed"
        in hands.play.table.intent().tip.hint
    )


def test_the_way_out_on_show_keeps_up_with_the_turn(hands):
    game = enter(hands, seed=1, heroes="ulv", levels=1)
    controls = hands.play.controls
    while game.prompt:
        if hero := controls.watched:
            assert controls.way_out == way_out(game.view(), hero.id)
        hands.key("p")


@pytest.mark.parametrize("view", VIEWS)
def test_a_replay_follows_a_fall_from_one_level_to_the_other(view, hands):
    launch.open_path(hands.app, folders.SAMPLES / "The Castle.dungeon", replay=True)
    hands.app.frame(0)
    hands.key("space")
    hands.click(f"view:{view}")
    play = hands.play
    step, fall = next((step, f) for step, f in play.game.log() if isinstance(f, Moved) and f.how == "fall")
    play.match.seek(step - 1)
    hands.settle()
    assert play.table.stack.level == 1
    hands.key("space", settle=False)
    frames = set()
    while not frames or (play.match.stage.beat and play.match.stage.beat.fact is fall):
        hands.app.frame(0.1)
        if play.match.stage.beat and play.match.stage.beat.fact is fall:
            frames.add(
                pygame.image.tobytes(
                    hands.app.window.get_surface().subsurface(play.table.viewport.rect), "RGB"
                )
            )
            assert play.table.stack.level == 2
    assert len(frames) >= 8
    assert play.table.stack.pane(2).collidepoint(play.table.pixel(fall.path[-1]))


@pytest.mark.parametrize("name", ["a.png", "a.webp", "a.gif", "a.md", "a.dungeon"])
def test_the_sample_exports(name, tmp_path):
    game = Game.open(folders.SAMPLES / "The Castle.dungeon")
    export(game, tmp_path / name)
    if name == "a.dungeon":
        assert Game.open(tmp_path / name, watch=True).view() == game.view()
    elif name == "a.md":
        assert "Volrik" in (tmp_path / name).read_text("utf-8")
    else:
        picture = pygame.image.load(tmp_path / name)
        assert picture.width > 1.8 * picture.height  # Both levels.
