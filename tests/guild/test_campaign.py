"""Whole campaigns, through the session."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from game import Game, GameError, folders
from game.bots import BOTS
from game.content import loader
from game.engine.errors import IllegalEdit
from game.rules import guild
from game.rules.guild import narration, offers, words
from game.rules.guild.facts import CampaignEnded, GuildNews, PersonNews
from game.rules.guild.state import Campaign, Reason, StepName
from game.session import report
from game.session.simulate import play_out
from tests.guild.hall import CARDS, ONE, Campaigner, make
from tools.soaks.campaigns import unbalanced

BOOK = (folders.ASSETS / "rulebook" / "guild.md").read_text("utf-8")
IDS = [f"GC-{n}" for n in range(1, 47)]


def named_in(folder):
    return set(re.findall(r"GC-\d+", "".join(path.read_text("utf-8") for path in folder.rglob("*.py"))))


def test_the_book_states_every_rule_and_a_test_names_it():
    assert re.findall(r"(?m)^- (GC-\d+) \[[SBMD]\] ", BOOK) == IDS
    assert named_in(Path(guild.__file__).parent) <= set(IDS) <= named_in(Path(__file__).parent)


def test_every_code_has_words():
    for codes, said in ((Reason, words.REASONS), (StepName, words.STEPS), (GuildNews, narration._GUILD)):
        assert set(codes.__args__) == set(said)
    assert set(PersonNews.__args__) == {*narration._PERSON, "left", "awarded", "fated"}


def test_a_tie_is_told_in_the_plural():
    tie = CampaignEnded("won", ("ann", "bo"), "worth")
    assert narration.narrate(tie, Campaign(), {}) == "Ann and Bo win, as the richest."


@pytest.mark.parametrize("seed", range(3))
def test_the_ledger_always_sums_to_the_treasury_and_accounts(seed):
    """The town is played at random, and the board with care, so that there are crowns to move."""
    game = Game.new(
        "guild", seed=seed, guilds="good,good,evil", rivals=2, turns=3, rooms=1, heroes=1 + seed % 2
    )
    careful, random = (BOTS[name](game.cards, seed) for name in ("careful", "random"))
    while prompt := game.prompt:
        s = game.view()
        if prompt.kind in offers.KINDS:
            deals = offers.deals(s, game.cards, prompt.kind)
            assert {deal.id for deal in deals if not deal.bar} == {option.id for option in prompt.options}
            assert {deal.bar for deal in deals} <= {"", *words.BARS}
            assert all(narration.tell_warning(warning, s) for deal in deals for warning in deal.warnings)
        game.answer((careful if s.venture else random)(s, prompt))
        assert not unbalanced(game.view())
    assert len({entry.reason for entry in game.view().ledger.values()}) >= 8


def test_the_guilds_cards_stay_out_of_a_plain_delve():
    plain, campaign = Game.new("delve", seed=1), Game.new("guild", seed=1)
    for section, key in (("items", "leather-armour"), ("spells", "smite"), ("quests", "orc-lair")):
        assert key in campaign.content[section] and key not in getattr(plain.cards, section)
    assert not loader.built_in().items["potion-healing"].price and "guild_races" not in plain.content


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"guilds": "evil,evil,evil"}, "lairs for 2"),
        ({"guilds": "good,good,good,good,good"}, "at most 4"),
        ({"names": "A,B"}, "more names"),
        ({"quests": "orc-lair"}, "quest"),
        ({"rooms": 20}, "rooms"),
        ({"heroes": 5}, "heroes"),
    ],
)
def test_bad_options_are_refused(options, why):
    with pytest.raises(GameError, match=why):
        Game.new("guild", **options)


def removing(tmp_path, removals):
    (tmp_path / "pack.toml").write_text(f'[pack]\nname = "Less"\n[remove]\n{removals}\n')
    return Game.new("guild", seed=1, pack=[str(tmp_path)], turns=1, rooms=1)


def test_the_classes_need_no_hero_of_the_delve(tmp_path):
    game = removing(tmp_path, 'heroes = ["barbarian", "wizard"]')
    assert game.cards.guild_classes == loader.built_in().guild_classes
    play_out(game)
    assert game.view().ventures


def test_a_pack_may_not_remove_what_the_rules_name(tmp_path):
    with pytest.raises(GameError, match="needs the entry captain"):
        removing(tmp_path, 'guild_hirelings = ["captain"]')


def test_the_careful_bot_builds_banks_and_makes_room_for_a_disciple():
    c = Campaigner(replace(make(), fame=3), *[make()] * 3, crowns=3000)
    hands = [c.hire("henchman"), c.hire("henchman")]
    c.at("bank", "market", "hiring")
    bot = BOTS["careful"](CARDS, 0)
    while c.prompt.kind != "muster":
        c.answer(bot(c.s, c.prompt))
    assert "vault" in c.s.guilds[ONE].structures and len(c.s.accounts) == 4
    assert [p.rank for p in c.s.hirelings_of(ONE)] == ["henchman", "captain"] and c[hands[0]].status == "left"


def test_renaming_and_correcting(tmp_path):
    with Game.new("guild", seed=2, path=(path := tmp_path / "game.dungeon"), names="The {Odd} Lot") as game:
        with pytest.raises(IllegalEdit, match="only while a party is on it"):
            game.edit("change", id="hero-1", body=1)
        while game.prompt.kind != "turn":
            game.answer(game.prompt.options[0].id)
        game.edit("rename", id="hero-1", name=" Wat ")
        game.edit("change", id="hero-1", body=1)
        for arguments in ({"id": "nobody", "name": "X"}, {"id": "hero-1", "name": " "}):
            with pytest.raises(IllegalEdit):
                game.edit("rename", **arguments)
    with Game.open(path) as game:
        hero = game.view().figures["hero-1"]
        assert (hero.name, hero.body, game.prompt.kind, game.notices) == ("Wat", 1, "turn", [])
        assert "Wat joins The {Odd} Lot." in [entry["text"] for entry in report.log(game)]


def test_the_timeline_has_chapters_and_the_log_names_old_bosses():
    game = Game.new("guild", seed=3, turns=2, rooms=2, quests=["explore"] * 12)
    play_out(game)
    chapters = [chapter for _, fact in game.log() if (chapter := game.rules.chapter(fact, game.view()))]
    assert chapters == [("The founding", 0), ("Turn 1", 0), ("Explore", 1), ("Turn 2", 0), ("Explore", 1)]
    assert sum(entry["text"].endswith("Guardian is slain.") for entry in report.log(game)) == 2


def test_real_dice_and_cards():
    game, asked = Game.new("guild", seed=4, turns=1, rooms=1, dice="table", heroes=1), set()
    bot = BOTS["careful"](game.cards, 0)
    while prompt := game.prompt:
        asked.add(prompt.subject)
        pick = prompt.options[1 + game.step % (len(prompt.options) - 1)]
        game.answer(pick.id if prompt.by_hand else bot(game.view(), prompt))
    assert {"quest", "rival", "campaign-deck", "move"} <= asked


def test_the_first_option_ends_even_an_endless_campaign():
    game = Game.new("guild", seed=5, turns=0, guilds="evil", heroes=1)
    while game.prompt and game.step < 5000:
        game.answer(game.prompt.options[0].id)
    assert game.view().outcome == "lost"
