"""Changing and removing, several packs at once, pictures, and what `check` says of them."""

import pytest
from PIL import Image

from game import Game, folders
from game.cli import main
from game.content import installed, loader
from game.content.faults import PackError
from game.content.schema import DELVE_SECTIONS
from game.engine.errors import GameError
from game.render import art
from game.render.tokens import portrait
from game.session import games
from game.session.simulate import play_out
from game.ui.tiles import mine
from tools.soaks import packs as pack_soak

EXAMPLE = folders.EXAMPLE_PACKS / "toad-hole"
NO_ORCS = '[remove]\nmonsters = ["orc"]\n'
RANGER = '[heroes.ranger]\nname = "Ranger"\ndefend = 9\nbody = 40\nmind = 3\nitems = ["yew"]\n'
YEW = '[items.yew]\nname = "Yew"\nattack = 9\n'
MAGENTA = (255, 0, 255, 255)


@pytest.fixture
def pack(tmp_path):
    def pack(text, name="pack", home=tmp_path):
        (folder := home / name).mkdir(parents=True, exist_ok=True)
        (folder / "mine.toml").write_text(text, "utf-8")
        return folder

    return pack


@pytest.fixture
def check(capsys):
    def check(folder):
        code = main(["check", str(folder)])
        out, err = capsys.readouterr()
        return code, out, err.splitlines()

    return check


def paint(folder, name, size=(40, 30)):
    (folder / name).parent.mkdir(exist_ok=True)
    Image.new("RGB", size, MAGENTA[:3]).save(folder / name, "PNG")


def test_a_change_touches_only_its_fields(pack):
    text = "[change.monsters.orc]\nattack = 9\n[change.spells.heal-body.effect]\nmind = 2\n"
    cards, usual = loader.load(pack(text + '[change.rooms.cellar]\nrows = ["###", "##."]')), loader.built_in()
    assert cards.monsters["orc"].model_dump() == usual.monsters["orc"].model_dump() | {"attack": 9}
    effect = cards.spells["heal-body"].effect
    assert (effect.mind, effect.heal) == (2, usual.spells["heal-body"].effect.heal) and effect.heal
    assert cards.rooms["cellar"].size == (3, 2) and cards.rooms["cellar"].plain


def test_choices_ignore_letter_case(pack):
    cards = loader.load(pack('[treasure.gem]\nname = "Gem"\nkind = "Item"\nItem = "HELMET"'))
    assert (cards.treasure["gem"].kind, cards.treasure["gem"].item) == ("item", "helmet")


def test_what_depends_on_the_orc_goes_with_it(pack, check):
    folder = pack(NO_ORCS + "[change.quests.explore]\nreward = 5")
    cards = loader.load(folder)
    assert "orc-raid" not in cards.quests and "orc" not in cards.monster_cards
    assert (cards.quests["explore"].wandering, cards.quests["explore"].reward) == (None, 5)
    assert "orc" in loader.built_in().monsters and "The Orc Raid" in check(folder)[1]
    assert loader.load_all([folder, folder]).monsters.keys() == cards.monsters.keys()


def test_a_quest_outlives_one_of_its_monsters(pack):
    keep = loader.load(pack('[remove]\nmonsters = ["skeleton"]')).quests["undead-keep"]
    assert keep.only_monsters == ("zombie", "mummy")
    assert keep.objectives[1].spawns == ("", "", "zombie", "zombie", "mummy", "mummy")


def test_a_pack_that_names_what_it_removes(pack):
    with pytest.raises(PackError, match=r"hunt.wandering: 'orc' is removed by mine.toml; name"):
        loader.load(pack(NO_ORCS + '[quests.hunt]\nname = "Hunt"\nwandering = "orc"'))


@pytest.mark.parametrize("section", sorted(DELVE_SECTIONS))
def test_an_entry_of_any_section_can_be_removed(pack, section):
    for key in [*getattr(loader.built_in(), section)][:1]:
        assert key not in getattr(loader.load(pack(f'[remove]\n{section} = ["{key}"]')), section)


def test_a_game_begins_without_its_usual_quest_and_heroes(pack):
    folder = pack('[remove]\nquests = ["explore"]\nheroes = ["elf"]\ncastle_heroes = ["ulv"]')
    options = Game.new("delve", pack=folder).header.options
    assert (options["quest"], options["heroes"]) == ("undead-keep", ["barbarian", "dwarf", "wizard"])
    assert Game.new("castle", pack=folder).header.options["heroes"] != ["ulv"]


def test_a_pack_builds_on_those_before_it(pack):
    first, second = pack(YEW, "first"), pack(RANGER, "second")
    assert "ranger" in Game.new("delve", pack=[first, str(second)]).cards.heroes
    sets = ["--set", f"pack={first}", "--set", f"pack={second}", "--set", "heroes=ranger", "--set", "rooms=1"]
    assert main(["simulate", "delve", "--games", "1", *sets]) == 0
    with pytest.raises(GameError, match="no item 'yew'"):
        Game.new("delve", pack=[second, first])


