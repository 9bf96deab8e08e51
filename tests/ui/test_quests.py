"""The screens around a quest, through the real event loop."""

import shutil
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from game import Game, folders
from game.bots import BOTS
from game.ui import launch
from game.ui.delve.briefing import Briefing
from game.ui.delve.picks import Pick
from game.ui.delve.setup import DelveSetup, settings
from game.ui.delve.shop import Shop
from game.ui.dialogs import Ask
from game.ui.play.ending import Ending

FROZEN = Path(__file__).parents[1] / "frozen" / "format-1"
PALADIN = '[heroes.{0}]\nname = "{1}"\ndefend = 9\nbody = 30\nmind = 3\nitems = ["battle-axe"]\n'
STRONG = [{"gold": 0, "items": ["battle-axe", "plate-mail", "helmet"]}] * 2


def press(hands, *spots):
    for spot in spots:
        hands.click(spot)


def write(hands, words):
    hands.type(words)
    hands.key("return")


def warning(hands, spot):
    assert not hands.offered(spot)
    return hands.spot(spot).tip.warning


def played(wanted, player=BOTS["careful"], **options):
    """The bot's first game that comes to something, stopped there."""
    for seed in range(200):
        game = Game.new("delve", seed=seed, **options)
        bot = player(game.cards, seed)
        while not wanted(game) and (prompt := game.prompt):
            game.answer(bot(game.view(), prompt))
        if wanted(game):
            return game
    raise AssertionError("it never came to pass")


def rummager(_, seed):
    """Wanders, keeps his spells, and searches whatever he can."""
    whim = Random(seed)

    def answer(_, prompt):
        ids = [option.id for option in prompt.options if not option.id.startswith(("cast", "give-up"))]
        return whim.choice([key for key in ids if key.startswith(("search", "open"))] or ids)

    return answer


def asks(kind):
    return lambda game: game.prompt and game.prompt.kind == kind


def show(hands, game):
    launch.begin(hands.app, game, {"auto:tiles": "yes"})
    hands.settle()
    return game


@pytest.fixture
def shop(hands, begin):
    game = begin(notes={"auto:tiles": "yes"}, gold=300)
    assert isinstance(hands.app.top, Shop)
    return game


def test_the_party_is_named_ordered_and_given_its_spells(hands):
    press(
        hands,
        "delve",
        "more",
        "Tiles:Auto-place",
        "main",
        "quest:cellars",
        "Length:Short",
        "remove:1",
        "add-hero",
        "add:elf",
        "rename:3",
    )
    write(hands, "Zoë, the <b>")
    press(hands, "element:3:0", "take:fire", "earlier:3", "element:3:2", "take:earth", "begin")
    assert isinstance(hands.app.top, Briefing)
    hands.key("return")
    s = hands.play.game.view()
    assert (s.brief.quest, s.brief.rooms) == ("cellars", 5)
    assert [hero.name for hero in s.heroes()] == ["Barbarian", "Elf", "Zoë, the <b>", "Wizard"]
    spells = hands.play.game.cards.spells
    elements = [{spells[key].element for key in s.kits[hero.id].spells} for hero in s.heroes()]
    assert elements == [set(), {"earth"}, {"fire"}, {"air", "fire", "earth"}]


def test_quick_start_goes_straight_to_the_board(hands):
    hands.click("quick")
    assert hands.play.game.prompt
    assert not hands.app.dialogs


def test_the_folded_options_reach_the_game(hands):
    press(hands, "delve", "Levels:3", "more", "Between levels:Health", "Resurfacing:The way it came")
    press(hands, "Wandering monsters:Drawn", "Escaped casters:Hides", "Starting gold:Other")
    write(hands, "plenty")
    assert isinstance(hands.app.top, Ask)
    hands.key("escape")
    hands.click("Starting gold:Other")
    write(hands, "75")
    press(hands, "optional", "Guile search:On", "deck", "more:gargoyle", "reset", "fewer:orc", "begin")
    chosen = {"levels": 3, "between": "b", "resurface": "c", "wandering": "drawn", "escaped": "hides"}
    chosen |= {"gold": 75, "guile": True, "timer": False, "monsters": {"orc": 7}}
    assert {key: hands.play.game.header.options[key] for key in chosen} == chosen


