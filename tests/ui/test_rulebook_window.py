import re

import pytest

from game import folders
from game.ui.canvas import Canvas
from game.ui.pictures import illustration
from game.ui.rulebook import Rulebook, book, markup
from game.ui.rulebook.book import Place
from game.ui.rulebook.page import Page
from game.ui.rulebook.search import Query


def places(name):
    return [Place(name, at) for at in range(len(book.chapter(name)))]


def found(typed):
    return [book.block_at(place).rule for place in Query(typed).results(book.CHAPTERS)]


def test_a_ruling_is_marked_until_the_next_tag_or_the_end_of_its_bracket():
    source = '[B] Draw ([D] keep both) and *stop*. [D] Ties (if any) share. [S] Say "go".'
    assert book.plain(source) == "Draw (keep both) and stop. Ties (if any) share. Say “go”."
    assert "".join(run.words for run in markup.runs(source) if run.ours) == "keep bothTies (if any) share. "


def test_a_rule_takes_in_the_indented_lines_and_tables_after_it():
    source = "- HQ-1 [D] **Name.** One.\n\n  - Two.\n\n|A|B [D]|\n|-|-|\n|c|d|\n\n  > Three.\n\nFour."
    assert [block[:3] for block in markup.blocks(source)] == [
        ("name", ("Name",), "HQ-1"),
        ("text", ("[D] One.",), "HQ-1"),
        ("item", ("Two.",), "HQ-1"),
        ("header", ("A", "[D]B [D]"), "HQ-1"),
        ("row", ("c", "d"), "HQ-1"),
        ("example", ("Three.",), "HQ-1"),
        ("text", ("Four.",), ""),
    ]


def test_a_reference_reads_as_the_name_of_its_rule():
    assert book.plain("Try it (see HQ-16).") == "Try it (see Disarming a trap)."


def test_every_chapter_on_the_shelf_is_in_the_book():
    assert {path.stem for path in (folders.ASSETS / "rulebook").glob("*.md")} == set(book.CHAPTERS)


@pytest.mark.parametrize("name", book.CHAPTERS)
def test_a_chapter_opens_with_pictures_and_has_no_markup_or_dead_link(name):
    blocks = book.chapter(name)
    assert blocks[1].cells == ("How to play",) and blocks[3].pictures
    for words in map(book.words_at, places(name)):
        # An id that is left as it stands names no rule.
        assert not re.search(r"\[[SBMD]\]|[*`|]|!\[|\.\.|\btagged|\b[A-Z]{2}-Q?\d", words), words


@pytest.mark.parametrize("name", book.CHAPTERS)
def test_every_rule_has_a_short_name_of_its_own_and_no_shorthand(name):
    names = [block.cells[0] for block in book.chapter(name) if block.kind == "name"]
    assert len(set(names)) == len(names) and all(len(each) <= 28 for each in names)
    for words in map(book.words_at, places(name)):
        assert not re.search(r"[<>]=|->|\d/\d+/|\d\+(?!\d)|\bmin \d", words), words


def test_every_word_stays_on_the_page_and_off_its_neighbour_at_the_largest_text(hands):
    c = Canvas(hands.app.window.get_surface(), 1.3, (0, 0))
    hands.app.settings.text_size = 1.3
    hands.app.open(Rulebook(hands.app, "delve"))
    hands.settle()
    room = hands.spot("rules").rect.w - c.u(40)
    for name in book.CHAPTERS:
        page = Page(name, room, 1.3)
        for at, block in enumerate(page.blocks):
            rects = [word.rect for word in page.layout(c, at).words]
            assert all(rect.right <= room for rect in rects), block.cells
            assert all(len(rect.collidelistall(rects)) == 1 for rect in rects), block.cells
            assert all(illustration(picture, 40).get_bounding_rect() for picture in block.pictures)


def test_it_is_searched_and_read_by_keyboard_from_the_home_screen(hands):
    hands.key("b")
    reader = hands.app.top
    hands.key("/")
    hands.type("Secret door")
    assert reader.search.words == "Secret door"
    assert {place.chapter for place in reader.found} >= {"delve", "events", "castle"}
    assert "secret door" in book.words_at(reader.chosen).lower()
    hands.key("return")
    assert reader.chosen == reader.found[1]
    hands.key("left")
    assert reader.chosen == reader.found[0]
    hands.click("clear")
    hands.key("5")
    hands.key("right")
    assert reader.section == book.headings("castle")[1]
    hands.key("end")
    assert reader.section in book.headings("castle")[-2:]
    hands.key("escape")
    assert not hands.app.dialogs


def test_a_search_finds_a_rule_by_its_id_and_takes_any_text():
    assert found("dd-3")[0] == "DD-3"
    assert found("(*[\\") == found("  ") == []


def test_a_result_is_a_whole_rule_and_one_named_for_the_words_comes_first():
    assert found("disarming")[0] == "HQ-16"
    assert found("endless nonsense") == [] and found("crossbow battle axe").count("HQ-17") == 1


def test_a_question_is_answered_by_its_telling_words():
    assert set(found("How do I heal?")) == set(found("heal")) != set()
    assert found("the") and "HQ-16" not in found("what is nonsense")


@pytest.mark.parametrize("game", ["delve", "castle", "guild"])
def test_the_game_in_play_is_answered_from_its_own_chapter_first(game):
    assert Query("heal").results(book.chapters(game), book.used_by(game))[0].chapter == game


def test_an_excerpt_begins_near_the_match():
    assert Query("grazes").excerpt(book.place_of("HQ-9")).startswith("…but not if it only grazes a corner.")
    assert Query("furniture").excerpt(book.place_of("HQ-9")) == "Furniture does not block it."
    assert "make Escape rolls" in Query("escape roll").excerpt(book.place_of("EV-71"))[:40]


@pytest.mark.parametrize("rule", ["HQ-4", "HQ-17", "RQ-Q5"])
def test_a_rule_that_is_asked_for_is_shown_whole(hands, monkeypatch, rule):
    spans, draw = {}, Page.draw

    def watched(page, c, at, corner, *rest, chosen):
        if chosen:
            spans[at] = corner[1], corner[1] + page.height(c, at)
        draw(page, c, at, corner, *rest, chosen=chosen)

    monkeypatch.setattr(Page, "draw", watched)
    hands.app.open(Rulebook(hands.app, "delve", rule))
    hands.settle()
    view = hands.spot("rules").rect
    assert list(spans) == [place.block for place in book.passage(book.place_of(rule))]
    assert all(view.top <= top and bottom <= view.bottom for top, bottom in spans.values())


def test_a_match_far_down_a_long_rule_is_brought_into_view(hands):
    hands.app.settings.text_size = 1.3
    hands.app.open(reader := Rulebook(hands.app, "delve"))
    hands.settle()
    hands.key("/")
    hands.type("summoned monsters first")
    assert reader.rule == "HQ-23" and reader.top > reader.chosen


def test_a_link_leads_to_its_rule_in_another_chapter_and_back(hands):
    hands.app.open(reader := Rulebook(hands.app, "delve", "GS-10"))
    hands.settle()
    before = reader.top, reader.scroll
    hands.click(
        next(spot.id for spot in hands.app.spots if spot.id.startswith(f"link:{reader.chosen.block + 1}:"))
    )
    assert (reader.rule, reader.top.chapter) == ("HQ-16", "delve")
    hands.key("backspace")
    assert (reader.top, reader.scroll, reader.rule) == (*before, "GS-10")


def test_the_present_game_comes_first():
    assert [book.chapters(game)[0] for game in ("guild", "castle", "table")] == ["guild", "castle", "table"]
