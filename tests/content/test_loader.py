"""Packs, well and badly written."""

import re
from pathlib import Path

import pytest

from game import Game
from game.content import loader, reading
from game.content.faults import PackError
from game.content.schema import Entry
from game.session.simulate import play_out

DOCS = Path(__file__).parents[2] / "docs"
TROLL = '[monsters.troll]\nname = "Trôll"\nmove = 5\nattack = 4\ndefend = 3\nbody = 4\nmind = 1\n'
DEN = '[rooms.den]\nname = "Den"\nsize = [4, 4]\n'
ALLEY = '[passages.alley]\nname = "Alley"\ndoors = [1, 1, 1, 1, 1, 1]\n'
HUNT = '[quests.hunt]\nname = "Hunt"\n'


@pytest.fixture
def load(tmp_path):
    def load(text, name="mine.toml"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return loader.load(tmp_path)

    return load


def abysses(*places):
    return DEN + "features = [" + ", ".join(f'{{ prop = "abyss", at = {list(at)} }}' for at in places) + "]"


def test_a_pack_adds_and_replaces_entries(load):
    """RQ-1"""
    cards = load(TROLL + TROLL.replace("troll", "orc"))
    assert cards.monsters["troll"].body == cards.monsters["orc"].body == 4 and "goblin" in cards.monsters
    assert loader.built_in().monsters["orc"].body == 1


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("\ufeff" + TROLL, "mine.toml"),
        (TROLL.replace("\n", "\r\n"), "mine.toml"),
        (TROLL.replace("troll", "Troll"), "MINE.TOML"),
        (TROLL.replace("monsters", "Monsters").replace("name", "NAME"), "mine.toml"),
    ],
)
def test_the_same_pack_as_windows_saves_it(load, text, name):
    assert load(text, name).monsters["troll"].name == "Trôll"


def test_references_and_rolls_ignore_letter_case(load):
    cards = load(DEN + 'monsters = "1+m5"\n' + HUNT + 'wandering = "Orc"')
    assert (cards.rooms["den"].monster_roll, cards.quests["hunt"].wandering) == ((1, 5), "orc")


@pytest.mark.parametrize(
    ("text", "place", "fix"),
    [
        (TROLL.replace("attack", "atack"), "monsters.troll.atack", "did you mean 'attack'"),
        (TROLL.replace("monsters", "monster"), "monster", "did you mean 'monsters'"),
        (TROLL.replace("mind = 1", ""), "monsters.troll.mind", "add it"),
        (TROLL.replace("body = 4", "body = 41"), "monsters.troll.body", "40"),
        (TROLL.replace("troll", "cave_troll"), "monsters.cave_troll", "letters, digits and hyphens"),
        (TROLL + TROLL.replace("troll", "TROLL"), "monsters.troll", "letter case"),
        (DEN + 'contents = [{ prop = "chset" }]', "rooms.den.contents.prop", "did you mean 'chest'"),
        (DEN + 'contents = [{ prop = "chest", tresure = 1 }]', "rooms.den.contents#1.tresure", "'treasure'"),
        (DEN + 'monsters = "M7"', "rooms.den.monsters", '"1+M5"'),
        (DEN + 'tint = "red"', "rooms.den.tint", "#a89272"),
        (DEN.replace("4, 4", "0, 4"), "rooms.den.size#1", "1"),
        (abysses((3, 3)), "rooms.den.features", "outside"),
        (abysses((0, 0), (1, 1)), "rooms.den.features", "overlap"),
        (abysses((0, 1), (2, 1)), "rooms.den.features", "way round"),
        (abysses((0, 0), (2, 0), (0, 2), (2, 2)), "rooms.den.features", "door"),
        (ALLEY + 'rows = ["AA", "##", "##", "##", "#E"]', "passages.alley", "two E squares"),
        (ALLEY + 'rows = ["AA", "xx"]', "passages.alley.rows#2", "# . E A B"),
        ('[furniture.stairs]\nname = "S"\nsize = [1, 1]', "furniture.stairs", "choose another"),
        ('[treasure.gem]\nname = "Gem"\nkind = "item"', "treasure.gem", "go together"),
        ('[conditions.x]\nname = "X"\nuntil = "move"\nhelpless = true', "conditions.x", '"free"'),
        ('[items.x]\nname = "X"\neffect = { condition = "sleep" }', "items.x.effect", "only a monster"),
        (HUNT + 'objectives = [{ item = "helmet", monster = "orc" }]', "quests.hunt.objectives#1", "two"),
        (TROLL.replace("move = 5", 'move = "fast"'), "monsters.troll.move", 'a whole number, not "fast"'),
        (TROLL + "undead = 7", "monsters.troll.undead", "true or false"),
        (TROLL + "text = \u201cBig\u201d", "monsters.troll.text", "straight quotes"),
        (TROLL + "mind = 2", "monsters.troll.mind", "given twice"),
        (DEN + 'contents = "chest"', "rooms.den.contents", "square brackets"),
        ('[treasure.gem]\nname = "Gem"\nkind = "glod"', "treasure.gem.kind", "did you mean 'gold'"),
        ('[monsters]\nname = "Troll"', "monsters.name", "[monsters.ID]"),
        ("[change.monsters.ork]\nbody = 2", "monsters.ork", "did you mean 'orc'"),
        ('[remove]\nmonsters = ["ork"]', "monsters.ork", "did you mean 'orc'"),
        ('[remove]\ncastle_tiles = ["tower"]', "castle_tiles.tower", "keep it"),
        (HUNT + 'wandering = "ork"', "quests.hunt.wandering", "did you mean 'orc'"),
    ],
)
def test_a_mistake_is_named_by_file_entry_field_and_fix(load, text, place, fix):
    with pytest.raises(PackError) as caught:
        load(text)
    assert str(caught.value).startswith(f"mine.toml: {place}: ") and fix in str(caught.value)