def test_what_the_rules_would_refuse_is_said_before_begin(hands):
    press(hands, "delve", "optional", "Timer:On", "at-table", "Keep track of:Map only")
    assert warning(hands, "begin").startswith("Guile and the timer need turns")
    press(hands, "Keep track of:The whole game", "main", "Length:Other")
    write(hands, "99")
    assert warning(hands, "begin") == "Explore takes 1 to 26 rooms, not 99."
    press(hands, "Levels:2", "quest:orc-raid", "deck", *["fewer:orc"] * 8, "fewer:two-orcs")
    assert warning(hands, "begin") == "The Monster deck holds 1 to 500 cards, not 0."
    press(hands, "reset", "begin")
    assert hands.play.game.view().brief.levels == 4


def test_the_briefing_tells_what_was_rolled(hands):
    press(hands, "delve", "quest:bounty", "Levels:2", "Levels:Roll for it", "begin")
    game, told = hands.play.game, {term.name: term.words for term in hands.app.top.terms}
    brief = game.view().brief
    assert game.header.options["levels"] is None
    assert told["Bounty"] == f"{brief.bounty} gold for each {game.names[brief.quarry]} slain."
    assert told["Dungeon"] == f"{brief.levels} levels of 8 rooms."


def test_with_real_dice_the_briefing_comes_before_the_rolls(hands):
    press(hands, "delve", "quest:bounty", "at-table", "Dice:Real ones", "begin")
    assert "2 to 5 levels of 8 rooms." in [term.words for term in hands.app.top.terms]
    hands.click("onward")
    assert hands.play.game.prompt.kind == "roll"


def test_many_quests_heroes_and_options_come_in_pages(hands, monkeypatch):
    folders.my_tiles().mkdir(parents=True)
    entries = (
        f'[quests.q{n}]\nname = "Quest {n}"\n' + PALADIN.format(f"h{n}", f"Hero {n}") for n in range(20)
    )
    (folders.my_tiles() / "more.toml").write_text("".join(entries))
    more = [settings.Setting("timer", f"Rule {n}", "", needs=("guile",)) for n in range(14)]
    monkeypatch.setattr(settings, "OPTIONAL", (*settings.OPTIONAL, *more))
    press(hands, "delve", "optional")
    assert not hands.offered("Rule 0:On")
    hands.click("Guile search:On")
    for opener, spot in (("", "Rule 13:On"), ("main", "quest:q19"), ("add-hero", "add:h19")):
        press(hands, *[opener] * bool(opener))
        for _ in range(4):
            if not hands.offered(spot):
                hands.key("page down")
        hands.click(spot)
    hands.click("begin")
    options = hands.play.game.header.options
    assert (options["timer"], options["quest"], options["heroes"][-1]) == (True, "q19", "h19")


def test_the_shop_shows_the_gain_deals_and_takes_it_back(hands, shop):
    def kit(hero):
        return shop.view().kits[hero]

    assert warning(hands, "undo")
    assert warning(hands, "buy:battle-axe") == "He is 150 gold short."
    assert "Attack dice 3 → 4" in hands.spot("buy:battle-axe").tip.lines
    press(hands, "pool", "buy:battle-axe", "buy:helmet", "undo", "give:broadsword", "hand:dwarf")
    assert (kit("barbarian").gold, kit("barbarian").items) == (750, ("battle-axe",))
    press(hands, "serve:dwarf", "sell:shortsword")
    assert (kit("dwarf").gold, kit("dwarf").items) == (75, ("broadsword",))
    press(hands, "share", "serve:wizard")
    assert warning(hands, "buy:helmet") == "He cannot use it."
    press(hands, "tab:Alchemist", "buy:potion-dexterity", "tab:Mercenaries", "hire:scout", "hire:scout")
    assert warning(hands, "hire:scout") == "He has hired his two."
    assert (kit("wizard").gold, len(shop.view().party())) == (6, 6)

    hands.key("escape")
    assert not hands.app.dialogs
    press(hands, "panel", "set-out")
    assert (hands.app.dialogs, shop.prompt.kind) == ([], "turn")


def test_the_shop_opens_between_levels(hands):
    game = played(lambda game: game.prompt and game.prompt.find("leave"), levels=2, rooms=1, between="a")
    show(hands, game)
    hands.click("leave")
    assert isinstance(hands.app.top, Shop)
    assert warning(hands, "undo")
    hands.click("set-out")
    assert (game.view().brief.level, game.prompt.kind) == (2, "turn")


def test_each_survivor_picks_a_gift(hands):
    game = played(asks("prize"), quest="orc-raid", rooms=1, heroes="barbarian,dwarf", carried=STRONG)
    show(hands, game)
    first, second = game.view().heroes()
    gold = game.view().kits[second.id].gold
    hands.click("pick:prize:1")
    hands.key("4")
    assert "orcbane" in game.view().kits[first.id].items
    assert game.view().kits[second.id].gold == gold + 1000
    assert isinstance(hands.app.top, Ending)
    press(hands, "level:4", "level:all")


