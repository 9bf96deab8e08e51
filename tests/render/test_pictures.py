import pygame
import pytest
from pygame import Rect, Surface, Vector2

from game import Game
from game.board.facts import Laid
from game.board.grid import Square, block
from game.board.state import Board, Figure, Piece
from game.content.loader import built_in
from game.render import art, colours, large
from game.render.cache import Pictures
from game.render.camera import Camera
from game.render.levels import Stack
from game.render.painter import Painter
from game.render.scene import scene
from game.render.terrain import Terrain, paint_table
from game.render.tokens import Pose, draw_token
from game.rules.delve.state import FLOOR_TRAPS
from game.session.simulate import play_out


@pytest.fixture(scope="module")
def overlapping():
    for seed in range(50):
        game = Game.new("delve", seed=seed, rooms=14)
        play_out(game, "random")
        if scene(game.view()).stacked:
            return game.view()
    pytest.fail("no tiles overlapped")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_everything_in_play_has_its_own_art():
    cards = built_in()
    wanted = [f"figures/{key}" for key in cards.heroes]
    wanted += [f"figures/{key}" for key, monster in cards.monsters.items() if not monster.caster]
    wanted += [f"props/{key}" for key in (*cards.furniture, *FLOOR_TRAPS, "stairs", "corpse", "fallen-block")]
    wanted += [f"items/{key}" for key in cards.items] + [f"spells/{key}" for key in cards.spells]
    assert len({pygame.image.tobytes(art.picture(name, 24, 24), "RGBA") for name in wanted}) == len(wanted)


def test_chunks_join_without_seams(overlapping):
    still = scene(overlapping)
    camera = Camera(Rect(0, 0, 960, 720), 30)
    camera.centre = Vector2(still.rect.center)
    chunked, whole = Surface(camera.rect.size, depth=32), Surface(camera.rect.size, depth=32)
    Terrain().draw(Painter(chunked, camera.origin, camera.cell), still)
    paint_table(whole, camera.cell)
    Painter(whole, camera.origin, camera.cell).tiles(still.tiles)
    # Dashes are lines, which SDL rounds differently where it clips them.
    assert sum(a != b for a, b in zip(pixels(chunked), pixels(whole), strict=True)) < 200


def test_the_front_layer_is_drawn_clear_over_the_others(overlapping):
    still = scene(overlapping)
    x, y = min(still.stacked)

    def middle(tiles, front):
        surface = Surface((64, 64), depth=32)
        Painter(surface, (-x * 64, -y * 64), 64).tiles(tiles, front)
        return pixels(surface.subsurface(28, 28, 8, 8))

    lower, upper = sorted(
        (tile for tile in still.tiles if (x, y) in tile.cells), key=lambda tile: tile.layer
    )[:2]
    for tile in (lower, upper):
        assert middle([lower, upper], tile.layer) == middle([tile], tile.layer)
    assert middle([lower], lower.layer) != middle([upper], upper.layer)


def test_a_cache_drops_what_was_used_longest_ago():
    cache = Pictures(1)
    for key in "abc":
        cache.keep(key, Surface((320, 320)))
        cache.get("a")
    assert [key for key in "abc" if cache.get(key)] == ["a", "c"]


@pytest.mark.parametrize("ink", ["INK", "DIM", "GOLD", "RED", "GREEN", "BLUE"])
def test_text_has_enough_contrast(ink):
    def luminance(colour):
        linear = [
            v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in (c / 255 for c in colour)
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    assert luminance(getattr(colours, ink)) / luminance(colours.HOVER) >= 4.5


def large_tile(kind, level=1, edges=("open",) * 4, card=""):
    return Piece(f"{kind}-{level}", kind, card, kind, (Square(level, 0, 0, 0),), 0, "#a89272", edges)


def drawn(*pieces):
    board = Board()
    for piece in pieces:
        Laid(piece).apply(board)
    return pixels(large.tile_picture(scene(board).tiles[0], 48))


def test_every_kind_of_large_tile_and_of_edge_looks_different():
    kinds = ["room", "corridor", "trap", "rotating", "darkness", "cave-in", "bridge", "pit", "web", "tower"]
    pictures = [drawn(large_tile(kind)) for kind in kinds]
    pictures += [drawn(large_tile("chasm", card=card)) for card in ("chasm-left", "chasm-right")]
    pictures += [
        drawn(large_tile("room", edges=(edge, *["open"] * 3))) for edge in ("wall", "door", "portcullis")
    ]
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize(
    ("kind", "is_hole"), [("pit", True), ("chasm", True), ("bridge", True), ("room", False)]
)
def test_the_level_below_shows_through_holes_alone(kind, is_hole):
    over_web, over_trap = (drawn(large_tile(kind), large_tile(below, 2)) for below in ("web", "trap"))
    assert (over_web != over_trap) == is_hole


@pytest.mark.parametrize("view", ["tabs", "side", "ghost", "cutaway"])
def test_ordinary_tiles_can_be_shown_and_picked_on_two_levels(view):
    board, screen = Board(), Surface((900, 600), depth=32)
    for level, tint in ((1, "#ff4040"), (2, "#4040ff")):
        squares = tuple(Square(level, 0, x, y) for x, y in block(3, 3, 3 * level, 0))
        Laid(Piece(str(level), "room", "", "", squares, 0, tint)).apply(board)
    stack = Stack(board, view, 1, screen.get_rect())
    camera = Camera(stack.pane(1))
    camera.fit(stack.rect.inflate(8, 2), 60)
    stack.draw(screen, camera, Terrain())
    for level in (1, 2):
        at = stack.painter(screen, camera, level).at(3 * level + 1.5, 1.5)
        red, _, blue, _ = screen.get_at(at)
        visible = level == 1 or view != "tabs"
        assert ((red if level == 1 else blue) > 80) == visible
        if level in stack.shown:
            picked, point = stack.pick(screen, camera, at)
            assert (picked, int(point.x), int(point.y)) == (level, 3 * level + 1, 1)


def test_monsters_of_a_kind_are_told_apart_by_their_numbers():
    def token(name):
        surface = Surface((50, 50))
        zombie = Figure("zombie", "zombie", name, "monsters", "rules", Square(1, 0, 0, 0), 1, 1)
        draw_token(Painter(surface, (0, 0), 50), Pose(zombie, 0, 0))
        return pygame.image.tobytes(surface, "RGB")

    assert len({token(name) for name in ("Zombie", "Zombie 2", "Zombie 3")}) == 3
