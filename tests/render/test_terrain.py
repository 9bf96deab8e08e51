"""What is kept between frames must never show."""

import pygame
import pytest
from pygame import Surface

from game import Game
from game.render import tilt
from game.render.camera import Camera
from game.render.levels import Stack
from game.render.terrain import Terrain
from game.session.simulate import play_out


def drawn(game, view, terrain):
    surface = Surface((700, 500), depth=32)
    stack, camera = Stack(game.view(), view, 1, surface.get_rect()), Camera(surface.get_rect(), 19)
    camera.rect, camera.centre = stack.pane(1), pygame.Vector2(4, 4)
    assert stack.draw(surface, camera, terrain)
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize(
    ("name", "view"), [("delve", "tabs"), ("castle", "side"), ("castle", "ghost"), ("castle", "cutaway")]
)
def test_a_board_that_was_touched_up_is_the_board_painted_afresh(name, view):
    play_out(game := Game.new(name, seed=3, levels=2), most_steps=60)
    terrain, seen = Terrain(), set()
    for step in (*range(0, game.steps, 6), 2):
        game.seek(step)
        seen.add(fresh := drawn(game, view, Terrain()))
        assert [drawn(game, view, terrain) == fresh for _ in range(3)] == [True] * 3
    assert len(seen) > 2


def test_a_tilted_picture_keeps_its_translucency():
    picture = Surface((40, 40), pygame.SRCALPHA)
    picture.fill((200, 100, 50, 120))
    slanted = tilt.tilted(picture, 40)
    assert list(slanted.get_at(slanted.get_rect().center)) == pytest.approx([200, 100, 50, 120], abs=3)
    assert slanted.get_at((0, 0)).a == 0


@pytest.mark.parametrize("view", ["ghost", "cutaway"])
def test_after_a_zoom_a_scaled_copy_stands_in_until_all_is_sharp(view):
    game, terrain, surface = Game.new("castle", seed=3, levels=2), Terrain(), Surface((700, 500), depth=32)
    stack, camera = Stack(game.view(), view, 1, surface.get_rect()), Camera(surface.get_rect(), 30)
    camera.centre = pygame.Vector2(4, 4)
    assert stack.draw(surface, camera, terrain) and stack.draw(surface, camera, terrain)
    camera.cell = 19
    assert not stack.draw(surface, camera, terrain)
    rough = surface.copy()
    assert any(stack.draw(surface, camera, terrain) for _ in range(50))
    assert pygame.image.tobytes(surface, "RGB") == drawn(game, view, Terrain())
    assert pygame.mask.from_threshold(rough, 0, (30, 30, 30, 255), surface).count() > 0.9 * 700 * 500
