"""The Workshop, worked through posted input alone."""

import tomllib
from fractions import Fraction
from itertools import combinations

import pygame
import pytest

from game import GameError, cli, folders
from game.content import installed, loader, pictures
from game.content.events import SHAPES, first_chances
from game.render import art
from game.ui.canvas import Canvas
from game.ui.dialogs import Message
from game.ui.tiles import mine, store
from game.ui.workshop import previews, tables
from game.ui.workshop.crafts import CRAFTS
from game.ui.workshop.editor import Editor
from game.ui.workshop.screen import Workshop

NAME = 'Bög "<b>Troll" \\]'
KEY = "my-bog-b-troll"


def press(hands, *spots):
    for spot in spots:
        for pager in ("offers", "pieces", "cards", "quests") * (
            not any(each.id == spot for each in hands.app.spots)
        ):
            while hands.offered(f"{pager}:previous"):
                hands.click(f"{pager}:previous")
            while not hands.offered(spot) and hands.offered(f"{pager}:next"):
                hands.click(f"{pager}:next")
        hands.click(spot)


def begin(hands, drawer, name):
    press(hands, *["workshop"] * hands.offered("workshop"), f"drawer:{drawer}", "new")
    hands.type(name)


def make_troll(hands):
    begin(hands, "monsters", NAME)
    press(hands, "body:more", "body:more", "attack:more", "save")
    return folders.workshop() / f"{KEY}.toml"


def on_disk():
    return {path: path.read_bytes() for path in folders.workshop().rglob("*") if path.is_file()}


def test_a_quest_with_a_new_monster_is_an_ordinary_pack_and_can_be_played(hands):
    make_troll(hands)
    begin(hands, "quests", "The Bog")
    press(hands, "levels:2", "page:Objectives", "add:A boss", f"pick:{KEY}", "level:1", "loot:more")
    press(hands, "spawns:6", "pick:goblin", "drops", "pick:helmet", "done", "done")
    press(hands, "page:Rewards", "reward:more", "add:A prize", "gold:more", "done", "play")

    cards = loader.load(folders.workshop())
    troll, quest = cards.monsters[KEY], cards.quests["my-the-bog"]
    assert (troll.name, troll.body, troll.attack) == (NAME, 4, 4)
    assert (cards.monster_cards[KEY].name, cards.monster_cards[KEY].monsters) == (NAME, (KEY,))
    (boss,) = quest.objectives
    assert (boss.monster, boss.level, boss.loot, boss.drops) == (KEY, 1, 1, ("helmet",))
    assert (boss.spawns, quest.levels) == (("",) * 5 + ("goblin",), 2)
    assert (quest.reward, quest.prizes[0].gold) == (50, 50)
    assert not cli.main(["check", str(folders.workshop())])
    assert [each.name for each in hands.play.game.view().objectives.values() if each.kind == "boss"] == [NAME]
    assert "my-the-bog" in installed.cards().quests and art.exists(f"figures/{KEY}")


def test_the_set_up_page_offers_a_new_quest_at_once(hands):
    begin(hands, "quests", "The Bog")
    press(hands, "save", "back", "delve", "quest:my-the-bog", "begin")
    assert hands.play.game.header.options["quest"] == "my-the-bog"


def test_a_copy_leaves_the_original_and_a_change_can_be_restored(hands):
    usual = loader.built_in().heroes["wizard"]
    press(hands, "workshop", "drawer:heroes", "piece:wizard", "copy", "body:more", "save")
    assert mine.cards().heroes["wizard"] == usual
    assert mine.cards().heroes["my-wizard-copy"] == usual.model_copy(
        update={"name": "Wizard copy", "body": 5}
    )
    press(hands, "piece:wizard", "change", "mind:less", "save")
    written = folders.workshop() / "wizard.toml"
    assert tomllib.loads(written.read_text()) == {"change": {"heroes": {"wizard": {"mind": 5}}}}
    press(hands, "piece:wizard", "change", "page:Skills and limits", "only_weapons", "none", "save")
    assert mine.cards().heroes["wizard"] == usual.model_copy(update={"mind": 5, "only_weapons": None})
    press(hands, "piece:wizard", "delete", "delete")
    assert mine.cards().heroes["wizard"] == usual and not written.exists()


def test_the_odds_are_exact():
    # One die against one: a skull (1/2) that no black shield (1/6) stops.
    assert previews.blow(1, 1, "black", 3) == (Fraction(7, 12), Fraction(5, 12))
    assert previews.blow(3, 0, "white", 1) == (Fraction(1, 8), Fraction(7, 8))