def test_check_lists_every_fault_and_no_echo_of_one(pack, check):
    folder = pack(RANGER.replace("40", "400") + '[quests.q]\nname = 3\nreward = "x"\nwandering = "ork"')
    (folder / "bow.toml").write_text(YEW + "text = long")
    (folder / "tree.toml").write_text('[magic_cards.yew]\nkind = "weapon"\nitem = "yew"')
    code, _, lines = check(folder)
    places = [
        "items.yew.text",
        "heroes.ranger.body",
        "quests.q.name",
        "quests.q.reward",
        "quests.q.wandering",
    ]
    assert code == 1 and [line.split(": ")[2] for line in lines] == places


def test_check_finds_a_quest_that_can_never_be_begun(pack, check):
    code, _, lines = check(pack('[quests.q]\nname = "Q"\nonly_monsters = ["necromancer"]'))
    assert code == 1 and "mine.toml: quests.q.only_monsters: it can never be begun" in lines[0]
    code, out, _ = check(pack('[quests.q]\nname = "Q"\nrooms = 300'))
    assert code == 0 and "quests.q needs other options" in out


def test_a_picture_shows_while_its_pack_is_there(pack):
    folder = pack(RANGER + YEW, home=folders.packs())
    paint(folder, "Heroes/Ranger.PNG")
    paint(folder, "heroes/elf.png")
    for on in (False, True):
        installed.switch(folder, on=on)
        mine.cards()
        face = portrait("ranger", "Ranger", 64)
        assert face.get_at((32, 32)) == MAGENTA and face.get_at((1, 1)).a == 0
        assert (portrait("elf", "Elf", 64).get_at((32, 32)) == MAGENTA) == on
    folder.rename(folder.with_name(".gone"))
    mine.cards()
    assert not art.exists("figures/ranger") and portrait("elf", "Elf", 64).get_at((32, 32)) != MAGENTA


def test_bad_pictures_are_named_and_never_shown(pack, check, tmp_path):
    folder = pack(YEW, home=folders.packs())
    paint(tmp_path, "outside/dagger.png")
    paint(folder, "monsters/orc.png", (4001, 4000))
    paint(folder, "monsters/goblin.png", (300, 300))
    (cut := folder / "monsters/goblin.png").write_bytes(cut.read_bytes()[:200])
    (folder / "monsters/fimir.svg").write_text("<svg/>")
    (folder / "monsters/mummy.png").symlink_to(tmp_path / "outside/dagger.png")
    (folder / "items").symlink_to(tmp_path / "outside")
    code, _, lines = check(folder)
    causes = ["inside the pack's", "save it as a .png", "cannot be read", "inside the pack's", "16 million"]
    assert code == 1 and all(cause in line for cause, line in zip(causes, lines, strict=True))
    installed.switch(folder, on=True)
    mine.cards()
    for name in ("figures/orc", "figures/goblin", "figures/mummy", "items/dagger"):
        assert art.emblem(name, "", 64).get_at((32, 32)) != MAGENTA


def test_adding_copies_only_the_pack_and_keeps_an_older_copy(pack):
    source = pack(YEW)
    paint(source, "items/yew.png")
    (source / "diary.txt").touch()
    first, second = installed.add(source), installed.add(source)
    assert sorted(path.name for path in first.rglob("*")) == ["items", "mine.toml", "yew.png"]
    assert first != second and installed.options() == {"pack": [str(second)]}


def test_a_party_finds_its_pack_or_brings_its_cards(pack):
    folder = pack(RANGER + YEW + "[change.monsters.orc]\nbody = 2", home=folders.packs())
    pack(NO_ORCS, "other", folders.packs())
    old = loader.from_save(Game.new("delve", pack=folder).content)
    assert games.packs_of(old) == [folder, old]
    (folder / "mine.toml").unlink()
    cards = Game.new("delve", heroes="ranger", pack=games.packs_of(old)).cards
    assert cards.items["yew"].attack == 9 and cards.monsters["orc"].body == 1


def test_a_veteran_keeps_what_a_pack_removes(pack):
    packs = [pack('[remove]\nitems = ["helmet", "crossbow"]'), loader.built_in()]
    cards = Game.new("delve", heroes=["elf"], carried=[{"items": ["helmet"]}], pack=packs).cards
    assert "helmet" in cards.items and "crossbow" not in cards.items


def test_the_example_is_sound_and_plays(check):
    assert check(EXAMPLE) == (0, f"{EXAMPLE}: a good pack\n", [])
    game = Game.new("delve", seed=1, quest="toad-hole", rooms=2, pack=EXAMPLE)
    play_out(game, most_steps=2000)
    assert game.over and "mire-toad-1" in game.view().profiles


def test_random_packs_play_to_an_end(tmp_path):
    results = {pack_soak.trial(seed, tmp_path) for seed in range(6)}
    assert "ended" in results and results <= {"ended", "refused"}
