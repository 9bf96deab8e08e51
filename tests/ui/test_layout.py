"""The play screen's frame, which every game shares."""

import pytest
from pygame import Rect, Surface

from game.board.grid import Square
from game.board.state import Figure
from game.ui.canvas import Canvas
from game.ui.play.party import HeroCard, draw_party
from tools.gallery import studio
from tools.gallery.scenes import Scene
from tools.gallery.walk import walk

LARGEST = 1.3
SCRIPTS = ["@delve-fight", "@castle-turn", "@guild-fight", "@sample-table", "@delve-fight, replay"]


def spots(hands, prefix):
    return [spot.rect for spot in hands.app.spots if spot.id.startswith(prefix)]


def board_share(hands):
    """The Castle's sun track is part of its board."""
    board, window = hands.play.table.viewport.rect, hands.app.window.get_surface()
    top = min(rect.top for rect in (board, *spots(hands, "sun")))
    return board.w * (board.bottom - top) / (window.width * window.height)


@pytest.mark.parametrize("script", SCRIPTS)
def test_the_board_has_three_fifths_of_the_window_at_any_text_size(hands, script):
    walk(hands, script)
    for size, text_size in (
        ((1920, 1080), LARGEST),
        ((1280, 720), 1),
        ((1280, 720), 1.15),
        ((1280, 720), LARGEST),
    ):
        hands.app.window.size, hands.app.settings.text_size = size, text_size
        hands.app.frame(0)
        assert board_share(hands) >= 0.6, (size, text_size)
    story_was_shown = bool(spots(hands, "chronicle"))
    hands.click("fold")
    assert bool(spots(hands, "chronicle")) != story_was_shown
    assert board_share(hands) >= 0.6


def test_a_roll_shows_on_a_map_whose_dice_tray_is_folded_away(hands):
    hands.app.settings.text_size = LARGEST
    walk(hands, "table, begin")
    corner = Rect(0, 0, 200, 80).move_to(topright=hands.play.table.viewport.rect.topright)

    def seen():
        return hands.app.window.get_surface().subsurface(corner).copy().get_buffer().raw

    bare = seen()
    hands.click("dice")
    hands.key("3")
    assert not spots(hands, "chronicle")
    assert seen() != bare


@pytest.mark.parametrize("width", [62, 160])
def test_the_largest_party_fits_its_column(hands, width):
    c, column = Canvas(Surface((1280, 720)), 1, (0, 0)), Rect(0, 0, width, 412)
    figures = [
        Figure(f"elf-{n}", "elf", "Elf", "heroes", "player", Square(1, 0, n, 0), 6, 6) for n in range(12)
    ]
    draw_party(c, column, [HeroCard(f, active=n == 0, minor=n >= 6) for n, f in enumerate(figures)])
    assert len(c.spots) == 12
    assert all(column.contains(spot.rect) for spot in c.spots)


def test_the_minimap_keeps_clear_of_a_card_over_the_board(hands):
    walk(hands, "@guild-fate")
    hands.key("+")
    hands.key("+")
    assert spots(hands, "minimap")
    hands.app.settings.text_size = LARGEST
    hands.settle()
    assert spots(hands, "luck")[0].collidelist(spots(hands, "minimap")) < 0


def test_the_goal_shrinks_rather_than_hide_a_figure(hands):
    walk(hands, "@delve-turn")
    table, whole = hands.play.table, hands.spot("goal").rect
    hero = table.pixel(table.match.view.heroes()[0].square)
    hands.press(hero, 2)
    hands.move(whole.center)
    hands.release(whole.center, 2)
    assert hands.app.under(whole.center) is None
    assert hands.spot("goal").tip.lines


@pytest.mark.parametrize("scene", ["castle-crypt", "castle-flee"])
def test_the_minimap_covers_no_tile_of_the_castle(hands, scene):
    hands.app.settings.text_size = LARGEST
    walk(hands, f"@{scene}")
    table, maps = hands.play.table, [spot for spot in hands.app.spots if spot.id.startswith("minimap")]
    assert maps
    for spot in maps:
        level = int(spot.id.partition(":")[2])
        pieces = [piece for piece in table.match.view.pieces.values() if piece.level == level]
        laid = [Rect(square.cell, (1, 1)) for piece in pieces for square in piece.squares]
        assert table.painter(level).under(spot.rect).collidelist(laid) < 0


def test_the_party_column_picks_out_the_hero_who_is_asked(hands, monkeypatch):
    drawn = []
    monkeypatch.setattr("game.ui.play.screen.draw_party", lambda c, rect, party: drawn.append(party))
    walk(hands, "@delve-prize")
    game = hands.play.game
    assert game.prompt.actor != game.view().turn.actor
    assert [card.figure.id for card in drawn[-1] if card.active] == [game.prompt.actor]


@pytest.mark.parametrize("start", ["@guild-later", "@guild-create"])
def test_the_towns_pages_fit_above_a_replays_graph_at_the_largest_text(start):
    _, found = studio.take(Scene("", "Play", f"{start}, replay, graph"), (1280, 720), LARGEST)
    assert not found
