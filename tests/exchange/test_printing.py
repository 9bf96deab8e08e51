from collections import Counter
from itertools import combinations

import pytest
from pygame import FRect
from pypdf import PdfReader

from game import Game, GameError
from game.cli import main
from game.content import loader
from game.exchange.export import export
from game.exchange.printing import cards, decks, tiles
from game.exchange.printing.paper import PAPERS
from game.render import art
from game.render.scene import Tile
from game.rules.castle.options import Options
from game.rules.table import stock
from game.rules.table.adding import AddTile
from game.rules.table.state import Map


def placed(page):
    """Each picture's name, left, bottom, width and height, in points."""
    found = []

    def visit(operator, operands, matrix, _):
        if operator == b"Do":
            found.append((operands[0], matrix[4], matrix[5], matrix[0], matrix[3]))

    page.extract_text(visitor_operand_before=visit)
    return found


@pytest.mark.parametrize("paper", PAPERS)
def test_a_square_is_an_inch_and_empty_pages_are_skipped(folder, paper):
    game = Game.new("table")
    game.edit("title", title="<b>Vault</b> (1)")
    game.edit("tile", x=0, y=0, size=(4, 3))
    game.edit("tile", x=40, y=40)
    export(game, folder / "a.pdf", paper=paper)
    overview, sheet, _ = PdfReader(folder / "a.pdf").pages
    assert "<b>Vault</b> (1)" in overview.extract_text()
    assert "A1 · Level 1" in sheet.extract_text()
    assert tuple(sheet.mediabox[2:]) == pytest.approx(PAPERS[paper], abs=0.01)
    picture, ((*_, wide, tall),) = sheet.images[0].image.convert("L"), placed(sheet)
    left, top, right, bottom = picture.point(lambda shade: 255 * (shade < 200)).getbbox()
    inches = (right - left) * wide / picture.width / 72, (bottom - top) * tall / picture.height / 72
    assert inches == pytest.approx((4.28, 3.28), abs=0.06)  # With half a wall on each side.
    assert picture.getpixel((picture.width - 1, picture.height - 1)) == 255


def test_an_empty_map_is_not_printed(folder):
    with pytest.raises(GameError, match="nothing on the map"):
        export(Game.new("table"), folder / "a.pdf")


def test_every_deck_is_whole_and_every_card_has_its_art_and_all_its_words():
    pack = loader.built_in()
    printed = [*decks.delve(pack), *decks.castle(pack, Options().setting())]
    sizes, real = {deck.name: len(deck.cards) for deck in printed}, stock.decks(pack)
    for deck, key in (("Passage", "passages"), ("Treasure", "treasure"), ("Castle Room", "castle-room")):
        assert sizes[deck] == len(real[key])
    for card in {card for deck in printed for card in deck.cards}:
        _, size, lines = cards._layout(card)
        assert size >= 7 and " ".join(lines).split() == card.words.split(), card.name
        assert card.tile or card.rows or art.exists(card.art), card.name


def test_tiles_keep_apart_and_one_too_large_is_cut_in_parts():
    pack, page = loader.built_in(), FRect((0, 0), PAPERS["letter"])
    printed = tiles.printed(pack)
    laid = [printed[key] for key in tiles.delve_copies(pack) | tiles.castle_copies(pack)]
    laid.append(Tile(AddTile(x=0, y=0, size=(12, 12)).placed(Map()).pieces[0]))
    squares = Counter()
    for cuttings in tiles.pages(laid, page):
        assert not any(a.colliderect(b) for (_, a), (_, b) in combinations(cuttings, 2))
        for cutting, box in cuttings:
            assert page.inflate(-50, -50).contains(box)
            squares[cutting.tile] += cutting.squares.w * cutting.squares.h
    assert squares == {tile: tile.rect.w * tile.rect.h for tile in laid}


def test_each_back_folds_onto_its_own_front(folder, monkeypatch):
    few = [decks.Deck(name, name.lower(), [decks.Card(f"A {name}")]) for name in ("Trap", "Door")]
    monkeypatch.setattr(decks, "delve", lambda _: few)
    monkeypatch.setattr(tiles, "delve_copies", lambda _: {"rooms/cell": 1})
    assert main(["cards", "delve", str(folder / "c.pdf"), "--paper", "Letter"]) == 0
    contents, sheet, floors = PdfReader(folder / "c.pdf").pages
    assert "Door cards" in contents.extract_text()
    assert sheet.extract_text().splitlines()[-4:] == ["A Trap", "Trap", "A Door", "Door"]
    pictures = placed(sheet)
    for (_, left, bottom, wide, _), (_, back_left, back_bottom, *_) in (pictures[:2], pictures[2:]):
        assert (612 - left - wide, bottom) == pytest.approx((back_left, back_bottom), abs=0.01)
    assert placed(floors)[0][3] / 72 == pytest.approx(3)


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("chess c.pdf", "chess"),
        ("delve c.png", ".pdf"),
        ("delve old.pdf", "--force"),
        ("delve c.pdf --set x=1", "x"),
    ],
)
def test_a_mistake_gives_one_line(folder, monkeypatch, capsys, words, why):
    monkeypatch.chdir(folder)
    (folder / "old.pdf").write_text("mine")
    assert main(["cards", *words.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert why in line
    assert [path.read_text() for path in folder.iterdir()] == ["mine"]
