import re

import pytest

from game import folders
from game.ui.canvas import Canvas
from game.ui.pictures import illustration
from game.ui.rulebook import Rulebook, book
from game.ui.rulebook.page import Page


def ours(source):
    return "".join(run.words for run in book.runs(source) if run.ours)


def test_a_ruling_is_marked_until_the_next_tag_or_the_end_of_its_bracket():
    source = "[B] Draw ([D] keep both) and *stop*. [D] Ties (if any) share. [S] Roll 2d6 x10."
    assert book.plain(book.runs(source)) == (
        "Draw (keep both) and stop. Ties (if any) share. Roll 2d6 \N{MULTIPLICATION SIGN}10."
    )
    assert ours(source) == "keep bothTies (if any) share. "


def test_every_chapter_on_the_shelf_is_in_the_book():
    assert {path.stem for path in (folders.ASSETS / "rulebook").glob("*.md")} == set(book.CHAPTERS)


@pytest.mark.parametrize("name", book.CHAPTERS)
def test_a_chapter_opens_with_pictures_and_has_no_markup_or_dead_link(name):
    blocks = book.chapter(name)
    assert blocks[1].words == "How to play" and blocks[3].pictures
    for block in blocks:
        assert not re.search(r"\[[SBMD]\]|\*\*|`|\||!\[|[<>]=|\.\.|\btagged", block.words), block.words
        assert all(book.place_of(run.link) for cell in block.cells for run in cell if run.link), block.words


def test_every_word_stays_on_the_page_and_off_its_neighbour_at_the_largest_text(hands):
    c = Canvas(hands.app.window.get_surface(), 1.3, (0, 0))
    hands.app.settings.text_size = 1.3
    hands.app.open(Rulebook(hands.app, "delve"))
    hands.settle()
    room = hands.spot("rules").rect.w - c.u(36)
    for name in book.CHAPTERS:
        page = Page(name, room, 1.3)
        for at, block in enumerate(page.blocks):
            rects = [word.rect for word in page.set(c, at).words]
            assert all(rect.right <= room for rect in rects), block.words
            assert all(len(rect.collidelistall(rects)) == 1 for rect in rects), block.words
            assert all(illustration(picture, 40).get_bounding_rect() for picture in block.pictures)


def test_it_is_searched_and_read_by_keyboard_from_the_home_screen(hands):
    hands.key("b")
    reader = hands.app.top
    hands.key("/")
    hands.type("Secret door")
    assert reader.search.words == "Secret door"
    assert {place.chapter for place in reader.found} >= {"delve", "events", "castle"}
    assert "secret door" in book.block_at(reader.chosen).words.lower()
    hands.key("return")
    assert reader.chosen == reader.found[1]
    hands.key("left")
    assert reader.chosen == reader.found[0]
    hands.click("clear")
    hands.key("5")
    hands.key("right")
    assert (reader.top.chapter, book.block_at(reader.section).words) == ("castle", "The rules in full")
    hands.key("end")
    assert book.block_at(reader.section).words in ("House rules", "Three or more levels")
    hands.key("escape")
    assert not hands.app.dialogs


def test_a_search_finds_a_rule_by_its_id_and_takes_any_text():
    assert book.block_at(book.search("dd-3", book.CHAPTERS)[0]).rule == "DD-3"
    assert book.search("(*[\\", book.CHAPTERS) == book.search("  ", book.CHAPTERS) == []


def test_a_link_leads_to_its_rule_in_another_chapter_and_back(hands):
    hands.app.open(reader := Rulebook(hands.app, "delve", "GS-10"))
    hands.settle()
    before = reader.top, reader.scroll
    hands.click(
        next(spot.id for spot in hands.app.spots if spot.id.startswith(f"link:{reader.chosen.block}:"))
    )
    assert (reader.rule, reader.top.chapter) == ("HQ-16", "delve")
    hands.key("backspace")
    assert (reader.top, reader.scroll, reader.rule) == (*before, "GS-10")


def test_the_present_game_comes_first():
    assert [book.chapters(game)[0] for game in ("guild", "castle", "table")] == ["guild", "castle", "table"]