def test_the_bounty_can_be_split(hands):
    options = {"quest": "bounty", "levels": 1, "rooms": 3, "heroes": "barbarian,dwarf", "carried": STRONG}
    game = show(hands, played(asks("bounty"), **options))
    before, shares = game.view().kits, game.prompt.find("split").value
    hands.click("pick:split")
    assert {key: game.view().kits[key].gold - before[key].gold for key in shares} == shares


@pytest.mark.parametrize(("kind", "change"), [("learn", 1), ("forget", -1)])
def test_a_spell_is_gained_or_lost_by_its_card(hands, kind, change):
    folder = folders.my_tiles()
    folder.mkdir(parents=True)
    table = '{ prop = "sorcerers-table", treasure = 1 }'
    study = f'[rooms.study]\nname = "Study"\nsize = [4, 4]\ncount = 40\ncontents = [{table}]\n'
    (folder / "study.toml").write_text(study)
    game = show(hands, played(asks(kind), rummager, heroes="wizard", rooms=3, pack=str(folder)))
    assert isinstance(hands.app.top, Pick)
    hero, spell = game.prompt.actor, game.prompt.options[-1].id
    held = game.view().kits[hero].book.count(spell)
    hands.click(f"pick:{spell}")
    assert game.view().kits[hero].book.count(spell) == held + change


def test_the_survivors_go_on_to_the_next_quest(hands):
    def one_died(game):
        return game.over and [hero.id for hero in game.view().heroes()] == ["barbarian", "dwarf"]

    options = {"heroes": "wizard,barbarian,dwarf", "names": "Ash,Bran,Cy", "rooms": 4, "gold": 20}
    options |= {"carried": [None, *STRONG], "quest": "undead-keep", "between": "e"}
    game = show(hands, played(one_died, **options))
    kits = game.view().kits
    for route in (["next-quest"], ["back", "library", f"next:{game.path.stem}"]):
        press(hands, *route)
        assert hands.spot("goods:1").tip.title == f"{kits['barbarian'].gold or 'No'} gold"
    press(hands, "quest:elven-sword", "later:1", "more", "Tiles:Auto-place", "begin", "onward")
    s = hands.play.game.view()
    assert isinstance(hands.app.top, Shop)
    assert [hero.name for hero in s.party()] == ["Wizard", "Cy", "Bran"]
    assert (s.kits["wizard"].gold, s.kits["wizard"].items) == (20, ("dagger",))
    for key in ("barbarian", "dwarf"):
        assert (s.kits[key].gold, s.kits[key].items) == (kits[key].gold, kits[key].items)


def test_a_party_of_the_first_save_format_goes_on(hands, tmp_path):
    last = Game.open(shutil.copy(FROZEN / "delve.dungeon", tmp_path))
    bot = BOTS["careful"](last.cards, 0)
    while prompt := last.prompt:
        last.answer(bot(last.view(), prompt))
    last.close()
    launch.open_path(hands.app, last.path)
    hands.settle()
    press(hands, "next-quest", "begin")
    carried = [goods["gold"] for goods in hands.play.game.header.options["carried"] if goods]
    assert carried == [last.view().kits[hero.id].gold for hero in last.view().heroes()]


def test_a_party_from_a_missing_pack_brings_its_cards(hands, tmp_path):
    (pack := tmp_path / "pack").mkdir()
    (pack / "heroes.toml").write_text(PALADIN.format("paladin", "Holy Paladin"))
    show(hands, played(lambda game: game.view().outcome == "won", heroes="paladin", rooms=1, pack=str(pack)))
    hands.click("next-quest")
    hands.click("begin")
    assert [hero.name for hero in hands.play.game.view().heroes()] == ["Holy Paladin"]


def test_no_buttons_overlap_at_the_largest_text(hands):
    hands.app.settings.text_size = 1.3
    hands.app.show(DelveSetup(hands.app, {"heroes": ["wizard"] * 6, "gold": 500, "quest": "bounty"}))
    hands.settle()
    for spot in ("more", "optional", "deck", "at-table", "main", "begin", "onward", "tab:Mercenaries"):
        hands.click(spot)
        buttons = [spot for spot in hands.app.spots if spot.action]
        assert [(a.id, b.id) for a, b in combinations(buttons, 2) if a.rect.colliderect(b.rect)] == []
