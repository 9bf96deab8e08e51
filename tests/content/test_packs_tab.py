"""The Packs tab, by mouse and keys."""

from game import Game, folders
from game.content import installed
from game.session.simulate import play_out
from game.ui.delve import sequel

RANGER = '[heroes.ranger]\nname = "Ranger"\ndefend = 20\nbody = 40\nmind = 3\nitems = ["broadsword"]\n'


def write(folder, text):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mine.toml").write_text(text)
    return folder


def test_the_example_is_switched_on_played_and_remembered(hands):
    hands.key("n")
    hands.click("remove:1")
    for spot in ("packs", "switch:toad-hole", "main", "quest:toad-hole", "begin"):
        hands.click(spot)
    options = hands.play.game.header.options
    assert (options["quest"], options["heroes"]) == ("toad-hole", ["barbarian", "elf", "wizard"])
    assert "mire-toad" in installed.cards().monsters


def test_a_damaged_pack_stops_the_game_until_it_is_mended(hands):
    write(folders.my_tiles(), RANGER.replace("mind", "mnid"))
    hands.key("c")
    assert not hands.offered("begin")
    hands.key("p")
    write(folders.my_tiles(), '[remove]\ncastle_heroes = ["ulv"]')
    hands.settle()
    hands.click("begin")
    assert "ulv" not in hands.play.game.cards.castle_heroes


def test_a_pack_is_added_from_its_folder(hands, tmp_path):
    source = write(tmp_path / "woods", RANGER.replace("mind", "mnid"))
    hands.app.remember(last_folder=str(source))
    for key in ("n", "p", "a", "return"):
        hands.key(key)
    assert "did you mean 'mind'" in hands.app.top.words and not folders.packs().exists()
    write(source, RANGER)
    for key in ("escape", "a", "return"):
        hands.key(key)
    assert "ranger" in hands.app.screen.cards.heroes and (folders.packs() / "woods").is_dir()


def test_a_party_goes_on_with_its_pack_on_off_or_gone(hands):
    folder = write(folders.packs() / "woods", RANGER)
    game = Game.new("delve", seed=1, heroes="ranger", rooms=1, pack=folder)
    play_out(game)
    sequel.set_up(hands.app, game)
    assert installed.options() == {"pack": [str(folder)]}
    hands.settle()
    for spot in ("packs", "switch:woods", "begin"):
        hands.click(spot)
    assert hands.play.game.header.options["heroes"] == ["ranger"] and not installed.options()


def test_a_pack_that_builds_on_one_that_is_off_says_so():
    write(folders.workshop(), "[change.rooms.dry-cistern]\ncount = 2")
    assert "builds on the pack “The Toad Hole”" in installed.trouble()
    installed.switch(folders.EXAMPLE_PACKS / "toad-hole", on=True)
    assert (installed.trouble(), installed.cards().rooms["dry-cistern"].count) == ("", 2)
