import pygame
import pytest
from pygame import Rect, Surface

from game.content import loader
from game.render import text
from game.render.colours import GREEN, RED
from game.ui.canvas import Canvas
from game.ui.paging import Pager, abreast
from game.ui.stats import hero_stats
from game.ui.wares import Ware, draw_ware, draw_wares
from tools.gallery.walk import walk


@pytest.fixture
def c(hands):
    return Canvas(Surface((1280, 720)), 1.3, (0, 0))


def test_words_shrink_to_their_least_size_and_are_then_cut(c):
    words = "The Potion of Dexterity"
    assert c.u(c.size_to_fit(words, 18, "bold", 1000)) == c.u(18)
    assert c.u(c.size_to_fit(words, 18, "bold", c.width(words, 13, "bold"), least=12)) == c.u(13)
    assert c.u(c.size_to_fit(words, 18, "bold", 40, least=12)) == c.u(12)
    assert c.text(words, (0, 0), 18, face="bold", room=40, least=12).w <= 40


def test_a_paragraph_stops_at_its_last_line_and_within_its_room(c):
    words = " ".join(["word"] * 60)
    assert " ".join(c.lines(words, 200, most=3)) == words
    assert c.paragraph(words, (0, 0), 200, most=3) == 3 * c.leading(16)
    c.surface.set_colorkey("black")
    assert 0 < c.surface.get_bounding_rect().right <= 200


@pytest.mark.parametrize(
    ("count", "height", "shown", "lying"), [(12, 410, 6, True), (4, 410, 4, False), (12, 640, 8, False)]
)
def test_cards_lie_on_their_sides_only_to_show_more(c, count, height, shown, lying):
    area = Rect(0, 0, 854, height)
    draw_wares(c, area, [Ware(f"ware:{n}", "Helmet", "items/helmet", "") for n in range(count)], Pager("all"))
    cards = [spot.rect for spot in c.spots if spot.id.startswith("ware:")]
    assert [card.w > card.h for card in cards] == [lying] * shown
    assert all(area.contains(card) and len(card.collidelistall(cards)) == 1 for card in cards)


def test_places_abreast_reach_both_edges():
    places = abreast(Rect(10, 0, 1136, 50), 6, 8)
    assert places[0].left == 10 and 1145 <= places[-1].right <= 1146


def test_a_heros_card_counts_only_the_gear_that_he_can_use():
    cards, gear = loader.built_in(), ["battle-axe", "dagger", "helmet", "chain-mail", "plate-mail"]
    barbarian, wizard = (dict(hero_stats(cards, kind, gear)) for kind in ("barbarian", "wizard"))
    assert (barbarian["attack"], barbarian["defend"]) == ("4", "5")
    assert (wizard["attack"], wizard["defend"]) == ("1", "2")


def test_c_and_l_do_not_run_together_into_a_d():
    for size in range(13, 22):
        ink = pygame.mask.from_surface(text.line("cl", size, (255, 255, 255)))
        assert len(ink.connected_components()) == 2, size


@pytest.mark.parametrize("script", ["delve, deck", "delve, element:3:0"])
def test_rounding_does_not_push_a_row_onto_a_second_page(hands, script):
    hands.app.window.size, hands.app.settings.text_size = (1920, 1080), 1.3
    walk(hands, script)
    assert not [spot.id for spot in hands.app.spots if spot.id.endswith(":next")]


def test_a_cards_text_is_all_of_one_size_and_a_loss_is_not_coloured_as_a_gain(c, monkeypatch):
    drawn, line = {}, text.line
    monkeypatch.setattr(text, "line", lambda words, *how: drawn.update({words: how}) or line(words, *how))
    words = "A human Warrior's disciple. His death costs his hero a Fate Point."
    ware = Ware("w", "Captain", "figures/captain", words, None, 50, [("body", "4")], "More", loss="Less")
    draw_ware(c, Rect(0, 0, 148, 208), ware)
    lines = {part: how[0] for part, how in drawn.items() if part in words}
    assert " ".join(lines) == words and len(set(lines.values())) == 1
    assert (drawn["More"][1], drawn["Less"][1]) == (GREEN, RED)