def test_a_potion_is_no_objective(load):
    """RQ-4"""
    with pytest.raises(PackError, match="can be used up"):
        load(HUNT + 'objectives = [{ item = "potion-healing" }]')


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TROLL + "name = ", "mine.toml: monsters.troll.name: line 8 cannot be read; after the ="),
        (TROLL.encode("utf-16"), "mine.toml is not UTF-8"),
        (b"#" * (2**20 + 1), "mine.toml is larger than 1 MB"),
        ("a = " + "[" * 5000, "mine.toml.* nested|mine.toml: .*nest"),
        ("a." * 400_000 + "a = 1", "mine.toml is nested too deeply"),
        ("".join(DEN.replace("den", f"den-{n}") for n in range(201)), "at most 200"),
        ("".join(DEN.replace("den", f"den-{n}") + "count = 40\n" for n in range(13)), "1 and 500 cards"),
    ],
    ids=["syntax", "encoding", "size", "depth", "key", "entries", "deck"],
)
def test_what_cannot_be_read_or_is_too_much(load, text, cause):
    with pytest.raises(PackError, match=cause):
        load(text)


def test_a_pack_is_a_folder_of_a_few_files(tmp_path):
    with pytest.raises(PackError, match="is not a folder"):
        loader.load(tmp_path / "missing")
    with pytest.raises(PackError, match="between 1 and 400"):
        loader.load(tmp_path)
    for number in range(reading.MOST_FILES + 1):
        (tmp_path / f"{number}.toml").touch()
    with pytest.raises(PackError, match="between 1 and 400"):
        loader.load(tmp_path)


def test_an_entry_in_two_files(load):
    load(TROLL, "a.toml")
    with pytest.raises(PackError, match=r"b\.toml: monsters\.troll is also in a\.toml"):
        load(TROLL, "b.toml")


@pytest.mark.parametrize(("objectives", "prize"), [("[]", []), ('[{ item = "helmet" }]', ["helmet"])])
def test_a_packs_quest_is_won_and_its_save_needs_no_pack(tmp_path, objectives, prize):
    """RQ-4, RQ-61: for the stairs alone, and for a quest item."""
    (tmp_path / "hunt.toml").write_text(f"{HUNT}objectives = {objectives}\n")
    game = Game.new("delve", seed=2, quest="hunt", rooms=4, pack=tmp_path)
    game.save_as(tmp_path / "hunt.dungeon")
    game.close()
    (tmp_path / "hunt.toml").unlink()
    with Game.open(tmp_path / "hunt.dungeon") as game:
        play_out(game, most_steps=2000)
        s = game.view()
    assert s.outcome == "won"
    assert [item for hero in s.heroes() for item in s.kits[hero.id].items if item == "helmet"] == prize


def test_the_documented_example_can_be_played(load, tmp_path):
    load(re.search(r"(?s)```toml\n(.*?)```", (DOCS / "packs.md").read_text("utf-8"))[1])
    game = Game.new("delve", seed=1, quest="troll-hunt", rooms=3, pack=tmp_path)
    play_out(game, most_steps=2000)
    assert game.over and "troll-1" in game.view().profiles


def test_every_field_is_documented():
    models = [Entry]
    for model in models:
        models += model.__subclasses__()
    pages = (DOCS / "pack-reference.md", *DOCS.glob("events.md"), *DOCS.glob("guild*.md"))
    words = "".join(page.read_text("utf-8") for page in pages)
    written = [model for model in models if model.__module__.startswith("game.content.")]
    assert not {field for model in written for field in model.model_fields if f"`{field}`" not in words}


def test_a_pack_may_have_a_ladder_and_a_hatch_of_its_own(tmp_path):
    (tmp_path / "mine.toml").write_text(
        "".join(f'[furniture.{k}]\nname = "X"\nsize = [1, 1]\n' for k in ("ladder", "hatch"))
    )
    assert {"ladder", "hatch"} <= loader.load(tmp_path).furniture.keys()