def test_deck_counts_are_written_as_changes_and_a_tiles_stays_with_the_tile(hands):
    den = store.add("rooms", {"name": "Den", "size": [3, 3]})
    press(hands, "workshop", "drawer:decks", "deck:monster_cards", "orc:more", "gargoyle:less")
    press(hands, "page:Rooms", f"{den}:more", "save")
    changes = {"monster_cards": {"orc": {"count": 9}, "gargoyle": {"count": 0}}}
    assert tomllib.loads((folders.workshop() / "decks.toml").read_text()) == {"change": changes}
    assert loader.load(folders.my_tiles()).rooms[den].count == 2
    press(hands, "deck:monster_cards", "reset", "save")
    assert not on_disk()


def test_what_would_not_load_is_refused_and_stays_on_the_bench(hands):
    press(hands, "workshop", "drawer:decks", "deck:passages")
    draft = hands.app.screen.draft
    draft.change(("passages",), dict.fromkeys(draft.values["passages"], 0))
    press(hands, "save")
    assert "deck holds" in hands.app.top.words and not on_disk()
    press(hands, "ok", "undo", "back")
    begin(hands, "quests", "Deep")
    press(hands, "levels:3", "page:Objectives", "add:A guardian", "level:3")
    assert not hands.offered("level:4") and "3 levels" in hands.spot("level:4").tip.warning
    press(hands, "done", "page:The dungeon", "levels:1")
    assert not hands.offered("save") and "level 3" in hands.spot("warning").tip.warning


def test_what_is_in_use_is_not_deleted(hands):
    make_troll(hands)
    begin(hands, "quests", "The Bog")
    press(hands, "page:Monsters and events", "wandering", f"pick:{KEY}", "save")
    before = on_disk()
    press(hands, "drawer:monsters", f"piece:{KEY}", "delete")
    assert "the quest “The Bog”" in hands.app.top.words
    press(hands, "ok", "drawer:quests", "piece:my-the-bog", "delete", "keep")
    assert on_disk() == before
    press(
        hands, "piece:my-the-bog", "delete", "delete", "drawer:monsters", f"piece:{KEY}", "delete", "delete"
    )
    assert not on_disk()


def test_changes_made_by_hand_meanwhile_are_kept_or_asked_about(hands):
    path = make_troll(hands)
    press(hands, f"piece:{KEY}", "change", "body:more")
    path.write_text(by_hand := "# Mine.\n" + path.read_text().replace("attack = 4", "attack = 9"))
    press(hands, "save")
    assert (mine.cards().monsters[KEY].attack, mine.cards().monsters[KEY].body) == (9, 5)
    assert [copy.read_text() for copy in path.parent.glob("*.bak")] == [by_hand]

    press(hands, f"piece:{KEY}", "change", "body:more")
    path.write_text(path.read_text().replace("body = 5", "body = 20"))
    press(hands, "save", "stay")
    assert mine.cards().monsters[KEY].body == 20
    press(hands, "save", "overwrite")
    assert mine.cards().monsters[KEY].body == 6


def test_a_damaged_pack_is_left_alone(hands):
    path = make_troll(hands)
    press(hands, f"piece:{KEY}", "change", "body:more")
    whole = path.read_text()
    path.write_text(whole + "[oops")
    before = on_disk()
    press(hands, "save")
    assert path.name in hands.app.top.words and on_disk() == before
    path.write_text(whole)
    press(hands, "ok", "save")
    assert mine.cards().monsters[KEY].body == 5
    path.write_text("[oops")
    hands.move((1, 1))
    assert not hands.offered("new") and path.name in hands.spot("warning").tip.warning


def test_unsaved_work_is_asked_about_and_undo_takes_back_a_whole_name(hands):
    begin(hands, "heroes", "Åse")
    hands.post(pygame.QUIT)
    hands.settle()
    assert hands.app.running and isinstance(hands.app.top, Message)
    press(hands, "stay", "undo")
    assert hands.app.screen.draft.values["name"] == "New hero"
    press(hands, "back")
    assert isinstance(hands.app.screen, Workshop) and not on_disk()


def test_a_portrait_comes_from_a_file_and_one_put_there_by_hand_is_kept(hands, tmp_path):
    make_troll(hands)
    for path, colour in (
        (placed := pictures.place(folders.workshop(), "monsters", KEY), "red"),
        (tmp_path / "me.png", "blue"),
    ):
        (picture := pygame.Surface((90, 60))).fill(colour)
        pygame.image.save(picture, path)
    by_hand = placed.read_bytes()
    press(hands, f"piece:{KEY}", "change", "own-picture")
    hands.type(str(tmp_path / "me.png"))
    press(hands, "accept", "save")
    red, _, blue, _ = art.emblem(f"figures/{KEY}", "", 64).get_at((32, 32))
    assert red < 10 and blue > 245
    assert [copy.read_bytes() for copy in placed.parent.glob("*.bak")] == [by_hand]


def test_a_monster_can_be_made_by_keyboard_alone(hands):
    for key in "wn":
        hands.key(key)
    hands.type("Imp")
    hands.key("tab")
    assert hands.app.focus == "text"
    while hands.app.focus != "body:more":
        hands.key("tab")
    hands.key("return")
    hands.key("s")
    assert mine.cards().monsters["my-imp"].body == 3


def test_the_longest_briefing_is_shown_whole_and_edited_where_it_is_clicked(hands, monkeypatch):
    begin(hands, "quests", "Long")
    hands.app.settings.text_size = 1.3
    draft, story = hands.app.screen.draft, " ".join(f"word{n:03}" for n in range(72))
    draft.change((), {"text": story})
    hands.settle()
    field, drawn, draw = hands.spot("text").rect, [], Canvas.text

    def noting(c, words, at, *rest, **named):
        drawn.extend([words] if field.collidepoint(at) else [])
        return draw(c, words, at, *rest, **named)

    monkeypatch.setattr(Canvas, "text", noting)
    hands.app.draw()
    lines = list(drawn)
    assert " ".join(lines) == story

    hands.click((field.x + 2, field.y + 2))
    hands.key("down")
    hands.type("<b> ")
    assert draft.values["text"] == " ".join([lines[0], "<b>", *lines[1:]])
    hands.drag((field.x + 2, field.y + 2), (field.right - 2, field.bottom - 2))
    hands.type("Go.")
    assert draft.values["text"] == "Go."


def test_letters_of_no_width_can_be_selected(hands):
    text = "\u200b\nb"
    begin(hands, "quests", "Thin")
    hands.app.screen.draft.change((), {"text": text})
    hands.settle()
    field = hands.spot("text").rect
    for y in range(field.y + 10, field.bottom, 19):
        hands.drag((field.right - 2, field.bottom - 2), (field.right - 2, y))
        hands.drag((field.right - 2, field.bottom - 2), (field.x + 2, y))
    assert hands.app.screen.draft.values["text"] == text


def test_a_game_that_is_refused_does_not_save_its_quest_twice(hands, monkeypatch):
    def refuse(*_):
        raise GameError("no")

    monkeypatch.setattr("game.ui.workshop.editor.play", refuse)
    begin(hands, "quests", "The Bog")
    press(hands, "play", "save")
    assert [key for key in mine.cards().quests if key.startswith("my-")] == ["my-the-bog"]


def test_a_table_of_every_kind_can_be_built(hands):
    begin(hands, "event_tables", "Perils")
    draft = hands.app.screen.draft
    for method, shapes in SHAPES.items():
        for shape in shapes:
            press(hands, "kind", f"kind:{method}:{sum(shape)}")
            assert not draft.fault and tuple(map(len, draft.values["columns"])) == shape
            assert sum(tables.chances(draft.values).values()) == 1
    event = next(iter(CRAFTS["event_tables"].pages["More"][1].offers(draft.cards)))
    press(hands, "kind", "kind:paired:12", "star:2", "entry:0:1", f"pick:{event}", "save")
    table = loader.load(folders.workshop()).event_tables["my-perils"]
    assert (table.columns[0][1], table.starred, table.levels) == (event, (2,), ())
    assert first_chances(table)[event] >= tables.chances(draft.values)["0:1"] == Fraction(1, 6)


@pytest.mark.parametrize("section", CRAFTS)
def test_every_built_in_entry_opens_whole_and_nothing_overlaps_at_the_largest_text(section, hands):
    craft, cards = CRAFTS[section], loader.built_in()
    hands.app.settings.text_size = 1.3
    for key in getattr(cards, section):
        hands.app.show(editor := Editor(hands.app, craft, craft.draft(cards, key), print))
        for editor.page in craft.pages:
            hands.settle()
            rects = [s.rect for s in hands.app.spots if s.focusable and (s.action or s.tip)]
            assert all(hands.app.window.get_surface().get_rect().contains(rect) for rect in rects)
            assert not [pair for pair in combinations(rects, 2) if pair[0].colliderect(pair[1])]
        editor.draft.save()
    assert not on_disk()


def test_a_new_portrait_alone_is_a_change_that_can_be_restored(hands):
    def face():
        mine.cards()
        return pygame.image.tobytes(art.emblem("figures/orc", "Orc", 48), "RGBA")

    usual = face()
    press(hands, "workshop", "piece:orc", "change", "our-art", "pick:figures/bats", "save")
    assert face() != usual
    press(hands, "piece:orc", "delete", "delete")
    assert face() == usual and not on_disk()
